//! The guided lesson: a [`Controller`](crate::app::Controller) that shows pages on the ordinary
//! scenes and records one student's answers.

mod answer_input;
mod class_results;
mod class_summary;
mod clip;
mod controller;
mod courses;
#[cfg(test)]
pub(crate) mod fixtures;
mod localized;
mod narration;
mod page;
mod page_player;
mod position;
mod progress;
mod role;
#[cfg(test)]
mod tests;

pub use answer_input::AnswerInput;
pub use class_results::{AnswerDistribution, AnswerGroup, ClassResults, QuestionId};
pub use class_summary::{QuestionSummary, REPORT_COLUMNS};
pub use controller::Lesson;
pub use courses::Course;
pub use localized::LocalizedString;
pub use page::{AnswerKind, Response};
pub use progress::{FirstAttemptResult, QuestionResult};
