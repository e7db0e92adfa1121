//! The list of moves around the displayed position. Rows flow across columns, which `Table` cannot do.

use ratatui::prelude::*;

use crate::app::{Replay, TowersScene};
use crate::i18n::{Lang, format_grouped};
use crate::puzzle::hanoi::{Move, MoveList, Peg};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::{add_horizontal_padding, split_into_columns};
use crate::ui::theme::{DIM, RenderOptions};

/// The width of a row without its move number: `▸   disc 64  A → C ×`.
const ROW_WIDTH_WITHOUT_NUMBER: usize = 19;
/// The preferred number of rows in manual play, which hold the solution for four discs.
const MANUAL_PLAY_ROWS: u16 = 16;

/// Returns the panel height that shows every move of a short list. In manual play it is
/// constant, so that the layout does not change.
pub(super) fn compute_preferred_height(scene: &TowersScene) -> u16 {
    // One extra row is for the start, and one for a possible illegal move.
    let row_count = scene.timeline().moves().move_count().min(u8::MAX.into()) as u16 + 2;
    2 + if scene.hand().is_some() { MANUAL_PLAY_ROWS } else { row_count }
}

pub(super) struct MoveLogPanel<'a> {
    moves: &'a MoveList,
    completed_count: u128,
    /// The 1-based number of the first move to mark as a mistake.
    wrong_move_number: Option<u128>,
    /// The source and destination of an illegal move that follows `moves`.
    illegal_move: Option<(Peg, Peg)>,
    lang: Lang,
    options: RenderOptions,
}

impl<'a> MoveLogPanel<'a> {
    pub(super) fn new(scene: &'a TowersScene, lang: Lang, options: RenderOptions) -> Self {
        Self {
            moves: scene.timeline().moves(),
            completed_count: scene.timeline().count_displayed_moves(),
            wrong_move_number: scene.replay().and_then(Replay::find_first_wrong_move_number),
            illegal_move: scene.replay().and_then(Replay::get_illegal_move),
            lang,
            options,
        }
    }

    /// Returns the disc and pegs of `disc_move`. The pegs are dimmed if the move `is_future`.
    fn build_move_spans(&self, disc_move: Move, is_future: bool) -> [Span<'static>; 2] {
        let Move { disc, from, to } = disc_move;
        let disc_count = self.moves.final_towers().pegs().disc_count();
        let label =
            self.lang.disc_label(format_args!("{disc:>0$}", 1 + usize::from(disc_count > 9)));
        [
            label.fg(self.options.get_disc_text_color(disc, disc_count)),
            Span::styled(format!(" {from} → {to}"), if is_future { DIM } else { Style::new() }),
        ]
    }
}

impl Widget for MoveLogPanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { moves, completed_count, lang, options, .. } = self;
        let area = buf.draw_panel_border(panel_area, lang.move_log_title());
        let area = add_horizontal_padding(area, ROW_WIDTH_WITHOUT_NUMBER + 6);
        let move_count = moves.move_count();
        let min_column_width = format_grouped(move_count).len() + ROW_WIDTH_WITHOUT_NUMBER + 2;
        let column_count = (area.width / min_column_width as u16).max(1);
        let row_count = u128::from(area.height * column_count);

        // Row 0 is the start, and row k is move k.
        let last_number = move_count + u128::from(self.illegal_move.is_some());
        let first_number = completed_count
            .saturating_sub(row_count / 2)
            .min((last_number + 1).saturating_sub(row_count));
        // Abbreviated numbers would all look the same, so long ones are shown as relative offsets.
        let number_width = format_grouped(last_number.min(first_number + row_count)).len();
        let is_relative =
            number_width + ROW_WIDTH_WITHOUT_NUMBER > usize::from(area.width / column_count) + 2;
        let number_width = if is_relative { 3 } else { number_width };

        let row_areas = split_into_columns(area, column_count).into_iter().flat_map(Rect::rows);
        let mut visible_moves =
            moves.get_range(first_number.saturating_sub(1)..first_number + row_count).into_iter();
        for (row_area, number) in row_areas.zip(first_number..=last_number) {
            let label = if is_relative {
                format!("{:+}", number as i128 - completed_count as i128)
            } else {
                format_grouped(number)
            };
            let marker =
                if number == completed_count { "▸" } else { " " }.fg(options.accent_color());
            let mut line = Line::from(vec![marker, format!("{label:>number_width$}  ").dim()]);
            if number == 0 {
                line.push_span(lang.log_start_label().dim());
            } else if let Some(disc_move) = visible_moves.next() {
                line.extend(self.build_move_spans(disc_move, number > completed_count));
            } else if let Some((from, to)) = self.illegal_move {
                line.push_span(format!("{from} → {to}").fg(options.error_color()));
            }
            if self.wrong_move_number == Some(number) || number > move_count {
                line.push_span(" ×".fg(options.error_color()).bold());
            }
            buf.draw_line(row_area, 0, line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::fixtures::classic_puzzle;
    use crate::ui::ColorDepth;

    #[test]
    fn panel_renders_without_a_scene() {
        let panel = MoveLogPanel {
            moves: &classic_puzzle(2).build_move_list(classic_puzzle(2).initial_pegs()),
            completed_count: 1,
            wrong_move_number: None,
            illegal_move: None,
            lang: Lang::En,
            options: RenderOptions { color_depth: ColorDepth::None, ..RenderOptions::default() },
        };
        let mut buf = Buffer::empty(Rect::new(0, 0, 20, 5));
        panel.render(buf.area, &mut buf);
        let border = || "│".dim();
        let expected = Buffer::with_lines([
            Line::from(vec!["╭".dim(), " Log ".bold(), "─────────────╮".dim()]),
            Line::from(vec![border(), " ".into(), "0  start".dim(), "         ".into(), border()]),
            Line::from(vec![border(), "▸".into(), "1  ".dim(), "disc 1 A → B  ".into(), border()]),
            Line::from(vec![
                border(),
                " ".into(),
                "2  ".dim(),
                "disc 2".into(),
                " A → C".dim(),
                "  ".into(),
                border(),
            ]),
            Line::from("╰──────────────────╯".dim()),
        ]);
        assert_eq!(buf, expected);
    }
}
