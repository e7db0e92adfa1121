//! Checking several files at once, report formats and encodings.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Creates a directory with one answer of each kind for two discs, and two for a circle of three.
fn create_answers() -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, contents) in [
        ("right.txt", &b"A->B\nA->C\nB->C\n"[..]),
        ("=swapped.txt", b"B->A\nC->A\nC->B\n"),
        ("empty.txt", b""),
        ("crash.txt", b"A->B\nSegmentation fault\n"),
        // `从A到B` and so on, in GBK.
        ("gbk.txt", b"\xb4\xd3A\xb5\xbdB\n\xb4\xd3A\xb5\xbdC\n\xb4\xd3B\xb5\xbdC\n"),
        ("order.txt", b"3 1 2\n"),
        ("wrong-order.txt", b"3 2 1\n"),
    ] {
        fs::write(directory.path().join(name), contents).unwrap();
    }
    directory
}

struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

fn run_in_answers(args: &str) -> Output {
    let directory = create_answers();
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    let output = command
        .args(args.split(' '))
        .args(["--lang", "en"])
        .current_dir(&directory)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { status: output.status.code().unwrap(), stdout, stderr }
}

#[test]
fn each_file_gets_a_named_verdict_even_after_an_unreadable_one() {
    let output = run_in_answers("check -n 2 missing.txt empty.txt right.txt crash.txt");
    let first_lines = output.stdout.lines().filter(|line| !line.starts_with(' '));
    let prefixes: Vec<_> =
        first_lines.map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        prefixes,
        [
            "missing.txt: Unreadable:",
            "empty.txt: Unreadable:",
            "right.txt: Solved:",
            "crash.txt: Crashed"
        ]
    );
}

#[test]
fn the_exit_status_is_the_highest() {
    for (args, expected) in [
        ("check -n 2 right.txt right.txt", 0),
        ("check -n 2 crash.txt right.txt", 1),
        ("check -n 2 empty.txt crash.txt right.txt", 2),
        ("order 3 --check wrong-order.txt order.txt", 1),
    ] {
        assert_eq!(run_in_answers(args).status, expected, "{args}");
    }
}

#[test]
fn csv_has_a_row_for_each_file_and_no_formulas() {
    let output = run_in_answers("check -n 2 right.txt =swapped.txt empty.txt --format csv");
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).from_reader(output.stdout.as_bytes());
    let rows: Vec<_> = reader
        .records()
        .map(|row| row.unwrap().iter().take(5).collect::<Vec<_>>().join("|"))
        .collect();
    assert_eq!(
        rows,
        [
            "file|status|verdict|line|bug",
            "right.txt|0|Solved||",
            "'=swapped.txt|1|Illegal move|1|swapped-print",
            "empty.txt|2|Unreadable||"
        ]
    );
}

#[test]
fn jsonl_has_a_numeric_status_and_null_for_what_is_absent() {
    let output = run_in_answers("order 3 --check order.txt --format jsonl");
    let expected = json!({
        "file": "order.txt", "status": 0, "verdict": "Right", "line": null, "bug": null,
        "message": "Right: 3 people, all in order.",
    });
    assert_eq!(serde_json::from_str::<Value>(&output.stdout).unwrap(), expected);
}

#[test]
fn words_in_another_encoding_need_the_option() {
    assert!(run_in_answers("check -n 2 gbk.txt").stderr.contains("--encoding"));
    assert_eq!(run_in_answers("check -n 2 gbk.txt --encoding gbk").status, 0);
}
