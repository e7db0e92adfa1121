//! The illustration of a page: an ordinary scene, and the part of it to play.

use crate::app::{
    CirclePanel, CircleScene, CircleStepSize, ExplanationStage, InitialLayout, PlaybackPosition,
    Scene, Scenes, Speed, TowersPanel, TowersScene, TowersStepSize,
};
use crate::puzzle::hanoi::Puzzle;
use crate::puzzle::josephus::JosephusConfig;

/// The delay before a clip's auto play starts.
const AUTO_PLAY_DELAY_SECONDS: f64 = 0.8;

#[derive(Clone, Debug)]
enum ClipScene {
    Towers(Box<TowersScene>),
    Circle(Box<CircleScene>),
}

/// The way in which a clip reaches its end position.
#[derive(Clone, Copy, Debug)]
enum ClipPlayback {
    /// Auto play, after a delay.
    AutoPlay { end: PlaybackPosition, speed: Speed },
    /// One immediate animation, like that of a key press in free play.
    Step { end: PlaybackPosition },
}

/// A scene at a starting position, which optionally plays to a later position.
#[derive(Clone, Debug)]
pub(super) struct Clip {
    scene: ClipScene,
    playback: Option<ClipPlayback>,
}

impl Clip {
    /// Creates a paused clip of the solver at the start of `puzzle`.
    pub(super) fn for_towers(
        puzzle: Puzzle,
        step_size: TowersStepSize,
        panel: TowersPanel,
    ) -> Self {
        let mut scene = TowersScene::new(puzzle, InitialLayout::Tower).with_panel(Some(panel));
        scene.set_step_size(step_size);
        scene.into()
    }

    /// Creates a clip of `puzzle` in manual play.
    pub(super) fn for_manual_play(puzzle: Puzzle) -> Self {
        let mut scene =
            TowersScene::new(puzzle, InitialLayout::Tower).with_panel(Some(TowersPanel::Log));
        scene.start_manual_play();
        scene.into()
    }

    /// Creates a paused clip of the circle before the first turn of `config`.
    pub(super) fn for_circle(
        config: &JosephusConfig,
        step_size: CircleStepSize,
        panel: CirclePanel,
    ) -> Self {
        let mut scene = CircleScene::new(config.clone()).with_panel(Some(panel));
        scene.set_step_size(step_size);
        scene.into()
    }

    /// Creates a paused clip of the circle with the recurrence panel, explained up to `stage`.
    pub(super) fn for_recurrence(config: &JosephusConfig, stage: ExplanationStage) -> Self {
        let scene = CircleScene::new(config.clone()).with_panel(Some(CirclePanel::Recursion));
        scene.with_explained_stage(stage).into()
    }

    /// Returns this clip starting after `completed` moves or eliminations.
    pub(super) fn start_at(mut self, completed: u128) -> Self {
        self.scene_mut().playback_mut().jump_to(completed);
        self
    }

    /// Returns this clip starting at the end of its puzzle.
    pub(super) fn start_at_end(self) -> Self {
        self.start_at(u128::MAX)
    }

    /// Returns this clip set to play to the end at `steps_per_second`.
    pub(super) fn play_to_end(self, steps_per_second: f64) -> Self {
        self.play_until(u128::MAX, steps_per_second)
    }

    /// Returns this clip set to play until `completed` moves or eliminations at `steps_per_second`.
    pub(super) fn play_until(mut self, completed: u128, steps_per_second: f64) -> Self {
        let playback = self.scene_mut().playback();
        let end = playback.boundaries().resolve_position(completed);
        Self {
            playback: Some(ClipPlayback::AutoPlay { end, speed: Speed(steps_per_second) }),
            ..self
        }
    }

    /// Returns this clip set to play `step_count` steps at `steps_per_second`. That many must remain.
    pub(super) fn play_steps(mut self, step_count: u128, steps_per_second: f64) -> Self {
        let playback = self.scene_mut().playback();
        let end = playback.boundaries().skip_steps(playback.position(), step_count);
        Self {
            playback: Some(ClipPlayback::AutoPlay { end, speed: Speed(steps_per_second) }),
            ..self
        }
    }

    /// Returns a clip that starts where this clip's step ends, and takes `step_count` steps in one
    /// animation. That many must remain.
    pub(super) fn step_forward(&self, step_count: u128) -> Self {
        let mut clip = self.clone().skip_step_animation();
        let playback = clip.scene_mut().playback();
        let end = playback.boundaries().skip_steps(playback.position(), step_count);
        Self { playback: Some(ClipPlayback::Step { end }), ..clip }
    }

    /// Returns this clip paused at the end of its step, or unchanged if it takes no step.
    pub(super) fn skip_step_animation(mut self) -> Self {
        let Some(ClipPlayback::Step { end }) = self.playback else { return self };
        let playback = self.scene_mut().playback_mut();
        playback.animate_to(end);
        playback.pause();
        Self { playback: None, ..self }
    }

    /// Returns whether this clip shows its starting position for a delay and then plays, so that
    /// restarting it has a visible effect.
    pub(super) fn is_replayable(&self) -> bool {
        matches!(self.playback, Some(ClipPlayback::AutoPlay { .. }))
    }

    /// Makes this clip's scene the active one in `scenes`, and starts its playback.
    pub(super) fn load_into(&self, scenes: &mut Scenes) {
        match self.scene.clone() {
            ClipScene::Towers(scene) => scenes.show_towers(*scene),
            ClipScene::Circle(scene) => scenes.show_circle(*scene),
        }
        let scene = scenes.active_scene_mut();
        match self.playback {
            Some(ClipPlayback::AutoPlay { end, speed }) => {
                scene.playback_mut().play_to(end, speed, AUTO_PLAY_DELAY_SECONDS);
            }
            Some(ClipPlayback::Step { end }) => scene.playback_mut().animate_to(end),
            None => {}
        }
        scene.sync_to_playback();
    }

    fn new(scene: ClipScene) -> Self {
        Self { scene, playback: None }
    }

    fn scene_mut(&mut self) -> &mut dyn Scene {
        match &mut self.scene {
            ClipScene::Towers(scene) => &mut **scene,
            ClipScene::Circle(scene) => &mut **scene,
        }
    }
}

impl From<TowersScene> for Clip {
    fn from(scene: TowersScene) -> Self {
        Self::new(ClipScene::Towers(scene.into()))
    }
}

impl From<CircleScene> for Clip {
    fn from(scene: CircleScene) -> Self {
        Self::new(ClipScene::Circle(scene.into()))
    }
}
