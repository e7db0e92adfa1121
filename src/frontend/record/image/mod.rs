//! Renders terminal cells as shapes and pixels, independently of the file format.

mod box_drawing;
mod colors;
mod glyph;
mod options;
mod palette;
mod raster;
mod shape;
mod symbols;
#[cfg(test)]
mod tests;

pub use colors::Background;
pub(super) use colors::{CellColors, Rgb};
pub use options::ImageOptions;
pub(super) use raster::{IndexedImage, Rasteriser};
pub(super) use shape::{Rectangle, Shape};
pub(super) use symbols::{build_decoration_shapes, build_symbol_shapes};
