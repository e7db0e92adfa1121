//! The reports of `hanoi check` and `hanoi order --check`.

use std::io::{self, Write};

use clap::ValueEnum;
use serde_json::json;

use super::csv_row::write_csv_row;
use super::state::format_disc_stack;
use crate::checker::moves::{MAX_MOVES_AFTER_ERROR, MoveOutcome, MoveVerdict};
use crate::checker::orders::{OrderOutcome, OrderVerdict};
use crate::i18n::{Lang, Noun, format_grouped};
use crate::parse::ParseError;
use crate::puzzle::hanoi::Peg;
use crate::puzzle::josephus::JosephusConfig;
use crate::text::sanitize_text;

const COLUMN_NAMES: [&str; 6] = ["file", "status", "verdict", "line", "bug", "message"];

/// The value of `--format` for verdicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    /// Sentences
    #[default]
    Text,
    /// A row for each file: file,status,verdict,line,bug,message
    Csv,
    /// A JSON object for each file, with the same keys
    Jsonl,
}

/// The result of checking one file.
pub struct Report {
    /// The exit status: 0 for right, 1 for wrong and 2 for unreadable.
    pub status: u8,
    /// The documented English prefix of the verdict, whatever the language.
    verdict_name: &'static str,
    /// The line of the mistake.
    line_number: Option<u64>,
    /// The name of the likeliest bug.
    bug_name: Option<&'static str>,
    /// The verdict, followed by the first mistake and its possible causes.
    messages: Vec<String>,
    /// How the file was read.
    reading_notes: Vec<String>,
}

impl Report {
    /// Creates the report on a move list.
    pub fn from_move_verdict(verdict: &MoveVerdict, lang: Lang) -> Self {
        let deviation_line_number =
            verdict.deviation.and_then(|deviation| Some(deviation.actual?.line_number));
        let (verdict_name, line_number) = match &verdict.outcome {
            MoveOutcome::Solved(_) => ("Solved", None),
            MoveOutcome::Unfinished(_) => ("Unfinished", deviation_line_number),
            MoveOutcome::WrongPeg(_) => ("Wrong peg", deviation_line_number),
            MoveOutcome::IllegalMove(stated, _) => ("Illegal move", Some(stated.line_number)),
            MoveOutcome::WrongTotal { line_number, .. } => ("Wrong total", Some(*line_number)),
            MoveOutcome::Crashed(crash) => ("Crashed", Some(crash.excerpt.line_number)),
        };
        let mut messages = vec![lang.describe_move_outcome(verdict)];
        if let Some(deviation) = verdict.deviation {
            let pegs = Peg::ALL
                .map(|peg| format!("{peg} {}", format_disc_stack(deviation.pegs.get_stack(peg))));
            messages.extend([
                lang.describe_deviation(deviation),
                lang.deviation_pegs_message(pegs.join("  ")),
            ]);
        }
        messages.extend(lang.describe_causes(verdict));

        let mut reading_notes =
            describe_reading(&verdict.pattern, verdict.pattern_reads_differently, lang);
        reading_notes.extend(
            verdict
                .skipped_lines
                .iter()
                .map(|excerpt| lang.skipped_line_message(excerpt.line_number, &excerpt.text)),
        );
        let unquoted_count = verdict.skipped_line_count - verdict.skipped_lines.len() as u64;
        reading_notes
            .extend((unquoted_count > 0).then(|| lang.more_skipped_lines_message(unquoted_count)));
        reading_notes.extend(
            verdict
                .is_truncated
                .then(|| lang.truncated_reading_message(format_grouped(MAX_MOVES_AFTER_ERROR))),
        );
        let status = u8::from(!matches!(verdict.outcome, MoveOutcome::Solved(_)));
        Self {
            status,
            verdict_name,
            line_number,
            bug_name: verdict.bugs.first().map(Into::into),
            messages,
            reading_notes,
        }
    }

