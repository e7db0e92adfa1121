//! The common bugs in the count, each as a change to the correct [`Program`].

use strum::IntoStaticStr;

use super::answer::{OrderAnswer, OrderOutcome, match_order};
use crate::puzzle::josephus::JosephusConfig;
use crate::puzzle::josephus::program::{Node, Program};

/// The maximum number of people for which bugs are matched.
const MAX_MATCHED_PEOPLE: u32 = 1000;

/// One mistake in the textbook loop. Its kebab-case name appears in reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CountingBug {
    /// The loop is correct, but the first seat has this number.
    OtherFirstSeat(u32),
    /// After someone leaves, the count resumes one seat late.
    ResumesLate,
    /// After someone leaves, the count resumes one seat early.
    ResumesEarly,
    /// The first count starts one seat late.
    StartsLate,
    /// The first count starts one seat early.
    StartsEarly,
    /// Every count goes to M + 1.
    CountsHigh,
    /// Every count goes to M - 1.
    CountsLow,
    /// M never changes.
    PasswordIgnored,
    /// M becomes the password of the person after the one who left.
    PasswordOfNext,
    /// M becomes the password of the person before the one who left.
    PasswordOfPrevious,
    /// The loop is correct, but was run for this many people.
    OtherPeopleCount(u32),
}

impl CountingBug {
    /// Returns the bugs whose run on `config` prints exactly `answer`.
    pub(super) fn find_matching(config: &JosephusConfig, answer: &OrderAnswer) -> Vec<Self> {
        if config.people_count > MAX_MATCHED_PEOPLE {
            return Vec::new();
        }
        let mut bugs = vec![
            Self::OtherFirstSeat(1 - config.first_seat_number),
            Self::ResumesLate,
            Self::ResumesEarly,
        ];
        bugs.extend([Self::StartsLate, Self::StartsEarly, Self::CountsHigh, Self::CountsLow]);
        if config.has_passwords() {
            bugs.extend([Self::PasswordIgnored, Self::PasswordOfNext, Self::PasswordOfPrevious]);
        } else {
            let seat_count = answer.iter_seats().count() as u32;
            let is_other_count = |&count: &u32| {
                count != config.people_count
                    && (config.survivor_count + 2..=MAX_MATCHED_PEOPLE).contains(&count)
            };
            bugs.extend(
                [seat_count, seat_count + config.survivor_count]
                    .into_iter()
                    .filter(is_other_count)
                    .map(Self::OtherPeopleCount),
            );
            bugs.dedup();
        }
        bugs.retain(|bug| bug.prints_answer(config, answer));
        bugs
    }

    fn prints_answer(self, config: &JosephusConfig, answer: &OrderAnswer) -> bool {
        let config = &match self {
            Self::OtherFirstSeat(first_seat_number) => {
                JosephusConfig { first_seat_number, ..config.clone() }
            }
            Self::OtherPeopleCount(people_count) => {
                config.with_people(people_count, config.passwords.clone())
            }
            _ => config.clone(),
        };
        let seats = self.build_program().run(config).into_printed_seats();
        let order = seats.map(|seat| config.get_seat_number(seat));
        let order_match = match_order(config, answer.order, order);
        order_match.is_ok()
            && matches!(answer.compute_outcome(config, &order_match), OrderOutcome::Right(_))
    }

    /// Returns the textbook loop with this bug in it.
    pub fn build_program(self) -> Program {
        let correct = Program::CORRECT;
        let shift_counts = |start_offset: i8, extra_step_count: i8| Program {
            prev_start: Node::Initial(start_offset - 1),
            p_start: Node::Initial(start_offset),
            step_offset: correct.step_offset + extra_step_count,
            ..correct
        };
        match self {
            Self::OtherFirstSeat(_) | Self::OtherPeopleCount(_) => correct,
            // Every count is shifted, and the start makes up for it in the first.
            Self::ResumesLate => shift_counts(-1, 1),
            Self::ResumesEarly => shift_counts(1, -1),
            Self::StartsLate => shift_counts(1, 0),
            Self::StartsEarly => shift_counts(-1, 0),
            Self::CountsHigh => shift_counts(0, 1),
            Self::CountsLow => shift_counts(0, -1),
            Self::PasswordIgnored => Program { count_source: None, ..correct },
            Self::PasswordOfNext => Program { count_source: Some(Node::PNext), ..correct },
            Self::PasswordOfPrevious => Program { count_source: Some(Node::Prev), ..correct },
        }
    }
}
