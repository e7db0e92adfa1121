//! A canvas for thin lines and shading, with 2x4 braille dots per cell.
//!
//! ratatui's `Canvas` has no fallback for terminals without braille, and no bold or dim dots.

use ratatui::prelude::*;
use ratatui::symbols::braille::BRAILLE;

use super::buffer_ext::BufferExt;
use super::glyphs::GlyphSet;

/// A screen position in fractional cells. The center of the top left cell is (0.5, 0.5).
pub(super) type Point = (f64, f64);

/// A canvas of braille dots that covers one area of the screen.
pub(super) struct BrailleCanvas {
    area: Rect,
    /// One bit mask of eight dots per cell, in row-major order.
    cells: Vec<u8>,
}

impl BrailleCanvas {
    pub(super) fn new(area: Rect) -> Self {
        Self { area, cells: vec![0; area.area() as usize] }
    }

    /// Sets the dot that contains the point (`x`, `y`), unless that is outside the canvas.
    pub(super) fn draw_dot(&mut self, (x, y): Point) {
        let (x, y) = (x - f64::from(self.area.x), y - f64::from(self.area.y));
        if (0.0..self.area.width.into()).contains(&x) && (0.0..self.area.height.into()).contains(&y)
        {
            let (dot_x, dot_y) = ((x * 2.0) as usize, (y * 4.0) as usize);
            let cell_index = dot_y / 4 * usize::from(self.area.width) + dot_x / 2;
            self.cells[cell_index] |= 1 << (dot_y % 4 * 2 + dot_x % 2);
        }
    }

    /// Sets the dots on the straight line from `start` to `end`, inclusive.
    pub(super) fn draw_line(&mut self, start: Point, end: Point) {
        let (dx, dy) = (end.0 - start.0, end.1 - start.1);
        let step_count = (dx * 2.0).abs().max((dy * 4.0).abs()) as u32 + 1;
        for step in 0..=step_count {
            let fraction = f64::from(step) / f64::from(step_count);
            self.draw_dot((start.0 + dx * fraction, start.1 + dy * fraction));
        }
    }

    /// Writes each cell that has a dot to `buf`, styled by calling `style_at` with the cell's center.
    /// Without braille in `glyph_set`, uses `fallback_symbols`, ordered from sparse to dense.
    pub(super) fn write_to_buffer(
        self,
        buf: &mut Buffer,
        glyph_set: GlyphSet,
        fallback_symbols: &[char],
        style_at: impl Fn(Point) -> Style,
    ) {
        for (position, dots) in self.area.positions().zip(self.cells).filter(|&(_, dots)| dots != 0)
        {
            let symbol = if glyph_set == GlyphSet::Full {
                BRAILLE[usize::from(dots)]
            } else {
                fallback_symbols[(dots.count_ones() as usize - 1) * fallback_symbols.len() / 8]
            };
            buf.replace_cell(position, symbol, style_at(get_cell_center(position)));
        }
    }
}

/// Returns the center of the cell at `position`.
pub(super) fn get_cell_center(position: Position) -> Point {
    (f64::from(position.x) + 0.5, f64::from(position.y) + 0.5)
}
