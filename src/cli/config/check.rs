//! The configuration of the commands that read a student's answer: `check`, `replay` and
//! `order --check`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::circle::load_order_circle;
use super::option_value::{parse_encoding, parse_optional};
use super::towers::get_target_peg;
use crate::app::validation;
use crate::checker::moves::MoveTask;
use crate::checker::orders::OrderTask;
use crate::cli::args::{CheckArgs, MoveListArgs, OrderArgs};
use crate::cli::input::InputSource;
use crate::frontend::output::{OrderFormat, ReportFormat};
use crate::i18n::Lang;
use crate::parse::moves::MoveFormatOptions;
use crate::parse::{Pattern, PegNames};
use crate::text::SanitizedExcerpt;

/// The format of a move list, and the puzzle that it should solve.
pub struct MoveListConfig {
    pub format: MoveFormatOptions,
    pub task: MoveTask,
}

impl MoveListConfig {
    pub(super) fn from_args(args: &MoveListArgs, lang: Lang) -> Result<Self> {
        let disc_count = parse_optional(args.disc_count.as_deref(), |text| {
            validation::parse_disc_count(lang, text)
        })?;
        let peg_names = parse_optional(args.pegs.as_deref(), |text| {
            PegNames::parse(text)
                .ok_or_else(|| lang.invalid_pegs_error(SanitizedExcerpt::new(text)))
        })?;
        let pattern = parse_optional(args.pattern.as_deref(), |text| {
            Pattern::parse_move_pattern(text).map_err(|error| lang.describe_pattern_error(&error))
        })?;
        Ok(Self {
            format: MoveFormatOptions { peg_names, pattern },
            task: MoveTask {
                disc_count,
                rule: args.rules.rule,
                target: get_target_peg(&args.rules),
            },
        })
    }
}

/// Returns the file at `path`, or standard input if there is none, in the encoding `label`.
pub(super) fn configure_source(
    path: Option<&Path>,
    label: Option<&str>,
    lang: Lang,
) -> Result<InputSource> {
    Ok(InputSource {
        path: path.unwrap_or(Path::new("-")).into(),
        encoding: parse_encoding(label, lang)?,
    })
}

/// The answers to check, and how to report on them.
pub struct ReportConfig {
    pub sources: Vec<InputSource>,
    pub format: ReportFormat,
}

impl ReportConfig {
    /// Reads standard input if there are no `paths`.
    fn new(
        paths: &[PathBuf],
        encoding_label: Option<&str>,
        format: ReportFormat,
        lang: Lang,
    ) -> Result<Self> {
        let sources = (0..paths.len().max(1)).map(|index| {
            configure_source(paths.get(index).map(AsRef::as_ref), encoding_label, lang)
        });
        Ok(Self { sources: sources.collect::<Result<_>>()?, format })
    }
}

/// The configuration of `hanoi check`.
pub struct MoveCheckConfig {
    pub move_list: MoveListConfig,
    pub report: ReportConfig,
}

impl MoveCheckConfig {
    pub(super) fn from_args(args: &CheckArgs, lang: Lang) -> Result<Self> {
        if args.move_list.disc_count.is_none() {
            bail!(lang.missing_disc_count_error());
        }
        Ok(Self {
            move_list: MoveListConfig::from_args(&args.move_list, lang)?,
            report: ReportConfig::new(
                &args.files,
                args.move_list.encoding.as_deref(),
                args.format,
                lang,
            )?,
        })
    }
}

/// The configuration of `hanoi order --check`.
pub struct OrderCheckConfig {
    pub task: OrderTask,
    pub report: ReportConfig,
}

impl OrderCheckConfig {
    pub(super) fn from_args(args: &OrderArgs, lang: Lang) -> Result<Self> {
        let format = match args.format {
            OrderFormat::Text => ReportFormat::Text,
            OrderFormat::Csv => ReportFormat::Csv,
            OrderFormat::Jsonl => ReportFormat::Jsonl,
            OrderFormat::Seats => bail!(lang.report_format_error("seats")),
        };
        let report = ReportConfig::new(&args.check, args.circle.encoding.as_deref(), format, lang)?;
        if report.sources.iter().any(|source| {
            source.is_stdin() && Some(&source.path) == args.circle.passwords_file.as_ref()
        }) {
            bail!(lang.stdin_used_twice_error());
        }
        let pattern = parse_optional(args.pattern.as_deref(), |text| {
            Pattern::parse_order_pattern(text).map_err(|error| lang.describe_pattern_error(&error))
        })?;
        let config = load_order_circle(&args.circle, lang)?;
        Ok(Self {
            task: OrderTask { config, only_survivors: args.only_survivors, pattern },
            report,
        })
    }
}
