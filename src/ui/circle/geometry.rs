//! The ellipse on which the seats lie. Angles are fractions of a turn, clockwise from the top.

use std::f64::consts::TAU;

use ratatui::layout::{Rect, Size};

use crate::ui::braille_canvas::Point;

/// The height of a cell divided by its width. It is slightly above 2 in most fonts.
pub(super) const CELL_ASPECT_RATIO: f64 = 2.15;
/// The horizontal radius, in columns, at which text fits between the sides of a low ellipse.
const MIN_RADIUS_X: f64 = 13.0;

/// An axis-aligned ellipse in screen coordinates, which may bulge towards a rectangle.
#[derive(Clone, Copy)]
pub(super) struct Ellipse {
    pub(super) center: Point,
    /// The horizontal radius, in columns.
    pub(super) radius_x: f64,
    /// The vertical radius, in rows.
    pub(super) radius_y: f64,
    /// The exponent of the superellipse: 2 for a true ellipse, and more for squarer corners.
    pub(super) exponent: i32,
}

impl Ellipse {
    /// Returns the largest ellipse on which rectangles of `item_size` can be centered without
    /// leaving `area`. Its width on screen is at most `max_stretch` times its height,
    /// unless that is narrower than `MIN_RADIUS_X`.
    pub(super) fn inscribe(area: Rect, item_size: Size, max_stretch: f64) -> Self {
        let max_radius_x = f64::from(area.width.saturating_sub(item_size.width) / 2);
        // Whole rows keep the top and bottom items equally far from the center.
        let spare_rows = area.height.saturating_sub(item_size.height);
        let max_diameter = (max_radius_x * 2.0 * max_stretch.min(1.15) / CELL_ASPECT_RATIO) as u16;
        let diameter = spare_rows.min(max_diameter);
        let (left, top) = (
            area.x + area.width.saturating_sub(item_size.width) / 2,
            area.y + (spare_rows - diameter) / 2,
        );
        let radius_y = f64::from(diameter) / 2.0;
        Self {
            center: (
                f64::from(left) + f64::from(item_size.width) / 2.0,
                f64::from(top) + f64::from(item_size.height) / 2.0 + radius_y,
            ),
            radius_x: max_radius_x
                .min((radius_y * CELL_ASPECT_RATIO * max_stretch).round().max(MIN_RADIUS_X)),
            radius_y,
            exponent: 2,
        }
    }

    /// Returns the point of the outline at `angle` turns from the top.
    pub(super) fn get_point(&self, angle: f64) -> Point {
        let (sin, cos) = (angle * TAU).sin_cos();
        let norm = (sin.abs().powi(self.exponent) + cos.abs().powi(self.exponent))
            .powf(f64::from(self.exponent).recip());
        (self.center.0 + sin / norm * self.radius_x, self.center.1 - cos / norm * self.radius_y)
    }

    /// Returns the distance of `point` from the center: 0 at the center, and 1 on the outline.
    pub(super) fn compute_relative_radius(&self, point: Point) -> f64 {
        let (dx, dy) = self.normalize_point(point);
        (dx * dx + dy * dy).sqrt()
    }

    /// Returns the direction of `point` from the center, from 0 to 1 turn.
    pub(super) fn compute_angle(&self, point: Point) -> f64 {
        let (dx, dy) = self.normalize_point(point);
        (dx.atan2(-dy) / TAU + 1.0).fract()
    }

    /// Returns `item_count` increasing angles, starting at 0, that spread items of `item_size` as
    /// far apart as possible. Wide items are closer together at the sides than at the top.
    pub(super) fn compute_packed_angles(&self, item_count: u32, item_size: Size) -> Vec<f64> {
        const SAMPLE_COUNT: u32 = 720;
        let to_angle = |sample_index: f64| sample_index / f64::from(SAMPLE_COUNT);
        // The cumulative Chebyshev length of the outline, in which one item measures 1.
        let mut lengths = vec![0.0];
        let mut previous = self.get_point(0.0);
        for sample_index in 1..=SAMPLE_COUNT {
            let point = self.get_point(to_angle(sample_index.into()));
            let dx = (point.0 - previous.0).abs() / f64::from(item_size.width);
            let dy = (point.1 - previous.1).abs() / f64::from(item_size.height);
            lengths.push(lengths[lengths.len() - 1] + dx.max(dy));
            previous = point;
        }
        let spacing = lengths[lengths.len() - 1] / f64::from(item_count);
        let find_angle = |item_index| {
            let length = f64::from(item_index) * spacing - 1e-9;
            to_angle(lengths.partition_point(|&other| other < length) as f64)
        };
        (0..item_count).map(find_angle).collect()
    }

    /// Returns the offset of (`x`, `y`) from the center, in units of the two radii.
    fn normalize_point(&self, (x, y): Point) -> (f64, f64) {
        ((x - self.center.0) / self.radius_x.max(0.5), (y - self.center.1) / self.radius_y.max(0.5))
    }
}

/// Returns the rectangle of `size` whose center is nearest to (`x`, `y`).
pub(super) fn center_rect_on((x, y): Point, size: Size) -> Rect {
    let find_start = |center: f64, length| (center - f64::from(length) / 2.0 + 0.499) as u16;
    Rect::new(find_start(x, size.width), find_start(y, size.height), size.width, size.height)
}

/// Returns the center of `rect`, in fractional cells.
pub(super) fn get_rect_center(rect: Rect) -> Point {
    (
        f64::from(rect.x) + f64::from(rect.width) / 2.0,
        f64::from(rect.y) + f64::from(rect.height) / 2.0,
    )
}

/// Returns whether two rectangles overlap, or share a row without a blank column between them.
pub(super) fn are_colliding(first: Rect, second: Rect) -> bool {
    let widen = |rect: Rect| Rect { width: rect.width + 1, ..rect };
    widen(first).intersects(widen(second))
}
