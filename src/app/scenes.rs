//! The two scenes that every controller operates on.

use std::time::Duration;

use super::action::{HandAction, PlaybackAction, SceneAction, TowersAction};
use super::circle::CircleScene;
use super::controller::Progress;
use super::dialog::{Dialog, DialogValue};
use super::limits::{LimitError, Limits};
use super::playback::PlaybackOptions;
use super::scene::Scene;
use super::towers::TowersScene;
use crate::i18n::Lang;

/// Identifies one of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// The Tower of Hanoi.
    Towers,
    /// The Josephus circle.
    Circle,
}

/// Both puzzles, which of them is active, and the limits that apply to actions on them.
#[derive(Clone, Debug)]
pub struct Scenes {
    active_tab: Tab,
    towers: TowersScene,
    circle: CircleScene,
    limits: Limits,
    now: Duration,
}

impl Scenes {
    pub(super) fn new(active_tab: Tab, towers: TowersScene, circle: CircleScene) -> Self {
        Self { active_tab, towers, circle, limits: Limits::default(), now: Duration::ZERO }
    }

    /// Returns the tab of the puzzle that is shown.
    pub fn active_tab(&self) -> Tab {
        self.active_tab
    }

    /// Returns the towers scene, whether or not it is active.
    pub fn towers(&self) -> &TowersScene {
        &self.towers
    }

    /// Returns the circle scene, whether or not it is active.
    pub fn circle(&self) -> &CircleScene {
        &self.circle
    }

    /// Returns the scene of the active tab.
    pub fn active_scene(&self) -> &dyn Scene {
        match self.active_tab {
            Tab::Towers => &self.towers,
            Tab::Circle => &self.circle,
        }
    }

    /// Returns the scene of the active tab for modification.
    pub fn active_scene_mut(&mut self) -> &mut dyn Scene {
        match self.active_tab {
            Tab::Towers => &mut self.towers,
            Tab::Circle => &mut self.circle,
        }
    }

    /// Returns the moves or eliminations that the active scene has made, out of those to its goal.
    pub fn get_progress(&self) -> Progress {
        let scene = self.active_scene();
        Progress { current: scene.count_displayed_progress(), total: scene.count_total_to_goal() }
    }

    /// Returns the time last passed to [`App::advance_to`](super::App::advance_to).
    pub fn current_time(&self) -> Duration {
        self.now
    }

    pub(super) fn limits(&self) -> Limits {
        self.limits
    }

    pub(super) fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Replaces the towers scene with `scene`, and activates its tab.
    pub fn show_towers(&mut self, scene: TowersScene) {
        self.towers = scene;
        self.active_tab = Tab::Towers;
        self.advance_to(self.now);
    }

    /// Replaces the circle scene with `scene`, and activates its tab.
    pub fn show_circle(&mut self, scene: CircleScene) {
        self.circle = scene;
        self.active_tab = Tab::Circle;
        self.advance_to(self.now);
    }

    /// Pauses the active scene and activates the other one.
    pub(super) fn switch_tab(&mut self) {
        self.active_scene_mut().playback_mut().pause();
        self.active_tab = match self.active_tab {
            Tab::Towers => Tab::Circle,
            Tab::Circle => Tab::Towers,
        };
    }

    /// Sets the current time of both scenes to `now`.
    pub(super) fn advance_to(&mut self, now: Duration) {
        self.now = now;
        for scene in [&mut self.towers as &mut dyn Scene, &mut self.circle] {
            scene.playback_mut().advance_to(now);
            scene.sync_to_playback();
        }
    }

    pub(super) fn apply_playback_options(&mut self, options: PlaybackOptions) {
        let scene = self.active_scene_mut();
        scene.playback_mut().apply_options(options);
        scene.sync_to_playback();
    }

    /// Applies `action` to the playback of the active scene.
    pub fn handle_playback_action(&mut self, action: PlaybackAction) -> Result<(), LimitError> {
        let limits = self.limits;
        self.active_scene_mut().handle_playback_action(action, limits)
    }

    /// Applies `action` to the active scene. Returns a dialog to open if it needs more input.
    pub fn handle_scene_action(
        &mut self,
        action: SceneAction,
        lang: Lang,
    ) -> Result<Option<Dialog>, LimitError> {
        let limits = self.limits;
        self.active_scene_mut().handle_scene_action(action, lang, limits)
    }

    pub(super) fn handle_towers_action(&mut self, action: TowersAction) -> Result<(), LimitError> {
        self.towers.handle_towers_action(action, self.limits)
    }

    /// Applies a player's `action` to the towers. It has no effect outside manual play.
    pub fn handle_hand_action(&mut self, action: HandAction) -> Result<(), LimitError> {
        self.towers.handle_hand_action(action, self.limits)
    }

    /// Applies the `value` that a dialog has validated.
    pub(super) fn apply_dialog_value(&mut self, value: DialogValue) -> Result<(), LimitError> {
        match value {
            DialogValue::DiscCount(disc_count) => self.towers.restart_with_discs(disc_count),
            DialogValue::CircleConfig(config) => self.circle.restart_with_config(config),
            DialogValue::Seek(target) => {
                self.handle_playback_action(PlaybackAction::Seek(target))?;
            }
        }
        Ok(())
    }
}
