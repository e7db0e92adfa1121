//! The class's results on each question, for the teacher's screen and the report.

use super::class_results::{AnswerDistribution, ClassResults, QuestionId};
use super::progress::LessonProgress;
use crate::app::{Message, MessageKind};
use crate::i18n::{Lang, Phrase};

/// The header of the report. The `again_` columns are for a question that was asked a second time.
pub const REPORT_COLUMNS: [&str; 10] = [
    "page",
    "question",
    "answered",
    "right",
    "percent_right",
    "answers",
    "again_answered",
    "again_right",
    "again_percent_right",
    "again_answers",
];

/// The class's results on one question of the course.
#[derive(Clone, Debug)]
pub struct QuestionSummary {
    /// The 1-based number of the question's page.
    pub page_number: usize,
    /// The title of the question's page.
    pub title: Phrase,
    /// The distribution of the first round, and of the second if there was one.
    pub rounds: Vec<AnswerDistribution>,
}

impl QuestionSummary {
    /// Returns the `results` of the page at `page_index`, or `None` unless it is a question of the course.
    pub(super) fn new(
        page_index: usize,
        progress: &LessonProgress,
        results: &ClassResults,
    ) -> Option<Self> {
        let rounds = progress.get_rounds(page_index);
        let first_round = rounds.first().filter(|_| page_index < progress.course_page_count())?;
        let distributions = rounds.iter().enumerate().map(|(round_index, round)| {
            let id = QuestionId { page_index, round_index };
            Some(results.compute_distribution(id, round.page.question.as_ref()?))
        });
        Some(Self {
            page_number: page_index + 1,
            title: first_round.page.title,
            rounds: distributions.collect::<Option<_>>()?,
        })
    }

    /// Returns the cells of this question's row in the report, in the order of [`REPORT_COLUMNS`].
    pub fn build_report_row(&self, lang: Lang) -> Vec<String> {
        let round_cells = self.rounds.iter().flat_map(|distribution| {
            let groups = distribution.groups.iter().filter(|group| group.count > 0);
            let answers =
                groups.map(|group| format!("{} ({})", group.label.get(lang), group.count));
            [
                distribution.answered_count.to_string(),
                distribution.correct_count.to_string(),
                distribution
                    .compute_correct_percent()
                    .map(|percent| percent.to_string())
                    .unwrap_or_default(),
                answers.collect::<Vec<_>>().join(" | "),
            ]
        });
        let mut row = vec![self.page_number.to_string(), (self.title)(lang).into()];
        row.extend(round_cells);
        row.resize(REPORT_COLUMNS.len(), String::new());
        row
    }
}

/// Returns the narration of the teacher's last page: the class's total, and its hardest question.
pub(super) fn narrate_class_score(summaries: &[QuestionSummary], lang: Lang) -> Vec<Message> {
    let first_rounds = summaries.iter().map(|summary| &summary.rounds[0]);
    let answered_count: u32 =
        first_rounds.clone().map(|distribution| distribution.answered_count).sum();
    let correct_count: u32 = first_rounds.map(|distribution| distribution.correct_count).sum();
    if answered_count == 0 {
        return vec![Message::plain(lang.no_class_answers_message())];
    }
    let percents = summaries
        .iter()
        .filter_map(|summary| Some((summary.rounds[0].compute_correct_percent()?, summary)));
    let hardest =
        percents.filter(|&(percent, _)| percent < 100).min_by_key(|&(percent, _)| percent);
    let hardest_message = hardest.map(|(percent, summary)| {
        Message::plain(lang.hardest_question_message(
            (summary.title)(lang),
            summary.page_number,
            percent,
        ))
    });
    let score =
        Message::new(lang.class_score_message(correct_count, answered_count), MessageKind::Hint);
    [score].into_iter().chain(hardest_message).collect()
}
