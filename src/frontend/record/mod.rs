//! The recording front end, which runs a session on a virtual clock and saves its frames.

mod cast;
mod destination;
mod gif;
mod image;
mod png;
mod recording;
mod script;
mod svg;
#[cfg(test)]
mod tests;

pub use image::{Background, ImageOptions};
pub use recording::{MAX_SCREEN_SIZE, Recording, RecordingFormat};
pub use script::{MAX_DURATION, Script};
