//! The table of key bindings. Key handling, the footer, the help window and the man page read it.

use strum::VariantArray;
use tui_input::InputRequest;

use self::HelpGroup::{Answers, Code, Moves, Pages, Playback, Puzzle, Screen, Steps};
use self::InputMode::{
    Circle, CodeAnswer, Dialog, Editor, FirstResults, Manual, Page, Replay, Score, SecondResults,
    SelectAnswer, TypeAnswer, Waiting, Watch,
};
use super::action::AppAction::{
    Cancel, OpenSeekDialog, SwitchLanguage, SwitchTab, ToggleBare, ToggleHelp,
};
use super::action::DialogAction::{NextField, PreviousField, Submit};
use super::action::EditorAction::{NextBlank, NextChoice, NextHint, PreviousBlank, PreviousChoice};
use super::action::Effect::{Quit, Repaint, Suspend};
use super::action::HandAction::{SelectPeg, ShowHint};
use super::action::PlaybackAction::{
    DecreaseSpeed, IncreaseSpeed, Reset, Seek, StepBack, StepForward, ToggleAutoPlay,
};
use super::action::QuestionAction::{
    AskAgain, Erase, MoreQuestions, PreviousPage, RevealAnswer, Select, ToggleWrongAnswer,
    TypeDigit,
};
use super::action::SceneAction::{
    DecreaseSize, IncreaseSize, NextPanel, NextStepSize, OpenSizeDialog, StepInto,
};
use super::action::TowersAction::{NextRule, StepOut, StepOver, ToggleManualPlay};
use super::action::{Action, DialogAction};
use super::key::Key::{self, Char, Ctrl};
use crate::i18n::{Lang, Phrase};
use crate::puzzle::hanoi::Peg;
use crate::text::{SeekTarget, is_unsafe_character};

/// A state of the interface that has its own set of key bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum InputMode {
    /// The towers tab is active and the solver makes the moves.
    Watch,
    /// The towers tab is active and the user makes the moves.
    Manual,
    /// The towers tab is active and the moves come from a file.
    Replay,
    /// The circle tab is active.
    Circle,
    /// Code with blanks is edited and run.
    Editor,
    /// A page of text is shown, with no open question.
    Page,
    /// The open question is answered by selecting pegs or a choice.
    SelectAnswer,
    /// The open question is answered by typing a number.
    TypeAnswer,
    /// The open question is answered by editing code.
    CodeAnswer,
    /// A page with no open question is shown, and the teacher is the one to turn it.
    Waiting,
    /// The teacher sees the class's answers to a question.
    FirstResults,
    /// The teacher sees the class's answers to a question that was asked again.
    SecondResults,
    /// The score page is shown.
    Score,
    /// A dialog is open.
    Dialog,
}

impl InputMode {
    /// Returns the phrase that describes what the mouse does in this mode.
    pub fn mouse_help(self) -> Phrase {
        match self {
            Manual => Lang::manual_mouse_help,
            Editor | CodeAnswer => Lang::editor_mouse_help,
            Page | SelectAnswer | TypeAnswer | Waiting | FirstResults | SecondResults | Score => {
                Lang::lesson_mouse_help
            }
            Watch | Replay | Circle | Dialog => Lang::playback_mouse_help,
        }
    }
}

/// A section of the help window. Sections are shown in the order of the variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum HelpGroup {
    /// The keys that move discs manually.
    Moves,
    /// The keys that edit code.
    Code,
    /// The keys that answer a question.
    Answers,
    /// The keys that turn pages.
    Pages,
    /// The keys that change the playback position or speed.
    Playback,
    /// The keys that select or take a step of another size.
    Steps,
    /// The keys that change the puzzle.
    Puzzle,
    /// The keys that change what is shown, or quit.
    Screen,
}

