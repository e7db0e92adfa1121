//! Upper bounds on the memory and time that a user's actions may consume.

use crate::puzzle::josephus::MAX_DISPLAYED_PEOPLE;

/// Resource limits for one app. The SSH server lowers them for its viewers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The maximum number of people in a circle that the user creates or edits.
    pub max_people: u32,
    /// The maximum number of move list segments that are copied when the user continues from the
    /// current position, manually or with the solver.
    pub max_move_segments: usize,
}

/// The limit that an action would have exceeded. Such an action leaves the scenes unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitError {
    /// The action would exceed [`Limits::max_people`].
    TooManyPeople,
    /// The action would exceed [`Limits::max_move_segments`].
    TooManyMoveSegments,
}

impl Default for Limits {
    fn default() -> Self {
        Self { max_people: MAX_DISPLAYED_PEOPLE, max_move_segments: usize::MAX }
    }
}

impl Limits {
    /// Returns an error if `people_count` exceeds [`Self::max_people`].
    pub(super) fn check_people_count(self, people_count: u32) -> Result<(), LimitError> {
        if people_count > self.max_people { Err(LimitError::TooManyPeople) } else { Ok(()) }
    }

    /// Returns an error if `segment_count` exceeds [`Self::max_move_segments`].
    pub(super) fn check_segment_count(self, segment_count: usize) -> Result<(), LimitError> {
        if segment_count > self.max_move_segments {
            return Err(LimitError::TooManyMoveSegments);
        }
        Ok(())
    }
}
