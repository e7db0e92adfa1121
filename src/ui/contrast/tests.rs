//! Checks the contrast of every text cell with the formulas of WCAG 2.

use strum::VariantArray;

use super::*;
use crate::app::App;
use crate::app::fixtures::{
    build_circle_app, build_towers_app, classic_puzzle, count_three_config, iter_scenario_apps,
};
use crate::i18n::Lang::En;
use crate::ui::fixtures::{STANDARD_SIZE, render_to_buffer};
use crate::ui::{ColorDepth, GlyphSet, RenderOptions, Theme};

type Rgb = [f64; 3];

/// A terminal's default colors, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug)]
struct TerminalColors {
    foreground: u32,
    background: u32,
}

const LIGHT_TERMINAL: TerminalColors =
    TerminalColors { foreground: 0x1c_20_28, background: 0xff_ff_ff };
const DARK_TERMINAL: TerminalColors =
    TerminalColors { foreground: 0xe6_e8_ee, background: 0x14_16_1c };
const BLACK_TERMINAL: TerminalColors =
    TerminalColors { foreground: 0xcc_cc_cc, background: 0x00_00_00 };

/// The 16 ANSI colors as xterm defines them.
const XTERM_COLORS: [u32; 16] = [
    0x00_00_00, 0xcd_00_00, 0x00_cd_00, 0xcd_cd_00, 0x00_00_ee, 0xcd_00_cd, 0x00_cd_cd, 0xe5_e5_e5,
    0x7f_7f_7f, 0xff_00_00, 0x00_ff_00, 0xff_ff_00, 0x5c_5c_ff, 0xff_00_ff, 0x00_ff_ff, 0xff_ff_ff,
];

/// Returns the channels (0 to 255) of `color`, using `default_hex` for `Color::Reset`.
fn convert_to_rgb(color: Color, default_hex: u32) -> Rgb {
    let split_hex = |hex: u32| [16, 8, 0].map(|shift| f64::from(hex >> shift & 0xff));
    let cube_channel = |level: u8| if level == 0 { 0.0 } else { f64::from(55 + 40 * level) };
    match color {
        Color::Reset => split_hex(default_hex),
        Color::Indexed(index @ ..16) => split_hex(XTERM_COLORS[usize::from(index)]),
        Color::Indexed(index @ ..232) => {
            [36, 6, 1].map(|divisor| cube_channel((index - 16) / divisor % 6))
        }
        Color::Indexed(index) => [f64::from(8 + 10 * (index - 232)); 3],
        other => panic!("{other} is not a palette color"),
    }
}

fn compute_luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.map(|channel| match channel / 255.0 {
        low @ ..0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn compute_contrast_ratio(cell: &Cell, terminal: TerminalColors) -> f64 {
    let (mut fg, bg) = (
        convert_to_rgb(cell.fg, terminal.foreground),
        convert_to_rgb(cell.bg, terminal.background),
    );
    if cell.modifier.contains(Modifier::DIM) {
        fg = [0, 1, 2].map(|channel| fg[channel].midpoint(bg[channel]));
    }
    let ratio = (compute_luminance(fg) + 0.05) / (compute_luminance(bg) + 0.05);
    ratio.max(ratio.recip())
}

/// Asserts that all text of `app` has enough contrast. Returns the number of text runs that have a
/// colored background.
fn assert_text_contrast(app: &App, options: RenderOptions, size: Size) -> usize {
    let buffer = render_to_buffer(app, options, size);
    let has_background =
        |cell: &&Cell| cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED);
    let mut text_cells: Vec<_> =
        buffer.content.iter().filter(|cell| !is_blank_or_block(cell)).collect();
    text_cells.dedup_by_key(|cell| cell.style());
    for cell in &text_cells {
        let min_ratio = match cell.bg {
            _ if !has_background(cell) || cell.modifier.contains(Modifier::DIM) => 3.0,
            Color::Indexed(8) => 4.0,
            _ => 4.5,
        };
        for terminal in [LIGHT_TERMINAL, DARK_TERMINAL, BLACK_TERMINAL] {
            let ratio = compute_contrast_ratio(cell, terminal);
            assert!(ratio >= min_ratio, "{ratio:.2} on {terminal:x?}: {cell:?}, {options:?}");
        }
    }
    text_cells.into_iter().filter(has_background).count()
}

#[test]
fn contrast_formula_gives_the_published_ratios() {
    let ratio_on_white = |index| {
        compute_contrast_ratio(Cell::new("x").set_fg(Color::Indexed(index)), LIGHT_TERMINAL)
    };
    assert!((ratio_on_white(16) - 21.0).abs() < 0.01);
    assert!((ratio_on_white(243) - 4.54).abs() < 0.01);
}

#[test]
fn all_text_has_enough_contrast_on_dark_and_light_terminals() {
    let apps = iter_scenario_apps()
        .chain([18, 24, 64].map(|disc_count| build_towers_app(En, classic_puzzle(disc_count))))
        .chain(
            [18, 41, 1000]
                .map(|people_count| build_circle_app(En, count_three_config(people_count))),
        );
    let capabilities = [
        (ColorDepth::Ansi256, GlyphSet::Full),
        (ColorDepth::Ansi256, GlyphSet::Ascii),
        (ColorDepth::Ansi16, GlyphSet::Full),
        (ColorDepth::Ansi16, GlyphSet::Console),
    ];
    let mut colored_run_count = 0;
    for mut app in apps {
        for (second, keys) in (0_u8..).zip(["space", "e", "e", "e", "p 1 2 h", "end", "?", "esc n"])
        {
            app.press_keys_at(f64::from(second), keys);
            app.advance_to_seconds(f64::from(second) + 0.5);
            let size = if second % 5 == 0 { Size::new(140, 44) } else { STANDARD_SIZE };
            for &theme in Theme::VARIANTS {
                for (color_depth, glyph_set) in capabilities {
                    colored_run_count += assert_text_contrast(
                        &app,
                        RenderOptions { theme, color_depth, glyph_set, is_english_only: false },
                        size,
                    );
                }
            }
        }
    }
    assert!(colored_run_count > 1000);
}
