//! Snapshots of whole screens, and invariants that hold at every size.

use ratatui::layout::Size;
use strum::VariantArray;

use super::fixtures::{
    PROJECTOR_SIZE, STANDARD_SIZE, convert_buffer_to_text, render_to_buffer, render_to_text,
};
use super::*;
use crate::app::fixtures::{
    build_circle_app, build_replay_app, build_towers_app, classic_puzzle, count_three_config,
    iter_scenario_apps,
};
use crate::app::{App, ScenePart, ScreenMode};
use crate::i18n::Lang::{En, Zh};
use crate::puzzle::hanoi::{Puzzle, Rule};
use crate::puzzle::josephus::JosephusConfig;

const ASCII_OPTIONS: RenderOptions = RenderOptions {
    theme: Theme::Rainbow,
    color_depth: ColorDepth::None,
    glyph_set: GlyphSet::Ascii,
    is_english_only: false,
};
const CONSOLE_OPTIONS: RenderOptions =
    RenderOptions { glyph_set: GlyphSet::Console, ..ASCII_OPTIONS };

/// An app after some keys have been pressed and all animations have finished.
struct TestScreen {
    app: App,
    options: RenderOptions,
    size: Size,
}

impl TestScreen {
    fn new(mut app: App, keys: &str) -> Self {
        app.press_keys(keys);
        app.advance_to_seconds(60.0);
        Self { app, options: RenderOptions::default(), size: STANDARD_SIZE }
    }

    fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    fn with_options(self, options: RenderOptions) -> Self {
        Self { options, ..self }
    }

    fn render_text(&self) -> String {
        convert_buffer_to_text(&render_to_buffer(&self.app, self.options, self.size), self.options)
    }
}

#[test]
fn screens_match_their_snapshots() {
    let towers =
        |disc_count, keys| TestScreen::new(build_towers_app(En, classic_puzzle(disc_count)), keys);
    let variant = |lang, rule, disc_count, keys| {
        TestScreen::new(build_towers_app(lang, Puzzle { rule, ..classic_puzzle(disc_count) }), keys)
    };
    let replay = |moves, keys| TestScreen::new(build_replay_app(En, moves), keys);
    let circle = |lang, config, keys| TestScreen::new(build_circle_app(lang, config), keys);
    let min_full_size = Size::new(40, 12);
    let screens = vec![
        ("three_discs", towers(3, "g 5 enter")),
        ("thick_discs", towers(2, "").with_size(Size::new(160, 26))),
        ("projector", towers(10, "g 700 enter").with_size(PROJECTOR_SIZE)),
        ("sixty_four_discs", towers(64, "g 37% enter")),
        ("all_panels", variant(En, Rule::Adjacent, 4, "g 42 enter").with_size(Size::new(160, 48))),
        ("cyclic_values", variant(Zh, Rule::Cyclic, 5, "e e")),
        ("ascii_map", towers(5, "g 11 enter e e e").with_options(ASCII_OPTIONS)),
        ("console", towers(8, "g 100 enter e e").with_options(CONSOLE_OPTIONS)),
        ("hint", towers(4, "p 1 3 h")),
        ("illegal_move", replay("AC AB BC AC BA BC AC", "end")),
        ("known_bug", replay("AB AC BA AB CB CA BC AC BA BC AB BA CA CB AC", "g 3 enter")),
        ("help", towers(3, "?")),
        ("smallest_help", towers(3, "?").with_size(min_full_size)),
        ("smallest_hint", towers(5, "p h").with_size(min_full_size)),
        ("projector_help", towers(3, "p ?").with_size(PROJECTOR_SIZE)),
        ("gathering", towers(3, "p 1 2 p i")),
        ("textbook_circle", circle(En, JosephusConfig::textbook_example(), "space")),
        ("forty_one", circle(En, count_three_config(41), "g 9 enter")),
        ("crowd", circle(Zh, count_three_config(1000), "g 45% enter")),
        (
            "bad_passwords",
            circle(Zh, JosephusConfig::textbook_example(), "n up 3,0 enter")
                .with_size(Size::new(79, 24)),
        ),
    ];
    for (name, screen) in screens {
        insta::assert_snapshot!(name, screen.render_text());
    }
}

#[test]
fn all_41_seats_are_labeled_at_the_standard_size() {
    let screen = render_to_text(&build_circle_app(En, count_three_config(41)), STANDARD_SIZE);
    let picture_lines = screen.lines().skip(2).take(19).filter_map(|line| line.split('│').nth(1));
    let words = picture_lines.flat_map(|line| line.split(|symbol: char| !symbol.is_ascii_digit()));
    let labels: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
    for seat in 1..=41 {
        assert!(labels.contains(&seat), "{seat} in\n{screen}");
    }
}

#[test]
fn every_panel_and_overlay_renders_at_small_sizes_or_reports_the_minimum() {
    for app in iter_scenario_apps() {
        let message_start = if app.lang() == En { "Too" } else { "窗" };
        for keys in ["space e", "e e", "n x enter", "?"] {
            let mut screen = TestScreen::new(app.clone(), keys).with_options(ASCII_OPTIONS);
            for width in [0, 1, 19, 20, 39, 40, 41, 59] {
                for height in [0, 1, 5, 6, 11, 12, 13, 16] {
                    screen.size = Size::new(width, height);
                    let expects_message = width > 1 && height > 0 && (width < 20 || height < 6);
                    assert_eq!(
                        screen.render_text().contains(message_start),
                        expects_message,
                        "{width}x{height}"
                    );
                }
            }
        }
    }
}

#[test]
fn scenes_render_at_the_maximum_recording_size() {
    for (mut app, &part) in iter_scenario_apps().step_by(3).zip(ScenePart::VARIANTS.iter().cycle())
    {
        app.set_screen_mode(ScreenMode::Only(part));
        assert_eq!(render_to_text(&app, Size::new(400, 200)).split('\n').count(), 200);
    }
}
