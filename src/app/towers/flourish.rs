//! The timing of the short animation that follows the last move.

use crate::app::playback::Playback;

/// The duration of the flourish, which ends before looped playback restarts.
const FLOURISH_SECONDS: f64 = 0.9;

/// The start time of the flourish.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Flourish {
    start_seconds: Option<f64>,
}

impl Flourish {
    /// Creates a flourish that starts at `start_seconds`, the last time at which discs were still
    /// moving. `None` skips the animation, as after a seek to the end.
    pub(super) fn new(start_seconds: Option<f64>) -> Self {
        Self { start_seconds }
    }

    /// Returns the completed fraction (0 to 1) of the animation at the current time of `playback`.
    pub(super) fn get_progress(self, playback: &Playback) -> f64 {
        self.start_seconds.map_or(1.0, |start_seconds| {
            ((playback.now_seconds() - start_seconds) / FLOURISH_SECONDS).clamp(0.0, 1.0)
        })
    }
}
