//! The true facts about a circle that a program may print besides the order.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::answer::iter_true_order;
use crate::parse::orders::{NumberColumn, Series};
use crate::puzzle::josephus::{EliminationCursor, JosephusConfig, Seat};

/// The state at the start of one turn.
struct TurnState<'a> {
    config: &'a JosephusConfig,
    cursor: &'a EliminationCursor,
    /// The M in force.
    count: u64,
    /// The index, in the list of those who remain, of the person who will leave.
    list_index: u64,
}

impl TurnState<'_> {
    fn find_seat_number(&self, count: u64) -> u64 {
        self.config.get_seat_number(self.cursor.find_counted_seat(count)).into()
    }
}

/// The numbers that a program may print once in each turn.
const TURN_FACTS: [fn(&TurnState) -> u64; 7] = [
    // Who starts the count, who stands before the person who leaves, and who after.
    |turn| turn.find_seat_number(1),
    |turn| turn.find_seat_number(turn.count + u64::from(turn.cursor.remaining_count()) - 1),
    |turn| turn.find_seat_number(turn.count + 1),
    // M, and the password that replaces it.
    |turn| turn.count,
    |turn| {
        turn.config.get_password(turn.cursor.find_counted_seat(turn.count)).unwrap_or(turn.count)
    },
    // The index that is removed from a list, counted from 0 or from 1.
    |turn| turn.list_index,
    |turn| turn.list_index + 1,
];

/// Answers whether numbers are true of one circle.
pub(super) struct CircleFacts<'a> {
    pub(super) config: &'a JosephusConfig,
    /// For each seat index, the index of the turn in which it leaves. Computed on first use.
    turn_indexes: OnceCell<Vec<u32>>,
    survivors: OnceCell<HashSet<u32>>,
}

impl<'a> CircleFacts<'a> {
    pub(super) fn new(config: &'a JosephusConfig) -> Self {
        Self { config, turn_indexes: OnceCell::new(), survivors: OnceCell::new() }
    }

    /// Returns N and M, as a [`NumberColumn`] stores them.
    pub(super) fn get_main_parameters(&self) -> [u32; 2] {
        [self.config.people_count, NumberColumn::compress(self.config.initial_count as i64)]
    }

    /// Returns whether `number` is N, M, the start seat, or the number of turns or of survivors.
    pub(super) fn is_parameter(&self, number: u32) -> bool {
        let config = self.config;
        let others = [
            config.get_seat_number(config.start_seat),
            config.final_people_count(),
            config.count_turns_before_survivors(),
        ];
        self.get_main_parameters().contains(&number) || others.contains(&number)
    }

    /// Returns whether `number` is a seat under either numbering, or one past the last.
    pub(super) fn could_be_seat(&self, number: u32) -> bool {
        number <= self.config.people_count + 1
    }

    /// Returns the index of the turn in which the seat `number` leaves, if the count goes on to the end.
    fn find_turn_index(&self, number: u32) -> Option<u32> {
        let turn_indexes = self.turn_indexes.get_or_init(|| {
            let mut turn_indexes = vec![0; self.config.people_count as usize];
            for (turn_index, elimination) in (0..).zip(self.config.iter_eliminations()) {
                turn_indexes[elimination.seat.index()] = turn_index;
            }
            turn_indexes
        });
        turn_indexes.get(number.checked_sub(self.config.first_seat_number)? as usize).copied()
    }

    pub(super) fn is_survivor(&self, number: u32) -> bool {
        let list_survivors = || {
            iter_true_order(self.config)
                .skip(self.config.count_turns_before_survivors() as usize)
                .collect()
        };
        self.survivors.get_or_init(list_survivors).contains(&number)
    }

    /// Returns whether `series` is a true fact. The full circle counts only if
    /// it `precedes_order`, since after it the list could be a rival answer.
    pub(super) fn is_true_series(&self, series: &Series, precedes_order: bool) -> bool {
        let values = &series.values;
        let is_whole = values.len() >= self.config.count_turns_before_survivors() as usize;
        if (is_whole || series.is_list) && self.is_order_prefix(values) {
            // The order is printed again, or as much of it as is known after each turn.
            return true;
        } else if !series.is_list {
            return self.is_counter(values)
                || self.is_per_seat_fact(values)
                || TURN_FACTS.iter().any(|&fact| self.is_turn_fact(values, fact))
                || self.is_count_trace(values);
        }
        let is_true_row = |row: Vec<u32>| {
            let [people_count, count] = self.get_main_parameters();
            let start = self.config.get_seat_number(self.config.start_seat);
            let is_echo = row == [people_count, count]
                || row == [people_count, count, start]
                || row == [people_count, start, count];
            is_echo
                || (self.is_snapshot(&row)
                    && (precedes_order || row.len() < self.config.people_count as usize))
        };
        self.is_per_seat_fact(values)
            || TURN_FACTS[3..5].iter().any(|&fact| {
                self.config.has_passwords() && values.len() > 2 && self.is_turn_fact(values, fact)
            })
            || is_true_row(values.iter().collect())
            || series
                .iter_rows()
                .all(|row| is_true_row(row.map(|index| values.get(index)).collect()))
    }

