//! The panel on the score page that lists the result of each question: a student's own, or a class's.

use ratatui::prelude::*;

use crate::i18n::Lang;
use crate::lesson::{AnswerDistribution, FirstAttemptResult, QuestionResult, QuestionSummary};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::{center_area, split_into_columns};
use crate::ui::theme::RenderOptions;

/// The width of one entry: its symbol, page number and title.
const ENTRY_WIDTH: u16 = 34;
/// The width of a class's entry: its page number, the scores of two rounds, and its title.
const CLASS_ENTRY_WIDTH: u16 = 39;

pub(super) struct ResultsPanel {
    pub(super) results: Vec<QuestionResult>,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl ResultsPanel {
    fn build_result_symbol(&self, result: FirstAttemptResult) -> Span<'static> {
        match result {
            FirstAttemptResult::Correct => "✓ ".fg(self.options.success_color()).bold(),
            FirstAttemptResult::Wrong => "× ".fg(self.options.error_color()).bold(),
            FirstAttemptResult::Revealed => "● ".fg(self.options.accent_color()),
            FirstAttemptResult::Unanswered => "· ".dim(),
        }
    }

    /// Returns the spans that explain the symbols in the list, other than the check mark.
    fn build_legend(&self) -> Vec<Span<'static>> {
        [
            (FirstAttemptResult::Wrong, self.lang.wrong_result_label()),
            (FirstAttemptResult::Revealed, self.lang.revealed_result_label()),
            (FirstAttemptResult::Unanswered, self.lang.unanswered_result_label()),
        ]
        .into_iter()
        .filter(|&(result, _)| self.results.iter().any(|question| question.result == result))
        .flat_map(|(result, label)| ["  ".into(), self.build_result_symbol(result), label.dim()])
        .skip(1)
        .collect()
    }

    fn build_entry_line(&self, question: &QuestionResult) -> Line<'static> {
        let page_number = self.lang.page_number_label(format!("{:2}", question.page_number));
        let title = (question.title)(self.lang);
        let title =
            if question.result == FirstAttemptResult::Wrong { title.bold() } else { title.into() };
        Line::from(vec![
            self.build_result_symbol(question.result),
            page_number.dim(),
            " ".into(),
            title,
        ])
    }
}

impl Widget for ResultsPanel {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let area = buf.draw_panel_border(panel_area, self.lang.question_results_title());
        let legend = self.build_legend();
        if !legend.is_empty() {
            buf.draw_footnote(panel_area, legend.into());
        }
        let entries = self.results.iter().map(|question| self.build_entry_line(question));
        draw_entries(entries.collect(), ENTRY_WIDTH, area, buf);
    }
}

pub(super) struct ClassResultsPanel {
    pub(super) summaries: Vec<QuestionSummary>,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl ClassResultsPanel {
    /// Returns the right and all answers of `distribution`, in the error color if most were wrong.
    fn build_score_span(&self, distribution: &AnswerDistribution) -> Span<'static> {
        let text = format!("{}/{}", distribution.correct_count, distribution.answered_count);
        match distribution.compute_correct_percent() {
            None => "·".dim(),
            Some(..50) => text.fg(self.options.error_color()).bold(),
            Some(_) => text.fg(self.options.success_color()),
        }
    }
}

impl Widget for ClassResultsPanel {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let area = buf.draw_panel_border(panel_area, self.lang.class_title());
        buf.draw_footnote(panel_area, self.lang.class_results_legend().dim().into());
        let build_scores = |summary: &QuestionSummary| {
            let spans = summary
                .rounds
                .iter()
                .flat_map(|distribution| ["→".dim(), self.build_score_span(distribution)]);
            spans.skip(1).collect::<Line>()
        };
        let score_width =
            self.summaries.iter().map(|summary| build_scores(summary).width()).max().unwrap_or(0);
        let entries = self.summaries.iter().map(|summary| {
            let mut line = Line::from(format!("{:3} ", summary.page_number).dim());
            let scores = build_scores(summary);
            let padding = " ".repeat(score_width + 1 - scores.width());
            line.extend(scores);
            line.extend([padding.into(), Span::raw((summary.title)(self.lang))]);
            line
        });
        draw_entries(entries.collect(), CLASS_ENTRY_WIDTH, area, buf);
    }
}

/// Draws `entries` of `entry_width` columns in the center of `area`, in two columns if one is too short.
fn draw_entries(entries: Vec<Line>, entry_width: u16, area: Rect, buf: &mut Buffer) {
    let column_count = if entries.len() + 2 > area.height.into() { 2 } else { 1 };
    let row_count = entries.len().div_ceil(column_count.into());
    let list_area = center_area(area, entry_width * column_count, row_count as u16);
    let mut entries = entries.into_iter();
    for column in split_into_columns(list_area, column_count) {
        buf.draw_lines(column, entries.by_ref().take(row_count).collect::<Vec<_>>());
    }
}
