//! Playback positions and step boundaries.
//!
//! Each step size is a fixed sequence of boundaries, so a step forward and a step back cancel.

use std::fmt::Debug;

/// A position in a puzzle's timeline. The unit is a move (towers) or an elimination (circle).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlaybackPosition {
    /// The number of completed moves or eliminations.
    pub completed: u128,
    /// The number of calls and returns (towers) or counts (circle) since the last completed unit.
    pub substep: u64,
}

impl PlaybackPosition {
    /// Returns the position immediately after `completed` moves or eliminations.
    pub const fn from_completed(completed: u128) -> Self {
        Self { completed, substep: 0 }
    }
}

/// The positions at which steps of one size end, in ascending order. Index 0 is the start.
pub trait StepBoundaries: Debug + Send + Sync {
    /// Returns the last boundary.
    fn end_position(&self) -> PlaybackPosition;

    /// Returns the boundary at `index`, which must not exceed the index of the last boundary.
    fn get_boundary(&self, index: u128) -> PlaybackPosition;

    /// Returns the index of the last boundary at or before `position`.
    fn find_boundary_index(&self, position: PlaybackPosition) -> u128;

    /// Returns the position to show after `completed` moves or eliminations, clamped to the end.
    fn resolve_position(&self, completed: u128) -> PlaybackPosition {
        let end = self.end_position();
        if completed < end.completed { PlaybackPosition::from_completed(completed) } else { end }
    }

    /// Returns the first boundary after `position`, or the end if there is none.
    fn find_next_boundary(&self, position: PlaybackPosition) -> PlaybackPosition {
        let end = self.end_position();
        if position < end { self.skip_steps(position, 1) } else { end }
    }

    /// Returns the last boundary before `position`, or the start if there is none.
    fn find_previous_boundary(&self, position: PlaybackPosition) -> PlaybackPosition {
        let index = self.find_boundary_index(position);
        let boundary = self.get_boundary(index);
        if boundary < position { boundary } else { self.get_boundary(index.saturating_sub(1)) }
    }

    /// Returns the boundary `step_count` steps after `position`. That many steps must remain.
    fn skip_steps(&self, position: PlaybackPosition, step_count: u128) -> PlaybackPosition {
        self.get_boundary(self.find_boundary_index(position) + step_count)
    }

    /// Returns the number of steps from `start` to `end`. Neither has to be a boundary.
    fn count_steps(&self, start: PlaybackPosition, end: PlaybackPosition) -> u128 {
        if start >= end {
            return 0;
        }
        let end_index = self.find_boundary_index(end);
        let has_partial_step = end != self.end_position() && self.get_boundary(end_index) != end;
        end_index - self.find_boundary_index(start) + u128::from(has_partial_step)
    }
}

/// A step boundary after every move or elimination, up to `end`.
#[derive(Debug)]
pub(super) struct UnitBoundaries {
    pub(super) end: PlaybackPosition,
}

impl StepBoundaries for UnitBoundaries {
    fn end_position(&self) -> PlaybackPosition {
        self.end
    }

    fn get_boundary(&self, index: u128) -> PlaybackPosition {
        self.resolve_position(index)
    }

    fn find_boundary_index(&self, position: PlaybackPosition) -> u128 {
        position.completed - u128::from(position < self.resolve_position(position.completed))
    }
}

/// A step boundary after every step of a recorded run. The index of a boundary is its step count.
#[derive(Debug)]
pub(super) struct RecordedBoundaries(Vec<PlaybackPosition>);

impl RecordedBoundaries {
    /// Creates the boundaries of steps after which `completed_counts` units are complete.
    pub(super) fn new(completed_counts: impl Iterator<Item = u128>) -> Self {
        let start = PlaybackPosition::default();
        let positions = completed_counts.scan(start, |position, completed| {
            let substep = if completed == position.completed { position.substep + 1 } else { 0 };
            *position = PlaybackPosition { completed, substep };
            Some(*position)
        });
        Self([start].into_iter().chain(positions).collect())
    }
}

impl StepBoundaries for RecordedBoundaries {
    fn end_position(&self) -> PlaybackPosition {
        self.0.end_position()
    }

    fn get_boundary(&self, index: u128) -> PlaybackPosition {
        self.0.get_boundary(index)
    }

    fn find_boundary_index(&self, position: PlaybackPosition) -> u128 {
        self.0.find_boundary_index(position)
    }

    fn resolve_position(&self, completed: u128) -> PlaybackPosition {
        // A run may end without completing a unit, and must still have a start.
        let end = self.end_position();
        if completed < end.completed.max(1) {
            PlaybackPosition::from_completed(completed)
        } else {
            end
        }
    }
}

/// An explicit sorted list of boundaries, which must include the start and the end.
impl StepBoundaries for Vec<PlaybackPosition> {
    fn end_position(&self) -> PlaybackPosition {
        self[self.len() - 1]
    }

    fn get_boundary(&self, index: u128) -> PlaybackPosition {
        self[index as usize]
    }

    fn find_boundary_index(&self, position: PlaybackPosition) -> u128 {
        self.partition_point(|&boundary| boundary <= position) as u128 - 1
    }

    fn resolve_position(&self, completed: u128) -> PlaybackPosition {
        let index = self.find_boundary_index(PlaybackPosition { completed, substep: u64::MAX });
        PlaybackPosition::from_completed(completed)
            .clamp(self.get_boundary(index), self.end_position())
    }
}
