//! The picture of the circle: the people, the hand, their labels and the text in the center.

use ratatui::prelude::*;

use super::center::{build_center_lines, place_center_lines};
use super::geometry::{CELL_ASPECT_RATIO, are_colliding, center_rect_on, get_rect_center};
use super::people::draw_people;
use super::seat_labels::{SeatLabel, SeatLabels};
use super::seat_layout::SeatLayout;
use super::seated_circle::{Focus, SeatedCircle};
use super::text::format_password;
use crate::app::{CircleFrameState, CirclePanel, TrialCursor, TurnPhase};
use crate::i18n::Lang;
use crate::puzzle::josephus::{EliminationHistory, Seat};
use crate::ui::braille_canvas::{BrailleCanvas, Point};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::build_chip;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The number of points per row of length at which lines and arcs are sampled.
const SAMPLES_PER_ROW: f64 = 5.0;
/// The length, in rows, below which the hand would look like a stray mark.
const MIN_HAND_ROWS: f64 = 1.5;

pub(super) struct CirclePicture<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) frame: CircleFrameState,
    /// The selected panel, which the hand and the labels agree with.
    pub(super) panel: CirclePanel,
    /// The current step of a student's program, if one is running.
    pub(super) program_step: Option<TrialCursor<'a>>,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl Widget for CirclePicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let layout = SeatLayout::new(area, self.history.config());
        self.draw_in_layout(layout, buf);
    }
}

impl CirclePicture<'_> {
    /// Draws the picture in the area of `layout`, which must be for the same circle.
    pub(super) fn draw_in_layout(self, layout: SeatLayout, buf: &mut Buffer) {
        let Self { history, frame, panel, program_step, lang, options } = self;
        if layout.area.is_empty() {
            return;
        }
        let circle = &SeatedCircle::new(history, frame, panel, layout, options)
            .with_program_step(program_step);
        let SeatLabels { labels, legend } = SeatLabels::new(circle, lang);
        let mut obstacles = circle.layout.slots.clone();
        obstacles.extend(labels.iter().map(|label| label.rect));
        let mut center_lines = build_center_lines(circle, lang);
        center_lines.extend(legend);
        let center_lines = place_center_lines(circle, center_lines, &obstacles);

        if circle.layout.is_ring() {
            draw_outline(buf, circle);
        }
        let text_rects: Vec<_> = center_lines.iter().map(|&(rect, _)| rect).collect();
        let hand_points = list_hand_points(circle, &text_rects, &labels);
        obstacles.extend(text_rects);
        let password = place_moving_password(circle, &hand_points, &obstacles);
        // The password would leave only fragments of the hand.
        if password.is_none() {
            draw_hand(buf, circle, &hand_points);
        }
        draw_people(buf, circle);
        let labels = labels.into_iter().map(|label| (label.rect, label.line));
        for (rect, line) in labels.chain(center_lines).chain(password) {
            buf.clear_area(rect.outer(Margin::new(1, 0)).intersection(circle.layout.area));
            line.render(rect, buf);
        }
    }
}

/// Draws the line through the seats: in the accent color where the count has passed, otherwise dim.
fn draw_outline(buf: &mut Buffer, circle: &SeatedCircle) {
    let SeatedCircle { layout, options, .. } = circle;
    let ellipse = layout.ellipse;
    let mut canvas = BrailleCanvas::new(layout.area);
    let sample_count = (ellipse.radius_x * SAMPLES_PER_ROW * 3.0) as u32;
    // Between chips that nearly touch, a line would leave only stray dots.
    let has_gaps = layout.slots.len() as f64 <= ellipse.radius_y * 2.4;
    for sample_index in (0..sample_count).filter(|_| has_gaps) {
        let point = ellipse.get_point(f64::from(sample_index) / f64::from(sample_count));
        // Shrinking keeps the extreme points off the boundaries of dots, where one would stick out.
        canvas.draw_dot(interpolate_point(ellipse.center, point, 0.998));
    }
    let get_angle = |seat: Seat| ellipse.compute_angle(get_rect_center(layout.get_seat_rect(seat)));
    let counted_seats = circle.list_counted_seats(usize::MAX);
    let start_angle =
        get_angle(counted_seats.last().map_or(circle.focused_seat, |&(seat, _)| seat));
    let measure_from_start = |angle: f64| (angle - start_angle).rem_euclid(1.0);
    let counted_arc = measure_from_start(get_angle(circle.focused_seat));
    canvas.write_to_buffer(buf, options.glyph_set, &['·'], |point| {
        let is_counted = measure_from_start(ellipse.compute_angle(point)) < counted_arc;
        if is_counted { options.accent_color().into() } else { DIM }
    });
}

