//! Starts the recorder.

use anyhow::{Context, Result, bail};

use crate::app::{App, EndBehavior, PlaybackOptions};
use crate::cli::config::{DisplayConfig, RecordingConfig};
use crate::frontend::record::{MAX_DURATION, Recording, Script};
use crate::i18n::format_real;
use crate::ui::{ColorDepth, GlyphSet};

/// Runs the script in `config` against `app`, and saves the recording to its path. Returns the
/// final state of the app.
pub fn save_recording(app: App, config: RecordingConfig, display: DisplayConfig) -> Result<App> {
    let lang = app.lang();
    let recording = Recording {
        script: config.script.unwrap_or_default(),
        size: config.size,
        render_options: display.to_render_options(ColorDepth::Ansi256, GlyphSet::Full),
        format: config.format,
    };
    recording
        .save(app, &config.path)
        .with_context(|| lang.write_recording_error(config.path.display()))
}

/// Returns a script that plays `app` through the range in `playback`, and adjusts `playback` to
/// it: play stops at the end, at the speed that fits `duration_seconds` if that is given.
/// Fails if the script would exceed the maximum recording duration.
pub fn build_auto_play_script(
    app: &App,
    playback: &mut PlaybackOptions,
    duration_seconds: Option<f64>,
) -> Result<Script> {
    playback.end_behavior = EndBehavior::Pause;
    let end = playback.stop_at.unwrap_or(app.playback().total_count());
    let step_count = app.playback().count_steps_between(playback.start_at, end);
    if let Some(seconds) = duration_seconds {
        let (script, speed) = Script::fit_auto_play(step_count, seconds);
        playback.speed = Some(speed);
        return Ok(script);
    }
    let speed = playback.speed.unwrap_or(app.playback().speed());
    let script = Script::for_auto_play(step_count, speed);
    let max_seconds = MAX_DURATION.as_secs_f64();
    if script.duration_seconds() > max_seconds {
        let available_seconds =
            max_seconds - Script::for_auto_play(0, speed).duration_seconds() - 1.0;
        let suggested_speed = 10_f64.powf((step_count as f64 / available_seconds).log10().ceil());
        let suggested_until = app
            .playback()
            .count_completed_after_steps(playback.start_at, (available_seconds * speed.0) as u128);
        let lang = app.lang();
        bail!(lang.recording_too_long_error(
            lang.format_duration(script.duration_seconds()),
            format_real(suggested_speed),
            suggested_until
        ));
    }
    Ok(script)
}
