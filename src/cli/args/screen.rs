//! The options that the full-screen commands share.

use std::path::PathBuf;

use clap::Args;

use super::choices::{build_panel_parser, build_step_size_parser};
use crate::app::ScenePart;
use crate::frontend::record::Background;
use crate::ui::Theme;

#[derive(Args)]
pub struct ScreenArgs {
    #[command(flatten)]
    pub playback: PlaybackArgs,
    /// The explanation beside the picture
    #[arg(long, help_heading = "Looks", value_parser = build_panel_parser())]
    pub panel: Option<String>,
    /// Show only the picture and the status line
    #[arg(long, help_heading = "Looks")]
    pub bare: bool,
    /// Fill the window with one part, and show nothing else
    #[arg(long, help_heading = "Looks", value_name = "PART", conflicts_with = "bare")]
    pub only: Option<ScenePart>,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub recording: RecordingArgs,
    /// Fit it into this time, in place of --speed
    #[arg(long, help_heading = "Recording", value_name = "SECONDS")]
    #[arg(requires = "record", conflicts_with_all = ["speed", "keys"])]
    pub duration: Option<String>,
    #[command(flatten)]
    pub server: ServerArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Playback")]
pub struct PlaybackArgs {
    /// Start playing
    #[arg(long)]
    pub auto: bool,
    /// What one step is [default: move; circle person]
    #[arg(long, value_name = "SIZE", value_parser = build_step_size_parser())]
    pub step: Option<String>,
    /// Steps a second, from 0.1 to 1e30 [default: 1; circle 0.5]
    #[arg(long, value_name = "S")]
    pub speed: Option<String>,
    /// Start after K moves or people: a number, 50% or now
    #[arg(long, value_name = "K")]
    pub at: Option<String>,
    /// End auto play after K moves or people
    #[arg(long, value_name = "K")]
    pub until: Option<String>,
    /// At the end, start again
    #[arg(long = "loop", conflicts_with = "exit")]
    pub is_looping: bool,
    /// At the end, quit
    #[arg(long)]
    pub exit: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Looks")]
pub struct DisplayArgs {
    /// The colours of discs and people
    #[arg(long, value_enum, default_value_t)]
    pub theme: Theme,
    /// Whether to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: clap::ColorChoice,
    /// Draw with ASCII only
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Recording")]
pub struct RecordingArgs {
    /// Write a clip (.gif, .cast) or a still (.png, .svg) instead of using the terminal
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Its size in cells
    #[arg(long, value_name = "WxH", default_value = "100x30", requires = "record")]
    pub size: String,
    /// Keys and waits to act out, such as 'space 1s n 5 enter a 10s'
    #[arg(long, value_name = "SCRIPT", requires = "record", allow_hyphen_values = true)]
    pub keys: Option<String>,
    /// Make a GIF that plays once, and stays on its last frame
    #[arg(long, requires = "record")]
    pub once: bool,
    /// A picture's background
    #[arg(long, value_name = "SHADE", value_enum, default_value_t, requires = "record")]
    pub background: Background,
    /// A picture's type size
    #[arg(long, value_name = "PX", default_value = "18", requires = "record")]
    pub font_size: String,
}

#[derive(Args)]
#[command(next_help_heading = "Serving")]
pub struct ServerArgs {
    /// Let others watch with plain ssh [default HOST: 127.0.0.1]
    #[arg(long, value_name = "[HOST:]PORT", conflicts_with = "record")]
    pub serve: Option<String>,
    /// The user name that admits a viewer [default: random]
    #[arg(long, value_name = "WORD", requires = "serve")]
    pub code: Option<String>,
    /// Admit any user name
    #[arg(long, requires = "serve", conflicts_with = "code")]
    pub public: bool,
    /// An OpenSSH private key, made if missing [default: in your data directory]
    #[arg(long, value_name = "FILE", requires = "serve")]
    pub host_key: Option<PathBuf>,
    /// How many may watch at once
    #[arg(long, value_name = "N", default_value = "200", requires = "serve")]
    pub max_viewers: String,
}
