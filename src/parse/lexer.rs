//! Splits a line into words, numbers and symbols.

use std::ops::Range;

use super::peg_names::PegNames;
use crate::puzzle::hanoi::Peg;

/// The lexical class of a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A run of letters, one character of an unspaced script, or a number with a fraction.
    Word,
    /// An integer, saturated to the range of `i64`.
    Number(i64),
    /// Any other character apart from white space.
    Symbol,
}

/// One token, located by its byte range in the line.
#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: TokenKind,
    pub(super) span: Range<usize>,
    /// The peg that the token's text names, if any.
    pub(super) peg: Option<Peg>,
}

impl Token {
    pub(super) fn as_number(&self) -> Option<i64> {
        if let TokenKind::Number(number) = self.kind { Some(number) } else { None }
    }

    /// Returns whether the token is a number or a peg name, as opposed to a literal.
    pub(super) fn is_value(&self) -> bool {
        self.peg.is_some() || self.as_number().is_some()
    }

    pub(super) fn is_symbol(&self) -> bool {
        self.kind == TokenKind::Symbol && self.peg.is_none()
    }
}

/// A line with its tokens. The buffers are reused from line to line.
#[derive(Default)]
pub(super) struct LexedLine {
    pub(super) text: String,
    pub(super) tokens: Vec<Token>,
}

impl LexedLine {
    pub(super) fn new(text: &str, peg_names: &PegNames) -> Self {
        let mut line = Self { text: text.into(), tokens: Vec::new() };
        line.tokenize(peg_names);
        line
    }

    /// Replaces `tokens` with those of `text`.
    pub(super) fn tokenize(&mut self, peg_names: &PegNames) {
        self.tokens.clear();
        let mut start = 0;
        while let Some(character) = self.text[start..].chars().next() {
            if character.is_whitespace() {
                start += character.len_utf8();
                continue;
            }
            let (before, rest) = self.text.split_at(start);
            let (kind, length) = lex_next_token(before, rest, character);
            let (peg, length) = match peg_names.match_prefix(rest, length) {
                Some((peg, name_length)) => (Some(peg), name_length),
                None if kind == TokenKind::Word => split_joined_peg(rest, length, peg_names),
                None => (None, length),
            };
            self.tokens.push(Token { kind, span: start..start + length, peg });
            start += length;
        }
    }

    pub(super) fn get_token_text(&self, index: usize) -> &str {
        &self.text[self.tokens[index].span.clone()]
    }

    /// Returns the text of the tokens at `indexes`, with the white space around them.
    pub(super) fn get_text(&self, indexes: Range<usize>) -> &str {
        let start = indexes.start.checked_sub(1).map_or(0, |index| self.tokens[index].span.end);
        let end = self.tokens.get(indexes.end).map_or(self.text.len(), |token| token.span.start);
        &self.text[start..end]
    }

    /// Returns whether any of the tokens at `indexes` is a word or a value.
    pub(super) fn has_word_or_value(&self, indexes: Range<usize>) -> bool {
        !self.tokens[indexes].iter().all(Token::is_symbol)
    }

    /// Returns the literal text between the value before `index`, if any, and the token at `index`.
    pub(super) fn get_literal_before(&self, index: usize) -> &str {
        let previous = self.tokens[..index].iter().rposition(Token::is_value);
        self.get_text(previous.map_or(0, |previous| previous + 1)..index)
    }

    /// Returns the literal text between the token at `index` and the next value, if any.
    pub(super) fn get_literal_after(&self, index: usize) -> &str {
        let length = self.tokens[index + 1..].iter().take_while(|token| !token.is_value()).count();
        self.get_text(index + 1..index + 1 + length)
    }
}

/// Returns whether `character` is from a script that does not separate all its words with spaces.
/// The replacement character for undecodable bytes counts as one.
pub(super) fn is_unspaced(character: char) -> bool {
    character >= '\u{2e80}' && (character.is_alphabetic() || character == '\u{fffd}')
}

/// Returns whether two tokens have the same text, ignoring case.
#[inline]
pub(super) fn eq_ignore_case(left: &str, right: &str) -> bool {
    left.eq_ignore_ascii_case(right)
        || (left.len() == right.len()
            && !left.is_ascii()
            && left
                .chars()
                .flat_map(char::to_lowercase)
                .eq(right.chars().flat_map(char::to_lowercase)))
}

