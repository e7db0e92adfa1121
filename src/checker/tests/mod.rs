mod move_fixtures;
mod move_mutations;
mod move_verdicts;
mod move_wordings;
mod order_fixtures;
mod order_mutations;
mod order_wordings;

/// Lines that say nothing about either puzzle, and must not change a verdict.
const NOISE_LINES: [&str; 12] = [
    "",
    "-----------",
    "Hello, world!",
    "[debug] depth 2",
    "Elapsed: 12 ms",
    "Author: Ann Lee, student ID 20231234",
    "2027-01-07 10:15:00 INFO ready",
    "Press any key to continue . . .",
    "ann@lab:~/hw2$ ./a.out",
    "程序运行中",
    "TODO: tidy this up",
    "Version 1.2",
];

/// Asserts that `describe` returns text that starts as expected for each input in `cases`.
fn assert_descriptions<T: AsRef<str>>(cases: &[(T, &str)], describe: impl Fn(&str) -> String) {
    let results =
        cases.iter().map(|(input, expected)| (input.as_ref(), expected, describe(input.as_ref())));
    let failures = results.filter(|(_, expected, actual)| !actual.starts_with(**expected));
    let failures: Vec<_> = failures
        .map(|(input, expected, actual)| format!("{input:?}: expected {expected}, got {actual}"))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Returns `text` with `line` inserted before the line at `index`, modulo the number of lines.
fn insert_line(text: &str, index: usize, line: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines.insert(index % (lines.len() + 1), line);
    lines.join("\n")
}
