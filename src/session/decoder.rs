//! Decodes a terminal's byte stream into input events, with no I/O and no clock.

use std::time::Duration;

use ratatui::layout::Position;
use termina::escape::csi::{Csi, Cursor};
use termina::event::{KeyCode, KeyEvent, Modifiers, MouseButton, MouseEvent, MouseEventKind};
use termina::{Event, Parser};

use super::input::Input;
use crate::app::Key;
use crate::ui;

const ESC: u8 = 0x1b;

/// An incremental decoder of keys, mouse events, pastes and cursor position reports. The bytes may
/// be split at any index.
#[derive(Default)]
pub struct InputDecoder {
    parser: Parser,
    /// The last byte received, if it belongs to an incomplete sequence.
    pending_byte: Option<u8>,
    /// The last three bytes received, oldest first.
    recent_bytes: [u8; 3],
}

impl InputDecoder {
    /// Returns the timeout before [`Self::flush_pending_input`] must be called: 100 ms after a lone
    /// ESC, 2 s inside any other incomplete sequence, and `Duration::MAX` if nothing is pending.
    pub fn read_timeout(&self) -> Duration {
        match self.pending_byte {
            None => Duration::MAX,
            Some(ESC) => Duration::from_millis(100),
            Some(_) => Duration::from_secs(2),
        }
    }

    /// Returns the inputs that `bytes` complete, and buffers any incomplete sequence at their end.
    pub fn decode_bytes(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for &byte in bytes {
            self.recent_bytes = [self.recent_bytes[1], self.recent_bytes[2], byte];
            match self.recent_bytes {
                // CR LF is a single Enter.
                [_, b'\r', b'\n'] => continue,
                // The keypad's Enter key, which the parser does not recognize.
                [ESC, b'O', b'M'] => {
                    *self = Self::default();
                    inputs.push(Input::Key(Key::Enter));
                    continue;
                }
                _ => {}
            }
            // No binding uses Alt, so an ESC that starts no CSI or SS3 sequence is the Esc key.
            if self.pending_byte == Some(ESC) && !matches!(byte, b'[' | b'O') {
                self.parser.parse(&[], false);
                self.drain_events(&mut inputs);
            }
            self.parser.parse(&[byte], true);
            self.pending_byte = Some(byte);
            self.drain_events(&mut inputs);
        }
        inputs
    }

    /// Returns the Esc key if a lone ESC is pending, and discards any other incomplete sequence.
    pub fn flush_pending_input(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        self.parser.parse(&[], false);
        self.drain_events(&mut inputs);
        *self = Self::default();
        inputs
    }

    fn drain_events(&mut self, inputs: &mut Vec<Input>) {
        while let Some(event) = self.parser.pop() {
            self.pending_byte = None;
            inputs.extend(convert_event(event));
        }
    }
}

/// Converts a parser event to an input, or returns `None` if the program does not use it.
fn convert_event(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) => convert_key_event(event).map(Input::Key),
        Event::Mouse(event) => convert_mouse_event(event).map(Input::Mouse),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { .. })) => Some(Input::CursorReport),
        _ => None,
    }
}

fn convert_key_event(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(character) => {
            Key::from_char(character, event.modifiers.contains(Modifiers::CONTROL))
        }
        KeyCode::Escape => Key::Esc,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn convert_mouse_event(event: MouseEvent) -> Option<ui::MouseEvent> {
    let kind = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => ui::MouseEventKind::Press,
        MouseEventKind::Drag(MouseButton::Left) => ui::MouseEventKind::Drag,
        MouseEventKind::Up(MouseButton::Left) => ui::MouseEventKind::Release,
        MouseEventKind::ScrollDown => ui::MouseEventKind::WheelDown,
        MouseEventKind::ScrollUp => ui::MouseEventKind::WheelUp,
        _ => return None,
    };
    Some(ui::MouseEvent { kind, position: Position::new(event.column, event.row) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn parse_key_input(name: &str) -> Input {
        Input::Key(Key::from_name(name).unwrap())
    }

    #[test]
    fn splitting_the_bytes_at_any_index_yields_the_same_inputs() {
        let bytes = "\x1b[C\x1b[12;34R\x1b\x1b[5;6Rｑ\x1bq\x1b[200~3\r1\x1b[201~\x1bOH".as_bytes();
        let paste = Input::Paste("3\r1".into());
        let (esc, q) = (|| parse_key_input("esc"), || parse_key_input("q"));
        let expected = [
            parse_key_input("right"),
            Input::CursorReport,
            esc(),
            Input::CursorReport,
            q(),
            esc(),
            q(),
            paste,
            parse_key_input("home"),
        ];
        for (first, second) in (0..bytes.len()).map(|index| bytes.split_at(index)) {
            let mut decoder = InputDecoder::default();
            assert_eq!(
                [first, second]
                    .into_iter()
                    .flat_map(|part| decoder.decode_bytes(part))
                    .collect::<Vec<_>>(),
                expected
            );
            assert_eq!(decoder.read_timeout(), Duration::MAX);
        }
    }

    #[test]
    fn lone_escape_becomes_the_esc_key_after_a_timeout() {
        let mut decoder = InputDecoder::default();
        assert_eq!(decoder.decode_bytes(b"\x1b"), []);
        assert!(decoder.read_timeout() > Duration::from_millis(30));
        assert_eq!(decoder.flush_pending_input(), [parse_key_input("esc")]);
    }

    #[test]
    fn every_encoding_of_enter_is_one_key() {
        for enter in ["\r", "\n", "\r\n", "\x1bOM"] {
            let inputs =
                InputDecoder::default().decode_bytes(format!("{enter}{enter}q").as_bytes());
            assert_eq!(inputs, ["enter", "enter", "q"].map(parse_key_input), "{enter:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn flushing_recovers_from_arbitrary_bytes(noise in "([\\x00-\\xff]|\\x1b[\\[OP\\]]?[<>?M0-9;]{0,6}[MmR~un]?){0,8}") {
            let mut decoder = InputDecoder::default();
            decoder.decode_bytes(noise.as_bytes());
            decoder.flush_pending_input();
            prop_assert_eq!(decoder.decode_bytes(b"q"), [parse_key_input("q")]);
        }
    }
}
