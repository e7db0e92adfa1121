//! The Sierpinski graph of all puzzle states, with the path taken so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::app::TowersTimeline;
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Disc, MoveList, Peg, Pegs, Rule, VISITED_EDGE_DISCS};
use crate::ui::braille_canvas::{BrailleCanvas, Point};
use crate::ui::buffer_ext::{BufferExt, CellPosition};
use crate::ui::glyphs::GlyphSet;
use crate::ui::layout::center_area;
use crate::ui::theme::{BOLD, DIM, RenderOptions};
use crate::ui::wrapping::wrap_text;

/// The corners of a graph, for the states with all discs on peg A, B and C.
type Triangle = [Point; 3];
type Edge = [Point; 2];

pub(super) struct StateGraphPanel<'a> {
    moves: &'a MoveList,
    completed_count: u128,
    pegs: Pegs,
    lang: Lang,
    options: RenderOptions,
}

impl<'a> StateGraphPanel<'a> {
    pub(super) fn new(timeline: &'a TowersTimeline, lang: Lang, options: RenderOptions) -> Self {
        let completed_count = timeline.count_displayed_moves();
        Self {
            moves: timeline.moves(),
            completed_count,
            pegs: timeline.towers().pegs(),
            lang,
            options,
        }
    }
}

impl Widget for StateGraphPanel<'_> {
    fn render(self, panel_area: Rect, buf: &mut Buffer) {
        let Self { moves, completed_count, pegs, lang, options } = self;
        let inner_area = buf.draw_panel_border(panel_area, lang.state_graph_title());
        // Without braille, an edge needs a cell of its own between its two vertices.
        let min_edge_rows = if options.glyph_set == GlyphSet::Full { 1 } else { 2 };
        let max_height =
            inner_area.height.saturating_sub(1).min(inner_area.width.saturating_sub(3) / 2);
        let shown_disc_count = ((max_height / min_edge_rows + 1).ilog2() as u8)
            .clamp(1, VISITED_EDGE_DISCS)
            .min(pegs.disc_count());
        // Every vertex is at the center of a cell, and every diagonal advances one column per row.
        let height = max_height - max_height % ((1 << shown_disc_count) - 1);

        let legend = match moves.final_towers().rule() {
            Rule::Classic => lang.state_graph_legend(),
            _ => lang.classic_state_graph_legend(),
        };
        let legend = wrap_text(legend, inner_area.width.saturating_sub(2), DIM);
        let spare_rows = inner_area.height.saturating_sub(height + 1);
        let legend_height =
            Some(legend.len() as u16).filter(|&rows| rows <= spare_rows).unwrap_or(0);
        let [area, legend_area] =
            Layout::vertical([Fill(1), Length(legend_height)]).areas(inner_area);
        buf.draw_lines(legend_area, legend.into_iter().map(Line::centered));

        let graph_area = center_area(area, 2 * height + 1, height + 1);
        let (left, top, height) =
            (f64::from(graph_area.x), f64::from(graph_area.y), f64::from(height));
        let corners =
            [(left + height, top), (left, top + height), (left + 2.0 * height, top + height)];
        let locate = |pegs: Pegs| locate_state(corners, pegs.keep_largest_discs(shown_disc_count));
        let mut edges = Vec::new();
        collect_graph_edges(&mut edges, corners, shown_disc_count);
        draw_edges(buf, area, &edges, options.glyph_set);
        let visited_edges = moves.iter_visited_edges(completed_count);
        for (x, y) in
            visited_edges.flat_map(|(from, to)| iter_edge_cells([locate(from), locate(to)]))
        {
            let cell_area = Rect::new(x as u16, y as u16, 1, 1).intersection(area);
            buf.set_style(cell_area, BOLD.not_dim().fg(options.accent_color()));
        }

        let label_offset = 1 + i32::from(area.width >= graph_area.width + 4);
        for ((peg, corner), offset) in
            Peg::ALL.into_iter().zip(corners).zip([-2, -label_offset, label_offset])
        {
            let (x, y) = round_to_cell(corner);
            buf.draw_label(area, (x + offset, y), peg.to_string().bold());
        }
        let marker = "●".fg(options.error_color());
        buf.draw_label(area, round_to_cell(locate(pegs)), marker.clone());
        let label = if shown_disc_count < pegs.disc_count() {
            lang.largest_discs_label(shown_disc_count)
        } else {
            lang.current_state_label().into()
        };
        let footnote = Line::from(vec![marker, format!(" {label}").dim()]);
        buf.draw_footnote(panel_area, footnote.right_aligned());
    }
}

fn round_to_cell((x, y): Point) -> CellPosition {
    (x.round() as i32, y.round() as i32)
}

