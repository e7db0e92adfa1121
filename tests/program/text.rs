//! The text commands, and the errors of every command.

use crate::{run_expecting_error, run_expecting_success, run_hanoi};

const TEXTBOOK: &str = "-m 20 --passwords 3,1,7,2,4,8,4";

#[test]
fn every_format_is_as_documented() {
    for (args, expected) in [
        (
            "moves 2",
            "Move disc 1 from A to B\nMove disc 2 from A to C\nMove disc 1 from B to C\nTotal: 3 moves\n",
        ),
        (
            "moves 1 --rule adjacent --lang zh",
            "1 号圆盘从 A 移动到 B\n1 号圆盘从 B 移动到 C\n1个圆盘从A移动到C的总次数为2\n",
        ),
        ("moves -n 3 --format pairs", "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n"),
        (
            "moves 39 --skip 183,251,937,941 --take 1 --format csv",
            "move,disc,from,to\n183251937942,2,B,C\n",
        ),
        (
            "moves 1 --to b --format jsonl",
            "{\"move\":\"1\",\"disc\":1,\"from\":\"A\",\"to\":\"B\"}\n",
        ),
        (
            "state 3 --at 5 --format json",
            "{\"move\":\"5\",\"total\":\"7\",\"pegs\":{\"A\":[1],\"B\":[2],\"C\":[3]},\"disc_moves\":[\"3\",\"1\",\"1\"],\"peg_moves\":{\"A\":\"4\",\"B\":\"3\",\"C\":\"3\"}}\n",
        ),
        (
            "state 2",
            "Move 3 / 3\nPeg A: [], 2 moves\nPeg B: [], 2 moves\nPeg C: [2 1], 2 moves\nDisc 1: 2 moves\nDisc 2: 1 move\n",
        ),
        ("order 2 --start 2", "Person 2 leaves\nPerson 1 leaves\n"),
        ("order 3 --first-seat 0 --start 1 --format seats", "0\n1\n2\n"),
        ("order 3 --survivors 2", "Person 3 leaves\nPerson 1 survives\nPerson 2 survives\n"),
        ("order 41 --survivors 2 --only-survivors --format csv", "seat\n16\n31\n"),
        ("order 41 --only-survivors --format jsonl", "{\"seat\":31}\n"),
        ("--lang zh order 1", "第1个人出列\n"),
        (
            "order -m 2 --passwords 5,6",
            "Person 2 leaves (password 6)\nPerson 1 leaves (password 5)\n",
        ),
        ("order -m 2 --passwords 5,6 --lang zh", "第2个人出列(密码:6)\n第1个人出列(密码:5)\n"),
        ("order -m 2 --passwords 5,6 --format csv", "turn,seat,count\n1,2,2\n2,1,6\n"),
        (
            "order 1 -m 1e18 --format jsonl",
            "{\"turn\":\"1\",\"seat\":1,\"count\":\"1000000000000000000\"}\n",
        ),
    ] {
        assert_eq!(run_expecting_success(args), expected);
    }
}

/// The moves of a plain recursive function, as CSV.
fn recurse(allowed: &[&str], discs: u8, [from, via, to]: [char; 3], rows: &mut Vec<String>) {
    if discs == 0 {
        return;
    }
    if allowed.contains(&format!("{from}{to}").as_str()) {
        recurse(allowed, discs - 1, [from, to, via], rows);
        rows.push(format!("{},{discs},{from},{to}", rows.len() + 1));
        recurse(allowed, discs - 1, [via, from, to], rows);
    } else {
        recurse(allowed, discs - 1, [from, via, to], rows);
        rows.push(format!("{},{discs},{from},{via}", rows.len() + 1));
        recurse(allowed, discs - 1, [to, via, from], rows);
        rows.push(format!("{},{discs},{via},{to}", rows.len() + 1));
        recurse(allowed, discs - 1, [from, via, to], rows);
    }
}

#[test]
fn long_lists_and_any_excerpt_are_those_of_a_plain_recursion() {
    let rules = [
        ("classic", 15, &["AB", "AC", "BA", "BC", "CA", "CB"][..]),
        ("adjacent", 9, &["AB", "BA", "BC", "CB"]),
        ("cyclic", 10, &["AB", "BC", "CA"]),
    ];
    for (rule, discs, allowed) in rules {
        let mut rows = Vec::new();
        recurse(allowed, discs, ['A', 'B', 'C'], &mut rows);
        for (skip, take) in
            [(0, 1_000_000), (997, 9999), (rows.len() - 1, 5), (rows.len(), 5), (5, 0)]
        {
            let csv = run_expecting_success(&format!(
                "moves {discs} --rule {rule} --skip {skip} --take {take} --format csv"
            ));
            assert!(
                csv.lines().skip(1).eq(rows.iter().skip(skip).take(take)),
                "{rule} {skip} {take}"
            );
        }
    }
}

