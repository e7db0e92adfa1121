//! What the words around a number say about it.

use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::{Context, WordMeanings, has_keyword};

/// What the words next to a number say that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NumberRole {
    /// The number's record has no words.
    #[default]
    Bare,
    /// The number follows a prompt, which says nothing about it: typed input is usually not echoed.
    AfterPrompt,
    /// The adjacent words are unknown, or say nothing about the number.
    Unknown,
    /// A keyword says that the number is a seat or a person.
    Seat,
    /// A keyword says that the number is a password.
    Password,
    /// A parameter, a round, a head count, a duration or the like.
    OtherQuantity,
    /// Part of a prompt, as in `Enter 0 to quit`.
    InPrompt,
}

/// The keywords near the numbers of one series.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeriesLabel {
    /// What the adjacent words say.
    pub role: NumberRole,
    /// The meanings of all words in the record.
    record: WordMeanings,
}

impl SeriesLabel {
    /// Classifies a number by the keywords in the adjacent texts `before` and `after`. `record` is
    /// the union of the meanings of all words in the number's record, or `None` if it has no words.
    pub(super) fn new(record: Option<WordMeanings>, before: &str, after: &str) -> Self {
        let context = Context::new(before, after);
        let (previous, unit) = (context.previous, context.get_unit());
        let has_name =
            previous.is(Index | Parameter | Step | Moves | Unrelated | For | Total | Calls)
                || (previous.is(People) && !previous.is(Unspaced | Survivor));
        // In `3 steps out`, the word after the number is a verb.
        let is_verb = !unit.is(Unspaced | People)
            && context.after.0.get(1).is_some_and(|term| term.is(Eliminated));
        let has_unit = unit.is(Unrelated | Index)
            || (unit.is(Step) && unit.is(Unspaced))
            || (unit.is(People | Moves) && !context.is_ordinal && !is_verb);
        let is_about_answer = [&context.before, &context.after]
            .iter()
            .any(|terms| terms.merge().is(Survivor | Remaining | Eliminated));
        let (follows_prompt, has_words_after) =
            (context.before.merge().is(Prompt), !context.after.0.is_empty());
        let role = match record {
            None => NumberRole::Bare,
            _ if follows_prompt && !has_words_after && !previous.is(Survivor) => {
                NumberRole::AfterPrompt
            }
            _ if follows_prompt && (previous.is(People) || !is_about_answer) => {
                NumberRole::InPrompt
            }
            _ if has_words_after && !is_about_answer && has_keyword(after, Prompt) => {
                NumberRole::InPrompt
            }
            _ if previous.is(Password) => NumberRole::Password,
            _ if has_unit || (has_name && !unit.is(Ordinal)) => NumberRole::OtherQuantity,
            _ if previous.is(Seat | Person | Eliminated)
                || context.after.merge().is(Eliminated) =>
            {
                NumberRole::Seat
            }
            _ => NumberRole::Unknown,
        };
        Self { role, record: record.unwrap_or_default() }
    }

    /// Returns whether a keyword says that the number is something other than a seat.
    pub fn is_not_seat(self) -> bool {
        matches!(self.role, NumberRole::Password | NumberRole::OtherQuantity | NumberRole::InPrompt)
    }

    /// Returns whether the record speaks of a survivor, of those who remain, or of a result.
    pub fn mentions_survivor(self) -> bool {
        self.record.is(Survivor | Remaining) && self.role != NumberRole::InPrompt
    }

    /// Returns whether the record has a word that can only refer to a survivor.
    pub fn names_survivor(self) -> bool {
        self.record.is(Survivor)
    }

    /// Returns whether the record says that someone leaves.
    pub fn mentions_elimination(self) -> bool {
        self.record.is(Eliminated)
    }

    /// Returns whether the numbers are a reference answer rather than the program's own.
    pub fn is_expected_answer(self) -> bool {
        self.record.is(Expected)
    }
}
