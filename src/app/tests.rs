//! Tests of key handling and playback, with a simulated clock.

mod dialogs;
mod keys;
mod manual_play;
mod playback;
mod stepping;

use crate::app::fixtures::{build_towers_app, classic_puzzle};
use crate::app::*;
use crate::i18n::Lang::En;

fn build_classic_app(disc_count: u8) -> App {
    build_towers_app(En, classic_puzzle(disc_count))
}

fn build_app_with_options(disc_count: u8, options: PlaybackOptions) -> App {
    let mut app = build_classic_app(disc_count);
    app.apply_playback_options(options);
    app
}
