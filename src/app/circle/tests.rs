//! Tests of the circle's steps and narration against a linked list and the plain recurrence.

use std::time::Duration;

use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::app::PlaybackAction::{
    self, IncreaseSpeed, Seek, StepBack, StepForward, ToggleAutoPlay,
};
use crate::app::{PlaybackPosition, Scene};
use crate::i18n::Lang;
use crate::puzzle::josephus::JosephusConfig;
use crate::puzzle::josephus::oracle::{LinkedList, any_small_circle, compute_survivor_position};
use crate::testing::seeded;
use crate::text::SeekTarget;

fn build_scene(config: &JosephusConfig, step_size: CircleStepSize) -> CircleScene {
    let mut scene = CircleScene::new(config.clone()).with_panel(Some(CirclePanel::Recursion));
    scene.set_step_size(step_size);
    scene
}

fn apply_action(scene: &mut CircleScene, action: PlaybackAction) {
    scene.playback_mut().handle_action(action);
}

/// Repeats `action` until the position stops changing, and returns every position on the way.
fn collect_positions(scene: &mut CircleScene, action: PlaybackAction) -> Vec<PlaybackPosition> {
    let mut positions = vec![scene.playback().position()];
    loop {
        apply_action(scene, action);
        if positions.last() == Some(&scene.playback().position()) {
            return positions;
        }
        positions.push(scene.playback().position());
    }
}

/// Returns the numbers in each of the two English narration messages.
fn extract_narrated_numbers(scene: &CircleScene) -> [Vec<u64>; 2] {
    let numbers = scene.build_narration(Lang::En).into_iter().map(|message| {
        message
            .text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|word| word.parse().ok())
            .collect()
    });
    numbers.collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn lap_step_covers_a_run_of_increasing_seats() {
    // The laps are 2 4 6 8 10, then 3 7, then 1 9, then 5.
    let mut scene = build_scene(&JosephusConfig::new(10, 2), CircleStepSize::Lap);
    assert_eq!(
        collect_positions(&mut scene, StepForward),
        [0, 5, 7, 9, 10].map(PlaybackPosition::from_completed)
    );
    apply_action(&mut scene, Seek(SeekTarget::Step(7)));
    assert_eq!(extract_narrated_numbers(&scene), [vec![2, 3, 7], vec![3, 9]]);
    apply_action(&mut scene, Seek(SeekTarget::Step(3)));
    assert_eq!(extract_narrated_numbers(&scene), [vec![3, 2, 6], vec![7, 7]]);
}

#[test]
fn historical_circle_ends_with_two_survivors() {
    let config = JosephusConfig { survivor_count: 2, ..JosephusConfig::new(41, 3) };
    let mut scene = build_scene(&config, CircleStepSize::Person);
    assert_eq!(
        collect_positions(&mut scene, StepForward).last(),
        Some(&PlaybackPosition::from_completed(39))
    );
    assert_eq!(scene.build_narration(Lang::En)[0].text, "Seats 16 and 31 survive.");
}

#[test]
fn eliminated_seat_is_not_named_until_the_count_animation_ends() {
    let mut scene = build_scene(&JosephusConfig::textbook_example(), CircleStepSize::Person);
    apply_action(&mut scene, StepForward);
    assert_eq!(
        scene.build_narration(Lang::En)[0].text,
        "Counting to 20: 2 laps of all 7 people, then 6 more…"
    );
    scene.playback_mut().advance_to(Duration::from_secs(3));
    assert_eq!(extract_narrated_numbers(&scene)[0], [6, 20, 8]);
}

#[test]
fn default_panel_is_the_list_and_the_narration_names_its_pointers() {
    let mut scene = CircleScene::new(JosephusConfig::new(13, 3));
    assert_eq!(scene.panel(), CirclePanel::List);
    apply_action(&mut scene, Seek(SeekTarget::Step(4)));
    assert_eq!(
        scene.build_narration(Lang::En)[1].text,
        "With p on 12 and prev on 11, prev.next = p.next made 11 skip to 13."
    );
}

#[test]
fn nothing_says_that_a_person_has_left_before_the_frame_does() {
    for (config, step_size, step_count) in [
        (JosephusConfig::textbook_example(), CircleStepSize::Person, 1),
        (JosephusConfig::textbook_example(), CircleStepSize::Count, 20),
        (JosephusConfig::new(13, 3), CircleStepSize::Person, 1),
        (JosephusConfig::new(13, 3), CircleStepSize::Count, 3),
        (JosephusConfig::new(13, 3), CircleStepSize::Lap, 1),
        (
            JosephusConfig { survivor_count: 5, ..JosephusConfig::new(10, 2) },
            CircleStepSize::Lap,
            1,
        ),
    ] {
        let mut scene = build_scene(&config, step_size);
        (0..step_count).for_each(|_| apply_action(&mut scene, StepForward));
        let mut observed = Vec::new();
        for tick in 0..200 {
            scene.playback_mut().advance_to(Duration::from_millis(tick * 25));
            let has_left = scene.count_displayed_progress() == scene.playback().completed_count();
            assert!(has_left || !scene.is_solved());
            let messages = scene.build_narration(Lang::En);
            let says_result =
                ["left", "survive"].iter().any(|word| messages[0].text.contains(word));
            observed.push((has_left, says_result));
        }
        observed.dedup();
        assert_eq!(observed, [(false, false), (true, true)], "{step_size:?}");
    }
}

