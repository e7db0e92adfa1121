//! The escape sequences that put a terminal in full-screen mode and restore it.

/// Switches to the alternate screen, hides the cursor and enables bracketed paste.
const ENTER_FULL_SCREEN: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?2004h";
/// Reverts [`ENTER_FULL_SCREEN`]. It first moves the cursor to the last row, for terminals without
/// an alternate screen.
const LEAVE_FULL_SCREEN: &[u8] = b"\x1b[m\x1b[999H\x1b[2K\x1b[?2004l\x1b[?25h\x1b[?1049l";

/// Whether the program or the terminal handles the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseMode {
    /// The terminal reports clicks, drags and the wheel, but not movement without a button.
    Reported,
    /// The terminal handles the mouse itself, and does not translate the wheel into arrow keys.
    Ignored,
}

impl MouseMode {
    /// Returns the bytes that enter full-screen mode with this mouse mode.
    pub fn build_setup_sequence(self) -> Vec<u8> {
        let mouse_sequence: &[u8] = match self {
            Self::Reported => b"\x1b[?1000h\x1b[?1002h\x1b[?1006h",
            Self::Ignored => b"\x1b[?1007s\x1b[?1007l",
        };
        [mouse_sequence, ENTER_FULL_SCREEN].concat()
    }

    /// Returns the bytes that revert [`Self::build_setup_sequence`]. Alternate scroll mode is left
    /// enabled on a terminal that cannot restore saved modes.
    pub fn build_restore_sequence(self) -> Vec<u8> {
        let mouse_sequence: &[u8] = match self {
            Self::Reported => b"\x1b[?1006l\x1b[?1002l\x1b[?1000l",
            Self::Ignored => b"\x1b[?1007h\x1b[?1007r",
        };
        [mouse_sequence, LEAVE_FULL_SCREEN].concat()
    }
}
