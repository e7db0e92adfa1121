//! A table of move counts by disc count. It replaces the digits panel for rules with no numeral base.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Table;

use super::recurrence::{TransferKind, format_recurrences, list_transfer_kinds};
use crate::i18n::{Lang, format_to_width};
use crate::puzzle::hanoi::{Disc, Puzzle, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::add_horizontal_padding;
use crate::ui::list::{FoldedRow, build_right_aligned_row, iter_folded_rows};
use crate::ui::theme::{DIM, RenderOptions};
use crate::ui::wrapping::wrap_text;

pub(super) struct MoveCountTablePanel {
    pub(super) puzzle: Puzzle,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl Widget for MoveCountTablePanel {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { puzzle, lang, options } = self;
        let area =
            add_horizontal_padding(buf.draw_panel_border(panel_area, lang.digits_title()), 27);
        let mut heading = wrap_text(lang.no_numeral_base_message(), area.width, DIM);
        if area.height > 8 {
            heading.extend(format_recurrences(puzzle, area.width).into_iter().map(Line::from));
        }
        let [heading_area, table_area] =
            Layout::vertical([Length(heading.len() as u16), Fill(1)]).areas(area);
        buf.draw_lines(heading_area, heading);

        let (kinds, height) = (list_transfer_kinds(puzzle), usize::from(table_area.height));
        let number_width = usize::from(table_area.width - 2) / kinds.len() - 1;
        let rows = iter_folded_rows(puzzle.disc_count.into(), height.saturating_sub(1), height / 2)
            .map(|row| {
                let FoldedRow::Item(index) = row else {
                    return build_right_aligned_row(["⋮".dim()]);
                };
                let disc = Disc::from_index(index);
                let format_move_count = |kind: &TransferKind| {
                    let transfer = Transfer { disc_count: disc.0, ..kind.example };
                    format_to_width(transfer.count_moves(puzzle.rule), number_width).into()
                };
                let disc_count =
                    disc.to_string().fg(options.get_disc_text_color(disc, puzzle.disc_count));
                build_right_aligned_row(
                    [disc_count].into_iter().chain(kinds.iter().map(format_move_count)),
                )
            });
        let function_names = kinds.iter().map(|kind| format!("{}(n)", kind.function_name).bold());
        let header = build_right_aligned_row(["n".bold()].into_iter().chain(function_names));
        let widths = [Length(2)].into_iter().chain(kinds.iter().map(|_| Fill(1)));
        Widget::render(Table::new(rows, widths).header(header), table_area, buf);
    }
}
