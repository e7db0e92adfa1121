//! The linked-list loop as a [`Draft`]: its blanks, their choices, and the program that they give.

use strum::VariantArray;

use super::blank::{Blank, CodeAddress, CodeLine, Token};
use super::draft::{Draft, Task, find_choice_index};
use crate::i18n::Lang;
use crate::puzzle::josephus::program::Node::{self, P, PNext, Prev, PrevNext};
use crate::puzzle::josephus::program::{Program, Statement};

const PREV_STARTS: [Node; 2] = [Node::FIRST, Node::LAST];
const P_STARTS: [Node; 3] = [Node::FIRST, Node::Initial(1), Node::LAST];
const LOOP_OPERANDS: [(Node, Option<Node>); 5] =
    [(P, None), (P, Some(Node::FIRST)), (PNext, Some(P)), (PNext, Some(Prev)), (P, Some(Prev))];
const STEP_OFFSETS: [i8; 3] = [0, -1, 1];
const COUNT_SOURCES: [Option<Node>; 4] = [Some(Prev), Some(P), Some(PNext), None];
const UNLINKS: [(Node, Node); 4] =
    [(Prev, PNext), (PNext, PrevNext), (PrevNext, PNext), (PNext, Prev)];
const RESUMES: [Node; 4] = [Node::FIRST, PNext, Prev, PrevNext];

/// A blank of the linked-list loop. Each stands for the field of [`Program`] that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum CircleBlank {
    PrevStart,
    PStart,
    LoopOperands,
    StepOffset,
    CountSource,
    Unlink,
    Resume,
}

/// Returns the source text of `node`, which must be among the choices.
pub(super) fn format_node(node: Node) -> &'static str {
    match node {
        Node::LAST => "last",
        Node::FIRST => "first",
        Node::Initial(_) => "first.next",
        Prev => "prev",
        PrevNext => "prev.next",
        P => "p",
        PNext => "p.next",
    }
}

/// Returns the source text of `variable` plus `offset`, such as `M - 1`.
pub(super) fn format_sum(variable: &str, offset: i8) -> String {
    match offset {
        0 => variable.into(),
        ..0 => format!("{variable} - {}", -offset),
        _ => format!("{variable} + {offset}"),
    }
}

impl CircleBlank {
    pub(super) fn list_choices(self) -> Vec<String> {
        let format_nodes =
            |nodes: &[Node]| nodes.iter().map(|&node| format_node(node).into()).collect();
        match self {
            Self::PrevStart => format_nodes(&PREV_STARTS),
            Self::PStart => format_nodes(&P_STARTS),
            Self::LoopOperands => LOOP_OPERANDS
                .map(|(left, right)| {
                    format!("{} != {}", format_node(left), right.map_or("null", format_node))
                })
                .into(),
            Self::StepOffset => STEP_OFFSETS.map(|offset| format_sum("M", offset)).into(),
            Self::CountSource => COUNT_SOURCES
                .map(|node| {
                    node.map_or("M".into(), |node| format!("{}.password", format_node(node)))
                })
                .into(),
            Self::Unlink => UNLINKS
                .map(|(target, value)| format!("{} = {}", format_node(target), format_node(value)))
                .into(),
            Self::Resume => format_nodes(&RESUMES),
        }
    }

    pub(super) fn get_description(self, lang: Lang) -> &'static str {
        match self {
            Self::PrevStart => lang.prev_start_description(),
            Self::PStart => lang.p_start_description(),
            Self::LoopOperands => lang.loop_condition_description(),
            Self::StepOffset => lang.step_count_description(),
            Self::CountSource => lang.count_source_description(),
            Self::Unlink => lang.unlink_description(),
            Self::Resume => lang.resume_description(),
        }
    }

    pub(super) fn get_hint_question(self, lang: Lang) -> &'static str {
        match self {
            Self::PrevStart => lang.prev_start_question(),
            Self::PStart | Self::Resume => lang.count_start_question(),
            Self::LoopOperands => lang.loop_condition_question(),
            Self::StepOffset => lang.step_count_question(),
            Self::CountSource => lang.count_source_question(),
            Self::Unlink => lang.unlink_question(),
        }
    }
}

pub(super) fn build_lines() -> Vec<CodeLine> {
    use CircleBlank::{CountSource, LoopOperands, PStart, PrevStart, Resume, StepOffset, Unlink};
    use Token::Text;
    let to_token = |blank| Token::Blank(Blank::Circle(blank));
    let start_tokens = vec![Text("prev = "), to_token(PrevStart), Text("; p = "), to_token(PStart)];
    let lines = [
        (0, Some(Statement::Initialize), start_tokens),
        (0, Some(Statement::TestLoop), vec![Text("while "), to_token(LoopOperands), Text(":")]),
        (1, None, vec![Text("repeat "), to_token(StepOffset), Text(" times:")]),
        (2, Some(Statement::Advance), vec![Text("prev = p; p = p.next")]),
        (1, Some(Statement::Print), vec![Text("print(p.seat)")]),
        (1, Some(Statement::ReadCount), vec![Text("M = "), to_token(CountSource)]),
        (1, Some(Statement::Unlink), vec![to_token(Unlink)]),
        (1, Some(Statement::Resume), vec![Text("p = "), to_token(Resume)]),
        (0, Some(Statement::PrintSurvivor), vec![Text("print(p.seat)")]),
    ];
    let to_line = |(depth, statement, tokens): (_, Option<_>, _)| CodeLine {
        depth,
        tokens,
        address: statement.map(CodeAddress::Circle),
    };
    lines.map(to_line).into()
}

/// Returns the loop of `draft`, or `None` if a blank is empty.
pub(super) fn build_program(draft: &Draft) -> Option<Program> {
    let get_choice = |blank| draft.get_choice(Blank::Circle(blank));
    Some(Program {
        prev_start: PREV_STARTS[get_choice(CircleBlank::PrevStart)?],
        p_start: P_STARTS[get_choice(CircleBlank::PStart)?],
        loop_operands: LOOP_OPERANDS[get_choice(CircleBlank::LoopOperands)?],
        step_offset: STEP_OFFSETS[get_choice(CircleBlank::StepOffset)?],
        count_source: COUNT_SOURCES[get_choice(CircleBlank::CountSource)?],
        unlink: UNLINKS[get_choice(CircleBlank::Unlink)?],
        resume: RESUMES[get_choice(CircleBlank::Resume)?],
    })
}

/// Returns the draft that gives `program`, all parts of which must be among the choices.
pub(super) fn build_draft(program: Program) -> Draft {
    let mut draft = Draft::new(Task::Circle);
    for &blank in CircleBlank::VARIANTS {
        let choice_index = match blank {
            CircleBlank::PrevStart => find_choice_index(&PREV_STARTS, &program.prev_start),
            CircleBlank::PStart => find_choice_index(&P_STARTS, &program.p_start),
            CircleBlank::LoopOperands => find_choice_index(&LOOP_OPERANDS, &program.loop_operands),
            CircleBlank::StepOffset => find_choice_index(&STEP_OFFSETS, &program.step_offset),
            CircleBlank::CountSource => find_choice_index(&COUNT_SOURCES, &program.count_source),
            CircleBlank::Unlink => find_choice_index(&UNLINKS, &program.unlink),
            CircleBlank::Resume => find_choice_index(&RESUMES, &program.resume),
        };
        draft.set_choice(Blank::Circle(blank), choice_index);
    }
    draft
}
