//! All turns of a circle, precomputed so that any of them can be displayed without delay.

use std::ops::Range;

use super::config::{JosephusConfig, Seat};
use super::order::Turn;

/// The maximum number of sectors that the seats are divided into; more than a screen can resolve.
const MAX_SECTOR_COUNT: usize = 1024;
/// The number of turns between checkpoints, which bounds the turns that a seek replays.
const CHECKPOINT_INTERVAL: usize = 2048;

/// The fields of a [`Turn`] that cannot be derived from its index.
#[derive(Clone, Copy, Debug)]
struct TurnSeats {
    start: Seat,
    eliminated: Seat,
}

/// Every turn of a circle, with random access.
#[derive(Debug)]
pub struct EliminationHistory {
    config: JosephusConfig,
    turns: Vec<TurnSeats>,
    /// For each seat index, the index of the turn that eliminates it.
    turn_index_by_seat: Vec<u32>,
    seats_per_sector: usize,
    /// The number of people in each sector, stored every [`CHECKPOINT_INTERVAL`] turns.
    checkpoints: Vec<Vec<u32>>,
}

impl EliminationHistory {
    /// Computes every turn of `config` until the circle is empty, ignoring its `survivor_count`.
    pub fn new(config: JosephusConfig) -> Self {
        let seat_count = config.people_count as usize;
        let seats_per_sector = seat_count.div_ceil(MAX_SECTOR_COUNT);
        let mut sector_counts: Vec<_> = (0..seat_count)
            .step_by(seats_per_sector)
            .map(|start| seats_per_sector.min(seat_count - start) as u32)
            .collect();
        let mut checkpoints = vec![sector_counts.clone()];
        let mut turns = Vec::with_capacity(seat_count);
        let mut turn_index_by_seat = vec![0; seat_count];
        let mut eliminations = config.iter_eliminations();
        while let Some(Turn { start_seat, eliminated_seat, .. }) = eliminations.next_turn() {
            turn_index_by_seat[eliminated_seat.index()] = turns.len() as u32;
            sector_counts[eliminated_seat.index() / seats_per_sector] -= 1;
            turns.push(TurnSeats { start: start_seat, eliminated: eliminated_seat });
            if turns.len() % CHECKPOINT_INTERVAL == 0 {
                checkpoints.push(sector_counts.clone());
            }
        }
        Self { config, turns, turn_index_by_seat, seats_per_sector, checkpoints }
    }

    /// Returns the configuration that this history was computed from.
    pub fn config(&self) -> &JosephusConfig {
        &self.config
    }

    /// Returns the turn that follows `eliminated_count` eliminations, or `None` if counting has
    /// stopped by then.
    pub fn get_turn(&self, eliminated_count: u32) -> Option<Turn> {
        (eliminated_count < self.config.turn_count())
            .then(|| self.get_turn_past_survivors(eliminated_count))
    }

    /// Returns the turn that follows `eliminated_count` eliminations if counting continues
    /// through the survivors. Panics if the circle is empty by then.
    pub fn get_turn_past_survivors(&self, eliminated_count: u32) -> Turn {
        let turn_index = eliminated_count as usize;
        let previous_password = turn_index.checked_sub(1).and_then(|previous_index| {
            self.config.get_password(self.turns[previous_index].eliminated)
        });
        Turn {
            people_count: self.config.people_count - eliminated_count,
            start_seat: self.turns[turn_index].start,
            count: previous_password.unwrap_or(self.config.initial_count),
            eliminated_seat: self.turns[turn_index].eliminated,
        }
    }

    /// Returns the seats that remain after `eliminated_count` eliminations, in elimination order.
    pub fn iter_remaining_seats(
        &self,
        eliminated_count: u32,
    ) -> impl ExactSizeIterator<Item = Seat> {
        self.turns[eliminated_count as usize..].iter().map(|turn| turn.eliminated)
    }

    /// Returns the seat that is eliminated last if counting continues until the circle is empty.
    pub fn last_seat(&self) -> Seat {
        self.turns[self.turns.len() - 1].eliminated
    }

