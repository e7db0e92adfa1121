//! The event loop, which connects a session to the local terminal and the system clock.

use std::io::{self, Write};
use std::panic::resume_unwind;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::layout::Size;
use signal_hook::low_level::emulate_default_handler;

use super::event::LoopEvent;
use super::guard::TerminalGuard;
use super::input::spawn_input_threads;
use super::observer::{ObserverStatus, StateObserver, StatusSender, StatusSlot};
use super::platform::{self, Stdout};
use crate::app::{Action, App, Effect};
use crate::lesson::Lesson;
use crate::session::{DEFAULT_TERMINAL_SIZE, Input, MouseMode, Pacing, Session, TerminalLink};
use crate::ui::RenderOptions;

/// Receives the app's final state, after the terminal is restored and before a fatal signal ends the
/// process.
pub type ExitHandler<'a> = &'a mut dyn FnMut(&App);

/// The configuration of the interactive front end.
#[derive(Clone, Copy, Debug)]
pub struct TerminalOptions {
    /// The theme, colors and glyph set.
    pub render_options: RenderOptions,
    /// Whether the program or the terminal handles the mouse.
    pub mouse_mode: MouseMode,
    /// The flow control to use if the terminal's replies can be read.
    pub pacing: Pacing,
    /// Whether the app's clock keeps running while the process is suspended.
    pub uses_wall_clock: bool,
}

/// Runs `app` on the local terminal, mirrored to any `observer`, until it ends, and then restores
/// the terminal. A fatal signal is raised again after that.
pub fn run_interactive(
    app: App,
    options: TerminalOptions,
    mut observer: Option<&mut dyn StateObserver>,
    on_exit: ExitHandler,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let shutdown_trigger = observer.as_deref().map(StateObserver::create_shutdown_trigger);
    platform::spawn_signal_thread(sender.clone(), shutdown_trigger)?;
    let terminal = platform::open_terminal()?;
    let guard = TerminalGuard::acquire(options.mouse_mode)?;
    spawn_input_threads(platform::read_input_chunks(&terminal, sender.clone())?, sender.clone())?;
    let (start_time, status_slot) = (Instant::now(), StatusSlot::default());
    if let Some(observer) = &mut observer {
        observer.start_mirroring(
            &app,
            start_time,
            StatusSender::new(sender, status_slot.clone()),
        )?;
    }
    let link = TerminalLink::new(Pacing::Off);
    let mut event_loop = EventLoop {
        session: Session::new(app, options.render_options, DEFAULT_TERMINAL_SIZE, link),
        guard,
        events,
        stdout: platform::open_stdout()?,
        observer,
        status_slot,
        start_time,
        options,
        fatal_signal: None,
    };
    let result = event_loop.run_until_exit();
    event_loop.restore_terminal();
    on_exit(event_loop.session.app());
    event_loop.fatal_signal.map_or(Ok(()), emulate_default_handler).and(result)
}

/// Returns the terminal's size, limited to 1000x500, or `None` if it reports no size.
fn query_terminal_size() -> Option<Size> {
    let size = crossterm::terminal::size().ok().filter(|&size| size != (0, 0));
    size.map(|(columns, rows)| Size::new(columns.min(1000), rows.min(500)))
}

/// Drives a session with the local terminal's events and the system clock.
struct EventLoop<'a> {
    session: Session,
    guard: TerminalGuard,
    events: Receiver<Vec<LoopEvent>>,
    stdout: Stdout,
    observer: Option<&'a mut dyn StateObserver>,
    status_slot: StatusSlot,
    /// Time zero of the session. Time spent suspended is added to it, unless the options keep the
    /// clock running.
    start_time: Instant,
    options: TerminalOptions,
    fatal_signal: Option<i32>,
}

