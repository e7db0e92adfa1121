//! Reaches the verdict on a leaving order.

use std::io::BufRead;

use super::accounting::account_for_series;
use super::answer::{
    ListedOrder, NamedSurvivors, OrderAnswer, OrderMatch, OrderOutcome, iter_true_order,
    match_order,
};
use super::bugs::CountingBug;
use super::facts::CircleFacts;
use super::selection::{is_plausible_wrong_order, list_candidates};
use super::verdict::{OrderTask, OrderVerdict};
use crate::parse::orders::{
    MatchedSeats, NumberRole, OrderReading, Series, read_order, read_order_with_pattern,
};
use crate::parse::{CrashReport, ParseError, Pattern};
use crate::puzzle::josephus::JosephusConfig;

/// The number of wrong series that are compared with the known bugs.
const MAX_WRONG_CANDIDATES: usize = 8;

/// Checks the answer in `input`.
pub fn check_order(input: impl BufRead, task: &OrderTask) -> Result<OrderVerdict, ParseError> {
    let config = &task.config;
    if let Some(pattern) = &task.pattern {
        let matched = read_order_with_pattern(input, config, pattern)?;
        if let Some(crash) = matched.crash {
            return Ok(build_crash_verdict(crash));
        }
        let answer = build_matched_answer(&matched, task)?;
        let outcome = answer.compute_outcome(config, &match_true_order(config, answer.order));
        return Ok(build_verdict(&answer, outcome, config, pattern.to_string()));
    }
    let reading = read_order(input, config)?;
    if let Some(crash) = reading.crash {
        return Ok(build_crash_verdict(crash));
    } else if !reading.has_text {
        return Err(ParseError::EmptyInput);
    }
    let checker = InferredOrderChecker { reading: &reading, facts: CircleFacts::new(config), task };
    let (answer, outcome) = checker.select_verdict()?;
    let order_wording = answer.order.map(|order| order.series.format_as_order());
    let survivor_wording = answer.survivors.as_ref().map(|named| named.series.format_as_survivor());
    let pattern =
        order_wording.into_iter().chain(survivor_wording).collect::<Vec<_>>().join("{or}");
    let pattern_reads_differently =
        reading.sample.is_complete && !checker.reads_same_seats(&pattern, &answer);
    Ok(OrderVerdict {
        pattern_reads_differently,
        ..build_verdict(&answer, outcome, config, pattern)
    })
}

fn match_true_order(config: &JosephusConfig, order: Option<ListedOrder>) -> OrderMatch {
    match_order(config, order, iter_true_order(config))
}

fn build_verdict(
    answer: &OrderAnswer,
    outcome: OrderOutcome,
    config: &JosephusConfig,
    pattern: String,
) -> OrderVerdict {
    let bugs = if matches!(outcome, OrderOutcome::Right(_)) {
        Vec::new()
    } else {
        CountingBug::find_matching(config, answer)
    };
    OrderVerdict {
        outcome,
        has_order: answer.order.is_some(),
        bugs,
        pattern,
        pattern_reads_differently: false,
    }
}

fn build_crash_verdict(crash: CrashReport) -> OrderVerdict {
    let outcome = OrderOutcome::Crashed(crash);
    OrderVerdict {
        outcome,
        has_order: false,
        bugs: Vec::new(),
        pattern: String::new(),
        pattern_reads_differently: false,
    }
}

/// Returns the answer that a user's pattern has `matched`.
fn build_matched_answer<'a>(
    matched: &'a MatchedSeats,
    task: &OrderTask,
) -> Result<OrderAnswer<'a>, ParseError> {
    let (mut order, mut survivors) = (&matched.order, &matched.survivors);
    if task.only_survivors
        && survivors.values.is_empty()
        && order.values.len() <= task.config.final_people_count() as usize
    {
        (order, survivors) = (survivors, order);
    }
    let mut seats: Vec<_> = survivors.values.iter().collect();
    seats.sort_unstable();
    seats.dedup();
    match order.values.len() {
        0 if seats.is_empty() => Err(ParseError::PatternNotMatched),
        0 if !task.only_survivors => Err(ParseError::OnlySurvivors(seats.len())),
        length if length > task.config.people_count as usize + 1 => {
            Err(ParseError::TooManyMatches(length))
        }
        length => Ok(OrderAnswer {
            order: (length > 0).then_some(ListedOrder { series: order, offset: 0 }),
            survivors: (!seats.is_empty()).then_some(NamedSurvivors {
                seats,
                series: survivors,
                is_certain: true,
            }),
        }),
    }
}

