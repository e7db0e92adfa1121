//! Normalization of full-width characters.

/// Returns the ASCII equivalent of a full-width character or CJK punctuation mark, and any other
/// `character` unchanged.
pub fn to_half_width(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' => ' ',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        other => other,
    }
}
