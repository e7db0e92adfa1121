//! Tests of recordings, read back with third-party decoders.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::image::Rgb;
use super::{Background, ImageOptions, Recording, RecordingFormat, Script};
use crate::app::{App, CircleScene, InitialLayout, PlaybackOptions, Speed, Tab, TowersScene};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Peg, Puzzle, Rule};
use crate::puzzle::josephus::JosephusConfig;
use crate::session::ansi::ScreenGrid;
use crate::testing::emulator;
use crate::ui::{self, RenderOptions};

const SCREEN_SIZE: Size = Size::new(60, 20);

fn build_app(lang: Lang, active_tab: Tab, disc_count: u8) -> App {
    let puzzle = Puzzle { disc_count, rule: Rule::Classic, target: Peg::C };
    let circle = CircleScene::new(JosephusConfig::textbook_example());
    App::new(lang, active_tab, TowersScene::new(puzzle, InitialLayout::Tower), circle, 0)
}

fn build_towers_app(disc_count: u8) -> App {
    build_app(Lang::En, Tab::Towers, disc_count)
}

fn record_to_bytes(app: App, script: Script, format: RecordingFormat) -> Vec<u8> {
    let recording =
        Recording { script, size: SCREEN_SIZE, render_options: RenderOptions::default(), format };
    let mut bytes = Vec::new();
    recording.write_to(&mut recording.create_session(app), &mut bytes, |_| true).unwrap();
    bytes
}

struct DecodedGif {
    /// The image after the last frame, in row-major order.
    final_pixels: Vec<Rgb>,
    width: usize,
    duration_centiseconds: u32,
}

fn record_gif(app: App, keys: &str, options: ImageOptions) -> DecodedGif {
    let format = RecordingFormat::Gif { options, is_looping: true };
    let bytes = record_to_bytes(app, Script::parse(keys).unwrap(), format);
    let mut decode_options = gif::DecodeOptions::new();
    decode_options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = decode_options.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut final_pixels = vec![[1, 2, 3]; width * usize::from(decoder.height())];
    let mut duration_centiseconds = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.delay >= 2, "browsers slow down frames shorter than 20 ms");
        duration_centiseconds += u32::from(frame.delay);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            final_pixels[y * width + x].copy_from_slice(&pixel[..3]);
        }
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    DecodedGif { final_pixels, width, duration_centiseconds }
}

#[derive(Debug)]
struct DecodedCast {
    /// The concatenated output of all events.
    output: String,
    final_screen: String,
    event_times: Vec<f64>,
}

fn record_cast(app: App, script: Script) -> DecodedCast {
    let cast = String::from_utf8(record_to_bytes(app, script, RecordingFormat::Cast)).unwrap();
    let mut lines = cast.lines();
    let header: serde_json::Value = serde_json::from_str(lines.next().unwrap()).unwrap();
    assert_eq!(header["version"], 2);
    assert_eq!(header["width"], SCREEN_SIZE.width);
    assert_eq!(header["height"], SCREEN_SIZE.height);
    let (mut output, mut event_times) = (String::new(), Vec::new());
    for line in lines {
        let (time, kind, data): (f64, String, String) = serde_json::from_str(line).unwrap();
        assert_eq!(kind, "o");
        output += &data;
        event_times.push(time);
    }
    let mut terminal = emulator(SCREEN_SIZE.width, SCREEN_SIZE.height);
    terminal.process(output.as_bytes());
    let final_screen = join_trimmed_rows(terminal.screen().rows(0, SCREEN_SIZE.width));
    DecodedCast { output, final_screen, event_times }
}

fn join_trimmed_rows(rows: impl Iterator<Item = String>) -> String {
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

#[test]
fn incremental_gif_frames_add_up_to_final_screen_and_script_duration() {
    let options = ImageOptions { font_size: 7, background: Background::Dark };
    for active_tab in [Tab::Towers, Tab::Circle] {
        let mut app = build_app(Lang::Zh, active_tab, 3);
        let animation =
            record_gif(app.clone(), "space n 4 enter esc ? esc a 1230ms end 9s", options);
        assert_eq!(animation.duration_centiseconds, 50 + 9 * 100 + 123 + 900);
        app.press_keys_at(0.0, "n 4 enter end");
        assert!(animation.final_pixels == record_gif(app, "", options).final_pixels);
    }
}

#[test]
fn fitted_script_has_exact_duration_and_finishes_puzzle() {
    for (disc_count, seconds) in [(1, 1.0), (3, 600.0), (64, 2.5)] {
        let mut app = build_towers_app(disc_count);
        let (script, speed) = Script::fit_auto_play(app.playback().total_count(), seconds);
        app.apply_playback_options(PlaybackOptions {
            speed: Some(speed),
            ..PlaybackOptions::default()
        });
        let cast = record_cast(app, script);
        assert!(cast.final_screen.contains("━━━\n"), "{}", cast.final_screen);
        assert!(cast.final_screen.contains("done"), "{}", cast.final_screen);
        assert_eq!(cast.event_times.last(), Some(&seconds));
    }
}

#[test]
fn discs_have_no_seams_at_any_font_size() {
    // The largest of three discs has xterm color 147, and is nine cells wide.
    const DISC_COLOR: Rgb = [175, 175, 255];
    for font_size in [6, 11, 16, 23] {
        let options = ImageOptions { font_size, background: Background::Dark };
        let gif = record_gif(build_towers_app(3), "", options);
        let runs = gif.final_pixels.chunks(gif.width).flat_map(|row| row.chunk_by(PartialEq::eq));
        let max_run_length = runs.filter(|run| run[0] == DISC_COLOR).map(<[_]>::len).max();
        assert_eq!(max_run_length, Some(9 * usize::from(options.cell_size().width)));
    }
}

#[test]
fn cast_ends_on_final_screen() {
    let mut app = build_app(Lang::Zh, Tab::Towers, 3);
    let cast = record_cast(app.clone(), Script::for_auto_play(7, Speed(1.0)));
    app.press_keys_at(0.0, "end");
    let mut buffer = Buffer::empty(Rect::from(SCREEN_SIZE));
    ui::draw_app(&app, RenderOptions::default(), None, &mut buffer);
    let mut grid = ScreenGrid::new_blank(SCREEN_SIZE);
    grid.update_from_buffer(&buffer);
    let expected_rows = (0..SCREEN_SIZE.height).map(|y| {
        grid.get_row_from((0, y).into()).iter().map(|cell| cell.symbol.as_str()).collect()
    });
    assert_eq!(cast.final_screen, join_trimmed_rows(expected_rows));
}

#[test]
fn cast_has_no_events_during_start_and_end_holds() {
    let times = record_cast(build_towers_app(3), Script::for_auto_play(7, Speed(1.0))).event_times;
    assert_eq!(times[..2], [0.0, 1.0]);
    // The flourish takes the first part of the end hold.
    assert!((8.0..9.0).contains(&times[times.len() - 2]), "{times:?}");
    assert_eq!(times.last(), Some(&10.0));
}

#[test]
fn key_script_presses_and_displays_its_keys() {
    let cast = record_cast(build_towers_app(3), Script::parse("n 12 ENTER pgdn").unwrap());
    assert!(cast.output.contains("pgdn"));
    assert!(cast.final_screen.contains("Move 1 / 4,095"));
}

#[test]
fn key_script_error_names_unknown_word() {
    for word in ["spcae", "5x", "-1s", "nans", "汉"] {
        assert_eq!(Script::parse(&format!("space {word}")).unwrap_err().to_string(), word);
    }
}
