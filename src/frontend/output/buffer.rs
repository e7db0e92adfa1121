//! Buffered standard output for commands that print millions of lines.

use std::io::{self, Write};

use crate::frontend::progress::StderrProgressBar;
use crate::frontend::stdout::{RawStdout, open_stdout};

/// Writes are multiples of this size, which is a default pipe's capacity and whole pages.
const CHUNK_BYTES: usize = 64 << 10;
/// The minimum line count for a progress bar; shorter output ends before a bar could be read.
const MIN_PROGRESS_LINES: u128 = 1_000_000;

/// Buffered standard output that shows a progress bar while it writes a long file.
///
/// Callers append lines to `buffer`, which cannot fail, and then call [`Self::commit_lines`].
pub struct BufferedStdout {
    stdout: RawStdout,
    is_file: bool,
    pub(super) buffer: Vec<u8>,
    progress_bar: Option<StderrProgressBar>,
    line_count: u128,
}

impl BufferedStdout {
    /// Opens standard output with an empty buffer.
    pub fn new() -> io::Result<Self> {
        let stdout = open_stdout()?;
        // A larger pipe lets this process and its reader run in parallel. The call fails
        // harmlessly if standard output is not a pipe.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&stdout, 8 * CHUNK_BYTES);
        #[cfg(unix)]
        let is_file = stdout.metadata()?.is_file();
        #[cfg(not(unix))]
        let is_file = !io::IsTerminal::is_terminal(&stdout);
        let buffer = Vec::with_capacity(2 * CHUNK_BYTES);
        Ok(Self { stdout, is_file, buffer, progress_bar: None, line_count: 0 })
    }

    /// Starts a progress bar that lasts until the next flush, if `total_line_count` is large and
    /// standard output is a file.
    pub(super) fn start_progress(&mut self, total_line_count: u128) {
        let is_shown = self.is_file && total_line_count >= MIN_PROGRESS_LINES;
        self.progress_bar = is_shown.then(|| StderrProgressBar::new(total_line_count));
        self.line_count = 0;
    }

    /// Counts `line_count` lines that were appended to the buffer, and writes any full chunks.
    #[inline]
    pub(super) fn commit_lines(&mut self, line_count: u128) -> io::Result<()> {
        self.line_count += line_count;
        if self.buffer.len() >= CHUNK_BYTES { self.write_full_chunks() } else { Ok(()) }
    }

    #[cold]
    fn write_full_chunks(&mut self) -> io::Result<()> {
        let byte_count = self.buffer.len() / CHUNK_BYTES * CHUNK_BYTES;
        self.stdout.write_all(&self.buffer[..byte_count])?;
        self.buffer.drain(..byte_count);
        if let Some(progress_bar) = &self.progress_bar {
            progress_bar.set_completed(self.line_count);
        }
        Ok(())
    }
}

impl Write for BufferedStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.progress_bar = None;
        self.stdout.write_all(&self.buffer)?;
        self.buffer.clear();
        self.stdout.flush()
    }
}
