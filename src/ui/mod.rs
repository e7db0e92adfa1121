//! Renders the app into a ratatui buffer. This layer owns all screen geometry, so it also
//! translates mouse events to actions.

mod backdrop;
mod banner;
mod braille_canvas;
mod buffer_ext;
mod circle;
mod contrast;
mod controller_view;
mod dialog;
mod editor;
#[cfg(test)]
pub(crate) mod fixtures;
mod footer;
#[cfg(test)]
mod frame_tests;
mod free_play;
mod glyphs;
mod header;
mod help;
mod highlight;
mod large_digits;
mod layout;
mod lesson;
mod list;
mod mouse;
mod narration;
mod quadrant_canvas;
mod scene_view;
mod screen;
mod screen_layout;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod towers;
mod wrapping;

pub use banner::Banner;
pub use free_play::MIN_SCREEN_SIZE;
pub use glyphs::GlyphSet;
pub use mouse::{MouseEvent, MouseEventKind};
pub use screen::{draw_app, find_mouse_action};
pub use theme::{ColorDepth, RenderOptions, Theme};
