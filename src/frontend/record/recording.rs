//! Runs a script on a virtual clock, and passes each frame to the writer of the chosen format.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::cast::CastWriter;
use super::destination::write_atomically;
use super::gif::GifWriter;
use super::image::ImageOptions;
use super::png::write_png;
use super::script::{MAX_DURATION, Script, ScriptEvent};
use super::svg::write_svg;
use crate::app::{Action, App, PlaybackAction};
use crate::frontend::progress::StderrProgressBar;
use crate::session::{Input, Session, TerminalLink};
use crate::ui::RenderOptions;

/// The time between frames. A GIF counts in hundredths of a second, so this is exact there.
const FRAME_INTERVAL: Duration = Duration::from_millis(40);
/// How long a pressed key stays on screen.
const KEY_DISPLAY_DURATION: Duration = Duration::from_millis(700);

/// The maximum screen size of a recording, in cells.
pub const MAX_SCREEN_SIZE: Size = Size::new(400, 200);

/// The file format of a recording.
#[derive(Clone, Copy, Debug)]
pub enum RecordingFormat {
    /// Asciicast, version 2.
    Cast,
    /// An animated GIF.
    Gif {
        /// The font size and background.
        options: ImageOptions,
        /// Whether the animation repeats forever.
        is_looping: bool,
    },
    /// The last frame, as pixels.
    Png(ImageOptions),
    /// The last frame, as text and shapes.
    Svg(ImageOptions),
}

impl RecordingFormat {
    /// Returns whether this format holds a single frame instead of an animation.
    pub fn is_still(self) -> bool {
        matches!(self, Self::Png(_) | Self::Svg(_))
    }
}

/// The script, screen and file format of a recording.
#[derive(Debug)]
pub struct Recording {
    /// The input events and the duration.
    pub script: Script,
    /// The screen's size in cells.
    pub size: Size,
    /// The theme, color depth and glyph set.
    pub render_options: RenderOptions,
    /// The file format.
    pub format: RecordingFormat,
}

impl Recording {
    /// Records `app` to `path`. An existing file is replaced only if the recording completes.
    /// Returns the final state of the app.
    pub fn save(&self, app: App, path: &Path) -> io::Result<App> {
        let mut session = self.create_session(app);
        write_atomically(path, |writer, is_interrupted| {
            let progress_bar = StderrProgressBar::new(self.script.duration().as_millis());
            self.write_to(&mut session, writer, |time| {
                progress_bar.set_completed(time.as_millis());
                !is_interrupted()
            })
        })?;
        Ok(session.app().clone())
    }

    pub(super) fn create_session(&self, app: App) -> Session {
        Session::new(app, self.render_options, self.size, TerminalLink::default())
    }

    /// Records `session` to `writer`. Calls `should_continue` with the time of each frame, and stops
    /// early if it returns `false`.
    pub(super) fn write_to(
        &self,
        session: &mut Session,
        writer: impl Write,
        should_continue: impl Fn(Duration) -> bool,
    ) -> io::Result<()> {
        match self.format {
            RecordingFormat::Cast => {
                let mut cast = CastWriter::new(writer, self.size)?;
                let end_time = self.run_script(session, should_continue, |time, screen| {
                    cast.write_frame(time, screen)
                })?;
                cast.finish(end_time)
            }
            RecordingFormat::Gif { options, is_looping } => {
                let mut gif = GifWriter::new(writer, self.size, options, is_looping)?;
                let end_time = self.run_script(session, should_continue, |time, screen| {
                    gif.write_frame(time, screen)
                })?;
                gif.finish(end_time)
            }
            RecordingFormat::Png(options) => {
                write_png(writer, options, &self.render_last_frame(session, should_continue)?)
            }
            RecordingFormat::Svg(options) => {
                write_svg(writer, options, &self.render_last_frame(session, should_continue)?)
            }
        }
    }

    /// Runs the script, and calls `on_frame` with the time and screen of each frame that needs
    /// drawing. Returns the end time.
    fn run_script(
        &self,
        session: &mut Session,
        should_continue: impl Fn(Duration) -> bool,
        mut on_frame: impl FnMut(Duration, &Buffer) -> io::Result<()>,
    ) -> io::Result<Duration> {
        let mut events = self.script.iter_events().peekable();
        let (mut now, mut end_time) = (Duration::ZERO, self.script.duration());
        while now + FRAME_INTERVAL <= end_time && should_continue(now) {
            while let Some((time, event)) = events.next_if(|(time, _)| *time <= now) {
                match event {
                    ScriptEvent::StartAutoPlay => {
                        session.apply_action(Action::Playback(PlaybackAction::ToggleAutoPlay), time)
                    }
                    ScriptEvent::PressKey(key) => {
                        session.show_key_label(key, time + KEY_DISPLAY_DURATION);
                        session.handle_input(&Input::Key(key), time)
                    }
                };
                end_time = if session.has_ended() {
                    end_time.min(time + KEY_DISPLAY_DURATION)
                } else {
                    end_time
                };
            }
            if session.next_wake_time().is_some_and(|wake| wake <= now) {
                on_frame(now, session.render_buffer(now))?;
                end_time = if session.has_ended() {
                    end_time.min(now + KEY_DISPLAY_DURATION)
                } else {
                    end_time
                };
            }
            now += FRAME_INTERVAL;
        }
        Ok(end_time)
    }

    /// Runs the script, and returns the final screen without the pressed-key indicator.
    fn render_last_frame(
        &self,
        session: &mut Session,
        should_continue: impl Fn(Duration) -> bool,
    ) -> io::Result<Buffer> {
        let end_time = self.run_script(session, should_continue, |_, _| Ok(()))?;
        // Animations have finished after the delay. Auto play would finish too, so it gets no
        // delay.
        let settled_time =
            if session.app().playback().is_playing() { end_time } else { end_time + MAX_DURATION };
        session.hide_key_label();
        Ok(session.render_buffer(settled_time).clone())
    }
}
