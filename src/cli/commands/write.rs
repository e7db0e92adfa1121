//! `hanoi write`, and the program that it saves on quitting.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::screen::{build_controlled_app, run_frontend};
use crate::app::{Action, App, PlaybackAction};
use crate::cli::config::{FrontendKind, WriteConfig};
use crate::cli::console::print_to_stderr;
use crate::editor::{Editor, ExportLanguage, export_program, format_example_input};
use crate::frontend::record::{MAX_DURATION, Script};
use crate::i18n::Lang;
use crate::text::SeekTarget;

/// Runs `hanoi write`. A recording without `--keys` runs the code to its end.
pub fn run_write(config: WriteConfig, lang: Lang) -> Result<()> {
    let WriteConfig { draft, speed, output, mut frontend } = config;
    let app = build_controlled_app(Editor::new(draft, speed), lang);
    if let FrontendKind::Recording(recording) = &mut frontend.kind
        && recording.script.is_none()
        && !recording.format.is_still()
    {
        let mut finished_app = app.clone();
        finished_app.handle_action(Action::Playback(PlaybackAction::Seek(SeekTarget::END)));
        let script = Script::for_auto_play(finished_app.playback().count_taken_steps(), speed);
        ensure!(script.duration_seconds() <= MAX_DURATION.as_secs_f64(), lang.slow_run_error());
        recording.script = Some(script);
    }
    let mut save_result = Ok(());
    let run_result = run_frontend(app, frontend, false, &mut |final_app| {
        if let Some((path, language)) = &output {
            save_result = save_program(final_app, path, *language);
        }
    });
    run_result.and(save_result)
}

/// Writes the code in the editor of `app` to a new file at `path`, unless a blank is empty. If that
/// fails, the program goes to standard error, so that it is not lost.
fn save_program(app: &App, path: &Path, language: ExportLanguage) -> Result<()> {
    let (lang, draft) = (app.lang(), app.controller().downcast_ref().map(Editor::draft));
    let Some((draft, source)) =
        draft.and_then(|draft| Some((draft, export_program(draft, language)?)))
    else {
        print_to_stderr(&format!("{}\n", lang.program_incomplete_message(path.display())));
        return Ok(());
    };
    File::create_new(path)
        .and_then(|mut file| file.write_all(source.as_bytes()))
        .inspect_err(|_| source.split_inclusive('\n').for_each(print_to_stderr))
        .with_context(|| lang.create_file_error(path.display()))?;
    let example_input = format_example_input(draft.task());
    print_to_stderr(&format!("{}\n", lang.program_saved_message(path.display(), example_input)));
    Ok(())
}
