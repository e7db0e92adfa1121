//! Finds where a stream of moves leaves the shortest solution, even if the number of discs is not
//! known until the end.

use crate::parse::moves::StatedMove;
use crate::puzzle::hanoi::{Disc, MAX_DISCS, Move, MoveIter, Puzzle};

/// Compares moves with the solution for one number of discs until they differ.
#[derive(Clone)]
enum Comparison {
    /// All moves have matched, and these are the solution's remaining ones.
    Matching(MoveIter),
    /// The move with this index was the first to differ.
    Differs(u128, StatedMove),
}

impl Comparison {
    fn new(puzzle: Puzzle, disc_count: u8, first_index: u128) -> Self {
        Self::Matching(Puzzle { disc_count, ..puzzle }.solve().iter_moves(first_index))
    }

    fn compare_move(&mut self, index: u128, stated: StatedMove, legal: Move) {
        if let Self::Matching(moves) = self
            && moves.next() != Some(legal)
        {
            *self = Self::Differs(index, stated);
        }
    }
}

/// Compares moves with the solutions for all numbers of discs at once.
///
/// Until its largest disc moves, a solution equals that of any tower with an even number of discs
/// more. So the two tallest towers stand for all that are taller than the largest disc moved so far.
pub(super) struct DeviationTracker {
    /// The puzzle, with the given number of discs, or else the largest disc moved so far.
    puzzle: Puzzle,
    exact: Comparison,
    /// For an even and an odd number of discs. Empty if the number was given.
    taller: Vec<Comparison>,
}

impl DeviationTracker {
    /// Tracks `puzzle`, and every taller tower too if `tracks_taller`.
    pub(super) fn new(puzzle: Puzzle, tracks_taller: bool) -> Self {
        let disc_counts = [MAX_DISCS, MAX_DISCS - 1].into_iter().filter(|_| tracks_taller);
        let taller = disc_counts.map(|disc_count| Comparison::new(puzzle, disc_count, 0)).collect();
        Self { puzzle, exact: Comparison::new(puzzle, puzzle.disc_count, 0), taller }
    }

    /// Returns the smallest number of discs that allows the moves so far.
    pub(super) fn min_disc_count(&self) -> u8 {
        self.puzzle.disc_count
    }

    /// Records the legal move at `index`.
    pub(super) fn record_move(&mut self, index: u128, stated: StatedMove, legal: Move) {
        if legal.disc > Disc(self.puzzle.disc_count) {
            self.exact = match self.find_deviation(legal.disc.0) {
                Some((index, stated)) => Comparison::Differs(index, stated),
                None => Comparison::new(self.puzzle, legal.disc.0, index),
            };
            self.puzzle.disc_count = legal.disc.0;
        }
        for comparison in [&mut self.exact].into_iter().chain(&mut self.taller) {
            comparison.compare_move(index, stated, legal);
        }
    }

    /// Returns the first move that differs from the solution for `disc_count`, with its index.
    /// `disc_count` must be at least [`Self::min_disc_count`].
    pub(super) fn find_deviation(&self, disc_count: u8) -> Option<(u128, StatedMove)> {
        let is_exact = disc_count == self.puzzle.disc_count;
        match if is_exact { &self.exact } else { &self.taller[usize::from(disc_count % 2)] } {
            Comparison::Matching(_) => None,
            Comparison::Differs(index, stated) => Some((*index, *stated)),
        }
    }
}
