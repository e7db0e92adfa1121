//! Divides the body of the screen between the circle, the selected panel and the elimination order.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::elimination_order::count_grid_rows;
use super::geometry::CELL_ASPECT_RATIO;
use super::linked_list::{BORDER_ROWS, compute_box_heights};
use crate::app::CirclePanel;
use crate::puzzle::josephus::JosephusConfig;
use crate::ui::layout::can_hold_panel;

/// The width of a panel that can show the linked list's code.
const MIN_SIDEBAR_WIDTH: u16 = 26;
/// The fewest columns of text for which a panel keeps its padding: the code, indented by one column.
pub(super) const MIN_PADDED_WIDTH: usize = 22;
/// The height below which no explanation panel is shown.
const MIN_PANEL_HEIGHT: u16 = 6;
/// The minimum height of the recurrence when it is shown in addition to the linked list.
const MIN_EXTRA_RECURRENCE_HEIGHT: u16 = 9;

/// Splits `body` into the picture and the sidebar, which gets the width that a circle cannot use.
/// The sidebar is empty if it would be too small for a panel.
pub(super) fn split_picture_and_sidebar(body: Rect) -> [Rect; 2] {
    let circle_width = (f64::from(body.height) * CELL_ASPECT_RATIO) as u16 + 4;
    let min_width = (body.width / 3).clamp(MIN_SIDEBAR_WIDTH, 42);
    let max_width = (body.width.min(200) * 7 / 16).min(64);
    let sidebar_width = body.width.saturating_sub(circle_width).max(min_width).min(max_width);
    let fits_panel = usize::from(sidebar_width) >= MIN_PADDED_WIDTH + 2 && can_hold_panel(body);
    let sidebar_width = if fits_panel { sidebar_width } else { 0 };
    let picture = Rect { width: body.width - sidebar_width, ..body };
    [picture, Rect { x: picture.right(), width: sidebar_width, ..body }]
}

/// The areas of the boxes beside the picture, from top to bottom. Those that do not fit are empty.
pub(super) struct SidebarLayout {
    pub(super) selected_panel: Rect,
    pub(super) elimination_order: Rect,
    /// A second panel, which fills a tall sidebar.
    pub(super) extra_panel: Option<(CirclePanel, Rect)>,
}

impl SidebarLayout {
    pub(super) fn new(area: Rect, config: &JosephusConfig, selected: CirclePanel) -> Self {
        let [selected_panel, mut elimination_order] = split_panel_and_order(area, config, selected);
        let spare_height = area.height - selected_panel.height - elimination_order.height;
        let (extra, min_height) = match selected {
            CirclePanel::List => (CirclePanel::Recursion, MIN_EXTRA_RECURRENCE_HEIGHT),
            _ => (CirclePanel::List, compute_box_heights(config).iter().sum()),
        };
        let extra_panel = (selected != CirclePanel::None && spare_height >= min_height)
            .then(|| (extra, Rect { y: elimination_order.bottom(), height: spare_height, ..area }));
        if extra_panel.is_none() {
            elimination_order.height += spare_height;
        }
        Self { selected_panel, elimination_order, extra_panel }
    }
}

/// Splits the sidebar at `area` into the `selected` panel and the elimination order below it. The
/// panel's area is empty if none is selected or fits, and the order's if the linked list needs its rows.
fn split_panel_and_order(area: Rect, config: &JosephusConfig, selected: CirclePanel) -> [Rect; 2] {
    let order_height = compute_panel_height(CirclePanel::None, config, area.width);
    let min_order_height = order_height.min((area.height / 9).max(1) + BORDER_ROWS);
    let max_panel_height = area.height.saturating_sub(min_order_height);
    let has_panel = selected != CirclePanel::None
        && max_panel_height >= MIN_PANEL_HEIGHT
        && can_hold_panel(Rect { height: max_panel_height, ..area });
    let list_height: u16 = compute_box_heights(config).iter().sum();
    if has_panel && selected == CirclePanel::List && max_panel_height < list_height {
        return [area, Rect::ZERO];
    }
    let panel_height = if has_panel {
        compute_panel_height(selected, config, area.width).min(max_panel_height)
    } else {
        0
    };
    // Blank rows between the order's rows keep its chips apart.
    let spaced_order_height = 2 * order_height - BORDER_ROWS - 1;
    let has_spacing = panel_height + spaced_order_height <= area.height;
    let order_height = if has_spacing { spaced_order_height } else { order_height };
    let [panel_area, order_area, _] = Layout::vertical([
        Length(panel_height),
        Length(order_height.min(area.height - panel_height)),
        Fill(1),
    ])
    .areas(area);
    [panel_area, order_area]
}

/// Returns the greatest height that `panel` can fill for `config` at `width` columns, including its
/// borders. [`CirclePanel::None`] stands for the elimination order.
fn compute_panel_height(panel: CirclePanel, config: &JosephusConfig, width: u16) -> u16 {
    let people_rows = config.people_count.min(24) as u16;
    BORDER_ROWS
        + match panel {
            // One extra row holds the legend.
            CirclePanel::List => compute_box_heights(config).iter().sum::<u16>() + 1 - BORDER_ROWS,
            CirclePanel::Recursion => 8 + people_rows,
            CirclePanel::Digits if config.has_binary_shortcut() => 12 + people_rows,
            CirclePanel::Digits => 3 + people_rows,
            CirclePanel::None => count_grid_rows(config, width).min(100) as u16,
        }
}
