//! The editor's controller: it changes the draft, and plays its run on the scenes.

use super::blank::{Blank, CodeAddress};
use super::draft::{Draft, Task};
use super::hint::{Hint, HintLevel};
use super::verdict::{TRIAL_COUNT, Verdict};
use crate::app::{
    Action, AppAction, Controller, Dialog, EditorAction, InputMode, LimitError, Message,
    MessageKind, PlaybackAction, Progress, SceneAction, Scenes, Speed, TowersPanel,
};
use crate::i18n::Lang;
use crate::text::SeekTarget;

/// A reply to the last key, which the next key discards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Notice {
    /// The task, which is shown until the first key.
    Introduction,
    /// The code cannot run, because blanks are empty.
    EmptyBlanks,
    /// A hint was requested for code that works.
    NoHintNeeded,
}

/// The controller in which the student fills the blanks of a [`Draft`] and runs it.
#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// Whether a blank has been filled since the controller started.
    has_edits: bool,
    selected_blank: Blank,
    /// The verdict whose run the scenes show, or `None` while they show the unsolved puzzle.
    verdict: Option<Verdict>,
    hint: Option<Hint>,
    notice: Option<Notice>,
    speed: Speed,
    panel: TowersPanel,
}

impl Editor {
    /// The auto play speed unless another is selected.
    pub const DEFAULT_SPEED: Speed = Speed(2.0);

    /// Creates an editor for `draft`, with its first empty blank selected, that runs at `speed`.
    pub fn new(draft: Draft, speed: Speed) -> Self {
        let first_empty_blank = draft.list_empty_blanks().first().copied();
        Self {
            selected_blank: first_empty_blank.unwrap_or(draft.list_blanks()[0]),
            draft,
            has_edits: false,
            verdict: None,
            hint: None,
            notice: Some(Notice::Introduction),
            speed,
            panel: TowersPanel::Recursion,
        }
    }

    /// Returns the current code.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Returns the blank that the choice keys change.
    pub fn selected_blank(&self) -> Blank {
        self.selected_blank
    }

    /// Returns the verdict on the draft once its run has started, and until the next edit.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// Returns the verdict on the draft if `scenes` show the end of its run.
    pub fn get_final_verdict(&self, scenes: &Scenes) -> Option<&Verdict> {
        self.verdict().filter(|_| scenes.active_scene().playback().is_at_end())
    }

    /// Returns the blank that a hint points out as wrong.
    pub fn get_faulty_blank(&self) -> Option<Blank> {
        let hint = self.hint.filter(|hint| hint.level >= HintLevel::Location)?;
        self.draft.get_choice(hint.correction.blank).map(|_| hint.correction.blank)
    }

    /// Returns whether a hint is shown.
    pub fn is_showing_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// Returns whether a hint gives the answer for a blank.
    pub fn is_showing_answer(&self) -> bool {
        self.hint.is_some_and(|hint| hint.level == HintLevel::Answer)
    }

    /// Returns whether no key has been pressed yet.
    pub fn is_showing_introduction(&self) -> bool {
        self.notice == Some(Notice::Introduction)
    }

    /// Returns the line of the step that `scenes` show, or `None` unless a call or statement is running.
    pub fn find_current_address(&self, scenes: &Scenes) -> Option<CodeAddress> {
        if self.draft.task() == Task::Circle {
            let cursor = scenes.circle().find_trial_cursor()?;
            let is_finished = self.get_final_verdict(scenes).is_some_and(Verdict::is_passing);
            (!is_finished).then_some(CodeAddress::Circle(cursor.get_step().statement))
        } else {
            scenes.towers().find_trace_cursor()?.get_step().line.map(CodeAddress::Towers)
        }
    }

    /// Starts auto play from the first step, unless a blank is empty.
    pub fn start_auto_play(&mut self, scenes: &mut Scenes) {
        self.notice = None;
        if self.try_start_run(scenes) {
            let playback = scenes.active_scene_mut().playback_mut();
            playback.play_to(playback.boundaries().end_position(), self.speed, 0.0);
            scenes.active_scene_mut().sync_to_playback();
        }
    }

    /// Ends any run, and shows the first size of the puzzle at its start.
    fn show_unsolved_puzzle(&mut self, scenes: &mut Scenes) {
        self.verdict = None;
        if let Some(textbook) = Verdict::judge_draft(&Draft::build_correct(self.draft.task())) {
            self.load_run(&textbook, scenes);
        }
    }

    fn load_run(&self, verdict: &Verdict, scenes: &mut Scenes) {
        verdict.load_into(scenes, self.panel);
        scenes.active_scene_mut().playback_mut().set_speed(self.speed);
    }

