//! Dims the screen behind the help window or a dialog.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use super::contrast::get_style_on_background;
use super::theme::{DIM, RenderOptions, TowerGrays};

/// Removes all colors and emphasis from `area`. Text becomes dim, and discs and chips become gray.
/// Highlights in the accent color disappear.
pub(super) fn dim_area(area: Rect, buf: &mut Buffer, options: RenderOptions) {
    let tower_grays = options.get_tower_grays();
    for position in area.positions() {
        let cell = &mut buf[position];
        let is_filled = cell.bg != Color::Reset && cell.bg != options.accent_color();
        let is_block = matches!(cell.symbol().chars().next(), Some('▀'..='▟'));
        let style = match tower_grays {
            Some(grays) if is_filled || is_block => convert_shape_to_gray(cell, is_block, grays),
            // Without colors, a label on a disc cannot be told from a highlight.
            None if is_filled || cell.modifier.contains(Modifier::REVERSED) => DIM.reversed(),
            _ if cell.symbol() == " " => Style::new(),
            _ => DIM,
        };
        cell.set_style(Style::reset().patch(style));
    }
}

/// Returns the gray style for `cell`, which is part of a shape: a block character if `is_block`,
/// and otherwise a filled cell with or without a label.
fn convert_shape_to_gray(cell: &Cell, is_block: bool, grays: TowerGrays) -> Style {
    let to_gray =
        |color| if [Color::Reset, grays.peg].contains(&color) { color } else { grays.ghost };
    if is_block {
        Style::new().fg(to_gray(cell.fg)).bg(to_gray(cell.bg))
    } else {
        get_style_on_background(if cell.bg == grays.peg { grays.peg } else { grays.ghost })
    }
}
