//! Renders a cell's symbol as pixel coverage, from geometric shapes or from the embedded fonts.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::rc::Rc;

use compact_str::CompactString;
use fontdue::{Font, FontSettings};
use ratatui::style::Modifier;
use unicode_width::UnicodeWidthChar;

use super::{ImageOptions, Shape, build_decoration_shapes, build_symbol_shapes};
use crate::session::ansi::VisibleCell;

/// The coverage level of a fully covered pixel. Few levels keep an image within a GIF's palette.
pub(super) const FULL_COVERAGE: u8 = 6;
/// The horizontal shear of italic text, in pixels per pixel of height.
const ITALIC_SLANT: f32 = 0.18;

/// Embeds a font file, which is parsed on first use.
macro_rules! font {
    ($file:literal) => {
        LazyCell::new(|| {
            let bytes = include_bytes!(concat!("../../../../assets/fonts/", $file));
            Font::from_bytes(&bytes[..], FontSettings::default())
                .expect("the embedded fonts are valid")
        })
    };
}

/// The rendered symbol of a cell, independent of its colors.
pub(super) struct Glyph {
    /// The coverage of each pixel, from 0 to [`FULL_COVERAGE`], in row-major order.
    pub(super) pixels: Vec<u8>,
    /// A bit for each coverage level that occurs in `pixels`.
    pub(super) coverage_mask: u8,
}

/// Renders glyphs on demand, and caches them by symbol and attributes.
pub(super) struct GlyphCache {
    options: ImageOptions,
    regular: LazyCell<Font>,
    bold: LazyCell<Font>,
    chinese: LazyCell<Font>,
    glyphs: HashMap<(CompactString, Modifier), Rc<Glyph>>,
}

impl GlyphCache {
    pub(super) fn new(options: ImageOptions) -> Self {
        Self {
            options,
            regular: font!("mono.ttf"),
            bold: font!("mono-bold.ttf"),
            chinese: font!("chinese.otf"),
            glyphs: HashMap::new(),
        }
    }

    pub(super) fn get_or_render(&mut self, cell: &VisibleCell) -> Rc<Glyph> {
        let key = (cell.symbol.clone(), cell.style.modifier);
        if let Some(glyph) = self.glyphs.get(&key) {
            return Rc::clone(glyph);
        }
        let glyph = Rc::new(self.render_glyph(cell));
        self.glyphs.insert(key, Rc::clone(&glyph));
        glyph
    }

    /// Returns the first embedded font that has a glyph for `character`.
    pub(super) fn find_font(&self, character: char, is_bold: bool) -> Option<&Font> {
        let fonts = [if is_bold { &self.bold } else { &self.regular }, &self.chinese];
        fonts.into_iter().map(|font| &**font).find(|font| font.has_glyph(character))
    }

    fn render_glyph(&self, cell: &VisibleCell) -> Glyph {
        let size = self.options.get_cell_area((0, 0).into(), cell.width).as_size();
        let mut buffer =
            CoverageBuffer { width: size.width.into(), pixels: vec![0; size.area() as usize] };
        match build_symbol_shapes(&cell.symbol, size) {
            Some(shapes) => buffer.fill_shapes(&shapes),
            None => self.draw_text(cell, &mut buffer),
        }
        buffer.fill_shapes(&build_decoration_shapes(cell, size));
        let coverage_mask = buffer.pixels.iter().fold(0, |bits, coverage| bits | 1 << coverage);
        Glyph { pixels: buffer.pixels, coverage_mask }
    }

    /// Draws the base character of `cell`, or a box if no font has it, and then its combining
    /// marks.
    fn draw_text(&self, cell: &VisibleCell, buffer: &mut CoverageBuffer) {
        let (size, width) = (f32::from(self.options.font_size), buffer.width as f32);
        let slant = if cell.style.has_modifier(Modifier::ITALIC) { ITALIC_SLANT } else { 0.0 };
        let middle = f32::from(self.options.cell_size().height) / 2.0;
        for (index, character) in cell.symbol.chars().enumerate() {
            let is_combining_mark = index > 0;
            let font = match self.find_font(character, cell.style.has_modifier(Modifier::BOLD)) {
                None if !is_combining_mark => &self.regular,
                Some(font) if !is_combining_mark || character.width() == Some(0) => font,
                _ => continue,
            };
            // A symbol that only the Chinese font has is scaled to fit one cell.
            let advance = font.metrics(character, size).advance_width;
            let scale = if advance > 1.2 * width { 1.1 * width / advance } else { 1.0 };
            let (metrics, alpha) = font.rasterize(character, size * scale);
            let left = if is_combining_mark {
                (width - metrics.width as f32) / 2.0
            } else {
                ((width - metrics.advance_width) / 2.0).round() + metrics.xmin as f32
            };
            let top =
                self.options.compute_baseline(scale) as i32 - metrics.ymin - metrics.height as i32;
            for (y, row) in (top..).zip(alpha.chunks(metrics.width.max(1))) {
                let start = (left + (middle - y as f32) * slant).round() as i32;
                for (x, &alpha) in (start..).zip(row) {
                    buffer.raise_coverage(
                        x,
                        y,
                        ((u32::from(alpha) * u32::from(FULL_COVERAGE) + 160) / 255) as u8,
                    );
                }
            }
        }
    }
}

/// The coverage buffer of a glyph that is being drawn.
struct CoverageBuffer {
    width: usize,
    pixels: Vec<u8>,
}

impl CoverageBuffer {
    /// Raises the pixel at `x`, `y` to at least `coverage`. Out-of-bounds pixels are ignored.
    fn raise_coverage(&mut self, x: i32, y: i32, coverage: u8) {
        if (0..self.width as i32).contains(&x)
            && y >= 0
            && let Some(pixel) = self.pixels.get_mut(y as usize * self.width + x as usize)
        {
            *pixel = coverage.max(*pixel);
        }
    }

    fn fill_shapes(&mut self, shapes: &[Shape]) {
        for shape in shapes {
            for (index, pixel) in self.pixels.iter_mut().enumerate() {
                let fraction = shape
                    .compute_coverage((index % self.width) as f32, (index / self.width) as f32);
                *pixel = (*pixel).max((fraction * f32::from(FULL_COVERAGE)).ceil() as u8);
            }
        }
    }
}
