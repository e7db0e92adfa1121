//! Layout helpers that several widgets share.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

/// Returns whether `area` is large enough for an explanation panel.
pub(super) fn can_hold_panel(area: Rect) -> bool {
    area.width >= 20 && area.height >= 5
}

/// Returns the area inside the border of a panel drawn at `area`.
pub(super) fn get_panel_inner_area(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

/// Returns `area` with one column of horizontal padding, or unchanged if `content_width` would not fit.
pub(super) fn add_horizontal_padding(area: Rect, content_width: usize) -> Rect {
    area.inner(Margin::new((usize::from(area.width) >= content_width + 2).into(), 0))
}

/// Splits `area` into `column_count` columns whose widths differ by at most one cell.
pub(super) fn split_into_columns(area: Rect, column_count: u16) -> Vec<Rect> {
    Layout::horizontal(vec![Fill(1); column_count.into()]).split(area).to_vec()
}

/// Returns an area of at most `width` by `height` cells in the center of `area`.
pub(super) fn center_area(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Length(width), Length(height))
}
