//! Recognizes a table of moves by its heading.

use crate::parse::keywords::Keyword::{From, SourceLabel, SpareLabel, TargetLabel, To};
use crate::parse::keywords::has_keyword;
use crate::parse::line_reader::Sample;
use crate::parse::table::Heading;

/// The number of lines that are compared with a possible heading.
const MAX_COMPARED_LINES: usize = 100;

/// Returns whether `cell` heads a column of sources or of targets.
pub(super) fn is_peg_heading(cell: &str) -> bool {
    has_keyword(cell, SourceLabel | TargetLabel)
}

/// Returns the heading of the table in `sample`, if it has one source and one target column.
pub(super) fn find_move_heading(sample: &Sample) -> Option<Heading> {
    let is_recurring = |predicate: &dyn Fn(&str) -> bool| {
        sample.text.lines().take(MAX_COMPARED_LINES).filter(|line| predicate(line)).nth(1).is_some()
    };
    let has_labels = |line: &str| has_keyword(line, SourceLabel) && has_keyword(line, TargetLabel);
    // A move such as `from A to C` has both labels too, but so do the lines after it.
    let is_candidate = |line: &str| {
        let is_similar = |other: &str| other.get(..2) == line.get(..2) && has_labels(other);
        !line.contains(['=', '>']) && has_labels(line) && !is_recurring(&is_similar)
    };
    // Where the pegs are called `src`, `aux` and `dest`, a move looks like a heading.
    let has_role_names = || is_recurring(&|line| has_keyword(line, SpareLabel));
    Heading::find(sample, is_candidate, |heading| {
        heading.cells.iter().filter(|cell| is_peg_heading(cell)).count() == 2
            && heading.first_row.len() == heading.cells.len()
            && (has_keyword(&heading.cells.join(" "), From) || !has_role_names())
            && !has_keyword(&heading.first_row.join(" "), From | To)
    })
}
