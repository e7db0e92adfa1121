//! Streams the moves of a list.

use std::io::BufRead;

use super::heading::{find_move_heading, is_peg_heading};
use super::inference::{Guesses, MoveFormat, MoveFormatOptions, infer_format};
use super::other_text::OtherText;
use super::totals::{StatedTotal, TotalLabel};
use crate::parse::error::{Excerpt, ParseError};
use crate::parse::line_reader::{LineReader, Sample};
use crate::parse::pattern::{Field, Pattern};
use crate::parse::scanner::Scanner;
use crate::parse::tool_output::CrashReport;
use crate::puzzle::hanoi::Peg;

/// The number of unmatched lines that a verdict quotes.
const MAX_QUOTED_LINES: usize = 3;

/// A move as the list states it, which may be illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedMove {
    /// The number of the line with the move, counted from 1.
    pub line_number: u64,
    /// The peg that the disc leaves.
    pub from: Peg,
    /// The peg that the disc reaches.
    pub to: Peg,
    /// The disc's number, counted from 1, if the list gives one.
    pub disc: Option<i64>,
    /// The index of the wording that matched, or `None` if the move shares its line with other text.
    pub wording_index: Option<usize>,
    /// Whether a blank line or other text separates this move from the previous one.
    pub follows_gap: bool,
}

/// Everything about a list apart from its moves.
pub struct MoveReading {
    /// The wordings of the moves, as an argument for `--pattern`.
    pub pattern: String,
    /// The numbers that may state how many moves there are.
    pub totals: Vec<StatedTotal>,
    /// The first few lines that hold no move.
    pub skipped_lines: Vec<Excerpt>,
    /// The number of all lines that hold no move.
    pub skipped_line_count: u64,
    /// The number of traces and prompts that have the form of a move, and the first of them.
    pub skipped_moves: Option<(u128, Excerpt)>,
    /// The first text that could not be accounted for.
    pub ambiguity: Option<ParseError>,
    /// A move whose direction no keyword gives. The pegs were then read in their written order.
    pub undirected_move: Option<Excerpt>,
    /// The fields that no keyword confirms.
    pub guesses: Guesses,
    /// The crash that the output reports.
    pub crash: Option<CrashReport>,
    /// The start of the original input, on which a pattern can be tried.
    pub sample: Sample,
}

/// The hypotheses about a `{number}` field that all its values so far satisfy.
#[derive(Clone, Copy)]
struct CounterCheck {
    /// The value minus the move's index, which is constant for a step number.
    difference: Option<i128>,
    /// The value plus the move's index, which is constant for a countdown.
    sum: Option<i128>,
}

/// Reads the moves of a list one at a time, in bounded memory.
pub struct MoveReader<'a> {
    scanner: Scanner<'a>,
    /// The index of the next match to return from the scanner's current line.
    next_match_index: usize,
    move_count: u128,
    is_inferred: bool,
    /// What to add to a disc's number: 1 if the first move names disc 0.
    disc_offset: Option<i64>,
    /// For each wording, the state of each of its captures.
    counter_checks: Vec<Vec<Option<CounterCheck>>>,
    other_text: OtherText,
    /// The token index and the line of a number after a move. It can be a total only if no other
    /// move follows.
    stray_number: Option<(usize, Excerpt)>,
    follows_gap: bool,
    is_line_shared: bool,
    reading: MoveReading,
}

impl<'a> MoveReader<'a> {
    /// Infers from the start of `input` whatever `options` leave open. Peg names such as
    /// `destination` refer to `target`.
    pub fn new(
        input: impl BufRead + 'a,
        options: &MoveFormatOptions,
        target: Peg,
    ) -> Result<Self, ParseError> {
        let is_inferred = options.pattern.is_none();
        let mut reader = LineReader::new(input);
        let sample = reader.peek_sample()?;
        let heading = if is_inferred { find_move_heading(&sample) } else { None };
        if let Some(heading) = &heading {
            reader = heading.rewrite_rows_as_key_values(reader, is_peg_heading)?;
        }
        let delimiter = heading.map(|heading| heading.delimiter);
        let MoveFormat { peg_names, pattern, guesses, undirected_move, .. } =
            infer_format(&reader.peek_sample()?, options, target)?;
        let displayed = pattern.wordings.iter().map(|wording| {
            delimiter.map_or(wording.clone(), |delimiter| wording.to_table_row(delimiter))
        });
        let reading = MoveReading {
            pattern: Pattern { wordings: displayed.collect() }.to_string(),
            totals: Vec::new(),
            skipped_lines: Vec::new(),
            skipped_line_count: 0,
            skipped_moves: None,
            ambiguity: None,
            undirected_move,
            guesses,
            crash: None,
            sample,
        };
        Ok(Self {
            counter_checks: vec![Vec::new(); pattern.wordings.len()],
            scanner: Scanner::new(reader, pattern, peg_names, is_inferred),
            next_match_index: 0,
            move_count: 0,
            is_inferred,
            disc_offset: None,
            other_text: OtherText::default(),
            stray_number: None,
            follows_gap: false,
            is_line_shared: false,
            reading,
        })
    }

    /// Returns the next move, or `None` at the end of the input.
    pub fn read_move(&mut self) -> Result<Option<StatedMove>, ParseError> {
        loop {
            while self.next_match_index == self.scanner.matches.len() {
                if !self.scanner.advance()? {
                    return Ok(None);
                }
                self.next_match_index = 0;
                self.record_unmatched_text();
            }
            self.next_match_index += 1;
            if let Some(stated) = self.interpret_match(self.next_match_index - 1) {
                self.move_count += 1;
                return Ok(Some(stated));
            }
        }
    }

