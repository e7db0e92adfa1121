//! Draws a whole frame, and finds the action for a mouse event on that frame.

use ratatui::prelude::*;

use super::backdrop::dim_area;
use super::buffer_ext::BufferExt;
use super::contrast::fix_low_contrast_text;
use super::controller_view::ControllerView;
use super::dialog::DialogWindow;
use super::editor::{EditorPane, EditorView};
use super::footer::Footer;
use super::free_play::FreePlayView;
use super::help::HelpWindow;
use super::lesson::LessonView;
use super::mouse::{MouseEvent, MouseEventKind};
use super::screen_layout::ScreenLayout;
use super::status::StatusLine;
use super::theme::{BOLD, RenderOptions};
use crate::app::{
    Action, App, AppAction, Effect, InputMode, Key, Overlay, PlaybackAction, ScreenMode,
};
use crate::editor::Editor;
use crate::lesson::Lesson;

/// Returns the view that matches the type of the controller of `app`.
pub(super) fn create_controller_view(app: &App) -> Box<dyn ControllerView + '_> {
    if let Some(lesson) = app.controller().downcast_ref::<Lesson>() {
        Box::new(LessonView { app, lesson })
    } else if let Some(editor) = app.controller().downcast_ref::<Editor>() {
        Box::new(EditorView(EditorPane { app, editor, is_editable: true }))
    } else {
        Box::new(FreePlayView { app })
    }
}

/// Draws `app` over the whole of `buf`, with a label for `pressed_key` if one is given. Returns the
/// position of the text cursor if a dialog is open.
pub fn draw_app(
    app: &App,
    options: RenderOptions,
    pressed_key: Option<Key>,
    buf: &mut Buffer,
) -> Option<Position> {
    buf.reset();
    let view = create_controller_view(app);
    let mut cursor = None;
    if let Some(layout) = view.compute_layout(buf.area, app.screen_mode()) {
        draw_base_layer(app, &*view, &layout, options, buf);
        let overlay_area = layout.compute_overlay_area();
        cursor = draw_overlay(app, &layout, options, buf);
        if let Some(key) = pressed_key {
            let center = ((overlay_area.x + overlay_area.width / 3).into(), overlay_area.y.into());
            buf.draw_label(
                overlay_area,
                center,
                Span::styled(format!("  {key}  "), BOLD.reversed()),
            );
        }
    } else {
        let Size { width, height } = view.min_screen_size();
        buf.draw_paragraph(
            buf.area,
            &app.lang().window_too_small_message(width, height),
            Style::new(),
        );
    }
    fix_low_contrast_text(buf);
    options.glyph_set.replace_unsupported_glyphs(buf, app.lang());
    cursor
}

/// Draws everything except the overlay: the controller's content, narration, footer and status line.
fn draw_base_layer(
    app: &App,
    view: &dyn ControllerView,
    layout: &ScreenLayout,
    options: RenderOptions,
    buf: &mut Buffer,
) {
    view.draw_content(layout, options, buf);
    if layout.mode == ScreenMode::Full {
        // The help window may cover part of the narration, which would leave broken sentences.
        if !matches!(app.overlay(), Some(Overlay::Help)) {
            layout.narration_text.draw(layout.narration, buf, options);
        }
        Footer::new(app, options).render(layout.footer, buf);
    }
    StatusLine::new(app, view.progress_phrase(), options).render(layout.status, buf);
}

/// Draws the open help window or dialog, and dims everything behind it except the footer, which
/// lists its keys. Returns a dialog's cursor position.
fn draw_overlay(
    app: &App,
    layout: &ScreenLayout,
    options: RenderOptions,
    buf: &mut Buffer,
) -> Option<Position> {
    let (overlay, area) = (app.overlay()?, layout.compute_overlay_area());
    dim_area(
        Rect { height: layout.frame.height - layout.footer.height, ..layout.frame },
        buf,
        options,
    );
    match overlay {
        Overlay::Help => {
            HelpWindow::new(app, layout, options).render(area, buf);
            None
        }
        Overlay::Dialog(dialog) => {
            DialogWindow { dialog, lang: app.lang(), options }.draw(area, buf)
        }
    }
}

/// Returns the action that `event` triggers while `app` is drawn in `screen_area` with
/// `options`.
pub fn find_mouse_action(
    event: MouseEvent,
    app: &App,
    options: RenderOptions,
    screen_area: Rect,
) -> Option<Action> {
    use MouseEventKind::{Drag, Press, Release, WheelDown, WheelUp};
    let view = create_controller_view(app);
    let layout = view.compute_layout(screen_area, app.screen_mode())?;
    let status_line = StatusLine::new(app, view.progress_phrase(), options);
    let bar_area = status_line.compute_bar_area(layout.status).outer(Margin::new(1, 0));
    let scrub_action = || {
        Action::App(AppAction::Scrub(status_line.find_seek_target(layout.status, event.position.x)))
    };
    match (event.kind, app.overlay()) {
        (Press, _) if layout.footer.contains(event.position) => {
            let footer = Footer::new(app, options);
            // Quitting on a press would send the button release to the shell.
            footer
                .find_action_at(layout.footer, event.position)
                .filter(|&action| action != Action::Effect(Effect::Quit))
        }
        (Press, Some(Overlay::Help)) => Some(Action::App(AppAction::Cancel)),
        (_, Some(_)) => None,
        (Press, None) if bar_area.contains(event.position) => Some(scrub_action()),
        (Drag, None) if app.is_scrubbing() => Some(scrub_action()),
        (Release, None) if app.is_scrubbing() => Some(Action::App(AppAction::EndScrub)),
        // A stray turn of the wheel must not take a student out of the class.
        (WheelDown | WheelUp, None)
            if app.controller().is_waiting_for_teacher()
                && app.input_mode() != InputMode::CodeAnswer =>
        {
            None
        }
        (kind, None) => view.find_mouse_action(&layout, event).or(match kind {
            WheelDown => Some(Action::Playback(PlaybackAction::StepForward)),
            WheelUp => Some(Action::Playback(PlaybackAction::StepBack)),
            Press | Drag | Release => None,
        }),
    }
}
