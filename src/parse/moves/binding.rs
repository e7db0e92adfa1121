//! Assigns a field to each column of a template, by its values and the keywords around it.

use super::direction::{Evidence, Surroundings, find_direction, is_spare_peg};
use crate::parse::keywords::Keyword::{self, Disc, Discs, Peg, Step, Unspaced};
use crate::parse::keywords::{Context, WordList};
use crate::parse::pattern::{Field, Wording};
use crate::parse::template::{Template, Value};

/// A template that reads as a move.
pub(super) struct MoveBinding {
    pub(super) wording: Wording,
    pub(super) evidence: Evidence,
    /// Whether there is a `{disc}` field that no keyword labels.
    pub(super) is_disc_guessed: bool,
    /// The number of records in which both pegs have valid names.
    pub(super) move_count: usize,
}

/// One column of a template, with the text around it.
struct Column<'a> {
    index: usize,
    values: &'a [Value],
    surroundings: Surroundings<'a>,
    context: Context,
}

impl<'a> Column<'a> {
    fn list_all(template: &'a Template) -> Vec<Self> {
        let build = |(index, values): (usize, &'a Vec<Value>)| {
            let [before, after] = [index, index + 1].map(|index| template.literals[index].as_str());
            Self {
                index,
                values,
                surroundings: [before, after],
                context: Context::new(before, after),
            }
        };
        template.columns.iter().enumerate().map(build).collect()
    }

    fn is_number(&self) -> bool {
        self.values[0].number.is_some()
    }

    fn is_constant(&self) -> bool {
        self.values.iter().all(|value| value.text == self.values[0].text)
    }

    /// Returns whether most values are peg names, and do not merely count steps.
    fn is_peg(&self) -> bool {
        let peg_count = self.values.iter().filter(|value| value.is_peg).count();
        2 * peg_count > self.values.len() && !(self.values.len() > 2 && self.is_counter())
    }

    fn is_spare_peg(&self) -> bool {
        self.is_peg() && is_spare_peg(self.surroundings)
    }

    /// Returns whether the column is numbers that are labelled as steps, or only rise or only fall.
    fn is_counter(&self) -> bool {
        let numbers = self.values.iter().map(|value| value.number);
        let is_monotonic = numbers.clone().is_sorted_by(|left, right| left < right)
            || numbers.is_sorted_by(|left, right| left > right);
        let is_labelled = self.context.previous.is(Step) || self.has_ideographic_unit(Step);
        self.is_number() && (is_labelled || (is_monotonic && self.values.len() > 1))
    }

    fn has_ideographic_unit(&self, keyword: Keyword) -> bool {
        self.context.next.is(keyword) && self.context.next.is(Unspaced)
    }

    /// Returns whether the column is labelled as in `disc 2`, but not as in `盘子第2步`.
    fn follows_disc_noun(&self) -> bool {
        let is_other = self.has_ideographic_unit(Step) || self.has_ideographic_unit(Peg);
        self.is_number() && self.context.previous.is(Disc) && !is_other
    }

    /// Returns whether the column is an ordinal followed by a noun, as in `2nd disc` or `2号盘`.
    fn precedes_disc_noun(&self) -> bool {
        let has_suffix = self.values.iter().any(|value| value.text.ends_with("nd"));
        self.is_number() && (self.context.is_ordinal || has_suffix) && self.context.next.is(Disc)
    }
}

