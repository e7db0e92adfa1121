//! The state machine.

use super::{Move, MoveCounters, MoveError, Operation, Peg, Pegs, Rule};

/// The disc positions and move counters of a puzzle in progress. Illegal moves are rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Towers {
    rule: Rule,
    pegs: Pegs,
    counters: MoveCounters,
}

impl Towers {
    /// Returns towers in the position `pegs`, with all counters at zero.
    pub fn new(rule: Rule, pegs: Pegs) -> Self {
        Self { rule, pegs, counters: MoveCounters::new(pegs.disc_count()) }
    }

    /// Returns the rule that moves are validated against.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Returns the current position of the discs.
    pub fn pegs(&self) -> Pegs {
        self.pegs
    }

    /// Returns the counters of the moves applied so far.
    pub fn counters(&self) -> &MoveCounters {
        &self.counters
    }

    /// Moves the top disc of peg `from` to peg `to`. An illegal move changes nothing.
    pub fn apply_move(&mut self, from: Peg, to: Peg) -> Result<Move, MoveError> {
        let disc_move = self.pegs.validate_move(self.rule, from, to)?;
        self.apply_operation(Operation::Move(disc_move));
        Ok(disc_move)
    }

    /// Undoes `last_move`, which must be the most recently applied move.
    pub fn undo_move(&mut self, last_move: Move) {
        self.pegs.apply_move(last_move.reversed());
        self.counters.unrecord_move(last_move);
    }

    /// Applies `operation`, a move or a whole transfer, without validating it.
    pub(super) fn apply_operation(&mut self, operation: Operation) {
        match operation {
            Operation::Move(disc_move) => {
                self.pegs.apply_move(disc_move);
                self.counters.record_move(disc_move);
            }
            Operation::Call(transfer) => {
                self.pegs.move_subtower(transfer.disc_count, transfer.from, transfer.to);
                self.counters += transfer.get_counters(self.rule);
            }
        }
    }
}
