//! CSV that a spreadsheet reads as text and numbers, never as a formula.

use std::io::{self, Write};

/// Writes `cells`, with an apostrophe before any that a spreadsheet would evaluate as a formula.
pub fn write_csv_row(output: &mut impl Write, cells: &[String]) -> io::Result<()> {
    let starts_formula = |cell: &str| {
        cell.trim_start()
            .chars()
            .next()
            .map(crate::text::to_half_width)
            .is_some_and(|first| "=+-@".contains(first))
    };
    // Where a spreadsheet splits at semicolons instead, an unquoted one would start another cell.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(if cells.iter().any(|cell| cell.contains(';')) {
            csv::QuoteStyle::NonNumeric
        } else {
            csv::QuoteStyle::Necessary
        })
        .from_writer(Vec::new());
    writer.write_record(
        cells
            .iter()
            .map(|cell| if starts_formula(cell) { format!("'{cell}") } else { cell.clone() }),
    )?;
    output.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}
