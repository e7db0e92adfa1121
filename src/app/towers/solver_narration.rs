//! The narration of the solver's moves, derived from its call stack.

use super::debugger::CallEvent;
use super::panel::TowersPanel;
use super::steps::TowersStepSize;
use super::timeline::TowersTimeline;
use crate::app::message::{Message, MessageKind};
use crate::i18n::{Lang, Noun, format_to_width};
use crate::puzzle::hanoi::{Disc, Move, Operation, Peg, Rule, StackFrame, Transfer};

/// The width above which a move count is written in scientific notation.
const MAX_NUMBER_WIDTH: usize = 9;

/// A phrase about a finished call. Its arguments are the discs, both pegs and the move count.
type FinishedCallPhrase = fn(Lang, String, Peg, Peg, String) -> String;

/// Returns the sentence that states the goal and the rule of the puzzle in `timeline`.
pub(super) fn describe_goal(timeline: &TowersTimeline, lang: Lang) -> String {
    let puzzle = timeline.puzzle();
    let restriction = lang.rule_restriction_clause(puzzle.rule);
    if timeline.towers().pegs() == puzzle.initial_pegs() {
        let discs = lang.format_quantity(puzzle.disc_count, Noun::Disc);
        lang.towers_goal_message(discs, puzzle.target, restriction)
    } else {
        lang.gathering_goal_message(puzzle.target, restriction)
    }
}

/// Explains the solver's state at the displayed position of `timeline`.
pub(super) struct SolverNarrator<'a> {
    pub(super) timeline: &'a TowersTimeline,
    pub(super) step_size: TowersStepSize,
    pub(super) panel: TowersPanel,
    pub(super) lang: Lang,
}

