//! The picture of the towers: pegs, discs and highlights.

use ratatui::prelude::*;

use super::disc_placement::{DiscPlacement, is_unfolding};
use super::discs::DiscRenderer;
use super::flourish::FlourishFrame;
use super::geometry::{PlacedDisc, TowerGeometry};
use super::motion_blur::MotionBlur;
use super::pegs::{PegCaptions, PegRenderer};
use crate::app::{DiscAnimation, Highlights, TowersScene};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Disc, Move, Peg, Pegs, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::quadrant_canvas::QuadrantCanvas;
use crate::ui::theme::{BOLD, RenderOptions};

pub(super) struct TowersPicture<'a> {
    pegs: Pegs,
    /// The number of smallest discs that move too often to be animated.
    pub(super) blurred_disc_count: u8,
    animation: Option<DiscAnimation>,
    highlights: Highlights,
    flourish: Option<FlourishFrame>,
    peg_renderer: PegRenderer<'a>,
    options: RenderOptions,
}

impl<'a> TowersPicture<'a> {
    pub(super) fn new(
        scene: &'a TowersScene,
        captions: PegCaptions,
        lang: Lang,
        options: RenderOptions,
    ) -> Self {
        let MotionBlur { blurred_disc_count, animation } = MotionBlur::new(scene);
        let peg = scene.puzzle().target;
        let animation =
            if blurred_disc_count > 0 { animation } else { scene.compute_disc_animation() };
        let mut highlights = scene.get_highlights();
        // The ghost would be visible around the discs while they unfold in its position.
        if animation.is_some_and(is_unfolding) && scene.timeline().is_moving_forward() {
            highlights.call_goal = None;
        }
        Self {
            pegs: scene.timeline().towers().pegs(),
            blurred_disc_count,
            animation,
            highlights,
            flourish: scene.get_flourish_progress().map(|progress| FlourishFrame {
                peg,
                progress,
                colors_base: captions.has_letter_row,
            }),
            peg_renderer: PegRenderer::new(scene, captions, lang, options),
            options,
        }
    }

    /// Returns the text that explains the ghosts, or `None` if there are none.
    pub(super) fn describe_ghosts(&self, lang: Lang) -> Option<String> {
        let meaning = match self.highlights {
            Highlights { expected_move: Some(_), .. } => lang.best_move_ghost_label(),
            Highlights { call_goal, .. } => call_goal.map(|_| lang.goal_ghost_label())?,
        };
        Some(match self.options.get_tower_grays() {
            Some(_) => lang.ghost_legend(meaning),
            None => lang.shaded_ghost_legend(meaning),
        })
    }

    fn is_moving(&self, disc: Disc) -> bool {
        self.animation.is_some_and(|animation| animation.moving_discs().contains(&disc))
    }

    /// Returns the positions of the blurred discs on all three pegs, as in a long exposure.
    fn place_blurred_discs(&self, geometry: &TowerGeometry) -> Vec<PlacedDisc> {
        let Self { pegs, blurred_disc_count, .. } = *self;
        let is_solid_and_still =
            |&disc: &Disc| disc > Disc(blurred_disc_count) && !self.is_moving(disc);
        let place_on_peg = |peg| {
            let solid_count = pegs.get_stack(peg).iter_discs().filter(is_solid_and_still).count();
            let discs = Disc::iter_up_to(blurred_disc_count).rev().zip(solid_count..);
            discs.map(move |(disc, discs_below)| geometry.place_on_peg(disc, peg, discs_below))
        };
        Peg::ALL.into_iter().flat_map(place_on_peg).collect()
    }

    /// Returns the positions of the ghosts of the expected move and of the current call's goal.
    fn place_ghosts(&self, geometry: &TowerGeometry) -> Vec<PlacedDisc> {
        // Places the `disc_count` discs from `largest` upwards, on top of the larger discs of `peg`.
        let place_tower = |largest: Disc, disc_count: u8, peg| {
            let stack = self.pegs.get_stack(peg).iter_discs();
            let larger_count = stack.filter(|&other| other > largest).count();
            let discs = Disc::iter_up_to(largest.0).rev().take(disc_count.into());
            discs
                .zip(larger_count..)
                .map(move |(disc, discs_below)| geometry.place_on_peg(disc, peg, discs_below))
        };
        let Highlights { expected_move, call_goal, .. } = self.highlights;
        let towers = [
            expected_move.map(|Move { disc, to, .. }| place_tower(disc, 1, to)),
            call_goal.map(|Transfer { disc_count, to, .. }| {
                place_tower(Disc(disc_count), disc_count, to)
            }),
        ];
        towers.into_iter().flatten().flatten().collect()
    }
}

impl Widget for TowersPicture<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { pegs, animation, highlights, ref peg_renderer, options, .. } = self;
        let reserved_rows = peg_renderer.captions.count_rows();
        let mut geometry = TowerGeometry::new(area, reserved_rows, pegs.disc_count(), options);
        if self.blurred_disc_count > 0 {
            geometry.round_to_whole_rows();
        }
        let geometry = &geometry;
        let DiscPlacement { discs, nested_range } =
            geometry.place_discs(pegs, animation.or(highlights.rejected_move));
        let solid_discs = &discs[self.blurred_disc_count.into()..];

        let disc_renderer = DiscRenderer { geometry, options };
        let ghosts = self.place_ghosts(geometry);
        let mut canvas = QuadrantCanvas::new(area);
        for placed in self.place_blurred_discs(geometry) {
            disc_renderer.draw_blur(buf, &mut canvas, placed);
        }
        peg_renderer.draw_pegs_and_base(geometry, buf, &mut canvas);
        for &ghost in &ghosts {
            disc_renderer.draw_ghost(buf, &mut canvas, ghost);
        }
        if let Some(flourish) = self.flourish {
            flourish.draw(geometry, buf, &mut canvas, options);
        }
        // Where discs share a row of pixels the larger is visible, except in a folded sub-tower.
        let is_nested = |disc| nested_range.as_ref().is_some_and(|range| range.contains(&disc));
        let nested_discs = solid_discs.iter().rev().filter(|placed| is_nested(placed.disc));
        for &placed in solid_discs.iter().chain(nested_discs) {
            disc_renderer.draw_bar(&mut canvas, placed);
        }
        canvas.write_to_buffer(buf, options);

        peg_renderer.draw_labels(geometry, buf);
        for ghost in ghosts {
            disc_renderer.draw_ghost_number(buf, ghost, solid_discs);
        }
        for &placed in solid_discs {
            match &nested_range {
                Some(range) if *range.start() == placed.disc => {
                    disc_renderer.draw_nested_range(buf, placed, *range.end());
                }
                _ if is_nested(placed.disc) => {}
                _ => disc_renderer.draw_number(buf, placed),
            }
            if highlights.wrong_disc == Some(placed.disc) && !self.is_moving(placed.disc) {
                draw_error_marks(buf, geometry, placed, BOLD.fg(options.error_color()));
            }
        }
    }
}

/// Draws a cross in the cell on each side of `placed`, unless a shape fills that cell.
fn draw_error_marks(buf: &mut Buffer, geometry: &TowerGeometry, placed: PlacedDisc, style: Style) {
    let x_range = geometry.compute_disc_bounds(placed).x;
    for column in [x_range.start.div_euclid(2) - 1, (x_range.end + 1) / 2] {
        let position = Position::new(column as u16, geometry.compute_middle_row(placed) as u16);
        if geometry.area.contains(position)
            && buf[position].bg == Color::Reset
            && !buf[position].modifier.contains(Modifier::REVERSED)
        {
            buf.replace_cell(position, '×', style);
        }
    }
}
