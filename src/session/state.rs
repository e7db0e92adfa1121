//! The session state machine: input and time in, output bytes and the next wake time out.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

use super::input::Input;
use super::link::TerminalLink;
use crate::app::{Action, App, Effect, Key, find_key_action};
use crate::ui::{self, Banner, RenderOptions};

/// The size assumed for a terminal that reports none.
pub const DEFAULT_TERMINAL_SIZE: Size = Size::new(80, 24);

/// The interval between frames while something is animated.
const ANIMATION_FRAME_INTERVAL: Duration = Duration::from_millis(40);
/// The interval between frames while playback is too fast to animate single steps.
const BLUR_FRAME_INTERVAL: Duration = Duration::from_millis(33);

/// An app with its rendering state and the link to its terminal. All times are durations since the
/// session's start.
#[derive(Debug)]
pub struct Session {
    app: App,
    render_options: RenderOptions,
    size: Size,
    /// The rows below the frame. They are written apart from it, so that terminals with different
    /// banners can share their frames.
    banner: Banner,
    is_banner_stale: bool,
    /// The last frame rendered; empty while frames are relayed from a broadcast.
    frame: Buffer,
    link: TerminalLink,
    /// Whether the state has changed since the last frame for a reason other than elapsed time.
    needs_redraw: bool,
    /// The time at which the last frame becomes stale without further input, if it does.
    next_frame_time: Option<Duration>,
    /// The key whose name is displayed, and the time at which that label expires.
    key_label: Option<(Key, Duration)>,
    has_ended: bool,
}

impl Session {
    /// Creates a session that renders `app` at `size` and encodes its frames through `link`.
    pub fn new(app: App, render_options: RenderOptions, size: Size, link: TerminalLink) -> Self {
        Self {
            app,
            render_options,
            size,
            banner: Banner::default(),
            is_banner_stale: false,
            frame: Buffer::default(),
            link,
            needs_redraw: true,
            next_frame_time: None,
            key_label: None,
            has_ended: false,
        }
    }

    /// Returns the app. A clone of it can continue independently in another session.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// Replaces the app and requests a redraw.
    pub fn set_app(&mut self, app: App) {
        (self.app, self.needs_redraw) = (app, true);
    }

    /// Calls `update` on the app at time `now`, and requests a redraw.
    pub fn update_app<T>(&mut self, now: Duration, update: impl FnOnce(&mut App) -> T) -> T {
        self.advance_to(now);
        self.needs_redraw = true;
        update(&mut self.app)
    }

    /// Replaces the banner below the app, and requests a redraw if it differs.
    pub fn set_banner(&mut self, banner: Banner) {
        if banner != self.banner {
            (self.banner, self.is_banner_stale, self.needs_redraw) = (banner, true, true);
        }
    }

    /// Returns the part of the terminal that the banner leaves for the app.
    pub fn compute_app_area(&self) -> Rect {
        self.banner.compute_app_area(self.size.into())
    }

    /// Makes a frame due immediately, for use when the relayed broadcast has changed.
    pub fn request_redraw(&mut self) {
        self.needs_redraw = true;
    }

    /// Returns whether the user has quit, or the app is set to exit at the end of playback and has
    /// reached it.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Returns the action that `input` is bound to in the app's current mode, without applying it.
    /// Pastes, cursor reports and actions that the terminal does not support have none.
    pub fn resolve_action(&self, input: &Input) -> Option<Action> {
        let mode = self.app.input_mode();
        let action = match input {
            Input::Key(key) => {
                find_key_action(*key, mode).or_else(|| find_key_action(key.to_us_layout()?, mode))
            }
            Input::Mouse(mouse) => ui::find_mouse_action(
                *mouse,
                &self.app,
                self.render_options,
                self.compute_app_area(),
            ),
            Input::Paste(_) | Input::CursorReport => None,
        };
        action.filter(|&action| self.render_options.supports_action(action))
    }

    /// Applies `input` at time `now`, and returns any effect that the front end must perform.
    pub fn handle_input(&mut self, input: &Input, now: Duration) -> Option<Effect> {
        match input {
            Input::Key(_) | Input::Mouse(_) => {
                return self.apply_action(self.resolve_action(input)?, now);
            }
            Input::Paste(text) => {
                self.app.paste_text(text);
                self.needs_redraw = true;
            }
            Input::CursorReport => self.link.record_reply(now),
        }
        None
    }

    /// Advances the app's playback to time `now`.
    pub fn advance_to(&mut self, now: Duration) {
        self.app.advance_to(now);
    }

    /// Applies `action` at time `now`, and returns any effect that the front end must perform.
    pub fn apply_action(&mut self, action: Action, now: Duration) -> Option<Effect> {
        self.advance_to(now);
        let effect = self.app.handle_action(action);
        self.needs_redraw = true;
        self.has_ended |= effect == Some(Effect::Quit) || self.app.should_exit();
        effect
    }

