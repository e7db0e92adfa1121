//! The page that is shown: it loads the page into the scenes, and takes the answers to its question.

use std::sync::Arc;

use super::answer_input::{AnswerInput, QuestionContext};
use super::class_results::CommonMistake;
use super::page::{Answer, Page, PageStep, Question};
use super::position::LessonPosition;
use super::progress::{LessonProgress, Resolution, Round};
use super::role::TeacherState;
use crate::app::{Action, LimitError, PlaybackAction, QuestionAction, Scenes};
use crate::i18n::Lang;
use crate::text::SeekTarget;

/// One student's pages and results, and their position in them.
#[derive(Clone, Debug)]
pub(super) struct PagePlayer {
    progress: LessonProgress,
    position: LessonPosition,
    answer_input: AnswerInput,
    /// The class's wrong answer that is played instead of the right one.
    shown_mistake: Option<CommonMistake>,
    /// The number of times that a page without a question has been restarted.
    replay_count: u32,
}

impl PagePlayer {
    /// Creates a player at the first of `pages`.
    pub(super) fn new(pages: Vec<Arc<Page>>) -> Self {
        let (progress, position) = (LessonProgress::new(pages), LessonPosition::default());
        Self {
            progress,
            position,
            answer_input: AnswerInput::default(),
            shown_mistake: None,
            replay_count: 0,
        }
    }

    /// Returns this player at the page with `page_index`, clamped to the score page.
    pub(super) fn start_at_page(self, page_index: usize) -> Self {
        Self { position: LessonPosition::at_page(page_index, &self.progress), ..self }
    }

    pub(super) fn progress(&self) -> &LessonProgress {
        &self.progress
    }

    pub(super) fn position(&self) -> LessonPosition {
        self.position
    }

    pub(super) fn answer_input(&self) -> &AnswerInput {
        &self.answer_input
    }

    pub(super) fn shown_mistake(&self) -> Option<&CommonMistake> {
        self.shown_mistake.as_ref()
    }

    pub(super) fn current_rounds(&self) -> &[Round] {
        self.progress.get_rounds(self.position.page_index)
    }

    pub(super) fn current_resolution(&self) -> Option<Resolution> {
        self.progress.get_resolution(self.position.page_index)
    }

    /// Returns the current page, or `None` on the score page.
    pub(super) fn current_page(&self) -> Option<&Page> {
        self.progress.get_page(self.position.page_index).map(AsRef::as_ref)
    }

    /// Returns whether the current page is neither a practice page nor the score page.
    pub(super) fn is_course_page(&self) -> bool {
        self.position.page_index < self.progress.course_page_count()
    }

    /// Returns the current step, or `None` on the score page.
    pub(super) fn current_step(&self) -> Option<&PageStep> {
        Some(&self.current_page()?.steps[self.position.step_index])
    }

    /// Returns the current page's question, unless it has been answered correctly or revealed.
    pub(super) fn get_open_question(&self) -> Option<&Question> {
        let is_open = self.current_resolution().is_none();
        self.current_page()?.question.as_ref().filter(|_| is_open)
    }

    /// Returns what followers of this lesson copy. Practice pages differ between students, so followers
    /// get the score page instead.
    pub(super) fn get_teacher_state(&self) -> TeacherState {
        let is_course_page = self.is_course_page();
        TeacherState {
            position: if is_course_page { self.position } else { LessonPosition::SCORE_PAGE },
            round_count: self.current_rounds().len(),
            is_answer_shown: is_course_page && self.current_resolution().is_some(),
            mistake: self.shown_mistake.clone(),
            replay_count: self.replay_count,
        }
    }

