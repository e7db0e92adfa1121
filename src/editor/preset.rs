//! The code that the editor can start from.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::draft::{Draft, Task};
use super::{circle, towers};
use crate::checker::moves::RecursionBug;
use crate::checker::orders::CountingBug;
use crate::puzzle::hanoi::{PegRole, Puzzle, Rule};
use crate::puzzle::josephus::program::Node;
use crate::puzzle::{hanoi, josephus};

/// A starting point. `--preset` accepts the variant names, and `--help` prints their doc comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// Every blank is empty
    #[default]
    Blank,
    /// The textbook's code
    Correct,
    /// Towers: no base case
    NoBaseCase,
    /// Towers: the base case does not return
    NoReturn,
    /// Towers: the first call passes its pegs in the wrong order
    SwappedArguments,
    /// Towers: the first call passes n, not n-1
    SizeNotReduced,
    /// Towers: the move comes before the calls
    MoveBeforeCalls,
    /// Circle: every count takes one step too many
    OffByOne,
    /// Circle: M comes from the wrong person
    WrongPassword,
    /// Circle: the node is never unlinked
    NoUnlink,
    /// Circle: the loop waits for a null pointer
    EndlessLoop,
}

impl Preset {
    /// Returns this preset's code for `task`, or `None` if it belongs to the other puzzle.
    pub fn build_draft(self, task: Task) -> Option<Draft> {
        match task.to_puzzle(1) {
            _ if self == Self::Blank => Some(Draft::new(task)),
            Some(puzzle) => Some(towers::build_draft(task, &self.build_function(puzzle)?)),
            None => self.build_loop().map(circle::build_draft),
        }
    }

    fn build_function(self, puzzle: Puzzle) -> Option<hanoi::program::Program> {
        use PegRole::{From, To, Via};
        let bug = match self {
            Self::Correct => return Some(hanoi::program::Program::build_correct(puzzle)),
            Self::NoBaseCase => RecursionBug::NoBaseCase,
            Self::NoReturn => RecursionBug::NoReturn,
            Self::SwappedArguments => {
                let [expected, actual] =
                    if puzzle.rule == Rule::Classic { [Via, To] } else { [To, Via] };
                let [expected, actual] = [[From, expected], [From, actual]];
                RecursionBug::SwappedArguments { call_index: 0, actual, expected }
            }
            Self::SizeNotReduced => RecursionBug::SizeNotReduced,
            Self::MoveBeforeCalls => RecursionBug::MoveBeforeCalls,
            _ => return None,
        };
        Some(bug.build_program(puzzle))
    }

    fn build_loop(self) -> Option<josephus::program::Program> {
        use josephus::program::Program;
        Some(match self {
            Self::Correct => Program::CORRECT,
            Self::OffByOne => CountingBug::CountsHigh.build_program(),
            Self::WrongPassword => CountingBug::PasswordOfNext.build_program(),
            Self::NoUnlink => Program { unlink: (Node::Prev, Node::PNext), ..Program::CORRECT },
            Self::EndlessLoop => Program { loop_operands: (Node::P, None), ..Program::CORRECT },
            _ => return None,
        })
    }
}

impl Draft {
    /// Returns the textbook's code for `task`.
    pub fn build_correct(task: Task) -> Self {
        Preset::Correct.build_draft(task).expect("every task has a correct preset")
    }
}
