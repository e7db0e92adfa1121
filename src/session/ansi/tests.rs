//! Tests of the encoder against a terminal emulator.

use proptest::prelude::*;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::canvas::{Canvas, Circle};
use ratatui::widgets::{
    Bar, BarChart, Block, BorderType, Gauge, LineGauge, Paragraph, Row, Sparkline, Table, Tabs,
    Widget, Wrap,
};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::app::fixtures::any_scenario;
use crate::session::tests::any_input;
use crate::session::{Session, TerminalLink};
use crate::testing::{emulator, seeded};
use crate::ui::RenderOptions;

/// The named colors in palette order.
const NAMED_COLORS: [Color; 16] = {
    use Color::{
        Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
        LightRed, LightYellow, Magenta, Red, White, Yellow,
    };
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// Asserts that every cell of `terminal` has the same visible appearance as in `buffer`.
fn assert_screen_matches(terminal: &vt100::Parser, buffer: &Buffer) {
    let convert_color = |convert_color| match convert_color {
        Color::Reset => vt100::Color::Default,
        Color::Indexed(index) => vt100::Color::Idx(index),
        Color::Rgb(red, green, blue) => vt100::Color::Rgb(red, green, blue),
        _ => vt100::Color::Idx(
            NAMED_COLORS.iter().position(|&named| named == convert_color).unwrap() as u8,
        ),
    };
    let mut is_continuation = false;
    for position in buffer.area.positions() {
        let (expected, actual) =
            (&buffer[position], terminal.screen().cell(position.y, position.x).unwrap());
        assert_eq!(actual.is_wide_continuation(), is_continuation, "at {position}");
        if std::mem::replace(
            &mut is_continuation,
            !actual.is_wide_continuation() && expected.symbol().width() == 2,
        ) {
            continue;
        }
        let has_modifier = |modifier| expected.modifier.contains(modifier);
        let text = if actual.has_contents() { actual.contents() } else { " " };
        assert_eq!(
            (text, actual.bgcolor(), actual.inverse(), actual.underline()),
            (
                expected.symbol(),
                convert_color(expected.bg),
                has_modifier(Modifier::REVERSED),
                has_modifier(Modifier::UNDERLINED)
            ),
            "at {position}"
        );
        if text != " " || actual.inverse() || actual.underline() {
            let weight = (
                has_modifier(Modifier::BOLD),
                has_modifier(Modifier::DIM) && !has_modifier(Modifier::BOLD),
            );
            assert_eq!(
                (actual.fgcolor(), (actual.bold(), actual.dim()), actual.italic()),
                (convert_color(expected.fg), weight, has_modifier(Modifier::ITALIC)),
                "at {position}"
            );
        }
    }
}

fn any_modifier() -> impl Strategy<Value = Modifier> {
    let any_single_modifier =
        || (0..9_u8).prop_map(|bit| Modifier::from_bits_truncate(1_u16 << bit));
    prop_oneof![
        Just(Modifier::empty()),
        any_single_modifier(),
        any::<u16>().prop_map(Modifier::from_bits_truncate)
    ]
}

fn any_style() -> impl Strategy<Value = Style> {
    let any_color = || {
        prop_oneof![
            3 => Just(Color::Reset),
            1 => prop::sample::select(&NAMED_COLORS[..]),
            1 => any::<u8>().prop_map(Color::Indexed),
            1 => any::<u32>().prop_map(Color::from_u32),
        ]
    };
    let any_components = (any_color(), any_color(), any_modifier());
    prop_oneof![
        Just(Style::new()),
        any_components
            .prop_map(|(fg, bg, modifier)| Style::new().fg(fg).bg(bg).add_modifier(modifier))
    ]
}

/// Returns a 12x2 emulator that has received `frames`, each given as a list of rows.
fn render_frames(frames: &[&[&str]]) -> vt100::Parser {
    let (mut encoder, mut terminal) = (DiffEncoder::default(), emulator(12, 2));
    for &rows in frames {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 12, 2));
        rows.iter()
            .copied()
            .map(Line::from)
            .collect::<ratatui::text::Text>()
            .render(buffer.area, &mut buffer);
        terminal.process(&encoder.encode_frame(&buffer));
    }
    terminal
}

