//! Geometric primitives. Lengths are in pixels, from the top left corner of a cell.

/// An axis-aligned rectangle whose edges lie on pixel boundaries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

/// A geometric component of a symbol.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Rectangle(Rectangle),
    /// The whole cell, with this uniform coverage from 0 to 1.
    Shade(f32),
    Dot {
        center: (f32, f32),
        radius: f32,
    },
    /// A quarter ring. `direction` selects the quadrant, with 1 or -1 for each axis.
    Arc {
        center: (f32, f32),
        radius: f32,
        thickness: f32,
        direction: (f32, f32),
    },
}

impl Shape {
    /// Returns the rectangle that spans `x_range` and `y_range`, each in either order, rounded to
    /// whole pixels.
    pub(super) fn from_ranges(x_range: (f32, f32), y_range: (f32, f32)) -> Self {
        Self::Rectangle(Rectangle {
            left: x_range.0.min(x_range.1).round(),
            right: x_range.0.max(x_range.1).round(),
            top: y_range.0.min(y_range.1).round(),
            bottom: y_range.0.max(y_range.1).round(),
        })
    }

    /// Returns the fraction, from 0 to 1, that this shape covers of the pixel whose top left corner
    /// is at `x`, `y`.
    pub(super) fn compute_coverage(self, x: f32, y: f32) -> f32 {
        match self {
            Self::Rectangle(Rectangle { left, right, top, bottom }) => {
                f32::from((left..right).contains(&x) && (top..bottom).contains(&y))
            }
            Self::Shade(fraction) => fraction,
            Self::Dot { center, radius } => {
                supersample_pixel(x - center.0, y - center.1, |x, y| {
                    x * x + y * y < radius * radius
                })
            }
            Self::Arc { center, radius, thickness, direction } => {
                supersample_pixel(x - center.0, y - center.1, |x, y| {
                    x * direction.0 >= 0.0
                        && y * direction.1 >= 0.0
                        && (x.hypot(y) - radius).abs() < thickness / 2.0
                })
            }
        }
    }
}

/// Returns the fraction of a 4x4 grid of sample points in the pixel at `x`, `y` that satisfy
/// `is_inside`.
fn supersample_pixel(x: f32, y: f32, is_inside: impl Fn(f32, f32) -> bool) -> f32 {
    let offset = |step: u8| (f32::from(step) + 0.5) / 4.0;
    (0..16).filter(|point| is_inside(x + offset(point % 4), y + offset(point / 4))).count() as f32
        / 16.0
}
