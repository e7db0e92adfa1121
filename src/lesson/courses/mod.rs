//! The content of the lesson. Each course is a list of pages, generated from a seed.

mod circle;
mod code;
#[cfg(test)]
mod tests;
mod towers;

use std::sync::Arc;

use fastrand::Rng;
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::page::Page;
use crate::editor::Task;

/// A part of the lesson. `hanoi learn` accepts the variant names, and `--help` prints their doc
/// comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    /// The Tower of Hanoi: recursion, the call stack, and counting moves
    Towers,
    /// The Josephus circle: J(n), and the linked list
    Circle,
}

/// The purpose for which pages are built. A question that continues the example of the preceding
/// page has fixed numbers in the course, and other numbers in practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageVariant {
    Course,
    Practice,
}

/// Returns the pages of `courses`. `seed` selects the numbers in the questions.
pub(super) fn build_pages(courses: &[Course], seed: u64, variant: PageVariant) -> Vec<Arc<Page>> {
    let pages = courses.iter().flat_map(|course| {
        let rng = &mut Rng::with_seed(seed);
        let (pages, task) = match course {
            Course::Towers => (towers::build_pages(rng, variant), Task::ClassicTowers),
            Course::Circle => (circle::build_pages(rng, variant), Task::Circle),
        };
        pages.into_iter().chain(code::build_pages(task, rng))
    });
    pages.map(Arc::new).collect()
}
