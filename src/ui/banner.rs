//! Messages from a front end, shown on extra rows below the app.

use std::iter;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::buffer_ext::BufferExt;
use super::theme::{BOLD, DIM, RenderOptions};
use super::wrapping::wrap_text;

const MESSAGE_SEPARATOR: &str = "   ";

/// Messages shown below the app. The first is highlighted, and an empty banner takes no rows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Banner(pub Vec<String>);

impl Banner {
    /// Returns the part of `screen_area` above the banner, which is left for the app.
    pub fn compute_app_area(&self, screen_area: Rect) -> Rect {
        let height = self.build_lines(screen_area, BOLD).len() as u16;
        let [app_area, _] = Layout::vertical([Fill(1), Length(height)]).areas(screen_area);
        app_area
    }

    /// Draws the banner at the bottom of `buf`.
    pub fn draw(&self, options: RenderOptions, buf: &mut Buffer) {
        let lines = self.build_lines(buf.area, BOLD.fg(options.accent_color()));
        let [_, area] = Layout::vertical([Fill(1), Length(lines.len() as u16)]).areas(buf.area);
        buf.draw_lines(area.inner(Margin::new(1, 0)), lines);
    }

    /// Returns the messages packed side by side, limited to a quarter of the height of `screen_area`.
    fn build_lines(&self, screen_area: Rect, first_style: Style) -> Vec<Line<'static>> {
        let width = screen_area.width.saturating_sub(2).max(1);
        let styles = iter::once(first_style).chain(iter::repeat(DIM));
        let mut lines: Vec<Line> = Vec::new();
        for fragment in
            self.0.iter().zip(styles).flat_map(|(text, style)| wrap_text(text, width, style))
        {
            match lines.last_mut() {
                Some(line)
                    if line.width() + MESSAGE_SEPARATOR.len() + fragment.width()
                        <= width.into() =>
                {
                    line.push_span(MESSAGE_SEPARATOR);
                    line.extend(fragment);
                }
                _ => lines.push(fragment),
            }
        }
        lines.truncate((screen_area.height / 4).into());
        lines
    }
}
