//! Builds an answer to the open question from keys and clicks, and grades it.

use super::clip::Clip;
use super::localized::{LocalizedString, localize};
use super::page::{Answer, AnswerKind, Question, Response, WrongAnswerFeedback};
use crate::app::{Action, Controller, HandAction, LimitError, MoveFeedback, Scene, Scenes};
use crate::editor::{Draft, Editor};
use crate::i18n::Lang;
use crate::puzzle::hanoi::Peg;

const MAX_ANSWER_DIGITS: usize = 6;

/// The feedback on the most recent answer.
#[derive(Clone, Debug)]
pub(super) enum AnswerFeedback {
    /// The answer was wrong, for this reason.
    Wrong(LocalizedString),
    /// The input was not a valid answer, for this reason. It does not count as an attempt.
    Invalid(LocalizedString),
    /// The student solved the puzzle in this many moves.
    SolvedIn(u128),
}

/// An open question, and the scenes that show it.
pub(super) struct QuestionContext<'a> {
    pub(super) question: &'a Question,
    /// The clip that shows the unanswered question.
    pub(super) question_clip: &'a Clip,
    pub(super) scenes: &'a mut Scenes,
}

/// The partial answer to the open question. It is discarded when the page changes.
#[derive(Clone, Debug, Default)]
pub struct AnswerInput {
    text: String,
    feedback: Option<AnswerFeedback>,
    was_submitted_empty: bool,
    is_showing_wrong_answer: bool,
    editor: Option<Editor>,
}

impl AnswerInput {
    /// Creates the input of a question on code, with `draft` in its editor and its puzzle in `scenes`.
    pub(super) fn for_draft(draft: Draft, scenes: &mut Scenes) -> Self {
        let mut editor = Editor::new(draft, Editor::DEFAULT_SPEED);
        editor.start(scenes);
        Self { editor: Some(editor), ..Self::default() }
    }

    /// Plays `answer` to the question of `context`, right or wrong, and returns the input that it leaves.
    pub(super) fn play_answer(answer: &Answer, context: &mut QuestionContext) -> Self {
        let question = context.question;
        if let Answer::Code(draft) = answer {
            let mut input = Self::for_draft(draft.clone(), context.scenes);
            if let Some(editor) = &mut input.editor {
                editor.start_auto_play(context.scenes);
            }
            return input;
        }
        if *answer == question.correct_answer {
            question.answer_clip.load_into(context.scenes);
            return Self::default();
        }
        let WrongAnswerFeedback { text, clip } = (question.explain_wrong_answer)(answer);
        if let Some(clip) = &clip {
            clip.load_into(context.scenes);
        }
        let feedback = Some(AnswerFeedback::Wrong(text));
        Self { feedback, is_showing_wrong_answer: clip.is_some(), ..Self::default() }
    }

    /// Returns the editor, if the question is on code.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Passes `action` to the editor. Returns the response if it starts a run of changed code.
    pub(super) fn handle_editor_action(
        &mut self,
        action: Action,
        context: &mut QuestionContext,
        lang: Lang,
    ) -> Result<Option<Response>, LimitError> {
        let Some(editor) = &mut self.editor else { return Ok(None) };
        let was_running = editor.verdict().is_some();
        editor.handle_action(action, context.scenes, lang)?;
        let is_changed = context.question.get_initial_draft() != Some(editor.draft());
        let response = (is_changed && !was_running && editor.verdict().is_some())
            .then(|| context.question.grade_answer(Answer::Code(editor.draft().clone())));
        if response.as_ref().is_some_and(|response| response.is_correct) {
            editor.start_auto_play(context.scenes);
        }
        Ok(response)
    }

    /// Returns the digits or peg letters that have been entered so far.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the pegs whose letters have been entered so far, in order.
    pub fn list_selected_pegs(&self) -> Vec<Peg> {
        let find_peg = |letter| Peg::ALL.into_iter().find(|peg| peg.to_string() == letter);
        self.text.chars().map(String::from).filter_map(find_peg).collect()
    }

    /// Returns whether the picture shows a wrong answer instead of the question.
    pub fn is_showing_wrong_answer(&self) -> bool {
        self.is_showing_wrong_answer
    }

    /// Returns whether the last key tried to continue without an answer.
    pub fn was_submitted_empty(&self) -> bool {
        self.was_submitted_empty
    }

    pub(super) fn feedback(&self) -> Option<&AnswerFeedback> {
        self.feedback.as_ref()
    }

    pub(super) fn clear_text(&mut self) {
        self.text.clear();
    }

