//! Writes a draft as a whole program in C or Python.

#[cfg(test)]
mod tests;

use std::path::Path;

use super::circle::{format_node, format_sum};
use super::draft::{CompleteProgram, Draft};
use crate::puzzle::hanoi::program::Instruction;
use crate::puzzle::hanoi::{self, PegRole};
use crate::puzzle::josephus::{self, program::Node};

/// The line of each template that the student's code replaces.
const PLACEHOLDER: &str = "@CODE@";

/// A language in which a program can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportLanguage {
    /// C99.
    C,
    /// Python 3.
    Python,
}

impl ExportLanguage {
    /// Returns the language that the extension of `path` stands for, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// Returns `c` for C, and `python` for Python.
    fn select<T>(self, c: T, python: T) -> T {
        if self == Self::C { c } else { python }
    }

    fn format_statement(self, text: &str) -> Vec<String> {
        vec![format!("{text}{}", self.select(";", ""))]
    }

    /// Returns the lines of the statement `keyword`, with `condition` and the lines of its `body`.
    fn format_block(self, keyword: &str, condition: &str, body: &[String]) -> Vec<String> {
        let header =
            self.select(format!("{keyword} ({condition}) {{"), format!("{keyword} {condition}:"));
        let closing_brace = self.select(Some("}".into()), None);
        [header].into_iter().chain(indent_lines(body)).chain(closing_brace).collect()
    }
}

/// Returns the source of a program that reads its input and runs `draft`, or `None` if a blank is empty.
pub fn export_program(draft: &Draft, language: ExportLanguage) -> Option<String> {
    let (template, lines) = match draft.build_program()? {
        CompleteProgram::Towers(program) => (
            language.select(include_str!("towers.c.in"), include_str!("towers.py.in")),
            format_function_body(&program, language),
        ),
        CompleteProgram::Circle(program) => (
            language.select(include_str!("circle.c.in"), include_str!("circle.py.in")),
            format_loop(program, language),
        ),
    };
    Some(template.replace(PLACEHOLDER, &indent_lines(&lines).collect::<Vec<_>>().join("\n")))
}

fn indent_lines(lines: &[String]) -> impl Iterator<Item = String> {
    lines.iter().map(|line| format!("    {line}"))
}

fn format_function_body(
    program: &hanoi::program::Program,
    language: ExportLanguage,
) -> Vec<String> {
    let format_role = |role: PegRole| match role {
        // `from` is a keyword of Python.
        PegRole::From => language.select("from", "from_"),
        _ => role.parameter_name(),
    };
    let format_instruction = |instruction: &Instruction| {
        language.format_statement(&match *instruction {
            Instruction::Call { decrement, pegs } => {
                let size = format_sum("n", -decrement as i8);
                format!("hanoi({size}, {})", pegs.map(format_role).join(", "))
            }
            Instruction::Move { from, to } => {
                format!("move(n, {}, {})", format_role(from), format_role(to))
            }
            Instruction::Return => "return".into(),
        })
    };
    let base_case: Vec<_> = program.body.base_case.iter().flat_map(format_instruction).collect();
    let base_block =
        program.base_test.map(|test| language.format_block("if", &test.to_string(), &base_case));
    let recursive_case = program.body.recursive_case.iter().flat_map(format_instruction);
    base_block.into_iter().flatten().chain(recursive_case).collect()
}

fn format_loop(program: josephus::program::Program, language: ExportLanguage) -> Vec<String> {
    let member_operator = language.select("->", ".");
    let format_pointer = |node| format_node(node).replace('.', member_operator);
    let assign = |target: &str, node| {
        language.format_statement(&format!("{target} = {}", format_pointer(node)))
    };
    let print =
        language.format_statement(language.select(r#"printf("%d\n", p->seat)"#, "print(p.seat)"));

    let step_count = format_sum("m", program.step_offset);
    let repetition = language.select(
        format!("long long i = 0; i < {step_count}; i++"),
        format!("_ in range({step_count})"),
    );
    let advance = [assign("prev", Node::P), assign("p", Node::PNext)];
    let read_count = program.count_source.map(|node| {
        language.format_statement(&format!("m = {}{member_operator}password", format_pointer(node)))
    });
    let turn = [
        language.format_block("for", &repetition, &advance.concat()),
        print.clone(),
        read_count.unwrap_or_default(),
        assign(&format_pointer(program.unlink.0), program.unlink.1),
        assign("p", program.resume),
    ];
    let (left, right) = program.loop_operands;
    let condition = format!(
        "{} {} {}",
        format_pointer(left),
        language.select("!=", "is not"),
        right.map_or(language.select("NULL", "None").into(), format_pointer)
    );
    [
        assign(language.select("Node *prev", "prev"), program.prev_start),
        assign(language.select("Node *p", "p"), program.p_start),
        language.format_block("while", &condition, &turn.concat()),
        print,
    ]
    .concat()
}
