//! Makes untrusted text safe to display in a terminal.

use std::fmt;

/// Returns whether `character` is a control character, a line separator or a bidirectional
/// override.
pub fn is_unsafe_character(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` with each tab replaced by a space, and each other [unsafe
/// character](is_unsafe_character) by `?`.
pub fn sanitize_text(text: &str) -> String {
    text.replace('\t', " ").replace(is_unsafe_character, "?")
}

/// A quotation of untrusted text for a message: sanitized, and truncated to 60 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanitizedExcerpt(String);

impl SanitizedExcerpt {
    const MAX_CHARACTERS: usize = 60;

    /// Returns an excerpt of `text`, trimmed, with invalid UTF-8 replaced by U+FFFD.
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = String::from_utf8_lossy(text.as_ref().trim_ascii());
        match text.char_indices().nth(Self::MAX_CHARACTERS) {
            Some((end_index, _)) => Self(sanitize_text(&text[..end_index]) + "..."),
            None => Self(sanitize_text(&text)),
        }
    }

    /// Returns whether the excerpt contains U+FFFD, which marks invalid UTF-8.
    pub fn is_garbled(&self) -> bool {
        self.0.contains(char::REPLACEMENT_CHARACTER)
    }
}

impl fmt::Display for SanitizedExcerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
