//! Starts the terminal front end.

use std::io::{self, IsTerminal};

use anyhow::{Result, bail};
use clap::ColorChoice;

use crate::app::App;
use crate::cli::config::DisplayConfig;
use crate::cli::environment::read_terminal_env;
use crate::frontend::terminal::{self, ExitHandler, StateObserver, TerminalOptions};
use crate::i18n::Lang;
use crate::ui::RenderOptions;

/// Runs `app` in the local terminal until the user quits, and reports its state to `observer`.
/// Fails if standard output is not a terminal, or if `TERM` is `dumb`.
pub fn run_in_terminal(
    mut app: App,
    display: DisplayConfig,
    follows_wall_clock: bool,
    observer: Option<&mut dyn StateObserver>,
    on_exit: ExitHandler,
) -> Result<()> {
    if !io::stdout().is_terminal() {
        bail!(app.lang().no_terminal_error());
    }
    let env = read_terminal_env();
    if env.is_dumb() {
        bail!(app.lang().dumb_terminal_error());
    }
    app.set_lang(display.forced_lang.unwrap_or(env.choose_displayable_lang(app.lang())));
    let color_depth = if display.color == ColorChoice::Always {
        env.detect_palette()
    } else {
        env.detect_color_depth()
    };
    let options = TerminalOptions {
        render_options: RenderOptions {
            is_english_only: !env.can_display_chinese() && app.lang() == Lang::En,
            ..display.to_render_options(color_depth, env.detect_glyph_set())
        },
        mouse_mode: display.mouse,
        pacing: env.detect_pacing(),
        uses_wall_clock: follows_wall_clock,
    };
    Ok(terminal::run_interactive(app, options, observer, on_exit)?)
}
