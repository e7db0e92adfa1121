//! Writing to standard output and standard error.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::frontend::output::BufferedStdout;
use crate::i18n::Lang;
use crate::text::sanitize_text;

/// Calls `write` with buffered standard output, and then flushes it.
pub fn print_to_stdout(
    lang: Lang,
    write: impl FnOnce(&mut BufferedStdout) -> io::Result<()>,
) -> Result<()> {
    BufferedStdout::new()
        .and_then(|mut stdout| write(&mut stdout).and_then(|()| stdout.flush()))
        .context(lang.write_output_error())
}

/// Writes `text` to standard error, replacing all control characters except a final newline.
/// Write errors are ignored, since standard error may be closed.
pub fn print_to_stderr(text: &str) {
    let (text, newline) = text.strip_suffix('\n').map_or((text, ""), |line| (line, "\n"));
    let _ = io::stderr().write_all((sanitize_text(text) + newline).as_bytes());
}

/// Returns whether `error` means that the reader of standard output has closed the pipe.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