    /// Returns whether `values` are the first seats of the true order.
    pub(super) fn is_order_prefix(&self, values: &NumberColumn) -> bool {
        values.iter().eq(iter_true_order(self.config).take(values.len()))
    }

    /// Returns whether `values` count turns, people or spoken numbers, or repeat a parameter.
    fn is_counter(&self, values: &NumberColumn) -> bool {
        let [people_count, count] = self.get_main_parameters();
        values.as_progression().is_some_and(|(first, step)| match step {
            1 => first == 1 || first == 0,
            -1 => first == people_count || first == people_count - 1,
            0 => self.is_parameter(first) || (values.len() == 1 && first <= 1),
            _ => first == count && step as u32 == count,
        })
    }

    /// Returns whether `values` give each seat's password, or the turn in which each seat leaves.
    fn is_per_seat_fact(&self, values: &NumberColumn) -> bool {
        let config = self.config;
        let matches = |get_fact: &dyn Fn(Seat) -> Option<u64>| {
            let facts = (0..values.len()).map(|index| get_fact(Seat::from_index(index)));
            facts.map(|fact| Some(NumberColumn::compress(fact? as i64))).eq(values.iter().map(Some))
        };
        values.len() == config.people_count as usize
            && (matches(&|seat| config.get_password(seat))
                || matches(&|seat| {
                    Some(u64::from(self.find_turn_index(config.get_seat_number(seat))?) + 1)
                }))
    }

    fn is_turn_fact(&self, values: &NumberColumn, get_fact: fn(&TurnState) -> u64) -> bool {
        let config = self.config;
        let mut cursor = EliminationCursor::new(config);
        let (mut count, mut list_index) = (config.initial_count, config.start_seat.index() as u64);
        (config.count_turns_before_survivors() as usize..=config.people_count as usize)
            .contains(&values.len())
            && values.iter().all(|value| {
                list_index = (list_index + count - 1) % u64::from(cursor.remaining_count());
                let fact = get_fact(&TurnState { config, cursor: &cursor, count, list_index });
                count = config.get_password(cursor.eliminate_next(count)).unwrap_or(count);
                NumberColumn::compress(fact as i64) == value
            })
    }

    /// Returns whether `values` trace the count: each number that is said, or each seat that says one,
    /// with or without the last of each turn.
    fn is_count_trace(&self, values: &NumberColumn) -> bool {
        let config = self.config;
        let matches = |is_seat: bool, skipped_count: u64| {
            let (mut cursor, mut count) = (EliminationCursor::new(config), config.initial_count);
            let mut values = values.iter().peekable();
            while cursor.remaining_count() > 0 && values.peek().is_some() {
                let get_fact = |said| {
                    if is_seat {
                        config.get_seat_number(cursor.find_counted_seat(said))
                    } else {
                        said as u32
                    }
                };
                if !(1..=count - skipped_count)
                    .zip(values.by_ref())
                    .all(|(said, value)| get_fact(said) == value)
                {
                    return false;
                }
                count = config.get_password(cursor.eliminate_next(count)).unwrap_or(count);
            }
            values.peek().is_none() && cursor.remaining_count() <= config.final_people_count()
        };
        [false, true].into_iter().any(|is_seat| matches(is_seat, 0) || matches(is_seat, 1))
    }

    /// Returns whether `row` lists exactly those who remain after some turn, in their order round the
    /// circle from any seat.
    fn is_snapshot(&self, row: &[u32]) -> bool {
        let Some(turn_count) = self.config.people_count.checked_sub(row.len() as u32) else {
            return false;
        };
        is_cyclically_ascending(row.iter().copied())
            && row.iter().all(|&number| self.find_turn_index(number) >= Some(turn_count))
    }
}

/// Returns whether some rotation of `numbers` is strictly ascending.
pub(super) fn is_cyclically_ascending(numbers: impl Iterator<Item = u32> + Clone) -> bool {
    numbers
        .clone()
        .zip(numbers.cycle().skip(1))
        .filter(|(number, next)| number >= next)
        .nth(1)
        .is_none()
}
