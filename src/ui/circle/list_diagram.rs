//! The diagram of the circular linked list: its nodes, their links, and the pointers `prev` and `p`.

use ratatui::prelude::*;

use super::list_program::{ProgramState, Statement};
use super::text::{
    center_seat_number, count_seat_digits, format_password, get_eliminated_chip_style,
};
use crate::app::Pace;
use crate::i18n::{Lang, format_grouped};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Seat};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The columns of a link, and of each end of the link from the last node to the first.
const LINK_WIDTH: usize = 2;
/// The nodes that are always shown: `prev`, `p` and `p.next`.
const MIN_NODE_COUNT: usize = 3;

pub(super) struct ListDiagram<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) state: &'a ProgramState,
    pub(super) pace: Pace,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

/// Returns the rows of the diagram for `config`: the pointers, the nodes, any passwords, the link
/// that bypasses `p`, and the link to the first node.
pub(super) fn count_diagram_rows(config: &JosephusConfig) -> u16 {
    4 + u16::from(config.has_passwords())
}

impl Widget for ListDiagram<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { history, state, options, .. } = self;
        let (config, width) = (history.config(), usize::from(area.width));
        let count_fitting_nodes =
            |node_width| width.saturating_sub(LINK_WIDTH) / (node_width + LINK_WIDTH);
        let digit_count = count_seat_digits(config);
        let has_padding = count_fitting_nodes(digit_count + 2) >= MIN_NODE_COUNT;
        let node_width = digit_count + if has_padding { 2 } else { 0 };
        let (nodes, hidden_count) =
            self.select_visible_nodes(count_fitting_nodes(node_width).max(MIN_NODE_COUNT) as u32);
        let pitch = node_width + LINK_WIDTH;
        let inner_width = nodes.len() * pitch;

        let mut lines = vec![Line::default(), self.build_node_line(&nodes, node_width)];
        if config.has_passwords() {
            lines.push(self.build_password_line(&nodes, node_width));
        }
        lines.push(format!("│{:inner_width$}│", "").dim().into());
        let bypass_row = i32::from(area.y) + lines.len() as i32 - 1;
        lines.push(self.build_back_link_line(inner_width, hidden_count));
        buf.draw_lines(area, lines);

        let prev_index = nodes.iter().position(|&node| node == state.prev).unwrap_or(0);
        let prev_column =
            i32::from(area.x) + (prev_index * pitch + LINK_WIDTH + node_width / 2) as i32;
        let (pointer_row, accent) = (area.y.into(), BOLD.fg(options.accent_color()));
        let current_column = prev_column + pitch as i32;
        let p_label = Span::styled("p", accent);
        if nodes.len() == 1 {
            buf.draw_label(
                area,
                (prev_column, pointer_row),
                vec!["prev".bold(), "=".dim(), p_label],
            );
        } else {
            // In a node of even width, a single digit is left of the center.
            let digit_column = current_column - i32::from(node_width.is_multiple_of(2));
            buf.draw_label(area, (prev_column, pointer_row), "prev".bold());
            buf.draw_label(area, (digit_column, pointer_row), p_label);
        }
        if state.statement == Statement::Unlink {
            // With two nodes, the link leads from `prev` back to itself.
            let (center, length) =
                if nodes.len() > 2 { (current_column, 2 * pitch - 1) } else { (prev_column, 1) };
            let link = Span::styled(format!("╰{}▸╯", "─".repeat(length - 1)), accent);
            buf.draw_label(area, (center, bypass_row), link);
        }
    }
}