    /// Displays the name of `key` until `expiry_time`, so that a recording shows which key was
    /// pressed.
    pub fn show_key_label(&mut self, key: Key, expiry_time: Duration) {
        (self.key_label, self.needs_redraw) = (Some((key, expiry_time)), true);
    }

    /// Removes the key label, if one is displayed.
    pub fn hide_key_label(&mut self) {
        self.needs_redraw |= self.key_label.take().is_some();
    }

    /// Sets the terminal size to `size`, and makes the next frame clear and redraw the whole
    /// screen.
    pub fn resize_and_repaint(&mut self, size: Size) {
        self.size = size;
        self.link.invalidate_screen();
        (self.is_banner_stale, self.needs_redraw) = (true, true);
    }

    /// Returns the link to the terminal, to change or reset its flow control.
    pub fn link_mut(&mut self) -> &mut TerminalLink {
        &mut self.link
    }

    /// Returns the time at which output is next due, which may be in the past, or `None` if none is
    /// due until more input arrives.
    pub fn next_wake_time(&self) -> Option<Duration> {
        if self.link.has_queued_query() { Some(Duration::ZERO) } else { self.frame_due_time() }
    }

    /// Returns the bytes to write to the terminal at time `now`. The result is empty if no frame is
    /// due or nothing has changed.
    pub fn render_output(&mut self, now: Duration) -> Vec<u8> {
        let mut bytes = self.link.take_queued_query().to_vec();
        if self.is_frame_due(now) {
            let caret = self.render_frame(now);
            if let Some(caret) = caret {
                // The terminal's cursor replaces the caret that the widget drew.
                self.frame[caret].modifier.remove(Modifier::REVERSED);
            }
            let diff = self.link.encode_frame(&self.frame, caret);
            let diff = self.append_stale_banner(diff);
            bytes.extend(self.link.finish_frame(
                diff,
                now,
                self.app.playback().is_too_fast_to_animate(),
            ));
        }
        bytes
    }

    /// Renders the frame at time `now` and returns its cells, without encoding them.
    pub fn render_buffer(&mut self, now: Duration) -> &Buffer {
        self.render_frame(now);
        &self.frame
    }

    pub(super) fn link(&self) -> &TerminalLink {
        &self.link
    }

    /// Returns the last frame that this session rendered.
    pub(super) fn frame(&self) -> &Buffer {
        &self.frame
    }

    /// Records that `diff`, a frame rendered by `source`, is sent at time `now` instead of this
    /// session's own frame. Returns `diff` with any cursor query appended.
    pub(super) fn finish_relayed_frame(
        &mut self,
        diff: Vec<u8>,
        source: &Self,
        now: Duration,
    ) -> Vec<u8> {
        (self.next_frame_time, self.needs_redraw) = (source.next_frame_time, false);
        self.frame = Buffer::default();
        let diff = self.append_stale_banner(diff);
        self.link.finish_frame(diff, now, source.app.playback().is_too_fast_to_animate())
    }

    /// Renders the frame at time `now`, schedules the next one, and returns the position of the
    /// text caret, if any.
    fn render_frame(&mut self, now: Duration) -> Option<Position> {
        self.advance_to(now);
        self.has_ended |= self.app.should_exit();
        let (key, expiry_time) =
            self.key_label.filter(|&(_, expiry_time)| now < expiry_time).unzip();
        self.frame.resize(self.compute_app_area());
        let caret = ui::draw_app(&self.app, self.render_options, key, &mut self.frame);
        let interval = if self.app.playback().is_too_fast_to_animate() {
            BLUR_FRAME_INTERVAL
        } else {
            ANIMATION_FRAME_INTERVAL
        };
        let next_change_time = self.app.get_next_update_time().into_iter().chain(expiry_time).min();
        (self.next_frame_time, self.needs_redraw) =
            (next_change_time.map(|time| time.max(now + interval)), false);
        caret
    }

    /// Returns `diff` followed by the banner, if that has changed or the screen has been cleared.
    fn append_stale_banner(&mut self, mut diff: Vec<u8>) -> Vec<u8> {
        if std::mem::take(&mut self.is_banner_stale) && self.banner != Banner::default() {
            let mut window = Buffer::empty(self.size.into());
            self.banner.draw(self.render_options, &mut window);
            diff.extend(self.link.encoder().encode_rows_below(&window));
        }
        diff
    }

    pub(super) fn is_frame_due(&self, now: Duration) -> bool {
        self.frame_due_time().is_some_and(|due| due <= now)
    }

    /// Returns the time at which the next frame is both needed and allowed by flow control, or
    /// `None` if none is needed.
    fn frame_due_time(&self) -> Option<Duration> {
        let requested_time = if self.needs_redraw { Duration::ZERO } else { self.next_frame_time? };
        Some(requested_time.max(self.link.next_send_time(self.needs_redraw)))
    }
}
