//! The choice of front end, and the display options that all front ends use.

use std::path::Path;

use anyhow::Result;
use clap::ColorChoice;

use super::option_value::{generate_seed, validate_new_file};
use super::recording::RecordingConfig;
#[cfg(feature = "serve")]
use super::server::ServerConfig;
use crate::cli::args::{DisplayArgs, RecordingArgs, ServerArgs};
use crate::i18n::Lang;
use crate::session::MouseMode;
use crate::ui::{ColorDepth, GlyphSet, RenderOptions, Theme};

/// Where and how a full-screen command is displayed.
pub struct FrontendConfig {
    pub kind: FrontendKind,
    pub display: DisplayConfig,
}

/// The front end that `--record` or `--serve` selects; by default, the local terminal.
pub enum FrontendKind {
    Terminal,
    Recording(RecordingConfig),
    #[cfg(feature = "serve")]
    Server(ServerConfig),
}

impl FrontendConfig {
    pub(super) fn from_args(
        display: DisplayConfig,
        recording: &RecordingArgs,
        duration_seconds: Option<f64>,
        server: &ServerArgs,
        lang: Lang,
    ) -> Result<Self> {
        let kind = match (&recording.record, &server.serve) {
            (Some(path), _) => FrontendKind::Recording(RecordingConfig::from_args(
                recording,
                path,
                duration_seconds,
                lang,
            )?),
            #[cfg(feature = "serve")]
            (None, Some(address)) => {
                FrontendKind::Server(ServerConfig::from_args(server, address, lang)?)
            }
            #[cfg(not(feature = "serve"))]
            (None, Some(_)) => anyhow::bail!(lang.serve_feature_disabled_error()),
            (None, None) => FrontendKind::Terminal,
        };
        Ok(Self { kind, display })
    }

    /// Returns this configuration with the server's report at `path`, if one is given. It must be absent.
    #[cfg_attr(not(feature = "serve"), expect(unused_mut, reason = "only a server has a report"))]
    pub(super) fn with_report(mut self, path: Option<&Path>, lang: Lang) -> Result<Self> {
        path.map(|path| validate_new_file("--report", path, lang)).transpose()?;
        #[cfg(feature = "serve")]
        if let FrontendKind::Server(server) = &mut self.kind {
            server.report_path = path.map(Into::into);
        }
        Ok(self)
    }

    /// Returns the seed to use without `--seed`: 0 in a recording, which must be reproducible,
    /// and otherwise a new random one.
    pub fn choose_default_seed(&self) -> u64 {
        if matches!(self.kind, FrontendKind::Recording(_)) { 0 } else { generate_seed() }
    }
}

/// The options that override what is detected about the terminal.
#[derive(Clone, Copy)]
pub struct DisplayConfig {
    pub theme: Theme,
    pub color: ColorChoice,
    pub is_ascii_only: bool,
    pub mouse: MouseMode,
    /// The value of `--lang`, which is used even if the terminal may be unable to display it.
    pub forced_lang: Option<Lang>,
}

impl DisplayConfig {
    pub(super) fn from_args(args: &DisplayArgs, forced_lang: Option<Lang>) -> Self {
        Self {
            theme: args.theme,
            color: args.color,
            is_ascii_only: args.ascii,
            mouse: if args.no_mouse { MouseMode::Ignored } else { MouseMode::Reported },
            forced_lang,
        }
    }

    /// Returns the render options for a screen that supports `color_depth` and `glyph_set`, restricted
    /// by `--color never` and `--ascii`.
    pub fn to_render_options(self, color_depth: ColorDepth, glyph_set: GlyphSet) -> RenderOptions {
        RenderOptions {
            theme: self.theme,
            color_depth: if self.color == ColorChoice::Never {
                ColorDepth::None
            } else {
                color_depth
            },
            glyph_set: if self.is_ascii_only { GlyphSet::Ascii } else { glyph_set },
            is_english_only: false,
        }
    }
}