    /// Returns the state of the circle after `eliminated_count` eliminations.
    pub fn get_snapshot(&self, eliminated_count: u32) -> CircleSnapshot<'_> {
        let checkpoint_index = eliminated_count as usize / CHECKPOINT_INTERVAL;
        let mut sector_counts = self.checkpoints[checkpoint_index].clone();
        for turn in &self.turns[checkpoint_index * CHECKPOINT_INTERVAL..eliminated_count as usize] {
            sector_counts[turn.eliminated.index() / self.seats_per_sector] -= 1;
        }
        let mut prefix_counts = vec![0];
        prefix_counts.extend(sector_counts.iter().scan(0, |sum, count| {
            *sum += count;
            Some(*sum)
        }));
        CircleSnapshot { history: self, eliminated_count, prefix_counts }
    }
}

/// The occupied seats after a given number of eliminations. Each query scans at most two sectors.
pub struct CircleSnapshot<'a> {
    history: &'a EliminationHistory,
    eliminated_count: u32,
    /// The number of people before each sector, followed by the total.
    prefix_counts: Vec<u32>,
}

impl CircleSnapshot<'_> {
    /// Returns whether the person at `seat` has not been eliminated yet.
    pub fn is_occupied(&self, seat: Seat) -> bool {
        self.history.turn_index_by_seat[seat.index()] >= self.eliminated_count
    }

    /// Returns the number of people remaining.
    pub fn people_count(&self) -> u32 {
        self.history.config.people_count - self.eliminated_count
    }

    /// Returns the seat that counts `count` when `start_seat` counts 1. Panics if nobody remains.
    pub fn find_counted_seat(&self, start_seat: Seat, count: u64) -> Seat {
        let rank =
            (u64::from(self.get_rank(start_seat)) + count - 1) % u64::from(self.people_count());
        self.select_seat(rank as u32)
    }

    /// Returns the zero-based position of `seat` among the remaining people, clockwise from
    /// `start_seat`.
    pub fn get_relative_position(&self, start_seat: Seat, seat: Seat) -> u32 {
        (self.get_rank(seat) + self.people_count() - self.get_rank(start_seat))
            % self.people_count()
    }

    /// Returns the number of occupied seats with a lower number than `seat`.
    pub fn get_rank(&self, seat: Seat) -> u32 {
        let sector_index = seat.index() / self.history.seats_per_sector;
        let rank_in_sector =
            self.iter_sector_seats(sector_index).take_while(|&other| other < seat).count();
        self.prefix_counts[sector_index] + rank_in_sector as u32
    }

    /// Returns the occupied seat that has `rank` occupied seats before it. Panics if there is none.
    pub fn select_seat(&self, rank: u32) -> Seat {
        let sector_index = self.prefix_counts.partition_point(|&count| count <= rank) - 1;
        self.iter_sector_seats(sector_index)
            .nth((rank - self.prefix_counts[sector_index]) as usize)
            .expect("rank is less than the number of people remaining")
    }

    /// Returns the fraction of seats, from 0 to 1, that are occupied in the sectors that overlap
    /// `seat_indexes`.
    pub fn compute_occupancy(&self, seat_indexes: Range<usize>) -> f64 {
        let sector_size = self.history.seats_per_sector;
        let start_sector = seat_indexes.start / sector_size;
        let end_sector = seat_indexes.end.div_ceil(sector_size);
        let seat_count =
            (end_sector * sector_size).min(self.history.turns.len()) - start_sector * sector_size;
        f64::from(self.prefix_counts[end_sector] - self.prefix_counts[start_sector])
            / seat_count as f64
    }

    /// Returns the occupied seats of the sector at `sector_index`, in ascending order.
    fn iter_sector_seats(&self, sector_index: usize) -> impl Iterator<Item = Seat> {
        let sector_size = self.history.seats_per_sector;
        let seat_indexes =
            (0..self.history.turns.len()).skip(sector_index * sector_size).take(sector_size);
        seat_indexes.map(Seat::from_index).filter(|&seat| self.is_occupied(seat))
    }
}