impl HelpGroup {
    /// Returns the heading of this section in `lang`.
    pub fn get_title(self, lang: Lang) -> &'static str {
        match self {
            Self::Moves => lang.moves_group_title(),
            Self::Code => lang.editor_title(),
            Self::Answers => lang.answers_group_title(),
            Self::Pages => lang.pages_group_title(),
            Self::Playback => lang.playback_group_title(),
            Self::Steps => lang.steps_group_title(),
            Self::Puzzle => lang.puzzle_group_title(),
            Self::Screen => lang.screen_group_title(),
        }
    }
}

/// Keys paired with the actions that they trigger.
type KeyActions = &'static [(Key, Action)];

/// The entry that a [`Binding`] has in the footer.
#[derive(Clone, Copy)]
pub struct FooterHint {
    /// The word shown after the keys.
    pub label: Phrase,
    /// Entries with the lowest priority are dropped first when the footer is too narrow.
    pub priority: u8,
}

/// A group of related keys, shown as one line of the help window.
pub struct Binding {
    /// The keys with their actions. The first key listed for each action is its primary key.
    pub key_actions: KeyActions,
    modes: &'static [InputMode],
    /// The description shown in the help window and the man page.
    pub help: Phrase,
    /// The section of the help window, or `None` if only the man page lists the binding.
    pub help_group: Option<HelpGroup>,
    /// The footer entry, if the binding has one.
    pub footer_hint: Option<FooterHint>,
}

impl Binding {
    /// Iterates over the keys of this binding.
    pub fn iter_keys(&self) -> impl Iterator<Item = Key> {
        self.key_actions.iter().map(|&(key, _)| key)
    }

    /// Returns the action that all keys of this binding trigger, or `None` if they differ.
    pub fn get_single_action(&self) -> Option<Action> {
        let (_, first) = self.key_actions[0];
        self.key_actions.iter().all(|&(_, action)| action == first).then_some(first)
    }

    const fn new(modes: &'static [InputMode], key_actions: KeyActions, help: Phrase) -> Self {
        Self { key_actions, modes, help, help_group: None, footer_hint: None }
    }

    const fn in_group(self, help_group: HelpGroup) -> Self {
        Self { help_group: Some(help_group), ..self }
    }

    const fn with_footer_hint(self, label: Phrase, priority: u8) -> Self {
        Self { footer_hint: Some(FooterHint { label, priority }), ..self }
    }
}

/// Returns the names of all keys in `key_actions`, with a slash between actions, as in `+, ↑ / -, ↓`.
pub fn format_all_keys(key_actions: &[(Key, Action)]) -> String {
    let format_group = |group: &[(Key, Action)]| {
        group.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(", ")
    };
    let groups = key_actions.chunk_by(|(_, action), (_, next)| action == next);
    groups.map(format_group).collect::<Vec<_>>().join(" / ")
}

/// Returns the name of the first key of each action in `key_actions`, with slashes, as in `+/-`.
pub fn format_primary_keys(key_actions: &[(Key, Action)]) -> String {
    let groups = key_actions.chunk_by(|(_, action), (_, next)| action == next);
    groups.map(|group| group[0].0.to_string()).collect::<Vec<_>>().join("/")
}

/// Iterates over the bindings that are active in `mode`, in display order.
pub fn iter_bindings(mode: InputMode) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.modes.contains(&mode))
}

/// Returns the action that `key` triggers in `mode`. Letter case is ignored outside dialogs.
pub fn find_key_action(key: Key, mode: InputMode) -> Option<Action> {
    let key = match key {
        Char(character) if mode == Dialog => {
            let insert = edit_action(InputRequest::InsertChar(character));
            return (!is_unsafe_character(character)).then_some(insert);
        }
        Char(digit @ '0'..='9') if mode == TypeAnswer => {
            return Some(Action::Question(TypeDigit(digit as u8 - b'0')));
        }
        Char(character) => Char(character.to_ascii_lowercase()),
        other => other,
    };
    iter_bindings(mode)
        .flat_map(|binding| binding.key_actions)
        .find(|(bound_key, _)| *bound_key == key)
        .map(|&(_, action)| action)
}

