//! Writes an SVG, in which text remains text and all other symbols become shapes.

use std::collections::BTreeMap;
use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Modifier;

use super::image::{
    ImageOptions, Rectangle, Rgb, Shape, build_decoration_shapes, build_symbol_shapes,
};
use crate::session::ansi::{ScreenGrid, VisibleCell};

/// The font stack. Fonts whose advance width is 0.6 em, like a cell's, come first.
const FONT_FAMILIES: &str =
    "'JetBrains Mono', Menlo, 'DejaVu Sans Mono', Consolas, 'Noto Sans CJK SC', monospace";

pub(super) fn write_svg(
    mut writer: impl Write,
    options: ImageOptions,
    screen: &Buffer,
) -> io::Result<()> {
    let mut grid = ScreenGrid::new_blank(screen.area.as_size());
    let mut layers = SvgLayers::default();
    for position in grid.update_from_buffer(screen) {
        layers.add_cell(options, position, grid.get_cell(position));
    }
    let Size { width, height } = options.compute_image_size(grid.size());
    let background = format_hex_color(options.background.default_colors().background);
    writeln!(
        writer,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(writer, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
    layers.backgrounds.write_paths(&mut writer)?;
    layers.blocks.write_paths(&mut writer)?;
    for curve in layers.curves {
        writeln!(writer, "{curve}")?;
    }
    writeln!(writer, r#"<g font-family="{FONT_FAMILIES}" font-size="{}">"#, options.font_size)?;
    for text_run in layers.text_runs {
        text_run.write_element(options, &mut writer)?;
    }
    writeln!(writer, "</g>\n</svg>")
}

/// The layers of the image, from back to front.
#[derive(Default)]
struct SvgLayers<'a> {
    backgrounds: RectanglesByColor,
    blocks: RectanglesByColor,
    curves: Vec<String>,
    text_runs: Vec<TextRun<'a>>,
}

impl<'a> SvgLayers<'a> {
    fn add_cell(&mut self, options: ImageOptions, position: Position, cell: &'a VisibleCell) {
        let cell_area = options.get_cell_area(position, cell.width);
        let colors = options.background.resolve_colors(cell);
        let full_cell = Rectangle {
            left: 0.0,
            right: cell_area.width.into(),
            top: 0.0,
            bottom: cell_area.height.into(),
        };
        if colors.background != options.background.default_colors().background {
            self.backgrounds.add_rectangle(colors.background, cell_area, full_cell);
        }
        if cell.style.has_modifier(Modifier::HIDDEN) {
            return;
        }
        let shapes = build_symbol_shapes(&cell.symbol, cell_area.as_size());
        if shapes.is_none()
            && !self.text_runs.last_mut().is_some_and(|last| last.try_append(position, cell))
        {
            let text = cell.symbol.to_string();
            self.text_runs.push(TextRun {
                start: position,
                column_count: cell.width,
                first_cell: cell,
                text,
            });
        }
        let translate =
            |(x, y): (f32, f32)| (x + f32::from(cell_area.x), y + f32::from(cell_area.y));
        for shape in
            shapes.into_iter().flatten().chain(build_decoration_shapes(cell, cell_area.as_size()))
        {
            match shape {
                Shape::Rectangle(rectangle) => {
                    self.blocks.add_rectangle(colors.foreground, cell_area, rectangle);
                }
                Shape::Shade(fraction) => {
                    self.blocks.add_rectangle(colors.blend(fraction), cell_area, full_cell);
                }
                Shape::Dot { center, radius } => {
                    let ((x, y), color) = (translate(center), format_hex_color(colors.foreground));
                    self.curves.push(format!(
                        r#"<circle cx="{x}" cy="{y}" r="{radius:.2}" fill="{color}"/>"#
                    ));
                }
                Shape::Arc { center, radius, thickness, direction } => {
                    let ((x, y), color) = (translate(center), format_hex_color(colors.foreground));
                    let (start_x, end_y) = (x + direction.0 * radius, y + direction.1 * radius);
                    let clockwise = u8::from(direction.0 * direction.1 > 0.0);
                    let path =
                        format!("M{start_x} {y}A{radius} {radius} 0 0 {clockwise} {x} {end_y}");
                    self.curves.push(format!(
                        r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{thickness}"/>"#
                    ));
                }
            }
        }
    }
}

/// Rectangles by color. Each color is one path with crisp edges, so that no zoom shows a seam.
#[derive(Default)]
struct RectanglesByColor(BTreeMap<Rgb, Vec<Rectangle>>);

impl RectanglesByColor {
    /// Adds `rectangle`, which is relative to `cell_area`, merging it into a recent rectangle that
    /// it adjoins on the right.
    fn add_rectangle(&mut self, color: Rgb, cell_area: Rect, rectangle: Rectangle) {
        let (x, y) = (f32::from(cell_area.x), f32::from(cell_area.y));
        let translated = Rectangle {
            left: x + rectangle.left,
            right: x + rectangle.right,
            top: y + rectangle.top,
            bottom: y + rectangle.bottom,
        };
        let rectangles = self.0.entry(color).or_default();
        let is_adjacent = |existing: &&mut Rectangle| {
            (existing.top, existing.bottom) == (translated.top, translated.bottom)
                && (existing.left..=existing.right).contains(&translated.left)
        };
        match rectangles.iter_mut().rev().take(4).find(is_adjacent) {
            Some(existing) => existing.right = existing.right.max(translated.right),
            None => rectangles.push(translated),
        }
    }

    fn write_paths(&self, writer: &mut impl Write) -> io::Result<()> {
        for (&color, rectangles) in &self.0 {
            write!(
                writer,
                r#"<path fill="{}" shape-rendering="crispEdges" d=""#,
                format_hex_color(color)
            )?;
            for Rectangle { left, right, top, bottom } in rectangles {
                write!(writer, "M{left} {top}H{right}V{bottom}H{left}z")?;
            }
            writeln!(writer, r#""/>"#)?;
        }
        Ok(())
    }
}

/// Adjacent cells of one row with the same style and width, separated by at most single spaces.
struct TextRun<'a> {
    start: Position,
    column_count: u16,
    first_cell: &'a VisibleCell,
    text: String,
}

impl TextRun<'_> {
    /// Appends `cell` if it continues this run, and returns whether it did.
    fn try_append(&mut self, position: Position, cell: &VisibleCell) -> bool {
        let has_same_format = (position.y, cell.style, cell.width)
            == (self.start.y, self.first_cell.style, self.first_cell.width);
        match position.x.checked_sub(self.start.x + self.column_count) {
            Some(0) if has_same_format => {}
            Some(1) if has_same_format && cell.width == 1 => self.text.push(' '),
            _ => return false,
        }
        self.text.push_str(&cell.symbol);
        self.column_count = position.x + cell.width - self.start.x;
        true
    }

    fn write_element(&self, options: ImageOptions, writer: &mut impl Write) -> io::Result<()> {
        let (cell_area, style) =
            (options.get_cell_area(self.start, self.column_count), self.first_cell.style);
        // Letter spacing makes each glyph fill its cell. `textLength` compensates for a font of
        // another width, in viewers that support it.
        let advance =
            f32::from(options.font_size) * if self.first_cell.width == 1 { 0.6 } else { 1.0 };
        let spacing = f32::from(options.cell_size().width * self.first_cell.width) - advance;
        write!(
            writer,
            r#"<text x="{:.1}" y="{}" textLength="{}" letter-spacing="{spacing:.1}" fill="{}""#,
            f32::from(cell_area.x) + spacing / 2.0,
            f32::from(cell_area.y) + options.compute_baseline(1.0),
            cell_area.width,
            format_hex_color(options.background.resolve_colors(self.first_cell).foreground),
        )?;
        if style.has_modifier(Modifier::BOLD) {
            write!(writer, r#" font-weight="800""#)?;
        }
        if style.has_modifier(Modifier::ITALIC) {
            write!(writer, r#" font-style="italic""#)?;
        }
        writeln!(writer, ">{}</text>", escape_xml(&self.text))
    }
}

/// Escapes `text` for XML. Cells contain no control characters, which leaves two other code points
/// that XML forbids.
fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "?")
}

fn format_hex_color([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
