//! Drawing methods for text, panels and windows. All of them clip to the given area.

use std::borrow::BorrowMut;

use ratatui::buffer::CellWidth;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear};

use super::layout::center_area;
use super::theme::{BOLD, DIM};
use super::wrapping::wrap_text;

/// The fewest columns on each side of a window for which the screen behind it stays visible.
const MIN_BACKDROP_WIDTH: u16 = 6;

/// A cell's column and row. It is signed, because geometry may place it outside the screen.
pub(super) type CellPosition = (i32, i32);

/// Drawing methods for a [`Buffer`].
pub(super) trait BufferExt: BorrowMut<Buffer> {
    /// Draws `line` on the row at `row_index` of `area`, with the line's own alignment.
    fn draw_line<'a>(&mut self, area: Rect, row_index: usize, line: impl Into<Line<'a>>) {
        if let Some(row) = area.rows().nth(row_index) {
            line.into().render(row, self.borrow_mut());
        }
    }

    /// Draws as many of `lines` as fit, from the top of `area`.
    fn draw_lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        for (row, line) in area.rows().zip(lines) {
            line.render(row, self.borrow_mut());
        }
    }

    /// Draws `text` from the top of `area`, wrapped to its width.
    fn draw_paragraph(&mut self, area: Rect, text: &str, style: Style) {
        self.draw_lines(area, wrap_text(text, area.width, style));
    }

    /// Draws `lines` dimmed at the bottom of `area`, if they fit and leave `reserved_rows` free.
    fn draw_legend(
        &mut self,
        area: Rect,
        lines: impl IntoIterator<Item = String>,
        reserved_rows: usize,
    ) {
        let lines: Vec<_> = lines.into_iter().map(|line| Line::from(line.dim())).collect();
        if reserved_rows + lines.len() <= area.height.into()
            && lines.iter().all(|line| line.width() <= area.width.into())
        {
            let [_, legend_area] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(lines.len() as u16)])
                    .areas(area);
            self.draw_lines(legend_area, lines);
        }
    }

    /// Draws `line` over the existing cells, centered on `center` but shifted to stay inside `area`.
    fn draw_label<'a>(&mut self, area: Rect, center: CellPosition, line: impl Into<Line<'a>>) {
        let line = line.into();
        if let Some(label_area) = compute_label_area(area, center, line.width()) {
            self.clear_area(label_area);
            self.borrow_mut().set_line(label_area.x, label_area.y, &line, label_area.width);
        }
    }

    /// Draws `count` copies of `symbol` as a label centered on `center`, inside `area`.
    fn draw_repeated_symbol(
        &mut self,
        area: Rect,
        center: CellPosition,
        symbol: char,
        count: usize,
        style: Style,
    ) {
        if let Some(label_area) = compute_label_area(area, center, count) {
            self.clear_area(label_area);
            for position in label_area.positions() {
                self.replace_cell(position, symbol, style);
            }
        }
    }

    /// Replaces both the symbol and the style of the cell at `position`, if it is on the screen.
    fn replace_cell(&mut self, position: Position, symbol: char, style: Style) {
        if let Some(cell) = self.borrow_mut().cell_mut(position) {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Clears `area`, and any double-width character that straddles its left edge.
    fn clear_area(&mut self, area: Rect) {
        for row in area.rows() {
            let left_cell =
                row.x.checked_sub(1).and_then(|x| self.borrow_mut().cell_mut((x, row.y)));
            if let Some(wide_cell) = left_cell.filter(|cell| cell.cell_width() > 1) {
                wide_cell.reset();
            }
        }
        Clear.render(area, self.borrow_mut());
    }

    /// Draws a dim border with `title` around `area`, and returns the area inside it.
    fn draw_panel_border(&mut self, area: Rect, title: &str) -> Rect {
        let block = create_titled_block(title, DIM);
        (&block).render(area, self.borrow_mut());
        block.inner(area)
    }

    /// Joins the top border of the panel at `area` to the sides of the panel above it, whose bottom
    /// border it replaces.
    fn join_top_border(&mut self, area: Rect) {
        self.replace_cell(area.as_position(), '├', DIM);
        self.replace_cell(Position::new(area.right() - 1, area.y), '┤', DIM);
    }

    /// Draws an empty window for `content_size` in the center of `area`. Returns the content's area.
    fn draw_window(
        &mut self,
        area: Rect,
        title: &str,
        content_size: Size,
        border_color: Color,
    ) -> Rect {
        let padding = Margin::new(1, u16::from(area.height >= content_size.height + 4));
        let window_area = center_area(
            area,
            content_size.width + 2 * (1 + padding.horizontal),
            content_size.height + 2 * (1 + padding.vertical),
        );
        let block = create_titled_block(title, border_color.into());
        // A border or text right beside the window would look like part of it.
        let padded_area = window_area.outer(Margin::new(1, 0)).intersection(area);
        // A window that spans `area` would leave only fragments of the panels above and below it.
        let spans_area = area.width < padded_area.width + 2 * MIN_BACKDROP_WIDTH;
        self.clear_area(if spans_area { area } else { padded_area });
        (&block).render(window_area, self.borrow_mut());
        block.inner(window_area).inner(padding)
    }

    /// Draws `line` in the bottom border of the panel at `panel_area`, if it fits.
    fn draw_footnote(&mut self, panel_area: Rect, mut line: Line) {
        line.spans.insert(0, " ".into());
        line.push_span(" ");
        line.iter_mut().for_each(|span| span.style = Style::new().not_dim().patch(span.style));
        let area = panel_area.inner(Margin::new(2, 0));
        if line.width() <= area.width.into() {
            self.draw_line(area, usize::from(area.height.saturating_sub(1)), line);
        }
    }
}

impl BufferExt for Buffer {}

fn create_titled_block(title: &str, border_style: Style) -> Block<'static> {
    let title = Span::styled(format!(" {title} "), BOLD.fg(Color::Reset).not_dim());
    Block::bordered().border_type(BorderType::Rounded).border_style(border_style).title(title)
}

/// Returns the one-row area of a label of `width` columns, centered on a cell but shifted to stay
/// inside `area`. Returns `None` if the cell's row is outside `area`.
fn compute_label_area(area: Rect, (x, y): CellPosition, width: usize) -> Option<Rect> {
    let width = (width as i32).min(area.width.into());
    let left = (x - width / 2).clamp(area.x.into(), i32::from(area.right()) - width);
    let is_row_inside = (i32::from(area.y)..area.bottom().into()).contains(&y);
    is_row_inside.then(|| Rect::new(left as u16, y as u16, width as u16, 1))
}
