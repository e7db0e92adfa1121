//! J(n) = (J(n − 1) + M) mod n: a person's position among n people, from their position after
//! the next elimination.
//!
//! Positions are zero-based, starting at the person who counts next. A turn consumes M positions,
//! so position 0 after the turn was position M mod n before it, and the others follow in order.

use std::ops::Range;

use super::config::Seat;
use super::history::EliminationHistory;

/// One evaluation of the recurrence J(n) = (J(n − 1) + M) mod n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecurrenceLevel {
    /// The number of people n.
    pub people_count: u32,
    /// The count M of the turn with n people.
    pub count: u64,
    /// J(n − 1), or `None` if n is 1.
    pub inner_position: Option<u32>,
    /// J(n), the zero-based position among n people.
    pub position: u32,
}

impl EliminationHistory {
    /// Returns the number of eliminations at the recurrence's base case, where only the
    /// survivors remain.
    pub fn count_base_eliminations(&self) -> u32 {
        self.config().count_turns_before_survivors()
    }

    /// Returns the survivor who has position 0 in the recurrence's base case.
    pub fn find_first_survivor(&self) -> Seat {
        self.get_turn_past_survivors(self.count_base_eliminations()).start_seat
    }

    /// Returns the recurrence level of `seat` after each of `eliminated_counts` eliminations.
    /// `seat` must survive all of those turns, or be the last seat eliminated.
    pub fn compute_recurrence_levels(
        &self,
        seat: Seat,
        eliminated_counts: Range<u32>,
    ) -> Vec<RecurrenceLevel> {
        // Only the innermost position is looked up; the recurrence derives the others.
        let end = eliminated_counts.end;
        let mut inner_position = (end < self.config().people_count).then(|| {
            let start_seat = self.get_turn_past_survivors(end).start_seat;
            self.get_snapshot(end).get_relative_position(start_seat, seat)
        });
        let mut levels = Vec::new();
        for eliminated_count in eliminated_counts.rev() {
            let turn = self.get_turn_past_survivors(eliminated_count);
            let position = inner_position
                .map_or(0, |inner| (u64::from(inner) + turn.count) % u64::from(turn.people_count))
                as u32;
            levels.push(RecurrenceLevel {
                people_count: turn.people_count,
                count: turn.count,
                inner_position,
                position,
            });
            inner_position = Some(position);
        }
        levels.reverse();
        levels
    }

    /// Returns J(N), the position of [`Self::find_first_survivor`] before any elimination.
    pub fn compute_survivor_position(&self) -> u32 {
        self.get_snapshot(0)
            .get_relative_position(self.config().start_seat, self.find_first_survivor())
    }
}