    /// Applies a playback `action` to the position. A reset restarts the page.
    pub(super) fn handle_playback_action(&mut self, action: PlaybackAction, scenes: &mut Scenes) {
        let Self { position, ref progress, .. } = *self;
        match action {
            PlaybackAction::StepForward => self.set_position(position.find_next(progress), scenes),
            PlaybackAction::StepBack => self.set_position(position.find_previous(progress), scenes),
            // End skips to the result of running code, here as in the editor.
            PlaybackAction::Seek(SeekTarget::END)
                if self.answer_input.editor().is_some()
                    && !scenes.active_scene().playback().is_at_end() =>
            {
                scenes.active_scene_mut().playback_mut().jump_to(u128::MAX);
            }
            PlaybackAction::Seek(target) => self.seek_to_page(target, scenes),
            PlaybackAction::Reset => {
                let has_question = self.current_page().is_some_and(|page| page.question.is_some());
                self.replay_count += u32::from(!has_question);
                self.position.step_index = 0;
                self.restart_step(scenes);
            }
            PlaybackAction::ToggleAutoPlay
            | PlaybackAction::IncreaseSpeed
            | PlaybackAction::DecreaseSpeed => {}
        }
    }

    /// Plays the current step again, and reopens its question. The student's code is kept.
    pub(super) fn restart_step(&mut self, scenes: &mut Scenes) {
        self.progress.set_resolution(self.position.page_index, None);
        self.show_mistake(None, scenes);
    }

    /// Passes `action` to the input of the open question, and records any resulting response.
    pub(super) fn handle_answer_action(
        &mut self,
        action: Action,
        scenes: &mut Scenes,
        lang: Lang,
    ) -> Result<(), LimitError> {
        let page_index = self.position.page_index;
        let Some(page) = self.progress.get_page(page_index).cloned() else { return Ok(()) };
        let Some(question) = &page.question else { return Ok(()) };
        let context = &mut QuestionContext { question, question_clip: &page.steps[0].clip, scenes };
        let input = &mut self.answer_input;
        let mut response = None;
        match action {
            Action::Question(QuestionAction::RevealAnswer) => {
                self.close_question_as_revealed();
                self.load_current_step(false, scenes);
            }
            _ if input.editor().is_some() => {
                response = input.handle_editor_action(action, context, lang)?;
            }
            Action::Playback(PlaybackAction::StepForward) => {
                response = input.submit_number(context);
            }
            Action::Hand(action) => response = input.handle_hand_action(action, context)?,
            Action::Question(QuestionAction::Select(number)) => {
                response = input.select_option(number, context)?;
            }
            Action::Question(QuestionAction::TypeDigit(digit)) => {
                input.append_digit(digit, context);
            }
            Action::Question(QuestionAction::Erase) => input.erase_last_input(context),
            _ => {}
        }
        if let Some(editor) = self.answer_input.editor() {
            self.progress.save_draft(page_index, editor.draft().clone());
            if editor.is_showing_answer() {
                self.progress.record_reveal(page_index);
            }
        }
        if let Some(response) = response {
            self.progress.record_response(page_index, response);
        }
        Ok(())
    }

    /// Goes to the page whose 1-based number, or share of the page count, is `target`.
    pub(super) fn seek_to_page(&mut self, target: SeekTarget, scenes: &mut Scenes) {
        let page_count = self.progress.page_count() as u128 + 1;
        let page_number = target.resolve_step(page_count).unwrap_or(page_count) as usize;
        self.set_position(
            LessonPosition::at_page(page_number.saturating_sub(1), &self.progress),
            scenes,
        );
    }

    /// Discards all results, and shows the current step to a new student.
    pub(super) fn clear_results(&mut self, scenes: &mut Scenes) {
        self.progress.clear();
        if self.current_page().is_none() {
            self.position = LessonPosition::at_page(usize::MAX, &self.progress);
        }
        self.show_mistake(None, scenes);
    }

    /// Discards the digits or pegs that have been entered, and puts back a lifted disc.
    pub(super) fn cancel_input(&mut self, scenes: &mut Scenes) {
        scenes.active_scene_mut().cancel_pending_input();
        self.answer_input.clear_text();
    }

    /// Plays `mistake` on the current page, or with `None` shows the page as it is.
    pub(super) fn show_mistake(&mut self, mistake: Option<CommonMistake>, scenes: &mut Scenes) {
        self.shown_mistake = mistake;
        self.load_current_step(false, scenes);
    }

