//! The input state of manual play: the lifted disc, and the feedback on the last action.

use super::animation::DiscAnimation;
use crate::app::action::HandAction;
use crate::puzzle::hanoi::{Move, MoveError, Peg, Pegs, Puzzle};

const FULL_MOVE_SECONDS: f64 = 0.82;
const LIFT_SECONDS: f64 = 0.15;
const DROP_SECONDS: f64 = 0.35;

/// The feedback on a player's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFeedback {
    /// The move was illegal and was not applied.
    Rejected(MoveError),
    /// The move was legal, but made the shortest solution this many moves longer.
    Detour(u128),
    /// The player requested a hint, and this is the optimal move.
    Hint(Move),
    /// The player stepped forward, but there is no undone move to redo.
    NothingToRedo,
}

/// The state of the player's disc. A lifted disc still counts as being on its source peg.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum DragState {
    #[default]
    Idle,
    /// The top disc of `from` is lifted and held above the peg `over`.
    Holding { from: Peg, over: Peg },
    /// The last move was made by releasing a disc that was held above the peg `over`.
    Dropped { over: Peg },
}

/// A change that a player's action requires of the timeline.
pub(super) enum HandEvent {
    Lifted,
    Moved(Move),
}

/// The input state of a player who moves discs manually.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    pub(super) drag_state: DragState,
    /// The feedback on the last action, shown in the narration.
    pub feedback: Option<MoveFeedback>,
}

impl Hand {
    /// Returns whether the player has lifted a disc and not yet dropped it.
    pub fn is_holding_disc(self) -> bool {
        matches!(self.drag_state, DragState::Holding { .. })
    }

    /// Applies `action` to discs arranged as `pegs`. Returns an event if a disc was lifted or moved.
    pub(super) fn handle_action(
        &mut self,
        action: HandAction,
        puzzle: Puzzle,
        pegs: Pegs,
    ) -> Option<HandEvent> {
        match (action, self.drag_state) {
            (HandAction::SelectPeg(to), DragState::Holding { from, over }) => {
                return self.drop_disc(puzzle, pegs, from, over, to);
            }
            (HandAction::Release, DragState::Holding { from, over }) if over != from => {
                return self.drop_disc(puzzle, pegs, from, over, over);
            }
            (HandAction::SelectPeg(peg), _) if pegs.get_stack(peg).top_disc().is_none() => {
                self.feedback = Some(MoveFeedback::Rejected(MoveError::EmptyPeg(peg)));
            }
            (HandAction::SelectPeg(peg), _) => {
                self.drag_state = DragState::Holding { from: peg, over: peg };
                self.feedback.take_if(|feedback| !matches!(feedback, MoveFeedback::Hint(_)));
                return Some(HandEvent::Lifted);
            }
            (HandAction::DragTo(over), DragState::Holding { from, .. }) => {
                self.drag_state = DragState::Holding { from, over };
            }
            (HandAction::DragTo(_) | HandAction::Release, _) => {}
            (HandAction::ShowHint, _) => {
                self.feedback = puzzle.solve_from(pegs).get(0).map(MoveFeedback::Hint);
            }
        }
        None
    }

    /// Validates the move from `from` to `to` of the disc that is held above `over`.
    fn drop_disc(
        &mut self,
        puzzle: Puzzle,
        mut pegs: Pegs,
        from: Peg,
        over: Peg,
        to: Peg,
    ) -> Option<HandEvent> {
        *self = Self::default();
        match pegs.validate_move(puzzle.rule, from, to) {
            Ok(disc_move) => {
                let remaining_before = puzzle.count_moves_from(pegs);
                pegs.apply_move(disc_move);
                let extra_moves = 1 + puzzle.count_moves_from(pegs) - remaining_before;
                self.drag_state = DragState::Dropped { over };
                self.feedback = (extra_moves > 0).then_some(MoveFeedback::Detour(extra_moves));
                return Some(HandEvent::Moved(disc_move));
            }
            Err(MoveError::SamePeg(_)) => {}
            Err(error) => self.feedback = Some(MoveFeedback::Rejected(error)),
        }
        None
    }
}

impl DragState {
    /// Returns the duration of the animation that leads to this state: a lift, a drop or a full move.
    pub(super) fn animation_seconds(self) -> f64 {
        match self {
            Self::Idle => FULL_MOVE_SECONDS,
            Self::Holding { .. } => LIFT_SECONDS,
            Self::Dropped { .. } => DROP_SECONDS,
        }
    }

    /// Returns `animation` without the lift if the player had already lifted the disc.
    pub(super) fn skip_completed_lift(self, animation: DiscAnimation) -> DiscAnimation {
        match self {
            Self::Dropped { over } => {
                DiscAnimation { from: over, includes_lift: false, ..animation }
            }
            Self::Idle | Self::Holding { .. } => animation,
        }
    }
}
