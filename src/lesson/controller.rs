//! The lesson controller, which passes actions to the pages and holds the user's role in a class.

use std::sync::Arc;

use super::answer_input::AnswerInput;
use super::class_results::{ClassResults, CommonMistake, QuestionId};
use super::class_summary::{QuestionSummary, narrate_class_score};
use super::courses::{Course, PageVariant, build_pages};
use super::narration::{describe_mistake, narrate_mistake, narrate_question};
use super::page::{AnswerKind, Page, Response};
use super::page_player::PagePlayer;
use super::position::LessonPosition;
use super::progress::QuestionResult;
use super::role::Role;
use crate::app::{
    Action, AppAction, Controller, Dialog, InputMode, LimitError, Message, PlaybackAction,
    Progress, QuestionAction, Scenes,
};
use crate::editor::Editor;
use crate::i18n::Lang;
use crate::text::SeekTarget;

/// The number of seeds that are tried to find a practice question that differs from the original.
const SEEDS_PER_PRACTICE_ROUND: u64 = 4;
/// The round number that seeds a question that is asked again. Practice rounds count up from 0.
const ASK_AGAIN_ROUND_NUMBER: u64 = u32::MAX as u64;

/// The controller that shows the pages of one or more courses and records a student's answers.
#[derive(Clone, Debug)]
pub struct Lesson {
    courses: Vec<Course>,
    seed: u64,
    pages: PagePlayer,
    role: Role,
}

impl Lesson {
    /// Creates a lesson at the first page of `courses`. `seed` selects the numbers in the questions.
    pub fn new(courses: &[Course], seed: u64) -> Self {
        let pages = PagePlayer::new(build_pages(courses, seed, PageVariant::Course));
        Self { courses: courses.into(), seed, pages, role: Role::default() }
    }

    /// Returns this lesson at the page with the 1-based `page_number`, clamped to the valid range.
    pub fn start_at_page(self, page_number: usize) -> Self {
        Self { pages: self.pages.start_at_page(page_number.saturating_sub(1)), ..self }
    }

    /// Returns the 1-based number of the current page.
    pub fn page_number(&self) -> usize {
        self.pages.position().page_index + 1
    }

    /// Returns the number of pages, including practice pages and the score page.
    pub fn page_count(&self) -> usize {
        self.pages.progress().page_count() + 1
    }

    /// Returns the number of steps of the current page.
    pub fn count_page_steps(&self) -> usize {
        self.pages.position().count_page_steps(self.pages.progress())
    }

    /// Returns the seed that selected the numbers in the questions.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the translated title of the current page.
    pub fn page_title(&self, lang: Lang) -> &'static str {
        self.pages.current_page().map_or(lang.score_page_title(), |page| (page.title)(lang))
    }

    /// Returns the result of every question if the score page is shown, otherwise `None`.
    pub fn get_score_page_results(&self) -> Option<Vec<QuestionResult>> {
        self.pages
            .current_page()
            .is_none()
            .then(|| self.pages.progress().iter_question_results().collect())
    }

    /// Returns the input method of the open question, or `None` if no question is open.
    pub fn get_open_answer_kind(&self) -> Option<&AnswerKind> {
        self.pages.get_open_question().map(|question| &question.answer_kind)
    }

    /// Returns the partial answer to the open question.
    pub fn answer_input(&self) -> &AnswerInput {
        self.pages.answer_input()
    }

    /// Makes the user the teacher of a class with `results`.
    pub fn set_class_results(&mut self, results: Arc<ClassResults>) {
        self.role = Role::Teacher(results);
    }

    /// Returns the class's results if the user is its teacher.
    pub fn class_results(&self) -> Option<&ClassResults> {
        if let Role::Teacher(results) = &self.role { Some(results) } else { None }
    }

    /// Returns `results` for each question of the course.
    pub fn summarize_questions(&self, results: &ClassResults) -> Vec<QuestionSummary> {
        let page_indexes = 0..self.pages.progress().course_page_count();
        page_indexes
            .filter_map(|index| QuestionSummary::new(index, self.pages.progress(), results))
            .collect()
    }

    /// Returns the class's results on the current page, if the user is a teacher and it has a question.
    pub fn summarize_current_question(&self) -> Option<QuestionSummary> {
        QuestionSummary::new(
            self.pages.position().page_index,
            self.pages.progress(),
            self.class_results()?,
        )
    }

    /// Returns a sentence on the commonest wrong answer to the current question, if there is one.
    pub fn describe_common_mistake(&self, lang: Lang) -> Option<String> {
        Some(describe_mistake(&self.find_common_mistake()?, lang))
    }

    /// Returns whether the class's commonest wrong answer is played instead of the right one.
    pub fn is_showing_mistake(&self) -> bool {
        self.pages.shown_mistake().is_some()
    }

    /// Iterates over the user's first answer to each attempted question of the course, which is `None`
    /// if the right one was shown first.
    pub fn iter_first_responses(&self) -> impl Iterator<Item = (QuestionId, Option<&Response>)> {
        self.pages.progress().iter_first_responses()
    }

    /// Returns whether the user has asked the question `id` and not yet shown its answer.
    pub fn is_collecting_answers(&self, id: QuestionId) -> bool {
        let round = self.pages.progress().get_rounds(id.page_index).get(id.round_index);
        round.is_some_and(|round| round.resolution.is_none())
    }

    fn find_common_mistake(&self) -> Option<CommonMistake> {
        let (page_index, round_count) =
            (self.pages.position().page_index, self.pages.current_rounds().len());
        let id = QuestionId { page_index, round_index: round_count.checked_sub(1)? };
        self.class_results()?.find_common_mistake(id)
    }

    /// Returns the whole course built with several seeds, which differ for each `round_number`.
    fn build_variants(&self, round_number: u64) -> Vec<Vec<Arc<Page>>> {
        let build_variant = |offset| {
            let seed = self.seed.wrapping_add(round_number * SEEDS_PER_PRACTICE_ROUND + offset);
            build_pages(&self.courses, seed, PageVariant::Practice)
        };
        (1..=SEEDS_PER_PRACTICE_ROUND).map(build_variant).collect()
    }
}

