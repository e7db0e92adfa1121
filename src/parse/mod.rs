//! Parsers for what a student's program printed, and for password lists.
//!
//! A program's output passes through these stages:
//!
//! 1. `line_reader` decodes bytes into lines, and `table` rewrites rows under a heading as labelled
//!    values.
//! 2. `lexer` splits a line into tokens. Numbers and peg names are *values*; the rest are *literals*.
//! 3. `template` groups the records of a bounded sample that have equal literals.
//! 4. `moves` and `orders` turn templates into a [`Pattern`], with the table in `keywords`.
//! 5. `scanner` matches that pattern, or the user's own, against every line.
//!
//! Text that the pattern does not match is never dropped unexamined: it is classified as unrelated,
//! handed to the checker as a claim to verify, or reported as a [`ParseError`].
//! Nothing here knows the correct answer. `passwords` is a separate, strict grammar.

#![allow(clippy::enum_glob_use, reason = "rules read better with bare keyword names")]

mod error;
mod keywords;
mod lexer;
mod line_reader;
pub mod moves;
pub mod orders;
mod passwords;
mod pattern;
mod peg_names;
mod scanner;
mod table;
mod template;
mod tool_output;

pub use error::{Excerpt, ParseError, PasswordError};
pub use line_reader::{LineReader, MAX_IDLE_BYTES, MAX_LINE_BYTES, Sample, decode_input};
pub use passwords::{parse_passwords, split_first_item};
pub use pattern::{Pattern, PatternError};
pub use peg_names::PegNames;
pub use tool_output::CrashReport;

#[cfg(test)]
mod tests;
