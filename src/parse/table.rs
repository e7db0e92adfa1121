//! Tables with a heading row, read with the `csv` crate.

use std::io::{self, BufReader, Read};

use csv::{ReaderBuilder, StringRecord};

use super::error::{Excerpt, ParseError};
use super::line_reader::{LineReader, Sample};
use crate::text::parse_integer;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// The number of lines at the start of a file that are searched for a heading.
const MAX_TITLE_LINES: usize = 100;

/// The heading row of a table.
pub(super) struct Heading {
    pub(super) excerpt: Excerpt,
    pub(super) delimiter: char,
    pub(super) cells: Vec<String>,
    /// The cells of the first row under the heading.
    pub(super) first_row: Vec<String>,
}

impl Heading {
    /// Returns the first line of `sample` that has several cells, none of them a number, and that
    /// `is_accepted`. Only lines for which `is_candidate` holds are parsed.
    pub(super) fn find(
        sample: &Sample,
        is_candidate: impl Fn(&str) -> bool,
        is_accepted: impl Fn(&Self) -> bool,
    ) -> Option<Self> {
        let mut rest = sample.text.as_str();
        (1..).zip(sample.text.split_inclusive('\n').take(MAX_TITLE_LINES)).find_map(
            |(line_number, line)| {
                let table = rest;
                rest = &table[line.len()..];
                let parse =
                    |delimiter| Self::parse(Excerpt::new(line_number, line), table, delimiter);
                let delimiters =
                    DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter));
                // A delimiter inside quotes splits the heading, but not the row, so that the two differ.
                let rank = |heading: &Self| {
                    (heading.cells.len() == heading.first_row.len(), heading.cells.len())
                };
                let best = is_candidate(line)
                    .then(|| delimiters.filter_map(parse).max_by_key(rank).or_else(|| parse(' ')));
                best.flatten().filter(&is_accepted)
            },
        )
    }

    fn parse(excerpt: Excerpt, table: &str, delimiter: char) -> Option<Self> {
        let mut rows = RowReader::new(LineReader::with_chunking(table.as_bytes()), delimiter, 0);
        let mut read_cells =
            || Some(rows.read_row().ok()??.cells.into_iter().map(String::from).collect::<Vec<_>>());
        let cells = read_cells()?;
        let is_heading = cells.len() > 1 && cells.iter().all(|cell| parse_integer(cell).is_none());
        is_heading.then(|| Self {
            excerpt,
            delimiter,
            cells,
            first_row: read_cells().unwrap_or_default(),
        })
    }

    /// Consumes the lines of `reader` up to and including the heading, and returns them with a
    /// reader for the rows.
    pub(super) fn open_rows<'a>(
        &self,
        mut reader: LineReader<'a>,
    ) -> Result<(String, RowReader<'a>), ParseError> {
        let mut title = String::new();
        let mut line_count = 0;
        for _ in 1..self.excerpt.line_number {
            let Some((line_number, text)) = reader.read_line()? else { break };
            title.extend([text, "\n"]);
            line_count = line_number;
        }
        let mut rows = RowReader::new(reader, self.delimiter, line_count);
        rows.read_row()?;
        Ok((title, rows))
    }

    /// Returns the text of `reader` with each row rewritten as `heading: cell` pairs on its original
    /// line. Only numbers, and the cells of the columns that `is_kept` selects by heading, remain.
    pub(super) fn rewrite_rows_as_key_values<'a>(
        &self,
        reader: LineReader<'a>,
        is_kept: impl Fn(&str) -> bool,
    ) -> Result<LineReader<'a>, ParseError> {
        let (title, rows) = self.open_rows(reader)?;
        let columns = self
            .cells
            .iter()
            .map(|cell| (cell.replace(char::is_numeric, ""), is_kept(cell)))
            .collect();
        let line_count = self.excerpt.line_number - 1;
        let labelled = LabelledRows { rows, columns, line_count, pending: io::Cursor::new(title) };
        Ok(LineReader::new(BufReader::new(labelled)))
    }
}

/// One row of a table.
pub(super) struct Row<'a> {
    /// The number of the line on which the row starts.
    pub(super) line_number: u64,
    /// The number of the first blank line directly above the row, if there is one.
    pub(super) blank_line_number: Option<u64>,
    pub(super) cells: Vec<&'a str>,
}

/// Reads rows with trimmed cells, and skips horizontal rules such as `|---|---|`.
pub(super) struct RowReader<'a> {
    reader: csv::Reader<LineReader<'a>>,
    delimiter: char,
    /// The number of lines that were consumed before `reader` was created.
    line_offset: u64,
    record: StringRecord,
}

impl<'a> RowReader<'a> {
    fn new(lines: LineReader<'a>, delimiter: char, line_offset: u64) -> Self {
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter as u8)
            .from_reader(lines);
        Self { reader, delimiter, line_offset, record: StringRecord::new() }
    }

    pub(super) fn read_row(&mut self) -> Result<Option<Row<'_>>, ParseError> {
        let first_unread_line_number = loop {
            let line_number = self.line_offset + self.reader.position().line();
            let has_record =
                self.reader.read_record(&mut self.record).map_err(|error| {
                    match error.into_kind() {
                        csv::ErrorKind::Io(error) => error,
                        _ => io::ErrorKind::InvalidData.into(),
                    }
                })?;
            let text = self.record.as_slice();
            if !has_record {
                return Ok(None);
            } else if text.contains(char::is_alphanumeric) {
                self.reader.get_mut().reset_idle_limit();
                break line_number;
            } else if !text.contains("--") && !text.contains("==") {
                break line_number;
            }
        };
        let line_break_count = self.record.as_slice().matches('\n').count() as u64 + 1;
        let line_number = (self.line_offset + self.reader.position().line())
            .saturating_sub(line_break_count)
            .max(first_unread_line_number);
        let blank_line_number = Some(first_unread_line_number).filter(|&first| first < line_number);
        let cells = self
            .record
            .iter()
            .map(str::trim)
            .filter(|cell| self.delimiter != ' ' || !cell.is_empty());
        Ok(Some(Row { line_number, blank_line_number, cells: cells.collect() }))
    }
}

/// The text that [`Heading::rewrite_rows_as_key_values`] produces.
struct LabelledRows<'a> {
    rows: RowReader<'a>,
    /// Each column's label, and whether its cells are kept even if they are not numbers.
    columns: Vec<(String, bool)>,
    line_count: u64,
    pending: io::Cursor<String>,
}

impl Read for LabelledRows<'_> {
    fn read(&mut self, destination: &mut [u8]) -> io::Result<usize> {
        while self.pending.position() == self.pending.get_ref().len() as u64 {
            let Some(row) = self.rows.read_row().map_err(io::Error::other)? else { return Ok(0) };
            self.pending.set_position(0);
            let text = self.pending.get_mut();
            text.clear();
            text.extend((self.line_count + 1..row.line_number).map(|_| '\n'));
            self.line_count = row.line_number;
            if row.cells.len() == self.columns.len() {
                for ((label, is_kept), cell) in self.columns.iter().zip(row.cells) {
                    if *is_kept || cell.parse::<f64>().is_ok() {
                        text.extend([label, ": ", cell.lines().next().unwrap_or(cell), ", "]);
                    }
                }
                text.truncate(
                    text.trim_end_matches([',', ' '])
                        .len()
                        .max(text.rfind('\n').map_or(0, |index| index + 1)),
                );
            } else {
                text.push_str(&row.cells.join(" ").replace('\n', " "));
            }
            text.push('\n');
        }
        self.pending.read(destination)
    }
}
