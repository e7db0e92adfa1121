//! Starts the SSH server.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};

use super::terminal::run_in_terminal;
use crate::app::App;
use crate::cli::config::{DisplayConfig, ServerConfig};
use crate::frontend::ssh::{HostKey, ServerOptions, SshServer};
use crate::frontend::terminal::{self, ExitHandler};
use crate::i18n::Lang;

/// Serves `app` over SSH, and also runs it in the local terminal if standard output is one.
pub fn run_server(
    app: App,
    config: ServerConfig,
    display: DisplayConfig,
    follows_wall_clock: bool,
    on_exit: ExitHandler,
) -> Result<()> {
    let lang = app.lang();
    let has_teacher = io::stdout().is_terminal();
    let listener = bind_listener(config.address, lang)?;
    let settings = ServerOptions {
        access_code: config.access_code,
        host_key: load_host_key(&config.host_key_path, lang)?,
        max_viewers: config.max_viewers,
        theme: display.theme,
        mouse_mode: display.mouse,
        has_teacher,
        report_path: config.report_path,
    };
    let mut server = SshServer::new(listener, settings)?;
    if has_teacher {
        run_in_terminal(app, display, follows_wall_clock, Some(&mut server), on_exit)?;
    } else {
        // A headless server keeps running even if standard output is closed.
        let fingerprint = lang.host_key_label(server.format_fingerprint());
        let _ = writeln!(io::stdout(), "{}\n{fingerprint}", server.format_join_command());
        terminal::run_headless(app, &mut server, on_exit)?;
    }
    server.report_error().map_or(Ok(()), |message| Err(anyhow!("{message}")))
}

fn bind_listener(address: SocketAddr, lang: Lang) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(lang.port_in_use_error(address)),
        _ => Error::new(error).context(lang.listen_failed_error(address)),
    })
}

/// Loads the host key at `path`, creating it if the file does not exist.
fn load_host_key(path: &Path, lang: Lang) -> Result<HostKey> {
    HostKey::load_or_generate(path)
        .with_context(|| lang.host_key_io_error(path.display()))?
        .with_context(|| lang.invalid_host_key_error(path.display()))
}
