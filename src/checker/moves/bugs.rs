//! The common bugs in the recursion, each as a change to the correct [`Program`].

use strum::IntoStaticStr;

use crate::parse::CrashReport;
use crate::parse::moves::StatedMove;
use crate::puzzle::hanoi::interpreter::{Event, Interpreter, PrintedMove};
use crate::puzzle::hanoi::program::{FunctionBody, Instruction, Program};
use crate::puzzle::hanoi::{PegRole, Puzzle, Transfer};

/// The maximum number of discs, and of moves, for which bugs are matched.
const MAX_MATCHED_DISCS: u8 = 12;
pub(super) const MAX_MATCHED_MOVES: usize = (1 << MAX_MATCHED_DISCS) - 1;

/// One mistake in the textbook function. Its kebab-case name appears in reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecursionBug {
    /// There is no base case.
    NoBaseCase,
    /// The base case does not return.
    NoReturn,
    /// A recursive call passes `n` instead of `n - 1`.
    SizeNotReduced,
    /// A recursive call passes its pegs in the wrong roles.
    SwappedArguments {
        /// The index of the call, from 0.
        call_index: usize,
        /// The source and target roles that the faulty call passes.
        actual: [PegRole; 2],
        /// The source and target roles that the call should pass.
        expected: [PegRole; 2],
    },
    /// The base case returns without moving disc 1.
    NoBaseMove,
    /// The move comes before the first recursive call.
    MoveBeforeCalls,
    /// The move comes after the last recursive call.
    MoveAfterCalls,
    /// The recursive call with this index is missing.
    MissingCall(usize),
    /// Every move is printed with its pegs swapped.
    SwappedPrint,
    /// Only the move of the base case is printed with its pegs swapped.
    SwappedBasePrint,
    /// All moves but that of the base case are printed with their pegs swapped.
    SwappedRecursivePrint,
    /// The function is correct, but was called for this many discs.
    OtherDiscCount(u8),
}

impl RecursionBug {
    /// Returns the bugs whose run on `puzzle` prints exactly `moves`, and overflows the stack if
    /// `crash` did. An overflow also matches without `crash`, as standard error is often not saved.
    pub(super) fn find_matching(
        puzzle: Puzzle,
        moves: &[StatedMove],
        crash: Option<&CrashReport>,
    ) -> Vec<Self> {
        let prints_output = |bug: &Self| {
            let program = bug.build_program(puzzle);
            let mut remaining = moves.iter();
            for (_, event) in Interpreter::new(&program, bug.get_root_call(puzzle)) {
                match event {
                    Event::Move(PrintedMove { disc, from, to }) => {
                        let is_same = |stated: &StatedMove| {
                            (stated.from, stated.to) == (from, to)
                                && stated.disc.is_none_or(|stated| stated == i64::from(disc))
                        };
                        if !remaining.next().is_some_and(is_same) {
                            // A segmentation fault discards what was still in the output buffer.
                            return moves.is_empty()
                                && *bug == Self::NoReturn
                                && crash.is_some_and(|crash| crash.is_stack_overflow);
                        }
                    }
                    Event::StackOverflow(_) => {
                        return remaining.len() == 0
                            && crash.is_none_or(|crash| crash.is_stack_overflow);
                    }
                    Event::StepLimit => return false,
                    Event::Call(_) | Event::Return => {}
                }
            }
            remaining.len() == 0 && crash.is_none()
        };
        Self::list_all(puzzle).into_iter().filter(prints_output).collect()
    }

    fn list_all(puzzle: Puzzle) -> Vec<Self> {
        let roles = [PegRole::From, PegRole::Via, PegRole::To];
        let role_pairs = roles
            .into_iter()
            .flat_map(|from| roles.map(|to| [from, to]))
            .filter(|[from, to]| from != to);
        let mut bugs = vec![Self::NoBaseCase, Self::NoReturn, Self::SizeNotReduced];
        let lines = Program::build_correct(puzzle).body.recursive_case;
        let calls = lines.iter().filter_map(|line| match line {
            Instruction::Call { pegs: [from, _, to], .. } => Some([*from, *to]),
            _ => None,
        });
        for (call_index, expected) in calls.enumerate() {
            let wrong_pairs = role_pairs.clone().filter(|&actual| actual != expected);
            bugs.extend(wrong_pairs.map(|actual| Self::SwappedArguments {
                call_index,
                actual,
                expected,
            }));
            bugs.push(Self::MissingCall(call_index));
        }
        bugs.extend([Self::NoBaseMove, Self::MoveBeforeCalls, Self::MoveAfterCalls]);
        bugs.extend([Self::SwappedPrint, Self::SwappedBasePrint, Self::SwappedRecursivePrint]);
        bugs.extend(
            (1..=MAX_MATCHED_DISCS)
                .filter(|&count| count != puzzle.disc_count)
                .map(Self::OtherDiscCount),
        );
        bugs
    }

    /// Returns the outermost call that a program with this bug makes for `puzzle`.
    pub fn get_root_call(self, puzzle: Puzzle) -> Transfer {
        let disc_count =
            if let Self::OtherDiscCount(count) = self { count } else { puzzle.disc_count };
        Transfer { disc_count, ..puzzle.root_transfer() }
    }

    /// Returns the textbook function for `puzzle` with this bug in it.
    pub fn build_program(self, puzzle: Puzzle) -> Program {
        let mut program = Program::build_correct(puzzle);
        if self == Self::NoBaseCase {
            program.base_test = None;
        }
        let alternate_body = program.alternate_body.as_mut().map(|(_, body)| body);
        alternate_body.into_iter().chain([&mut program.body]).for_each(|body| self.edit_body(body));
        program
    }

    fn edit_body(self, FunctionBody { base_case, recursive_case }: &mut FunctionBody) {
        let is_call = |line: &Instruction| matches!(line, Instruction::Call { .. });
        let find_call = |lines: &[Instruction], call_index| {
            (0..lines.len()).filter(|&index| is_call(&lines[index])).nth(call_index)
        };
        let swap_pegs = |line: &mut Instruction| {
            if let Instruction::Move { from, to } = line {
                std::mem::swap(from, to);
            }
        };
        match self {
            Self::NoBaseCase | Self::OtherDiscCount(_) => {}
            Self::NoReturn => base_case.retain(|line| *line != Instruction::Return),
            Self::NoBaseMove => base_case.retain(|line| *line == Instruction::Return),
            Self::SizeNotReduced => {
                if let Instruction::Call { decrement, .. } = &mut recursive_case[0] {
                    *decrement = 0;
                }
            }
            Self::SwappedArguments { call_index, actual: [from, to], .. } => {
                if let Some(index) = find_call(recursive_case, call_index) {
                    recursive_case[index] =
                        Instruction::Call { decrement: 1, pegs: [from, from.third_role(to), to] };
                }
            }
            Self::MissingCall(call_index) => {
                if let Some(index) = find_call(recursive_case, call_index) {
                    recursive_case.remove(index);
                }
            }
            Self::MoveBeforeCalls => recursive_case.swap(0, 1),
            Self::MoveAfterCalls => recursive_case.sort_by_key(|line| !is_call(line)),
            Self::SwappedPrint => base_case.iter_mut().chain(recursive_case).for_each(swap_pegs),
            Self::SwappedBasePrint => base_case.iter_mut().for_each(swap_pegs),
            Self::SwappedRecursivePrint => recursive_case.iter_mut().for_each(swap_pegs),
        }
    }
}
