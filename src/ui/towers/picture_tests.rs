//! Tests that the towers picture agrees with the text around it.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use super::geometry::TowerGeometry;
use super::pegs::PegCaptions;
use super::picture::TowersPicture;
use crate::app::fixtures::{
    build_app_with_towers, build_replay_app, build_towers_app, classic_puzzle,
};
use crate::app::{App, PlaybackOptions, Replay, Speed, TowersPanel, TowersScene};
use crate::checker::moves::MoveTask;
use crate::i18n::Lang::En;
use crate::parse::moves::MoveFormatOptions;
use crate::puzzle::hanoi::{Disc, Move, Peg, Puzzle, Rule};
use crate::ui::fixtures::{PROJECTOR_SIZE, STANDARD_SIZE, render_to_buffer, render_to_text};
use crate::ui::{ColorDepth, GlyphSet, RenderOptions};

fn build_app_after_keys(disc_count: u8, keys: &str) -> App {
    let mut app = build_towers_app(En, classic_puzzle(disc_count));
    app.press_keys(keys);
    app.finish_animation();
    app
}

fn render_standard_screen(disc_count: u8, keys: &str) -> String {
    render_to_text(&build_app_after_keys(disc_count, keys), STANDARD_SIZE)
}

/// Returns the picture of `app` without captions in `area`, and its geometry.
fn render_picture(app: &App, area: Rect) -> (Buffer, TowerGeometry) {
    let (scene, options) = (app.scenes().towers(), RenderOptions::default());
    let mut buf = Buffer::empty(area);
    TowersPicture::new(scene, PegCaptions::default(), En, options).render(area, &mut buf);
    (buf, TowerGeometry::new(area, 1, scene.puzzle().disc_count, options))
}

/// Returns an app at the end of a replay of the output `text`, for `disc_count` discs if given.
fn build_finished_replay_app(text: &str, disc_count: Option<u8>) -> App {
    let task = MoveTask { disc_count, rule: Rule::Classic, target: Peg::C };
    let replay = Replay::load(text.as_bytes(), &MoveFormatOptions::default(), task).unwrap();
    let mut app = build_app_with_towers(En, TowersScene::from_replay(replay));
    app.press_keys("end");
    app
}

#[test]
fn disc_is_one_flat_color_at_every_size() {
    for (width, height) in [(20, 5), (45, 8), (45, 14), (77, 20), (77, 28), (160, 45)] {
        let (buf, geometry) =
            render_picture(&build_app_after_keys(1, ""), Rect::new(0, 0, width, height));
        let cells = buf.content.iter().take(geometry.base_row as usize * usize::from(width));
        let mut colors: HashSet<_> = cells.flat_map(get_half_colors).collect();
        let options = RenderOptions::default();
        colors.retain(|&color| {
            ![Color::Reset, options.get_tower_grays().unwrap().peg].contains(&color)
        });
        assert_eq!(colors, [options.get_disc_fill_color(Disc(1), 1)].into(), "{width}x{height}");
    }
}

#[test]
fn pegs_reach_the_discs() {
    for disc_count in [3, 8, 20, 64] {
        let app = build_app_after_keys(disc_count, "g 37% enter");
        let (buf, geometry) = render_picture(&app, Rect::new(0, 0, 77, 26));
        for column in geometry.peg_columns {
            let cells = (0..geometry.base_row).map(|row| &buf[(column as u16, row as u16)]);
            let below_tip = cells.skip_while(|cell| **cell == Cell::EMPTY).skip(1);
            for cell in below_tip {
                assert_ne!(cell.bg, Color::Reset, "{disc_count} discs: {cell:?}");
            }
        }
    }
}

#[test]
fn blur_has_no_gap_above_the_solid_discs() {
    for (disc_count, steps_per_second) in [(8, 20.0), (16, 3000.0), (64, 5e18)] {
        let mut app = build_towers_app(En, classic_puzzle(disc_count));
        let speed = Some(Speed(steps_per_second));
        app.apply_playback_options(PlaybackOptions {
            auto_play: true,
            speed,
            ..PlaybackOptions::default()
        });
        for tick in 1..20 {
            app.advance_to_seconds(f64::from(tick) * 0.17);
            let (buf, geometry) = render_picture(&app, Rect::new(0, 0, 45, 12));
            for column in geometry.peg_columns {
                let cells = (1..geometry.base_row).map(|row| &buf[(column as u16 + 1, row as u16)]);
                let cells: Vec<_> = cells.collect();
                let has_gap = cells.windows(2).any(|pair| {
                    pair[0].symbol() == "░" && pair[1].symbol() == "▄" && pair[1].bg == Color::Reset
                });
                assert!(!has_gap, "{disc_count} discs at tick {tick}");
            }
        }
    }
}

