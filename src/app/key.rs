//! Key presses, and their names in `--keys` scripts and on screen.

use std::fmt;

use crate::text::to_half_width;

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is the key of that name")]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The keys that have a name other than their character, as (key, script name, display name).
const NAMED_KEYS: [(Key, &str, &str); 15] = [
    (Key::Char(' '), "space", "space"),
    (Key::Enter, "enter", "enter"),
    (Key::Esc, "esc", "esc"),
    (Key::Tab, "tab", "tab"),
    (Key::BackTab, "shift-tab", "shift-tab"),
    (Key::Backspace, "backspace", "bksp"),
    (Key::Delete, "delete", "del"),
    (Key::Left, "left", "←"),
    (Key::Right, "right", "→"),
    (Key::Up, "up", "↑"),
    (Key::Down, "down", "↓"),
    (Key::Home, "home", "home"),
    (Key::End, "end", "end"),
    (Key::PageUp, "pgup", "pgup"),
    (Key::PageDown, "pgdn", "pgdn"),
];

/// Characters of the Cyrillic and French layouts, paired with those of the same keys on a US layout.
const KEYBOARD_LAYOUTS: [(&str, &str); 3] = [
    ("йцукенгшщзхъфывапролдячсмить", "qwertyuiop[]asdfghjklzxcvbnm"),
    ("ії", "s]"),
    ("&é\"'(è_çà", "123457890"),
];

impl Key {
    /// Returns the key that produces `character`. Full-width characters map to their ASCII forms.
    pub fn from_char(character: char, with_ctrl: bool) -> Self {
        match (character, with_ctrl) {
            ('h', true) => Self::Backspace,
            ('j', true) => Self::Enter,
            (letter, true) => Self::Ctrl(letter),
            (character, false) => Self::Char(to_half_width(character)),
        }
    }

    /// Returns the US-layout key at the same physical position, if this key is from another layout.
    pub fn to_us_layout(self) -> Option<Self> {
        let Self::Char(typed) = self else { return None };
        let mut pairs =
            KEYBOARD_LAYOUTS.iter().flat_map(|(other, us)| other.chars().zip(us.chars()));
        pairs.find(|&(other, _)| typed.to_lowercase().eq([other])).map(|(_, us)| Self::Char(us))
    }

    /// Parses a key `name` from a `--keys` script, such as `x`, `ctrl-c` or `pgdn`.
    pub fn from_name(name: &str) -> Option<Self> {
        let (prefix, last) = name.split_at(name.char_indices().last()?.0);
        let character = last.chars().next().filter(char::is_ascii_graphic);
        match prefix.to_ascii_lowercase().as_str() {
            "" => character.map(Self::Char),
            "ctrl-" => character.map(|letter| Self::Ctrl(letter.to_ascii_lowercase())),
            _ => NAMED_KEYS
                .iter()
                .find(|(_, script_name, _)| script_name.eq_ignore_ascii_case(name))
                .map(|row| row.0),
        }
    }

    /// Iterates over the script names of the special keys, such as `space` and `enter`.
    pub fn iter_names() -> impl Iterator<Item = &'static str> {
        NAMED_KEYS.iter().map(|&(_, name, _)| name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMED_KEYS.iter().find(|(key, ..)| key == self)) {
            (_, Some((.., display_name))) => f.write_str(display_name),
            (Self::Char(character), None) => character.fmt(f),
            (Self::Ctrl(letter), None) => write!(f, "ctrl-{letter}"),
            (other, None) => write!(f, "{other:?}"),
        }
    }
}
