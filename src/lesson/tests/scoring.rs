//! Tests of which answers count toward the score.

use super::{
    STANDARD_SIZE, answer_correctly, assert_shows, complete_lesson, iter_lesson_apps,
    press_and_wait, render_page,
};
use crate::app::App;
use crate::i18n::Lang::En;
use crate::lesson::fixtures::{
    build_app_at_page, build_lesson_app, compute_correct_keys, get_lesson,
};

#[test]
fn independently_computed_answers_get_a_full_score() {
    for mut app in iter_lesson_apps(8) {
        complete_lesson(&mut app, answer_correctly);
        assert_shows(&app, &app.lang().score_message("17 / 17"));
        assert!(!render_page(&app, STANDARD_SIZE).contains('×'));
    }
}

#[test]
fn only_first_attempts_score_and_practice_repeats_the_missed_questions() {
    let mut app = build_lesson_app(En, 1);
    complete_lesson(&mut app, |app| {
        let correct_keys = compute_correct_keys(app);
        let first_keys = match get_lesson(app).page_title(En) {
            "The largest disc" => "a",
            "Counting the moves" => "2 enter r",
            "The base case" => "pgdn left space r",
            // Neither an empty seat nor an illegal move counts as an attempt.
            "Who leaves next" => "99 enter",
            "Two discs" => "c",
            _ => "",
        };
        press_and_wait(app, first_keys);
        press_and_wait(app, &correct_keys);
    });
    assert_shows(&app, "Score 14 / 17");
    let list_missed_titles = |app: &App| -> Vec<_> {
        let results = get_lesson(app).get_score_page_results().unwrap().into_iter();
        results.filter(|result| !result.is_correct()).map(|result| (result.title)(En)).collect()
    };
    let missed_titles = ["The largest disc", "The base case", "Counting the moves"];
    assert_eq!(list_missed_titles(&app), missed_titles);

    let mut practiced_titles = Vec::new();
    press_and_wait(&mut app, "m");
    complete_lesson(&mut app, |app| {
        practiced_titles.push(get_lesson(app).page_title(En));
        if practiced_titles.len() == 2 {
            press_and_wait(app, "pgdn");
        } else {
            answer_correctly(app);
        }
    });
    assert_eq!(practiced_titles, missed_titles);
    assert_eq!(list_missed_titles(&app), ["The base case"]);
    assert_shows(&app, "Score 14 / 17 at the first try. Extra questions: 2 / 3.");
}

#[test]
fn score_page_distinguishes_wrong_revealed_and_unanswered_questions() {
    let mut app = build_lesson_app(En, 0);
    press_and_wait(&mut app, "space pgdn pgdn pgdn end");
    assert_shows(&app, En.no_answers_message());
    assert!(!render_page(&app, STANDARD_SIZE).contains('×'));
    press_and_wait(&mut app, "home space pgdn pgdn a end");
    for expected in ["● p.  2", "× p.  4", "· p.  7", "× look again  ● answer shown  · not tried"]
    {
        assert_shows(&app, expected);
    }
    press_and_wait(&mut app, "m");
    assert_shows(&app, "from A to B");
    press_and_wait(&mut app, "a c a b c b space pgdn end");
    assert_shows(&app, "Extra questions: 1 / 2.");
}

#[test]
fn running_the_given_bug_is_no_attempt_but_running_a_wrong_change_is() {
    for (first_keys, expected_score) in [("enter end r", "Score 1 /"), ("up end r", "Score 0 /")] {
        let mut app = build_app_at_page("Debug the function", 0);
        press_and_wait(&mut app, first_keys);
        answer_correctly(&mut app);
        assert_shows(&app, "Passes 6 / 6");
        press_and_wait(&mut app, "end");
        assert_shows(&app, expected_score);
    }
}

#[test]
fn hint_that_gives_an_answer_counts_as_showing_it() {
    for (hint_keys, expected_score) in [("h h esc", "Score 1 /"), ("h h h esc", "Score 0 /")] {
        let mut app = build_app_at_page("Debug the loop", 0);
        let first_blank = get_lesson(&app).answer_input().editor().unwrap().selected_blank();
        press_and_wait(&mut app, hint_keys);
        while get_lesson(&app).answer_input().editor().unwrap().selected_blank() != first_blank {
            app.press_keys("left");
        }
        answer_correctly(&mut app);
        press_and_wait(&mut app, "end");
        assert_shows(&app, expected_score);
    }
}
