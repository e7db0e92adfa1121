//! The labels beside the people of a ring: the numbers that they say, or their positions.

use ratatui::prelude::*;

use super::geometry::{are_colliding, center_rect_on, get_rect_center};
use super::seat_layout::SeatLayout;
use super::seated_circle::SeatedCircle;
use crate::app::Pace;
use crate::i18n::{Lang, format_to_width};
use crate::puzzle::josephus::Seat;
use crate::ui::theme::ColorDepth;

/// The width above which a count is written in scientific notation.
const MAX_COUNT_WIDTH: usize = 7;
/// The number of positions that are shown if not all of them fit.
const CROWDED_POSITION_COUNT: usize = 3;

/// The way in which a label indicates its seat.
#[derive(Clone, Copy)]
enum LabelStyle {
    /// It is on the inner side of its seat, and no other seat is near it.
    Isolated,
    /// It is next to its person and to no other, on either side of the ring.
    Adjacent,
    /// It has an arrow that points at its person.
    Arrow,
}

/// A line of text next to a seat.
pub(super) struct SeatLabel {
    pub(super) seat: Seat,
    pub(super) rect: Rect,
    pub(super) line: Line<'static>,
}

/// The labels of one frame, which collide with no chip and not with each other.
#[derive(Default)]
pub(super) struct SeatLabels {
    pub(super) labels: Vec<SeatLabel>,
    /// The meaning of the labels, if they are positions.
    pub(super) legend: Option<Line<'static>>,
}

impl SeatLabels {
    /// Returns the labels for `circle`. Those that do not fit are omitted.
    pub(super) fn new(circle: &SeatedCircle, lang: Lang) -> Self {
        if !circle.layout.is_ring() || circle.frame.pace == Pace::FastTurns {
            Self::default()
        } else if circle.shows_positions {
            Self::for_positions(circle, lang)
        } else {
            let accent_color = circle.options.accent_color();
            let lines = circle.list_counted_seats(usize::MAX).into_iter().map(|(seat, count)| {
                let span = format_to_width(count, MAX_COUNT_WIDTH).fg(accent_color);
                (seat, if seat == circle.focused_seat { span.bold() } else { span }.into())
            });
            Self::for_counts(circle, &lines.collect::<Vec<_>>())
        }
    }

