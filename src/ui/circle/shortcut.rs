//! The panel of shortcuts that avoid counting: the bit rotation for M = 2, a table of survivors by
//! circle size, or each M split into laps and a remainder.

use std::ops::Range;

use ratatui::prelude::*;

use super::layout::MIN_PADDED_WIDTH;
use super::text::{format_seat_expression, select_first_fitting};
use crate::i18n::{Lang, format_to_width};
use crate::puzzle::josephus::{EliminationHistory, RecurrenceLevel, Seat};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::add_horizontal_padding;
use crate::ui::list::build_marked_line;
use crate::ui::theme::{DIM, RenderOptions};
use crate::ui::wrapping::wrap_text;

pub(super) struct ShortcutPanel<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) eliminated_count: u32,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl Widget for ShortcutPanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let (config, lang) = (self.history.config(), self.lang);
        let is_binary = config.has_binary_shortcut();
        let title = if is_binary { lang.binary_title() } else { lang.shortcut_title() };
        let area =
            add_horizontal_padding(buf.draw_panel_border(panel_area, title), MIN_PADDED_WIDTH);
        let mut lines =
            if is_binary { self.build_bit_rotation_lines(area.as_size()) } else { Vec::new() };
        let remaining = Size::new(area.width, area.height.saturating_sub(lines.len() as u16));
        if config.has_passwords() {
            lines.extend(self.build_lap_table_lines(remaining));
        } else if !is_binary {
            lines.extend(self.build_survivor_table_lines(remaining));
        } else if remaining.height >= 6 {
            lines.push(Line::default());
            lines.extend(
                self.build_survivor_table_lines(Size::new(remaining.width, remaining.height - 1)),
            );
        }
        buf.draw_lines(area, lines);
    }
}

impl ShortcutPanel<'_> {
    /// Returns lines that show n in binary, its leading 1 rotated to the end, and the resulting seat.
    fn build_bit_rotation_lines(&self, size: Size) -> Vec<Line<'static>> {
        let Self { history, lang, options, .. } = *self;
        let (config, width) = (history.config(), usize::from(size.width));
        let people_count = config.people_count;
        let (power_of_two, bits) = (1 << people_count.ilog2(), format!("{people_count:b}"));
        let (remainder, low_bits) = (people_count - power_of_two, &bits[1..]);
        let rotated = 2 * remainder + 1;
        let decimal_width = people_count.to_string().len();
        let format_decimal = |number: u32| {
            let prefix = format!("{number:decimal_width$} = ");
            if prefix.len() + bits.len() < width { prefix } else { String::new() }
        };

        let expression = format_seat_expression(config, rotated, 1);
        let (label, last_seat) =
            (lang.last_seat_label(), config.get_seat_number(history.last_seat()));
        let short_result = format!("{label} = {last_seat}");
        let result = if expression == rotated.to_string() {
            short_result
        } else {
            let candidates = [
                format!("{label} = {expression} = {last_seat}"),
                format!("{expression} = {last_seat}"),
                short_result,
            ];
            select_first_fitting(candidates, width)
        };
        let leading_one = "1".fg(options.accent_color()).bold();
        let indent = " ".repeat(format_decimal(0).len());
        let mut lines = vec![
            vec![
                format_decimal(people_count).into(),
                leading_one.clone(),
                low_bits.to_owned().into(),
            ]
            .into(),
            format!("{indent}╰{}╮", "─".repeat(low_bits.len())).fg(options.accent_color()).into(),
            vec![format_decimal(rotated).into(), format!(" {low_bits}").into(), leading_one].into(),
            result.fg(options.success_color()).bold().into(),
        ];
        for text in [
            lang.bit_rotation_message(),
            &lang.binary_shortcut_message(people_count, power_of_two, remainder),
        ] {
            let paragraph = wrap_text(text, size.width, DIM);
            if lines.len() + paragraph.len() <= size.height.into() {
                lines.extend(paragraph);
            }
        }
        lines
    }

    /// Returns a table of the last seat for each n near the number of remaining people. With a fixed
    /// M, each smaller circle of this run is the complete run for that n.
    fn build_survivor_table_lines(&self, size: Size) -> Vec<Line<'static>> {
        let Self { history, lang, options, .. } = *self;
        let config = history.config();
        let mut heading = lang.survivor_table_legend(format_to_width(config.initial_count, 7));
        if config.start_seat != Seat(1) {
            heading += lang.clause_separator();
            heading += &lang.start_seat_label(config.get_seat_number(config.start_seat));
        }
        let mut lines = wrap_text(&heading, size.width, DIM);
        if size.height >= 10 {
            lines.extend(wrap_text(lang.survivor_shift_legend(), size.width, DIM));
        }

        // The marked row is that of the original circle. The others number their seats anew.
        let row_count = size.height.saturating_sub(lines.len() as u16);
        let turns = find_page_containing(0, row_count, config.people_count);
        let number_width = config.people_count.to_string().len();
        let max_bar_width = usize::from(size.width).saturating_sub(2 * number_width + 9) as u64;
        let max_people = u64::from(config.people_count);
        let to_bar_width =
            |seat_count: u32| (u64::from(seat_count) * max_bar_width).div_ceil(max_people) as usize;
        for RecurrenceLevel { people_count, position, .. } in
            history.compute_recurrence_levels(history.last_seat(), turns).into_iter().rev()
        {
            let seat = Seat::from_index(
                (position as usize + config.start_seat.index()) % people_count as usize,
            );
            let text = format!(
                "n = {people_count:number_width$}  {:number_width$} ",
                config.get_seat_number(seat)
            );
            let mut line =
                build_marked_line(people_count == config.people_count, text.into(), options);
            line.extend([
                "━".repeat(to_bar_width(seat.0)).fg(options.accent_color()),
                "─".repeat(to_bar_width(people_count) - to_bar_width(seat.0)).dim(),
            ]);
            lines.push(line);
        }
        lines
    }

    /// Returns a table that splits each turn's M into full laps and the remainder that selects the seat.
    fn build_lap_table_lines(&self, size: Size) -> Vec<Line<'static>> {
        let Self { history, lang, options, .. } = *self;
        let max_width = usize::from(size.width).saturating_sub(2);
        let mut lines = wrap_text(lang.full_laps_legend(), size.width, DIM);
        lines.push(build_marked_line(false, lang.lap_formula_legend().dim(), options));
        // A turn's M is unknown until the previous turn has ended.
        let known_turn_count =
            (self.eliminated_count + 1).min(history.count_base_eliminations().max(1));
        let current_turn = known_turn_count - 1;
        for turn_index in find_page_containing(
            current_turn,
            size.height.saturating_sub(lines.len() as u16),
            known_turn_count,
        ) {
            let turn = history.get_turn_past_survivors(turn_index);
            let (laps, people_count, remainder) =
                (turn.count_full_laps(), turn.people_count, turn.last_lap_count());
            let candidates = [
                format!("{} = {laps} × {people_count} + {remainder}", turn.count),
                format!("M = {} × {people_count} + {remainder}", format_to_width(laps, 7)),
                format!("M = {} × n + {remainder}", format_to_width(laps, 5)),
            ];
            lines.push(build_marked_line(
                turn_index == current_turn,
                select_first_fitting(candidates, max_width).into(),
                options,
            ));
        }
        lines
    }
}

/// Returns the page of `page_size` indexes that contains `index`, in a list of `item_count` items.
fn find_page_containing(index: u32, page_size: u16, item_count: u32) -> Range<u32> {
    let page_size = u32::from(page_size.max(1)).min(item_count);
    let start = (index / page_size * page_size).min(item_count - page_size);
    start..start + page_size
}
