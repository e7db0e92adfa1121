//! The implementation of each command.

mod check;
mod manual;
mod recording;
mod replay;
mod screen;
#[cfg(feature = "serve")]
mod serve;
mod terminal;
mod text;
mod write;

use std::process::ExitCode;

use anyhow::Result;

use super::args::build_command;
use super::config::{CommandConfig, Config};
use super::console::print_to_stdout;

/// Runs the command in `config`. The exit code is 1 or 2 if a checked answer is wrong or unreadable.
pub fn run_command(config: Config) -> Result<ExitCode> {
    let lang = config.lang;
    match config.command {
        CommandConfig::Watch { puzzle, suggests_lesson, screen } => {
            screen::run_watch(puzzle, suggests_lesson, screen, lang)?;
        }
        CommandConfig::Learn { lesson, frontend } => {
            screen::run_learn(*lesson, frontend, lang)?;
        }
        CommandConfig::Write(config) => write::run_write(config, lang)?,
        CommandConfig::Josephus { circle, screen } => screen::run_josephus(circle, screen, lang)?,
        CommandConfig::Play { puzzle, start, screen } => {
            screen::run_play(puzzle, start, screen, lang)?;
        }
        CommandConfig::Replay { source, move_list, screen } => {
            screen::run_replay(replay::load_replay(&source, &move_list, lang)?, screen, lang)?;
        }
        CommandConfig::Check(move_list) => return check::check_move_lists(&move_list, lang),
        CommandConfig::CheckOrder(order) => return check::check_orders(&order, lang),
        CommandConfig::Moves(moves) => text::print_moves(&moves, lang)?,
        CommandConfig::State(state) => text::print_state(&state, lang)?,
        CommandConfig::Order { circle, format, only_survivors } => {
            text::print_order(&circle, format, only_survivors, lang)?;
        }
        CommandConfig::Completions(shell) => print_to_stdout(lang, |stdout| {
            clap_complete::generate(shell, &mut build_command(), "hanoi", stdout);
            Ok(())
        })?,
        CommandConfig::Man => print_to_stdout(lang, manual::write_man_page)?,
    }
    Ok(ExitCode::SUCCESS)
}