    /// Judges the draft and loads its run. If blanks are empty, selects the next one and returns false.
    fn try_start_run(&mut self, scenes: &mut Scenes) -> bool {
        self.verdict = Verdict::judge_draft(&self.draft);
        if let Some(verdict) = &self.verdict {
            self.load_run(verdict, scenes);
            return true;
        }
        let blanks = self.draft.list_blanks().into_iter().cycle();
        let mut later_blanks = blanks.skip_while(|&blank| blank != self.selected_blank);
        let empty_blank = later_blanks.find(|&blank| self.draft.get_choice(blank).is_none());
        self.notice = (empty_blank == Some(self.selected_blank)).then_some(Notice::EmptyBlanks);
        self.selected_blank = empty_blank.unwrap_or(self.selected_blank);
        false
    }

    fn handle_playback_action(
        &mut self,
        action: PlaybackAction,
        scenes: &mut Scenes,
    ) -> Result<(), LimitError> {
        use PlaybackAction::{Seek, StepForward, ToggleAutoPlay};
        let needs_run = matches!(action, StepForward | ToggleAutoPlay | Seek(_));
        if needs_run {
            self.hint = None;
        }
        if needs_run && self.verdict.is_none() && !self.try_start_run(scenes) {
            return Ok(());
        }
        scenes.handle_playback_action(action)?;
        let playback = scenes.active_scene().playback();
        self.speed = playback.speed();
        if playback.count_taken_steps() == 0 && !playback.is_playing() {
            self.show_unsolved_puzzle(scenes);
        }
        Ok(())
    }

    fn handle_editor_action(&mut self, action: EditorAction, scenes: &mut Scenes) {
        let (blanks, selected_blank) = (self.draft.list_blanks(), self.selected_blank);
        let blank_index = blanks.iter().position(|&blank| blank == selected_blank).unwrap_or(0);
        let choice_count = selected_blank.list_choices().len();
        let choice_index = self.draft.get_choice(selected_blank);
        match action {
            EditorAction::NextBlank => self.select_blank(&blanks, blank_index + 1, scenes),
            EditorAction::PreviousBlank => {
                self.select_blank(&blanks, blank_index + blanks.len() - 1, scenes);
            }
            EditorAction::SelectBlank(index) => self.select_blank(&blanks, index, scenes),
            EditorAction::NextChoice => {
                self.fill_blank(choice_index.map_or(0, |index| index + 1), scenes);
            }
            EditorAction::PreviousChoice => {
                self.fill_blank(choice_index.unwrap_or(0) + choice_count - 1, scenes);
            }
            EditorAction::SelectChoice(index) => self.fill_blank(index, scenes),
            EditorAction::NextHint => self.show_next_hint(scenes),
        }
    }

    /// Selects the one of `blanks` at `index`, wrapping around. A failed run stays on screen, so that
    /// the student can look at it on the way to the blank.
    fn select_blank(&mut self, blanks: &[Blank], index: usize, scenes: &mut Scenes) {
        self.selected_blank = blanks[index % blanks.len()];
        if self.get_final_verdict(scenes).is_none_or(Verdict::is_passing) {
            self.show_unsolved_puzzle(scenes);
        }
        self.hint.take_if(|hint| self.draft.get_choice(hint.correction.blank).is_none());
    }

    /// Fills the selected blank with its choice at `choice_index`, wrapping around.
    fn fill_blank(&mut self, choice_index: usize, scenes: &mut Scenes) {
        let blank = self.selected_blank;
        let choice_index = choice_index % blank.list_choices().len();
        self.draft.set_choice(blank, choice_index);
        self.has_edits = true;
        self.hint = None;
        self.show_unsolved_puzzle(scenes);
    }

    fn show_next_hint(&mut self, scenes: &mut Scenes) {
        scenes.active_scene_mut().playback_mut().pause();
        self.hint = match self.hint {
            Some(hint) => Some(hint.to_next_level(&self.draft)),
            None => Hint::find_first(&self.draft, self.selected_blank),
        };
        match self.hint {
            Some(Hint { level: HintLevel::Question, correction })
                if self.draft.get_choice(correction.blank).is_some() => {}
            Some(hint) => self.selected_blank = hint.correction.blank,
            None => self.notice = Some(Notice::NoHintNeeded),
        }
    }

