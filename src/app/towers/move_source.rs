//! The source of the towers' moves, and the help that a player has received.

use std::sync::Arc;

use super::hand::Hand;
use super::panel::TowersPanel;
use super::program_run::ProgramRun;
use super::replay::Replay;

/// The source of the next moves.
#[derive(Clone, Debug)]
pub(super) enum MoveSource {
    /// The recursive solver, with a [`Takeover`] if it continues a player's moves.
    Solver(Option<Takeover>),
    /// The user, in manual play.
    Player(Hand, Attempt),
    /// A move list loaded from a file.
    Replay(Arc<Replay>),
    /// A student's program.
    Program(Arc<ProgramRun>),
}

/// A player's attempt that the solver is completing.
#[derive(Clone, Debug)]
pub(super) struct Takeover {
    pub(super) attempt: Attempt,
    /// Whether a reset returns to manual play.
    pub(super) resets_to_manual_play: bool,
}

/// The hints and replayed moves that a player has used since the start of the puzzle.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempt {
    pub(super) hint_count: u32,
    /// The number of initial moves that came from `replay`.
    pub(super) replayed_move_count: u128,
    /// The replay that the player continued from. A reset returns to it.
    pub(super) replay: Option<Arc<Replay>>,
}

impl MoveSource {
    /// Returns whether `panel` has content for the moves of this source.
    pub(super) fn supports_panel(&self, panel: TowersPanel) -> bool {
        let shows_calls = matches!(panel, TowersPanel::Recursion | TowersPanel::Tree);
        match self {
            Self::Solver(_) => true,
            Self::Player(..) => !shows_calls,
            Self::Replay(replay) => !shows_calls || replay.bug_trace.is_some(),
            Self::Program(_) => shows_calls,
        }
    }

    /// Returns the attempt that a player would continue by taking over from this source.
    pub(super) fn to_attempt(&self) -> Attempt {
        match self {
            Self::Solver(None) | Self::Program(_) => Attempt::default(),
            Self::Solver(Some(Takeover { attempt, .. })) | Self::Player(_, attempt) => {
                attempt.clone()
            }
            Self::Replay(replay) => Attempt {
                hint_count: 0,
                replayed_move_count: replay.moves.move_count(),
                replay: Some(replay.clone()),
            },
        }
    }

    /// Returns whether a reset or a new puzzle should start in manual play.
    pub(super) fn resets_to_manual_play(&self) -> bool {
        matches!(
            self,
            Self::Player(..) | Self::Solver(Some(Takeover { resets_to_manual_play: true, .. }))
        )
    }

    /// Records that all moves after the first `move_count` were discarded.
    pub(super) fn truncate_replayed_moves(&mut self, move_count: u128) {
        if let Self::Player(_, attempt) | Self::Solver(Some(Takeover { attempt, .. })) = self {
            attempt.replayed_move_count = attempt.replayed_move_count.min(move_count);
        }
    }
}
