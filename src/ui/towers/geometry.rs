//! The geometry of the towers picture: the size and screen bounds of each disc.
//!
//! A pixel is half a cell wide and half a cell tall.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::puzzle::hanoi::{Disc, Peg};
use crate::ui::theme::RenderOptions;

/// The maximum height of a disc, in rows.
const MAX_DISC_ROWS: i32 = 6;

/// Returns the peg nearest to screen column `x`, when the picture is drawn in `area`.
pub(super) fn find_nearest_peg(area: Rect, x: u16) -> Peg {
    let distance = |peg: &Peg| compute_peg_columns(area)[peg.index()].abs_diff(x.into());
    Peg::ALL.into_iter().min_by_key(distance).unwrap_or(Peg::A)
}

fn compute_peg_columns(area: Rect) -> [i32; 3] {
    let middle = i32::from(area.x) + (i32::from(area.width) - 1) / 2;
    let spacing = compute_peg_spacing(area);
    [middle - spacing, middle, middle + spacing]
}

fn compute_peg_spacing(area: Rect) -> i32 {
    (i32::from(area.width) - 2 * compute_side_margin(area)) / 3
}

/// Returns the blank columns on each side of the picture. A narrow one has no margin.
fn compute_side_margin(area: Rect) -> i32 {
    (area.width > 40).into()
}

/// Returns the radius in pixels at which a disc of `disc_rows` rows is wider than it is tall.
fn compute_min_radius(disc_rows: i32) -> i32 {
    2 * (3 * disc_rows / 2 - i32::from(disc_rows == 2)).max(1)
}

/// Returns the height in pixels of each of `disc_count` discs that must fit in `available_rows`.
/// The largest disc may have a radius of `max_radius` pixels. A disc has an even number of rows
/// only if `allows_even_rows`, because centering its number takes an offset of half a row.
fn compute_disc_height(
    disc_count: i32,
    available_rows: i32,
    max_radius: i32,
    allows_even_rows: bool,
) -> f64 {
    // A moving disc passes over at most all the others, so the tower may reach the top row.
    if disc_count > 2 * available_rows {
        return f64::from(2 * available_rows - 1) / f64::from(disc_count);
    } else if disc_count > available_rows {
        return 1.0;
    }
    // Tall discs must stay flat, differ by whole cells, and leave space for the travel lane.
    let fits = |&disc_rows: &i32| {
        let radius_step = 2 * ((disc_rows + 1) / 2);
        compute_min_radius(disc_rows) + radius_step * (disc_count.max(3) - 1) <= max_radius
            && disc_rows * (disc_count + 1) <= available_rows
            && (allows_even_rows || disc_rows % 2 == 1)
    };
    f64::from(2 * (2..=MAX_DISC_ROWS).rfind(fits).unwrap_or(1))
}

/// A disc and its position in the picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedDisc {
    pub(super) disc: Disc,
    /// The screen column of the disc's center.
    pub(super) column: i32,
    /// The distance from the base to the disc's bottom edge, in pixels.
    pub(super) elevation: f64,
}

/// A rectangle in screen pixels.
pub(super) struct PixelRect {
    pub(super) x: Range<i32>,
    pub(super) y: Range<i32>,
}

impl PixelRect {
    /// Returns whether this rectangle and `other` have a pixel in common.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        [(&self.x, &other.x), (&self.y, &other.y)]
            .iter()
            .all(|(first, second)| first.start < second.end && second.start < first.end)
    }
}

/// The dimensions of the towers picture for one area and disc count.
pub(super) struct TowerGeometry {
    pub(super) area: Rect,
    pub(super) disc_count: u8,
    pub(super) peg_columns: [i32; 3],
    /// The screen row of the base.
    pub(super) base_row: i32,
    /// The maximum number of pixels that a disc extends on each side of its peg's column.
    max_radius: i32,
    /// The height of a disc in pixels: whole rows if they fit, else one pixel, else a fraction.
    pub(super) disc_height: f64,
    /// Whether a disc may end in the middle of a cell.
    allows_half_cells: bool,
    /// Whether the top edge of each disc is raised to that of its row.
    has_whole_rows: bool,
    /// The height of the pegs, in pixels. One disc fits between them and the top of the picture.
    pub(super) peg_height: f64,
}

impl TowerGeometry {
    /// Fits `disc_count` discs in `area`, leaving `reserved_rows` at the bottom for the base and captions.
    pub(super) fn new(
        area: Rect,
        reserved_rows: u16,
        disc_count: u8,
        options: RenderOptions,
    ) -> Self {
        let (count, spacing) = (i32::from(disc_count), compute_peg_spacing(area));
        let available_rows = i32::from(area.height.saturating_sub(reserved_rows)).max(1);
        // The largest disc never touches its ghost on an adjacent peg.
        let max_radius = if 2 * count < spacing { 2 * ((spacing - 2) / 2) } else { spacing - 2 };
        // Lines and shades cannot fill half of a cell.
        let allows_even_rows = options.get_tower_grays().is_some();
        let disc_height = compute_disc_height(count, available_rows, max_radius, allows_even_rows);
        let lane_rows = (disc_height / 2.0).ceil() as i32;
        let tower_rows = (disc_height * f64::from(count) / 2.0).ceil() as i32;
        let peg_rows = (available_rows - lane_rows).min(tower_rows + lane_rows.max(2));
        // The travel lane is mostly empty, so vertical centering ignores it.
        let bottom_margin =
            ((available_rows - peg_rows) / 2).min(available_rows - lane_rows - peg_rows);
        // A disc that is thinner than a row needs only the upper half of the lane.
        let peg_height = 2 * peg_rows + i32::from(disc_height < 2.0);
        Self {
            area,
            disc_count,
            peg_columns: compute_peg_columns(area),
            base_row: i32::from(area.y) + available_rows - bottom_margin,
            max_radius,
            disc_height,
            // A cell has two colors, which is too few for two discs and the background.
            allows_half_cells: disc_height >= 2.0 || !options.has_colored_shapes(),
            has_whole_rows: false,
            peg_height: peg_height.into(),
        }
    }