    /// Returns the narration while no run is shown: any notice, and what the selected blank decides.
    fn narrate_editing(&self, lang: Lang) -> Vec<Message> {
        let description = Message::plain(self.selected_blank.get_description(lang));
        let task = self.draft.task().get_description(lang);
        let run_prompt = Message::new(lang.run_code_prompt(), MessageKind::Muted);
        match (self.notice, Verdict::judge_draft(&self.draft)) {
            (Some(Notice::Introduction), None) => vec![Message::plain(task), description],
            (Some(Notice::Introduction), Some(verdict)) if verdict.is_passing() => {
                vec![Message::plain(task), run_prompt]
            }
            (Some(Notice::Introduction), Some(_)) => {
                vec![Message::new(lang.find_bug_prompt(), MessageKind::Hint), Message::plain(task)]
            }
            (Some(Notice::EmptyBlanks), _) => {
                vec![Message::new(lang.empty_blank_message(), MessageKind::Warning), description]
            }
            (_, Some(_)) => vec![description, run_prompt],
            (_, None) => vec![description, Message::new(task, MessageKind::Muted)],
        }
    }

    /// Returns the narration of the run of `verdict` that `scenes` show.
    fn narrate_run(&self, verdict: &Verdict, scenes: &Scenes, lang: Lang) -> Vec<Message> {
        let scene = scenes.active_scene();
        let playback = scene.playback();
        let mut messages = scene.build_narration(lang);
        let other_size =
            (verdict.shown_index > 0).then(|| Message::plain(lang.other_size_message()));
        if !playback.is_at_end() {
            if playback.is_too_fast_to_read() {
                messages = vec![Message::new(lang.running_code_prompt(), MessageKind::Muted)];
            }
            return other_size.into_iter().chain(messages).collect();
        }
        if verdict.is_passing() {
            let passes =
                lang.all_sizes_pass_message(lang.pass_count_label(TRIAL_COUNT, TRIAL_COUNT));
            return vec![Message::new(passes, MessageKind::Success)];
        }
        if let Some(hint) = self.hint {
            // A small window omits the last messages, and the hint was asked for.
            let mut hint_messages = hint.build_messages(lang);
            let key_prompt = hint_messages.pop_if(|message| message.kind == MessageKind::Muted);
            return hint_messages
                .into_iter()
                .chain(messages.into_iter().take(1))
                .chain(key_prompt)
                .collect();
        }
        let prompt = lang.failed_run_prompt(verdict.pass_count, TRIAL_COUNT);
        messages.push(Message::new(prompt, MessageKind::Muted));
        messages
    }
}

impl Controller for Editor {
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(self.clone())
    }

    fn start(&mut self, scenes: &mut Scenes) {
        self.has_edits = false;
        // A viewer's copy starts at the teacher's step.
        if self.verdict.is_none() {
            self.show_unsolved_puzzle(scenes);
        }
    }

    fn handle_action(
        &mut self,
        action: Action,
        scenes: &mut Scenes,
        lang: Lang,
    ) -> Result<Option<Dialog>, LimitError> {
        if !matches!(action, Action::App(_)) {
            self.notice = None;
        }
        match action {
            Action::Editor(action) => self.handle_editor_action(action, scenes),
            Action::Playback(action) => self.handle_playback_action(action, scenes)?,
            Action::App(AppAction::Scrub(target)) => {
                self.handle_playback_action(PlaybackAction::Seek(target), scenes)?;
            }
            Action::App(AppAction::Cancel) => self.hint = None,
            Action::Scene(SceneAction::NextPanel) if self.draft.task() != Task::Circle => {
                scenes.handle_scene_action(SceneAction::NextPanel, lang)?;
                self.panel = scenes.towers().panel();
            }
            _ => {}
        }
        Ok(None)
    }

    fn is_action_available(&self, action: Action, scenes: &Scenes) -> bool {
        use PlaybackAction::{Reset, Seek, StepBack, StepForward};
        match action {
            Action::Playback(StepBack | Reset) => self.verdict.is_some(),
            Action::Playback(StepForward | Seek(SeekTarget::END)) => {
                self.get_final_verdict(scenes).is_none()
            }
            Action::Scene(SceneAction::NextPanel) => self.draft.task() != Task::Circle,
            _ => true,
        }
    }

    fn get_input_mode(&self, _: &Scenes) -> InputMode {
        InputMode::Editor
    }

    fn build_narration(&self, scenes: &Scenes, lang: Lang) -> Vec<Message> {
        match (self.hint, &self.verdict) {
            _ if self.notice == Some(Notice::NoHintNeeded) => {
                vec![Message::new(lang.no_hint_needed_message(), MessageKind::Success)]
            }
            (Some(hint), _) if self.get_final_verdict(scenes).is_none() => {
                hint.build_messages(lang)
            }
            (_, Some(verdict)) => self.narrate_run(verdict, scenes, lang),
            (_, None) => self.narrate_editing(lang),
        }
    }

    fn get_progress(&self, scenes: &Scenes) -> Progress {
        scenes.get_progress()
    }

    fn has_edits(&self) -> bool {
        self.has_edits
    }

    fn has_pending_input(&self, _: &Scenes) -> bool {
        self.hint.is_some()
    }
}