impl ListDiagram<'_> {
    /// Returns up to `max_nodes` consecutive nodes that include `prev`, `p` and `p.next` in that
    /// order, and the number of hidden nodes. The range scrolls by a page at its edge.
    fn select_visible_nodes(&self, max_nodes: u32) -> (Vec<Seat>, u32) {
        let snapshot = self.history.get_snapshot(self.state.turn_index);
        let node_count = snapshot.people_count();
        let visible_count = max_nodes.min(node_count);
        let page_size = visible_count.saturating_sub(2).max(1);
        let first_rank = snapshot.get_rank(self.state.prev) / page_size * page_size;
        let nodes = (first_rank..first_rank + visible_count)
            .map(|rank| snapshot.select_seat(rank % node_count));
        (nodes.collect(), node_count - visible_count)
    }

    /// Returns the chips of `nodes`, each `node_width` columns wide, with the links between them.
    fn build_node_line(&self, nodes: &[Seat], node_width: usize) -> Line<'static> {
        let mut line = Line::default();
        for (index, &seat) in nodes.iter().enumerate() {
            let arrow = match index {
                0 => "╭▸",
                _ if seat == self.state.p && self.state.statement == Statement::Unlink => "  ",
                _ => "─▸",
            };
            let width = self.compute_chip_width(seat, node_width);
            let text = format!("{:^width$}", self.history.config().get_seat_number(seat));
            let is_bypassed = seat == self.state.prev && self.state.statement == Statement::Unlink;
            let link_start = if is_bypassed { " " } else { "─" }.repeat(node_width - width);
            line.extend([
                arrow.dim(),
                Span::styled(text, self.select_node_style(seat)),
                link_start.dim(),
            ]);
        }
        line.push_span("─╮".dim());
        line
    }

    /// Returns the passwords of `nodes`, omitting those wider than `node_width` columns.
    fn build_password_line(&self, nodes: &[Seat], node_width: usize) -> Line<'static> {
        let mut line = Line::default();
        for (index, &seat) in nodes.iter().enumerate() {
            let password = Some(format_password(self.history.config(), seat))
                .filter(|text| text.len() <= node_width)
                .unwrap_or_default();
            let style = self.select_node_style(seat).not_bold();
            let margin = if index == 0 { "│ " } else { "  " };
            let width = self.compute_chip_width(seat, node_width);
            line.extend([
                margin.dim(),
                Span::styled(format!("{password:^width$}"), style),
                " ".repeat(node_width - width).into(),
            ]);
        }
        line.push_span(" │".dim());
        line
    }

    /// Returns `node_width`, or one less if that centers the number of `seat` and holds its password.
    fn compute_chip_width(&self, seat: Seat, node_width: usize) -> usize {
        let config = self.history.config();
        let (_, spare_width) = center_seat_number(config, seat, node_width);
        let needs_full_width = format_password(config, seat).len() == node_width;
        if needs_full_width { node_width } else { node_width - spare_width }
    }

    fn select_node_style(&self, seat: Seat) -> Style {
        let Self { history, state, pace, options, .. } = *self;
        let people_count = history.config().people_count;
        match state.statement {
            // Fills would flash when pages scroll quickly.
            _ if pace != Pace::Normal => BOLD.fg(options.get_seat_text_color(seat, people_count)),
            Statement::Unlink if seat == state.p => get_eliminated_chip_style(options),
            statement if seat == state.p && statement != Statement::While => {
                get_chip_style(options.accent_color())
            }
            _ => get_chip_style(options.get_seat_fill_color(seat, people_count)),
        }
    }

    /// Returns the link from the last node back to the first, `inner_width` columns between its
    /// corners, labeled with `hidden_count` if that is not zero.
    fn build_back_link_line(&self, inner_width: usize, hidden_count: u32) -> Line<'static> {
        let label = match hidden_count {
            0 => Span::default(),
            _ => format!(" {} ", self.lang.hidden_count_label(format_grouped(hidden_count))).into(),
        };
        let label = if label.width() <= inner_width { label } else { " … ".into() };
        let rule_width = inner_width - label.width();
        let [left, right] = [rule_width / 2, rule_width.div_ceil(2)].map(|width| "─".repeat(width));
        Span::styled(format!("╰{left}{label}{right}╯"), DIM).into()
    }
}
