//! Converts terminal colors and attributes to RGB.

use ratatui::style::Modifier;

use crate::session::ansi::{TerminalColor, VisibleCell};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The RGB values of the 16 ANSI colors, which are not standardized.
const ANSI_COLORS: [u32; 16] = [
    0x00_00_00, 0xd7_3a_3a, 0x2e_a8_4a, 0xc8_a0_1e, 0x3c_6e_dc, 0xb0_44_c4, 0x1e_a8_b4, 0xc8_c8_c8,
    0x76_76_76, 0xff_6b_6b, 0x5a_dc_78, 0xf5_dc_50, 0x5c_5c_ff, 0xe1_82_f5, 0x5a_dc_e6, 0xff_ff_ff,
];

/// The default background and text colors of an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Background {
    /// Light text on near black
    #[default]
    Dark,
    /// Dark text on white
    Light,
}

/// The foreground and background colors of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellColors {
    pub foreground: Rgb,
    pub background: Rgb,
}

impl CellColors {
    /// Returns the color of a pixel that the foreground covers by `fraction`, from 0 to 1.
    pub fn blend(self, fraction: f32) -> Rgb {
        std::array::from_fn(|channel| {
            let (from, to) =
                (f32::from(self.background[channel]), f32::from(self.foreground[channel]));
            (from * (1.0 - fraction) + to * fraction).round() as u8
        })
    }
}

impl Background {
    /// Returns the colors of unstyled text and of empty cells.
    pub fn default_colors(self) -> CellColors {
        match self {
            Self::Dark => {
                CellColors { foreground: [0xe6, 0xe8, 0xee], background: [0x14, 0x16, 0x1c] }
            }
            Self::Light => {
                CellColors { foreground: [0x1c, 0x20, 0x28], background: [0xff, 0xff, 0xff] }
            }
        }
    }

    /// Returns the colors of `cell`, with the dim, reversed and hidden attributes applied. A dim
    /// box-drawing character is fainter than dim text, which must stay legible.
    pub fn resolve_colors(self, cell: &VisibleCell) -> CellColors {
        let style = cell.style;
        let mut colors = CellColors {
            foreground: Self::to_rgb(style.fg).unwrap_or(self.default_colors().foreground),
            background: Self::to_rgb(style.bg).unwrap_or(self.default_colors().background),
        };
        if style.has_modifier(Modifier::DIM) {
            let is_line = cell.symbol.starts_with(|symbol| matches!(symbol, '─'..='╿'));
            colors.foreground = colors.blend(if is_line { 0.4 } else { 2.0 / 3.0 });
        }
        if style.has_modifier(Modifier::REVERSED) {
            colors = CellColors { foreground: colors.background, background: colors.foreground };
        }
        if style.has_modifier(Modifier::HIDDEN) {
            colors.foreground = colors.background;
        }
        colors
    }

    fn to_rgb(color: TerminalColor) -> Option<Rgb> {
        match color {
            TerminalColor::Default => None,
            TerminalColor::Rgb(rgb) => Some(rgb),
            TerminalColor::Palette(index) => Some(get_palette_color(index)),
        }
    }
}

/// Returns the color at `index` in the xterm palette: 16 ANSI colors, a 6x6x6 cube and 24 greys.
fn get_palette_color(index: u8) -> Rgb {
    match index {
        ..16 => {
            let [_, rgb @ ..] = ANSI_COLORS[usize::from(index)].to_be_bytes();
            rgb
        }
        16..232 => [36, 6, 1]
            .map(|stride| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / stride % 6)]),
        232.. => [8 + 10 * (index - 232); 3],
    }
}