/// Returns the reading of `template` as a move, or `None` if it does not have exactly two pegs,
/// apart from one that a keyword marks as the spare.
pub(super) fn bind_move_template(template: &Template) -> Option<MoveBinding> {
    let template = fold_constant_columns(template);
    let columns = Column::list_all(&template);
    let [first, second] = find_peg_pair(&columns)?;
    let (evidence, is_reversed) = find_direction(first.surroundings, second.surroundings);
    // Without a keyword for each, two numbers are pegs only if they are neighbours, and are not among
    // unknown words, as they are in `B: [3, 2]`.
    let text = template.literals.join(" ");
    let is_doubtful = (evidence < Evidence::TwoKeywords && second.index > first.index + 1)
        || (evidence == Evidence::BarePegs && !WordList::new(&text).are_all_known());
    if is_doubtful && first.is_number() {
        return None;
    }
    let get_field = |column: &Column| match column.surroundings[0].trim() {
        _ if column.index == first.index => Some(if is_reversed { Field::To } else { Field::From }),
        _ if column.index == second.index => {
            Some(if is_reversed { Field::From } else { Field::To })
        }
        _ if column.is_spare_peg() => Some(Field::Via),
        _ if !column.is_number() => None,
        "/" | "of" if column.index > 0 && column.is_constant() => Some(Field::Total),
        _ => Some(Field::Number),
    };
    let mut fields = columns.iter().map(get_field).collect::<Option<Vec<_>>>()?;
    let numbers = columns.iter().rev().filter(|column| fields[column.index] == Field::Number);
    let labelled_disc = numbers
        .clone()
        .find(|column| column.follows_disc_noun())
        .or_else(|| numbers.clone().find(|column| column.precedes_disc_noun()));
    let disc = labelled_disc.or_else(|| numbers.clone().find(|column| !column.is_counter()));
    if let Some(column) = disc {
        fields[column.index] = Field::Disc;
    }
    // Undecodable bytes could be any word, including one that reverses the direction.
    let is_readable = !text.contains('\u{fffd}') || text.contains('>') || text.contains("<-");
    Some(MoveBinding {
        wording: Wording::new(&template.literals, &fields),
        evidence: if is_readable { evidence } else { Evidence::None },
        is_disc_guessed: disc.is_some() && labelled_disc.is_none(),
        move_count: first
            .values
            .iter()
            .zip(second.values)
            .filter(|(first, second)| first.is_peg && second.is_peg)
            .count(),
    })
}

/// Turns the columns that are really words into literals: the `a` of `move a disc` and `de A a C`,
/// a peg name that never changes, and the quantity in `move 1 disc`.
fn fold_constant_columns(template: &Template) -> Template {
    let columns = Column::list_all(template);
    let mut peg_count = columns.iter().filter(|column| column.is_peg()).count();
    let mut folded = template.clone();
    for column in columns.iter().rev().filter(|column| column.is_constant()) {
        let (text, record_count) = (column.values[0].text.as_str(), column.values.len());
        let is_quantity = text == "1"
            && column.surroundings[0] != "/"
            && record_count > 1
            && column.context.next.is(Disc | Discs)
            && !column.precedes_disc_noun()
            && !column.is_counter();
        let is_word = !column.is_number()
            && peg_count > 2
            && !column.is_spare_peg()
            && (text == "a" || record_count > 2);
        if (is_quantity || is_word) && folded.columns.len() > 2 {
            peg_count -= usize::from(is_word);
            folded.columns.remove(column.index);
            let after = folded.literals.remove(column.index + 1);
            folded.literals[column.index].extend([text, &after]);
        }
    }
    folded
}

/// Returns the two columns with the strongest evidence of being the source and the target, in their
/// written order.
fn find_peg_pair<'a>(columns: &'a [Column<'a>]) -> Option<[&'a Column<'a>; 2]> {
    let mut candidates: Vec<_> =
        columns.iter().filter(|column| column.is_peg() && !column.is_spare_peg()).collect();
    // Where the pegs are numbers, a disc or a step can be in their range too.
    let has_other_value = |column: &Column| column.values.iter().any(|value| !value.is_peg);
    for is_excluded in
        [Column::precedes_disc_noun, Column::follows_disc_noun, has_other_value, Column::is_counter]
    {
        if candidates.iter().filter(|column| !is_excluded(column)).count() >= 2 {
            candidates.retain(|column| !is_excluded(column));
        }
    }
    let rank = |pair: &&[&Column]| {
        let (evidence, _) = find_direction(pair[0].surroundings, pair[1].surroundings);
        (evidence, !pair[1].surroundings[0].contains([':', '.', ')']))
    };
    let best = candidates.windows(2).max_by_key(rank)?;
    let is_unique = candidates.windows(2).filter(|pair| rank(pair) == rank(&best)).count() == 1;
    is_unique.then_some([best[0], best[1]])
}
