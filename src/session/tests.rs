//! Tests of sessions, driven as a front end drives them, with a simulated clock.

use std::time::Duration;

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::fixtures::{
    any_key, any_scenario, build_circle_app, build_replay_app, build_towers_app, classic_puzzle,
    parse_keys,
};
use crate::app::{App, Overlay, Tab};
use crate::i18n::Lang::{En, Zh};
use crate::puzzle::hanoi::{Disc, Peg, Puzzle, Rule};
use crate::puzzle::josephus::JosephusConfig;
use crate::testing::{emulator, seeded};
use crate::ui::MouseEventKind::{Drag, Press, Release};
use crate::ui::fixtures::convert_buffer_to_text;
use crate::ui::{GlyphSet, MouseEvent, MouseEventKind, RenderOptions};

/// The non-ASCII glyphs that the UI may use on the Linux console. All of Debian's console fonts
/// have them.
const CONSOLE_FONT_GLYPHS: &str = "─═│║┌┐└┘├┤┬┴┼█▒░■→←↑↓▲▼·×•";
const START_TIME: Duration = Duration::ZERO;

fn create_session(app: App, size: Size) -> Session {
    Session::new(app, RenderOptions::default(), size, TerminalLink::new(Pacing::ByReplies))
}

fn build_mouse_input(kind: MouseEventKind, x: u16, y: u16) -> Input {
    Input::Mouse(MouseEvent { kind, position: Position::new(x, y) })
}

impl Session {
    fn press_keys(&mut self, keys: &str, now: Duration) {
        parse_keys(keys).for_each(|key| _ = self.handle_input(&Input::Key(key), now));
    }
}

pub(crate) fn any_input() -> impl Strategy<Value = Input> {
    let kinds = prop::sample::select(vec![
        MouseEventKind::Press,
        MouseEventKind::Drag,
        MouseEventKind::Release,
        MouseEventKind::WheelDown,
        MouseEventKind::WheelUp,
    ]);
    prop_oneof![
        12 => any_key().prop_map(Input::Key),
        3 => (kinds, 0..100_u16, 0..30_u16).prop_map(|(kind, x, y)| build_mouse_input(kind, x, y)),
        1 => "[1-3 汉\\x00-\\x1f]{0,60}".prop_map(Input::Paste),
    ]
}

#[test]
fn key_press_schedules_animation_frames_and_then_no_wake_time() {
    let (mut session, mut terminal) = (
        create_session(build_towers_app(En, classic_puzzle(3)), DEFAULT_TERMINAL_SIZE),
        emulator(80, 24),
    );
    terminal.process(&session.render_output(START_TIME));
    assert_eq!(session.next_wake_time(), None);
    session.press_keys("space", START_TIME);
    let mut wake_times_ms = Vec::new();
    while let Some(wake) = session.next_wake_time() {
        terminal.process(&session.render_output(wake));
        assert_eq!(session.render_output(wake), b"");
        wake_times_ms.push(wake.as_millis());
    }
    assert_eq!(wake_times_ms, (0..=840).step_by(40).collect::<Vec<_>>());
    assert!(terminal.screen().contents().contains("Move 1 / 7"));
    assert!(!session.has_ended());
    session.press_keys("q", Duration::from_secs(1));
    assert!(session.has_ended());
}

#[test]
fn cloned_app_runs_independently_on_another_thread() {
    let mut session =
        create_session(build_towers_app(En, classic_puzzle(3)), DEFAULT_TERMINAL_SIZE);
    session.press_keys("space", START_TIME);
    let mut copy = create_session(session.app().clone(), Size::new(60, 20));
    let thread = std::thread::spawn(move || {
        copy.press_keys("p 1 2", START_TIME);
        copy
    });
    let copy = thread.join().unwrap();
    assert_eq!(copy.app().playback().completed_count(), 2);
    assert_eq!(copy.app().playback().total_count(), 2);
    assert_eq!(session.app().playback().completed_count(), 1);
    assert_eq!(session.app().playback().total_count(), 7);
}

