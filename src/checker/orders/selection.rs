//! Finds the series that can be the leaving order.

use super::answer::ListedOrder;
use super::facts::{CircleFacts, is_cyclically_ascending};
use crate::parse::orders::{NumberRole, Series};

/// The number of seats below which a series looks like an order only if a keyword says so.
const MIN_UNLABELLED_SEATS: usize = 3;

/// Returns each way to read one of `all_series` as the order, whether it is right or wrong.
pub(super) fn list_candidates<'a>(
    all_series: &'a [Series],
    facts: &CircleFacts,
) -> Vec<ListedOrder<'a>> {
    let survivor_count = facts.config.final_people_count() as usize;
    let is_excluded = |series: &Series| {
        let (label, length) = (series.label, series.values.len());
        label.is_expected_answer()
            || (length < MIN_UNLABELLED_SEATS && label.is_not_seat())
            || (length <= survivor_count
                && label.mentions_survivor()
                && !label.mentions_elimination())
    };
    let candidates = all_series.iter().filter(|series| !is_excluded(series));
    candidates
        .flat_map(|series| {
            list_echo_lengths(series, facts).map(move |offset| ListedOrder { series, offset })
        })
        .collect()
}

/// Returns each number of leading values of `series` that may echo the input, starting with 0.
/// An echo is on lines of its own, or is a single number with a label that is not a seat's.
pub(super) fn list_echo_lengths(
    series: &Series,
    facts: &CircleFacts,
) -> impl Iterator<Item = usize> + use<> {
    let values = &series.values;
    let has_single_first_row = series.iter_rows().next().is_some_and(|row| row.len() == 1);
    let mut max_length = 0;
    if series.is_list && has_single_first_row && values.get(0) == facts.config.people_count {
        max_length = values.iter().take(3).take_while(|&value| facts.is_parameter(value)).count();
    }
    let is_typed =
        series.label.role == NumberRole::AfterPrompt && facts.is_parameter(values.get(0));
    let is_unrelated = !facts.could_be_seat(values.get(0)) && series.label.role != NumberRole::Bare;
    if series.is_list
        && (series.label.is_not_seat() || (has_single_first_row && (is_typed || is_unrelated)))
    {
        max_length = max_length.max(1);
    }
    0..=max_length.min(values.len() - 1)
}

/// Returns whether `candidate`, which is not the true order, looks like an attempt at it.
pub(super) fn is_plausible_wrong_order(candidate: ListedOrder, facts: &CircleFacts) -> bool {
    let (series, seat_count) = (candidate.series, candidate.seat_count());
    let label = series.label;
    let says_eliminated = label.mentions_elimination() && !label.mentions_survivor();
    let in_range_count = candidate.iter_seats().filter(|&seat| facts.could_be_seat(seat)).count();
    // A short ascending list can be the circle, or a mere counter.
    let is_circle = is_cyclically_ascending(candidate.iter_seats())
        && !says_eliminated
        && !(seat_count >= MIN_UNLABELLED_SEATS && facts.is_order_prefix(&series.values));
    (seat_count >= MIN_UNLABELLED_SEATS || (says_eliminated && seat_count > 1))
        && 3 * in_range_count >= 2 * seat_count
        && !is_circle
        && (candidate.offset > 0 || !label.is_not_seat())
        && (facts.is_order_prefix(&series.values) || !facts.is_true_series(series, true))
}
