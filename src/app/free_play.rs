//! The default controller, in which the user operates the scenes directly.

use super::action::{Action, AppAction, PlaybackAction, SceneAction, TowersAction};
use super::controller::{Controller, Progress};
use super::dialog::Dialog;
use super::keymap::InputMode;
use super::limits::LimitError;
use super::message::Message;
use super::scenes::{Scenes, Tab};
use super::steps::PlaybackPosition;
use crate::i18n::{Lang, Phrase};
use crate::puzzle::hanoi::MAX_DISCS;
use crate::text::SeekTarget;

/// The description of a panel or step size that was just selected. It replaces the narration until
/// the next action, or until playback leaves `position`.
#[derive(Clone, Copy, Debug)]
struct SelectionNotice {
    description: Phrase,
    position: PlaybackPosition,
}

/// The controller that passes each action to the active scene.
#[derive(Clone, Debug, Default)]
pub struct FreePlay {
    notice: Option<SelectionNotice>,
}

impl Controller for FreePlay {
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(self.clone())
    }

    fn handle_action(
        &mut self,
        action: Action,
        scenes: &mut Scenes,
        lang: Lang,
    ) -> Result<Option<Dialog>, LimitError> {
        let mut dialog = None;
        match action {
            Action::App(AppAction::Cancel) => scenes.active_scene_mut().cancel_pending_input(),
            Action::App(AppAction::SwitchTab) => scenes.switch_tab(),
            Action::App(AppAction::OpenSeekDialog) => {
                dialog = Some(Dialog::for_seek(scenes.active_scene().playback()));
            }
            Action::App(AppAction::Scrub(target)) => {
                scenes.handle_playback_action(PlaybackAction::Seek(target))?;
            }
            Action::Playback(action) => scenes.handle_playback_action(action)?,
            Action::Scene(action) => dialog = scenes.handle_scene_action(action, lang)?,
            Action::Towers(action) => scenes.handle_towers_action(action)?,
            Action::Hand(action) => scenes.handle_hand_action(action)?,
            Action::App(_)
            | Action::Question(_)
            | Action::Editor(_)
            | Action::Dialog(_)
            | Action::Effect(_) => {}
        }
        let scene = scenes.active_scene();
        let description = match action {
            Action::Scene(SceneAction::NextPanel) => Some(scene.panel_description()),
            Action::Scene(SceneAction::NextStepSize) => Some(scene.step_size_description()),
            _ => None,
        };
        let position = scene.playback().position();
        self.notice = description.map(|description| SelectionNotice { description, position });
        Ok(dialog)
    }

    fn is_action_available(&self, action: Action, scenes: &Scenes) -> bool {
        use PlaybackAction::{
            DecreaseSpeed, IncreaseSpeed, Reset, Seek, StepBack, StepForward, ToggleAutoPlay,
        };
        let scene = scenes.active_scene();
        let (playback, speed) = (scene.playback(), scene.playback().speed());
        let (size, max_size) = match scenes.active_tab() {
            Tab::Towers => (scenes.towers().puzzle().disc_count.into(), MAX_DISCS.into()),
            Tab::Circle => (scenes.circle().config().people_count, scenes.limits().max_people),
        };
        match action {
            Action::Playback(StepBack | Reset | Seek(SeekTarget::Step(0))) => {
                playback.position() != PlaybackPosition::default()
            }
            Action::Playback(Seek(_)) => playback.completed_count() < playback.total_count(),
            Action::Playback(StepForward)
            | Action::Scene(SceneAction::StepInto)
            | Action::Towers(TowersAction::StepOver | TowersAction::StepOut) => {
                !playback.is_at_end()
            }
            Action::Playback(IncreaseSpeed) => speed.next_faster_preset() != speed,
            Action::Playback(DecreaseSpeed) => speed.next_slower_preset() != speed,
            Action::Playback(ToggleAutoPlay) | Action::Hand(_) => {
                scene.input_mode() != InputMode::Manual || !scene.is_solved()
            }
            Action::Scene(SceneAction::IncreaseSize) => size < max_size,
            Action::Scene(SceneAction::DecreaseSize) => size > 1,
            _ => true,
        }
    }

    fn get_input_mode(&self, scenes: &Scenes) -> InputMode {
        scenes.active_scene().input_mode()
    }

    fn build_narration(&self, scenes: &Scenes, lang: Lang) -> Vec<Message> {
        let scene = scenes.active_scene();
        match self.notice.filter(|notice| notice.position == scene.playback().position()) {
            Some(notice) => vec![Message::plain((notice.description)(lang))],
            None => scene.build_narration(lang),
        }
    }

    fn get_progress(&self, scenes: &Scenes) -> Progress {
        scenes.get_progress()
    }
}
