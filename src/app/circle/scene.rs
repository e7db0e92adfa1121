//! The circle scene: an elimination history, its playback, and the selected panel and step size.

use std::sync::Arc;

use super::explanation::ExplanationStage;
use super::frame_state::{CircleAnimator, CircleFrameState};
use super::narration::CircleNarrator;
use super::panel::CirclePanel;
use super::program_run::TrialCursor;
use super::steps::{BoundaryCache, CircleStepSize, find_next_count_position};
use crate::app::action::{PlaybackAction, SceneAction};
use crate::app::cycle::Cycle;
use crate::app::dialog::Dialog;
use crate::app::keymap::InputMode;
use crate::app::limits::{LimitError, Limits};
use crate::app::message::Message;
use crate::app::playback::Playback;
use crate::app::scene::Scene;
use crate::app::speed::Speed;
use crate::app::steps::RecordedBoundaries;
use crate::i18n::{Lang, Phrase};
use crate::puzzle::josephus::trial::Trial;
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Passwords};

const DEFAULT_SPEED: Speed = Speed(0.5);

/// The Josephus circle scene.
#[derive(Clone, Debug)]
pub struct CircleScene {
    history: Arc<EliminationHistory>,
    boundary_cache: BoundaryCache,
    playback: Playback,
    panel: CirclePanel,
    /// The stage that the panels may use, or `None` to follow the narration.
    fixed_stage: Option<ExplanationStage>,
    step_size: CircleStepSize,
    /// The run of a student's program, whose statements replace the steps of `step_size`.
    trial: Option<Arc<Trial>>,
}

impl CircleScene {
    /// Creates a scene that is paused before the first turn of `config`.
    pub fn new(config: JosephusConfig) -> Self {
        let history = Arc::new(EliminationHistory::new(config));
        let boundary_cache = BoundaryCache::default();
        let step_size = CircleStepSize::Person;
        Self {
            playback: Playback::new(
                boundary_cache.get_or_build(step_size, &history),
                DEFAULT_SPEED,
            ),
            history,
            boundary_cache,
            panel: CirclePanel::List,
            fixed_stage: None,
            step_size,
            trial: None,
        }
    }

    /// Creates a scene that steps through the statements of `trial`.
    pub fn from_trial(trial: Trial) -> Self {
        let mut scene = Self::new(trial.config.clone());
        let eliminated_counts = trial.steps.iter().map(|step| step.eliminated_count.into());
        scene.playback.load_timeline(Arc::new(RecordedBoundaries::new(eliminated_counts)), 0);
        Self { trial: Some(trial.into()), ..scene }
    }

    /// Returns whether a student's program decides who leaves.
    pub fn is_program_run(&self) -> bool {
        self.trial.is_some()
    }

    /// Returns the current step of a student's program, or `None` before its first.
    pub fn find_trial_cursor(&self) -> Option<TrialCursor<'_>> {
        let step_index = (self.playback.count_taken_steps() as usize).checked_sub(1)?;
        Some(TrialCursor { trial: self.trial.as_deref()?, step_index })
    }

    /// Returns this scene with `panel` selected and fully explained from the start. With `None`,
    /// the current panel stays and reveals its terms as the narration introduces them.
    pub fn with_panel(self, panel: Option<CirclePanel>) -> Self {
        let fixed_stage = panel.map(|_| ExplanationStage::Recurrence);
        Self { panel: panel.unwrap_or(self.panel), fixed_stage, ..self }
    }

    /// Returns this scene with its panels limited to the terms introduced up to `stage`.
    pub fn with_explained_stage(self, stage: ExplanationStage) -> Self {
        Self { fixed_stage: Some(stage), ..self }
    }

    /// Selects `step_size`, keeping the number of eliminations.
    pub fn set_step_size(&mut self, step_size: CircleStepSize) {
        self.step_size = step_size;
        self.playback
            .set_step_boundaries(self.boundary_cache.get_or_build(step_size, &self.history));
    }

    /// Returns all turns of the circle.
    pub fn history(&self) -> &EliminationHistory {
        &self.history
    }

    /// Returns the people count, M, passwords and other settings of the circle.
    pub fn config(&self) -> &JosephusConfig {
        self.history.config()
    }

    /// Returns the selected panel.
    pub fn panel(&self) -> CirclePanel {
        self.panel
    }

    /// Returns the state to draw at the current time.
    pub fn compute_frame_state(&self) -> CircleFrameState {
        match self.trial {
            Some(_) => self.animator().compute_program_frame_state(),
            None => self.animator().compute_frame_state(),
        }
    }

    /// Restarts with `config`, keeping the speed, step size and panel.
    pub(in crate::app) fn restart_with_config(&mut self, config: JosephusConfig) {
        self.history = Arc::new(EliminationHistory::new(config));
        self.boundary_cache = BoundaryCache::default();
        self.playback
            .load_timeline(self.boundary_cache.get_or_build(self.step_size, &self.history), 0);
    }

    /// Restarts with `people_count` people, regenerating random passwords from the same seed.
    fn restart_with_people(&mut self, people_count: u32, limits: Limits) -> Result<(), LimitError> {
        limits.check_people_count(people_count)?;
        let passwords = match self.config().passwords {
            Passwords::Random(_, seed) => Passwords::random(people_count, seed),
            Passwords::None | Passwords::Listed(_) => Passwords::None,
        };
        self.restart_with_config(self.config().with_people(people_count, passwords));
        Ok(())
    }

    fn animator(&self) -> CircleAnimator<'_> {
        CircleAnimator {
            history: &self.history,
            playback: &self.playback,
            fixed_stage: self.fixed_stage,
            step_size: self.step_size,
            shows_recurrence: self.panel == CirclePanel::Recursion,
        }
    }
}

