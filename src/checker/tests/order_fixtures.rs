//! A plain loop over an array, independent of the solver, that prints orders in many formats.

use crate::checker::orders::{CountingBug, OrderTask, OrderVerdict, check_order};
use crate::parse::{ParseError, Pattern};
use crate::puzzle::josephus::{JosephusConfig, Seat};

/// The first six need no passwords.
pub(super) const LOOP_BUGS: [CountingBug; 9] = [
    CountingBug::ResumesLate,
    CountingBug::ResumesEarly,
    CountingBug::StartsLate,
    CountingBug::StartsEarly,
    CountingBug::CountsHigh,
    CountingBug::CountsLow,
    CountingBug::PasswordIgnored,
    CountingBug::PasswordOfNext,
    CountingBug::PasswordOfPrevious,
];

/// Wordings that need no option.
pub(super) const READABLE_FORMATS: [&str; 18] = [
    "{s} ",
    "{s}\r\n",
    "{s}->",
    "{s}, ",
    "P{s} ",
    "{s}号 ",
    "{s}({p}) ",
    "{k}: {s}\n",
    "No. {s} is out! ",
    "Removed {s}\n",
    "The {k}th one out is {s}\n",
    "Round {k}: child {s} sits down\n",
    "Soldier {s} is killed, {n} left\n",
    "{s} steps out; still in: {c}\n",
    "Out: {s}\nCircle: {c}\n",
    "第{s}个人出列(密码:{p})\n",
    "第{k}个出列的是{s}号\n",
    "{\"turn\":{k},\"seat\":{s}}\n",
];

/// Wordings that may be refused.
pub(super) const UNUSUAL_FORMATS: [&str; 7] = [
    "{k} {s}\n",
    "{s} {p}\n",
    "({s}, {p}) ",
    "{c}\n",
    "{s}\n{c}\n",
    "Removing position {p}, person {s}\n",
    "{p} kills {s}\n",
];

pub(super) const HEADERS: [&str; 7] = [
    "",
    "Josephus\n",
    "Enter n and m: ",
    "请输入人数：",
    "n={N} m={M}\nOrder: ",
    "{N} people, counting to {M}\n",
    "Circle: {C}\n",
];
pub(super) const SURVIVOR_FORMATS: [&str; 5] = [
    "",
    "\nThe survivor is {s}\n",
    "\n{s} takes the prize\n",
    "\n最后剩下{s}号",
    "\nAfter {k} rounds the winner is person {s}.",
];
pub(super) const FOOTERS: [&str; 4] = [
    "",
    "\nDone in 4 ms\n",
    "\nProcess exited after 0.02 seconds with return value 0\n",
    "\nThe game lasted 6 rounds",
];

/// Returns the seats, numbered from 1, in the order in which a loop with `bug` removes them.
pub(super) fn generate_order(config: &JosephusConfig, bug: Option<CountingBug>) -> Vec<u32> {
    use CountingBug::*;
    let get_offset = |plus, minus| i64::from(bug == Some(plus)) - i64::from(bug == Some(minus));
    let mut circle: Vec<_> = (1..=config.people_count).collect();
    let (mut index, mut count, mut order) =
        (get_offset(StartsLate, StartsEarly), config.initial_count, Vec::new());
    while !circle.is_empty() {
        let length = circle.len() as i64;
        index = (index + count as i64 - 1 + get_offset(CountsHigh, CountsLow)).rem_euclid(length);
        let holder = circle
            [(index + get_offset(PasswordOfNext, PasswordOfPrevious)).rem_euclid(length) as usize];
        count = config
            .get_password(Seat(holder))
            .filter(|_| bug != Some(PasswordIgnored))
            .unwrap_or(count);
        order.push(circle.remove(index as usize));
        index += get_offset(ResumesLate, ResumesEarly);
    }
    order
}

/// Formats each seat with `format`, but the last with `last_format` unless that is empty. `{k}` is the
/// turn, `{s}` the seat, `{p}` the M of `config`, `{n}` how many remain, and `{c}` who they are.
pub(super) fn format_order(
    order: &[u32],
    config: &JosephusConfig,
    format: &str,
    last_format: &str,
) -> String {
    let format_turn = |(turn, &seat): (usize, &u32)| {
        let seats = config.first_seat_number..config.first_seat_number + config.people_count;
        let circle: Vec<_> = seats.filter(|seat| !order[..turn].contains(seat)).collect();
        let format =
            if turn == order.len() && !last_format.is_empty() { last_format } else { format };
        let numbers = [
            ("{k}", turn),
            ("{s}", seat as usize),
            ("{p}", config.initial_count as usize),
            ("{n}", circle.len()),
        ];
        let line = numbers.iter().fold(format.to_owned(), |line, (field, number)| {
            line.replace(field, &number.to_string())
        });
        line.replace("{c}", &format!("{circle:?}"))
    };
    (1..).zip(order).map(format_turn).collect()
}

/// Fills in `{N}`, `{M}` and the circle `{C}`.
pub(super) fn format_header(header: &str, config: &JosephusConfig) -> String {
    let circle: Vec<_> =
        (0..config.people_count).map(|index| index + config.first_seat_number).collect();
    header
        .replace("{N}", &config.people_count.to_string())
        .replace("{M}", &config.initial_count.to_string())
        .replace("{C}", &format!("{circle:?}"))
}

pub(super) fn check_text(
    text: &str,
    config: &JosephusConfig,
    only_survivors: bool,
    pattern: Option<&str>,
) -> Result<OrderVerdict, ParseError> {
    let pattern = pattern.map(|pattern| Pattern::parse_order_pattern(pattern).unwrap());
    check_order(text.as_bytes(), &OrderTask { config: config.clone(), only_survivors, pattern })
}
