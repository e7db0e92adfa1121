//! Connects a [`Viewer`] to an SSH channel and the clock.

use ratatui::layout::Size;
use russh::server::{Handle, Msg};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::{oneshot, watch};
use tokio::task::yield_now;
use tokio::time::{sleep, sleep_until, timeout};

use super::limits;
use super::rate_limit::{RateLimitExceeded, RateLimitedDecoder};
use super::state::{ServerState, ViewerPermit};
use super::viewer::{DisconnectReason, Viewer};
use crate::i18n::Lang;
use crate::session::{DEFAULT_TERMINAL_SIZE, Input};

/// Why a viewer's session has ended, and what to tell them.
pub(super) struct SessionEnding {
    pub(super) reason: DisconnectReason,
    /// The language that the viewer last selected.
    pub(super) lang: Lang,
    /// How to get their answers back, if they can.
    pub(super) resume_prompt: Option<String>,
}

/// Performs the I/O of one viewer: reads their input, and writes their frames when they are due.
pub(super) struct ViewerChannel<'a> {
    reader: ChannelReadHalf,
    writer: &'a ChannelWriteHalf<Msg>,
    server: &'a ServerState,
    permit: ViewerPermit<'a>,
    viewer: Viewer,
    decoder: RateLimitedDecoder,
}

impl<'a> ViewerChannel<'a> {
    /// Creates the channel of `viewer`, who counts as one until the channel is dropped.
    pub(super) fn new(
        reader: ChannelReadHalf,
        writer: &'a ChannelWriteHalf<Msg>,
        server: &'a ServerState,
        permit: ViewerPermit<'a>,
        viewer: Viewer,
    ) -> Self {
        permit.save_viewer(viewer.app(), viewer.is_following());
        Self { reader, writer, server, permit, viewer, decoder: RateLimitedDecoder::default() }
    }

    /// Shows the app in full-screen mode until the viewer is to be disconnected, or until
    /// `takeover_signal` closes. Returns `None` if the client closed the channel.
    pub(super) async fn run_viewer(
        mut self,
        handle: &Handle,
        teacher_updates: watch::Receiver<()>,
        takeover_signal: oneshot::Receiver<()>,
    ) -> Option<SessionEnding> {
        let mut reason = tokio::select! {
            reason = self.run_event_loop(teacher_updates) => reason?,
            () = wait_for_ping_timeout(handle) => DisconnectReason::Stalled,
            _ = takeover_signal => DisconnectReason::TakenOver,
        };
        if !reason.leaves_terminal_unrestored() {
            let restore_sequence = self.server.options.mouse_mode.build_restore_sequence();
            if try_write(self.writer, restore_sequence).await {
                self.drain_pending_replies().await;
            } else {
                reason = DisconnectReason::Stalled;
            }
        }
        let can_resume =
            !matches!(reason, DisconnectReason::ServerShutdown | DisconnectReason::TakenOver);
        let resume_prompt = self.viewer.format_resume_prompt().filter(|_| can_resume);
        Some(SessionEnding { reason, lang: self.viewer.lang(), resume_prompt })
    }

    /// Enters full-screen mode, and then handles input and writes frames. Returns the reason for
    /// stopping, or `None` if the client closed the channel.
    async fn run_event_loop(
        &mut self,
        mut teacher_updates: watch::Receiver<()>,
    ) -> Option<DisconnectReason> {
        let server = self.server;
        if !try_write(self.writer, server.options.mouse_mode.build_setup_sequence()).await {
            return Some(DisconnectReason::Stalled);
        }
        loop {
            let now = server.elapsed_time();
            if self.viewer.next_write_time().is_some_and(|write_time| write_time <= now) {
                let bytes = self.viewer.render_output(&mut server.broadcasts.borrow_mut(), now);
                if !try_write(self.writer, bytes).await {
                    return Some(DisconnectReason::Stalled);
                }
            }
            let wake_time = self
                .viewer
                .next_write_time()
                .into_iter()
                .chain(self.decoder.flush_deadline())
                .min();
            let deadline = wake_time.and_then(|time| server.start_time.checked_add(time));
            let inputs = tokio::select! {
                biased;
                result = teacher_updates.changed() => {
                    let Ok(()) = result else { return Some(DisconnectReason::ServerShutdown) };
                    let now = server.elapsed_time();
                    self.viewer.handle_teacher_update(&server.broadcasts.borrow(), now);
                    self.permit.save_viewer(self.viewer.app(), self.viewer.is_following());
                    continue;
                }
                message = self.reader.wait() => self.decode_message(message?),
                () = sleep_until(deadline.unwrap_or(server.start_time)), if deadline.is_some() => {
                    Ok(self.decoder.flush_if_expired(server.elapsed_time()))
                }
            };
            let Ok(inputs) = inputs else { return Some(DisconnectReason::InputRateExceeded) };
            if let Some(reason) = self.handle_inputs(inputs).await {
                return Some(reason);
            }
        }
    }

