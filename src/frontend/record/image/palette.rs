//! Color quantization. An image rarely has more colors than its palette can hold.

use std::collections::BTreeSet;

use super::Rgb;

/// A byte indexes 256 colors, and one index is reserved for undrawn pixels.
const MAX_COLOR_COUNT: usize = 255;

/// Returns at most [`MAX_COLOR_COUNT`] distinct colors. `fill_colors` take priority over the
/// `edge_colors` of anti-aliasing.
pub(super) fn build_palette(fill_colors: &[Rgb], edge_colors: &[Rgb]) -> Vec<Rgb> {
    let mut colors = (0..8)
        .map(|ignored_bits| deduplicate_colors(fill_colors, ignored_bits))
        .find(|colors| colors.len() <= MAX_COLOR_COUNT)
        .expect("one bit a channel makes eight colors");
    colors.extend(edge_colors);
    deduplicate_colors(&colors, 0).into_iter().take(MAX_COLOR_COUNT).collect()
}

/// Returns the first of each group of `colors` that differ only in the lowest `ignored_bits` bits
/// of each channel.
fn deduplicate_colors(colors: &[Rgb], ignored_bits: u8) -> Vec<Rgb> {
    let mut seen = BTreeSet::new();
    let is_new = |color: &Rgb| seen.insert(color.map(|channel| channel >> ignored_bits));
    colors.iter().copied().filter(is_new).collect()
}

/// Returns the index of the color in `palette` that is nearest to `target`.
pub(super) fn find_nearest_index(palette: &[Rgb], target: Rgb) -> usize {
    let distance = |&index: &usize| -> u32 {
        palette[index]
            .iter()
            .zip(target)
            .map(|(left, right)| u32::from(left.abs_diff(right)).pow(2))
            .sum()
    };
    let exact_index = palette.iter().position(|&color| color == target);
    exact_index.or_else(|| (0..palette.len()).min_by_key(distance)).expect("an image has a color")
}