const fn edit_action(request: InputRequest) -> Action {
    Action::Dialog(DialogAction::Edit(request))
}

const PUZZLE_MODES: &[InputMode] = &[Watch, Manual, Replay, Circle];
const PLAYBACK_MODES: &[InputMode] = &[Watch, Replay, Circle];
const TOWERS_MODES: &[InputMode] = &[Watch, Manual, Replay];
const PAGE_MODES: &[InputMode] =
    &[Page, SelectAnswer, TypeAnswer, Waiting, FirstResults, SecondResults, Score];
const READING_MODES: &[InputMode] = &[Page, FirstResults, SecondResults];
const QUESTION_MODES: &[InputMode] = &[SelectAnswer, TypeAnswer];
const EDITOR_MODES: &[InputMode] = &[Editor, CodeAnswer];
const NON_DIALOG_MODES: &[InputMode] = match InputMode::VARIANTS {
    [modes @ .., Dialog] => modes,
    _ => panic!("Dialog must be the last InputMode"),
};
const ALL_MODES: &[InputMode] = InputMode::VARIANTS;

const STEP_KEYS: KeyActions = &[
    (Char(' '), Action::Playback(StepForward)),
    (Key::Right, Action::Playback(StepForward)),
    (Key::PageDown, Action::Playback(StepForward)),
];
const BACK_KEYS: KeyActions = &[
    (Key::Left, Action::Playback(StepBack)),
    (Key::Backspace, Action::Playback(StepBack)),
    (Key::PageUp, Action::Playback(StepBack)),
];
const AUTO_KEYS: KeyActions = &[
    (Char('a'), Action::Playback(ToggleAutoPlay)),
    (Key::Enter, Action::Playback(ToggleAutoPlay)),
];
const SPEED_KEYS: KeyActions = &[
    (Char('+'), Action::Playback(IncreaseSpeed)),
    (Char('='), Action::Playback(IncreaseSpeed)),
    (Key::Up, Action::Playback(IncreaseSpeed)),
    (Char('-'), Action::Playback(DecreaseSpeed)),
    (Key::Down, Action::Playback(DecreaseSpeed)),
];
const START_KEYS: KeyActions = &[(Key::Home, Action::Playback(Seek(SeekTarget::Step(0))))];
const END_KEYS: KeyActions = &[(Key::End, Action::Playback(Seek(SeekTarget::END)))];
const PEG_KEYS: KeyActions = &[
    (Char('a'), Action::Hand(SelectPeg(Peg::A))),
    (Char('1'), Action::Hand(SelectPeg(Peg::A))),
    (Char('b'), Action::Hand(SelectPeg(Peg::B))),
    (Char('2'), Action::Hand(SelectPeg(Peg::B))),
    (Char('c'), Action::Hand(SelectPeg(Peg::C))),
    (Char('3'), Action::Hand(SelectPeg(Peg::C))),
];
const PAGE_BACK_KEYS: KeyActions =
    &[(Key::Left, Action::Playback(StepBack)), (Key::PageUp, Action::Playback(StepBack))];
const SELECT_KEYS: KeyActions = &[
    (Char('a'), Action::Question(Select(1))),
    (Char('1'), Action::Question(Select(1))),
    (Char('b'), Action::Question(Select(2))),
    (Char('2'), Action::Question(Select(2))),
    (Char('c'), Action::Question(Select(3))),
    (Char('3'), Action::Question(Select(3))),
];
const SUBMIT_KEYS: KeyActions =
    &[(Key::Enter, Action::Playback(StepForward)), (Char(' '), Action::Playback(StepForward))];
const BLANK_KEYS: KeyActions =
    &[(Key::Left, Action::Editor(PreviousBlank)), (Key::Right, Action::Editor(NextBlank))];
const CHOICE_KEYS: KeyActions =
    &[(Key::Up, Action::Editor(PreviousChoice)), (Key::Down, Action::Editor(NextChoice))];
