//! A table with one column per position in the circle.
//!
//! It is built from lines, because a `Table` would rerun its layout solver after each elimination.

use std::ops::Range;

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::i18n::Lang;
use crate::puzzle::josephus::EliminationHistory;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::RenderOptions;

pub(super) struct PositionTable<'a> {
    history: &'a EliminationHistory,
    eliminated_count: u32,
    visible_positions: Range<u32>,
    heading_width: usize,
    column_width: usize,
    lang: Lang,
    options: RenderOptions,
}

impl<'a> PositionTable<'a> {
    /// Creates a table of the positions after `eliminated_count` turns. It has as many columns as
    /// fit in `width`, including that of `focused_position`.
    pub(super) fn new(
        history: &'a EliminationHistory,
        eliminated_count: u32,
        focused_position: u32,
        width: usize,
        lang: Lang,
        options: RenderOptions,
    ) -> Self {
        let initial_count = history.config().people_count;
        let position_count = initial_count - eliminated_count;
        let (heading_width, column_width) =
            (lang.previous_position_label().width(), initial_count.to_string().len() + 1);
        // Two cells on each side are reserved for an ellipsis.
        let column_count = position_count
            .min((width.saturating_sub(heading_width + 4) / column_width).max(1) as u32);
        let start =
            focused_position.saturating_sub(column_count / 2).min(position_count - column_count);
        Self {
            history,
            eliminated_count,
            visible_positions: start..start + column_count,
            heading_width,
            column_width,
            lang,
            options,
        }
    }

    /// Returns a row of seat numbers and a row of their positions, marking `highlighted_position`.
    pub(super) fn build_seat_and_position_rows(
        &self,
        highlighted_position: Option<u32>,
    ) -> Vec<Line<'static>> {
        let Self { history, eliminated_count, lang, options, .. } = *self;
        let (config, snapshot) = (history.config(), history.get_snapshot(eliminated_count));
        let start_seat = history.get_turn_past_survivors(eliminated_count).start_seat;
        let apply_highlight = |position, span: Span<'static>| {
            if highlighted_position == Some(position) {
                span.style(get_chip_style(options.success_color()))
            } else {
                span
            }
        };
        let build_seat_cell = |position| {
            let seat = snapshot.find_counted_seat(start_seat, u64::from(position) + 1);
            let color = options.get_seat_text_color(seat, config.people_count);
            apply_highlight(position, config.get_seat_number(seat).to_string().fg(color).bold())
        };
        vec![
            self.build_row(lang.seat_label(), build_seat_cell),
            self.build_row(lang.position_label(), |position| {
                apply_highlight(position, position.to_string().into())
            }),
        ]
    }

    /// Returns a row that starts with `heading` and calls `build_cell` for each visible position.
    pub(super) fn build_row(
        &self,
        heading: &'static str,
        build_cell: impl Fn(u32) -> Span<'static>,
    ) -> Line<'static> {
        let spaces = |count: usize| Span::raw(" ".repeat(count));
        let position_count = self.history.config().people_count - self.eliminated_count;
        let mut line =
            Line::from(vec![heading.dim(), spaces(self.heading_width - heading.width())]);
        line.extend((self.visible_positions.start > 0).then(|| " …".dim()));
        for cell in self.visible_positions.clone().map(build_cell) {
            line.extend([spaces(self.column_width - cell.width()), cell]);
        }
        line.extend((self.visible_positions.end < position_count).then(|| " …".dim()));
        line
    }
}
