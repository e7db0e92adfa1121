//! A canvas for filled shapes, with 2x2 pixels per cell.
//!
//! ratatui's `Canvas` gives a quadrant cell one color, but two discs may share a cell.

use std::ops::Range;

use ratatui::prelude::*;
use ratatui::symbols::pixel::QUADRANTS;

use super::buffer_ext::BufferExt;
use super::glyphs::GlyphSet;
use super::highlight::get_chip_style;
use super::theme::{Paint, RenderOptions};

/// The paint of a cell's four pixels, in reading order. `None` is the background.
type CellPixels = [Option<Paint>; 4];

/// A canvas whose pixels are half a cell wide and tall. Coordinates count from the screen's top left.
pub(super) struct QuadrantCanvas {
    area: Rect,
    /// Each row's cells, up to the last one that was drawn on. `None` leaves the buffer unchanged.
    rows: Vec<Vec<Option<CellPixels>>>,
}

impl QuadrantCanvas {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, rows: vec![Vec::new(); area.height.into()] }
    }

    /// Fills the pixels in `x_range` by `y_range` with `paint`, or erases them if it is `None`.
    pub(super) fn fill_rect(
        &mut self,
        x_range: Range<i32>,
        y_range: Range<i32>,
        paint: Option<Paint>,
    ) {
        let clip = |range: Range<i32>, first_cell: u16, cell_count: u16| {
            let to_index = |pixel: i32| {
                (pixel - 2 * i32::from(first_cell)).clamp(0, 2 * i32::from(cell_count)) as usize
            };
            to_index(range.start)..to_index(range.end)
        };
        let x_range = clip(x_range, self.area.x, self.area.width);
        for y in clip(y_range, self.area.y, self.area.height) {
            let row = &mut self.rows[y / 2];
            row.resize(row.len().max(x_range.end.div_ceil(2)), None);
            for x in x_range.clone() {
                row[x / 2].get_or_insert_default()[y % 2 * 2 + x % 2] = paint;
            }
        }
    }

    /// Fills the pixels in `x_range` of pixel row `y` with `paint`.
    pub(super) fn fill_row(&mut self, x_range: Range<i32>, y: i32, paint: Paint) {
        self.fill_rect(x_range, Range { start: y, end: y + 1 }, Some(paint));
    }

    /// Writes the cells that were filled or erased to `buf`.
    pub(super) fn write_to_buffer(self, buf: &mut Buffer, options: RenderOptions) {
        for (row, y) in self.rows.iter().zip(self.area.y..) {
            for (cell, x) in row.iter().zip(self.area.x..) {
                if let Some(pixels) = cell {
                    let (symbol, style) = convert_pixels_to_cell(pixels, options);
                    buf.replace_cell(Position::new(x, y), symbol, style);
                }
            }
        }
    }
}

/// Returns the symbol and style that show `pixels`. A cell has at most two colors, so a partly
/// filled cell has the exact shape but only the color of its lower half.
fn convert_pixels_to_cell(pixels: &CellPixels, options: RenderOptions) -> (char, Style) {
    let paint = pixels.iter().rev().find_map(|&pixel| pixel).unwrap_or(Color::Reset.into());
    let get_quadrant = |color: Option<Color>| {
        let is_set = |pixel: Paint| color.is_none_or(|color| pixel.color == color);
        let bits = pixels.iter().rev().map(|pixel| usize::from(pixel.is_some_and(is_set)));
        QUADRANTS[bits.fold(0, |mask, bit| mask << 1 | bit)]
    };
    match pixels.iter().flatten().find(|other| other.color != paint.color) {
        _ if pixels.contains(&None) => (get_quadrant(None), options.get_block_style(paint)),
        Some(other) if options.has_colored_shapes() => {
            (get_quadrant(Some(other.color)), Style::new().fg(other.color).bg(paint.color))
        }
        // A space leaves no seam in any font. In the style of a disc's number, it also saves the
        // escape sequences between the two: a quarter of the output.
        _ if options.has_colored_shapes() => (' ', get_chip_style(paint.color)),
        _ if paint.is_faint && options.glyph_set == GlyphSet::Ascii => {
            ('▒', options.get_block_style(paint))
        }
        _ => ('█', options.get_block_style(paint)),
    }
}