/// Returns the colors of the upper and lower halves of `cell`, which must not be split vertically.
fn get_half_colors(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        _ => [cell.bg; 2],
    }
}

fn get_ghost_color() -> Color {
    RenderOptions::default().get_tower_grays().unwrap().ghost
}

#[test]
fn ghost_has_the_shape_and_numbers_of_the_discs_that_will_replace_it() {
    let peg_color = RenderOptions::default().get_tower_grays().unwrap().peg;
    let is_disc = |color| ![Color::Reset, peg_color, get_ghost_color()].contains(&color);
    for (ghost_keys, disc_keys, target) in [
        // The call that moves three discs from B to C has just been entered.
        ("g 8 enter s s space", "g 15 enter", Peg::C),
        ("p h", "g 1 enter", Peg::B),
    ] {
        for (width, height) in [(45, 4), (45, 8), (45, 14), (77, 20), (160, 45)] {
            let area = Rect::new(0, 0, width, height);
            let (before, geometry) = render_picture(&build_app_after_keys(4, ghost_keys), area);
            let (after, _) = render_picture(&build_app_after_keys(4, disc_keys), area);
            for position in area.positions() {
                let (before, after) = (&before[position], &after[position]);
                let case = format!("{ghost_keys} in {area} at {position}");
                for (old, new) in get_half_colors(before).into_iter().zip(get_half_colors(after)) {
                    assert_eq!(old == get_ghost_color(), is_disc(new) && !is_disc(old), "{case}");
                }
                if i32::from(position.x) == geometry.peg_columns[target.index()] {
                    let get_number = |cell: &Cell| cell.symbol().parse::<u8>().ok();
                    assert_eq!(get_number(before), get_number(after), "{case}");
                }
            }
        }
    }
}

#[test]
fn ghost_is_shown_only_when_stepping_by_call_or_tower() {
    for (keys, expects_ghost) in [("", false), ("s", true), ("s s", true)] {
        let (buf, _) = render_picture(&build_app_after_keys(4, keys), Rect::new(0, 0, 45, 14));
        let has_ghost = buf.content.iter().any(|cell| cell.bg == get_ghost_color());
        assert_eq!(has_ghost, expects_ghost, "{keys}");
    }
}

#[test]
fn number_is_centered_in_its_disc_on_every_terminal() {
    for color_depth in [ColorDepth::Ansi256, ColorDepth::Ansi16, ColorDepth::None] {
        for glyph_set in [GlyphSet::Full, GlyphSet::Console, GlyphSet::Ascii] {
            let options = RenderOptions { color_depth, glyph_set, ..RenderOptions::default() };
            for height in 5..50 {
                let geometry = TowerGeometry::new(Rect::new(0, 0, 160, height), 1, 4, options);
                let placed = geometry.place_on_peg(Disc(1), Peg::A, 3);
                let y_range = geometry.compute_disc_bounds(placed).y;
                let number_y = 2 * geometry.compute_middle_row(placed);
                let (above, below) = (number_y - y_range.start, y_range.end - (number_y + 2));
                assert_eq!(above, below, "{height} rows, {options:?}");
            }
        }
    }
}

#[test]
fn adjacent_discs_differ_in_style_with_few_colors() {
    let app = build_app_after_keys(9, "z");
    for color_depth in [ColorDepth::Ansi16, ColorDepth::None] {
        let options = RenderOptions { color_depth, ..RenderOptions::default() };
        let buf = render_to_buffer(&app, options, Size::new(80, 14));
        // The cell after a disc's number is part of its bar. The last row is the status line.
        let pairs = buf.content[..13 * 80].windows(2);
        let bars = pairs.filter(|pair| pair[0].symbol().parse::<u8>().is_ok());
        let mut styles: Vec<_> = bars.map(|pair| pair[1].style()).collect();
        styles.dedup();
        assert_eq!(styles.len(), 9, "{color_depth:?}");
    }
}

#[test]
fn every_disc_of_a_small_tower_is_visible_in_a_small_window() {
    let options = RenderOptions::default();
    let sizes = (12..20).map(|height| Size::new(40, height)).chain([Size::new(20, 6)]);
    for (size, disc_count) in sizes.flat_map(|size| (1..=6).map(move |count| (size, count))) {
        let buf = render_to_buffer(&build_app_after_keys(disc_count, ""), options, size);
        // Peg A is in this column, to the left of the disc counters.
        let column = if size.width == 20 { 3 } else { 7 };
        let colors: HashSet<_> =
            (0..size.height).flat_map(|row| get_half_colors(&buf[(column, row)])).collect();
        for disc in Disc::iter_up_to(disc_count) {
            let color = options.get_disc_paint(disc, disc_count).color;
            assert!(colors.contains(&color), "disc {disc} of {disc_count} in {size}");
        }
    }
}

