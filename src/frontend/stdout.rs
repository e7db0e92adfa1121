//! Standard output without the line buffering of [`io::Stdout`], where the platform allows it.

use std::io;

/// A writer to standard output.
#[cfg(unix)]
pub(super) type RawStdout = std::fs::File;
/// A writer to standard output. A Windows console needs [`io::Stdout`] to convert UTF-8.
#[cfg(not(unix))]
pub(super) type RawStdout = io::Stdout;

/// Returns an unbuffered duplicate of standard output.
#[cfg(unix)]
pub(super) fn open_stdout() -> io::Result<RawStdout> {
    use std::os::fd::AsFd;
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Returns standard output.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(super) fn open_stdout() -> io::Result<RawStdout> {
    Ok(io::stdout())
}
