//! Line breaking. ratatui's `Paragraph` breaks only at spaces, which Chinese text does not have.

use ratatui::prelude::*;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthChar;

/// Chinese punctuation that must not start a line.
const CLOSING_PUNCTUATION: &str = "，。、；：？！）”";
/// Chinese punctuation that must not end a line.
const OPENING_PUNCTUATION: &str = "（“";
/// A line does not break next to one of these, unless a long number follows it.
const OPERATORS: [&str; 6] = ["=", "==", "+", "-", "×", "mod"];

/// Breaks `text` into lines of at most `width` columns, each with `style`.
pub(super) fn wrap_text(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, create_wrap_options(width.into())).into_iter();
    lines.map(|line| Line::from(Span::styled(line.into_owned(), style))).collect()
}

/// Returns options for lines of `width` columns that break only between the words of
/// [`split_into_words`], and therefore not at a minus sign as in `J(n-1)`.
pub(super) fn create_wrap_options(width: usize) -> Options<'static> {
    Options::new(width)
        .word_separator(WordSeparator::Custom(split_into_words))
        .word_splitter(WordSplitter::NoHyphenation)
}

/// Splits `text` into unbreakable pieces, which end after spaces or between Chinese characters.
pub(super) fn split_into_words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let offsets = text.char_indices().map(|(offset, _)| offset);
    let break_offsets =
        offsets.filter(|&offset| can_break_between(&text[..offset], &text[offset..]));
    let mut start = 0;
    Box::new(
        break_offsets
            .chain([text.len()])
            .map(move |end| Word::from(&text[std::mem::replace(&mut start, end)..end])),
    )
}

/// Returns whether a line may end with `before` if the next line starts with `after`.
fn can_break_between(before: &str, after: &str) -> bool {
    let is_wide = |character: char| character.width() == Some(2);
    let is_word_boundary =
        before.ends_with(|last| last == ' ' || is_wide(last)) && !after.starts_with(' ');
    let detaches_punctuation = || {
        before.ends_with(|last| OPENING_PUNCTUATION.contains(last))
            || after.starts_with(|first| CLOSING_PUNCTUATION.contains(first))
    };
    let splits_formula = || {
        let previous_word = before.split_whitespace().next_back().unwrap_or_default();
        let next_word = after.split_whitespace().next().unwrap_or_default();
        let is_long_number = next_word.chars().filter(char::is_ascii_digit).count() > 4;
        OPERATORS.contains(&next_word)
            || (OPERATORS.contains(&previous_word) && !is_long_number)
            || before.rfind("hanoi(") > before.rfind(')')
    };
    // A number stays with its unit, as in `3 号`, and the last character is not alone on its line.
    let orphans_character = || {
        let follows_number = before.trim_end().ends_with(|last: char| last.is_ascii_digit());
        after.starts_with(is_wide) && (follows_number || after.chars().nth(2).is_none())
    };
    is_word_boundary && !detaches_punctuation() && !splits_formula() && !orphans_character()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_do_not_break_inside_formulas_or_before_punctuation() {
        let wrap = |text, width| textwrap::wrap(text, create_wrap_options(width));
        assert_eq!(wrap("要 3 步才能搬完，不多。", 15), ["要 3 步才能搬", "完，不多。"]);
        assert_eq!(wrap("so it is J(n-1)", 13), ["so it is", "J(n-1)"]);
        assert_eq!(wrap("直到 n == 1", 9), ["直到", "n == 1"]);
        assert_eq!(wrap("is hanoi(2, A, B, C)", 18), ["is", "hanoi(2, A, B, C)"]);
        assert_eq!(wrap("所以是 4 号。", 9), ["所以是", "4 号。"]);
        assert_eq!(wrap("这就是递归。", 9), ["这就是", "递归。"]);
    }
}
