//! The position of every disc in one frame, including the path of those that move between pegs.

use std::ops::RangeInclusive;

use super::geometry::{PlacedDisc, TowerGeometry};
use crate::app::DiscAnimation;
use crate::puzzle::hanoi::{Disc, Peg, Pegs};

/// The fraction of a sub-tower's animation that it takes to fold, and again to unfold.
const FOLD_FRACTION: f64 = 0.24;

/// The positions of all discs in one frame.
pub(super) struct DiscPlacement {
    /// All discs, smallest first.
    pub(super) discs: Vec<PlacedDisc>,
    /// Two or more discs that are nested in one bar. A sub-tower folds into its largest disc before
    /// it moves, because it would not fit between the pegs and the top of the picture.
    pub(super) nested_range: Option<RangeInclusive<Disc>>,
}

impl TowerGeometry {
    /// Like [`Self::place_on_peg`], for the top disc. It gets a pixel row of its own where discs share them,
    /// so that every move is visible.
    fn place_on_top(&self, disc: Disc, peg: Peg, discs_below: usize) -> PlacedDisc {
        let placed = self.place_on_peg(disc, peg, discs_below);
        let first_free_row = (placed.elevation - self.disc_height).floor() + 1.0;
        PlacedDisc { elevation: placed.elevation.max(first_free_row), ..placed }
    }

    /// Returns the positions of all discs of `pegs`, with the discs of `animation` on their path.
    pub(super) fn place_discs(
        &self,
        pegs: Pegs,
        animation: Option<DiscAnimation>,
    ) -> DiscPlacement {
        let mut discs: Vec<_> = Peg::ALL
            .into_iter()
            .flat_map(|peg| {
                let top_disc = pegs.get_stack(peg).iter_discs().last();
                pegs.get_stack(peg).iter_discs().enumerate().map(move |(discs_below, disc)| {
                    let place = if Some(disc) == top_disc {
                        Self::place_on_top
                    } else {
                        Self::place_on_peg
                    };
                    place(self, disc, peg, discs_below)
                })
            })
            .collect();
        discs.sort_by_key(|placed| placed.disc);
        let Some(animation) = animation else {
            return DiscPlacement { discs, nested_range: None };
        };

        let (smaller_disc_count, fold_fraction) =
            if animation.is_subtower { (animation.disc.0 - 1, FOLD_FRACTION) } else { (0, 0.0) };
        let path_progress = (animation.progress - fold_fraction) / (1.0 - 2.0 * fold_fraction);
        let base = self.place_on_path(pegs, animation, path_progress.clamp(0.0, 1.0));
        let fold_progress = animation.progress.min(1.0 - animation.progress) / FOLD_FRACTION;
        let nested_count =
            smaller_disc_count.min((fold_progress * f64::from(smaller_disc_count + 1)) as u8);
        let moving_discs = discs[..=animation.disc.index()].iter_mut().rev();
        for (discs_below, placed) in (0..=smaller_disc_count).zip(moving_discs) {
            let offset = f64::from(discs_below.saturating_sub(nested_count)) * self.disc_height;
            *placed = PlacedDisc { disc: placed.disc, elevation: base.elevation + offset, ..base };
        }
        let nested_range =
            (nested_count > 0).then(|| Disc(animation.disc.0 - nested_count)..=animation.disc);
        DiscPlacement { discs, nested_range }
    }

    /// Returns the position of the largest disc of `animation` at `progress` (0 to 1) along its path.
    fn place_on_path(&self, pegs: Pegs, animation: DiscAnimation, progress: f64) -> PlacedDisc {
        let lane_elevation = self.peg_height;
        let locate_endpoint = |peg, is_on_peg| {
            let discs_below = pegs
                .get_stack(peg)
                .iter_discs()
                .take_while(|&other| other > animation.disc)
                .count();
            let placed = self.place_on_top(animation.disc, peg, discs_below);
            (f64::from(placed.column), if is_on_peg { placed.elevation } else { lane_elevation })
        };
        let (start_column, start_elevation) =
            locate_endpoint(animation.from, animation.includes_lift);
        let (end_column, end_elevation) = locate_endpoint(animation.to, animation.includes_drop);

        // The horizontal leg gets most of the time: it is the informative one, and the cheapest to encode.
        let lift_length = lane_elevation - start_elevation;
        let travel_length = (end_column - start_column).abs() * 4.0;
        let drop_length = lane_elevation - end_elevation;
        let distance = progress * (lift_length + travel_length + drop_length);
        let leg_progress = |distance: f64, length: f64| {
            if length > 0.0 {
                (distance / length).clamp(0.0, 1.0)
            } else {
                f64::from(distance >= 0.0)
            }
        };
        let lift_progress = leg_progress(distance, lift_length);
        let travel_progress = ease_in_out(leg_progress(distance - lift_length, travel_length));
        let drop_progress = leg_progress(distance - lift_length - travel_length, drop_length);

        let column = (start_column + (end_column - start_column) * travel_progress).round() as i32;
        // Discs that are whole rows tall move by whole rows, so that their numbers stay on them.
        let increment = self.disc_height.clamp(1.0, 2.0);
        let elevation = start_elevation + lift_length * lift_progress - drop_length * drop_progress;
        let elevation = (elevation / increment).round() * increment;
        PlacedDisc { disc: animation.disc, column, elevation }
    }
}

