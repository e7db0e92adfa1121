//! The picture, the code, the program's state and the choices, wherever an editor is shown.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::choices::ChoiceBar;
use super::code::DraftListing;
use crate::app::{Action, App, EditorAction, PlaybackAction};
use crate::editor::{Draft, Editor, TRIAL_COUNT};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::{LineMark, MAX_BAR_CHANGES_PER_SECOND};
use crate::ui::layout::get_panel_inner_area;
use crate::ui::mouse::{MouseEvent, MouseEventKind};
use crate::ui::narration::WrappedText;
use crate::ui::scene_view::{DisplayOptions, ProgressFigure, get_active_scene_view};
use crate::ui::screen_layout::ScreenLayout;
use crate::ui::theme::{BOLD, RenderOptions};

/// The width of `hanoi(n-1, from, from, from)` with its indentation, a cross and the borders.
const SIDEBAR_WIDTH: u16 = 35;
/// The height of a box that shows a whole list, or three calls.
const PREFERRED_STATE_HEIGHT: u16 = 6;
/// The height of a box that shows one row.
const MIN_STATE_HEIGHT: u16 = 3;

const DISPLAY_OPTIONS: DisplayOptions = DisplayOptions {
    shows_move_recurrence: false,
    shows_peg_counters: false,
    progress_figure: ProgressFigure::RemainingTime,
};

pub(in crate::ui) struct EditorPane<'a> {
    pub(in crate::ui) app: &'a App,
    pub(in crate::ui) editor: &'a Editor,
    /// Whether the keys change the code. If not, no blank is selected.
    pub(in crate::ui) is_editable: bool,
}

impl EditorPane<'_> {
    /// Wraps as much of the narration of `app` as leaves the code and the state their rows.
    pub(in crate::ui) fn wrap_narration(app: &App, available_size: Size) -> WrappedText {
        let height = if available_size.width < 78 && available_size.height >= 15 { 4 } else { 3 };
        WrappedText::fit_messages(&app.build_narration(), Size { height, ..available_size })
    }

    /// Draws the body and the prompt of `layout`.
    pub(in crate::ui) fn draw(
        &self,
        layout: &ScreenLayout,
        options: RenderOptions,
        buf: &mut Buffer,
    ) {
        let (scene, lang) = (get_active_scene_view(self.app), self.app.lang());
        let [picture_area, code_area, state_area] = self.split_body(layout.body);
        scene.draw_picture(picture_area, buf, lang, options, DISPLAY_OPTIONS);
        let listing_area = buf.draw_panel_border(code_area, lang.own_code_title());
        self.build_listing(options).render(listing_area, buf);
        if state_area.height >= MIN_STATE_HEIGHT {
            scene.draw_selected_panel(state_area, buf, lang, options, DISPLAY_OPTIONS);
            if state_area.intersects(code_area) {
                buf.join_top_border(state_area);
            }
        }
        if self.shows_selection() && self.app.overlay().is_none() {
            ChoiceBar::new(self.editor, options).render(layout.prompt, buf);
        }
    }

    /// Returns the number of sizes that pass, once the run has ended.
    pub(in crate::ui) fn build_pass_count_label(
        &self,
        options: RenderOptions,
    ) -> Option<Span<'static>> {
        let verdict = self.editor.get_final_verdict(self.app.scenes())?;
        let color =
            if verdict.is_passing() { options.success_color() } else { options.error_color() };
        let label = self.app.lang().pass_count_label(verdict.pass_count, TRIAL_COUNT);
        Some(Span::styled(label, BOLD.fg(color)))
    }

    /// Returns the action that `event` triggers in the body or the prompt of `layout`.
    pub(in crate::ui) fn find_mouse_action(
        &self,
        layout: &ScreenLayout,
        event: MouseEvent,
    ) -> Option<Action> {
        let [picture_area, code_area, _] = self.split_body(layout.body);
        let (position, options) = (event.position, RenderOptions::default());
        let is_on_code = code_area.contains(position) || layout.prompt.contains(position);
        let action = match event.kind {
            MouseEventKind::WheelDown if is_on_code => EditorAction::NextChoice,
            MouseEventKind::WheelUp if is_on_code => EditorAction::PreviousChoice,
            _ if event.is_press_in(picture_area) => {
                return Some(Action::Playback(PlaybackAction::StepForward));
            }
            _ if event.is_press_in(layout.prompt) && self.shows_selection() => {
                let bar = ChoiceBar::new(self.editor, options);
                EditorAction::SelectChoice(bar.find_choice_index_at(layout.prompt, position)?)
            }
            _ if event.is_press_in(code_area) => {
                let listing = self.build_listing(options);
                let index =
                    listing.find_blank_index_at(get_panel_inner_area(code_area), position)?;
                if listing.selected_blank == Some(listing.draft.list_blanks()[index]) {
                    EditorAction::NextChoice
                } else {
                    EditorAction::SelectBlank(index)
                }
            }
            _ => return None,
        };
        Some(Action::Editor(action))
    }

    /// Returns whether the selected blank is shown: before a run, and after one that failed.
    fn shows_selection(&self) -> bool {
        self.is_editable
            && (self.editor.verdict().is_none()
                || self.has_failed()
                || self.editor.is_showing_hint())
    }

    fn has_failed(&self) -> bool {
        self.editor
            .get_final_verdict(self.app.scenes())
            .is_some_and(|verdict| !verdict.is_passing())
    }

    fn build_listing(&self, options: RenderOptions) -> DraftListing<'_> {
        let Self { app, editor, .. } = *self;
        let mark = if editor.get_faulty_blank().is_some() {
            // The line on which a run fails is often not the one at fault.
            LineMark::Arrow
        } else if self.has_failed() {
            LineMark::ErrorBar
        } else if app.playback().is_playing_faster_than(MAX_BAR_CHANGES_PER_SECOND) {
            LineMark::Arrow
        } else {
            LineMark::Bar
        };
        DraftListing {
            draft: editor.draft(),
            selected_blank: self.shows_selection().then(|| editor.selected_blank()),
            faulty_blank: editor.get_faulty_blank(),
            current_line: editor.find_current_address(app.scenes()).map(|address| (address, mark)),
            options,
        }
    }

    /// Splits `body` into the boxes of the picture, the code and the program's state. In a short body
    /// the last covers the bottom border of the code.
    pub(in crate::ui) fn split_body(&self, body: Rect) -> [Rect; 3] {
        let [picture_area, sidebar] =
            Layout::horizontal([Fill(1), Length(SIDEBAR_WIDTH)]).areas(body);
        let line_count = Draft::build_correct(self.editor.draft().task()).build_lines().len();
        let code_height = (line_count as u16 + 2).min(sidebar.height);
        let shares_border = sidebar.height - code_height < PREFERRED_STATE_HEIGHT;
        let state_top = code_height.saturating_sub(shares_border.into());
        let state_area =
            Rect { y: sidebar.y + state_top, height: sidebar.height - state_top, ..sidebar };
        let has_state = state_area.height >= MIN_STATE_HEIGHT;
        let code_area = if has_state { Rect { height: code_height, ..sidebar } } else { sidebar };
        [picture_area, code_area, state_area]
    }
}
