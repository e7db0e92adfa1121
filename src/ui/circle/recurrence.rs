//! The panel for the recurrence J(n). Each elimination adds a call, and after the last one the calls
//! return with the survivor's position.

use std::ops::Range;

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::layout::MIN_PADDED_WIDTH;
use super::position_table::PositionTable;
use super::text::{format_seat_expression, select_first_fitting};
use crate::app::{CircleFrameState, ExplanationStage};
use crate::i18n::{Lang, Noun, format_grouped, format_to_width};
use crate::puzzle::josephus::{EliminationHistory, RecurrenceLevel, Turn};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::highlight_row;
use crate::ui::layout::add_horizontal_padding;
use crate::ui::list::count_head_and_tail_items;
use crate::ui::theme::RenderOptions;

/// The minimum number of rows that the position table leaves for the calls.
const MIN_CALL_ROWS: u16 = 4;
/// The recurrence, from the widest to the narrowest notation.
const FORMULAS: [&str; 3] =
    ["J(n) = (J(n-1) + M) mod n", "J(n) = (J(n-1)+M) mod n", "J(n)=(J(n-1)+M)%n"];

pub(super) struct RecurrencePanel<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) frame: CircleFrameState,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl Widget for RecurrencePanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let inner_area = buf.draw_panel_border(panel_area, self.lang.recursion_title());
        let area = add_horizontal_padding(inner_area, MIN_PADDED_WIDTH);
        let width = usize::from(area.width);
        let heading = self.build_heading_lines(area.as_size());
        let mut table = if self.is_finished() {
            self.build_result_table(width)
        } else {
            self.build_renumbering_table(width)
        };
        table.truncate(area.height.saturating_sub(heading.len() as u16 + MIN_CALL_ROWS).into());
        let table_height = if table.len() > 1 { table.len() as u16 } else { 0 };
        // The calls need at most a row for each person, one for the survivor's seat, and a blank one.
        let max_call_rows = (self.history.config().people_count + 2).min(area.height.into()) as u16;
        let calls_height = area.height.saturating_sub(heading.len() as u16 + table_height);
        let heights = [heading.len() as u16, calls_height.min(max_call_rows), table_height];
        let [heading_area, calls_area, table_area] = Layout::vertical(heights).areas(area);
        buf.draw_lines(heading_area, heading);
        let (call_lines, current_index) = self.build_call_lines(calls_area.as_size());
        buf.draw_lines(calls_area, call_lines);
        let bar_area = Rect { x: inner_area.x, width: inner_area.width, ..calls_area };
        highlight_row(bar_area, current_index, buf, self.options.accent_color());
        buf.draw_lines(table_area, table);
    }
}

