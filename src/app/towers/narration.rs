//! The narration of the towers: selects the text for the move source, and narrates manual play.

use super::hand::{DragState, Hand, MoveFeedback};
use super::move_source::{Attempt, MoveSource, Takeover};
use super::panel::TowersPanel;
use super::solver_narration::{SolverNarrator, describe_goal};
use super::steps::TowersStepSize;
use super::timeline::TowersTimeline;
use crate::app::message::{Message, MessageKind};
use crate::i18n::{Lang, Noun, format_to_width};
use crate::puzzle::hanoi::{MoveError, Peg};

/// The width above which a move count is written in scientific notation.
const MAX_NUMBER_WIDTH: usize = 13;

/// Returns the narration for the displayed position of `timeline`, most important message first.
/// `is_solved` is false until the last disc has landed.
pub(super) fn narrate_towers(
    timeline: &TowersTimeline,
    source: &MoveSource,
    is_solved: bool,
    step_size: TowersStepSize,
    panel: TowersPanel,
    lang: Lang,
) -> Vec<Message> {
    match source {
        MoveSource::Replay(replay) => {
            replay.build_narration(timeline.playback().completed_count(), is_solved, lang)
        }
        MoveSource::Program(run) => {
            run.build_narration(timeline.playback(), timeline.towers().pegs(), lang)
        }
        MoveSource::Solver(Some(Takeover { attempt, resets_to_manual_play }))
            if is_solved && timeline.is_after_last_move() =>
        {
            summarize_attempt(timeline, attempt, *resets_to_manual_play, lang)
        }
        MoveSource::Solver(_) => SolverNarrator { timeline, step_size, panel, lang }.narrate(),
        MoveSource::Player(_, attempt) if is_solved => {
            summarize_attempt(timeline, attempt, true, lang)
        }
        MoveSource::Player(hand, _) => narrate_manual_play(timeline, *hand, lang),
    }
}

fn narrate_manual_play(timeline: &TowersTimeline, hand: Hand, lang: Lang) -> Vec<Message> {
    let move_count = timeline.playback().completed_count();
    let mut messages = match hand.feedback {
        Some(feedback) => vec![describe_feedback(feedback, lang)],
        None if move_count == 0 && !hand.is_holding_disc() => vec![
            Message::plain(describe_goal(timeline, lang)),
            Message::new(lang.first_move_prompt(), MessageKind::Muted),
        ],
        None => Vec::new(),
    };
    if let DragState::Holding { from, .. } = hand.drag_state {
        messages.extend(describe_drop_keys(timeline, from, lang).map(Message::plain));
    }
    messages.push(Message::plain(lang.manual_progress_message(
        format_move_count(move_count, lang),
        format_number(timeline.count_remaining_moves()),
    )));
    messages
}

fn describe_feedback(feedback: MoveFeedback, lang: Lang) -> Message {
    match feedback {
        MoveFeedback::Rejected(error) => {
            let text = match error {
                MoveError::OntoSmallerDisc(disc, smaller) => {
                    lang.disc_too_large_message(disc, smaller)
                }
                MoveError::EmptyPeg(peg) => lang.empty_peg_message(peg),
                _ => lang.move_rejected_message(lang.describe_move_error(error)),
            };
            Message::new(text, MessageKind::Failure)
        }
        MoveFeedback::Detour(extra_moves) => Message::new(
            lang.detour_message(format_move_count(extra_moves, lang)),
            MessageKind::Warning,
        ),
        MoveFeedback::Hint(best_move) => {
            Message::new(lang.best_move_message(lang.describe_move(best_move)), MessageKind::Hint)
        }
        MoveFeedback::NothingToRedo => Message::new(lang.player_move_prompt(), MessageKind::Hint),
    }
}

/// Returns the prompt that lists the keys for dropping the disc lifted from the peg `from`.
fn describe_drop_keys(timeline: &TowersTimeline, from: Peg, lang: Lang) -> Option<String> {
    let disc = timeline.towers().pegs().get_stack(from).top_disc()?;
    let key = |peg: Peg| peg.to_string().to_lowercase();
    let other_peg = Peg::ALL.into_iter().find(|&peg| peg != from)?;
    Some(lang.held_disc_prompt(disc, key(other_peg), key(from.third_peg(other_peg)), key(from)))
}

/// Returns the messages for a solved `attempt`. Only an attempt without help counts as a success;
/// otherwise they list the moves made by the player, the replayed file and the solver.
fn summarize_attempt(
    timeline: &TowersTimeline,
    attempt: &Attempt,
    can_retry: bool,
    lang: Lang,
) -> Vec<Message> {
    let move_count = timeline.playback().completed_count();
    let optimal_count = timeline.count_optimal_moves();
    let solver_count = timeline.moves().count_solver_moves(move_count);
    let replayed_count = attempt.replayed_move_count.min(move_count);
    let total = format_move_count(move_count, lang);

    let mut clauses = Vec::new();
    clauses.extend(
        (replayed_count > 0).then(|| lang.file_moves_clause(format_number(replayed_count))),
    );
    clauses
        .extend((solver_count > 0).then(|| lang.solver_moves_clause(format_number(solver_count))));
    clauses.extend(match attempt.hint_count {
        0 => None,
        1 => Some(lang.one_hint_clause().into()),
        hint_count => Some(lang.hint_count_clause(hint_count)),
    });
    if clauses.is_empty() {
        let text = match move_count - optimal_count {
            0 => lang.solved_optimally_message(total),
            extra => lang.solved_with_extra_moves_message(
                total,
                format_number(extra),
                format_number(optimal_count),
            ),
        };
        return vec![Message::new(text, MessageKind::Success)];
    }

    let player_count = move_count - solver_count - replayed_count;
    clauses.insert(0, lang.player_moves_clause(format_number(player_count)));
    let contributions = clauses.join(lang.clause_separator());
    let mut messages = vec![Message::plain(lang.solved_with_help_message(total, contributions))];
    if move_count > optimal_count {
        messages.push(Message::plain(lang.min_move_count_message(format_number(optimal_count))));
    }
    if can_retry {
        messages.push(Message::new(lang.retry_unaided_prompt(), MessageKind::Muted));
    }
    messages
}

fn format_number(number: u128) -> String {
    format_to_width(number, MAX_NUMBER_WIDTH)
}

fn format_move_count(move_count: u128, lang: Lang) -> String {
    lang.format_quantity(format_number(move_count), Noun::Move)
}
