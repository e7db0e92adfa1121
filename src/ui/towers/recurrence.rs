//! The recurrence for the number of moves, derived from the recursive function of each rule.

use crate::puzzle::hanoi::{Operation, Peg, Puzzle, Rule, Transfer};

/// A class of transfers whose move counts follow the same recurrence.
#[derive(Clone, Copy)]
pub(super) struct TransferKind {
    /// The name of the move count function: `H` for transfers like A to C, otherwise `G`.
    pub(super) function_name: char,
    /// A two-disc transfer of this kind.
    pub(super) example: Transfer,
}

impl TransferKind {
    fn from_transfer(transfer: Transfer, rule: Rule) -> Self {
        let is_like_a_to_c =
            rule.allows_move(transfer.from, transfer.to) == rule.allows_move(Peg::A, Peg::C);
        Self {
            function_name: if is_like_a_to_c { 'H' } else { 'G' },
            example: Transfer { disc_count: 2, ..transfer },
        }
    }

    /// Iterates over the kinds of the recursive calls that a transfer of this kind makes.
    fn iter_subcall_kinds(self, rule: Rule) -> impl Iterator<Item = Self> {
        self.example.iter_operations(rule, 0).filter_map(move |operation| match operation {
            Operation::Call(call) => Some(Self::from_transfer(call, rule)),
            Operation::Move(_) => None,
        })
    }

    /// Returns the equation for this kind's move count, such as `H(n) = 2H(n-1) + 1`.
    fn format_equation(self, rule: Rule) -> String {
        let terms = ['H', 'G'].into_iter().filter_map(|name| {
            match self.iter_subcall_kinds(rule).filter(|kind| kind.function_name == name).count() {
                0 => None,
                1 => Some(format!("{name}(n-1) + ")),
                call_count => Some(format!("{call_count}{name}(n-1) + ")),
            }
        });
        let move_count = self.example.get_body(rule).len() - self.iter_subcall_kinds(rule).count();
        format!("{}(n) = {}{move_count}", self.function_name, terms.collect::<String>())
    }
}

/// Returns the one or two kinds of transfer that solving `puzzle` needs, the root call's first.
pub(super) fn list_transfer_kinds(puzzle: Puzzle) -> Vec<TransferKind> {
    let root_kind = TransferKind::from_transfer(puzzle.root_transfer(), puzzle.rule);
    let other_kind = root_kind
        .iter_subcall_kinds(puzzle.rule)
        .find(|kind| kind.function_name != root_kind.function_name);
    [root_kind].into_iter().chain(other_kind).collect()
}

/// Returns one equation per kind of transfer in `puzzle`, without spaces if it exceeds `max_width`.
pub(super) fn format_recurrences(puzzle: Puzzle, max_width: u16) -> Vec<String> {
    let equations =
        list_transfer_kinds(puzzle).into_iter().map(|kind| kind.format_equation(puzzle.rule));
    equations
        .map(|text| if text.len() <= max_width.into() { text } else { text.replace(' ', "") })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equations_match_the_published_recurrences() {
        let equations =
            |rule, target| format_recurrences(Puzzle { disc_count: 5, rule, target }, 40);
        assert_eq!(equations(Rule::Classic, Peg::B), ["H(n) = 2H(n-1) + 1"]);
        assert_eq!(equations(Rule::Adjacent, Peg::C), ["H(n) = 3H(n-1) + 2"]);
        assert_eq!(
            equations(Rule::Adjacent, Peg::B),
            ["G(n) = H(n-1) + G(n-1) + 1", "H(n) = 3H(n-1) + 2"]
        );
        assert_eq!(
            equations(Rule::Cyclic, Peg::C),
            ["H(n) = 2H(n-1) + G(n-1) + 2", "G(n) = 2H(n-1) + 1"]
        );
    }
}
