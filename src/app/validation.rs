//! Parsers for the values that both dialogs and command-line options accept.
//!
//! Each error is a translated message that names the value, the rejected text and the valid range.

use std::ops::RangeInclusive;

use crate::i18n::{Lang, format_grouped, format_real};
use crate::puzzle::hanoi::MAX_DISCS;
use crate::puzzle::josephus::MAX_COUNT;
use crate::text::{SanitizedExcerpt, SeekTarget, parse_integer, parse_real};

/// Parses `text` as an integer in `range`. The error message refers to the value as `name`.
pub fn parse_integer_in_range<T>(
    lang: Lang,
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String>
where
    T: TryFrom<u128> + Into<u128> + PartialOrd + Copy,
{
    let value = parse_integer(text).and_then(|value| T::try_from(value).ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| {
        let [min, max] = [*range.start(), *range.end()].map(format_grouped);
        lang.integer_range_error(name, SanitizedExcerpt::new(text), min, max)
    })
}

/// Parses `text` as a real number in `range`. The error message refers to the value as `name`.
pub fn parse_real_in_range(
    lang: Lang,
    name: &str,
    text: &str,
    range: RangeInclusive<f64>,
) -> Result<f64, String> {
    parse_real(text).filter(|value| range.contains(value)).ok_or_else(|| {
        let [min, max] = [*range.start(), *range.end()].map(format_real);
        lang.number_range_error(name, SanitizedExcerpt::new(text), min, max)
    })
}

/// Parses `text` as a number of discs from 1 to [`MAX_DISCS`].
pub fn parse_disc_count(lang: Lang, text: &str) -> Result<u8, String> {
    parse_integer_in_range(lang, lang.disc_count_label(), text, 1..=MAX_DISCS)
}

/// Parses `text` as a number of people from 1 to `max_people`.
pub fn parse_people_count(lang: Lang, text: &str, max_people: u32) -> Result<u32, String> {
    parse_integer_in_range(lang, lang.people_count_label(), text, 1..=max_people)
}

/// Parses `text` as the circle's initial M, from 1 to [`MAX_COUNT`].
pub fn parse_initial_count(lang: Lang, text: &str) -> Result<u64, String> {
    parse_integer_in_range(lang, "M", text, 1..=MAX_COUNT)
}

/// Parses `text` as a step number from 0 to `max_step`, or as a percentage of `max_step`. The
/// error message refers to the value as `name`.
pub fn parse_step_number(
    lang: Lang,
    name: &str,
    text: &str,
    max_step: u128,
) -> Result<u128, String> {
    SeekTarget::parse(text).and_then(|target| target.resolve_step(max_step)).ok_or_else(|| {
        lang.step_range_error(name, SanitizedExcerpt::new(text), format_grouped(max_step))
    })
}

/// Returns the number of `passwords`, or an error if it differs from a given `people_count`.
pub fn resolve_people_count(
    lang: Lang,
    passwords: &[u64],
    people_count: Option<u32>,
) -> Result<u32, String> {
    let actual = u32::try_from(passwords.len()).unwrap_or(u32::MAX);
    match people_count {
        Some(expected) if actual < expected => {
            Err(lang.too_few_passwords_error(actual + 1, expected))
        }
        Some(expected) if actual > expected => {
            Err(lang.too_many_passwords_error(expected + 1, expected))
        }
        _ => Ok(actual),
    }
}
