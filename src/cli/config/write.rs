//! The configuration of `hanoi write`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::frontend::{DisplayConfig, FrontendConfig};
use super::option_value::{parse_speed, validate_new_file};
use crate::app::Speed;
use crate::cli::args::{ProgramKind, WriteArgs};
use crate::editor::{Draft, Editor, ExportLanguage, Task};
use crate::i18n::Lang;
use crate::puzzle::hanoi::Rule;

/// The configuration of `hanoi write`.
pub struct WriteConfig {
    /// The code to start from.
    pub draft: Draft,
    pub speed: Speed,
    /// The file that `--output` names, and its language.
    pub output: Option<(PathBuf, ExportLanguage)>,
    pub frontend: FrontendConfig,
}

impl WriteConfig {
    pub(super) fn from_args(
        args: &WriteArgs,
        forced_lang: Option<Lang>,
        lang: Lang,
    ) -> Result<Self> {
        let task = select_task(args, lang)?;
        let draft = args.preset.build_draft(task).with_context(|| {
            let puzzle_name = if task == Task::Circle { "circle" } else { "towers" };
            lang.preset_puzzle_error(<&str>::from(args.preset), puzzle_name)
        })?;
        let output = args.output.as_ref().map(|path| {
            let language = ExportLanguage::from_path(path)
                .with_context(|| lang.output_extension_error(path.display()))?;
            validate_new_file("--output", path, lang).map(|()| (path.clone(), language))
        });
        let display = DisplayConfig::from_args(&args.display, forced_lang);
        Ok(Self {
            draft,
            speed: parse_speed(args.speed.as_deref(), lang)?.unwrap_or(Editor::DEFAULT_SPEED),
            output: output.transpose()?,
            frontend: FrontendConfig::from_args(
                display,
                &args.recording,
                None,
                &args.server,
                lang,
            )?,
        })
    }
}

fn select_task(args: &WriteArgs, lang: Lang) -> Result<Task> {
    let suits_towers = args.preset.build_draft(Task::ClassicTowers).is_some();
    let default_kind = if suits_towers { ProgramKind::Towers } else { ProgramKind::Circle };
    Ok(match (args.program.unwrap_or(default_kind), args.rule) {
        (ProgramKind::Circle, None) => Task::Circle,
        (ProgramKind::Circle, Some(_)) => bail!(lang.circle_rule_error()),
        (ProgramKind::Towers, None | Some(Rule::Classic)) => Task::ClassicTowers,
        (ProgramKind::Towers, Some(Rule::Adjacent)) => Task::AdjacentTowers,
        (ProgramKind::Towers, Some(Rule::Cyclic)) => bail!(lang.cyclic_rule_error()),
    })
}
