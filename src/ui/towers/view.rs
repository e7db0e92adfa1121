//! The [`SceneView`] of the towers, which selects and places their widgets.

use ratatui::prelude::*;

use super::call_stack::CallStackPanel;
use super::call_tree::CallTreePanel;
use super::counters::DiscCountersPanel;
use super::digits::DigitsPanel;
use super::geometry::find_nearest_peg;
use super::layout::TowersLayout;
use super::move_count_table::MoveCountTablePanel;
use super::move_log::MoveLogPanel;
use super::pegs::PegCaptions;
use super::picture::TowersPicture;
use super::picture_box::{draw_picture_box, has_letter_row};
use super::state_graph::StateGraphPanel;
use crate::app::{
    Action, HandAction, InitialLayout, PlaybackAction, Replay, TowersPanel, TowersScene,
};
use crate::i18n::{Lang, Noun};
use crate::ui::layout::get_panel_inner_area;
use crate::ui::mouse::{MouseEvent, MouseEventKind};
use crate::ui::narration::compute_default_narration_height;
use crate::ui::scene_view::{DisplayOptions, SceneView};
use crate::ui::status::ProgressPhrase;
use crate::ui::theme::RenderOptions;

impl SceneView for TowersScene {
    fn list_setting_labels(&self, lang: Lang) -> Vec<String> {
        let puzzle = self.puzzle();
        let source = match self.initial_layout() {
            InitialLayout::Tower => "A".into(),
            InitialLayout::Shuffled(seed) => lang.seed_label(seed),
        };
        vec![
            lang.format_quantity(puzzle.disc_count, Noun::Disc),
            lang.rule_label(puzzle.rule).into(),
            format!("{source} → {}", puzzle.target),
        ]
    }

    fn compute_narration_height(&self, available_size: Size) -> u16 {
        let default_height = compute_default_narration_height(available_size);
        // The description of a known bug needs extra rows.
        if self.replay().is_some_and(Replay::has_known_cause) {
            (2 * default_height).min(available_size.height / 2)
        } else {
            default_height
        }
    }

    fn progress_phrase(&self) -> ProgressPhrase {
        Lang::move_progress_label
    }

    fn draw_picture_and_panels(
        &self,
        body: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
    ) {
        let layout = TowersLayout::new(self, body);
        self.draw_picture(layout.picture, buf, lang, options, DisplayOptions::FULL);
        for (panel, area) in layout.panels {
            draw_panel(self, panel, area, buf, lang, options, DisplayOptions::FULL);
        }
    }

    fn draw_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    ) {
        draw_picture_box(self, area, buf, lang, options, display);
    }

    fn draw_selected_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    ) {
        draw_panel(self, self.panel(), area, buf, lang, options, display);
    }

    fn draw_bare_picture(&self, area: Rect, buf: &mut Buffer, lang: Lang, options: RenderOptions) {
        let has_letter_row = has_letter_row(self.puzzle().disc_count, area.height);
        let captions = PegCaptions { has_letter_row, ..PegCaptions::default() };
        TowersPicture::new(self, captions, lang, options).render(area, buf);
    }

    fn compute_picture_area(&self, body: Rect) -> Rect {
        TowersLayout::new(self, body).picture
    }

    fn find_item_number_at(&self, picture_area: Rect, position: Position) -> Option<u32> {
        Some(find_nearest_peg(get_panel_inner_area(picture_area), position.x).index() as u32 + 1)
    }

    fn find_mouse_action(&self, picture_area: Rect, event: MouseEvent) -> Option<Action> {
        let peg = find_nearest_peg(get_panel_inner_area(picture_area), event.position.x);
        match event.kind {
            MouseEventKind::WheelDown | MouseEventKind::WheelUp => None,
            MouseEventKind::Drag => {
                self.is_holding_disc().then_some(Action::Hand(HandAction::DragTo(peg)))
            }
            MouseEventKind::Release => {
                self.is_holding_disc().then_some(Action::Hand(HandAction::Release))
            }
            MouseEventKind::Press => event.is_press_in(picture_area).then_some(match self.hand() {
                Some(_) => Action::Hand(HandAction::SelectPeg(peg)),
                None => Action::Playback(PlaybackAction::StepForward),
            }),
        }
    }
}

fn draw_panel(
    scene: &TowersScene,
    panel: TowersPanel,
    area: Rect,
    buf: &mut Buffer,
    lang: Lang,
    options: RenderOptions,
    display: DisplayOptions,
) {
    let (timeline, puzzle) = (scene.timeline(), scene.puzzle());
    match panel {
        TowersPanel::Recursion => {
            CallStackPanel::new(scene, lang, options, display).render(area, buf);
        }
        TowersPanel::Tree => {
            CallTreePanel::new(scene, area, lang, options, display).render(area, buf);
        }
        TowersPanel::Digits => match puzzle.rule.numeral_base() {
            Some(base) => DigitsPanel::new(timeline, base, lang, options).render(area, buf),
            None => MoveCountTablePanel { puzzle, lang, options }.render(area, buf),
        },
        TowersPanel::Map => StateGraphPanel::new(timeline, lang, options).render(area, buf),
        TowersPanel::Log => MoveLogPanel::new(scene, lang, options).render(area, buf),
        TowersPanel::None => DiscCountersPanel::new(timeline, lang, options).render(area, buf),
    }
}
