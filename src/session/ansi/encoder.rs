//! The diff encoder.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::escape::{ByteCounter, EscapeWriter};
use super::grid::{ScreenGrid, VisibleCell};
use super::style::CellStyle;

/// Frames longer than this may arrive in several packets, so they are wrapped in a synchronized
/// update (mode 2026) to prevent tearing.
const SYNCHRONIZED_UPDATE_THRESHOLD_BYTES: usize = 1024;
/// The longest run of blank cells that is overwritten with spaces. A longer run is erased.
const MAX_OVERWRITTEN_BLANKS: usize = 8;
/// The limit on cost comparisons when ordering the runs of one frame.
const MAX_CANDIDATES_PER_FRAME: usize = 1000;

/// Adjacent changed cells of one row that can be written in a single style.
#[derive(Clone, Copy)]
struct CellRun {
    start: Position,
    width: u16,
    /// The style of the cells, or `None` if all of them are blank.
    style: Option<CellStyle>,
    /// Whether the run is a single symbol whose width terminals disagree on.
    has_ambiguous_width: bool,
}

impl CellRun {
    fn can_merge_with(&self, next: &Self) -> bool {
        let has_compatible_style = match (self.style, next.style) {
            (Some(left), Some(right)) => left == right,
            (left, right) => left.or(right).is_none_or(CellStyle::is_invisible_on_space),
        };
        let is_adjacent = next.start == Position::new(self.start.x + self.width, self.start.y);
        is_adjacent
            && has_compatible_style
            && !self.has_ambiguous_width
            && !next.has_ambiguous_width
    }
}

/// Tracks a terminal's screen, cursor and current style, and encodes each frame as a diff against
/// them.
#[derive(Clone, Debug, Default)]
pub struct DiffEncoder {
    /// The screen contents. The size is zero while they are unknown.
    screen: ScreenGrid,
    /// The cursor position, or `None` if terminals disagree on it, as after a write to the last
    /// column.
    cursor: Option<Position>,
    style: CellStyle,
    is_cursor_visible: bool,
}

impl DiffEncoder {
    /// Marks the screen contents as unknown, so that the next frame clears and redraws everything.
    pub fn invalidate_screen(&mut self) {
        self.screen = ScreenGrid::default();
    }

    /// Returns the bytes that update the screen to `buffer`, with the cursor hidden. The result is
    /// empty if nothing changed.
    pub fn encode_frame(&mut self, buffer: &Buffer) -> Vec<u8> {
        self.encode_frame_with_caret(buffer, None)
    }

    /// Returns the bytes that update the screen to `buffer` and then show the cursor at `caret`, or
    /// leave it hidden if `caret` is `None`.
    pub fn encode_frame_with_caret(&mut self, buffer: &Buffer, caret: Option<Position>) -> Vec<u8> {
        let mut output = self.encode_changed_cells(buffer);
        if self.is_cursor_visible && (caret.is_none() || !output.is_empty()) {
            output.splice(..0, *b"\x1b[?25l");
            self.is_cursor_visible = false;
        }
        if let Some(caret) = caret {
            output.move_cursor(self.cursor.replace(caret), caret);
            if !std::mem::replace(&mut self.is_cursor_visible, true) {
                output.extend(b"\x1b[?25h");
            }
        }
        if output.len() > SYNCHRONIZED_UPDATE_THRESHOLD_BYTES {
            [b"\x1b[?2026h", &output[..], b"\x1b[?2026l"].concat()
        } else {
            output
        }
    }

    /// Returns the bytes that put this encoder's terminal in the state tracked by `target`, whose
    /// last frame was `buffer`. The terminal can then receive the output of `target`.
    pub fn sync_to_encoder(mut self, target: &Self, buffer: &Buffer) -> Vec<u8> {
        let mut output = self
            .encode_frame_with_caret(buffer, target.cursor.filter(|_| target.is_cursor_visible));
        self.write_state_change(target, &mut output);
        output
    }

    /// Returns the bytes that replace everything below the tracked screen with those rows of `window`,
    /// whose other rows must be blank. They leave the terminal in the state that this encoder tracks.
    pub fn encode_rows_below(&self, window: &Buffer) -> Vec<u8> {
        let top_left = Position::new(0, self.screen.size().height);
        if top_left.y >= window.area.height {
            return Vec::new();
        }
        let screen = ScreenGrid::new_blank(window.area.as_size());
        let mut encoder = Self { screen, cursor: Some(top_left), ..Self::default() };
        let mut output = Vec::new();
        output.move_cursor(None, top_left);
        output.extend(b"\x1b[m\x1b[J");
        output.extend(encoder.encode_changed_cells(window));
        encoder.write_state_change(self, &mut output);
        output
    }

    /// Writes the bytes that change this encoder's cursor position and style to those of `target`.
    fn write_state_change(&self, target: &Self, output: &mut Vec<u8>) {
        if let Some(cursor) = target.cursor {
            output.move_cursor(self.cursor, cursor);
        }
        output.change_style(self.style, target.style);
    }

