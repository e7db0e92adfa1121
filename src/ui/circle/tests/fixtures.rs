//! Helpers that render the circle's widgets and read numbers from them.

use ratatui::buffer::Cell;
use ratatui::prelude::*;

use crate::app::{CircleFrameState, CirclePanel, ExplanationStage, Pace, TurnPhase};
use crate::i18n::Lang::En;
use crate::puzzle::josephus::EliminationHistory;
use crate::ui::RenderOptions;
use crate::ui::circle::picture::CirclePicture;

/// The size of the picture inside its border, in an 80x24 window.
pub(super) const STANDARD_PICTURE_SIZE: Size = Size::new(43, 17);
/// The size of the picture inside its border, in a large window.
pub(super) const LARGE_PICTURE_SIZE: Size = Size::new(94, 41);

pub(super) fn build_frame_state(
    history: &EliminationHistory,
    eliminated_count: u32,
    phase: TurnPhase,
) -> CircleFrameState {
    let turn = history.get_turn(eliminated_count).map(|turn| (turn, phase));
    CircleFrameState {
        eliminated_count,
        turn,
        unwind_progress: turn.is_none().into(),
        steps_by_turn: false,
        pace: Pace::Normal,
        explained_stage: ExplanationStage::Recurrence,
    }
}

pub(super) fn render_widget(widget: impl Widget, width: u16, height: u16) -> Buffer {
    let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
    widget.render(buf.area, &mut buf);
    buf
}

pub(super) fn list_rows(buf: &Buffer) -> Vec<String> {
    let rows = buf.content.chunks(buf.area.width.into());
    rows.map(|row| row.iter().map(Cell::symbol).collect()).collect()
}

pub(super) fn render_rows(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    list_rows(&render_widget(widget, width, height))
}

/// Returns the text of the cells of `buf` in `rect`, with a space after each row.
pub(super) fn read_rect_text(buf: &Buffer, rect: Rect) -> String {
    let rows = rect.intersection(buf.area).rows();
    rows.flat_map(|row| row.positions().map(|cell| buf[cell].symbol()).chain([" "])).collect()
}

pub(super) fn render_picture(
    history: &EliminationHistory,
    frame: CircleFrameState,
    panel: CirclePanel,
    size: Size,
) -> Buffer {
    let picture = CirclePicture {
        history,
        frame,
        panel,
        program_step: None,
        lang: En,
        options: RenderOptions::default(),
    };
    render_widget(picture, size.width, size.height)
}

pub(super) fn extract_numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// Returns the numbers in the first of `rows` that contains `needle`.
pub(super) fn extract_row_numbers(rows: &[String], needle: &str) -> Vec<u64> {
    extract_numbers(
        rows.iter()
            .find(|row| row.contains(needle))
            .unwrap_or_else(|| panic!("{needle} in {rows:#?}")),
    )
}
