//! Plays stated moves on the pegs.

use super::bugs::MAX_MATCHED_MOVES;
use super::deviation::DeviationTracker;
use super::verdict::{Deviation, MoveOutcome, MoveTask};
use crate::parse::moves::StatedMove;
use crate::puzzle::hanoi::{MAX_DISCS, Move, MoveError, Peg, Pegs, Puzzle, Rule};

/// The number of moves that are read after an illegal one, in case they show a misreading.
pub const MAX_MOVES_AFTER_ERROR: u128 = 1_000_000;

/// Returns the move if it is legal on `pegs` and names the disc on top, or no disc.
pub(super) fn validate_stated_move(
    stated: StatedMove,
    pegs: Pegs,
    rule: Rule,
) -> Result<Move, MoveError> {
    let legal = pegs.validate_move(rule, stated.from, stated.to)?;
    match stated.disc {
        Some(named) if named != i64::from(legal.disc.0) => {
            Err(MoveError::DiscNotOnTop { named, top: legal.disc, peg: stated.from })
        }
        _ => Ok(legal),
    }
}

/// The state of the pegs after the legal moves of a list.
pub(super) struct Simulation {
    task: MoveTask,
    pegs: Pegs,
    tracker: DeviationTracker,
    pub(super) stated_move_count: u128,
    pub(super) legal_move_count: u128,
    first_illegal_move: Option<(StatedMove, MoveError)>,
    /// The largest disc that the first illegal move or a later one names.
    max_named_disc: Option<i64>,
    first_moves: Vec<StatedMove>,
}

impl Simulation {
    pub(super) fn new(task: MoveTask) -> Self {
        Self {
            task,
            // Without a number of discs, peg A never runs out, and the moves show how many they need.
            pegs: task.to_puzzle(task.disc_count.unwrap_or(MAX_DISCS)).initial_pegs(),
            tracker: DeviationTracker::new(
                task.to_puzzle(task.disc_count.unwrap_or(1)),
                task.disc_count.is_none(),
            ),
            stated_move_count: 0,
            legal_move_count: 0,
            first_illegal_move: None,
            max_named_disc: None,
            first_moves: Vec::new(),
        }
    }

    /// Applies and returns the move, if it and all earlier ones are legal.
    #[inline]
    pub(super) fn apply_move(&mut self, stated: StatedMove) -> Option<Move> {
        self.stated_move_count += 1;
        if self.first_moves.len() < MAX_MATCHED_MOVES {
            self.first_moves.push(stated);
        }
        if self.first_illegal_move.is_none() {
            match validate_stated_move(stated, self.pegs, self.task.rule) {
                Ok(legal) => {
                    self.pegs.apply_move(legal);
                    self.tracker.record_move(self.legal_move_count, stated, legal);
                    self.legal_move_count += 1;
                    return Some(legal);
                }
                Err(error) => self.first_illegal_move = Some((stated, error)),
            }
        }
        self.max_named_disc = self.max_named_disc.max(stated.disc);
        None
    }

    pub(super) fn has_reached_error_limit(&self) -> bool {
        self.stated_move_count > self.legal_move_count + MAX_MOVES_AFTER_ERROR
    }

    /// Returns all stated moves, or `None` if there were too many to keep.
    pub(super) fn get_all_moves(&self) -> Option<&[StatedMove]> {
        (self.first_moves.len() as u128 == self.stated_move_count).then_some(&self.first_moves)
    }

    /// Returns the task's puzzle, with the number of discs inferred if it was not given.
    pub(super) fn resolve_puzzle(&self) -> Puzzle {
        self.task.to_puzzle(self.task.disc_count.unwrap_or_else(|| self.infer_disc_count()))
    }

    pub(super) fn compute_outcome(&self, puzzle: Puzzle) -> MoveOutcome {
        let pegs = self.pegs.with_disc_count(puzzle.disc_count);
        match (self.first_illegal_move, pegs.find_tower_peg()) {
            // With the number of discs known, the cause may be that peg A is empty.
            (Some((stated, error)), _) => MoveOutcome::IllegalMove(
                stated,
                validate_stated_move(stated, pegs, puzzle.rule).err().unwrap_or(error),
            ),
            (None, Some(peg)) if peg == puzzle.target => {
                MoveOutcome::Solved(self.legal_move_count - puzzle.solve().move_count())
            }
            (None, Some(peg)) if peg != Peg::A => MoveOutcome::WrongPeg(peg),
            (None, _) => MoveOutcome::Unfinished(puzzle.count_moves_from(pegs)),
        }
    }

    /// Returns the first difference from the shortest solution of `puzzle`, if there is one.
    pub(super) fn find_deviation(&self, puzzle: Puzzle) -> Option<Deviation> {
        let (move_index, actual) = match self.tracker.find_deviation(puzzle.disc_count) {
            Some((index, stated)) => (index, Some(stated)),
            None => (self.legal_move_count, self.first_illegal_move.map(|(stated, _)| stated)),
        };
        let solution = puzzle.build_move_list(puzzle.initial_pegs());
        let (pegs, expected) =
            (solution.get_towers_after(move_index).pegs(), solution.get(move_index));
        (actual.is_some() || expected.is_some()).then_some(Deviation {
            move_index,
            pegs,
            actual,
            expected,
        })
    }

    /// Returns the largest disc that moved, unless the list suggests a taller tower.
    fn infer_disc_count(&self) -> u8 {
        let moved = self.tracker.min_disc_count();
        let is_on_solution = |disc_count| self.tracker.find_deviation(disc_count).is_none();
        // Infinite recursion prints at most one move, which must not pass for a solved single disc.
        if self.stated_move_count <= 1 && self.first_illegal_move.is_none() {
            return if is_on_solution(3) { 3 } else { 2 };
        }
        let has_solution_length = |&disc_count: &u8| {
            self.task.to_puzzle(disc_count).solve().move_count() == self.stated_move_count
        };
        let by_length =
            self.first_illegal_move.and_then(|_| (moved..=MAX_DISCS).find(has_solution_length));
        let by_name = self
            .max_named_disc
            .and_then(|disc| u8::try_from(disc).ok())
            .filter(|disc| (moved + 1..=MAX_DISCS).contains(disc));
        // A list that stops on the solution for one disc more is about that tower, unless it has
        // moved a whole tower, if only to the wrong peg.
        let has_moved_tower =
            self.first_illegal_move.is_none() && self.pegs.find_subtower_peg(moved).is_some();
        let needs_one_more = !has_moved_tower
            && moved < MAX_DISCS
            && !is_on_solution(moved)
            && is_on_solution(moved + 1);
        // The verdict refers to the disc that the illegal move names, so that disc must exist.
        let min_disc_count = self
            .first_illegal_move
            .and_then(|(stated, _)| u8::try_from(stated.disc?).ok())
            .filter(|&disc| disc <= MAX_DISCS)
            .unwrap_or(0);
        by_length.or(by_name).unwrap_or(moved + u8::from(needs_one_more)).max(min_disc_count)
    }
}