#[test]
fn every_format_of_moves_reads_back() {
    for format in ["text", "text --lang zh", "pairs", "csv", "jsonl"] {
        for (discs, rules) in [
            (1, ""),
            (2, "--to B"),
            (3, ""),
            (1, "--rule cyclic"),
            (2, "--rule cyclic"),
            (7, "--rule adjacent"),
        ] {
            let (status, verdict, _) = run_hanoi(
                &format!("check -n {discs} {rules}"),
                run_expecting_success(&format!("moves {discs} {rules} --format {format}")),
            );
            assert!(
                status == 0 && verdict.starts_with(&format!("Solved: {discs} disc")),
                "{format} {discs} {rules}: {verdict}"
            );
            assert!(verdict.contains(", shortest."), "{verdict}");
        }
    }
}

#[test]
fn every_format_of_an_order_reads_back() {
    for format in ["text", "text --lang zh", "seats", "csv", "jsonl"] {
        for circle in [
            TEXTBOOK,
            "41",
            "1",
            "2",
            "5 -m 1",
            "-m 1 --passwords 2,1",
            "-m 1 --passwords 1,3,2",
            "300 --random --seed 4",
            "3",
            "9 --first-seat 0 --start 0",
            "41 --survivors 2",
            "5 --survivors 4",
            "41 --only-survivors",
            "41 --survivors 3 --only-survivors --first-seat 0",
        ] {
            let (status, verdict, _) = run_hanoi(
                &format!("order {circle} --check -"),
                run_expecting_success(&format!("order {circle} --format {format}")),
            );
            assert!(status == 0 && verdict.starts_with("Right"), "{format} {circle}: {verdict}");
        }
    }
}

