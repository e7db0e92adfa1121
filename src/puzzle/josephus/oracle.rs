//! The textbook's linked-list and recursive solutions, as oracles for the tests of every layer.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{JosephusConfig, Passwords, Seat};

/// A circular linked list. `p` is the node that counts next, and `prev` is its predecessor.
pub(crate) struct LinkedList {
    config: JosephusConfig,
    next: HashMap<u32, Seat>,
    pub(crate) prev: Seat,
    pub(crate) p: Seat,
    /// The count M of the next turn.
    pub(crate) count: u64,
}

impl LinkedList {
    pub(crate) fn new(config: &JosephusConfig) -> Self {
        let next = (1..=config.people_count)
            .map(|seat| (seat, Seat(seat % config.people_count + 1)))
            .collect();
        let mut list = Self {
            config: config.clone(),
            next,
            prev: Seat(config.people_count),
            p: Seat(1),
            count: config.initial_count,
        };
        while list.p != config.start_seat {
            list.advance_pointers();
        }
        list
    }

    pub(crate) fn len(&self) -> usize {
        self.next.len()
    }

    pub(crate) fn advance_pointers(&mut self) {
        (self.prev, self.p) = (self.p, self.next[&self.p.0]);
    }

    /// Removes the node at `p`, adopts its password as the next count, and returns its seat.
    pub(crate) fn unlink_current(&mut self) -> Seat {
        let eliminated_seat = self.p;
        self.p = self.next.remove(&eliminated_seat.0).unwrap();
        self.next.insert(self.prev.0, self.p);
        self.count = self.config.get_password(eliminated_seat).unwrap_or(self.count);
        eliminated_seat
    }

    /// Counts to M, and removes and returns that seat.
    pub(crate) fn eliminate_next(&mut self) -> Seat {
        (1..self.count).for_each(|_| self.advance_pointers());
        self.unlink_current()
    }

    pub(crate) fn collect_seats_from_current(&self) -> Vec<Seat> {
        let seats = std::iter::successors(Some(self.p), |seat| Some(self.next[&seat.0]));
        seats.take(self.len()).collect()
    }
}

/// Returns J(`people_count`), the survivor's zero-based position. `counts` holds the M of each
/// remaining turn.
pub(crate) fn compute_survivor_position(people_count: u64, counts: &[u64]) -> u64 {
    match counts {
        [] => 0,
        [count, later_counts @ ..] => {
            (compute_survivor_position(people_count - 1, later_counts) + count) % people_count
        }
    }
}

/// Returns a strategy for circles of up to 14 people, with every option varied.
pub(crate) fn any_small_circle() -> impl Strategy<Value = JosephusConfig> {
    (1..=14_u32).prop_flat_map(|people_count| {
        let passwords = prop_oneof![
            Just(Passwords::None),
            (0..99_u64).prop_map(move |seed| Passwords::random(people_count, seed))
        ];
        let count = prop_oneof![Just(2), 1..=20_u64];
        (count, 1..=people_count, passwords, 0..=1_u32, 0..people_count.min(4)).prop_map(
            move |(count, start_number, passwords, first_seat_number, survivor_count)| {
                JosephusConfig {
                    people_count,
                    initial_count: count,
                    start_seat: Seat(start_number),
                    passwords,
                    first_seat_number,
                    survivor_count,
                }
            },
        )
    })
}