    fn encode_changed_cells(&mut self, buffer: &Buffer) -> Vec<u8> {
        let mut output = Vec::new();
        let size = buffer.area.as_size();
        if self.screen.size() != size {
            (self.screen, self.cursor, self.style) =
                (ScreenGrid::new_blank(size), None, CellStyle::default());
            output.extend(b"\x1b[m\x1b[2J");
        }
        let changed_positions = self.screen.update_from_buffer(buffer);
        let mut runs = self.group_into_runs(&changed_positions);
        // Greedily write the run whose cursor move and style change cost the fewest bytes, which
        // saves about a sixth of the output. A symbol of ambiguous width may overflow to the
        // right, and only row-major order overwrites that overflow.
        let needs_row_major_order = runs.iter().any(|run| run.has_ambiguous_width);
        let candidate_count = if needs_row_major_order {
            1
        } else {
            (MAX_CANDIDATES_PER_FRAME / runs.len().max(1)).max(1)
        };
        for written_count in 0..runs.len() {
            let costs = runs[written_count..].iter().take(candidate_count).map(|run| {
                let mut counter = ByteCounter(0);
                self.prepare_for_run(run, &mut counter);
                counter.0
            });
            let (index, _) = costs
                .enumerate()
                .min_by_key(|&(_, cost)| cost)
                .expect("at least one run is unwritten");
            runs[written_count..=written_count + index].rotate_right(1);
            self.prepare_for_run(&runs[written_count], &mut output);
            self.write_run(runs[written_count], &mut output);
        }
        output
    }

    fn group_into_runs(&self, changed_positions: &[Position]) -> Vec<CellRun> {
        let mut runs: Vec<CellRun> = Vec::new();
        for &start in changed_positions {
            let cell = self.screen.get_cell(start);
            let style = (!cell.is_blank).then_some(cell.style);
            let next = CellRun {
                start,
                width: cell.width,
                style,
                has_ambiguous_width: cell.has_ambiguous_width,
            };
            match runs.last_mut().filter(|run| run.can_merge_with(&next)) {
                Some(run) => {
                    (run.width, run.style) = (run.width + cell.width, run.style.or(style));
                }
                None => runs.push(next),
            }
        }
        runs
    }

    /// Returns the style to write `run` in. A blank run keeps the current foreground color, which
    /// the next run is likely to need.
    fn choose_run_style(&self, run: &CellRun) -> CellStyle {
        run.style.unwrap_or(self.style.to_invisible_on_space())
    }

    fn get_cells(&self, start: Position, width: u16) -> &[VisibleCell] {
        &self.screen.get_row_from(start)[..width.into()]
    }

    /// Writes the cursor move and style change that precede `run`. A gap of up to three ASCII cells
    /// is rewritten, which is shorter than a cursor move.
    fn prepare_for_run(&self, run: &CellRun, output: &mut impl EscapeWriter) {
        let nearby_cursor = self.cursor.filter(|cursor| {
            cursor.y == run.start.y && (cursor.x..cursor.x + 4).contains(&run.start.x)
        });
        let gap = nearby_cursor.map(|cursor| self.get_cells(cursor, run.start.x - cursor.x));
        let can_rewrite = |cell: &VisibleCell| {
            cell.symbol.len() == 1
                && (cell.style == self.style
                    || (cell.is_blank && self.style.is_invisible_on_space()))
        };
        match gap.filter(|gap| gap.iter().all(can_rewrite)) {
            Some(gap) => gap.iter().for_each(|cell| _ = output.write_bytes(cell.symbol.as_bytes())),
            None => output.move_cursor(self.cursor, run.start),
        }
        output.change_style(self.style, self.choose_run_style(run));
    }

    fn write_run(&mut self, run: CellRun, output: &mut Vec<u8>) {
        self.style = self.choose_run_style(&run);
        if run.has_ambiguous_width {
            return self.write_ambiguous_width_run(run, output);
        }
        if run.style.is_none() && usize::from(run.width) > MAX_OVERWRITTEN_BLANKS {
            output.erase_cells(run.width);
            self.cursor = Some(run.start);
            return;
        }
        for cell in self.get_cells(run.start, run.width) {
            output.extend(cell.symbol.bytes());
        }
        let end = Position::new(run.start.x + run.width, run.start.y);
        self.cursor = (end.x < self.screen.size().width).then_some(end);
    }

    /// Writes a symbol of ambiguous width. Its columns are cleared first in case it is rendered
    /// narrower, and autowrap is disabled in case it is rendered wider.
    fn write_ambiguous_width_run(&mut self, run: CellRun, output: &mut Vec<u8>) {
        output.extend(std::iter::repeat_n(b' ', run.width.into()));
        let symbol = self.screen.get_cell(run.start).symbol.as_bytes();
        output.move_cursor(None, run.start);
        output.write_bytes(b"\x1b[?7l").write_bytes(symbol).write_bytes(b"\x1b[?7h");
        self.cursor = None;
    }
}
