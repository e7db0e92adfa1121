//! Outcomes, inferred heights, known bugs and crashes.

use std::fmt::Write;

use proptest::prelude::*;

use super::move_fixtures::*;
use crate::checker::moves::{MoveOutcome, MoveTask, MoveVerdict, RecursionBug, check_moves};
use crate::parse::moves::MoveFormatOptions;
use crate::puzzle::hanoi::Peg::{A, B, C};
use crate::puzzle::hanoi::tests::any_puzzle;
use crate::puzzle::hanoi::{Disc, Move, MoveError, Peg, PegRole, Rule, Towers};
use crate::testing::seeded;

/// Checks `moves`, which spaces separate, without giving the number of discs.
fn check_with_inferred_height(moves: &str) -> MoveVerdict {
    let task = MoveTask { disc_count: None, rule: Rule::Classic, target: C };
    check_moves(
        moves.replace(' ', "\n").as_bytes(),
        &MoveFormatOptions::default(),
        task,
        |_| Ok(()),
    )
    .unwrap()
}

fn check(text: &str, disc_count: usize) -> MoveVerdict {
    check_text(text, disc_count, &MoveFormatOptions::default()).unwrap()
}

#[test]
fn each_ending_has_its_outcome_and_inferred_height() {
    for (moves, disc_count, outcome) in [
        ("AC AB CB AC BA BC AC", 3, MoveOutcome::Solved(0)),
        ("AB BC AB CB AC BA BC AC", 3, MoveOutcome::Solved(1)),
        ("AC AB CB AC BA", 3, MoveOutcome::Unfinished(2)),
        ("AB AC BC AB CA CB AB", 3, MoveOutcome::WrongPeg(B)),
        ("AB AC BC AB CA", 4, MoveOutcome::Unfinished(10)),
        ("AC CA", 1, MoveOutcome::Unfinished(1)),
        ("AC", 3, MoveOutcome::Unfinished(6)),
    ] {
        let verdict = check_with_inferred_height(moves);
        assert_eq!(verdict.puzzle.disc_count, disc_count, "{moves}");
        assert_eq!(verdict.outcome, outcome, "{moves}");
    }
}

#[test]
fn the_height_is_inferred_from_the_whole_list_after_an_illegal_move() {
    let verdict = check_with_inferred_height("AC AB BC AC BA BC AC");
    let MoveOutcome::IllegalMove(stated, error) = verdict.outcome else { panic!("{verdict:?}") };
    assert_eq!(verdict.puzzle.disc_count, 3);
    assert_eq!(stated.line_number, 3);
    assert_eq!(error, MoveError::OntoSmallerDisc(Disc(2), Disc(1)));
    assert_eq!(verdict.deviation.unwrap().expected, Some(Move { disc: Disc(1), from: C, to: B }));
}

#[test]
fn a_given_height_is_used_as_it_is() {
    let text = format_three_discs("{f} {t}\n", ABC);
    assert_eq!(check(&text, 5).outcome, MoveOutcome::Unfinished(24));
    assert!(matches!(check(&text, 2).outcome, MoveOutcome::IllegalMove(_, MoveError::EmptyPeg(A))));
}

#[test]
fn a_stated_disc_must_be_the_one_on_top() {
    for text in [
        "disk 1: A->B\ndisk 1: A->C\ndisk 1: B->C",
        "disk 0 A B\ndisk 0 A C\ndisk 0 B C\ndisk 1 A B",
    ] {
        let MoveOutcome::IllegalMove(stated, error) = check(text, 2).outcome else {
            panic!("{text}")
        };
        assert_eq!(stated.line_number, 2);
        assert_eq!(error, MoveError::DiscNotOnTop { named: 1, top: Disc(2), peg: A });
    }
}

fn find_bugs(moves: &[PlainMove], format: &str) -> Vec<RecursionBug> {
    check(&format_moves(moves, format, ABC), 4).bugs
}

#[test]
fn permuted_arguments_are_named_by_their_roles() {
    let get_roles = |pegs: [usize; 3]| {
        [pegs[0], pegs[2]].map(|index| [PegRole::From, PegRole::Via, PegRole::To][index])
    };
    for (call_index, pegs) in
        [0, 1].into_iter().flat_map(|index| PERMUTATIONS.map(|pegs| (index, pegs)))
    {
        let mut calls = CORRECT_CALLS;
        let (actual, expected) =
            (get_roles(pegs), get_roles(std::mem::replace(&mut calls[call_index], pegs)));
        let bug = (actual != expected).then_some(RecursionBug::SwappedArguments {
            call_index,
            actual,
            expected,
        });
        assert_eq!(find_bugs(&generate_moves(4, calls), "{f}->{t}\n"), Vec::from_iter(bug));
    }
}

