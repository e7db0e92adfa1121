//! The student's code, with its blanks.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::editor::{Blank, CodeAddress, CodeLine, Draft, Token};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::{LineMark, get_chip_style};
use crate::ui::theme::{BOLD, RenderOptions};

const EMPTY_BLANK_TEXT: &str = "___";

pub(super) struct DraftListing<'a> {
    pub(super) draft: &'a Draft,
    /// The blank that the choice keys change, unless a run hides the selection.
    pub(super) selected_blank: Option<Blank>,
    /// The blank that a hint points out.
    pub(super) faulty_blank: Option<Blank>,
    /// The line of the current step, and its mark.
    pub(super) current_line: Option<(CodeAddress, LineMark)>,
    pub(super) options: RenderOptions,
}

impl DraftListing<'_> {
    /// Returns the index, in reading order, of the blank at `position` when drawn in `area`.
    pub(super) fn find_blank_index_at(&self, area: Rect, position: Position) -> Option<usize> {
        self.list_blank_areas(area).iter().position(|(_, blank_area)| blank_area.contains(position))
    }

    fn format_token(&self, token: Token) -> String {
        match token {
            Token::Text(text) => text.into(),
            Token::Blank(blank) => {
                self.draft.get_choice_text(blank).unwrap_or(EMPTY_BLANK_TEXT.into())
            }
        }
    }

    /// Returns each blank with its cells when drawn in `area`.
    fn list_blank_areas(&self, area: Rect) -> Vec<(Blank, Rect)> {
        let mut areas = Vec::new();
        for (y, line) in (area.y..).zip(self.draft.build_lines()) {
            let mut x = area.x + format_indent(&line).len() as u16;
            for token in line.tokens {
                let width = self.format_token(token).width() as u16;
                if let Token::Blank(blank) = token {
                    areas.push((blank, Rect::new(x, y, width, 1).intersection(area)));
                }
                x += width;
            }
        }
        areas
    }
}

fn format_indent(line: &CodeLine) -> String {
    " ".repeat(1 + 2 * line.depth)
}

impl Widget for DraftListing<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (lines, options) = (self.draft.build_lines(), self.options);
        let build_line = |line: &CodeLine| {
            let spans = line.tokens.iter().map(|&token| {
                let is_empty =
                    matches!(token, Token::Blank(blank) if self.draft.get_choice(blank).is_none());
                let style = if is_empty { BOLD.fg(options.accent_color()) } else { Style::new() };
                Span::styled(self.format_token(token), style)
            });
            [format_indent(line).into()].into_iter().chain(spans).collect()
        };
        buf.draw_lines(area, lines.iter().map(build_line));
        if let Some((address, mark)) = self.current_line
            && let Some(row_index) = lines.iter().position(|line| line.address == Some(address))
        {
            mark.draw(area, row_index, buf, options);
        }
        for (blank, blank_area) in self.list_blank_areas(area) {
            let is_faulty = self.faulty_blank == Some(blank);
            if is_faulty {
                let cross = "×".fg(options.error_color()).bold().into_right_aligned_line();
                buf.draw_line(area, usize::from(blank_area.y.saturating_sub(area.y)), cross);
            }
            if is_faulty || self.selected_blank == Some(blank) {
                let color = if is_faulty { options.error_color() } else { options.accent_color() };
                buf.set_style(blank_area, Style::reset().patch(get_chip_style(color)));
            } else if self.draft.get_choice(blank).is_some() {
                // An underline is legible on any background, and leaves the code in one piece.
                buf.set_style(blank_area, Style::new().underlined());
            }
        }
    }
}
