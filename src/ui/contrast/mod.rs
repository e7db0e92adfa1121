//! A final pass that keeps text legible on both dark and light terminals.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use super::theme::GRAY_INDEX;

/// The ANSI colors that are too light to read on white: green, yellow and cyan.
const LIGHT_ANSI_INDEXES: [u8; 3] = [2, 3, 6];

/// Restyles the colored text in `buf` that would have low contrast on a dark or light background.
pub(super) fn fix_low_contrast_text(buf: &mut Buffer) {
    for cell in &mut buf.content {
        let Color::Indexed(index) = cell.fg else { continue };
        if is_blank_or_block(cell) || cell.bg != Color::Reset {
            continue;
        }
        cell.modifier.remove(Modifier::DIM);
        if LIGHT_ANSI_INDEXES.contains(&index) {
            cell.fg = Color::Reset;
        }
    }
}

/// Returns a style that draws legible text on `background`.
pub(super) fn get_style_on_background(background: Color) -> Style {
    match background {
        Color::Reset => Style::new().reversed(),
        _ => Style::new().fg(get_contrasting_color(background)).bg(background),
    }
}

/// Returns black or white, whichever is legible on `background`.
fn get_contrasting_color(background: Color) -> Color {
    match background {
        Color::Indexed(GRAY_INDEX) => Color::Indexed(231),
        Color::Indexed(16..) => Color::Indexed(16),
        Color::Indexed(index) if LIGHT_ANSI_INDEXES.contains(&index) => Color::Indexed(0),
        // Bright black (8) is a dark gray in most terminals, so it gets white text.
        Color::Indexed(9..=11 | 13 | 14) => Color::Indexed(0),
        Color::Indexed(_) => Color::Indexed(15),
        _ => Color::Reset,
    }
}

/// Returns whether `cell` holds a space or a block element, and therefore no text.
fn is_blank_or_block(cell: &Cell) -> bool {
    cell.symbol().starts_with(|symbol| matches!(symbol, ' ' | '▀'..='▟'))
}

#[cfg(test)]
mod tests;
