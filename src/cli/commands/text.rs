//! `hanoi moves`, `hanoi state` and `hanoi order`.

use anyhow::{Error, Result};

use crate::app::validation;
use crate::cli::config::{MovesConfig, StateConfig};
use crate::cli::console::print_to_stdout;
use crate::cli::input::StdinNumberReader;
use crate::frontend::output::{self, OrderFormat};
use crate::i18n::Lang;
use crate::puzzle::hanoi::Puzzle;
use crate::puzzle::josephus::JosephusConfig;
use crate::text::parse_integer;

/// Prints the solution for the configured disc count or, without one, for each count on standard
/// input until 0.
pub fn print_moves(config: &MovesConfig, lang: Lang) -> Result<()> {
    if let Some(disc_count) = config.disc_count {
        return print_solution(config, disc_count, lang);
    }
    let mut reader = StdinNumberReader::new(lang);
    while let Some(token) = reader.read_token(lang.disc_count_prompt())?
        && parse_integer(&token) != Some(0)
    {
        print_solution(
            config,
            validation::parse_disc_count(lang, &token).map_err(Error::msg)?,
            lang,
        )?;
    }
    Ok(())
}

fn print_solution(config: &MovesConfig, disc_count: u8, lang: Lang) -> Result<()> {
    let puzzle = Puzzle { disc_count, rule: config.rule, target: config.target };
    let move_count = puzzle.solve().move_count();
    let start = config.skip.as_ref().map_or(Ok(0), |skip| skip.resolve_step(move_count, lang))?;
    let end = start + config.take_count.unwrap_or(move_count);
    print_to_stdout(lang, |stdout| {
        output::write_moves(stdout, puzzle, start..end, config.format, lang)
    })
}

/// Prints the pegs and move counters after the configured number of moves.
pub fn print_state(config: &StateConfig, lang: Lang) -> Result<()> {
    let move_list = config.puzzle.build_move_list(config.puzzle.initial_pegs());
    let towers = move_list.get_towers_after(config.move_count);
    print_to_stdout(lang, |stdout| {
        output::write_state(stdout, &towers, move_list.move_count(), config.format, lang)
    })
}

/// Prints the elimination order of `circle`, or only its survivors.
pub fn print_order(
    circle: &JosephusConfig,
    format: OrderFormat,
    only_survivors: bool,
    lang: Lang,
) -> Result<()> {
    let write = if only_survivors { output::write_survivors } else { output::write_order };
    print_to_stdout(lang, |stdout| write(stdout, circle, format, lang))
}
