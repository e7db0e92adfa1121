//! The solver's call tree, folded around the current call to fit a given size.

use super::debugger::CallEvent;
use super::timeline::TowersTimeline;
use crate::puzzle::hanoi::{Operation, Peg, StackFrame};

/// The maximum number of rows that summarize the ancestors of the first visible call.
pub(super) const MAX_ANCESTOR_ROWS: usize = 2;

/// The execution status of a call or move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallStatus {
    /// The call or move has not started.
    Pending,
    /// The call has been entered and has not returned.
    Open,
    /// The call has returned, or the move has been made.
    Done,
}

/// The call or move that a row shows. A program with a bug may name a disc that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallTreeItem {
    /// A call that moves discs between two pegs.
    Call {
        /// The call's `n`.
        disc_count: i32,
        /// The source peg, or `None` if the discs start scattered over several pegs.
        from: Option<Peg>,
        /// The target peg.
        to: Peg,
    },
    /// A move of the disc with this number.
    Move(i32),
}

impl CallTreeItem {
    pub(super) fn from_operation(operation: Operation, starts_scattered: bool) -> Self {
        match operation {
            Operation::Call(transfer) => Self::Call {
                disc_count: transfer.disc_count.into(),
                from: (!starts_scattered).then_some(transfer.from),
                to: transfer.to,
            },
            Operation::Move(disc_move) => Self::Move(disc_move.disc.0.into()),
        }
    }

    fn from_call(call: StackFrame) -> Self {
        Self::from_operation(Operation::Call(call.transfer), call.starts_scattered)
    }
}

/// One row of a [`CallTree`].
#[derive(Clone, Debug)]
pub struct CallTreeRow {
    /// One entry per indentation level, outermost first: whether a later sibling follows at that
    /// level. The length is the row's depth.
    pub has_next_sibling: Vec<bool>,
    /// The call or move that the row shows.
    pub item: CallTreeItem,
    /// The number of moves in the operation, including those of recursive calls.
    pub move_count: u128,
    /// The execution status of the operation.
    pub status: CallStatus,
    /// Whether the operation is the one that was executed most recently.
    pub is_current: bool,
}

/// The visible part of the call tree. The moves inside a one-disc call have no rows of their own.
#[derive(Debug, Default)]
pub struct CallTree {
    /// The open calls above the first row that did not fit, outermost first.
    pub hidden_ancestors: Vec<CallTreeItem>,
    /// The outermost visible call and its descendants, in depth-first order.
    pub rows: Vec<CallTreeRow>,
}

impl CallTree {
    /// Folds the tree below `root_call` to `max_rows` rows and `max_depth` levels. The lines of the
    /// current call are included even if they do not fit.
    pub(super) fn new(
        timeline: &TowersTimeline,
        root_call: StackFrame,
        max_rows: usize,
        max_depth: usize,
    ) -> Self {
        let stack = timeline.debugger().call_stack();
        let count_lines = |call: &StackFrame| {
            timeline.count_moves_by_line(*call).into_iter().filter(|&count| count > 0).count()
        };
        let recursive_calls = &stack[..stack.partition_point(|call| call.transfer.disc_count > 1)];

        // Find the outermost open call whose path to the current call fits.
        let mut top_depth = recursive_calls.len().saturating_sub(1);
        let mut row_count = 1 + recursive_calls.last().map_or(0, count_lines);
        while top_depth > 0 && recursive_calls.len() - top_depth < max_depth {
            row_count += count_lines(&recursive_calls[top_depth - 1]);
            if row_count + (top_depth - 1).min(MAX_ANCESTOR_ROWS) > max_rows {
                break;
            }
            top_depth -= 1;
        }

        // Expand the calls that are not open too, largest first, while all calls of a size fit.
        let top_call = stack.get(top_depth).copied().unwrap_or(root_call);
        let disc_count = top_call.transfer.disc_count;
        let build_rows = |min_expanded_discs| {
            CallTreeBuilder::build_rows(timeline, top_call, top_depth, min_expanded_discs)
        };
        let rows = (2..disc_count)
            .rev()
            .take(max_depth.saturating_sub(1))
            .map(build_rows)
            .take_while(|rows| rows.len() + top_depth.min(MAX_ANCESTOR_ROWS) <= max_rows)
            .last()
            .unwrap_or_else(|| build_rows(disc_count));
        let ancestors = stack[..top_depth].iter().copied().map(CallTreeItem::from_call);
        Self { hidden_ancestors: ancestors.collect(), rows }
    }
}