    /// Reads the terminal's outstanding replies, so that they do not reach the viewer's shell.
    async fn drain_pending_replies(&mut self) {
        let mut pending_replies = self.viewer.take_pending_replies(self.server.elapsed_time());
        while let Some(read_timeout) = pending_replies.read_timeout(self.server.elapsed_time())
            && let Ok(Some(message)) = timeout(read_timeout, self.reader.wait()).await
            && let Ok(inputs) = self.decode_message(message)
        {
            for input in &inputs {
                pending_replies.record_input(input);
            }
        }
    }

    /// Returns the inputs in `message`, or applies it if it is a resize. A message without data
    /// counts as one key against the rate limit.
    fn decode_message(&mut self, message: ChannelMsg) -> Result<Vec<Input>, RateLimitExceeded> {
        let now = self.server.elapsed_time();
        match message {
            ChannelMsg::Data { data } => return self.decoder.decode_bytes(&data, now),
            ChannelMsg::WindowChange { col_width, row_height, .. } => {
                let size = convert_window_size(col_width, row_height);
                self.viewer.resize_window(size, &self.server.broadcasts.borrow());
            }
            _ => {}
        }
        self.decoder.consume_quota(1.0, now).map(|()| Vec::new())
    }

    /// Applies all `inputs`, yielding to other connections between them, and returns the first
    /// reason to disconnect. Inputs after that are still applied, so that replies are counted.
    async fn handle_inputs(&mut self, inputs: Vec<Input>) -> Option<DisconnectReason> {
        let mut reason = None;
        for (index, input) in inputs.iter().enumerate() {
            if index > 0 {
                yield_now().await;
            }
            let now = self.server.elapsed_time();
            let result =
                self.viewer.handle_input(input, &mut self.server.broadcasts.borrow_mut(), now);
            reason = reason.or(result);
            if *input != Input::CursorReport {
                self.permit.save_viewer(self.viewer.app(), self.viewer.is_following());
            }
        }
        reason
    }
}

/// Converts a client's window dimensions to a size, which is 80x24 if either is 0.
pub(super) fn convert_window_size(columns: u32, rows: u32) -> Size {
    let [width, height] = [columns, rows].map(|cells| cells.try_into().unwrap_or(u16::MAX));
    if width == 0 || height == 0 { DEFAULT_TERMINAL_SIZE } else { Size::new(width, height) }
}

/// Waits until the client behind `handle` has processed everything sent to it so far.
///
/// The ping is a request to cancel a forwarding that does not exist, which every client refuses
/// (RFC 4254, section 4). russh's own keepalive cannot be used: it also runs before authentication,
/// and its timeout drops the connection without restoring the terminal.
pub(super) async fn ping_client(handle: &Handle) {
    let _ = handle.cancel_forward_tcpip(String::new(), 0).await;
}

/// Pings the client behind `handle` periodically, and returns once a ping has been unanswered for
/// [`limits::STALL_TIMEOUT`].
async fn wait_for_ping_timeout(handle: &Handle) {
    loop {
        sleep(limits::PING_INTERVAL).await;
        if timeout(limits::STALL_TIMEOUT, ping_client(handle)).await.is_err() {
            return;
        }
    }
}

/// Writes `bytes` to `writer`, and returns whether that succeeded within [`limits::STALL_TIMEOUT`].
/// A client that is not reading blocks only its own task.
async fn try_write(writer: &ChannelWriteHalf<Msg>, bytes: Vec<u8>) -> bool {
    matches!(timeout(limits::STALL_TIMEOUT, writer.data_bytes(bytes)).await, Ok(Ok(())))
}
