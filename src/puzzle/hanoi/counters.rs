//! Move counters.

use std::ops::AddAssign;

use super::{Disc, Move, Peg};

/// The number of moves made: in total, by each disc, and from or to each peg.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveCounters {
    total: u128,
    disc_move_counts: Vec<u128>,
    peg_move_counts: [u128; 3],
}

impl MoveCounters {
    pub(super) fn new(disc_count: u8) -> Self {
        Self { disc_move_counts: vec![0; disc_count.into()], ..Self::default() }
    }

    /// Returns the total number of moves.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// Returns the number of times that `disc` has moved.
    pub fn get_disc_moves(&self, disc: Disc) -> u128 {
        self.disc_move_counts[disc.index()]
    }

    /// Returns the number of moves from or to `peg`.
    pub fn get_peg_moves(&self, peg: Peg) -> u128 {
        self.peg_move_counts[peg.index()]
    }

    pub(super) fn record_move(&mut self, disc_move: Move) {
        self.update_counters(disc_move, |counter| *counter += 1);
    }

    pub(super) fn unrecord_move(&mut self, disc_move: Move) {
        self.update_counters(disc_move, |counter| *counter -= 1);
    }

    fn update_counters(&mut self, Move { disc, from, to }: Move, update: impl Fn(&mut u128)) {
        update(&mut self.total);
        update(&mut self.disc_move_counts[disc.index()]);
        update(&mut self.peg_move_counts[from.index()]);
        update(&mut self.peg_move_counts[to.index()]);
    }
}

/// Adds the counters of `other`, which must not have more discs.
impl AddAssign<&Self> for MoveCounters {
    fn add_assign(&mut self, other: &Self) {
        self.total += other.total;
        self.disc_move_counts
            .iter_mut()
            .zip(&other.disc_move_counts)
            .for_each(|(sum, count)| *sum += count);
        self.peg_move_counts
            .iter_mut()
            .zip(other.peg_move_counts)
            .for_each(|(sum, count)| *sum += count);
    }
}
