//! The interactive front end: a real terminal, which may be at the far end of a slow connection.

mod event;
mod event_loop;
mod guard;
mod headless;
mod input;
mod observer;
mod platform;

pub use event_loop::{ExitHandler, TerminalOptions, run_interactive};
pub use guard::TerminalGuard;
pub use headless::run_headless;
pub use observer::{
    OBSERVER_THREAD_NAME, ObserverStatus, ShutdownTrigger, StateObserver, StatusSender,
};
