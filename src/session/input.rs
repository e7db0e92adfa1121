//! The input events of a terminal.

use crate::app::Key;
use crate::ui::MouseEvent;

/// An input event decoded from a terminal's bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key press.
    Key(Key),
    /// A left-button or wheel event.
    Mouse(MouseEvent),
    /// The text of a bracketed paste.
    Paste(String),
    /// A cursor position report: the terminal's reply to a query sent for flow control.
    CursorReport,
}
