//! Splits lines into records, and groups records with equal literals into templates.

use std::collections::HashMap;
use std::ops::Range;

use super::error::Excerpt;
use super::lexer::{LexedLine, TokenKind, eq_ignore_case};

/// The maximum number of values in a record that is repeated within a line.
const MAX_REPEATED_VALUES: usize = 6;
/// The symbols that can separate the items of a list.
const LIST_SEPARATORS: &str = ",;|-=>→⇒'\"";

/// What a record is expected to hold, which decides where a line is split.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RecordKind {
    /// A move, which has at least two values.
    Move,
    /// A statement about seats, with any number of values. Numbers with only a separator between them form one list.
    Seat,
}

/// A part of a line that holds one statement, or one list.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) token_indexes: Range<usize>,
    pub(super) is_list: bool,
}

/// A run of records within a line that have equal literals.
#[derive(Clone, Copy)]
struct Repeat {
    values_per_record: usize,
    record_count: usize,
    is_list: bool,
}

impl Repeat {
    fn value_count(self) -> usize {
        self.values_per_record * self.record_count
    }
}

/// The values among some tokens of a line, and the gaps around them.
struct Splitter<'a> {
    line: &'a LexedLine,
    bounds: Range<usize>,
    value_indexes: Vec<usize>,
    kind: RecordKind,
}

/// Splits the tokens of `line` at `indexes` into records. Text without values is omitted, and a
/// literal that lies between a list and another record belongs to both.
pub(super) fn split_records(
    line: &LexedLine,
    indexes: Range<usize>,
    kind: RecordKind,
) -> Vec<Record> {
    let value_indexes = indexes.clone().filter(|&index| line.tokens[index].is_value()).collect();
    let splitter = Splitter { line, bounds: indexes, value_indexes, kind };
    let value_count = splitter.value_indexes.len();
    let mut records = Vec::new();
    let (mut first_pending, mut position) = (0, 0);
    while position < value_count {
        // A value that happens to start a short run must not take the first item of a longer one.
        let is_longest = |repeat: &Repeat| {
            let next = splitter.find_repeat(position + 1);
            next.is_none_or(|next| next.value_count() <= repeat.value_count())
        };
        if let Some(repeat) = splitter.find_repeat(position).filter(is_longest) {
            records.extend(splitter.build_record(first_pending..position, false));
            records.extend(splitter.split_repeat(position, repeat));
            position += repeat.value_count();
            first_pending = position;
        } else {
            position += 1;
        }
    }
    records.extend(splitter.build_record(first_pending..value_count, false));
    records
}

impl Splitter<'_> {
    /// Returns the token indexes of the literal before the value at `position`, or after the last.
    fn get_literal_range(&self, position: usize) -> Range<usize> {
        let previous = position.checked_sub(1).map(|previous| self.value_indexes[previous] + 1);
        let end = self.value_indexes.get(position).copied().unwrap_or(self.bounds.end);
        previous.unwrap_or(self.bounds.start)..end
    }

    /// Counts the leading pairs of token indexes whose texts are equal.
    fn count_equal_tokens(&self, pairs: impl Iterator<Item = (usize, usize)>) -> usize {
        let get_text = |index| self.line.get_token_text(index);
        pairs.take_while(|&(left, right)| eq_ignore_case(get_text(left), get_text(right))).count()
    }

    fn are_gaps_equal(&self, left: usize, right: usize) -> bool {
        let (left, right) = (self.get_literal_range(left), self.get_literal_range(right));
        left.len() == right.len() && self.count_equal_tokens(left.clone().zip(right)) == left.len()
    }

    /// Returns the longest run of two or more equal records that starts at the value at `start`.
    fn find_repeat(&self, start: usize) -> Option<Repeat> {
        let is_word = |position: usize| {
            self.line.tokens[self.value_indexes[position]].kind == TokenKind::Word
        };
        let min_period = if self.kind == RecordKind::Move { 2 } else { 1 };
        let remaining_count = self.value_indexes.len() - start;
        let mut longest: Option<Repeat> = None;
        for period in min_period..=MAX_REPEATED_VALUES.min(remaining_count / 2) {
            // The gap before the first value can hold a prompt, so it is not compared.
            let continues = |&position: &usize| {
                is_word(position) == is_word(position - period)
                    && (position == start + period
                        || self.are_gaps_equal(position, position - period))
            };
            let length =
                period + (start + period..self.value_indexes.len()).take_while(continues).count();
            let is_separator = |index| LIST_SEPARATORS.contains(self.line.get_token_text(index));
            let is_list = period == 1 && self.get_literal_range(start + 1).all(is_separator);
            // Two records prove nothing unless their inner gaps are distinctive.
            let is_distinctive =
                self.kind == RecordKind::Move && !self.are_gaps_equal(start + 1, start + period);
            let min_record_count = if is_list || is_distinctive { 2 } else { 3 };
            let repeat =
                Repeat { values_per_record: period, record_count: length / period, is_list };
            if repeat.record_count >= min_record_count
                && longest.is_none_or(|longest| repeat.value_count() > longest.value_count())
            {
                longest = Some(repeat);
            }
        }
        longest
    }

    /// Returns one record with the values at `positions` and the whole gaps around them.
    fn build_record(&self, positions: Range<usize>, is_list: bool) -> Option<Record> {
        let token_indexes = self.get_literal_range(positions.start).start
            ..self.get_literal_range(positions.end).end;
        (!positions.is_empty()).then_some(Record { token_indexes, is_list })
    }

    /// Returns the records of `repeat`. The gap between two of them is divided by comparing it with
    /// the gaps before the first and after the last.
    fn split_repeat(&self, start: usize, repeat: Repeat) -> Vec<Record> {
        let end = start + repeat.value_count();
        if repeat.is_list {
            return Vec::from_iter(self.build_record(start..end, true));
        }
        let joint = self.get_literal_range(start + repeat.values_per_record);
        let prefix_length =
            self.count_equal_tokens(joint.clone().rev().zip(self.get_literal_range(start).rev()));
        let suffix_length = self.count_equal_tokens(
            (joint.start..joint.end - prefix_length).zip(self.get_literal_range(end)),
        );
        let records =
            self.value_indexes[start..end].chunks(repeat.values_per_record).map(|values| Record {
                token_indexes: values[0] - prefix_length
                    ..values[values.len() - 1] + 1 + suffix_length,
                is_list: false,
            });
        records.collect()
    }
}

