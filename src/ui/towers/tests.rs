//! Tests of what the towers screen must show.

use proptest::prelude::*;
use ratatui::prelude::*;
use strum::VariantArray;

use super::counters::DiscCountersPanel;
use crate::app::App;
use crate::app::fixtures::{build_replay_app, build_towers_app, classic_puzzle};
use crate::i18n::Lang::{self, En};
use crate::puzzle::hanoi::tests::{any_puzzle, iter_all_puzzles};
use crate::puzzle::hanoi::{Puzzle, Rule};
use crate::testing::seeded;
use crate::ui::RenderOptions;
use crate::ui::fixtures::{
    PROJECTOR_SIZE, STANDARD_SIZE, convert_buffer_to_text, measure_screen_changes, render_to_text,
};

fn render_after_keys(app: &mut App, keys: &str, size: Size) -> String {
    app.press_keys(keys);
    render_to_text(app, size)
}

/// Returns the narration rows of an 80x24 `screen`, without whitespace.
fn extract_narration(screen: &str) -> String {
    screen.lines().skip(20).take(2).flat_map(str::split_whitespace).collect()
}

#[test]
fn code_bar_reaches_every_line_down_to_the_projector_size() {
    for puzzle in iter_all_puzzles([3, 10, 64]) {
        for size in [PROJECTOR_SIZE, Size::new(70, 24), STANDARD_SIZE] {
            let mut app = build_towers_app(En, puzzle);
            let mut marked_text = String::new();
            for keys in ["g 1 enter s s left", "space", "space", "space", "space"] {
                let screen = render_after_keys(&mut app, keys, size);
                // In a short box, the signature and the column headings become the titles.
                assert!(screen.replace(", ", ",").contains("hanoi(n,from,via,to):"), "{screen}");
                assert!(screen.contains(" from via to"), "{screen}");
                assert!(screen.matches("hanoi(n-1,").count() >= 2, "{screen}");
                // The spaces of the bar are filled cells.
                let bar_rows = screen.lines().filter_map(|row| row.split_once("││█"));
                marked_text.extend(bar_rows.map(|(_, bar)| bar.replace('█', " ")));
            }
            for line in ["if n == 1:", "return move(", "hanoi(n-1,"] {
                assert!(marked_text.contains(line), "{line} in {marked_text}");
            }
        }
    }
}

#[test]
fn selected_panel_or_step_size_is_described_until_the_next_step() {
    for &lang in Lang::VARIANTS {
        for setup_keys in ["", "v v", "tab"] {
            let mut app = build_towers_app(lang, classic_puzzle(6));
            app.press_keys(setup_keys);
            for key in ["e", "e", "e", "e", "e", "e", "s", "s", "s"] {
                let screen = render_after_keys(&mut app, key, STANDARD_SIZE);
                let scene = app.active_scene();
                let description = if key == "e" {
                    scene.panel_description()
                } else {
                    scene.step_size_description()
                };
                assert_eq!(extract_narration(&screen), description(lang).replace(' ', ""));
                app.press_keys("space left");
                assert_eq!(app.build_narration(), app.active_scene().build_narration(lang));
            }
        }
    }
}

#[test]
fn remaining_time_is_shown_only_during_auto_play() {
    let mut app = build_towers_app(En, classic_puzzle(6));
    assert!(!render_after_keys(&mut app, "", STANDARD_SIZE).contains(" left"));
    assert!(render_after_keys(&mut app, "a", STANDARD_SIZE).contains("62 seconds left"));
    assert!(render_after_keys(&mut app, "s", STANDARD_SIZE).contains("3 seconds left"));
}

#[test]
fn bare_or_small_screen_shows_only_the_picture_and_status_line() {
    for (keys, size) in [
        ("z", STANDARD_SIZE),
        ("", Size::new(80, 11)),
        ("", Size::new(39, 23)),
        ("", Size::new(20, 6)),
    ] {
        let screen = render_after_keys(&mut build_towers_app(En, classic_puzzle(3)), keys, size);
        assert!(screen.lines().last().unwrap().starts_with(" Move 0 / 7"), "{screen}");
        for text in ["Hanoi", "Goal", "quit", "╭"] {
            assert!(!screen.contains(text), "{text} in\n{screen}");
        }
    }
}

