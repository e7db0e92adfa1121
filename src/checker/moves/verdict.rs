//! The task and the result of checking a move list.

use super::bugs::RecursionBug;
use crate::parse::moves::StatedMove;
use crate::parse::{CrashReport, Excerpt};
use crate::puzzle::hanoi::{Move, MoveError, Peg, Pegs, Puzzle, Rule};

/// The puzzle that a move list should solve.
#[derive(Clone, Copy, Debug)]
pub struct MoveTask {
    /// The number of discs, or `None` to infer it from the moves.
    pub disc_count: Option<u8>,
    /// The rule in force.
    pub rule: Rule,
    /// The peg on which the tower must end.
    pub target: Peg,
}

impl MoveTask {
    pub(super) fn to_puzzle(self, disc_count: u8) -> Puzzle {
        Puzzle { disc_count, rule: self.rule, target: self.target }
    }
}

/// How a move list ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveOutcome {
    /// The list solves the puzzle, with this many moves more than the minimum.
    Solved(u128),
    /// The list's moves are legal, and at least this many more are needed.
    Unfinished(u128),
    /// The list moves the whole tower, but to this peg.
    WrongPeg(Peg),
    /// This move breaks a rule.
    IllegalMove(StatedMove, MoveError),
    /// The list solves the puzzle, but misstates the number of moves.
    WrongTotal {
        /// The line that states the total.
        line_number: u64,
        /// The stated total.
        total: i64,
    },
    /// The program crashed.
    Crashed(CrashReport),
}

/// The first point at which a move list differs from the shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deviation {
    /// The number of correct moves before the deviation.
    pub move_index: u128,
    /// The position after the correct moves.
    pub pegs: Pegs,
    /// The list's next move, or `None` if the list ends.
    pub actual: Option<StatedMove>,
    /// The solution's next move, or `None` if the puzzle is already solved.
    pub expected: Option<Move>,
}

/// The result of checking a move list.
#[derive(Clone, Debug)]
pub struct MoveVerdict {
    /// The puzzle that the list was checked against.
    pub puzzle: Puzzle,
    /// Whether the number of discs was inferred from the moves.
    pub is_disc_count_inferred: bool,
    /// The number of moves before the first illegal one.
    pub legal_move_count: u128,
    /// How the list ends.
    pub outcome: MoveOutcome,
    /// The list's first mistake, unless its moves are the shortest solution.
    pub deviation: Option<Deviation>,
    /// The known bugs that print exactly this output, the likeliest first.
    pub bugs: Vec<RecursionBug>,
    /// The wordings of the moves, as an argument for `--pattern`.
    pub pattern: String,
    /// Whether passing `pattern` as an option would read a different number of moves.
    pub pattern_reads_differently: bool,
    /// The first few lines that hold no move.
    pub skipped_lines: Vec<Excerpt>,
    /// The number of all lines that hold no move.
    pub skipped_line_count: u64,
    /// Whether reading stopped at [`MAX_MOVES_AFTER_ERROR`](super::MAX_MOVES_AFTER_ERROR).
    pub is_truncated: bool,
}

impl MoveVerdict {
    /// Returns the number of moves after which a replay shows the deviation: just after a legal
    /// detour, or just before an illegal or missing move.
    pub fn find_deviation_position(&self) -> Option<u128> {
        self.deviation.map(|deviation| self.legal_move_count.min(deviation.move_index + 1))
    }
}