impl SolverNarrator<'_> {
    /// Returns messages that say what just happened and why, and then what happens next.
    pub(super) fn narrate(&self) -> Vec<Message> {
        let Self { timeline, lang, .. } = *self;
        let moving_subtower = timeline.find_moving_subtower();
        if let Some(subtower) =
            moving_subtower.filter(|_| !timeline.playback().is_too_fast_to_read())
        {
            let Transfer { disc_count, from, to } = subtower.transfer;
            let moves = self.format_move_count(subtower.move_count);
            return vec![Message::plain(match disc_count {
                1 => lang.smallest_disc_moving_message(from, to, moves),
                _ => lang.subtower_moving_message(disc_count, from, to, moves),
            })];
        }
        let debugger = timeline.debugger();
        let sentences = match (timeline.find_root_call(), debugger.call_stack().split_last()) {
            (None, _) => vec![lang.before_solver_message().into()],
            (Some(root_call), None) if timeline.is_solved() => {
                return self.summarize_solution(root_call);
            }
            (Some(root_call), _) if timeline.playback().is_too_fast_to_read() => {
                self.describe_strategy(root_call.transfer)
            }
            (Some(_), None) => {
                let moves = self.format_move_count(timeline.count_remaining_moves());
                vec![lang.solver_takes_over_message(moves)]
            }
            (Some(_), Some((&call, callers))) => match debugger.last_event() {
                CallEvent::Entered => self.describe_call_entry(call, callers.last()),
                CallEvent::Moved if call.transfer.disc_count > 1 => {
                    self.describe_largest_disc_move(call)
                }
                CallEvent::Moved => self.describe_base_case_move(call, callers),
                CallEvent::Resumed => self.describe_return_to(call),
            },
        };
        sentences.into_iter().map(Message::plain).collect()
    }

    /// Returns the move count as a sum over the lines of `root_call`, followed by the strategy.
    fn summarize_solution(&self, root_call: StackFrame) -> Vec<Message> {
        let Self { timeline, lang, .. } = *self;
        let format = |count| format_to_width(count, MAX_NUMBER_WIDTH);
        let line_counts = timeline.count_moves_by_line(root_call).into_iter();
        let terms: Vec<_> = line_counts.filter(|&count| count > 0).map(format).collect();
        let summary = if terms.len() == 1 {
            lang.solved_in_one_move_message().into()
        } else {
            let total = format(timeline.moves().move_count());
            lang.solved_as_sum_message(format!("{total} = {}", terms.join(" + ")))
        };
        let mut messages = vec![Message::new(summary, MessageKind::Success)];
        messages.extend(self.describe_strategy(root_call.transfer).into_iter().map(Message::plain));
        // The keys in this prompt are correct only from the default step size and panel.
        if self.step_size == TowersStepSize::Move && self.panel == TowersPanel::Recursion {
            messages.truncate(2);
            messages.push(Message::new(lang.show_calls_prompt(), MessageKind::Hint));
        }
        messages
    }

    /// Returns sentences about the recursive strategy for `transfer` that are true at every move.
    fn describe_strategy(&self, transfer: Transfer) -> Vec<String> {
        let lang = self.lang;
        let strategy = match transfer.disc_count {
            1 => return vec![lang.base_case_entered_message().into()],
            _ if self.rule().allows_move(transfer.from, transfer.to) => {
                lang.direct_strategy_message()
            }
            _ => lang.indirect_strategy_message(),
        };
        vec![strategy.into(), lang.recursive_strategy_message().into()]
    }

    /// Returns the task of `call`, which was just entered from `caller`, and its first line.
    fn describe_call_entry(&self, call: StackFrame, caller: Option<&StackFrame>) -> Vec<String> {
        let Self { timeline, lang, .. } = *self;
        let Transfer { disc_count, from, to } = call.transfer;
        let task = match caller {
            None if timeline.count_displayed_moves() == 0 || !call.starts_scattered => {
                describe_goal(timeline, lang)
            }
            Some(&caller) if !call.starts_scattered => {
                let purpose = self.describe_subcall_purpose(caller);
                lang.new_call_message(self.format_disc_count(disc_count), from, to, purpose)
            }
            _ => lang.new_gathering_call_message(disc_count, to),
        };
        let mut sentences = vec![task];
        if caller.is_some() && disc_count > 1 {
            sentences.push(lang.same_puzzle_message().into());
        }
        sentences.push(match call.transfer.get_operation(self.rule(), call.line_index) {
            Operation::Call(subcall) => lang.first_subcall_message(
                disc_count,
                self.format_disc_count(subcall.disc_count),
                subcall.to,
            ),
            Operation::Move(_) if disc_count == 1 => lang.base_case_entered_message().into(),
            Operation::Move(next_move) => lang.disc_free_message(disc_count, next_move.to),
        });
        sentences
    }

    /// Returns the move that `call` made with its largest disc, and the recursive call that follows.
    fn describe_largest_disc_move(&self, call: StackFrame) -> Vec<String> {
        let lang = self.lang;
        let Operation::Call(Transfer { disc_count, from, to }) =
            call.transfer.get_operation(self.rule(), call.line_index + 1)
        else {
            unreachable!("every move in a function body is followed by a recursive call");
        };
        let subtower = if disc_count == 1 {
            lang.disc_label(1)
        } else {
            lang.smaller_discs_clause(disc_count)
        };
        let mut sentences = vec![self.describe_last_move(call)];
        if to == call.transfer.to {
            sentences.push(lang.subtower_follows_message(subtower, from, to));
            sentences.extend((disc_count > 1).then(|| lang.same_puzzle_message().into()));
        } else {
            sentences.push(lang.subtower_returns_message(subtower, from, to));
        }
        sentences
    }

    /// Returns sentences about a move of disc 1 by `call`: why it moved, or which calls it finishes.
    fn describe_base_case_move(&self, call: StackFrame, callers: &[StackFrame]) -> Vec<String> {
        let move_count = self.timeline.count_displayed_moves();
        if call.end_move_count > move_count {
            let reason = self.explain_base_case_call(call, callers);
            return reason.into_iter().chain([self.describe_last_move(call)]).collect();
        }
        let (unfinished, finished) =
            callers.split_at(callers.partition_point(|caller| caller.end_move_count > move_count));
        let Some(&resuming_call) =
            unfinished.last().filter(|_| self.step_size != TowersStepSize::Call)
        else {
            return vec![
                self.describe_last_move(call),
                self.lang.base_case_finished_message().into(),
            ];
        };
        let result = match finished.first() {
            Some(&outermost) => {
                Some(self.describe_finished_call(outermost, Lang::subtower_completed_message))
            }
            None => self.explain_base_case_call(call, callers),
        };
        result.into_iter().chain([self.describe_next_line(resuming_call)]).collect()
    }

    /// Returns the result of the call that just returned to `caller`, and the next line of `caller`.
    fn describe_return_to(&self, caller: StackFrame) -> Vec<String> {
        let phrase = if self.step_size == TowersStepSize::Tower {
            Lang::subtower_moved_message
        } else {
            Lang::call_returned_message
        };
        let returned_call = self.timeline.debugger().get_returned_call();
        let result = returned_call.map(|call| self.describe_finished_call(call, phrase));
        result.into_iter().chain([self.describe_next_line(caller)]).collect()
    }

    /// Returns a sentence about the last move, which `call` made.
    fn describe_last_move(&self, call: StackFrame) -> String {
        let Self { timeline, lang, .. } = *self;
        let Move { disc, from, to } = timeline.get_last_move().expect("the last event is a move");
        let (puzzle, pegs) = (timeline.puzzle(), timeline.towers().pegs());
        let mut discs_from_moved = Disc::iter_up_to(puzzle.disc_count).skip(disc.index());
        if to != call.transfer.to {
            lang.intermediate_move_message(disc, from, call.transfer.to, to)
        } else if discs_from_moved.all(|disc| pegs.find_peg(disc) == puzzle.target) {
            lang.disc_on_target_message(disc, to)
        } else {
            lang.disc_moved_message(disc, from, to, from.third_peg(to))
        }
    }

    /// Returns why the one-disc `call` was made, tracing back through the `callers` that are still
    /// on their first line. Returns `None` for the root call.
    fn explain_base_case_call(&self, call: StackFrame, callers: &[StackFrame]) -> Option<String> {
        let (lang, base) = (self.lang, call.transfer);
        let descent: Vec<_> = callers
            .iter()
            .rev()
            .take_while(|caller| caller.line_index == 0 && !caller.starts_scattered)
            .map(|caller| caller.transfer)
            .collect();
        Some(match descent[..] {
            [] => {
                let purpose = self.describe_subcall_purpose(*callers.last()?);
                lang.smallest_disc_task_message(base.from, base.to, purpose)
            }
            [outer] => lang.two_level_descent_message(outer.from, outer.to, base.to),
            [inner, outer] => lang.three_level_descent_message(outer.to, inner.to, base.to),
            [.., inner, outer] => lang.deep_descent_message(
                outer.disc_count,
                outer.to,
                inner.disc_count,
                inner.to,
                base.to,
            ),
        })
    }

    /// Returns a clause that says why `caller` makes its current recursive call.
    fn describe_subcall_purpose(&self, caller: StackFrame) -> String {
        match self.find_move_on_next_line(caller) {
            Some(next_move) => self.lang.free_disc_clause(next_move.disc),
            None => self.lang.restack_clause(caller.transfer.disc_count),
        }
    }

    /// Returns a sentence about what `caller` does after its current recursive call returns.
    fn describe_next_line(&self, caller: StackFrame) -> String {
        match self.find_move_on_next_line(caller) {
            Some(next_move) => self.lang.disc_free_next_message(next_move.disc, next_move.to),
            None => self.lang.caller_returns_next_message().into(),
        }
    }

    fn find_move_on_next_line(&self, caller: StackFrame) -> Option<Move> {
        match caller.transfer.iter_operations(self.rule(), caller.line_index + 1).next()? {
            Operation::Move(next_move) => Some(next_move),
            Operation::Call(_) => None,
        }
    }

    /// Returns the result of the finished `call`, worded with `phrase`.
    fn describe_finished_call(&self, call: StackFrame, phrase: FinishedCallPhrase) -> String {
        let Transfer { disc_count, from, to } = call.transfer;
        if call.starts_scattered {
            return self.lang.discs_gathered_message(disc_count, to);
        }
        let moves = self.format_move_count(self.timeline.count_call_moves(call));
        phrase(self.lang, self.format_disc_count(disc_count), from, to, moves)
    }

    fn rule(&self) -> Rule {
        self.timeline.puzzle().rule
    }

    fn format_disc_count(&self, disc_count: u8) -> String {
        self.lang.format_quantity(disc_count, Noun::Disc)
    }

    fn format_move_count(&self, move_count: u128) -> String {
        self.lang.format_quantity(format_to_width(move_count, MAX_NUMBER_WIDTH), Noun::Move)
    }
}
