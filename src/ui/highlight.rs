//! The highlights that all widgets share: chips, the bar on the current line, and ghost shapes.

use std::fmt::Display;

use ratatui::prelude::*;

use super::buffer_ext::BufferExt;
use super::contrast::get_style_on_background;
use super::theme::{DIM, RenderOptions};

/// The symbol and style of a cell of a shaded ghost: a shape that is inactive or not there yet. A
/// shade character is faint on both dark and light backgrounds, but cannot fill half of a cell.
pub(super) const GHOST_CELL: (char, Style) = ('░', DIM);

/// The most steps a second at which filled cells may follow the steps. WCAG allows three flashes.
pub(super) const MAX_BAR_CHANGES_PER_SECOND: f64 = 3.0;

/// Returns the style of text on a solid `fill`, or reverse video if `fill` is `Color::Reset`.
pub(super) fn get_chip_style(fill: Color) -> Style {
    let style = get_style_on_background(fill).not_dim();
    // Some terminals display bold ANSI black as gray.
    if style.fg == Some(Color::Indexed(0)) { style.not_bold() } else { style.bold() }
}

/// Returns `label` on a solid `fill`, with one column of padding on each side.
pub(super) fn build_chip(label: impl Display, fill: Color) -> Span<'static> {
    Span::styled(format!(" {label} "), get_chip_style(fill))
}

/// Returns the width of the chip with `label`, in columns.
pub(super) fn measure_chip(label: impl Display) -> u16 {
    build_chip(label, Color::Reset).width() as u16
}

/// Restyles the text already drawn on the row at `row_index` of `area` as a bar of `color`.
pub(super) fn highlight_row(area: Rect, row_index: usize, buf: &mut Buffer, color: Color) {
    if let Some(row) = area.rows().nth(row_index) {
        buf.set_style(row, Style::reset().patch(get_chip_style(color)));
    }
}

/// The mark on the current line of a listing whose first column is free.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineMark {
    /// A bar in the accent color.
    Bar,
    /// An arrow, for a line that changes so often that a bar would flash.
    Arrow,
    /// A bar in the error color, for the line on which a run failed.
    ErrorBar,
}

impl LineMark {
    /// Marks the text already drawn on the row at `row_index` of `area`.
    pub(super) fn draw(
        self,
        area: Rect,
        row_index: usize,
        buf: &mut Buffer,
        options: RenderOptions,
    ) {
        match self {
            Self::Bar => highlight_row(area, row_index, buf, options.accent_color()),
            Self::ErrorBar => highlight_row(area, row_index, buf, options.error_color()),
            Self::Arrow => buf.draw_line(area, row_index, "▸".fg(options.accent_color())),
        }
    }
}
