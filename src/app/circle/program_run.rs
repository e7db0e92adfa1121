//! A run of a student's program as the circle shows it.

use crate::app::message::{Message, MessageKind};
use crate::i18n::{Lang, Noun};
use crate::puzzle::josephus::program::{Node, Statement, Variables};
use crate::puzzle::josephus::trial::{Trial, TrialFailure, TrialStep};
use crate::puzzle::josephus::{EliminationHistory, Seat};

/// One step of a recorded run.
#[derive(Clone, Copy, Debug)]
pub struct TrialCursor<'a> {
    /// The whole run.
    pub trial: &'a Trial,
    /// The index of the last step that has been taken.
    pub step_index: usize,
}

impl<'a> TrialCursor<'a> {
    /// Returns the last step that has been taken.
    pub fn get_step(self) -> &'a TrialStep {
        &self.trial.steps[self.step_index]
    }

    /// Returns the run's failure if this is its last step.
    pub fn get_failure(self) -> Option<TrialFailure> {
        self.trial.failure.filter(|_| self.step_index + 1 == self.trial.steps.len())
    }

    /// Returns the seats that `p` has pointed at in this turn, first to last.
    pub fn list_counted_seats(self) -> Vec<Seat> {
        let steps = &self.trial.steps[..=self.step_index];
        let turn_start = steps.iter().rposition(|step| step.statement == Statement::TestLoop);
        let counting_steps = steps[turn_start.unwrap_or(0)..]
            .iter()
            .filter(|step| matches!(step.statement, Statement::TestLoop | Statement::Advance));
        counting_steps.map(|step| step.variables.p).collect()
    }

    /// Returns the sentences on this step, or on the failure. `history` has the true turns.
    pub(super) fn build_narration(self, history: &EliminationHistory, lang: Lang) -> Vec<Message> {
        let TrialStep { statement, ref variables, eliminated_count } = *self.get_step();
        let Variables { prev: Seat(prev), p: Seat(p), count, ref next_seats } = *variables;
        if let Some(failure) = self.get_failure() {
            let text = match failure {
                TrialFailure::WrongSeat(Some(_))
                    if !history.get_snapshot(eliminated_count).is_occupied(Seat(p)) =>
                {
                    lang.repeated_seat_message(p)
                }
                TrialFailure::WrongSeat(Some(Seat(expected))) => {
                    let turn = history.get_turn_past_survivors(eliminated_count);
                    lang.wrong_seat_message(p, turn.count, turn.start_seat.0, expected)
                }
                TrialFailure::WrongSeat(None) => lang.extra_seat_message(p),
                TrialFailure::Unfinished => {
                    let remaining_count = history.config().people_count - eliminated_count;
                    lang.unfinished_circle_message(
                        lang.format_quantity(remaining_count, Noun::Person),
                    )
                }
            };
            let true_count = history.get_turn(eliminated_count).map(|turn| turn.count);
            let wrong_count = true_count
                .filter(|&expected| expected != count && statement == Statement::Print)
                .map(|expected| Message::plain(lang.wrong_count_message(count, expected)));
            return [Message::new(text, MessageKind::Failure)]
                .into_iter()
                .chain(wrong_count)
                .collect();
        }
        let next_statement = self.trial.steps.get(self.step_index + 1).map(|step| step.statement);
        let describe_link =
            |seat| lang.link_changed_message(seat, next_seats[Seat(seat).index()].0);
        vec![Message::plain(match (statement, self.trial.program.unlink.0) {
            (Statement::TestLoop, _) if next_statement == Some(Statement::PrintSurvivor) => {
                lang.loop_ends_message().into()
            }
            (Statement::TestLoop, _) => lang.loop_continues_message(count, p),
            (Statement::Advance, _) => {
                lang.pointers_advanced_message(p, self.list_counted_seats().len(), prev)
            }
            (Statement::Print | Statement::PrintSurvivor, _) => lang.seat_printed_message(p),
            (Statement::ReadCount, _) => lang.count_read_message(count),
            (Statement::Unlink, Node::PrevNext) => describe_link(prev),
            (Statement::Unlink, Node::PNext) => describe_link(p),
            (Statement::Initialize | Statement::Unlink | Statement::Resume, _) => {
                lang.pointers_set_message(prev, p)
            }
        })]
    }
}
