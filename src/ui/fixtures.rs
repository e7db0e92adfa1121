//! Rendering helpers for the tests of this layer and others.

use ratatui::buffer::Cell;
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::{GlyphSet, RenderOptions, draw_app};
use crate::app::App;

pub(crate) const STANDARD_SIZE: Size = Size::new(80, 24);
/// The size of a terminal whose font has been enlarged for a projector.
pub(crate) const PROJECTOR_SIZE: Size = Size::new(60, 20);

pub(crate) fn render_to_buffer(app: &App, options: RenderOptions, size: Size) -> Buffer {
    let mut buffer = Buffer::empty(size.into());
    draw_app(app, options, None, &mut buffer);
    buffer
}

/// Returns the screen of `app` at `size` as text, with the default render options.
pub(crate) fn render_to_text(app: &App, size: Size) -> String {
    let options = RenderOptions::default();
    convert_buffer_to_text(&render_to_buffer(app, options, size), options)
}

/// Returns `buffer` as lines of text. Unless `options` select ASCII, filled cells become `█`.
pub(crate) fn convert_buffer_to_text(buffer: &Buffer, options: RenderOptions) -> String {
    let lines = buffer.content.chunks(buffer.area.width.max(1).into()).map(|row| {
        let (mut text, mut cells) = (String::new(), row.iter());
        while let Some(cell) = cells.next() {
            let has_background =
                cell.modifier.contains(Modifier::REVERSED) || cell.bg != Color::Reset;
            let is_filled = matches!(cell.symbol(), " " | "▁") && has_background;
            text += if is_filled && options.glyph_set != GlyphSet::Ascii {
                "█"
            } else {
                cell.symbol()
            };
            if cell.symbol().width() > 1 {
                let second_cell = cells.next().map(Cell::symbol);
                assert_eq!(second_cell, Some(" "), "a wide character is overdrawn after {text:?}");
            }
        }
        text.trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The fractions of a screen's cells that change during one second.
#[derive(Debug)]
pub(super) struct ChangeFractions {
    /// The cells that flash more than three times.
    pub(super) flashing: f64,
    /// The cells that change at least once.
    pub(super) changing: f64,
}

/// Renders one second of `app` at `size`, and measures how the filled cells change.
pub(super) fn measure_screen_changes(mut app: App, size: Size) -> ChangeFractions {
    const FRAMES_PER_SECOND: u32 = 30;
    let frames: Vec<Vec<_>> = (0..=FRAMES_PER_SECOND)
        .map(|frame| {
            app.advance_to_seconds(0.1 + f64::from(frame) / f64::from(FRAMES_PER_SECOND));
            render_to_buffer(&app, RenderOptions::default(), size)
                .content
                .iter()
                .map(get_cell_fill)
                .collect()
        })
        .collect();
    let cell_count = frames[0].len();
    let count_changes =
        |index: usize| frames.windows(2).filter(|pair| pair[0][index] != pair[1][index]).count();
    let fraction_above = |max_changes| {
        (0..cell_count).filter(|&index| count_changes(index) > max_changes).count() as f64
            / cell_count as f64
    };
    // One flash is two changes.
    ChangeFractions { flashing: fraction_above(2 * 3), changing: fraction_above(0) }
}

/// The color that covers much of a cell.
#[derive(PartialEq)]
struct CellFill {
    color: Color,
    is_light_shade: bool,
}

/// Returns the fill of `cell`, or `None` if it holds only text, which is too thin to flash.
fn get_cell_fill(cell: &Cell) -> Option<CellFill> {
    let solid = |color| Some(CellFill { color, is_light_shade: false });
    match cell.symbol().chars().next() {
        _ if cell.modifier.contains(Modifier::REVERSED) => solid(cell.fg),
        _ if cell.bg != Color::Reset => solid(cell.bg),
        Some(symbol @ '▀'..='▟') => {
            Some(CellFill { color: cell.fg, is_light_shade: symbol == '░' })
        }
        _ => None,
    }
}