/// Collects the rows of a call tree in depth-first order.
struct CallTreeBuilder<'a> {
    timeline: &'a TowersTimeline,
    /// The minimum disc count for which a call that is not open shows its lines.
    min_expanded_discs: u8,
    has_next_sibling: Vec<bool>,
    rows: Vec<CallTreeRow>,
}

impl<'a> CallTreeBuilder<'a> {
    /// Returns the rows of `top_call`, which is at index `depth` of the call stack if it is open.
    fn build_rows(
        timeline: &'a TowersTimeline,
        top_call: StackFrame,
        depth: usize,
        min_expanded_discs: u8,
    ) -> Vec<CallTreeRow> {
        let status = match timeline.debugger().call_stack() {
            [] if timeline.count_displayed_moves() < top_call.end_move_count => CallStatus::Pending,
            [] => CallStatus::Done,
            _ => CallStatus::Open,
        };
        let mut builder =
            Self { timeline, min_expanded_discs, has_next_sibling: Vec::new(), rows: Vec::new() };
        builder.push_call_rows(top_call, status, depth);
        builder.rows
    }

    /// Appends a row for `call` and, unless it is folded, rows for its lines. If the call is open,
    /// `depth` is its index in the call stack.
    fn push_call_rows(&mut self, call: StackFrame, status: CallStatus, depth: usize) {
        let (timeline, disc_count) = (self.timeline, call.transfer.disc_count);
        let debugger = timeline.debugger();
        let is_open = status == CallStatus::Open;
        let callee = debugger.call_stack().get(depth + 1).filter(|_| is_open);
        let is_current = is_open
            && callee.is_none()
            && (disc_count == 1 || debugger.last_event() == CallEvent::Entered);
        self.rows.push(CallTreeRow {
            has_next_sibling: self.has_next_sibling.clone(),
            item: CallTreeItem::from_call(call),
            move_count: timeline.count_call_moves(call),
            status,
            is_current,
        });
        if disc_count == 1 || (disc_count < self.min_expanded_discs && !is_open) {
            return;
        }

        let move_counts = timeline.count_moves_by_line(call);
        let operations = call.transfer.iter_operations(timeline.puzzle().rule, 0);
        for (line_index, operation) in operations.enumerate() {
            let is_running = is_open && line_index == call.line_index && !is_current;
            let status = match status {
                CallStatus::Open if line_index < call.line_index || is_running => CallStatus::Done,
                CallStatus::Open => CallStatus::Pending,
                CallStatus::Pending | CallStatus::Done => status,
            };
            let starts_scattered = call.starts_scattered && line_index == 0;
            let row_index = self.rows.len();
            self.has_next_sibling.push(line_index + 1 < move_counts.len());
            match (operation, callee.filter(|_| is_running)) {
                _ if move_counts[line_index] == 0 => {}
                (_, Some(&callee)) => self.push_call_rows(callee, CallStatus::Open, depth + 1),
                (Operation::Call(transfer), None) if !starts_scattered => {
                    let frame =
                        StackFrame { transfer, line_index: 0, end_move_count: 0, starts_scattered };
                    self.push_call_rows(frame, status, 0);
                }
                (_, None) => self.rows.push(CallTreeRow {
                    has_next_sibling: self.has_next_sibling.clone(),
                    item: CallTreeItem::from_operation(operation, starts_scattered),
                    move_count: move_counts[line_index],
                    status,
                    is_current: false,
                }),
            }
            if is_running && callee.is_none() {
                self.rows[row_index].is_current = true;
            }
            self.has_next_sibling.pop();
        }
    }
}
