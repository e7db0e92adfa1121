//! Checks a leaving order.
//!
//! `selection` picks the series that is the order, and `survivors` the numbers that name who is left.
//! `accounting` then requires every other series to be one of the `facts` about the circle, or plainly
//! unrelated. `answer` compares the result with the true order, and `bugs` with those of known bugs.

mod accounting;
mod answer;
mod bugs;
mod check;
mod facts;
mod selection;
mod survivors;
mod verdict;

pub use answer::OrderOutcome;
pub use bugs::CountingBug;
pub use check::check_order;
pub use verdict::{OrderTask, OrderVerdict};
