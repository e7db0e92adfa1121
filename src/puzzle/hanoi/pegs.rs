//! Disc positions, and move validation.

use super::{Disc, Move, Peg, Rule};

/// The discs on one peg, as a bitset. Their sizes determine their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DiscStack(u64);

impl DiscStack {
    /// Returns the stack of discs 1 to `disc_count`.
    fn with_tower(disc_count: u8) -> Self {
        Self(((1_u128 << disc_count) - 1) as u64)
    }

    /// Returns the smallest disc, or `None` if the stack is empty.
    pub fn top_disc(self) -> Option<Disc> {
        (self.0 != 0).then(|| Disc(self.0.trailing_zeros() as u8 + 1))
    }

    /// Returns the number of discs in the stack.
    pub fn disc_count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Returns whether `disc` is in the stack.
    pub fn contains(self, disc: Disc) -> bool {
        self.0 >> disc.index() & 1 == 1
    }

    /// Returns the discs from bottom to top.
    pub fn iter_discs(self) -> impl Iterator<Item = Disc> {
        Disc::iter_up_to((u64::BITS - self.0.leading_zeros()) as u8)
            .rev()
            .filter(move |&disc| self.contains(disc))
    }
}

/// The reason that a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The source peg has no disc.
    EmptyPeg(Peg),
    /// The source and destination are the same peg.
    SamePeg(Peg),
    /// The rule forbids a move from the first peg to the second.
    ForbiddenByRule(Rule, Peg, Peg),
    /// The first disc would be placed on the second, which is smaller.
    OntoSmallerDisc(Disc, Disc),
    /// The move names a disc other than the one on top.
    DiscNotOnTop {
        /// The one-based disc number that the move names.
        named: i64,
        /// The top disc of `peg`.
        top: Disc,
        /// The source peg of the move.
        peg: Peg,
    },
}

/// The position of every disc. A disc on top of a smaller one cannot be represented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pegs([DiscStack; 3]);

impl Pegs {
    /// Returns the position with all `disc_count` discs on `peg`.
    pub fn with_tower(disc_count: u8, peg: Peg) -> Self {
        Self::from_fn(disc_count, |_| peg)
    }

    /// Returns the position of `disc_count` discs, each on the peg that `choose_peg` returns for
    /// it.
    pub fn from_fn(disc_count: u8, mut choose_peg: impl FnMut(Disc) -> Peg) -> Self {
        let mut stacks = [DiscStack::default(); 3];
        for disc in Disc::iter_up_to(disc_count) {
            stacks[choose_peg(disc).index()].0 |= 1 << disc.index();
        }
        Self(stacks)
    }

    /// Returns the stack of discs on `peg`.
    pub fn get_stack(self, peg: Peg) -> DiscStack {
        self.0[peg.index()]
    }

    /// Returns the total number of discs on all pegs.
    pub fn disc_count(self) -> u8 {
        self.0.iter().map(|stack| stack.disc_count()).sum()
    }

    /// Returns the peg that holds `disc`, or peg A if `disc` is larger than every disc here.
    pub fn find_peg(self, disc: Disc) -> Peg {
        Peg::ALL.into_iter().find(|&peg| self.get_stack(peg).contains(disc)).unwrap_or(Peg::A)
    }

    /// Returns the peg that holds every disc, or `None` if the discs are scattered.
    pub fn find_tower_peg(self) -> Option<Peg> {
        self.find_subtower_peg(self.disc_count())
    }

    /// Returns the peg that holds discs 1 to `disc_count`, or `None` if they are scattered.
    pub fn find_subtower_peg(self, disc_count: u8) -> Option<Peg> {
        let mask = DiscStack::with_tower(disc_count).0;
        Peg::ALL.into_iter().find(|&peg| self.get_stack(peg).0 & mask == mask)
    }

    /// Returns this position resized to `disc_count` discs, by removing the largest discs or adding
    /// larger ones to peg A.
    pub fn with_disc_count(self, disc_count: u8) -> Self {
        Self::from_fn(disc_count, |disc| self.find_peg(disc))
    }

    /// Returns the position of only the largest `disc_count` discs, renumbered from 1.
    pub fn keep_largest_discs(self, disc_count: u8) -> Self {
        let removed_count = self.disc_count().saturating_sub(disc_count);
        Self(self.0.map(|DiscStack(stack)| DiscStack(stack >> removed_count)))
    }

    /// Returns the move of the top disc from peg `from` to peg `to`, or the reason that it is
    /// illegal under `rule`. This is the program's only legality check.
    pub fn validate_move(self, rule: Rule, from: Peg, to: Peg) -> Result<Move, MoveError> {
        let disc = self.get_stack(from).top_disc().ok_or(MoveError::EmptyPeg(from))?;
        match self.get_stack(to).top_disc() {
            _ if from == to => Err(MoveError::SamePeg(from)),
            _ if !rule.allows_move(from, to) => Err(MoveError::ForbiddenByRule(rule, from, to)),
            Some(below) if below < disc => Err(MoveError::OntoSmallerDisc(disc, below)),
            _ => Ok(Move { disc, from, to }),
        }
    }

    /// Applies a move without validation. It must have passed [`Self::validate_move`], or be the
    /// reverse of the last move.
    pub fn apply_move(&mut self, Move { disc, from, to }: Move) {
        self.move_stack(DiscStack(1 << disc.index()), from, to);
    }

    /// Moves discs 1 to `disc_count`, which must all be on peg `from`, to peg `to`.
    pub(super) fn move_subtower(&mut self, disc_count: u8, from: Peg, to: Peg) {
        self.move_stack(DiscStack::with_tower(disc_count), from, to);
    }

    fn move_stack(&mut self, DiscStack(mask): DiscStack, from: Peg, to: Peg) {
        debug_assert_eq!(self.get_stack(from).0 & mask, mask);
        self.0[from.index()].0 &= !mask;
        self.0[to.index()].0 |= mask;
    }
}
