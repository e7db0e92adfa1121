//! The application state, and how actions change it. The current time is always an argument.
//!
//! [`App`] owns the [`Scenes`] (one per puzzle) and a [`Controller`] that decides what each
//! [`Action`] does to them. [`FreePlay`] is the default controller; later layers add others.

mod action;
mod circle;
mod controller;
mod cycle;
mod dialog;
#[cfg(test)]
pub(crate) mod fixtures;
mod free_play;
mod key;
mod keymap;
mod limits;
mod message;
mod playback;
mod scene;
mod scenes;
mod screen_mode;
mod speed;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod text_field;
mod towers;
pub mod validation;

pub use action::{
    Action, AppAction, DialogAction, EditorAction, Effect, HandAction, PlaybackAction,
    QuestionAction, SceneAction, TowersAction,
};
pub use circle::{
    CircleFrameState, CirclePanel, CircleScene, CircleStepSize, ExplanationStage, Pace,
    TrialCursor, TurnPhase,
};
pub use controller::{Controller, Progress};
pub use cycle::Cycle;
pub use dialog::{Dialog, DialogKind};
pub use free_play::FreePlay;
pub use key::Key;
pub use keymap::{
    Binding, FooterHint, HelpGroup, InputMode, find_key_action, format_all_keys,
    format_primary_keys, iter_bindings,
};
pub use limits::{LimitError, Limits};
pub use message::{Message, MessageKind};
pub use playback::{EndBehavior, Playback, PlaybackOptions};
pub use scene::Scene;
pub use scenes::{Scenes, Tab};
pub use screen_mode::{ScenePart, ScreenMode};
pub use speed::Speed;
pub use state::{App, Overlay};
pub use steps::{PlaybackPosition, StepBoundaries};
pub use text_field::TextField;
pub use towers::{
    CallEvent, CallStatus, CallTree, CallTreeItem, CallTreeRow, Debugger, DiscAnimation, Hand,
    Highlights, InitialLayout, MoveFeedback, MovingSubtower, Replay, TowersPanel, TowersScene,
    TowersStepSize, TowersTimeline, TraceCursor,
};
