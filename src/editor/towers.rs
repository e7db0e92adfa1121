//! The recursive function as a [`Draft`]: its blanks, their choices, and the program that they give.

use strum::VariantArray;

use super::blank::{Blank, CodeAddress, CodeLine, Token};
use super::draft::{Draft, Task, find_choice_index};
use crate::i18n::Lang;
use crate::puzzle::hanoi::PegRole::{self, From, To, Via};
use crate::puzzle::hanoi::program::Instruction::{self, Call, Move, Return};
use crate::puzzle::hanoi::program::{
    BaseTest, FunctionBody, LineAddress, Program, format_base_case, format_size_argument,
};

const BASE_TESTS: [Option<BaseTest>; 6] = [
    Some(BaseTest::Equals(0)),
    Some(BaseTest::Equals(1)),
    Some(BaseTest::Equals(2)),
    Some(BaseTest::AtMost(1)),
    Some(BaseTest::Above(1)),
    None,
];
const DECREMENTS: [i32; 4] = [0, 1, 2, -1];
/// The function names that a line of the recursive case can call, indexed by the two constants below.
const FUNCTION_NAMES: [&str; 2] = ["hanoi", "move"];
const CALL_CHOICE: usize = 0;
const MOVE_CHOICE: usize = 1;

/// A line of the base case. The adjacent rule needs a second one, unless the first returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BaseLine {
    /// The only line under the classic rule.
    Classic,
    /// The first line under the adjacent rule.
    AdjacentFirst,
    /// The second line under the adjacent rule.
    AdjacentSecond,
}

impl BaseLine {
    fn list_all(task: Task) -> &'static [Self] {
        match task {
            Task::AdjacentTowers => &[Self::AdjacentFirst, Self::AdjacentSecond],
            _ => &[Self::Classic],
        }
    }

    fn get_choices(self) -> &'static [&'static [Instruction]] {
        const DIRECT: Instruction = Move { from: From, to: To };
        const FIRST_HALF: Instruction = Move { from: From, to: Via };
        const SECOND_HALF: Instruction = Move { from: Via, to: To };
        match self {
            Self::Classic => &[&[Return], &[DIRECT], &[DIRECT, Return], &[FIRST_HALF, Return]],
            Self::AdjacentFirst => &[&[Return], &[DIRECT], &[FIRST_HALF], &[DIRECT, Return]],
            Self::AdjacentSecond => &[&[SECOND_HALF], &[SECOND_HALF, Return], &[DIRECT, Return]],
        }
    }
}

/// A blank of the recursive function. An index is that of a line of the recursive case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TowersBlank {
    /// The condition of the base case.
    BaseTest,
    /// A line of the base case.
    BaseLine(BaseLine),
    /// Whether this line is a call or a move.
    FunctionName(usize),
    /// The number of discs that the call on this line passes.
    CallSize(usize),
    /// The peg that the call on this line passes for this parameter.
    CallPeg(usize, PegRole),
    /// The peg that the move on this line takes its disc from, or to.
    MovePeg(usize, PegRole),
}

impl TowersBlank {
    pub(super) fn list_choices(self) -> Vec<String> {
        match self {
            Self::BaseTest => {
                let format = |test: Option<BaseTest>| {
                    test.map_or("# no base case".into(), |test| test.to_string())
                };
                BASE_TESTS.map(format).into()
            }
            Self::BaseLine(line) => {
                line.get_choices().iter().flat_map(|choice| format_base_case(choice)).collect()
            }
            Self::FunctionName(_) => FUNCTION_NAMES.map(Into::into).into(),
            Self::CallSize(_) => DECREMENTS.map(format_size_argument).into(),
            Self::CallPeg(..) | Self::MovePeg(..) => {
                PegRole::VARIANTS.iter().map(|role| role.parameter_name().into()).collect()
            }
        }
    }

    pub(super) fn get_description(self, lang: Lang) -> &'static str {
        match self {
            Self::BaseTest => lang.base_test_description(),
            Self::BaseLine(_) => lang.base_line_description(),
            Self::FunctionName(_) => lang.function_name_description(),
            Self::CallSize(_) => lang.call_size_description(),
            Self::CallPeg(_, From) => lang.call_source_description(),
            Self::CallPeg(_, Via) => lang.call_spare_description(),
            Self::CallPeg(_, To) => lang.call_target_description(),
            Self::MovePeg(_, From) => lang.move_source_description(),
            Self::MovePeg(..) => lang.move_target_description(),
        }
    }

    pub(super) fn get_hint_question(self, lang: Lang) -> &'static str {
        match self {
            Self::BaseTest => lang.base_test_question(),
            Self::BaseLine(_) => lang.base_line_question(),
            Self::FunctionName(_) => lang.line_order_question(),
            Self::CallSize(_) => lang.call_size_question(),
            Self::CallPeg(_, Via) => lang.call_spare_question(),
            Self::CallPeg(0, _) => lang.first_call_question(),
            Self::CallPeg(..) => lang.later_call_question(),
            Self::MovePeg(..) => lang.move_pegs_question(),
        }
    }
}

fn get_choice(draft: &Draft, blank: TowersBlank) -> Option<usize> {
    draft.get_choice(Blank::Towers(blank))
}

/// Returns the lines of the base case that `draft` shows: none without a test, and none after a return.
fn list_base_lines(draft: &Draft) -> &'static [BaseLine] {
    if get_choice(draft, TowersBlank::BaseTest).is_some_and(|index| BASE_TESTS[index].is_none()) {
        return &[];
    }
    let lines = BaseLine::list_all(draft.task());
    let return_index = lines.iter().position(|&line| {
        get_choice(draft, TowersBlank::BaseLine(line))
            .is_some_and(|index| line.get_choices()[index].contains(&Return))
    });
    return_index.map_or(lines, |index| &lines[..=index])
}

