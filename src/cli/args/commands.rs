//! The subcommands, and the arguments that only one of them takes.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Args, CommandFactory, Parser, Subcommand, ValueEnum};

use super::puzzle::{CircleArgs, MoveListArgs, TowersArgs};
use super::screen::{DisplayArgs, RecordingArgs, ScreenArgs, ServerArgs};
use crate::editor::Preset;
use crate::frontend::output::{MoveFormat, OrderFormat, ReportFormat, StateFormat};
use crate::i18n::Lang;
use crate::lesson::Course;
use crate::puzzle::hanoi::Rule;

/// The long names of the [`ScreenArgs`] options that `hanoi learn` rejects with an explanation.
pub const OPTIONS_REJECTED_BY_LEARN: [&str; 11] =
    ["auto", "step", "speed", "at", "until", "loop", "exit", "panel", "bare", "only", "duration"];

const EXAMPLES: &str = "\
Examples:
  hanoi learn                       Take the guided lesson
  hanoi write                       Write the recursion, and watch it run
  hanoi learn --serve 0.0.0.0:2222  Teach it to a class, over SSH
  hanoi 5                           Step through five discs with the spacebar
  hanoi 64 --auto --speed 1e18      Watch the legend come true in 18 seconds
  hanoi josephus 41                 Count out 41 people in threes
  ./homework | hanoi replay         Watch your own program's moves
  hanoi check -n 8 answer.txt       Grade a list of moves
  hanoi 6 --record six.gif --duration 20

Press ? in the program for its keys.
Exit status: 0 done, 1 a judged answer is wrong or unfinished, 2 an error.";

/// The Tower of Hanoi and the Josephus circle, animated in the terminal
#[derive(Parser)]
#[command(name = "hanoi", version, after_help = EXAMPLES, max_term_width = 100, disable_help_flag = true, disable_help_subcommand = true)]
#[command(override_usage = "hanoi [N] [OPTIONS]\n       hanoi <COMMAND> [OPTIONS]")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Language [default: the locale's]
    #[arg(long, global = true, display_order = 100)]
    pub lang: Option<Lang>,
    /// Print help
    #[arg(short, long, global = true, display_order = 101, action = ArgAction::HelpShort)]
    help: Option<bool>,
    #[command(flatten)]
    pub towers: TowersArgs,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Take a guided lesson, and predict each step
    #[command(after_help = "Examples:\n  hanoi learn\n  hanoi learn circle --seed 7")]
    Learn(LearnArgs),
    /// Write the program by filling its blanks, and watch it run
    #[command(
        after_help = "Examples:\n  hanoi write\n  hanoi write circle --output josephus.c\n  hanoi write --preset no-base-case"
    )]
    Write(WriteArgs),
    /// Watch the Josephus circle
    #[command(
        after_help = "Examples:\n  hanoi josephus 41 -m 3 --auto\n  hanoi josephus -m 20 --passwords 3,1,7,2,4,8,4"
    )]
    Josephus {
        #[command(flatten)]
        circle: CircleArgs,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Move the discs yourself
    #[command(after_help = "Examples:\n  hanoi play 4\n  hanoi play 6 --shuffle --seed 7")]
    Play(PlayArgs),
    /// Watch a move list from a file or a pipe
    #[command(
        after_help = "Examples:\n  ./homework | hanoi replay\n  hanoi replay answer.txt -n 4 --auto"
    )]
    Replay {
        /// The moves, as any program prints them [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        move_list: MoveListArgs,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Judge move lists
    #[command(
        after_help = "Examples:\n  echo 8 | ./homework | hanoi check -n 8\n  hanoi check -n 3 answer.txt --pegs red,green,blue\n  hanoi check -n 4 ann.txt bo.txt --format csv"
    )]
    Check(CheckArgs),
    /// Print the moves
    #[command(
        after_help = "Without N, numbers of discs are read from standard input until 0.\n\nExamples:\n  hanoi moves 3\n  hanoi moves 64 --skip 1e18 --take 5 --format csv"
    )]
    Moves(MovesArgs),
    /// Print the pegs and counters after some moves
    #[command(
        after_help = "Examples:\n  hanoi state 3 --at 5\n  hanoi state 64 --at now --format json"
    )]
    State(StateArgs),
    /// Print who leaves the circle, or judge a leaving order
    #[command(
        after_help = "With no circle, N, M and N passwords are read from standard input.\n\nExamples:\n  hanoi order 41 -m 3 --format seats\n  hanoi order -m 20 --passwords 3,1,7,2,4,8,4 --check answer.txt"
    )]
    Order(OrderArgs),
    /// Print shell completions
    Completions {
        /// The shell that they are for
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Args)]
pub struct LearnArgs {
    /// The course to take [default: both]
    pub course: Option<Course>,
    /// Which instances the questions ask about [default: random]
    #[arg(long, value_name = "S")]
    pub seed: Option<String>,
    /// The page to start at, as the status line numbers it [default: 1]
    #[arg(long, value_name = "N")]
    pub page: Option<String>,
    /// With --serve, keep the class's results as CSV, a row a question
    #[arg(long, value_name = "FILE", requires = "serve")]
    pub report: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub recording: RecordingArgs,
    #[command(flatten)]
    pub server: ServerArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ProgramKind {
    /// The recursive function of the Tower of Hanoi
    Towers,
    /// The linked-list loop of the Josephus circle
    Circle,
}

#[derive(Args)]
pub struct WriteArgs {
    /// The program to write [default: towers, unless the preset is the circle's]
    pub program: Option<ProgramKind>,
    /// The code to start from
    #[arg(long, value_name = "NAME", value_enum, default_value_t)]
    pub preset: Preset,
    /// Which steps a disc may take; not cyclic [default: classic]
    #[arg(long, value_name = "R", value_enum)]
    pub rule: Option<Rule>,
    /// On quitting, write the code as a whole program (.c, .py)
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Steps a second, from 0.1 to 1e30 [default: 2]
    #[arg(long, value_name = "S")]
    pub speed: Option<String>,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub recording: RecordingArgs,
    #[command(flatten)]
    pub server: ServerArgs,
}

#[derive(Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub towers: TowersArgs,
    /// Start from a random position
    #[arg(long)]
    pub shuffle: bool,
    /// Which random position
    #[arg(long, value_name = "S", requires = "shuffle")]
    pub seed: Option<String>,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    /// The moves, as any program prints them [default: standard input]
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub move_list: MoveListArgs,
    /// How to write the verdicts
    #[arg(long, value_name = "F", value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct MovesArgs {
    #[command(flatten)]
    pub towers: TowersArgs,
    /// Leave out the first K moves
    #[arg(long, value_name = "K")]
    pub skip: Option<String>,
    /// Print at most K moves
    #[arg(long, value_name = "K")]
    pub take: Option<String>,
    /// How to write them
    #[arg(long, value_name = "F", value_enum, default_value_t)]
    pub format: MoveFormat,
}