    /// Selects the peg, seat or choice with the 1-based `number`. Returns the response if that completes
    /// an answer.
    pub(super) fn select_option(
        &mut self,
        number: u32,
        context: &mut QuestionContext,
    ) -> Result<Option<Response>, LimitError> {
        let index = number as usize - 1;
        let answer = match (&context.question.answer_kind, Peg::ALL.get(index)) {
            (AnswerKind::SolvePuzzle, Some(&peg)) => {
                return self.handle_hand_action(HandAction::SelectPeg(peg), context);
            }
            (AnswerKind::Peg, Some(&peg)) => Some(Answer::Pegs(vec![peg])),
            (AnswerKind::CallArguments(_), Some(peg)) => {
                self.restore_question_clip(context);
                self.text += &peg.to_string();
                Some(self.list_selected_pegs())
                    .filter(|pegs| pegs.len() == Peg::ALL.len())
                    .map(Answer::Pegs)
            }
            (AnswerKind::Choice(_), _) => Some(Answer::Number(index as u128)),
            (AnswerKind::Seat(_), _) => Some(Answer::Number(number.into())),
            _ => None,
        };
        Ok(answer.and_then(|answer| self.submit_answer(answer, context)))
    }

    pub(super) fn append_digit(&mut self, digit: u8, context: &mut QuestionContext) {
        self.restore_question_clip(context);
        if self.text.len() < MAX_ANSWER_DIGITS {
            self.text += &digit.to_string();
        }
    }

    /// Deletes the last character, or else the feedback.
    pub(super) fn erase_last_input(&mut self, context: &mut QuestionContext) {
        self.restore_question_clip(context);
        if self.text.pop().is_none() {
            self.feedback = None;
        }
    }

    /// Grades the typed number. With no number typed, shows the question again after a wrong answer.
    pub(super) fn submit_number(&mut self, context: &mut QuestionContext) -> Option<Response> {
        match self.text.parse() {
            Ok(number) => return self.submit_answer(Answer::Number(number), context),
            Err(_) if self.is_showing_wrong_answer => self.restore_question_clip(context),
            Err(_) => self.was_submitted_empty = true,
        }
        None
    }

    /// Applies `action` to the towers if the question is answered by moving discs. Returns the response
    /// if that completes an answer.
    pub(super) fn handle_hand_action(
        &mut self,
        action: HandAction,
        context: &mut QuestionContext,
    ) -> Result<Option<Response>, LimitError> {
        if !matches!(context.question.answer_kind, AnswerKind::SolvePuzzle) {
            return Ok(None);
        }
        self.restore_question_clip(context);
        let previous_move_count = context.scenes.towers().playback().completed_count();
        context.scenes.handle_hand_action(action)?;

        let towers = context.scenes.towers();
        let move_count = towers.playback().completed_count();
        let has_moved = move_count > previous_move_count;
        let mut response = None;
        match (has_moved, towers.hand().and_then(|hand| hand.feedback)) {
            (true, _) if towers.timeline().is_solved() => {
                response = Some(context.question.grade_answer(Answer::Solved(move_count)));
                self.feedback = Some(AnswerFeedback::SolvedIn(move_count));
            }
            (true, _) => self.feedback = None,
            (false, Some(MoveFeedback::Rejected(error))) => {
                let reason = LocalizedString::new(|lang| {
                    lang.move_rejected_message(lang.describe_move_error(error))
                });
                self.feedback = Some(AnswerFeedback::Invalid(reason));
            }
            (false, _) => {}
        }
        Ok(response)
    }

    /// Grades `answer`, stores the feedback and loads the clip that shows the result. Returns
    /// `None` if the answer is an unoccupied seat, which does not count as an attempt.
    fn submit_answer(&mut self, answer: Answer, context: &mut QuestionContext) -> Option<Response> {
        self.restore_question_clip(context);
        *self = Self::default();
        let question = context.question;
        if let AnswerKind::Seat(occupied_seats) = &question.answer_kind
            && !occupied_seats.iter().any(|&seat| answer.as_number() == seat.into())
        {
            let reason = localize!(empty_seat_feedback(answer.as_number()));
            self.feedback = Some(AnswerFeedback::Invalid(reason));
            return None;
        }
        *self = Self::play_answer(&answer, context);
        Some(question.grade_answer(answer))
    }

    /// Loads the question's clip again if the picture shows a wrong answer.
    fn restore_question_clip(&mut self, context: &mut QuestionContext) {
        self.was_submitted_empty = false;
        if std::mem::take(&mut self.is_showing_wrong_answer) {
            context.question_clip.load_into(context.scenes);
        }
    }
}
