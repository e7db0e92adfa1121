//! Draws the people: a numbered chip each while they fit, and otherwise dots.

use ratatui::prelude::*;

use super::seat_layout::PersonStyle;
use super::seated_circle::{Focus, SeatedCircle};
use super::text::{build_chip_line, get_eliminated_chip_style};
use crate::app::Pace;
use crate::puzzle::josephus::Seat;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::DIM;

/// The number of remaining people up to which shared dots show exactly where they are.
const MAX_LOCATED_PEOPLE: usize = 24;
/// The seats sampled for a shared dot are a multiple of this, so that eliminating every second,
/// third or fourth person gives a uniform density.
const SAMPLE_SIZE_MULTIPLE: usize = 12;
/// The fractional part of the golden ratio, whose multiples are spread evenly between 0 and 1.
const DITHER_STEP: f64 = 0.618_033_988_75;

/// Draws every seat of `circle`, occupied or empty.
pub(super) fn draw_people(buf: &mut Buffer, circle: &SeatedCircle) {
    if circle.layout.person_style == PersonStyle::DotBand {
        draw_dots(buf, circle);
    } else {
        (1..=circle.config().people_count).for_each(|seat| draw_chip(buf, circle, Seat(seat)));
    }
}

/// Returns the style of the chip of `seat`, or `None` if the seat is empty and has no focus.
pub(super) fn select_chip_style(circle: &SeatedCircle, seat: Seat) -> Option<Style> {
    let options = circle.options;
    let focus = (seat == circle.focused_seat).then_some(circle.focus);
    let fill = match focus {
        _ if is_unlinked(circle, seat) => return Some(get_eliminated_chip_style(options)),
        // A fast count does not change the fill, which would flash.
        Some(Focus::Counting(_)) if circle.frame.pace == Pace::Normal => options.accent_color(),
        _ if !circle.is_present(seat) => return None,
        _ => options.get_seat_fill_color(seat, circle.config().people_count),
    };
    Some(get_chip_style(fill))
}

/// Returns whether `seat` has the focus and has left the list.
fn is_unlinked(circle: &SeatedCircle, seat: Seat) -> bool {
    seat == circle.focused_seat && circle.focus == Focus::Eliminated
}

fn draw_chip(buf: &mut Buffer, circle: &SeatedCircle, seat: Seat) {
    let (layout, config) = (&circle.layout, circle.config());
    let rect = layout.get_seat_rect(seat);
    buf.clear_area(rect);
    let mut line = match select_chip_style(circle, seat) {
        Some(style) => {
            buf.set_style(rect, style);
            build_chip_line(config, seat, layout.shows_passwords(), rect.width)
        }
        None if layout.numbers_empty_seats() => {
            build_chip_line(config, seat, false, rect.width).dim()
        }
        None => "·".dim().into(),
    };
    // Without a fill, only brackets distinguish the person's number from their count.
    if is_unlinked(circle, seat)
        && circle.options.get_chip_gray().is_none()
        && line.width() + 2 <= rect.width.into()
    {
        line.spans.insert(0, "[".into());
        line.push_span("]");
    }
    buf.draw_line(rect, usize::from(rect.height / 2), line.centered());
}

fn draw_dots(buf: &mut Buffer, circle: &SeatedCircle) {
    let SeatedCircle { layout, options, .. } = circle;
    let focused_index = layout.get_slot_index(circle.focused_seat);
    for (slot_index, is_lit) in list_lit_dots(circle).into_iter().enumerate() {
        let first_seat = layout.get_first_seat(slot_index);
        let color = options.get_seat_text_color(first_seat, circle.config().people_count);
        let (symbol, style) = match (slot_index == focused_index, is_lit) {
            (true, _) if is_unlinked(circle, circle.focused_seat) => {
                ('×', get_eliminated_chip_style(*options))
            }
            (true, _) => ('●', get_chip_style(options.accent_color())),
            (false, true) => ('●', color.into()),
            (false, false) => ('·', DIM),
        };
        buf.replace_cell(layout.slots[slot_index].as_position(), symbol, style);
    }
}

/// Returns whether each slot of `circle` shows a dot. If seats share slots and more than
/// `MAX_LOCATED_PEOPLE` people remain, the dots are dithered, so that their density matches the
/// fraction of nearby seats that are occupied.
fn list_lit_dots(circle: &SeatedCircle) -> Vec<bool> {
    let layout = &circle.layout;
    let (people_count, slot_count) = (circle.config().people_count as usize, layout.slots.len());
    let remaining_seats = circle.history.iter_remaining_seats(circle.count_absent_people());
    if slot_count == people_count || remaining_seats.len() <= MAX_LOCATED_PEOPLE {
        let mut lit_dots = vec![false; slot_count];
        remaining_seats.for_each(|seat| lit_dots[layout.get_slot_index(seat)] = true);
        return lit_dots;
    }
    let sample_size = people_count.div_ceil(slot_count).next_multiple_of(SAMPLE_SIZE_MULTIPLE);
    let is_lit = |slot_index| {
        let start = layout.get_first_seat(slot_index).index() / sample_size * sample_size;
        let occupancy =
            circle.snapshot.compute_occupancy(start..people_count.min(start + sample_size));
        occupancy > (slot_index as f64 * DITHER_STEP).fract()
    };
    (0..slot_count).map(is_lit).collect()
}
