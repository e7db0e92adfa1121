//! A run of a student's program as the towers show it.

use std::sync::Arc;

use super::highlights::Highlights;
use crate::app::message::{Message, MessageKind};
use crate::app::playback::Playback;
use crate::app::steps::RecordedBoundaries;
use crate::i18n::{Lang, Noun};
use crate::puzzle::hanoi::interpreter::{Arguments, PrintedMove};
use crate::puzzle::hanoi::program::{LineAddress, Program};
use crate::puzzle::hanoi::trace::{StepKind, Trace, TraceStep};
use crate::puzzle::hanoi::trial::{Trial, TrialFailure};
use crate::puzzle::hanoi::{Disc, MoveError, MoveList, Pegs, Transfer};

/// One step of a recorded run.
#[derive(Clone, Copy, Debug)]
pub struct TraceCursor<'a> {
    /// The whole run.
    pub trace: &'a Trace,
    /// The index of the last step that has been taken.
    pub step_index: usize,
}

impl TraceCursor<'_> {
    /// Returns the last step that has been taken.
    pub fn get_step(self) -> TraceStep {
        self.trace.steps[self.step_index]
    }

    /// Returns the arguments of the step's call.
    pub fn get_arguments(self) -> Arguments {
        self.trace.calls[self.get_step().call_index].arguments
    }

    /// Returns the arguments of the innermost open call, or `None` if all calls have returned.
    pub fn find_running_call(self) -> Option<Arguments> {
        let call = self.trace.calls[self.get_step().call_index];
        match self.get_step().kind {
            StepKind::Returned => Some(self.trace.calls[call.call_site?.0].arguments),
            _ => Some(call.arguments),
        }
    }

    /// Returns the task of the innermost open call, unless its arguments describe none.
    pub(super) fn find_running_transfer(self) -> Option<Transfer> {
        let arguments = self.find_running_call()?;
        let Arguments { disc_count, pegs: [from, _, to] } = arguments;
        let transfer = Transfer { disc_count: disc_count.try_into().ok()?, from, to };
        let has_discs = (1..=self.trace.root.disc_count).contains(&transfer.disc_count);
        (has_discs && from != to && Arguments::from(transfer) == arguments).then_some(transfer)
    }
}

/// The steps of a program on one puzzle, and the verdict on them.
#[derive(Debug)]
pub(super) struct ProgramRun {
    pub(super) trial: Trial,
    trace: Trace,
}

impl ProgramRun {
    /// Records the run of `program` that gave `trial`.
    pub(super) fn new(program: &Program, trial: Trial) -> Self {
        let trace = Trace::record(program, trial.puzzle.root_transfer(), trial.legal_moves.len());
        Self { trial, trace }
    }

    pub(super) fn build_move_list(&self) -> Arc<MoveList> {
        let Trial { puzzle, ref legal_moves, .. } = self.trial;
        let mut moves = MoveList::new(puzzle.rule, puzzle.initial_pegs());
        for legal in legal_moves {
            moves.push(legal.from, legal.to).expect("a trial keeps legal moves only");
        }
        moves.into()
    }

    pub(super) fn build_boundaries(&self) -> RecordedBoundaries {
        RecordedBoundaries::new(self.trace.steps.iter().map(|step| step.move_count as u128))
    }

