//! The drawing interface that both puzzles implement, so that callers need not know which is active.

use ratatui::prelude::*;

use super::mouse::MouseEvent;
use super::narration::compute_default_narration_height;
use super::status::ProgressPhrase;
use super::theme::RenderOptions;
use crate::app::{Action, App, Tab};
use crate::i18n::Lang;

/// The figure that the border of the towers picture shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ProgressFigure {
    /// The time until auto play reaches the end, in the bottom border.
    RemainingTime,
    /// The number of moves made so far, in the top border.
    MoveCount,
}

/// Selects the optional figures that a scene's picture and panels show.
#[derive(Clone, Copy)]
pub(super) struct DisplayOptions {
    /// Whether panels show the recurrence H(n) for the number of moves.
    pub(super) shows_move_recurrence: bool,
    /// Whether each peg shows how many moves have started or ended on it.
    pub(super) shows_peg_counters: bool,
    pub(super) progress_figure: ProgressFigure,
}

impl DisplayOptions {
    /// Shows all figures.
    pub(super) const FULL: Self = Self {
        shows_move_recurrence: true,
        shows_peg_counters: true,
        progress_figure: ProgressFigure::RemainingTime,
    };
}

/// Draws one puzzle, and maps mouse events on its picture to actions.
pub(super) trait SceneView {
    /// Returns the puzzle's settings as short labels for the header, most important first.
    fn list_setting_labels(&self, lang: Lang) -> Vec<String>;

    /// Returns the phrase that labels the progress bar.
    fn progress_phrase(&self) -> ProgressPhrase;

    /// Draws the picture, the selected panel, and any other panels that fit in `body`.
    fn draw_picture_and_panels(
        &self,
        body: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
    );

    /// Draws the picture with a border in `area`.
    fn draw_picture(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    );

    /// Draws the selected panel in `area`. With no panel selected, draws the move counters (towers)
    /// or the elimination order (circle).
    fn draw_selected_panel(
        &self,
        area: Rect,
        buf: &mut Buffer,
        lang: Lang,
        options: RenderOptions,
        display: DisplayOptions,
    );

    /// Draws the picture in `area` without a border or captions.
    fn draw_bare_picture(&self, area: Rect, buf: &mut Buffer, lang: Lang, options: RenderOptions);

    /// Returns the rows to reserve for narration, which shares `available_size` with the picture.
    fn compute_narration_height(&self, available_size: Size) -> u16 {
        compute_default_narration_height(available_size)
    }

    /// Returns the part of `body` in which [`Self::draw_picture_and_panels`] draws the picture.
    fn compute_picture_area(&self, body: Rect) -> Rect;

    /// Returns the 1-based number of the peg or seat at `position` in the picture at `picture_area`.
    fn find_item_number_at(&self, picture_area: Rect, position: Position) -> Option<u32>;

    /// Returns the action that `event` triggers on the picture at `picture_area`.
    fn find_mouse_action(&self, picture_area: Rect, event: MouseEvent) -> Option<Action>;
}

/// Returns the scene of the active tab of `app`, as a view.
pub(super) fn get_active_scene_view(app: &App) -> &dyn SceneView {
    let scenes = app.scenes();
    match scenes.active_tab() {
        Tab::Towers => scenes.towers(),
        Tab::Circle => scenes.circle(),
    }
}
