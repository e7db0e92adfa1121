//! The data types of a course: pages, questions and answers.

use std::fmt;

use fastrand::Rng;

use super::clip::Clip;
use super::localized::LocalizedString;
use crate::editor::{Correction, Draft, Verdict};
use crate::i18n::{Lang, Noun, Phrase};
use crate::puzzle::hanoi::{Peg, Transfer};

/// A text and the clip that illustrates it. A key press advances to the next step.
#[derive(Debug)]
pub(super) struct PageStep {
    pub(super) text: LocalizedString,
    pub(super) clip: Clip,
}

/// One page of a course: one or more steps, or one step and a question.
#[derive(Debug)]
pub(super) struct Page {
    pub(super) title: Phrase,
    pub(super) steps: Vec<PageStep>,
    pub(super) question: Option<Question>,
}

impl Page {
    /// Creates a page of one step.
    pub(super) fn new(title: Phrase, text: LocalizedString, clip: Clip) -> Self {
        Self { title, steps: vec![PageStep { text, clip }], question: None }
    }

    /// Returns this page with one more step, which shows `clip`.
    pub(super) fn then_show(mut self, clip: Clip, text: LocalizedString) -> Self {
        self.steps.push(PageStep { text, clip });
        self
    }

    /// Returns this page with one more step, which advances the last clip by `step_count` steps.
    pub(super) fn then_advance(self, step_count: u128, text: LocalizedString) -> Self {
        let clip = self.steps.last().expect("a page has a step").clip.step_forward(step_count);
        self.then_show(clip, text)
    }

    pub(super) fn with_question(self, question: Question) -> Self {
        assert_eq!(self.steps.len(), 1, "a page with a question must have exactly one step");
        Self { question: Some(question), ..self }
    }

    /// Returns whether `other` has the same first text, question prompt and code, ignoring the clips.
    pub(super) fn has_same_wording(&self, other: &Self) -> bool {
        let [wording, other_wording] = [self, other].map(|page| {
            (
                &page.steps[0].text,
                page.question
                    .as_ref()
                    .map(|question| (&question.prompt, question.get_initial_draft())),
            )
        });
        wording == other_wording
    }
}

/// The input method by which a question is answered.
#[derive(Clone, Debug)]
pub enum AnswerKind {
    /// The student moves discs until the puzzle is solved.
    SolvePuzzle,
    /// The student selects one peg.
    Peg,
    /// The student selects the three peg arguments of a recursive call that this caller makes.
    CallArguments(Transfer),
    /// The student clicks or types one of these seat numbers.
    Seat(Vec<u32>),
    /// The student types a number.
    Number,
    /// The student selects one of these choices.
    Choice([LocalizedString; 3]),
    /// The student edits this code until it works.
    Code(Draft),
}

/// A student's answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// The puzzle was solved in this many moves.
    Solved(u128),
    Code(Draft),
    /// The selected pegs, in order.
    Pegs(Vec<Peg>),
    /// A seat number, a typed number, or the 0-based index of a choice.
    Number(u128),
}

impl Answer {
    /// Returns the selected pegs, or an empty slice for any other kind of answer.
    pub(super) fn as_pegs(&self) -> &[Peg] {
        if let Self::Pegs(pegs) = self { pegs } else { &[] }
    }

    /// Returns the number, or 0 for any other kind of answer.
    pub(super) fn as_number(&self) -> u128 {
        if let Self::Number(number) = *self { number } else { 0 }
    }
}

/// A graded answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub(super) answer: Answer,
    pub(super) is_correct: bool,
    /// The answer in a few words. Wrong programs with the same bug have the same label.
    pub(super) label: LocalizedString,
}

/// The explanation of why an answer is wrong.
pub(super) struct WrongAnswerFeedback {
    pub(super) text: LocalizedString,
    /// A clip that plays the wrong answer until it fails.
    pub(super) clip: Option<Clip>,
}

impl WrongAnswerFeedback {
    pub(super) fn text_only(text: LocalizedString) -> Self {
        Self { text, clip: None }
    }

