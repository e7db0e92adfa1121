//! Converts box-drawing characters to shapes. Most consist of up to four arms from the cell's
//! center.

use super::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LineWeight {
    Thin,
    Thick,
    Double,
}

/// For each direction, the characters whose arm in that direction is thin, thick and double.
#[rustfmt::skip]
const ARMS: [[&str; 3]; 4] = [
    // Left
    ["─┐┒┘┚┤┦┧┨┬┮┰┲┴┶┸┺┼┾╀╁╂╄╆╊╖╜╢╥╨╫╴╼", "━┑┓┙┛┥┩┪┫┭┯┱┳┵┷┹┻┽┿╃╅╇╈╉╋╸╾", "═╕╗╛╝╡╣╤╦╧╩╪╬"],
    // Right
    ["─┌┎└┖├┞┟┠┬┭┰┱┴┵┸┹┼┽╀╁╂╃╅╉╓╙╟╥╨╫╶╾", "━┍┏┕┗┝┡┢┣┮┯┲┳┶┷┺┻┾┿╄╆╇╈╊╋╺╼", "═╒╔╘╚╞╠╤╦╧╩╪╬"],
    // Up
    ["│└┕┘┙├┝┟┢┤┥┧┪┴┵┶┷┼┽┾┿╁╅╆╈╘╛╞╡╧╪╵╽", "┃┖┗┚┛┞┠┡┣┦┨┩┫┸┹┺┻╀╂╃╄╇╉╊╋╹╿", "║╙╚╜╝╟╠╢╣╨╩╫╬"],
    // Down
    ["│┌┍┐┑├┝┞┡┤┥┦┩┬┭┮┯┼┽┾┿╀╃╄╇╒╕╞╡╤╪╷╿", "┃┎┏┒┓┟┠┢┣┧┨┪┫┰┱┲┳╁╂╅╆╈╉╊╋╻╽", "║╓╔╖╗╟╠╢╣╥╦╫╬"],
];

/// Dashed lines by dash count: horizontal thin and thick, then vertical thin and thick.
const DASHED_LINES: [(u8, &str); 3] = [(2, "╌╍╎╏"), (3, "┄┅┆┇"), (4, "┈┉┊┋")];

/// Returns the thickness in pixels of a thin line in a cell that is `width` pixels wide.
pub(super) fn compute_line_thickness(width: f32) -> f32 {
    (width / 9.0).round().max(1.0)
}

/// Returns the shapes of a box-drawing `character` in a cell of `width` by `height` pixels, or
/// `None` for a diagonal.
pub(super) fn build_box_drawing_shapes(
    character: char,
    width: f32,
    height: f32,
) -> Option<Vec<Shape>> {
    let thin_width = compute_line_thickness(width);
    let middle = |length: f32| ((length - thin_width) / 2.0).floor() + thin_width / 2.0;
    let cell =
        CellGeometry { size: [width, height], middle: [middle(width), middle(height)], thin_width };
    match character {
        '╭' => Some(cell.build_rounded_corner(1.0, 1.0)),
        '╮' => Some(cell.build_rounded_corner(-1.0, 1.0)),
        '╰' => Some(cell.build_rounded_corner(1.0, -1.0)),
        '╯' => Some(cell.build_rounded_corner(-1.0, -1.0)),
        '╱' | '╲' | '╳' => None,
        _ => cell.build_dashes(character).or_else(|| Some(cell.build_arms(character))),
    }
}

/// The pixel geometry of a cell. Arrays are indexed by axis: 0 is horizontal and 1 is vertical. A
/// `sign` of -1 means left or up.
struct CellGeometry {
    size: [f32; 2],
    /// The point where thin lines cross, aligned so that they cover whole pixels.
    middle: [f32; 2],
    thin_width: f32,
}

