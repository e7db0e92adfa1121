//! Unix: terminal input, signals and job control.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{iter, thread};

use rustix::process::{self, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

pub use super::job_control::can_suspend;
use crate::frontend::terminal::event::{EventSender, LoopEvent};
use crate::frontend::terminal::observer::ShutdownTrigger;

/// Whether a reply to a cursor query acknowledges delivery to the user's terminal.
pub const SUPPORTS_FLOW_CONTROL: bool = true;

/// The time that the event loop, which may be blocked in a write, has to handle a fatal signal
/// before the process is terminated. It exceeds the SSH server's shutdown timeout.
const SHUTDOWN_GRACE_PERIOD: Duration = Duration::from_secs(3);

/// Set while the process is suspended. The terminal is already restored then, so a fatal signal
/// takes its default action.
static IS_SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Standard output without line buffering, which would split a frame into several writes.
pub type Stdout = File;

/// Opens a duplicate of the standard output descriptor.
pub fn open_stdout() -> io::Result<Stdout> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Opens the terminal for reading: standard input, or `/dev/tty` if that is redirected.
pub fn open_terminal() -> io::Result<File> {
    if io::stdin().is_terminal() {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open("/dev/tty")
    }
}

/// Spawns a thread that forwards signals to `sender`. On a fatal signal it also calls
/// `shutdown_trigger`, and terminates the process if it is still running after
/// [`SHUTDOWN_GRACE_PERIOD`].
pub(in crate::frontend::terminal) fn spawn_signal_thread(
    sender: EventSender,
    shutdown_trigger: Option<ShutdownTrigger>,
) -> io::Result<()> {
    const FATAL_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    for signal in FATAL_SIGNALS {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&IS_SUSPENDED))?;
    }
    let mut signals = Signals::new(FATAL_SIGNALS.into_iter().chain([SIGTSTP, SIGWINCH]))?;
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(vec![match signal {
                SIGWINCH => LoopEvent::Resized,
                SIGTSTP => LoopEvent::SuspendRequested,
                fatal => LoopEvent::FatalSignal(fatal),
            }]);
            if FATAL_SIGNALS.contains(&signal) {
                if let Some(trigger) = &shutdown_trigger {
                    trigger();
                }
                thread::sleep(SHUTDOWN_GRACE_PERIOD);
                let _ = crossterm::terminal::disable_raw_mode();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// Returns a blocking iterator over the chunks of bytes read from `terminal`, which ends at end of
/// file or on an error.
pub(in crate::frontend::terminal) fn read_input_chunks(
    terminal: &File,
    _: EventSender,
) -> io::Result<impl Iterator<Item = Vec<u8>> + Send + use<>> {
    let mut terminal = terminal.try_clone()?;
    let mut buffer = [0; 4096];
    Ok(iter::from_fn(move || match terminal.read(&mut buffer) {
        Ok(length @ 1..) => Some(buffer[..length].to_vec()),
        _ => None,
    }))
}

/// Stops every process of this job, and returns once the shell has resumed it.
pub fn suspend_process_group() -> io::Result<()> {
    IS_SUSPENDED.store(true, Ordering::SeqCst);
    let result = process::kill_current_process_group(Signal::STOP);
    IS_SUSPENDED.store(false, Ordering::SeqCst);
    Ok(result?)
}
