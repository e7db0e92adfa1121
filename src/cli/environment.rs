//! The environment variables and locale of this process.

use std::env;

use crate::i18n::Lang;
use crate::session::TerminalEnv;

/// Reads the environment variables that describe the terminal and the locale.
pub fn read_terminal_env() -> TerminalEnv {
    TerminalEnv::from_lookup(|name| env::var(name).ok())
}

/// Returns the language of the locale variables or, if they are unset, of the system settings.
pub fn detect_lang() -> Lang {
    read_terminal_env()
        .detect_lang(|| Lang::from_locale(&sys_locale::get_locale().unwrap_or_default()))
}
