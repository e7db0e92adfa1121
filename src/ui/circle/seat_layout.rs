//! Assigns each seat a rectangle, in the most detailed style that fits the picture's area.

use std::cmp::Reverse;

use ratatui::layout::{Position, Rect, Size};

use super::geometry::{Ellipse, are_colliding, center_rect_on, get_rect_center};
use super::text::{build_chip_line, count_seat_digits, format_password};
use crate::puzzle::josephus::{JosephusConfig, Seat};
use crate::ui::braille_canvas::get_cell_center;

/// The factor by which a crowded ring may be wider than a true circle.
const MAX_STRETCH: f64 = 1.6;
/// The minimum height of an area in which chips are three rows high.
const MIN_TALL_CHIP_AREA_HEIGHT: u16 = 25;
/// The superellipse exponents that are tried when even the smallest chips collide on an ellipse.
const SQUARED_RING_EXPONENTS: [i32; 4] = [3, 4, 6, 12];
/// The maximum fraction of the circle's area that a band of dots covers.
const MAX_DOT_COVERAGE: f64 = 0.62;
/// The fraction of the circle's area that a band covers when each dot stands for several people.
const SHARED_DOT_COVERAGE: f64 = 0.45;

/// The way in which people are drawn, from the most to the least detailed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PersonStyle {
    /// Numbered chips in single file.
    ChipRing { shows_passwords: bool, numbers_empty_seats: bool },
    /// A band with one dot per person, or per group of consecutive seats.
    DotBand,
}

/// The positions of the seats in an area of the screen.
pub(super) struct SeatLayout {
    pub(super) area: Rect,
    pub(super) person_style: PersonStyle,
    /// The line through the centers of the outermost slots.
    pub(super) ellipse: Ellipse,
    /// The rectangles of the chips or dots, clockwise from the top. There is at least one.
    pub(super) slots: Vec<Rect>,
    people_count: u32,
}

impl SeatLayout {
    /// Returns the most detailed layout for the people of `config` that fits in `area`.
    pub(super) fn new(area: Rect, config: &JosephusConfig) -> Self {
        Self::fit_chip_ring(area, config).unwrap_or_else(|| {
            let (grid, people_count) = (DotGrid::new(area), config.people_count);
            let slot_count = if people_count as usize <= grid.count_slots(MAX_DOT_COVERAGE) {
                people_count as usize
            } else {
                grid.count_slots(SHARED_DOT_COVERAGE).max(1)
            };
            grid.into_layout(slot_count, people_count)
        })
    }

    /// Returns whether the people are chips in single file, with space for labels beside them.
    pub(super) fn is_ring(&self) -> bool {
        matches!(self.person_style, PersonStyle::ChipRing { .. })
    }

    pub(super) fn shows_passwords(&self) -> bool {
        matches!(self.person_style, PersonStyle::ChipRing { shows_passwords: true, .. })
    }

    /// Returns whether empty seats keep their numbers, which would hide the people in a crowded ring.
    pub(super) fn numbers_empty_seats(&self) -> bool {
        matches!(self.person_style, PersonStyle::ChipRing { numbers_empty_seats: true, .. })
    }

    /// Returns the index in `slots` of the chip or dot that shows `seat`.
    pub(super) fn get_slot_index(&self, seat: Seat) -> usize {
        (seat.index() as u64 * self.slots.len() as u64 / u64::from(self.people_count)) as usize
    }

    /// Returns the rectangle of the chip or dot that shows `seat`.
    pub(super) fn get_seat_rect(&self, seat: Seat) -> Rect {
        self.slots[self.get_slot_index(seat)]
    }

    /// Returns the lowest seat that the slot at `slot_index` shows.
    pub(super) fn get_first_seat(&self, slot_index: usize) -> Seat {
        let scaled_index = slot_index as u64 * u64::from(self.people_count);
        Seat::from_index(scaled_index.div_ceil(self.slots.len() as u64) as usize)
    }

    /// Returns the seat nearest to `position`, or `None` if that is far inside or outside the ring.
    pub(super) fn find_seat_near(&self, position: Position) -> Option<Seat> {
        let point = get_cell_center(position);
        let compute_distance = |rect: Rect| {
            let (x, y) = get_rect_center(rect);
            (x - point.0).hypot(2.0 * (y - point.1))
        };
        let distances = self.slots.iter().copied().map(compute_distance).enumerate();
        let (slot_index, _) = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let is_near = (0.6..1.5).contains(&self.ellipse.compute_relative_radius(point));
        is_near.then(|| self.get_first_seat(slot_index))
    }

