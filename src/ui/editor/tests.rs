//! Tests of the editor's screen and its mouse input.

use ratatui::layout::{Position, Size};

use crate::app::App;
use crate::editor::fixtures::{build_preset_app, get_editor};
use crate::editor::{Preset, Task};
use crate::ui::fixtures::{STANDARD_SIZE, measure_screen_changes, render_to_text};
use crate::ui::{MouseEvent, MouseEventKind, RenderOptions, find_mouse_action};

/// Sends a mouse event of `kind` to the first cell of the last `text` on the screen of `app`.
fn send_mouse_event(app: &mut App, kind: MouseEventKind, text: &str) {
    let screen = render_to_text(app, STANDARD_SIZE).replace('█', " ");
    let positions = (0..).zip(screen.lines()).filter_map(|(y, line)| {
        Some(Position::new(line[..line.rfind(text)?].chars().count() as u16, y))
    });
    let event = MouseEvent { kind, position: positions.last().expect(text) };
    let action = find_mouse_action(event, app, RenderOptions::default(), STANDARD_SIZE.into());
    app.handle_action(action.expect(text));
}

#[test]
fn screens_match_their_snapshots() {
    let screens = [
        ("blank", Task::ClassicTowers, Preset::Blank, "down down right", STANDARD_SIZE),
        ("overflow", Task::ClassicTowers, Preset::NoReturn, "end", STANDARD_SIZE),
        ("tree", Task::ClassicTowers, Preset::SwappedArguments, "e end h h", STANDARD_SIZE),
        ("wrong_seat", Task::Circle, Preset::NoUnlink, "end", STANDARD_SIZE),
        ("smallest", Task::AdjacentTowers, Preset::Correct, "right down", Size::new(60, 18)),
    ];
    for (name, task, preset, keys, size) in screens {
        let mut app = build_preset_app(task, preset);
        app.press_keys(keys);
        insta::assert_snapshot!(name, render_to_text(&app, size));
    }
}

#[test]
fn mouse_selects_changes_runs_and_steps() {
    use MouseEventKind::{Press, WheelDown, WheelUp};
    let app = &mut build_preset_app(Task::Circle, Preset::OffByOne);
    let get_selected_text = |app: &App| {
        let editor = get_editor(app);
        editor.draft().get_choice_text(editor.selected_blank()).unwrap()
    };
    send_mouse_event(app, Press, "M times");
    assert_eq!(get_selected_text(app), "M");
    send_mouse_event(app, Press, "M + 1");
    assert_eq!(get_selected_text(app), "M + 1");
    send_mouse_event(app, WheelUp, "repeat");
    assert_eq!(get_selected_text(app), "M - 1");
    send_mouse_event(app, Press, "5 remain");
    send_mouse_event(app, WheelDown, "5 remain");
    send_mouse_event(app, WheelDown, "5 remain");
    send_mouse_event(app, WheelUp, "5 remain");
    assert_eq!(app.playback().count_taken_steps(), 2);
    send_mouse_event(app, Press, "enter run");
    app.advance_to_seconds(100.0);
    assert!(render_to_text(app, STANDARD_SIZE).contains("Passes 6 / 6"));
}

#[test]
fn fast_runs_stay_under_the_flashing_limit() {
    for task in [Task::AdjacentTowers, Task::Circle] {
        for speed_keys in ["", "+", "+ +", "+ + +"] {
            let mut app = build_preset_app(task, Preset::Correct);
            app.press_keys(&format!("{speed_keys} enter"));
            let changes = measure_screen_changes(app, STANDARD_SIZE);
            assert!(changes.flashing < 0.01, "{task:?} {speed_keys}: {changes:?}");
        }
    }
}