/// Returns whether `animation` is that of a sub-tower that has reached its destination.
pub(super) fn is_unfolding(animation: DiscAnimation) -> bool {
    animation.is_subtower && animation.progress > 1.0 - FOLD_FRACTION
}

/// Eases `progress` (0 to 1) at both ends, but keeps it mostly linear so that every frame differs.
fn ease_in_out(progress: f64) -> f64 {
    let smoothstep = progress * progress * (3.0 - 2.0 * progress);
    0.7 * progress + 0.3 * smoothstep
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use ratatui::layout::Rect;

    use super::*;
    use crate::puzzle::hanoi::tests::any_puzzle;
    use crate::puzzle::hanoi::{Move, Operation, Transfer};
    use crate::testing::seeded;
    use crate::ui::glyphs::GlyphSet;
    use crate::ui::theme::RenderOptions;
    use crate::ui::towers::geometry::PixelRect;

    #[test]
    fn top_disc_has_its_own_pixel_row_where_discs_share_them() {
        for (height, disc_count) in
            (3..30).flat_map(|height| (2..=64).map(move |count| (height, count)))
        {
            let geometry = TowerGeometry::new(
                Rect::new(0, 0, 80, height),
                1,
                disc_count,
                RenderOptions::default(),
            );
            let discs = geometry.place_discs(Pegs::with_tower(disc_count, Peg::A), None).discs;
            let [top, second] = [0, 1].map(|index| geometry.compute_disc_bounds(discs[index]));
            assert!(
                top.y.start >= 0 && top.y.end == second.y.start,
                "{disc_count} discs in {height} rows"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn moving_discs_stay_in_the_picture_and_avoid_pegs_and_other_discs(
            puzzle in any_puzzle(24),
            (width, height) in (24..160_u16, 5..60_u16),
            (start, max_subtower_size, progress) in (any::<u64>(), 0..24_u8, 0.0..1.0),
        ) {
            let (solution, moves) = (puzzle.solve(), puzzle.build_move_list(puzzle.initial_pegs()));
            let start = u128::from(start) % moves.move_count();
            let mut operations = solution.iter_moves(start);
            let mut move_count = start;
            let (Move { disc, from, to }, is_subtower) = loop {
                let is_atomic = |transfer: Transfer| transfer.disc_count <= max_subtower_size;
                let Some(operation) = operations.next_operation(is_atomic) else { return Ok(()) };
                move_count += operation.count_moves(puzzle.rule);
                match operation {
                    Operation::Move(disc_move) if start % 2 == 0 || max_subtower_size == 0 => {
                        break (disc_move, false);
                    }
                    Operation::Call(Transfer { disc_count: size @ 1.., from, to }) => {
                        break (Move { disc: Disc(size), from, to }, true);
                    }
                    _ => {}
                }
            };
            // Each disc gets at least one pixel row.
            let area = Rect::new(0, 0, width, height.max(3 + u16::from(puzzle.disc_count).div_ceil(2)));
            let glyph_set = if width % 2 == 0 { GlyphSet::Full } else { GlyphSet::Ascii };
            let options = RenderOptions { glyph_set, ..RenderOptions::default() };
            let geometry = TowerGeometry::new(area, 3, puzzle.disc_count, options);
            let animation = DiscAnimation {
                disc, is_subtower, from, to, includes_lift: true, includes_drop: true, progress,
            };
            let DiscPlacement { discs, nested_range } =
                geometry.place_discs(moves.get_towers_after(move_count).pegs(), Some(animation));
            for (index, &placed) in discs.iter().enumerate() {
                let bounds = geometry.compute_disc_bounds(placed);
                let PixelRect { x, y } = &bounds;
                prop_assert!(x.start >= 0);
                prop_assert!(x.end <= 2 * i32::from(width));
                prop_assert!(y.start >= 0);
                prop_assert!(y.end <= geometry.base_pixel_row());
                let is_between_pegs = !geometry.peg_columns.contains(&placed.column);
                prop_assert!(!is_between_pegs || placed.elevation >= geometry.peg_height);
                let is_nested = |disc| nested_range.as_ref().is_some_and(|discs| discs.contains(&disc));
                for &other in &discs[..index] {
                    let overlaps = bounds.overlaps(&geometry.compute_disc_bounds(other));
                    prop_assert_eq!(overlaps, is_nested(placed.disc) && is_nested(other.disc));
                }
            }
        }
    }
}
