//! The interface that both puzzles implement, so that callers need not know which is active.

use std::time::Duration;

use super::action::{PlaybackAction, SceneAction};
use super::dialog::Dialog;
use super::keymap::InputMode;
use super::limits::{LimitError, Limits};
use super::message::Message;
use super::playback::Playback;
use crate::i18n::{Lang, Phrase};

/// One puzzle together with its playback state and view settings.
pub trait Scene {
    /// Returns the playback state.
    fn playback(&self) -> &Playback;

    /// Returns the playback state for modification. Call [`Self::sync_to_playback`] afterwards.
    fn playback_mut(&mut self) -> &mut Playback;

    /// Updates any state that is derived from the playback position.
    fn sync_to_playback(&mut self) {}

    /// Returns the input mode that selects this scene's key bindings.
    fn input_mode(&self) -> InputMode;

    /// Returns the number of moves or eliminations from the start to the goal. In manual play this
    /// includes moves that are not yet in the playback.
    fn count_total_to_goal(&self) -> u128 {
        self.playback().total_count()
    }

    /// Returns the count in the status line, which may lag behind the playback during an animation.
    fn count_displayed_progress(&self) -> u128;

    /// Returns whether the puzzle's goal is reached at the current position.
    fn is_solved(&self) -> bool;

    /// Returns the translated name of the current step size.
    fn step_size_label(&self, lang: Lang) -> &'static str;

    /// Selects the step size called `name`. The error lists the valid names.
    fn set_step_size_by_name(&mut self, name: &str) -> Result<(), Vec<&'static str>>;

    /// Returns the messages that explain the current position, most important first.
    fn build_narration(&self, lang: Lang) -> Vec<Message>;

    /// Returns the phrase that describes the selected panel.
    fn panel_description(&self) -> Phrase;

    /// Returns the phrase that describes the selected step size.
    fn step_size_description(&self) -> Phrase;

    /// Returns the duration of the last step's animation, before auto play shortens it.
    fn animation_seconds(&self) -> f64;

    /// Returns the time at which the scene next changes without input, or `None` if it does not.
    fn get_next_update_time(&self) -> Option<Duration> {
        self.playback().get_next_update_time(self.animation_seconds())
    }

    /// Applies `action` to the playback, unless that would exceed `limits`.
    fn handle_playback_action(
        &mut self,
        action: PlaybackAction,
        limits: Limits,
    ) -> Result<(), LimitError>;

    /// Applies `action`, unless that would exceed `limits`. Returns a dialog to open if the action
    /// needs more input.
    fn handle_scene_action(
        &mut self,
        action: SceneAction,
        lang: Lang,
        limits: Limits,
    ) -> Result<Option<Dialog>, LimitError>;

    /// Returns whether [`Self::cancel_pending_input`] would change anything.
    fn has_pending_input(&self) -> bool {
        false
    }

    /// Discards incomplete input, such as a lifted disc.
    fn cancel_pending_input(&mut self) {}
}
