//! A position in a lesson, and the order in which a student steps through the positions.

use super::progress::LessonProgress;

/// A page, and a step within it. Positions are ordered from the first page to the score page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LessonPosition {
    /// The index of the page. The index after the last page is the score page.
    pub(super) page_index: usize,
    pub(super) step_index: usize,
}

impl LessonPosition {
    /// A position past every page, which [`Self::at_page`] clamps to the score page.
    pub(super) const SCORE_PAGE: Self = Self { page_index: usize::MAX, step_index: 0 };

    /// Returns the first step of the page at `page_index`, clamped to the score page of `progress`.
    pub(super) fn at_page(page_index: usize, progress: &LessonProgress) -> Self {
        Self { page_index: page_index.min(progress.page_count()), step_index: 0 }
    }

    /// Returns the number of steps of this position's page. The score page has one.
    pub(super) fn count_page_steps(self, progress: &LessonProgress) -> usize {
        progress.get_page(self.page_index).map_or(1, |page| page.steps.len())
    }

    /// Returns the next step of this page, or else the first step of the next page.
    pub(super) fn find_next(self, progress: &LessonProgress) -> Self {
        if self.step_index + 1 < self.count_page_steps(progress) {
            Self { step_index: self.step_index + 1, ..self }
        } else {
            Self::at_page(self.page_index + 1, progress)
        }
    }

    /// Returns the previous step of this page, or else the last step of the previous page.
    pub(super) fn find_previous(self, progress: &LessonProgress) -> Self {
        match self {
            Self { step_index: 1.., .. } => Self { step_index: self.step_index - 1, ..self },
            Self { page_index: 0, .. } => self,
            Self { page_index, .. } => {
                let page_start = Self::at_page(page_index - 1, progress);
                Self { step_index: page_start.count_page_steps(progress) - 1, ..page_start }
            }
        }
    }
}