    /// Returns what the input held apart from the moves that were read.
    pub fn finish(mut self) -> MoveReading {
        if self.is_inferred {
            self.reading.totals.extend(self.other_text.find_totals(&self.scanner));
        }
        let possible_move = self.other_text.possible_move.map(ParseError::AmbiguousMove);
        let ambiguity = match self.move_count {
            0 if !self.scanner.has_seen_text => Some(ParseError::EmptyInput),
            0 if self.is_inferred => Some(ParseError::NoMoves),
            0 => Some(ParseError::PatternNotMatched),
            _ => possible_move.or(self.reading.ambiguity),
        };
        let skipped_moves = self
            .other_text
            .first_skipped_move
            .map(|first| (self.other_text.skipped_move_count, first));
        MoveReading { ambiguity, skipped_moves, crash: self.scanner.get_crash(), ..self.reading }
    }

    fn record_unmatched_text(&mut self) {
        let scanner = &self.scanner;
        let last_match_start = scanner.matches.last().map(|found| found.token_indexes.start);
        let mut trailing_text = None;
        self.is_line_shared = scanner.line.text.ends_with(':');
        for indexes in scanner.iter_unmatched().filter(|_| self.is_inferred) {
            self.is_line_shared = scanner.matches.len() == 1;
            let has_number = scanner.line.tokens[indexes.clone()]
                .iter()
                .any(|token| token.as_number().is_some());
            if has_number && indexes.start > 0 && self.stray_number.is_none() {
                self.stray_number = Some((indexes.start, scanner.quote_line()));
            }
            if last_match_start.is_some_and(|start| start < indexes.start) {
                trailing_text = Some(indexes);
            } else {
                self.other_text.add(scanner, indexes);
            }
        }
        if last_match_start.is_some() {
            self.follows_gap |= self.other_text.record_next_move(self.move_count);
        } else {
            self.follows_gap = true;
            if scanner.iter_unmatched().next().is_some() {
                self.reading.skipped_line_count += 1;
                if self.reading.skipped_lines.len() < MAX_QUOTED_LINES {
                    self.reading.skipped_lines.push(scanner.quote_line());
                }
            }
        }
        if let Some(indexes) = trailing_text {
            self.other_text.add(scanner, indexes);
        }
    }

    /// Returns the move that a match states, if any, and checks the match's other fields.
    fn interpret_match(&mut self, match_index: usize) -> Option<StatedMove> {
        let found = self.scanner.matches[match_index].clone();
        let (mut from, mut to, mut via, mut disc) = (None, None, None, None);
        let mut is_consistent = true;
        for (position, capture_index) in found.capture_indexes.enumerate() {
            let (field, token_index) = self.scanner.captures[capture_index];
            let token = &self.scanner.line.tokens[token_index];
            match (field, token.as_number()) {
                (Field::From, _) => from = token.peg,
                (Field::To, _) => to = token.peg,
                (Field::Via, _) => via = token.peg,
                (Field::Disc, number) => disc = number,
                (Field::Total, Some(total)) => self.record_total(total),
                (_, Some(number)) if self.is_inferred => {
                    is_consistent &= self.check_counter(found.wording_index, position, number);
                }
                _ => {}
            }
        }
        let (from, to) = (from?, to?);
        let position = (self.scanner.line_number, found.token_indexes.start);
        if let Some((_, excerpt)) =
            self.stray_number.take_if(|(index, excerpt)| (excerpt.line_number, *index) < position)
        {
            self.reading.ambiguity.get_or_insert(ParseError::UnexplainedNumber(excerpt));
        }
        if self.reading.ambiguity.is_none()
            && (!is_consistent || via == Some(from) || via == Some(to))
        {
            self.reading.ambiguity = Some(ParseError::UnexplainedNumber(self.scanner.quote_line()));
        }
        Some(StatedMove {
            line_number: self.scanner.line_number,
            from,
            to,
            disc: disc.map(|disc| {
                disc.saturating_add(*self.disc_offset.get_or_insert((disc == 0).into()))
            }),
            wording_index: Some(found.wording_index).filter(|_| !self.is_line_shared),
            follows_gap: std::mem::take(&mut self.follows_gap),
        })
    }

    /// Records a `{total}` field, unless it repeats the previous one or two values already conflict.
    fn record_total(&mut self, total: i64) {
        let totals = &mut self.reading.totals;
        if totals.len() < 2 && totals.last().is_none_or(|last| last.value != Some(total)) {
            totals.push(StatedTotal {
                excerpt: self.scanner.quote_line(),
                value: Some(total),
                label: TotalLabel::Field,
                follows_moves: true,
                may_be_minimum: false,
                wording: String::new(),
            });
        }
    }

    /// Returns whether `number`, like the earlier values of the capture at `position` in its
    /// wording, counts the moves up from 0 or 1, or down.
    fn check_counter(&mut self, wording_index: usize, position: usize, number: i64) -> bool {
        let index = self.move_count as i128;
        let (difference, sum) = (i128::from(number) - index, i128::from(number) + index);
        let checks = &mut self.counter_checks[wording_index];
        checks.resize(checks.len().max(position + 1), None);
        let first = CounterCheck {
            difference: matches!(difference, 0 | 1).then_some(difference),
            sum: Some(sum),
        };
        let check = checks[position].get_or_insert(first);
        check.difference = check.difference.filter(|&expected| expected == difference);
        check.sum = check.sum.filter(|&expected| expected == sum);
        check.difference.or(check.sum).is_some()
    }
}
