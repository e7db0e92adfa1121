//! Assigns each record of the output to a series.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::column::NumberColumn;
use super::label::SeriesLabel;
use super::series::Series;
use crate::parse::error::Excerpt;
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::{WordList, WordMeanings, has_keyword};
use crate::parse::lexer::LexedLine;
use crate::parse::scanner::Scanner;
use crate::parse::template::{Record, RecordKind, split_records};
use crate::puzzle::josephus::JosephusConfig;

/// How many numbers a new series counts as towards the input limit, which bounds its label's memory.
const SERIES_COST: usize = 20;
/// The maximum number of columns in a table that has no heading.
const MAX_TABLE_WIDTH: usize = 5;

/// Returns the number at the token `index` of `line`, as a [`NumberColumn`] stores it.
pub(super) fn get_number(line: &LexedLine, index: usize) -> u32 {
    NumberColumn::compress(line.tokens[index].as_number().unwrap_or_default())
}

/// The series of the lines so far.
pub(super) struct SeriesCollector<'a> {
    config: &'a JosephusConfig,
    series: Vec<Series>,
    pub(super) number_count: usize,
    /// The indexes of the series that each wording of the pattern, and each other template, feeds.
    wording_columns: Vec<Option<Range<usize>>>,
    template_columns: HashMap<String, Range<usize>>,
    /// The index of the list that a line of bare numbers would continue.
    open_list_index: Option<usize>,
    /// The last line without numbers, if it can label bare numbers on the next line.
    pending_label: Option<String>,
    /// A line that announces a survivor whose number has not come yet.
    pub(super) pending_survivor: Option<Excerpt>,
    pub(super) unnumbered_survivor: Option<Excerpt>,
}

impl<'a> SeriesCollector<'a> {
    pub(super) fn new(config: &'a JosephusConfig, wording_count: usize) -> Self {
        Self {
            config,
            series: Vec::new(),
            number_count: 0,
            wording_columns: vec![None; wording_count],
            template_columns: HashMap::new(),
            open_list_index: None,
            pending_label: None,
            pending_survivor: None,
            unnumbered_survivor: None,
        }
    }

    /// Adds the matches and the unmatched text of the scanner's line, from left to right.
    pub(super) fn add_line(&mut self, scanner: &Scanner) {
        let mut unmatched = scanner.iter_unmatched().peekable();
        for found in &scanner.matches {
            if let Some(indexes) =
                unmatched.next_if(|indexes| indexes.start < found.token_indexes.start)
            {
                self.add_unmatched_text(scanner, indexes);
            }
            let record = Record { token_indexes: found.token_indexes.clone(), is_list: false };
            let columns = self.wording_columns[found.wording_index].take();
            self.wording_columns[found.wording_index] =
                Some(self.add_template_record(scanner, &record, columns));
        }
        unmatched.for_each(|indexes| self.add_unmatched_text(scanner, indexes));
    }

    fn add_unmatched_text(&mut self, scanner: &Scanner, indexes: Range<usize>) {
        let line = &scanner.line;
        let records = split_records(line, indexes.clone(), RecordKind::Seat);
        let text = line.get_text(indexes.clone());
        // A bare `None` is what Python prints for a function's result, and `-> None` ends a linked list.
        if text.contains(['N', 'n'])
            && indexes.len() > 1
            && !text.contains("->")
            && has_keyword(text, Null)
        {
            self.unnumbered_survivor = Some(scanner.quote_line());
        } else if records.is_empty() {
            self.add_line_without_numbers(scanner.line_number, text);
        }
        for record in records {
            let mut values = record.iter_value_indexes(line);
            let is_last_on_line =
                |index: usize| !line.has_word_or_value(index + 1..line.tokens.len());
            // A single number at the end of a line can start a list that has one number a line.
            if record.is_list || values.next().is_some_and(is_last_on_line) {
                self.add_list(scanner, &record);
            } else {
                let key = record.get_literals(line).join("\n");
                let columns = self.template_columns.remove(&key);
                let columns = self.add_template_record(scanner, &record, columns);
                self.template_columns.insert(key, columns);
            }
        }
    }

    /// Records a line without numbers.
    fn add_line_without_numbers(&mut self, line_number: u64, text: &str) {
        let terms = WordMeanings::from_text(text);
        if text.trim_end().ends_with(':')
            || terms.is(Survivor | Remaining | Eliminated | Password | Expected | Prompt | Seat)
        {
            self.open_list_index = None;
            self.pending_label = Some(text.into());
        }
        let (subject, value) = text.rsplit_once([':', '=']).unwrap_or((text, ""));
        if has_keyword(subject, Survivor) && !terms.is(Prompt) {
            let excerpt = Some(Excerpt::new(line_number, text));
            if value.contains(char::is_alphabetic) {
                self.unnumbered_survivor = excerpt;
            } else if terms.is(Is) || subject != text {
                self.pending_survivor = excerpt;
            }
        }
    }

