//! The conversion of clap's matches into one [`Config`].

use anyhow::{Result, anyhow, bail};
use clap::parser::ValueSource;
use clap::{ArgMatches, FromArgMatches};
use strum::VariantArray;

use super::check::{MoveCheckConfig, MoveListConfig, OrderCheckConfig, configure_source};
use super::circle::{
    has_circle_arguments, load_displayed_circle, load_order_circle, read_circle_from_stdin,
};
use super::frontend::{DisplayConfig, FrontendConfig};
use super::option_value::{parse_optional_integer, parse_seed};
use super::screen::ScreenConfig;
use super::towers::{MovesConfig, StateConfig, parse_puzzle};
use super::write::WriteConfig;
use crate::app::InitialLayout;
use crate::cli::args::{
    Cli, Command, LearnArgs, OPTIONS_REJECTED_BY_LEARN, OrderArgs, PlayArgs, TowersArgs,
};
use crate::cli::environment::detect_lang;
use crate::cli::input::InputSource;
use crate::frontend::output::OrderFormat;
use crate::i18n::Lang;
use crate::lesson::{Course, Lesson};
use crate::puzzle::hanoi::Puzzle;
use crate::puzzle::josephus::JosephusConfig;

/// The validated command line.
pub struct Config {
    pub lang: Lang,
    pub command: CommandConfig,
}

/// A subcommand with its validated options. `Watch` is `hanoi` without a subcommand.
pub enum CommandConfig {
    Watch { puzzle: Puzzle, suggests_lesson: bool, screen: ScreenConfig },
    Learn { lesson: Box<Lesson>, frontend: FrontendConfig },
    Write(WriteConfig),
    Josephus { circle: JosephusConfig, screen: ScreenConfig },
    Play { puzzle: Puzzle, start: InitialLayout, screen: ScreenConfig },
    Replay { source: InputSource, move_list: MoveListConfig, screen: ScreenConfig },
    Check(MoveCheckConfig),
    Moves(MovesConfig),
    State(StateConfig),
    Order { circle: JosephusConfig, format: OrderFormat, only_survivors: bool },
    CheckOrder(OrderCheckConfig),
    Completions(clap_complete::Shell),
    Man,
}

impl Config {
    /// Validates `matches`. Reads a circle's definition from a password file or standard input
    /// if the arguments refer to one.
    pub fn from_matches(matches: &ArgMatches) -> Result<Self> {
        let cli = Cli::from_arg_matches(matches)?;
        let lang = cli.lang.unwrap_or_else(detect_lang);
        reject_inapplicable_options(matches, lang)?;
        Ok(Self { lang, command: configure_command(&cli, lang)? })
    }
}

/// Fails on an option that would be ignored: one that precedes a subcommand, other than `--lang`,
/// or one that `learn` does not support.
fn reject_inapplicable_options(matches: &ArgMatches, lang: Lang) -> Result<()> {
    let Some((subcommand, subcommand_matches)) = matches.subcommand() else { return Ok(()) };
    if matches.ids().any(|id| {
        id != "lang" && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    }) {
        bail!(lang.command_order_error(subcommand));
    }
    if subcommand == "learn"
        && let Some(name) =
            OPTIONS_REJECTED_BY_LEARN.iter().find(|name| subcommand_matches.contains_id(name))
    {
        bail!(lang.unsupported_lesson_option_error(format!("--{name}")));
    }
    Ok(())
}

