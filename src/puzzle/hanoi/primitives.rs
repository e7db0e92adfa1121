//! The basic types of the puzzle: pegs, discs and moves.

use std::fmt;

/// The maximum number of discs. The longest solution, 3^64 - 1 moves, fits in a `u128`.
pub const MAX_DISCS: u8 = 64;

/// One of the three pegs, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// The left peg, where the tower starts.
    A,
    /// The middle peg.
    B,
    /// The right peg.
    C,
}

impl Peg {
    /// Every peg, from left to right.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// Returns the zero-based index of this peg from the left.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the peg that is neither `self` nor `other`, which must differ.
    pub const fn third_peg(self, other: Self) -> Self {
        Self::ALL[3 - self.index() - other.index()]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C"][self.index()])
    }
}

/// A disc, identified by its size. Disc 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disc(pub u8);

impl Disc {
    /// Returns discs 1 to `disc_count`, smallest first.
    pub fn iter_up_to(disc_count: u8) -> impl DoubleEndedIterator<Item = Self> {
        (1..=disc_count).map(Self)
    }

    /// Returns the disc at the zero-based `index`, counted from the smallest.
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8 + 1)
    }

    /// Returns the zero-based index of this disc, counted from the smallest.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The move of one disc between two pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disc that moves.
    pub disc: Disc,
    /// The source peg.
    pub from: Peg,
    /// The destination peg.
    pub to: Peg,
}

impl Move {
    /// Returns the move that undoes this one.
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}
