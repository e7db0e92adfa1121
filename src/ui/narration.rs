//! Wraps and draws the narration below the picture.

use ratatui::prelude::*;
use textwrap::WrapAlgorithm;
use unicode_width::UnicodeWidthStr;

use super::buffer_ext::BufferExt;
use super::theme::{BOLD, DIM, RenderOptions};
use super::wrapping::{create_wrap_options, split_into_words};
use crate::app::{Message, MessageKind};

/// The number of columns of text that a scene's narration may need: two rows of an 80-column screen.
const MAX_NARRATION_COLUMNS: u16 = 2 * 78;

/// Returns the rows to reserve for a scene's narration: at least two, and otherwise at most a fifth
/// of `available_size`, which it shares with the picture.
pub(super) fn compute_default_narration_height(available_size: Size) -> u16 {
    MAX_NARRATION_COLUMNS.div_ceil(available_size.width).min(available_size.height / 5).max(2)
}

/// The rule for where a message may start.
#[derive(Clone, Copy)]
enum Packing {
    /// Each message starts on a new row.
    NewRow,
    /// A message continues the current row if all of it fits there.
    SameRowIfComplete,
    /// A message continues the current row if its first word fits there.
    SameRow,
}

impl Packing {
    /// All rules, from the most readable to the most compact.
    const ALL: [Self; 3] = [Self::NewRow, Self::SameRowIfComplete, Self::SameRow];
}

/// Messages that have been wrapped into rows.
#[derive(Default)]
pub(super) struct WrappedText {
    /// The message fragments on each row.
    rows: Vec<Vec<Message>>,
    min_height: u16,
}

impl WrappedText {
    /// Wraps as many of `messages` as fit completely in `size`, but always the first.
    pub(super) fn fit_messages(messages: &[Message], size: Size) -> Self {
        (1..=messages.len())
            .rev()
            .flat_map(|count| Packing::ALL.map(|packing| (count, packing)))
            .find_map(|(count, packing)| {
                let text = Self::wrap_messages(&messages[..count], size, packing);
                (count == 1 || text.height() == size.height).then_some(text)
            })
            .unwrap_or(Self { rows: Vec::new(), min_height: size.height })
    }

    /// Wraps all `messages` to the width of `size`, exceeding its height if necessary.
    pub(super) fn wrap_all_messages(messages: &[Message], size: Size) -> Self {
        let candidates = Packing::ALL.map(|packing| Self::wrap_messages(messages, size, packing));
        candidates.into_iter().min_by_key(Self::height).unwrap_or_default()
    }

    /// Returns the number of text rows, or the height that was requested if that is greater.
    pub(super) fn height(&self) -> u16 {
        self.min_height.max(self.rows.len() as u16)
    }

    pub(super) fn draw(&self, area: Rect, buf: &mut Buffer, options: RenderOptions) {
        let lines = self.rows.iter().map(|row| {
            row.iter()
                .map(|fragment| {
                    Span::styled(&fragment.text, get_message_style(fragment.kind, options))
                })
                .collect()
        });
        buf.draw_lines(area, lines);
    }

    fn wrap_messages(messages: &[Message], size: Size, packing: Packing) -> Self {
        let width = usize::from(size.width);
        let mut rows: Vec<Vec<Message>> = Vec::new();
        let mut separator = "";
        for Message { text, kind } in messages {
            let used_width: usize =
                rows.last().into_iter().flatten().map(|fragment| fragment.text.width()).sum();
            let start_column = used_width + separator.len();
            let first_word_width = split_into_words(text).next().map_or(0, |word| word.width());
            let continues_row = used_width > 0
                && match packing {
                    Packing::NewRow => false,
                    Packing::SameRowIfComplete => start_column + text.width() <= width,
                    Packing::SameRow => start_column + first_word_width <= width,
                };
            let indent = " ".repeat(if continues_row { start_column } else { 0 });
            let wrap_options = create_wrap_options(width)
                .initial_indent(&indent)
                .wrap_algorithm(WrapAlgorithm::FirstFit);
            let mut lines = textwrap::wrap(text, wrap_options).into_iter();
            if let Some(row) = rows.last_mut().filter(|_| continues_row) {
                row.extend(
                    lines.next().map(|line| {
                        Message::new(format!("{separator}{}", line.trim_start()), *kind)
                    }),
                );
            }
            rows.extend(lines.map(|line| vec![Message::new(line, *kind)]));
            // Full-width punctuation already includes the space after it.
            separator = if text.ends_with(['。', '！', '？']) { "" } else { " " };
        }
        Self { rows, min_height: size.height }
    }
}

fn get_message_style(kind: MessageKind, options: RenderOptions) -> Style {
    match kind {
        MessageKind::Plain => Style::new(),
        MessageKind::Muted => DIM,
        MessageKind::Hint => BOLD.fg(options.accent_color()),
        MessageKind::Warning => Style::new().fg(options.error_color()),
        MessageKind::Success => BOLD.fg(options.success_color()),
        MessageKind::Failure => BOLD.fg(options.error_color()),
    }
}
