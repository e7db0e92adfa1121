//! Themes, colors and render options.
//!
//! Plain text keeps the terminal's default colors. All other colors come from the 256-color palette,
//! which looks the same on every terminal and takes half the bytes of RGB. Every text color is a mid
//! tone that is legible on both white and near-black, so the terminal's background is never queried.

use ratatui::style::{Color, Style};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::glyphs::GlyphSet;
use crate::app::{Action, AppAction};
use crate::puzzle::hanoi::Disc;
use crate::puzzle::josephus::Seat;

/// The style of secondary text and borders.
pub(super) const DIM: Style = Style::new().dim();
/// The style of emphasized text.
pub(super) const BOLD: Style = Style::new().bold();
/// The palette index of a gray that is visible on dark and light backgrounds, and suits white text.
pub(super) const GRAY_INDEX: u8 = 241;
/// The palette index of the gray of a ghost, which is midway between dark and light backgrounds.
const GHOST_GRAY_INDEX: u8 = 243;
/// The most discs of which each has another hue than its neighbors. More discs may share rows of
/// pixels, where only a smooth gradient looks even.
const MAX_ALTERNATING_DISCS: u8 = 24;
/// The same limit for people, of whom more are usually dots.
const MAX_ALTERNATING_SEATS: u32 = 60;

/// A color scheme for discs and people. `--theme` accepts the variant names, and `--help` prints
/// their doc comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Every hue
    #[default]
    Rainbow,
    /// The golden discs of the legend
    Gold,
}

/// The number of colors that a terminal supports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColorDepth {
    /// No colors: only bold, dim and reverse video.
    None,
    /// The 16 ANSI colors.
    Ansi16,
    /// The 256-color palette.
    #[default]
    Ansi256,
}

/// The theme and the terminal capabilities that a frame is rendered for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderOptions {
    /// The color scheme for discs and people.
    pub theme: Theme,
    /// The number of colors that the terminal supports.
    pub color_depth: ColorDepth,
    /// The characters that the terminal can display.
    pub glyph_set: GlyphSet,
    /// Whether the terminal cannot display Chinese, which disables switching the language.
    pub is_english_only: bool,
}

/// The fill of a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Paint {
    pub(super) color: Color,
    /// Whether the fill is fainter when shapes cannot be distinguished by color.
    pub(super) is_faint: bool,
}

/// The solid fills of the parts of the towers picture that are not discs.
#[derive(Clone, Copy)]
pub(super) struct TowerGrays {
    /// The fill of the pegs and their base.
    pub(super) peg: Color,
    /// The fill of a ghost: a disc that marks a position.
    pub(super) ghost: Color,
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self { color, is_faint: false }
    }
}

/// The palette indexes of two shades of one hue.
#[derive(Clone, Copy)]
struct Hue {
    /// The bright shade, for the face of a disc.
    fill: u8,
    /// The mid shade, for text.
    text: u8,
}

impl Hue {
    const fn new(fill: u8, text: u8) -> Self {
        Self { fill, text }
    }

    /// Returns a hue that uses the ANSI color at `index` for both shades.
    const fn ansi(index: u8) -> Self {
        Self::new(index, index)
    }
}

/// The default color ramp, from coral to lavender.
const RAINBOW: [Hue; 10] = [
    Hue::new(210, 167),
    Hue::new(216, 166),
    Hue::new(223, 137),
    Hue::new(222, 136),
    Hue::new(150, 64),
    Hue::new(115, 29),
    Hue::new(116, 30),
    Hue::new(117, 32),
    Hue::new(111, 69),
    Hue::new(147, 99),
];
/// The color ramp of [`Theme::Gold`], from pale gold to bronze.
const GOLD: [Hue; 6] = [
    Hue::new(222, 136),
    Hue::new(220, 136),
    Hue::new(179, 137),
    Hue::new(214, 166),
    Hue::new(178, 136),
    Hue::new(172, 166),
];
/// The ramp for 16 colors. It omits blue, which is the accent color.
const ANSI_RAINBOW: [Hue; 10] = [
    Hue::new(9, 1),
    Hue::ansi(1),
    Hue::ansi(3),
    Hue::new(11, 3),
    Hue::ansi(2),
    Hue::new(10, 2),
    Hue::ansi(6),
    Hue::new(14, 6),
    Hue::new(13, 5),
    Hue::ansi(5),
];
/// The ramp for the Linux console, which has no bright background colors.
const CONSOLE_RAINBOW: [Hue; 5] =
    [Hue::ansi(1), Hue::ansi(3), Hue::ansi(2), Hue::ansi(6), Hue::ansi(5)];
const ANSI_GOLD: [Hue; 1] = [Hue::ansi(3)];

impl RenderOptions {
    /// Returns whether the terminal can display the result of `action`.
    pub fn supports_action(self, action: Action) -> bool {
        !(self.is_english_only && action == Action::App(AppAction::SwitchLanguage))
    }

    /// Returns the fill of `disc` in a tower of `disc_count` discs. Even-numbered discs are faint.
    pub(super) fn get_disc_paint(self, disc: Disc, disc_count: u8) -> Paint {
        let color = self.get_disc_fill_color(disc, disc_count);
        Paint { color, is_faint: disc.index() % 2 == 1 }
    }

    /// Returns the fills of pegs and ghosts, or `None` if pegs are dim lines and ghosts are shaded.
    pub(super) fn get_tower_grays(self) -> Option<TowerGrays> {
        (self.has_colored_shapes() && self.glyph_set == GlyphSet::Full).then(|| TowerGrays {
            peg: self.select_color_by_depth(GRAY_INDEX, 8),
            ghost: self.select_color_by_depth(GHOST_GRAY_INDEX, 8),
        })
    }

