//! The text in the center of the circle: M, the people left, and finally the survivors.

use ratatui::prelude::*;

use super::geometry::{are_colliding, center_rect_on};
use super::people::select_chip_style;
use super::seated_circle::{Focus, SeatedCircle};
use crate::app::{Pace, TurnPhase};
use crate::i18n::{Lang, Noun, format_grouped, format_to_width};
use crate::puzzle::josephus::Seat;

/// The maximum number of survivors that are listed.
const MAX_LISTED_SURVIVORS: usize = 4;
/// The width above which a count is written in scientific notation.
const MAX_COUNT_WIDTH: usize = 7;

/// Centers `lines` in `circle`, and returns each with its rectangle. Lines are dropped from the
/// end until none collides with `obstacles`.
pub(super) fn place_center_lines(
    circle: &SeatedCircle,
    mut lines: Vec<Line<'static>>,
    obstacles: &[Rect],
) -> Vec<(Rect, Line<'static>)> {
    let (area, (x, y)) = (circle.layout.area, circle.layout.ellipse.center);
    loop {
        let top = y - lines.len() as f64 / 2.0 + 0.5;
        let rects: Vec<_> = (0..)
            .zip(&lines)
            .map(|(row, line)| {
                center_rect_on((x, top + f64::from(row)), Size::new(line.width() as u16, 1))
            })
            .collect();
        let is_free = |&rect: &Rect| {
            area.intersection(rect) == rect
                && !obstacles.iter().any(|&obstacle| are_colliding(obstacle, rect))
        };
        if rects.iter().all(is_free) {
            return rects.into_iter().zip(lines).collect();
        }
        lines.pop();
    }
}

/// Returns the lines for the center of `circle`, most important first.
pub(super) fn build_center_lines(circle: &SeatedCircle, lang: Lang) -> Vec<Line<'static>> {
    let config = circle.config();
    let absent_count = circle.count_absent_people();
    let remaining_count = config.people_count - absent_count;
    let remaining_line = match remaining_count {
        1 => lang.one_remaining_label().dim().into(),
        _ => lang.remaining_count_label(format_grouped(remaining_count)).dim().into(),
    };
    if circle.focus == Focus::Survivor {
        let title =
            if remaining_count > 1 { lang.survivors_label() } else { lang.survivor_label() };
        let title = title.fg(circle.options.success_color()).bold().into();
        return vec![title, build_survivor_line(circle, absent_count).unwrap_or(remaining_line)];
    }

    let count = match circle.program_step {
        Some(cursor) => cursor.get_step().variables.count,
        None => circle.history.get_turn_past_survivors(absent_count).count,
    };
    let count_text = format_to_width(count, MAX_COUNT_WIDTH);
    // Between turns M is already the password, unlike the count or positions beside the people.
    let is_new_count = circle.program_step.is_none()
        && config.has_passwords()
        && absent_count > 0
        && !matches!(circle.focus, Focus::Counting(_));
    let title = if is_new_count && circle.frame.pace != Pace::FastTurns {
        lang.new_count_label(count_text)
    } else {
        format!("M = {count_text}")
    };
    let mut lines = vec![title.bold().into()];
    if !circle.layout.is_ring() && circle.frame.pace != Pace::FastTurns {
        lines.push(build_focus_line(circle, lang));
    }
    // The hand skips the full laps of a running count, so they are stated here.
    if let Some((turn, TurnPhase::Counting(_))) = circle.frame.turn
        && turn.count_full_laps() > 0
    {
        let lap_count = format_to_width(turn.count_full_laps(), MAX_COUNT_WIDTH);
        let laps = lang.format_quantity(lap_count, Noun::Lap);
        lines.push(format!("{laps} + {}", format_grouped(turn.last_lap_count())).into());
    }
    lines.push(remaining_line);
    lines
}

/// Returns the focused person's chip and what they do, for layouts without labels beside people.
fn build_focus_line(circle: &SeatedCircle, lang: Lang) -> Line<'static> {
    let action = match circle.focus {
        Focus::Counting(count) => lang.says_count_label(format_to_width(count, MAX_COUNT_WIDTH)),
        Focus::Eliminated => lang.is_out_label().into(),
        Focus::StartsCount | Focus::Survivor => lang.starts_count_label().into(),
    };
    let mut chip = build_seat_chip(circle, circle.focused_seat);
    if circle.frame.pace != Pace::Normal {
        // A fill that follows a fast count would flash.
        chip.style = Style::new().bold();
    }
    vec![chip, " ".into(), action.fg(circle.options.accent_color()).bold()].into()
}

/// Returns the chips of the people left after `absent_count` turns, or `None` if they are too many.
fn build_survivor_line(circle: &SeatedCircle, absent_count: u32) -> Option<Line<'static>> {
    let seats = circle.history.iter_remaining_seats(absent_count);
    let mut seats: Vec<_> = (seats.len() <= MAX_LISTED_SURVIVORS).then(|| seats.collect())?;
    seats.sort_unstable();
    let spans = seats.into_iter().flat_map(|seat| [" ".into(), build_seat_chip(circle, seat)]);
    Some(spans.skip(1).collect())
}

fn build_seat_chip(circle: &SeatedCircle, seat: Seat) -> Span<'static> {
    let text = format!(" {} ", format_grouped(circle.config().get_seat_number(seat)));
    Span::styled(text, select_chip_style(circle, seat).unwrap_or_default())
}
