//! The font size and background of an image, and the pixel geometry that follows from them.

use ratatui::layout::{Position, Rect, Size};

use super::colors::Background;

/// The options for rendering a screen of cells as an image.
#[derive(Clone, Copy, Debug)]
pub struct ImageOptions {
    /// The font size in pixels.
    pub font_size: u16,
    /// The default background and text colors.
    pub background: Background,
}

impl ImageOptions {
    /// The maximum area of a GIF or PNG, in millions of pixels.
    pub const MAX_MEGAPIXELS: u32 = 40;

    /// Returns the size in pixels of a screen of `screen_size` cells, including a margin of one
    /// cell width. Both dimensions are even, as video encoders require.
    pub fn compute_image_size(self, screen_size: Size) -> Size {
        let cell = self.cell_size();
        Size::new(
            ((screen_size.width + 2) * cell.width).next_multiple_of(2),
            screen_size.height * cell.height + 2 * cell.width,
        )
    }

    /// Returns the size of a cell in pixels. The height is even, so that half blocks are equal.
    pub fn cell_size(self) -> Size {
        let width = (f64::from(self.font_size) * 0.6).round();
        Size::new(width as u16, 2 * (width * 1.075).round() as u16)
    }

    /// Returns the pixel area of the cell at `position` that is `column_count` columns wide.
    pub fn get_cell_area(self, position: Position, column_count: u16) -> Rect {
        let Size { width, height } = self.cell_size();
        Rect::new(
            (position.x + 1) * width,
            position.y * height + width,
            column_count * width,
            height,
        )
    }

    /// Returns the distance in pixels from the top of a cell to the baseline of text at `scale`
    /// times the font size.
    pub fn compute_baseline(self, scale: f32) -> f32 {
        let half_cap_height = f32::from(self.font_size) * scale * 0.365;
        (f32::from(self.cell_size().height) / 2.0 + half_cap_height).round()
    }
}
