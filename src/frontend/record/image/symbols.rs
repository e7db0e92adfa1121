//! Converts block, box-drawing and braille characters to shapes, so that they tile without seams at
//! any size.

use ratatui::layout::Size;
use ratatui::style::Modifier;
use ratatui::symbols::braille::BRAILLE;
use ratatui::symbols::pixel::{OCTANTS, SEXTANTS};

use super::box_drawing::{build_box_drawing_shapes, compute_line_thickness};
use super::shape::Shape;
use crate::session::ansi::VisibleCell;

/// Returns the shapes of `symbol` in a cell of `size` pixels, or `None` if it needs a font.
pub fn build_symbol_shapes(symbol: &str, size: Size) -> Option<Vec<Shape>> {
    let character: char = symbol.parse().ok()?;
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    // If the width is odd, the left half is the smaller one.
    let x_at_eighths = |eighths: f32| (width * eighths / 8.0).floor().max(1.0);
    let y_at_eighths = |eighths: f32| height * eighths / 8.0;
    let eighths_from = |first: char| (u32::from(character) - u32::from(first)) as f32;
    let block = |x_range, y_range| Some(vec![Shape::from_ranges(x_range, y_range)]);
    match character {
        ' ' => Some(Vec::new()),
        '!'..='~' => None,
        '░' => Some(vec![Shape::Shade(0.33)]),
        '▒' => Some(vec![Shape::Shade(0.5)]),
        '▓' => Some(vec![Shape::Shade(0.8)]),
        '▁'..='█' => block((0.0, width), (y_at_eighths(7.0 - eighths_from('▁')), height)),
        '▉'..='▏' => block((0.0, x_at_eighths(7.0 - eighths_from('▉'))), (0.0, height)),
        '▀' => block((0.0, width), (0.0, y_at_eighths(4.0))),
        '▔' => block((0.0, width), (0.0, y_at_eighths(1.0))),
        '▕' => block((x_at_eighths(7.0), width), (0.0, height)),
        '─'..='╿' => build_box_drawing_shapes(character, width, height),
        '\u{2800}'..='\u{28ff}' => {
            let dot = |(column, row): (f32, f32)| Shape::Dot {
                center: (width * (column + 0.5) / 2.0, height * (row + 0.5) / 4.0),
                radius: width * 0.16,
            };
            Some(iter_filled_subcells(&BRAILLE, character)?.map(dot).collect())
        }
        _ => [(&OCTANTS[..], 4.0), (&SEXTANTS[..], 3.0)].into_iter().find_map(|(table, rows)| {
            let tile = |(column, row): (f32, f32)| {
                let y_range = (height * row / rows, height * (row + 1.0) / rows);
                Shape::from_ranges((width * column, x_at_eighths(4.0)), y_range)
            };
            Some(iter_filled_subcells(table, character)?.map(tile).collect())
        }),
    }
}

/// Returns the column and row of each filled subcell of `character`, whose index in `table` has a
/// bit for each subcell.
fn iter_filled_subcells(
    table: &[char],
    character: char,
) -> Option<impl Iterator<Item = (f32, f32)>> {
    let bits = table.iter().position(|&other| other == character)?;
    let subcells = (0..8_u8).filter(move |subcell| bits >> subcell & 1 == 1);
    Some(subcells.map(|subcell| (f32::from(subcell % 2), f32::from(subcell / 2))))
}

/// Returns the underline and strikethrough of `cell`, which occupies `size` pixels.
pub fn build_decoration_shapes(cell: &VisibleCell, size: Size) -> Vec<Shape> {
    let (width, height) = (f32::from(size.width), f32::from(size.height));
    let thickness = compute_line_thickness(width / f32::from(cell.width));
    [(Modifier::UNDERLINED, 0.88), (Modifier::CROSSED_OUT, 0.55)]
        .into_iter()
        .filter(|&(modifier, _)| cell.style.has_modifier(modifier))
        .map(|(_, fraction)| (height * fraction).floor())
        .map(|top| Shape::from_ranges((0.0, width), (top, top + thickness)))
        .collect()
}
