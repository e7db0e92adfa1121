//! The text commands' output.

mod buffer;
mod csv_row;
mod moves;
mod order;
mod state;
mod verdict;

pub use buffer::BufferedStdout;
#[cfg(feature = "serve")]
pub use csv_row::write_csv_row;
pub use moves::{MoveFormat, write_moves};
pub use order::{OrderFormat, write_order, write_survivors};
pub use state::{StateFormat, write_state};
pub use verdict::{Report, ReportFormat, write_report, write_report_heading};
