//! The solver's call stack at any playback position, including the positions between two moves.

use crate::app::steps::PlaybackPosition;
use crate::puzzle::hanoi::{MoveList, StackFrame};

/// The most recent event in the innermost open call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallEvent {
    /// The call was entered and has not executed a line yet.
    Entered,
    /// The call moved its disc.
    Moved,
    /// The call's recursive call returned.
    Resumed,
}

/// The solver's call stack at one playback position.
///
/// Each substep after a move is one event: first the finished calls return, innermost first, and
/// then the calls that lead to the next move are entered.
#[derive(Clone, Debug)]
pub struct Debugger {
    position: PlaybackPosition,
    previous_move_stack: Vec<StackFrame>,
    next_move_stack: Vec<StackFrame>,
    /// The number of outer frames that both stacks have in common.
    shared_depth: usize,
}

impl Debugger {
    pub(super) fn new(moves: &MoveList, position: PlaybackPosition) -> Self {
        let move_count = position.completed;
        let previous_move_stack =
            move_count.checked_sub(1).map_or_else(Vec::new, |index| moves.get_call_stack(index));
        let shared_depth =
            previous_move_stack.iter().take_while(|call| call.end_move_count > move_count).count();
        let next_move_stack = moves.get_call_stack(move_count);
        Self { position, previous_move_stack, next_move_stack, shared_depth }
    }

    /// Returns the position after `move_count` moves at which finished calls have returned until
    /// `depth` calls remain open. Unfinished calls stay open regardless of `depth`.
    pub(super) fn find_position_after_returns(
        moves: &MoveList,
        move_count: u128,
        depth: usize,
    ) -> PlaybackPosition {
        let debugger = Self::new(moves, PlaybackPosition::from_completed(move_count));
        let return_count =
            debugger.previous_move_stack.len().saturating_sub(depth).min(debugger.count_returns());
        PlaybackPosition { completed: move_count, substep: return_count as u64 }
    }

    /// Returns the position after `move_count` moves at which the call for `disc_count` discs has
    /// just been entered. If that call is already open, returns the position after the pending returns.
    pub(super) fn find_entry_position(
        moves: &MoveList,
        move_count: u128,
        disc_count: u8,
    ) -> PlaybackPosition {
        let debugger = Self::new(moves, PlaybackPosition::from_completed(move_count));
        let new_calls = &debugger.next_move_stack[debugger.shared_depth..];
        let entry_count = new_calls.partition_point(|call| call.transfer.disc_count >= disc_count);
        let substep =
            (debugger.count_returns() + entry_count).saturating_sub(debugger.count_events());
        PlaybackPosition { completed: move_count, substep: substep as u64 }
    }

    /// Returns the playback position that this call stack belongs to.
    pub fn position(&self) -> PlaybackPosition {
        self.position
    }

    /// Returns the open calls, outermost first.
    pub fn call_stack(&self) -> &[StackFrame] {
        let event_count = self.count_events();
        match event_count.checked_sub(self.count_returns()) {
            Some(entered_count @ 1..) => &self.next_move_stack[..self.shared_depth + entered_count],
            _ => &self.previous_move_stack[..self.previous_move_stack.len() - event_count],
        }
    }

    /// Returns the most recent event in the innermost open call.
    pub fn last_event(&self) -> CallEvent {
        match self.count_events() {
            0 => CallEvent::Moved,
            event_count if event_count <= self.count_returns() => CallEvent::Resumed,
            _ => CallEvent::Entered,
        }
    }

    /// Returns the call that has just returned, if the most recent event was a return.
    pub fn get_returned_call(&self) -> Option<StackFrame> {
        (self.last_event() == CallEvent::Resumed)
            .then(|| self.previous_move_stack[self.call_stack().len()])
    }

    /// Returns the outermost call below the root that has returned since the last move, if the most
    /// recent event was a return.
    pub fn get_returned_subcall(&self) -> Option<StackFrame> {
        let depth = self.call_stack().len().max(1);
        self.previous_move_stack
            .get(depth)
            .copied()
            .filter(|_| self.last_event() == CallEvent::Resumed)
    }

    /// Returns the stack depth and frame of the next recursive call, or `None` if a move comes first.
    pub(super) fn find_next_call(&self) -> Option<(usize, StackFrame)> {
        let is_entered = self.last_event() == CallEvent::Entered;
        let depth = if is_entered { self.call_stack().len() } else { self.shared_depth }.max(1);
        self.next_move_stack.get(depth).map(|&call| (depth, call))
    }

    /// Returns the number of calls and returns since the last move. At the start of the puzzle, the
    /// root call counts as already entered.
    fn count_events(&self) -> usize {
        let is_root_entered = self.position.completed == 0 && !self.next_move_stack.is_empty();
        // A student's program has substeps too, which are not the solver's.
        let max_count = self.count_returns() + self.next_move_stack.len() - self.shared_depth;
        (self.position.substep as usize + usize::from(is_root_entered)).min(max_count)
    }

    /// Returns the number of calls that return between the previous move and the next.
    fn count_returns(&self) -> usize {
        self.previous_move_stack.len() - self.shared_depth
    }
}
