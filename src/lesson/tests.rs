//! End-to-end tests of lessons through keys, clicks and rendered screens.

mod navigation;
mod questions;
mod scoring;

use std::time::Duration;

use ratatui::prelude::{Position, Size};
use strum::VariantArray;

use crate::app::{App, InputMode};
use crate::i18n::Lang::{self};
use crate::lesson::fixtures::{build_lesson_app, compute_correct_keys, get_lesson};
use crate::lesson::*;
use crate::ui::fixtures::{PROJECTOR_SIZE, STANDARD_SIZE, render_to_text};
use crate::ui::{MouseEvent, MouseEventKind, RenderOptions, find_mouse_action};

const MIN_LESSON_SIZE: Size = Size::new(60, 18);

/// Presses `keys`, and then advances the time until every clip has finished.
fn press_and_wait(app: &mut App, keys: &str) {
    app.press_keys(keys);
    app.advance_to(app.scenes().current_time() + Duration::from_secs(100));
}

fn render_page(app: &App, size: Size) -> String {
    render_to_text(app, size).replace('█', " ")
}

fn click_at(app: &mut App, position: Position) {
    for kind in [MouseEventKind::Press, MouseEventKind::Release] {
        if let Some(action) = find_mouse_action(
            MouseEvent { kind, position },
            app,
            RenderOptions::default(),
            STANDARD_SIZE.into(),
        ) {
            app.handle_action(action);
        }
    }
}

fn answer_correctly(app: &mut App) {
    press_and_wait(app, &compute_correct_keys(app));
}

#[track_caller]
fn assert_shows(app: &App, expected: &str) {
    let screen = render_page(app, STANDARD_SIZE);
    assert!(screen.contains(expected), "{expected:?} in\n{screen}");
}

/// Returns every text that the current page of `app` must show.
fn list_expected_texts(app: &App) -> Vec<String> {
    let (lang, lesson) = (app.lang(), get_lesson(app));
    let mut texts: Vec<_> = app.build_narration().into_iter().map(|message| message.text).collect();
    if lesson.answer_input().editor().is_some() {
        // The editor keeps its rows, and omits later messages in a small window.
        texts.truncate(1);
    } else if app.input_mode() == InputMode::Score {
        texts.truncate(2);
    }
    texts.push(lesson.page_title(lang).into());
    texts.push(lang.page_progress_label(lesson.page_number(), lesson.page_count()));
    match lesson.get_open_answer_kind() {
        Some(AnswerKind::Choice(choices)) => {
            texts.extend(choices.iter().map(|choice| choice.get(lang).into()));
        }
        Some(_) if lesson.answer_input().is_showing_wrong_answer() => {
            texts.push(lang.retry_prompt().into());
        }
        Some(AnswerKind::Peg | AnswerKind::CallArguments(_)) => {
            texts.push(lang.select_peg_prompt().into());
        }
        Some(AnswerKind::Code(_)) => texts.push(lang.own_code_title().into()),
        Some(AnswerKind::Seat(_)) => texts.push(lang.select_seat_prompt().into()),
        Some(AnswerKind::Number) => texts.push(lang.type_number_prompt().into()),
        Some(_) if !app.scenes().towers().is_holding_disc() => {
            texts.push(lang.lift_disc_prompt().into());
        }
        _ => {}
    }
    let results = lesson.get_score_page_results().into_iter().flatten();
    texts.extend(results.map(|result| (result.title)(lang).into()));
    texts
}

/// Asserts that all text of the current page is on screen and leaves enough rows for the picture.
#[track_caller]
fn assert_page_fits(app: &App) {
    let remove_whitespace = |text: &str| text.split_whitespace().collect::<String>();
    let expected_texts = list_expected_texts(app);
    for (size, min_picture_rows) in
        [(STANDARD_SIZE, 16), (PROJECTOR_SIZE, 10), (MIN_LESSON_SIZE, 8)]
    {
        let screen = render_page(app, size);
        for text in &expected_texts {
            assert!(
                remove_whitespace(&screen).contains(&remove_whitespace(text)),
                "{text:?} in\n{screen}"
            );
        }
        let last_picture_row = screen.lines().nth(min_picture_rows).unwrap();
        assert!(last_picture_row.starts_with(['│', '╰']), "the picture is too short in\n{screen}");
    }
}

/// Steps to the score page, checking each page and calling `answer` for each open question.
fn complete_lesson(app: &mut App, mut answer: impl FnMut(&mut App)) {
    while app.input_mode() != InputMode::Score {
        let page_number = get_lesson(app).page_number();
        press_and_wait(app, "");
        assert_page_fits(app);
        for _ in 1..get_lesson(app).count_page_steps() {
            press_and_wait(app, "space");
            assert_page_fits(app);
        }
        if get_lesson(app).get_open_answer_kind().is_some() {
            press_and_wait(app, "space");
            assert_eq!(
                get_lesson(app).page_number(),
                page_number,
                "space must not skip a question"
            );
            answer(app);
            assert_page_fits(app);
        }
        press_and_wait(app, "space");
        assert_eq!(
            get_lesson(app).page_number(),
            page_number + 1,
            "{}",
            render_page(app, STANDARD_SIZE)
        );
    }
    assert_page_fits(app);
}

/// Iterates over a lesson in every language for each seed below `seed_count`.
fn iter_lesson_apps(seed_count: u64) -> impl Iterator<Item = App> {
    (0..seed_count)
        .flat_map(|seed| Lang::VARIANTS.iter().map(move |&lang| build_lesson_app(lang, seed)))
}