impl Scene for CircleScene {
    fn playback(&self) -> &Playback {
        &self.playback
    }

    fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Circle
    }

    fn count_total_to_goal(&self) -> u128 {
        self.config().turn_count().into()
    }

    /// "Out 3" counts people, so it waits until the picture shows the third one leaving.
    fn count_displayed_progress(&self) -> u128 {
        self.compute_frame_state().eliminated_count.into()
    }

    fn is_solved(&self) -> bool {
        self.count_displayed_progress() == self.count_total_to_goal()
    }

    fn step_size_label(&self, lang: Lang) -> &'static str {
        match self.step_size {
            CircleStepSize::Count => lang.count_step_label(),
            CircleStepSize::Person => lang.person_step_label(),
            CircleStepSize::Lap => lang.lap_step_label(),
        }
    }

    fn set_step_size_by_name(&mut self, name: &str) -> Result<(), Vec<&'static str>> {
        CircleStepSize::from_name(name).map(|step_size| self.set_step_size(step_size))
    }

    fn build_narration(&self, lang: Lang) -> Vec<Message> {
        let Self { history, playback, step_size, .. } = self;
        if let Some(cursor) = self.find_trial_cursor() {
            return cursor.build_narration(history, lang);
        }
        CircleNarrator { history, playback, step_size: *step_size, panel: self.panel, lang }
            .narrate(self.compute_frame_state())
    }

    fn panel_description(&self) -> Phrase {
        match self.panel {
            CirclePanel::Recursion => Lang::recurrence_panel_description,
            CirclePanel::List => Lang::linked_list_panel_description,
            CirclePanel::Digits => Lang::shortcut_panel_description,
            CirclePanel::None => Lang::no_panel_description,
        }
    }

    fn step_size_description(&self) -> Phrase {
        match self.step_size {
            CircleStepSize::Count => Lang::count_step_description,
            CircleStepSize::Person => Lang::person_step_description,
            CircleStepSize::Lap => Lang::lap_step_description,
        }
    }

    fn animation_seconds(&self) -> f64 {
        let seconds = match self.trial {
            Some(_) => None,
            None => self.animator().compute_animation_seconds(),
        };
        seconds.unwrap_or(f64::MIN_POSITIVE)
    }

    fn handle_playback_action(
        &mut self,
        action: PlaybackAction,
        _: Limits,
    ) -> Result<(), LimitError> {
        self.playback.handle_action(action);
        Ok(())
    }

    fn handle_scene_action(
        &mut self,
        action: SceneAction,
        lang: Lang,
        limits: Limits,
    ) -> Result<Option<Dialog>, LimitError> {
        use SceneAction::{DecreaseSize, IncreaseSize, OpenSizeDialog};
        let people_count = self.config().people_count;
        let has_listed_passwords = matches!(self.config().passwords, Passwords::Listed(_));
        match action {
            // A password list must change with the people count. The dialog copies the whole list.
            OpenSizeDialog | IncreaseSize | DecreaseSize if has_listed_passwords => {
                limits.check_people_count(people_count)?;
                return Ok(Some(Dialog::for_circle_config(self.config(), lang)));
            }
            OpenSizeDialog => return Ok(Some(Dialog::for_circle_config(self.config(), lang))),
            IncreaseSize => self.restart_with_people(people_count + 1, limits)?,
            DecreaseSize if people_count > 1 => {
                self.restart_with_people(people_count - 1, limits)?;
            }
            DecreaseSize => {}
            SceneAction::StepInto => {
                self.playback
                    .animate_to(find_next_count_position(&self.history, self.playback.position()));
            }
            SceneAction::NextStepSize => self.set_step_size(self.step_size.next_variant()),
            SceneAction::NextPanel => self.panel = self.panel.next_variant(),
        }
        Ok(None)
    }
}
