//! The `--pattern` language and its matcher, which inferred formats use too.

use std::fmt;
use std::ops::Range;

use strum::{EnumString, IntoStaticStr};

use super::lexer::{LexedLine, eq_ignore_case, strip_ordinal_suffix};
use super::peg_names::PegNames;
use crate::text::{SanitizedExcerpt, to_half_width};

const MAX_PATTERN_BYTES: usize = 1000;
/// The maximum number of tokens that `{}` matches, which bounds the matcher's work on a long line.
const MAX_WILDCARD_TOKENS: usize = 200;

/// A placeholder in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Field {
    From,
    To,
    Disc,
    Total,
    Seat,
    Seats,
    Survivor,
    Number,
    /// Any text.
    #[strum(serialize = "")]
    Wildcard,
    /// The spare peg. Only inference produces it, and it is displayed as a wildcard.
    #[strum(serialize = " ")]
    Via,
}

/// Why the argument of `--pattern` is invalid.
#[derive(Debug, PartialEq, Eq)]
pub enum PatternError {
    /// The pattern is longer than this many bytes.
    TooLong(usize),
    /// The pattern contains this unknown field.
    UnknownField(SanitizedExcerpt),
    /// The pattern's fields do not describe a move.
    NotAMove,
    /// The pattern's fields do not describe a seat.
    NotASeat,
}

#[derive(Clone, Debug)]
enum Element {
    /// The text of one token.
    Literal(String),
    Field(Field),
}

/// A field, and the index of the token that it matched.
pub(super) type Capture = (Field, usize);

/// One alternative of a pattern: fields with literal text around them.
#[derive(Clone, Debug)]
pub(super) struct Wording {
    source: String,
    elements: Vec<Element>,
}

impl Wording {
    /// Interleaves `literals` with `fields`, of which there is one fewer.
    pub(super) fn new(literals: &[impl AsRef<str>], fields: &[Field]) -> Self {
        let mut wording = Self { source: String::new(), elements: Vec::new() };
        for (index, literal) in literals.iter().map(AsRef::as_ref).enumerate() {
            // The lexer includes an ordinal suffix in the number before it.
            let literal = if index > 0 { strip_ordinal_suffix(literal) } else { literal };
            let line = LexedLine::new(literal, &PegNames::default());
            let texts = (0..line.tokens.len()).map(|index| line.get_token_text(index).into());
            wording.elements.extend(texts.map(Element::Literal));
            wording.source += literal;
            if let Some(&field) = fields.get(index) {
                wording.elements.push(Element::Field(field));
                wording.source.extend(["{", <&str>::from(field).trim(), "}"]);
            }
        }
        wording
    }

    /// Returns the tokens of `line` at `indexes` as a wording, in which each number becomes the field
    /// that `get_field` returns for its token index.
    pub(super) fn from_tokens(
        line: &LexedLine,
        indexes: Range<usize>,
        get_field: impl Fn(usize) -> Field,
    ) -> Self {
        let (mut literals, mut fields, mut start) = (Vec::new(), Vec::new(), indexes.start);
        for index in indexes.clone().filter(|&index| line.tokens[index].as_number().is_some()) {
            literals.push(line.get_text(start..index));
            fields.push(get_field(index));
            start = index + 1;
        }
        literals.push(line.get_text(start..indexes.end));
        Self::new(&literals, &fields)
    }

    /// Returns the wording of a table row that has the same fields, with `delimiter` between them.
    pub(super) fn to_table_row(&self, delimiter: char) -> Self {
        let get_field = |element: &Element| {
            if let Element::Field(field) = element { Some(*field) } else { None }
        };
        let fields: Vec<_> = self.elements.iter().filter_map(get_field).collect();
        let mut literals = vec![delimiter.to_string(); fields.len() + 1];
        literals[0].clear();
        literals[fields.len()].clear();
        Self::new(&literals, &fields)
    }

