//! The playback speed and its presets.

use std::ops::RangeInclusive;

/// A playback speed in steps per second.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(pub f64);

impl Speed {
    /// The valid speeds, in steps per second.
    pub const RANGE: RangeInclusive<f64> = 0.1..=1e30;

    /// The maximum speed at which each step is narrated.
    pub(super) const MAX_READABLE: Self = Self(1.0);

    /// The maximum speed at which each step is animated.
    pub(super) const MAX_ANIMATED: Self = Self(15.0);

    /// Iterates over the preset speeds in ascending order: 1-2-5 steps up to 50, then powers of ten.
    fn iter_presets() -> impl DoubleEndedIterator<Item = Self> {
        let powers_of_ten = (2..=30).map(|exponent| 10_u128.pow(exponent) as f64);
        [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0].into_iter().chain(powers_of_ten).map(Self)
    }

    /// Returns the lowest preset above this speed, or this speed if there is none.
    pub(super) fn next_faster_preset(self) -> Self {
        Self::iter_presets().find(|&preset| preset > self).unwrap_or(self)
    }

    /// Returns the highest preset below this speed, or this speed if there is none.
    pub(super) fn next_slower_preset(self) -> Self {
        Self::iter_presets().rfind(|&preset| preset < self).unwrap_or(self)
    }
}
