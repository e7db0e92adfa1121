//! The clap definition of the command line. Doc comments on its fields are the `--help` text.
//!
//! Numbers are kept as strings here, because clap parses values before `--lang` is known.
//! [`config`](super::config) parses them, and reports errors in the user's language.

mod choices;
mod commands;
mod puzzle;
mod screen;

pub use commands::{
    CheckArgs, Cli, Command, LearnArgs, MovesArgs, OPTIONS_REJECTED_BY_LEARN, OrderArgs, PlayArgs,
    ProgramKind, StateArgs, WriteArgs, build_command,
};
pub use puzzle::{CircleArgs, MoveListArgs, RuleArgs, TargetPeg, TowersArgs};
pub use screen::{DisplayArgs, PlaybackArgs, RecordingArgs, ScreenArgs, ServerArgs};
