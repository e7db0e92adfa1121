//! The events that background threads send to the event loop.

use std::sync::mpsc::Sender;

use crate::session::Input;

/// Sends events to the event loop, in batches of those that arrived together.
pub(super) type EventSender = Sender<Vec<LoopEvent>>;

/// An event from the input, signal or observer thread.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "Windows has no job control or signals"))]
pub(super) enum LoopEvent {
    Input(Input),
    /// The observer has stored a status in its slot.
    StatusChanged,
    /// The observer's thread has ended, so the program must exit.
    ObserverStopped,
    Resized,
    SuspendRequested,
    /// The program must clean up and then terminate with this signal number.
    FatalSignal(i32),
    /// The terminal's input has reached end of file or failed.
    InputClosed,
}
