//! A model of a terminal's screen contents, and the diff between it and the next frame.

use std::iter::zip;

use compact_str::CompactString;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Size};
use ratatui::style::Color;
use unicode_width::UnicodeWidthChar;

use super::style::CellStyle;

/// A cell normalized to its visible appearance, so that all blank cells compare equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisibleCell {
    /// The width in columns, or 0 for the continuation cell to the right of a wide symbol.
    pub width: u16,
    /// The colors and attributes.
    pub style: CellStyle,
    /// One grapheme without control characters. Empty if `width` is 0.
    pub symbol: CompactString,
    /// Whether the cell looks like an erased cell.
    pub(super) is_blank: bool,
    /// Whether terminals disagree on the symbol's width. Some measure the whole grapheme and others
    /// sum the widths of its characters, which differs for many emoji.
    pub(super) has_ambiguous_width: bool,
}

impl VisibleCell {
    /// Normalizes `cell`, which has `available_width` columns up to the end of its row. A symbol
    /// that is unsafe, has zero width or does not fit becomes `?`.
    fn new(cell: &Cell, available_width: usize) -> Self {
        let (symbol, style) = (cell.symbol(), CellStyle::from_cell(cell));
        let (symbol, width) = match symbol {
            "" | " " if style.is_invisible_on_space() => return Self::new_blank(),
            "" => (" ", 1),
            _ if symbol.contains(crate::text::is_unsafe_character) => ("?", 1),
            _ => match symbol.cell_width() {
                width if (1..=available_width).contains(&width.into()) => (symbol, width),
                _ => ("?", 1),
            },
        };
        let sum_character_widths = || symbol.chars().filter_map(char::width).sum::<usize>();
        let has_ambiguous_width = symbol.len() > 1 && sum_character_widths() != usize::from(width);
        Self { width, style, symbol: symbol.into(), is_blank: false, has_ambiguous_width }
    }

    fn new_blank() -> Self {
        let (symbol, style) = (CompactString::const_new(" "), CellStyle::default());
        Self { width: 1, style, symbol, is_blank: true, has_ambiguous_width: false }
    }

    /// Returns the placeholder for a column that the wide symbol on its left covers.
    fn new_continuation() -> Self {
        Self { symbol: CompactString::default(), width: 0, is_blank: false, ..Self::new_blank() }
    }

    /// Returns true if `cell` certainly looks like this cell, without normalizing it. This fast
    /// path returns false for every wide symbol. Comparing the few bytes inline is faster than
    /// `memcmp`.
    fn is_known_equal(&self, cell: &Cell) -> bool {
        let has_symbol = |symbol: &str| symbol.bytes().eq(cell.symbol().bytes());
        if self.is_blank {
            cell.bg == Color::Reset && cell.modifier.is_empty() && has_symbol(" ")
        } else {
            self.width == 1 && self.style == CellStyle::from_cell(cell) && has_symbol(&self.symbol)
        }
    }
}

/// The visible cells of a screen, in row-major order.
#[derive(Clone, Debug, Default)]
pub struct ScreenGrid {
    size: Size,
    cells: Vec<VisibleCell>,
}

impl ScreenGrid {
    /// Creates a grid of `size` in which every cell is blank.
    pub fn new_blank(size: Size) -> Self {
        Self { size, cells: vec![VisibleCell::new_blank(); size.area() as usize] }
    }

    /// Returns the size in cells.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the cells from `start` to the end of its row.
    pub fn get_row_from(&self, start: Position) -> &[VisibleCell] {
        let width = usize::from(self.size.width);
        &self.cells[usize::from(start.y) * width..][start.x.into()..width]
    }

    /// Returns the cell at `position`, which must be inside the grid.
    pub fn get_cell(&self, position: Position) -> &VisibleCell {
        &self.get_row_from(position)[0]
    }

    /// Copies `buffer`, which must have the grid's size, and returns the positions to redraw in
    /// row-major order. Continuation cells are never included. Every cell to the right of a new
    /// symbol of ambiguous width is included, because the symbol may overflow onto it.
    pub fn update_from_buffer(&mut self, buffer: &Buffer) -> Vec<Position> {
        let width = usize::from(self.size.width.max(1));
        let mut changed_positions = Vec::new();
        let rows = self.cells.chunks_mut(width).zip(buffer.content.chunks(width));
        for (y, (current_row, target_row)) in rows.enumerate() {
            let (mut x, mut may_have_overflowed) = (0, false);
            loop {
                if !may_have_overflowed {
                    x += zip(&current_row[x..], &target_row[x..])
                        .take_while(|(old, new)| old.is_known_equal(new))
                        .count();
                }
                let Some(cell) = target_row.get(x) else { break };
                let cell = VisibleCell::new(cell, width - x);
                let end = x + usize::from(cell.width);
                if may_have_overflowed || cell != current_row[x] {
                    may_have_overflowed |= cell.has_ambiguous_width;
                    changed_positions.push(Position::new(x as u16, y as u16));
                    current_row[x + 1..end].fill_with(VisibleCell::new_continuation);
                    current_row[x] = cell;
                }
                x = end;
            }
        }
        changed_positions
    }
}
