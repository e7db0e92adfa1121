//! Leaving orders in many wordings.

use std::sync::Arc;

use super::assert_descriptions;
use super::order_fixtures::*;
use crate::checker::orders::{CountingBug, OrderOutcome};
use crate::parse::ParseError;
use crate::puzzle::josephus::{JosephusConfig, Passwords};

/// Returns the debug form of the outcome or of the error.
fn describe_result(text: &str, config: &JosephusConfig, only_survivors: bool) -> String {
    check_text(text, config, only_survivors, None)
        .map_or_else(|error| format!("{error:?}"), |verdict| format!("{:?}", verdict.outcome))
}

/// Asserts that the result for each text and circle starts as expected.
fn assert_results(only_survivors: bool, cases: &[(&str, &JosephusConfig, &str)]) {
    let results = cases.iter().map(|&(text, config, expected)| {
        (text, expected, describe_result(text, config, only_survivors))
    });
    let failures: Vec<_> = results
        .filter(|(_, expected, actual)| !actual.starts_with(expected))
        .map(|failure| format!("{failure:?}"))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn readable_formats_get_a_verdict_whether_right_or_wrong() {
    let config = JosephusConfig::new(9, 4);
    let mut cases = Vec::new();
    for (bug, expected) in
        [(None, "Right"), (Some(CountingBug::ResumesLate), "WrongSeat { turn_index: 1,")]
    {
        for (format, last_format) in
            READABLE_FORMATS.iter().flat_map(|format| SURVIVOR_FORMATS.map(|last| (format, last)))
        {
            let answer = format_order(&generate_order(&config, bug), &config, format, last_format);
            for (header, footer) in HEADERS.iter().zip(FOOTERS.iter().cycle()) {
                cases.push((format_header(header, &config) + &answer + footer, expected));
            }
        }
    }
    assert_descriptions(&cases, |text| describe_result(text, &config, false));
}

#[test]
fn each_kind_of_answer_gets_its_verdict_or_error() {
    let (seven, from_zero) = (
        JosephusConfig::new(7, 3),
        JosephusConfig { first_seat_number: 0, ..JosephusConfig::new(7, 3) },
    );
    let with_passwords = JosephusConfig {
        passwords: Passwords::Listed(Arc::new(vec![2, 5, 1, 4, 3])),
        ..JosephusConfig::new(5, 2)
    };
    let cases = [
        ("3 6 2\n7 5 1\n4", &seven, "Right"),
        ("Josephus(7, 3) = [3, 6, 2, 7, 5, 1, 4]", &seven, "Right"),
        ("7 3\n1 2 3 4 5 6 7\n3 6 2 7 5 1 4\n4", &seven, "Right"),
        ("By array: 3 6 2 7 5 1 4\nBy list: 3 6 2 7 5 1 4", &seven, "Right"),
        (
            "password,seat,turn\n9,3,1\n9,6,2\n9,2,3\n9,7,4\n9,5,5\n9,1,6\n9,4,7",
            &seven,
            "UnexplainedNumber",
        ),
        ("5 is out\n3 6 2 7 5 1 4", &seven, "UnexplainedNumber"),
        ("请按顺序输入,以0结尾\n3 6 2 7 5 1 4", &seven, "Right"),
        ("More [1/0]? More [1/0]? More [1/0]? More [1/0]?\n3 6 2 7 5 1 4", &seven, "Right"),
        ("Enter m: 3\n3\n6\n2\n7\n5\n1\n4", &seven, "Right"),
        ("3 6 2 7 5 1\nDone in 4 ms", &seven, "Unfinished(6"),
        ("3 6 2", &seven, "Unfinished(3"),
        ("3 6 2 7 5 1 4 4", &seven, "WrongSeat { turn_index: 7"),
        ("3 3 3 9", &seven, "WrongSeat { turn_index: 1"),
        ("Mine: 3 3 5 4 6 2 1\nExpected: 3 6 2 7 5 1 4", &seven, "UnexplainedNumber"),
        ("n=5 m=2: 2 4 1 5 3\nn=7 m=3: 3 6 2 7 5 1 4", &seven, "UnexplainedNumber"),
        ("Order: 3627514", &seven, "NoSeats"),
        ("3 6\n6 5\n2 4\n7 3\n5 2\n1 1\n4 0", &seven, "Right"),
        ("3 6 2 7 5 1 4\nAnswer: 3", &seven, "WrongSurvivors"),
        ("7\n3\n3\n6\n2\n7\n5\n1\n4", &seven, "Right"),
        ("n,m\u{fffd}3 6 2 7 5 1 4", &seven, "Right"),
        ("Josephus(2, 3) = [1, 2]", &JosephusConfig::new(2, 3), "Right"),
        ("Josephus(2, 3) = [2, 1]", &JosephusConfig::new(2, 3), "NoSeats"),
        ("第1个出列的是甲\n第2个出列的是乙\n第3个出列的是丙", &seven, "NoSeats"),
        ("Random passwords? Enter (1/0): 3 6 2 7 5 1 4 Enter 0 to quit:", &seven, "Right"),
        ("Final try 2\n3 6 2 7 5 1 4", &seven, "AmbiguousSurvivor"),
        ("Enter n:\n7\nEnter m:\n3\n3\n6\n2\n7\n5\n1\n4", &seven, "Right"),
        ("$ ./hw2 7 3\n3\n6\n2\n7\n5\n1\n4", &seven, "Right"),
        ("Expected: 3 6 2 7 5 1 4\nGot: 3 4 5 6 7 1 2", &seven, "NoSeats"),
        ("3 6 2 7 5 1 4ann@lab3:~/hw2$ ", &seven, "Right"),
        ("3 6 2 7 5 1 (4)", &seven, "Right"),
        ("Seat  Leaves in round\n1 6\n2 3\n3 1\n4 7\n5 5\n6 2\n7 4", &seven, "NoSeats"),
        ("1 4 5\n2 3 4\n3 3 6\n4 1 2\n5 1 3\n6 0 1", &JosephusConfig::new(6, 5), "Right"),
        ("Circle:\n1 2 3 4 5 6\n7\n3\n6\n2\n7\n5\n1\n4", &seven, "Right"),
        ("5 1 4 2 3", &with_passwords, "NoSeats"),
        ("3 STEPS OUT\n6 steps out\n2 steps out", &seven, "Unfinished(3"),
        ("1 2 3 4 5 6 7", &seven, "NoSeats"),
        ("1 2 3 4 5 6 7\nCy is out\nFlo is out", &seven, "NoSeats"),
        ("3,6,2,7,5,1,4ann@lab:~$", &seven, "Right"),
        ("Try 3\n3 6 2 7 5 1", &seven, "Unfinished(6"),
        ("Try 4\n3 6 2 7 5 1", &seven, "Unfinished(6"),
        ("2 5 1 6 4 0 3", &seven, "SeatZero(1)"),
        ("1 2 4 5 6 7\n1 2 4 5 7\n1 4 5 7\n1 4 5\n1 4\n4", &seven, "NoSeats"),
        ("Round 1: Cy is out\nRound 2: Flo is out", &seven, "NoSeats"),
        ("1. Cy\n2. Flo\n3. Bo\n4. Gus\n5. Ed\n6. Al\n7. Di", &seven, "NoSeats"),
        ("2 5 1 6 4 0 3", &from_zero, "Right"),
    ];
    assert_results(false, &cases);
}

#[test]
fn survivors_beside_an_order_are_checked_or_unreadable() {
    let (seven, two_survivors) = (
        JosephusConfig::new(7, 3),
        JosephusConfig { survivor_count: 2, ..JosephusConfig::new(7, 3) },
    );
    let cases = [
        ("3 6 2 7 5 1 4\nSurvivor: None", &seven, "AmbiguousSurvivor"),
        ("3 6 2 7 5 1 4\nJ(7,3) = None", &seven, "AmbiguousSurvivor"),
        ("3 6 2 7 5 1 4\nNone", &seven, "Right"),
        ("5 4 6 2 3 1\nOnly 1 person left: 6", &JosephusConfig::new(6, 5), "WrongSurvivors"),
        ("5 4 6 2 3\nSurvivor (1-indexed): 1", &JosephusConfig::new(6, 5), "Right"),
        ("Person 4 survives\nOrder: 3 6 2 7 5 1", &seven, "Right"),
        ("3 6 2 7 5 1\nAfter 4 rounds the survivor is 5", &seven, "WrongSurvivors"),
        ("3 6 2 7 5 1 4\nSurvivor: 5 (password 4)", &seven, "WrongSurvivors"),
        ("3 6 2 7 5 1 4\n5 takes the prize", &seven, "WrongSurvivors"),
        ("Enter the number of survivors: 2\n3 6 2 7 5", &two_survivors, "Right"),
        ("3 6 2 7 5 1\nWinner: 4\nWinner: 4", &seven, "Right"),
        ("3 6 2 7 5 1\nThe game is won by 4", &seven, "Right"),
        ("3 6 2 7 5 1 4\nThe game is won by 5", &seven, "WrongSurvivors"),
        ("Elimination process: 3 6 2 7 5 1\nSurvivor of the process: 4", &seven, "Right"),
        ("3 6 2 7 5 1 4\nPeople left: 1", &seven, "AmbiguousSurvivor"),
        ("3 6 2 7 5 1\nThe winner is Dan", &seven, "AmbiguousSurvivor"),
        ("3 6 2 7 5\nLuck 2", &two_survivors, "UnexplainedNumber"),
        ("3 6 2 7 5 1\nOnly 1 person is left: 4", &seven, "Right"),
        ("3 6 2 7 5 1\nWinner of game 1: 4", &seven, "Right"),
        ("3 6 2 7 5\nSurvivor 1: 1\nSurvivor 2: 4", &two_survivors, "Right"),
        ("3 6 2 7 5\nSurvivors: person 1 and person 4", &two_survivors, "Right"),
        ("3 6 2 7 5\nLucky ones: 1 5", &two_survivors, "WrongSurvivors"),
        ("3 6 2 7 5 1 4\nThe survivor is -1", &seven, "WrongSurvivors"),
        ("3 6 2 7 5 1\nThe $100 prize goes to person 4 @ last", &seven, "AmbiguousSurvivor"),
        ("1 2 3 4 5 6 7\n3 6 2 7 5\nWinner: 4", &seven, "Unfinished(5"),
        (
            "1 2 3 4 5 6 7\nOut: 2\nOut: 3\nOut: 4\nOut: 5\nOut: 6\nOut: 7\nWinner: 1",
            &seven,
            "WrongSeat",
        ),
        ("1 kills 2\n3 kills 1\n3 survives", &JosephusConfig::new(3, 2), "Right"),
        ("4", &seven, "OnlySurvivors(1)"),
        ("1 2 3 4 5 6 7\nThe winner is 4", &seven, "OnlySurvivors(1)"),
        ("3 6 2 7 5\nSurvivors: 1 and 4", &seven, "UnexplainedNumber"),
        ("3 6 2 7 5", &two_survivors, "Right([1, 4])"),
        ("3 6 2 7 5 4 1", &two_survivors, "Right"),
        ("3 6 2 7 5\nLeft: [4, 1]", &two_survivors, "Right"),
        ("3 6 2 7 5\nLeft: [4, 2]", &two_survivors, "WrongSurvivors"),
        ("3 6 2 7 5 1", &two_survivors, "WrongSurvivors"),
    ];
    assert_results(false, &cases);
}

#[test]
fn survivors_alone_are_checked_or_unreadable() {
    let (seven, two_survivors) = (
        JosephusConfig::new(7, 3),
        JosephusConfig { survivor_count: 2, ..JosephusConfig::new(7, 3) },
    );
    let cases = [
        ("Survivor (1-based): 4", &seven, "Right"),
        ("The survivor among 6 is 4", &seven, "Right"),
        ("Homework 4\nSegmentation fault", &seven, "Crashed"),
        ("Survivor: -4", &seven, "WrongSurvivors"),
        ("Enter n:\n7\nEnter m:\n3\n4", &seven, "Right"),
        ("Only 1 person is left: 0", &JosephusConfig::new(8, 2), "WrongSurvivors"),
        ("Result: 7\nLuck 2", &seven, "UnexplainedNumber"),
        ("The winner is Di\nLuck: 2", &seven, "UnlabelledSurvivor"),
        ("4", &seven, "Right"),
        ("Enter m: 3\nFor 7 people the answer is 4", &seven, "Right"),
        ("3 6 2 7 5 1 4", &seven, "Right"),
        ("4 1", &two_survivors, "Right"),
        ("The survivor is 3", &seven, "WrongSurvivors"),
        ("n=5: survivor 3\nn=7: survivor 4", &seven, "NoSeats"),
    ];
    assert_results(true, &cases);
}

#[test]
fn a_pattern_reads_any_wording() {
    let config = JosephusConfig::new(7, 3);
    let duel = format_order(
        &generate_order(&config, None),
        &config,
        "{p} kills {s} of {c}; ",
        "and {s} walks off",
    );
    let winner_first = "Winner: 4\nGone: 3(9) 6(9) 2(9) 7(9) 5(9) 1(9)";
    for (text, only_survivors, pattern) in [
        (duel.as_str(), false, "kills {seat}{or}{seat} walks"),
        (winner_first, false, "Gone: {seats}{or}Winner: {survivor}"),
        (winner_first, true, "Gone: {seats}{or}Winner: {survivor}"),
    ] {
        assert_eq!(
            check_text(text, &config, only_survivors, Some(pattern)).unwrap().outcome,
            OrderOutcome::Right(vec![4])
        );
    }
    assert!(matches!(
        check_text(&duel, &config, false, Some("{seat}")),
        Err(ParseError::TooManyMatches(_))
    ));
    assert!(matches!(
        check_text(&duel, &config, false, Some("#{seat}")),
        Err(ParseError::PatternNotMatched)
    ));
}

#[test]
fn a_bug_is_named_only_if_it_prints_exactly_the_answer() {
    let passwords = Passwords::Listed(Arc::new(vec![5, 1, 7, 2, 4, 8, 3, 9, 6, 2, 4]));
    let with_passwords = JosephusConfig { passwords, ..JosephusConfig::new(11, 6) };
    let find_bugs = |order: &[u32], config, only_survivors| {
        check_text(&format_order(order, config, "{s} ", ""), config, only_survivors, None)
            .unwrap()
            .bugs
    };
    for bug in LOOP_BUGS {
        assert_eq!(
            find_bugs(&generate_order(&with_passwords, Some(bug)), &with_passwords, false),
            [bug]
        );
    }
    let seven = JosephusConfig::new(7, 3);
    assert_eq!(
        find_bugs(&generate_order(&JosephusConfig::new(9, 3), None), &seven, false),
        [CountingBug::OtherPeopleCount(9)]
    );
    assert_eq!(find_bugs(&[3, 6, 2, 7, 1, 5, 4], &seven, false), []);
    assert_eq!(find_bugs(&[3], &seven, true)[0], CountingBug::OtherFirstSeat(0));
}
