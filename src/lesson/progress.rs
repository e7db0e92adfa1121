//! One student's results. They are independent of which page is shown.

use std::sync::Arc;

use super::class_results::QuestionId;
use super::page::{Page, Response};
use crate::app::{Message, MessageKind};
use crate::editor::Draft;
use crate::i18n::{Lang, Phrase};

/// The way in which a question was closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resolution {
    AnsweredCorrectly,
    Revealed,
}

/// The result of a student's first attempt at a question. Only first attempts count for the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstAttemptResult {
    /// The student has not attempted the question.
    Unanswered,
    /// The student revealed the answer.
    Revealed,
    /// The first answer was wrong.
    Wrong,
    /// The first answer was correct.
    Correct,
}

/// The result of one question of the course, as listed on the score page.
#[derive(Clone, Copy, Debug)]
pub struct QuestionResult {
    /// The 1-based number of the question's page.
    pub page_number: usize,
    /// The title of the question's page.
    pub title: Phrase,
    /// The result of the first attempt, or `Correct` if a practice variant was answered correctly.
    pub result: FirstAttemptResult,
}

impl QuestionResult {
    /// Returns whether the question, or a practice variant of it, was correct at the first attempt.
    pub fn is_correct(&self) -> bool {
        self.result == FirstAttemptResult::Correct
    }
}

/// One asking of a page's question, and the student's results on it. A page without a question has
/// one round, which stays empty.
#[derive(Clone, Debug)]
pub(super) struct Round {
    pub(super) page: Arc<Page>,
    first_attempt: FirstAttemptResult,
    /// The first answer, unless the right one was shown before it.
    first_response: Option<Response>,
    /// How the question was closed, or `None` if it is open or absent.
    pub(super) resolution: Option<Resolution>,
    /// The student's code, which is kept when the page changes.
    pub(super) draft: Option<Draft>,
}

impl Round {
    fn new(page: Arc<Page>) -> Self {
        let first_attempt = FirstAttemptResult::Unanswered;
        Self { page, first_attempt, first_response: None, resolution: None, draft: None }
    }
}

/// A page and the student's results on it.
#[derive(Clone, Debug)]
struct PageRecord {
    /// The page as it is in the course, followed by its variant if the teacher asked again.
    rounds: Vec<Round>,
    /// The index of this page in the course. For a practice page, the index of its original.
    course_index: usize,
    /// Whether this page, or a variant of it, was correct at the first attempt.
    is_mastered: bool,
}

impl PageRecord {
    fn new(course_index: usize, page: Arc<Page>) -> Self {
        Self { rounds: vec![Round::new(page)], course_index, is_mastered: false }
    }

    fn first_round(&self) -> &Round {
        &self.rounds[0]
    }
}

/// The pages of the course, followed by the current practice pages, with the results on each.
#[derive(Clone, Debug)]
pub(super) struct LessonProgress {
    records: Vec<PageRecord>,
    course_page_count: usize,
    practice_round_count: u64,
}

impl LessonProgress {
    pub(super) fn new(pages: Vec<Arc<Page>>) -> Self {
        let course_page_count = pages.len();
        let records =
            pages.into_iter().enumerate().map(|(index, page)| PageRecord::new(index, page));
        Self { records: records.collect(), course_page_count, practice_round_count: 0 }
    }

    /// Discards all results and practice pages.
    pub(super) fn clear(&mut self) {
        *self = Self::new(
            self.course_records().iter().map(|record| record.first_round().page.clone()).collect(),
        );
    }

    /// Returns the number of course pages plus practice pages.
    pub(super) fn page_count(&self) -> usize {
        self.records.len()
    }

    pub(super) fn course_page_count(&self) -> usize {
        self.course_page_count
    }

    pub(super) fn practice_round_count(&self) -> u64 {
        self.practice_round_count
    }

    /// Returns the rounds of the page at `page_index`, first to last. The score page has none.
    pub(super) fn get_rounds(&self, page_index: usize) -> &[Round] {
        self.records.get(page_index).map_or(&[], |record| &record.rounds)
    }

    /// Returns the page at `page_index`, as its latest round shows it.
    pub(super) fn get_page(&self, page_index: usize) -> Option<&Arc<Page>> {
        Some(&self.get_rounds(page_index).last()?.page)
    }

    /// Returns how the question at `page_index` was closed, or `None` if it is open or absent.
    pub(super) fn get_resolution(&self, page_index: usize) -> Option<Resolution> {
        self.get_rounds(page_index).last()?.resolution
    }

    /// Records `response` to the question at `page_index`, and closes it if that is correct.
    pub(super) fn record_response(&mut self, page_index: usize, response: Response) {
        let Some(round) = self.get_latest_round_mut(page_index) else { return };
        let is_correct = response.is_correct;
        round.resolution = is_correct.then_some(Resolution::AnsweredCorrectly);
        if round.first_attempt == FirstAttemptResult::Unanswered {
            round.first_attempt =
                if is_correct { FirstAttemptResult::Correct } else { FirstAttemptResult::Wrong };
            round.first_response = Some(response);
            let course_index = self.records[page_index].course_index;
            self.records[course_index].is_mastered |= is_correct;
        }
    }

