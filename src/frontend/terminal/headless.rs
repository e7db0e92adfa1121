//! Runs the app for an observer only, without a local terminal.

use std::io;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use signal_hook::low_level::emulate_default_handler;

use super::event::LoopEvent;
use super::event_loop::ExitHandler;
use super::observer::{StateObserver, StatusSender, StatusSlot};
use super::platform;
use crate::app::App;

/// The minimum interval between two checks of whether the app has ended.
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Runs `app` for `observer` without a local terminal, until the app ends or a fatal signal
/// arrives. The signal is raised again once the observer has shut down.
pub fn run_headless(
    mut app: App,
    observer: &mut dyn StateObserver,
    on_exit: ExitHandler,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let start_time = Instant::now();
    platform::spawn_signal_thread(sender.clone(), None)?;
    observer.start_mirroring(&app, start_time, StatusSender::new(sender, StatusSlot::default()))?;
    let mut fatal_signal = None;
    while fatal_signal.is_none() && !app.should_exit() {
        let timeout = app
            .get_next_update_time()
            .unwrap_or(Duration::MAX)
            .saturating_sub(start_time.elapsed());
        match events.recv_timeout(timeout.max(MIN_POLL_INTERVAL)).as_deref() {
            Ok(&[LoopEvent::FatalSignal(signal)]) => fatal_signal = Some(signal),
            Ok([LoopEvent::ObserverStopped]) | Err(RecvTimeoutError::Disconnected) => break,
            _ => app.advance_to(start_time.elapsed()),
        }
    }
    observer.shut_down().unwrap_or_else(|payload| resume_unwind(payload));
    on_exit(&app);
    fatal_signal.map_or(Ok(()), emulate_default_handler)
}
