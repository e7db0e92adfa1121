//! The division of the screen into horizontal sections, from the header to the footer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::narration::WrappedText;
use crate::app::ScreenMode;

/// The areas of the screen, from top to bottom. Those that `mode` hides have no height.
pub(super) struct ScreenLayout {
    /// The mode that the screen is drawn in, which is not the full one in a small window.
    pub(super) mode: ScreenMode,
    /// The union of all the areas below.
    pub(super) frame: Rect,
    pub(super) header: Rect,
    /// The area of the picture and the panels.
    pub(super) body: Rect,
    pub(super) narration: Rect,
    /// The text for `narration`, which determined that area's height.
    pub(super) narration_text: WrappedText,
    /// The area for a controller's input line. It is empty in free play.
    pub(super) prompt: Rect,
    pub(super) status: Rect,
    pub(super) footer: Rect,
}

impl ScreenLayout {
    /// Divides `area`. `wrap_narration` receives the size that the narration shares with the body.
    pub(super) fn new(
        area: Rect,
        mode: ScreenMode,
        prompt_height: u16,
        wrap_narration: impl FnOnce(Size) -> WrappedText,
    ) -> Self {
        let is_full = mode == ScreenMode::Full;
        let bar_height = Length(is_full.into());
        let status_height = Length((!matches!(mode, ScreenMode::Only(_))).into());
        let [header, content, prompt, status, footer] = Layout::vertical([
            bar_height,
            Fill(1),
            Length(prompt_height),
            status_height,
            bar_height,
        ])
        .areas(area);
        let add_margin = |area: Rect| area.inner(Margin::new(1, 0));
        let narration_text = if is_full {
            wrap_narration(add_margin(content).as_size())
        } else {
            WrappedText::default()
        };
        let [body, narration] =
            Layout::vertical([Fill(1), Length(narration_text.height())]).areas(content);
        let [header, narration, prompt, status, footer] =
            [header, narration, prompt, status, footer].map(add_margin);
        Self { mode, frame: area, header, body, narration, narration_text, prompt, status, footer }
    }

    /// Returns the area in which the help window or a dialog is centered.
    pub(super) fn compute_overlay_area(&self) -> Rect {
        self.body.union(self.narration)
    }
}
