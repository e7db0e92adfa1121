//! Move lists in many wordings.

use super::assert_descriptions;
use super::move_fixtures::*;
use crate::checker::moves::{MoveOutcome, MoveTask, check_moves};
use crate::parse::moves::MoveFormatOptions;
use crate::parse::{ParseError, Pattern, PegNames};
use crate::puzzle::hanoi::{Peg, Rule};

/// Returns the debug form of the outcome for three discs, or of the error.
fn describe_result(text: &str) -> String {
    let result = check_text(text, 3, &MoveFormatOptions::default());
    result.map_or_else(|error| format!("{error:?}"), |verdict| format!("{:?}", verdict.outcome))
}

fn list_readable_outputs() -> impl Iterator<Item = String> {
    READABLE_FORMATS
        .iter()
        .flat_map(|format| PEG_NAMES.map(|pegs| format_three_discs(format, pegs)))
}

#[test]
fn readable_formats_are_solved_with_any_peg_names_header_and_footer() {
    let wrap = |moves: String| {
        HEADERS
            .iter()
            .zip(FOOTERS)
            .map(move |(header, footer)| format!("{header}{moves}{}", footer.replace("{k}", "7")))
    };
    let cases: Vec<_> =
        list_readable_outputs().flat_map(wrap).map(|text| (text, "Solved(0)")).collect();
    assert_descriptions(&cases, describe_result);
}

#[test]
fn the_pattern_in_a_verdict_reads_the_same_moves() {
    for text in list_readable_outputs() {
        let pattern = check_text(&text, 3, &MoveFormatOptions::default()).unwrap().pattern;
        let verdict = check_text(&text, 3, &build_pattern_options(&pattern)).unwrap();
        assert_eq!(verdict.outcome, MoveOutcome::Solved(0), "{pattern} in\n{text}");
    }
}

