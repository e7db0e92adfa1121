//! A student's move list with its verdict, as the towers scene shows it.

use std::io::BufRead;
use std::sync::Arc;

use super::highlights::Highlights;
use super::program_run::TraceCursor;
use crate::app::message::{Message, MessageKind};
use crate::checker::moves::{Deviation, MoveOutcome, MoveTask, MoveVerdict, check_moves};
use crate::i18n::{Lang, Noun, format_grouped};
use crate::parse::ParseError;
use crate::parse::moves::MoveFormatOptions;
use crate::puzzle::hanoi::trace::Trace;
use crate::puzzle::hanoi::{MoveList, Peg, Puzzle};

/// The maximum number of moves that a replay stores.
const MAX_MOVES: usize = 10_000_000;

/// The legal moves of a list, and the verdict on it.
#[derive(Debug)]
pub struct Replay {
    pub(super) moves: Arc<MoveList>,
    verdict: MoveVerdict,
    /// The run of the likeliest known bug that prints the list.
    pub(super) bug_trace: Option<Trace>,
}

impl Replay {
    /// Reads and checks the moves in `input`, and stores those before the first illegal one.
    pub fn load(
        input: impl BufRead,
        options: &MoveFormatOptions,
        task: MoveTask,
    ) -> Result<Self, ParseError> {
        // A `MoveList` needs the number of discs, which may be known only at the end.
        let mut peg_pairs = Vec::new();
        let verdict = check_moves(input, options, task, |legal| {
            peg_pairs.push((legal.from, legal.to));
            if peg_pairs.len() > MAX_MOVES {
                Err(ParseError::TooManyMoves(MAX_MOVES))
            } else {
                Ok(())
            }
        })?;
        let mut moves = MoveList::new(verdict.puzzle.rule, verdict.puzzle.initial_pegs());
        for (from, to) in peg_pairs {
            moves.push(from, to).expect("the checker passes on legal moves only");
        }
        let bug_trace = verdict.bugs.first().map(|bug| {
            let (program, root) =
                (bug.build_program(verdict.puzzle), bug.get_root_call(verdict.puzzle));
            Trace::record(&program, root, verdict.legal_move_count as usize)
        });
        Ok(Self { moves: moves.into(), verdict, bug_trace })
    }

    /// Returns the puzzle that the moves were checked against.
    pub fn puzzle(&self) -> Puzzle {
        self.verdict.puzzle
    }

    /// Returns the number of moves after which the first mistake is shown, if there is one.
    pub fn find_mistake_position(&self) -> Option<u128> {
        self.verdict.find_deviation_position()
    }

    /// Returns the number, counted from 1, of the first move that is wrong or missing.
    pub fn find_first_wrong_move_number(&self) -> Option<u128> {
        self.verdict.deviation.map(|deviation| deviation.move_index + 1)
    }

    /// Returns whether the verdict suggests a cause, such as a known bug.
    pub fn has_known_cause(&self) -> bool {
        !self.verdict.bugs.is_empty() || matches!(self.verdict.outcome, MoveOutcome::Crashed(_))
    }

    /// Returns whether the moves solve the puzzle without a mistake.
    pub(super) fn is_correct(&self) -> bool {
        matches!(self.verdict.outcome, MoveOutcome::Solved(_)) && self.verdict.deviation.is_none()
    }

    /// Returns the source and target of the illegal move that ends the list, if one does.
    pub fn get_illegal_move(&self) -> Option<(Peg, Peg)> {
        let MoveOutcome::IllegalMove(stated, _) = self.verdict.outcome else { return None };
        Some((stated.from, stated.to))
    }

    /// Returns the step of the known bug's run after `move_count` moves. Once the last disc
    /// `has_landed`, that is the step that ends the run, unless the last move is the first mistake.
    pub(super) fn find_cursor(
        &self,
        move_count: u128,
        has_landed: bool,
    ) -> Option<TraceCursor<'_>> {
        let trace = self.bug_trace.as_ref()?;
        let shows_wrong_move =
            self.get_deviation_at(move_count).is_some_and(|wrong| wrong.move_index < move_count);
        let last_index = trace.steps.len() - 1;
        let step_index = if move_count == self.moves.move_count() && has_landed && !shows_wrong_move
        {
            last_index
        } else {
            trace.find_move_step_index(move_count as usize).min(last_index)
        };
        Some(TraceCursor { trace, step_index })
    }

    /// Returns the first mistake if it is shown after `move_count` moves.
    fn get_deviation_at(&self, move_count: u128) -> Option<Deviation> {
        self.verdict.deviation.filter(|_| self.find_mistake_position() == Some(move_count))
    }

    /// Returns what the picture marks after `move_count` moves. The first mistake takes precedence
    /// over an illegal move that follows it directly.
    pub(super) fn compute_highlights(&self, move_count: u128) -> Highlights {
        let deviation = self.get_deviation_at(move_count);
        let mut highlights = Highlights {
            expected_move: deviation.and_then(|deviation| deviation.expected),
            ..Highlights::default()
        };
        match self.verdict.outcome {
            _ if deviation.is_some_and(|deviation| deviation.move_index < move_count) => {
                highlights.wrong_disc = self.moves.get(move_count - 1).map(|wrong| wrong.disc);
            }
            _ if move_count < self.moves.move_count() => {}
            MoveOutcome::IllegalMove(stated, error) => {
                let pegs = self.moves.final_towers().pegs();
                let marks = Highlights::for_illegal_move(pegs, stated.from, stated.to, error);
                // The ghost of the expected move would float above the gap that the lifted disc leaves.
                let expected_move = highlights
                    .expected_move
                    .filter(|expected| marks.rejected_move.is_none() || expected.to != stated.from);
                highlights = Highlights { expected_move, ..marks };
            }
            _ => {}
        }
        highlights
    }

    /// Returns the narration after `move_count` moves, the most important message first. A verdict
    /// of success is shown only when `has_landed`, that is, the last disc has come to rest.
    pub(super) fn build_narration(
        &self,
        move_count: u128,
        has_landed: bool,
        lang: Lang,
    ) -> Vec<Message> {
        let verdict = &self.verdict;
        let is_solved = matches!(verdict.outcome, MoveOutcome::Solved(_));
        let outcome_kind = if is_solved { MessageKind::Success } else { MessageKind::Failure };
        let mut messages = vec![Message::new(lang.describe_move_outcome(verdict), outcome_kind)];
        if is_solved && !has_landed {
            let moves = lang.format_quantity(format_grouped(self.moves.move_count()), Noun::Move);
            messages[0] = Message::plain(lang.replay_length_message(moves));
        }
        let cause = lang.describe_causes(verdict).into_iter().next();
        messages.extend(cause.map(|cause| Message::new(cause, MessageKind::Hint)));
        match self.get_deviation_at(move_count) {
            Some(deviation) if deviation.move_index < move_count => {
                let outcome = std::mem::replace(
                    &mut messages[0],
                    Message::new(lang.describe_deviation(deviation), MessageKind::Failure),
                );
                messages.extend(
                    (!is_solved && move_count == self.moves.move_count()).then_some(outcome),
                );
            }
            Some(Deviation { expected: Some(expected), .. }) => {
                messages.push(Message::plain(lang.best_move_message(lang.describe_move(expected))));
            }
            _ if verdict.is_disc_count_inferred && move_count == 0 => {
                let discs = lang.format_quantity(verdict.puzzle.disc_count, Noun::Disc);
                messages
                    .push(Message::new(lang.inferred_height_message(discs), MessageKind::Muted));
            }
            _ => {}
        }
        messages
    }
}
