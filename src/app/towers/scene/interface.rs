//! The towers' implementation of [`Scene`].

use std::time::Duration;

use super::TowersScene;
use crate::app::action::{PlaybackAction, SceneAction};
use crate::app::cycle::Cycle;
use crate::app::dialog::Dialog;
use crate::app::keymap::InputMode;
use crate::app::limits::{LimitError, Limits};
use crate::app::message::Message;
use crate::app::playback::Playback;
use crate::app::scene::Scene;
use crate::app::towers::flourish::Flourish;
use crate::app::towers::hand::{Hand, MoveFeedback};
use crate::app::towers::move_source::MoveSource;
use crate::app::towers::narration::narrate_towers;
use crate::app::towers::panel::TowersPanel;
use crate::app::towers::steps::TowersStepSize;
use crate::i18n::{Lang, Phrase};
use crate::puzzle::hanoi::MAX_DISCS;

impl Scene for TowersScene {
    fn playback(&self) -> &Playback {
        self.timeline.playback()
    }

    fn playback_mut(&mut self) -> &mut Playback {
        self.timeline.playback_mut()
    }

    fn sync_to_playback(&mut self) {
        self.timeline.sync_to_playback();
        if !self.is_solved() {
            let is_moving = self.playback().is_playing() || self.compute_disc_animation().is_some();
            self.flourish = Flourish::new(is_moving.then(|| self.playback().now_seconds()));
        }
    }

    fn get_next_update_time(&self) -> Option<Duration> {
        if self.get_flourish_progress().is_some_and(|progress| progress < 1.0) {
            return Duration::try_from_secs_f64(self.playback().now_seconds()).ok();
        }
        self.playback().get_next_update_time(self.animation_seconds())
    }

    fn input_mode(&self) -> InputMode {
        match self.source {
            MoveSource::Solver(_) => InputMode::Watch,
            MoveSource::Player(..) => InputMode::Manual,
            MoveSource::Replay(_) => InputMode::Replay,
            MoveSource::Program(_) => InputMode::Editor,
        }
    }

    fn count_total_to_goal(&self) -> u128 {
        let move_count = self.timeline.moves().move_count();
        match self.source {
            MoveSource::Player(..) => {
                self.playback().completed_count() + self.timeline.count_remaining_moves()
            }
            MoveSource::Program(_) => move_count.max(self.timeline.count_optimal_moves()),
            MoveSource::Solver(_) | MoveSource::Replay(_) => move_count,
        }
    }

    fn count_displayed_progress(&self) -> u128 {
        self.timeline.count_displayed_moves()
    }

    fn is_solved(&self) -> bool {
        // A program may still go wrong after its last correct move.
        let may_fail = matches!(&self.source, MoveSource::Program(run)
            if run.trial.failure.is_some() || !self.playback().is_at_end());
        !may_fail && self.timeline.is_solved() && self.compute_disc_animation().is_none()
    }

    fn step_size_label(&self, lang: Lang) -> &'static str {
        match self.step_size() {
            TowersStepSize::Call => lang.call_step_label(),
            TowersStepSize::Move => lang.move_step_label(),
            TowersStepSize::Tower => lang.tower_step_label(),
        }
    }

    fn set_step_size_by_name(&mut self, name: &str) -> Result<(), Vec<&'static str>> {
        TowersStepSize::from_name(name).map(|step_size| self.set_step_size(step_size))
    }

    fn build_narration(&self, lang: Lang) -> Vec<Message> {
        narrate_towers(
            &self.timeline,
            &self.source,
            self.is_solved(),
            self.step_size(),
            self.panel(),
            lang,
        )
    }

    fn panel_description(&self) -> Phrase {
        match self.panel() {
            TowersPanel::Recursion => Lang::call_stack_panel_description,
            TowersPanel::Tree => Lang::call_tree_panel_description,
            TowersPanel::Digits if self.puzzle().rule.numeral_base().is_some() => {
                Lang::digits_panel_description
            }
            TowersPanel::Digits => Lang::move_counts_panel_description,
            TowersPanel::Map => Lang::state_graph_panel_description,
            TowersPanel::Log => Lang::move_log_panel_description,
            TowersPanel::None => Lang::no_panel_description,
        }
    }

    fn step_size_description(&self) -> Phrase {
        match self.step_size() {
            TowersStepSize::Call => Lang::call_step_description,
            TowersStepSize::Move => Lang::move_step_description,
            TowersStepSize::Tower => Lang::tower_step_description,
        }
    }

    fn animation_seconds(&self) -> f64 {
        self.timeline.compute_animation_seconds(self.drag_state())
    }

    fn handle_playback_action(
        &mut self,
        action: PlaybackAction,
        limits: Limits,
    ) -> Result<(), LimitError> {
        if action == PlaybackAction::ToggleAutoPlay && self.hand().is_some() {
            self.check_segment_limit(limits)?;
        }
        self.cancel_pending_input();
        let steps_by_move = self.step_size() == TowersStepSize::Move;
        match (action, &mut self.source) {
            // A player's last move is not the end of the puzzle, so it must not loop or exit.
            (PlaybackAction::StepForward, MoveSource::Player(hand, _))
                if self.timeline.is_after_last_move() =>
            {
                hand.feedback = Some(MoveFeedback::NothingToRedo);
                return Ok(());
            }
            (PlaybackAction::ToggleAutoPlay, MoveSource::Player(..)) => {
                self.switch_to_solver(true);
            }
            (PlaybackAction::Reset, MoveSource::Player(..) | MoveSource::Solver(Some(_))) => {
                self.discard_attempt();
            }
            // Undoing a move also undoes the calls and returns that followed it.
            (PlaybackAction::StepBack, _) if steps_by_move => {
                let move_count = self.playback().completed_count();
                self.playback_mut().jump_to(move_count);
            }
            _ => {}
        }
        self.playback_mut().handle_action(action);
        Ok(())
    }

    fn handle_scene_action(
        &mut self,
        action: SceneAction,
        _: Lang,
        _: Limits,
    ) -> Result<Option<Dialog>, LimitError> {
        let disc_count = self.puzzle().disc_count;
        match action {
            SceneAction::OpenSizeDialog => return Ok(Some(Dialog::for_disc_count(disc_count))),
            SceneAction::IncreaseSize if disc_count < MAX_DISCS => {
                self.restart_with_discs(disc_count + 1);
            }
            SceneAction::DecreaseSize if disc_count > 1 => self.restart_with_discs(disc_count - 1),
            SceneAction::IncreaseSize | SceneAction::DecreaseSize => self.cancel_pending_input(),
            SceneAction::StepInto => self.timeline.take_step_of_size(TowersStepSize::Call),
            SceneAction::NextStepSize => self.set_step_size(self.solver_step_size.next_variant()),
            SceneAction::NextPanel => {
                let next_panel = self.iter_other_panels().next();
                self.selected_panel = next_panel;
            }
        }
        Ok(None)
    }

    fn has_pending_input(&self) -> bool {
        self.hand().is_some_and(|hand| hand.is_holding_disc() || hand.feedback.is_some())
    }

    fn cancel_pending_input(&mut self) {
        if let MoveSource::Player(hand, _) = &mut self.source {
            *hand = Hand::default();
            self.playback_mut().pause();
        }
    }
}
