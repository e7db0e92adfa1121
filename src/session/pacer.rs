//! Flow control that stops frames from queuing on a slow link, with no I/O and no clock.
//!
//! sshd buffers megabytes without blocking, so a successful write says nothing about the link.
//! Output below the minimum assumed rate is sent unconditionally. Above it, frames end with a
//! cursor query, and frames are dropped while a window of bytes is unacknowledged. A terminal that
//! never replies is limited to a fixed rate.

use std::collections::VecDeque;
use std::time::Duration;

/// The throughput assumed of every link: 16 kbit/s.
const MIN_BYTES_PER_SECOND: f64 = 2000.0;
/// The rate limit for a terminal that does not reply to queries: 48 kbit/s.
const UNRESPONSIVE_BYTES_PER_SECOND: f64 = 6000.0;
/// The number of unacknowledged bytes that is always allowed.
const BASE_WINDOW_BYTES: usize = 1500;
/// The minimum output between two queries that follow frames.
const MIN_BYTES_PER_QUERY: usize = 250;
/// The part of the first frame that is not counted, because it does not indicate sustained output.
const FIRST_FRAME_ALLOWANCE_BYTES: usize = 4000;
/// A reply within this margin of the minimum round trip shows that the frame was not queued.
const QUEUING_DELAY_THRESHOLD: Duration = Duration::from_millis(80);
/// The timeout for a terminal's first reply, excluding transmission time.
const FIRST_REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// The timeout for every later reply, excluding transmission time.
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);

/// A cursor query that has not been answered yet.
#[derive(Debug)]
struct PendingQuery {
    send_time: Duration,
    /// The bytes sent between the previous query and this one; 0 if it only measures the round
    /// trip.
    byte_count: usize,
}

/// What the terminal's replies have shown about the link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum LinkState {
    /// No query has been answered or has timed out yet.
    #[default]
    Unknown,
    /// The first query timed out.
    Unresponsive,
    /// The terminal replies, but no round trip has been measured on an idle link yet.
    Measuring,
    /// The round trip has been measured.
    Measured {
        /// The shortest round trip observed.
        min_round_trip: Duration,
        /// The bytes allowed beyond [`BASE_WINDOW_BYTES`] on a link with high latency and high
        /// throughput.
        extra_window_bytes: usize,
    },
}

/// Decides when a frame may be sent to one terminal, and when to query the terminal for an
/// acknowledgement.
#[derive(Debug, Default)]
pub(super) struct Pacer {
    link_state: LinkState,
    /// The estimated time at which all output so far will have been transmitted.
    idle_time: Duration,
    pending_queries: VecDeque<PendingQuery>,
    /// The bytes sent since the last query, or since the link was last idle.
    unqueried_bytes: usize,
    /// Whether the last frame was an urgent one that was sent while the window was full.
    last_frame_bypassed_window: bool,
}

impl Pacer {
    /// Returns the earliest time at which the next frame may be sent, unless a reply arrives first.
    /// `is_urgent` marks a response to user input; one such frame may bypass a full window.
    pub(super) fn next_send_time(&self, is_urgent: bool) -> Duration {
        let is_window_full = match self.link_state {
            _ if is_urgent && !self.last_frame_bypassed_window => false,
            LinkState::Unknown | LinkState::Unresponsive => {
                return self
                    .idle_time
                    .saturating_sub(self.estimate_transmission_time(BASE_WINDOW_BYTES));
            }
            LinkState::Measuring => true,
            LinkState::Measured { extra_window_bytes, .. } => {
                self.bytes_in_flight() >= BASE_WINDOW_BYTES + extra_window_bytes
            }
        };
        self.reply_deadline().filter(|_| is_window_full).unwrap_or_default()
    }

