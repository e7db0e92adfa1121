//! The box that lists the eliminated seats in order.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::text::{center_seat_number, count_seat_digits};
use crate::app::CircleFrameState;
use crate::i18n::{Lang, format_grouped};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::{BOLD, RenderOptions};

/// The columns of the box that hold no entry: its border and its left padding.
const RESERVED_COLUMNS: u16 = 3;

pub(super) struct EliminationOrderPanel<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) frame: CircleFrameState,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl Widget for EliminationOrderPanel<'_> {
    /// Draws a chip for each past turn and a dot for each future turn, in reading order. If they do
    /// not all fit, it lists only the latest seats.
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { history, frame, lang, options } = self;
        let (config, eliminated_count) = (history.config(), frame.eliminated_count);
        let area = buf.draw_panel_border(panel_area, lang.elimination_order_title());
        let (column_count, chip_width) =
            (count_grid_columns(config, panel_area.width), count_seat_digits(config) + 2);
        let first_row = eliminated_count.div_ceil(column_count).saturating_sub(area.height.into());
        let row_count = count_grid_rows(config, panel_area.width);
        let is_scrolling = row_count > area.height.into();
        let build_entry = |turn_index| {
            if turn_index >= eliminated_count {
                let symbol = if is_scrolling { "" } else { "·" };
                return [format!("{symbol:^chip_width$}").dim(), Span::default()];
            }
            let seat = history.get_turn_past_survivors(turn_index).eliminated_seat;
            let style = if turn_index + 1 == config.people_count {
                get_chip_style(options.success_color())
            } else if is_scrolling {
                // In a long list, fills would merge into columns, and flash when rows scroll quickly.
                BOLD.fg(options.get_seat_text_color(seat, config.people_count))
            } else {
                get_chip_style(options.get_seat_fill_color(seat, config.people_count))
            };
            let (text, spare_width) = center_seat_number(config, seat, chip_width);
            [Span::styled(text, style), " ".repeat(spare_width).into()]
        };
        let build_line = |row: u32| {
            (row * column_count..config.turn_count().min((row + 1) * column_count))
                .flat_map(|turn_index| std::iter::once(" ".into()).chain(build_entry(turn_index)))
                .collect::<Line>()
        };
        // A blank row separates the rows of chips if they all fit that way.
        let has_spacing = 2 * row_count <= u32::from(area.height) + 1;
        for (row, row_area) in
            (first_row..row_count).zip(area.rows().step_by(1 + usize::from(has_spacing)))
        {
            buf.draw_line(row_area, 0, build_line(row));
        }
        if first_row > 0 {
            let hidden_count = format_grouped(first_row * column_count);
            let label = lang.earlier_count_label(hidden_count).dim();
            let label_width = label.width() + lang.elimination_order_title().width() + 7;
            if label_width <= panel_area.width.into() {
                buf.draw_footnote(
                    Rect { height: 1, ..panel_area },
                    label.into_right_aligned_line(),
                );
            }
        }
        if eliminated_count == config.people_count {
            buf.draw_footnote(
                panel_area,
                lang.survivor_is_last_legend().fg(options.success_color()).into(),
            );
        }
    }
}

/// Returns the first `eliminated_count` eliminated seats as one line. The earliest are omitted if
/// it would exceed `max_width` columns.
pub(super) fn build_order_line(
    history: &EliminationHistory,
    eliminated_count: u32,
    max_width: usize,
    lang: Lang,
) -> Line<'static> {
    let (title, mut seats) = (lang.elimination_order_title().bold(), String::new());
    for turn_index in (0..eliminated_count).rev() {
        let seat = history.get_turn_past_survivors(turn_index).eliminated_seat;
        let entry = format!(" {}", history.config().get_seat_number(seat));
        let ellipsis_width = if turn_index > 0 { 2 } else { 0 };
        if title.width() + ellipsis_width + entry.len() + seats.len() > max_width {
            seats.insert_str(0, " …");
            break;
        }
        seats.insert_str(0, &entry);
    }
    vec![title, seats.into()].into()
}

/// Returns the rows that the whole order of `config` needs in a box of `panel_width` columns.
pub(super) fn count_grid_rows(config: &JosephusConfig, panel_width: u16) -> u32 {
    config.turn_count().div_ceil(count_grid_columns(config, panel_width))
}

fn count_grid_columns(config: &JosephusConfig, panel_width: u16) -> u32 {
    let entry_width = count_seat_digits(config) as u32 + 3;
    (u32::from(panel_width.saturating_sub(RESERVED_COLUMNS)) / entry_width).max(1)
}
