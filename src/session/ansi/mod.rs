//! Encodes the difference between two frames as a short string of ANSI escape sequences.
//!
//! The output is limited to what xterm, tmux, mosh, Terminal.app and the Linux and Windows consoles
//! all accept: cursor movement, colors and attributes, erasing, and private modes that a terminal
//! may ignore. The only control characters are ESC, backspace and carriage return: a tty may
//! translate a line feed, and older Windows consoles ignore a vertical tab.
//!
//! Every symbol, color and modifier of a ratatui cell is supported. Control characters inside a
//! symbol are replaced, so cell contents cannot inject escape sequences.

mod encoder;
mod escape;
mod grid;
mod style;

pub use encoder::DiffEncoder;
pub use grid::{ScreenGrid, VisibleCell};
pub use style::{CellStyle, TerminalColor};

#[cfg(test)]
mod tests;
