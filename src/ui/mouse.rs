//! Mouse events.

use ratatui::layout::{Position, Rect};

/// An event of the left mouse button or the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseEventKind {
    /// The left button was pressed.
    Press,
    /// The pointer moved while the left button was held.
    Drag,
    /// The left button was released.
    Release,
    /// The wheel was scrolled down.
    WheelDown,
    /// The wheel was scrolled up.
    WheelUp,
}

/// A mouse event at a screen position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseEvent {
    /// The button or wheel event.
    pub kind: MouseEventKind,
    /// The 0-based cell under the pointer.
    pub position: Position,
}

impl MouseEvent {
    /// Returns whether this event is a left button press inside `area`.
    pub(super) fn is_press_in(self, area: Rect) -> bool {
        self.kind == MouseEventKind::Press && area.contains(self.position)
    }
}
