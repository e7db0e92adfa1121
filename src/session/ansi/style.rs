//! The colors and attributes of a cell, normalized for comparison and encoding.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The attributes that are visible even when the symbol is a space.
const MODIFIERS_VISIBLE_ON_SPACE: Modifier =
    Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);

/// A color in canonical form. Unlike ratatui's `Color`, a named color equals its palette index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TerminalColor {
    /// The terminal's default foreground or background color.
    #[default]
    Default,
    /// An index into the 256-color palette, whose first 16 entries are the named colors.
    Palette(u8),
    /// A 24-bit color as red, green and blue channels.
    Rgb([u8; 3]),
}

impl From<Color> for TerminalColor {
    fn from(color: Color) -> Self {
        Self::Palette(match color {
            Color::Reset => return Self::Default,
            Color::Rgb(red, green, blue) => return Self::Rgb([red, green, blue]),
            Color::Indexed(index) => index,
            Color::Black => 0,
            Color::Red => 1,
            Color::Green => 2,
            Color::Yellow => 3,
            Color::Blue => 4,
            Color::Magenta => 5,
            Color::Cyan => 6,
            Color::Gray => 7,
            Color::DarkGray => 8,
            Color::LightRed => 9,
            Color::LightGreen => 10,
            Color::LightYellow => 11,
            Color::LightBlue => 12,
            Color::LightMagenta => 13,
            Color::LightCyan => 14,
            Color::White => 15,
        })
    }
}

/// The foreground color, background color and attributes of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellStyle {
    /// The foreground color.
    pub fg: TerminalColor,
    /// The background color.
    pub bg: TerminalColor,
    /// The attributes. They never include both bold and dim, which terminals combine
    /// inconsistently.
    pub modifier: Modifier,
}

impl CellStyle {
    /// Returns the style of `cell`, without the dim attribute if it is also bold.
    #[inline]
    pub(super) fn from_cell(cell: &Cell) -> Self {
        let mut modifier = cell.modifier;
        if modifier.contains(Modifier::BOLD) {
            modifier.remove(Modifier::DIM);
        }
        Self { fg: cell.fg.into(), bg: cell.bg.into(), modifier }
    }

    /// Returns whether the style has every attribute in `modifier`.
    pub fn has_modifier(self, modifier: Modifier) -> bool {
        self.modifier.contains(modifier)
    }

    /// Returns whether a space written in this style looks like an erased cell.
    pub(super) fn is_invisible_on_space(self) -> bool {
        self.bg == TerminalColor::Default && !self.modifier.intersects(MODIFIERS_VISIBLE_ON_SPACE)
    }

    /// Returns this style without the background color and attributes that are visible on a space.
    pub(super) fn to_invisible_on_space(self) -> Self {
        Self {
            bg: TerminalColor::Default,
            modifier: self.modifier - MODIFIERS_VISIBLE_ON_SPACE,
            ..self
        }
    }
}