#[test]
fn each_kind_of_list_gets_its_verdict_or_error() {
    let (sentences, arrows) = (
        format_three_discs("Move disk {d} from {f} to {t}\n", ABC),
        format_three_discs("{f}->{t}\n", ABC),
    );
    let runs: String = (1..4)
        .map(|n| format_moves(&generate_moves(n, CORRECT_CALLS), "{f}->{t}\n", ABC) + "\n")
        .collect();
    let cases = [
        (format!("to,from,disc\n{}", format_three_discs("{t},{f},{d}\n", ABC)), "Solved"),
        (
            format!("Step\tFrom\tTo\n{}", format_three_discs("{k}\t{f}\t{t}\n", ["1", "2", "3"])),
            "Solved",
        ),
        (sentences.replace("1 from", "1 from rod"), "Solved"),
        (sentences.replace("disk 1", "the top disk"), "Solved"),
        (format_three_discs("disc{d}from{f}to{t}\n", ABC), "Solved"),
        (format_three_discs("{f}{t} ", ABC), "Solved"),
        (sentences.replace("disk 2", "2 disks").replace("disk 3", "3 disks"), "Solved"),
        (format_three_discs(" {\n  \"to\": \"{t}\",\n  \"from\": \"{f}\"\n },\n", ABC), "Solved"),
        (format_three_discs("from{f}to{t}\n", ["left", "mid", "right"]), "NoMoves"),
        (format_three_discs("{t} is to take {f}'s disc\n", ABC), "UnknownDirection"),
        (format_three_discs("Move disk {d} from source {f} to destination {t}\n", ABC), "Solved"),
        (format_three_discs("call hanoi({d}) from {f} to {t}\n{f}->{t}\n", ABC), "Solved"),
        (format!("{}{arrows}", "checking 1\n".repeat(2500)), "Solved"),
        (format!("7\n{arrows}Fewest moves for 3 disks: 7.0"), "Solved"),
        (format!("3\n{arrows}The function was called 15 times\nDisk 1 moved 4 times"), "Solved"),
        (format_three_discs("Take disc {d} from {f} to {v} using {t}\n", ABC), "IllegalMove"),
        (format!("{arrows}A->C"), "IllegalMove"),
        (format!("1\n{arrows}"), "AmbiguousTotal"),
        (format!("{arrows}Total time steps: 4"), "AmbiguousTotal"),
        (format!("{arrows}Total time steps: 7"), "Solved"),
        (format!("{arrows}Time for all moves: 4 ms"), "Solved"),
        (format!("{arrows}Time for all moves: 0.004"), "Solved"),
        (format!("{arrows}Total: 8"), "WrongTotal { line_number: 8, total: 8 }"),
        (format!("8\n{arrows}"), "WrongTotal { line_number: 1"),
        (format!("{arrows}3个盘子共需0步"), "WrongTotal"),
        (format_three_discs("{f}->{t} ", ABC) + "in 6 moves", "WrongTotal"),
        (format_three_discs("{f}->{t}\nmoves: {k}\n", ABC) + "Total moves: 9", "WrongTotal"),
        (format!("{arrows}Total moves: 8 (the fewest is 7)"), "WrongTotal"),
        (format!("Source: A\nTarget: C\n{arrows}"), "Solved"),
        (format_three_discs("\u{fffd}{t}\u{fffd}{f}\n", ABC), "UnknownDirection"),
        (format!("{arrows}8"), "AmbiguousTotal"),
        (format!("{sentences}Then C goes to A"), "AmbiguousMove(Excerpt { line_number: 8"),
        (format!("Plan: A->C\n{arrows}"), "AmbiguousMove(Excerpt { line_number: 1"),
        (
            sentences.replace("disk 3 from A to C", "disk 3 fr"),
            "AmbiguousMove(Excerpt { line_number: 4",
        ),
        (arrows.replace("C->B", "C->"), "AmbiguousMove(Excerpt { line_number: 3"),
        (arrows.replace("C->B", "C->D"), "AmbiguousMove(Excerpt { line_number: 3"),
        (
            format_three_discs("{f} {t}\n", ["1", "2", "3"]).replace("3 2", "4 2"),
            "AmbiguousMove(Excerpt { line_number: 3",
        ),
        (sentences.replace("disk 1", "disk 9").replace("disk 3", "disk 1"), "IllegalMove"),
        (runs, "SeveralRuns(7)"),
        (format_three_discs(" {f}->{t}", ABC) + "Press any key to continue . . .", "Solved"),
        (format_three_discs(" {f}->{t}", ABC) + "ann@lab:~$", "AmbiguousMove"),
        (format_three_discs(" {f}->{t}", ABC) + "Bye", "Solved"),
        (format!("{arrows}hanoi() ran 15 times"), "Solved"),
        (format!("{arrows}Illegal moves: 0"), "Solved"),
        (format_three_discs("Move the {d}th disk from {f} to {t}\n", PEG_NAMES[2]), "Solved"),
        (format!("Disk from,To\n{}", format_three_discs("{f},{t}\n", PEG_NAMES[2])), "Solved"),
        (format!("Total pegs: 3\n{arrows}Minimum moves: 2^3 - 1"), "Solved"),
        (format!("{arrows}Moves: 2^3 - 1 = 8"), "AmbiguousTotal"),
        (format!("{arrows}The recursive solution took 8 moves"), "WrongTotal"),
        (format_three_discs("call hanoi({d}) {f}->{t}\n{f}->{t}\n", ABC), "Solved"),
        ("Solution steps: A->B\nA->C\nB->C\n".repeat(4), "IllegalMove"),
        (format!("Enter n: {arrows}Enter n: {arrows}"), "SeveralRuns(8)"),
        (
            format_three_discs("{f} to {t}\n", ["red", "green", "blue"]),
            "UnknownPegNames(\"red,green,blue\")",
        ),
        (format_three_discs("{f} to {t}\n", ["A", "T", "C"]), "UnknownPegNames(\"A,T,C\")"),
        ("A: 3 2\nB:\nC: 1\nA: 3\nB: 2\nC: 1".into(), "AmbiguousMove"),
        ("Moving 3 disks from A to C".into(), "NoMoves"),
        (String::new(), "EmptyInput"),
    ];
    assert_descriptions(&cases, describe_result);
}

