//! The interpreter of a [`Program`].

use std::fmt;

use super::program::{Instruction, LineAddress, Program};
use super::{Peg, PegRole, Transfer};

/// The stack's capacity in frames, minus the number of discs. A terminating program exceeds the number
/// of discs by at most three frames.
const EXTRA_STACK_FRAMES: usize = 16;
/// The number of instructions after which the interpreter aborts the run.
const MAX_PROGRAM_STEPS: usize = 100_000;

/// The arguments of one call. In a program with a bug, `n` may be negative and pegs may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arguments {
    /// The value of `n`.
    pub disc_count: i32,
    /// The values of `from`, `via` and `to`, indexed by [`PegRole`].
    pub pegs: [Peg; 3],
}

impl From<Transfer> for Arguments {
    fn from(transfer: Transfer) -> Self {
        let pegs = [transfer.from, transfer.via(), transfer.to];
        Self { disc_count: transfer.disc_count.into(), pegs }
    }
}

impl fmt::Display for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { disc_count, pegs: [from, via, to] } = self;
        write!(f, "hanoi({disc_count}, {from}, {via}, {to})")
    }
}

/// A move that a program printed. It may be illegal, and its disc may not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrintedMove {
    /// The `n` of the call that printed it.
    pub disc: i32,
    /// The peg that the disc leaves.
    pub from: Peg,
    /// The peg that the disc reaches.
    pub to: Peg,
}

/// What one instruction did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A call started.
    Call(Arguments),
    /// A move was printed.
    Move(PrintedMove),
    /// A call returned.
    Return,
    /// The run ended because the stack could not hold this call.
    StackOverflow(Arguments),
    /// The run ended because it took too many steps.
    StepLimit,
}

#[derive(Clone, Copy)]
struct Frame {
    arguments: Arguments,
    /// An index into the statements that this call runs, base case first if its test holds.
    next_statement_index: usize,
}

/// A run of a [`Program`], which yields the line and the event of each instruction.
#[derive(Clone)]
pub struct Interpreter<'a> {
    program: &'a Program,
    root: Transfer,
    stack: Vec<Frame>,
    step_count: usize,
}

impl<'a> Interpreter<'a> {
    /// Starts a run of `program`, in which the call for `root` has been entered.
    pub fn new(program: &'a Program, root: Transfer) -> Self {
        let frame = Frame { arguments: root.into(), next_statement_index: 0 };
        Self { program, root, stack: vec![frame], step_count: 0 }
    }

    fn fetch_instruction(&self, frame: Frame) -> (LineAddress, Instruction) {
        let Frame { arguments: Arguments { disc_count, pegs: [from, _, to] }, .. } = frame;
        let body = self.program.select_body(self.root, from, to);
        let base_case = if self.program.is_base_case(disc_count) { &*body.base_case } else { &[] };
        let index = frame.next_statement_index;
        if let Some(&instruction) = base_case.get(index) {
            return (LineAddress::BaseCase(index), instruction);
        }
        let index = index - base_case.len();
        let instruction = body.recursive_case.get(index).copied().unwrap_or(Instruction::Return);
        (LineAddress::RecursiveCase(index), instruction)
    }

    fn is_stack_full(&self) -> bool {
        self.stack.len() == usize::from(self.root.disc_count) + EXTRA_STACK_FRAMES
    }
}

impl Iterator for Interpreter<'_> {
    /// The address of a return has no meaning, since a return needs no line of its own.
    type Item = (LineAddress, Event);

    fn next(&mut self) -> Option<Self::Item> {
        let frame = *self.stack.last()?;
        self.stack.last_mut()?.next_statement_index += 1;
        self.step_count += 1;
        let Arguments { disc_count, pegs: own_pegs } = frame.arguments;
        let get_peg = |role: PegRole| own_pegs[role as usize];
        let (address, instruction) = self.fetch_instruction(frame);
        let event = match instruction {
            _ if self.step_count > MAX_PROGRAM_STEPS => Event::StepLimit,
            Instruction::Call { decrement, pegs } => {
                let arguments =
                    Arguments { disc_count: disc_count - decrement, pegs: pegs.map(get_peg) };
                if self.is_stack_full() {
                    Event::StackOverflow(arguments)
                } else {
                    self.stack.push(Frame { arguments, next_statement_index: 0 });
                    Event::Call(arguments)
                }
            }
            Instruction::Move { from, to } => {
                Event::Move(PrintedMove { disc: disc_count, from: get_peg(from), to: get_peg(to) })
            }
            Instruction::Return => {
                self.stack.pop();
                Event::Return
            }
        };
        if matches!(event, Event::StackOverflow(_) | Event::StepLimit) {
            self.stack.clear();
        }
        Some((address, event))
    }
}
