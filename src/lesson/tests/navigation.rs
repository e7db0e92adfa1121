//! Tests of moving between the steps, pages and courses of a lesson.

use std::time::Duration;

use proptest::prelude::*;
use ratatui::prelude::{Position, Size};
use strum::VariantArray;

use super::{
    STANDARD_SIZE, answer_correctly, assert_shows, click_at, complete_lesson, iter_lesson_apps,
    press_and_wait, render_page,
};
use crate::app::fixtures::{any_key, build_towers_app, classic_puzzle};
use crate::app::{Action, InputMode, PlaybackAction, Tab, find_key_action};
use crate::i18n::Lang::{self, En};
use crate::lesson::fixtures::{
    build_app_at_page, build_lesson_app, compute_correct_keys, get_lesson,
};
use crate::lesson::*;
use crate::testing::seeded;
use crate::text::SeekTarget;

#[test]
fn page_up_and_page_down_traverse_the_lesson_without_scoring() {
    for mut app in iter_lesson_apps(4) {
        complete_lesson(&mut app.clone(), |app| press_and_wait(app, "pgdn"));
        let press_count = app.controller().count_page_downs_to_end().unwrap();
        press_and_wait(&mut app, &"pgdn ".repeat(press_count));
        assert_shows(&app, &app.lang().score_message("0 / 17"));
        press_and_wait(&mut app, "pgdn");
        assert_eq!(app.input_mode(), InputMode::Score);
        // The 17 presses that revealed an answer are not repeated on the way back.
        press_and_wait(&mut app, &"pgup ".repeat(press_count - 17 - 1));
        assert_eq!(get_lesson(&app).page_number(), 2);
    }
}

#[test]
fn step_waits_for_a_key_and_a_step_back_restores_the_screen() {
    let mut app = build_app_at_page("The plan as code", 0);
    let mut checked_count = 0;
    while app.input_mode() != InputMode::Score {
        if get_lesson(&app).count_page_steps() > 1 {
            assert!(!app.playback().is_playing());
            press_and_wait(&mut app, "");
            let screen = render_page(&app, STANDARD_SIZE);
            for keys in ["pgdn pgup", "space left"] {
                app.press_keys(keys);
                assert_eq!(render_page(&app, STANDARD_SIZE), screen, "{keys}");
            }
            checked_count += 1;
        }
        app.press_keys("pgdn");
    }
    assert!(checked_count > 20);
}

#[test]
fn restart_returns_to_the_first_step_of_the_page() {
    let mut app = build_app_at_page("Down the stack", 0);
    let first_screen = render_page(&app, STANDARD_SIZE);
    press_and_wait(&mut app, "space");
    assert_shows(&app, "● ● ·");
    press_and_wait(&mut app, "r");
    assert_eq!(render_page(&app, STANDARD_SIZE), first_screen);
}

#[test]
fn page_down_count_reaches_the_score_page_from_every_position() {
    let mut app = build_lesson_app(En, 0);
    while app.input_mode() != InputMode::Score {
        let mut app_at_end = app.clone();
        let press_count = app.controller().count_page_downs_to_end().unwrap();
        app_at_end.press_keys(&"pgdn ".repeat(press_count - 1));
        assert_ne!(app_at_end.input_mode(), InputMode::Score);
        app_at_end.press_keys("pgdn");
        assert_eq!(app_at_end.input_mode(), InputMode::Score);
        let has_question = get_lesson(&app).get_open_answer_kind().is_some();
        app.press_keys(if has_question { "pgdn pgdn" } else { "pgdn" });
    }
}

#[test]
fn end_finishes_a_passing_run_before_it_leaves_the_page() {
    let mut app = build_app_at_page("Write the function", 0);
    app.press_keys(&format!("{} end", compute_correct_keys(&app)));
    assert_shows(&app, "Write the function");
    assert_eq!(app.playback().completed_count(), 7);
}

#[test]
fn unfinished_code_is_kept_when_the_page_changes() {
    let mut app = build_app_at_page("Write the function", 0);
    press_and_wait(&mut app, "down down down pgup pgdn");
    assert_shows(&app, "if n == 2:");
}

#[test]
fn no_panel_uses_a_term_before_the_text_introduces_it() {
    let mut app = build_lesson_app(En, 0);
    let mut narrated = String::new();
    while app.input_mode() != InputMode::Score {
        narrated.extend(app.build_narration().into_iter().map(|message| message.text));
        let screen = render_page(&app, STANDARD_SIZE);
        for term in [" mod ", "J(", "H(", "place", "old place", "hanoi(", "node"] {
            assert!(narrated.contains(term) || !screen.contains(term), "{term:?} in\n{screen}");
        }
        press_and_wait(&mut app, "pgdn");
    }
}

#[test]
fn each_course_can_be_taken_alone() {
    for (course, tab) in [(Course::Towers, Tab::Towers), (Course::Circle, Tab::Circle)] {
        let mut app = build_towers_app(En, classic_puzzle(3));
        app.set_controller(Lesson::new(&[course], 0));
        complete_lesson(&mut app, |app| {
            assert_eq!(app.scenes().active_tab(), tab);
            answer_correctly(app);
        });
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_input_keeps_the_page_in_range_at_any_screen_size(
        (seed, page_number) in (any::<u64>(), 1..32_u128),
        (width, height) in (55..130_u16, 16..40_u16),
        inputs in prop::collection::vec((any_key(), 0..80_u16, 0..24_u16), 20),
    ) {
        let mut app = build_lesson_app(Lang::VARIANTS[seed as usize % 2], seed);
        app.handle_action(Action::Playback(PlaybackAction::Seek(SeekTarget::Step(page_number))));
        for (key, x, y) in inputs {
            if let Some(action) = find_key_action(key, app.input_mode()) {
                app.handle_action(action);
            }
            render_page(&app, Size::new(width, height));
            click_at(&mut app, Position::new(x, y));
            app.advance_to(app.scenes().current_time() + Duration::from_millis(700));
            let lesson = get_lesson(&app);
            prop_assert!((1..=lesson.page_count()).contains(&lesson.page_number()));
        }
    }
}