    /// Returns the counts in `lines` as plain labels, or all with arrows: on a ring where some seat
    /// has no isolated position for a label, and where no color tells them from seat numbers.
    fn for_counts(circle: &SeatedCircle, lines: &[(Seat, Line<'static>)]) -> Self {
        let try_isolate = |lines: &[_]| {
            Some(place_labels(circle, lines, LabelStyle::Isolated))
                .filter(|labels| labels.len() == lines.len())
        };
        // Testing every seat keeps the style constant while the count goes on.
        let sample_lines: Vec<_> =
            (1..=circle.config().people_count).map(|seat| (Seat(seat), Line::from("1"))).collect();
        let allows_plain_labels =
            circle.options.color_depth != ColorDepth::None && try_isolate(&sample_lines).is_some();
        let plain_labels = if allows_plain_labels { try_isolate(lines) } else { None };
        let labels = plain_labels.unwrap_or_else(|| place_labels(circle, lines, LabelStyle::Arrow));
        Self { labels, legend: None }
    }

    /// Returns each person's position, preceded by the previous turn's if those all fit. After the
    /// last turn, returns the initial positions, which the recurrence's result refers to.
    fn for_positions(circle: &SeatedCircle, lang: Lang) -> Self {
        let SeatedCircle { history, frame, .. } = circle;
        let is_finished = frame.turn.is_none();
        let turn_index = if is_finished { 0 } else { frame.eliminated_count };
        let (turn, snapshot) =
            (history.get_turn_past_survivors(turn_index), history.get_snapshot(turn_index));
        let highlight = |text: String| text.fg(circle.options.accent_color()).bold();
        let build_labels = |build_line: &dyn Fn(Seat, u64) -> Line<'static>| {
            let lines = (0..u64::from(turn.people_count)).map(|position| {
                let seat = snapshot.find_counted_seat(turn.start_seat, position + 1);
                (seat, build_line(seat, position))
            });
            place_labels(circle, &lines.collect::<Vec<_>>(), LabelStyle::Adjacent)
        };
        if turn_index > 0 && frame.explained_stage.shows_previous_positions() {
            let previous = history.get_turn_past_survivors(turn_index - 1);
            let labels = build_labels(&|_, position| {
                let previous_position =
                    (position + previous.count) % u64::from(previous.people_count);
                vec![format!("{previous_position}→").dim(), highlight(position.to_string())].into()
            });
            if labels.len() == turn.people_count as usize {
                let previous_name = format!("{}→", lang.previous_position_label()).dim();
                let legend = vec![previous_name, highlight(lang.position_label().into())];
                return Self { labels, legend: Some(legend.into()) };
            }
        }
        let mut labels = build_labels(&|seat, position| {
            let text = position.to_string();
            if circle.is_present(seat) { highlight(text) } else { highlight(text).not_bold() }
                .into()
        });
        // Labels with gaps would be clutter. The first few still show where the numbering starts.
        if labels.len() < turn.people_count as usize {
            labels.truncate(CROWDED_POSITION_COUNT);
        }
        let legend = match (is_finished, circle.config().survivor_count) {
            (true, 0 | 1) => lang.initial_position_legend(history.compute_survivor_position()),
            _ => lang.positions_legend().into(),
        };
        Self { labels, legend: Some(highlight(legend).into()) }
    }
}

/// Positions each of `lines` at its seat in `style`, omitting those that do not fit. Earlier lines
/// take precedence.
fn place_labels(
    circle: &SeatedCircle,
    lines: &[(Seat, Line<'static>)],
    style: LabelStyle,
) -> Vec<SeatLabel> {
    let layout = &circle.layout;
    let mut is_person: Vec<_> =
        (0..layout.slots.len()).map(|index| circle.is_present(Seat::from_index(index))).collect();
    for (seat, _) in lines {
        is_person[seat.index()] = true;
    }
    let is_too_close = |rect: Rect, slot_index: usize| {
        let slot = layout.slots[slot_index];
        let is_within = |columns, rows| slot.outer(Margin::new(columns, rows)).intersects(rect);
        match style {
            LabelStyle::Isolated => is_within(3, 0) || is_within(0, 1),
            LabelStyle::Adjacent if is_person[slot_index] => is_within(2, 0) || is_within(0, 1),
            LabelStyle::Adjacent | LabelStyle::Arrow => is_within(1, 0),
        }
    };
    let mut labels: Vec<SeatLabel> = Vec::new();
    for (seat, line) in lines {
        let chip = layout.get_seat_rect(*seat);
        let is_free = |&SeatLabel { rect, .. }: &SeatLabel| {
            layout.area.intersection(rect) == rect
                // A rectangle that would start outside the screen is shifted onto the chip.
                && !are_colliding(chip, rect)
                && !labels.iter().any(|label| are_colliding(label.rect, rect))
                && !(0..layout.slots.len()).any(|index| index != seat.index() && is_too_close(rect, index))
        };
        let side_count = if let LabelStyle::Isolated = style { 1 } else { 4 };
        let sides = list_sides(layout, chip).into_iter().take(side_count);
        let label =
            sides.flat_map(|side| build_labels(*seat, chip, line, side, style)).find(is_free);
        labels.extend(label);
    }
    labels
}

/// A side of a chip.
#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// Returns the sides of `chip`, best first: the two inside the ring, and then the two outside it.
fn list_sides(layout: &SeatLayout, chip: Rect) -> [Side; 4] {
    use Side::{Bottom, Left, Right, Top};
    let ((x, y), (center_x, center_y)) = (get_rect_center(chip), layout.ellipse.center);
    let horizontal = if x <= center_x { [Right, Left] } else { [Left, Right] };
    let vertical = if y <= center_y { [Bottom, Top] } else { [Top, Bottom] };
    let is_at_side = (x - center_x).abs() > 0.5 * layout.ellipse.radius_x;
    let [best, other] = if is_at_side { [horizontal, vertical] } else { [vertical, horizontal] };
    [best[0], other[0], best[1], other[1]]
}

/// Returns the labels with `line` that `style` allows on `side` of the `chip` of `seat`, best first.
fn build_labels(
    seat: Seat,
    chip: Rect,
    line: &Line<'static>,
    side: Side,
    style: LabelStyle,
) -> Vec<SeatLabel> {
    let text_style = line.spans.first().map(|span| span.style).unwrap_or_default();
    let line = match style {
        LabelStyle::Isolated | LabelStyle::Adjacent => line.clone(),
        LabelStyle::Arrow => {
            let text = match side {
                Side::Left => format!("{line}→"),
                Side::Right => format!("←{line}"),
                Side::Top => format!("↓{line}"),
                Side::Bottom => format!("↑{line}"),
            };
            Line::from(Span::styled(text, text_style))
        }
    };
    let ((x, y), width) = (get_rect_center(chip), line.width() as u16);
    let column_offset = f64::from(chip.width + width) / 2.0 + 1.0;
    let row_offset = f64::from(chip.height + 1) / 2.0;
    let edge_offset = f64::from(chip.width.abs_diff(width)) / 2.0;
    let list_stacked_centers = |y| match style {
        // The arrow, which is the first character, must be in one of the chip's columns.
        LabelStyle::Arrow => vec![(x + f64::from(width - 1) / 2.0, y)],
        _ => vec![(x, y), (x + edge_offset, y), (x - edge_offset, y)],
    };
    let centers = match side {
        Side::Left => vec![(x - column_offset, y)],
        Side::Right => vec![(x + column_offset, y)],
        Side::Top => list_stacked_centers(y - row_offset),
        Side::Bottom => list_stacked_centers(y + row_offset),
    };
    let rects = centers.into_iter().map(|center| center_rect_on(center, Size::new(width, 1)));
    rects.map(|rect| SeatLabel { seat, rect, line: line.clone() }).collect()
}
