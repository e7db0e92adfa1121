//! The pegs, their base, and the labels and captions below them.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::counters::are_last_digits_readable;
use super::geometry::TowerGeometry;
use crate::app::{Scene, TowersScene};
use crate::i18n::{Lang, Noun, format_counter, format_grouped};
use crate::puzzle::hanoi::{Peg, Towers, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::contrast::get_style_on_background;
use crate::ui::glyphs::GlyphSet;
use crate::ui::quadrant_canvas::QuadrantCanvas;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The width of `A from (64 discs)`, with a margin.
const MIN_WIDTH_FOR_DISC_COUNT: usize = 20;
/// The width of the longest role label, to which the others are padded so that the letter stays still.
const ROLE_WIDTH: usize = 4;
/// The width of `..0,165`. A long count with less space than this is shown without its label.
const MIN_NUMBER_WIDTH: usize = 7;

/// Selects the text below the base.
#[derive(Clone, Copy, Default)]
pub(super) struct PegCaptions {
    /// Whether the letters have a row of their own. If not, they are on the base.
    pub(super) has_letter_row: bool,
    /// Whether each letter is followed by the peg's role in the current call.
    pub(super) shows_roles: bool,
    /// Whether a row shows the number of moves to or from each peg.
    pub(super) shows_move_counts: bool,
}

impl PegCaptions {
    /// Returns the number of rows that the base and the captions occupy.
    pub(super) fn count_rows(self) -> u16 {
        1 + u16::from(self.has_letter_row) + u16::from(self.shows_move_counts)
    }
}

/// Draws the pegs, the base and their labels.
pub(super) struct PegRenderer<'a> {
    towers: &'a Towers,
    /// The arguments of the current call, which give each peg its role.
    transfer: Option<Transfer>,
    /// Whether the current call gathers scattered discs, and so has only a target peg.
    is_gathering: bool,
    is_too_fast_to_animate: bool,
    shows_last_digits: bool,
    pub(super) captions: PegCaptions,
    lang: Lang,
    options: RenderOptions,
}

impl<'a> PegRenderer<'a> {
    pub(super) fn new(
        scene: &'a TowersScene,
        captions: PegCaptions,
        lang: Lang,
        options: RenderOptions,
    ) -> Self {
        Self {
            towers: scene.timeline().towers(),
            transfer: scene.get_visible_transfer().filter(|_| captions.shows_roles),
            is_gathering: scene
                .timeline()
                .debugger()
                .call_stack()
                .last()
                .is_some_and(|call| call.starts_scattered),
            is_too_fast_to_animate: scene.playback().is_too_fast_to_animate(),
            shows_last_digits: are_last_digits_readable(scene.playback()),
            captions,
            lang,
            options,
        }
    }

    /// Draws the base and the pegs. Parts that share cells with discs go to `canvas`, and the
    /// others directly to `buf`.
    pub(super) fn draw_pegs_and_base(
        &self,
        geometry: &TowerGeometry,
        buf: &mut Buffer,
        canvas: &mut QuadrantCanvas,
    ) {
        let Self { options, .. } = *self;
        let TowerGeometry { area, base_row, peg_height, .. } = *geometry;
        let (base_columns, base_y) = (geometry.compute_base_columns(), geometry.base_pixel_row());
        let gray = options.get_tower_grays().map(|grays| grays.peg);
        if let Some(color) = gray {
            // A base that carries the letters is a whole row tall.
            let y_range =
                base_y..if self.captions.has_letter_row { base_y + 1 } else { 2 * base_row + 2 };
            canvas.fill_rect(
                2 * base_columns.start..2 * base_columns.end,
                y_range,
                Some(color.into()),
            );
        } else {
            // A thick base would merge with a dim disc.
            let center = (geometry.peg_columns[1], base_row);
            buf.draw_repeated_symbol(area, center, '▔', base_columns.len(), DIM);
        }
        // A line would end half a row above a disc that is thinner than a row.
        let needs_pixels = geometry.disc_rows() == 0 && options.glyph_set == GlyphSet::Full;
        let peg_color = gray.or(needs_pixels.then_some(Color::Reset));
        let peg_rows = (peg_height / 2.0) as i32;
        let peg_pixels = if needs_pixels { peg_height as i32 } else { 2 * peg_rows };
        for column in geometry.peg_columns {
            if let Some(color) = peg_color {
                let y_range = base_y - peg_pixels..base_y;
                canvas.fill_rect(2 * column..2 * column + 2, y_range, Some(color.into()));
            } else {
                for row in base_row - peg_rows..base_row {
                    buf.draw_repeated_symbol(area, (column, row), '┃', 1, DIM);
                }
            }
        }
    }

