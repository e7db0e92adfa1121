//! The numbers that play one role in the output.

use std::ops::Range;
use std::rc::Rc;

use super::column::NumberColumn;
use super::label::SeriesLabel;
use crate::parse::error::Excerpt;
use crate::parse::pattern::{Field, Wording};

/// A list, which may span several lines, or one column of a template.
#[derive(Clone, Debug)]
pub struct Series {
    /// The numbers, as [`NumberColumn::compress`] stores them.
    pub values: NumberColumn,
    /// The keywords near the first number.
    pub label: SeriesLabel,
    /// The line with the first number.
    pub excerpt: Excerpt,
    /// Whether only separators stand between the numbers.
    pub is_list: bool,
    /// The text around the values of the template, shared by all of its columns.
    pub(super) literals: Rc<[String]>,
    pub(super) column_index: usize,
    /// For each row, its line number and how many values it has. A row is one record.
    pub(super) row_line_numbers: NumberColumn,
    pub(super) row_lengths: NumberColumn,
}

impl Series {
    /// Creates an empty series for the column at `column_index` of the template with `literals`.
    pub(super) fn new(
        literals: Rc<[String]>,
        column_index: usize,
        label: SeriesLabel,
        excerpt: Excerpt,
    ) -> Self {
        let (values, row_line_numbers, row_lengths) = Default::default();
        Self {
            values,
            label,
            excerpt,
            is_list: false,
            literals,
            column_index,
            row_line_numbers,
            row_lengths,
        }
    }

    #[inline]
    pub(super) fn push_row(&mut self, line_number: u64, numbers: impl IntoIterator<Item = u32>) {
        let old_length = self.values.len();
        numbers.into_iter().for_each(|number| self.values.push(number));
        self.row_line_numbers.push(line_number as u32);
        self.row_lengths.push((self.values.len() - old_length) as u32);
    }

    /// Returns whether `other` is another column of the same template.
    pub fn is_other_column_of_template(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.literals, &other.literals) && self.column_index != other.column_index
    }

    /// Returns whether the template has other columns.
    pub fn has_other_columns(&self) -> bool {
        self.literals.len() > 2
    }

    /// Returns the range of value indexes in each row.
    pub fn iter_rows(&self) -> impl Iterator<Item = Range<usize>> {
        self.row_lengths.iter().scan(0, |start, length| {
            let row = *start..*start + length as usize;
            *start = row.end;
            Some(row)
        })
    }

    /// Returns the number of the line with the value at `index`, or of the last line if there is none.
    pub fn find_line_number(&self, index: usize) -> u64 {
        let row_index = self.iter_rows().position(|row| row.contains(&index));
        self.row_line_numbers.get(row_index.unwrap_or(self.row_lengths.len() - 1)).into()
    }

    /// Returns the wording of a pattern that reads this series as the leaving order.
    pub fn format_as_order(&self) -> String {
        self.format_wording(if self.is_list { Field::Seats } else { Field::Seat })
    }

    /// Returns the wording of a pattern that reads this series as the survivors.
    pub fn format_as_survivor(&self) -> String {
        self.format_wording(Field::Survivor)
    }

    fn format_wording(&self, field: Field) -> String {
        let mut fields = vec![Field::Number; self.literals.len() - 1];
        fields[self.column_index] = field;
        Wording::new(&self.literals, &fields).to_string()
    }

    /// Returns the length that all rows have, if there is one.
    pub(super) fn get_common_row_length(&self) -> Option<usize> {
        self.row_lengths
            .as_progression()
            .and_then(|(length, step)| (step == 0).then_some(length as usize))
    }

    /// Returns the columns of a list whose rows all have `width` values.
    pub(super) fn transpose(&self, width: usize) -> Vec<Self> {
        let mut literals = vec![String::from(" "); width + 1];
        literals[0].clone_from(&self.literals[0]);
        let literals: Rc<[String]> = literals.into();
        let build_column = |column_index| {
            let label = if column_index == 0 { self.label } else { SeriesLabel::default() };
            let mut column = Self::new(literals.clone(), column_index, label, self.excerpt.clone());
            for (row, line_number) in self.iter_rows().zip(self.row_line_numbers.iter()) {
                column.push_row(line_number.into(), [self.values.get(row.start + column_index)]);
            }
            column
        };
        (0..width).map(build_column).collect()
    }
}
