//! The recursive procedure that solves every rule, and a memoized table of its costs.

use std::sync::OnceLock;

use strum::VariantArray;

use super::{Disc, MAX_DISCS, Move, MoveCounters, Peg, Rule};

/// The role of a peg in a [`Transfer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum PegRole {
    /// The source peg.
    From,
    /// The spare peg.
    Via,
    /// The destination peg.
    To,
}

impl PegRole {
    /// Returns the name of this role's parameter in displayed code, which is not translated.
    pub const fn parameter_name(self) -> &'static str {
        ["from", "via", "to"][self as usize]
    }

    /// Returns the role that is neither `self` nor `other`, which must differ.
    pub const fn third_role(self, other: Self) -> Self {
        [Self::From, Self::Via, Self::To][3 - self as usize - other as usize]
    }
}

/// One statement in the body of the recursive procedure for n discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// Recursively moves the n - 1 smaller discs from the first peg to the second.
    Call(PegRole, PegRole),
    /// Moves disc n from the first peg to the second.
    Move(PegRole, PegRole),
}

/// The procedure body when the rule lets disc n move directly to the destination.
const DIRECT_BODY: &[Statement] = &[
    Statement::Call(PegRole::From, PegRole::Via),
    Statement::Move(PegRole::From, PegRole::To),
    Statement::Call(PegRole::Via, PegRole::To),
];

/// The procedure body when disc n must pass through the spare peg.
const INDIRECT_BODY: &[Statement] = &[
    Statement::Call(PegRole::From, PegRole::To),
    Statement::Move(PegRole::From, PegRole::Via),
    Statement::Call(PegRole::To, PegRole::From),
    Statement::Move(PegRole::Via, PegRole::To),
    Statement::Call(PegRole::From, PegRole::To),
];

/// A [`Statement`] with concrete pegs and discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// A recursive call.
    Call(Transfer),
    /// A single move.
    Move(Move),
}

impl Operation {
    /// Returns the number of moves that this operation makes under `rule`.
    pub fn count_moves(self, rule: Rule) -> u128 {
        match self {
            Self::Call(transfer) => transfer.count_moves(rule),
            Self::Move(_) => 1,
        }
    }
}

/// A recursive call that moves discs 1 to `disc_count` from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    /// The number of discs to move; 0 is the base case.
    pub disc_count: u8,
    /// The source peg.
    pub from: Peg,
    /// The destination peg.
    pub to: Peg,
}

impl Transfer {
    /// Returns the spare peg, which is neither the source nor the destination.
    pub const fn via(self) -> Peg {
        self.from.third_peg(self.to)
    }

    /// Returns the peg that has `role` in this transfer.
    pub const fn get_peg(self, role: PegRole) -> Peg {
        [self.from, self.via(), self.to][role as usize]
    }

    /// Returns the role that `peg` has in this transfer.
    pub fn find_role(self, peg: Peg) -> PegRole {
        match peg {
            _ if peg == self.from => PegRole::From,
            _ if peg == self.to => PegRole::To,
            _ => PegRole::Via,
        }
    }

    /// Returns the statements that perform this transfer under `rule`; none for zero discs.
    pub const fn get_body(self, rule: Rule) -> &'static [Statement] {
        match self.disc_count {
            0 => &[],
            _ if rule.allows_move(self.from, self.to) => DIRECT_BODY,
            _ => INDIRECT_BODY,
        }
    }

    /// Returns the operation of the statement at `line_index` in the body. Panics if out of range.
    pub fn get_operation(self, rule: Rule, line_index: usize) -> Operation {
        let get_peg = |role| self.get_peg(role);
        match self.get_body(rule)[line_index] {
            Statement::Call(from, to) => Operation::Call(Self {
                disc_count: self.disc_count - 1,
                from: get_peg(from),
                to: get_peg(to),
            }),
            Statement::Move(from, to) => Operation::Move(Move {
                disc: Disc(self.disc_count),
                from: get_peg(from),
                to: get_peg(to),
            }),
        }
    }

    /// Returns the operations of the body's statements from `start_line_index` onwards.
    pub fn iter_operations(
        self,
        rule: Rule,
        start_line_index: usize,
    ) -> impl DoubleEndedIterator<Item = Operation> {
        (start_line_index..self.get_body(rule).len())
            .map(move |line_index| self.get_operation(rule, line_index))
    }

    /// Returns the number of moves that this transfer makes under `rule`.
    pub fn count_moves(self, rule: Rule) -> u128 {
        self.get_counters(rule).total()
    }

    /// Returns the number of calls with at least one disc that this transfer makes, including
    /// itself.
    pub(super) fn count_calls(self, rule: Rule) -> u128 {
        CostTable::for_rule(rule).get_cost(self).call_count
    }

    /// Returns the counters of the moves that this transfer makes under `rule`.
    pub(super) fn get_counters(self, rule: Rule) -> &'static MoveCounters {
        &CostTable::for_rule(rule).get_cost(self).counters
    }
}

/// The moves and calls of one transfer.
#[derive(Default)]
struct TransferCost {
    counters: MoveCounters,
    call_count: u128,
}

/// The cost of every transfer under one rule, indexed by disc count, source and destination.
struct CostTable(Vec<[[TransferCost; 3]; 3]>);

impl CostTable {
    fn for_rule(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<CostTable>; Rule::VARIANTS.len()] =
            [const { OnceLock::new() }; Rule::VARIANTS.len()];
        TABLES[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: Rule) -> Self {
        let mut table = Self(Vec::new());
        for disc_count in 0..=MAX_DISCS {
            let row = Peg::ALL.map(|from| {
                Peg::ALL.map(|to| table.compute_cost(rule, Transfer { disc_count, from, to }))
            });
            table.0.push(row);
        }
        table
    }

    /// Computes the cost of `transfer` from the entries for one disc fewer.
    fn compute_cost(&self, rule: Rule, transfer: Transfer) -> TransferCost {
        if transfer.from == transfer.to {
            return TransferCost::default();
        }
        let mut cost = TransferCost {
            counters: MoveCounters::new(transfer.disc_count),
            call_count: (transfer.disc_count > 0).into(),
        };
        for operation in transfer.iter_operations(rule, 0) {
            match operation {
                Operation::Call(subtransfer) => {
                    cost.counters += &self.get_cost(subtransfer).counters;
                    cost.call_count += self.get_cost(subtransfer).call_count;
                }
                Operation::Move(disc_move) => cost.counters.record_move(disc_move),
            }
        }
        cost
    }

    fn get_cost(&self, Transfer { disc_count, from, to }: Transfer) -> &TransferCost {
        &self.0[usize::from(disc_count)][from.index()][to.index()]
    }
}
