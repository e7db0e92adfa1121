//! The interface for the parts of the screen that depend on the app's controller.

use ratatui::prelude::*;

use super::layout::center_area;
use super::mouse::MouseEvent;
use super::narration::WrappedText;
use super::screen_layout::ScreenLayout;
use super::status::ProgressPhrase;
use super::theme::RenderOptions;
use crate::app::{Action, ScreenMode};

/// Below this size, the screen is in bare mode: it shows only the picture and the status line.
const MIN_FULL_SCREEN_SIZE: Size = Size::new(40, 12);

/// Draws the header, body and prompt for one type of controller, and handles clicks on them.
pub(super) trait ControllerView {
    /// Returns the size below which only a "too small" message is shown.
    fn min_screen_size(&self) -> Size;

    /// Returns the size beyond which the full screen stops growing and is centered in the window,
    /// so that its picture, panels and narration stay close together.
    fn max_screen_size(&self) -> Size;

    /// Returns the number of rows for the input line below the narration.
    fn prompt_height(&self) -> u16;

    /// Wraps the narration, which shares `available_size` with the picture.
    fn wrap_narration(&self, available_size: Size) -> WrappedText;

    /// Returns the phrase that labels the progress bar.
    fn progress_phrase(&self) -> ProgressPhrase;

    /// Draws the header, body and prompt areas of `layout`.
    fn draw_content(&self, layout: &ScreenLayout, options: RenderOptions, buf: &mut Buffer);

    /// Returns the action that `event` triggers in the header, body or prompt of `layout`.
    fn find_mouse_action(&self, layout: &ScreenLayout, event: MouseEvent) -> Option<Action>;

    /// Divides `area` into the sections of `mode`, or returns `None` if it is below the minimum
    /// screen size.
    fn compute_layout(&self, area: Rect, mode: ScreenMode) -> Option<ScreenLayout> {
        let max_size = self.max_screen_size();
        let (mode, frame) = match mode {
            ScreenMode::Full if can_hold_full_screen(area) => {
                (mode, center_area(area, max_size.width, max_size.height))
            }
            ScreenMode::Full => (ScreenMode::Bare, area),
            ScreenMode::Bare | ScreenMode::Only(_) => (mode, area),
        };
        can_hold_size(area, self.min_screen_size()).then(|| {
            ScreenLayout::new(frame, mode, self.prompt_height(), |size| self.wrap_narration(size))
        })
    }
}

/// Returns whether `area` is large enough for [`ScreenMode::Full`].
pub(super) fn can_hold_full_screen(area: Rect) -> bool {
    can_hold_size(area, MIN_FULL_SCREEN_SIZE)
}

fn can_hold_size(area: Rect, size: Size) -> bool {
    area.width >= size.width && area.height >= size.height
}