    /// Returns the step at the position of `playback`, or `None` before the first.
    pub(super) fn find_cursor(&self, playback: &Playback) -> Option<TraceCursor<'_>> {
        let step_index = (playback.count_taken_steps() as usize).checked_sub(1)?;
        Some(TraceCursor { trace: &self.trace, step_index })
    }

    /// Returns the marks of the illegal move on `pegs`, if `playback` has reached one.
    pub(super) fn highlight_illegal_move(
        &self,
        playback: &Playback,
        pegs: Pegs,
    ) -> Option<Highlights> {
        match (self.find_cursor(playback)?.get_step().kind, self.trial.failure?) {
            (StepKind::Rejected(printed), TrialFailure::IllegalMove(error)) => {
                Some(Highlights::for_illegal_move(pegs, printed.from, printed.to, error))
            }
            _ => None,
        }
    }

    /// Returns the sentences on the step at the position of `playback`, or on the run's failure.
    pub(super) fn build_narration(
        &self,
        playback: &Playback,
        pegs: Pegs,
        lang: Lang,
    ) -> Vec<Message> {
        let Some(cursor) = self.find_cursor(playback) else { return Vec::new() };
        if let Some(failure) = self.trial.failure.filter(|_| playback.is_at_end()) {
            let text = self.describe_failure(failure, cursor, pegs, lang);
            let call_site = self.describe_call_site(cursor, lang).map(Message::plain);
            return [Message::new(text, MessageKind::Failure)]
                .into_iter()
                .chain(call_site)
                .collect();
        }
        let call = cursor.get_arguments();
        let Arguments { disc_count, pegs: [from, via, to] } = call;
        let sentences = match (cursor.get_step().kind, cursor.find_running_call()) {
            (StepKind::Entered | StepKind::Overflowed, _) => {
                let test = self.trace.program.base_test.map(|test| {
                    if test.holds_for(disc_count) {
                        lang.base_test_holds_message(test)
                    } else {
                        lang.base_test_fails_message(test)
                    }
                });
                let entry = lang.program_call_message(call, disc_count, from, via, to);
                [entry].into_iter().chain(test).collect()
            }
            (StepKind::Moved(printed) | StepKind::Rejected(printed), _) => {
                let PrintedMove { disc, from, to } = printed;
                vec![lang.program_move_message(call, disc, from, to)]
            }
            (StepKind::Returned, Some(caller)) => vec![lang.program_return_message(call, caller)],
            (StepKind::Returned, None) => vec![lang.program_end_message(call)],
        };
        sentences.into_iter().map(Message::plain).collect()
    }

    /// Returns the sentence on the line that made the call at `cursor`, if that call's move is illegal.
    fn describe_call_site(&self, cursor: TraceCursor, lang: Lang) -> Option<String> {
        let step = cursor.get_step();
        match (step.kind, self.trace.calls[step.call_index].call_site?) {
            (StepKind::Rejected(_), (_, LineAddress::RecursiveCase(index))) => {
                Some(lang.call_site_message(self.trace.program.body.recursive_case[index]))
            }
            _ => None,
        }
    }

    /// Returns the sentence on `failure`, which occurred at `cursor` with the discs on `pegs`.
    fn describe_failure(
        &self,
        failure: TrialFailure,
        cursor: TraceCursor,
        pegs: Pegs,
        lang: Lang,
    ) -> String {
        let Trial { puzzle, ref legal_moves, .. } = self.trial;
        let call = cursor.get_arguments();
        match failure {
            TrialFailure::StackOverflow if call.disc_count == i32::from(puzzle.disc_count) => {
                lang.constant_size_overflow_message(call.disc_count)
            }
            TrialFailure::StackOverflow => {
                lang.stack_overflow_message(puzzle.disc_count, call.disc_count)
            }
            TrialFailure::IllegalMove(error) => {
                let disc = Disc::iter_up_to(puzzle.disc_count)
                    .find(|disc| i32::from(disc.0) == call.disc_count);
                let reason = match (error, disc) {
                    (_, None) => lang.no_such_disc_clause(call.disc_count),
                    (
                        MoveError::EmptyPeg(peg) | MoveError::DiscNotOnTop { peg, .. },
                        Some(disc),
                    ) if pegs.find_peg(disc) != peg => {
                        lang.disc_elsewhere_clause(disc, peg, pegs.find_peg(disc))
                    }
                    (MoveError::DiscNotOnTop { top, .. }, Some(disc)) => {
                        lang.disc_covered_clause(disc, top)
                    }
                    _ => lang.describe_move_error(error),
                };
                lang.illegal_program_move_message(call, reason)
            }
            TrialFailure::Unfinished => {
                let moves = lang.format_quantity(legal_moves.len(), Noun::Move);
                lang.unfinished_tower_message(moves, puzzle.target)
            }
        }
    }
}
