//! Accounts for every series other than the order.

use std::ptr;

use super::answer::{ListedOrder, NamedSurvivors};
use super::facts::CircleFacts;
use super::selection::list_echo_lengths;
use super::survivors::extract_survivors;
use crate::parse::ParseError;
use crate::parse::orders::{NumberRole, Series};

/// The maximum length of a list that can be a date, a range or a menu rather than seats.
const MAX_UNRELATED_LIST_LENGTH: usize = 3;

/// What the output holds besides one reading of its order.
pub(super) struct Accounting<'a> {
    pub(super) survivors: Option<NamedSurvivors<'a>>,
    /// The first series that could not be classified as survivors, a true trace or unrelated text.
    pub(super) unexplained: Option<&'a Series>,
}

/// Classifies each of `all_series` apart from `order`. Without an order, the answer is the statement
/// about the survivors.
pub(super) fn account_for_series<'a>(
    all_series: &'a [Series],
    order: Option<ListedOrder>,
    facts: &CircleFacts,
) -> Result<Accounting<'a>, ParseError> {
    let survivor_count = facts.config.final_people_count() as usize;
    // The series are stored in the order of their first numbers.
    let precedes = |left: &Series, right: &Series| ptr::from_ref(left) < ptr::from_ref(right);
    let precedes_order =
        |series: &Series| order.is_some_and(|order| precedes(series, order.series));
    let is_in_order_record = |series: &Series| {
        order.is_some_and(|order| series.is_other_column_of_template(order.series))
    };
    let is_true_fact = |series: &Series| {
        let length = series.values.len();
        let could_be_survivors = length <= survivor_count
            && (length == 1 || !series.has_other_columns())
            && !is_in_order_record(series);
        // With M = 1 the order equals the circle, and most wrong orders equal some other fact.
        let could_be_wrong_order = facts.config.initial_count == 1
            && !facts.config.has_passwords()
            && order.is_some()
            && !(is_in_order_record(series)
                && matches!(series.values.as_progression(), Some((1, 0 | 1))))
            && !(length >= facts.config.turn_count() as usize
                && facts.is_order_prefix(&series.values));
        !could_be_wrong_order
            && !could_be_survivors
            && facts.is_true_series(series, order.is_none() || precedes_order(series))
    };
    let is_statement = |series: &&Series| {
        let is_short = series.values.len() <= survivor_count
            || series.values.as_progression().is_some_and(|(_, step)| step == 0);
        is_short && series.label.mentions_survivor() && !is_in_order_record(series)
    };
    let others = all_series.iter().filter(|&series| {
        !order.is_some_and(|order| ptr::eq(series, order.series)) && !is_true_fact(series)
    });
    let (statements, mut others): (Vec<_>, Vec<_>) = others.partition(is_statement);

    let mut survivors = extract_survivors(&statements, facts)?;
    let is_answer_labelled = order.is_some() || survivors.is_some();
    if let Some(named) = &mut survivors {
        // Next to an order, a number beside `left` or `result` can be a head count or a status.
        let could_be_other =
            order.is_some() && (precedes_order(named.series) || matches!(named.seats[..], [0 | 1]));
        named.is_certain = named.series.label.names_survivor() || !could_be_other;
    } else if let Some(&last) = others.iter().rfind(|series| {
        !series.label.is_not_seat() && !precedes_order(series) && !is_in_order_record(series)
    }) {
        let is_on_last_line = |series: &&Series| {
            series.excerpt.line_number == last.excerpt.line_number
                && !precedes_order(series)
                && !is_in_order_record(series)
        };
        let last_line: Vec<_> = others.iter().copied().filter(is_on_last_line).collect();
        survivors = read_unlabelled_survivors(&last_line, last, order, facts);
        others.retain(|series| survivors.is_none() || !is_on_last_line(series));
    }

    let answer_series =
        order.map(|order| order.series).or(survivors.as_ref().map(|named| named.series));
    let unexplained = others.into_iter().find(|series| {
        let precedes_answer = answer_series.is_none_or(|answer| precedes(series, answer));
        is_in_order_record(series)
            || !is_unrelated(series, precedes_answer, is_answer_labelled, facts)
    });
    Ok(Accounting { survivors, unexplained })
}

/// Returns the survivors that `last_line` names without a keyword, where `last` is its last possible
/// seat. After an `order`, they must be the true survivors, or a bare number that the order lacks.
fn read_unlabelled_survivors<'a>(
    last_line: &[&'a Series],
    last: &'a Series,
    order: Option<ListedOrder>,
    facts: &CircleFacts,
) -> Option<NamedSurvivors<'a>> {
    let survivor_count = facts.config.final_people_count() as usize;
    let is_bare = matches!(last.label.role, NumberRole::Bare | NumberRole::AfterPrompt);
    let named = match list_echo_lengths(last, facts)
        .find(|length| last.values.len() == length + survivor_count)
    {
        None | Some(0) => extract_survivors(last_line, facts).ok()??,
        Some(echo_length) => {
            let mut seats: Vec<_> = last.values.iter().skip(echo_length).collect();
            seats.sort_unstable();
            NamedSurvivors { seats, series: last, is_certain: true }
        }
    };
    let is_needed = order
        .is_none_or(|order| is_bare && order.seat_count() < facts.config.turn_count() as usize);
    let is_certain =
        is_bare || (last.label.role == NumberRole::Seat && !last.label.mentions_elimination());
    (is_needed || named.seats.iter().all(|&seat| facts.is_survivor(seat)))
        .then_some(NamedSurvivors { is_certain, ..named })
}

/// Returns whether `series` plainly is no part of the answer. A number in an unknown sentence before
/// the answer counts as unrelated only if the answer itself is beyond doubt.
fn is_unrelated(
    series: &Series,
    precedes_answer: bool,
    is_answer_labelled: bool,
    facts: &CircleFacts,
) -> bool {
    let (label, values) = (series.label, &series.values);
    let is_short = values.len() <= MAX_UNRELATED_LIST_LENGTH && series.iter_rows().nth(1).is_none();
    if label.is_not_seat() && (is_short || !series.is_list || label.role == NumberRole::Password) {
        true
    } else if !precedes_answer {
        is_short && values.iter().all(|value| facts.is_survivor(value))
    } else if !is_short {
        // A repeated prompt such as `More? [1/0]` repeats its numbers too.
        let is_repeated_prompt =
            !series.is_list && matches!(values.as_progression(), Some((0 | 1, 0)));
        is_repeated_prompt || !values.iter().any(|value| facts.could_be_seat(value))
    } else {
        values.iter().all(|value| facts.is_parameter(value))
            || !values.iter().all(|value| facts.could_be_seat(value))
            || (is_answer_labelled
                && label.role != NumberRole::Bare
                && !(label.role == NumberRole::Seat && label.mentions_elimination()))
    }
}
