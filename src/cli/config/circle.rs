//! Builds a [`JosephusConfig`] from the arguments, a password file or standard input.

use std::sync::Arc;

use anyhow::{Context, Error, Result, bail};

use super::option_value::{
    generate_seed, parse_encoding, parse_optional, parse_optional_integer, parse_seed,
};
use crate::app::validation;
use crate::cli::args::CircleArgs;
use crate::cli::console::print_to_stderr;
use crate::cli::input::{InputSource, StdinNumberReader};
use crate::i18n::Lang;
use crate::parse::{LineReader, parse_passwords};
use crate::puzzle::josephus::{JosephusConfig, MAX_DISPLAYED_PEOPLE, MAX_PEOPLE, Passwords, Seat};

/// M when `-m` is not given.
const DEFAULT_COUNT: u64 = 3;

/// Returns the circle of `hanoi josephus`, which defaults to the textbook example.
pub(super) fn load_displayed_circle(
    args: &CircleArgs,
    default_seed: u64,
    lang: Lang,
) -> Result<JosephusConfig> {
    let fallback = Some(JosephusConfig::textbook_example());
    load_circle(args, MAX_DISPLAYED_PEOPLE, default_seed, fallback, lang)
}

/// Returns the circle of `hanoi order`. Prints the seed of `--random` to standard error, unless
/// `--seed` gave it.
pub(super) fn load_order_circle(args: &CircleArgs, lang: Lang) -> Result<JosephusConfig> {
    let circle = load_circle(args, MAX_PEOPLE, generate_seed(), None, lang)?;
    if let (Passwords::Random(_, seed), None) = (&circle.passwords, &args.seed) {
        print_to_stderr(&(lang.password_seed_message(seed) + "\n"));
    }
    Ok(circle)
}

/// Returns whether `args` give any of N, M and the passwords.
pub(super) fn has_circle_arguments(args: &CircleArgs) -> bool {
    [&args.positional_people_count, &args.people_count, &args.initial_count, &args.passwords]
        .iter()
        .any(|value| value.is_some())
        || args.passwords_file.is_some()
        || args.random
}

/// Reads N, M and N passwords from standard input, and applies the seat options in `args`.
pub(super) fn read_circle_from_stdin(args: &CircleArgs, lang: Lang) -> Result<JosephusConfig> {
    let mut reader = StdinNumberReader::new(lang);
    let mut read_token = |prompt| reader.read_token(prompt)?.context(lang.incomplete_input_error());
    let people_count =
        validation::parse_people_count(lang, &read_token(lang.people_count_prompt())?, MAX_PEOPLE)
            .map_err(Error::msg)?;
    let initial_count =
        validation::parse_initial_count(lang, &read_token(lang.initial_count_prompt())?)
            .map_err(Error::msg)?;
    let circle =
        build_password_circle(reader.read_passwords(people_count)?, Some(people_count), lang)?;
    apply_seat_options(args, JosephusConfig { initial_count, ..circle }, lang)
}

/// Returns the circle of at most `max_people` that `args` describe. Without N or a password list
/// it is based on `fallback`, and is an error if that is `None`.
fn load_circle(
    args: &CircleArgs,
    max_people: u32,
    default_seed: u64,
    fallback: Option<JosephusConfig>,
    lang: Lang,
) -> Result<JosephusConfig> {
    let people_value = args.positional_people_count.as_deref().or(args.people_count.as_deref());
    let people_count = parse_optional(people_value, |text| {
        validation::parse_people_count(lang, text, max_people)
    })?;
    let initial_count = parse_optional(args.initial_count.as_deref(), |text| {
        validation::parse_initial_count(lang, text)
    })?;
    let seed = parse_seed(args.seed.as_deref(), lang)?.unwrap_or(default_seed);
    if initial_count.is_none() && (args.passwords.is_some() || args.passwords_file.is_some()) {
        bail!(lang.missing_initial_count_error());
    }
    let mut circle = match (load_password_list(args, people_count, max_people, lang)?, people_count)
    {
        (Some(passwords), _) => build_password_circle(passwords, people_count, lang)?,
        (None, Some(people_count)) => JosephusConfig::new(people_count, DEFAULT_COUNT),
        (None, None) => fallback.context(lang.missing_people_count_error())?,
    };
    if args.random {
        circle.passwords = Passwords::random(circle.people_count, seed);
        circle.initial_count = DEFAULT_COUNT;
    }
    circle.initial_count = initial_count.unwrap_or(circle.initial_count);
    apply_seat_options(args, circle, lang)
}

/// Returns a circle with one person for each of `passwords`. Fails if `people_count` is given and
/// differs from their number.
fn build_password_circle(
    passwords: Vec<u64>,
    people_count: Option<u32>,
    lang: Lang,
) -> Result<JosephusConfig> {
    let people_count =
        validation::resolve_people_count(lang, &passwords, people_count).map_err(Error::msg)?;
    let passwords = Passwords::Listed(Arc::new(passwords));
    Ok(JosephusConfig { passwords, ..JosephusConfig::new(people_count, DEFAULT_COUNT) })
}

/// Returns `circle` with `--first-seat`, `--start` and `--survivors` applied.
fn apply_seat_options(
    args: &CircleArgs,
    circle: JosephusConfig,
    lang: Lang,
) -> Result<JosephusConfig> {
    let parse = |option, value: &Option<String>, range| {
        parse_optional_integer(option, value.as_deref(), range, lang)
    };
    let first_seat_number = parse("--first-seat", &args.first_seat, 0..=1)?.unwrap_or(1);
    let seat_numbers = first_seat_number..=circle.people_count - 1 + first_seat_number;
    let start_number = parse("--start", &args.start, seat_numbers)?.unwrap_or(first_seat_number);
    let survivor_count =
        parse("--survivors", &args.survivors, 0..=circle.people_count - 1)?.unwrap_or(0);
    let start_seat = Seat::from_index((start_number - first_seat_number) as usize);
    Ok(JosephusConfig { start_seat, first_seat_number, survivor_count, ..circle })
}

/// Returns the passwords of `--passwords-file` or `--passwords`, or `None` if neither was given.
fn load_password_list(
    args: &CircleArgs,
    people_count: Option<u32>,
    max_people: u32,
    lang: Lang,
) -> Result<Option<Vec<u64>>> {
    let encoding = parse_encoding(args.encoding.as_deref(), lang)?;
    match &args.passwords_file {
        Some(path) => InputSource { path: path.clone(), encoding }
            .parse_with(lang, |reader| {
                parse_passwords(LineReader::with_chunking(reader), people_count, max_people)
            })
            .map(Some),
        None => parse_optional(args.passwords.as_deref(), |text| {
            parse_passwords(LineReader::with_chunking(text.as_bytes()), people_count, max_people)
                .map_err(|error| lang.describe_parse_error(&error))
        }),
    }
}
