//! Loading the move list of `hanoi replay`.

use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::app::Replay;
use crate::cli::config::MoveListConfig;
use crate::cli::console::print_to_stderr;
use crate::cli::input::InputSource;
use crate::i18n::Lang;

/// Reads and checks the move list. Prints a notice before it blocks on standard input, since the
/// program that writes to the pipe may itself be waiting for the user.
pub fn load_replay(source: &InputSource, config: &MoveListConfig, lang: Lang) -> Result<Replay> {
    if source.is_stdin() && io::stdin().is_terminal() {
        print_to_stderr(&format!("{}\n", lang.typed_moves_prompt()));
    } else if source.is_stdin() && io::stderr().is_terminal() {
        print_to_stderr(&format!("{}\n", lang.piped_moves_prompt()));
    }
    source.parse_with(lang, |reader| Replay::load(reader, &config.format, config.task))
}
