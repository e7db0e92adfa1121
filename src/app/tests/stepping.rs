//! Tests of stepping over and out of calls, and through counts.

use super::build_classic_app;
use crate::app::fixtures::{build_circle_app, count_three_config};
use crate::app::*;
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::Disc;
use crate::puzzle::hanoi::Peg::{A, B, C};

/// Returns the disc count of each open call, outermost first.
fn list_open_call_sizes(app: &App) -> Vec<u8> {
    let stack = app.scenes().towers().timeline().debugger().call_stack();
    stack.iter().map(|call| call.transfer.disc_count).collect()
}

#[test]
fn stepping_over_or_out_to_the_end_leaves_no_call_open() {
    for keys in ["o o o", "g 6 enter i i i f"] {
        let mut app = build_classic_app(3);
        assert_eq!(app.count_completed_after_keys(keys), 7, "{keys}");
        app.finish_animation();
        assert!(list_open_call_sizes(&app).is_empty(), "{keys}");
    }
}

#[test]
fn stepping_over_three_times_animates_the_three_lines_of_the_root_call() {
    let mut app = build_classic_app(64);
    let single_disc = |disc, from, to| DiscAnimation {
        disc: Disc(disc),
        is_subtower: false,
        from,
        to,
        includes_lift: true,
        includes_drop: true,
        progress: 0.0,
    };
    let subtower =
        |disc, from, to| DiscAnimation { is_subtower: true, ..single_disc(disc, from, to) };
    for (expected_animation, expected_calls) in [
        (subtower(63, A, B), vec![64]),
        (single_disc(64, A, C), vec![64]),
        (subtower(63, B, C), vec![]),
    ] {
        app.press_keys("o");
        assert_eq!(app.scenes().towers().compute_disc_animation(), Some(expected_animation));
        app.finish_animation();
        assert_eq!(list_open_call_sizes(&app), expected_calls);
    }
}

#[test]
fn stepping_over_or_out_does_not_wait_for_the_animation() {
    for keys in ["o o o", "i i f f", "i o o o o", "i i f o f"] {
        let [mut app, mut settled_app] = [4, 4].map(build_classic_app);
        for key in keys.split(' ') {
            app.press_keys(key);
            settled_app.press_keys(key);
            settled_app.finish_animation();
            assert_eq!(app.playback().position(), settled_app.playback().position(), "{keys}");
        }
    }
}

#[test]
fn stepping_out_returns_to_the_caller() {
    let mut app = build_classic_app(4);
    for (keys, expected_count, expected_calls) in
        [("i i f", 3, vec![4, 3]), ("f", 7, vec![4]), ("space f", 15, vec![]), ("f", 15, vec![])]
    {
        assert_eq!(app.count_completed_after_keys(keys), expected_count);
        app.finish_animation();
        assert_eq!(list_open_call_sizes(&app), expected_calls);
    }
}

#[test]
fn circle_can_be_stepped_one_count_at_a_time() {
    let frame = |app: &App| app.scenes().circle().compute_frame_state();
    let phase = |app: &App| frame(app).turn.unwrap().1;
    let mut app = build_circle_app(En, count_three_config(5));
    assert_eq!(app.count_completed_after_keys("i esc i"), 0);
    assert_eq!(phase(&app), TurnPhase::Counting(2));

    // The position changes immediately, but the picture first shows the last count.
    assert_eq!(app.count_completed_after_keys("i"), 1);
    assert_eq!(frame(&app).eliminated_count, 0);
    assert_eq!(phase(&app), TurnPhase::Counting(3));
    app.advance_to_seconds(0.5);
    assert_eq!(frame(&app).eliminated_count, 1);
    assert_eq!(phase(&app), TurnPhase::Eliminated);

    app.advance_to_seconds(5.0);
    assert_eq!(app.count_completed_after_keys("i left"), 1);
    assert_eq!(phase(&app), TurnPhase::Waiting);
    assert_eq!(app.count_completed_after_keys("space"), 2);
    assert_eq!(frame(&app).eliminated_count, 1);
    assert_eq!(phase(&app), TurnPhase::Counting(1));
}
