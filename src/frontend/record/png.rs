//! Writes an indexed PNG, with the same pixels as a GIF frame.

use std::io::{self, Write};

use ratatui::buffer::Buffer;

use super::image::{ImageOptions, Rasteriser};
use crate::session::ansi::ScreenGrid;

pub(super) fn write_png(
    writer: impl Write,
    options: ImageOptions,
    screen: &Buffer,
) -> io::Result<()> {
    let mut grid = ScreenGrid::new_blank(screen.area.as_size());
    let positions = grid.update_from_buffer(screen);
    let image = Rasteriser::new(options).draw_full_image(&grid, &positions);
    let mut encoder = png::Encoder::new(writer, image.area.width.into(), image.area.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(image.palette.as_flattened());
    // PNG filters predict gradients, which palette indexes do not have.
    encoder.set_filter(png::Filter::NoFilter);
    let mut png_writer = encoder.write_header()?;
    png_writer.write_image_data(&image.pixels)?;
    Ok(png_writer.finish()?)
}