    fn parse(text: &str) -> Result<Self, PatternError> {
        let (mut literals, mut fields) = (Vec::new(), Vec::new());
        let mut literal_start = 0;
        for (start, _) in text.match_indices('{') {
            let name = text[start + 1..].split_once('}').map(|(name, _)| name);
            let Some(name) = name.filter(|name| name.chars().all(char::is_alphabetic)) else {
                continue;
            };
            let end = start + name.len() + 2;
            let unknown = |_| PatternError::UnknownField(SanitizedExcerpt::new(&text[start..end]));
            fields.push(name.parse().map_err(unknown)?);
            literals.push(&text[literal_start..start]);
            literal_start = end;
        }
        literals.push(&text[literal_start..]);
        Ok(Self::new(&literals, &fields))
    }

    /// Returns how many of the wording's fields are among `fields`.
    pub(super) fn count_fields(&self, fields: &[Field]) -> usize {
        let is_counted =
            |element: &&Element| matches!(element, Element::Field(field) if fields.contains(field));
        self.elements.iter().filter(is_counted).count()
    }

    /// Returns whether any literal token is a word.
    pub(super) fn has_words(&self) -> bool {
        self.elements.iter().any(
            |element| matches!(element, Element::Literal(text) if text.contains(char::is_alphabetic)),
        )
    }

    /// Returns whether at least half of the wording matches the two ends of the tokens at `indexes`,
    /// as it does in a truncated or corrupted record.
    pub(super) fn resembles_tokens(&self, line: &LexedLine, indexes: Range<usize>) -> bool {
        let is_similar = |&(element, index): &(&Element, usize)| match element {
            Element::Literal(text) => eq_ignore_case(text, line.get_token_text(index)),
            Element::Field(_) => line.tokens[index].is_value(),
        };
        let prefix = self.elements.iter().zip(indexes.clone()).take_while(is_similar).count();
        let suffix = self.elements.iter().rev().zip(indexes.clone().rev()).take_while(is_similar);
        (prefix + suffix.count()).min(indexes.len()) >= (self.elements.len() / 2).max(2)
    }

    /// Matches from the token at `start`, appends the captures, and returns the end index.
    #[inline]
    fn match_at(
        &self,
        line: &LexedLine,
        start: usize,
        captures: &mut Vec<Capture>,
    ) -> Option<usize> {
        let (mut element_index, mut index) = (0, start);
        // Where to resume if the text after the last wildcard does not match.
        let mut retry = None;
        while let Some(element) = self.elements.get(element_index) {
            element_index += 1;
            if let Element::Field(Field::Wildcard) = element {
                let limit = line.tokens.len().min(index + MAX_WILDCARD_TOKENS);
                retry = Some((element_index, index + 1..limit, captures.len()));
            } else if let Some(end) = match_element(element, line, index, captures) {
                index = end;
            } else {
                let (retry_element_index, indexes, capture_count) = retry.as_mut()?;
                (element_index, index) = (*retry_element_index, indexes.next()?);
                captures.truncate(*capture_count);
            }
        }
        let must_fill_line = matches!(self.elements[..], [Element::Field(Field::Seats)]);
        let fills_line = || {
            !line.has_word_or_value(0..start) && !line.has_word_or_value(index..line.tokens.len())
        };
        (!must_fill_line || fills_line()).then_some(index)
    }
}

/// Matches one element at the token `index`, and returns the end index.
#[inline]
fn match_element(
    element: &Element,
    line: &LexedLine,
    index: usize,
    captures: &mut Vec<Capture>,
) -> Option<usize> {
    let token = line.tokens.get(index)?;
    let field = match element {
        Element::Literal(text) => {
            return eq_ignore_case(text, line.get_token_text(index)).then_some(index + 1);
        }
        Element::Field(field) => *field,
    };
    match field {
        Field::Seats | Field::Survivor => return match_list(field, line, index, captures),
        Field::From | Field::To | Field::Via => _ = token.peg?,
        _ => _ = token.as_number()?,
    }
    captures.push((field, index));
    Some(index + 1)
}

