//! Rasterizes terminal cells into an indexed image.

use std::collections::BTreeMap;

use ratatui::layout::{Position, Rect};

use super::glyph::{FULL_COVERAGE, GlyphCache};
use super::palette::{build_palette, find_nearest_index};
use super::{CellColors, ImageOptions, Rgb};
use crate::session::ansi::ScreenGrid;

/// An image or a rectangular part of one, with pixels as palette indexes.
pub struct IndexedImage {
    /// The area within the full image, in pixels.
    pub area: Rect,
    /// At most 256 colors.
    pub palette: Vec<Rgb>,
    /// The palette index of each pixel, in row-major order.
    pub pixels: Vec<u8>,
}

impl IndexedImage {
    /// The palette index of pixels where no cell was drawn. It has the background color.
    pub const UNDRAWN_INDEX: u8 = 0;
}

/// The palette index for each coverage level, from 0 to [`FULL_COVERAGE`].
type ColorRamp = [u8; FULL_COVERAGE as usize + 1];

/// Draws the cells of a grid as pixels, caching their glyphs.
pub struct Rasteriser {
    options: ImageOptions,
    glyph_cache: GlyphCache,
}

impl Rasteriser {
    pub fn new(options: ImageOptions) -> Self {
        Self { options, glyph_cache: GlyphCache::new(options) }
    }

    /// Returns the full image, with only the cells of `grid` at `positions` drawn.
    pub fn draw_full_image(&mut self, grid: &ScreenGrid, positions: &[Position]) -> IndexedImage {
        self.draw_cells(grid, positions, self.options.compute_image_size(grid.size()).into())
    }

    /// Returns the bounding box of the cells of `grid` at `positions`, with only those cells drawn,
    /// or `None` if `positions` is empty.
    pub fn draw_bounding_box(
        &mut self,
        grid: &ScreenGrid,
        positions: &[Position],
    ) -> Option<IndexedImage> {
        let cell_areas = positions
            .iter()
            .map(|&position| self.options.get_cell_area(position, grid.get_cell(position).width));
        let area = cell_areas.reduce(Rect::union)?;
        Some(self.draw_cells(grid, positions, area))
    }

    fn draw_cells(
        &mut self,
        grid: &ScreenGrid,
        positions: &[Position],
        area: Rect,
    ) -> IndexedImage {
        let background = self.options.background;
        let tiles = positions.iter().map(|&position| {
            let cell = grid.get_cell(position);
            (
                self.options.get_cell_area(position, cell.width),
                background.resolve_colors(cell),
                self.glyph_cache.get_or_render(cell),
            )
        });
        let tiles: Vec<_> = tiles.collect();

        let mut coverage_masks = BTreeMap::new();
        for (_, colors, glyph) in &tiles {
            *coverage_masks.entry(*colors).or_default() |= glyph.coverage_mask;
        }
        let (palette, ramps) = build_color_ramps(&coverage_masks);

        let mut pixels = vec![IndexedImage::UNDRAWN_INDEX; area.area() as usize];
        for (cell_area, colors, glyph) in tiles {
            let ramp = ramps[&colors];
            let rows = pixels.chunks_mut(area.width.into()).skip((cell_area.y - area.y).into());
            for (row, glyph_row) in rows.zip(glyph.pixels.chunks(cell_area.width.into())) {
                for (pixel, &coverage) in
                    row[(cell_area.x - area.x).into()..].iter_mut().zip(glyph_row)
                {
                    *pixel = ramp[usize::from(coverage)];
                }
            }
        }
        IndexedImage {
            area,
            palette: [vec![background.default_colors().background], palette].concat(),
            pixels,
        }
    }
}

/// Returns the palette entries after [`IndexedImage::UNDRAWN_INDEX`], and a ramp for each color
/// pair. `coverage_masks` has a bit for each coverage level that the pair is drawn with.
fn build_color_ramps(
    coverage_masks: &BTreeMap<CellColors, u8>,
) -> (Vec<Rgb>, BTreeMap<CellColors, ColorRamp>) {
    let iter_shades = |colors: CellColors| {
        let used = (0..=FULL_COVERAGE)
            .filter(move |coverage| coverage_masks[&colors] >> coverage & 1 == 1);
        used.map(move |coverage| {
            (coverage, colors.blend(f32::from(coverage) / f32::from(FULL_COVERAGE)))
        })
    };
    let (mut fill_colors, mut edge_colors) = (Vec::new(), Vec::new());
    for (coverage, color) in coverage_masks.keys().copied().flat_map(iter_shades) {
        if matches!(coverage, 0 | FULL_COVERAGE) { &mut fill_colors } else { &mut edge_colors }
            .push(color);
    }
    let palette = build_palette(&fill_colors, &edge_colors);
    let ramp = |&colors: &CellColors| {
        let mut ramp = ColorRamp::default();
        for (coverage, color) in iter_shades(colors) {
            ramp[usize::from(coverage)] = 1 + find_nearest_index(&palette, color) as u8;
        }
        (colors, ramp)
    };
    let ramps = coverage_masks.keys().map(ramp).collect();
    (palette, ramps)
}
