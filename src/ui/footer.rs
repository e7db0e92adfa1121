//! The bottom line of the screen, which lists as many key bindings as fit.

use ratatui::prelude::*;

use super::buffer_ext::BufferExt;
use super::theme::RenderOptions;
use crate::app::{Action, App, InputMode, format_primary_keys, iter_bindings};
use crate::i18n::Lang;

/// The number of columns between two entries.
const ENTRY_SPACING: u16 = 2;

pub(super) struct Footer {
    input_mode: InputMode,
    lang: Lang,
    options: RenderOptions,
}

/// The keys and label of one binding.
struct FooterEntry {
    line: Line<'static>,
    /// The action that a click triggers, or `None` if the entry lists several.
    action: Option<Action>,
    priority: u8,
}

impl Footer {
    pub(super) fn new(app: &App, options: RenderOptions) -> Self {
        Self { input_mode: app.input_mode(), lang: app.lang(), options }
    }

    /// Returns the action of the entry at `position`, when the footer is drawn in `area`.
    pub(super) fn find_action_at(&self, area: Rect, position: Position) -> Option<Action> {
        let (_, entry) = self.lay_out_entries(area).find(|(area, _)| area.contains(position))?;
        entry.action
    }

    /// Returns the entries that fit in `area`, each with its own area.
    fn lay_out_entries(&self, area: Rect) -> impl Iterator<Item = (Rect, FooterEntry)> {
        let mut entries = self.build_entries();
        let spaced_width = |entry: &FooterEntry| entry.line.width() as u16 + ENTRY_SPACING;
        while entries.iter().map(spaced_width).sum::<u16>() > area.width + ENTRY_SPACING {
            let lowest_index =
                (0..entries.len()).rev().min_by_key(|&index| entries[index].priority);
            entries.remove(lowest_index.expect("an empty list cannot be too wide"));
        }
        let widths = entries.iter().map(|entry| entry.line.width() as u16);
        let areas = Layout::horizontal(widths).spacing(ENTRY_SPACING).split(area).to_vec();
        areas.into_iter().zip(entries)
    }

    fn build_entries(&self) -> Vec<FooterEntry> {
        let entries = iter_bindings(self.input_mode).filter_map(|binding| {
            let (hint, action) = (binding.footer_hint?, binding.get_single_action());
            let keys =
                format_primary_keys(binding.key_actions).fg(self.options.accent_color()).bold();
            let line = Line::from(vec![keys, " ".into(), (hint.label)(self.lang).dim()]);
            let is_supported = action.is_none_or(|action| self.options.supports_action(action));
            is_supported.then_some(FooterEntry { line, action, priority: hint.priority })
        });
        entries.collect()
    }
}

impl Widget for Footer {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (entry_area, entry) in self.lay_out_entries(area) {
            buf.draw_line(entry_area, 0, entry.line);
        }
    }
}
