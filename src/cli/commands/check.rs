//! `hanoi check` and `hanoi order --check`.

use std::io::{self, BufRead, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;

use crate::checker::moves::check_moves;
use crate::checker::orders::check_order;
use crate::cli::config::{MoveCheckConfig, OrderCheckConfig, ReportConfig};
use crate::cli::console::{is_broken_pipe, print_to_stderr, print_to_stdout};
use crate::cli::input::InputSource;
use crate::frontend::output::{Report, ReportFormat, write_report, write_report_heading};
use crate::i18n::Lang;
use crate::parse::ParseError;

/// Checks each move list and prints its verdict. Returns the highest exit status.
pub fn check_move_lists(config: &MoveCheckConfig, lang: Lang) -> Result<ExitCode> {
    if config.report.sources.iter().any(InputSource::is_stdin) && io::stdin().is_terminal() {
        print_to_stderr(&format!("{}\n", lang.typed_moves_prompt()));
    }
    check_sources(&config.report, lang, |input| {
        let verdict =
            check_moves(input, &config.move_list.format, config.move_list.task, |_| Ok(()))?;
        Ok(Report::from_move_verdict(&verdict, lang))
    })
}

/// Checks each leaving order and prints its verdict. Returns the highest exit status.
pub fn check_orders(config: &OrderCheckConfig, lang: Lang) -> Result<ExitCode> {
    check_sources(&config.report, lang, |input| {
        Ok(Report::from_order_verdict(
            &check_order(input, &config.task)?,
            &config.task.config,
            lang,
        ))
    })
}

/// Prints the report that `check` returns for each source. An unreadable source is an error only if
/// it is the only one and the format is text.
fn check_sources(
    config: &ReportConfig,
    lang: Lang,
    check: impl Fn(Box<dyn BufRead>) -> Result<Report, ParseError>,
) -> Result<ExitCode> {
    let is_one_of_several = config.sources.len() > 1;
    let mut max_status = 0;
    ignore_broken_pipe(print_to_stdout(lang, |stdout| {
        write_report_heading(stdout, config.format)
    }))?;
    for source in &config.sources {
        let report = match source.open().and_then(&check) {
            Ok(report) => report,
            Err(error) if is_one_of_several || config.format != ReportFormat::Text => {
                Report::from_error(&error, lang)
            }
            Err(error) => return Err(source.localize_error(&error, lang)),
        };
        max_status = max_status.max(report.status);
        ignore_broken_pipe(print_to_stdout(lang, |stdout| {
            write_report(
                stdout,
                &report,
                &source.path.to_string_lossy(),
                config.format,
                is_one_of_several,
            )
        }))?;
    }
    Ok(ExitCode::from(max_status))
}

/// Makes a closed standard output no error, so that a verdict keeps its exit status.
fn ignore_broken_pipe(result: Result<()>) -> Result<()> {
    result.or_else(|error| if is_broken_pipe(&error) { Ok(()) } else { Err(error) })
}
