//! The view of free play: the tab header, and the active scene with as many panels as fit.

use ratatui::prelude::*;

use super::buffer_ext::BufferExt;
use super::controller_view::ControllerView;
use super::header::{Header, find_tab_at};
use super::mouse::{MouseEvent, MouseEventKind};
use super::narration::WrappedText;
use super::scene_view::{DisplayOptions, get_active_scene_view};
use super::screen_layout::ScreenLayout;
use super::status::ProgressPhrase;
use super::theme::RenderOptions;
use crate::app::{Action, App, AppAction, ScenePart, ScreenMode};

/// The smallest screen on which the picture is drawn.
pub const MIN_SCREEN_SIZE: Size = Size::new(20, 6);

pub(super) struct FreePlayView<'a> {
    pub(super) app: &'a App,
}

impl ControllerView for FreePlayView<'_> {
    fn min_screen_size(&self) -> Size {
        MIN_SCREEN_SIZE
    }

    fn max_screen_size(&self) -> Size {
        Size::new(160, 48)
    }

    fn prompt_height(&self) -> u16 {
        0
    }

    fn wrap_narration(&self, available_size: Size) -> WrappedText {
        // The height does not depend on the text, so that the picture does not move.
        let height = get_active_scene_view(self.app).compute_narration_height(available_size);
        WrappedText::fit_messages(&self.app.build_narration(), Size { height, ..available_size })
    }

    fn progress_phrase(&self) -> ProgressPhrase {
        get_active_scene_view(self.app).progress_phrase()
    }

    fn draw_content(&self, layout: &ScreenLayout, options: RenderOptions, buf: &mut Buffer) {
        let (scene, lang) = (get_active_scene_view(self.app), self.app.lang());
        let body = layout.body;
        match layout.mode {
            ScreenMode::Full => {
                Header::new(self.app, options).render(layout.header, buf);
                scene.draw_picture_and_panels(body, buf, lang, options);
                if let Some(tip) = self.app.get_startup_tip() {
                    let tip = tip.fg(options.accent_color()).into();
                    buf.draw_footnote(scene.compute_picture_area(body), tip);
                }
            }
            ScreenMode::Bare => scene.draw_bare_picture(body, buf, lang, options),
            ScreenMode::Only(ScenePart::Picture) => {
                scene.draw_picture(body, buf, lang, options, DisplayOptions::FULL);
            }
            ScreenMode::Only(ScenePart::Panel) => {
                scene.draw_selected_panel(body, buf, lang, options, DisplayOptions::FULL);
            }
        }
    }

    fn find_mouse_action(&self, layout: &ScreenLayout, event: MouseEvent) -> Option<Action> {
        let clicked_tab = find_tab_at(layout.header, event.position, self.app.lang());
        if event.kind == MouseEventKind::Press
            && clicked_tab.is_some_and(|tab| tab != self.app.scenes().active_tab())
        {
            return Some(Action::App(AppAction::SwitchTab));
        }
        let scene = get_active_scene_view(self.app);
        let picture_area = match layout.mode {
            ScreenMode::Full => scene.compute_picture_area(layout.body),
            ScreenMode::Bare | ScreenMode::Only(ScenePart::Picture) => layout.body,
            ScreenMode::Only(ScenePart::Panel) => return None,
        };
        scene.find_mouse_action(picture_area, event)
    }
}
