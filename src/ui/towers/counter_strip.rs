//! The move count of each disc, as a compact grid below the picture.

use ratatui::prelude::*;

use super::counters::are_last_digits_readable;
use crate::app::TowersTimeline;
use crate::i18n::{Lang, format_counter};
use crate::puzzle::hanoi::Disc;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::{build_chip, measure_chip};
use crate::ui::list::{FoldedRow, iter_folded_rows};
use crate::ui::theme::{DIM, RenderOptions};

/// The width of the label before the first counter, with a space on each side.
const LABEL_WIDTH: u16 = 8;
/// The width above which a count is abbreviated.
const MAX_COUNT_WIDTH: u16 = 7;
/// The columns that a padded entry adds: one after the count and then, if there is space, one
/// before it, so that a count is always nearest to its own chip.
const PADDING_WIDTH: u16 = 2;

/// A grid with one entry per disc: a chip with its number, and its move count. Entries run down the
/// columns, so that the short counts of the large discs share narrow columns.
pub(super) struct CounterStrip<'a> {
    timeline: &'a TowersTimeline,
    chip_widths: Vec<u16>,
    /// The width of each disc's final count, so that the layout stays still during playback.
    count_widths: Vec<u16>,
    /// The width available to the entries, including the space after the last column.
    grid_width: u16,
}

impl<'a> CounterStrip<'a> {
    /// Creates a strip of `width` columns.
    pub(super) fn new(timeline: &'a TowersTimeline, width: u16) -> Self {
        let disc_count = timeline.puzzle().disc_count;
        let counters = timeline.moves().final_towers().counters();
        let count_widths = Disc::iter_up_to(disc_count).map(|disc| {
            // A player's future moves are unknown, but disc d needs at least 2^(n-d) moves.
            let final_count = counters.get_disc_moves(disc).max(1 << (disc_count - disc.0));
            (final_count.ilog10() as u16 + 1).min(MAX_COUNT_WIDTH)
        });
        Self {
            timeline,
            chip_widths: Disc::iter_up_to(disc_count).map(measure_chip).collect(),
            count_widths: count_widths.collect(),
            grid_width: width.saturating_sub(LABEL_WIDTH),
        }
    }

    /// Returns the number of rows that show all counters.
    pub(super) fn count_rows(&self) -> u16 {
        let disc_count = self.count_widths.len();
        let entries: Vec<_> = (0..disc_count).map(FoldedRow::Item).collect();
        let fits = |&row_count: &usize| self.measure_grid(&entries, row_count) <= self.grid_width;
        (1..disc_count).find(fits).unwrap_or(disc_count) as u16
    }

    /// Returns the width of the widest of `entries`: a chip, `×`, a count and a space.
    fn measure_column(&self, entries: &[FoldedRow]) -> u16 {
        let widths = entries.iter().map(|entry| match *entry {
            FoldedRow::Item(index) => self.chip_widths[index] + self.count_widths[index],
            FoldedRow::Ellipsis(_) => 2,
        });
        widths.max().unwrap_or(0) + 2
    }

    fn measure_grid(&self, entries: &[FoldedRow], row_count: usize) -> u16 {
        entries.chunks(row_count).map(|column| self.measure_column(column)).sum()
    }

    /// Returns the entries that fit in `row_count` rows, with the middle discs folded if necessary. A
    /// folded grid of more than 3 columns shows fewer entries instead of omitting their padding.
    fn list_visible_entries(&self, row_count: usize) -> Vec<FoldedRow> {
        let disc_count = self.count_widths.len();
        let fold = |slot_count: usize| -> Vec<_> {
            let head_count = slot_count.saturating_sub(2).max(1);
            iter_folded_rows(disc_count, slot_count, head_count).collect()
        };
        (1..=disc_count.div_ceil(row_count).min(self.grid_width.into()))
            .rev()
            .find_map(|column_count| {
                let entries = fold(column_count * row_count);
                let is_padded = column_count * row_count < disc_count && column_count > 3;
                let padding = if is_padded { PADDING_WIDTH * column_count as u16 } else { 0 };
                (self.measure_grid(&entries, row_count) + padding <= self.grid_width)
                    .then_some(entries)
            })
            .unwrap_or_default()
    }

    /// Draws the label and the counters, centered in `area`.
    pub(super) fn draw(&self, area: Rect, buf: &mut Buffer, lang: Lang, options: RenderOptions) {
        let row_count = usize::from(area.height.max(1));
        let entries = self.list_visible_entries(row_count);
        let column_count = entries.len().div_ceil(row_count).max(1) as u16;
        let spare_width = self.grid_width - self.measure_grid(&entries, row_count);
        let padding = (spare_width / column_count).min(PADDING_WIDTH);
        let mut x = area.x + (spare_width - padding * column_count) / 2;
        let label = Span::styled(format!(" {}", lang.disc_counters_label()), DIM);
        buf.draw_line(Rect { x, ..area }.intersection(area), 0, label);
        x += LABEL_WIDTH;
        for column in entries.chunks(row_count) {
            let width = self.measure_column(column) + padding;
            let lines = column.iter().map(|entry| match *entry {
                FoldedRow::Item(index) => {
                    self.build_entry(Disc::from_index(index), padding == PADDING_WIDTH, options)
                }
                FoldedRow::Ellipsis(_) => Line::styled(" …", DIM),
            });
            buf.draw_lines(Rect { x, width, ..area }.intersection(area), lines);
            x += width;
        }
    }

    fn build_entry(&self, disc: Disc, is_padded: bool, options: RenderOptions) -> Line<'static> {
        let timeline = self.timeline;
        let fill = options.get_disc_fill_color(disc, timeline.puzzle().disc_count);
        let count = format_counter(
            timeline.towers().counters().get_disc_moves(disc),
            self.count_widths[disc.index()].into(),
            are_last_digits_readable(timeline.playback()),
        );
        // Only some counts have space for digit separators, so none gets them.
        let count = count.replace(',', "");
        Line::from(vec![
            build_chip(disc, fill),
            Span::styled(if is_padded { " ×" } else { "×" }, DIM),
            count.into(),
        ])
    }
}