/// Returns the blanks of the arguments in each line of the recursive case of `draft`. A line that is
/// neither a call nor a move yet has none.
fn list_argument_blanks(draft: &Draft) -> Vec<Vec<TowersBlank>> {
    use TowersBlank::{CallPeg, CallSize, FunctionName, MovePeg};
    let line_count = if draft.task() == Task::AdjacentTowers { 5 } else { 3 };
    let list_arguments = |index| match get_choice(draft, FunctionName(index)) {
        Some(CALL_CHOICE) => {
            vec![CallSize(index), CallPeg(index, From), CallPeg(index, Via), CallPeg(index, To)]
        }
        Some(_) => vec![MovePeg(index, From), MovePeg(index, To)],
        None => Vec::new(),
    };
    (0..line_count).map(list_arguments).collect()
}

pub(super) fn build_lines(draft: &Draft) -> Vec<CodeLine> {
    let to_token = |blank| Token::Blank(Blank::Towers(blank));
    let mut lines = Vec::new();
    let mut push_line = |depth, address, tokens| {
        lines.push(CodeLine { depth, tokens, address: Some(CodeAddress::Towers(address)) });
    };
    push_line(0, LineAddress::Signature, vec![Token::Text("hanoi(n, from, via, to):")]);
    let (test, base_lines) = (to_token(TowersBlank::BaseTest), list_base_lines(draft));
    let test_tokens = match base_lines {
        [] => vec![test],
        _ => vec![Token::Text("if "), test, Token::Text(":")],
    };
    push_line(1, LineAddress::BaseTest, test_tokens);
    for (index, &line) in base_lines.iter().enumerate() {
        push_line(2, LineAddress::BaseCase(index), vec![to_token(TowersBlank::BaseLine(line))]);
    }
    for (index, arguments) in list_argument_blanks(draft).into_iter().enumerate() {
        let mut tokens = vec![to_token(TowersBlank::FunctionName(index))];
        for (argument_index, &argument) in arguments.iter().enumerate() {
            tokens.extend([
                Token::Text(if argument_index == 0 { "(" } else { ", " }),
                to_token(argument),
            ]);
        }
        tokens.extend((!arguments.is_empty()).then_some(Token::Text(")")));
        push_line(1, LineAddress::RecursiveCase(index), tokens);
    }
    lines
}

/// Returns the function of `draft`, or `None` if a blank is empty.
pub(super) fn build_program(draft: &Draft) -> Option<Program> {
    let mut base_case = Vec::new();
    for &line in list_base_lines(draft) {
        base_case.extend(line.get_choices()[get_choice(draft, TowersBlank::BaseLine(line))?]);
    }
    let get_role = |blank| Some(PegRole::VARIANTS[get_choice(draft, blank)?]);
    let build_instruction = |arguments: Vec<_>| match arguments[..] {
        [size, from, via, to] => Some(Call {
            decrement: DECREMENTS[get_choice(draft, size)?],
            pegs: [get_role(from)?, get_role(via)?, get_role(to)?],
        }),
        [from, to] => Some(Move { from: get_role(from)?, to: get_role(to)? }),
        _ => None,
    };
    let recursive_case =
        list_argument_blanks(draft).into_iter().map(build_instruction).collect::<Option<_>>()?;
    Some(Program {
        base_test: BASE_TESTS[get_choice(draft, TowersBlank::BaseTest)?],
        body: FunctionBody { base_case, recursive_case },
        alternate_body: None,
    })
}

/// Returns the draft of `task` that gives `program`, all parts of which must be among the choices.
pub(super) fn build_draft(task: Task, program: &Program) -> Draft {
    let FunctionBody { base_case, recursive_case } = &program.body;
    let mut choices =
        vec![(TowersBlank::BaseTest, find_choice_index(&BASE_TESTS, &program.base_test))];
    let base_lines = base_case.chunk_by(|_, next| *next == Return);
    for (&line, instructions) in BaseLine::list_all(task).iter().zip(base_lines) {
        choices.push((
            TowersBlank::BaseLine(line),
            find_choice_index(line.get_choices(), &instructions),
        ));
    }
    choices.extend(recursive_case.iter().enumerate().map(|(index, instruction)| {
        let name = if matches!(instruction, Call { .. }) { CALL_CHOICE } else { MOVE_CHOICE };
        (TowersBlank::FunctionName(index), name)
    }));
    let mut draft = Draft::new(task);
    for (blank, choice_index) in choices {
        draft.set_choice(Blank::Towers(blank), choice_index);
    }

    let argument_choices = recursive_case.iter().flat_map(|instruction| match *instruction {
        Call { decrement, pegs: [from, via, to] } => {
            vec![
                find_choice_index(&DECREMENTS, &decrement),
                from as usize,
                via as usize,
                to as usize,
            ]
        }
        Move { from, to } => vec![from as usize, to as usize],
        Return => Vec::new(),
    });
    for (blank, choice_index) in
        list_argument_blanks(&draft).concat().into_iter().zip(argument_choices)
    {
        draft.set_choice(Blank::Towers(blank), choice_index);
    }
    draft
}

/// Returns the blanks in which working functions of `task` can differ from each other.
pub(super) fn list_base_case_blanks(task: Task) -> Vec<Blank> {
    let lines = BaseLine::list_all(task).iter().copied().map(TowersBlank::BaseLine);
    [TowersBlank::BaseTest].into_iter().chain(lines).map(Blank::Towers).collect()
}
