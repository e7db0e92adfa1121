//! Parsers for the kinds of value that several options take.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Error, Result, bail};
use encoding_rs::{Encoding, UTF_8};

use crate::app::{Speed, validation};
use crate::i18n::Lang;
use crate::text::SanitizedExcerpt;

/// Applies `parse` to the `value` of an option, if it was given. The error of `parse` is a
/// localized message.
pub fn parse_optional<T>(
    value: Option<&str>,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    value.map(parse).transpose().map_err(Error::msg)
}

/// Parses the `value` of `option` as an integer in `range`, if it was given.
pub fn parse_optional_integer<T>(
    option: &str,
    value: Option<&str>,
    range: RangeInclusive<T>,
    lang: Lang,
) -> Result<Option<T>>
where
    T: TryFrom<u128> + Into<u128> + PartialOrd + Copy,
{
    parse_optional(value, |text| validation::parse_integer_in_range(lang, option, text, range))
}

/// Parses the `value` of `--seed`, if it was given.
pub fn parse_seed(value: Option<&str>, lang: Lang) -> Result<Option<u64>> {
    parse_optional_integer("--seed", value, 0..=u64::MAX, lang)
}

/// Returns a random seed of at most five digits, which a user can copy from the screen.
pub fn generate_seed() -> u64 {
    fastrand::u64(..100_000)
}

/// The value of `--at`, `--until` or `--skip`. Its valid range is the number of steps, which may
/// depend on input that has not been read yet.
pub enum StepPosition {
    /// `now`: one step for each second since the Unix epoch, wrapping around at the end.
    Now,
    /// A step number or a percentage.
    Fixed { option: &'static str, value: String },
}

impl StepPosition {
    /// Returns the position that is the `value` of `option`, if it was given.
    pub fn from_option(option: &'static str, value: Option<&str>) -> Option<Self> {
        value.map(|value| match value {
            "now" => Self::Now,
            _ => Self::Fixed { option, value: value.into() },
        })
    }

    pub fn is_now(&self) -> bool {
        matches!(self, Self::Now)
    }

    /// Returns the step number in `0..=step_count`, or an error that states this range.
    pub fn resolve_step(&self, step_count: u128, lang: Lang) -> Result<u128> {
        match self {
            Self::Now => {
                let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
                Ok(u128::from(seconds) % (step_count + 1))
            }
            Self::Fixed { option, value } => {
                validation::parse_step_number(lang, option, value, step_count).map_err(Error::msg)
            }
        }
    }
}

/// Parses the WHATWG label of `--encoding`. The default is UTF-8.
pub(super) fn parse_encoding(label: Option<&str>, lang: Lang) -> Result<&'static Encoding> {
    let encoding = parse_optional(label, |label| {
        Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| lang.unknown_encoding_error(SanitizedExcerpt::new(label)))
    })?;
    Ok(encoding.unwrap_or(UTF_8))
}

/// Parses the value of `--speed`, if it is given.
pub(super) fn parse_speed(value: Option<&str>, lang: Lang) -> Result<Option<Speed>> {
    parse_optional(value, |text| {
        validation::parse_real_in_range(lang, "--speed", text, Speed::RANGE).map(Speed)
    })
}

/// Fails unless the file at `path`, which `option` names, is absent and can be created.
pub(super) fn validate_new_file(option: &str, path: &Path, lang: Lang) -> Result<()> {
    match File::create_new(path).map(drop).and_then(|()| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!(lang.existing_file_error(option, path.display()))
        }
        result => result.with_context(|| lang.create_file_error(path.display())),
    }
}