    /// Returns the gray of a chip that is not in use, or `None` without 256 colors: the gray of the
    /// 16 colors varies by terminal, and white on xterm's has a contrast ratio of only 4.0.
    pub(super) fn get_chip_gray(self) -> Option<Color> {
        (self.color_depth == ColorDepth::Ansi256).then_some(Color::Indexed(GRAY_INDEX))
    }

    /// Returns the color of `disc` and its chips in a tower of `disc_count` discs.
    pub(super) fn get_disc_fill_color(self, disc: Disc, disc_count: u8) -> Color {
        self.get_fill_color(self.get_disc_hue(disc, disc_count))
    }

    /// Returns the color for text that refers to `disc` in a tower of `disc_count` discs.
    pub(super) fn get_disc_text_color(self, disc: Disc, disc_count: u8) -> Color {
        self.get_palette_color(self.get_disc_hue(disc, disc_count).text)
    }

    /// Returns the color of the chips of `seat` in a circle of `people_count` people.
    pub(super) fn get_seat_fill_color(self, seat: Seat, people_count: u32) -> Color {
        self.get_fill_color(self.get_seat_hue(seat, people_count))
    }

    /// Returns the color for text that refers to `seat` in a circle of `people_count` people. Of 16
    /// colors, too few are legible as text to form a ramp.
    pub(super) fn get_seat_text_color(self, seat: Seat, people_count: u32) -> Color {
        match self.color_depth {
            ColorDepth::Ansi256 => Color::Indexed(self.get_seat_hue(seat, people_count).text),
            ColorDepth::Ansi16 | ColorDepth::None => Color::Reset,
        }
    }

    pub(super) fn accent_color(self) -> Color {
        match self.theme {
            Theme::Rainbow => self.select_color_by_depth(33, 12),
            Theme::Gold => self.select_color_by_depth(136, 3),
        }
    }

    pub(super) fn success_color(self) -> Color {
        self.select_color_by_depth(29, 2)
    }

    pub(super) fn error_color(self) -> Color {
        self.select_color_by_depth(197, 1)
    }

    /// Returns the style of a block character that shows `paint`.
    pub(super) fn get_block_style(self, paint: Paint) -> Style {
        let is_dim =
            paint.is_faint && !self.has_colored_shapes() && self.glyph_set != GlyphSet::Ascii;
        if is_dim { DIM.fg(paint.color) } else { Style::new().fg(paint.color) }
    }

    /// Returns whether adjacent shapes can be distinguished by color alone.
    pub(super) fn has_colored_shapes(self) -> bool {
        self.get_theme_hues().len() > 1 && self.glyph_set != GlyphSet::Ascii
    }

    fn get_fill_color(self, hue: Hue) -> Color {
        // In ASCII a disc consists of text characters, and its chips match it.
        self.get_palette_color(if self.glyph_set == GlyphSet::Ascii { hue.text } else { hue.fill })
    }

    fn get_disc_hue(self, disc: Disc, disc_count: u8) -> Hue {
        self.get_ramp_hue(disc.index(), disc_count.into(), disc_count <= MAX_ALTERNATING_DISCS)
    }

    fn get_seat_hue(self, seat: Seat, people_count: u32) -> Hue {
        self.get_ramp_hue(
            seat.index(),
            people_count as usize,
            people_count <= MAX_ALTERNATING_SEATS,
        )
    }

    /// Returns the hue of the item at `index`, when `item_count` items span the whole ramp. If they
    /// must share hues, `interleaves_hues` makes adjacent items differ.
    fn get_ramp_hue(self, index: usize, item_count: usize, interleaves_hues: bool) -> Hue {
        let hues = self.get_theme_hues();
        let last_index = hues.len() - 1;
        if item_count <= hues.len() {
            return hues[(index * last_index / (item_count.max(2) - 1)).min(last_index)];
        }
        let hue_index =
            ((index as u64 * hues.len() as u64 / item_count as u64) as usize).min(last_index);
        let neighbor_index =
            if hue_index < last_index { hue_index + 1 } else { last_index.saturating_sub(1) };
        hues[if interleaves_hues && hue_index % 2 != index % 2 {
            neighbor_index
        } else {
            hue_index
        }]
    }

    fn get_theme_hues(self) -> &'static [Hue] {
        match (self.color_depth, self.theme) {
            (ColorDepth::Ansi256, Theme::Rainbow) => &RAINBOW,
            (ColorDepth::Ansi256, Theme::Gold) => &GOLD,
            (ColorDepth::Ansi16, Theme::Rainbow) if self.glyph_set == GlyphSet::Console => {
                &CONSOLE_RAINBOW
            }
            (ColorDepth::Ansi16, Theme::Rainbow) => &ANSI_RAINBOW,
            (ColorDepth::Ansi16, Theme::Gold) | (ColorDepth::None, _) => &ANSI_GOLD,
        }
    }

    fn select_color_by_depth(self, ansi256_index: u8, ansi16_index: u8) -> Color {
        self.get_palette_color(if self.color_depth == ColorDepth::Ansi256 {
            ansi256_index
        } else {
            ansi16_index
        })
    }

    /// Returns the palette color at `index`, or the terminal's default if colors are disabled.
    fn get_palette_color(self, index: u8) -> Color {
        if self.color_depth == ColorDepth::None { Color::Reset } else { Color::Indexed(index) }
    }
}
