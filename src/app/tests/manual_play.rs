//! Tests of manual play and of handing over to the solver.

use super::{build_app_with_options, build_classic_app};
use crate::app::fixtures::build_replay_app;
use crate::app::*;
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::Peg::{B, C};
use crate::puzzle::hanoi::{Disc, Move, MoveError};

fn get_move_feedback(app: &App) -> Option<MoveFeedback> {
    app.scenes().towers().hand().unwrap().feedback
}

#[test]
fn manual_play_reports_illegal_moves_detours_and_hints() {
    let mut app = build_classic_app(3);
    for (keys, expected_count, expected_feedback) in [
        ("p 2", 0, Some(MoveFeedback::Rejected(MoveError::EmptyPeg(B)))),
        ("1 esc 1 1 1 2", 1, Some(MoveFeedback::Detour(1))),
        ("1 2", 1, Some(MoveFeedback::Rejected(MoveError::OntoSmallerDisc(Disc(2), Disc(1))))),
        ("h", 1, Some(MoveFeedback::Hint(Move { disc: Disc(1), from: B, to: C }))),
        ("left", 0, None),
        ("right right 2 h 3", 2, None),
    ] {
        assert_eq!(app.count_completed_after_keys(keys), expected_count, "{keys}");
        assert_eq!(get_move_feedback(&app), expected_feedback, "{keys}");
    }
    assert_eq!(app.scenes().towers().timeline().count_remaining_moves(), 6);
}

#[test]
fn solver_finishes_a_manual_attempt_and_reset_returns_to_manual_play() {
    let mut app = build_classic_app(3);
    app.press_keys("p 1 2 2 3 enter");
    assert_eq!(app.count_completed_at(60.0), 8);
    assert!(app.active_scene().is_solved());
    assert_eq!(app.scenes().towers().timeline().count_optimal_moves(), 7);
    app.press_keys("r");
    assert_eq!(app.playback().total_count(), 0);
    assert_eq!(app.input_mode(), InputMode::Manual);
}

#[test]
fn manual_play_exits_only_when_the_puzzle_is_solved() {
    let options = PlaybackOptions { end_behavior: EndBehavior::Exit, ..PlaybackOptions::default() };
    let mut app = build_app_with_options(2, options);
    app.press_keys("p 1 2");
    app.advance_to_seconds(5.0);
    assert!(!app.should_exit());
    app.press_keys("1 3 2 3");
    assert!(!app.should_exit(), "the last move is still being animated");
    app.advance_to_seconds(10.0);
    assert!(app.should_exit());
}

#[test]
fn replay_ignores_solver_keys_and_is_restored_after_manual_play() {
    let mut app = build_replay_app(En, "AB BC AB CB AC");
    for (keys, expected_count) in [("space n v ] o i", 1), ("p 1 3 p r", 0)] {
        assert_eq!(app.count_completed_after_keys(keys), expected_count);
        assert_eq!(app.input_mode(), InputMode::Replay);
        assert_eq!(app.playback().total_count(), 5);
    }
}

#[test]
fn segment_limit_rejects_a_takeover_but_not_navigation() {
    let mut app = build_classic_app(10);
    app.prepare_for_viewer(Limits { max_move_segments: 2, ..Limits::default() });
    // The solver's moves, a manual move and the solver's takeover are one segment each.
    app.press_keys("g 2 enter p b a p space space");
    assert_eq!(app.limit_error(), None);
    app.press_keys("p");
    assert_eq!(app.limit_error(), Some(LimitError::TooManyMoveSegments));
    assert_eq!(app.input_mode(), InputMode::Watch);
    app.press_keys("home p");
    assert_eq!(app.limit_error(), None);
    assert_eq!(app.input_mode(), InputMode::Manual);
}