    pub(super) fn with_clip(text: LocalizedString, clip: Clip) -> Self {
        Self { text, clip: Some(clip) }
    }
}

/// A question, with the responses to correct and wrong answers.
pub(super) struct Question {
    /// The question itself. It must be self-contained, because feedback replaces the page's text.
    pub(super) prompt: LocalizedString,
    pub(super) answer_kind: AnswerKind,
    pub(super) correct_answer: Answer,
    pub(super) explain_wrong_answer: Box<dyn Fn(&Answer) -> WrongAnswerFeedback + Send + Sync>,
    /// The text shown once the question has been answered correctly or revealed.
    pub(super) explanation: LocalizedString,
    /// The clip that shows the correct answer.
    pub(super) answer_clip: Clip,
}

impl Question {
    /// Creates a question whose choices `rng` shuffles. Each of `wrong_choices` is a label and the
    /// feedback on selecting it.
    pub(super) fn from_choices(
        prompt: LocalizedString,
        correct_choice: LocalizedString,
        wrong_choices: [(LocalizedString, LocalizedString); 2],
        explanation: LocalizedString,
        answer_clip: Clip,
        rng: &mut Rng,
    ) -> Self {
        let [first, second] = wrong_choices.map(|(label, feedback)| (label, Some(feedback)));
        let mut choices = [(correct_choice, None), first, second];
        rng.shuffle(&mut choices);
        let correct_index = choices.iter().take_while(|(_, feedback)| feedback.is_some()).count();
        Self {
            prompt,
            answer_kind: AnswerKind::Choice(choices.clone().map(|(label, _)| label)),
            correct_answer: Answer::Number(correct_index as u128),
            explain_wrong_answer: Box::new(move |answer| {
                let (_, feedback) = choices[answer.as_number() as usize].clone();
                WrongAnswerFeedback::text_only(feedback.expect("a wrong choice has feedback"))
            }),
            explanation,
            answer_clip,
        }
    }

    /// Returns the code that the student starts from, if the question is answered by editing code.
    pub(super) fn get_initial_draft(&self) -> Option<&Draft> {
        if let AnswerKind::Code(draft) = &self.answer_kind { Some(draft) } else { None }
    }

    pub(super) fn grade_answer(&self, answer: Answer) -> Response {
        let is_correct = match &answer {
            Answer::Solved(_) => true,
            Answer::Code(draft) => {
                Verdict::judge_draft(draft).is_some_and(|verdict| verdict.is_passing())
            }
            Answer::Pegs(_) | Answer::Number(_) => answer == self.correct_answer,
        };
        Response {
            is_correct,
            label: LocalizedString::new(|lang| self.format_answer(&answer, lang)),
            answer,
        }
    }

    /// Returns the answers that the class's results list even if nobody gave them.
    pub(super) fn list_expected_answers(&self) -> Vec<Answer> {
        match self.answer_kind {
            AnswerKind::Peg => Peg::ALL.map(|peg| Answer::Pegs(vec![peg])).into(),
            AnswerKind::Choice(_) => (0..3).map(Answer::Number).collect(),
            _ => vec![self.correct_answer.clone()],
        }
    }

    fn format_answer(&self, answer: &Answer, lang: Lang) -> String {
        match (answer, &self.answer_kind) {
            (Answer::Solved(move_count), _) => lang.format_quantity(move_count, Noun::Move),
            (Answer::Code(draft), _) => match Correction::list_all(draft).first() {
                Some(correction) => correction.blank.get_label(lang).into(),
                None => lang.passing_code_label().into(),
            },
            (Answer::Pegs(pegs), AnswerKind::CallArguments(caller)) => {
                let names = pegs.iter().map(|&peg| caller.find_role(peg).parameter_name());
                names.collect::<Vec<_>>().join(", ")
            }
            (Answer::Pegs(pegs), _) => pegs.iter().map(Peg::to_string).collect(),
            (&Answer::Number(index), AnswerKind::Choice(choices)) => {
                choices[index as usize].get(lang).into()
            }
            (Answer::Number(number), _) => number.to_string(),
        }
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Question").field("prompt", &self.prompt).finish_non_exhaustive()
    }
}
