//! Tests of `hanoi learn`, observed through recordings.

use crate::recording::record_svg_text;
use crate::{build_hanoi_command, run_expecting_error, run_expecting_success};

#[test]
fn keys_answer_questions_and_advance_pages() {
    let text = record_svg_text("learn towers", Some("space space a b a c b c space pgdn end"));
    assert!(text.contains("Page 18 / 18"), "{text}");
    assert!(text.contains("Score 1 / 10"), "{text}");
}

#[test]
fn recording_without_keys_reaches_score_page() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("a.cast");
    build_hanoi_command("learn --size 60x20 --record").arg(&path).assert().success();
    assert!(std::fs::read_to_string(path).unwrap().contains("Score"));
}

#[test]
fn page_option_selects_the_first_page_shown() {
    assert!(record_svg_text("learn towers --page 9", Some("1s")).contains("Down the stack"));
    assert!(record_svg_text("learn towers --page 18", Some("1s")).contains("Score 0 / 10"));
    for page in ["0", "19", "x"] {
        let error = run_expecting_error(&format!("learn towers --page {page}"), "");
        assert!(error.contains("--page") && error.contains("1 to 18"), "{error}");
    }
}

#[test]
fn lesson_is_suggested_only_on_first_screen_without_arguments() {
    assert!(record_svg_text("", None).contains("hanoi learn"));
    assert!(!record_svg_text("", Some("space left")).contains("hanoi learn"));
    assert!(!record_svg_text("4", None).contains("hanoi learn"));
}

#[test]
fn unsupported_options_are_rejected_and_hidden_from_help() {
    let help = run_expecting_success("learn --help");
    for option in ["--auto", "--speed 2", "--at 3", "--panel map", "--bare"] {
        let name = option.split(' ').next().unwrap();
        assert!(run_expecting_error(&format!("learn {option}"), "").contains(name), "{option}");
        assert!(!help.contains(name), "{option}");
    }
}

#[test]
fn invalid_course_and_seed_are_rejected() {
    assert!(run_expecting_error("learn squares", "").contains("towers, circle"));
    assert!(run_expecting_error("learn --seed x", "").contains("--seed"));
}
