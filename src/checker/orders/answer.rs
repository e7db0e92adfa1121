//! One reading of the output, and its comparison with a leaving order.

use crate::parse::CrashReport;
use crate::parse::orders::Series;
use crate::puzzle::josephus::{JosephusConfig, Turn};

/// How an answer compares with the true order. Seats are given by their printed numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderOutcome {
    /// The answer is correct, and these seats are the last to remain.
    Right(Vec<u32>),
    /// The answer has the wrong seat in some turn.
    WrongSeat {
        /// The number of correct turns before the wrong one.
        turn_index: usize,
        /// The number of the line with the wrong seat.
        line_number: u64,
        /// The seat that the answer has in that turn.
        actual: u32,
        /// The true turn, or `None` if everyone has already left.
        expected: Option<Turn>,
    },
    /// After this many correct turns, it stops before this one.
    Unfinished(usize, Turn),
    /// The answer names the wrong survivors.
    WrongSurvivors {
        /// The number of the line that names the survivors.
        line_number: u64,
        /// The seats that the answer names, sorted.
        actual: Vec<u32>,
        /// The true survivors, sorted.
        expected: Vec<u32>,
    },
    /// The program crashed.
    Crashed(CrashReport),
}

/// The part of a series that is read as the leaving order.
#[derive(Clone, Copy)]
pub(super) struct ListedOrder<'a> {
    pub(super) series: &'a Series,
    /// The number of leading values that echo the input.
    pub(super) offset: usize,
}

impl ListedOrder<'_> {
    pub(super) fn iter_seats(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        (self.offset..self.series.values.len()).map(|index| self.series.values.get(index))
    }

    pub(super) fn seat_count(&self) -> usize {
        self.series.values.len() - self.offset
    }
}

/// The seats that are named as survivors apart from the order.
#[derive(Clone)]
pub(super) struct NamedSurvivors<'a> {
    /// The named seat numbers, in ascending order.
    pub(super) seats: Vec<u32>,
    /// The series that holds the last named survivor.
    pub(super) series: &'a Series,
    /// Whether the keywords leave no doubt that the seats are meant as survivors.
    pub(super) is_certain: bool,
}

/// What the output is read as saying. At least one part is present.
#[derive(Clone)]
pub(super) struct OrderAnswer<'a> {
    pub(super) order: Option<ListedOrder<'a>>,
    pub(super) survivors: Option<NamedSurvivors<'a>>,
}

/// The result of comparing a listed order with a reference order, up to the turn that leaves only the
/// survivors: the survivors' numbers in ascending order, or the index of the first turn that differs.
pub(super) type OrderMatch = Result<Vec<u32>, usize>;

/// Returns the printed number of each seat in the true leaving order, continued past any survivors.
pub(super) fn iter_true_order(config: &JosephusConfig) -> impl Iterator<Item = u32> {
    config.iter_eliminations().map(|elimination| config.get_seat_number(elimination.seat))
}

/// Compares `listed`, if there is one, with `reference`, in which everyone leaves.
pub(super) fn match_order(
    config: &JosephusConfig,
    listed: Option<ListedOrder>,
    mut reference: impl Iterator<Item = u32>,
) -> OrderMatch {
    let turn_count = config.count_turns_before_survivors() as usize;
    let turns = reference.by_ref().take(turn_count);
    let matching_count = match listed {
        Some(listed) => turns
            .zip(listed.iter_seats())
            .take_while(|(expected, actual)| expected == actual)
            .count(),
        None => turns.count(),
    };
    if matching_count < turn_count {
        return Err(matching_count);
    }
    let mut survivors: Vec<_> = reference.collect();
    survivors.sort_unstable();
    Ok(survivors)
}

impl OrderAnswer<'_> {
    /// Returns the outcome, given the result of [`match_order`] for this answer's order.
    pub(super) fn compute_outcome(
        &self,
        config: &JosephusConfig,
        order_match: &OrderMatch,
    ) -> OrderOutcome {
        let expected = match order_match {
            Ok(survivors) => survivors,
            Err(turn_index) => return self.describe_turn(config, *turn_index),
        };
        let turn_count = config.count_turns_before_survivors() as usize;
        let mut claims = Vec::new();
        if let Some(order) = self.order {
            let mut rest: Vec<_> = order.iter_seats().skip(turn_count).collect();
            // If everyone leaves, the last person is one more turn, unless named separately.
            if config.survivor_count == 0
                && rest != *expected
                && (!rest.is_empty() || self.survivors.is_none())
            {
                return self
                    .describe_turn(config, turn_count + usize::from(rest.starts_with(expected)));
            }
            rest.sort_unstable();
            claims.push((rest, order.series, order.offset + turn_count));
        }
        claims.extend(self.survivors.as_ref().map(|named| (named.seats.clone(), named.series, 0)));
        match claims.into_iter().find(|(seats, ..)| !seats.is_empty() && seats != expected) {
            Some((actual, series, index)) => OrderOutcome::WrongSurvivors {
                line_number: series.find_line_number(index),
                actual,
                expected: expected.clone(),
            },
            None => OrderOutcome::Right(expected.clone()),
        }
    }

    /// Returns the outcome of an order that first differs from the true one at `turn_index`.
    fn describe_turn(&self, config: &JosephusConfig, turn_index: usize) -> OrderOutcome {
        let mut eliminations = config.iter_eliminations();
        eliminations.by_ref().take(turn_index).for_each(drop);
        let expected = eliminations.next_turn();
        let listed =
            self.order.and_then(|order| Some((order, order.iter_seats().nth(turn_index)?)));
        match listed {
            Some((order, actual)) => OrderOutcome::WrongSeat {
                turn_index,
                line_number: order.series.find_line_number(order.offset + turn_index),
                actual,
                expected,
            },
            None => OrderOutcome::Unfinished(
                turn_index,
                expected.expect("an order that stops early lacks a turn"),
            ),
        }
    }

    pub(super) fn iter_seats(&self) -> impl Iterator<Item = u32> {
        let survivors = self.survivors.iter().flat_map(|named| named.seats.iter().copied());
        self.order.iter().flat_map(ListedOrder::iter_seats).chain(survivors)
    }
}