/// Matches numbers with only symbols between them, and returns the end index. A number in
/// parentheses after an item annotates it, and is not captured.
fn match_list(
    field: Field,
    line: &LexedLine,
    start: usize,
    captures: &mut Vec<Capture>,
) -> Option<usize> {
    let mut end = None;
    for index in start..line.tokens.len() {
        if line.tokens[index].as_number().is_some() {
            if end.is_none() || line.get_token_text(index - 1) != "(" {
                captures.push((field, index));
            }
            end = Some(index + 1);
        } else if !line.tokens[index].is_symbol() || (end.is_none() && index > start + 2) {
            break;
        }
    }
    end
}

/// One occurrence of a wording in a line.
#[derive(Clone, Debug)]
pub(super) struct Match {
    pub(super) wording_index: usize,
    pub(super) token_indexes: Range<usize>,
    pub(super) capture_indexes: Range<usize>,
}

/// The format of an answer's records, as one or more alternative wordings.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub(super) wordings: Vec<Wording>,
}

impl Pattern {
    /// Parses a pattern in which each wording is a move, a total, or both.
    pub fn parse_move_pattern(text: &str) -> Result<Self, PatternError> {
        let pattern = Self::parse(text)?;
        let count_fields = |wording: &Wording| {
            [Field::From, Field::To, Field::Disc, Field::Total]
                .map(|field| wording.count_fields(&[field]))
        };
        let is_move = |wording: &Wording| matches!(count_fields(wording), [1, 1, 0..=1, _]);
        let is_valid = |wording: &Wording| {
            (is_move(wording) || count_fields(wording) == [0, 0, 0, 1])
                && wording.count_fields(&[Field::Seat, Field::Seats, Field::Survivor]) == 0
        };
        (pattern.wordings.iter().all(is_valid) && pattern.wordings.iter().any(is_move))
            .then_some(pattern)
            .ok_or(PatternError::NotAMove)
    }

    /// Parses a pattern in which each wording has a seat or a survivor.
    pub fn parse_order_pattern(text: &str) -> Result<Self, PatternError> {
        let pattern = Self::parse(text)?;
        let is_valid = |wording: &Wording| {
            wording.count_fields(&[Field::Seat, Field::Seats, Field::Survivor]) > 0
                && wording.count_fields(&[Field::From, Field::To, Field::Disc, Field::Total]) == 0
        };
        pattern.wordings.iter().all(is_valid).then_some(pattern).ok_or(PatternError::NotASeat)
    }

    fn parse(text: &str) -> Result<Self, PatternError> {
        if text.len() > MAX_PATTERN_BYTES {
            return Err(PatternError::TooLong(MAX_PATTERN_BYTES));
        }
        let text: String = text.chars().map(to_half_width).collect();
        Ok(Self { wordings: text.split("{or}").map(Wording::parse).collect::<Result<_, _>>()? })
    }

    /// Replaces `matches` and `captures` with the non-overlapping matches in `line`, from left to
    /// right. Where several wordings match at one token, the longest match wins.
    #[inline]
    pub(super) fn find_matches(
        &self,
        line: &LexedLine,
        matches: &mut Vec<Match>,
        captures: &mut Vec<Capture>,
    ) {
        matches.clear();
        captures.clear();
        let mut start = 0;
        while start < line.tokens.len() && !self.wordings.is_empty() {
            let first_capture = captures.len();
            let mut longest: Option<Match> = None;
            for (wording_index, wording) in self.wordings.iter().enumerate() {
                let kept_count = captures.len();
                let min_end = longest.as_ref().map_or(start, |found| found.token_indexes.end);
                if let Some(end) =
                    wording.match_at(line, start, captures).filter(|&end| end > min_end)
                {
                    captures.drain(first_capture..kept_count);
                    let capture_indexes = first_capture..captures.len();
                    longest =
                        Some(Match { wording_index, token_indexes: start..end, capture_indexes });
                } else {
                    captures.truncate(kept_count);
                }
            }
            start = longest.as_ref().map_or(start + 1, |found| found.token_indexes.end);
            matches.extend(longest);
        }
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.source.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wordings: Vec<_> = self.wordings.iter().map(Wording::to_string).collect();
        formatter.write_str(&wordings.join("{or}"))
    }
}
