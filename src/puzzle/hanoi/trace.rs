//! A recorded run of a [`Program`], which can be inspected at any step.

use super::Transfer;
use super::interpreter::{Arguments, Event, Interpreter, PrintedMove};
use super::program::{LineAddress, Program};

/// What one step of a [`Trace`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// The step's call started.
    Entered,
    /// The step's call made this move.
    Moved(PrintedMove),
    /// The step's call returned.
    Returned,
    /// The step's call printed this illegal move, which ended the run.
    Rejected(PrintedMove),
    /// The step's call did not fit on the stack, which ended the run.
    Overflowed,
}

/// One call, move or return.
#[derive(Clone, Copy, Debug)]
pub struct TraceStep {
    /// What the step did.
    pub kind: StepKind,
    /// The index of the step's call in [`Trace::calls`].
    pub call_index: usize,
    /// The line to mark: after a return or an overflow, the caller's. `None` once all calls returned.
    pub line: Option<LineAddress>,
    /// The number of moves made up to and including this step.
    pub move_count: usize,
}

/// One call of a [`Trace`].
#[derive(Clone, Copy, Debug)]
pub struct TracedCall {
    /// The call's arguments.
    pub arguments: Arguments,
    /// The index of the caller and the line that made this call, or `None` for the outermost call.
    pub call_site: Option<(usize, LineAddress)>,
    /// The index of the step that started this call.
    pub entry_step_index: usize,
    /// The index of the step at which this call returned, if it did.
    pub return_step_index: Option<usize>,
}

/// Every step of one run.
#[derive(Debug)]
pub struct Trace {
    /// The program that was run.
    pub program: Program,
    /// The outermost call.
    pub root: Transfer,
    /// All calls, in the order in which they started.
    pub calls: Vec<TracedCall>,
    /// All steps. The first enters the outermost call.
    pub steps: Vec<TraceStep>,
}

impl Trace {
    /// Runs `program` for `root`. A move after the first `legal_move_count` ends the run.
    pub fn record(program: &Program, root: Transfer, legal_move_count: usize) -> Self {
        let mut trace =
            Self { program: program.clone(), root, calls: Vec::new(), steps: Vec::new() };
        let mut call_index = trace.push_call(root.into(), None, StepKind::Entered);
        for (address, event) in Interpreter::new(program, root) {
            let call_site = Some((call_index, address));
            match event {
                Event::Call(arguments) => {
                    call_index = trace.push_call(arguments, call_site, StepKind::Entered);
                }
                Event::StackOverflow(arguments) => {
                    trace.push_call(arguments, call_site, StepKind::Overflowed);
                }
                Event::Move(printed) if trace.count_moves() == legal_move_count => {
                    trace.push_step(StepKind::Rejected(printed), call_index, Some(address));
                    break;
                }
                Event::Move(printed) => {
                    trace.push_step(StepKind::Moved(printed), call_index, Some(address));
                }
                Event::Return => {
                    trace.calls[call_index].return_step_index = Some(trace.steps.len());
                    let (caller_index, line) = trace.calls[call_index].call_site.unzip();
                    trace.push_step(StepKind::Returned, call_index, line);
                    call_index = caller_index.unwrap_or(0);
                }
                Event::StepLimit => {}
            }
        }
        trace
    }

    /// Returns the indexes of the call at `call_index` and of its callers, outermost first.
    pub fn list_call_path(&self, call_index: usize) -> Vec<usize> {
        let get_caller = |&index: &usize| Some(self.calls[index].call_site?.0);
        let mut path: Vec<_> = std::iter::successors(Some(call_index), get_caller).collect();
        path.reverse();
        path
    }

    /// Returns the index of the step that makes move `move_count`, or 0 if `move_count` is 0.
    pub fn find_move_step_index(&self, move_count: usize) -> usize {
        self.steps.partition_point(|step| step.move_count < move_count)
    }

    fn count_moves(&self) -> usize {
        self.steps.last().map_or(0, |step| step.move_count)
    }

    /// Appends a call and the step of `kind` that starts it, and returns the call's index.
    fn push_call(
        &mut self,
        arguments: Arguments,
        call_site: Option<(usize, LineAddress)>,
        kind: StepKind,
    ) -> usize {
        let (call_index, entry_step_index) = (self.calls.len(), self.steps.len());
        self.calls.push(TracedCall {
            arguments,
            call_site,
            entry_step_index,
            return_step_index: None,
        });
        let line = match kind {
            StepKind::Overflowed => call_site.map(|(_, line)| line),
            _ if self.program.is_base_case(arguments.disc_count) => Some(LineAddress::BaseTest),
            _ => Some(LineAddress::Signature),
        };
        self.push_step(kind, call_index, line);
        call_index
    }

    fn push_step(&mut self, kind: StepKind, call_index: usize, line: Option<LineAddress>) {
        let move_count = self.count_moves() + usize::from(matches!(kind, StepKind::Moved(_)));
        self.steps.push(TraceStep { kind, call_index, line, move_count });
    }
}
