//! The configuration of `--serve`.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Error, Result};

use crate::app::validation;
use crate::cli::args::ServerArgs;
use crate::frontend::ssh::{AccessCode, HostKey, resolve_listen_address};
use crate::i18n::Lang;
use crate::text::SanitizedExcerpt;

/// The upper bound of `--max-viewers`.
const MAX_VIEWERS_LIMIT: u32 = 10_000;

/// The listening address and access rules of the SSH server.
pub struct ServerConfig {
    pub address: SocketAddr,
    /// The user name that a viewer must log in with, or `None` for `--public`.
    pub access_code: Option<AccessCode>,
    pub host_key_path: PathBuf,
    pub max_viewers: u32,
    /// The file that `learn --report` names.
    pub report_path: Option<PathBuf>,
}

impl ServerConfig {
    pub(super) fn from_args(args: &ServerArgs, address: &str, lang: Lang) -> Result<Self> {
        let max_viewers = validation::parse_integer_in_range(
            lang,
            "--max-viewers",
            &args.max_viewers,
            1..=MAX_VIEWERS_LIMIT,
        )
        .map_err(Error::msg)?;
        let access_code = match &args.code {
            Some(value) => Some(AccessCode::parse(value).with_context(|| {
                lang.invalid_access_code_error(SanitizedExcerpt::new(value), AccessCode::MAX_LENGTH)
            })?),
            None if args.public => None,
            None => Some(AccessCode::generate_random()?),
        };
        let address = resolve_listen_address(address)
            .with_context(|| lang.invalid_listen_address_error(SanitizedExcerpt::new(address)))?;
        let host_key_path = args
            .host_key
            .clone()
            .or_else(HostKey::get_default_path)
            .context(lang.no_data_directory_error())?;
        Ok(Self { address, access_code, host_key_path, max_viewers, report_path: None })
    }
}