    /// Appends the values of `record` to the series at `columns`, or to new series if there are none
    /// or one of them has just counted through all seats. Returns the series' indexes.
    #[inline]
    fn add_template_record(
        &mut self,
        scanner: &Scanner,
        record: &Record,
        columns: Option<Range<usize>>,
    ) -> Range<usize> {
        let is_open = |columns: &Range<usize>| {
            !self.series[columns.clone()]
                .iter()
                .any(|series| self.lists_all_seats_ascending(series))
        };
        let columns = columns.filter(is_open).unwrap_or_else(|| {
            self.append_series_between_literals(scanner, record.get_literals(&scanner.line), "")
        });
        for (series, index) in
            self.series[columns.clone()].iter_mut().zip(record.iter_value_indexes(&scanner.line))
        {
            series.push_row(scanner.line_number, [get_number(&scanner.line, index)]);
        }
        self.number_count += columns.len().div_ceil(MAX_TABLE_WIDTH);
        (self.open_list_index, self.pending_label, self.pending_survivor) = (None, None, None);
        columns
    }

    fn add_list(&mut self, scanner: &Scanner, record: &Record) {
        let line = &scanner.line;
        let length = record.iter_value_indexes(line).count();
        let first_index = record.iter_value_indexes(line).next().unwrap_or_default();
        let before = line.get_text(record.token_indexes.start..first_index);
        let is_bare = !before.contains(char::is_alphabetic);
        let starts_line = !line.has_word_or_value(0..first_index);
        // Short lists with the same words, as in `Out: 3 8`, are the rows of a table.
        let key = (!is_bare && (2..=3).contains(&length)).then(|| format!("{length}{before}"));
        let continued_index = match &key {
            Some(key) => self.template_columns.get(key).map(|columns| columns.start),
            None => self.open_list_index.filter(|&index| {
                starts_line && self.continues_list(&self.series[index], scanner.line_number, length)
            }),
        };
        let index = continued_index.unwrap_or_else(|| {
            let mut literals = record.get_literals(line);
            let after = literals.pop().filter(|_| length == 1).unwrap_or_default();
            let label = self.pending_label.take().filter(|_| starts_line).unwrap_or_default();
            let before = if is_bare { String::new() } else { literals.swap_remove(0) };
            let columns = self.append_series_between_literals(scanner, vec![before, after], &label);
            self.template_columns.extend(key.map(|key| (key, columns.clone())));
            self.series[columns.start].is_list = true;
            columns.start
        });
        self.series[index].push_row(
            scanner.line_number,
            record.iter_value_indexes(line).map(|index| get_number(line, index)),
        );
        self.number_count += length;
        self.open_list_index = Some(index).filter(|_| !line.text.ends_with(']'));
        (self.pending_label, self.pending_survivor) = (None, None);
    }

    /// Returns whether `length` bare numbers at the start of the line `line_number` belong to `list`.
    #[inline]
    fn continues_list(&self, list: &Series, line_number: u64, length: usize) -> bool {
        let people_count = self.config.people_count as usize;
        let is_same_line =
            u64::from(list.row_line_numbers.get(list.row_lengths.len() - 1)) == line_number;
        let is_echo = list
            .values
            .iter()
            .eq([people_count as u32, NumberColumn::compress(self.config.initial_count as i64)])
            && list.row_lengths.len() == 1;
        match list.get_common_row_length() {
            _ if is_same_line => true,
            _ if is_echo || self.lists_all_seats_ascending(list) => false,
            Some(1) => {
                length == 1
                    && !(list.label.names_survivor()
                        && list.literals[0].contains(char::is_alphabetic))
            }
            Some(width) if width == length && width <= MAX_TABLE_WIDTH && width < people_count => {
                true
            }
            _ => list.values.len() + length <= people_count,
        }
    }

    /// Returns whether `series` is all seat numbers in ascending order.
    #[inline]
    fn lists_all_seats_ascending(&self, series: &Series) -> bool {
        series.values.len() == self.config.people_count as usize
            && series.values.as_progression() == Some((self.config.first_seat_number, 1))
    }

    /// Creates a series for each gap between `literals`. `heading` labels the first, from a line above.
    fn append_series_between_literals(
        &mut self,
        scanner: &Scanner,
        literals: Vec<String>,
        heading: &str,
    ) -> Range<usize> {
        let terms = WordList::new(&format!("{heading} {}", literals.join(" ")));
        let record = (!terms.0.is_empty()).then(|| terms.merge());
        let (literals, excerpt): (Rc<[String]>, _) = (literals.into(), scanner.quote_line());
        let start = self.series.len();
        for (index, pair) in literals.windows(2).enumerate() {
            let label = SeriesLabel::new(record, &format!("{heading}{}", pair[0]), &pair[1]);
            self.series.push(Series::new(literals.clone(), index, label, excerpt.clone()));
            self.number_count += SERIES_COST * usize::from(start > 0);
        }
        start..self.series.len()
    }

    /// Returns the series, with each list that has a row for every turn split into its columns.
    pub(super) fn finish(self) -> Vec<Series> {
        let min_row_count = (self.config.count_turns_before_survivors() as usize).max(2);
        let split_table = |series: Series| match series.get_common_row_length() {
            Some(width @ 2..=MAX_TABLE_WIDTH) if series.row_lengths.len() >= min_row_count => {
                series.transpose(width)
            }
            _ => vec![series],
        };
        self.series.into_iter().flat_map(split_table).collect()
    }
}
