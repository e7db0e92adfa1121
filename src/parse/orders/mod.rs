//! Reads the output of a Josephus program.
//!
//! Every number in the output goes into a [`Series`]: a list, or one column of a template. Each has a
//! [`SeriesLabel`] from the words around it. The checker then decides which series is the answer.

mod collector;
mod column;
mod label;
mod reader;
mod series;

pub use column::NumberColumn;
pub use label::{NumberRole, SeriesLabel};
pub use reader::{MatchedSeats, OrderReading, read_order, read_order_with_pattern};
pub use series::Series;