impl EventLoop<'_> {
    fn run_until_exit(&mut self) -> io::Result<()> {
        self.repaint_at_current_size();
        while !self.session.has_ended() {
            let wake_time = self.session.next_wake_time().unwrap_or(Duration::MAX);
            match self.events.recv_timeout(wake_time.saturating_sub(self.start_time.elapsed())) {
                Ok(batch) => self.handle_events(batch)?,
                Err(RecvTimeoutError::Timeout) => {
                    self.stdout
                        .write_all(&self.session.render_output(self.start_time.elapsed()))?;
                    self.stdout.flush()?;
                }
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    fn handle_events(&mut self, batch: Vec<LoopEvent>) -> io::Result<()> {
        const QUIT: Action = Action::Effect(Effect::Quit);
        // Suspending is deferred so that replies later in the batch are counted first.
        let mut should_suspend = false;
        let is_user_input = |event: &LoopEvent| matches!(event, LoopEvent::Input(input) if *input != Input::CursorReport);
        let has_user_input = batch.iter().any(is_user_input);
        for event in batch {
            let now = self.start_time.elapsed();
            let effect = match event {
                LoopEvent::Input(input) => self.session.handle_input(&input, now),
                LoopEvent::StatusChanged => {
                    let Some(ObserverStatus { banner, class_results }) =
                        self.status_slot.replace_status(None)
                    else {
                        continue;
                    };
                    self.session.set_banner(banner);
                    self.session.update_app(now, |app| {
                        app.get_controller_mut::<Lesson>()
                            .map(|lesson| lesson.set_class_results(class_results))
                    });
                    None
                }
                LoopEvent::ObserverStopped => self.session.apply_action(QUIT, now),
                LoopEvent::Resized => Some(Effect::Repaint),
                LoopEvent::SuspendRequested => Some(Effect::Suspend),
                LoopEvent::FatalSignal(signal) => {
                    self.fatal_signal = Some(signal);
                    self.session.apply_action(QUIT, now)
                }
                LoopEvent::InputClosed => {
                    self.session.link_mut().reset(now);
                    self.session.apply_action(QUIT, now)
                }
            };
            match effect {
                Some(Effect::Suspend) => should_suspend = true,
                Some(Effect::Repaint) => self.repaint_at_current_size(),
                Some(Effect::Quit) | None => {}
            }
        }
        if let Some(observer) = self.observer.as_mut().filter(|_| has_user_input) {
            observer.update_app(self.session.app());
        }
        if should_suspend && !self.session.has_ended() {
            self.suspend_until_resumed()
        } else {
            Ok(())
        }
    }

    /// Schedules a full redraw at the terminal's current size. Flow control is disabled for a
    /// terminal without a size, as under `script </dev/null`, which would echo its replies instead
    /// of delivering them.
    fn repaint_at_current_size(&mut self) {
        let size = query_terminal_size();
        let can_read_replies = platform::SUPPORTS_FLOW_CONTROL && size.is_some();
        self.session.link_mut().set_pacing(if can_read_replies {
            self.options.pacing
        } else {
            Pacing::Off
        });
        self.session.resize_and_repaint(size.unwrap_or(DEFAULT_TERMINAL_SIZE));
    }

    /// Restores the terminal and stops the process until the shell resumes it. Does nothing if
    /// there is an observer or no job control.
    fn suspend_until_resumed(&mut self) -> io::Result<()> {
        if self.observer.is_none() && platform::can_suspend() {
            let suspend_time = self.start_time.elapsed();
            self.restore_terminal();
            platform::suspend_process_group()?;
            self.guard.enter_full_screen()?;
            if !self.options.uses_wall_clock {
                self.start_time += self.start_time.elapsed().saturating_sub(suspend_time);
            }
            self.repaint_at_current_size();
        }
        Ok(())
    }

    /// Shuts down the observer, reads the terminal's pending replies and restores its modes.
    /// Resumes any panic of the observer's thread.
    fn restore_terminal(&mut self) {
        TerminalGuard::leave_full_screen();
        let mut pending_replies = self.session.link_mut().reset(self.start_time.elapsed());
        let shutdown_result =
            self.observer.as_mut().map_or(Ok(()), |observer| observer.shut_down());
        while let Some(timeout) = pending_replies.read_timeout(self.start_time.elapsed())
            && let Ok(batch) = self.events.recv_timeout(timeout)
            && !batch.contains(&LoopEvent::InputClosed)
        {
            for event in &batch {
                if let LoopEvent::Input(input) = event {
                    pending_replies.record_input(input);
                }
            }
        }
        TerminalGuard::restore_terminal();
        shutdown_result.unwrap_or_else(|payload| resume_unwind(payload));
    }
}
