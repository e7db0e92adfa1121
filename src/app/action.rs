//! The commands that key presses and mouse events are translated to, grouped by their handler.

use tui_input::InputRequest;

use crate::puzzle::hanoi::Peg;
use crate::text::SeekTarget;

/// A user command, independent of the key or mouse event that produced it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is documented by the type that it wraps")]
pub enum Action {
    App(AppAction),
    Playback(PlaybackAction),
    Scene(SceneAction),
    Towers(TowersAction),
    Hand(HandAction),
    Question(QuestionAction),
    Editor(EditorAction),
    Dialog(DialogAction),
    Effect(Effect),
}

/// An action that does not depend on which puzzle is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    /// Opens or closes the help window.
    ToggleHelp,
    /// Closes the open overlay, or else discards incomplete input such as a lifted disc.
    Cancel,
    /// Activates the other puzzle's tab.
    SwitchTab,
    /// Switches from the full screen to bare mode, or from any other screen mode to the full screen.
    ToggleBare,
    /// Switches between English and Chinese.
    SwitchLanguage,
    /// Opens the dialog that asks for a step number to seek to.
    OpenSeekDialog,
    /// Seeks to the target, and starts or continues a mouse drag on the progress bar.
    Scrub(SeekTarget),
    /// Ends the mouse drag on the progress bar.
    EndScrub,
}

/// An action that changes the playback position or speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackAction {
    /// Advances by one step.
    StepForward,
    /// Goes back by one step.
    StepBack,
    /// Starts or stops auto play.
    ToggleAutoPlay,
    /// Returns to the start.
    Reset,
    /// Selects the next higher preset speed.
    IncreaseSpeed,
    /// Selects the next lower preset speed.
    DecreaseSpeed,
    /// Jumps to the target without animation.
    Seek(SeekTarget),
}

/// An action that both puzzles support and implement differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneAction {
    /// Opens the dialog that asks for the number of discs or people.
    OpenSizeDialog,
    /// Restarts with one more disc or person.
    IncreaseSize,
    /// Restarts with one disc or person fewer.
    DecreaseSize,
    /// Advances by one call, return or count, regardless of the selected step size.
    StepInto,
    /// Selects the next step size.
    NextStepSize,
    /// Selects the next explanation panel.
    NextPanel,
}

/// An action that only the towers support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TowersAction {
    /// Runs the next recursive call to completion as one step.
    StepOver,
    /// Runs until the current call has returned.
    StepOut,
    /// Restarts with the next rule variant.
    NextRule,
    /// Switches between the solver's moves and manual play.
    ToggleManualPlay,
}

/// An action of a player who moves discs manually.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandAction {
    /// Lifts the top disc of the peg, or drops the lifted disc on it.
    SelectPeg(Peg),
    /// Moves the lifted disc above the peg without dropping it.
    DragTo(Peg),
    /// Drops the lifted disc if it was dragged to another peg.
    Release,
    /// Shows the optimal next move.
    ShowHint,
}

/// An action that answers a question on screen. Controllers that ask none ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionAction {
    /// Shows the answer to the open question.
    RevealAnswer,
    /// Selects the peg, seat or choice with this 1-based number.
    Select(u32),
    /// Appends a decimal digit to the answer.
    TypeDigit(u8),
    /// Deletes the last character of the answer.
    Erase,
    /// Goes to the previous page, where a step back belongs to the code's run.
    PreviousPage,
    /// Switches between the class's commonest wrong answer and the right one.
    ToggleWrongAnswer,
    /// Asks the class the question again, with new numbers.
    AskAgain,
    /// Starts a round of practice questions.
    MoreQuestions,
}

/// An action on code with blanks. Controllers that show none ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    /// Selects the blank after the selected one.
    NextBlank,
    /// Selects the blank before the selected one.
    PreviousBlank,
    /// Selects the blank with this 0-based index, in reading order.
    SelectBlank(usize),
    /// Fills the selected blank with its next choice.
    NextChoice,
    /// Fills the selected blank with its previous choice.
    PreviousChoice,
    /// Fills the selected blank with the choice at this 0-based index.
    SelectChoice(usize),
    /// Shows the next, more explicit hint.
    NextHint,
}

/// An action on the open dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    /// Edits the focused field.
    Edit(InputRequest),
    /// Focuses the next field.
    NextField,
    /// Focuses the previous field.
    PreviousField,
    /// Validates the fields and, if they are valid, applies them.
    Submit,
}

/// An action that needs I/O, and is therefore returned to the front end to perform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Exits the program.
    Quit,
    /// Suspends the process until the shell resumes it.
    Suspend,
    /// Redraws the whole screen.
    Repaint,
}
