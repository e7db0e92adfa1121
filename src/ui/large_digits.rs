//! A 3x5 bitmap font for numbers that must be legible on a projector.

use super::buffer_ext::CellPosition;
use super::quadrant_canvas::QuadrantCanvas;
use super::theme::Paint;

/// The bitmap of each digit. Each octal digit is one row of three dots, from top to bottom.
const DIGIT_BITMAPS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// The number of columns from one digit to the next, at scale 1.
pub(super) const DIGIT_ADVANCE: i32 = 4;
/// The number of rows that a digit occupies at scale 1. The last half row is blank.
pub(super) const DIGIT_HEIGHT: i32 = 3;

/// Draws `number` enlarged by `scale`, with the middle of its top edge at `top_center`. A `paint`
/// of `None` erases the digits' pixels instead.
pub(super) fn draw_large_number(
    canvas: &mut QuadrantCanvas,
    number: u64,
    top_center: CellPosition,
    scale: i32,
    paint: Option<Paint>,
) {
    let digits = number.to_string();
    let (center_column, top_row) = top_center;
    let left_column = center_column - (digits.len() as i32 * DIGIT_ADVANCE - 1) * scale / 2;
    for (digit_index, digit) in (0..).zip(digits.bytes()) {
        let bitmap = DIGIT_BITMAPS[usize::from(digit - b'0')];
        for dot in (0..15).filter(|dot| bitmap >> (14 - dot) & 1 == 1) {
            let x = 2 * (left_column + (digit_index * DIGIT_ADVANCE + dot % 3) * scale);
            let y = 2 * top_row + dot / 3 * scale + scale / 2;
            canvas.fill_rect(x..x + 2 * scale, y..y + scale, paint);
        }
    }
}