    /// Records that the student has seen the answer to the question at `page_index`, or a part of it.
    pub(super) fn record_reveal(&mut self, page_index: usize) {
        if let Some(round) = self.get_latest_round_mut(page_index)
            && round.first_attempt == FirstAttemptResult::Unanswered
        {
            round.first_attempt = FirstAttemptResult::Revealed;
        }
    }

    /// Closes the question at `page_index` with `resolution`, or with `None` lets it be answered again.
    /// The first attempt's result is kept.
    pub(super) fn set_resolution(&mut self, page_index: usize, resolution: Option<Resolution>) {
        if let Some(round) = self.get_latest_round_mut(page_index) {
            round.resolution = resolution;
        }
    }

    pub(super) fn save_draft(&mut self, page_index: usize, draft: Draft) {
        if let Some(round) = self.get_latest_round_mut(page_index) {
            round.draft = Some(draft);
        }
    }

    /// Asks the question at `page_index` again, as the variant `page`.
    pub(super) fn start_round(&mut self, page_index: usize, page: Arc<Page>) {
        self.records[page_index].rounds.push(Round::new(page));
    }

    /// Iterates over the first answer in each attempted round of the course's questions. It is `None` if
    /// the right one was shown first.
    pub(super) fn iter_first_responses(
        &self,
    ) -> impl Iterator<Item = (QuestionId, Option<&Response>)> {
        self.course_records().iter().flat_map(|record| {
            let rounds = record.rounds.iter().enumerate();
            rounds.filter(|(_, round)| round.first_attempt != FirstAttemptResult::Unanswered).map(
                |(round_index, round)| {
                    let id = QuestionId { page_index: record.course_index, round_index };
                    (id, round.first_response.as_ref())
                },
            )
        })
    }

    /// Returns the page at `course_index` of the first of `variants` in which it differs from the
    /// course's. Each of `variants` is the whole course built with another seed.
    pub(super) fn select_variant(
        &self,
        course_index: usize,
        variants: &[Vec<Arc<Page>>],
    ) -> Arc<Page> {
        let original = &self.records[course_index].first_round().page;
        let mut candidates = variants.iter().map(|pages| &pages[course_index]);
        let page = candidates.find(|page| !page.has_same_wording(original));
        page.unwrap_or(&variants[0][course_index]).clone()
    }

    /// Replaces the practice pages with a variant of each question that is not yet correct, or of
    /// every question if all are.
    pub(super) fn start_practice_round(&mut self, variants: &[Vec<Arc<Page>>]) {
        let are_all_correct = self.are_all_correct();
        let practice_records: Vec<_> = iter_question_records(self.course_records())
            .filter(|record| are_all_correct || !record.is_mastered)
            .map(|&PageRecord { course_index, .. }| {
                PageRecord::new(course_index, self.select_variant(course_index, variants))
            })
            .collect();
        self.records.splice(self.course_page_count.., practice_records);
        self.practice_round_count += 1;
    }

    /// Iterates over the results of the course's questions, in page order.
    pub(super) fn iter_question_results(&self) -> impl Iterator<Item = QuestionResult> {
        iter_question_records(self.course_records()).map(|record| QuestionResult {
            page_number: record.course_index + 1,
            title: record.first_round().page.title,
            result: if record.is_mastered {
                FirstAttemptResult::Correct
            } else {
                record.first_round().first_attempt
            },
        })
    }

    /// Returns the narration of the score page: the score, advice, and the lesson's summary.
    pub(super) fn build_score_narration(&self, lang: Lang) -> Vec<Message> {
        use FirstAttemptResult::{Correct, Unanswered, Wrong};
        let (course, practice) = self.records.split_at(self.course_page_count);
        let count = |records: &[PageRecord], result| {
            records.iter().filter(|record| record.first_round().first_attempt == result).count()
        };
        let format_score = |records, total| format!("{} / {total}", count(records, Correct));
        let mut score =
            lang.score_message(format_score(course, iter_question_records(course).count()));
        let attempted_practice_count = practice.len() - count(practice, Unanswered);
        if attempted_practice_count > 0 {
            score += &lang.extra_score_message(format_score(practice, attempted_practice_count));
        }
        let advice = match count(&self.records, Correct) + count(&self.records, Wrong) {
            0 => lang.no_answers_message(),
            _ if self.are_all_correct() => lang.all_correct_message(),
            _ => lang.practice_advice_message(),
        };
        vec![
            Message::new(score, MessageKind::Hint),
            Message::plain(advice),
            Message::plain(lang.lesson_summary_message()),
        ]
    }

    fn get_latest_round_mut(&mut self, page_index: usize) -> Option<&mut Round> {
        self.records.get_mut(page_index)?.rounds.last_mut()
    }

    fn are_all_correct(&self) -> bool {
        self.iter_question_results().all(|result| result.is_correct())
    }

    fn course_records(&self) -> &[PageRecord] {
        &self.records[..self.course_page_count]
    }
}

/// Iterates over those of `records` whose page has a question.
fn iter_question_records(records: &[PageRecord]) -> impl Iterator<Item = &PageRecord> {
    records.iter().filter(|record| record.first_round().page.question.is_some())
}
