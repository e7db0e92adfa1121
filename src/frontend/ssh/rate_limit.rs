//! Decodes a viewer's input, and enforces a rate limit that a person does not reach.

use std::time::Duration;

use super::limits::{BYTES_PER_KEY, MAX_BURST_KEYS, MAX_KEYS_PER_SECOND};
use crate::session::{Input, InputDecoder};

/// The error for input that exceeds the sustained rate or the burst size.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct RateLimitExceeded;

/// An input decoder with a leaky-bucket rate limit, measured in keys.
#[derive(Default)]
pub(super) struct RateLimitedDecoder {
    decoder: InputDecoder,
    /// The number of keys in the bucket at `last_input_time`.
    used_quota: f64,
    last_input_time: Duration,
}

impl RateLimitedDecoder {
    /// Returns the inputs that `bytes`, received at time `now`, complete, or an error if they
    /// exceed the rate limit.
    pub(super) fn decode_bytes(
        &mut self,
        bytes: &[u8],
        now: Duration,
    ) -> Result<Vec<Input>, RateLimitExceeded> {
        self.consume_quota(bytes.len() as f64 / BYTES_PER_KEY, now)?;
        let inputs = self.decoder.decode_bytes(bytes);
        self.consume_quota(
            inputs.iter().filter(|&input| *input != Input::CursorReport).count() as f64,
            now,
        )?;
        Ok(inputs)
    }

    /// Counts `key_count` keys against the limit at time `now`. The quota does not recover while a
    /// sequence is incomplete, which bounds the size of an unterminated paste.
    pub(super) fn consume_quota(
        &mut self,
        key_count: f64,
        now: Duration,
    ) -> Result<(), RateLimitExceeded> {
        if self.flush_deadline().is_none() {
            self.used_quota = (self.used_quota
                - now.saturating_sub(self.last_input_time).as_secs_f64() * MAX_KEYS_PER_SECOND)
                .max(0.0);
        }
        (self.used_quota, self.last_input_time) = (self.used_quota + key_count, now);
        if self.used_quota <= MAX_BURST_KEYS { Ok(()) } else { Err(RateLimitExceeded) }
    }

    /// Returns the time at which the incomplete sequence times out, or `None` if there is none.
    pub(super) fn flush_deadline(&self) -> Option<Duration> {
        Some(self.decoder.read_timeout())
            .filter(|&timeout| timeout < Duration::MAX)
            .map(|timeout| self.last_input_time + timeout)
    }

    /// Flushes the incomplete sequence if its deadline is at or before `now`, and returns any
    /// resulting input.
    pub(super) fn flush_if_expired(&mut self, now: Duration) -> Vec<Input> {
        if self.flush_deadline().is_some_and(|deadline| deadline <= now) {
            self.decoder.flush_pending_input()
        } else {
            Vec::new()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns whether `initial_bytes`, followed by `repeated_bytes` every 10 ms for a minute, stay
    /// within the rate limit.
    fn stays_within_limit(initial_bytes: &[u8], repeated_bytes: &[u8]) -> bool {
        let mut decoder = RateLimitedDecoder::default();
        let mut times = (0..6000).map(|tick| Duration::from_millis(10 * tick));
        decoder.decode_bytes(initial_bytes, Duration::ZERO).is_ok()
            && times.all(|now| decoder.decode_bytes(repeated_bytes, now).is_ok())
    }

    #[test]
    fn long_paste_and_held_key_are_within_the_limit() {
        let paste = format!("\x1b[200~{}\x1b[201~", "1234 ".repeat(10_000));
        assert!(stays_within_limit(paste.as_bytes(), b" \x1b[12;34R"));
    }

    #[test]
    fn mouse_drag_is_within_the_limit() {
        assert!(stays_within_limit(b"", b"\x1b[<32;120;40M"));
    }

    #[test]
    fn sustained_flood_exceeds_the_limit() {
        assert!(!stays_within_limit(b"", b"   "));
    }

    #[test]
    fn oversized_burst_exceeds_the_limit() {
        assert!(!stays_within_limit(&[b' '; 2001], b""));
    }

    #[test]
    fn unterminated_paste_exceeds_the_limit() {
        assert!(!stays_within_limit(b"\x1b[200~", &[b'7'; 20]));
    }
}
