//! The move number in the rule's numeral base. The digit that increments identifies the moved disc.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::app::TowersTimeline;
use crate::i18n::{Lang, format_to_width};
use crate::puzzle::hanoi::{Disc, Move};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::glyphs::GlyphSet;
use crate::ui::highlight::get_chip_style;
use crate::ui::large_digits::{DIGIT_ADVANCE, DIGIT_HEIGHT, draw_large_number};
use crate::ui::layout::{add_horizontal_padding, center_area};
use crate::ui::quadrant_canvas::QuadrantCanvas;
use crate::ui::theme::{DIM, RenderOptions};
use crate::ui::wrapping::wrap_text;

pub(super) struct DigitsPanel {
    base: u8,
    disc_count: u8,
    move_count: u128,
    /// The digits of `move_count`, least significant first, so that a digit's index is its disc's.
    digits: Vec<u8>,
    /// The last move, or `None` at the start and when moves are too fast to follow.
    last_move: Option<Move>,
    lang: Lang,
    options: RenderOptions,
}

impl DigitsPanel {
    pub(super) fn new(
        timeline: &TowersTimeline,
        base: u8,
        lang: Lang,
        options: RenderOptions,
    ) -> Self {
        let (playback, disc_count) = (timeline.playback(), timeline.puzzle().disc_count);
        let move_count = timeline.count_displayed_moves();
        let (mut digits, mut quotient) = (Vec::new(), move_count);
        while digits.len() < disc_count.into() || quotient > 0 {
            digits.push((quotient % u128::from(base)) as u8);
            quotient /= u128::from(base);
        }
        let last_move = timeline.get_last_move().filter(|_| !playback.is_too_fast_to_animate());
        Self { base, disc_count, move_count, digits, last_move, lang, options }
    }

    /// Returns the disc whose digit was incremented by the last move, or `None` at the start.
    fn find_incremented_disc(&self) -> Option<Disc> {
        self.digits.iter().position(|&digit| digit != 0).map(Disc::from_index)
    }

    /// Draws the digits in the bitmap font at `scale`, each above the number of its disc.
    fn draw_large_digits(&self, area: Rect, buf: &mut Buffer, scale: i32) {
        let advance = DIGIT_ADVANCE * scale;
        let left = i32::from(area.x)
            + (i32::from(area.width) + scale - advance * self.digits.len() as i32) / 2;
        let top = i32::from(area.y);
        let mut canvas = QuadrantCanvas::new(area);
        for (offset, (index, &digit)) in (0..).zip(self.digits.iter().enumerate().rev()) {
            let (disc, x) = (Disc::from_index(index), left + offset * advance + 3 * scale / 2);
            let color = self.options.get_disc_text_color(disc, self.disc_count);
            draw_large_number(&mut canvas, digit.into(), (x, top), scale, Some(color.into()));
            let label = format!("{disc:^3}");
            let label = if self.find_incremented_disc() == Some(disc) {
                Span::styled(label, get_chip_style(color))
            } else {
                label.dim()
            };
            buf.draw_label(area, (x, top + DIGIT_HEIGHT * scale), label);
        }
        canvas.write_to_buffer(buf, self.options);
    }

    /// Returns the digits as text in groups of four, on the fewest equally long lines that fit `width`.
    fn build_digit_lines(&self, width: u16) -> Vec<Line<'static>> {
        let (digit_count, incremented_disc) = (self.digits.len(), self.find_incremented_disc());
        let max_per_line = 4 * (usize::from(width + 1) / 5).max(1);
        let digits_per_line =
            digit_count.div_ceil(digit_count.div_ceil(max_per_line)).next_multiple_of(4);
        let build_line = |first_index: usize| {
            let spans = (first_index..first_index + digits_per_line).rev().flat_map(|index| {
                let disc = Disc::from_index(index);
                let digit = self.digits.get(index).map_or(" ".into(), u8::to_string);
                let color = self.options.get_disc_text_color(disc, self.disc_count);
                let style = if incremented_disc == Some(disc) {
                    get_chip_style(color)
                } else {
                    color.into()
                };
                [
                    Span::styled(digit, style),
                    if index % 4 == 0 && index > first_index { " " } else { "" }.into(),
                ]
            });
            spans.collect::<Line>().centered()
        };
        (0..digit_count).step_by(digits_per_line).rev().map(build_line).collect()
    }
}

impl Widget for DigitsPanel {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let lang = self.lang;
        let title = if self.base == 2 { lang.binary_title() } else { lang.ternary_title() };
        let area = add_horizontal_padding(buf.draw_panel_border(panel_area, title), 24);
        let caption = match self.find_incremented_disc().zip(self.last_move) {
            Some((disc, last_move)) if disc == last_move.disc => {
                lang.digit_matches_disc_message(disc)
            }
            Some((disc, last_move)) => lang.digit_mismatch_message(disc, last_move.disc),
            None => lang.digits_legend().into(),
        };
        let caption_height = match area.height {
            ..=5 => 0,
            6..=10 => 2,
            _ => 3,
        };
        let [number_area, caption_area] =
            Layout::vertical([Fill(1), Length(caption_height)]).areas(area);
        buf.draw_lines(
            caption_area,
            wrap_text(&caption, area.width, DIM).into_iter().map(Line::centered),
        );

        let (width, height) = (i32::from(number_area.width), i32::from(number_area.height));
        let scale = ((width + 1) / (self.digits.len() as i32 * DIGIT_ADVANCE))
            .min((height - 2) / DIGIT_HEIGHT)
            .min(2);
        let decimal = format_to_width(self.move_count, usize::from(area.width) - 2);
        let heading = Line::from(format!("{decimal} =")).centered();
        if scale > 0 && self.options.glyph_set == GlyphSet::Full {
            let content_area =
                center_area(number_area, number_area.width, (scale * DIGIT_HEIGHT + 3) as u16);
            let heading_height = 1 + u16::from(height > scale * DIGIT_HEIGHT + 2);
            let [heading_area, digits_area] =
                Layout::vertical([Length(heading_height), Fill(1)]).areas(content_area);
            buf.draw_line(heading_area, 0, heading);
            self.draw_large_digits(digits_area, buf, scale);
        } else {
            let lines = self.build_digit_lines(number_area.width);
            let heading = (lines.len() < number_area.height.into()).then_some(heading);
            let content_area = center_area(number_area, number_area.width, lines.len() as u16 + 1);
            buf.draw_lines(content_area, heading.into_iter().chain(lines));
        }
    }
}
