//! The top-level application state: the scenes, their controller, and any overlay.

use std::any::Any;
use std::time::Duration;

use super::action::{Action, AppAction, DialogAction, Effect};
use super::circle::CircleScene;
use super::controller::{Controller, Progress};
use super::dialog::{Dialog, ValidationContext};
use super::free_play::FreePlay;
use super::keymap::InputMode;
use super::limits::{LimitError, Limits};
use super::message::Message;
use super::playback::{Playback, PlaybackOptions};
use super::scene::Scene;
use super::scenes::{Scenes, Tab};
use super::screen_mode::ScreenMode;
use super::towers::TowersScene;
use crate::i18n::{Lang, Phrase};

/// A window drawn on top of the scene.
#[derive(Clone, Debug)]
pub enum Overlay {
    /// The list of key bindings.
    Help,
    /// A modal input dialog.
    Dialog(Dialog),
}

/// All state that a frame depends on, except the screen size and render options. Cloning is cheap,
/// because large data is shared.
#[derive(Clone, Debug)]
pub struct App {
    lang: Lang,
    scenes: Scenes,
    controller: Box<dyn Controller>,
    overlay: Option<Overlay>,
    /// A tip shown on the first screen, until the first action.
    startup_tip: Option<Phrase>,
    screen_mode: ScreenMode,
    is_scrubbing: bool,
    /// The seed for random passwords requested in the circle dialog.
    password_seed: u64,
    limit_error: Option<LimitError>,
}

impl App {
    /// Creates an app in free play, with both scenes paused at their start. `password_seed` is
    /// used if the user requests random passwords in the circle dialog.
    pub fn new(
        lang: Lang,
        active_tab: Tab,
        towers: TowersScene,
        circle: CircleScene,
        password_seed: u64,
    ) -> Self {
        Self {
            lang,
            scenes: Scenes::new(active_tab, towers, circle),
            controller: Box::new(FreePlay::default()),
            overlay: None,
            startup_tip: None,
            screen_mode: ScreenMode::Full,
            is_scrubbing: false,
            password_seed,
            limit_error: None,
        }
    }

