//! The parts of the towers picture that the narration refers to.

use super::animation::DiscAnimation;
use crate::puzzle::hanoi::{Disc, Move, MoveError, Peg, Pegs, Transfer};

/// The discs and moves that the picture marks, because the narration refers to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Highlights {
    /// The disc that was moved incorrectly.
    pub wrong_disc: Option<Disc>,
    /// The optimal move, shown as a hint or as the correction of a mistake.
    pub expected_move: Option<Move>,
    /// The task of the current call, whose discs are shown as ghosts on its target peg.
    pub call_goal: Option<Transfer>,
    /// The disc of an illegal move, held above its destination peg.
    pub rejected_move: Option<DiscAnimation>,
}

impl Highlights {
    /// Returns the marks of a move between `from` and `to` that fails on `pegs` with `error`.
    pub(super) fn for_illegal_move(pegs: Pegs, from: Peg, to: Peg, error: MoveError) -> Self {
        // The disc on top is not at fault, and may be the very one to move.
        if let MoveError::DiscNotOnTop { named, .. } = error {
            let wrong_disc =
                Disc::iter_up_to(pegs.disc_count()).find(|disc| i64::from(disc.0) == named);
            return Self { wrong_disc, ..Self::default() };
        }
        let rejected_move = DiscAnimation::for_held_disc(pegs, from, to, 1.0);
        let wrong_disc = rejected_move.map(|animation| animation.disc);
        Self { wrong_disc, rejected_move, ..Self::default() }
    }
}