#[test]
fn every_pair_of_overlaid_ratatui_widgets_round_trips() {
    let area = Rect::new(0, 0, 31, 9);
    let text = || {
        Line::from(vec![
            "cafe\u{301} ".italic().red(),
            "汉字 か\u{3099} 🦀 ".underlined(),
            "น้ี two words".on_blue(),
        ])
    };
    let (amber, rows) = (Color::Rgb(255, 191, 0), [Row::new([text(), "1".into()]).on_dark_gray()]);
    let circle = Circle { x: 0.5, y: 0.5, radius: 0.4, color: amber };
    let widgets: [&dyn Fn(&mut Buffer); 9] = [
        &|buffer| {
            Block::bordered()
                .border_type(BorderType::Double)
                .title(text())
                .cyan()
                .render(area, buffer);
        },
        &|buffer| {
            Paragraph::new(vec![text(); 3])
                .wrap(Wrap { trim: true })
                .render(Rect::new(3, 1, 15, 7), buffer);
        },
        &|buffer| {
            Gauge::default().ratio(0.37).use_unicode(true).gauge_style(amber).render(area, buffer);
        },
        &|buffer| {
            LineGauge::default().ratio(0.6).filled_style(Color::LightGreen).render(area, buffer);
        },
        &|buffer| {
            Table::new(rows.clone(), [20, 5])
                .header(Row::new(["a", "b"]).bold())
                .render(area, buffer);
        },
        &|buffer| Tabs::new(["one", "二"]).select(1).render(area, buffer),
        &|buffer| Sparkline::default().data([1, 5, 3, 8]).magenta().render(area, buffer),
        &|buffer| {
            BarChart::new([Bar::with_label("A", 3), Bar::new(7).style(amber)]).render(area, buffer);
        },
        &|buffer| {
            Canvas::default()
                .x_bounds([0.0, 1.0])
                .y_bounds([0.0, 1.0])
                .paint(|canvas| canvas.draw(&circle))
                .render(area, buffer);
        },
    ];
    let (mut encoder, mut terminal) = (DiffEncoder::default(), emulator(area.width, area.height));
    for (first_widget, second_widget) in widgets
        .iter()
        .flat_map(|first_widget| widgets.map(|second_widget| (first_widget, second_widget)))
    {
        let mut buffer = Buffer::empty(area);
        for widget in [first_widget, second_widget] {
            widget(&mut buffer);
            terminal.process(&encoder.encode_frame(&buffer));
            assert_screen_matches(&terminal, &buffer);
        }
    }
}

#[test]
fn ambiguous_width_emoji_is_sent_intact_and_shifts_no_other_cell() {
    // This emulator sums character widths: 1 column for the heart, and 4 and 6 for the others.
    for emoji in ["❤\u{fe0f}", "👍🏽", "👨‍👩‍👧"] {
        let row = format!("a{emoji}bcdefgh");
        let bytes = DiffEncoder::default().encode_frame(&Buffer::with_lines([row.as_str()]));
        assert!(str::from_utf8(&bytes).unwrap().contains(emoji));
        let terminal = render_frames(&[&["axxbcdefgh", "below"], &[&row, "Below"]]);
        let screen = terminal.screen();
        assert_eq!(screen.contents_between(0, 3, 0, 12).trim_end(), "bcdefgh");
        assert_eq!(screen.contents_between(1, 0, 1, 12), "Below");
        assert!(!screen.contents().contains('x'));
        assert_eq!(
            render_frames(&[&[&row], &["a  bcdefgh"]]).screen().contents().trim_end(),
            "a  bcdefgh"
        );
    }
}

#[test]
fn unprintable_symbols_become_question_marks() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 7, 1));
    for (cell, symbol) in
        buffer.content.iter_mut().zip(["\x1b", "a\x07", "\u{9b}", "\u{301}", "", "b", "汉"])
    {
        cell.set_symbol(symbol);
    }
    assert_eq!(DiffEncoder::default().encode_frame(&buffer), b"\x1b[m\x1b[2J\x1b[H???? b?");
}