#[test]
fn recurrence_narration_adds_the_count_of_the_previous_turn() {
    let mut scene = build_scene(&JosephusConfig::textbook_example(), CircleStepSize::Person);
    apply_action(&mut scene, Seek(SeekTarget::Step(5)));
    let messages = scene.build_narration(Lang::En);
    assert_eq!(messages[0].text, "Seat 2 reached 4 and left; the next M is 1.");
    assert!(messages[1].text.ends_with("Add the 4 just counted: J(3) = (J(2) + 4) mod 3."));
}

#[test]
fn fast_play_has_constant_narration_and_a_fast_pace() {
    for &step_size in CircleStepSize::VARIANTS {
        let mut scene = build_scene(&JosephusConfig::new(1000, 3), step_size);
        for action in [IncreaseSpeed, IncreaseSpeed, IncreaseSpeed, ToggleAutoPlay] {
            apply_action(&mut scene, action);
        }
        let initial_narration = scene.build_narration(Lang::En);
        for tick in 1..40 {
            scene.playback_mut().advance_to(Duration::from_millis(tick * 40));
            assert_eq!(scene.build_narration(Lang::En), initial_narration);
            assert_eq!(scene.compute_frame_state().pace, Pace::FastTurns);
        }
        assert!(scene.playback().completed_count() > 0);
    }
}

#[test]
fn clones_of_a_scene_share_the_step_boundaries_of_every_size() {
    let scene = CircleScene::new(JosephusConfig::textbook_example());
    for &step_size in CircleStepSize::VARIANTS {
        let (mut first, mut second) = (scene.clone(), scene.clone());
        first.set_step_size(step_size);
        second.set_step_size(step_size);
        assert!(std::ptr::addr_eq(first.playback().boundaries(), second.playback().boundaries()));
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn step_forward_and_step_back_cancel_at_any_boundary(config in any_small_circle()) {
        for &step_size in CircleStepSize::VARIANTS {
            let mut scene = build_scene(&config, step_size);
            let forward = collect_positions(&mut scene, StepForward);
            prop_assert!(forward.is_sorted());
            prop_assert!(scene.is_solved());
            let mut backward = collect_positions(&mut scene, StepBack);
            backward.reverse();
            prop_assert_eq!(&forward, &backward);
            for pair in forward.windows(2) {
                apply_action(&mut scene, StepForward);
                apply_action(&mut scene, StepBack);
                prop_assert_eq!(scene.playback().position(), pair[0]);
                apply_action(&mut scene, StepForward);
                prop_assert_eq!(scene.playback().position(), pair[1]);
            }
        }
    }

    #[test]
    fn narration_matches_a_linked_list(config in any_small_circle()) {
        let mut scene = build_scene(&config, CircleStepSize::Count);
        let mut list = LinkedList::new(&config);
        let seat_number = |seat| u64::from(config.get_seat_number(seat));
        prop_assert!(extract_narrated_numbers(&scene)[0].starts_with(&[seat_number(list.p), list.count]));
        let mut turn_counts = Vec::new();
        while list.len() > config.final_people_count() as usize {
            let (previous_seats, m) = (list.collect_seats_from_current(), list.count);
            for count in 1..m {
                apply_action(&mut scene, StepForward);
                prop_assert_eq!(&extract_narrated_numbers(&scene)[0], &[seat_number(list.p), count]);
                list.advance_pointers();
            }
            let eliminated = list.unlink_current();
            turn_counts.push(m);
            apply_action(&mut scene, StepForward);
            scene.playback_mut().pause();
            if scene.is_solved() {
                break;
            }
            let [event, explanation] = extract_narrated_numbers(&scene);
            let password = config.get_password(eliminated);
            let expected_event: Vec<_> = [seat_number(eliminated), m].into_iter().chain(password).collect();
            prop_assert_eq!(event, expected_event);

            let (n, start_seat) = (list.len() as u64, seat_number(list.p));
            let seats = list.collect_seats_from_current();
            let previous_position = |position| {
                previous_seats.iter().position(|&seat| seat == seats[position as usize]).unwrap() as u64
            };
            prop_assert_eq!(explanation, match (turn_counts.len() - 1) % 5 {
                _ if n == 1 => vec![start_seat, 0, 1, 0],
                0 => vec![n, start_seat],
                1 => vec![start_seat, 0, seat_number(seats[1]), 1],
                2 => vec![start_seat, previous_position(0), 0],
                3 => vec![m, n - 1, m, n + 1, previous_position(n - 1), n + 1],
                _ => vec![m, n + 1, n, m, n + 1],
            });
        }
        apply_action(&mut scene, StepForward);
        scene.playback_mut().pause();
        let [event, explanation] = extract_narrated_numbers(&scene);
        let mut survivors: Vec<_> = list.collect_seats_from_current().into_iter().map(seat_number).collect();
        survivors.sort_unstable();
        prop_assert_eq!(&event, &survivors);
        let (people_count, seat) = (config.people_count.into(), seat_number(list.p));
        let position = compute_survivor_position(people_count, &turn_counts);
        prop_assert_eq!(explanation, match survivors.len() as u64 {
            1 => [1, 0, people_count, position, seat],
            survivor_count => [seat, 0, survivor_count, people_count, position],
        });
    }
}