fn configure_command(cli: &Cli, lang: Lang) -> Result<CommandConfig> {
    let configure_screen = |args| ScreenConfig::from_args(args, cli.lang, lang);
    Ok(match &cli.command {
        None => CommandConfig::Watch {
            puzzle: parse_top_level_puzzle(&cli.towers, lang)?,
            suggests_lesson: cli.towers.positional_disc_count.is_none(),
            screen: configure_screen(&cli.screen)?,
        },
        Some(Command::Learn(args)) => configure_learn(args, cli.lang, lang)?,
        Some(Command::Write(args)) => {
            CommandConfig::Write(WriteConfig::from_args(args, cli.lang, lang)?)
        }
        Some(Command::Josephus { circle, screen }) => {
            let screen = configure_screen(screen)?;
            let circle =
                load_displayed_circle(circle, screen.frontend.choose_default_seed(), lang)?;
            CommandConfig::Josephus { circle, screen }
        }
        Some(Command::Play(args)) => configure_play(args, configure_screen(&args.screen)?, lang)?,
        Some(Command::Replay { file, move_list, screen }) => CommandConfig::Replay {
            screen: configure_screen(screen)?,
            source: configure_source(file.as_deref(), move_list.encoding.as_deref(), lang)?,
            move_list: MoveListConfig::from_args(move_list, lang)?,
        },
        Some(Command::Check(args)) => CommandConfig::Check(MoveCheckConfig::from_args(args, lang)?),
        Some(Command::Moves(args)) => CommandConfig::Moves(MovesConfig::from_args(args, lang)?),
        Some(Command::State(args)) => CommandConfig::State(StateConfig::from_args(args, lang)?),
        Some(Command::Order(args)) => configure_order(args, lang)?,
        Some(Command::Completions { shell }) => CommandConfig::Completions(*shell),
        Some(Command::Man) => CommandConfig::Man,
    })
}

/// Parses the puzzle of `hanoi N`. If N is a word, the error suggests a mistyped subcommand.
fn parse_top_level_puzzle(args: &TowersArgs, lang: Lang) -> Result<Puzzle> {
    let is_word = args
        .positional_disc_count
        .as_ref()
        .is_some_and(|value| value.starts_with(char::is_alphabetic));
    parse_puzzle(args, lang)
        .map_err(|error| if is_word { anyhow!(lang.unknown_command_error(error)) } else { error })
}

fn configure_learn(
    args: &LearnArgs,
    forced_lang: Option<Lang>,
    lang: Lang,
) -> Result<CommandConfig> {
    let display = DisplayConfig::from_args(&args.display, forced_lang);
    let frontend = FrontendConfig::from_args(display, &args.recording, None, &args.server, lang)?;
    let frontend = frontend.with_report(args.report.as_deref(), lang)?;
    let courses = args.course.map_or(Course::VARIANTS.to_vec(), |course| vec![course]);
    let seed = parse_seed(args.seed.as_deref(), lang)?.unwrap_or(frontend.choose_default_seed());
    let lesson = Lesson::new(&courses, seed);
    let page_range = 1..=lesson.page_count() as u32;
    let page_number = parse_optional_integer("--page", args.page.as_deref(), page_range, lang)?;
    let lesson = lesson.start_at_page(page_number.unwrap_or(1) as usize);
    Ok(CommandConfig::Learn { lesson: lesson.into(), frontend })
}

fn configure_play(args: &PlayArgs, screen: ScreenConfig, lang: Lang) -> Result<CommandConfig> {
    let seed =
        parse_seed(args.seed.as_deref(), lang)?.unwrap_or(screen.frontend.choose_default_seed());
    let start = if args.shuffle { InitialLayout::Shuffled(seed) } else { InitialLayout::Tower };
    Ok(CommandConfig::Play { puzzle: parse_puzzle(&args.towers, lang)?, start, screen })
}

fn configure_order(args: &OrderArgs, lang: Lang) -> Result<CommandConfig> {
    if !args.check.is_empty() {
        return OrderCheckConfig::from_args(args, lang).map(CommandConfig::CheckOrder);
    }
    let circle = if has_circle_arguments(&args.circle) {
        load_order_circle(&args.circle, lang)?
    } else {
        read_circle_from_stdin(&args.circle, lang)?
    };
    Ok(CommandConfig::Order { circle, format: args.format, only_survivors: args.only_survivors })
}