    /// Creates the report on an answer for the circle `config`.
    pub fn from_order_verdict(verdict: &OrderVerdict, config: &JosephusConfig, lang: Lang) -> Self {
        let (verdict_name, line_number, turn) = match &verdict.outcome {
            OrderOutcome::Right(_) => ("Right", None, None),
            OrderOutcome::WrongSeat { line_number, expected, .. } => {
                ("Wrong at turn", Some(*line_number), *expected)
            }
            OrderOutcome::Unfinished(_, turn) => ("Unfinished", None, Some(*turn)),
            OrderOutcome::WrongSurvivors { line_number, .. } => {
                ("Wrong survivor", Some(*line_number), None)
            }
            OrderOutcome::Crashed(crash) => ("Crashed", Some(crash.excerpt.line_number), None),
        };
        let mut messages = vec![lang.describe_order_outcome(verdict, config)];
        if let Some(turn) = turn {
            let people = lang.format_quantity(turn.people_count, Noun::Person);
            messages.push(lang.turn_state_message(
                turn.count,
                config.get_seat_number(turn.start_seat),
                people,
            ));
        }
        if let OrderOutcome::Unfinished(_, turn) = verdict.outcome {
            messages.push(lang.survivors_option_message(turn.people_count));
        }
        messages.extend(lang.describe_counting_bugs(&verdict.bugs));
        let reading_notes =
            describe_reading(&verdict.pattern, verdict.pattern_reads_differently, lang);
        let status = u8::from(!matches!(verdict.outcome, OrderOutcome::Right(_)));
        Self {
            status,
            verdict_name,
            line_number,
            bug_name: verdict.bugs.first().map(Into::into),
            messages,
            reading_notes,
        }
    }

    /// Creates the report on a file that cannot be read.
    pub fn from_error(error: &ParseError, lang: Lang) -> Self {
        Self {
            status: 2,
            verdict_name: "Unreadable",
            line_number: error.line_number(),
            bug_name: None,
            messages: vec![lang.unreadable_verdict_message(lang.describe_parse_error(error))],
            reading_notes: Vec::new(),
        }
    }
}

/// Returns the line on how a file was read, or nothing if a crash left `pattern` empty.
fn describe_reading(pattern: &str, reads_differently: bool, lang: Lang) -> Vec<String> {
    Vec::from_iter((!pattern.is_empty()).then(|| lang.describe_reading(pattern, reads_differently)))
}

/// Writes what comes before the first report: the heading row, if `format` has one.
pub fn write_report_heading(output: &mut impl Write, format: ReportFormat) -> io::Result<()> {
    if format == ReportFormat::Csv {
        write_csv_row(output, &COLUMN_NAMES.map(String::from))
    } else {
        Ok(())
    }
}

/// Writes `report` to `output`. The text format includes `file_name` only if `is_one_of_several`.
pub fn write_report(
    output: &mut impl Write,
    report: &Report,
    file_name: &str,
    format: ReportFormat,
    is_one_of_several: bool,
) -> io::Result<()> {
    let Report { status, verdict_name, line_number, bug_name, .. } = *report;
    let message = report.messages.join(" ");
    let lines = [&report.messages[..], &report.reading_notes].concat();
    match format {
        ReportFormat::Text if is_one_of_several => {
            writeln!(output, "{}: {}", sanitize_text(file_name), lines.join("\n  "))
        }
        ReportFormat::Text => writeln!(output, "{}", lines.join("\n")),
        ReportFormat::Csv => {
            let line = line_number.map(|number| number.to_string()).unwrap_or_default();
            write_csv_row(
                output,
                &[
                    sanitize_text(file_name),
                    status.to_string(),
                    verdict_name.into(),
                    line,
                    bug_name.unwrap_or_default().into(),
                    message,
                ],
            )
        }
        ReportFormat::Jsonl => {
            let values = [
                json!(file_name),
                json!(status),
                json!(verdict_name),
                json!(line_number),
                json!(bug_name),
                json!(message),
            ];
            let object: serde_json::Map<_, _> =
                COLUMN_NAMES.map(String::from).into_iter().zip(values).collect();
            writeln!(output, "{}", json!(object))
        }
    }
}
