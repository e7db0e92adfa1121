//! Seeded mutations of correct move lists.

use proptest::prelude::*;
use proptest::sample::select;

use super::move_fixtures::*;
use super::{NOISE_LINES, insert_line};
use crate::checker::moves::MoveOutcome;
use crate::parse::ParseError;
use crate::parse::moves::MoveFormatOptions;
use crate::testing::seeded;

/// One edit to a correct list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mutation {
    None,
    PermuteCall(usize, [usize; 3]),
    Delete,
    Duplicate,
    Reverse,
    ChangeTarget,
    ChangeDisc,
    ChangeTotal,
}

#[derive(Clone, Debug)]
struct GeneratedOutput {
    disc_count: usize,
    text: String,
    is_correct: bool,
}

fn generate_output() -> impl Strategy<Value = GeneratedOutput> {
    use Mutation::*;
    let mutation = prop_oneof![
        1 => (0..2_usize, select(&PERMUTATIONS)).prop_map(|(call_index, pegs)| PermuteCall(call_index, pegs)),
        5 => select(&[None, None, Delete, Duplicate, Reverse, ChangeTarget, ChangeDisc, ChangeTotal]),
    ];
    let format = (select([&READABLE_FORMATS[..], &UNUSUAL_FORMATS].concat()), select(&PEG_NAMES));
    let context = (select(&HEADERS), select(&INTERLEAVED_LINES), select(&FOOTERS));
    (2..6_usize, mutation, 0..31_usize, format, context).prop_map(
        |(disc_count, mutation, index, (format, pegs), (header, interleaved, footer))| {
            let mut calls = CORRECT_CALLS;
            if let PermuteCall(call_index, arguments) = mutation {
                calls[call_index] = arguments;
            }
            let mut moves = generate_moves(disc_count, calls);
            let index = index % moves.len();
            let PlainMove { disc, from, to } = moves[index];
            match mutation {
                Delete => _ = moves.remove(index),
                Duplicate => moves.insert(index, moves[index]),
                Reverse => moves[index] = PlainMove { disc, from: to, to: from },
                ChangeTarget => moves[index].to = 3 - from - to,
                ChangeDisc => moves[index].disc = disc + 1,
                _ => {}
            }
            let is_correct = is_solution(disc_count, &moves)
                && !(mutation == ChangeTotal && footer.contains("{k}"))
                && !(mutation == ChangeDisc && (format.contains("{d}") || format.contains("{z}")));
            let total = moves.len() + usize::from(mutation == ChangeTotal);
            let format = if format.ends_with('\n') {
                format!("{format}{interleaved}")
            } else {
                format.into()
            };
            let text = [
                header,
                &format_moves(&moves, &format, pegs),
                &footer.replace("{k}", &total.to_string()),
            ]
            .concat();
            GeneratedOutput { disc_count, text, is_correct }
        },
    )
}

/// Returns whether `text` passes, or `None` if it is unreadable.
fn check_passes(text: &str, disc_count: usize, options: &MoveFormatOptions) -> Option<bool> {
    check_text(text, disc_count, options)
        .ok()
        .map(|verdict| matches!(verdict.outcome, MoveOutcome::Solved(_)))
}

proptest! {
    #![proptest_config(seeded(800))]

    #[test]
    fn no_verdict_is_false(output in generate_output()) {
        let passes = check_passes(&output.text, output.disc_count, &MoveFormatOptions::default());
        prop_assert_ne!(passes, Some(!output.is_correct), "{}", output.text);
    }

    #[test]
    fn a_line_of_noise_never_flips_a_verdict(output in generate_output(), noise in select(&NOISE_LINES), index in 0..100_usize) {
        let text = insert_line(&output.text, index, noise);
        let passes = check_passes(&text, output.disc_count, &MoveFormatOptions::default());
        prop_assert_ne!(passes, Some(!output.is_correct), "{}", text);
    }

    #[test]
    fn an_offered_pattern_never_passes_a_wrong_list(output in generate_output()) {
        let text = output.text.replace("from", "fra").replace(" to ", " til ");
        if let Err(ParseError::UnknownDirection(_, Some(offer))) = check_text(&text, output.disc_count, &MoveFormatOptions::default()) {
            let passes = check_passes(&text, output.disc_count, &build_pattern_options(&offer));
            prop_assert!(passes == Some(false) || (passes == Some(true) && output.is_correct), "{} in\n{}", offer, text);
        }
    }
}
