//! The flourish of a solved puzzle: the base changes color, and stars appear above the tower.

use ratatui::prelude::*;

use super::geometry::TowerGeometry;
use crate::puzzle::hanoi::Peg;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::quadrant_canvas::QuadrantCanvas;
use crate::ui::theme::RenderOptions;

/// Each star's column offset from the peg, and the progress at which it starts to appear.
const STARS: [(i32, f64); 3] = [(-3, 0.2), (0, 0.4), (3, 0.6)];
/// The fraction of the flourish during which a star is still a dot.
const DOT_DURATION: f64 = 0.15;

/// One frame of the flourish.
#[derive(Clone, Copy)]
pub(super) struct FlourishFrame {
    /// The peg that holds the finished tower.
    pub(super) peg: Peg,
    /// The completed fraction of the flourish, from 0 to 1.
    pub(super) progress: f64,
    /// Whether the base changes color. One that carries the pegs' letters does not.
    pub(super) colors_base: bool,
}

impl FlourishFrame {
    /// Colors the base outwards from the tower, and draws the stars above its peg.
    pub(super) fn draw(
        self,
        geometry: &TowerGeometry,
        buf: &mut Buffer,
        canvas: &mut QuadrantCanvas,
        options: RenderOptions,
    ) {
        let column = geometry.peg_columns[self.peg.index()];
        let base = geometry.compute_base_columns();
        let reach = (self.progress * base.len() as f64) as i32;
        let x_range = 2 * base.start.max(column - reach)..2 * base.end.min(column + reach);
        if self.colors_base {
            canvas.fill_row(x_range, geometry.base_pixel_row(), options.success_color().into());
        }

        let row = geometry.base_row - (geometry.peg_height / 2.0) as i32 - 1;
        for (offset, start) in STARS.into_iter().filter(|&(_, start)| start <= self.progress) {
            let symbol = if self.progress < start + DOT_DURATION { "·" } else { "★" };
            let star = symbol.fg(options.success_color());
            buf.draw_label(geometry.area, (column + offset, row), star);
        }
    }
}
