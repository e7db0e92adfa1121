//! Encodings, limits and arbitrary bytes, through every parser.

use std::io::{self, Read};

use encoding_rs::{GBK, UTF_8};
use proptest::prelude::*;

use super::moves::MoveFormatOptions;
use super::*;
use crate::checker::moves::{MoveTask, check_moves};
use crate::checker::orders::{OrderOutcome, OrderTask, check_order};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Peg, Rule};
use crate::puzzle::josephus::JosephusConfig;
use crate::testing::seeded;
use crate::text::SanitizedExcerpt;

const THREE_DISCS: MoveTask = MoveTask { disc_count: Some(3), rule: Rule::Classic, target: Peg::C };

/// Runs each parser on the input that `open` returns. A success gives the pattern that was read.
fn run_all_parsers(open: &dyn Fn() -> Box<dyn Read>) -> [Result<String, ParseError>; 4] {
    let decode = || decode_input(open(), UTF_8);
    let check_seats = |only_survivors| {
        let task =
            OrderTask { config: JosephusConfig::textbook_example(), only_survivors, pattern: None };
        check_order(decode(), &task).map(|verdict| verdict.pattern)
    };
    [
        check_moves(decode(), &MoveFormatOptions::default(), THREE_DISCS, |_| Ok(()))
            .map(|verdict| verdict.pattern),
        check_seats(false),
        check_seats(true),
        parse_passwords(LineReader::with_chunking(decode()), None, 100).map(|_| String::new()),
    ]
}

fn read_all_lines(mut reader: LineReader) -> Vec<String> {
    std::iter::from_fn(|| {
        reader.read_line().unwrap().map(|(number, text)| format!("{number} {text}"))
    })
    .collect()
}

#[test]
fn an_endless_line_meets_the_line_limit() {
    for result in run_all_parsers(&|| Box::new(io::repeat(0))) {
        assert!(matches!(result, Err(ParseError::LineTooLong(1))), "{result:?}");
    }
}

#[test]
fn endless_text_without_records_meets_the_idle_limit() {
    let blank_lines = format!("{:1000}\n", "").repeat(MAX_IDLE_BYTES / 900);
    for prefix in ["", "{\n", "from,to,seat,password\nA,C,1,1\n\""] {
        for result in
            run_all_parsers(&|| Box::new(io::Cursor::new(format!("{prefix}{blank_lines}"))))
        {
            assert!(matches!(result, Err(ParseError::IdleLimit(_))), "{prefix}: {result:?}");
        }
    }
}

#[test]
fn too_many_passwords_meet_their_limit() {
    let result =
        parse_passwords(LineReader::with_chunking("7 ".repeat(1000).as_bytes()), None, 100);
    assert!(matches!(result, Err(ParseError::Passwords(PasswordError::TooMany(100)))));
}

#[test]
fn lines_do_not_depend_on_the_size_of_each_read() {
    let bytes = "a\r\n\r\n\x1b]never closed\n第１\r\x1b[31mb\x1b[0m\nd".as_bytes();
    for capacity in 1..=bytes.len() {
        let reader = LineReader::new(io::BufReader::with_capacity(capacity, bytes));
        assert_eq!(read_all_lines(reader), ["1 a", "2 ", "3 ", "4 第1", "5 b", "6 d"]);
    }
}

#[test]
fn the_encoding_applies_unless_a_byte_order_mark_overrides_it() {
    let utf16: Vec<_> = "\u{feff}从A".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, encoding) in
        [(&b"\xb4\xd3A"[..], GBK), (&utf16, UTF_8), (&utf16, GBK), ("\u{feff}从A".as_bytes(), GBK)]
    {
        assert_eq!(read_all_lines(LineReader::new(decode_input(bytes, encoding))), ["1 从A"]);
    }
}

#[test]
fn a_long_list_is_split_between_its_numbers() {
    let numbers: Vec<u64> = (1..40_000).collect();
    let task =
        OrderTask { config: JosephusConfig::new(39_999, 1), only_survivors: false, pattern: None };
    for separator in [" ", ",", ", ", "，", ";", "\t"] {
        let text = numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(separator);
        assert_eq!(
            parse_passwords(LineReader::with_chunking(text.as_bytes()), None, 50_000).unwrap(),
            numbers
        );
        assert_eq!(
            check_order(text.as_bytes(), &task).unwrap().outcome,
            OrderOutcome::Right(vec![39_999])
        );
    }
}

#[test]
fn an_invalid_pattern_is_rejected_with_its_cause() {
    let unknown = PatternError::UnknownField(SanitizedExcerpt::new("{form}"));
    assert_eq!(Pattern::parse_move_pattern("{form} {to}").unwrap_err(), unknown);
    for text in ["{from}", "{from} {to} {to}", "{from} {to} {seat}", "{from} {to}{or}", "{total}"] {
        assert_eq!(
            Pattern::parse_move_pattern(text).unwrap_err(),
            PatternError::NotAMove,
            "{text}"
        );
    }
    assert_eq!(Pattern::parse_order_pattern("{} out").unwrap_err(), PatternError::NotASeat);
}

#[test]
fn peg_names_must_be_three_and_distinct() {
    for list in ["a,b", "a,A,b", "a,,b", "a,b,c,d"] {
        assert_eq!(PegNames::parse(list), None, "{list}");
    }
}

/// Generates bytes that are often nearly a list, since purely random ones are rejected at once.
fn generate_bytes() -> impl Strategy<Value = Vec<u8>> {
    let fragments = [
        "A",
        "B",
        "C",
        "0",
        "1",
        "2",
        "3",
        "6",
        "->",
        " ",
        "\n",
        "\n",
        "\r",
        ",",
        ":",
        "\x1b[",
        "\u{9b}",
        "从",
        "\0",
        "to",
        "from",
        "out",
        "pw",
        "1,500",
        "(",
        "]",
        ".",
        "=",
        "\"",
        "第",
        "moves",
        "seat",
        "last",
        "-",
        "99999999999999999999",
        "{",
    ];
    let fragment = prop_oneof![9 => prop::sample::select(fragments.to_vec()).prop_map(Vec::from), 1 => any::<[u8; 1]>().prop_map(Vec::from)];
    prop::collection::vec(fragment, 0..60).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_bytes_cause_a_panic_or_echo_a_control_character(bytes in generate_bytes()) {
        for result in run_all_parsers(&|| Box::new(io::Cursor::new(bytes.clone()))) {
            let text = result.unwrap_or_else(|error| Lang::En.describe_parse_error(&error));
            prop_assert!(!text.contains(char::is_control), "{text:?}");
        }
    }

    #[test]
    fn no_pattern_causes_a_panic(prefix in generate_bytes(), infix in generate_bytes(), bytes in generate_bytes()) {
        let [prefix, infix] = [prefix, infix].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let pattern = Pattern::parse_move_pattern(&format!("{prefix}{{from}}{infix}{{}}{{to}}")).ok();
        prop_assert!(pattern.is_some());
        let options = MoveFormatOptions { peg_names: PegNames::parse("A,从,*"), pattern };
        let _ = check_moves(&bytes[..], &options, THREE_DISCS, |_| Ok(()));
    }
}
