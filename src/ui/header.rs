//! The top line in free play: the tabs, the puzzle's settings, and the playback state.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::buffer_ext::BufferExt;
use super::highlight::get_chip_style;
use super::scene_view::get_active_scene_view;
use super::theme::{DIM, RenderOptions};
use crate::app::{App, InputMode, Speed, Tab};
use crate::i18n::Lang;

/// The columns reserved for the longest state label, so that the settings do not shift.
const STATE_LABEL_WIDTH: u16 = 9;
const TABS: [Tab; 2] = [Tab::Towers, Tab::Circle];

pub(super) struct Header {
    active_tab: Tab,
    setting_labels: Vec<String>,
    state_label: Span<'static>,
    /// The name of the step size, or `None` if it cannot be changed.
    step_size_label: Option<&'static str>,
    speed: Speed,
    lang: Lang,
    options: RenderOptions,
}

impl Header {
    pub(super) fn new(app: &App, options: RenderOptions) -> Self {
        let (lang, scene) = (app.lang(), app.active_scene());
        let state_label = if scene.playback().is_playing() {
            lang.playing_state_label().fg(options.success_color()).bold()
        } else if scene.is_solved() {
            lang.finished_state_label().fg(options.success_color())
        } else if app.input_mode() == InputMode::Manual {
            lang.manual_state_label().fg(options.accent_color())
        } else {
            lang.paused_state_label().dim()
        };
        let has_step_sizes = matches!(scene.input_mode(), InputMode::Watch | InputMode::Circle);
        Self {
            active_tab: app.scenes().active_tab(),
            setting_labels: get_active_scene_view(app).list_setting_labels(lang),
            state_label,
            step_size_label: has_step_sizes.then(|| scene.step_size_label(lang)),
            speed: scene.playback().speed(),
            lang,
            options,
        }
    }
}

impl Widget for Header {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { active_tab, setting_labels, lang, options, .. } = self;
        let (tab_areas, info_area) = split_tab_areas(area, lang);
        for (tab, tab_area) in TABS.into_iter().zip(tab_areas) {
            let style =
                if tab == active_tab { get_chip_style(options.accent_color()) } else { DIM };
            buf.draw_line(tab_area, 0, Span::styled(format_tab_title(tab, lang), style));
        }

        let mut details = format!("{}  ", lang.format_speed(self.speed.0));
        let step_size = self.step_size_label.map(|label| lang.step_size_label(label) + "  ");
        let count_spare_columns = |details: &str| {
            info_area.width.saturating_sub(details.width() as u16 + STATE_LABEL_WIDTH)
        };
        if let Some(text) =
            step_size.filter(|text| text.width() < count_spare_columns(&details).into())
        {
            details.insert_str(0, &text);
        }
        let middle = Rect { width: count_spare_columns(&details), ..info_area };
        let state = Line::from(vec![details.dim(), self.state_label]);
        buf.draw_line(info_area, 0, state.right_aligned());

        let mut candidates = (1..=setting_labels.len())
            .rev()
            .map(|count| setting_labels[..count].join(lang.clause_separator()));
        if let Some(settings) = candidates.find(|text| text.width() < middle.width.into()) {
            buf.draw_line(middle, 0, Line::from(settings).centered());
        }
    }
}

/// Returns the tab whose title is at `position`, when the header is drawn in `area`.
pub(super) fn find_tab_at(area: Rect, position: Position, lang: Lang) -> Option<Tab> {
    let (tab_areas, _) = split_tab_areas(area, lang);
    tab_areas.iter().position(|tab_area| tab_area.contains(position)).map(|index| TABS[index])
}

/// Returns the area of each tab title, and the rest of `area`. ratatui's `Tabs` does not expose
/// these areas, which the mouse needs.
fn split_tab_areas(area: Rect, lang: Lang) -> ([Rect; 2], Rect) {
    let [first, second] = TABS.map(|tab| Length(format_tab_title(tab, lang).width() as u16));
    let [first, second, rest] = Layout::horizontal([first, second, Fill(1)]).areas(area);
    ([first, second], rest)
}

fn format_tab_title(tab: Tab, lang: Lang) -> String {
    let title = match tab {
        Tab::Towers => lang.towers_tab_title(),
        Tab::Circle => lang.circle_tab_title(),
    };
    format!(" {title} ")
}