impl CellGeometry {
    /// Returns a line along `axis` between `ends`, displaced sideways from the cell's middle by
    /// `offset`.
    fn build_line(&self, axis: usize, ends: (f32, f32), offset: f32, thickness: f32) -> Shape {
        let center = self.middle[1 - axis] + offset;
        let sides = (center - thickness / 2.0, center + thickness / 2.0);
        if axis == 0 { Shape::from_ranges(ends, sides) } else { Shape::from_ranges(sides, ends) }
    }

    /// Returns the range along `axis` from `gap` pixels past the middle to the edge on the side of
    /// `sign`.
    fn get_range_to_edge(&self, axis: usize, sign: f32, gap: f32) -> (f32, f32) {
        (self.middle[axis] + sign * gap, if sign < 0.0 { 0.0 } else { self.size[axis] })
    }

    /// Returns the total width in pixels of a line of `weight`; that of a thin line for `None`.
    fn get_line_width(&self, weight: Option<LineWeight>) -> f32 {
        if matches!(weight, None | Some(LineWeight::Thin)) {
            self.thin_width
        } else {
            3.0 * self.thin_width
        }
    }

    fn build_arms(&self, character: char) -> Vec<Shape> {
        let get_arm_weight = |axis: usize, sign: f32| {
            let lists = ARMS[2 * axis + usize::from(sign > 0.0)];
            let weight = lists.iter().position(|list| list.contains(character))?;
            Some([LineWeight::Thin, LineWeight::Thick, LineWeight::Double][weight])
        };
        let mut shapes = Vec::new();
        for (axis, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
            // An arm extends to the far side of the perpendicular arms.
            let crossing_width = self
                .get_line_width(get_arm_weight(1 - axis, -1.0))
                .max(self.get_line_width(get_arm_weight(1 - axis, 1.0)));
            let full_range = self.get_range_to_edge(axis, sign, -crossing_width / 2.0);
            match get_arm_weight(axis, sign) {
                None => {}
                // Each stroke of a double arm stops at a perpendicular double arm on its own side.
                Some(LineWeight::Double) => shapes.extend([-1.0, 1.0].map(|side| {
                    let is_blocked = get_arm_weight(1 - axis, side) == Some(LineWeight::Double);
                    let ends = if is_blocked {
                        self.get_range_to_edge(axis, sign, self.thin_width / 2.0)
                    } else {
                        full_range
                    };
                    self.build_line(axis, ends, side * self.thin_width, self.thin_width)
                })),
                weight => {
                    shapes.push(self.build_line(
                        axis,
                        full_range,
                        0.0,
                        self.get_line_width(weight),
                    ));
                }
            }
        }
        shapes
    }

    fn build_dashes(&self, character: char) -> Option<Vec<Shape>> {
        let (count, index) = DASHED_LINES.iter().find_map(|(count, list)| {
            Some((*count, list.chars().position(|other| other == character)?))
        })?;
        let (axis, weight) = (index / 2, [LineWeight::Thin, LineWeight::Thick][index % 2]);
        let pitch = self.size[axis] / f32::from(count);
        let dash = |start: f32| {
            self.build_line(
                axis,
                (start, start + pitch * 0.6),
                0.0,
                self.get_line_width(Some(weight)),
            )
        };
        Some((0..count).map(|index| dash(pitch * f32::from(index))).collect())
    }

    /// Returns the rounded corner whose arms point in the directions `x_sign` and `y_sign`.
    fn build_rounded_corner(&self, x_sign: f32, y_sign: f32) -> Vec<Shape> {
        // With this radius, the arc ends between pixels and inside the cell.
        let radius = self.middle[0];
        let center = (self.middle[0] + x_sign * radius, self.middle[1] + y_sign * radius);
        vec![
            Shape::Arc {
                center,
                radius,
                thickness: self.thin_width,
                direction: (-x_sign, -y_sign),
            },
            self.build_line(0, self.get_range_to_edge(0, x_sign, radius), 0.0, self.thin_width),
            self.build_line(1, self.get_range_to_edge(1, y_sign, radius), 0.0, self.thin_width),
        ]
    }
}
