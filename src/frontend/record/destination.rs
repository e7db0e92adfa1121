//! Atomic replacement of the output file.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use atomic_write_file::AtomicWriteFile;
use signal_hook::consts::TERM_SIGNALS;

/// Calls `write_contents` with a writer to `path`, following symbolic links. A regular file is
/// created or replaced only once it is complete; a pipe or device is written directly.
/// `write_contents` also receives a function that returns `true` after a termination signal, and
/// should then return promptly.
///
/// A regular file appears, or is replaced, only once it is complete. Anything else, such as a pipe
/// or a device, is written to as it is. `contents` is also given a way to ask whether the program
/// has been told to end, and should then return soon.
pub(super) fn write_atomically(
    path: &Path,
    write_contents: impl FnOnce(&mut dyn Write, &dyn Fn() -> bool) -> io::Result<()>,
) -> io::Result<()> {
    let write_to = |file: &File, is_interrupted: &dyn Fn() -> bool| {
        let mut writer = BufWriter::new(file);
        write_contents(&mut writer, is_interrupted).and_then(|()| writer.flush())
    };
    // Opening the file has no side effect. It detects symlink loops and missing write permission,
    // which a rename would ignore.
    match OpenOptions::new().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return write_to(&file, &|| false),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }

    let received_signal = Arc::new(AtomicUsize::new(0));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&received_signal), signal as usize)?;
    }
    let file = AtomicWriteFile::open(resolve_symlinks(path)?)?;
    let write_result = write_to(file.as_file(), &|| received_signal.load(Ordering::Relaxed) != 0);
    match received_signal.load(Ordering::Relaxed) {
        0 => write_result.and_then(|()| file.commit()),
        signal => file
            .discard()
            .and_then(|()| signal_hook::low_level::emulate_default_handler(signal as i32)),
    }
}

/// Returns the final target of the symbolic link chain at `path`. Unlike with `canonicalize`, the
/// target need not exist.
fn resolve_symlinks(path: &Path) -> io::Result<PathBuf> {
    // Operating systems have a lower limit than this.
    const MAX_SYMLINK_DEPTH: usize = 100;
    let mut path = path.to_owned();
    for _ in 0..MAX_SYMLINK_DEPTH {
        // `Path` ignores a trailing slash, and would treat "link/" as the link itself.
        let name = path.file_name().map(std::ffi::OsStr::as_encoded_bytes);
        if !name.is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name)) {
            return Err(ErrorKind::NotADirectory.into());
        }
        if !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name("").join(fs::read_link(&path)?);
    }
    Err(ErrorKind::InvalidInput.into())
}