const RUN_KEYS: KeyActions = &[
    (Key::Enter, Action::Playback(ToggleAutoPlay)),
    (Char('a'), Action::Playback(ToggleAutoPlay)),
];
const EDITOR_STEP_KEYS: KeyActions =
    &[(Char(' '), Action::Playback(StepForward)), (Key::PageDown, Action::Playback(StepForward))];
const EDITOR_BACK_KEYS: KeyActions =
    &[(Key::Backspace, Action::Playback(StepBack)), (Key::PageUp, Action::Playback(StepBack))];
const EDITOR_SPEED_KEYS: KeyActions = &[
    (Char('+'), Action::Playback(IncreaseSpeed)),
    (Char('='), Action::Playback(IncreaseSpeed)),
    (Char('-'), Action::Playback(DecreaseSpeed)),
];
const SIZE_KEYS: KeyActions = &[(Char('n'), Action::Scene(OpenSizeDialog))];
const ADJUST_SIZE_KEYS: KeyActions =
    &[(Char(']'), Action::Scene(IncreaseSize)), (Char('['), Action::Scene(DecreaseSize))];
const STEP_INTO_KEYS: KeyActions = &[(Char('i'), Action::Scene(StepInto))];
const STEP_SIZE_KEYS: KeyActions = &[(Char('s'), Action::Scene(NextStepSize))];
const PANEL_KEYS: KeyActions = &[(Char('e'), Action::Scene(NextPanel))];
const MANUAL_PLAY_KEYS: KeyActions = &[(Char('p'), Action::Towers(ToggleManualPlay))];
const SWITCH_TAB_KEYS: KeyActions = &[(Key::Tab, Action::App(SwitchTab))];
const CANCEL_KEYS: KeyActions = &[(Key::Esc, Action::App(Cancel))];
const FIELD_KEYS: KeyActions = &[
    (Key::Tab, Action::Dialog(NextField)),
    (Key::Down, Action::Dialog(NextField)),
    (Key::Up, Action::Dialog(PreviousField)),
    (Key::BackTab, Action::Dialog(PreviousField)),
];
const EDIT_KEYS: KeyActions = &[
    (Key::Backspace, edit_action(InputRequest::DeletePrevChar)),
    (Key::Delete, edit_action(InputRequest::DeleteNextChar)),
    (Key::Left, edit_action(InputRequest::GoToPrevChar)),
    (Key::Right, edit_action(InputRequest::GoToNextChar)),
    (Key::Home, edit_action(InputRequest::GoToStart)),
    (Key::End, edit_action(InputRequest::GoToEnd)),
    (Ctrl('u'), edit_action(InputRequest::DeleteLine)),
];