impl Record {
    pub(super) fn iter_value_indexes<'a>(
        &self,
        line: &'a LexedLine,
    ) -> impl Iterator<Item = usize> + 'a {
        self.token_indexes.clone().filter(|&index| line.tokens[index].is_value())
    }

    /// Returns the literal text around the values, without separators at either end.
    pub(super) fn get_literals(&self, line: &LexedLine) -> Vec<String> {
        let mut start = self.token_indexes.start;
        let ends = self.iter_value_indexes(line).chain([self.token_indexes.end]);
        let mut literals: Vec<_> =
            ends.map(|end| line.get_text(std::mem::replace(&mut start, end + 1)..end)).collect();
        let is_trimmed = |character: char| {
            !character.is_alphanumeric() && !"()[]'\"#\u{fffd}".contains(character)
        };
        let last_index = literals.len() - 1;
        literals[0] = literals[0].trim_start_matches(is_trimmed);
        literals[last_index] = literals[last_index].trim_end_matches(is_trimmed);
        literals.into_iter().map(String::from).collect()
    }
}

/// One value of a record.
#[derive(Clone, Debug)]
pub(super) struct Value {
    pub(super) text: String,
    pub(super) number: Option<i64>,
    pub(super) is_peg: bool,
}

/// Records that have equal literals. Their values form columns.
#[derive(Clone, Debug)]
pub(super) struct Template {
    /// The text around the values: one more entry than there are columns.
    pub(super) literals: Vec<String>,
    pub(super) columns: Vec<Vec<Value>>,
    pub(super) first_line: Excerpt,
    pub(super) last_line_number: u64,
}

impl Template {
    pub(super) fn record_count(&self) -> usize {
        self.columns[0].len()
    }

    /// Returns the text of the first record.
    pub(super) fn format_example(&self) -> String {
        let values = self.columns.iter().map(|column| column[0].text.as_str()).chain([""]);
        self.literals.iter().zip(values).flat_map(|(literal, value)| [literal, value]).collect()
    }
}

/// Groups the records of `lines`, apart from lists. The most frequent template comes first, and of
/// equally frequent ones the shortest.
pub(super) fn group_records(lines: &[(u64, LexedLine)], kind: RecordKind) -> Vec<Template> {
    let mut templates: Vec<Template> = Vec::new();
    let mut template_indexes = HashMap::new();
    for (line_number, line) in lines {
        let records = split_records(line, 0..line.tokens.len(), kind);
        for record in records.iter().filter(|record| !record.is_list) {
            let literals = record.get_literals(line);
            let to_value = |index: usize| Value {
                text: line.get_token_text(index).into(),
                number: line.tokens[index].as_number(),
                is_peg: line.tokens[index].peg.is_some(),
            };
            let values: Vec<_> = record.iter_value_indexes(line).map(to_value).collect();
            let value_kinds: Vec<_> = values.iter().map(|value| value.number.is_some()).collect();
            let key = (literals.join("\n").to_lowercase().replace([' ', '\t'], ""), value_kinds);
            let index = *template_indexes.entry(key).or_insert_with(|| {
                let first_line = Excerpt::new(*line_number, &line.text);
                let columns = vec![Vec::new(); values.len()];
                templates.push(Template { literals, columns, first_line, last_line_number: 0 });
                templates.len() - 1
            });
            templates[index].last_line_number = *line_number;
            for (column, value) in templates[index].columns.iter_mut().zip(values) {
                column.push(value);
            }
        }
    }
    templates.sort_by_cached_key(|template| {
        (usize::MAX - template.record_count(), template.format_example().len())
    });
    templates
}
