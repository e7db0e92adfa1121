//! The timed input events of a recording.

use std::time::Duration;

use crate::app::{Key, Speed};
use crate::text::SanitizedExcerpt;

/// The maximum duration of a recording.
pub const MAX_DURATION: Duration = Duration::from_secs(600);

/// How long an auto play recording shows its first and its last screen.
const START_HOLD_SECONDS: f64 = 1.0;
const END_HOLD_SECONDS: f64 = 2.0;
/// The delays before the first key, after each key, and after each character of a number.
const LEAD_IN_SECONDS: f64 = 0.5;
const KEY_DELAY_SECONDS: f64 = 1.0;
const DIGIT_DELAY_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScriptEvent {
    StartAutoPlay,
    PressKey(Key),
}

/// A list of timed events, and a total duration. Times are `f64` seconds, because a script that is
/// rejected as too long may overflow a `Duration`.
#[derive(Debug, Default)]
pub struct Script {
    events: Vec<(f64, ScriptEvent)>,
    seconds: f64,
}

impl Script {
    /// Returns a script that holds the first screen, plays `step_count` steps at `speed`, and holds
    /// the last screen.
    pub fn for_auto_play(step_count: u128, speed: Speed) -> Self {
        Self::with_auto_play_at(
            step_count,
            START_HOLD_SECONDS,
            START_HOLD_SECONDS + step_count as f64 / speed.0 + END_HOLD_SECONDS,
        )
    }

    /// Returns an auto play script for `step_count` steps that lasts exactly `seconds`, and the
    /// speed that it requires.
    pub fn fit_auto_play(step_count: u128, seconds: f64) -> (Self, Speed) {
        let hold_scale = (seconds / 10.0).min(1.0);
        let play_seconds = seconds - (START_HOLD_SECONDS + END_HOLD_SECONDS) * hold_scale;
        (
            Self::with_auto_play_at(step_count, START_HOLD_SECONDS * hold_scale, seconds),
            Speed(step_count.max(1) as f64 / play_seconds),
        )
    }

    fn with_auto_play_at(step_count: u128, start_seconds: f64, seconds: f64) -> Self {
        Self {
            events: Vec::from_iter(
                (step_count > 0).then_some((start_seconds, ScriptEvent::StartAutoPlay)),
            ),
            seconds,
        }
    }

    /// Parses a `--keys` script of key names, numbers to type and waits such as `2s`. The error is
    /// the first unrecognized word.
    pub fn parse(text: &str) -> Result<Self, SanitizedExcerpt> {
        let mut script = Self { events: Vec::new(), seconds: LEAD_IN_SECONDS };
        for word in text.split_whitespace() {
            let parse_wait = |unit, seconds: f64| {
                Some(crate::text::parse_real(word.strip_suffix(unit)?)? * seconds)
            };
            let is_number = word.starts_with(|c: char| c.is_ascii_digit())
                && word.chars().all(|c| "0123456789,._e%".contains(c));
            if let Some(key) = Key::from_name(word) {
                script.push_key(key, KEY_DELAY_SECONDS);
            } else if let Some(seconds) = parse_wait("ms", 1e-3).or_else(|| parse_wait("s", 1.0)) {
                script.seconds += seconds;
            } else if is_number {
                word.split("")
                    .filter_map(Key::from_name)
                    .for_each(|key| script.push_key(key, DIGIT_DELAY_SECONDS));
            } else {
                return Err(SanitizedExcerpt::new(word));
            }
        }
        Ok(script)
    }

    fn push_key(&mut self, key: Key, delay_seconds: f64) {
        self.events.push((self.seconds, ScriptEvent::PressKey(key)));
        self.seconds += delay_seconds;
    }

    /// Returns the total duration in seconds.
    pub fn duration_seconds(&self) -> f64 {
        self.seconds
    }

    pub(super) fn duration(&self) -> Duration {
        round_to_centiseconds(self.seconds)
    }

    pub(super) fn iter_events(&self) -> impl Iterator<Item = (Duration, ScriptEvent)> {
        self.events.iter().map(|&(seconds, event)| (round_to_centiseconds(seconds), event))
    }
}

/// Rounds `seconds` to hundredths of a second, which is the time unit of a GIF.
fn round_to_centiseconds(seconds: f64) -> Duration {
    Duration::from_millis(((seconds * 100.0).round() as u64).saturating_mul(10))
}
