//! Tests of whole screens of the circle: flashing, narration and glyphs at every size.

use ratatui::prelude::*;
use strum::VariantArray;

use super::fixtures::list_rows;
use crate::app::CircleStepSize;
use crate::app::fixtures::build_circle_app;
use crate::i18n::Lang::{self, En};
use crate::puzzle::josephus::{JosephusConfig, MAX_COUNT, Passwords, Seat};
use crate::ui::fixtures::{
    PROJECTOR_SIZE, STANDARD_SIZE, measure_screen_changes, render_to_buffer, render_to_text,
};
use crate::ui::narration::WrappedText;
use crate::ui::{ColorDepth, GlyphSet, RenderOptions};

fn random_password_config(people_count: u32, initial_count: u64) -> JosephusConfig {
    JosephusConfig {
        passwords: Passwords::random(people_count, 1),
        ..JosephusConfig::new(people_count, initial_count)
    }
}

#[test]
fn no_large_area_flashes_at_any_speed() {
    for config in [
        JosephusConfig::new(2, 8),
        JosephusConfig::textbook_example(),
        JosephusConfig::new(41, 3),
        random_password_config(5000, 3),
    ] {
        for keys in ["", "e", "s", "s s e"] {
            for speed_presses in [0, 1, 2, 4, 8] {
                let mut app = build_circle_app(En, config.clone());
                app.press_keys(&format!("{keys} {}a", "+ ".repeat(speed_presses)));
                let changes = measure_screen_changes(app, STANDARD_SIZE);
                assert!(
                    changes.flashing <= 0.01,
                    "{} {keys} +{speed_presses}: {changes:?}",
                    config.people_count
                );
            }
        }
    }
}

/// Returns circles with extreme sizes, counts, passwords and survivor counts.
fn list_edge_case_configs() -> [JosephusConfig; 8] {
    [
        JosephusConfig::new(1, 1),
        JosephusConfig { first_seat_number: 0, ..JosephusConfig::new(2, 2) },
        JosephusConfig::textbook_example(),
        JosephusConfig { survivor_count: 5, ..JosephusConfig::new(41, MAX_COUNT) },
        random_password_config(30, 3),
        JosephusConfig {
            start_seat: Seat(777),
            survivor_count: 300,
            ..JosephusConfig::new(2000, 2)
        },
        random_password_config(100_001, MAX_COUNT),
        JosephusConfig {
            passwords: Passwords::Listed(vec![9_999_999; 100_009].into()),
            ..JosephusConfig::new(100_009, 7)
        },
    ]
}

#[test]
fn all_narration_fits_the_standard_size() {
    for config in list_edge_case_configs() {
        let mut app = build_circle_app(En, config.clone());
        // The first pass narrates the list, and the second the recurrence.
        for (index, &step_size) in CircleStepSize::VARIANTS.repeat(2).iter().enumerate() {
            if index == CircleStepSize::VARIANTS.len() {
                app.press_keys("e");
            }
            app.set_step_size_by_name(step_size.into()).unwrap();
            for start in [0, config.turn_count().saturating_sub(4)] {
                app.press_keys(&format!("g {start} enter"));
                for _ in 0..9 {
                    for messages in
                        Lang::VARIANTS.iter().map(|&lang| app.active_scene().build_narration(lang))
                    {
                        let mut buf = Buffer::empty(Rect::new(0, 0, 78, 2));
                        WrappedText::fit_messages(&messages, buf.area.as_size()).draw(
                            buf.area,
                            &mut buf,
                            RenderOptions::default(),
                        );
                        let actual: String =
                            buf.content.iter().map(|cell| cell.symbol().trim()).collect();
                        let expected: String =
                            messages.iter().flat_map(|message| message.text.split(' ')).collect();
                        assert_eq!(actual, expected);
                    }
                    app.press_keys("space");
                    if app.playback().position().substep == 0 {
                        // Seeking to the current position skips the animation.
                        app.press_keys("g enter");
                    }
                }
            }
        }
    }
}

