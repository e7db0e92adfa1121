//! The help window, which lists the keys that have an effect now, in as much detail as fits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use strum::VariantArray;

use super::buffer_ext::BufferExt;
use super::controller_view::can_hold_full_screen;
use super::layout::split_into_columns;
use super::screen_layout::ScreenLayout;
use super::theme::{DIM, RenderOptions};
use super::wrapping::wrap_text;
use crate::app::{
    Action, App, AppAction, Binding, HelpGroup, Key, SceneAction, ScenePart, ScreenMode,
    format_all_keys, format_primary_keys, iter_bindings,
};
use crate::i18n::{Lang, Phrase};

/// The content width at which every key of each binding is listed.
const MAX_CONTENT_WIDTH: u16 = 74;
/// The content width below which only the footer's short labels are listed.
const MIN_GROUPED_WIDTH: u16 = 56;
const BORDER_ROWS: usize = 2;

/// A binding, and those of its keys that have an effect now.
struct HelpEntry {
    binding: &'static Binding,
    key_actions: Vec<(Key, Action)>,
}

pub(super) struct HelpWindow {
    entries: Vec<HelpEntry>,
    mouse_help: Phrase,
    lang: Lang,
    options: RenderOptions,
}

impl HelpWindow {
    /// Creates the help for `app`, drawn in `layout` on a terminal described by `options`.
    pub(super) fn new(app: &App, layout: &ScreenLayout, options: RenderOptions) -> Self {
        let is_available = |action| match action {
            Action::Scene(SceneAction::NextPanel) => {
                matches!(layout.mode, ScreenMode::Full | ScreenMode::Only(ScenePart::Panel))
                    && app.is_action_available(action)
            }
            Action::App(AppAction::ToggleBare) => can_hold_full_screen(layout.frame),
            _ => options.supports_action(action) && app.is_action_available(action),
        };
        let entries = iter_bindings(app.input_mode()).filter_map(|binding| {
            let mut key_actions = binding.key_actions.to_vec();
            key_actions.retain(|&(_, action)| is_available(action));
            let is_listed = binding.help_group.is_some() && !key_actions.is_empty();
            is_listed.then_some(HelpEntry { binding, key_actions })
        });
        let mouse_help = app.input_mode().mouse_help();
        Self { entries: entries.collect(), mouse_help, lang: app.lang(), options }
    }

    /// Iterates over every key that the window lists at its largest size.
    #[cfg(test)]
    pub(super) fn iter_keys(&self) -> impl Iterator<Item = Key> {
        self.entries.iter().flat_map(|entry| &entry.key_actions).map(|&(key, _)| key)
    }

    /// Returns two columns of titled groups, of about equal height, for `width` columns in total.
    fn build_grouped_columns(&self, width: u16) -> Vec<Vec<Line<'static>>> {
        let build_line = |entry: &HelpEntry| {
            let keys = if width == MAX_CONTENT_WIDTH {
                format!("{:<14}", format_all_keys(&entry.key_actions))
            } else {
                format!("{:<5}", format_primary_keys(&entry.key_actions))
            };
            self.build_entry_line(keys, entry.binding.help)
        };
        let groups: Vec<Vec<_>> = HelpGroup::VARIANTS
            .iter()
            .map(|&group| {
                let entries =
                    self.entries.iter().filter(|entry| entry.binding.help_group == Some(group));
                let title = Line::from(group.get_title(self.lang).bold());
                [title].into_iter().chain(entries.map(build_line)).collect::<Vec<_>>()
            })
            .filter(|lines| lines.len() > 1)
            .collect();
        (1..=groups.len())
            .map(|index| {
                [&groups[..index], &groups[index..]].map(|part| part.join(&Line::default())).into()
            })
            .min_by_key(|columns: &Vec<_>| count_rows(columns))
            .unwrap_or_default()
    }

    /// Returns three columns of the footer's short labels, without titles.
    fn build_compact_columns(&self) -> Vec<Vec<Line<'static>>> {
        let build_line = |entry: &HelpEntry| {
            let label = entry.binding.footer_hint?.label;
            Some(self.build_entry_line(format_primary_keys(&entry.key_actions), label))
        };
        let lines: Vec<_> = self.entries.iter().filter_map(build_line).collect();
        lines.chunks(lines.len().div_ceil(3)).map(<[_]>::to_vec).collect()
    }

    fn build_entry_line(&self, keys: String, description: Phrase) -> Line<'static> {
        let keys = keys.fg(self.options.accent_color()).bold();
        Line::from(vec![keys, " ".into(), description(self.lang).into()])
    }
}

impl Widget for HelpWindow {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = (area.width - 4).min(MAX_CONTENT_WIDTH);
        let max_rows = usize::from(area.height).saturating_sub(BORDER_ROWS);
        let columns = Some(self.build_grouped_columns(width))
            .filter(|columns| width >= MIN_GROUPED_WIDTH && count_rows(columns) <= max_rows)
            .unwrap_or_else(|| self.build_compact_columns());
        let row_count = count_rows(&columns);

        let mut mouse_lines = wrap_text((self.mouse_help)(self.lang), width, DIM);
        mouse_lines.insert(0, Line::default());
        if max_rows < row_count + mouse_lines.len() {
            mouse_lines.clear();
        }
        let content_size = Size::new(width, (row_count + mouse_lines.len()) as u16);
        let content_area = buf.draw_window(
            area,
            self.lang.help_title(),
            content_size,
            self.options.accent_color(),
        );
        let [list_area, mouse_area] =
            Layout::vertical([Length(row_count as u16), Fill(1)]).areas(content_area);
        for (column_area, lines) in
            split_into_columns(list_area, columns.len() as u16).into_iter().zip(columns)
        {
            buf.draw_lines(column_area, lines);
        }
        buf.draw_lines(mouse_area, mouse_lines);
    }
}

/// Returns the length of the longest of `columns`.
fn count_rows(columns: &[Vec<Line>]) -> usize {
    columns.iter().map(Vec::len).max().unwrap_or(0)
}
