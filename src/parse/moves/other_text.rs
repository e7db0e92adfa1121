//! Accounts for the text of a move list that the pattern does not match.

use std::collections::HashSet;
use std::mem;
use std::ops::Range;

use super::direction::find_arrow;
use super::totals::{StatedTotal, parse_totals};
use crate::parse::error::Excerpt;
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::has_keyword;
use crate::parse::scanner::Scanner;

/// The maximum number of lines before or after the moves that are searched for a total, and of
/// kinds of line among them that are remembered.
const MAX_RETAINED_LINES: usize = 1000;

/// Returns whether `text` traces a call, as `hanoi(2, A, B)` and `entering A -> B` do.
pub(super) fn is_trace(text: &str) -> bool {
    text.to_lowercase().replace(' ', "").contains("hanoi(") || has_keyword(text, Trace)
}

/// Returns whether `text` is about the whole tower, as `Moving 3 disks from A to C` is.
pub(super) fn is_summary(text: &str) -> bool {
    // After a prompt such as `Number of disks:`, a move can follow on the same line.
    let last_statement = text.rsplit([':', '?']).next().unwrap_or(text);
    let is_move = has_keyword(last_statement, To) || find_arrow(last_statement).is_some();
    has_keyword(if is_move { last_statement } else { text }, Summary | Discs | Total)
}

/// What the unmatched text amounts to so far.
#[derive(Default)]
pub(super) struct OtherText {
    /// The first line that might be a move.
    pub(super) possible_move: Option<Excerpt>,
    /// The traces and prompts that have the form of a move, and were passed over by keyword.
    pub(super) skipped_move_count: u128,
    pub(super) first_skipped_move: Option<Excerpt>,
    /// The lines, with their numbers, before the first move and since the last.
    leading_lines: Vec<(u64, String)>,
    trailing_lines: Vec<(u64, String)>,
    /// The letters of the lines among the moves. A line like these is not a final total.
    recurring_line_letters: HashSet<String>,
}

impl OtherText {
    /// Records the tokens at `indexes` of the scanner's current line.
    pub(super) fn add(&mut self, scanner: &Scanner, indexes: Range<usize>) {
        let text = scanner.line.get_text(indexes.clone());
        if could_be_move(scanner, indexes) {
            if is_trace(text) || has_keyword(text, Prompt) {
                self.skipped_move_count += 1;
                self.first_skipped_move.get_or_insert_with(|| scanner.quote_line());
            } else if !is_summary(text) {
                self.possible_move.get_or_insert_with(|| scanner.quote_line());
            }
        }
        if self.trailing_lines.len() < MAX_RETAINED_LINES {
            self.trailing_lines.push((scanner.line_number, text.into()));
        }
    }

    /// Records that a move follows, and returns whether any text came since the previous one.
    pub(super) fn record_next_move(&mut self, move_count: u128) -> bool {
        let has_text = !self.trailing_lines.is_empty();
        if move_count == 0 {
            self.leading_lines = mem::take(&mut self.trailing_lines);
        } else if has_text && move_count < MAX_RETAINED_LINES as u128 {
            self.recurring_line_letters
                .extend(self.trailing_lines.iter().map(|(_, text)| extract_letters(text)));
        }
        self.trailing_lines.clear();
        has_text
    }

    /// Returns the numbers before and after the moves that may be totals.
    pub(super) fn find_totals(&self, scanner: &Scanner) -> Vec<StatedTotal> {
        let zones = [(&self.leading_lines, false), (&self.trailing_lines, true)];
        let lines = zones
            .into_iter()
            .flat_map(|(lines, follows_moves)| lines.iter().map(move |line| (line, follows_moves)));
        lines
            .filter(|((_, text), _)| !self.recurring_line_letters.contains(&extract_letters(text)))
            .flat_map(|((line_number, text), follows_moves)| {
                parse_totals(*line_number, text, follows_moves, &scanner.peg_names)
            })
            .collect()
    }
}

fn extract_letters(text: &str) -> String {
    text.chars().filter(|character| character.is_alphabetic()).collect()
}

/// Returns whether the tokens at `indexes` resemble a known wording, or relate two pegs in any way
/// other than listing their discs.
fn could_be_move(scanner: &Scanner, indexes: Range<usize>) -> bool {
    let line = &scanner.line;
    let pegs: Vec<_> = indexes.clone().filter(|&index| line.tokens[index].peg.is_some()).collect();
    let has_direction = |pair: &[usize]| {
        let gap = line.get_literal_before(pair[1]);
        line.tokens[pair[0]].peg != line.tokens[pair[1]].peg
            && (find_arrow(gap).is_some() || has_keyword(gap, From | FromSuffix | To | WeakTo))
    };
    let is_listed = |&index: &usize| {
        line.get_literal_after(index).trim_start().starts_with([':', '=', '[', '('])
    };
    let is_named_pair = !scanner.peg_names.are_numeric()
        && matches!(pegs[..], [first, second] if line.tokens[first].peg != line.tokens[second].peg && line.get_token_text(first) != "a")
        && !pegs.iter().any(is_listed);
    is_named_pair
        || pegs.windows(2).any(has_direction)
        || scanner
            .pattern
            .wordings
            .iter()
            .any(|wording| wording.resembles_tokens(line, indexes.clone()))
}
