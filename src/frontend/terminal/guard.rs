//! Puts the terminal in full-screen mode, and restores it however the program ends.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::observer::OBSERVER_THREAD_NAME;
use crate::session::MouseMode;

/// The mouse mode while full-screen mode is active. It is global so that a panic on any thread can
/// restore the terminal, exactly once.
static ACTIVE_MOUSE_MODE: Mutex<Option<MouseMode>> = Mutex::new(None);

/// The message of the first panic on the observer's thread, which is printed after the alternate
/// screen is left.
static DEFERRED_PANIC_MESSAGE: Mutex<Option<String>> = Mutex::new(None);

/// Keeps the terminal in raw, full-screen mode until it is dropped or a thread panics.
pub struct TerminalGuard {
    mouse_mode: MouseMode,
}

impl TerminalGuard {
    /// Enters raw, full-screen mode with `mouse_mode`, and installs a panic hook that restores the
    /// terminal.
    pub fn acquire(mouse_mode: MouseMode) -> io::Result<Self> {
        let previous_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() == Some(OBSERVER_THREAD_NAME) {
                let mut message =
                    DEFERRED_PANIC_MESSAGE.lock().unwrap_or_else(PoisonError::into_inner);
                message.get_or_insert_with(|| format!("thread '{OBSERVER_THREAD_NAME}' {info}"));
            } else {
                Self::restore_terminal();
                previous_hook(info);
            }
        }));
        let guard = Self { mouse_mode };
        guard.enter_full_screen()?;
        Ok(guard)
    }

    /// Enables raw mode and switches to the alternate screen.
    pub(super) fn enter_full_screen(&self) -> io::Result<()> {
        enable_raw_mode()?;
        *ACTIVE_MOUSE_MODE.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.mouse_mode);
        io::stdout().write_all(&self.mouse_mode.build_setup_sequence())?;
        io::stdout().flush()
    }

    /// Leaves the alternate screen, if it is active, but stays in raw mode. Errors are ignored
    /// because the terminal may be closed.
    pub(super) fn leave_full_screen() {
        let active_mode = ACTIVE_MOUSE_MODE.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(mouse_mode) = active_mode {
            let _ = io::stdout()
                .write_all(&mouse_mode.build_restore_sequence())
                .and_then(|()| io::stdout().flush());
        }
    }

    /// Leaves full-screen and raw mode, and prints any deferred panic message.
    pub(super) fn restore_terminal() {
        Self::leave_full_screen();
        let _ = disable_raw_mode();
        if let Some(message) =
            DEFERRED_PANIC_MESSAGE.lock().unwrap_or_else(PoisonError::into_inner).take()
        {
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        Self::restore_terminal();
    }
}
