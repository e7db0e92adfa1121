//! Checks a list of moves: `simulation` plays it, `bugs` looks for a program that prints it, and
//! `alternatives` for another reading under which it would be correct.

mod alternatives;
mod bugs;
mod check;
mod deviation;
mod simulation;
mod verdict;

pub use bugs::RecursionBug;
pub use check::check_moves;
pub use simulation::MAX_MOVES_AFTER_ERROR;
pub use verdict::{Deviation, MoveOutcome, MoveTask, MoveVerdict};
