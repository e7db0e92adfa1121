//! The optimal solution from any position, with random access and without storing its moves.

use super::{Disc, Move, Operation, Peg, Pegs, Rule, Transfer};

/// One frame of the recursion's call stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    /// The arguments of the call.
    pub transfer: Transfer,
    /// The index of the body's statement that is executing.
    pub line_index: usize,
    /// The total number of moves made when the call returns.
    pub end_move_count: u128,
    /// Whether the call's discs started on different pegs, so that it gathers them first.
    pub starts_scattered: bool,
}

/// The shortest sequence of moves that gathers all discs on one peg.
///
/// The largest misplaced disc follows the body of its transfer, except that the first statement
/// gathers the smaller discs from wherever they are, which is the same problem again. The call
/// stack at the first move therefore determines the solution.
#[derive(Clone, Debug)]
pub struct Solution {
    rule: Rule,
    /// The call stack at the first move, outermost frame first.
    initial_stack: Vec<StackFrame>,
}

impl Solution {
    pub(super) fn new(rule: Rule, pegs: Pegs, mut to: Peg) -> Self {
        let mut initial_stack = Vec::new();
        for disc in Disc::iter_up_to(pegs.disc_count()).rev() {
            let transfer = Transfer { disc_count: disc.0, from: pegs.find_peg(disc), to };
            if transfer.from != to {
                initial_stack.push(StackFrame {
                    transfer,
                    line_index: 0,
                    end_move_count: 0,
                    starts_scattered: pegs.find_subtower_peg(disc.0).is_none(),
                });
                if let Operation::Call(subtransfer) = transfer.get_operation(rule, 0) {
                    to = subtransfer.to;
                }
            }
        }
        let mut move_count = 0;
        for frame in initial_stack.iter_mut().rev() {
            move_count += frame
                .transfer
                .iter_operations(rule, 1)
                .map(|operation| operation.count_moves(rule))
                .sum::<u128>();
            frame.end_move_count = move_count;
        }
        Self { rule, initial_stack }
    }

    /// Returns the number of moves in the solution.
    pub fn move_count(&self) -> u128 {
        self.initial_stack.first().map_or(0, |frame| frame.end_move_count)
    }

    /// Returns the move at the zero-based `index`, or `None` past the end.
    pub fn get(&self, index: u128) -> Option<Move> {
        self.iter_moves(index).next()
    }

    /// Returns an iterator over the moves from `start_index` onwards.
    pub fn iter_moves(&self, start_index: u128) -> MoveIter {
        let mut pending = Vec::new();
        let stack = self.seek_call_stack(start_index, |_| ());
        for (depth, frame) in (1..).zip(&stack) {
            let next_line_index = frame.line_index + usize::from(depth < stack.len());
            pending.extend(frame.transfer.iter_operations(self.rule, next_line_index).rev());
        }
        MoveIter { rule: self.rule, pending }
    }

    /// Returns the number of calls made up to the move at `index`, and the stack depth there.
    pub(super) fn count_calls_and_depth(&self, index: u128) -> (u128, u128) {
        let mut call_count =
            self.initial_stack.iter().filter(|frame| frame.end_move_count <= index).count() as u128;
        let stack = self.seek_call_stack(index, |operation| {
            if let Operation::Call(transfer) = operation {
                call_count += transfer.count_calls(self.rule);
            }
        });
        (call_count + stack.len() as u128, stack.len() as u128)
    }

    /// Returns the call stack at the move at `index`, or an empty stack past the end. Calls
    /// `on_skipped` with everything before that move, in order, as a few operations for each disc.
    pub(super) fn seek_call_stack(
        &self,
        index: u128,
        mut on_skipped: impl FnMut(Operation),
    ) -> Vec<StackFrame> {
        let (open_frames, returned_frames) = self
            .initial_stack
            .split_at(self.initial_stack.partition_point(|frame| frame.end_move_count > index));
        returned_frames
            .iter()
            .rev()
            .flat_map(|frame| frame.transfer.iter_operations(self.rule, 1))
            .for_each(&mut on_skipped);
        let mut move_count = returned_frames.first().map_or(0, |frame| frame.end_move_count);
        let mut stack = open_frames.to_vec();
        if let Some(innermost) = stack.last_mut() {
            innermost.line_index = 1;
        }
        while let Some(frame) = stack.last_mut() {
            let operation = frame.transfer.get_operation(self.rule, frame.line_index);
            let end_move_count = move_count + operation.count_moves(self.rule);
            match operation {
                _ if end_move_count <= index => {
                    on_skipped(operation);
                    move_count = end_move_count;
                    frame.line_index += 1;
                }
                Operation::Call(transfer) => {
                    stack.push(StackFrame {
                        transfer,
                        line_index: 0,
                        end_move_count,
                        starts_scattered: false,
                    });
                }
                Operation::Move(_) => break,
            }
        }
        stack
    }
}

/// An iterator over the moves of a solution, in amortized constant time each.
#[derive(Clone, Debug)]
pub struct MoveIter {
    rule: Rule,
    /// The stack of operations that remain; the next one is last.
    pending: Vec<Operation>,
}

impl MoveIter {
    /// Returns the next move, or the next transfer unexpanded if `keep_whole` accepts it.
    pub fn next_operation(&mut self, keep_whole: impl Fn(Transfer) -> bool) -> Option<Operation> {
        loop {
            match self.pending.pop()? {
                Operation::Call(transfer) if !keep_whole(transfer) => {
                    for operation in transfer.iter_operations(self.rule, 0).rev() {
                        if !matches!(operation, Operation::Call(Transfer { disc_count: 0, .. })) {
                            self.pending.push(operation);
                        }
                    }
                }
                operation => return Some(operation),
            }
        }
    }
}

impl Iterator for MoveIter {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        match self.next_operation(|_| false)? {
            Operation::Move(disc_move) => Some(disc_move),
            Operation::Call(_) => unreachable!("every transfer is expanded"),
        }
    }
}
