//! The first answers of a whole class, as counts that name nobody.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::localized::{LocalizedString, localize};
use super::page::{Question, Response};

/// The most different answers that one question keeps. Later ones count only in its totals.
const MAX_DISTINCT_ANSWERS: usize = 256;

/// Identifies one asking of a question of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QuestionId {
    pub(super) page_index: usize,
    /// 0, or 1 if the teacher asked again.
    pub(super) round_index: usize,
}

/// The first answers to one question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct QuestionCounts {
    /// Each different answer, and how many gave it, in the order in which they first arrived.
    response_counts: Vec<(Response, u32)>,
    /// How many showed themselves the answer first. They count as having answered, but not correctly.
    revealed_count: u32,
    answered_count: u32,
    correct_count: u32,
    /// How many of those who answered are still connected.
    connected_count: u32,
}

/// The first answers to every question, and the size of the class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassResults {
    counts_by_question: BTreeMap<QuestionId, QuestionCounts>,
    viewer_count: u32,
}

/// The answers that share a label.
#[derive(Clone, Debug)]
pub struct AnswerGroup {
    /// The answer in a few words.
    pub label: LocalizedString,
    /// Whether the answer is right.
    pub is_correct: bool,
    /// How many gave it.
    pub count: u32,
}

/// The class's first answers in one round of a question.
#[derive(Clone, Debug)]
pub struct AnswerDistribution {
    /// How many have answered.
    pub answered_count: u32,
    /// How many were right.
    pub correct_count: u32,
    /// Those who have answered, and those who are connected and have not.
    pub class_size: u32,
    /// The question's choices or right answer, and then the other answers, the commonest first.
    pub groups: Vec<AnswerGroup>,
}

impl AnswerDistribution {
    /// Returns the share of right answers, rounded to a whole percent, or `None` if nobody answered.
    pub fn compute_correct_percent(&self) -> Option<u32> {
        (100 * self.correct_count + self.answered_count / 2).checked_div(self.answered_count)
    }
}

/// The most frequent wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CommonMistake {
    /// The commonest answer of its group.
    pub(super) response: Response,
    /// The size of the group.
    pub(super) count: u32,
}

impl ClassResults {
    /// Counts one viewer's first `response` to the question `id`, or with `None` that they showed
    /// themselves the answer first.
    pub fn record_response(&mut self, id: QuestionId, response: Option<&Response>) {
        let totals = self.counts_by_question.entry(id).or_default();
        totals.answered_count += 1;
        let Some(response) = response else { return totals.revealed_count += 1 };
        totals.correct_count += u32::from(response.is_correct);
        let counts = &mut totals.response_counts;
        match counts.iter().position(|(other, _)| other == response) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MAX_DISTINCT_ANSWERS => counts.push((response.clone(), 1)),
            None => {}
        }
    }

    /// Returns these results for the connected viewers, each given by the questions that they answered.
    pub fn with_connected_counts<'a>(
        mut self,
        viewers: impl Iterator<Item = &'a BTreeSet<QuestionId>>,
    ) -> Self {
        for answered_questions in viewers {
            self.viewer_count += 1;
            for id in answered_questions {
                self.counts_by_question.entry(*id).or_default().connected_count += 1;
            }
        }
        self
    }

    /// Returns the distribution of the answers to `question`, which is asked as `id`.
    pub(super) fn compute_distribution(
        &self,
        id: QuestionId,
        question: &Question,
    ) -> AnswerDistribution {
        let empty_counts = QuestionCounts::default();
        let totals = self.counts_by_question.get(&id).unwrap_or(&empty_counts);
        let expected_responses: Vec<_> = question
            .list_expected_answers()
            .into_iter()
            .map(|answer| (question.grade_answer(answer), 0))
            .collect();
        let mut groups: Vec<AnswerGroup> = Vec::new();
        for (Response { label, is_correct, .. }, count) in
            expected_responses.iter().chain(&totals.response_counts)
        {
            match groups.iter_mut().find(|group| group.label == *label) {
                Some(group) => group.count += count,
                None => groups.push(AnswerGroup {
                    label: label.clone(),
                    is_correct: *is_correct,
                    count: *count,
                }),
            }
        }
        let is_expected = |group: &AnswerGroup| {
            expected_responses.iter().any(|(response, _)| response.label == group.label)
        };
        groups.sort_by_key(|group| (!is_expected(group)).then_some(Reverse(group.count)));
        groups.extend((totals.revealed_count > 0).then(|| AnswerGroup {
            label: localize!(revealed_result_label),
            is_correct: false,
            count: totals.revealed_count,
        }));
        AnswerDistribution {
            answered_count: totals.answered_count,
            correct_count: totals.correct_count,
            class_size: totals.answered_count + self.viewer_count - totals.connected_count,
            groups,
        }
    }

    /// Returns the commonest wrong answer to the question `id`, or `None` if nobody was wrong.
    pub(super) fn find_common_mistake(&self, id: QuestionId) -> Option<CommonMistake> {
        let counts = &self.counts_by_question.get(&id)?.response_counts;
        let count_group = |response: &Response| {
            let members = counts.iter().filter(|(other, _)| other.label == response.label);
            members.map(|(_, count)| count).sum::<u32>()
        };
        let wrong_counts = counts.iter().filter(|(response, _)| !response.is_correct);
        let (response, _) =
            wrong_counts.rev().max_by_key(|(response, count)| (count_group(response), *count))?;
        Some(CommonMistake { response: response.clone(), count: count_group(response) })
    }
}
