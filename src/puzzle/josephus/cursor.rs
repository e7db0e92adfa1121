//! Counting around the circle by rank and select, so that the cost does not grow with the count.

use super::bitset::RankSelectBitset;
use super::config::{JosephusConfig, Seat};

/// The largest count for which a linear scan from the previous seat is faster than a tree search.
const MAX_SCAN_COUNT: u64 = 12;
/// Scanning is used only while more than one seat in this many is occupied.
const MAX_SCAN_SPARSITY: u32 = 64;

/// The occupied seats and the position where counting resumes. The caller supplies each count.
pub struct EliminationCursor {
    occupied_seats: RankSelectBitset,
    seat_count: u32,
    remaining_count: u32,
    /// The index of the seat where counting resumes, which may be empty.
    resume_index: usize,
    /// The number of occupied seats before `resume_index`.
    resume_rank: u32,
}

impl EliminationCursor {
    /// Returns a cursor at the start seat of `config`, with every seat occupied.
    pub fn new(config: &JosephusConfig) -> Self {
        Self {
            occupied_seats: RankSelectBitset::with_all_set(config.people_count as usize),
            seat_count: config.people_count,
            remaining_count: config.people_count,
            resume_index: config.start_seat.index(),
            resume_rank: config.start_seat.index() as u32,
        }
    }

    /// Returns the number of people who have not been eliminated.
    pub fn remaining_count(&self) -> u32 {
        self.remaining_count
    }

    /// Returns the seat that a count from 1 to `count` would end on. Panics if nobody remains.
    pub fn find_counted_seat(&self, count: u64) -> Seat {
        let (rank, nearby_index) = self.locate_count(count);
        Seat::from_index(nearby_index.unwrap_or_else(|| self.occupied_seats.select_by_rank(rank)))
    }

    /// Counts from 1 to `count`, and removes and returns that seat. Panics if nobody remains.
    #[inline]
    pub fn eliminate_next(&mut self, count: u64) -> Seat {
        let (rank, nearby_index) = self.locate_count(count);
        self.resume_rank = rank;
        self.resume_index = match nearby_index {
            Some(index) => {
                self.occupied_seats.clear_bit(index);
                index
            }
            None => self.occupied_seats.clear_by_rank(rank),
        };
        self.remaining_count -= 1;
        Seat::from_index(self.resume_index)
    }

    /// Returns the rank of the seat that a count from 1 to `count` ends on, and its index if it is
    /// near enough for a linear scan.
    #[inline]
    fn locate_count(&self, count: u64) -> (u32, Option<usize>) {
        let rank = u64::from(self.resume_rank) + count - 1;
        if rank >= self.remaining_count.into() {
            return ((rank % u64::from(self.remaining_count)) as u32, None);
        }
        let is_near =
            count <= MAX_SCAN_COUNT && self.remaining_count > self.seat_count / MAX_SCAN_SPARSITY;
        (
            rank as u32,
            is_near.then(|| self.occupied_seats.scan_forward(self.resume_index, count as u32 - 1)),
        )
    }
}