/// Removes a leading `st`, `nd`, `rd` or `th` that is not the start of a longer word.
pub(super) fn strip_ordinal_suffix(text: &str) -> &str {
    let stripped = match text.as_bytes() {
        [b's', b't', ..] | [b'n' | b'r', b'd', ..] | [b't', b'h', ..] => Some(&text[2..]),
        _ => None,
    };
    stripped.filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

/// Returns the kind and byte length of the token that starts `rest` with the character `first`.
#[inline]
fn lex_next_token(before: &str, rest: &str, first: char) -> (TokenKind, usize) {
    if first.is_ascii_digit() || (first == '-' && is_minus_sign(before, &rest[1..])) {
        lex_number(rest)
    } else if is_unspaced(first) {
        (TokenKind::Word, first.len_utf8())
    } else if first.is_alphabetic() {
        (TokenKind::Word, measure_word_length(rest))
    } else {
        (TokenKind::Symbol, first.len_utf8())
    }
}

fn count_leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Returns whether a hyphen between `before` and `after` is a sign, unlike those in `3-6` and
/// `A -1-> C`.
fn is_minus_sign(before: &str, after: &str) -> bool {
    let digit_count = count_leading_digits(after);
    digit_count > 0
        && !after[digit_count..].starts_with('-')
        && !before.ends_with(|last: char| last.is_ascii_alphanumeric() || "-)]>号".contains(last))
}

/// Lexes `12`, `-3`, `2nd` and `7.0` as integers, and `0.25` as a word.
fn lex_number(text: &str) -> (TokenKind, usize) {
    let sign_length = usize::from(text.starts_with('-'));
    let mut length = sign_length + count_leading_digits(&text[sign_length..]);
    let number = text[..length].parse().unwrap_or(i64::MAX);
    let fraction = text[length..].strip_prefix('.').unwrap_or_default();
    let fraction = &fraction[..count_leading_digits(fraction)];
    if fraction.is_empty() {
        length = text.len() - strip_ordinal_suffix(&text[length..]).len();
    } else {
        length += 1 + fraction.len();
    }
    let is_integer = fraction.bytes().all(|digit| digit == b'0');
    (if is_integer { TokenKind::Number(number) } else { TokenKind::Word }, length)
}

/// Returns the byte length of the word that starts `text`. A word includes an apostrophe between
/// letters, and ends at a case boundary, as in `fromA` and `CMove`.
fn measure_word_length(text: &str) -> usize {
    let ascii_length = 1 + text.bytes().skip(1).take_while(u8::is_ascii_lowercase).count();
    if text.as_bytes().get(ascii_length).is_none_or(|next| b" ,.:-".contains(next)) {
        return ascii_length;
    }
    let is_letter = |character: char| character.is_alphabetic() && !is_unspaced(character);
    let mut characters = text.char_indices().peekable();
    let mut previous = None::<char>;
    while let Some((index, character)) = characters.next() {
        let next = characters.peek().map_or(' ', |&(_, next)| next);
        let is_boundary = previous.is_some_and(|previous| {
            character.is_uppercase() && (previous.is_lowercase() || next.is_lowercase())
        });
        let is_apostrophe = character == '\'' && next.is_lowercase() && index > 1;
        if is_boundary || !(is_letter(character) || is_apostrophe) {
            return index;
        }
        previous = Some(character);
    }
    text.len()
}

/// Splits a one-letter peg name from a word that lacks a space after it, as in `Ato` and `AC`.
/// Returns that peg and the length 1, or no peg and `length` unchanged.
fn split_joined_peg(rest: &str, length: usize, peg_names: &PegNames) -> (Option<Peg>, usize) {
    let is_joined = |remainder: &str| {
        matches!(remainder, "to" | "move")
            || (remainder.len() == 1
                && !rest.starts_with(remainder)
                && peg_names.find(remainder).is_some())
    };
    let remainder = rest[..length].strip_prefix(['A', 'B', 'C', 'X', 'Y', 'Z', 'b', 'c']);
    let peg =
        remainder.filter(|remainder| is_joined(remainder)).and_then(|_| peg_names.find(&rest[..1]));
    (peg, if peg.is_some() { 1 } else { length })
}
