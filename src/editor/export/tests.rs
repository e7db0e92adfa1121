//! Compares the interpreters with the exported programs, compiled by gcc and run by Python.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use strum::VariantArray;

use super::*;
use crate::editor::Preset;
use crate::editor::fixtures::{ALL_TASKS, generate_draft};
use crate::puzzle::hanoi::interpreter::{Event, Interpreter, PrintedMove};
use crate::puzzle::josephus::{JosephusConfig, Passwords};

/// The number of lines after which a program that may never end is stopped.
const MAX_LINES: usize = 800;

/// What the interpreter says that a program does with one input.
struct ExpectedRun {
    input: String,
    lines: Vec<String>,
    /// Whether the stack overflows after `lines`. A real stack is deeper, so more lines may follow.
    overflows: bool,
}

/// Interprets `draft` for `size` discs or people.
fn interpret_draft(draft: &Draft, size: u8) -> ExpectedRun {
    match draft.build_program().unwrap() {
        CompleteProgram::Towers(program) => {
            let root = draft.task().to_puzzle(size).unwrap().root_transfer();
            let events: Vec<_> = Interpreter::new(&program, root).map(|(_, event)| event).collect();
            let lines = events.iter().filter_map(|event| {
                let Event::Move(PrintedMove { disc, from, to }) = event else { return None };
                Some(format!("Move disc {disc} from {from} to {to}"))
            });
            ExpectedRun {
                input: format!("\n {size}"),
                lines: lines.take(MAX_LINES).collect(),
                overflows: matches!(events.last(), Some(Event::StackOverflow(_))),
            }
        }
        CompleteProgram::Circle(program) => {
            let passwords = Passwords::random(size.into(), size.into());
            let config = JosephusConfig { passwords, ..JosephusConfig::new(size.into(), 3) };
            let password_lines = (1..=size.into())
                .map(|seat| config.get_password(josephus::Seat(seat)).unwrap().to_string());
            let seats = program.run(&config).into_printed_seats().take(MAX_LINES);
            ExpectedRun {
                input: format!("{size}\t3 {}", password_lines.collect::<Vec<_>>().join("\r\n")),
                lines: seats.map(|seat| seat.0.to_string()).collect(),
                overflows: false,
            }
        }
    }
}

/// Runs `command` on the input of `expected`, and asserts that it prints and ends as expected.
fn assert_run_matches(command: &mut Command, expected: &ExpectedRun, source: &str) {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(expected.input.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let actual: Vec<_> = lines.by_ref().take(expected.lines.len()).collect();
    assert_eq!(actual, expected.lines, "input {:?} of\n{source}", expected.input);
    if actual.len() == MAX_LINES {
        child.kill().unwrap();
    }
    let extra_line_count = lines.count();
    let status = child.wait().unwrap();
    if actual.len() < MAX_LINES {
        assert_eq!(status.success(), !expected.overflows, "{source}");
        assert!(expected.overflows || extra_line_count == 0, "{source}");
    }
}

fn run_tool(program: &str, args: &[&str], path: &Path) {
    let output = Command::new(program)
        .args(args)
        .arg(path)
        .current_dir(path.parent().unwrap())
        .output()
        .unwrap();
    assert!(output.status.success(), "{program}: {output:?}");
}

#[test]
#[ignore = "needs gcc, stdbuf and python3"]
fn interpreter_agrees_with_compiled_c_and_with_python() {
    let directory = tempfile::tempdir().unwrap();
    let [c_path, python_path, executable] =
        ["a.c", "a.py", "a.out"].map(|name| directory.path().join(name));
    let presets = Preset::VARIANTS[1..]
        .iter()
        .flat_map(|preset| ALL_TASKS.map(|task| preset.build_draft(task)));
    for draft in presets.flatten().chain((0..80).map(generate_draft)) {
        let [c_source, python_source] = [ExportLanguage::C, ExportLanguage::Python]
            .map(|language| export_program(&draft, language).unwrap());
        std::fs::write(&c_path, &c_source).unwrap();
        std::fs::write(&python_path, &python_source).unwrap();
        run_tool("gcc", &["-std=c99"], &c_path);
        for size in [1, 3, 4] {
            let expected = interpret_draft(&draft, size);
            // A crash would discard the lines in the output buffer.
            assert_run_matches(
                Command::new("stdbuf").arg("-oL").arg(&executable),
                &expected,
                &c_source,
            );
            assert_run_matches(
                Command::new("python3").arg(&python_path),
                &expected,
                &python_source,
            );
        }
    }
}

#[test]
#[ignore = "needs gcc, flake8 and mypy"]
fn exported_textbook_programs_pass_the_linters() {
    let directory = tempfile::tempdir().unwrap();
    let [c_path, python_path] = ["a.c", "a.py"].map(|name| directory.path().join(name));
    for draft in ALL_TASKS.map(Draft::build_correct) {
        std::fs::write(&c_path, export_program(&draft, ExportLanguage::C).unwrap()).unwrap();
        std::fs::write(&python_path, export_program(&draft, ExportLanguage::Python).unwrap())
            .unwrap();
        run_tool("gcc", &["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"], &c_path);
        run_tool("flake8", &[], &python_path);
        run_tool("mypy", &["--strict"], &python_path);
    }
}

#[test]
fn language_follows_the_extension_in_any_case() {
    let detect = |name: &str| ExportLanguage::from_path(Path::new(name));
    assert_eq!(detect("a.b.C"), Some(ExportLanguage::C));
    assert_eq!(detect("汉诺塔.py"), Some(ExportLanguage::Python));
    assert_eq!(detect("py"), None);
}
