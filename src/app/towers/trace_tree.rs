//! The call tree of a recorded run, as far as it has grown at one step.

use super::call_tree::{CallStatus, CallTree, CallTreeItem, CallTreeRow, MAX_ANCESTOR_ROWS};
use super::program_run::TraceCursor;
use crate::puzzle::hanoi::interpreter::Arguments;
use crate::puzzle::hanoi::trace::{StepKind, TracedCall};

/// Returns the calls and moves up to `cursor`, in at most `max_depth` levels. Finished calls are
/// folded, and then outer calls are hidden, until the rest fits `max_rows`.
pub(super) fn build_trace_tree(cursor: TraceCursor, max_rows: usize, max_depth: usize) -> CallTree {
    let path = cursor.trace.list_call_path(cursor.get_step().call_index);
    let build_tree = |top_depth: usize, expanded_depth| {
        let mut builder = TraceTreeBuilder {
            cursor,
            expanded_depth,
            has_next_sibling: Vec::new(),
            rows: Vec::new(),
        };
        builder.push_call_rows(path[top_depth]);
        let ancestors = path[..top_depth].iter().map(|&index| to_item(cursor.trace.calls[index]));
        CallTree { hidden_ancestors: ancestors.collect(), rows: builder.rows }
    };
    let fits = |tree: &CallTree| {
        tree.rows.len() + tree.hidden_ancestors.len().min(MAX_ANCESTOR_ROWS) <= max_rows
    };
    let min_top_depth = path.len().saturating_sub(max_depth);
    let expanded_trees = (1..=max_depth).map(|depth| build_tree(min_top_depth, depth));
    expanded_trees
        .take_while(fits)
        .last()
        .or_else(|| (min_top_depth..path.len()).map(|depth| build_tree(depth, 0)).find(fits))
        .unwrap_or_else(|| build_tree(path.len() - 1, 0))
}

fn to_item(call: TracedCall) -> CallTreeItem {
    let Arguments { disc_count, pegs: [from, _, to] } = call.arguments;
    CallTreeItem::Call { disc_count, from: Some(from), to }
}

/// Collects the rows of a recorded run in depth-first order.
struct TraceTreeBuilder<'a> {
    cursor: TraceCursor<'a>,
    /// The level from which finished calls are folded.
    expanded_depth: usize,
    has_next_sibling: Vec<bool>,
    rows: Vec<CallTreeRow>,
}

impl TraceTreeBuilder<'_> {
    /// Appends a row for the call at `call_index` and, unless it is folded, rows for what it did.
    fn push_call_rows(&mut self, call_index: usize) {
        let TraceCursor { trace, step_index: current_index } = self.cursor;
        let find_return =
            |call: TracedCall| call.return_step_index.filter(|&index| index <= current_index);
        let call = trace.calls[call_index];
        let last_index = find_return(call).unwrap_or(current_index);
        let move_count =
            trace.steps[last_index].move_count - trace.steps[call.entry_step_index].move_count;
        self.rows.push(CallTreeRow {
            has_next_sibling: self.has_next_sibling.clone(),
            item: to_item(call),
            move_count: move_count as u128,
            status: if find_return(call).is_some() { CallStatus::Done } else { CallStatus::Open },
            is_current: call.entry_step_index == current_index
                || find_return(call) == Some(current_index),
        });
        if find_return(call).is_some() && self.has_next_sibling.len() >= self.expanded_depth {
            return;
        }

        let end_index = find_return(call).unwrap_or(current_index + 1);
        let mut step_index = call.entry_step_index + 1;
        while step_index < end_index {
            let step = trace.steps[step_index];
            let next_index = 1 + match step.kind {
                StepKind::Entered => find_return(trace.calls[step.call_index]).unwrap_or(end_index),
                _ => step_index,
            };
            self.has_next_sibling.push(next_index < end_index);
            match step.kind {
                StepKind::Moved(printed) | StepKind::Rejected(printed) => {
                    let is_legal = step.kind == StepKind::Moved(printed);
                    self.rows.push(CallTreeRow {
                        has_next_sibling: self.has_next_sibling.clone(),
                        item: CallTreeItem::Move(printed.disc),
                        move_count: 1,
                        status: if is_legal { CallStatus::Done } else { CallStatus::Open },
                        is_current: step_index == current_index,
                    });
                }
                _ => self.push_call_rows(step.call_index),
            }
            self.has_next_sibling.pop();
            step_index = next_index;
        }
    }
}
