//! Decodes the terminal's input on background threads, in the same way on every operating system.
//!
//! The event readers of crossterm and termina are not used. The first hides cursor position
//! reports, decodes a split escape sequence as keys, and spins once the terminal is closed. The
//! second has no timeout for an incomplete sequence.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use super::event::{EventSender, LoopEvent};
use crate::session::InputDecoder;

/// Spawns one thread that reads the blocking iterator `chunks`, and another that decodes those
/// bytes and sends the inputs to `sender`.
pub(super) fn spawn_input_threads(
    mut chunks: impl Iterator<Item = Vec<u8>> + Send + 'static,
    sender: EventSender,
) -> io::Result<()> {
    let (chunk_sender, chunk_receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || chunks.try_for_each(|chunk| chunk_sender.send(chunk)))?;
    thread::Builder::new().spawn(move || {
        decode_until_closed(|timeout| chunk_receiver.recv_timeout(timeout), &sender);
    })?;
    Ok(())
}

/// Decodes each chunk that `receive_chunk` returns within the timeout passed to it, and sends the
/// inputs to `sender`. Sends [`LoopEvent::InputClosed`] after the last chunk.
fn decode_until_closed(
    mut receive_chunk: impl FnMut(Duration) -> Result<Vec<u8>, RecvTimeoutError>,
    sender: &EventSender,
) {
    let mut decoder = InputDecoder::default();
    loop {
        let inputs = match receive_chunk(decoder.read_timeout()) {
            Ok(bytes) => decoder.decode_bytes(&bytes),
            Err(RecvTimeoutError::Timeout) => decoder.flush_pending_input(),
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let _ = sender.send(inputs.into_iter().map(LoopEvent::Input).collect());
    }
    let _ = sender.send(vec![LoopEvent::InputClosed]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Key;
    use crate::session::Input;

    /// Returns the events for `chunks`, each given as its delay in milliseconds and its text.
    fn decode_timed_chunks(chunks: &[(u64, &str)]) -> Vec<LoopEvent> {
        let mut chunks = chunks.iter().peekable();
        let (sender, events) = mpsc::channel();
        let receive_chunk = |timeout| {
            chunks.peek().ok_or(RecvTimeoutError::Disconnected)?;
            let chunk = chunks.next_if(|&&(delay_ms, _)| Duration::from_millis(delay_ms) < timeout);
            chunk.map(|&(_, text)| text.into()).ok_or(RecvTimeoutError::Timeout)
        };
        decode_until_closed(receive_chunk, &sender);
        events.try_iter().flatten().collect()
    }

    fn build_key_event(name: &str) -> LoopEvent {
        LoopEvent::Input(Input::Key(Key::from_name(name).unwrap()))
    }

    #[test]
    fn sequences_split_across_delayed_chunks_are_reassembled() {
        let chunks =
            [(0, "\x1b"), (30, "[C\x1b"), (30, "[12;34R\x1b[12;3"), (900, "4R\x1b"), (300, "[")];
        let expected = [
            build_key_event("right"),
            LoopEvent::Input(Input::CursorReport),
            LoopEvent::Input(Input::CursorReport),
            build_key_event("esc"),
            build_key_event("["),
            LoopEvent::InputClosed,
        ];
        assert_eq!(decode_timed_chunks(&chunks), expected);
    }

    #[test]
    fn alt_key_that_looks_like_the_start_of_a_sequence_does_not_block_later_keys() {
        for character in ["]", "P", "[", "O", "X", "^", "_"] {
            let events = decode_timed_chunks(&[(0, "\x1b"), (0, character), (3000, "q")]);
            assert!(events.contains(&build_key_event("q")), "Alt+{character}: {events:?}");
        }
    }
}
