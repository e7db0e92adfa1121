//! Tests of the step sizes and their boundaries.

use proptest::prelude::*;
use strum::VariantArray;

use super::build_app_with_step_size;
use crate::app::fixtures::{build_replay_app, classic_puzzle};
use crate::app::towers::*;
use crate::app::{App, PlaybackOptions, PlaybackPosition};
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::Disc;
use crate::puzzle::hanoi::Peg::{A, B};
use crate::puzzle::hanoi::tests::any_puzzle;
use crate::testing::seeded;

#[test]
fn tower_steps_end_after_each_line_of_the_root_call() {
    let mut app = build_app_with_step_size(classic_puzzle(8), TowersStepSize::Tower);
    assert_eq!(app.count_completed_after_keys("space"), 127);
    let animation = app.scenes().towers().compute_disc_animation().unwrap();
    assert_eq!(animation.moving_discs(), Disc(1)..=Disc(7));
    assert_eq!([animation.from, animation.to], [A, B]);
    let classic_keys =
        ["space", "space", "space", "left", "left", "left", "g 127 enter space", "g 9 enter space"];
    assert_eq!(
        classic_keys.map(|keys| app.count_completed_after_keys(keys)),
        [128, 255, 255, 128, 127, 0, 128, 127]
    );
    let adjacent_keys = ["v space", "space", "space", "space", "space"];
    assert_eq!(
        adjacent_keys.map(|keys| app.count_completed_after_keys(keys)),
        [2186, 2187, 4373, 4374, 6560]
    );
}

#[test]
fn manual_play_and_replays_always_step_by_one_move() {
    let mut app = build_app_with_step_size(classic_puzzle(8), TowersStepSize::Tower);
    assert_eq!(app.count_completed_after_keys("end p left"), 254);
    assert_eq!(build_replay_app(En, "AB AC BC").count_completed_after_keys("s space"), 1);
}

#[test]
fn auto_play_speed_counts_steps_but_its_range_counts_moves() {
    let count_moves_at = |step_size, stop_at, times: [f64; 3]| {
        let mut app = build_app_with_step_size(classic_puzzle(8), step_size);
        app.apply_playback_options(PlaybackOptions {
            auto_play: true,
            stop_at,
            ..PlaybackOptions::default()
        });
        times.map(|seconds| app.count_completed_at(seconds))
    };
    assert_eq!(count_moves_at(TowersStepSize::Tower, None, [0.5, 1.5, 2.5]), [127, 128, 255]);
    assert_eq!(count_moves_at(TowersStepSize::Tower, Some(200), [1.5, 2.5, 9.0]), [128, 200, 200]);
    assert_eq!(count_moves_at(TowersStepSize::Call, Some(5), [6.5, 7.5, 99.0]), [0, 1, 5]);
}

/// Key sequences after which the solver makes the moves, with or without earlier manual moves.
const SETUP_KEYS: [&str; 4] =
    ["", "g 40% enter p a b b c c a p", "p a b p space space p b c a c p", "p p"];

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn step_forward_and_step_back_cancel_at_any_boundary(
        puzzle in any_puzzle(64),
        step_size in prop::sample::select(TowersStepSize::VARIANTS),
        setup_keys in prop::sample::select(&SETUP_KEYS[..]),
        (random, step_count) in (any::<u128>(), 1..6_usize),
    ) {
        let mut app = build_app_with_step_size(puzzle, step_size);
        app.press_keys(setup_keys);
        let total = app.playback().total_count();
        let starts = [random % (total + 1), random % 9, total.saturating_sub(random % 9)];
        let start = starts[step_count % 3].min(total);
        app.press_keys(&format!("g {start} enter {} left", "space ".repeat(step_count)));
        let capture_state = |app: &mut App| {
            app.finish_animation();
            let towers = app.scenes().towers().timeline().towers().clone();
            (app.playback().position(), towers, app.build_narration())
        };
        let (position, expected) = (app.playback().position(), capture_state(&mut app));
        app.press_keys("space");
        prop_assert!(app.playback().position() > position);
        app.press_keys("left");
        prop_assert_eq!(&capture_state(&mut app), &expected);
        app.press_keys(if position == PlaybackPosition::default() { "left" } else { "left space" });
        prop_assert_eq!(&capture_state(&mut app), &expected);
    }
}