#[test]
fn every_panel_and_animation_renders_known_glyphs_at_every_size() {
    let sizes =
        [(20, 6), (21, 40), (39, 7), (40, 12), (57, 15), (60, 20), (80, 24), (130, 13), (120, 50)];
    for (config, &lang) in list_edge_case_configs().into_iter().zip(Lang::VARIANTS.iter().cycle()) {
        let mut app = build_circle_app(lang, config);
        let key_sequences =
            ["", "space", "e", "e i", "e s space", "e end left space", "e", "e", "e"];
        for (index, keys) in (0..).zip(key_sequences) {
            app.press_keys_at(f64::from(index) * 1.8, keys);
            for size in sizes {
                let buffer = render_to_buffer(&app, RenderOptions::default(), size.into());
                for symbol in buffer.content.iter().flat_map(|cell| cell.symbol().chars()) {
                    let is_text_or_braille =
                        symbol.is_ascii() || matches!(symbol, '“' | '”' | '\u{2800}'..);
                    assert!(
                        is_text_or_braille
                            || GlyphSet::iter_widget_symbols().any(|known| known == symbol),
                        "{symbol}"
                    );
                }
            }
        }
    }
}

#[test]
fn status_line_agrees_with_the_picture_in_every_frame() {
    let mut app = build_circle_app(En, JosephusConfig::new(13, 3));
    app.press_keys("space");
    let mut displayed_counts = Vec::new();
    for frame_index in 0..20 {
        app.advance_to_seconds(f64::from(frame_index) / 10.0);
        let text = render_to_text(&app, STANDARD_SIZE);
        let eliminated_count = u32::from(text.contains("12 remain"));
        assert!(text.contains(&format!("Out {eliminated_count} / 13")), "{text}");
        displayed_counts.push(eliminated_count);
    }
    displayed_counts.dedup();
    assert_eq!(displayed_counts, [0, 1]);
}

#[test]
fn narrow_window_shows_the_order_in_the_border_of_the_picture() {
    let mut app = build_circle_app(En, JosephusConfig::new(41, 3));
    for (turn_count, expected) in [(3, " Out 3 6 9 ─"), (13, " Out … 15 18 21 24 27 30 33 36 39 ─")]
    {
        app.press_keys(&format!("g {turn_count} enter"));
        let text = render_to_text(&app, Size::new(40, 12));
        assert!(text.contains(expected) && text.matches('╭').count() == 1, "{text}");
    }
}

#[test]
fn panels_start_level_with_the_picture_and_pad_their_text() {
    let mut app = build_circle_app(En, JosephusConfig::textbook_example());
    app.press_keys("g 5 enter");
    for _ in 0..4 {
        for size in [PROJECTOR_SIZE, STANDARD_SIZE, Size::new(200, 60)] {
            let rows = list_rows(&render_to_buffer(&app, RenderOptions::default(), size));
            let top_border = rows.iter().find(|row| row.contains(" Circle ")).unwrap();
            let (left_part, _) =
                top_border.split_once("╮╭").expect("a panel is beside the picture");
            let border_column = left_part.chars().count() + 1;
            for row in &rows {
                let mut symbols = row.chars().skip(border_column);
                assert!(symbols.next() != Some('│') || symbols.next() == Some(' '), "{rows:#?}");
            }
        }
        app.press_keys("e");
    }
}

#[test]
fn eliminated_person_is_bracketed_without_a_gray_fill() {
    let mut app = build_circle_app(En, JosephusConfig::new(13, 3));
    app.press_keys("g 2 enter");
    for (color_depth, has_brackets) in
        [(ColorDepth::None, true), (ColorDepth::Ansi16, true), (ColorDepth::Ansi256, false)]
    {
        let options = RenderOptions { color_depth, ..RenderOptions::default() };
        let text = list_rows(&render_to_buffer(&app, options, STANDARD_SIZE)).join("\n");
        assert_eq!(text.contains("[6]"), has_brackets, "{text}");
    }
}
