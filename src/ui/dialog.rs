//! The window of an input dialog.

use ratatui::prelude::*;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::buffer_ext::BufferExt;
use super::theme::{BOLD, DIM, RenderOptions};
use super::wrapping::wrap_text;
use crate::app::{Dialog, DialogKind, TextField};
use crate::i18n::{Lang, format_to_width};
use crate::puzzle::hanoi::MAX_DISCS;

const MAX_CONTENT_WIDTH: u16 = 46;
/// The content width of the dialog for the disc count, which hides as little of the towers as it can.
const DISC_COUNT_WIDTH: u16 = 30;

pub(super) struct DialogWindow<'a> {
    pub(super) dialog: &'a Dialog,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl DialogWindow<'_> {
    /// Draws the window in the center of `area`, and returns the position of its text cursor.
    pub(super) fn draw(self, area: Rect, buf: &mut Buffer) -> Option<Position> {
        let Self { dialog, lang, options } = self;
        let (title, labels, instructions) = match dialog.kind {
            DialogKind::DiscCount => (
                lang.towers_tab_title(),
                vec![lang.discs_title()],
                lang.disc_range_message(MAX_DISCS),
            ),
            DialogKind::Seek { max_step } => (
                lang.go_to_title(),
                vec![lang.step_title()],
                lang.step_range_message(format_to_width(max_step, 41)),
            ),
            DialogKind::CircleConfig => (
                lang.circle_tab_title(),
                vec![lang.people_title(), "M", lang.passwords_title()],
                lang.passwords_field_help().into(),
            ),
        };
        let max_width = if matches!(dialog.kind, DialogKind::DiscCount) {
            DISC_COUNT_WIDTH
        } else {
            MAX_CONTENT_WIDTH
        };
        let width = (area.width - 4).min(max_width);
        let message_lines = match &dialog.error {
            Some(error) => wrap_text(error, width, BOLD.fg(options.error_color())),
            None => wrap_text(&instructions, width, DIM),
        };
        let height = (labels.len() + 1 + message_lines.len().max(2)) as u16;
        let content_area =
            buf.draw_window(area, title, Size::new(width, height), options.accent_color());

        let label_width = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 1;
        let (mut lines, mut cursor) = (Vec::new(), None);
        for (index, (label, field)) in labels.into_iter().zip(&dialog.fields).enumerate() {
            let is_focused = index == dialog.focused_index;
            let label = format!("{label}{:1$}", "", label_width - label.width());
            let mut line = Line::from(if is_focused {
                vec![label.bold(), "▸ ".fg(options.accent_color())]
            } else {
                vec![label.into(), "  ".into()]
            });
            let spans = build_field_spans(field, is_focused, usize::from(width) - label_width - 2);
            if is_focused {
                let column = (line.width() + spans[0].width()) as u16;
                cursor =
                    Some(Position::new(content_area.x + column, content_area.y + index as u16));
            }
            line.extend(spans);
            lines.push(line);
        }
        buf.draw_lines(
            content_area,
            lines.into_iter().chain([Line::default()]).chain(message_lines),
        );
        cursor.filter(|&cursor| content_area.contains(cursor))
    }
}

/// Returns the text of `field` around its cursor, for `width` columns. The cursor follows the first span.
fn build_field_spans(field: &TextField, is_focused: bool, width: usize) -> Vec<Span<'_>> {
    // One column is reserved for the cursor.
    let (text, max_width) = (field.text(), width - 1);
    if !is_focused || (field.is_selected() && !text.is_empty()) {
        let style = if is_focused { Style::new().reversed() } else { Style::new() };
        return vec![Span::styled(&text[..count_fitting_bytes(text.chars(), max_width)], style)];
    }
    let (before, rest) = field.split_at_cursor();
    let (at_cursor, after) = rest.split_at(rest.chars().next().map_or(0, char::len_utf8));
    vec![
        before[before.len() - count_fitting_bytes(before.chars().rev(), max_width)..].into(),
        if at_cursor.is_empty() { " " } else { at_cursor }.reversed(),
        after[..count_fitting_bytes(after.chars(), max_width)].into(),
    ]
}

/// Returns the UTF-8 length of the longest prefix of `characters` that fits in `max_width` columns.
fn count_fitting_bytes(characters: impl Iterator<Item = char>, max_width: usize) -> usize {
    let mut width = 0;
    let fitting = characters.take_while(|character| {
        width += character.width().unwrap_or(0);
        width <= max_width
    });
    fitting.map(char::len_utf8).sum()
}