    /// Records a frame of `byte_count` bytes sent at time `now`, and returns whether a query must
    /// follow it. `is_continuous` output is queried at any rate, because even a small excess would
    /// accumulate.
    pub(super) fn record_frame(
        &mut self,
        now: Duration,
        byte_count: usize,
        is_continuous: bool,
    ) -> bool {
        self.last_frame_bypassed_window = now < self.next_send_time(false);
        if self.count_pending_replies(now) < self.pending_queries.len() {
            match self.link_state {
                LinkState::Unknown | LinkState::Unresponsive => {
                    self.link_state = LinkState::Unresponsive;
                }
                _ => *self = Self::default(),
            }
        }
        let counted_bytes = if self.idle_time.is_zero() && !is_continuous {
            byte_count.saturating_sub(FIRST_FRAME_ALLOWANCE_BYTES).max(1)
        } else {
            byte_count
        };
        let was_idle = self.idle_time <= now && self.pending_queries.is_empty();
        self.idle_time = self.idle_time.max(now) + self.estimate_transmission_time(counted_bytes);
        self.unqueried_bytes =
            byte_count + if was_idle && !is_continuous { 0 } else { self.unqueried_bytes };
        let is_heavy = is_continuous
            || self.idle_time > now + self.estimate_transmission_time(BASE_WINDOW_BYTES);
        let can_query = self.has_replied() || self.pending_queries.is_empty();
        let should_query = is_heavy && can_query && self.unqueried_bytes >= MIN_BYTES_PER_QUERY;
        if should_query {
            self.record_query(now);
        }
        should_query
    }

    /// Records a reply received at time `now`, and returns whether a query must be sent
    /// immediately. That is the case until one round trip has been measured on an idle link.
    pub(super) fn record_reply(&mut self, now: Duration) -> bool {
        let bytes_in_flight = self.bytes_in_flight();
        let Some(query) = self.pending_queries.pop_front() else { return false };
        let elapsed = now.saturating_sub(query.send_time);
        // Keep treating the output as heavy until one window's transmission time has passed.
        self.idle_time = now + self.estimate_transmission_time(BASE_WINDOW_BYTES);
        self.link_state = match self.link_state {
            LinkState::Measured { min_round_trip, extra_window_bytes }
                if elapsed < min_round_trip + QUEUING_DELAY_THRESHOLD =>
            {
                LinkState::Measured {
                    min_round_trip: min_round_trip.min(elapsed),
                    extra_window_bytes: (extra_window_bytes + query.byte_count)
                        .min(2 * bytes_in_flight),
                }
            }
            LinkState::Measured { min_round_trip, extra_window_bytes } => {
                LinkState::Measured { min_round_trip, extra_window_bytes: extra_window_bytes / 2 }
            }
            _ if query.byte_count == 0 => {
                LinkState::Measured { min_round_trip: elapsed, extra_window_bytes: 0 }
            }
            _ => LinkState::Measuring,
        };
        let should_query =
            self.link_state == LinkState::Measuring && self.pending_queries.is_empty();
        if should_query {
            self.record_query(now);
        }
        should_query
    }

    /// Returns the number of replies still expected at time `now`: 0 once the oldest query has
    /// timed out.
    pub(super) fn count_pending_replies(&self, now: Duration) -> usize {
        self.reply_deadline()
            .filter(|&deadline| now < deadline)
            .map_or(0, |_| self.pending_queries.len())
    }

    /// Returns the time at which the oldest pending query times out, or `None` if none is pending.
    fn reply_deadline(&self) -> Option<Duration> {
        let PendingQuery { send_time, byte_count } = *self.pending_queries.front()?;
        let timeout = if self.has_replied() { REPLY_TIMEOUT } else { FIRST_REPLY_TIMEOUT };
        Some(
            send_time + timeout + Duration::from_secs_f64(byte_count as f64 / MIN_BYTES_PER_SECOND),
        )
    }

    fn has_replied(&self) -> bool {
        !matches!(self.link_state, LinkState::Unknown | LinkState::Unresponsive)
    }

    /// Returns the time that `byte_count` bytes take at the throughput assumed for this link.
    fn estimate_transmission_time(&self, byte_count: usize) -> Duration {
        let rate = if self.link_state == LinkState::Unresponsive {
            UNRESPONSIVE_BYTES_PER_SECOND
        } else {
            MIN_BYTES_PER_SECOND
        };
        Duration::from_secs_f64(byte_count as f64 / rate)
    }

    fn record_query(&mut self, now: Duration) {
        self.pending_queries.push_back(PendingQuery {
            send_time: now,
            byte_count: std::mem::take(&mut self.unqueried_bytes),
        });
    }

    fn bytes_in_flight(&self) -> usize {
        self.pending_queries.iter().map(|query| query.byte_count).sum()
    }
}

#[cfg(test)]
mod tests;
