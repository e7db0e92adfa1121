//! The panel with the move count of each disc. Entries flow across columns, which `Table` cannot do.

use std::iter;

use ratatui::prelude::*;

use crate::app::{Playback, TowersTimeline};
use crate::i18n::{Lang, format_counter, format_grouped};
use crate::puzzle::hanoi::{Disc, MoveCounters};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::layout::{add_horizontal_padding, split_into_columns};
use crate::ui::list::{FoldedRow, iter_folded_rows};
use crate::ui::theme::{DIM, RenderOptions};

/// The width of a disc's number and the space after it.
const DISC_LABEL_WIDTH: usize = 3;
/// The minimum spacing between two columns. A vertical rule is drawn in its middle.
const MIN_COLUMN_SPACING: u16 = 1;
/// The width below which the bars are omitted.
const MIN_BAR_WIDTH: usize = 8;

/// Returns whether counters increase slowly enough during `playback` to read their last digits.
pub(super) fn are_last_digits_readable(playback: &Playback) -> bool {
    playback.is_playing() && !playback.is_too_fast_to_animate()
}

/// Returns the highest count that any disc is known to reach by the end of `timeline`.
fn compute_max_final_count(timeline: &TowersTimeline) -> u128 {
    let (disc_count, counters) =
        (timeline.puzzle().disc_count, timeline.moves().final_towers().counters());
    // A player's future moves are unknown, but under every rule disc 1 needs at least 2^(n-1).
    Disc::iter_up_to(disc_count)
        .map(|disc| counters.get_disc_moves(disc))
        .fold(1 << (disc_count - 1), u128::max)
}

/// Returns the columns to reserve for a count: enough for the current counts, with space to grow.
fn compute_count_width(timeline: &TowersTimeline) -> usize {
    let counters = timeline.towers().counters();
    let max_count = Disc::iter_up_to(timeline.puzzle().disc_count)
        .map(|disc| counters.get_disc_moves(disc))
        .max()
        .unwrap_or(0);
    let current_width = if timeline.playback().is_too_fast_to_animate() {
        0
    } else {
        format_grouped(max_count).len()
    };
    format_grouped(compute_max_final_count(timeline)).len().clamp(3, 7).max(current_width)
}

/// Returns how many counters with counts of `count_width` columns fit side by side in `width`.
fn count_fitting_columns(count_width: usize, width: u16) -> u16 {
    ((width + MIN_COLUMN_SPACING) / ((DISC_LABEL_WIDTH + count_width) as u16 + MIN_COLUMN_SPACING))
        .max(1)
}

pub(super) struct DiscCountersPanel<'a> {
    counters: &'a MoveCounters,
    disc_count: u8,
    /// The count at which a bar is full.
    max_count: u128,
    count_width: usize,
    shows_last_digits: bool,
    lang: Lang,
    options: RenderOptions,
}

impl<'a> DiscCountersPanel<'a> {
    pub(super) fn new(timeline: &'a TowersTimeline, lang: Lang, options: RenderOptions) -> Self {
        Self {
            counters: timeline.towers().counters(),
            disc_count: timeline.puzzle().disc_count,
            max_count: compute_max_final_count(timeline),
            count_width: compute_count_width(timeline),
            shows_last_digits: are_last_digits_readable(timeline.playback()),
            lang,
            options,
        }
    }

    /// Draws the number, bar and count of `disc` in `row_area`. A wide label pads both sides of the number.
    fn draw_counter(&self, disc: Disc, row_area: Rect, buf: &mut Buffer, has_wide_label: bool) {
        let Self { disc_count, max_count, options, .. } = *self;
        let count = self.counters.get_disc_moves(disc);
        let available_width = usize::from(row_area.width)
            .saturating_sub(DISC_LABEL_WIDTH + usize::from(has_wide_label));
        let bar_width = available_width.saturating_sub(format_grouped(max_count).len().max(2) + 1);
        let filled_width = if bar_width >= MIN_BAR_WIDTH {
            (count * bar_width as u128).div_ceil(max_count) as usize
        } else {
            0
        };
        let bar = "■".repeat(filled_width).fg(options.get_disc_text_color(disc, disc_count));
        // The disc's number has a colored background, so that it is not mistaken for a count.
        let label = if has_wide_label { format!(" {disc} ") } else { format!("{disc:>2}") };
        let label =
            Span::styled(label, get_chip_style(options.get_disc_fill_color(disc, disc_count)));
        buf.draw_line(row_area, 0, vec![label, " ".into(), bar]);
        let count = format_counter(count, available_width, self.shows_last_digits);
        buf.draw_line(row_area, 0, Line::from(count).right_aligned());
    }
}

impl Widget for DiscCountersPanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let lang = self.lang;
        let title =
            if panel_area.width < 19 { lang.discs_title() } else { lang.disc_counters_title() };
        let area = buf.draw_panel_border(panel_area, title);
        let disc_count = usize::from(self.disc_count);
        let column_count = (disc_count.div_ceil(area.height.max(1).into()) as u16)
            .min(count_fitting_columns(self.count_width, area.width));
        let row_count = disc_count.div_ceil(column_count.into()).min(area.height.into());
        let slot_count = row_count * usize::from(column_count);
        let head_count = slot_count.saturating_sub((slot_count / 3).clamp(2, 4)).max(1);
        let mut entries = iter_folded_rows(disc_count, slot_count, head_count);
        // Fewer than three slots leave none for an ellipsis, so a footnote counts the hidden discs.
        if slot_count < disc_count.min(3) {
            buf.draw_footnote(
                panel_area,
                lang.hidden_count_label(disc_count - slot_count).dim().into(),
            );
        }

        let entry_width = (DISC_LABEL_WIDTH + self.count_width) as u16;
        let total_width = |entry_width, spacing| column_count * (entry_width + spacing) - spacing;
        let area =
            add_horizontal_padding(area, total_width(entry_width, MIN_COLUMN_SPACING).into());
        let has_wide_spacing = area.width >= total_width(entry_width, MIN_COLUMN_SPACING + 2);
        let spacing = MIN_COLUMN_SPACING + if has_wide_spacing { 2 } else { 0 };
        let has_wide_labels =
            disc_count < 10 && area.width >= total_width(entry_width + 1, spacing);
        // Each column is followed by the spacing, which for the last column is outside `area`.
        for column in split_into_columns(Rect { width: area.width + spacing, ..area }, column_count)
        {
            let column = Rect { width: column.width.saturating_sub(spacing), ..column };
            if column.x > area.x {
                let rule_area = Rect { x: column.x - spacing.div_ceil(2), width: 1, ..column };
                buf.draw_lines(rule_area, iter::repeat_n(Line::styled("│", DIM), row_count));
            }
            for (row_area, entry) in column.rows().take(row_count).zip(entries.by_ref()) {
                match entry {
                    FoldedRow::Item(index) => {
                        self.draw_counter(Disc::from_index(index), row_area, buf, has_wide_labels);
                    }
                    FoldedRow::Ellipsis(_) => buf.draw_line(row_area, 0, " ⋮".dim()),
                }
            }
        }
    }
}