    /// Returns the interface language.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Sets the interface language.
    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
    }

    /// Returns the scenes of both puzzles.
    pub fn scenes(&self) -> &Scenes {
        &self.scenes
    }

    /// Returns the scene of the active tab.
    pub fn active_scene(&self) -> &dyn Scene {
        self.scenes.active_scene()
    }

    /// Returns the playback state of the active scene.
    pub fn playback(&self) -> &Playback {
        self.active_scene().playback()
    }

    /// Returns the controller that drives the scenes.
    pub fn controller(&self) -> &dyn Controller {
        &*self.controller
    }

    /// Replaces the controller, and lets the new one prepare the scenes.
    pub fn set_controller(&mut self, controller: impl Controller) {
        self.controller = Box::new(controller);
        self.controller.start(&mut self.scenes);
    }

    /// Prepares a clone of the teacher's app for a viewer: applies `limits`, and discards the
    /// teacher's open dialog and private state.
    pub fn prepare_for_viewer(&mut self, limits: Limits) {
        if matches!(self.overlay, Some(Overlay::Dialog(_))) || self.controller.has_private_state() {
            self.overlay = None;
        }
        self.scenes.set_limits(limits);
        self.limit_error = None;
        self.controller.start(&mut self.scenes);
    }

    /// Moves to the position of `teacher`, keeping this app's private state. Returns whether that
    /// replaced what the scenes show.
    pub fn follow_teacher(&mut self, teacher: &Self) -> bool {
        let has_moved = self.controller.follow_teacher(teacher.controller(), &mut self.scenes);
        if has_moved {
            self.is_scrubbing = false;
            self.overlay = None;
        }
        has_moved
    }

    /// Sets whether a teacher, and not the user, is expected to advance the position.
    pub fn set_waiting_for_teacher(&mut self, is_waiting: bool) {
        self.controller.set_waiting_for_teacher(is_waiting);
    }

    /// Returns the controller for modification, or `None` if it is not a `T`.
    pub fn get_controller_mut<T: Controller>(&mut self) -> Option<&mut T> {
        (&mut *self.controller as &mut dyn Any).downcast_mut()
    }

    /// Returns the limit that made the last action fail, or `None` if it succeeded.
    pub fn limit_error(&self) -> Option<LimitError> {
        self.limit_error
    }

    /// Shows `tip` on the first screen, until the first action.
    pub fn set_startup_tip(&mut self, tip: Phrase) {
        self.startup_tip = Some(tip);
    }

    /// Returns the translated startup tip, unless an action was handled or playback has started.
    pub fn get_startup_tip(&self) -> Option<&'static str> {
        let is_at_start = self.playback().completed_count() == 0 && !self.playback().is_playing();
        self.startup_tip.filter(|_| is_at_start).map(|tip| tip(self.lang))
    }

    /// Returns the open help window or dialog.
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// Returns the messages for the narration area, most important first.
    pub fn build_narration(&self) -> Vec<Message> {
        self.controller.build_narration(&self.scenes, self.lang)
    }

    /// Returns the numbers for the progress bar.
    pub fn get_progress(&self) -> Progress {
        self.controller.get_progress(&self.scenes)
    }

    /// Returns which parts of the screen are shown, if the window is large enough for them.
    pub fn screen_mode(&self) -> ScreenMode {
        self.screen_mode
    }

    /// Selects which parts of the screen are shown.
    pub fn set_screen_mode(&mut self, screen_mode: ScreenMode) {
        self.screen_mode = screen_mode;
    }

    /// Returns whether `action`, which must be bound in the current input mode, has an effect now.
    pub fn is_action_available(&self, action: Action) -> bool {
        self.controller.is_action_available(action, &self.scenes)
    }

    /// Returns whether the user is dragging the progress bar with the mouse.
    pub fn is_scrubbing(&self) -> bool {
        self.is_scrubbing
    }

    /// Returns whether [`AppAction::Cancel`] would close an overlay or discard incomplete input.
    pub fn can_cancel(&self) -> bool {
        self.overlay.is_some() || self.controller.has_pending_input(&self.scenes)
    }

    /// Returns the input mode that selects the active key bindings.
    pub fn input_mode(&self) -> InputMode {
        match self.overlay {
            Some(Overlay::Dialog(_)) => InputMode::Dialog,
            Some(Overlay::Help) | None => self.controller.get_input_mode(&self.scenes),
        }
    }

    /// Returns the time at which the state next changes without input, or `None` if it does not.
    /// During an animation this is the current time.
    pub fn get_next_update_time(&self) -> Option<Duration> {
        self.active_scene().get_next_update_time()
    }

    /// Returns whether playback has reached its end and `--exit` was given.
    pub fn should_exit(&self) -> bool {
        let scene = self.active_scene();
        // In manual play the playback is always at its end, so the puzzle must be solved too.
        self.overlay.is_none()
            && scene.playback().should_exit(scene.animation_seconds())
            && (scene.input_mode() != InputMode::Manual || scene.is_solved())
    }

    /// Selects the active scene's step size by `name`. The error is a translated message.
    pub fn set_step_size_by_name(&mut self, name: &str) -> Result<(), String> {
        let lang = self.lang;
        self.scenes.active_scene_mut().set_step_size_by_name(name).map_err(|valid_names| {
            lang.unknown_step_size_error(name, valid_names.join(lang.clause_separator()))
        })
    }

    /// Applies the initial playback `options` to the active scene, at time zero.
    pub fn apply_playback_options(&mut self, options: PlaybackOptions) {
        self.scenes.apply_playback_options(options);
    }

    /// Sets the current time to `now`, which must not be earlier than in the previous call.
    pub fn advance_to(&mut self, now: Duration) {
        self.scenes.advance_to(now);
    }

    /// Applies `action`, or returns it as an effect for the front end to perform. A language switch
    /// changes nothing else. Any other action closes the help window, whereas an open dialog blocks
    /// all actions except its own.
    pub fn handle_action(&mut self, action: Action) -> Option<Effect> {
        if action == Action::App(AppAction::SwitchLanguage) {
            self.lang = self.lang.to_other_lang();
            return None;
        }
        self.startup_tip = None;
        self.is_scrubbing = matches!(action, Action::App(AppAction::Scrub(_)));
        self.limit_error = None;
        let result = match (action, &self.overlay) {
            (Action::Effect(effect), _) => return Some(effect),
            (Action::App(AppAction::Cancel | AppAction::ToggleHelp), Some(_)) => {
                self.overlay = None;
                Ok(())
            }
            (Action::Dialog(action), _) => self.handle_dialog_action(action),
            (_, Some(Overlay::Dialog(_))) => Ok(()),
            _ => self.dispatch_to_controller(action),
        };
        self.limit_error = result.err();
        self.scenes.active_scene_mut().sync_to_playback();
        None
    }

    /// Inserts `text` into the focused field of the open dialog. Does nothing if none is open.
    pub fn paste_text(&mut self, text: &str) {
        if let Some(Overlay::Dialog(dialog)) = &mut self.overlay {
            dialog.paste_text(text);
        }
    }

    /// Passes `action` to the controller, and then updates the overlay and screen mode.
    fn dispatch_to_controller(&mut self, action: Action) -> Result<(), LimitError> {
        let dialog = self.controller.handle_action(action, &mut self.scenes, self.lang)?;
        self.overlay = dialog.map(Overlay::Dialog);
        match action {
            Action::App(AppAction::ToggleHelp) => self.overlay = Some(Overlay::Help),
            Action::App(AppAction::ToggleBare) => {
                let is_full = self.screen_mode == ScreenMode::Full;
                self.screen_mode = if is_full { ScreenMode::Bare } else { ScreenMode::Full };
            }
            _ => {}
        }
        Ok(())
    }

    /// Passes `action` to the open dialog. A valid submission is applied and closes the dialog.
    fn handle_dialog_action(&mut self, action: DialogAction) -> Result<(), LimitError> {
        let Some(Overlay::Dialog(dialog)) = &mut self.overlay else { return Ok(()) };
        let context = ValidationContext {
            lang: self.lang,
            current_config: self.scenes.circle().config(),
            password_seed: self.password_seed,
            max_people: self.scenes.limits().max_people,
        };
        let Some(value) = dialog.handle_action(action, context) else { return Ok(()) };
        self.overlay = None;
        self.scenes.apply_dialog_value(value)
    }
}