#[derive(Args)]
pub struct StateArgs {
    #[command(flatten)]
    pub towers: TowersArgs,
    /// After K moves: a number, 50% or now [default: all]
    #[arg(long, value_name = "K")]
    pub at: Option<String>,
    /// How to write them
    #[arg(long, value_name = "F", value_enum, default_value_t)]
    pub format: StateFormat,
}

#[derive(Args)]
pub struct OrderArgs {
    #[command(flatten)]
    pub circle: CircleArgs,
    /// How to write it
    #[arg(long, value_name = "F", value_enum, default_value_t)]
    pub format: OrderFormat,
    /// Judge the order in each FILE instead (- for standard input); N comes before it
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub check: Vec<PathBuf>,
    /// How a leaver is worded in FILE, such as '{seat} is out'
    #[arg(long, value_name = "TEXT", requires = "check", allow_hyphen_values = true)]
    pub pattern: Option<String>,
    /// Print, or judge, only who is left
    #[arg(long)]
    pub only_survivors: bool,
}

/// Returns the clap definition of all subcommands and options.
pub fn build_command() -> clap::Command {
    let rejected =
        OPTIONS_REJECTED_BY_LEARN.map(|name| Arg::new(name).long(name).num_args(0..=1).hide(true));
    let command = Cli::command().mut_subcommands(|subcommand| {
        if subcommand.get_name() == "learn" { subcommand.args(&rejected) } else { subcommand }
    });
    allow_negative_numbers(command)
}

/// Makes every option of `command` and its subcommands accept a negative number, so that
/// `--speed -1` is reported as an invalid speed instead of an unknown option.
fn allow_negative_numbers(command: clap::Command) -> clap::Command {
    command
        .mut_args(|arg| {
            let takes_value = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_value)
        })
        .mut_subcommands(allow_negative_numbers)
}