/// Iterates over the cells of `edge`, which must be horizontal or advance one column per row.
fn iter_edge_cells(edge: Edge) -> impl Iterator<Item = CellPosition> {
    let [(x, y), (end_x, end_y)] = edge.map(round_to_cell);
    let (dx, dy) = ((end_x - x).signum(), (end_y - y).signum());
    (0..=(end_x - x).abs()).map(move |step| (x + step * dx, y + step * dy))
}

/// Draws dim `edges` between cell centers.
fn draw_edges(buf: &mut Buffer, area: Rect, edges: &[Edge], glyph_set: GlyphSet) {
    let mut canvas = BrailleCanvas::new(area);
    for edge in edges {
        let [(x, y), (end_x, end_y)] = edge.map(round_to_cell);
        let (length, dx, dy) = ((end_x - x).abs(), (end_x - x).signum(), (end_y - y).signum());
        let (center_x, center_y) = (f64::from(x) + 0.5, f64::from(y) + 0.5);
        if glyph_set != GlyphSet::Full {
            let line_symbol = ["/", "─", "\\"][(dx * dy + 1) as usize];
            for (step, cell) in (0..).zip(iter_edge_cells(*edge)) {
                let symbol = if step == 0 || step == length { "·" } else { line_symbol };
                buf.draw_label(area, cell, Span::styled(symbol, DIM));
            }
        } else if dy == 0 {
            // A cell is four dots tall, and diagonals end on the second dot.
            let line_y = center_y - 0.125;
            canvas.draw_line((center_x, line_y), (f64::from(end_x) + 0.5, line_y));
        } else {
            for distance in (0..4 * length).map(|dot| (f64::from(dot) + 0.5) / 4.0) {
                canvas.draw_dot((
                    center_x + distance * f64::from(dx),
                    center_y + distance * f64::from(dy),
                ));
            }
        }
    }
    canvas.write_to_buffer(buf, glyph_set, &['·'], |_| DIM);
}

/// Appends the edges of the graph for `disc_count` discs within `corners`. That graph is three
/// graphs for one disc fewer, joined by the three moves of the largest disc.
fn collect_graph_edges(edges: &mut Vec<Edge>, corners: Triangle, disc_count: u8) {
    if disc_count == 0 {
        return;
    }
    let subgraphs = [0, 1, 2].map(|index| compute_subgraph_corners(corners, index, disc_count));
    for (from, to) in [(0, 1), (1, 2), (2, 0)] {
        edges.push([subgraphs[from][to], subgraphs[to][from]]);
        collect_graph_edges(edges, subgraphs[from], disc_count - 1);
    }
}

/// Returns the corners of the subgraph at `corner_index` in the graph for `disc_count` discs.
fn compute_subgraph_corners(corners: Triangle, corner_index: usize, disc_count: u8) -> Triangle {
    let scale = f64::from((1 << (disc_count - 1)) - 1) / f64::from((1 << disc_count) - 1);
    let (origin_x, origin_y) = corners[corner_index];
    corners.map(|(x, y)| (origin_x + (x - origin_x) * scale, origin_y + (y - origin_y) * scale))
}

/// Returns the vertex that represents the state `pegs` in the graph within `corners`.
fn locate_state(mut corners: Triangle, pegs: Pegs) -> Point {
    for disc in Disc::iter_up_to(pegs.disc_count()).rev() {
        let peg_index = pegs.find_peg(disc).index();
        corners = compute_subgraph_corners(corners, peg_index, disc.0);
        // A disc can move to one peg only when all smaller discs are on the other.
        corners.swap((peg_index + 1) % 3, (peg_index + 2) % 3);
    }
    corners[0]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::hanoi::{Puzzle, Rule};

    #[test]
    fn adjacent_solution_visits_every_vertex_once_along_unit_edges() {
        let corners = [(0.0, 0.0), (15.0, 0.0), (7.5, 7.5 * 3_f64.sqrt())];
        let puzzle = Puzzle { disc_count: 4, rule: Rule::Adjacent, target: Peg::C };
        let mut pegs = puzzle.initial_pegs();
        let mut visited = vec![locate_state(corners, pegs)];
        for disc_move in puzzle.solve().iter_moves(0) {
            pegs.apply_move(disc_move);
            let (x, y) = locate_state(corners, pegs);
            let distances: Vec<_> =
                visited.iter().map(|(other_x, other_y)| (x - other_x).hypot(y - other_y)).collect();
            assert!((distances[distances.len() - 1] - 1.0).abs() < 1e-9);
            assert!(distances.iter().all(|&distance| distance > 0.99));
            visited.push((x, y));
        }
        assert_eq!(visited.len(), 81);
    }
}