    /// Draws each peg's letter, and the captions that go with it.
    pub(super) fn draw_labels(&self, geometry: &TowerGeometry, buf: &mut Buffer) {
        let (area, [left_column, middle_column, _]) = (geometry.area, geometry.peg_columns);
        let row = geometry.base_row + i32::from(self.captions.has_letter_row);
        let available_width = ((middle_column - left_column) as usize).saturating_sub(1);
        for (peg, column) in Peg::ALL.into_iter().zip(geometry.peg_columns) {
            let mut label = self.build_label(peg, geometry, available_width);
            if let Some(grays) = self.options.get_tower_grays()
                && !self.captions.has_letter_row
            {
                let style = get_style_on_background(grays.peg);
                label.iter_mut().for_each(|span| span.style = span.style.patch(style));
            }
            buf.draw_label(area, (column, row), label);
            if self.captions.shows_move_counts {
                let caption = self.format_move_count(peg, available_width);
                buf.draw_label(area, (column, row + 1), Span::styled(caption, DIM));
            }
        }
    }

    /// Returns the letter of `peg`, followed by its role and disc count if they fit `available_width`.
    fn build_label(&self, peg: Peg, geometry: &TowerGeometry, available_width: usize) -> Line<'_> {
        let mut label = Line::from(Span::styled(format!(" {peg} "), BOLD));
        if let Some(role) = self.get_role_label(peg).filter(|_| available_width > ROLE_WIDTH + 3) {
            let padding = " ".repeat(ROLE_WIDTH.saturating_sub(role.width()) + 1);
            label.push_span(format!("{role}{padding}").fg(self.options.accent_color()));
        }
        // Discs thinner than a row have no numbers and are hard to count.
        if geometry.disc_rows() == 0
            && self.captions.shows_move_counts
            && available_width >= MIN_WIDTH_FOR_DISC_COUNT
            && !self.is_too_fast_to_animate
        {
            let disc_count = self.towers.pegs().get_stack(peg).disc_count();
            label.push_span(format!("({}) ", self.lang.format_quantity(disc_count, Noun::Disc)));
        }
        label
    }

    /// Returns "from", "via" or "to" for `peg` in the current call, or `None` if it has no role.
    fn get_role_label(&self, peg: Peg) -> Option<&'static str> {
        let transfer = self.transfer?;
        Some(match peg {
            _ if peg == transfer.to => self.lang.target_peg_label(),
            _ if self.is_gathering => return None,
            _ if peg == transfer.from => self.lang.source_peg_label(),
            _ => self.lang.spare_peg_label(),
        })
    }

    /// Returns the caption with the number of moves to or from `peg`, for `available_width` columns.
    fn format_move_count(&self, peg: Peg, available_width: usize) -> String {
        let count = self.towers.counters().get_peg_moves(peg);
        let label_width = self.lang.peg_use_count_label("").width();
        let format_number = |width| format_counter(count, width, self.shows_last_digits);
        // One more column keeps the captions of adjacent pegs apart.
        let number_width = available_width.saturating_sub(label_width + 1);
        let max_digits = format_grouped(self.towers.counters().total()).len();
        if number_width >= max_digits.min(MIN_NUMBER_WIDTH) {
            self.lang.peg_use_count_label(format_number(number_width))
        } else {
            format_number(available_width)
        }
    }
}
