//! Tests of how questions are posed and of the feedback on answers.

use std::collections::HashSet;
use std::time::Duration;

use ratatui::prelude::Position;
use strum::VariantArray;

use super::{
    STANDARD_SIZE, assert_page_fits, assert_shows, click_at, complete_lesson, iter_lesson_apps,
    press_and_wait, render_page,
};
use crate::app::{InputMode, MessageKind};
use crate::i18n::Lang::En;
use crate::lesson::courses::{PageVariant, build_pages};
use crate::lesson::fixtures::{
    build_app_at_page, build_lesson_app, compute_correct_keys, get_lesson, list_candidate_keys,
    simulate_turns,
};
use crate::lesson::*;

#[test]
fn every_wrong_answer_gets_feedback_and_allows_a_retry() {
    for mut app in iter_lesson_apps(2) {
        complete_lesson(&mut app, |app| {
            let correct_keys = compute_correct_keys(app);
            let candidates = list_candidate_keys(get_lesson(app).get_open_answer_kind().unwrap());
            for wrong_keys in candidates.into_iter().filter(|keys| *keys != correct_keys) {
                let mut app = app.clone();
                press_and_wait(&mut app, &wrong_keys);
                let answer_kind = get_lesson(&app).get_open_answer_kind().cloned();
                assert!(
                    answer_kind.is_some(),
                    "{wrong_keys} in\n{}",
                    render_page(&app, STANDARD_SIZE)
                );
                if !app.scenes().towers().is_holding_disc() {
                    assert_eq!(app.build_narration()[1].kind, MessageKind::Warning);
                }
                assert_page_fits(&app);
                if !matches!(answer_kind, Some(AnswerKind::SolvePuzzle)) {
                    press_and_wait(&mut app, &format!("esc {correct_keys}"));
                    assert_eq!(
                        app.input_mode(),
                        InputMode::Page,
                        "{wrong_keys}, then {correct_keys}"
                    );
                }
            }
            press_and_wait(app, &correct_keys);
        });
    }
}

#[test]
fn empty_submission_explains_how_to_reveal_the_answer() {
    let mut app = build_lesson_app(En, 0);
    press_and_wait(&mut app, "space space");
    assert_shows(&app, En.reveal_answer_prompt());
}

#[test]
fn suboptimal_solution_is_accepted_with_its_move_count() {
    let mut app = build_lesson_app(En, 0);
    press_and_wait(&mut app, "space a c c b a c b c");
    assert_shows(&app, "You took 4 moves");
}

#[test]
fn solved_message_waits_for_the_last_disc_to_land() {
    let mut app = build_app_at_page("Two discs", 0);
    app.press_keys("a b a c b c");
    let mut moving_frame_count = 0;
    while app.scenes().towers().compute_disc_animation().is_some() {
        assert!(!render_page(&app, STANDARD_SIZE).contains("Solved"));
        app.advance_to(app.scenes().current_time() + Duration::from_millis(40));
        moving_frame_count += 1;
    }
    assert!(moving_frame_count > 0);
    assert_shows(&app, "Solved, well done");
}

#[test]
fn arguments_question_hides_the_code_and_names_the_selected_pegs() {
    let mut app = build_app_at_page("The second call", 0);
    let keys = compute_correct_keys(&app);
    let (first_two_keys, last_key) = keys.split_at(4);
    press_and_wait(&mut app, first_two_keys);
    assert_shows(&app, "hanoi(n-1,  via ,  from ,  _ )");
    assert!(!render_page(&app, STANDARD_SIZE).contains("move(from, to)"));
    press_and_wait(&mut app, last_key);
    assert_shows(&app, "move(from, to)");
}

#[test]
fn wrong_arguments_are_run_until_their_illegal_move() {
    let mut app = build_app_at_page("The first call", 0);
    press_and_wait(&mut app, "c b a");
    assert_shows(&app, "illegal");
}

#[test]
fn empty_seat_is_reported_as_invalid_rather_than_wrong() {
    let mut app = build_app_at_page("Who leaves next", 0);
    press_and_wait(&mut app, "99 enter");
    assert_shows(&app, "Nobody is at seat 99");
    assert!(!render_page(&app, STANDARD_SIZE).contains(En.wrong_answer_message()));
}

#[test]
fn wrong_survivor_is_played_until_their_elimination() {
    let mut app = build_app_at_page("The survivor", 3);
    let third_eliminated = simulate_turns(app.scenes().circle().config())[2].eliminated_seat;
    press_and_wait(&mut app, &format!("{third_eliminated} enter"));
    assert_eq!(app.playback().completed_count(), 3);
    press_and_wait(&mut app, "space");
    assert_eq!(app.playback().completed_count(), 1);
}

#[test]
fn questions_depend_only_on_the_seed() {
    let concatenate_prompts = |seed| {
        let pages = build_pages(Course::VARIANTS, seed, PageVariant::Course);
        pages
            .iter()
            .filter_map(|page| Some(page.question.as_ref()?.prompt.get(En)))
            .collect::<String>()
    };
    assert_eq!(concatenate_prompts(5), concatenate_prompts(5));
    assert_eq!((0..10).map(concatenate_prompts).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn clicking_a_label_selects_that_seat_peg_or_choice() {
    let mut app = build_lesson_app(En, 2);
    complete_lesson(&mut app, |app| {
        let correct_keys = compute_correct_keys(app);
        let is_choice = match get_lesson(app).get_open_answer_kind().unwrap() {
            AnswerKind::Number | AnswerKind::Code(_) => return press_and_wait(app, &correct_keys),
            answer_kind => matches!(answer_kind, AnswerKind::Choice(_)),
        };
        let has_panel =
            !matches!(get_lesson(app).get_open_answer_kind(), Some(AnswerKind::CallArguments(_)));
        let rows = if is_choice { 21..22 } else { 2..16 };
        let width = if has_panel && !is_choice { 45 } else { 80 };
        for key in correct_keys.split_whitespace().filter(|&key| key != "enter") {
            let label = if is_choice { key.into() } else { key.to_uppercase() };
            let screen = render_page(app, STANDARD_SIZE);
            let position = rows.clone().find_map(|y| {
                let row: String = screen.lines().nth(y)?.chars().take(width).collect();
                let words = row.replace(|c: char| !c.is_ascii_alphanumeric(), " ") + " ";
                let x = words.find(&format!(" {label} "))? + 1;
                // The text in the center of the circle also contains a seat number.
                let is_center_text = words[..x].ends_with("seat ");
                (!is_center_text).then_some(Position::new(x as u16, y as u16))
            });
            click_at(app, position.unwrap_or_else(|| panic!("{label} in\n{screen}")));
            press_and_wait(app, "");
        }
    });
    assert_shows(&app, "Score 17 / 17");
}
