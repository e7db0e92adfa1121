//! Draws a disc as a flat bar with its number, as a ghost, or as a blur.

use ratatui::prelude::*;

use super::geometry::{PixelRect, PlacedDisc, TowerGeometry};
use crate::puzzle::hanoi::Disc;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::contrast::get_style_on_background;
use crate::ui::glyphs::GlyphSet;
use crate::ui::highlight::{GHOST_CELL, get_chip_style};
use crate::ui::quadrant_canvas::QuadrantCanvas;
use crate::ui::theme::{BOLD, Paint, RenderOptions};

pub(super) struct DiscRenderer<'a> {
    pub(super) geometry: &'a TowerGeometry,
    pub(super) options: RenderOptions,
}

impl DiscRenderer<'_> {
    /// Fills the bar of `placed` on `canvas`.
    pub(super) fn draw_bar(&self, canvas: &mut QuadrantCanvas, placed: PlacedDisc) {
        let PixelRect { x, y } = self.geometry.compute_disc_bounds(placed);
        canvas.fill_rect(x, y, Some(self.get_paint(placed)));
    }

    /// Draws the number of `placed` on its bar.
    pub(super) fn draw_number(&self, buf: &mut Buffer, placed: PlacedDisc) {
        self.draw_label(
            buf,
            placed,
            Span::styled(placed.disc.to_string(), self.get_label_style(placed)),
        );
    }

    /// Draws the range of disc numbers on the bar in which `smallest` to `largest` are nested.
    pub(super) fn draw_nested_range(&self, buf: &mut Buffer, smallest: PlacedDisc, largest: Disc) {
        let label =
            Span::styled(format!("{}-{largest}", smallest.disc), self.get_label_style(smallest));
        self.draw_label(buf, PlacedDisc { disc: largest, ..smallest }, label);
    }

    fn get_label_style(&self, placed: PlacedDisc) -> Style {
        let paint = self.get_paint(placed);
        let block_style = self.options.get_block_style(paint);
        match paint.color {
            color if self.options.glyph_set == GlyphSet::Ascii => BOLD.fg(color),
            Color::Reset if block_style.has_modifier(Modifier::DIM) => block_style.reversed(),
            color => get_chip_style(color),
        }
    }

    /// Draws a gray ghost of `placed`, which marks where the disc must go.
    pub(super) fn draw_ghost(
        &self,
        buf: &mut Buffer,
        canvas: &mut QuadrantCanvas,
        placed: PlacedDisc,
    ) {
        let PixelRect { x, y } = self.geometry.compute_disc_bounds(placed);
        match self.options.get_tower_grays() {
            Some(grays) => canvas.fill_rect(x, y, Some(grays.ghost.into())),
            None => self.draw_shade(buf, placed, GHOST_CELL.1),
        }
    }

    /// Draws the number of `ghost`, unless one of `solid_discs` covers part of it. A shaded ghost has
    /// none, because the number would leave a hole in the shade.
    pub(super) fn draw_ghost_number(
        &self,
        buf: &mut Buffer,
        ghost: PlacedDisc,
        solid_discs: &[PlacedDisc],
    ) {
        let (x, y) = (2 * ghost.column, 2 * self.geometry.compute_middle_row(ghost));
        // A number has up to two digits, the last of which is in the peg's column.
        let number_bounds = PixelRect { x: x - 2..x + 2, y: y..y + 2 };
        let covers_number =
            |&placed| self.geometry.compute_disc_bounds(placed).overlaps(&number_bounds);
        if let Some(grays) = self.options.get_tower_grays()
            && !solid_discs.iter().any(covers_number)
        {
            let style = get_style_on_background(grays.ghost);
            self.draw_label(buf, ghost, Span::styled(ghost.disc.to_string(), style));
        }
    }

    /// Draws `placed` as a shade in its own color, for a disc that moves too fast to be animated.
    /// A shade cannot fill half of a cell, so a disc that is half a row tall or offset by half a row
    /// becomes a ghost.
    pub(super) fn draw_blur(
        &self,
        buf: &mut Buffer,
        canvas: &mut QuadrantCanvas,
        placed: PlacedDisc,
    ) {
        let is_half_row_tall = (1.0..2.0).contains(&self.geometry.disc_height);
        if is_half_row_tall || self.geometry.has_half_row_offset() {
            self.draw_ghost(buf, canvas, placed);
        } else {
            self.draw_shade(buf, placed, self.get_paint(placed).color.into());
        }
    }

    /// Draws `label` on `placed`, if its bar is a row tall and wide enough.
    fn draw_label(&self, buf: &mut Buffer, placed: PlacedDisc, label: Span) {
        let geometry = self.geometry;
        let x_range = geometry.compute_disc_bounds(placed).x;
        let full_cell_count = (x_range.end / 2 - (x_range.start + 1) / 2) as usize;
        if geometry.disc_rows() > 0 && label.width() <= full_cell_count {
            let center = (placed.column, geometry.compute_middle_row(placed));
            buf.draw_label(geometry.area, center, label);
        }
    }

    fn draw_shade(&self, buf: &mut Buffer, placed: PlacedDisc, style: Style) {
        let geometry = self.geometry;
        let PixelRect { x, y } = geometry.compute_disc_bounds(placed);
        let odd_width = (x.len() / 2 - 1) | 1;
        for row in y.start.div_euclid(2)..=(y.end - 1).div_euclid(2) {
            let center = (placed.column, row);
            buf.draw_repeated_symbol(geometry.area, center, GHOST_CELL.0, odd_width, style);
        }
    }

    fn get_paint(&self, placed: PlacedDisc) -> Paint {
        let mut paint = self.options.get_disc_paint(placed.disc, self.geometry.disc_count);
        // Two discs that share a cell cannot differ in intensity.
        paint.is_faint &=
            self.geometry.disc_rows() > 0 || self.options.glyph_set == GlyphSet::Ascii;
        paint
    }
}
