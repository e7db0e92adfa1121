//! Reads the output line by line, with an inferred pattern or the user's own.

use std::io::BufRead;
use std::rc::Rc;

use super::collector::{SeriesCollector, get_number};
use super::label::SeriesLabel;
use super::series::Series;
use crate::parse::error::{Excerpt, ParseError};
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::has_keyword;
use crate::parse::lexer::LexedLine;
use crate::parse::line_reader::{LineReader, Sample};
use crate::parse::pattern::{Field, Pattern, Wording};
use crate::parse::peg_names::PegNames;
use crate::parse::scanner::Scanner;
use crate::parse::table::Heading;
use crate::parse::template::{RecordKind, group_records};
use crate::parse::tool_output::CrashReport;
use crate::puzzle::josephus::JosephusConfig;

/// How many numbers the output may have beyond twice the number of people.
const MAX_EXTRA_NUMBERS: usize = 1_000_000;
const MAX_WORDINGS: usize = 16;

/// The output of a Josephus program, with every number in some series.
pub struct OrderReading {
    /// The series, in the order of their first numbers.
    pub series: Vec<Series>,
    /// The last line that announces a survivor without a number, as `Survivor: None` does.
    pub unnumbered_survivor: Option<Excerpt>,
    /// Whether the input has anything but white space.
    pub has_text: bool,
    /// The crash that the output reports.
    pub crash: Option<CrashReport>,
    /// The start of the input, on which a pattern can be tried.
    pub sample: Sample,
}

/// The numbers that a user's pattern matches.
pub struct MatchedSeats {
    /// The matches of `{seat}` and `{seats}`.
    pub order: Series,
    /// The matches of `{survivor}`.
    pub survivors: Series,
    /// The crash that the output reports.
    pub crash: Option<CrashReport>,
}

fn compute_number_limit(config: &JosephusConfig) -> usize {
    2 * config.people_count as usize + MAX_EXTRA_NUMBERS
}

/// Reads the seats that `pattern` matches in `input`, and ignores all other text.
pub fn read_order_with_pattern(
    input: impl BufRead,
    config: &JosephusConfig,
    pattern: &Pattern,
) -> Result<MatchedSeats, ParseError> {
    let mut scanner =
        Scanner::new(LineReader::with_chunking(input), pattern.clone(), PegNames::default(), false);
    let mut order = Series::new(
        Rc::from([String::new(), String::new()]),
        0,
        SeriesLabel::default(),
        scanner.quote_line(),
    );
    let mut survivors = order.clone();
    let limit = compute_number_limit(config);
    while scanner.advance()? {
        for (series, fields) in
            [(&mut order, &[Field::Seat, Field::Seats][..]), (&mut survivors, &[Field::Survivor])]
        {
            let mut captures =
                scanner.captures.iter().filter(|(field, _)| fields.contains(field)).peekable();
            if captures.peek().is_some() {
                series.push_row(
                    scanner.line_number,
                    captures.map(|&(_, index)| get_number(&scanner.line, index)),
                );
            }
            if series.values.len() > limit {
                return Err(ParseError::TooManyNumbers(limit));
            }
        }
    }
    Ok(MatchedSeats { order, survivors, crash: scanner.get_crash() })
}

/// Reads all numbers in `input`. Only the parameters of `config` are used, never its solution.
pub fn read_order(
    input: impl BufRead,
    config: &JosephusConfig,
) -> Result<OrderReading, ParseError> {
    let mut reader = LineReader::with_chunking(input);
    let sample = reader.peek_sample()?;
    let is_candidate = |line: &str| has_keyword(line, Seat | Person | Eliminated | Step);
    let is_accepted = |heading: &Heading| {
        heading.delimiter != ' '
            && heading.first_row.len() == heading.cells.len()
            && !heading.cells.iter().any(|cell| cell.contains(char::is_numeric))
            && heading.first_row.iter().any(|cell| cell.parse::<f64>().is_ok())
    };
    if let Some(heading) = Heading::find(&sample, is_candidate, is_accepted) {
        reader = heading.rewrite_rows_as_key_values(reader, |_| false)?;
    }
    let pattern = infer_pattern(&reader.peek_sample()?)?;
    let mut collector = SeriesCollector::new(config, pattern.wordings.len());
    let mut scanner = Scanner::new(reader, pattern, PegNames::default(), true);
    let limit = compute_number_limit(config);
    while scanner.advance()? {
        let old_count = collector.number_count;
        collector.add_line(&scanner);
        if collector.number_count > limit {
            return Err(ParseError::TooManyNumbers(limit));
        } else if collector.number_count > old_count {
            scanner.reset_idle_limit();
        }
    }
    Ok(OrderReading {
        unnumbered_survivor: collector
            .pending_survivor
            .take()
            .or(collector.unnumbered_survivor.take()),
        series: collector.finish(),
        has_text: scanner.has_seen_text,
        crash: scanner.get_crash(),
        sample,
    })
}

/// Returns a pattern with a wording for each template that recurs in `sample`.
fn infer_pattern(sample: &Sample) -> Result<Pattern, ParseError> {
    let lines = Scanner::read_program_text(sample.read_lines())?;
    let lines: Vec<_> = lines
        .iter()
        .map(|(number, text)| (*number, LexedLine::new(text, &PegNames::default())))
        .collect();
    let templates = group_records(&lines, RecordKind::Seat);
    let recurring = templates.iter().filter(|template| template.record_count() > 1);
    let wordings = recurring.filter_map(|template| {
        let wording =
            Wording::new(&template.literals, &vec![Field::Number; template.columns.len()]);
        (wording.has_words() || template.columns.len() > 1).then_some(wording)
    });
    Ok(Pattern { wordings: wordings.take(MAX_WORDINGS).collect() })
}
