//! The command line: `args` are validated into a `config`, which one of the `commands` runs.

mod args;
mod commands;
mod config;
mod console;
mod environment;
mod input;

use std::process::ExitCode;

use anyhow::{Result, bail};

pub use self::args::build_command;
use self::config::Config;
use self::console::{is_broken_pipe, print_to_stderr};

/// The exit status after an error. Status 1 is reserved for a wrong or unfinished answer.
const ERROR_EXIT_STATUS: u8 = 2;

/// Runs the command given by the process arguments, and prints any error to standard error.
pub fn main() -> ExitCode {
    match parse_and_run() {
        Ok(exit_code) => exit_code,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_to_stderr(&format!("hanoi: {error:#}\n"));
            ExitCode::from(ERROR_EXIT_STATUS)
        }
    }
}

fn parse_and_run() -> Result<ExitCode> {
    let config = match build_command().try_get_matches() {
        Ok(matches) => Config::from_matches(&matches)?,
        Err(error) if error.use_stderr() => bail!(format_usage_error(&error)),
        Err(help) => {
            help.print()?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    commands::run_command(config)
}

/// Returns the message and tip of a clap `error` as one line, without `error:` or the usage text.
fn format_usage_error(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text
        .lines()
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    lines.flat_map(str::split_whitespace).skip(1).collect::<Vec<_>>().join(" ")
}
