//! Verdicts on what a student's program printed.
//!
//! Both checkers take the first of these that applies:
//!
//! 1. **Crashed**, if the output has a crash report.
//! 2. **Correct**, if a reading that the keywords allow is correct, and every other number and record
//!    is a true fact about the puzzle or plainly unrelated.
//! 3. **Unreadable**, as a [`ParseError`](crate::parse::ParseError), if a correct reading leaves
//!    something unexplained, or if a wrong one has a plausible alternative.
//! 4. **Wrong**. The other numbers of a wrong answer need no explanation, since they usually follow
//!    from the same bug.

pub mod moves;
pub mod orders;

#[cfg(test)]
mod tests;
