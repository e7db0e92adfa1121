//! The linked-list panel: a box with the program, and a box with the list that it traverses.

use ratatui::prelude::*;

use super::layout::MIN_PADDED_WIDTH;
use super::list_diagram::{ListDiagram, count_diagram_rows};
use super::list_program::{ProgramState, list_statements};
use crate::app::{CircleFrameState, Pace};
use crate::i18n::Lang;
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::highlight_row;
use crate::ui::layout::add_horizontal_padding;
use crate::ui::theme::RenderOptions;

/// The rows of a box's top and bottom borders.
pub(super) const BORDER_ROWS: u16 = 2;
/// The width of the longest line of code, with two columns for each nesting level.
const CODE_WIDTH: u16 = 24;
/// The width of the code box, with its border and padding, when the list is beside it.
const CODE_BOX_WIDTH: u16 = CODE_WIDTH + 4;

pub(super) struct LinkedListPanel<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) frame: CircleFrameState,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

/// Returns the heights that the code box and the list box need for `config`, with their borders.
pub(super) fn compute_box_heights(config: &JosephusConfig) -> [u16; 2] {
    [list_statements(config).len() as u16, count_diagram_rows(config)]
        .map(|rows| rows + BORDER_ROWS)
}

impl Widget for LinkedListPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { history, frame, lang, options } = self;
        let state = &ProgramState::new(history, frame);
        let [code_area, list_area] = split_code_and_list(area, history.config());
        if !code_area.is_empty() {
            let listing_area = buf.draw_panel_border(code_area, lang.list_code_title());
            self.draw_code(listing_area, buf, state);
            let line_count = list_statements(history.config()).len();
            if let hidden_count @ 1.. = line_count.saturating_sub(listing_area.height.into()) {
                let label = lang.hidden_count_label(hidden_count).dim();
                buf.draw_footnote(code_area, label.into_right_aligned_line());
            }
        }
        let inner_area = buf.draw_panel_border(list_area, lang.linked_list_title());
        let inner_area = add_horizontal_padding(inner_area, MIN_PADDED_WIDTH);
        ListDiagram { history, state, pace: frame.pace, lang, options }.render(inner_area, buf);
        let diagram_rows = count_diagram_rows(history.config());
        buf.draw_legend(inner_area, [lang.list_links_legend().into()], diagram_rows.into());
    }
}

impl LinkedListPanel<'_> {
    /// Draws the program in `area`, scrolled so that the statement of `state` is visible.
    fn draw_code(&self, area: Rect, buf: &mut Buffer, state: &ProgramState) {
        let statements = list_statements(self.history.config());
        let current_index = statements
            .iter()
            .position(|&(statement, ..)| statement == state.statement)
            .unwrap_or(0);
        let scroll_offset = statements.len().saturating_sub(area.height.into()).min(current_index);
        let text_area = add_horizontal_padding(area, MIN_PADDED_WIDTH);
        let indent = if text_area.width >= CODE_WIDTH { "  " } else { " " };
        let lines = statements[scroll_offset..]
            .iter()
            .map(|(_, depth, text)| Line::from(indent.repeat(*depth) + text));
        buf.draw_lines(text_area, lines);
        // A bar that follows fast turns would flash.
        if self.frame.pace != Pace::FastTurns {
            highlight_row(area, current_index - scroll_offset, buf, self.options.accent_color());
        }
    }
}

/// Splits `area` into the code box and the list box: stacked, or side by side if only that fits.
/// In a small area the code box shrinks first, and is empty if it would have no line.
fn split_code_and_list(area: Rect, config: &JosephusConfig) -> [Rect; 2] {
    let [code_height, list_height] = compute_box_heights(config);
    if area.height < code_height + list_height && area.width >= 2 * CODE_BOX_WIDTH {
        let list_area =
            Rect { x: area.x + CODE_BOX_WIDTH, width: area.width - CODE_BOX_WIDTH, ..area };
        return [Rect { width: CODE_BOX_WIDTH, ..area }, list_area];
    }
    let code_height = Some(code_height.min(area.height.saturating_sub(list_height)))
        .filter(|&height| height > BORDER_ROWS)
        .unwrap_or(0);
    let list_area = Rect { y: area.y + code_height, height: area.height - code_height, ..area };
    [Rect { height: code_height, ..area }, list_area]
}
