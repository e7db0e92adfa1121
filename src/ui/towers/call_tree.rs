//! The panel that shows the call tree: finished, open and pending calls.

use std::fmt::Display;

use ratatui::prelude::*;

use super::call_stack::get_no_calls_message;
use super::recurrence::format_recurrences;
use crate::app::{CallStatus, CallTree, CallTreeItem, CallTreeRow, TowersScene};
use crate::i18n::{Lang, Noun, format_to_width};
use crate::puzzle::hanoi::{Disc, Operation, Peg, Puzzle, Rule};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::get_panel_inner_area;
use crate::ui::list::build_row_marker;
use crate::ui::scene_view::DisplayOptions;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The width of the first row below hidden calls: `▸ ╰ 64 discs A → C ✓ 1e19`.
const TOP_ROW_WIDTH: u16 = 25;
/// The width of one level of indentation.
const INDENT_WIDTH: u16 = 2;
/// The largest disc count for which the whole tree can fit on a screen.
const MAX_UNFOLDED_DISCS: u8 = 7;

/// Returns the panel height that shows the whole call tree of `puzzle`, or `u16::MAX` if no screen does.
pub(super) fn compute_preferred_height(puzzle: Puzzle) -> u16 {
    if puzzle.disc_count > MAX_UNFOLDED_DISCS {
        return u16::MAX;
    }
    count_unfolded_rows(Operation::Call(puzzle.root_transfer()), puzzle.rule) + 2
}

/// Returns the label of a call that moves `disc_count` discs, which are scattered if `from` is `None`.
pub(super) fn describe_task(
    disc_count: impl Display,
    from: Option<Peg>,
    to: Peg,
    lang: Lang,
) -> String {
    match from {
        Some(from) => format!("{} {from} → {to}", lang.format_quantity(disc_count, Noun::Disc)),
        None => lang.gather_discs_label(disc_count, to),
    }
}

fn count_unfolded_rows(operation: Operation, rule: Rule) -> u16 {
    match operation {
        Operation::Call(transfer) if transfer.disc_count > 1 => {
            let lines = transfer.iter_operations(rule, 0);
            1 + lines.map(|line| count_unfolded_rows(line, rule)).sum::<u16>()
        }
        Operation::Call(_) | Operation::Move(_) => 1,
    }
}

pub(super) struct CallTreePanel {
    tree: Option<CallTree>,
    /// The text that is shown if there is no tree.
    no_calls_message: &'static str,
    puzzle: Puzzle,
    /// Whether the disc of the last move has yet to land.
    is_disc_moving: bool,
    shows_recurrence: bool,
    lang: Lang,
    options: RenderOptions,
}

impl CallTreePanel {
    /// Creates a panel with as much of the call tree of `scene` as fits in `panel_area`.
    pub(super) fn new(
        scene: &TowersScene,
        panel_area: Rect,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    ) -> Self {
        let Size { width, height } = get_panel_inner_area(panel_area).as_size();
        let max_depth = (width.saturating_sub(TOP_ROW_WIDTH) / INDENT_WIDTH).max(2);
        Self {
            tree: scene.build_call_tree(height.into(), max_depth.into()),
            no_calls_message: get_no_calls_message(scene, lang),
            puzzle: scene.puzzle(),
            is_disc_moving: scene.timeline().is_moving_forward(),
            shows_recurrence: display.shows_move_recurrence && scene.find_trace_cursor().is_none(),
            lang,
            options,
        }
    }

    fn build_row_line(&self, row: &CallTreeRow, width: usize) -> Line<'static> {
        let depth = row.has_next_sibling.len();
        let tree_lines =
            row.has_next_sibling.iter().enumerate().map(|(level, has_next_sibling)| {
                match (level + 1 == depth, has_next_sibling) {
                    (true, true) => "├ ",
                    (true, false) => "╰ ",
                    (false, true) => "│ ",
                    (false, false) => "  ",
                }
            });
        let mut line = Line::from(vec![
            build_row_marker(row.is_current, self.options),
            tree_lines.collect::<String>().dim(),
            self.build_item_span(row.item, row.status),
        ]);
        if row.status == CallStatus::Done && !(row.is_current && self.is_disc_moving) {
            line.push_span(" ✓ ".fg(self.options.success_color()));
            if let CallTreeItem::Call { .. } = row.item {
                let available_width = width.saturating_sub(line.width() + 1);
                line.push_span(format_to_width(row.move_count, available_width));
            }
        }
        line
    }

    /// Returns the description of `item`, styled according to `status`.
    fn build_item_span(&self, item: CallTreeItem, status: CallStatus) -> Span<'static> {
        let (lang, total_count) = (self.lang, self.puzzle.disc_count);
        let text = match item {
            CallTreeItem::Call { disc_count, from, to } => {
                describe_task(disc_count, from, to, lang)
            }
            CallTreeItem::Move(disc) => lang.move_disc_label(disc),
        };
        let style = match (status, item) {
            (CallStatus::Pending, _) => DIM,
            // A move that never completes is an illegal one.
            (CallStatus::Open, CallTreeItem::Move(_)) => BOLD.fg(self.options.error_color()),
            (CallStatus::Done, CallTreeItem::Move(disc)) => {
                let disc = Disc(disc.clamp(1, total_count.into()) as u8);
                self.options.get_disc_text_color(disc, total_count).into()
            }
            (CallStatus::Open, _) => BOLD,
            (CallStatus::Done, _) => Style::new(),
        };
        Span::styled(text, style)
    }
}

impl Widget for CallTreePanel {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let area = buf.draw_panel_border(panel_area, self.lang.call_tree_title());
        let Some(CallTree { hidden_ancestors, rows }) = &self.tree else {
            return buf.draw_paragraph(area.inner(Margin::new(1, 0)), self.no_calls_message, DIM);
        };
        if self.shows_recurrence {
            let equation = format_recurrences(self.puzzle, panel_area.width - 6).remove(0);
            buf.draw_footnote(panel_area, Line::from(equation).centered());
        }

        let mut lines = Vec::new();
        if let Some((root, other_ancestors)) = hidden_ancestors.split_first() {
            // The root's other lines are hidden, which either this mark or the next row says.
            let mark = if other_ancestors.is_empty() { " …" } else { "" };
            let root = self.build_item_span(*root, CallStatus::Open);
            lines.push(Line::from(vec!["  ".into(), root, mark.dim()]));
            let ellipsis = (!other_ancestors.is_empty())
                .then(|| format!("  ⋮ {}", self.lang.hidden_calls_label(other_ancestors.len())));
            lines.extend(ellipsis.map(|text| Line::styled(text, DIM)));
        }
        // If even the lines of the current call do not fit, scroll to keep the current row visible.
        let current_index = rows.iter().position(|row| row.is_current).unwrap_or(0);
        let scroll_offset = (lines.len() + current_index + 1).saturating_sub(area.height.into());
        lines.extend(rows.iter().map(|row| {
            // The visible rows hang from the hidden calls, one level deeper.
            let mut row = row.clone();
            row.has_next_sibling.splice(..0, hidden_ancestors.first().map(|_| false));
            self.build_row_line(&row, area.width.into())
        }));
        let shows_counts = rows.iter().any(|row| {
            row.status == CallStatus::Done && matches!(row.item, CallTreeItem::Call { .. })
        });
        let legend = shows_counts.then(|| format!(" {}", self.lang.call_tree_legend()));
        buf.draw_legend(area, legend, lines.len());
        buf.draw_lines(area, lines.into_iter().skip(scroll_offset));
    }
}
