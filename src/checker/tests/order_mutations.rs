//! Seeded mutations of correct leaving orders.

use proptest::prelude::*;
use proptest::sample::select;

use super::order_fixtures::*;
use super::{NOISE_LINES, insert_line};
use crate::checker::orders::{CountingBug, OrderOutcome, OrderVerdict};
use crate::puzzle::josephus::JosephusConfig;
use crate::testing::seeded;

/// One edit to a correct order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mutation {
    None,
    Bug(CountingBug),
    Swap,
    Delete,
    Repeat,
    Increment,
}

#[derive(Clone, Debug)]
struct GeneratedOutput {
    config: JosephusConfig,
    text: String,
    is_correct: bool,
}

fn generate_output() -> impl Strategy<Value = GeneratedOutput> {
    use Mutation::*;
    let config = (5..16_u32, 1..9_u64, 0..2_u32, select(&[0, 0, 1, 2, 3])).prop_map(
        |(people_count, count, first_seat_number, survivor_count)| JosephusConfig {
            first_seat_number,
            survivor_count,
            ..JosephusConfig::new(people_count, count)
        },
    );
    let mutation = prop_oneof![1 => select(&LOOP_BUGS[..6]).prop_map(Bug), 3 => select(&[None, None, None, Swap, Delete, Repeat, Increment])];
    let format =
        (select([&READABLE_FORMATS[..], &UNUSUAL_FORMATS].concat()), select(&SURVIVOR_FORMATS));
    (config, mutation, 0..15_usize, format, select(&HEADERS), select(&FOOTERS)).prop_map(
        |(config, mutation, index, (format, last_format), header, footer)| {
            let list_seats = |bug| {
                let order =
                    generate_order(&config, bug).into_iter().take(config.turn_count() as usize);
                order.map(|seat| seat - 1 + config.first_seat_number).collect::<Vec<_>>()
            };
            let correct = list_seats(Option::None);
            let mut order = correct.clone();
            let index = index % (order.len() - 1);
            match mutation {
                None => {}
                Bug(bug) => order = list_seats(Some(bug)),
                Swap => order.swap(index, index + 1),
                Delete => _ = order.remove(index),
                Repeat => order[index + 1] = order[index],
                Increment => order[index + 1] += 1,
            }
            let last_format = if config.survivor_count == 0 { last_format } else { "" };
            let text = format_header(header, &config)
                + &format_order(&order, &config, format, last_format)
                + footer;
            GeneratedOutput { config, text, is_correct: order == correct }
        },
    )
}

fn is_right(verdict: &OrderVerdict) -> bool {
    matches!(verdict.outcome, OrderOutcome::Right(_))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn neither_a_verdict_nor_its_pattern_is_false(output in generate_output()) {
        if let Ok(verdict) = check_text(&output.text, &output.config, false, None) {
            prop_assert_eq!(is_right(&verdict), output.is_correct, "{:?} in\n{}", verdict, output.text);
            if !verdict.pattern_reads_differently {
                let by_pattern = check_text(&output.text, &output.config, false, Some(&verdict.pattern)).unwrap();
                prop_assert_eq!(is_right(&by_pattern), output.is_correct, "{:?} in\n{}", by_pattern, output.text);
            }
        }
    }

    #[test]
    fn a_line_of_noise_never_flips_a_verdict(output in generate_output(), noise in select(&NOISE_LINES), index in 0..100_usize) {
        let text = insert_line(&output.text, index, noise);
        if let Ok(verdict) = check_text(&text, &output.config, false, None) {
            prop_assert_eq!(is_right(&verdict), output.is_correct, "{:?} in\n{}", verdict, text);
        }
    }
}