type Decision<'a> = Result<(OrderAnswer<'a>, OrderOutcome), ParseError>;

/// Decides which reading of the output, if any, supports a verdict.
struct InferredOrderChecker<'a> {
    reading: &'a OrderReading,
    facts: CircleFacts<'a>,
    task: &'a OrderTask,
}

impl<'a> InferredOrderChecker<'a> {
    /// Tries the series that follow the true order, then the wrong orders, then the survivors alone.
    fn select_verdict(&self) -> Decision<'a> {
        let config = &self.task.config;
        let candidates = list_candidates(&self.reading.series, &self.facts);
        let first_seat = iter_true_order(config).next();
        let mut first_failure = None;
        for &order in candidates.iter().filter(|order| order.iter_seats().next() == first_seat) {
            let order_match = match_true_order(config, Some(order));
            if order_match.is_ok() {
                match self.check_with_correct_order(Some(order), &order_match) {
                    // An order that stops before the survivors does not name them.
                    Ok((answer, OrderOutcome::Right(_)))
                        if self.task.only_survivors
                            && answer.iter_seats().count() < config.people_count as usize => {}
                    right @ Ok((_, OrderOutcome::Right(_))) => return right,
                    other => _ = first_failure.get_or_insert(other),
                }
            }
        }
        if self.task.only_survivors {
            let decision = self.check_with_correct_order(None, &match_true_order(config, None));
            return decision.or_else(|error| first_failure.unwrap_or(Err(error)));
        }
        first_failure.or_else(|| self.check_wrong_orders(candidates)).unwrap_or_else(|| {
            let named = account_for_series(&self.reading.series, None, &self.facts)
                .ok()
                .and_then(|accounting| accounting.survivors);
            Err(named
                .filter(|named| named.is_certain)
                .map_or(ParseError::NoSeats, |named| ParseError::OnlySurvivors(named.seats.len())))
        })
    }

    /// Decides on an answer whose `order`, if it has one, is correct until only the survivors remain.
    fn check_with_correct_order(
        &self,
        order: Option<ListedOrder<'a>>,
        order_match: &OrderMatch,
    ) -> Decision<'a> {
        let accounting = account_for_series(&self.reading.series, order, &self.facts)?;
        let answer = OrderAnswer { order, survivors: accounting.survivors };
        if let Some(excerpt) = &self.reading.unnumbered_survivor {
            return Err(ParseError::AmbiguousSurvivor(excerpt.clone()));
        } else if answer.iter_seats().next().is_none() {
            return Err(ParseError::NoSeats);
        }
        let outcome = answer.compute_outcome(&self.task.config, order_match);
        let is_wrong_survivor = matches!(outcome, OrderOutcome::WrongSurvivors { .. });
        match (&answer.survivors, accounting.unexplained) {
            // A wrong count is wrong in its trace too, so the trace need not be explained.
            (Some(named), _)
                if is_wrong_survivor && named.is_certain && named.series.label.names_survivor() =>
            {
                self.reject_seat_zero(answer, outcome)
            }
            (_, Some(series)) => Err(ParseError::UnexplainedNumber(series.excerpt.clone())),
            (Some(named), None) if is_wrong_survivor && !named.is_certain => {
                let (excerpt, offer) =
                    (named.series.excerpt.clone(), named.series.format_as_survivor());
                let is_offered = order.is_none()
                    && self.reading.sample.is_complete
                    && self.reads_same_seats(&offer, &answer);
                Err(if is_offered {
                    ParseError::UnlabelledSurvivor(excerpt, offer)
                } else {
                    ParseError::AmbiguousSurvivor(excerpt)
                })
            }
            _ => self.reject_seat_zero(answer, outcome),
        }
    }

    /// Decides on an output in which none of the `candidates` is the true order. Returns `None` if none
    /// of them looks like an order at all.
    fn check_wrong_orders(&self, mut candidates: Vec<ListedOrder<'a>>) -> Option<Decision<'a>> {
        let config = &self.task.config;
        candidates.retain(|&candidate| is_plausible_wrong_order(candidate, &self.facts));
        let is_seat = |series: &Series| series.label.role == NumberRole::Seat;
        let turn_count = config.turn_count() as usize;
        candidates
            .sort_by_key(|order| (order.seat_count().abs_diff(turn_count), !is_seat(order.series)));
        let build_answer = |&order: &ListedOrder<'a>| {
            let accounting = account_for_series(&self.reading.series, Some(order), &self.facts);
            OrderAnswer {
                order: Some(order),
                survivors: accounting.ok().and_then(|accounting| accounting.survivors),
            }
        };
        let is_loop_bug = |bug: &CountingBug| !matches!(bug, CountingBug::OtherPeopleCount(_));
        let mut answers = candidates.iter().take(MAX_WRONG_CANDIDATES).map(build_answer);
        let known_bug = answers
            .find(|answer| CountingBug::find_matching(config, answer).iter().any(is_loop_bug));
        let best = candidates.first()?;
        let is_rival = |other: &ListedOrder| {
            other.offset == 0
                && !std::ptr::eq(other.series, best.series)
                && (is_seat(other.series) || !is_seat(best.series))
        };
        let is_too_long = best.seat_count() > config.people_count as usize + 2;
        if known_bug.is_none()
            && (is_too_long
                || candidates.iter().any(is_rival)
                || self.has_true_order_among_numbers())
        {
            return Some(Err(ParseError::UnexplainedNumber(best.series.excerpt.clone())));
        }
        let answer = known_bug.unwrap_or_else(|| build_answer(best));
        let outcome = answer.compute_outcome(config, &match_true_order(config, answer.order));
        Some(self.reject_seat_zero(answer, outcome))
    }

    /// Returns whether the true order is a subsequence of all numbers in the sample, as it is if the
    /// output is correct but was split into series wrongly.
    fn has_true_order_among_numbers(&self) -> bool {
        let digit_runs =
            self.reading.sample.text.split(|character: char| !character.is_ascii_digit());
        let mut numbers = digit_runs.filter_map(|digits| digits.parse::<u32>().ok());
        let mut true_order =
            iter_true_order(&self.task.config).take(self.task.config.turn_count() as usize);
        true_order.all(|seat| numbers.any(|number| number == seat))
    }

    /// Fails if a wrong answer has a seat 0, which shows that it numbers the seats differently.
    fn reject_seat_zero(&self, answer: OrderAnswer<'a>, outcome: OrderOutcome) -> Decision<'a> {
        let is_right = matches!(outcome, OrderOutcome::Right(_));
        let zero_line_number = answer
            .order
            .filter(|_| !is_right && self.task.config.first_seat_number == 1)
            .and_then(|order| {
                let index = order.iter_seats().position(|seat| seat == 0)?;
                Some(order.series.find_line_number(order.offset + index))
            });
        zero_line_number
            .map_or(Ok((answer, outcome)), |line_number| Err(ParseError::SeatZero(line_number)))
    }

    /// Returns whether `pattern`, passed as an option, reads the seats of `answer` from the sample.
    fn reads_same_seats(&self, pattern: &str, answer: &OrderAnswer) -> bool {
        let text = self.reading.sample.text.as_bytes();
        let matched = Pattern::parse_order_pattern(pattern)
            .ok()
            .and_then(|pattern| read_order_with_pattern(text, &self.task.config, &pattern).ok());
        matched.is_some_and(|matched| {
            build_matched_answer(&matched, self.task)
                .is_ok_and(|other| other.iter_seats().eq(answer.iter_seats()))
        })
    }
}
