//! Tests of `hanoi write` and the program that it saves.

use std::fs;

use crate::recording::record_svg_text;
use crate::{build_hanoi_command, run_expecting_error};

#[test]
fn runs_end_with_the_documented_words() {
    for (args, expected) in [
        ("--preset correct", "Passes 6 / 6"),
        ("--preset correct --rule adjacent", "Passes 6 / 6"),
        ("circle --preset correct", "Passes 6 / 6"),
        ("--preset no-base-case", "Stack overflow"),
        ("towers --preset swapped-arguments", "Illegal move"),
        ("--preset off-by-one", "Wrong seat"),
    ] {
        let text = record_svg_text(&format!("write {args} --speed 1000"), Some("enter"));
        assert!(text.contains(expected), "{args}: {text}");
    }
}

#[test]
fn recording_without_keys_runs_the_code_to_its_end() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.cast");
    build_hanoi_command("write --preset no-return --record").arg(&path).assert().success();
    assert!(fs::read_to_string(path).unwrap().contains("overflow"));
}

#[test]
fn output_holds_the_edited_code_and_is_never_overwritten() {
    let directory = tempfile::tempdir().unwrap();
    let write = |args| build_hanoi_command(args).current_dir(&directory).assert();
    write("write --output a.py --record a.svg").success();
    assert!(!directory.path().join("a.py").exists());
    write("write --preset correct --keys up --output a.py --record a.svg").success();
    write("write --preset correct --output a.py --record a.svg").code(2);
    assert!(
        fs::read_to_string(directory.path().join("a.py")).unwrap().contains("    if n == 0:\n")
    );
}

#[cfg(unix)]
#[test]
fn hang_up_saves_the_code() {
    use crate::pty::{SimulatedLink, Terminal};
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.c");
    let script = format!("exec hanoi write circle --preset correct --output {}", path.display());
    let mut terminal = Terminal::spawn(&script, (80, 24), SimulatedLink::LOCAL);
    terminal.wait_for_text("Your code");
    terminal.hang_up();
    terminal.wait_for_exit();
    assert!(fs::read_to_string(path).unwrap().contains("prev->next = p->next;"));
}

#[test]
fn invalid_options_are_refused_at_the_start() {
    for (args, expected) in [
        ("circle --preset no-return", "no-return is not for circle"),
        ("towers --preset off-by-one", "off-by-one is not for towers"),
        ("--rule cyclic", "classic or adjacent"),
        ("circle --rule adjacent", "--rule"),
        ("--output a.java", ".c or .py"),
        ("--output missing/a.c", "cannot write missing/a.c"),
        ("--speed 0", "--speed"),
    ] {
        let error = run_expecting_error(&format!("write {args}"), "");
        assert!(error.contains(expected), "{args}: {error}");
    }
}