    /// Makes the pegs and discs end at the top of a row, if discs already share pixel rows. A shade
    /// cannot share a cell with them, so half a row would leave a gap in a blur.
    pub(super) fn round_to_whole_rows(&mut self) {
        if self.disc_height < 1.0 {
            self.has_whole_rows = true;
            self.peg_height -= self.peg_height % 2.0;
        }
    }

    /// Returns whether everything is half a row lower, which centers the number on a disc of even
    /// height.
    pub(super) fn has_half_row_offset(&self) -> bool {
        self.disc_rows() > 0 && self.disc_rows() % 2 == 0
    }

    /// Returns the height of a disc in whole rows, which is 0 if discs are thinner than a row.
    pub(super) fn disc_rows(&self) -> i32 {
        self.disc_height as i32 / 2
    }

    /// Returns how many pixels `disc` extends on each side of its peg's column. Radii grow evenly
    /// by whole cells, or by half cells where the smallest discs would otherwise be too narrow.
    fn compute_disc_radius(&self, disc: Disc) -> i32 {
        let (size, disc_count) = (i32::from(disc.0), i32::from(self.disc_count));
        let unit = if self.allows_half_cells && self.max_radius < 2 * disc_count { 1 } else { 2 };
        let available_units = self.max_radius / unit;
        if available_units < disc_count {
            return unit * ((available_units * size + disc_count - 1) / disc_count);
        }
        // One or two discs are sized like the top of a three-disc tower.
        let largest_size = disc_count.max(available_units.min(3));
        let min_units = compute_min_radius(self.disc_rows()).max(self.max_radius / 5) / unit;
        let step = ((available_units - min_units) / (largest_size - 1).max(1)).max(1);
        unit * (available_units - step * (largest_size - size))
    }

    /// Returns the screen pixels that `placed` covers.
    pub(super) fn compute_disc_bounds(&self, placed: PlacedDisc) -> PixelRect {
        let PlacedDisc { disc, column, elevation, .. } = placed;
        let radius = self.compute_disc_radius(disc);
        let bottom = self.base_pixel_row() - elevation as i32;
        let top = (self.base_pixel_row() - (elevation + self.disc_height) as i32).min(bottom - 1);
        let top = if self.has_whole_rows { top - top.rem_euclid(2) } else { top };
        PixelRect { x: 2 * column - radius..2 * column + 2 + radius, y: top..bottom }
    }

    /// Returns the pixel row of the base, on which the discs rest.
    pub(super) fn base_pixel_row(&self) -> i32 {
        2 * self.base_row + i32::from(self.has_half_row_offset())
    }

    /// Returns the screen columns that the base covers.
    pub(super) fn compute_base_columns(&self) -> Range<i32> {
        let [left, middle, right] = self.peg_columns;
        let max_overhang = left - i32::from(self.area.x) - compute_side_margin(self.area);
        let overhang = ((middle - left + 1) / 2).min(max_overhang);
        left - overhang..right + overhang + 1
    }

    /// Returns the screen row through the middle of `placed`.
    pub(super) fn compute_middle_row(&self, placed: PlacedDisc) -> i32 {
        let PixelRect { y, .. } = self.compute_disc_bounds(placed);
        (y.start + y.end - 1).div_euclid(4)
    }

    /// Returns the position of `disc` on `peg` with `discs_below` discs under it.
    pub(super) fn place_on_peg(&self, disc: Disc, peg: Peg, discs_below: usize) -> PlacedDisc {
        let elevation = discs_below as f64 * self.disc_height;
        PlacedDisc { disc, column: self.peg_columns[peg.index()], elevation }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn discs_are_flat_and_each_is_wider_than_the_one_above() {
        for width in (20..250).step_by(3) {
            for height in [3, 5, 11, 17, 30, 60] {
                for disc_count in 1..=20 {
                    let geometry = TowerGeometry::new(
                        Rect::new(0, 0, width, height),
                        1,
                        disc_count,
                        RenderOptions::default(),
                    );
                    let widths: Vec<_> = Disc::iter_up_to(disc_count)
                        .map(|disc| {
                            geometry
                                .compute_disc_bounds(geometry.place_on_peg(disc, Peg::B, 0))
                                .x
                                .len() as i32
                        })
                        .collect();
                    let case = format!("{disc_count} discs in {width}x{height}: {widths:?}");
                    assert!(widths.is_sorted(), "{case}");
                    let spacing = compute_peg_spacing(geometry.area);
                    let min_spacing =
                        i32::from(disc_count) * if geometry.disc_rows() > 0 { 1 } else { 2 } + 2;
                    if min_spacing <= spacing {
                        assert!(widths.is_sorted_by(|upper, lower| upper < lower), "{case}");
                    }
                    if geometry.disc_rows() > 0 && i32::from(disc_count) + 6 <= spacing {
                        // A pixel is twice as tall as it is wide.
                        assert!(widths[0] > 2 * 2 * geometry.disc_rows(), "{case}");
                    }
                }
            }
        }
    }
}
