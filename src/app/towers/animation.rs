//! The animation of discs that move between pegs.

use std::ops::RangeInclusive;

use crate::puzzle::hanoi::{Disc, Peg, Pegs};

/// One frame of the animation of a disc, or a whole sub-tower, moving between pegs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiscAnimation {
    /// The largest moving disc.
    pub disc: Disc,
    /// Whether all smaller discs move with `disc` as one bar.
    pub is_subtower: bool,
    /// The source peg.
    pub from: Peg,
    /// The destination peg, or the peg that the disc is held above.
    pub to: Peg,
    /// Whether the animation starts by lifting the disc off `from`.
    pub includes_lift: bool,
    /// Whether the animation ends by dropping the disc onto `to`.
    pub includes_drop: bool,
    /// The completed fraction of the animation, from 0 to 1.
    pub progress: f64,
}

impl DiscAnimation {
    /// Returns the range of all discs that this animation moves.
    pub fn moving_discs(self) -> RangeInclusive<Disc> {
        (if self.is_subtower { Disc(1) } else { self.disc })..=self.disc
    }

    /// Returns the animation that lifts the top disc of `from` and holds it above `to`, or `None`
    /// if `from` is empty.
    pub(super) fn for_held_disc(pegs: Pegs, from: Peg, to: Peg, progress: f64) -> Option<Self> {
        let disc = pegs.get_stack(from).top_disc()?;
        Some(Self { includes_drop: false, ..Self::for_move(disc, from, to, progress) })
    }

    /// Returns the animation of the first of `discs` whose peg differs between `before` and `after`.
    pub fn for_first_moved_disc(
        before: Pegs,
        after: Pegs,
        mut discs: impl Iterator<Item = Disc>,
        progress: f64,
    ) -> Option<Self> {
        let disc = discs.find(|&disc| before.find_peg(disc) != after.find_peg(disc))?;
        Some(Self::for_move(disc, before.find_peg(disc), after.find_peg(disc), progress))
    }

    fn for_move(disc: Disc, from: Peg, to: Peg, progress: f64) -> Self {
        Self {
            disc,
            is_subtower: false,
            from,
            to,
            includes_lift: true,
            includes_drop: true,
            progress,
        }
    }
}
