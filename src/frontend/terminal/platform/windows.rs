//! Windows: console input records, with no signals and no job control.

use std::{io, iter};

use crossterm_winapi::{Console, Handle, InputRecord};
use termina::{PlatformTerminal, Terminal};

use crate::frontend::terminal::event::{EventSender, LoopEvent};
use crate::frontend::terminal::observer::ShutdownTrigger;

/// Whether a reply to a cursor query acknowledges delivery. It does not here, because the console
/// replies from this side of any network connection.
pub const SUPPORTS_FLOW_CONTROL: bool = false;

/// Standard output, which converts UTF-8 for the console.
pub type Stdout = io::Stdout;

#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub fn open_stdout() -> io::Result<Stdout> {
    Ok(io::stdout())
}

/// Opens the console and enables escape sequences for its input and output until the result is
/// dropped.
pub fn open_terminal() -> io::Result<PlatformTerminal> {
    let mut console = PlatformTerminal::new()?;
    // Unlike crossterm's raw mode, this one enables mouse and resize events.
    console.enter_raw_mode()?;
    Ok(console)
}

/// Does nothing, because Windows has no signals.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
pub(in crate::frontend::terminal) fn spawn_signal_thread(
    _: EventSender,
    _: Option<ShutdownTrigger>,
) -> io::Result<()> {
    Ok(())
}

/// Returns a blocking iterator over the console's input as UTF-8, one character per chunk. Resize
/// events arrive among the input records, and are sent to `sender`.
pub(in crate::frontend::terminal) fn read_input_chunks(
    _: &PlatformTerminal,
    sender: EventSender,
) -> io::Result<impl Iterator<Item = Vec<u8>> + Send + use<>> {
    let console = Console::from(Handle::current_in_handle()?);
    let records = iter::from_fn(move || console.read_single_input_event().ok());
    let code_units = records.filter_map(move |record| match record {
        // A key that produces no text, such as Shift, has the code unit 0.
        InputRecord::KeyEvent(key) if key.key_down && key.u_char != 0 => Some(key.u_char),
        InputRecord::WindowBufferSizeEvent(_) => {
            let _ = sender.send(vec![LoopEvent::Resized]);
            None
        }
        _ => None,
    });
    Ok(char::decode_utf16(code_units).flatten().map(|character| character.to_string().into_bytes()))
}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend_process_group() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