    /// Replaces the current question with its variant in `variants`, which is open.
    pub(super) fn ask_again(&mut self, variants: &[Vec<Arc<Page>>], scenes: &mut Scenes) {
        let page_index = self.position.page_index;
        self.progress.start_round(page_index, self.progress.select_variant(page_index, variants));
        self.show_mistake(None, scenes);
    }

    /// Takes new practice pages from `variants`, and shows the first of them.
    pub(super) fn start_practice_round(
        &mut self,
        variants: &[Vec<Arc<Page>>],
        scenes: &mut Scenes,
    ) {
        self.progress.start_practice_round(variants);
        self.position = LessonPosition::at_page(self.progress.course_page_count(), &self.progress);
        self.load_current_step(false, scenes);
    }

    /// Goes to the step and round that `teacher` shows, and shows any answer that it does. Returns
    /// whether that replaced what `scenes` show.
    pub(super) fn copy_teacher_position(&mut self, teacher: &Self, scenes: &mut Scenes) -> bool {
        let (previous, state) = (self.get_teacher_state(), teacher.get_teacher_state());
        let page_start = LessonPosition::at_page(state.position.page_index, &self.progress);
        self.position = LessonPosition { step_index: state.position.step_index, ..page_start };
        (self.shown_mistake, self.replay_count) = (state.mistake, state.replay_count);
        let rounds = teacher.progress.get_rounds(state.position.page_index);
        for round in rounds.iter().skip(self.current_rounds().len()) {
            self.progress.start_round(page_start.page_index, round.page.clone());
        }
        if state.is_answer_shown && self.current_resolution().is_none() {
            self.close_question_as_revealed();
        }
        let has_changed = self.get_teacher_state() != previous;
        if has_changed {
            self.load_current_step(self.position < previous.position, scenes);
        }
        has_changed
    }

    fn close_question_as_revealed(&mut self) {
        self.progress.record_reveal(self.position.page_index);
        self.progress.set_resolution(self.position.page_index, Some(Resolution::Revealed));
    }

    /// Goes to `position`. Does nothing if that position is current.
    fn set_position(&mut self, position: LessonPosition, scenes: &mut Scenes) {
        if position != self.position {
            let is_backward = position < self.position;
            (self.position, self.shown_mistake) = (position, None);
            self.load_current_step(is_backward, scenes);
        }
    }

    /// Discards the partial answer, and shows the step, or the answer to its closed question. If
    /// `is_backward`, the animation that leads forward to this step is skipped.
    fn load_current_step(&mut self, is_backward: bool, scenes: &mut Scenes) {
        let Some(Round { page, resolution, draft, .. }) = self.current_rounds().last() else {
            self.answer_input = AnswerInput::default();
            return scenes.active_scene_mut().playback_mut().pause();
        };
        let question_clip = &page.steps[self.position.step_index].clip;
        let answered_question = page.question.as_ref().filter(|_| resolution.is_some());
        let clip = answered_question
            .filter(|_| self.shown_mistake.is_none())
            .map_or(question_clip, |question| &question.answer_clip)
            .clone();
        if is_backward { clip.skip_step_animation() } else { clip }.load_into(scenes);

        let initial_draft = page.question.as_ref().and_then(Question::get_initial_draft);
        self.answer_input = match (answered_question, &self.shown_mistake, initial_draft) {
            (Some(question), Some(mistake), _) => {
                let context = &mut QuestionContext { question, question_clip, scenes };
                AnswerInput::play_answer(&mistake.response.answer, context)
            }
            (Some(question), None, Some(_)) => {
                let own_code =
                    draft.clone().filter(|_| *resolution == Some(Resolution::AnsweredCorrectly));
                let answer = own_code.map_or(question.correct_answer.clone(), Answer::Code);
                AnswerInput::play_answer(
                    &answer,
                    &mut QuestionContext { question, question_clip, scenes },
                )
            }
            (None, _, Some(initial)) => {
                AnswerInput::for_draft(draft.as_ref().unwrap_or(initial).clone(), scenes)
            }
            (.., None) => AnswerInput::default(),
        };
    }
}
