//! The output of `hanoi order`.

use std::io::{self, Write};

use super::BufferedStdout;
use crate::i18n::Lang;
use crate::puzzle::josephus::{Elimination, JosephusConfig};

/// The line format of `hanoi order`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum OrderFormat {
    /// Person 6 leaves (password 8)
    #[default]
    Text,
    /// 6
    Seats,
    /// 1,6,20
    Csv,
    /// {"turn":"1","seat":6,"count":"20"}
    Jsonl,
}

/// Placeholders for the numbers in a line template.
const TURN: char = '\x01';
const SEAT: char = '\x02';
const COUNT: char = '\x03';
const PASSWORD: char = '\x04';

/// Writes the elimination order of `config`, followed in the text format by its survivors.
pub fn write_order(
    stdout: &mut BufferedStdout,
    config: &JosephusConfig,
    format: OrderFormat,
    lang: Lang,
) -> io::Result<()> {
    let template = match format {
        OrderFormat::Text if config.has_passwords() => {
            lang.elimination_output_line(SEAT) + &lang.password_output_clause(PASSWORD)
        }
        OrderFormat::Text => lang.elimination_output_line(SEAT),
        OrderFormat::Seats => SEAT.into(),
        OrderFormat::Csv => format!("{TURN},{SEAT},{COUNT}"),
        OrderFormat::Jsonl => format!(r#"{{"turn":"{TURN}","seat":{SEAT},"count":"{COUNT}"}}"#),
    };
    // The template is split once, because `format!` on each line would dominate the run time.
    let placeholders = [TURN, SEAT, COUNT, PASSWORD];
    let segments: Vec<_> = template
        .split(placeholders)
        .zip(template.chars().filter(|placeholder| placeholders.contains(placeholder)))
        .collect();
    let suffix = template.rsplit(placeholders).next().unwrap_or_default();
    if format == OrderFormat::Csv {
        writeln!(stdout, "turn,seat,count")?;
    }
    stdout.start_progress(config.people_count.into());
    let mut digits = itoa::Buffer::new();
    let mut eliminations = config.iter_eliminations();
    for (turn, elimination) in (1..=config.turn_count().into()).zip(&mut eliminations) {
        for &(text, placeholder) in &segments {
            let number = match placeholder {
                TURN => turn,
                SEAT => config.get_seat_number(elimination.seat).into(),
                COUNT => elimination.count,
                _ => elimination.password.unwrap_or_default(),
            };
            stdout.buffer.extend_from_slice(text.as_bytes());
            stdout.buffer.extend_from_slice(digits.format(number).as_bytes());
        }
        stdout.buffer.extend_from_slice(suffix.as_bytes());
        stdout.buffer.push(b'\n');
        stdout.commit_lines(1)?;
    }
    if format == OrderFormat::Text {
        write_survivor_lines(stdout, config, eliminations, format, lang)
    } else {
        Ok(())
    }
}

/// Writes only the survivors of `config`, or the last person eliminated if it has none.
pub fn write_survivors(
    stdout: &mut BufferedStdout,
    config: &JosephusConfig,
    format: OrderFormat,
    lang: Lang,
) -> io::Result<()> {
    if format == OrderFormat::Csv {
        writeln!(stdout, "seat")?;
    }
    write_survivor_lines(
        stdout,
        config,
        config.iter_eliminations().skip(config.count_turns_before_survivors() as usize),
        format,
        lang,
    )
}

/// Writes the seats of the `remaining` eliminations as survivors, in ascending order.
fn write_survivor_lines(
    stdout: &mut BufferedStdout,
    config: &JosephusConfig,
    remaining: impl Iterator<Item = Elimination>,
    format: OrderFormat,
    lang: Lang,
) -> io::Result<()> {
    let mut seats: Vec<_> =
        remaining.map(|elimination| config.get_seat_number(elimination.seat)).collect();
    seats.sort_unstable();
    for seat in seats {
        match format {
            OrderFormat::Text => writeln!(stdout, "{}", lang.survivor_output_line(seat))?,
            OrderFormat::Seats | OrderFormat::Csv => writeln!(stdout, "{seat}")?,
            OrderFormat::Jsonl => writeln!(stdout, r#"{{"seat":{seat}}}"#)?,
        }
        stdout.commit_lines(1)?;
    }
    Ok(())
}