#[test]
fn only_changed_cells_are_encoded() {
    let mut encoder = DiffEncoder::default();
    let mut encode_frame = |line| encoder.encode_frame(&Buffer::with_lines(["", line]));
    encode_frame("Move 5 / 7 ");
    assert_eq!(encode_frame("Move 5 / 7 "), b"");
    assert_eq!(encode_frame("Move 6 / 7 "), b"\x1b[5D6");
    assert_eq!(encode_frame("Move 7 / 7 "), b"\x087");
}

#[test]
fn only_large_frames_are_synchronized() {
    let encode_frame =
        |length| DiffEncoder::default().encode_frame(&Buffer::with_lines(["x".repeat(length)]));
    assert!(encode_frame(2000).starts_with(b"\x1b[?2026h"));
    assert!(encode_frame(2000).ends_with(b"\x1b[?2026l"));
    assert!(!encode_frame(200).contains(&b'?'));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The emulator does not track blink, hidden or crossed-out, so this test interprets the SGR
    /// parameters itself: 1 to 9 set ratatui's modifier bits in order, and 22 to 29 reset them.
    #[test]
    fn every_attribute_is_set_and_reset(modifiers in prop::collection::vec(any_modifier(), 12)) {
        let (mut encoder, mut active_bits) = (DiffEncoder::default(), 0_u16);
        for modifier in modifiers {
            let bytes = encoder.encode_frame(&Buffer::with_lines(["x".add_modifier(modifier)]));
            let sgr_sequences = str::from_utf8(&bytes).unwrap().split("\x1b[").filter_map(|rest| rest.split_once('m'));
            for parameter in sgr_sequences.flat_map(|(parameters, _)| parameters.split(';')) {
                match parameter.parse().unwrap_or(0_u8) {
                    0 => active_bits = 0,
                    22 => active_bits &= !0b11,
                    25 => active_bits &= !0b11_0000,
                    off @ 23.. => active_bits &= !(1 << (off - 21)),
                    number => active_bits |= 1 << (number - 1),
                }
            }
            let suppressed = if modifier.contains(Modifier::BOLD) { Modifier::DIM } else { Modifier::empty() };
            prop_assert_eq!(active_bits, (modifier - suppressed).bits());
        }
    }

    #[test]
    fn arbitrary_frames_round_trip(
        (width, height) in (2..40_u16, 2..6_u16),
        frames in prop::collection::vec(prop::collection::vec(("([ab █汉字🦀]|[e字]\u{301}\u{323}?){1,6}| {12}", any_style()), 0..40), 1..6),
    ) {
        let (mut encoder, mut terminal) = (DiffEncoder::default(), emulator(width, height));
        for spans in frames {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            let mut row_ends = vec![0; height.into()];
            for ((text, style), y) in spans.into_iter().zip((0..height).cycle()) {
                let end = &mut row_ends[usize::from(y)];
                *end = buffer.set_stringn(*end, y, text, usize::MAX, style).0;
            }
            terminal.process(&encoder.encode_frame(&buffer));
            assert_screen_matches(&terminal, &buffer);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn app_frames_round_trip(
        (scenario, lang) in any_scenario(),
        (width, height) in (40..130_u16, 12..40_u16),
        inputs in prop::collection::vec(any_input(), 25),
    ) {
        let mut session = Session::new(scenario.build_app(lang), RenderOptions::default(), Size::new(width, height), TerminalLink::default());
        let (mut encoder, mut terminal) = (DiffEncoder::default(), emulator(width, height));
        for (input, tick) in inputs.iter().zip(0..) {
            let now = std::time::Duration::from_millis(300 * tick);
            session.handle_input(input, now);
            let buffer = session.render_buffer(now);
            terminal.process(&encoder.encode_frame(buffer));
            assert_screen_matches(&terminal, buffer);
        }
    }
}
