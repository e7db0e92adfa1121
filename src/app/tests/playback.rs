//! Tests of seeking, auto play and the scheduling of updates.

use std::time::Duration;

use super::{build_app_with_options, build_classic_app};
use crate::app::fixtures::{build_towers_app, classic_puzzle};
use crate::app::*;
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::{Puzzle, Rule};

fn auto_play_options(steps_per_second: f64) -> PlaybackOptions {
    PlaybackOptions {
        auto_play: true,
        speed: Some(Speed(steps_per_second)),
        ..PlaybackOptions::default()
    }
}

#[test]
fn steps_and_seeks_are_clamped_to_the_timeline() {
    let mut app = build_classic_app(3);
    let counts =
        ["left", "space right pgdn", "backspace", "end", "space", "home", "g 50% enter", "r"]
            .map(|keys| app.count_completed_after_keys(keys));
    assert_eq!(counts, [0, 3, 2, 7, 7, 0, 3, 0]);
}

#[test]
fn auto_play_does_not_drift_with_irregular_ticks() {
    let mut app = build_app_with_options(64, auto_play_options(3.0));
    for tick in 0..5000 {
        app.advance_to_seconds(f64::from(tick) * 0.719);
    }
    assert_eq!(app.count_completed_at(3600.1), 10_801);
}

#[test]
fn auto_play_is_exact_at_positions_beyond_float_precision() {
    let start_at = 3_u128.pow(64) - 1000;
    let mut app = build_towers_app(En, Puzzle { rule: Rule::Adjacent, ..classic_puzzle(64) });
    app.apply_playback_options(PlaybackOptions { start_at, ..auto_play_options(1.0) });
    assert_eq!(app.count_completed_at(10.5), start_at + 11);
    assert_eq!(app.scenes().towers().timeline().towers().counters().total(), start_at + 11);
}

#[test]
fn changing_the_speed_keeps_the_position() {
    let mut app = build_app_with_options(20, auto_play_options(1.0));
    app.press_keys_at(10.5, "+ + +");
    assert_eq!(app.playback().speed(), Speed(10.0));
    assert_eq!(app.count_completed_at(10.5), 11);
    assert_eq!(app.count_completed_at(11.5), 21);
    app.press_keys(&"- ".repeat(20));
    assert_eq!(app.playback().speed(), Speed(0.1));
    assert_eq!(app.count_completed_at(11.5), 21);
    app.press_keys(&"up ".repeat(50));
    assert_eq!(app.playback().speed(), Speed(1e30));
    assert_eq!(app.count_completed_at(12.0), (1 << 20) - 1);
}

/// Returns an app that auto plays three discs from move 2 to move 5.
fn build_app_with_play_range(end_behavior: EndBehavior) -> App {
    build_app_with_options(
        3,
        PlaybackOptions { start_at: 2, stop_at: Some(5), end_behavior, ..auto_play_options(1.0) },
    )
}

#[test]
fn auto_play_pauses_at_the_end_of_its_range_and_can_continue() {
    let mut app = build_app_with_play_range(EndBehavior::Pause);
    assert_eq!(app.count_completed_at(60.0), 5);
    assert_eq!(app.get_next_update_time(), None);
    app.press_keys("a");
    assert_eq!(app.count_completed_at(70.0), 7);
}

#[test]
fn auto_play_loops_over_its_range() {
    let mut app = build_app_with_play_range(EndBehavior::Loop);
    assert_eq!([0.5, 3.5, 4.5, 400.5].map(|seconds| app.count_completed_at(seconds)), [3, 5, 3, 3]);
}

#[test]
fn auto_play_exits_at_the_end_of_its_range() {
    let mut app = build_app_with_play_range(EndBehavior::Exit);
    app.advance_to_seconds(2.9);
    assert!(!app.should_exit());
    app.advance_to_seconds(3.0);
    assert!(app.should_exit());
}

#[test]
fn auto_play_restarts_from_the_end_and_a_step_pauses_it() {
    let mut app = build_classic_app(3);
    assert_eq!(app.count_completed_after_keys("end a"), 0);
    assert_eq!(app.count_completed_at(2.0), 2);
    app.press_keys("space");
    assert_eq!(app.count_completed_at(60.0), 3);
}

#[test]
fn auto_play_restarts_from_zero_if_its_range_starts_at_the_end() {
    let options = PlaybackOptions { start_at: 7, stop_at: Some(7), ..PlaybackOptions::default() };
    assert_eq!(build_app_with_options(3, options).count_completed_after_keys("a"), 0);
}

#[test]
fn updates_are_scheduled_only_while_something_changes() {
    let mut app = build_classic_app(3);
    assert_eq!(app.get_next_update_time(), None);
    app.press_keys("space");
    assert_eq!(app.get_next_update_time(), Some(Duration::ZERO));
    app.press_keys_at(1.0, "- - - a");
    app.advance_to_seconds(2.0);
    assert_eq!(app.get_next_update_time(), Some(Duration::from_secs(11)));
}
