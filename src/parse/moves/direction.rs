//! Decides which of two pegs a disc leaves, from keywords and arrows alone.

use crate::parse::keywords::Keyword::{self, *};
use crate::parse::keywords::{Context, WordMeanings};
use crate::puzzle::hanoi::PegRole;

const RIGHT_ARROWS: [&str; 8] = ["->", "=>", "→", "⇒", "⟶", "➔", "➜", "➡"];
const LEFT_ARROWS: [&str; 4] = ["<-", "<=", "←", "⇐"];
/// The maximum distance, in words or ideographs, from a peg to the keyword that gives its role.
const MAX_KEYWORD_DISTANCE: usize = 5;

/// What decided a direction, from the weakest evidence to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// Nothing: the words between the pegs are unknown.
    None,
    /// There is no word between the pegs, so they are read in order.
    BarePegs,
    /// An arrow, or a keyword for one of the pegs.
    OneKeyword,
    /// A keyword for each peg.
    TwoKeywords,
}

/// The literal text before and after a peg.
pub(super) type Surroundings<'a> = [&'a str; 2];

/// Returns the evidence for the direction between two pegs, and whether the target is written first.
pub(super) fn find_direction(first: Surroundings, second: Surroundings) -> (Evidence, bool) {
    use PegRole::{From, To};
    let link = [first[1], second[0]].concat();
    let is_bare =
        !link.contains(|other: char| other.is_alphabetic() || "<[\u{fffd}".contains(other));
    let role_keywords = [find_role_keyword(first, WeakFrom), find_role_keyword(second, WeakTo)];
    // A noun before both pegs is harmless, but in `put on C what is on A` the keyword says nothing.
    let [first_word, second_word] =
        [first, second].map(|[before, _]| before.split_whitespace().last());
    let is_one_keyword_enough = match first_word.filter(|_| first_word == second_word) {
        Some(word) => !WordMeanings::from_text(word).is(Keyword::To | WeakTo),
        None => role_keywords.iter().flatten().all(|&(_, is_sufficient)| is_sufficient),
    };
    match (role_keywords.map(|keyword| keyword.map(|(role, _)| role)), find_arrow(&link)) {
        ([Some(From), Some(To)], _) => (Evidence::TwoKeywords, false),
        ([Some(To), Some(From)], _) => (Evidence::TwoKeywords, true),
        (_, Some(points_left)) => (Evidence::OneKeyword, points_left),
        _ if is_bare => (Evidence::BarePegs, false),
        ([Some(From), None] | [None, Some(To)], _) if is_one_keyword_enough => {
            (Evidence::OneKeyword, false)
        }
        ([Some(To), None] | [None, Some(From)], _) if is_one_keyword_enough => {
            (Evidence::OneKeyword, true)
        }
        _ => (Evidence::None, false),
    }
}

/// Returns whether a keyword says that the peg is the spare one.
pub(super) fn is_spare_peg(surroundings: Surroundings) -> bool {
    matches!(find_role_keyword(surroundings, WeakFrom), Some((PegRole::Via, _)))
}

/// Returns whether the arrow in `text` points left, or `None` unless there is exactly one kind.
pub(super) fn find_arrow(text: &str) -> Option<bool> {
    let has_any = |arrows: &[&str]| arrows.iter().any(|arrow| text.contains(arrow));
    let points_right = has_any(&RIGHT_ARROWS) || (text.contains('>') && !text.contains('<'));
    (has_any(&LEFT_ARROWS) != points_right).then_some(!points_right)
}

/// Returns the role that a postposition, a preposition, `weak_keyword` or a label gives a peg, and
/// whether that keyword counts even if the other peg has none. The `to` of `to take A` does not.
fn find_role_keyword(
    [before, after]: Surroundings,
    weak_keyword: Keyword,
) -> Option<(PegRole, bool)> {
    let Context { before, after, .. } = Context::new(before, after);
    // Returns the role whose keyword is nearest to the peg, and its distance.
    let find_nearest = |terms: &mut dyn Iterator<Item = &WordMeanings>, keywords: [Keyword; 3]| {
        let roles = keywords.into_iter().zip([PegRole::From, PegRole::To, PegRole::Via]);
        let find_role = |term: &WordMeanings| roles.clone().find(|&(keyword, _)| term.is(keyword));
        terms
            .take(MAX_KEYWORD_DISTANCE)
            .enumerate()
            .find_map(|(distance, term)| Some((find_role(term)?.1, distance)))
    };
    let find_suffix =
        |keywords| find_nearest(&mut after.0.iter(), keywords).map(|(role, _)| (role, true));
    let find_prefix = |keywords| {
        let (role, distance) = find_nearest(&mut before.0.iter().rev(), keywords)?;
        let peg_words =
            Unspaced | Peg | Filler | Ordinal | WeakFrom | SourceLabel | TargetLabel | SpareLabel;
        Some((role, before.0.iter().rev().take(distance).all(|term| term.is(peg_words))))
    };
    let is_second = weak_keyword == WeakTo;
    find_suffix([FromSuffix, ToSuffix, ViaSuffix])
        .or_else(|| find_suffix([FromSuffix, WeakToSuffix, ViaSuffix]).filter(|_| is_second))
        .or_else(|| find_prefix([From, To, Via]))
        .or_else(|| find_prefix(if is_second { [From, WeakTo, Via] } else { [WeakFrom, To, Via] }))
        .or_else(|| {
            find_prefix([SourceLabel, TargetLabel, SpareLabel]).map(|(role, _)| (role, false))
        })
}
