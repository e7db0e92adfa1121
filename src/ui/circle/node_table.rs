//! The nodes of a student's list, in seat order. A program with a bug can link them in any way, so
//! each node states its `next`.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::text::{format_password, get_eliminated_chip_style};
use crate::app::{Pace, TrialCursor};
use crate::i18n::Lang;
use crate::puzzle::josephus::program::Variables;
use crate::puzzle::josephus::{EliminationHistory, Seat};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The columns of a node, and of the link after it.
const NODE_WIDTH: u16 = 3;
const LINK_WIDTH: u16 = 2;
const LAST_LINK: &str = "─▸1";
/// The rows of the pointers, the seats, the passwords and the links.
const TABLE_HEIGHT: u16 = 4;

pub(super) struct NodeTablePanel<'a> {
    pub(super) history: &'a EliminationHistory,
    /// The program's current step, or `None` before it has started.
    pub(super) cursor: Option<TrialCursor<'a>>,
    pub(super) pace: Pace,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl NodeTablePanel<'_> {
    fn get_variables(&self) -> Option<&Variables> {
        self.cursor.map(|cursor| &cursor.get_step().variables)
    }

    fn count_printed_seats(&self) -> usize {
        self.cursor.map_or(0, |cursor| cursor.get_step().eliminated_count as usize)
    }

    /// Returns the names of the pointers that point at `seat`.
    fn build_pointer_label(&self, seat: Seat) -> Line<'static> {
        let accent = BOLD.fg(self.options.accent_color());
        let pointers = match self.get_variables() {
            Some(variables) => {
                [(variables.prev, "prev".bold()), (variables.p, Span::styled("p", accent))]
            }
            None => {
                [(Seat(1), "first".dim()), (Seat(self.history.config().people_count), "last".dim())]
            }
        };
        let names = pointers.into_iter().filter(|&(target, _)| target == seat);
        names.flat_map(|(_, name)| ["=".dim(), name]).skip(1).collect()
    }

    fn select_node_style(&self, seat: Seat) -> Style {
        let Self { history, options, .. } = *self;
        let people_count = history.config().people_count;
        let mut printed_seats = history.iter_remaining_seats(0).take(self.count_printed_seats());
        if printed_seats.any(|printed| printed == seat) && seat != history.last_seat() {
            get_eliminated_chip_style(options)
        } else if self.pace == Pace::Normal
            && self.get_variables().is_some_and(|variables| variables.p == seat)
        {
            get_chip_style(options.accent_color())
        } else {
            get_chip_style(options.get_seat_fill_color(seat, people_count))
        }
    }

    /// Draws the node of `seat` in `column`, which is part of `area`.
    fn draw_node(&self, seat: Seat, column: Rect, area: Rect, buf: &mut Buffer) {
        let config = self.history.config();
        let successor = Seat(seat.0 % config.people_count + 1);
        let next =
            self.get_variables().map_or(successor, |variables| variables.next_seats[seat.index()]);
        let (style, x) = (self.select_node_style(seat), i32::from(column.x + NODE_WIDTH / 2));
        buf.draw_label(area, (x, column.y.into()), self.build_pointer_label(seat));
        buf.draw_line(column, 1, Span::styled(format!(" {} ", seat.0), style));
        buf.draw_line(column, 2, Span::styled(format_password(config, seat), style.not_bold()));
        let link_style = if next == successor { DIM } else { BOLD };
        buf.draw_line(column, 3, Span::styled(format!("→{}", next.0), link_style));
        if next == successor {
            // The link of the last node names its target, which is at the other end.
            let link = if next == Seat(1) { LAST_LINK } else { "─▸" };
            let link_area = Rect { x: column.right(), width: link.width() as u16, ..column };
            buf.draw_line(link_area.intersection(area), 1, link.dim());
        }
    }
}

impl Widget for NodeTablePanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { history, lang, .. } = self;
        let area = buf.draw_panel_border(panel_area, lang.linked_list_title());
        let table_area = area.centered_vertically(Constraint::Length(TABLE_HEIGHT));
        let table_area = Rect { width: area.width.saturating_sub(LINK_WIDTH), ..table_area };
        let columns = Layout::horizontal(vec![NODE_WIDTH; history.config().people_count as usize])
            .spacing(LINK_WIDTH)
            .flex(Flex::Center)
            .split(table_area);
        for (index, &column) in columns.iter().enumerate() {
            self.draw_node(Seat::from_index(index), column, area, buf);
        }
        let printed_seats = history.iter_remaining_seats(0).take(self.count_printed_seats());
        let seats: Vec<_> = printed_seats.map(|seat| seat.0.to_string()).collect();
        let footnote = match seats[..] {
            [] => lang.node_fields_legend().dim(),
            _ => lang.printed_seats_label(seats.join(" ")).into(),
        };
        buf.draw_footnote(panel_area, footnote.into());
    }
}
