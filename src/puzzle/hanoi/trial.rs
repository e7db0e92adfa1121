//! Tests a [`Program`] by playing the moves that it prints.

use super::interpreter::{Event, Interpreter, PrintedMove};
use super::program::Program;
use super::{Move, MoveError, Pegs, Puzzle, Rule};

/// The reason that a program does not solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialFailure {
    /// The recursion does not end.
    StackOverflow,
    /// The program printed a move that breaks a rule.
    IllegalMove(MoveError),
    /// The program ended without moving the tower to the target peg.
    Unfinished,
}

/// The result of running a program on one puzzle.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The puzzle that the program was run on.
    pub puzzle: Puzzle,
    /// The moves before the first illegal one.
    pub legal_moves: Vec<Move>,
    /// Why the puzzle is not solved, or `None` if it is.
    pub failure: Option<TrialFailure>,
}

impl Trial {
    /// Runs `program` on `puzzle`, until it ends or prints an illegal move.
    pub fn run(program: &Program, puzzle: Puzzle) -> Self {
        let (mut pegs, mut legal_moves) = (puzzle.initial_pegs(), Vec::new());
        let result =
            Interpreter::new(program, puzzle.root_transfer()).try_for_each(|(_, event)| {
                match event {
                    Event::Move(printed) => {
                        let legal = validate_printed_move(pegs, puzzle.rule, printed)
                            .map_err(TrialFailure::IllegalMove)?;
                        pegs.apply_move(legal);
                        legal_moves.push(legal);
                    }
                    Event::StackOverflow(_) => return Err(TrialFailure::StackOverflow),
                    Event::StepLimit => return Err(TrialFailure::Unfinished),
                    Event::Call(_) | Event::Return => {}
                }
                Ok(())
            });
        let is_solved = pegs.find_tower_peg() == Some(puzzle.target);
        let failure = result.err().or((!is_solved).then_some(TrialFailure::Unfinished));
        Self { puzzle, legal_moves, failure }
    }
}

/// Validates the move `printed` on `pegs`. A disc that is not on top is reported before any other
/// error, which would be about a disc that the program did not mean.
fn validate_printed_move(pegs: Pegs, rule: Rule, printed: PrintedMove) -> Result<Move, MoveError> {
    let PrintedMove { disc, from, to } = printed;
    match pegs.get_stack(from).top_disc() {
        Some(top) if i32::from(top.0) != disc => {
            Err(MoveError::DiscNotOnTop { named: disc.into(), top, peg: from })
        }
        _ => pegs.validate_move(rule, from, to),
    }
}