#[test]
fn four_discs_have_distinct_widths_in_the_smallest_window() {
    let screen = render_to_text(&build_app_after_keys(4, ""), Size::new(20, 6));
    for bar in ["▐1▌", " █2█ ", "▐█3█▌", " ██4██ "] {
        assert!(screen.contains(bar), "{bar} in\n{screen}");
    }
}

#[test]
fn disc_counters_are_set_apart_and_not_dim() {
    for disc_count in 1..=8 {
        let app = build_app_after_keys(disc_count, "");
        let screen = render_to_text(&app, STANDARD_SIZE);
        let row = screen.lines().position(|line| line.contains(" moved ")).unwrap();
        let line_above = screen.lines().nth(row - 1).unwrap();
        assert_eq!(line_above.split('│').nth(1).unwrap().trim(), "", "{screen}");
        let buf = render_to_buffer(&app, RenderOptions::default(), STANDARD_SIZE);
        let count = (0..80).map(|x| &buf[(x, row as u16)]).find(|cell| cell.symbol() == "0");
        assert_eq!(count.unwrap().modifier, Modifier::empty());
    }
}

#[test]
fn tower_step_is_labelled_with_its_discs_and_moves() {
    for (keys, label) in [
        ("s space", " 3 discs A → B, 7 moves "),
        ("s space space", " disc 4: A → C "),
        ("s space space space", " 3 discs B → C, 7 moves "),
    ] {
        let screen = render_standard_screen(4, keys);
        assert!(screen.contains(label), "{label} in\n{screen}");
    }
}

#[test]
fn subtower_moves_as_one_bar_and_its_call_returns_when_it_lands() {
    let mut app = build_app_after_keys(4, "s");
    app.press_keys_at(10.0, "space");
    let mut labels = Vec::new();
    for tick in 1.. {
        let screen = render_to_text(&app, STANDARD_SIZE);
        labels.push(["1-3", "2-3"].into_iter().find(|label| screen.contains(label)));
        let has_landed = app.scenes().towers().compute_disc_animation().is_none();
        for text in ["returned", "Move 7 /", "uncovered", "×4"] {
            assert_eq!(screen.contains(text), has_landed, "{text} in\n{screen}");
        }
        assert_eq!(screen.contains("3█  A    C   B  running"), !has_landed, "{screen}");
        assert!(screen.contains(" 3 discs A → B, 7 moves "), "{screen}");
        if has_landed {
            break;
        }
        app.advance_to_seconds(10.0 + f64::from(tick) * 0.04);
    }
    labels.dedup();
    assert_eq!(labels, [None, Some("2-3"), Some("1-3"), Some("2-3"), None]);
}

#[test]
fn step_back_keeps_the_ghost_and_the_marks_of_finished_moves() {
    for (keys, text) in [("s space", "grey: goal"), ("e g 3 enter", "move disc 2 ✓")] {
        let mut app = build_app_after_keys(3, keys);
        app.press_keys_at(10.0, "left");
        for tick in 0..20 {
            app.advance_to_seconds(10.0 + f64::from(tick) * 0.1);
            let screen = render_to_text(&app, STANDARD_SIZE);
            assert!(screen.contains(text), "{text} in\n{screen}");
        }
    }
}

#[test]
fn code_title_says_whether_the_rule_allows_the_move_of_the_current_call() {
    let mut app = build_towers_app(En, Puzzle { rule: Rule::Cyclic, ..classic_puzzle(1) });
    assert!(render_to_text(&app, STANDARD_SIZE).contains("Code: A → C forbidden"));
    app.press_keys("f");
    let screen = render_to_text(&app, STANDARD_SIZE);
    assert!(screen.contains("Disc 1 goes from A to C, which takes 2 moves."), "{screen}");
    let app = build_towers_app(En, Puzzle { rule: Rule::Cyclic, target: Peg::B, disc_count: 2 });
    assert!(render_to_text(&app, STANDARD_SIZE).contains("Code: A → B allowed"));
}

#[test]
fn return_is_shown_on_the_call_that_returned() {
    let screen = render_standard_screen(3, "g 1 enter s s space");
    for row in ["3█  A    B   C  waiting", "2█  A    C   B  running", "1█  A    B   C  returned"]
    {
        assert!(screen.contains(row), "{row} in\n{screen}");
    }
}

