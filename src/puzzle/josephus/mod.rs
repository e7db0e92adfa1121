//! The Josephus circle: its configuration, elimination order and survivor recurrence.

mod bitset;
mod config;
mod cursor;
mod history;
#[cfg(test)]
pub(crate) mod oracle;
mod order;
pub mod program;
mod recurrence;
#[cfg(test)]
mod tests;
pub mod trial;

pub use config::{JosephusConfig, MAX_COUNT, MAX_DISPLAYED_PEOPLE, MAX_PEOPLE, Passwords, Seat};
pub use cursor::EliminationCursor;
pub use history::{CircleSnapshot, EliminationHistory};
pub use order::{Elimination, EliminationIter, Turn};
pub use recurrence::RecurrenceLevel;
