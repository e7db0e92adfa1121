//! The output path to one terminal: diff encoding and flow control.

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::ansi::DiffEncoder;
use super::input::Input;
use super::pacer::Pacer;

/// Requests a cursor position report. The reply acknowledges all output sent before the query.
const CURSOR_QUERY: &[u8] = b"\x1b[6n";

/// The maximum wait for outstanding replies before the terminal is restored.
const REPLY_DRAIN_TIMEOUT: Duration = Duration::from_secs(2);

/// The rate under [`Pacing::RateLimited`], after a multiplexer has re-encoded the output.
const CAPPED_BYTES_PER_SECOND: f64 = 7000.0;
/// The most that a multiplexer is assumed to add to one frame. It can double a small frame of
/// scattered cells, but adds only about a tenth to one that redraws the screen.
const MAX_REENCODING_OVERHEAD_BYTES: usize = 1000;
/// How far output may run ahead of [`CAPPED_BYTES_PER_SECOND`].
const CAPPED_BURST_DURATION: Duration = Duration::from_millis(300);

/// The flow control that stops frames from queuing on a slow connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pacing {
    /// No flow control, for terminals whose replies cannot be read.
    #[default]
    Off,
    /// Frames are dropped while too many bytes await a reply to a cursor query.
    ByReplies,
    /// As `ByReplies`, plus a fixed rate limit, because a multiplexer on this side of the
    /// connection may be the one that replies.
    RateLimited,
}

/// The replies that a terminal has yet to send. They must be read before exiting, or the user's
/// shell would receive them as input.
#[derive(Debug)]
pub struct PendingReplies {
    count: usize,
    deadline: Duration,
}

impl PendingReplies {
    /// Returns how much longer to read input after time `now`, or `None` if every reply has arrived
    /// or the deadline has passed.
    pub fn read_timeout(&self, now: Duration) -> Option<Duration> {
        self.deadline.checked_sub(now).filter(|_| self.count > 0)
    }

    /// Counts `input` as one of the pending replies if it is a cursor position report.
    pub fn record_input(&mut self, input: &Input) {
        self.count = self.count.saturating_sub((*input == Input::CursorReport).into());
    }
}

/// Encodes frames for one terminal and decides when the next frame may be sent. The default has no
/// flow control.
#[derive(Debug, Default)]
pub struct TerminalLink {
    /// The terminal's screen state. Terminals that show the same frame can share one encoder.
    encoder: Arc<DiffEncoder>,
    pacing: Pacing,
    pacer: Pacer,
    /// The time at which all output so far will have been transmitted at the capped rate.
    capped_idle_time: Duration,
    /// Whether the pacer has requested a cursor query that has not been sent yet.
    has_queued_query: bool,
}

impl TerminalLink {
    /// Creates a link to a terminal whose screen contents are unknown.
    pub fn new(pacing: Pacing) -> Self {
        Self { pacing, ..Self::default() }
    }

    /// Sets the flow control for all later frames.
    pub fn set_pacing(&mut self, pacing: Pacing) {
        self.pacing = pacing;
    }

    /// Discards the screen and flow control state, and returns the replies still expected at time
    /// `now`.
    pub fn reset(&mut self, now: Duration) -> PendingReplies {
        let old_link = std::mem::replace(self, Self::new(self.pacing));
        let count = old_link
            .pacer
            .count_pending_replies(now)
            .saturating_sub(old_link.has_queued_query.into());
        PendingReplies { count, deadline: now + REPLY_DRAIN_TIMEOUT }
    }

    pub(super) fn encoder(&self) -> &Arc<DiffEncoder> {
        &self.encoder
    }

    pub(super) fn encoder_mut(&mut self) -> &mut Arc<DiffEncoder> {
        &mut self.encoder
    }

    pub(super) fn invalidate_screen(&mut self) {
        Arc::make_mut(&mut self.encoder).invalidate_screen();
    }

    /// Returns the earliest time at which the next frame may be sent. `is_urgent` marks a response
    /// to user input, which may be sent sooner.
    pub(super) fn next_send_time(&self, is_urgent: bool) -> Duration {
        let burst_duration =
            if is_urgent { 3 * CAPPED_BURST_DURATION } else { CAPPED_BURST_DURATION };
        self.pacer
            .next_send_time(is_urgent)
            .max(self.capped_idle_time.saturating_sub(burst_duration))
    }

    /// Returns the bytes that update the terminal to `frame`, with the cursor shown at `caret`, if
    /// any.
    pub(super) fn encode_frame(&mut self, frame: &Buffer, caret: Option<Position>) -> Vec<u8> {
        Arc::make_mut(&mut self.encoder).encode_frame_with_caret(frame, caret)
    }

    /// Records that the frame `bytes` is sent at time `now`, and returns it with a cursor query
    /// appended if the pacer needs one. `is_continuous` marks an uninterrupted stream of frames.
    pub(super) fn finish_frame(
        &mut self,
        mut bytes: Vec<u8>,
        now: Duration,
        is_continuous: bool,
    ) -> Vec<u8> {
        if self.pacing == Pacing::RateLimited {
            let reencoded_bytes = bytes.len() + bytes.len().min(MAX_REENCODING_OVERHEAD_BYTES);
            let transmission_time =
                Duration::from_secs_f64(reencoded_bytes as f64 / CAPPED_BYTES_PER_SECOND);
            self.capped_idle_time = self.capped_idle_time.max(now) + transmission_time;
        }
        if self.pacing != Pacing::Off
            && !bytes.is_empty()
            && self.pacer.record_frame(now, bytes.len(), is_continuous)
        {
            bytes.extend(CURSOR_QUERY);
        }
        bytes
    }

    pub(super) fn record_reply(&mut self, now: Duration) {
        self.has_queued_query |= self.pacer.record_reply(now);
    }

    pub(super) fn has_queued_query(&self) -> bool {
        self.has_queued_query
    }

    /// Dequeues the cursor query that must be sent immediately. The result is empty if there is
    /// none.
    pub(super) fn take_queued_query(&mut self) -> &'static [u8] {
        if std::mem::take(&mut self.has_queued_query) { CURSOR_QUERY } else { &[] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns a rate-limited link that has sent frames of `frame_sizes` bytes at time zero.
    fn build_link_after_frames(frame_sizes: &[usize]) -> TerminalLink {
        let mut link = TerminalLink::new(Pacing::RateLimited);
        for &size in frame_sizes {
            link.finish_frame(vec![b' '; size], Duration::ZERO, false);
        }
        link
    }

    #[test]
    fn rate_limit_counts_small_frames_twice() {
        let idle_time = build_link_after_frames(&[350; 10]).capped_idle_time;
        assert!(idle_time.abs_diff(Duration::from_secs(1)) < Duration::from_millis(1));
    }

    #[test]
    fn rate_limit_allows_a_key_response_two_seconds_after_two_large_redraws() {
        // These are the frames that open and close the help at 160x48.
        let link = build_link_after_frames(&[6500, 9300]);
        assert!(link.capped_idle_time < Duration::from_secs(2) + 3 * CAPPED_BURST_DURATION);
    }
}
