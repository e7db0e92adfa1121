//! The recursion panel: a box with the code, and a box with the call stack.

use ratatui::prelude::*;

use super::code::{self, CodeListing, get_listed_transfer};
use super::recurrence::format_recurrences;
use super::stack_table::{CallRow, CallState, StackTable};
use crate::app::{Scene, TowersScene};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Puzzle, Rule, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::{LineMark, MAX_BAR_CHANGES_PER_SECOND};
use crate::ui::layout::get_panel_inner_area;
use crate::ui::scene_view::DisplayOptions;
use crate::ui::theme::{DIM, RenderOptions};
use crate::ui::wrapping::wrap_text;

/// The height of a stack box with a header and three calls.
const MIN_COMFORTABLE_STACK_HEIGHT: u16 = 6;
/// The height of a stack box with one call.
const MIN_STACK_HEIGHT: u16 = 3;
/// The rows of the stack box that hold no calls: the borders, the header and the legend.
const STACK_OVERHEAD_ROWS: u16 = 6;

/// Returns the panel height that shows the code, the deepest stack and the legend for `puzzle`.
pub(super) fn compute_preferred_height(puzzle: Puzzle) -> u16 {
    code::count_code_lines(puzzle) + 2 + u16::from(puzzle.disc_count) + STACK_OVERHEAD_ROWS
}

pub(super) struct CallStackPanel {
    puzzle: Puzzle,
    /// The title and content of the code box. The editor draws a student's own code.
    code: Option<(String, CodeListing)>,
    table: StackTable,
    /// The text below the calls while none is open.
    empty_stack_message: &'static str,
    shows_recurrence: bool,
    lang: Lang,
}

impl CallStackPanel {
    pub(super) fn new(
        scene: &TowersScene,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    ) -> Self {
        let (puzzle, debugger) = (scene.puzzle(), scene.timeline().debugger());
        let cursor = scene.find_trace_cursor();
        let rows =
            cursor.map_or_else(|| CallRow::list_for_solver(debugger), CallRow::list_for_trace);
        let is_fast = scene.playback().is_playing_faster_than(MAX_BAR_CHANGES_PER_SECOND);
        let mark = if is_fast { LineMark::Arrow } else { LineMark::Bar };
        let code = match cursor {
            _ if scene.is_program_run() => None,
            Some(cursor) => Some((
                lang.suspected_code_title().into(),
                CodeListing::for_known_bug(puzzle, cursor, mark, options),
            )),
            None => Some((
                format_code_title(scene, lang),
                CodeListing::for_solver(puzzle, debugger, mark, options),
            )),
        };
        let sizes = cursor
            .iter()
            .flat_map(|cursor| &cursor.trace.calls)
            .map(|call| call.arguments.disc_count);
        let number_width =
            sizes.chain([puzzle.disc_count.into()]).map(|size| size.to_string().len()).max();
        Self {
            puzzle,
            code,
            empty_stack_message: match scene.find_root_call() {
                Some(_) if debugger.get_returned_call().is_some() => {
                    lang.all_calls_returned_message()
                }
                None if cursor.is_none() => get_no_calls_message(scene, lang),
                _ => "",
            },
            table: StackTable {
                rows,
                disc_count: puzzle.disc_count,
                number_width: number_width.unwrap_or(1),
                is_fast,
                lang,
                options,
            },
            shows_recurrence: display.shows_move_recurrence && cursor.is_none(),
            lang,
        }
    }

