//! The app on one terminal as a state machine, with no I/O and no clock.
//!
//! A front end passes each input event to its [`Session`], sleeps until the session's next wake
//! time, and then writes the bytes that the session renders.

pub mod ansi;
mod broadcast;
mod decoder;
mod environment;
mod input;
mod link;
mod modes;
mod pacer;
mod state;

pub use broadcast::Broadcast;
pub use decoder::InputDecoder;
pub use environment::TerminalEnv;
pub use input::Input;
pub use link::{Pacing, PendingReplies, TerminalLink};
pub use modes::MouseMode;
pub use state::{DEFAULT_TERMINAL_SIZE, Session};

#[cfg(test)]
pub(crate) mod tests;
