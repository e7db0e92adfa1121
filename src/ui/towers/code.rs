//! The pseudocode of the recursive function, with a mark on the current line.

use ratatui::prelude::*;

use super::recurrence::list_transfer_kinds;
use crate::app::{CallEvent, Debugger, TraceCursor};
use crate::puzzle::hanoi::program::{
    BaseTest, FunctionBody, LineAddress, Program, format_base_case,
};
use crate::puzzle::hanoi::{Puzzle, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::LineMark;
use crate::ui::theme::RenderOptions;

/// The width of `hanoi(n-1, from, to, via)` with its indentation.
const MIN_WIDTH_WITH_SPACES: u16 = 28;
/// The width of `hanoi(n-1,from,to,via)` with its indentation.
pub(super) const MIN_WIDTH: u16 = 24;

/// Returns the transfer whose code is listed: the innermost open call's, or else the root call's.
pub(super) fn get_listed_transfer(puzzle: Puzzle, debugger: &Debugger) -> Transfer {
    debugger.call_stack().last().map_or(puzzle.root_transfer(), |call| call.transfer)
}

/// Returns the number of lines in the longest function that `puzzle` calls, including its signature.
pub(super) fn count_code_lines(puzzle: Puzzle) -> u16 {
    let count_lines = |transfer| {
        list_lines(Some(BaseTest::Equals(1)), &FunctionBody::build_correct(transfer, puzzle.rule))
            .len()
    };
    let line_counts = list_transfer_kinds(puzzle).into_iter().map(|kind| count_lines(kind.example));
    line_counts.max().unwrap_or(0) as u16
}

/// How a line of a function with a bug compares with the correct function.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Difference {
    /// Both functions have the line.
    None,
    /// Only the function with the bug has the line.
    Wrong,
    /// Only the correct function has the line.
    Missing,
}

#[derive(Clone)]
struct ListingLine {
    address: LineAddress,
    text: String,
    difference: Difference,
}

fn list_lines(base_test: Option<BaseTest>, body: &FunctionBody) -> Vec<ListingLine> {
    let mut lines = vec![(LineAddress::Signature, "hanoi(n, from, via, to):".into())];
    if let Some(test) = base_test {
        lines.push((LineAddress::BaseTest, format!("if {test}:")));
        lines.extend((0..).map(LineAddress::BaseCase).zip(format_base_case(&body.base_case)));
    }
    let recursive_case = body.recursive_case.iter().map(ToString::to_string);
    lines.extend((0..).map(LineAddress::RecursiveCase).zip(recursive_case));
    let to_line = |(address, text)| ListingLine { address, text, difference: Difference::None };
    lines.into_iter().map(to_line).collect()
}

/// Returns the `actual` lines, each wrong one followed by the one of `expected` that belongs there.
/// A known bug changes lines or omits some, but adds none.
fn compare_lines(actual: &[ListingLine], expected: &[ListingLine]) -> Vec<ListingLine> {
    let mut remaining = actual.iter().peekable();
    let mut omitted_count = expected.len() - actual.len();
    let mut lines = Vec::new();
    for line in expected {
        if let Some(same) = remaining.next_if(|actual| actual.text == line.text) {
            lines.push(same.clone());
            continue;
        }
        if omitted_count > 0 {
            omitted_count -= 1;
        } else if let Some(wrong) = remaining.next() {
            lines.push(ListingLine { difference: Difference::Wrong, ..wrong.clone() });
        }
        lines.push(ListingLine { difference: Difference::Missing, ..line.clone() });
    }
    lines
}

pub(super) struct CodeListing {
    lines: Vec<ListingLine>,
    current_address: Option<LineAddress>,
    mark: LineMark,
    options: RenderOptions,
}

impl CodeListing {
    /// Creates the listing of the function that the solver's current call runs.
    pub(super) fn for_solver(
        puzzle: Puzzle,
        debugger: &Debugger,
        mark: LineMark,
        options: RenderOptions,
    ) -> Self {
        let call = debugger.call_stack().last();
        let transfer = get_listed_transfer(puzzle, debugger);
        let is_entered = debugger.last_event() == CallEvent::Entered;
        let current_address = call.map(|call| match (call.transfer.disc_count, is_entered) {
            (1, true) => LineAddress::BaseTest,
            (_, true) => LineAddress::Signature,
            // Every second statement of the recursive case is a move, which the base case makes too.
            (1, false) => LineAddress::BaseCase(call.line_index / 2),
            (_, false) => LineAddress::RecursiveCase(call.line_index),
        });
        let body = FunctionBody::build_correct(transfer, puzzle.rule);
        Self { lines: list_lines(Some(BaseTest::Equals(1)), &body), current_address, mark, options }
    }

    /// Creates the listing of the function at `cursor`, compared with the correct one for `puzzle`.
    pub(super) fn for_known_bug(
        puzzle: Puzzle,
        cursor: TraceCursor,
        mark: LineMark,
        options: RenderOptions,
    ) -> Self {
        let root = cursor.trace.root;
        let [from, _, to] = cursor.find_running_call().unwrap_or(root.into()).pegs;
        let [actual, expected] = [&cursor.trace.program, &Program::build_correct(puzzle)]
            .map(|program| list_lines(program.base_test, program.select_body(root, from, to)));
        let current_address = cursor.get_step().line;
        Self { lines: compare_lines(&actual, &expected), current_address, mark, options }
    }

    pub(super) fn line_count(&self) -> u16 {
        self.lines.len() as u16
    }

    /// Returns the function's first line, for `width` columns.
    pub(super) fn format_signature(&self, width: u16) -> String {
        self.format_line(&self.lines[0], width).to_string().trim().into()
    }

    fn format_line(&self, line: &ListingLine, width: u16) -> Line<'static> {
        let depth = match line.address {
            LineAddress::Signature => 0,
            LineAddress::BaseTest | LineAddress::RecursiveCase(_) => 1,
            LineAddress::BaseCase(_) => 2,
        };
        let text = if width >= MIN_WIDTH_WITH_SPACES {
            "  ".repeat(depth) + &line.text
        } else {
            " ".repeat(depth) + &line.text.replace(", ", ",")
        };
        match line.difference {
            Difference::None => format!(" {text}").into(),
            Difference::Wrong => format!("×{text}").fg(self.options.error_color()).bold().into(),
            Difference::Missing => format!("✓{text}").fg(self.options.success_color()).into(),
        }
    }
}

impl Widget for CodeListing {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let current_index = self.lines.iter().position(|line| {
            Some(line.address) == self.current_address && line.difference != Difference::Missing
        });
        // If the signature does not fit, its mark moves to the base case test.
        let hidden_count = usize::from(self.lines.len() > area.height.into());
        let lines =
            self.lines[hidden_count..].iter().map(|line| self.format_line(line, area.width));
        buf.draw_lines(area, lines);
        if let Some(index) = current_index {
            self.mark.draw(area, index.saturating_sub(hidden_count), buf, self.options);
        }
    }
}
