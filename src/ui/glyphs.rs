//! Glyph sets. Widgets draw with the full set, and a final pass replaces unsupported glyphs.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthChar;

use crate::i18n::Lang;

/// The set of characters that a terminal can display.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GlyphSet {
    /// All characters, including braille, quadrants and rounded corners.
    #[default]
    Full,
    /// The characters of the Linux console's fonts, which lack partial blocks.
    Console,
    /// Only ASCII, except for Chinese text.
    Ascii,
}

/// Every non-ASCII symbol that widgets use, as (symbols, console fallback, ASCII fallback).
const FALLBACKS: [(&str, char, char); 33] = [
    ("─", '─', '-'),
    ("━", '═', '='),
    ("│", '│', '|'),
    ("┃", '║', '|'),
    ("╭", '┌', '+'),
    ("╮", '┐', '+'),
    ("╰", '└', '+'),
    ("╯", '┘', '+'),
    ("├", '├', '+'),
    ("┤", '┤', '+'),
    ("✓", '=', '='),
    ("█▙▟▛▜▚▞", '█', '#'),
    ("▀▘▝", '█', '"'),
    ("▄▖▗", '█', '_'),
    ("▁", ' ', '_'),
    ("▔", '─', '-'),
    ("▐", '█', '['),
    ("▌", '█', ']'),
    ("▒", '▒', '='),
    ("░", '░', ':'),
    ("■", '■', '#'),
    ("→", '→', '>'),
    ("←", '←', '<'),
    ("↑▲", '↑', '^'),
    ("↓▼", '↓', 'v'),
    ("►▸", '>', '>'),
    ("◄", '<', '<'),
    ("●", 'o', 'o'),
    ("★", '*', '*'),
    ("·", '·', '.'),
    ("…", '.', '.'),
    ("⋮", ':', ':'),
    ("×", 'x', 'x'),
];

impl GlyphSet {
    /// Replaces every character in `buffer` that is not in this set with its fallback. Chinese text
    /// is kept if `lang` is Chinese.
    pub(super) fn replace_unsupported_glyphs(self, buffer: &mut Buffer, lang: Lang) {
        if self == Self::Full {
            return;
        }
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            let fallbacks = FALLBACKS.iter().find(|(symbols, ..)| symbols.contains(symbol));
            cell.set_char(match (fallbacks, self) {
                (Some(&(_, fallback, _)), Self::Console) | (Some(&(.., fallback)), _) => fallback,
                (None, _) if matches!(symbol, '“' | '”') => '"',
                (None, _) if lang == Lang::Zh && symbol.width() == Some(2) => symbol,
                (None, _) => '?',
            });
        }
    }

    /// Iterates over every character that widgets use, except ASCII and braille.
    #[cfg(test)]
    pub(crate) fn iter_widget_symbols() -> impl Iterator<Item = char> {
        FALLBACKS.iter().flat_map(|(symbols, ..)| symbols.chars())
    }
}
