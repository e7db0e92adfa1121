//! Writes asciicast version 2: a JSON header, followed by timestamped terminal output.

use std::io::{self, Write};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use serde_json::json;

use crate::session::ansi::DiffEncoder;

pub(super) struct CastWriter<W> {
    writer: W,
    encoder: DiffEncoder,
    row_count: u16,
}

impl<W: Write> CastWriter<W> {
    pub(super) fn new(mut writer: W, size: Size) -> io::Result<Self> {
        let header = json!({"version": 2, "width": size.width, "height": size.height, "env": {"TERM": "xterm-256color"}});
        writeln!(writer, "{header}")?;
        Ok(Self { writer, encoder: DiffEncoder::default(), row_count: size.height })
    }

    fn write_event(&mut self, time: Duration, output: &str) -> io::Result<()> {
        writeln!(self.writer, "{}", json!([time.as_millis() as f64 / 1000.0, "o", output]))
    }

    pub(super) fn write_frame(&mut self, time: Duration, buffer: &Buffer) -> io::Result<()> {
        let hide_cursor = if time.is_zero() { "\x1b[?25l" } else { "" };
        match String::from_utf8_lossy(&self.encoder.encode_frame(buffer)) {
            output if output.is_empty() => Ok(()),
            output => self.write_event(time, &format!("{hide_cursor}{output}")),
        }
    }

    /// Writes a final event at `time`, which sets the recording's duration and restores the cursor
    /// at the start of the last row.
    pub(super) fn finish(mut self, time: Duration) -> io::Result<()> {
        self.write_event(time, &format!("\x1b[m\x1b[{}H\x1b[?25h", self.row_count))?;
        self.writer.flush()
    }
}
