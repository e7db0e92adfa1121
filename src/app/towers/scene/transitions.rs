//! The changes of who makes the moves: manual play, the solver taking over, and restarts.

use super::TowersScene;
use crate::app::action::{HandAction, PlaybackAction, TowersAction};
use crate::app::cycle::Cycle;
use crate::app::limits::{LimitError, Limits};
use crate::app::scene::Scene;
use crate::app::towers::hand::{Hand, HandEvent, MoveFeedback};
use crate::app::towers::move_source::{MoveSource, Takeover};
use crate::puzzle::hanoi::{MoveList, Puzzle};

impl TowersScene {
    /// Switches to manual play at the playback position, discarding all later moves.
    pub fn start_manual_play(&mut self) {
        self.source = MoveSource::Player(Hand::default(), self.source.to_attempt());
        self.replace_future_moves(|_| {});
    }

    pub(in crate::app) fn handle_towers_action(
        &mut self,
        action: TowersAction,
        limits: Limits,
    ) -> Result<(), LimitError> {
        match action {
            TowersAction::ToggleManualPlay => {
                self.check_segment_limit(limits)?;
                match self.hand() {
                    Some(_) => self.switch_to_solver(false),
                    None => self.start_manual_play(),
                }
            }
            TowersAction::NextRule => {
                let puzzle = self.puzzle();
                self.restart_with_puzzle(Puzzle { rule: puzzle.rule.next_variant(), ..puzzle });
            }
            TowersAction::StepOver => self.timeline.step_over(),
            TowersAction::StepOut => self.timeline.step_out(),
        }
        Ok(())
    }

    /// Applies a player's `action`. It has no effect outside manual play.
    pub(in crate::app) fn handle_hand_action(
        &mut self,
        action: HandAction,
        limits: Limits,
    ) -> Result<(), LimitError> {
        self.check_segment_limit(limits)?;
        let MoveSource::Player(hand, attempt) = &mut self.source else { return Ok(()) };
        let is_new_hint = action == HandAction::ShowHint
            && !matches!(hand.feedback, Some(MoveFeedback::Hint(_)))
            && !self.timeline.is_solved();
        attempt.hint_count += u32::from(is_new_hint);
        match hand.handle_action(action, self.timeline.puzzle(), self.timeline.towers().pegs()) {
            None => {}
            Some(HandEvent::Lifted) => {
                self.playback_mut().pause();
                self.playback_mut().start_animation();
            }
            Some(HandEvent::Moved(disc_move)) => {
                self.replace_future_moves(|moves| {
                    moves.push(disc_move.from, disc_move.to).expect("Hand validated the move");
                });
                self.playback_mut().handle_action(PlaybackAction::StepForward);
                self.sync_to_playback();
            }
        }
        Ok(())
    }

    pub(in crate::app) fn restart_with_discs(&mut self, disc_count: u8) {
        self.restart_with_puzzle(Puzzle { disc_count, ..self.puzzle() });
    }

    fn restart_with_puzzle(&mut self, puzzle: Puzzle) {
        self.restart_with_scene(Self::new(puzzle, self.initial_layout));
    }

    /// Discards a player's moves, and returns to the start of the original solution or replay.
    pub(super) fn discard_attempt(&mut self) {
        match self.source.to_attempt().replay {
            Some(replay) => self.restart_with_scene(Self::from_replay(replay)),
            None => self.restart_with_puzzle(self.puzzle()),
        }
    }

    /// Takes the puzzle and moves of `scene`, keeping the speed, step size, panel and manual play.
    fn restart_with_scene(&mut self, scene: Self) {
        let resets_to_manual_play = self.source.resets_to_manual_play();
        self.initial_layout = scene.initial_layout;
        self.source = scene.source;
        self.timeline.restart_with(scene.timeline, self.step_size());
        if resets_to_manual_play {
            self.start_manual_play();
        }
    }

    /// Replaces the moves after the playback position with the optimal solution from there.
    pub(super) fn switch_to_solver(&mut self, resets_to_manual_play: bool) {
        let (attempt, target) = (self.source.to_attempt(), self.puzzle().target);
        self.source = MoveSource::Solver(Some(Takeover { attempt, resets_to_manual_play }));
        self.replace_future_moves(|moves| moves.append_solution(target));
    }

    fn replace_future_moves(&mut self, append_moves: impl FnOnce(&mut MoveList)) {
        self.source.truncate_replayed_moves(self.timeline.playback().completed_count());
        self.timeline.replace_future_moves(self.step_size(), append_moves);
    }

    /// Returns an error if continuing from the playback position would copy too many segments.
    pub(super) fn check_segment_limit(&self, limits: Limits) -> Result<(), LimitError> {
        let move_count = self.playback().completed_count();
        limits.check_segment_count(self.timeline.moves().count_segments(move_count))
    }
}
