//! Parses numbers in the forms that users type: `1000000`, `1,000,000`, `1_000_000`, `1e6`.

use super::width::to_half_width;

/// Parses `text` as an exact non-negative integer. Returns `None` if it is malformed, has a
/// fractional part or overflows.
pub fn parse_integer(text: &str) -> Option<u128> {
    text.parse().ok().or_else(|| match parse_decimal(text)? {
        (digits, exponent @ 0..) => {
            digits.checked_mul(10_u128.checked_pow(exponent.unsigned_abs())?)
        }
        _ => None,
    })
}

/// Parses `text` as an unsigned decimal number, with an optional fraction and exponent.
pub fn parse_real(text: &str) -> Option<f64> {
    let (digits, exponent) = parse_decimal(text)?;
    format!("{digits}e{exponent}").parse().ok()
}

/// Returns whether `text` consists of comma-separated groups of three digits, as in `12,345`.
pub fn has_thousands_separators(text: &str) -> bool {
    let Some((first_group, other_groups)) = text.split_once(',') else { return false };
    let is_numeric = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first_group.len())
        && is_numeric(first_group)
        && other_groups.split(',').all(|group| group.len() == 3 && is_numeric(group))
}

/// Parses `text` as `(significand, exponent)`, whose value is `significand * 10^exponent`. The
/// significand has no trailing zeros.
pub(super) fn parse_decimal(text: &str) -> Option<(u128, i32)> {
    let text: String =
        text.trim().chars().map(to_half_width).filter(|&character| character != '_').collect();
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (integer_part, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let integer_part = if has_thousands_separators(integer_part) {
        integer_part.replace(',', "")
    } else {
        integer_part.into()
    };
    let digits = integer_part + fraction;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - i32::try_from(fraction.len()).ok()?;
    match digits.trim_end_matches('0') {
        "" => Some((0, 0)),
        significant => {
            Some((significant.parse().ok()?, exponent + (digits.len() - significant.len()) as i32))
        }
    }
}
