//! The elimination order, computed lazily.

use super::config::{JosephusConfig, Seat};
use super::cursor::EliminationCursor;

/// The removal of one person from the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Elimination {
    /// The eliminated person's seat.
    pub seat: Seat,
    /// The count M that ended on this seat.
    pub count: u64,
    /// The eliminated person's password, if the circle has passwords.
    pub password: Option<u64>,
}

/// One count from 1 to M, which ends in an elimination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The number of people in the circle at the start of the turn.
    pub people_count: u32,
    /// The seat that counts 1.
    pub start_seat: Seat,
    /// The count M of this turn.
    pub count: u64,
    /// The seat that counts M and is eliminated.
    pub eliminated_seat: Seat,
}

impl Turn {
    /// Returns the number of complete laps of the circle before the lap in which the count ends.
    pub fn count_full_laps(self) -> u64 {
        (self.count - 1) / u64::from(self.people_count)
    }

    /// Returns the number of people who count in the final lap, from 1 to `people_count`.
    pub fn last_lap_count(self) -> u64 {
        self.count - self.count_full_laps() * u64::from(self.people_count)
    }
}

/// An iterator over the eliminations of a circle until it is empty, ignoring `survivor_count`.
pub struct EliminationIter<'a> {
    config: &'a JosephusConfig,
    cursor: EliminationCursor,
    /// The count M of the next turn.
    count: u64,
}

impl JosephusConfig {
    /// Returns the eliminations of all people in order, continuing through any survivors.
    pub fn iter_eliminations(&self) -> EliminationIter<'_> {
        EliminationIter {
            config: self,
            cursor: EliminationCursor::new(self),
            count: self.initial_count,
        }
    }
}

impl EliminationIter<'_> {
    /// Advances like `next`, but also returns the turn's start seat and circle size.
    pub fn next_turn(&mut self) -> Option<Turn> {
        let people_count = self.cursor.remaining_count();
        let start_seat = (people_count > 0).then(|| self.cursor.find_counted_seat(1))?;
        let Elimination { seat, count, .. } = self.next()?;
        Some(Turn { people_count, start_seat, count, eliminated_seat: seat })
    }
}

impl Iterator for EliminationIter<'_> {
    type Item = Elimination;

    #[inline]
    fn next(&mut self) -> Option<Elimination> {
        if self.cursor.remaining_count() == 0 {
            return None;
        }
        let count = self.count;
        let seat = self.cursor.eliminate_next(count);
        let password = self.config.get_password(seat);
        self.count = password.unwrap_or(count);
        Some(Elimination { seat, count, password })
    }
}
