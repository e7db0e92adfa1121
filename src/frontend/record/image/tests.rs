//! Tests of rasterizing cells to pixels.

use std::collections::BTreeSet;
use std::fs;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::glyph::GlyphCache;
use super::*;
use crate::session::ansi::ScreenGrid;
use crate::ui::GlyphSet;

/// Its cells are 11 by 24 pixels.
const OPTIONS: ImageOptions = ImageOptions { font_size: 18, background: Background::Dark };
const BACKGROUND: Rgb = [0x14, 0x16, 0x1c];

/// Returns the pixel rows of `line`, without a margin.
fn render_pixels<'a>(line: impl Into<Line<'a>>) -> Vec<Vec<Rgb>> {
    let buffer = Buffer::with_lines([line]);
    let mut grid = ScreenGrid::new_blank(buffer.area.as_size());
    let positions = grid.update_from_buffer(&buffer);
    let image = Rasteriser::new(OPTIONS).draw_bounding_box(&grid, &positions).unwrap();
    let colors = |row: &[u8]| row.iter().map(|&pixel| image.palette[usize::from(pixel)]).collect();
    image.pixels.chunks(image.area.width.into()).map(colors).collect()
}

/// Returns the coordinates of the pixels of `line` that differ from the background.
fn find_covered_pixels<'a>(line: impl Into<Line<'a>>) -> BTreeSet<(usize, usize)> {
    let rows = render_pixels(line);
    let all = (0..rows.len()).flat_map(|y| (0..rows[0].len()).map(move |x| (x, y)));
    all.filter(|&(x, y)| rows[y][x] != BACKGROUND).collect()
}

#[test]
fn text_uses_foreground_and_background_colors() {
    for (fg, bg, [expected_fg, expected_bg]) in [
        (Color::Rgb(1, 2, 3), Color::Rgb(250, 200, 9), [[1, 2, 3], [250, 200, 9]]),
        (Color::Indexed(244), Color::Indexed(69), [[128, 128, 128], [95, 135, 255]]),
        (Color::White, Color::Black, [[255, 255, 255], [0, 0, 0]]),
    ] {
        let pixels = render_pixels("H".bold().fg(fg).bg(bg)).concat();
        assert!(pixels.contains(&expected_fg), "{fg} on {bg}");
        assert_eq!(pixels[0], expected_bg, "{fg} on {bg}");
        assert_eq!(render_pixels("H".bold().fg(bg).bg(fg).reversed()).concat(), pixels);
    }
}

#[test]
fn attributes_and_combining_marks_are_rendered() {
    let plain_pixels = find_covered_pixels("e");
    for span in ["e".underlined(), "e".crossed_out(), "e\u{301}".into()] {
        let decorated_pixels = find_covered_pixels(span.clone());
        assert!(decorated_pixels.is_superset(&plain_pixels), "{span:?}");
        assert_ne!(decorated_pixels, plain_pixels, "{span:?}");
    }
    assert!(find_covered_pixels("e".bold()).len() > plain_pixels.len());
    assert!(
        render_pixels("e".dim()).concat().iter().max() < render_pixels("e").concat().iter().max()
    );
    assert!(find_covered_pixels("e".hidden()).is_empty());
    let italic_pixels = find_covered_pixels("|".italic());
    assert!(italic_pixels.first().unwrap().1 > italic_pixels.last().unwrap().1);
    assert!(
        !find_covered_pixels("👨‍👩‍👧").is_empty(),
        "a character that no font has is drawn as a box"
    );
}

#[test]
fn block_characters_cover_exact_cell_fractions() {
    for (eighths, block) in (1..).zip("▁▂▃▄▅▆▇█".chars()) {
        assert_eq!(find_covered_pixels(block.to_string()).len(), 11 * 3 * eighths);
    }
    for (first, second) in [("▌", "▐"), ("▀", "▄"), ("▚", "▞"), ("▘", "▟"), ("▉", "▕"), ("🬀", "🬻")]
    {
        assert!(find_covered_pixels(first).is_disjoint(&find_covered_pixels(second)), "{first}");
        assert_eq!(
            &find_covered_pixels(first) | &find_covered_pixels(second),
            find_covered_pixels("█"),
            "{first}"
        );
    }
    assert!(find_covered_pixels("⠁").is_subset(&find_covered_pixels("▘")));
    assert!(find_covered_pixels("⢀").is_subset(&find_covered_pixels("▗")));
}

#[test]
fn box_drawing_lines_align_at_cell_edges() {
    let find_edge_pixels = |symbol: char| {
        let covered = find_covered_pixels(symbol.to_string());
        let column = |x| {
            covered.iter().filter(|pixel| pixel.0 == x).map(|pixel| pixel.1).collect::<Vec<_>>()
        };
        let row = |y| {
            covered.iter().filter(|pixel| pixel.1 == y).map(|pixel| pixel.0).collect::<Vec<_>>()
        };
        [column(0), column(10), row(0), row(23)]
    };
    // Each case is a character, then the straight lines that it joins on its left, right, top and
    // bottom.
    for case in ["┼──││", "╭ ─ │", "╯─ │ ", "┗ ━┃ ", "├ ─││", "╬══║║", "╗═  ║", "╞ ═││", "┭━─ │"]
    {
        let symbols: Vec<_> = case.chars().collect();
        for (side, &line) in symbols[1..].iter().enumerate() {
            let expected =
                if line == ' ' { Vec::new() } else { find_edge_pixels(line)[side ^ 1].clone() };
            assert_eq!(find_edge_pixels(symbols[0])[side], expected, "{case}, side {side}");
        }
    }
    assert!(('─'..='▟').all(|symbol| !find_covered_pixels(symbol.to_string()).is_empty()));
}

#[test]
fn palette_overflow_is_quantized_to_near_colors() {
    let colors: Vec<Rgb> =
        (0..600).map(|step| [step / 3, 255 - step / 3, step % 3].map(|c| c as u8)).collect();
    let cell = |&[r, g, b]: &Rgb| Span::styled("x", Style::new().bg(Color::Rgb(r, g, b)));
    let rows = render_pixels(colors.iter().map(cell).collect::<Line>());
    for (actual, expected) in rows[0].iter().step_by(11).zip(colors) {
        assert!(actual.iter().zip(expected).all(|(first, second)| first.abs_diff(second) < 4));
    }
}

#[test]
fn image_dimensions_are_even() {
    for (font_size, cells) in (6..=200).flat_map(|size| [(size, 41), (size, 42)]) {
        let pixels =
            ImageOptions { font_size, ..OPTIONS }.compute_image_size(Size::new(cells, cells));
        assert_eq!(pixels.width % 2, 0);
        assert_eq!(pixels.height % 2, 0);
    }
}

#[test]
fn every_displayed_character_has_a_glyph() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/i18n")).unwrap();
    let translations: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let displayed_characters: BTreeSet<_> = translations
        .chars()
        .filter(|c| !c.is_control())
        .chain(GlyphSet::iter_widget_symbols())
        .collect();
    let glyph_cache = GlyphCache::new(OPTIONS);
    let is_drawable = |c: char| {
        build_symbol_shapes(&c.to_string(), OPTIONS.cell_size()).is_some()
            || [false, true].iter().all(|&bold| glyph_cache.find_font(c, bold).is_some())
    };
    let missing: String = displayed_characters.into_iter().filter(|&c| !is_drawable(c)).collect();
    assert_eq!(missing, "", "run assets/fonts/subset.sh");
}
