//! The configuration that the full-screen commands other than `learn` share.

use anyhow::{Result, bail};

use super::frontend::{DisplayConfig, FrontendConfig, FrontendKind};
use super::option_value::{StepPosition, parse_optional, parse_speed};
use crate::app::{
    CirclePanel, EndBehavior, PlaybackOptions, ScenePart, ScreenMode, Speed, Tab, TowersPanel,
    validation,
};
use crate::cli::args::{PlaybackArgs, ScreenArgs};
use crate::frontend::record::MAX_DURATION;
use crate::i18n::Lang;

/// The initial playback state, the panels and the front end of a full-screen command.
pub struct ScreenConfig {
    pub playback: PlaybackConfig,
    /// The value of `--panel`, if the towers have a panel of that name.
    pub towers_panel: Option<TowersPanel>,
    /// The value of `--panel`, if the circle has a panel of that name.
    pub circle_panel: Option<CirclePanel>,
    /// The value of `--panel`.
    panel_name: Option<String>,
    pub screen_mode: ScreenMode,
    pub frontend: FrontendConfig,
}

impl ScreenConfig {
    pub(super) fn from_args(
        args: &ScreenArgs,
        forced_lang: Option<Lang>,
        lang: Lang,
    ) -> Result<Self> {
        let playback = PlaybackConfig::from_args(&args.playback, lang)?;
        let duration_seconds = parse_optional(args.duration.as_deref(), |text| {
            validation::parse_real_in_range(
                lang,
                "--duration",
                text,
                1.0..=MAX_DURATION.as_secs_f64(),
            )
        })?;
        let display = DisplayConfig::from_args(&args.display, forced_lang);
        let frontend = FrontendConfig::from_args(
            display,
            &args.recording,
            duration_seconds,
            &args.server,
            lang,
        )?;
        if let FrontendKind::Recording(recording) = &frontend.kind {
            if playback.at.iter().chain(&playback.until).any(StepPosition::is_now) {
                bail!(lang.record_at_now_error());
            }
            if recording.format.is_still()
                && let Some(option) = find_animation_only_option(args)
            {
                bail!(lang.still_image_option_error(option));
            }
        }
        Ok(Self {
            playback,
            towers_panel: args.panel.as_deref().and_then(|name| name.parse().ok()),
            circle_panel: args.panel.as_deref().and_then(|name| name.parse().ok()),
            panel_name: args.panel.clone(),
            screen_mode: match args.only {
                Some(part) => ScreenMode::Only(part),
                None if args.bare => ScreenMode::Bare,
                None => ScreenMode::Full,
            },
            frontend,
        })
    }

    /// Fails if `--only panel` is combined with `--panel none`, or with a panel that the puzzle of
    /// `active_tab` lacks.
    pub fn validate_only_panel(&self, active_tab: Tab, lang: Lang) -> Result<()> {
        let has_panel = match active_tab {
            Tab::Towers => self.towers_panel.is_some_and(|panel| panel != TowersPanel::None),
            Tab::Circle => self.circle_panel.is_some_and(|panel| panel != CirclePanel::None),
        };
        match &self.panel_name {
            Some(name) if self.screen_mode == ScreenMode::Only(ScenePart::Panel) && !has_panel => {
                bail!(lang.only_panel_error(name))
            }
            _ => Ok(()),
        }
    }
}

/// Returns the first option in `args` that could have no effect on a still image.
fn find_animation_only_option(args: &ScreenArgs) -> Option<&'static str> {
    let has_keys = args.recording.keys.is_some();
    let options = [
        ("--duration", args.duration.is_some()),
        ("--auto", args.playback.auto),
        ("--until", args.playback.until.is_some() && !has_keys),
        ("--loop", args.playback.is_looping && !has_keys),
        ("--exit", args.playback.exit && !has_keys),
    ];
    options.into_iter().find_map(|(option, is_given)| is_given.then_some(option))
}

/// The playback options, before their positions are resolved against a puzzle's step count.
pub struct PlaybackConfig {
    /// The name of a step size of either puzzle.
    pub step_size_name: Option<String>,
    at: Option<StepPosition>,
    until: Option<StepPosition>,
    speed: Option<Speed>,
    end_behavior: EndBehavior,
    is_auto_play: bool,
}

impl PlaybackConfig {
    fn from_args(args: &PlaybackArgs, lang: Lang) -> Result<Self> {
        let speed = parse_speed(args.speed.as_deref(), lang)?;
        let end_behavior = match (args.is_looping, args.exit) {
            (true, _) => EndBehavior::Loop,
            (_, true) => EndBehavior::Exit,
            _ => EndBehavior::Pause,
        };
        Ok(Self {
            step_size_name: args.step.clone(),
            at: StepPosition::from_option("--at", args.at.as_deref()),
            until: StepPosition::from_option("--until", args.until.as_deref()),
            speed,
            end_behavior,
            is_auto_play: args.auto,
        })
    }

    /// Returns whether `--at now` ties the position to the wall clock.
    pub fn follows_wall_clock(&self) -> bool {
        self.at.as_ref().is_some_and(StepPosition::is_now)
    }

    /// Returns the playback options for a puzzle of `step_count` steps. Fails if `--at` or
    /// `--until` is out of range, or if `--until` precedes `--at`.
    pub fn resolve_options(&self, step_count: u128, lang: Lang) -> Result<PlaybackOptions> {
        let resolve = |position: &StepPosition| position.resolve_step(step_count, lang);
        let at = self.at.as_ref().map_or(Ok(0), resolve)?;
        let until = self.until.as_ref().map(resolve).transpose()?;
        if let Some(until) = until.filter(|&until| until < at) {
            bail!(lang.until_before_at_error(until, at));
        }
        Ok(PlaybackOptions {
            start_at: at,
            stop_at: until,
            speed: self.speed,
            end_behavior: self.end_behavior,
            auto_play: self.is_auto_play,
        })
    }
}
