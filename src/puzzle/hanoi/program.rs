//! A recursive function as a student writes it, possibly with bugs.

use std::fmt;

use super::{Peg, PegRole, Puzzle, Rule, Statement, Transfer};

/// The condition under which a call runs the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseTest {
    /// `n` equals this value.
    Equals(i32),
    /// `n` is at most this value.
    AtMost(i32),
    /// `n` is greater than this value.
    Above(i32),
}

impl BaseTest {
    /// Returns whether the condition holds if `n` is `disc_count`.
    pub fn holds_for(self, disc_count: i32) -> bool {
        match self {
            Self::Equals(value) => disc_count == value,
            Self::AtMost(value) => disc_count <= value,
            Self::Above(value) => disc_count > value,
        }
    }
}

impl fmt::Display for BaseTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equals(value) => write!(f, "n == {value}"),
            Self::AtMost(value) => write!(f, "n <= {value}"),
            Self::Above(value) => write!(f, "n > {value}"),
        }
    }
}

/// One statement of a [`Program`]. A role stands for the peg that the current call has in that role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction {
    /// Calls the function for `n - decrement` discs.
    Call {
        /// How much smaller the callee's `n` is.
        decrement: i32,
        /// The callee's from, via and to.
        pegs: [PegRole; 3],
    },
    /// Prints a move of disc `n`.
    Move {
        /// The peg that the disc leaves.
        from: PegRole,
        /// The peg that the disc reaches.
        to: PegRole,
    },
    /// Returns to the caller.
    Return,
}

/// Returns the expression for `n - decrement`, such as `n-1`.
pub fn format_size_argument(decrement: i32) -> String {
    if decrement == 0 { "n".into() } else { format!("n{:+}", -decrement) }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Call { decrement, pegs } => {
                let pegs = pegs.map(PegRole::parameter_name).join(", ");
                write!(f, "hanoi({}, {pegs})", format_size_argument(decrement))
            }
            Self::Move { from, to } => {
                write!(f, "move({}, {})", from.parameter_name(), to.parameter_name())
            }
            Self::Return => f.write_str("return"),
        }
    }
}

/// Returns the displayed lines of `base_case`. A return shares the line of the move before it.
pub fn format_base_case(base_case: &[Instruction]) -> Vec<String> {
    match base_case {
        [others @ .., last, Instruction::Return] => {
            others.iter().map(ToString::to_string).chain([format!("return {last}")]).collect()
        }
        _ => base_case.iter().map(ToString::to_string).collect(),
    }
}

/// Identifies one displayed line of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineAddress {
    /// The function's name and parameters.
    Signature,
    /// The test for the base case.
    BaseTest,
    /// The line at this index of [`format_base_case`].
    BaseCase(usize),
    /// The line at this index of the recursive case.
    RecursiveCase(usize),
}

/// The statements of the function: `if base_test { base_case }`, followed by `recursive_case`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionBody {
    /// The base case. Without a [`Instruction::Return`], execution falls through.
    pub base_case: Vec<Instruction>,
    /// The statements after the base case.
    pub recursive_case: Vec<Instruction>,
}

impl FunctionBody {
    /// Returns the textbook's statements for `transfer` under `rule`.
    pub fn build_correct(transfer: Transfer, rule: Rule) -> Self {
        let to_instruction = |statement: &Statement| match *statement {
            Statement::Call(from, to) => {
                Instruction::Call { decrement: 1, pegs: [from, from.third_role(to), to] }
            }
            Statement::Move(from, to) => Instruction::Move { from, to },
        };
        let recursive_case: Vec<_> = transfer.get_body(rule).iter().map(to_instruction).collect();
        let moves =
            recursive_case.iter().copied().filter(|line| matches!(line, Instruction::Move { .. }));
        Self { base_case: moves.chain([Instruction::Return]).collect(), recursive_case }
    }
}

/// A function `hanoi(n, from, via, to)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// The condition of the base case, or `None` if there is no base case.
    pub base_test: Option<BaseTest>,
    /// The statements of the function.
    pub body: FunctionBody,
    /// Other statements, for the calls that the rule treats differently from the outermost one.
    /// Only the cyclic rule, and the adjacent rule with target B, need them.
    pub alternate_body: Option<(Rule, FunctionBody)>,
}

impl Program {
    /// Returns the textbook function for `puzzle`, with the base case `n == 1`.
    pub fn build_correct(puzzle: Puzzle) -> Self {
        let (root, rule) = (puzzle.root_transfer(), puzzle.rule);
        let alternate = Transfer { to: root.via(), ..root };
        let has_alternate = rule == Rule::Cyclic || (rule == Rule::Adjacent && root.to == Peg::B);
        Self {
            base_test: Some(BaseTest::Equals(1)),
            body: FunctionBody::build_correct(root, rule),
            alternate_body: has_alternate
                .then(|| (rule, FunctionBody::build_correct(alternate, rule))),
        }
    }

    /// Returns whether a call for `disc_count` discs runs the base case.
    pub fn is_base_case(&self, disc_count: i32) -> bool {
        self.base_test.is_some_and(|test| test.holds_for(disc_count))
    }

    /// Returns the statements that a call from `from` to `to` runs below the outermost call `root`.
    pub fn select_body(&self, root: Transfer, from: Peg, to: Peg) -> &FunctionBody {
        match &self.alternate_body {
            Some((rule, body))
                if rule.allows_move(from, to) != rule.allows_move(root.from, root.to) =>
            {
                body
            }
            _ => &self.body,
        }
    }
}
