//! The view of a lesson page.

mod answer_chart;
mod prompt;
mod results;
mod view;

pub(super) use view::LessonView;