#[test]
fn every_number_in_a_move_is_accounted_for() {
    let arrows = format_three_discs("{f}->{t}\n", ABC);
    let cases = [
        (format_three_discs("皿2を{f}から{t}へ\n", ABC), "IllegalMove"),
        (format_three_discs("접시 2를 {f}에서 {t}로\n", ABC), "IllegalMove"),
        (format_three_discs("disk {k}: {f}->{t}\n", ABC), "IllegalMove"),
        (format_three_discs("step {k} (5): {f}->{t}\n", ABC), "UnexplainedNumber"),
        (format_three_discs("step {d}: {f}->{t}\n", ABC), "UnexplainedNumber"),
        (format_three_discs("Step {k}/7: {f}->{t}\n", ABC), "Solved"),
        (format_three_discs("Step {k}/8: {f}->{t}\n", ABC), "WrongTotal"),
        (format_three_discs("Move 1 disk from {f} to {t}\n", ABC), "Solved"),
        (format_three_discs("from {f} to {t} using {f}\n", ABC), "UnexplainedNumber"),
        (
            format!("enter the height{}", format_three_discs("move from {f} to {t}\n", ABC)),
            "AmbiguousMove",
        ),
        (arrows.replace("C->B", "C->B (5)"), "UnexplainedNumber"),
        (format!("{arrows}Number of moves for 3 disks is 8"), "AmbiguousTotal"),
        (format!("{arrows}Moves left: 0"), "Solved"),
        (format!("{arrows}Ferdig etter 0 trekk"), "AmbiguousTotal"),
        (format!("{arrows}ans=3"), "AmbiguousTotal"),
        (format!("{arrows}총 8번 이동했습니다"), "WrongTotal"),
        (format!("Enter n: 8\n{arrows}"), "AmbiguousTotal"),
        (format_three_discs("[{k}/1] disk {d}: {f}->{t}\n", ABC), "WrongTotal"),
        (format_three_discs("2024-03-01 12:00:0{k},002 - INFO - {f}->{t}\n", ABC), "Solved"),
        (format_three_discs("第{k}次移动: {d}号圆盘 {f}---->{t}\n", PEG_NAMES[2]), "Solved"),
        (format!("{arrows}Total moves: None"), "AmbiguousTotal"),
        (format!("{arrows}Ferdig etter 8 trekk"), "AmbiguousTotal"),
        (format!("{arrows}hanoi was called 8 times"), "AmbiguousTotal"),
        (format_three_discs("put on {t} what is on {f}\n", ABC), "UnknownDirection"),
        (
            format!("to,from,\"note; more\"\n{}", format_three_discs("{t},{f},\"a,\nb\"\n", ABC)),
            "Solved",
        ),
    ];
    assert_descriptions(&cases, describe_result);
}

#[test]
fn an_offered_pattern_has_the_pegs_as_written_with_the_disc_and_the_total() {
    let text = format_three_discs("ring {d} fra {t} til {f}\n", ABC) + "Total moves: 6";
    let error = check_text(&text, 3, &MoveFormatOptions::default()).unwrap_err();
    let ParseError::UnknownDirection(_, offer) = error else { panic!("{error:?}") };
    assert_eq!(offer.as_deref(), Some("ring {disc} fra {from} til {to}{or}Total moves: {total}"));
}

#[test]
fn no_pattern_is_offered_if_another_line_is_in_doubt() {
    let moves = format_three_discs("ring {d} fra {f} til {t}\n", ABC);
    let cases = [
        (format!("{moves}Ferdig: alt gikk fra A til C"), "AmbiguousMove"),
        (format!("{moves}Ferdig etter 9 trekk"), "AmbiguousTotal"),
    ];
    assert_descriptions(&cases, describe_result);
}

#[test]
fn the_total_field_of_a_pattern_is_checked() {
    let text = format_three_discs("{f}->{t}\n", ABC) + "Sum 6";
    let verdict =
        check_text(&text, 3, &build_pattern_options("{from}->{to}{or}Sum {total}")).unwrap();
    assert_eq!(verdict.outcome, MoveOutcome::WrongTotal { line_number: 8, total: 6 });
}

#[test]
fn pegs_may_be_given_any_names() {
    for list in ["src,tmp,dst", "天，地，人", "T1,T2,T3", "30,20,10", "big one,mid one,far one"]
    {
        let pegs: Vec<_> = list.split([',', '，']).collect();
        let text = format_three_discs("{d}: {f} -> {t}\n", pegs.try_into().unwrap());
        for pattern in [None, Pattern::parse_move_pattern("{from} -> {to}").ok()] {
            let verdict = check_text(
                &text,
                3,
                &MoveFormatOptions { peg_names: PegNames::parse(list), pattern },
            );
            assert_eq!(verdict.unwrap().outcome, MoveOutcome::Solved(0), "{list}");
        }
    }
}

#[test]
fn suggested_peg_names_fit_the_target() {
    let text = format_three_discs("{f} {t}\n", ["gold", "iron", "tin"]);
    for (target, expected) in [(Peg::C, "gold,iron,tin"), (Peg::B, "gold,tin,iron")] {
        let task = MoveTask { disc_count: Some(3), rule: Rule::Classic, target };
        let result = check_moves(text.as_bytes(), &MoveFormatOptions::default(), task, |_| Ok(()));
        assert!(
            matches!(&result, Err(ParseError::UnknownPegNames(names)) if names == expected),
            "{result:?}"
        );
    }
}

#[test]
fn a_verdict_says_whether_its_pattern_alone_reads_other_lines() {
    for (format, expected) in
        [("from peg_{f} to peg_{t}\n", false), ("call hanoi({d}) {f}->{t}\n{f}->{t}\n", true)]
    {
        let verdict =
            check_text(&format_three_discs(format, ABC), 3, &MoveFormatOptions::default());
        assert_eq!(verdict.unwrap().pattern_reads_differently, expected, "{format}");
    }
}