#[test]
fn every_disc_counter_of_a_small_tower_is_visible() {
    for (disc_count, size) in [(4, Size::new(40, 12)), (10, PROJECTOR_SIZE), (12, STANDARD_SIZE)] {
        let screen = render_to_text(&build_app_after_keys(disc_count, "end"), size);
        let counts = screen[screen.find(" moved ").unwrap()..].split('×').skip(1).map(|rest| {
            let number = rest.split([' ', '│']).next().unwrap();
            number.replace(',', "").parse::<u32>().unwrap()
        });
        let mut counts: Vec<_> = counts.collect();
        counts.sort_unstable();
        let expected: Vec<_> = (0..disc_count).map(|exponent| 1 << exponent).collect();
        assert_eq!(counts, expected, "{screen}");
    }
}

#[test]
fn solved_waits_for_the_last_disc_and_the_flourish_ends() {
    let mut replay_app = build_replay_app(En, "AB AC BC");
    replay_app.press_keys("g 2 enter");
    for (mut app, keys) in [
        (build_app_after_keys(2, "g 2 enter"), "space"),
        (build_app_after_keys(3, "s space space"), "space"),
        (build_app_after_keys(2, "p a b a c"), "b c"),
        (replay_app, "space"),
    ] {
        app.press_keys_at(10.0, keys);
        let mut seconds = 10.0;
        while app.scenes().towers().compute_disc_animation().is_some() {
            let screen = render_to_text(&app, STANDARD_SIZE);
            for text in ["Solved", "done", "Every call", "★"] {
                assert!(!screen.contains(text), "{text} in\n{screen}");
            }
            seconds += 0.1;
            app.advance_to_seconds(seconds);
        }
        let screen = render_to_text(&app, STANDARD_SIZE);
        assert!(screen.contains("Solved"), "{screen}");
        assert!(!screen.contains('★'), "{screen}");
        assert!(app.get_next_update_time().is_some());
        app.finish_animation();
        assert_eq!(render_to_text(&app, STANDARD_SIZE).matches('★').count(), 3);
        assert_eq!(app.get_next_update_time(), None);
    }
}

#[test]
fn call_tree_that_fits_is_not_folded() {
    for (disc_count, keys, size) in
        [(3, "e", STANDARD_SIZE), (4, "e", Size::new(120, 36)), (4, "", Size::new(200, 60))]
    {
        let screen = render_to_text(&build_app_after_keys(disc_count, keys), size);
        assert_eq!(screen.matches("1 disc ").count(), 1 << (disc_count - 1), "{screen}");
    }
}

#[test]
fn replay_has_no_boxes_for_calls() {
    let mut app = build_replay_app(En, "AB AC BC");
    for _ in 0..6 {
        app.press_keys("e");
        assert_ne!(app.scenes().towers().panel(), TowersPanel::Recursion);
        let screen = render_to_text(&app, Size::new(200, 60));
        assert!(!screen.contains("No calls"), "{screen}");
    }
}

#[test]
fn replay_marks_the_first_mistake_when_an_illegal_move_follows() {
    let app = build_finished_replay_app("A->B\nA->B\n", Some(3));
    let highlights = app.scenes().towers().get_highlights();
    assert_eq!(highlights.wrong_disc, Some(Disc(1)));
    assert_eq!(highlights.rejected_move, None);
    assert_eq!(highlights.expected_move, Some(Move { disc: Disc(1), from: Peg::A, to: Peg::C }));
    assert!(app.build_narration()[0].text.starts_with("Move 1 "));
}

#[test]
fn replay_marks_the_disc_that_a_line_names_wrongly() {
    let app =
        build_finished_replay_app("Move disk 3 from A to C\nMove disk 2 from A to B\n", Some(3));
    let highlights = app.scenes().towers().get_highlights();
    assert_eq!(highlights.wrong_disc, Some(Disc(3)));
    assert_eq!(highlights.rejected_move, None);
}

#[test]
fn replay_without_a_disc_count_has_the_disc_that_its_illegal_move_names() {
    let text = "Move disk 3 from A to C\nMove disk 2 from A to B\nMove disk 1 from A to C\n";
    let app = build_finished_replay_app(text, None);
    assert_eq!(app.scenes().towers().puzzle().disc_count, 3);
    assert_eq!(app.scenes().towers().get_highlights().wrong_disc, Some(Disc(3)));
}

#[test]
fn replay_of_a_crash_names_it_and_marks_no_disc() {
    let app = build_finished_replay_app("A->C\nSegmentation fault (core dumped)\n", Some(3));
    assert!(app.build_narration()[0].text.starts_with("Crashed"));
    assert_eq!(app.scenes().towers().get_highlights().wrong_disc, None);
}
