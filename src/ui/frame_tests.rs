//! Tests of everything around the scenes: the footer, overlays, screen modes and language.

use std::iter;

use ratatui::prelude::*;
use strum::VariantArray;

use super::RenderOptions;
use super::fixtures::{STANDARD_SIZE, render_to_buffer, render_to_text};
use super::help::HelpWindow;
use super::screen::create_controller_view;
use crate::app::fixtures::{Scenario, build_towers_app, classic_puzzle};
use crate::app::{App, Effect, Key, ScenePart, ScreenMode, find_key_action};
use crate::i18n::Lang::{self, En, Zh};
use crate::lesson::fixtures::build_lesson_app;

/// Returns `app` after `keys` have been pressed and all animations have finished.
fn settle_after_keys(mut app: App, keys: &str) -> App {
    app.press_keys(keys);
    app.advance_to_seconds(600.0);
    app
}

/// Iterates over the lesson in `lang` at every page, with each question open and then revealed.
fn iter_lesson_apps(lang: Lang) -> impl Iterator<Item = App> {
    let first_page = build_lesson_app(lang, 1);
    let press_count = first_page.controller().count_page_downs_to_end().unwrap();
    let turn_page = |app: &App| {
        let mut app = app.clone();
        app.press_keys("pgdn");
        Some(app)
    };
    let apps = iter::successors(Some(first_page), turn_page).take(press_count + 1);
    apps.map(|app| settle_after_keys(app, ""))
}

fn list_help_keys(app: &App, options: RenderOptions) -> Vec<Key> {
    let layout =
        create_controller_view(app).compute_layout(STANDARD_SIZE.into(), app.screen_mode());
    HelpWindow::new(app, &layout.unwrap(), options).iter_keys().collect()
}

/// Asserts that each key in the help of `app` quits, or does more than close the help.
fn assert_help_keys_have_effect(mut app: App) {
    let render_frame = |app: &App| render_to_buffer(app, RenderOptions::default(), STANDARD_SIZE);
    let (unchanged_frame, progress) = (render_frame(&app), app.get_progress());
    let screen = render_to_text(&app, STANDARD_SIZE);
    app.press_keys("?");
    for key in list_help_keys(&app, RenderOptions::default()) {
        let mut app = app.clone();
        let effect = app.handle_action(find_key_action(key, app.input_mode()).unwrap());
        let has_effect = match key {
            Key::Esc => app.overlay().is_none(),
            _ if effect.is_some() => effect == Some(Effect::Quit),
            _ => {
                app.get_progress() != progress
                    || [600.0, 600.5, 660.0].into_iter().any(|seconds| {
                        app.advance_to_seconds(seconds);
                        render_frame(&app) != unchanged_frame
                    })
            }
        };
        assert!(has_effect, "{key} in\n{screen}");
    }
}

#[test]
fn every_key_in_the_help_has_an_effect_in_free_play() {
    use Scenario::{OneDisc, OnePerson, ReplayWithMistakes, TextbookCircle, ThreeDiscs};
    for scenario in [ThreeDiscs, TextbookCircle, ReplayWithMistakes, OneDisc, OnePerson] {
        for keys in ["", "space", "end", "- - - -", "p", "end p"] {
            assert_help_keys_have_effect(settle_after_keys(scenario.build_app(En), keys));
        }
    }
}

#[test]
fn every_key_in_the_help_has_an_effect_in_the_lesson() {
    iter_lesson_apps(En).for_each(assert_help_keys_have_effect);
}

#[test]
fn help_lists_a_key_only_while_it_applies() {
    let is_listed = |key, keys, options| {
        let app = settle_after_keys(build_towers_app(En, classic_puzzle(3)), keys);
        list_help_keys(&app, options).contains(&key)
    };
    let options = RenderOptions::default();
    for (key, listed_after, omitted_after) in
        [(Key::Left, "space", ""), (Key::Right, "", "end"), (Key::Char('e'), "", "z")]
    {
        assert!(is_listed(key, listed_after, options), "{key}");
        assert!(!is_listed(key, omitted_after, options), "{key}");
    }
    assert!(is_listed(Key::Char('l'), "", options));
    assert!(!is_listed(Key::Char('l'), "", RenderOptions { is_english_only: true, ..options }));
}

