//! The status line: the progress as a count and a bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::symbols::line::THICK_HORIZONTAL;
use ratatui::widgets::LineGauge;
use unicode_width::UnicodeWidthStr;

use super::buffer_ext::BufferExt;
use super::theme::{DIM, RenderOptions};
use crate::app::{App, Playback, Progress};
use crate::i18n::{Lang, format_to_width};
use crate::text::SeekTarget;

/// A phrase such as "Move 3 / 7", whose arguments are the formatted current and total counts.
pub(super) type ProgressPhrase = fn(Lang, String, String) -> String;

pub(super) struct StatusLine {
    progress: Progress,
    phrase: ProgressPhrase,
    lang: Lang,
    bar_color: Color,
}

impl StatusLine {
    pub(super) fn new(app: &App, phrase: ProgressPhrase, options: RenderOptions) -> Self {
        Self {
            progress: app.get_progress(),
            phrase,
            lang: app.lang(),
            bar_color: options.accent_color(),
        }
    }

    /// Returns the part of `area` that the progress bar occupies. It leaves space for the widest
    /// possible label, so that it does not move during playback.
    pub(super) fn compute_bar_area(&self, area: Rect) -> Rect {
        let powers_of_ten =
            (0..=self.progress.total.max(1).ilog10()).map(|exponent| 10_u128.pow(exponent));
        let widest_count = powers_of_ten
            .max_by_key(|&count| format_current_count(count, area.width).len())
            .unwrap_or(0);
        let label_width = self.format_label(widest_count, area.width).width() as u16 + 2;
        let [_, bar_area] = Layout::horizontal([Length(label_width), Fill(1)]).areas(area);
        bar_area
    }

    /// Returns the seek target for a click at screen column `x`, when drawn in `area`.
    pub(super) fn find_seek_target(&self, area: Rect, x: u16) -> SeekTarget {
        let bar_area = self.compute_bar_area(area);
        let ratio =
            SeekTarget::from_ratio(x.saturating_sub(bar_area.x), bar_area.width.saturating_sub(1));
        ratio.resolve_step(self.progress.total).map_or(ratio, SeekTarget::Step)
    }

    /// Returns the label for `current` out of the total, shortened for a line of `line_width` columns.
    fn format_label(&self, current: u128, line_width: u16) -> String {
        let Self { phrase, lang, progress: Progress { total, .. }, .. } = *self;
        let total_width = usize::from(line_width / 3).saturating_sub(13).max(9);
        let label = phrase(
            lang,
            format_current_count(current, line_width),
            format_to_width(total, total_width),
        );
        if label.width() <= line_width.into() {
            return label;
        }
        phrase(lang, format_to_width(current, 5), format_to_width(total, 5))
    }
}

impl Widget for StatusLine {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Progress { current, total } = self.progress;
        buf.draw_line(area, 0, self.format_label(current, area.width));
        let bar_area = self.compute_bar_area(area);
        if bar_area.is_empty() {
            return;
        }
        // Integer arithmetic, because a float would fill the bar before the last of 2^64 moves.
        let filled_width = (current * u128::from(bar_area.width)).checked_div(total).unwrap_or(0);
        // `LineGauge` rounds down, and leaves one blank column after its label.
        LineGauge::default()
            .ratio(((filled_width as f64 + 0.5) / f64::from(bar_area.width)).min(1.0))
            .label("")
            .filled_symbol(THICK_HORIZONTAL)
            .filled_style(self.bar_color)
            .unfilled_style(DIM)
            .render(Rect { x: bar_area.x - 1, width: bar_area.width + 1, ..bar_area }, buf);
    }
}

/// Formats `count` in full if a status line of `line_width` columns has space for it.
fn format_current_count(count: u128, line_width: u16) -> String {
    format_to_width(count, usize::from(line_width / 3).saturating_sub(9).max(7))
}

/// Returns a right-aligned line with the time until `playback` ends, or `None` unless it is playing.
pub(super) fn build_remaining_time_line(playback: &Playback, lang: Lang) -> Option<Line<'static>> {
    let duration = lang.format_duration(playback.compute_remaining_seconds()?);
    Some(Line::from(lang.remaining_time_label(duration)).right_aligned())
}
