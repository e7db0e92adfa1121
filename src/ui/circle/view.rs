//! The [`SceneView`] of the circle, which selects and places its widgets.

use ratatui::prelude::*;

use super::elimination_order::{EliminationOrderPanel, build_order_line};
use super::layout::{SidebarLayout, split_picture_and_sidebar};
use super::linked_list::LinkedListPanel;
use super::node_table::NodeTablePanel;
use super::picture::CirclePicture;
use super::recurrence::RecurrencePanel;
use super::seat_layout::SeatLayout;
use super::shortcut::ShortcutPanel;
use crate::app::{
    Action, CircleFrameState, CirclePanel, CircleScene, ExplanationStage, PlaybackAction, Scene,
};
use crate::i18n::{Lang, Noun, format_grouped, format_to_width};
use crate::puzzle::josephus::{JosephusConfig, Passwords};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::layout::get_panel_inner_area;
use crate::ui::mouse::MouseEvent;
use crate::ui::scene_view::{DisplayOptions, SceneView};
use crate::ui::status::{ProgressPhrase, build_remaining_time_line};
use crate::ui::theme::RenderOptions;

/// The columns of a bottom border that its footnote cannot use.
const FOOTNOTE_MARGIN_COLUMNS: usize = 6;

impl SceneView for CircleScene {
    fn list_setting_labels(&self, lang: Lang) -> Vec<String> {
        let config = self.config();
        let count_label = match config.passwords {
            Passwords::None => format!("M = {}", format_to_width(config.initial_count, 9)),
            Passwords::Listed(_) => lang.has_passwords_label().into(),
            Passwords::Random(_, seed) => lang.seed_label(seed),
        };
        vec![lang.format_quantity(format_grouped(config.people_count), Noun::Person), count_label]
    }

    fn progress_phrase(&self) -> ProgressPhrase {
        Lang::elimination_progress_label
    }

    fn draw_picture_and_panels(
        &self,
        body: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
    ) {
        let [picture_area, sidebar_area] = split_picture_and_sidebar(body);
        let sidebar = SidebarLayout::new(sidebar_area, self.config(), self.panel());
        let layout = SeatLayout::new(
            buf.draw_panel_border(picture_area, lang.circle_title()),
            self.config(),
        );
        let legend = build_picture_legend(self.config(), &layout, lang);
        let picture = build_picture(self, lang, options);
        let frame = picture.frame;
        picture.draw_in_layout(layout, buf);
        for (panel, area) in
            [(self.panel(), sidebar.selected_panel), (CirclePanel::None, sidebar.elimination_order)]
        {
            draw_panel(self, panel, frame, area, buf, lang, options);
        }
        if let Some((panel, area)) = sidebar.extra_panel {
            // The narration does not introduce this panel's terms, so it shows them all.
            let frame = CircleFrameState { explained_stage: ExplanationStage::Recurrence, ..frame };
            draw_panel(self, panel, frame, area, buf, lang, options);
        }
        if let Some(remaining_time) = build_remaining_time_line(self.playback(), lang) {
            buf.draw_footnote(picture_area, remaining_time);
        } else if sidebar.elimination_order.is_empty() && frame.eliminated_count > 0 {
            let max_width = usize::from(picture_area.width).saturating_sub(FOOTNOTE_MARGIN_COLUMNS);
            buf.draw_footnote(
                picture_area,
                build_order_line(self.history(), frame.eliminated_count, max_width, lang),
            );
        } else if let Some(legend) = legend {
            buf.draw_footnote(picture_area, legend.dim().into());
        }
    }

    fn draw_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        _: DisplayOptions,
    ) {
        self.draw_bare_picture(
            buf.draw_panel_border(area, lang.circle_title()),
            buf,
            lang,
            options,
        );
    }

    fn draw_selected_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        _: DisplayOptions,
    ) {
        draw_panel(self, self.panel(), self.compute_frame_state(), area, buf, lang, options);
    }

    fn draw_bare_picture(&self, area: Rect, buf: &mut Buffer, lang: Lang, options: RenderOptions) {
        build_picture(self, lang, options).render(area, buf);
    }

    fn compute_picture_area(&self, body: Rect) -> Rect {
        let [picture_area, _] = split_picture_and_sidebar(body);
        picture_area
    }

    fn find_item_number_at(&self, picture_area: Rect, position: Position) -> Option<u32> {
        let layout = SeatLayout::new(get_panel_inner_area(picture_area), self.config());
        layout.find_seat_near(position).map(|seat| seat.0)
    }

    fn find_mouse_action(&self, picture_area: Rect, event: MouseEvent) -> Option<Action> {
        event.is_press_in(picture_area).then_some(Action::Playback(PlaybackAction::StepForward))
    }
}

fn build_picture(scene: &CircleScene, lang: Lang, options: RenderOptions) -> CirclePicture<'_> {
    CirclePicture {
        history: scene.history(),
        frame: scene.compute_frame_state(),
        panel: scene.panel(),
        program_step: scene.find_trial_cursor(),
        lang,
        options,
    }
}

/// Returns the explanation of the passwords or shared dots in `layout`, if it has any.
fn build_picture_legend(
    config: &JosephusConfig,
    layout: &SeatLayout,
    lang: Lang,
) -> Option<String> {
    if layout.slots.len() < config.people_count as usize {
        return Some(lang.shared_dot_legend().into());
    }
    layout.shows_passwords().then(|| lang.seat_password_legend().into())
}

fn draw_panel(
    scene: &CircleScene,
    panel: CirclePanel,
    frame: CircleFrameState,
    area: Rect,
    buf: &mut Buffer,
    lang: Lang,
    options: RenderOptions,
) {
    let (history, eliminated_count) = (scene.history(), frame.eliminated_count);
    match panel {
        _ if area.is_empty() => {}
        CirclePanel::Recursion => {
            RecurrencePanel { history, frame, lang, options }.render(area, buf);
        }
        CirclePanel::List if scene.is_program_run() => {
            let cursor = scene.find_trial_cursor();
            NodeTablePanel { history, cursor, pace: frame.pace, lang, options }.render(area, buf);
        }
        CirclePanel::List => LinkedListPanel { history, frame, lang, options }.render(area, buf),
        CirclePanel::Digits => {
            ShortcutPanel { history, eliminated_count, lang, options }.render(area, buf);
        }
        CirclePanel::None => {
            EliminationOrderPanel { history, frame, lang, options }.render(area, buf);
        }
    }
}