#[test]
fn footer_shows_the_core_keys_at_80_columns() {
    for scenario in [Scenario::ThreeDiscs, Scenario::TextbookCircle] {
        for (&lang, keys) in Lang::VARIANTS.iter().flat_map(|lang| [(lang, ""), (lang, "end")]) {
            let app = settle_after_keys(scenario.build_app(lang), keys);
            let screen = render_to_text(&app, STANDARD_SIZE);
            let words: Vec<_> = screen.lines().last().unwrap().split_whitespace().collect();
            for key in ["space", "←", "a", "r", "n", "?", "q"] {
                assert!(words.contains(&key), "{key} in {words:?}");
            }
        }
    }
}

#[test]
fn overlays_dim_the_header_and_the_status_line() {
    for (keys, expects_dim) in [("", false), ("n", true), ("?", true)] {
        let app = settle_after_keys(build_towers_app(En, classic_puzzle(3)), keys);
        let buffer = render_to_buffer(&app, RenderOptions::default(), STANDARD_SIZE);
        for position in [(2, 0), (1, 22)] {
            let cell = &buffer[position];
            let is_dim = cell.modifier == Modifier::DIM && cell.bg == Color::Reset;
            assert_eq!(is_dim, expects_dim, "{cell:?} after {keys:?}");
        }
    }
}

#[test]
fn window_that_spans_the_screen_hides_the_panels_behind_it() {
    for (keys, width, height) in [("?", 40, 12), ("?", 80, 24), ("?", 84, 30), ("n", 44, 20)] {
        let app = settle_after_keys(build_towers_app(En, classic_puzzle(3)), keys);
        let screen = render_to_text(&app, Size::new(width, height));
        assert_eq!(screen.matches(['╭', '╮', '╰', '╯']).count(), 4, "{screen}");
    }
}

#[test]
fn lesson_stays_compact_and_centered_in_a_large_window() {
    let app = build_lesson_app(En, 1);
    let screen = render_to_text(&app, Size::new(200, 60));
    let rows: Vec<_> =
        screen.lines().skip(15).take(30).map(|row| row.get(50..).unwrap_or("")).collect();
    assert_eq!(rows.join("\n"), render_to_text(&app, Size::new(100, 30)));
}

#[test]
fn only_mode_fills_the_window_with_one_part() {
    for scenario in [Scenario::ThreeDiscs, Scenario::TextbookCircle] {
        let [picture, panel] = [ScenePart::Picture, ScenePart::Panel].map(|part| {
            let mut app = scenario.build_app(En);
            app.set_screen_mode(ScreenMode::Only(part));
            app.press_keys("?");
            render_to_text(&app, super::MIN_SCREEN_SIZE);
            app.press_keys("esc");
            render_to_text(&app, Size::new(180, 50))
        });
        for screen in [&picture, &panel] {
            assert!(screen.starts_with('╭'), "{screen}");
            for text in ["Josephus", "0 / 7", "quit"] {
                assert!(!screen.contains(text), "{text} in\n{screen}");
            }
        }
        assert!(picture.ends_with('╯'), "{picture}");
        assert_ne!(picture.lines().next(), panel.lines().next());
    }
}

#[test]
fn language_key_gives_the_screen_of_the_other_language() {
    let iter_apps = |lang| {
        let free_play_apps = Scenario::VARIANTS.iter().flat_map(move |scenario| {
            ["space", "e", "p 1 2 1 2", "?"]
                .map(|keys| settle_after_keys(scenario.build_app(lang), keys))
        });
        free_play_apps.chain(iter_lesson_apps(lang))
    };
    for (mut app, chinese_app) in iter_apps(En).zip(iter_apps(Zh)) {
        let english_screen = render_to_text(&app, STANDARD_SIZE);
        app.press_keys("l");
        assert_eq!(
            render_to_text(&app, STANDARD_SIZE),
            render_to_text(&chinese_app, STANDARD_SIZE)
        );
        app.press_keys("l");
        assert_eq!(render_to_text(&app, STANDARD_SIZE), english_screen);
    }
}
