//! The interface between the app and the policy that drives its scenes.

use std::any::Any;
use std::fmt::Debug;

use super::action::Action;
use super::dialog::Dialog;
use super::keymap::InputMode;
use super::limits::LimitError;
use super::message::Message;
use super::scenes::Scenes;
use crate::i18n::Lang;

/// The numbers shown by the progress bar, in the controller's unit: moves, eliminations or pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The current position, at most `total`.
    pub current: u128,
    /// The position at which the bar is full.
    pub total: u128,
}

/// Decides what actions do to the [`Scenes`], which keys are active, and what the narration says.
pub trait Controller: Any + Debug + Send + Sync {
    /// Returns a boxed copy of this controller, so that the app can implement `Clone`.
    fn clone_box(&self) -> Box<dyn Controller>;

    /// Prepares `scenes` for a new user, discarding any private state of the previous one.
    fn start(&mut self, _scenes: &mut Scenes) {}

    /// Applies `action` to `scenes`, and returns a dialog to open if it needs more input. Actions
    /// that do not apply to this controller are ignored.
    fn handle_action(
        &mut self,
        action: Action,
        scenes: &mut Scenes,
        lang: Lang,
    ) -> Result<Option<Dialog>, LimitError>;

    /// Returns whether `action`, which must be bound in the current input mode, has an effect on
    /// this controller or on `scenes` now. The help window lists only the keys of such actions.
    fn is_action_available(&self, action: Action, scenes: &Scenes) -> bool;

    /// Returns the input mode that selects the key bindings while no dialog is open.
    fn get_input_mode(&self, scenes: &Scenes) -> InputMode;

    /// Returns the messages for the narration area, most important first.
    fn build_narration(&self, scenes: &Scenes, lang: Lang) -> Vec<Message>;

    /// Returns the numbers for the progress bar.
    fn get_progress(&self, scenes: &Scenes) -> Progress;

    /// Returns the index of the step within the current unit of [`Self::get_progress`], such as a
    /// lesson page. A viewer with private state stops following if they change either.
    fn get_step_index(&self) -> usize {
        0
    }

    /// Returns whether there is incomplete input that the Cancel action would discard.
    fn has_pending_input(&self, scenes: &Scenes) -> bool {
        scenes.active_scene().has_pending_input()
    }

    /// Returns whether a viewer keeps private state, such as answers, while following a teacher.
    /// If not, a following viewer can be sent the teacher's frames.
    fn has_private_state(&self) -> bool {
        false
    }

    /// Moves to the position of `teacher` while keeping the private state. Returns whether that
    /// replaced what the scenes show.
    fn follow_teacher(&mut self, _teacher: &dyn Controller, _scenes: &mut Scenes) -> bool {
        false
    }

    /// Returns whether the user has edited something since [`Self::start`]. A viewer keeps such a copy
    /// while following, and can resume it.
    fn has_edits(&self) -> bool {
        false
    }

    /// Returns the value last passed to [`Self::set_waiting_for_teacher`], if it had an effect.
    fn is_waiting_for_teacher(&self) -> bool {
        false
    }

    /// Sets whether a teacher, and not the user, is expected to advance the position.
    fn set_waiting_for_teacher(&mut self, _is_waiting: bool) {}

    /// Returns whether the private state leaves this controller looking like `other`, given that both
    /// follow one teacher and no key has acted since the teacher last moved.
    fn has_same_view(&self, _other: &dyn Controller) -> bool {
        false
    }

    /// Returns the number of Page Down presses that reach the end, or `None` if auto play does.
    fn count_page_downs_to_end(&self) -> Option<usize> {
        None
    }
}

impl dyn Controller {
    /// Returns whether a viewer has answers or edits, which must outlast following and their connection.
    pub fn has_resumable_state(&self) -> bool {
        self.has_private_state() || self.has_edits()
    }

    /// Returns this controller as a `T`, or `None` if it has another type.
    pub fn downcast_ref<T: Controller>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

impl Clone for Box<dyn Controller> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}
