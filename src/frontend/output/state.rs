//! The output of `hanoi state`.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use crate::i18n::{Lang, Noun};
use crate::puzzle::hanoi::{Disc, DiscStack, Peg, Towers};

/// The output format of `hanoi state`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum StateFormat {
    /// A line for each peg and each disc
    #[default]
    Text,
    /// One object; counts are strings
    Json,
}

/// Writes the pegs and move counters of `towers`, within a solution of `total_move_count` moves.
pub fn write_state(
    writer: &mut impl Write,
    towers: &Towers,
    total_move_count: u128,
    format: StateFormat,
    lang: Lang,
) -> io::Result<()> {
    let (pegs, counters) = (towers.pegs(), towers.counters());
    let discs = Disc::iter_up_to(pegs.disc_count());
    if format == StateFormat::Json {
        let map_pegs = |get_value: &dyn Fn(Peg) -> Value| {
            Map::from_iter(Peg::ALL.map(|peg| (peg.to_string(), get_value(peg))))
        };
        let state = json!({
            "move": counters.total().to_string(),
            "total": total_move_count.to_string(),
            "pegs": map_pegs(&|peg| pegs.get_stack(peg).iter_discs().map(|disc| disc.0).collect()),
            "disc_moves": discs.map(|disc| counters.get_disc_moves(disc).to_string()).collect::<Value>(),
            "peg_moves": map_pegs(&|peg| counters.get_peg_moves(peg).to_string().into()),
        });
        writeln!(writer, "{state}")?;
    } else {
        writeln!(writer, "{}", lang.move_progress_label(counters.total(), total_move_count))?;
        for peg in Peg::ALL {
            writeln!(
                writer,
                "{}",
                lang.peg_state_output_line(
                    peg,
                    lang.format_quantity(counters.get_peg_moves(peg), Noun::Move),
                    format_disc_stack(pegs.get_stack(peg))
                )
            )?;
        }
        for disc in discs {
            writeln!(
                writer,
                "{}",
                lang.disc_state_output_line(
                    disc,
                    lang.format_quantity(counters.get_disc_moves(disc), Noun::Move)
                )
            )?;
        }
    }
    Ok(())
}

/// Formats the discs of `stack` from bottom to top, as in `[3 2 1]`.
pub(super) fn format_disc_stack(stack: DiscStack) -> String {
    format!("[{}]", stack.iter_discs().map(|disc| disc.to_string()).collect::<Vec<_>>().join(" "))
}
