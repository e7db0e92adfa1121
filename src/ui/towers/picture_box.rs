//! The box around the picture, with the disc counters and the footnotes about the last step.

use ratatui::prelude::*;

use super::call_tree::describe_task;
use super::counter_strip::CounterStrip;
use super::pegs::PegCaptions;
use super::picture::TowersPicture;
use crate::app::{
    CallEvent, DiscAnimation, MovingSubtower, Scene, TowersPanel, TowersScene, TowersStepSize,
};
use crate::i18n::{Lang, Noun, format_to_width};
use crate::puzzle::hanoi::trace::StepKind;
use crate::puzzle::hanoi::{Move, StackFrame, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::get_panel_inner_area;
use crate::ui::scene_view::{DisplayOptions, ProgressFigure};
use crate::ui::status::build_remaining_time_line;
use crate::ui::theme::{DIM, RenderOptions};

/// The rows that the picture needs besides one per disc: the travel lane, the base and the peg counters.
const MIN_OVERHEAD_ROWS: u16 = 3;
/// The largest disc count for which showing every counter takes priority over the size of the discs.
const MAX_UNFOLDED_DISCS: u8 = 12;
/// The width above which a footnote writes a move count in scientific notation.
const MAX_NUMBER_WIDTH: usize = 9;

/// Returns whether the picture of `scene` in `box_area` has space for the counters of all discs.
pub(super) fn shows_all_counters(scene: &TowersScene, box_area: Rect) -> bool {
    let area = get_panel_inner_area(box_area);
    CounterStrip::new(scene.timeline(), area.width).count_rows()
        <= compute_max_counter_rows(scene, area)
}

/// Returns the height of the lowest picture that shows all `disc_count` discs: half a row for each,
/// the base and the peg counters.
fn compute_min_height(disc_count: u8) -> u16 {
    u16::from(disc_count).div_ceil(2) + 2
}

/// Returns whether a picture of `height` rows can spare a blank row above the disc counters.
fn can_spare_row(disc_count: u8, height: u16) -> bool {
    let full_height = u16::from(disc_count) + MIN_OVERHEAD_ROWS;
    let min_height = compute_min_height(disc_count.min(MAX_UNFOLDED_DISCS));
    // Discs of a row each need the row unless the letters have theirs. Thinner discs shrink to fit.
    height > full_height + 2 || (min_height + 1..full_height - 1).contains(&height)
}

/// Returns the rows of `area` that the disc counters may take.
fn compute_max_counter_rows(scene: &TowersScene, area: Rect) -> u16 {
    let disc_count = scene.puzzle().disc_count;
    let spare_rows = area.height.saturating_sub(u16::from(disc_count) + MIN_OVERHEAD_ROWS);
    let max_rows = match spare_rows {
        _ if disc_count <= MAX_UNFOLDED_DISCS => {
            (area.height / 3).min(area.height.saturating_sub(compute_min_height(disc_count)))
        }
        0 => area.height / 8,
        _ => spare_rows.min(area.height / 5),
    };
    max_rows.max(1)
}

/// Returns whether the pegs' letters can have a row of their own, below `disc_count` discs that
/// share `available_rows` with the travel lane and the base.
pub(super) fn has_letter_row(disc_count: u8, available_rows: u16) -> bool {
    let min_rows = u16::from(disc_count) + 2;
    available_rows > min_rows + 1 || (12..min_rows).contains(&available_rows)
}

/// Draws the picture of `scene` in `box_area`, with a border, counters and footnotes.
pub(super) fn draw_picture_box(
    scene: &TowersScene,
    box_area: Rect,
    buf: &mut Buffer,
    lang: Lang,
    options: RenderOptions,
    display: DisplayOptions,
) {
    let mut area = buf.draw_panel_border(box_area, lang.towers_title());
    let (disc_count, shows_counters) = (scene.puzzle().disc_count, display.shows_peg_counters);
    if shows_counters {
        let strip = CounterStrip::new(scene.timeline(), area.width);
        let height = strip.count_rows().min(compute_max_counter_rows(scene, area)).min(area.height);
        area.height -= height;
        strip.draw(Rect { y: area.bottom(), height, ..area }, buf, lang, options);
        area.height -= u16::from(can_spare_row(disc_count, area.height));
    }
    // The peg counters give up their row if every disc is then visible.
    let shows_move_counts = shows_counters && area.height + 1 != compute_min_height(disc_count);
    let available_rows = area.height.saturating_sub(shows_move_counts.into());
    let captions = PegCaptions {
        has_letter_row: has_letter_row(disc_count, available_rows),
        shows_roles: shows_counters || scene.panel() == TowersPanel::Recursion,
        shows_move_counts,
    };
    let picture = TowersPicture::new(scene, captions, lang, options);

    let remaining_time = match display.progress_figure {
        ProgressFigure::RemainingTime => build_remaining_time_line(scene.playback(), lang),
        ProgressFigure::MoveCount => {
            let move_count = format_to_width(scene.count_displayed_progress(), MAX_NUMBER_WIDTH);
            let line = Line::from(lang.format_quantity(move_count, Noun::Move)).right_aligned();
            buf.draw_footnote(Rect { height: 1, ..box_area }, line);
            None
        }
    };
    let ghost_legend =
        picture.describe_ghosts(lang).map(|text| Line::styled(text, DIM).right_aligned());
    let right_footnote = remaining_time.or(ghost_legend);
    // Each footnote has a space on both sides, and the corners take two columns each.
    let used_width = right_footnote.as_ref().map_or(0, |line| line.width() + 2) + 6;
    let last_step = match picture.blurred_disc_count {
        0 => describe_last_step(scene, lang),
        disc_count => Some(lang.blurred_discs_label(lang.format_quantity(disc_count, Noun::Disc))),
    };
    let last_step =
        last_step.map(Line::from).filter(|line| used_width + line.width() <= box_area.width.into());
    for footnote in [right_footnote, last_step].into_iter().flatten() {
        buf.draw_footnote(box_area, footnote);
    }
    picture.render(area, buf);
}

/// Returns a label for an illegal move, a moving sub-tower, the call that has just returned, or else
/// the last move. Returns `None` at the start, and if the last step entered a call.
fn describe_last_step(scene: &TowersScene, lang: Lang) -> Option<String> {
    let timeline = scene.timeline();
    let debugger = timeline.debugger();
    let describe_move = |disc, from, to| format!("{}: {from} → {to}", lang.disc_label(disc));
    let describe_call = |task, move_count| {
        let move_count = format_to_width(move_count, MAX_NUMBER_WIDTH);
        lang.finished_call_label(task, lang.format_quantity(move_count, Noun::Move))
    };
    if let Some(DiscAnimation { disc, from, to, .. }) = scene.get_highlights().rejected_move {
        return Some(describe_move(disc, from, to) + " ×");
    }
    if let Some(MovingSubtower { transfer, move_count }) = timeline.find_moving_subtower() {
        let Transfer { disc_count, from, to } = transfer;
        return Some(describe_call(describe_task(disc_count, Some(from), to, lang), move_count));
    }
    if scene
        .find_trace_cursor()
        .is_some_and(|cursor| !matches!(cursor.get_step().kind, StepKind::Moved(_)))
    {
        return None;
    }
    let returned_call = match scene.step_size() {
        TowersStepSize::Tower => debugger.get_returned_subcall(),
        TowersStepSize::Move if debugger.call_stack().is_empty() => None,
        TowersStepSize::Move | TowersStepSize::Call => debugger.get_returned_call(),
    };
    if let Some(call @ StackFrame { transfer, .. }) = returned_call {
        let from = (!call.starts_scattered).then_some(transfer.from);
        let task = describe_task(transfer.disc_count, from, transfer.to, lang);
        return Some(describe_call(task, timeline.count_call_moves(call)));
    }
    let Move { disc, from, to } =
        timeline.get_last_move().filter(|_| debugger.last_event() != CallEvent::Entered)?;
    Some(describe_move(disc, from, to))
}
