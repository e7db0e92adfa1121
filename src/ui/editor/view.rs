//! The screen of `hanoi write`.

use ratatui::prelude::*;

use super::pane::EditorPane;
use crate::app::Action;
use crate::ui::buffer_ext::BufferExt;
use crate::ui::controller_view::ControllerView;
use crate::ui::highlight::build_chip;
use crate::ui::mouse::MouseEvent;
use crate::ui::narration::WrappedText;
use crate::ui::scene_view::get_active_scene_view;
use crate::ui::screen_layout::ScreenLayout;
use crate::ui::status::ProgressPhrase;
use crate::ui::theme::RenderOptions;

pub(in crate::ui) struct EditorView<'a>(pub(in crate::ui) EditorPane<'a>);

impl ControllerView for EditorView<'_> {
    fn min_screen_size(&self) -> Size {
        Size::new(60, 18)
    }

    fn max_screen_size(&self) -> Size {
        Size::new(110, 39)
    }

    fn prompt_height(&self) -> u16 {
        1
    }

    fn wrap_narration(&self, available_size: Size) -> WrappedText {
        EditorPane::wrap_narration(self.0.app, available_size)
    }

    fn progress_phrase(&self) -> ProgressPhrase {
        get_active_scene_view(self.0.app).progress_phrase()
    }

    fn draw_content(&self, layout: &ScreenLayout, options: RenderOptions, buf: &mut Buffer) {
        let Self(pane @ EditorPane { app, .. }) = self;
        let lang = app.lang();
        let settings = get_active_scene_view(app).list_setting_labels(lang);
        buf.draw_line(
            layout.header,
            0,
            Line::from(settings.join(lang.clause_separator())).centered(),
        );
        buf.draw_line(layout.header, 0, build_chip(lang.editor_title(), options.accent_color()));
        let speed = || lang.format_speed(app.playback().speed().0).dim();
        let state = pane.build_pass_count_label(options).unwrap_or_else(speed);
        buf.draw_line(layout.header, 0, state.into_right_aligned_line());
        pane.draw(layout, options, buf);
    }

    fn find_mouse_action(&self, layout: &ScreenLayout, event: MouseEvent) -> Option<Action> {
        self.0.find_mouse_action(layout, event)
    }
}
