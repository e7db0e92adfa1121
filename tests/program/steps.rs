//! Tests of `--step` and `--bare`, observed through recordings.

use std::num::NonZero;

use crate::recording::{record_svg_text, record_to_bytes};
use crate::run_expecting_error;

/// What the status line shows over the course of a recording.
struct StatusTimeline {
    /// The successive values of the move counter.
    move_counts: Vec<u32>,
    duration_seconds: f64,
}

fn record_status_timeline(args: &str) -> StatusTimeline {
    let cast = record_to_bytes(&format!("{args} --size 80x24"), None, "a.cast");
    let [row_count, column_count] = [24, 80].map(|count| NonZero::new(count).unwrap());
    let mut terminal = vt100::Parser::new(row_count, column_count, 0);
    let mut timeline = StatusTimeline { move_counts: Vec::new(), duration_seconds: 0.0 };
    for line in str::from_utf8(&cast).unwrap().lines().skip(1) {
        let (time, _, output): (f64, String, String) = serde_json::from_str(line).unwrap();
        terminal.process(output.as_bytes());
        let screen = terminal.screen().contents();
        let move_count =
            screen.lines().find_map(|line| line.strip_prefix(" Move ")?.split(' ').next());
        timeline.move_counts.extend(move_count.map(|count| count.parse::<u32>().unwrap()));
        timeline.duration_seconds = time;
    }
    timeline.move_counts.dedup();
    timeline
}

#[track_caller]
fn assert_timeline(args: &str, expected_move_counts: &[u32], expected_seconds: f64) {
    let timeline = record_status_timeline(args);
    assert_eq!(timeline.move_counts, expected_move_counts);
    assert!(
        (timeline.duration_seconds - expected_seconds).abs() < 1e-9,
        "{}",
        timeline.duration_seconds
    );
}

#[test]
fn recording_advances_by_selected_step_size() {
    // The first screen is held for one second, and the last for two.
    assert_timeline("8 --step tower", &[0, 127, 128, 255], 1.0 + 3.0 + 2.0);
    assert_timeline("8 --step tower --duration 12", &[0, 127, 128, 255], 12.0);
    // Two discs take two more calls, three moves and three returns.
    assert_timeline("2 --step call --speed 2", &[0, 1, 2, 3], 1.0 + 8.0 / 2.0 + 2.0);
}

#[test]
fn at_and_until_cut_steps_short() {
    let timeline = record_status_timeline("8 --step tower --at 100 --until 130");
    assert_eq!(timeline.move_counts, [100, 127, 128, 130]);
}

#[test]
fn step_size_of_other_puzzle_is_rejected() {
    assert!(run_expecting_error("--step lap", "").contains("call, move, tower"));
    assert!(run_expecting_error("josephus --step tower", "").contains("count, person, lap"));
}

#[test]
fn bare_screen_has_status_line_and_no_footer() {
    for args in ["--bare", "--size 20x6", "--size 80x11"] {
        let text = record_svg_text(args, None);
        assert!(text.contains("Move 0 / 7"), "{text}");
        assert!(!text.contains("quit"), "{text}");
    }
}

#[test]
fn z_key_restores_footer() {
    assert!(record_svg_text("--bare", Some("z")).contains("quit"));
}