#[test]
fn a_verdict_gives_the_mistake_its_line_and_the_pattern() {
    let (status, verdict, _) = run_hanoi("check -n 2", "Enter n: A->B\nA->C\nA->C\nBye\n");
    assert_eq!(status, 1);
    insta::assert_snapshot!(verdict, @r#"
    Illegal move at line 3: peg A is empty.
    Move 3 (line 3), A to C, left the shortest way: expected disc 1 from B to C.
    Pegs at that point, bottom first: A []  B [1]  C [2]
    A program prints exactly this if its second recursive call moves the smaller discs from the source to the target, instead of from the spare to the target.
    Read as --pattern '{from}->{to}'
    Passed over line 4: "Bye"
    "#);
    let (status, verdict, _) = run_hanoi("check -n 1", "A->B\nB->C\nTotal: 3\n");
    assert!(status == 1 && verdict.starts_with("Wrong total"), "{verdict}");
    let (status, verdict, _) = run_hanoi(&format!("order {TEXTBOOK} --check -"), "6 1 7 5 3 2 4");
    assert_eq!(status, 1);
    insta::assert_snapshot!(verdict, @r"
    Wrong at turn 3 (line 1): expected seat 4, not 7.
    In that turn M = 3, counting from seat 2, with 5 people left.
    A program prints exactly this if it never takes the leaver's password as the next M.
    Read as --pattern '{seats}'
    ");
}

#[test]
fn the_option_that_an_error_suggests_can_be_pasted() {
    for (args, input) in [
        ("check -n 2", "A's disc, over at B\nA's disc, over at C\nB's disc, over at C"),
        ("check -n 2", "P to Q\nP to R\nQ to R"),
        ("order 7 --check -", "2 5 1 6 4 0 3"),
        ("order 7 --check -", "The winner is 4"),
    ] {
        let reason = run_expecting_error(args, input);
        let option = shlex::split(reason.rsplit_once("pass ").expect(&reason).1).unwrap();
        crate::build_hanoi_command(args).args(option).write_stdin(input).assert().success();
    }
}

#[test]
fn reading_continues_after_an_illegal_move_up_to_a_limit() {
    assert!(run_expecting_error("check -n 2", "A->C\nA->C\nA->C\nA->").contains("line 4"));
    let (status, verdict, _) = run_hanoi("check -n 2", "A->C\n".repeat(1_000_005) + "A->");
    assert!(status == 1 && verdict.contains("limit of 1,000,000"), "{verdict}");
    assert!(
        run_expecting_error("order 5 --check -", &"7\n".repeat(1_100_000))
            .contains("limit of 1,000,010")
    );
}

#[test]
fn standard_input_supplies_missing_arguments_without_prompts() {
    assert_eq!(
        run_hanoi("moves --format pairs", "1\n2 0 5\n"),
        (0, "1 3\n1 2\n1 3\n2 3\n".into(), String::new())
    );
    for input in
        ["7\n20\n3\n1\n7\n2\n4\n8\n4\n", "7 20 3 1 7 2 4 8 4", "\u{feff}7，20\r\n3,1,7,2,4,8,4"]
    {
        assert_eq!(
            run_hanoi("order --format seats", input),
            (0, "6\n1\n4\n7\n2\n3\n5\n".into(), String::new())
        );
    }
}

#[test]
fn the_seed_that_is_shown_gives_the_same_passwords_again() {
    let (_, order, said) = run_hanoi("order 50 --random", "");
    assert_eq!(
        run_expecting_success(&format!(
            "order 50 --random --seed {}",
            said.rsplit(' ').next().unwrap()
        )),
        order
    );
}

#[test]
fn an_error_is_one_line_with_the_value_and_the_valid_range() {
    for (args, input, expected) in [
        ("0", "", "from 1 to 64, not \"0\""),
        ("65", "", "from 1 to 64, not \"65\""),
        ("-3", "", "from 1 to 64, not \"-3\""),
        ("abc", "", "hanoi --help"),
        ("--speed nan", "", "from 0.1 to 1e30, not \"nan\""),
        ("--at 8", "", "from 0 to 7"),
        ("--at 5 --until 2", "", "comes before"),
        ("--rule odd", "", "classic, adjacent, cyclic"),
        ("--rule cyclic moves 3", "", "command first"),
        ("--sped 2", "", "--speed"),
        ("", "", "ssh -t"),
        ("josephus 1000001", "", "1,000,000"),
        ("josephus --start 8", "", "from 1 to 7"),
        ("order 10000001", "", "10,000,000"),
        ("order -m 3", "", "how many people"),
        ("order 5 -m 0", "", "M must"),
        ("order --passwords 1,2", "", "-m"),
        ("order 3 -m 1 --passwords 1,2", "", "password 3 is missing"),
        ("order -m 1 --passwords -1,2", "", "password 1 is -1"),
        ("order", "3 1 1 1", "password 3 is missing"),
        ("order", "3 1\n1\nx\n1", "password 2 is x"),
        ("moves", "x", "not \"x\""),
        ("check", "A->C", "-n"),
        ("check -n 1 --pattern {form}", "", "{form}"),
        ("order 3 --survivors 3", "", "to 2"),
        ("order 3 --first-seat 0 --start 3", "", "from 0 to 2"),
        ("check -n 1 no-such-file", "", "no-such-file"),
        ("check -n 1", "Hello", "no moves"),
        ("check -n 1", " \n", "nothing was printed"),
        ("order 3 --check -", "", "nothing was printed"),
        ("check -n 1 --encoding klingon", "", "not \"klingon\""),
        ("order 3 --check - --format seats", "", "not \"seats\""),
        ("check -n 2", "A->C\nA->\x1b]0;x\x07\nA->B", "line 2 (\"A->\") may be a move"),
        ("65 --lang zh", "", "圆盘数"),
    ] {
        let reason = run_expecting_error(args, input);
        assert!(reason.contains(expected), "hanoi {args}: {reason}");
    }
}

#[test]
fn no_control_character_in_an_argument_is_echoed() {
    for args in
        ["\x1b[2J", "--rule \x1b]0;\x07", "check -n 1 \u{9b}x\x1b", "--\x1bc", "--record \x1b[H"]
    {
        assert!(!run_expecting_error(args, "").trim_end().contains(char::is_control), "{args:?}");
    }
}

#[test]
fn a_broken_pipe_exits_with_status_0_and_no_message() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    let mut child = command
        .args(["moves", "64"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_closed_pipe_does_not_change_a_verdict() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    for (args, answer) in [("check -n 2", "A->C"), ("order 3 --check -", "3 2 1")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        let mut child = command
            .args(args.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(answer.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in ["moves 1", "moves 64", "state", "order 5", "man", "completions bash", "--help"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi"));
        let output = command
            .args(args.split(' '))
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
    }
}
