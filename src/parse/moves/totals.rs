//! Finds the numbers that may state how many moves there are.

use crate::parse::error::Excerpt;
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::{Context, WordMeanings, has_keyword};
use crate::parse::lexer::{LexedLine, Token};
use crate::parse::pattern::{Field, Wording};
use crate::parse::peg_names::PegNames;
use crate::text::has_thousands_separators;

/// How clearly the text around a number says that the number counts the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TotalLabel {
    /// The number matched the `{total}` field of a pattern.
    Field,
    /// A keyword such as `total` or `moves` labels the number.
    Keyword,
    /// A keyword says that it counts the calls.
    Calls,
    /// The number ends its line after a colon or an equals sign, as in `Result: 7`.
    Result,
    /// The number is alone on its line.
    Bare,
    /// The words around the number are unknown.
    Unknown,
}

/// A number that the checker must compare with the number of moves.
#[derive(Clone, Debug)]
pub struct StatedTotal {
    /// The number's line.
    pub excerpt: Excerpt,
    /// The number, or `None` for a label with something else after it, as in `Total: None`.
    pub value: Option<i64>,
    /// The evidence that the number is a total.
    pub label: TotalLabel,
    /// Whether the number is printed after the last move rather than before the first.
    pub follows_moves: bool,
    /// Whether the line mentions the minimum, so that the number may be the shortest length instead.
    pub may_be_minimum: bool,
    /// The number's line as a wording of a pattern.
    pub wording: String,
}

/// Returns the numbers in `text` that no keyword identifies as something other than a total.
pub(super) fn parse_totals(
    line_number: u64,
    text: &str,
    follows_moves: bool,
    peg_names: &PegNames,
) -> Vec<StatedTotal> {
    let line = LexedLine::new(&remove_thousands_separators(text), &PegNames::default());
    let terms = WordMeanings::from_text(text);
    let numbers: Vec<_> =
        (0..line.tokens.len()).filter(|&index| line.tokens[index].is_value()).collect();
    let build_total = |index: Option<usize>, label| StatedTotal {
        excerpt: Excerpt::new(line_number, text),
        value: index.and_then(|index| line.tokens[index].as_number()),
        label,
        follows_moves,
        may_be_minimum: terms.is(Minimum),
        wording: Wording::from_tokens(&line, 0..line.tokens.len(), |other| {
            if Some(other) == index { Field::Total } else { Field::Number }
        })
        .to_string(),
    };
    let Some(&first_index) = numbers.first() else {
        let (label, value) = text.rsplit_once([':', '=']).unwrap_or((text, ""));
        let has_other_value =
            terms.is(Null) || (follows_moves && value.contains(char::is_alphanumeric));
        let is_total = has_other_value && has_keyword(label, Total | Moves) && !terms.is(Unrelated);
        return Vec::from_iter(is_total.then(|| build_total(None, TotalLabel::Keyword)));
    };
    // `Disk 1 moved 4 times` and `Peg A: 4 moves` count only some of the moves.
    let tokens = LexedLine::new(text, peg_names).tokens;
    let peg_count =
        tokens.iter().filter(|token| token.peg.is_some() && token.as_number().is_none()).count();
    let first =
        Context::new(line.get_literal_before(first_index), line.get_literal_after(first_index));
    let is_about_one_disc = first.previous.is(Disc) || (first.is_ordinal && first.next.is(Disc));
    if (peg_count == 1 || is_about_one_disc) && !terms.is(Total | Summary | Discs) {
        return Vec::new();
    }
    numbers
        .iter()
        .filter_map(|&index| Some(build_total(Some(index), classify_number(&line, index)?)))
        .collect()
}

/// Returns the label of the number at `index`, or `None` if it is plainly not a total.
fn classify_number(line: &LexedLine, index: usize) -> Option<TotalLabel> {
    let (before, after) = (line.get_literal_before(index), line.get_literal_after(index));
    let context = Context::new(before, after);
    let (clause, previous, next) = (context.before.merge(), context.previous, context.next);
    let is_operand = before.trim_end().ends_with(['^', '*', '-'])
        || after.trim_start().starts_with(['^', '*'])
        || line.get_token_text(index) == "-1";
    let has_unit = next.is(Moves | Step) || context.get_unit().is(Moves);
    let is_last = !line.has_word_or_value(index + 1..line.tokens.len());
    let is_result = is_last
        && (before.trim_end().ends_with([':', '='])
            || context.before.0.last().is_some_and(|term| term.is(Is)));
    // In `Moves for 3 disks: 7`, the noun belongs to the number before it.
    let is_second_number =
        line.tokens[..index].iter().any(Token::is_value) && !before.contains([',', ';']);
    let is_parameter = !(previous.is(Moves) || (is_result && is_second_number))
        && (previous.is(Peg | Parameter | From | To | Via | For)
            || (clause.is(Disc | Discs) && !clause.is(Moves)));
    let is_other_quantity = clause.is(Unrelated)
        || previous.is(Countdown)
        || next.is(Unrelated | Countdown | Disc | Discs | Peg)
        || (is_operand && line.text.contains(['^', '*']));
    // `Total time steps: 4` has keywords for both a total and another quantity.
    let has_conflicting_keywords = clause.is(Unrelated)
        && clause.is(Total)
        && previous.is(Moves)
        && line.tokens[index].as_number().is_some();
    if clause.is(Prompt) || has_conflicting_keywords {
        is_result.then_some(TotalLabel::Result)
    } else if is_other_quantity || ((is_parameter || context.is_ordinal) && !has_unit) {
        None
    } else if clause.is(Calls) || next.is(Calls) {
        Some(TotalLabel::Calls)
    } else if has_unit || clause.is(Moves) || previous.is(Total | Step) {
        Some(TotalLabel::Keyword)
    } else if line.tokens.len() == 1 {
        Some(TotalLabel::Bare)
    } else {
        // A counter that is stuck at 0 or 1 is a common bug.
        let is_stuck = line.tokens.iter().filter(|token| token.is_value()).count() == 1
            && matches!(line.get_token_text(index), "0" | "1");
        Some(if is_result || is_stuck { TotalLabel::Result } else { TotalLabel::Unknown })
    }
}

fn remove_thousands_separators(text: &str) -> String {
    let join = |word: &str| {
        let number = word.trim_matches(|character: char| !character.is_ascii_digit());
        if has_thousands_separators(number) {
            word.replace(number, &number.replace(',', ""))
        } else {
            word.into()
        }
    };
    text.split_inclusive(' ').map(join).collect()
}