#[test]
fn a_bug_is_named_only_if_it_prints_exactly_the_list() {
    let correct = generate_moves(4, CORRECT_CALLS);
    let without_base: Vec<_> = correct.iter().copied().filter(|plain| plain.disc > 1).collect();
    assert_eq!(find_bugs(&correct, "{t}->{f}\n"), [RecursionBug::SwappedPrint]);
    assert_eq!(
        find_bugs(&without_base, "{f}->{t}\n"),
        [RecursionBug::NoBaseMove, RecursionBug::OtherDiscCount(3)]
    );
    assert_eq!(find_bugs(&without_base, "disk {d}: {f}->{t}\n"), [RecursionBug::NoBaseMove]);
    assert_eq!(find_bugs(&correct[..14], "{f}->{t}\n"), []);
}

#[test]
fn reordered_and_missing_lines_are_named() {
    for (text, bug) in [
        ("3 A C,2 A B,1 A C,1 C B,2 B C,1 B A,1 A C", RecursionBug::MoveBeforeCalls),
        ("1 A C,1 C B,2 A B,1 B A,1 A C,2 B C,3 A C", RecursionBug::MoveAfterCalls),
        ("1 A C,2 A B,3 A C", RecursionBug::MissingCall(1)),
        ("3 A C,2 B C,1 A C", RecursionBug::MissingCall(0)),
    ] {
        assert_eq!(check(&format!("disk {}", text.replace(',', "\ndisk ")), 3).bugs, [bug]);
    }
}

#[test]
fn one_move_without_a_crash_report_suggests_the_missing_return_first() {
    assert_eq!(
        check("Move disk 1 from A to C", 3).bugs,
        [RecursionBug::NoReturn, RecursionBug::OtherDiscCount(1)]
    );
}

#[test]
fn each_runtime_s_stack_overflow_is_a_crash_caused_by_the_base_case() {
    for report in [
        "Traceback (most recent call last):\n  File \"t.py\", line 2, in f\n    f(n-1, 'A', 'C')\nRecursionError: maximum recursion depth exceeded",
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.move(Main.java:3)\n\tat Main.move(Main.java:3)",
        "/home/t.js:1\nfunction f(n, a, c) {\n          ^\n\nRangeError: Maximum call stack size exceeded\n    at f (/home/t.js:1:11)\n\nNode.js v20.1.0",
        "bash: line 1:  4242 Segmentation fault      (core dumped) ./a.out",
        "timeout: the monitored command dumped core\nSegmentation fault",
    ] {
        for (moves, bug) in
            [("", RecursionBug::NoBaseCase), ("Move disk 1 from A to C\n", RecursionBug::NoReturn)]
        {
            let verdict = check(&format!("{moves}{report}"), 3);
            assert!(matches!(verdict.outcome, MoveOutcome::Crashed(_)), "{report}");
            assert_eq!(verdict.bugs.first(), Some(&bug), "{report}");
        }
    }
}

#[test]
fn another_crash_is_quoted_without_blaming_the_base_case() {
    let verdict = check(
        "Traceback (most recent call last):\n  File \"t.py\", line 1\nValueError: bad int",
        3,
    );
    let MoveOutcome::Crashed(crash) = verdict.outcome else { panic!("{verdict:?}") };
    assert_eq!(crash.excerpt.text.to_string(), "ValueError: bad int");
    assert_eq!(verdict.bugs, []);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_deviation_is_the_first_difference_from_the_solution(
        puzzle in any_puzzle(5),
        correct_count in 1..250_usize,
        random_moves in prop::collection::vec((0..3_usize, 0..3_usize), 0..60),
    ) {
        let mut towers = Towers::new(puzzle.rule, puzzle.initial_pegs());
        let correct = puzzle.solve().iter_moves(0).take(correct_count).map(|next| (next.from, next.to));
        let attempts = correct.chain(random_moves.iter().map(|&(from, to)| (Peg::ALL[from], Peg::ALL[to])));
        let moves: Vec<_> = attempts.filter_map(|(from, to)| towers.apply_move(from, to).ok()).collect();
        let mut text = String::new();
        moves.iter().try_for_each(|legal| writeln!(text, "{}->{}", legal.from, legal.to)).unwrap();
        for disc_count in [None, Some(puzzle.disc_count)] {
            let mut legal_moves = Vec::new();
            let task = MoveTask { disc_count, rule: puzzle.rule, target: puzzle.target };
            let verdict = check_moves(text.as_bytes(), &MoveFormatOptions::default(), task, |legal| {
                legal_moves.push(legal);
                Ok(())
            }).unwrap();
            let solution: Vec<_> = verdict.puzzle.solve().iter_moves(0).collect();
            let common_count = solution.iter().zip(&moves).take_while(|(expected, actual)| expected == actual).count();
            prop_assert_eq!(&legal_moves, &moves);
            prop_assert_eq!(verdict.deviation.map(|deviation| deviation.move_index as usize), (solution != moves).then_some(common_count));
        }
    }
}
