//! Reads a password list.
//!
//! Unlike an answer, a password list cannot be tested against anything, so this grammar is strict:
//! the input is a `table` with a password column, or a `list` below optional titles, and whatever
//! could be read in two ways is an error.

mod list;
mod table;
mod value;

pub use list::split_first_item;

use super::error::{ParseError, PasswordError};
use super::line_reader::LineReader;

/// Returns the passwords in `reader`, of which there may be at most `max_count`. `expected_count` is
/// the number of people, if known; it only resolves ambiguities, and is not enforced.
pub fn parse_passwords(
    mut reader: LineReader,
    expected_count: Option<u32>,
    max_count: u32,
) -> Result<Vec<u64>, ParseError> {
    let sample = reader.peek_sample()?;
    let passwords = match table::find_password_heading(&sample)? {
        Some(heading) => table::parse_table(reader, &heading, max_count)?,
        None => list::parse_list(reader, &sample, expected_count, max_count)?,
    };
    match passwords.len() {
        0 => Err(PasswordError::NotFound.into()),
        count if count > max_count as usize => Err(PasswordError::TooMany(max_count).into()),
        _ => Ok(passwords),
    }
}

#[cfg(test)]
mod tests;
