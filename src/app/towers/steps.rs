//! The step sizes of the towers, and their step boundaries.

use std::sync::Arc;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::debugger::Debugger;
use crate::app::cycle::Cycle;
use crate::app::steps::{PlaybackPosition, StepBoundaries, UnitBoundaries};
use crate::puzzle::hanoi::MoveList;

/// How far one step advances the towers. `--step` accepts the variant names, and `--help` prints
/// their doc comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TowersStepSize {
    /// Towers: one call, move or return
    Call,
    /// Towers: one move
    Move,
    /// Towers: one part of the outermost call
    Tower,
}

impl Cycle for TowersStepSize {}

impl TowersStepSize {
    /// Returns the positions in `moves` at which steps of this size end.
    pub(super) fn build_boundaries(self, moves: &Arc<MoveList>) -> Arc<dyn StepBoundaries> {
        let end = Debugger::find_position_after_returns(moves, moves.move_count(), 0);
        match self {
            Self::Call => Arc::new(CallBoundaries { moves: moves.clone(), end }),
            Self::Move => Arc::new(UnitBoundaries { end }),
            Self::Tower => Arc::new(list_root_call_boundaries(moves, end)),
        }
    }
}

/// Returns a boundary after each line of the root call. Manual moves before that call are one step.
fn list_root_call_boundaries(moves: &MoveList, end: PlaybackPosition) -> Vec<PlaybackPosition> {
    let solution_start = moves.find_final_solution_start();
    let mut boundaries =
        vec![PlaybackPosition::default(), PlaybackPosition::from_completed(solution_start), end];
    if let Some(root_call) = moves.get_call_stack(end.completed.saturating_sub(1)).first() {
        // Walk backwards, because a first line that gathers scattered discs has no fixed length.
        let rule = moves.final_towers().rule();
        let mut move_count = end.completed;
        for operation in root_call.transfer.iter_operations(rule, 1).rev() {
            move_count -= operation.count_moves(rule);
            if solution_start < move_count && move_count < end.completed {
                boundaries.push(Debugger::find_position_after_returns(moves, move_count, 1));
            }
        }
    }
    boundaries.retain(|&boundary| boundary.completed < end.completed || boundary == end);
    boundaries.sort();
    boundaries.dedup();
    boundaries
}

/// A step boundary after every call, move and return.
#[derive(Debug)]
struct CallBoundaries {
    moves: Arc<MoveList>,
    end: PlaybackPosition,
}

impl StepBoundaries for CallBoundaries {
    fn end_position(&self) -> PlaybackPosition {
        self.end
    }

    fn get_boundary(&self, index: u128) -> PlaybackPosition {
        let index_after =
            |move_count| self.find_boundary_index(PlaybackPosition::from_completed(move_count));
        // Binary search for the last move at or before `index`.
        let (mut low, mut high) = (0, self.end.completed.min(index));
        while low < high {
            let middle = high - (high - low) / 2;
            if index_after(middle) <= index {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        PlaybackPosition { completed: low, substep: (index - index_after(low)) as u64 }
    }

    fn find_boundary_index(&self, position: PlaybackPosition) -> u128 {
        let PlaybackPosition { completed, substep } = position;
        // The solver's root call is already open at the start, so entering it is not a step.
        let starts_in_root_call = completed > 0 && self.moves.count_solver_moves(1) == 1;
        completed + self.moves.count_calls_and_returns(completed) + u128::from(substep)
            - u128::from(starts_in_root_call)
    }
}
