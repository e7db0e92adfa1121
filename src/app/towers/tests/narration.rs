//! Tests of the towers' narration.

use super::{
    TraceEntry, TraceEvent, TracingSolver, build_app_with_step_size, iter_traced_moves,
    list_open_calls,
};
use crate::app::fixtures::{build_replay_app, build_towers_app, classic_puzzle};
use crate::app::towers::*;
use crate::app::{App, Message, MessageKind, PlaybackOptions, Speed};
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::tests::iter_all_puzzles;
use crate::puzzle::hanoi::{Move, Transfer};

/// Presses `keys`, and returns the scene's narration as one string.
fn narrate_after_keys(app: &mut App, keys: &str) -> String {
    app.press_keys(keys);
    let messages = app.active_scene().build_narration(En);
    messages.into_iter().map(|message| message.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn call_steps_and_their_narration_match_the_trace() {
    for puzzle in iter_all_puzzles(1..=4) {
        let mut app = build_app_with_step_size(puzzle, TowersStepSize::Call);
        let trace = TracingSolver::trace_solution(puzzle);
        assert_eq!(app.playback().count_steps_between(0, u128::MAX), trace.len() as u128 - 1);
        for (index, TraceEntry { event, stack, move_count }) in trace.iter().enumerate() {
            let text = narrate_after_keys(
                &mut app,
                if index == 0 { "" } else { ["space", "i"][index % 2] },
            );
            assert_eq!(&list_open_calls(&app), stack);
            assert_eq!(app.playback().completed_count(), *move_count);
            assert_eq!(app.scenes().towers().get_visible_transfer(), stack.last().copied());
            let expected_fragments = match *event {
                TraceEvent::Call(Transfer { disc_count, from, to }) => {
                    [format!("move {disc_count} disc"), format!("from {from} to {to}")]
                }
                TraceEvent::Move(Move { disc, to, .. }) => {
                    [format!("Disc {disc} "), format!(" {to}")]
                }
                TraceEvent::Return { move_count, .. } if stack.is_empty() => {
                    ["Solved".into(), format!(" {move_count} ")]
                }
                TraceEvent::Return { call: Transfer { disc_count, from, to }, move_count } => [
                    format!(": {disc_count} disc"),
                    format!("from {from} to {to}, in {move_count} move"),
                ],
            };
            for fragment in expected_fragments {
                assert!(text.contains(&fragment), "{fragment:?} in {text}");
            }
        }
    }
}

#[test]
fn narration_of_a_move_predicts_the_following_events() {
    for puzzle in iter_all_puzzles(2..=4) {
        let mut app = build_app_with_step_size(puzzle, TowersStepSize::Move);
        let (trace, total_moves) =
            (TracingSolver::trace_solution(puzzle), app.playback().total_count());
        for (index, entry) in
            trace.iter().enumerate().filter(|(_, entry)| entry.move_count < total_moves)
        {
            let TraceEvent::Move(Move { disc, .. }) = entry.event else { continue };
            let (text, future) = (narrate_after_keys(&mut app, "space"), &trace[index + 1..]);
            let moves_again = iter_traced_moves(future).any(|later| later.disc == disc);
            assert_eq!(text.contains("never moves again"), !moves_again, "{text}");

            let returns =
                future.iter().take_while(|entry| matches!(entry.event, TraceEvent::Return { .. }));
            let next_move = iter_traced_moves(future).next().unwrap();
            let assert_says =
                |fragment: String| assert!(text.contains(&fragment), "{fragment:?} in {text}");
            match (returns.last().map(|entry| entry.event), future[0].event) {
                (
                    Some(TraceEvent::Return {
                        call: Transfer { disc_count, from, to },
                        move_count,
                    }),
                    _,
                ) => {
                    assert_says(format!(
                        "disc {} is uncovered, and nothing smaller is on {}",
                        next_move.disc, next_move.to
                    ));
                    if disc_count > 1 {
                        assert_says(format!(
                            "{disc_count} discs from {from} to {to}, in {move_count} moves"
                        ));
                    }
                }
                (_, TraceEvent::Call(Transfer { from, to, .. })) if text.contains("follow") => {
                    assert_says(format!("from {from} to {to}."));
                }
                (_, TraceEvent::Call(Transfer { from, to, .. })) => {
                    assert_says(format!("back to {to}, to clear {from}"));
                }
                _ => assert_says(format!("so it stops on {}", next_move.from)),
            }
        }
    }
}

#[test]
fn narration_starts_with_the_goal_and_ends_with_the_move_sum() {
    let mut app = build_towers_app(En, classic_puzzle(3));
    for (keys, expected) in [
        ("", "Goal: move 3 discs from A to C, one at a time, never"),
        ("space", "To move 3 discs to C, first get the top 2 to B;"),
        ("end", "7 = 3 + 1 + 3"),
        ("v", "never directly between A and C"),
        ("end", "26 = 8 + 1 + 8 + 1 + 8"),
        ("v end", "21 = 7 + 1 + 5 + 1 + 7"),
    ] {
        let text = narrate_after_keys(&mut app, keys);
        assert!(text.contains(expected), "{expected:?} in {text}");
    }
    assert!(list_open_calls(&app).is_empty());
}

#[test]
fn narration_is_constant_when_play_is_too_fast_to_read() {
    for (speed, expected_count) in [(1.0, 4), (2.0, 1), (1e9, 1)] {
        let mut app = build_towers_app(En, classic_puzzle(64));
        app.apply_playback_options(PlaybackOptions {
            auto_play: true,
            speed: Some(Speed(speed)),
            ..PlaybackOptions::default()
        });
        let mut narrations = Vec::from([0.5, 1.5, 2.5, 3.5].map(|seconds| {
            app.advance_to_seconds(seconds);
            app.build_narration()
        }));
        narrations.dedup();
        assert_eq!(narrations.len(), expected_count);
    }
}

#[test]
fn keys_suggested_at_the_end_show_the_calls_and_the_call_tree() {
    let mut app = build_towers_app(En, classic_puzzle(3));
    assert!(
        narrate_after_keys(&mut app, "end")
            .contains("Press r, s, s to step through every call, or e for")
    );
    assert!(narrate_after_keys(&mut app, "r s s space").starts_with("New call"));
    assert!(!narrate_after_keys(&mut app, "e end").contains("Press"));
    assert_eq!(app.scenes().towers().panel(), TowersPanel::Tree);
}

#[test]
fn manual_play_narration_says_which_keys_to_press() {
    let mut app = build_towers_app(En, classic_puzzle(3));
    for (keys, expected) in [
        ("p space", "Your move: press a, b or c."),
        ("a", "You hold disc 1. Press b or c to try that peg, or a"),
        ("c c", "You hold disc 1. Press a or b to try that peg, or c"),
        ("c a c", "Disc 2 is too big to go on disc 1."),
    ] {
        let text = narrate_after_keys(&mut app, keys);
        assert!(text.starts_with(expected), "{expected:?} in {text}");
    }
}

#[test]
fn only_an_unaided_solution_is_reported_as_a_success() {
    let first_message = |mut app: App, keys| {
        app.press_keys(keys);
        app.finish_animation();
        app.build_narration().remove(0)
    };
    let success = Message::new("Solved in 3 moves: the shortest way!", MessageKind::Success);
    let with_solver = Message::plain("Solved in 3 moves: 1 by you, 2 by the solver.");
    for (keys, expected) in [
        ("p a b a c b c", success.clone()),
        ("p h h a b h a c b c", Message::plain("Solved in 3 moves: 3 by you, with 2 hints.")),
        ("p a b enter end", with_solver.clone()),
        ("space space p b c", with_solver),
        ("p h enter end r a b a c b c", success),
    ] {
        assert_eq!(
            first_message(build_towers_app(En, classic_puzzle(2)), keys),
            expected,
            "{keys}"
        );
    }
    assert_eq!(
        first_message(build_replay_app(En, "AB AC"), "end p b c"),
        Message::plain("Solved in 3 moves: 1 by you, 2 from the file.")
    );
}