    /// Draws the box with the recurrence in its border, and the table and the legend inside.
    fn draw_stack_box(&self, box_area: Rect, buf: &mut Buffer) {
        let Self { puzzle, lang, .. } = *self;
        // A header that has no row becomes the title, which starts one column later.
        let title: String = if self.table.lacks_header(get_panel_inner_area(box_area).height) {
            self.table.format_header()[1..].into()
        } else {
            lang.call_stack_title().into()
        };
        let mut area = buf.draw_panel_border(box_area, &title);
        if self.shows_recurrence {
            let equations = format_recurrences(puzzle, box_area.width.saturating_sub(6));
            let mut lines = equations.into_iter().map(|equation| Line::from(equation).centered());
            buf.draw_footnote(box_area, lines.next().unwrap_or_default());
            if let Some(line) =
                lines.next().filter(|_| area.height > puzzle.disc_count.min(4).into())
            {
                area.height -= 1;
                buf.draw_line(Rect { y: area.bottom(), height: 1, ..area }, 0, line.dim());
            }
        }
        let table_lines = self.table.build_lines(area.as_size());
        let table_height = table_lines.len() as u16;
        buf.draw_lines(area, table_lines);
        if self.table.rows.iter().all(|row| row.state == CallState::Returned) {
            let top = (table_height + u16::from(table_height > 0)).min(area.height);
            let message_area = Rect { y: area.y + top, height: area.height - top, ..area }
                .inner(Margin::new(1, 0));
            let lines = wrap_text(self.empty_stack_message, message_area.width, DIM);
            if lines.len() <= message_area.height.into() {
                buf.draw_lines(message_area, lines);
            }
        } else {
            let recurrence_legend = self.shows_recurrence.then(|| lang.move_recurrence_legend());
            let legend = lang.call_stack_legend().lines().chain(recurrence_legend);
            // The legend uses only rows that the solver's deepest stack does not need.
            let reserved_rows = (u16::from(puzzle.disc_count) + 1).max(table_height);
            buf.draw_legend(area, legend.map(|line| format!(" {line}")), reserved_rows.into());
        }
    }
}

/// Returns the title of the solver's code. Where the rule forbids some moves, the code depends on
/// whether it allows that of the current call.
fn format_code_title(scene: &TowersScene, lang: Lang) -> String {
    let puzzle = scene.puzzle();
    let Transfer { from, to, .. } = get_listed_transfer(puzzle, scene.timeline().debugger());
    match puzzle.rule {
        Rule::Classic => lang.towers_code_title().into(),
        rule if rule.allows_move(from, to) => lang.direct_code_title(from, to),
        _ => lang.indirect_code_title(from, to),
    }
}

/// Returns the text that stands in for the calls of `scene` while it has none.
pub(super) fn get_no_calls_message(scene: &TowersScene, lang: Lang) -> &'static str {
    if scene.is_program_run() { lang.future_calls_message() } else { lang.no_calls_message() }
}

impl Widget for CallStackPanel {
    fn render(mut self, area: Rect, buf: &mut Buffer) {
        let Some((title, listing)) = self.code.take() else {
            return self.draw_stack_box(area, buf);
        };
        let full_height = code::count_code_lines(self.puzzle).max(listing.line_count()) + 2;
        // In a short area the stack box covers the code's bottom border, and then the signature goes.
        let stack_top = match area.height.saturating_sub(full_height) {
            MIN_COMFORTABLE_STACK_HEIGHT.. => full_height,
            MIN_STACK_HEIGHT.. => full_height - 1,
            _ => full_height - 2,
        };
        if area.height < stack_top + MIN_STACK_HEIGHT || area.width < code::MIN_WIDTH + 2 {
            return self.draw_stack_box(area, buf);
        }
        let code_box = Rect { height: full_height.min(stack_top + 1), ..area };
        let stack_box = Rect { y: area.y + stack_top, height: area.height - stack_top, ..area };
        // A signature that has no row becomes the title.
        let signature = listing.format_signature(code_box.width - 4);
        let title = if listing.line_count() + 2 > code_box.height { signature } else { title };
        listing.render(buf.draw_panel_border(code_box, &title), buf);
        self.draw_stack_box(stack_box, buf);
        if stack_box.intersects(code_box) {
            buf.join_top_border(stack_box);
        }
    }
}
