//! The path of a move list through the state graph of its largest discs.

use std::collections::HashMap;

use super::{Disc, Move, Pegs};

/// The number of largest discs whose state graph is tracked, which has 243 positions.
pub const VISITED_EDGE_DISCS: u8 = 5;

/// The visited edges of the largest discs' state graph, each with the index of the first move that
/// traverses it. Its size is bounded, however long the move list is.
#[derive(Clone, Debug, Default)]
pub(super) struct VisitedEdges(HashMap<(Pegs, Pegs), u128>);

impl VisitedEdges {
    /// Returns the number of smallest discs in `pegs` whose moves are not tracked.
    pub(super) fn count_untracked_discs(pegs: Pegs) -> u8 {
        pegs.disc_count().saturating_sub(VISITED_EDGE_DISCS)
    }

    /// Records `disc_move`, which is at `move_index` and resulted in the position `after`.
    pub(super) fn record_move(&mut self, move_index: u128, disc_move: Move, after: Pegs) {
        if disc_move.disc > Disc(Self::count_untracked_discs(after)) {
            let mut before = after;
            before.apply_move(disc_move.reversed());
            self.0
                .entry((
                    before.keep_largest_discs(VISITED_EDGE_DISCS),
                    after.keep_largest_discs(VISITED_EDGE_DISCS),
                ))
                .or_insert(move_index);
        }
    }

    pub(super) fn truncate(&mut self, move_count: u128) {
        self.0.retain(|_, move_index| *move_index < move_count);
    }

    /// Returns the edges that the first `move_count` moves traverse, in arbitrary order.
    pub(super) fn iter_edges(&self, move_count: u128) -> impl Iterator<Item = (Pegs, Pegs)> {
        self.0
            .iter()
            .filter(move |(_, move_index)| **move_index < move_count)
            .map(|(&edge, _)| edge)
    }
}
