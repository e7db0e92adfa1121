//! Matches a pattern against each line of a program's output.

use std::ops::Range;

use super::error::{Excerpt, ParseError};
use super::keywords::Keyword::*;
use super::keywords::{Context, WordMeanings, has_keyword};
use super::lexer::LexedLine;
use super::line_reader::LineReader;
use super::pattern::{Capture, Match, Pattern};
use super::peg_names::PegNames;
use super::tool_output::{CrashReport, ToolOutputFilter, strip_timestamp};

/// The maximum size of a JSON object that is joined into one line.
const MAX_JOINED_OBJECT_BYTES: usize = 1000;
/// The maximum number of lines from which a format is inferred.
const MAX_SAMPLE_LINES: usize = 5000;

/// A cursor over lines. After [`Self::advance`], its fields describe the current line.
pub(super) struct Scanner<'a> {
    reader: LineReader<'a>,
    pub(super) pattern: Pattern,
    pub(super) peg_names: PegNames,
    /// Whether `pattern` was inferred, and so matches only where it accounts for the whole line.
    is_inferred: bool,
    /// For each wording, whether it has matched on an earlier line.
    has_matched: Vec<bool>,
    filter: ToolOutputFilter,
    pub(super) has_seen_text: bool,
    pub(super) line_number: u64,
    pub(super) line: LexedLine,
    pub(super) matches: Vec<Match>,
    pub(super) captures: Vec<Capture>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(
        reader: LineReader<'a>,
        pattern: Pattern,
        peg_names: PegNames,
        is_inferred: bool,
    ) -> Self {
        Self {
            reader,
            has_matched: vec![false; pattern.wordings.len()],
            pattern,
            peg_names,
            is_inferred,
            filter: ToolOutputFilter::default(),
            has_seen_text: false,
            line_number: 0,
            line: LexedLine::default(),
            matches: Vec::new(),
            captures: Vec::new(),
        }
    }

    /// Returns up to `MAX_SAMPLE_LINES` non-blank lines of `reader` with their line numbers. Strips
    /// text that the checked program did not print: crash reports, prompts, banners and timestamps.
    pub(super) fn read_program_text(
        reader: LineReader<'a>,
    ) -> Result<Vec<(u64, String)>, ParseError> {
        let mut scanner = Self::new(reader, Pattern::default(), PegNames::default(), false);
        let mut lines = Vec::new();
        while lines.len() < MAX_SAMPLE_LINES && scanner.advance()? {
            if !scanner.line.tokens.is_empty() {
                lines.push((scanner.line_number, scanner.line.text.clone()));
            }
        }
        Ok(lines)
    }

    /// Moves to the next line, without any tool's text. Returns `false` at the end of the input.
    #[inline]
    pub(super) fn advance(&mut self) -> Result<bool, ParseError> {
        let Some((line_number, text)) = self.reader.read_line()? else { return Ok(false) };
        self.line_number = line_number;
        self.line.text.clear();
        self.line.text.push_str(strip_timestamp(text));
        if self.line.text.trim_ascii() == "{" {
            self.join_json_object()?;
        }
        self.match_line();
        self.has_seen_text |= !self.line.tokens.is_empty();
        if self.iter_unmatched().next().is_some() {
            let length = self.filter.find_program_text_end(line_number, &self.line.text);
            if length < self.line.text.len() {
                self.line.text.truncate(length);
                self.match_line();
            }
            if self.is_inferred && self.is_embedded_match() {
                self.matches.clear();
            }
        }
        for found in &self.matches {
            self.has_matched[found.wording_index] = true;
            self.reader.reset_idle_limit();
        }
        Ok(true)
    }

    /// Resets the count of bytes read without a record, after a record that the pattern did not match.
    pub(super) fn reset_idle_limit(&mut self) {
        self.reader.reset_idle_limit();
    }

    /// Returns the token ranges outside all matches that contain a word or a value.
    pub(super) fn iter_unmatched(&self) -> impl Iterator<Item = Range<usize>> {
        let starts =
            [0].into_iter().chain(self.matches.iter().map(|found| found.token_indexes.end));
        let ends = self.matches.iter().map(|found| found.token_indexes.start);
        let ranges =
            starts.zip(ends.chain([self.line.tokens.len()])).map(|(start, end)| start..end);
        ranges.filter(|indexes| self.line.has_word_or_value(indexes.clone()))
    }

    pub(super) fn quote_line(&self) -> Excerpt {
        Excerpt::new(self.line_number, &self.line.text)
    }

    pub(super) fn get_crash(&self) -> Option<CrashReport> {
        self.filter.crash.clone()
    }

    #[inline]
    fn match_line(&mut self) {
        self.line.tokenize(&self.peg_names);
        self.pattern.find_matches(&self.line, &mut self.matches, &mut self.captures);
    }

    /// Appends the following lines up to the closing brace of a pretty-printed JSON object.
    fn join_json_object(&mut self) -> Result<(), ParseError> {
        while !self.line.text.contains('}')
            && self.line.text.len() < MAX_JOINED_OBJECT_BYTES
            && let Some((_, text)) = self.reader.read_line()?
        {
            self.line.text.extend([" ", text]);
        }
        Ok(())
    }

    /// Returns whether the line's only match is part of a longer sentence, rather than a record that
    /// shares its line with a prompt before it or a summary after it.
    fn is_embedded_match(&self) -> bool {
        let [found] = &self.matches[..] else { return false };
        let (line, Range { start, end }) = (&self.line, found.token_indexes.clone());
        let has_words = self.pattern.wordings[found.wording_index].has_words();
        let has_sentence_start = line.has_word_or_value(0..start)
            && (self.has_matched[found.wording_index]
                || !is_prompt(line.get_text(0..start), has_words));
        let has_sentence_end = line.has_word_or_value(end..line.tokens.len())
            && !is_separate_statement(line.get_text(end..line.tokens.len()));
        has_sentence_start || has_sentence_end
    }
}

/// Returns whether `text` can be a prompt or title whose line break is missing. In front of a record
/// that has no words of its own, it must look like one.
fn is_prompt(text: &str, record_has_words: bool) -> bool {
    let terms = WordMeanings::from_text(text);
    let is_terminated = text.trim_end().ends_with([':', '?', '!', '=', '>', '.', '\u{fffd}']);
    let is_other_sentence = terms.is(Discs | Summary | Survivor | Parameter | From);
    let is_trace = terms.is(Trace) && (!is_terminated || has_digit(text));
    !is_trace && (is_terminated || terms.is(Prompt) || (record_has_words && !is_other_sentence))
}

/// Returns whether `text`, which follows a record on its line, starts a statement of its own.
fn is_separate_statement(text: &str) -> bool {
    if has_keyword(text, Survivor | Remaining) {
        // Without a number of its own, it says that the record's seat survives.
        return has_digit(text);
    }
    let is_detached =
        !text.starts_with(char::is_alphanumeric) || !text.contains(char::is_alphabetic);
    is_detached || Context::new("", text).get_unit().is(Prompt | Total)
}

fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}