#[test]
fn queued_query_counts_as_pending_only_after_it_is_sent() {
    for (is_sent, expected_reply_count) in [(false, 0), (true, 1)] {
        let puzzle = Puzzle { rule: Rule::Adjacent, ..classic_puzzle(64) };
        let mut session = create_session(build_towers_app(En, puzzle), DEFAULT_TERMINAL_SIZE);
        session.press_keys("+ + + + + + a", START_TIME);
        assert!(session.render_output(START_TIME).ends_with(b"\x1b[6n"));
        let now = Duration::from_millis(1);
        session.handle_input(&Input::CursorReport, now);
        assert_eq!(session.next_wake_time(), Some(START_TIME));
        if is_sent {
            assert_eq!(session.render_output(now), b"\x1b[6n");
        }
        let mut pending_replies = session.link_mut().reset(now);
        for _ in 0..expected_reply_count {
            pending_replies.record_input(&Input::Paste(String::new()));
            assert!(pending_replies.read_timeout(now).is_some());
            assert_eq!(pending_replies.read_timeout(now + Duration::from_secs(3)), None);
            pending_replies.record_input(&Input::CursorReport);
        }
        assert_eq!(pending_replies.read_timeout(now), None);
    }
}

#[test]
fn colors_match_snapshots() {
    let screens = [
        ("towers_in_colour", build_towers_app(En, classic_puzzle(4)), "g 5 enter"),
        ("illegal_move_in_colour", build_replay_app(En, "AC AB BC AC"), "end"),
        ("circle_in_colour", build_circle_app(En, JosephusConfig::textbook_example()), "g 2 enter"),
    ];
    for (name, app, keys) in screens {
        let mut session = create_session(app, Size::new(60, 20));
        session.press_keys(keys, START_TIME);
        let screen = session.render_buffer(START_TIME);
        // Each text row is followed by one letter per cell for its color, in uppercase if reversed.
        let mut colors = Vec::new();
        let mut color_letter = |cell: &Cell| {
            if cell.fg == Color::Reset {
                return ' ';
            }
            let index = colors.iter().position(|&color| color == cell.fg).unwrap_or_else(|| {
                colors.push(cell.fg);
                colors.len() - 1
            });
            let is_reversed = cell.modifier.contains(Modifier::REVERSED);
            char::from(if is_reversed { b'A' } else { b'a' } + index as u8)
        };
        let mut rows = Vec::new();
        for (text_row, cells) in convert_buffer_to_text(screen, RenderOptions::default())
            .lines()
            .zip(screen.content.chunks(60))
        {
            rows.push(
                format!(
                    "{text_row:60}  {}",
                    cells.iter().map(&mut color_letter).collect::<String>()
                )
                .trim_end()
                .to_owned(),
            );
        }
        rows.extend(('a'..).zip(colors).map(|(label, color)| format!("{label}: {color}")));
        insta::assert_snapshot!(name, rows.join("\n"));
    }
}

#[test]
fn animation_frames_match_snapshots() {
    let animations = [
        ("disc_in_flight", build_towers_app(En, classic_puzzle(3)), "space", [150, 410, 700]),
        ("sub_tower_in_flight", build_towers_app(En, classic_puzzle(4)), "o", [150, 410, 700]),
        (
            "count_and_leaving",
            build_circle_app(En, JosephusConfig::textbook_example()),
            "space",
            [100, 1200, 1800],
        ),
    ];
    for (name, app, keys, times) in animations {
        let mut session = create_session(app, Size::new(60, 20));
        session.press_keys(keys, START_TIME);
        let frames = times.map(|time| {
            let screen = convert_buffer_to_text(
                session.render_buffer(Duration::from_millis(time)),
                RenderOptions::default(),
            );
            format!("After {time} ms\n{screen}")
        });
        insta::assert_snapshot!(name, frames.join("\n\n"));
    }
}

impl Session {
    /// Sends each mouse event of `events`, given as kind and column, on row `y`.
    fn send_mouse_events(&mut self, events: &[(MouseEventKind, u16)], y: u16) {
        for &(kind, x) in events {
            self.handle_input(&build_mouse_input(kind, x, y), START_TIME);
        }
    }

    fn find_smallest_disc(&self) -> Peg {
        self.app().scenes().towers().timeline().towers().pegs().find_peg(Disc(1))
    }
}

const PEGS_ROW: u16 = 10;
const PROGRESS_BAR_ROW: u16 = 22;
const FOOTER_ROW: u16 = 23;

fn create_four_disc_session() -> Session {
    create_session(build_towers_app(En, classic_puzzle(4)), DEFAULT_TERMINAL_SIZE)
}