/// Returns the points of a line from the center to the focused seat, or to its label if that is
/// nearer. It starts outside `text_rects`, and is empty if the rest is too short to show a direction.
fn list_hand_points(
    circle: &SeatedCircle,
    text_rects: &[Rect],
    labels: &[SeatLabel],
) -> Vec<Point> {
    let layout = &circle.layout;
    // Position 0 shows who counts next.
    let has_positions = circle.shows_positions && !labels.is_empty();
    if has_positions || circle.focus == Focus::Survivor && circle.config().survivor_count > 1 {
        return Vec::new();
    }
    let (chip, start) = (layout.get_seat_rect(circle.focused_seat), layout.ellipse.center);
    let measure_length = |rect| {
        let (x, y) = get_rect_center(rect);
        ((x - start.0) / CELL_ASPECT_RATIO).hypot(y - start.1)
    };
    let own_label = labels.iter().find(|label| label.seat == circle.focused_seat);
    let target = own_label
        .map(|label| label.rect.outer(Margin::new(1, 0)))
        .filter(|&rect| measure_length(rect) < measure_length(chip))
        .unwrap_or(chip);
    let (end, length) = (get_rect_center(target), measure_length(target));
    let sample_count = (length * SAMPLES_PER_ROW) as u32;
    let get_cell = |(x, y): Point| Rect::new(x as u16, y as u16, 1, 1);
    let get_point =
        |index| interpolate_point(start, end, f64::from(index) / f64::from(sample_count));
    let last_hidden_index = (0..sample_count).rfind(|&index| {
        text_rects.iter().any(|&rect| are_colliding(rect, get_cell(get_point(index))))
    });
    let points: Vec<_> = (last_hidden_index.map_or(0, |index| index + 1)..sample_count)
        .map(get_point)
        .take_while(|&point| !target.intersects(get_cell(point)))
        .collect();
    if (points.len() as f64) < MIN_HAND_ROWS * SAMPLES_PER_ROW { Vec::new() } else { points }
}

fn draw_hand(buf: &mut Buffer, circle: &SeatedCircle, points: &[Point]) {
    let SeatedCircle { layout, options, .. } = circle;
    let mut canvas = BrailleCanvas::new(layout.area);
    for &point in points {
        canvas.draw_dot(point);
    }
    canvas.write_to_buffer(buf, options.glyph_set, &['*'], |_| BOLD.fg(options.accent_color()));
}

/// Returns the password that is being read, with its rectangle. It slides along `hand_points`
/// towards the center, over those at which it touches none of `obstacles`.
fn place_moving_password(
    circle: &SeatedCircle,
    hand_points: &[Point],
    obstacles: &[Rect],
) -> Option<(Rect, Line<'static>)> {
    let (turn, TurnPhase::ReadingPassword(progress)) = circle.frame.turn? else { return None };
    let password = format_password(circle.config(), turn.eliminated_seat);
    let chip = build_chip(password, circle.options.accent_color());
    let size = Size::new(chip.width() as u16, 1);
    let rects = hand_points.iter().rev().map(|&point| center_rect_on(point, size));
    let seat_surroundings =
        circle.layout.get_seat_rect(turn.eliminated_seat).outer(Margin::new(1, 1));
    let is_free = |&rect: &Rect| {
        !rect.intersects(seat_surroundings)
            && !obstacles.iter().any(|&other| are_colliding(other, rect))
    };
    let path: Vec<_> = rects.filter(is_free).collect();
    Some((*path.get((progress * path.len() as f64) as usize)?, chip.into()))
}

/// Returns the point at `fraction` (0 to 1) of the way from `start` to `end`.
fn interpolate_point(start: Point, end: Point, fraction: f64) -> Point {
    (start.0 + (end.0 - start.0) * fraction, start.1 + (end.1 - start.1) * fraction)
}