impl RecurrencePanel<'_> {
    fn is_finished(&self) -> bool {
        self.frame.turn.is_none()
    }

    /// Returns whether the notation J(n) has been introduced.
    fn uses_j_notation(&self) -> bool {
        self.frame.explained_stage >= ExplanationStage::Recurrence
    }

    /// Returns the legend lines that fit the width of `size` and a quarter of its height.
    fn build_heading_lines(&self, size: Size) -> Vec<Line<'static>> {
        let (lang, width) = (self.lang, usize::from(size.width));
        let texts: Vec<String> = if self.is_finished() {
            vec![lang.recurrence_definition_legend().into(), lang.unwinding_legend().into()]
        } else if self.uses_j_notation() {
            vec![
                lang.recurrence_definition_legend().into(),
                select_first_fitting(FORMULAS.map(Into::into), width),
            ]
            .into_iter()
            // With passwords, each call adds a different M.
            .chain(self.history.config().has_passwords().then(|| lang.turn_count_legend().into()))
            .collect()
        } else {
            vec![lang.subproblem_legend().into()]
        };
        let fitting_texts = texts.into_iter().filter(|text| text.width() <= width);
        fitting_texts.take(usize::from(size.height / 4)).map(|text| text.dim().into()).collect()
    }

    /// Returns one line per call, outermost first, folding the middle ones to fit `size`. After the
    /// last turn they are preceded by the survivor's seat. Also returns the current line's index.
    fn build_call_lines(&self, size: Size) -> (Vec<Line<'static>>, usize) {
        let Self { history, frame, lang, .. } = *self;
        let call_count = frame.eliminated_count.min(history.count_base_eliminations()) + 1;
        let max_rows = usize::from(size.height.saturating_sub(self.is_finished().into()).max(1));
        let max_width = usize::from(size.width);
        // Fewer than three rows leave none for an ellipsis.
        let item_count =
            if max_rows < 3 { max_rows.min(call_count as usize) } else { call_count as usize };
        let (head_count, tail_count) =
            count_head_and_tail_items(item_count, max_rows, max_rows / 3);
        let (head_end, tail_start) = (head_count as u32, call_count - tail_count as u32);
        // The innermost call has no recursive call yet, and is formatted separately.
        let compute_recurrence_levels = |turns: Range<u32>| {
            history.compute_recurrence_levels(history.find_first_survivor(), turns)
        };
        let levels = [
            compute_recurrence_levels(0..head_end),
            compute_recurrence_levels(tail_start..(call_count - 1).max(tail_start)),
        ]
        .concat();

        // Row 0 is the survivor's seat. Results appear from the last row upwards.
        let row_count = levels.len() + 2;
        let returned_count = (frame.unwind_progress * row_count as f64).ceil() as usize;
        let has_returned = |row: usize| row + returned_count >= row_count;
        let current_row = row_count.saturating_sub(returned_count.max(1));
        let mut texts = vec![if has_returned(0) {
            self.format_survivor_seat(max_width)
        } else {
            String::new()
        }];
        texts.extend(levels.iter().zip(1..).map(|(level, row)| {
            if self.uses_j_notation() {
                format_call(level, has_returned(row), max_width)
            } else {
                self.format_subproblem(level.people_count, level.count, max_width)
            }
        }));
        texts.push(self.format_innermost_call(call_count - 1, max_width));

        let mut lines: Vec<_> = texts.into_iter().map(Line::from).collect();
        if head_count > 0 {
            let ellipsis =
                format!("⋮ {}", lang.hidden_count_label(format_grouped(tail_start - head_end)));
            lines.insert(head_count + 1, ellipsis.dim().into());
        }
        let first_row = usize::from(!self.is_finished());
        let is_below_ellipsis = head_count > 0 && current_row > head_count;
        (lines.split_off(first_row), current_row + usize::from(is_below_ellipsis) - first_row)
    }

    /// Returns the conversion of the survivor's position to a seat number, for `max_width` columns.
    fn format_survivor_seat(&self, max_width: usize) -> String {
        let Self { history, lang, .. } = *self;
        let expression =
            format_seat_expression(history.config(), history.compute_survivor_position(), 0);
        let seat = history.config().get_seat_number(history.find_first_survivor());
        let candidates = [
            format!("{} = {expression} = {seat}", lang.survivor_seat_label()),
            format!("{} = {expression} = {seat}", lang.seat_label()),
            format!("{expression} = {seat}"),
            format!("{} = {seat}", lang.seat_label()),
        ];
        select_first_fitting(candidates, max_width)
    }

    /// Returns the call for the turn at `turn_index`, which is pending, answered or the base case.
    fn format_innermost_call(&self, turn_index: u32, max_width: usize) -> String {
        let Self { history, lang, .. } = *self;
        let people_count = history.config().people_count - turn_index;
        if !self.uses_j_notation() {
            return self.format_subproblem(
                people_count,
                history.get_turn_past_survivors(turn_index).count,
                max_width,
            );
        }
        if turn_index < history.count_base_eliminations() {
            let turns = turn_index..turn_index + 1;
            return match self.frame.explained_stage {
                ExplanationStage::Answer => {
                    let levels =
                        history.compute_recurrence_levels(history.find_first_survivor(), turns);
                    format_call(&levels[0], true, max_width)
                }
                _ => format!("J({people_count}) = ?"),
            };
        }
        let base_case = format!("J({people_count}) = 0");
        let seat = lang
            .base_case_seat_label(history.config().get_seat_number(history.find_first_survivor()));
        select_first_fitting(
            [format!("{base_case}{}{seat}", lang.clause_separator()), base_case],
            max_width,
        )
    }

    /// Returns a call in words, such as "5 people, counting to 3", for `max_width` columns.
    fn format_subproblem(&self, people_count: u32, count: u64, max_width: usize) -> String {
        let people = self.lang.format_quantity(format_grouped(people_count), Noun::Person);
        select_first_fitting(
            [self.lang.subproblem_label(&people, format_to_width(count, 7)), people],
            max_width,
        )
    }

    /// Returns a table of the first remaining people with their seat, position and previous position.
    /// Rows that have not been explained yet are omitted.
    fn build_renumbering_table(&self, width: usize) -> Vec<Line<'static>> {
        let Self { history, frame, lang, options } = *self;
        let CircleFrameState { eliminated_count, explained_stage, .. } = frame;
        if explained_stage < ExplanationStage::Positions
            || eliminated_count > history.count_base_eliminations()
        {
            return Vec::new();
        }
        let table = PositionTable::new(history, eliminated_count, 0, width, lang, options);
        let mut lines = table.build_seat_and_position_rows(None);
        if eliminated_count == 0 || !explained_stage.shows_previous_positions() {
            return lines;
        }
        let Turn { count, people_count, .. } =
            history.get_turn_past_survivors(eliminated_count - 1);
        let (previous_label, position_label) =
            (lang.previous_position_label(), lang.position_label());
        lines.push(table.build_row(previous_label, |position| {
            ((u64::from(position) + count) % u64::from(people_count)).to_string().into()
        }));
        if explained_stage >= ExplanationStage::Remainder {
            let formulas = [
                format!("{previous_label} = ({position_label} + {count}) mod {people_count}"),
                format!("{previous_label} = ({position_label} + M) mod n"),
                String::new(),
            ];
            lines.push(select_first_fitting(formulas, width).dim().into());
        }
        lines
    }

    /// Returns a table of the initial seats and positions around the survivor, followed by the
    /// outermost call's remainder calculation.
    fn build_result_table(&self, width: usize) -> Vec<Line<'static>> {
        let Self { history, frame, lang, options } = *self;
        let position = history.compute_survivor_position();
        let has_returned = frame.unwind_progress >= 1.0;
        let table = PositionTable::new(history, 0, position, width, lang, options);
        let mut lines = table.build_seat_and_position_rows(has_returned.then_some(position));
        let first_turn = 0..history.count_base_eliminations().min(1);
        if let Some(RecurrenceLevel {
            people_count,
            count,
            inner_position: Some(inner_position),
            ..
        }) = history.compute_recurrence_levels(history.find_first_survivor(), first_turn).pop()
        {
            let sum = u64::from(inner_position) + count;
            let calculation = lang.remainder_calculation_label(
                sum,
                people_count,
                position,
                sum / u64::from(people_count),
            );
            if calculation.width() <= width {
                // The row is reserved while the calls are returning, so that the table does not move.
                lines.push(if has_returned { calculation.dim().into() } else { Line::default() });
            }
        }
        lines
    }
}

/// Returns the equation for `level`, with its result if it `has_returned`, in the most detailed
/// notation that fits `max_width` columns.
fn format_call(level: &RecurrenceLevel, has_returned: bool, max_width: usize) -> String {
    let RecurrenceLevel { people_count: n, count, inner_position, position } = *level;
    let (inner, result) = match inner_position.filter(|_| has_returned) {
        Some(inner_position) => (inner_position.to_string(), format!(" = {position}")),
        None => (format!("J({})", n - 1), String::new()),
    };
    let compact_result = result.replace(' ', "");
    let candidates = [
        format!("J({n}) = ({inner} + {count}) mod {n}{result}"),
        format!("J({n})=({inner}+{count}) mod {n}{compact_result}"),
        format!("J({n})=({inner}+{count}) mod n{compact_result}"),
        format!("J({n})=({inner}+M) mod n{compact_result}"),
        format!("J({n}){}", if has_returned { &result } else { " = ?" }),
    ];
    select_first_fitting(candidates, max_width)
}
