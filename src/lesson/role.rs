//! The role of a lesson's user in a class.

use std::sync::Arc;

use super::class_results::{ClassResults, CommonMistake};
use super::position::LessonPosition;

/// What a teacher shows, which their followers copy whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TeacherState {
    pub(super) position: LessonPosition,
    /// The number of times that the page's question has been asked.
    pub(super) round_count: usize,
    pub(super) is_answer_shown: bool,
    /// The wrong answer that is played instead of the right one.
    pub(super) mistake: Option<CommonMistake>,
    /// A number that changes whenever a page's clip is played again.
    pub(super) replay_count: u32,
}

/// Who turns the pages, and whose results are shown.
#[derive(Clone, Debug, Default)]
pub(super) enum Role {
    /// A student who turns their own pages.
    #[default]
    Independent,
    /// A student who waits for the teacher, with the state that they last copied.
    Follower(Option<TeacherState>),
    /// A teacher, with the answers of their class.
    Teacher(Arc<ClassResults>),
}
