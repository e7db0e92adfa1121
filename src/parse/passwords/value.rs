//! The syntax of one password.

use crate::parse::error::{Excerpt, PasswordError};
use crate::puzzle::josephus::MAX_COUNT;
use crate::text::parse_integer;

/// Parses the password `text`, which is the `position`-th and stands on the line `line_number`.
#[inline]
pub(super) fn parse_password(
    text: &str,
    position: usize,
    line_number: u64,
) -> Result<u64, PasswordError> {
    let value = match text.parse() {
        Ok(value) => Some(value),
        Err(_) if text.is_empty() => return Err(PasswordError::Empty(position, line_number)),
        // In much of Europe, `1.000` is a thousand.
        Err(_) if text.len() <= 7 && text.ends_with(".000") => {
            return Err(PasswordError::AmbiguousSeparators(Excerpt::new(line_number, text)));
        }
        Err(_) => parse_integer(text).and_then(|value| value.try_into().ok()),
    };
    value
        .filter(|value| (1..=MAX_COUNT).contains(value))
        .ok_or_else(|| PasswordError::Invalid(position, Excerpt::new(line_number, text)))
}