#[rustfmt::skip]
static BINDINGS: &[Binding] = &[
    Binding::new(&[Manual], PEG_KEYS, Lang::move_key_help).in_group(Moves).with_footer_hint(Lang::move_key_label, 9),
    Binding::new(PLAYBACK_MODES, STEP_KEYS, Lang::step_key_help).in_group(Playback).with_footer_hint(Lang::step_key_label, 9),
    Binding::new(PLAYBACK_MODES, BACK_KEYS, Lang::back_key_help).in_group(Playback).with_footer_hint(Lang::back_key_label, 8),
    Binding::new(&[Manual], BACK_KEYS, Lang::undo_key_label).in_group(Moves).with_footer_hint(Lang::undo_key_label, 8),
    Binding::new(&[Manual], STEP_KEYS, Lang::redo_key_label).in_group(Moves).with_footer_hint(Lang::redo_key_label, 1),
    Binding::new(&[Manual], &[(Char('h'), Action::Hand(ShowHint))], Lang::hint_key_help).in_group(Moves).with_footer_hint(Lang::hint_key_label, 8),
    Binding::new(PLAYBACK_MODES, AUTO_KEYS, Lang::auto_key_help).in_group(Playback).with_footer_hint(Lang::auto_key_label, 8),
    Binding::new(&[Manual], &[(Key::Enter, Action::Playback(ToggleAutoPlay))], Lang::solve_key_help).in_group(Moves).with_footer_hint(Lang::solve_key_label, 8),
    Binding::new(PUZZLE_MODES, &[(Char('r'), Action::Playback(Reset))], Lang::reset_key_help).in_group(Playback).with_footer_hint(Lang::reset_key_label, 8),
    Binding::new(&[Watch, Manual], SIZE_KEYS, Lang::discs_key_help).in_group(Puzzle).with_footer_hint(Lang::discs_key_label, 7),
    Binding::new(&[Circle], SIZE_KEYS, Lang::people_key_help).in_group(Puzzle).with_footer_hint(Lang::people_key_label, 7),
    Binding::new(PLAYBACK_MODES, PANEL_KEYS, Lang::panel_key_help).in_group(Screen).with_footer_hint(Lang::panel_key_label, 6),
    Binding::new(&[Manual], PANEL_KEYS, Lang::panel_key_help).in_group(Screen).with_footer_hint(Lang::panel_key_label, 1),
    Binding::new(&[Watch], STEP_SIZE_KEYS, Lang::towers_step_size_key_help).in_group(Steps).with_footer_hint(Lang::step_size_key_label, 5),
    Binding::new(&[Circle], STEP_SIZE_KEYS, Lang::circle_step_size_key_help).in_group(Steps).with_footer_hint(Lang::step_size_key_label, 5),
    Binding::new(&[Watch, Manual], ADJUST_SIZE_KEYS, Lang::adjust_discs_key_help).in_group(Puzzle),
    Binding::new(&[Circle], ADJUST_SIZE_KEYS, Lang::adjust_people_key_help).in_group(Puzzle),
    Binding::new(PLAYBACK_MODES, SPEED_KEYS, Lang::speed_key_help).in_group(Playback).with_footer_hint(Lang::speed_key_label, 4),
    Binding::new(PUZZLE_MODES, START_KEYS, Lang::start_key_help).in_group(Playback),
    Binding::new(PUZZLE_MODES, END_KEYS, Lang::end_key_help).in_group(Playback),
    Binding::new(PUZZLE_MODES, &[(Char('g'), Action::App(OpenSeekDialog))], Lang::go_to_key_help).in_group(Playback).with_footer_hint(Lang::go_to_key_label, 0),
    Binding::new(&[Watch], STEP_INTO_KEYS, Lang::step_into_key_help).in_group(Steps).with_footer_hint(Lang::step_into_key_label, 2),
    Binding::new(&[Circle], STEP_INTO_KEYS, Lang::count_key_help).in_group(Steps).with_footer_hint(Lang::count_key_label, 3),
    Binding::new(&[Watch], &[(Char('o'), Action::Towers(StepOver))], Lang::step_over_key_help).in_group(Steps).with_footer_hint(Lang::step_over_key_label, 2),
    Binding::new(&[Watch], &[(Char('f'), Action::Towers(StepOut))], Lang::step_out_key_help).in_group(Steps).with_footer_hint(Lang::step_out_key_label, 0),
    Binding::new(&[Watch, Manual], &[(Char('v'), Action::Towers(NextRule))], Lang::rule_key_help).in_group(Puzzle).with_footer_hint(Lang::rule_key_label, 1),
    Binding::new(PUZZLE_MODES, &[(Char('z'), Action::App(ToggleBare))], Lang::bare_key_help).in_group(Screen).with_footer_hint(Lang::bare_key_label, 0),
    Binding::new(&[Watch, Replay], MANUAL_PLAY_KEYS, Lang::play_key_help).in_group(Puzzle).with_footer_hint(Lang::play_key_label, 1),
    Binding::new(&[Manual], MANUAL_PLAY_KEYS, Lang::watch_key_help).in_group(Puzzle).with_footer_hint(Lang::watch_key_label, 2),
    Binding::new(TOWERS_MODES, SWITCH_TAB_KEYS, Lang::circle_tab_key_help).in_group(Puzzle).with_footer_hint(Lang::circle_tab_title, 4),
    Binding::new(&[Circle], SWITCH_TAB_KEYS, Lang::towers_tab_key_help).in_group(Puzzle).with_footer_hint(Lang::towers_tab_title, 4),
    Binding::new(EDITOR_MODES, BLANK_KEYS, Lang::blank_key_help).in_group(Code).with_footer_hint(Lang::blank_key_label, 9),
    Binding::new(EDITOR_MODES, CHOICE_KEYS, Lang::choice_key_help).in_group(Code).with_footer_hint(Lang::choice_key_label, 9),
    Binding::new(EDITOR_MODES, RUN_KEYS, Lang::run_key_help).in_group(Playback).with_footer_hint(Lang::run_key_label, 9),
    Binding::new(&[Editor], EDITOR_STEP_KEYS, Lang::step_key_help).in_group(Playback).with_footer_hint(Lang::step_key_label, 8),
    Binding::new(&[Editor], EDITOR_BACK_KEYS, Lang::back_key_help).in_group(Playback).with_footer_hint(Lang::back_key_label, 6),
    Binding::new(&[CodeAnswer], &[(Char(' '), Action::Playback(StepForward))], Lang::step_key_help).in_group(Playback).with_footer_hint(Lang::step_key_label, 7),
    Binding::new(&[CodeAnswer], &[(Key::Backspace, Action::Playback(StepBack))], Lang::back_key_help).in_group(Playback),
    Binding::new(&[CodeAnswer], &[(Key::PageUp, Action::Question(PreviousPage))], Lang::previous_page_key_help).in_group(Answers),
    Binding::new(EDITOR_MODES, &[(Char('h'), Action::Editor(NextHint))], Lang::code_hint_key_help).in_group(Code).with_footer_hint(Lang::hint_key_label, 8),
    Binding::new(EDITOR_MODES, &[(Char('r'), Action::Playback(Reset)), (Key::Home, Action::Playback(Reset))], Lang::rewind_key_help).in_group(Playback).with_footer_hint(Lang::reset_key_label, 2),
    Binding::new(EDITOR_MODES, END_KEYS, Lang::result_key_help).in_group(Playback),
    Binding::new(EDITOR_MODES, EDITOR_SPEED_KEYS, Lang::speed_key_help).in_group(Playback).with_footer_hint(Lang::speed_key_label, 4),
    Binding::new(EDITOR_MODES, PANEL_KEYS, Lang::stack_or_tree_key_help).in_group(Screen),
    Binding::new(EDITOR_MODES, CANCEL_KEYS, Lang::close_key_help).in_group(Screen),
    Binding::new(READING_MODES, STEP_KEYS, Lang::next_page_key_help).in_group(Pages).with_footer_hint(Lang::next_page_key_label, 9),
    Binding::new(&[Waiting], &[(Key::PageDown, Action::Playback(StepForward)), (Key::Right, Action::Playback(StepForward))], Lang::go_ahead_key_help).in_group(Pages).with_footer_hint(Lang::go_ahead_key_label, 9),
    Binding::new(READING_MODES, &[(Key::Enter, Action::Playback(StepForward))], Lang::next_page_key_help).in_group(Pages),
    Binding::new(&[SelectAnswer], SELECT_KEYS, Lang::select_key_help).in_group(Answers).with_footer_hint(Lang::answer_key_label, 9),
    Binding::new(&[SelectAnswer], SUBMIT_KEYS, Lang::submit_key_help).in_group(Answers),
    Binding::new(&[TypeAnswer], SUBMIT_KEYS, Lang::submit_key_help).in_group(Answers).with_footer_hint(Lang::answer_key_label, 9),
    Binding::new(&[SelectAnswer, TypeAnswer, CodeAnswer], &[(Key::PageDown, Action::Question(RevealAnswer))], Lang::reveal_key_help).in_group(Answers).with_footer_hint(Lang::reveal_key_label, 9),
    Binding::new(&[Score], &[(Char('m'), Action::Question(MoreQuestions))], Lang::more_questions_key_label).in_group(Answers).with_footer_hint(Lang::more_questions_key_label, 9),
    Binding::new(&[Page, Waiting, FirstResults, SecondResults, Score], BACK_KEYS, Lang::previous_page_key_help).in_group(Pages).with_footer_hint(Lang::previous_page_key_label, 8),
    Binding::new(QUESTION_MODES, PAGE_BACK_KEYS, Lang::previous_page_key_help).in_group(Pages).with_footer_hint(Lang::previous_page_key_label, 8),
    Binding::new(QUESTION_MODES, &[(Key::Backspace, Action::Question(Erase))], Lang::erase_key_help).in_group(Answers),
    Binding::new(&[FirstResults, SecondResults], &[(Char('w'), Action::Question(ToggleWrongAnswer))], Lang::wrong_answer_key_help).in_group(Answers).with_footer_hint(Lang::wrong_answer_key_label, 8),
    Binding::new(&[FirstResults], &[(Char('r'), Action::Question(AskAgain))], Lang::ask_again_key_help).in_group(Answers).with_footer_hint(Lang::ask_again_key_label, 8),
    Binding::new(&[Page, SelectAnswer, TypeAnswer, Waiting], &[(Char('r'), Action::Playback(Reset))], Lang::restart_page_key_help).in_group(Pages).with_footer_hint(Lang::restart_page_key_label, 5),
    Binding::new(PAGE_MODES, START_KEYS, Lang::first_page_key_help).in_group(Pages),
    Binding::new(PAGE_MODES, END_KEYS, Lang::score_page_key_help).in_group(Pages),
    Binding::new(&[Dialog], &[(Key::Enter, Action::Dialog(Submit))], Lang::accept_key_label).with_footer_hint(Lang::accept_key_label, 9),
    Binding::new(&[Dialog], CANCEL_KEYS, Lang::cancel_key_label).with_footer_hint(Lang::cancel_key_label, 9),
    Binding::new(&[Dialog], FIELD_KEYS, Lang::next_field_key_help),
    Binding::new(&[Dialog], EDIT_KEYS, Lang::edit_key_help),
    Binding::new(NON_DIALOG_MODES, &[(Char('l'), Action::App(SwitchLanguage))], Lang::language_key_help).in_group(Screen).with_footer_hint(Lang::language_key_label, 3),
    Binding::new(NON_DIALOG_MODES, &[(Char('?'), Action::App(ToggleHelp))], Lang::help_key_help).with_footer_hint(Lang::help_key_label, 11),
    Binding::new(PLAYBACK_MODES, CANCEL_KEYS, Lang::close_key_help).in_group(Screen),
    Binding::new(PAGE_MODES, CANCEL_KEYS, Lang::close_key_help).in_group(Screen),
    Binding::new(&[Manual], CANCEL_KEYS, Lang::cancel_move_key_help).in_group(Screen),
    Binding::new(NON_DIALOG_MODES, &[(Char('q'), Action::Effect(Quit)), (Ctrl('c'), Action::Effect(Quit))], Lang::quit_key_label).in_group(Screen).with_footer_hint(Lang::quit_key_label, 10),
    Binding::new(&[Dialog], &[(Ctrl('c'), Action::Effect(Quit))], Lang::quit_key_label).with_footer_hint(Lang::quit_key_label, 1),
    Binding::new(ALL_MODES, &[(Ctrl('z'), Action::Effect(Suspend))], Lang::suspend_key_help),
    Binding::new(ALL_MODES, &[(Ctrl('l'), Action::Effect(Repaint))], Lang::repaint_key_help),
];
