//! The interface through which another front end, such as the SSH server, mirrors the app.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;
use std::{io, thread};

use super::event::{EventSender, LoopEvent};
use crate::app::App;
use crate::lesson::ClassResults;
use crate::ui::Banner;

/// The name that an observer must give its thread. The message of a panic on that thread is
/// deferred until the terminal is restored.
pub const OBSERVER_THREAD_NAME: &str = "observer";

/// A callback that makes an observer start shutting down. It does not block, and any thread may
/// call it.
pub type ShutdownTrigger = Box<dyn Fn() + Send>;

/// Mirrors the app's state to other terminals. Between two calls of [`Self::update_app`], the app
/// changes only with elapsed time.
pub trait StateObserver {
    /// Starts mirroring `app`, whose clock counts from `start_time`.
    fn start_mirroring(
        &mut self,
        app: &App,
        start_time: Instant,
        status_sender: StatusSender,
    ) -> io::Result<()>;

    /// Replaces the mirrored state with a copy of `app`.
    fn update_app(&mut self, app: &App);

    /// Returns a callback that starts the shutdown even while the event loop is blocked in a write.
    fn create_shutdown_trigger(&self) -> ShutdownTrigger;

    /// Restores every remote terminal and blocks until the observer's thread has ended. The error
    /// is the payload of the first panic on that thread.
    fn shut_down(&mut self) -> thread::Result<()>;
}

/// What an observer has to show on the local screen.
#[derive(Debug, PartialEq, Eq)]
pub struct ObserverStatus {
    /// The rows below the app.
    pub banner: Banner,
    /// The viewers' answers, which a lesson shows in place of the user's own.
    pub class_results: Arc<ClassResults>,
}

/// The latest status that the event loop has not yet taken. Statuses therefore do not accumulate while
/// the local terminal's output is stopped.
#[derive(Clone, Default)]
pub(super) struct StatusSlot(Arc<Mutex<Option<ObserverStatus>>>);

impl StatusSlot {
    /// Stores `status`, and returns the previous one.
    pub(super) fn replace_status(&self, status: Option<ObserverStatus>) -> Option<ObserverStatus> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), status)
    }
}

/// Lets an observer update its status on the local screen. Dropping it stops the event loop.
pub struct StatusSender {
    sender: EventSender,
    slot: StatusSlot,
}

impl StatusSender {
    pub(super) fn new(sender: EventSender, slot: StatusSlot) -> Self {
        Self { sender, slot }
    }

    /// Replaces the status on the local screen with `status`.
    pub fn send_status(&self, status: ObserverStatus) {
        if self.slot.replace_status(Some(status)).is_none() {
            let _ = self.sender.send(vec![LoopEvent::StatusChanged]);
        }
    }
}

impl Drop for StatusSender {
    fn drop(&mut self) {
        let _ = self.sender.send(vec![LoopEvent::ObserverStopped]);
    }
}
