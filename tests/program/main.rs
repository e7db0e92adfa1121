//! End-to-end tests of the `hanoi` binary.

#[cfg(unix)]
mod awkward_terminals;
mod docs;
mod grading;
mod lesson;
#[cfg(all(unix, feature = "serve"))]
mod openssh;
#[cfg(unix)]
mod pty;
mod recording;
mod seeds;
#[cfg(all(unix, feature = "serve"))]
mod serving;
mod steps;
#[cfg(unix)]
mod terminal;
mod text;
mod write;

/// Returns a command that runs `hanoi` in English, with `args` split at whitespace.
fn build_hanoi_command(args: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command
        .args(args.split_whitespace())
        .env("LANGUAGE", "en")
        .timeout(std::time::Duration::from_secs(60));
    command
}

/// Runs `hanoi args` with `input` on standard input, and returns its exit status, standard output
/// and standard error.
fn run_hanoi(args: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = build_hanoi_command(args).write_stdin(input).output().unwrap();
    let decode = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), decode(output.stdout), decode(output.stderr))
}

/// Runs `hanoi args`, asserts that it succeeds with nothing on standard error, and returns its
/// standard output.
#[track_caller]
fn run_expecting_success(args: &str) -> String {
    let (status, stdout, stderr) = run_hanoi(args, "");
    assert_eq!(stderr, "", "hanoi {args}");
    assert_eq!(status, 0, "hanoi {args}");
    stdout
}

/// Runs `hanoi args` with `input`, asserts that it fails with status 2 and a one-line error, and
/// returns that error.
#[track_caller]
fn run_expecting_error(args: &str, input: &str) -> String {
    let (status, stdout, stderr) = run_hanoi(args, input);
    assert_eq!(status, 2, "hanoi {args}: {stderr}");
    assert_eq!(stdout, "", "hanoi {args}");
    assert_eq!(stderr.lines().count(), 1, "hanoi {args}: {stderr}");
    stderr
}
