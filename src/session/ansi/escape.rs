//! Writes the shortest escape sequence for a cursor move, a style change or an erasure.

use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::style::{CellStyle, TerminalColor};

/// Each group of attributes that one SGR parameter resets, with that parameter.
const ATTRIBUTE_RESET_CODES: [(Modifier, u16); 7] = [
    (Modifier::BOLD.union(Modifier::DIM), 22),
    (Modifier::ITALIC, 23),
    (Modifier::UNDERLINED, 24),
    (Modifier::SLOW_BLINK.union(Modifier::RAPID_BLINK), 25),
    (Modifier::REVERSED, 27),
    (Modifier::HIDDEN, 28),
    (Modifier::CROSSED_OUT, 29),
];

/// Each attribute, with the SGR parameter that sets it.
const ATTRIBUTE_SET_CODES: [(Modifier, u16); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

/// A sink for escape sequences: a byte buffer, or a [`ByteCounter`] that only measures them.
pub(super) trait EscapeWriter {
    fn write_bytes(&mut self, bytes: &[u8]) -> &mut Self;

    /// Writes `number` in decimal.
    fn write_number(&mut self, number: u16) -> &mut Self;

    /// Replaces the semicolon after the last parameter with `final_byte`.
    fn terminate_parameters(&mut self, final_byte: u8);

    /// Writes the output of `write_first`, or that of `write_second` if it is strictly shorter.
    fn write_shorter(&mut self, write_first: impl Fn(&mut Self), write_second: impl Fn(&mut Self));

    /// Moves the cursor to `to`. `from` is its current position, or `None` if that is unknown.
    fn move_cursor(&mut self, from: Option<Position>, to: Position) {
        let write_absolute_move = |writer: &mut Self| {
            writer.write_bytes(b"\x1b[").write_count(to.y + 1);
            if to.x > 0 {
                writer.write_bytes(b";").write_number(to.x + 1);
            }
            writer.write_bytes(b"H");
        };
        let Some(from) = from else { return write_absolute_move(self) };
        self.write_shorter(write_absolute_move, |writer| {
            if to.y != from.y {
                writer.write_csi(to.y.abs_diff(from.y), if to.y < from.y { b'A' } else { b'B' });
            }
            match from.x.checked_sub(to.x) {
                Some(distance @ ..=3) => writer.write_bytes(&b"\x08\x08\x08"[..distance.into()]),
                Some(_) if to.x == 0 => writer.write_bytes(b"\r"),
                Some(distance) => writer.write_csi(distance, b'D'),
                None => writer.write_csi(to.x - from.x, b'C'),
            };
        });
    }

    /// Writes the shorter of two SGR sequences that change the style `from` into `to`: the
    /// differences only, or a reset followed by all of `to`.
    fn change_style(&mut self, from: CellStyle, to: CellStyle) {
        if from == to {
            return;
        }
        let is_reset = |from, to| from != to && to == TerminalColor::Default;
        self.write_bytes(b"\x1b[");
        if !to.has_modifier(from.modifier) || is_reset(from.fg, to.fg) || is_reset(from.bg, to.bg) {
            self.write_shorter(
                |writer| writer.write_style_parameters(from, to),
                |writer| writer.write_bytes(b";").write_style_parameters(CellStyle::default(), to),
            );
        } else {
            self.write_style_parameters(from, to);
        }
        self.terminate_parameters(b'm');
    }

    /// Erases `cell_count` cells starting at the cursor, which does not move.
    fn erase_cells(&mut self, cell_count: u16) -> &mut Self {
        self.write_csi(cell_count, b'X')
    }

    /// Writes the parameter `count`, or nothing if it has the default value 1.
    fn write_count(&mut self, count: u16) -> &mut Self {
        if count == 1 { self } else { self.write_number(count) }
    }

    /// Writes a control sequence with the single parameter `count`.
    fn write_csi(&mut self, count: u16, final_byte: u8) -> &mut Self {
        self.write_bytes(b"\x1b[").write_count(count).write_bytes(&[final_byte])
    }

    /// Writes `number` followed by a semicolon.
    fn write_parameter(&mut self, number: u16) -> &mut Self {
        self.write_number(number).write_bytes(b";")
    }

    /// Writes the SGR parameters that change the style `from` into `to`, each followed by a
    /// semicolon.
    fn write_style_parameters(&mut self, from: CellStyle, to: CellStyle) {
        if from.modifier != to.modifier {
            self.write_attribute_parameters(from.modifier, to.modifier);
        }
        if from.fg != to.fg {
            self.write_color_parameters(30, to.fg);
        }
        if from.bg != to.bg {
            self.write_color_parameters(40, to.bg);
        }
    }

    fn write_attribute_parameters(&mut self, mut current: Modifier, target: Modifier) {
        for (group, parameter) in ATTRIBUTE_RESET_CODES {
            if group.intersects(current - target) {
                self.write_parameter(parameter);
                current -= group;
            }
        }
        for (attribute, parameter) in ATTRIBUTE_SET_CODES {
            if (target - current).contains(attribute) {
                self.write_parameter(parameter);
            }
        }
    }

    /// Writes the SGR parameters that select `color`. `base` is 30 for the foreground and 40 for
    /// the background.
    fn write_color_parameters(&mut self, base: u16, color: TerminalColor) -> &mut Self {
        match color {
            TerminalColor::Default => self.write_parameter(base + 9),
            TerminalColor::Palette(index) => match u16::from(index) {
                index @ ..8 => self.write_parameter(base + index),
                index @ ..16 => self.write_parameter(base + 60 + index - 8),
                index => self.write_number(base + 8).write_bytes(b";5;").write_parameter(index),
            },
            TerminalColor::Rgb(channels) => {
                let writer = self.write_number(base + 8).write_bytes(b";2;");
                channels.map(u16::from).into_iter().fold(writer, Self::write_parameter)
            }
        }
    }
}

impl EscapeWriter for Vec<u8> {
    fn write_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.extend_from_slice(bytes);
        self
    }

    fn write_number(&mut self, number: u16) -> &mut Self {
        self.extend(itoa::Buffer::new().format(number).bytes());
        self
    }

    fn terminate_parameters(&mut self, final_byte: u8) {
        self.pop();
        self.extend([final_byte]);
    }

    fn write_shorter(&mut self, write_first: impl Fn(&mut Self), write_second: impl Fn(&mut Self)) {
        let start = self.len();
        write_first(self);
        let middle = self.len();
        write_second(self);
        let is_second_shorter = self.len() - middle < middle - start;
        self.drain(if is_second_shorter { start..middle } else { middle..self.len() });
    }
}

/// An [`EscapeWriter`] that counts bytes without storing them, to compare candidate sequences.
pub(super) struct ByteCounter(pub(super) usize);

impl EscapeWriter for ByteCounter {
    fn write_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0 += bytes.len();
        self
    }

    fn write_number(&mut self, number: u16) -> &mut Self {
        self.0 += 1 + number.max(1).ilog10() as usize;
        self
    }

    fn terminate_parameters(&mut self, _: u8) {}

    fn write_shorter(&mut self, write_first: impl Fn(&mut Self), write_second: impl Fn(&mut Self)) {
        let mut second_counter = Self(self.0);
        write_first(self);
        write_second(&mut second_counter);
        self.0 = self.0.min(second_counter.0);
    }
}
