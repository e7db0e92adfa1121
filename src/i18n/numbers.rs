//! Formatting of numbers, quantities, durations and speeds.

use std::fmt::Display;

use super::Lang;

/// Formats `number` with thousands separators, as in `1,023`.
pub fn format_grouped(number: impl Into<u128>) -> String {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number.into());
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Formats `number` with thousands separators if that fits `width` columns, and otherwise in
/// scientific notation (`1.84e19`) with as many decimals as fit. The result may exceed `width`.
pub fn format_to_width(number: impl Into<u128>, width: usize) -> String {
    let number = number.into();
    let full = format_grouped(number);
    if full.len() <= width || number < 1000 {
        return full;
    }
    let scientific = |decimals| format!("{:.decimals$e}", number as f64);
    (1..=2)
        .rev()
        .map(scientific)
        .find(|scientific| scientific.len() <= width)
        .unwrap_or_else(|| scientific(0))
}

/// Formats a running counter in `width` columns. If `number` does not fit, shows its last digits
/// when `shows_last_digits` is set, and otherwise its magnitude in scientific notation.
pub fn format_counter(number: u128, width: usize, shows_last_digits: bool) -> String {
    let (full, digits) = (format_grouped(number), number.to_string());
    if full.len() <= width {
        full
    } else if digits.len() <= width {
        digits
    } else if shows_last_digits && width > 3 {
        format!("..{}", full[full.len() + 2 - width..].trim_start_matches(','))
    } else {
        format_to_width(number, width)
    }
}

/// Formats `value` in the syntax of a command-line argument: `0.1`, `600` or `1e30`.
pub fn format_real(value: f64) -> String {
    if value < 1e6 { value.to_string() } else { format!("{:e}", round_to_three_digits(value)) }
}

/// Rounds `value` to three significant digits.
fn round_to_three_digits(value: f64) -> f64 {
    format!("{value:.2e}").parse().unwrap_or(value)
}

/// A countable noun, for [`Lang::format_quantity`].
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant is the noun of that name")]
pub enum Noun {
    Move,
    Disc,
    Person,
    Lap,
    Second,
    Minute,
    Hour,
    Day,
    Year,
}

impl Lang {
    /// Formats `number` followed by `noun` in the matching plural form: `1 move`, `7 moves`.
    pub fn format_quantity(self, number: impl Display, noun: Noun) -> String {
        let (singular, plural, chinese) = match noun {
            Noun::Move => ("move", "moves", "步"),
            Noun::Disc => ("disc", "discs", "个圆盘"),
            Noun::Person => ("person", "people", "人"),
            Noun::Lap => ("lap", "laps", "圈"),
            Noun::Second => ("second", "seconds", "秒"),
            Noun::Minute => ("minute", "minutes", "分钟"),
            Noun::Hour => ("hour", "hours", "小时"),
            Noun::Day => ("day", "days", "天"),
            Noun::Year => ("year", "years", "年"),
        };
        match (self, number.to_string()) {
            (Self::En, number) if number == "1" => format!("1 {singular}"),
            (Self::En, number) => format!("{number} {plural}"),
            (Self::Zh, number) if number.ends_with(['万', '亿']) => number + chinese,
            (Self::Zh, number) => format!("{number} {chinese}"),
        }
    }

    /// Formats `seconds` in a suitable unit, from seconds to years. The value may exceed `Duration::MAX`.
    pub fn format_duration(self, seconds: f64) -> String {
        const SECONDS_PER_DAY: f64 = 86_400.0;
        let units = [
            (1.0, 100.0, Noun::Second),
            (60.0, 100.0, Noun::Minute),
            (3600.0, 48.0, Noun::Hour),
            (SECONDS_PER_DAY, 730.0, Noun::Day),
        ];
        let seconds = seconds.ceil();
        match units
            .into_iter()
            .find(|(unit_seconds, limit, _)| (seconds / unit_seconds).round() < *limit)
        {
            Some((unit_seconds, _, unit)) => {
                self.format_quantity((seconds / unit_seconds).round(), unit)
            }
            None => self.format_quantity(
                self.format_large_number(round_to_three_digits(
                    seconds / (365.25 * SECONDS_PER_DAY),
                )),
                Noun::Year,
            ),
        }
    }

    /// Formats `speed`, in steps per second, to three significant digits.
    pub fn format_speed(self, speed: f64) -> String {
        match round_to_three_digits(speed) {
            speed @ 1000.0..1e6 => self.per_second_label(format_grouped(speed as u32)),
            speed => self.per_second_label(format_real(speed)),
        }
    }

    /// Formats `value` with a word such as "million", or in scientific notation from 1e15.
    fn format_large_number(self, value: f64) -> String {
        let names: &[(f64, &str)] = match self {
            Self::En => &[(1e12, " trillion"), (1e9, " billion"), (1e6, " million")],
            Self::Zh => &[(1e12, " 万亿"), (1e8, " 亿"), (1e4, " 万")],
        };
        match names.iter().find(|(power, _)| value >= *power) {
            _ if value >= 1e15 => format!("{value:e}"),
            Some((power, name)) => format!("{}{name}", round_to_three_digits(value / power)),
            None => format_grouped(value.round() as u32),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_use_scientific_notation_instead_of_truncation() {
        assert_eq!(
            [0_u32, 999, 1023, 1_000_000].map(format_grouped),
            ["0", "999", "1,023", "1,000,000"]
        );
        let widths = [26, 25, 6, 5, 0].map(|width| format_to_width(u64::MAX, width));
        assert_eq!(widths, ["18,446,744,073,709,551,615", "1.84e19", "1.8e19", "2e19", "2e19"]);
    }

    #[test]
    fn durations_use_a_suitable_unit() {
        let max_seconds = u64::MAX as f64;
        assert_eq!(Lang::En.format_duration(max_seconds), "585 billion years");
        assert_eq!(Lang::Zh.format_duration(max_seconds), "5850 亿年");
        assert_eq!(
            [0.2, 63.0, 1023.0, 65_535.0, 1e6, 4.3e9, 1.1e12, 3.4e31]
                .map(|seconds| Lang::En.format_duration(seconds)),
            [
                "1 second",
                "63 seconds",
                "17 minutes",
                "18 hours",
                "12 days",
                "136 years",
                "34,900 years",
                "1.08e24 years"
            ],
        );
    }
}