#[test]
fn click_on_the_pegs_steps_forward() {
    let mut session = create_four_disc_session();
    session.send_mouse_events(&[(Press, 20), (Release, 20)], PEGS_ROW);
    assert_eq!(session.app().playback().completed_count(), 1);
    assert_eq!(session.find_smallest_disc(), Peg::B);
}

#[test]
fn drag_that_starts_on_the_footer_does_not_seek() {
    let mut session = create_four_disc_session();
    session.press_keys("space", START_TIME);
    session.send_mouse_events(&[(Press, 79), (Drag, 78), (Release, 78)], FOOTER_ROW);
    assert_eq!(session.app().playback().completed_count(), 1);
}

#[test]
fn drag_on_the_progress_bar_seeks() {
    let mut session = create_four_disc_session();
    session.send_mouse_events(&[(Press, 40), (Drag, 79)], PROGRESS_BAR_ROW);
    assert_eq!(session.app().playback().completed_count(), 15);
    session.send_mouse_events(&[(Drag, 0)], PROGRESS_BAR_ROW);
    assert_eq!(session.app().playback().completed_count(), 0);
}

#[test]
fn drag_or_two_clicks_move_a_disc_in_manual_play() {
    let mut session = create_four_disc_session();
    session.press_keys("p", START_TIME);
    session.send_mouse_events(&[(Press, 9), (Drag, 30), (Drag, 44), (Release, 44)], PEGS_ROW);
    assert_eq!(session.find_smallest_disc(), Peg::C);
    session.send_mouse_events(&[(Press, 44), (Release, 44), (Press, 26), (Release, 26)], PEGS_ROW);
    assert_eq!(session.find_smallest_disc(), Peg::B);
    assert_eq!(session.app().playback().completed_count(), 2);
}

#[test]
fn click_on_a_tab_selects_it() {
    let mut session = create_four_disc_session();
    session.send_mouse_events(&[(Press, 12)], 0);
    assert_eq!(session.app().scenes().active_tab(), Tab::Circle);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn arbitrary_inputs_sizes_and_times_render_valid_frames(
        (scenario, lang) in any_scenario(),
        glyph_set in prop::sample::select(vec![GlyphSet::Full, GlyphSet::Console, GlyphSet::Ascii]),
        steps in prop::collection::vec((any_input(), 0..900_u64, 30..170_u16, 8..50_u16), 30),
    ) {
        let render_options = RenderOptions { glyph_set, ..RenderOptions::default() };
        let (mut session, mut now) = (Session::new(scenario.build_app(lang), render_options, DEFAULT_TERMINAL_SIZE, TerminalLink::default()), START_TIME);
        for (input, delay_ms, width, height) in steps {
            session.resize_and_repaint(Size::new(width, height));
            session.handle_input(&input, now);
            now += Duration::from_millis(delay_ms);
            let (text, app) = (convert_buffer_to_text(session.render_buffer(now), render_options), session.app());
            let is_help_open = matches!(app.overlay(), Some(Overlay::Help));
            prop_assert_eq!(text.contains("Keys"), is_help_open && app.lang() == En);
            let is_allowed = |c: char| match glyph_set {
                GlyphSet::Full => true,
                GlyphSet::Console => c.is_ascii() || CONSOLE_FONT_GLYPHS.contains(c) || c >= '\u{3000}',
                GlyphSet::Ascii => c.is_ascii() || (app.lang() == Zh && c >= '\u{3000}'),
            };
            prop_assert!(text.chars().all(is_allowed), "{}", text);
            // A glyph without a fallback would be rendered as an extra question mark.
            let mut full_glyph_frame = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, width, height));
            crate::ui::draw_app(app, RenderOptions::default(), None, &mut full_glyph_frame);
            let question_mark_count = full_glyph_frame.content.iter().filter(|cell| cell.symbol() == "?").count();
            if app.overlay().is_none() {
                prop_assert_eq!(text.matches('?').count(), question_mark_count, "{}", text);
            }
            let timeline = app.scenes().towers().timeline();
            let pending_count = timeline.find_moving_subtower().map_or(0, |subtower| subtower.move_count);
            let move_count = timeline.playback().completed_count() - pending_count;
            prop_assert_eq!(timeline.towers(), &timeline.moves().get_towers_after(move_count));
        }
    }
}
