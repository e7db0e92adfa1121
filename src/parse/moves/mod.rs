//! Reads the moves of a Tower of Hanoi program.
//!
//! `inference` picks the peg names and the templates that are moves, and `binding` and `direction`
//! assign fields to their columns. `reader` then streams the moves, and passes all other text to
//! `other_text`, which finds the stated totals and any line that might be a move.

mod binding;
mod direction;
mod heading;
mod inference;
mod other_text;
mod reader;
mod totals;

pub use inference::MoveFormatOptions;
pub use reader::{MoveReader, MoveReading, StatedMove};
pub use totals::{StatedTotal, TotalLabel};
