//! The panel in which a teacher sees how the class answered a question.

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::i18n::Lang;
use crate::lesson::AnswerDistribution;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The columns after a bar, for a count of three digits and a check mark.
const COUNT_WIDTH: usize = 6;
/// The narrowest bar that can stand beside its label. Otherwise each label gets a row of its own.
const MIN_BAR_WIDTH: usize = 8;

/// One bar of the chart.
struct Bar<'a> {
    label: &'a str,
    count: u32,
    is_correct: bool,
}

pub(super) struct AnswerChartPanel<'a> {
    /// The first round, and the second if there was one.
    pub(super) rounds: &'a [AnswerDistribution],
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl AnswerChartPanel<'_> {
    /// Returns at most `max_count` bars for `distribution`. The last stands for all the answers left out.
    fn list_bars<'a>(
        &self,
        distribution: &'a AnswerDistribution,
        max_count: usize,
    ) -> Vec<Bar<'a>> {
        let listed_count: u32 = distribution.groups.iter().map(|group| group.count).sum();
        let fits =
            distribution.groups.len() <= max_count && listed_count == distribution.answered_count;
        let mut groups: Vec<_> = distribution.groups.iter().collect();
        if !fits {
            groups.sort_by_key(|group| std::cmp::Reverse((group.is_correct, group.count)));
            groups.truncate(max_count.saturating_sub(1));
        }
        let other_count =
            distribution.answered_count - groups.iter().map(|group| group.count).sum::<u32>();
        let other =
            Bar { label: self.lang.other_answers_label(), count: other_count, is_correct: false };
        let bars = groups.into_iter().map(|group| Bar {
            label: group.label.get(self.lang),
            count: group.count,
            is_correct: group.is_correct,
        });
        bars.chain((!fits).then_some(other)).collect()
    }

    /// Returns the lines of a bar chart of `distribution` that fits `size`.
    fn build_chart_lines(
        &self,
        distribution: &AnswerDistribution,
        size: Size,
    ) -> Vec<Line<'static>> {
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let measure_labels =
            |bars: &[Bar]| bars.iter().map(|bar| bar.label.width()).max().unwrap_or(0) + 1;
        let mut bars = self.list_bars(distribution, height);
        let has_label_rows = measure_labels(&bars) + MIN_BAR_WIDTH + COUNT_WIDTH > width;
        if has_label_rows {
            bars = self.list_bars(distribution, height / 2);
        }
        let label_width = if has_label_rows { 0 } else { measure_labels(&bars) };
        let max_bar_width = width.saturating_sub(label_width + COUNT_WIDTH);
        let max_count = bars.iter().map(|bar| bar.count).max().unwrap_or(0).max(1) as usize;
        let has_spacing = !has_label_rows && self.rounds.len() == 1 && 2 * bars.len() <= height + 1;

        let mut lines = Vec::new();
        for Bar { label, count, is_correct } in bars {
            let (style, mark) =
                if is_correct { (self.options.success_color().into(), " ✓") } else { (DIM, "") };
            let mut line = Line::from(label.to_owned());
            if has_label_rows {
                lines.push(std::mem::take(&mut line));
            }
            let bar_width = (count as usize * max_bar_width).div_ceil(max_count);
            let count_text = format!("{}{count}{mark}", if bar_width > 0 { " " } else { "" });
            line.extend([
                " ".repeat(label_width.saturating_sub(line.width())).into(),
                Span::styled("█".repeat(bar_width), style),
                Span::styled(count_text, if is_correct { BOLD.patch(style) } else { BOLD }),
            ]);
            lines.push(line);
            lines.extend(has_spacing.then(Line::default));
        }
        lines
    }
}

impl Widget for AnswerChartPanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { rounds, lang, .. } = self;
        buf.clear_area(panel_area);
        let area = buf.draw_panel_border(panel_area, lang.class_title()).inner(Margin::new(1, 0));
        let blocks = Layout::vertical(vec![Fill(1); rounds.len()]).spacing(1).split(area);
        for ((round_number, distribution), &block) in (1..).zip(rounds).zip(blocks.iter()) {
            let heading = match distribution.compute_correct_percent() {
                Some(percent) if rounds.len() == 1 => lang.first_try_percent_label(percent),
                None if rounds.len() == 1 => String::new(),
                _ => lang.round_result_label(
                    round_number,
                    distribution.correct_count,
                    distribution.answered_count,
                ),
            };
            let margin = u16::from(rounds.len() == 1 && block.height > 9);
            let block = block.inner(Margin::new(0, margin));
            buf.draw_line(block, 0, heading.bold());
            let top = (1 + margin).min(block.height);
            let chart_area = Rect { y: block.y + top, height: block.height - top, ..block };
            buf.draw_lines(chart_area, self.build_chart_lines(distribution, chart_area.as_size()));
        }
    }
}
