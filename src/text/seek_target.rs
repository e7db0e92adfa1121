//! Seek targets as users type them: `5`, `1e18`, `50%`.

use super::number::{parse_decimal, parse_integer};

/// A position in a sequence of steps, either absolute or relative to its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekTarget {
    /// The position after this number of steps.
    Step(u128),
    /// The position after this fraction of the steps, in units of 10^-18.
    Fraction(u64),
}

impl SeekTarget {
    const FRACTION_SCALE: u64 = 10_u64.pow(18);
    /// The position after the last step.
    pub const END: Self = Self::Fraction(Self::FRACTION_SCALE);

    /// Parses a step number, or a percentage from `0%` to `100%`.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(percent) = text.trim().strip_suffix(['%', '％']) else {
            return parse_integer(text).map(Self::Step);
        };
        let (digits, exponent) = parse_decimal(percent)?;
        let fraction =
            digits.checked_mul(10_u128.checked_pow(exponent.checked_add(16)?.try_into().ok()?)?)?;
        (fraction <= Self::FRACTION_SCALE.into()).then_some(Self::Fraction(fraction as u64))
    }

    /// Returns the position at the fraction `numerator / denominator`, clamped to the end.
    pub fn from_ratio(numerator: u16, denominator: u16) -> Self {
        let denominator = u128::from(denominator.max(1));
        Self::Fraction(
            (u128::from(Self::FRACTION_SCALE) * u128::from(numerator).min(denominator)
                / denominator) as u64,
        )
    }

    /// Returns the step number in a sequence of `step_count` steps, rounded down, or `None` if it
    /// is past the end.
    pub fn resolve_step(self, step_count: u128) -> Option<u128> {
        match self {
            Self::Step(step) => (step <= step_count).then_some(step),
            Self::Fraction(fraction) => {
                let (fraction, scale) = (u128::from(fraction), u128::from(Self::FRACTION_SCALE));
                // Dividing first avoids overflow.
                Some(step_count / scale * fraction + step_count % scale * fraction / scale)
            }
        }
    }
}
