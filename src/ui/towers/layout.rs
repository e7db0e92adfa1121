//! Divides the body of the screen between the towers picture and the panels.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::{call_stack, call_tree, move_log, picture_box};
use crate::app::{TowersPanel, TowersScene};
use crate::ui::layout::{can_hold_panel, split_into_columns};

/// The minimum size of a panel that is shown in addition to the selected one.
const MIN_EXTRA_PANEL_SIZE: Size = Size::new(34, 13);
/// The rows of the picture that hold no discs: borders, travel lane, base, captions and counters.
const PICTURE_OVERHEAD_ROWS: u16 = 11;
/// The height that the picture keeps when panels are placed below it.
const MIN_SHARED_PICTURE_HEIGHT: u16 = 28;

/// The areas of the towers' widgets.
pub(super) struct TowersLayout {
    pub(super) picture: Rect,
    /// The panels and their areas. [`TowersPanel::None`] stands for the disc counters.
    pub(super) panels: Vec<(TowersPanel, Rect)>,
}

impl TowersLayout {
    pub(super) fn new(scene: &TowersScene, body: Rect) -> Self {
        let selected = scene.panel();
        let sidebar_width = (body.width / 3 + 1).min(42).max(get_code_panel_width(body.width));
        let [picture, sidebar] = Layout::horizontal([Fill(1), Length(sidebar_width)]).areas(body);
        if !can_hold_panel(sidebar)
            || selected == TowersPanel::None && picture_box::shows_all_counters(scene, body)
        {
            return Self { picture: body, panels: Vec::new() };
        }
        let mut layout = Self { picture, panels: vec![(selected, sidebar)] };
        if selected == TowersPanel::None {
            return layout;
        }

        let mut extra_panels: Vec<_> =
            scene.iter_other_panels().filter(|&panel| panel != TowersPanel::None).collect();
        layout.split_sidebar(scene, &mut extra_panels);
        if !layout.try_add_panels_below_picture(&extra_panels, scene.puzzle().disc_count.into()) {
            layout.add_panels_beside_picture(&extra_panels);
        }
        layout
    }

    /// Moves one of `extra_panels` into the rows of the sidebar that the selected panel does not
    /// need: the call tree if all of it fits, and otherwise the state graph, which suits a tall area.
    fn split_sidebar(&mut self, scene: &TowersScene, extra_panels: &mut Vec<TowersPanel>) {
        let (selected, sidebar) = self.panels[0];
        let tree_height = call_tree::compute_preferred_height(scene.puzzle());
        let selected_height = match selected {
            TowersPanel::Recursion => call_stack::compute_preferred_height(scene.puzzle()),
            TowersPanel::Tree => tree_height,
            TowersPanel::Log => move_log::compute_preferred_height(scene),
            _ => sidebar.height.div_ceil(2).max(MIN_EXTRA_PANEL_SIZE.height),
        };
        let spare_height = sidebar.height.saturating_sub(selected_height);
        if spare_height < MIN_EXTRA_PANEL_SIZE.height {
            return;
        }
        let find_index = |panel| extra_panels.iter().position(|&other| other == panel);
        let index = find_index(TowersPanel::Tree)
            .filter(|_| tree_height <= spare_height)
            .or_else(|| find_index(TowersPanel::Map))
            .unwrap_or(0);
        let [upper, lower] = Layout::vertical([Length(selected_height), Fill(1)]).areas(sidebar);
        self.panels = vec![(selected, upper), (extra_panels.remove(index), lower)];
    }

    /// Places `panels` in a row below the picture if each disc still gets a row. Returns whether it did.
    fn try_add_panels_below_picture(&mut self, panels: &[TowersPanel], disc_count: u16) -> bool {
        let row_height = (self.picture.height / 3).max(MIN_EXTRA_PANEL_SIZE.height);
        let [picture, row] = Layout::vertical([Fill(1), Length(row_height)]).areas(self.picture);
        let panel_count = (row.width / MIN_EXTRA_PANEL_SIZE.width).min(panels.len() as u16);
        let min_height = (disc_count + PICTURE_OVERHEAD_ROWS).max(MIN_SHARED_PICTURE_HEIGHT);
        let fits = panel_count > 0 && picture.height >= min_height;
        if fits {
            self.picture = picture;
            self.panels.extend(panels.iter().copied().zip(split_into_columns(row, panel_count)));
        }
        fits
    }

    /// Places `panels` in a column beside the picture, if the picture stays over twice as wide.
    fn add_panels_beside_picture(&mut self, panels: &[TowersPanel]) {
        let Size { width, height } = MIN_EXTRA_PANEL_SIZE;
        let [picture, column] = Layout::horizontal([Fill(1), Length(width)]).areas(self.picture);
        if picture.width > 2 * width + 5 {
            self.picture = picture;
            let panel_count = usize::from(column.height / height).clamp(1, panels.len());
            let areas = Layout::vertical(vec![Fill(1); panel_count]).split(column);
            self.panels.extend(panels.iter().copied().zip(areas.iter().copied()));
        }
    }
}

/// Returns the sidebar width that the code needs, or 0 if `body_width` is too narrow for the code.
fn get_code_panel_width(body_width: u16) -> u16 {
    match body_width {
        ..60 => 0,
        60..76 => 28,
        _ => 33,
    }
}
