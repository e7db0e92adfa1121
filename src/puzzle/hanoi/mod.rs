//! The Tower of Hanoi: its rules, its state machine and its solver.

mod counters;
pub mod interpreter;
mod move_list;
mod pegs;
mod primitives;
pub mod program;
mod recursion;
mod rule;
mod solution;
mod task;
#[cfg(test)]
pub(crate) mod tests;
mod towers;
pub mod trace;
pub mod trial;
mod visited_edges;

pub use counters::MoveCounters;
pub use move_list::MoveList;
pub use pegs::{DiscStack, MoveError, Pegs};
pub use primitives::{Disc, MAX_DISCS, Move, Peg};
pub use recursion::{Operation, PegRole, Statement, Transfer};
pub use rule::Rule;
pub use solution::{MoveIter, Solution, StackFrame};
pub use task::Puzzle;
pub use towers::Towers;
pub use visited_edges::VISITED_EDGE_DISCS;