impl Controller for Lesson {
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(self.clone())
    }

    fn start(&mut self, scenes: &mut Scenes) {
        self.role = Role::default();
        self.pages.clear_results(scenes);
    }

    fn handle_action(
        &mut self,
        action: Action,
        scenes: &mut Scenes,
        lang: Lang,
    ) -> Result<Option<Dialog>, LimitError> {
        let input_mode = self.get_input_mode(scenes);
        match action {
            Action::App(AppAction::Scrub(target)) => self.pages.seek_to_page(target, scenes),
            Action::Question(QuestionAction::PreviousPage) => {
                self.pages.handle_playback_action(PlaybackAction::StepBack, scenes);
            }
            _ if input_mode == InputMode::CodeAnswer => {
                self.pages.handle_answer_action(action, scenes, lang)?;
            }
            Action::App(AppAction::Cancel) => self.pages.cancel_input(scenes),
            Action::Question(QuestionAction::MoreQuestions) => {
                let variants = self.build_variants(self.pages.progress().practice_round_count());
                self.pages.start_practice_round(&variants, scenes);
            }
            Action::Question(QuestionAction::AskAgain) => {
                self.pages.ask_again(&self.build_variants(ASK_AGAIN_ROUND_NUMBER), scenes);
            }
            Action::Question(QuestionAction::ToggleWrongAnswer) => {
                if let Some(mistake) = self.find_common_mistake() {
                    self.pages
                        .show_mistake((!self.is_showing_mistake()).then_some(mistake), scenes);
                }
            }
            Action::Playback(PlaybackAction::StepForward)
            | Action::Hand(_)
            | Action::Question(_)
                if self.pages.get_open_question().is_some() =>
            {
                self.pages.handle_answer_action(action, scenes, lang)?;
            }
            // Returning to the page's first step would stop a follower from following.
            Action::Playback(PlaybackAction::Reset) if self.is_waiting_for_teacher() => {
                self.pages.restart_step(scenes);
            }
            Action::Playback(action) => self.pages.handle_playback_action(action, scenes),
            _ => {}
        }
        Ok(None)
    }

    fn is_action_available(&self, action: Action, scenes: &Scenes) -> bool {
        use PlaybackAction::{Reset, Seek, StepBack, StepForward};
        let input = self.pages.answer_input();
        match (action, self.get_open_answer_kind()) {
            (Action::Question(QuestionAction::ToggleWrongAnswer), _) => {
                self.find_common_mistake().is_some()
            }
            (_, Some(AnswerKind::Code(_))) => {
                input.editor().is_some_and(|editor| editor.is_action_available(action, scenes))
            }
            (Action::Playback(StepBack | Seek(SeekTarget::Step(0))), _) => {
                self.pages.position() != LessonPosition::default()
            }
            (Action::Playback(Seek(_)), _) => self.pages.current_page().is_some(),
            (Action::Playback(StepForward), Some(AnswerKind::Seat(_) | AnswerKind::Number)) => true,
            (Action::Playback(StepForward), Some(_)) => input.is_showing_wrong_answer(),
            (Action::Question(QuestionAction::Erase), _) => {
                input.feedback().is_some() || !input.text().is_empty()
            }
            (Action::Playback(Reset), _) => {
                self.pages.position().step_index > 0
                    || self.pages.current_step().is_some_and(|step| step.clip.is_replayable())
                    || self.pages.current_resolution().is_some()
                    || input.feedback().is_some()
                    || !input.text().is_empty()
            }
            _ => true,
        }
    }

    fn get_input_mode(&self, _: &Scenes) -> InputMode {
        match self.get_open_answer_kind() {
            None if self.pages.current_page().is_none() => InputMode::Score,
            None => match (&self.role, self.pages.current_resolution()) {
                (Role::Teacher(_), Some(_)) if self.pages.is_course_page() => {
                    match self.pages.current_rounds().len() {
                        1 => InputMode::FirstResults,
                        _ => InputMode::SecondResults,
                    }
                }
                (Role::Follower(_), _) => InputMode::Waiting,
                (Role::Independent | Role::Teacher(_), _) => InputMode::Page,
            },
            Some(AnswerKind::Code(_)) => InputMode::CodeAnswer,
            Some(AnswerKind::Seat(_) | AnswerKind::Number) => InputMode::TypeAnswer,
            Some(
                AnswerKind::SolvePuzzle
                | AnswerKind::Peg
                | AnswerKind::CallArguments(_)
                | AnswerKind::Choice(_),
            ) => InputMode::SelectAnswer,
        }
    }

    fn build_narration(&self, scenes: &Scenes, lang: Lang) -> Vec<Message> {
        let (Some(page), Some(step)) = (self.pages.current_page(), self.pages.current_step())
        else {
            return match self.class_results() {
                Some(results) => narrate_class_score(&self.summarize_questions(results), lang),
                None => self.pages.progress().build_score_narration(lang),
            };
        };
        if let Some(mistake) = self.pages.shown_mistake() {
            return narrate_mistake(mistake, self.pages.answer_input(), scenes, lang);
        }
        let text = Message::plain(step.text.get(lang));
        let Some(question) = &page.question else { return vec![text] };
        let resolution = self.pages.current_resolution();
        narrate_question(text, question, resolution, self.pages.answer_input(), scenes, lang)
    }

    fn get_progress(&self, _: &Scenes) -> Progress {
        Progress { current: self.page_number() as u128, total: self.page_count() as u128 }
    }

    fn get_step_index(&self) -> usize {
        self.pages.position().step_index
    }

    fn has_pending_input(&self, scenes: &Scenes) -> bool {
        !self.pages.answer_input().text().is_empty()
            || self.pages.answer_input().editor().is_some_and(Editor::is_showing_hint)
            || scenes.active_scene().has_pending_input()
    }

    fn has_private_state(&self) -> bool {
        true
    }

    fn follow_teacher(&mut self, teacher: &dyn Controller, scenes: &mut Scenes) -> bool {
        let Some(teacher) = teacher.downcast_ref::<Self>() else { return false };
        let state = teacher.pages.get_teacher_state();
        if matches!(&self.role, Role::Follower(Some(previous)) if *previous == state) {
            return false;
        }
        self.role = Role::Follower(Some(state));
        self.pages.copy_teacher_position(&teacher.pages, scenes)
    }

    fn is_waiting_for_teacher(&self) -> bool {
        matches!(self.role, Role::Follower(_))
    }

    fn set_waiting_for_teacher(&mut self, is_waiting: bool) {
        if is_waiting != self.is_waiting_for_teacher() {
            self.role = if is_waiting { Role::Follower(None) } else { Role::Independent };
        }
    }

    fn has_same_view(&self, other: &dyn Controller) -> bool {
        let Some((other, round)) =
            other.downcast_ref::<Self>().zip(self.pages.current_rounds().last())
        else {
            return false;
        };
        let has_own_answer =
            round.resolution != other.pages.current_resolution() || round.draft.is_some();
        self.pages.position() == other.pages.position()
            && (self.is_showing_mistake() || !has_own_answer)
    }

    fn count_page_downs_to_end(&self) -> Option<usize> {
        // Each step takes one press, and a question takes one more to reveal its answer.
        let pages = (self.pages.position().page_index..)
            .map_while(|index| self.pages.progress().get_page(index));
        let press_counts =
            pages.map(|page| page.steps.len() + usize::from(page.question.is_some()));
        Some(press_counts.sum::<usize>() - self.pages.position().step_index)
    }
}
