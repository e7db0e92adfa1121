//! Helpers for lists and tables: the marker of the current row, and folding of long lists.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::theme::RenderOptions;

/// Returns the two-column prefix of a list row: an arrow if `is_current`, otherwise spaces.
pub(super) fn build_row_marker(is_current: bool, options: RenderOptions) -> Span<'static> {
    if is_current { "▸ " } else { "  " }.fg(options.accent_color())
}

/// Returns a list row that consists of `text`, preceded by an arrow if `is_current`.
pub(super) fn build_marked_line(
    is_current: bool,
    text: Span<'_>,
    options: RenderOptions,
) -> Line<'_> {
    vec![build_row_marker(is_current, options), text].into()
}

/// Returns a table row in which all `cells` are right-aligned.
pub(super) fn build_right_aligned_row<'a>(cells: impl IntoIterator<Item = Span<'a>>) -> Row<'a> {
    Row::new(cells.into_iter().map(Span::into_right_aligned_line))
}

/// One row of a list whose middle may be folded away.
#[derive(Clone, Copy)]
pub(super) enum FoldedRow {
    /// The item at this index.
    Item(usize),
    /// An ellipsis that stands for this many hidden items.
    Ellipsis(usize),
}

/// Iterates over the rows that show `item_count` items in `max_rows` rows. If they do not all fit,
/// these are the first `head_count` items, an ellipsis, and the last items.
pub(super) fn iter_folded_rows(
    item_count: usize,
    max_rows: usize,
    head_count: usize,
) -> impl Iterator<Item = FoldedRow> {
    let (head_count, tail_count) = count_head_and_tail_items(item_count, max_rows, head_count);
    let visible_count = head_count + tail_count;
    let ellipsis = (visible_count < item_count.min(max_rows))
        .then_some(FoldedRow::Ellipsis(item_count - visible_count));
    let tail = (item_count - tail_count..item_count).map(FoldedRow::Item);
    (0..head_count).map(FoldedRow::Item).chain(ellipsis).chain(tail)
}

/// Returns how many of `item_count` items [`iter_folded_rows`] shows before and after the ellipsis.
/// The ellipsis is omitted if it would take the only row after the head.
pub(super) fn count_head_and_tail_items(
    item_count: usize,
    max_rows: usize,
    head_count: usize,
) -> (usize, usize) {
    if item_count <= max_rows {
        return (0, item_count);
    }
    let head_count = head_count.min(max_rows);
    (head_count, max_rows - head_count - usize::from(head_count + 1 < max_rows))
}
