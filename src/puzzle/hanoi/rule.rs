//! The variants of the puzzle.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::Peg;

/// A variant of the puzzle, defined by the pairs of pegs between which a disc may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rule {
    /// Between any two pegs
    #[default]
    Classic,
    /// Only to a neighbouring peg
    Adjacent,
    /// Only A to B, B to C and C to A
    Cyclic,
}

impl Rule {
    /// Returns whether a disc may move directly from peg `from` to peg `to`.
    pub const fn allows_move(self, from: Peg, to: Peg) -> bool {
        let (from, to) = (from.index(), to.index());
        match self {
            Self::Classic => from != to,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
        }
    }

    /// Returns the base in which the lowest non-zero digit of a move's number identifies the disc
    /// that moves, or `None` if this rule has no such base.
    pub const fn numeral_base(self) -> Option<u8> {
        match self {
            Self::Classic => Some(2),
            Self::Adjacent => Some(3),
            Self::Cyclic => None,
        }
    }
}