    /// Returns a ring of the largest chips that do not collide, or `None` if even the smallest do.
    fn fit_chip_ring(area: Rect, config: &JosephusConfig) -> Option<Self> {
        let (people_count, digit_count) = (config.people_count, count_seat_digits(config) as u16);
        // Each chip needs a row at one side, or its width and a gap at the top or bottom.
        if people_count
            > 2 * (u32::from(area.height) + u32::from((area.width + 1) / (digit_count + 1)))
        {
            return None;
        }
        let password_widths =
            (1..=people_count).map(|seat| format_password(config, Seat(seat)).len() as u16);
        let password_width = password_widths.max().unwrap_or(0);
        let tall_width = digit_count + (password_width + 3).max(6);
        let has_tall_space = area.height >= MIN_TALL_CHIP_AREA_HEIGHT;
        // Each candidate is (chip width, chip height, whether it includes the password).
        let candidates = [
            has_tall_space.then_some((tall_width, 3, true)),
            // Padding must leave the middle third of the width to the center's text.
            Some((digit_count + password_width + 3, 1, true))
                .filter(|&(width, ..)| config.has_passwords() && 3 * width <= area.width),
            config.has_passwords().then_some((digit_count + password_width, 1, true)),
            Some((digit_count + 4, 1, false)).filter(|_| digit_count == 1 && area.height > 10),
            Some((digit_count + 2, 1, false)),
            Some((digit_count, 1, false)),
        ];
        let round_rings =
            candidates.into_iter().flatten().flat_map(|(width, height, includes_password)| {
                let size = Size::new(width, height);
                // Equal angles look better than packed ones, and a true circle than a stretched one.
                [(1.0, false), (1.0, true), (MAX_STRETCH, true)].map(|(max_stretch, is_packed)| {
                    (Ellipse::inscribe(area, size, max_stretch), size, is_packed, includes_password)
                })
            });
        let squared_rings = SQUARED_RING_EXPONENTS.map(|exponent| {
            let size = Size::new(digit_count, 1);
            (Ellipse { exponent, ..Ellipse::inscribe(area, size, MAX_STRETCH) }, size, true, false)
        });
        round_rings.chain(squared_rings).find_map(
            |(ellipse, size, is_packed, includes_password)| {
                let mut slots = arrange_chips(area, ellipse, people_count, size, is_packed)?;
                let shows_passwords = includes_password && config.has_passwords();
                // An even number of spare columns keeps each chip's text in its center.
                for (slot, seat) in slots.iter_mut().zip((1..).map(Seat)) {
                    let line = build_chip_line(config, seat, shows_passwords, size.width);
                    slot.width -= (size.width - line.width() as u16) % 2;
                }
                let numbers_empty_seats = size.width > digit_count;
                let person_style = PersonStyle::ChipRing { shows_passwords, numbers_empty_seats };
                Some(Self { area, person_style, ellipse, slots, people_count })
            },
        )
    }
}

/// Returns `chip_count` rectangles of `chip_size` on `ellipse`, or `None` if they would collide or leave
/// `area`. They are at equal angles or, if `is_packed`, as far apart as possible.
fn arrange_chips(
    area: Rect,
    ellipse: Ellipse,
    chip_count: u32,
    chip_size: Size,
    is_packed: bool,
) -> Option<Vec<Rect>> {
    // Tall chips also need a blank row between them.
    let gap_rows = u16::from(chip_size.height > 1);
    let pitch = Size::new(chip_size.width + 1, chip_size.height + gap_rows);
    let angles = if is_packed {
        ellipse.compute_packed_angles(chip_count, pitch)
    } else {
        (0..chip_count).map(|index| f64::from(index) / f64::from(chip_count)).collect()
    };
    let mut slots: Vec<Rect> = Vec::new();
    let add_gap = |rect| Rect { height: pitch.height, ..rect };
    for angle in angles {
        let slot = center_rect_on(ellipse.get_point(angle), chip_size);
        let collides = slots.iter().any(|&other| are_colliding(add_gap(other), add_gap(slot)));
        if collides || area.intersection(slot) != slot {
            return None;
        }
        slots.push(slot);
    }
    Some(slots)
}

/// The cells of a regular grid that lie inside the largest circle in an area.
struct DotGrid {
    area: Rect,
    ellipse: Ellipse,
    /// Each slot with its relative distance from the center.
    slots: Vec<(f64, Rect)>,
}

impl DotGrid {
    /// Creates a grid of single cells that are one column apart.
    fn new(area: Rect) -> Self {
        let slot_size = Size::new(1, 1);
        let ellipse = Ellipse::inscribe(area, slot_size, 1.15);
        let center_slot = center_rect_on(ellipse.center, slot_size);
        let first_column = area.x + center_slot.x.saturating_sub(area.x) % 2;
        let columns = (first_column..area.right()).step_by(2);
        // Half a row of tolerance flattens the top and bottom, which would otherwise be one slot.
        let max_radius = 1.0 + 0.45 / ellipse.radius_y.max(1.0);
        let slots = columns
            .flat_map(|x| (area.y..area.bottom()).map(move |y| Rect::new(x, y, 1, 1)))
            .map(|slot| (ellipse.compute_relative_radius(get_rect_center(slot)), slot))
            .filter(|&(radius, _)| radius <= max_radius)
            .collect();
        Self { area, ellipse, slots }
    }

    /// Returns the number of slots that cover the fraction `coverage` of the circle.
    fn count_slots(&self, coverage: f64) -> usize {
        (self.slots.len() as f64 * coverage) as usize
    }

    /// Returns a layout of the `slot_count` outermost slots, ordered by angle.
    fn into_layout(self, slot_count: usize, people_count: u32) -> SeatLayout {
        let Self { area, ellipse, mut slots } = self;
        if slot_count < slots.len() {
            slots.select_nth_unstable_by_key(slot_count, |&(radius, slot)| {
                (Reverse(radius.to_bits()), slot.x, slot.y)
            });
        }
        slots.truncate(slot_count);
        let mut slots: Vec<_> = slots.into_iter().map(|(_, slot)| slot).collect();
        // Nonnegative floats have the same order as their bit patterns.
        slots.sort_by_cached_key(|&slot| ellipse.compute_angle(get_rect_center(slot)).to_bits());
        if slots.is_empty() {
            slots.push(area);
        }
        SeatLayout { area, person_style: PersonStyle::DotBand, ellipse, slots, people_count }
    }
}