#[test]
fn counters_panel_indicates_hidden_counters() {
    let options = RenderOptions::default();
    for disc_count in 1..=20 {
        let app = build_towers_app(En, classic_puzzle(disc_count));
        for (width, height) in (14..40).flat_map(|width| (3..6).map(move |height| (width, height)))
        {
            let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
            DiscCountersPanel::new(app.scenes().towers().timeline(), En, options)
                .render(buf.area, &mut buf);
            let panel = convert_buffer_to_text(&buf, options);
            let shows_all = panel.matches(" 0").count() == usize::from(disc_count);
            let has_indicator = panel.contains('⋮') || panel.contains("more");
            assert_ne!(shows_all, has_indicator, "{panel}");
        }
    }
}

#[test]
fn long_counters_show_their_last_digits_during_slow_play() {
    for (width, height) in [(40, 12), (60, 20), (80, 24), (120, 36), (200, 60)] {
        let mut app = build_towers_app(En, classic_puzzle(64));
        let screen = render_after_keys(&mut app, "g 1800000246 enter a", Size::new(width, height))
            .replace(',', "");
        // Disc 1 makes every second move.
        assert!(screen.contains("0124"), "{screen}");
        // Each peg takes part in two of every three moves.
        assert!(screen.contains("0165"), "{screen}");
    }
}

#[test]
fn fast_play_shows_motion_without_large_flashes() {
    let large_size = Size::new(120, 36);
    for (disc_count, speed_presses) in [(5, 2), (5, 3), (8, 4), (12, 7), (64, 13), (64, 22)] {
        for (rule, keys, size) in [
            (Rule::Classic, "", STANDARD_SIZE),
            (Rule::Classic, "z", STANDARD_SIZE),
            (Rule::Classic, "e", STANDARD_SIZE),
            (Rule::Classic, "e e", large_size),
            (Rule::Classic, "e", large_size),
            (Rule::Cyclic, "", PROJECTOR_SIZE),
            (Rule::Adjacent, "", large_size),
            (Rule::Classic, "", Size::new(200, 60)),
        ] {
            let mut app = build_towers_app(En, Puzzle { rule, ..classic_puzzle(disc_count) });
            app.press_keys(&format!("g 33% enter {keys} {}a", "+ ".repeat(speed_presses)));
            let changes = measure_screen_changes(app, size);
            let case = format!("{disc_count} {rule:?} {keys} +{speed_presses} {size}: {changes:?}");
            assert!(changes.flashing <= 0.01, "{case}");
            assert!(changes.changing > 0.0, "{case}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn first_two_narration_messages_fit_the_standard_size(
        puzzle in any_puzzle(64),
        lang in prop::sample::select(Lang::VARIANTS),
        seek_keys in prop::sample::select(
            &["", "end", "end left", "g 1 enter", "g 37% enter", "g 50% enter"][..]
        ),
        keys in prop::sample::select(
            &["", "space", "s space", "s space space", "s s space", "i i", "o", "f", "p", "+ a"][..]
        ),
    ) {
        let mut app = build_towers_app(lang, puzzle);
        let screen = render_after_keys(&mut app, &format!("{seek_keys} {keys}"), STANDARD_SIZE);
        for message in app.active_scene().build_narration(lang).iter().take(2) {
            let is_shown = extract_narration(&screen).contains(&message.text.replace(' ', ""));
            prop_assert!(is_shown, "{} in\n{}", message.text, screen);
        }
    }
}

#[test]
fn replay_of_a_known_bug_shows_its_line_and_its_live_stack() {
    // The second call passes its pegs unchanged, so disc 1 is not where the third move looks for it.
    let mut app = build_replay_app(En, "AC AB AB AC AB AC AC");
    app.press_keys("space");
    app.finish_animation();
    let screen = render_to_text(&app, STANDARD_SIZE).replace('█', " ");
    assert!(screen.contains("×  hanoi(n-1, from, via, to)"), "{screen}");
    assert!(screen.contains("✓  hanoi(n-1, via, from, to)"), "{screen}");
    assert!(screen.contains("1   A    B   C  running"), "{screen}");
    app.press_keys("end");
    let screen = render_to_text(&app, STANDARD_SIZE).replace('█', " ");
    assert!(screen.contains("illegal"), "{screen}");
}
