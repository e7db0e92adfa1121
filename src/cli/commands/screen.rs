//! The full-screen commands: each builds an [`App`] and passes it to the configured front end.

use anyhow::{Error, Result};

use super::recording::{build_auto_play_script, save_recording};
use super::terminal::run_in_terminal;
use crate::app::{
    Action, App, CircleScene, Controller, EndBehavior, InitialLayout, Replay, Tab, TowersAction,
    TowersScene,
};
use crate::cli::config::{
    DEFAULT_PUZZLE, FrontendConfig, FrontendKind, ScreenConfig, parse_key_script,
};
use crate::frontend::record::MAX_DURATION;
use crate::frontend::terminal::ExitHandler;
use crate::i18n::Lang;
use crate::lesson::Lesson;
use crate::puzzle::hanoi::Puzzle;
use crate::puzzle::josephus::JosephusConfig;

/// How a command starts, in addition to the playback options.
#[derive(Clone, Copy, PartialEq, Eq)]
enum StartMode {
    Watch,
    /// The user moves the discs, unless `--auto` is given.
    ManualPlay,
    /// Auto play stops at this step, unless `--until`, `--loop` or `--exit` is given.
    PauseAt(u128),
}

/// Runs `hanoi N`. With `suggests_lesson`, the first screen mentions `hanoi learn`.
pub fn run_watch(
    puzzle: Puzzle,
    suggests_lesson: bool,
    config: ScreenConfig,
    lang: Lang,
) -> Result<()> {
    let mut app = build_towers_app(TowersScene::new(puzzle, InitialLayout::Tower), &config, lang);
    if suggests_lesson {
        app.set_startup_tip(Lang::lesson_tip_message);
    }
    start_app(app, StartMode::Watch, config)
}

/// Runs `hanoi play`, with the discs arranged as `start` describes.
pub fn run_play(
    puzzle: Puzzle,
    start: InitialLayout,
    config: ScreenConfig,
    lang: Lang,
) -> Result<()> {
    let app = build_towers_app(TowersScene::new(puzzle, start), &config, lang);
    start_app(app, StartMode::ManualPlay, config)
}

/// Runs `hanoi replay`, in which auto play pauses at the first wrong move.
pub fn run_replay(replay: Replay, config: ScreenConfig, lang: Lang) -> Result<()> {
    let mode = replay.find_mistake_position().map_or(StartMode::Watch, StartMode::PauseAt);
    start_app(build_towers_app(TowersScene::from_replay(replay), &config, lang), mode, config)
}

/// Runs `hanoi josephus`.
pub fn run_josephus(circle: JosephusConfig, config: ScreenConfig, lang: Lang) -> Result<()> {
    let towers = TowersScene::new(DEFAULT_PUZZLE, InitialLayout::Tower);
    start_app(build_app(Tab::Circle, towers, circle, &config, lang), StartMode::Watch, config)
}

/// Runs `hanoi learn`. A recording without `--keys` steps through to the score page.
pub fn run_learn(lesson: Lesson, mut frontend: FrontendConfig, lang: Lang) -> Result<()> {
    let app = build_controlled_app(lesson, lang);
    if let FrontendKind::Recording(recording) = &mut frontend.kind
        && recording.script.is_none()
    {
        let press_count = app.controller().count_page_downs_to_end().unwrap_or(0);
        // Each screen gets 10 s, or its share of MAX_DURATION less 1 s for the key press.
        let seconds = (MAX_DURATION.as_secs() / (press_count as u64 + 1) - 1).min(10);
        let keys = format!("{seconds}s pgdn ").repeat(press_count) + "3s";
        recording.script = Some(parse_key_script(&keys, lang)?);
    }
    run_frontend(app, frontend, false, &mut |_| {})
}

/// Returns an app whose scenes `controller` replaces with its own.
pub(super) fn build_controlled_app(controller: impl Controller, lang: Lang) -> App {
    let towers = TowersScene::new(DEFAULT_PUZZLE, InitialLayout::Tower);
    let circle = CircleScene::new(JosephusConfig::textbook_example());
    let mut app = App::new(lang, Tab::Towers, towers, circle, 0);
    app.set_controller(controller);
    app
}

fn build_towers_app(towers: TowersScene, config: &ScreenConfig, lang: Lang) -> App {
    build_app(Tab::Towers, towers, JosephusConfig::textbook_example(), config, lang)
}

fn build_app(
    active_tab: Tab,
    towers: TowersScene,
    circle: JosephusConfig,
    config: &ScreenConfig,
    lang: Lang,
) -> App {
    let towers = towers.with_panel(config.towers_panel);
    let circle = CircleScene::new(circle).with_panel(config.circle_panel);
    let mut app = App::new(lang, active_tab, towers, circle, config.frontend.choose_default_seed());
    app.set_screen_mode(config.screen_mode);
    app
}

/// Applies the playback options in `config` and `mode` to `app`, and runs the front end.
fn start_app(mut app: App, mut mode: StartMode, mut config: ScreenConfig) -> Result<()> {
    config.validate_only_panel(app.scenes().active_tab(), app.lang())?;
    if let Some(name) = &config.playback.step_size_name {
        app.set_step_size_by_name(name).map_err(Error::msg)?;
    }
    let mut playback = config.playback.resolve_options(app.playback().total_count(), app.lang())?;
    if let FrontendKind::Recording(recording) = &mut config.frontend.kind {
        // In a recording, only the script starts auto play.
        playback.auto_play = false;
        if recording.script.is_none() {
            recording.script =
                Some(build_auto_play_script(&app, &mut playback, recording.duration_seconds)?);
            mode = StartMode::Watch;
        }
    }
    if let StartMode::PauseAt(step) = mode
        && playback.end_behavior == EndBehavior::Pause
        && step > playback.start_at
    {
        playback.stop_at.get_or_insert(step);
    }
    app.apply_playback_options(playback);
    if mode == StartMode::ManualPlay && !playback.auto_play {
        app.handle_action(Action::Towers(TowersAction::ToggleManualPlay));
    }
    run_frontend(app, config.frontend, config.playback.follows_wall_clock(), &mut |_| {})
}

/// Runs `app` in the front end of `config`, and passes its final state to `on_exit`.
pub(super) fn run_frontend(
    app: App,
    config: FrontendConfig,
    follows_wall_clock: bool,
    on_exit: ExitHandler,
) -> Result<()> {
    let display = config.display;
    match config.kind {
        FrontendKind::Terminal => run_in_terminal(app, display, follows_wall_clock, None, on_exit),
        FrontendKind::Recording(recording) => {
            save_recording(app, recording, display).map(|final_app| on_exit(&final_app))
        }
        #[cfg(feature = "serve")]
        FrontendKind::Server(server) => {
            super::serve::run_server(app, server, display, follows_wall_clock, on_exit)
        }
    }
}
