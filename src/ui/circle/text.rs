//! Text formatting that the circle's picture and panels share.

use ratatui::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::i18n::format_to_width;
use crate::puzzle::josephus::{JosephusConfig, Seat};
use crate::ui::highlight::get_chip_style;
use crate::ui::theme::{BOLD, RenderOptions};

/// Returns the chip style of the person who has just been eliminated: white on gray, or
/// unfilled without 256 colors.
pub(super) fn get_eliminated_chip_style(options: RenderOptions) -> Style {
    options.get_chip_gray().map_or(BOLD, get_chip_style)
}

/// Returns the password of `seat` in parentheses, or an empty string if `config` has no passwords.
pub(super) fn format_password(config: &JosephusConfig, seat: Seat) -> String {
    config
        .get_password(seat)
        .map(|password| format!("({})", format_to_width(password, 5)))
        .unwrap_or_default()
}

/// Returns the text of the chip of `seat`: its number and, if `shows_password`, its password. A
/// space separates them if that leaves padding in `chip_width` columns.
pub(super) fn build_chip_line(
    config: &JosephusConfig,
    seat: Seat,
    shows_password: bool,
    chip_width: u16,
) -> Line<'static> {
    let mut line = Line::from(config.get_seat_number(seat).to_string());
    if shows_password {
        let password = format_password(config, seat).not_bold();
        let has_gap = line.width() + password.width() + 3 <= chip_width.into();
        line.extend(has_gap.then(|| " ".into()).into_iter().chain([password]));
    }
    line
}

/// Returns the number of digits in the highest seat number of `config`.
pub(super) fn count_seat_digits(config: &JosephusConfig) -> usize {
    config.get_seat_number(Seat(config.people_count)).to_string().len()
}

/// Returns the number of `seat` with equal padding on both sides, and how many of the `max_width`
/// columns that leaves over: 0 or 1. The number must fit.
pub(super) fn center_seat_number(
    config: &JosephusConfig,
    seat: Seat,
    max_width: usize,
) -> (String, usize) {
    let number = config.get_seat_number(seat).to_string();
    let spare_width = max_width - number.len();
    let padding = " ".repeat(spare_width / 2);
    (format!("{padding}{number}{padding}"), spare_width % 2)
}

/// Returns the first of `candidates` that fits in `max_width` columns, or the last if none does.
pub(super) fn select_first_fitting<const N: usize>(
    candidates: [String; N],
    max_width: usize,
) -> String {
    let index = candidates.iter().position(|text| text.width() <= max_width).unwrap_or(N - 1);
    candidates.into_iter().nth(index).unwrap_or_default()
}

/// Returns the arithmetic expression that converts `position` in the initial circle of `config` to
/// a seat number. `first_position` (0 or 1) is the position of the person who counts first.
pub(super) fn format_seat_expression(
    config: &JosephusConfig,
    position: u32,
    first_position: i64,
) -> String {
    let add = |expression: String, term: i64| match term {
        0 => expression,
        1.. => format!("{expression} + {term}"),
        _ => format!("{expression} - {}", -term),
    };
    let (people_count, first_seat_number) =
        (config.people_count, i64::from(config.first_seat_number));
    match config.start_seat.index() as i64 {
        0 => add(position.to_string(), first_seat_number - first_position),
        start_index if start_index == first_position => {
            add(format!("{position} mod {people_count}"), first_seat_number)
        }
        start_index => {
            let shifted = add(position.to_string(), start_index - first_position);
            add(format!("({shifted}) mod {people_count}"), first_seat_number)
        }
    }
}
