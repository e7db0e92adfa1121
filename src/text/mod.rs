//! Text utilities for user input: sanitizing and number parsing.

mod number;
mod sanitize;
mod seek_target;
mod width;

pub use number::{has_thousands_separators, parse_integer, parse_real};
pub use sanitize::{SanitizedExcerpt, is_unsafe_character, sanitize_text};
pub use seek_target::SeekTarget;
pub use width::to_half_width;

#[cfg(test)]
mod tests;
