//! The call stack as a table, with one row for each open call.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::app::{Debugger, TraceCursor};
use crate::i18n::Lang;
use crate::puzzle::hanoi::interpreter::Arguments;
use crate::puzzle::hanoi::trace::StepKind;
use crate::puzzle::hanoi::{Disc, StackFrame};
use crate::ui::highlight::build_chip;
use crate::ui::list::{FoldedRow, iter_folded_rows};
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The state of a call in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CallState {
    Waiting,
    Running,
    Returned,
    /// The call printed an illegal move.
    Rejected,
    /// The call did not fit on the stack.
    Overflowed,
}

/// One call of the table.
#[derive(Clone, Copy)]
pub(super) struct CallRow {
    arguments: Arguments,
    /// Whether the discs start on several pegs, so that the call has no source and no spare peg.
    starts_scattered: bool,
    pub(super) state: CallState,
}

impl CallRow {
    /// Returns the solver's open calls, outermost first, and then the call that has just returned.
    pub(super) fn list_for_solver(debugger: &Debugger) -> Vec<Self> {
        let returned_call = debugger.get_returned_call();
        let to_row = |call: StackFrame| Self {
            arguments: call.transfer.into(),
            starts_scattered: call.starts_scattered,
            state: CallState::Waiting,
        };
        let calls = debugger.call_stack().iter().copied().chain(returned_call);
        let last_state =
            if returned_call.is_some() { CallState::Returned } else { CallState::Running };
        Self::assign_states(calls.map(to_row).collect(), last_state)
    }

    /// Returns the call of the step at `cursor`, preceded by its callers.
    pub(super) fn list_for_trace(cursor: TraceCursor) -> Vec<Self> {
        let step = cursor.get_step();
        let to_row = |call_index: usize| Self {
            arguments: cursor.trace.calls[call_index].arguments,
            starts_scattered: false,
            state: CallState::Waiting,
        };
        let last_state = match step.kind {
            StepKind::Entered | StepKind::Moved(_) => CallState::Running,
            StepKind::Returned => CallState::Returned,
            StepKind::Rejected(_) => CallState::Rejected,
            StepKind::Overflowed => CallState::Overflowed,
        };
        let path = cursor.trace.list_call_path(step.call_index);
        Self::assign_states(path.into_iter().map(to_row).collect(), last_state)
    }

    /// Gives the last of `rows` its `last_state`. If it has returned, its caller is running.
    fn assign_states(mut rows: Vec<Self>, last_state: CallState) -> Vec<Self> {
        let caller_state = (last_state == CallState::Returned).then_some(CallState::Running);
        for (row, state) in rows.iter_mut().rev().zip([last_state].into_iter().chain(caller_state))
        {
            row.state = state;
        }
        rows
    }
}

pub(super) struct StackTable {
    pub(super) rows: Vec<CallRow>,
    /// The number of discs in the puzzle, which selects each disc's color.
    pub(super) disc_count: u8,
    /// The columns that the widest `n` of the whole run takes.
    pub(super) number_width: usize,
    /// Whether calls change so often that filled cells would flash.
    pub(super) is_fast: bool,
    pub(super) lang: Lang,
    pub(super) options: RenderOptions,
}

impl StackTable {
    /// Returns whether the calls need all of `height` rows, which leaves none for the header.
    pub(super) fn lacks_header(&self, height: u16) -> bool {
        !self.rows.is_empty() && height <= if self.is_runaway() { 5 } else { 2 }
    }

    pub(super) fn format_header(&self) -> String {
        format!("  {:>1$}  from via to", "n", self.number_width)
    }

    fn is_runaway(&self) -> bool {
        self.rows.len() > usize::from(self.disc_count) + 1
    }

    /// Returns the header and the rows for `size`. If they do not fit, the middle ones are folded.
    pub(super) fn build_lines(&self, size: Size) -> Vec<Line<'static>> {
        let has_header = !self.rows.is_empty() && !self.lacks_header(size.height);
        let max_rows = usize::from(size.height) - usize::from(has_header);
        // A runaway recursion shows in how it starts, and any other in its innermost calls.
        let head_count = if self.is_runaway() { max_rows.saturating_sub(2) } else { max_rows / 4 };
        let rows = iter_folded_rows(self.rows.len(), max_rows, head_count).map(|row| match row {
            FoldedRow::Item(depth) => self.build_row_line(self.rows[depth], size.width),
            FoldedRow::Ellipsis(count) => {
                Line::styled(format!("  ⋮ {}", self.lang.hidden_calls_label(count)), DIM)
            }
        });
        let header = Line::styled(self.format_header(), DIM);
        has_header.then_some(header).into_iter().chain(rows).collect()
    }

    /// Returns the line of `call`: its arguments, and its state if that fits `width`.
    fn build_row_line(&self, call: CallRow, width: u16) -> Line<'static> {
        let Self { lang, options, .. } = *self;
        let Arguments { disc_count, pegs: [from, via, to] } = call.arguments;
        let pegs = if call.starts_scattered {
            format!("  ·    ·   {to}  ")
        } else {
            format!("  {from}    {via}   {to}  ")
        };
        let error_style = BOLD.fg(options.error_color());
        let (label, label_style, peg_style) = match call.state {
            CallState::Waiting => (lang.waiting_call_label(), DIM, Style::new()),
            CallState::Running => (lang.running_call_label(), options.accent_color().into(), BOLD),
            CallState::Returned => {
                (lang.returned_call_label(), options.success_color().into(), DIM)
            }
            CallState::Rejected => (lang.illegal_call_label(), error_style, BOLD),
            CallState::Overflowed => (lang.overflow_call_label(), error_style, BOLD),
        };
        let chip = self.build_size_chip(disc_count);
        let mut line = Line::from(vec![" ".into(), chip, Span::styled(pegs, peg_style)]);
        let symbol = match call.state {
            CallState::Waiting | CallState::Running => "",
            CallState::Returned => "✓",
            CallState::Rejected | CallState::Overflowed => "×",
        };
        let candidates = [format!("{label} {symbol}"), label.into(), symbol.into()];
        let fits = |text: &String| line.width() + text.width() <= width.into();
        let label = candidates.into_iter().find(fits).unwrap_or_default();
        line.push_span(Span::styled(label, label_style));
        line
    }

    /// Returns `size` in the color of that disc. Without such a disc, it is plain if 0, else an error.
    fn build_size_chip(&self, size: i32) -> Span<'static> {
        let Self { disc_count, number_width, options, .. } = *self;
        let number = format!("{size:>number_width$}");
        let text = format!(" {number} ");
        match Disc::iter_up_to(disc_count).find(|disc| i32::from(disc.0) == size) {
            Some(disc) if self.is_fast => text.fg(options.get_disc_text_color(disc, disc_count)),
            Some(disc) => build_chip(number, options.get_disc_fill_color(disc, disc_count)),
            None if size == 0 => text.bold(),
            None => text.fg(options.error_color()).bold(),
        }
    }
}
