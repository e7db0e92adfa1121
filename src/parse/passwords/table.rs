//! Passwords as one column of a table.

use super::value::parse_password;
use crate::parse::error::{Excerpt, ParseError, PasswordError};
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::{Context, has_keyword};
use crate::parse::line_reader::{LineReader, Sample};
use crate::parse::table::Heading;
use crate::text::parse_integer;

/// Returns whether `cell` is the heading of a column that cannot be the passwords.
fn is_other_heading(cell: &str) -> bool {
    matches!(cell, "" | "#") || has_keyword(cell, Seat | Person | Name | Ordinal)
}

/// Returns the heading of the table in `sample`, or `None` if the input is a plain list. Fails if it
/// is a table, but no heading mentions passwords.
pub(super) fn find_password_heading(sample: &Sample) -> Result<Option<Heading>, PasswordError> {
    let is_text_line = |line: &str| line.contains(char::is_alphabetic);
    let is_above_data = |heading: &Heading| {
        let mut lines_above = sample.text.lines().take(heading.excerpt.line_number as usize - 1);
        lines_above.all(|line| is_text_line(line) || !line.contains(char::is_numeric))
    };
    let is_table = |heading: &Heading| {
        // The words of a title are separated by spaces too.
        let unknown_count = heading.cells.iter().filter(|cell| !is_other_heading(cell)).count();
        is_above_data(heading)
            && (heading.delimiter != ' '
                || (unknown_count == 1 && heading.cells.len() == heading.first_row.len()))
    };
    let has_password_cell = |heading: &Heading| {
        heading.cells.iter().any(|cell| {
            has_keyword(cell, Password | VaguePassword) && !cell.contains(['=', '{', '['])
        })
    };
    let has_data_row =
        |heading: &Heading| heading.first_row.iter().any(|cell| parse_integer(cell).is_some());
    let fits_data_row =
        |heading: &Heading| heading.cells.len() == heading.first_row.len() && has_data_row(heading);
    let is_named_table = |heading: &Heading| has_password_cell(heading) && is_table(heading);
    let heading = Heading::find(sample, is_text_line, |heading| {
        is_named_table(heading) && has_data_row(heading)
    })
    .or_else(|| Heading::find(sample, is_text_line, is_named_table));
    if heading.is_some() {
        return Ok(heading);
    }
    let is_unnamed_table = |heading: &Heading| {
        is_table(heading)
            && fits_data_row(heading)
            && heading.cells.iter().filter(|cell| !cell.is_empty()).count() > 1
    };
    Heading::find(sample, is_text_line, is_unnamed_table)
        .map_or(Ok(None), |heading| Err(PasswordError::AmbiguousColumn(heading.excerpt)))
}

/// Returns the index of the only column headed as a password. A vague heading such as `code` counts
/// only if no other column could be meant.
fn find_password_column(heading: &Heading) -> Option<usize> {
    let find_only = |is_match: &dyn Fn(usize, &str) -> bool| {
        let mut indexes =
            (0..heading.cells.len()).filter(|&index| is_match(index, &heading.cells[index]));
        indexes.next().filter(|_| indexes.next().is_none())
    };
    if heading.cells.iter().any(|cell| has_keyword(cell, Password)) {
        return find_only(&|_, cell| has_keyword(cell, Password));
    }
    let has_numbers = |index: usize| {
        heading.first_row.get(index).is_some_and(|cell| parse_integer(cell).is_some())
    };
    find_only(&|index, cell| !is_other_heading(cell) && has_numbers(index))
        .filter(|&index| has_keyword(&heading.cells[index], VaguePassword))
}

/// A column that may number the seats, whose rows must then be in order.
struct SeatColumn {
    index: usize,
    /// Whether its heading says that it has seats, as opposed to any identifiers.
    is_certain: bool,
    previous: Option<u128>,
    max_value: u128,
    first_out_of_order: Option<Excerpt>,
}

/// Returns the passwords in the rows under `heading`.
pub(super) fn parse_table(
    reader: LineReader,
    heading: &Heading,
    max_count: u32,
) -> Result<Vec<u64>, ParseError> {
    let password_index = find_password_column(heading)
        .ok_or_else(|| PasswordError::AmbiguousColumn(heading.excerpt.clone()))?;
    let mut seat_columns: Vec<_> = (0..heading.cells.len())
        .filter(|&index| {
            index != password_index
                && is_other_heading(&heading.cells[index])
                && heading.first_row.get(index).is_some_and(|cell| parse_integer(cell).is_some())
        })
        .map(|index| SeatColumn {
            index,
            is_certain: has_keyword(&heading.cells[index], Seat),
            previous: None,
            max_value: 0,
            first_out_of_order: None,
        })
        .collect();
    let (_, mut rows) = heading.open_rows(reader)?;
    let mut passwords = Vec::new();
    let mut empty_line_number = None;
    while let Some(row) = rows.read_row()? {
        let quote_row =
            || Excerpt::new(row.line_number, &row.cells.join(&heading.delimiter.to_string()));
        empty_line_number = empty_line_number.or(row.blank_line_number);
        if row.cells.iter().all(|cell| cell.is_empty()) {
            empty_line_number.get_or_insert(row.line_number);
            continue;
        } else if let Some(line_number) = empty_line_number {
            return Err(PasswordError::Empty(passwords.len() + 1, line_number).into());
        } else if row.cells.len() != heading.cells.len() {
            return Err(PasswordError::RaggedRow(quote_row()).into());
        } else if passwords.len() == max_count as usize {
            return Err(PasswordError::TooMany(max_count).into());
        }
        let is_total_label = |cell: &&str| {
            cell.starts_with(char::is_alphabetic) && Context::new("", cell).get_unit().is(Total)
        };
        if row.cells.iter().any(is_total_label) {
            return Err(PasswordError::SummaryRow(quote_row()).into());
        }
        passwords.push(parse_password(
            row.cells[password_index],
            passwords.len() + 1,
            row.line_number,
        )?);
        for column in &mut seat_columns {
            let Some(value) = parse_integer(row.cells[column.index]) else {
                return Err(PasswordError::SummaryRow(quote_row()).into());
            };
            if !column
                .previous
                .replace(value)
                .map_or(value <= 1, |previous| value == previous.saturating_add(1))
            {
                column.first_out_of_order.get_or_insert_with(quote_row);
            }
            column.max_value = column.max_value.max(value);
        }
    }
    let has_seats =
        |column: &SeatColumn| column.is_certain || column.max_value <= passwords.len() as u128;
    let out_of_order =
        seat_columns.into_iter().filter(has_seats).find_map(|column| column.first_out_of_order);
    out_of_order.map_or(Ok(passwords), |excerpt| Err(PasswordError::SeatOutOfOrder(excerpt).into()))
}
