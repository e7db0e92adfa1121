//! The line that lists the choices of the selected blank.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::editor::Editor;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::RenderOptions;

/// The keys that change the choice, which precede the choices.
const KEYS_LABEL: &str = "↑↓ ";

pub(super) struct ChoiceBar {
    /// The text of each choice, with its padding.
    labels: Vec<String>,
    selected_index: Option<usize>,
    options: RenderOptions,
}

impl ChoiceBar {
    pub(super) fn new(editor: &Editor, options: RenderOptions) -> Self {
        let blank = editor.selected_blank();
        let labels = blank.list_choices().iter().map(|choice| format!(" {choice} ")).collect();
        Self { labels, selected_index: editor.draft().get_choice(blank), options }
    }

    /// Returns the index of the choice at `position`, when the bar is drawn in `area`.
    pub(super) fn find_choice_index_at(&self, area: Rect, position: Position) -> Option<usize> {
        let mut choice_areas = self.list_choice_areas(area).into_iter();
        choice_areas.find(|(_, choice_area)| choice_area.contains(position)).map(|(index, _)| index)
    }

    /// Returns the index and cells of each choice that fits in `area`, scrolled to the selected one.
    fn list_choice_areas(&self, area: Rect) -> Vec<(usize, Rect)> {
        let list_from = |first_index: usize| {
            let mut x = area.x + KEYS_LABEL.width() as u16;
            let areas = (first_index..self.labels.len()).map(|index| {
                let choice_area = Rect { x, width: self.labels[index].width() as u16, ..area };
                x = choice_area.right() + 1;
                (index, choice_area)
            });
            areas.filter(|(_, choice_area)| choice_area.right() <= area.right()).collect::<Vec<_>>()
        };
        let selected_index = self.selected_index.unwrap_or(0);
        let shows_selection =
            |areas: &Vec<(usize, Rect)>| areas.iter().any(|&(index, _)| index == selected_index);
        (0..=selected_index).map(list_from).find(shows_selection).unwrap_or_default()
    }
}

impl Widget for ChoiceBar {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let accent_color = self.options.accent_color();
        buf.draw_line(area, 0, KEYS_LABEL.fg(accent_color).bold());
        let choice_areas = self.list_choice_areas(area);
        if choice_areas.len() < self.labels.len() {
            buf.draw_line(area, 0, "…".dim().into_right_aligned_line());
        }
        for (index, choice_area) in choice_areas {
            let style = if self.selected_index == Some(index) {
                get_chip_style(accent_color)
            } else {
                self.options
                    .get_chip_gray()
                    .map_or(Style::new(), |gray| get_chip_style(gray).not_bold())
            };
            buf.draw_line(choice_area, 0, Span::styled(&self.labels[index], style));
        }
    }
}
