//! Tests of viewers in free play, against terminal emulators.

use std::time::Duration;

use proptest::prelude::*;
use ratatui::layout::{Position, Size};

use super::fixtures::ServerFixture;
use crate::app::fixtures::{
    any_scenario, build_circle_app, build_replay_app, build_towers_app, classic_puzzle,
};
use crate::app::{Action, AppAction};
use crate::editor::fixtures::build_preset_app;
use crate::editor::{Preset, Task};
use crate::frontend::ssh::limits;
use crate::frontend::ssh::viewer::DisconnectReason;
use crate::i18n::Lang::{En, Zh};
use crate::lesson::fixtures::build_lesson_app;
use crate::puzzle::hanoi::MoveList;
use crate::puzzle::josephus::{JosephusConfig, Passwords};
use crate::session::tests::any_input;
use crate::session::{DEFAULT_TERMINAL_SIZE, Input, Session, TerminalLink};
use crate::testing::{emulator, seeded};
use crate::ui::{MouseEvent, MouseEventKind, RenderOptions};

const TICK: Duration = Duration::from_millis(40);

#[test]
fn followers_use_their_own_size_and_language() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    fixture.press_teacher_keys("space space");
    let chinese_viewer = fixture.add_viewer(Size::new(120, 40), Zh);
    fixture.assert_screen_contains(0, &["Move 2 / 15", "Following"]);
    fixture.assert_screen_contains(chinese_viewer, &["步数 2 / 15", "跟随"]);
    fixture.press_teacher_keys("a");
    fixture.now += Duration::from_millis(4500);
    fixture.assert_screen_contains(0, &["Move 7 / 15"]);
    fixture.assert_screen_contains(chinese_viewer, &["步数 7 / 15"]);
}

#[test]
fn language_key_affects_only_its_user_and_keeps_the_viewer_following() {
    for app in [build_towers_app(En, classic_puzzle(4)), build_lesson_app(En, 1)] {
        let mut fixture = ServerFixture::new(app, 2);
        fixture.update_screen(0);
        fixture.press_viewer_keys(0, "l");
        fixture.assert_screen_contains(0, &["退出", "跟随"]);
        fixture.press_teacher_keys("l end");
        let total = fixture.teacher.app().get_progress().total;
        let progress = format!("{total} / {total}");
        fixture.assert_screen_contains(0, &[&progress, "退出", "跟随"]);
        fixture.assert_screen_contains(1, &[&progress, "quit", "Following"]);
    }
}

#[test]
fn language_key_is_ignored_on_an_english_only_terminal() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    let options = RenderOptions { is_english_only: true, ..RenderOptions::default() };
    fixture.clients.clear();
    fixture.connect_viewer(DEFAULT_TERMINAL_SIZE, options, En, None);
    fixture.press_viewer_keys(0, "l");
    fixture.assert_screen_contains(0, &["Move 0 / 15", "Following"]);
}

#[test]
fn key_creates_a_private_copy_at_the_current_position() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 2);
    fixture.press_teacher_keys("a");
    fixture.now += Duration::from_millis(4500);
    fixture.press_viewer_keys(0, "left");
    fixture.now += Duration::from_secs(3);
    fixture.assert_screen_contains(0, &["Move 4 / 15", "Esc rejoins"]);
    fixture.assert_screen_contains(1, &["Move 8 / 15", "Following"]);
    fixture.press_teacher_keys("end");
    fixture.assert_screen_contains(0, &["Move 4 / 15"]);
    fixture.press_viewer_keys(0, "esc");
    fixture.assert_screen_contains(0, &["Move 15 / 15", "Following"]);
}

#[test]
fn viewer_edits_their_own_copy_of_the_teachers_code() {
    let mut fixture =
        ServerFixture::new(build_preset_app(Task::ClassicTowers, Preset::NoReturn), 2);
    fixture.press_teacher_keys("end");
    fixture.press_viewer_keys(0, "right down end");
    fixture.assert_screen_contains(0, &["Passes 6 / 6", "Your own copy"]);
    fixture.assert_screen_contains(1, &["Stack overflow", "Following"]);
    assert!(fixture.render_teacher_screen().contains("Stack overflow"));
}

#[test]
fn key_without_effect_keeps_the_viewer_following() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    assert_eq!(fixture.press_viewer_keys(0, "x left home r esc"), None);
    fixture.press_teacher_keys("?");
    fixture.press_viewer_keys(0, "esc");
    fixture.assert_screen_contains(0, &["Following", "Keys"]);
}

#[test]
fn ctrl_l_repaints_and_ctrl_z_is_ignored() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    fixture.update_screen(0);
    fixture.clients[0].terminal.process(b"\x1b[2J");
    assert_eq!(fixture.press_viewer_keys(0, "ctrl-z"), None);
    assert_eq!(fixture.update_screen(0).contents().trim(), "");
    fixture.press_viewer_keys(0, "ctrl-l");
    fixture.assert_screen_contains(0, &["Move 0 / 15", "Following"]);
}

#[test]
fn invisible_state_change_also_creates_a_private_copy() {
    let mut bare_app = build_towers_app(En, classic_puzzle(4));
    bare_app.handle_action(Action::App(AppAction::ToggleBare));
    let mut fixture = ServerFixture::new(bare_app, 1);
    fixture.press_viewer_keys(0, "e");
    fixture.assert_screen_contains(0, &["Esc rejoins"]);

    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    let build_mouse_input =
        |kind, x, y| Input::Mouse(MouseEvent { kind, position: Position::new(x, y) });
    let y =
        fixture.update_screen(0).rows(0, 80).position(|row| row.contains("Move 0 / 15")).unwrap();
    let is_on_bar = |&x: &u16| {
        fixture.send_viewer_input(0, &build_mouse_input(MouseEventKind::Press, x, y as u16));
        fixture.clients[0].viewer.app().is_scrubbing()
    };
    (0..80).find(is_on_bar).unwrap();
    fixture.assert_screen_contains(0, &["Move 0 / 15", "Esc rejoins"]);
    fixture.send_viewer_input(0, &build_mouse_input(MouseEventKind::Drag, 79, y as u16));
    fixture.assert_screen_contains(0, &["Move 15 / 15"]);
}

#[test]
fn no_op_keys_keep_the_broadcast_and_respect_the_frame_rate_limit() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 0);
    let viewer_index = fixture.add_viewer(limits::MAX_WINDOW_SIZE, En);
    let mut write_count = 0;
    while fixture.now < Duration::from_millis(150) {
        if fixture.clients[viewer_index]
            .viewer
            .next_write_time()
            .is_some_and(|write_time| write_time <= fixture.now)
        {
            fixture.update_screen(viewer_index);
            write_count += 1;
        }
        fixture.press_viewer_keys(viewer_index, "left ctrl-l");
        assert_eq!(fixture.broadcasts.count_broadcasts(), 1);
        fixture.now += Duration::from_millis(5);
    }
    assert_eq!(write_count, 5);
}

#[test]
fn alternating_with_the_solver_reaches_the_segment_limit() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(64)), 1);
    fixture.press_viewer_keys(0, "p");
    for _ in 0..2 * limits::VIEWER_LIMITS.max_move_segments {
        let pegs = fixture.clients[0].viewer.app().scenes().towers().timeline().towers().pegs();
        let optimal_move = classic_puzzle(64).solve_from(pegs).get(0).unwrap();
        fixture.press_viewer_keys(
            0,
            &format!("{} {} p space p", optimal_move.from, optimal_move.to).to_lowercase(),
        );
    }
    let list = fixture.clients[0].viewer.app().scenes().towers().timeline().moves();
    assert_eq!(list.count_segments(list.move_count()), limits::VIEWER_LIMITS.max_move_segments + 1);
    fixture.assert_screen_contains(0, &["limit for your own game is 102,400 moves, or 50 turns"]);
    fixture.press_viewer_keys(0, "r 1 2");
    fixture.assert_screen_contains(0, &["Move 1"]);
}

#[test]
fn manual_play_from_a_replay_is_refused_beyond_the_segment_limit() {
    let moves = "A->B B->A "
        .repeat(limits::VIEWER_LIMITS.max_move_segments * MoveList::MAX_SEGMENT_MOVES / 2 + 1);
    let mut fixture = ServerFixture::new(build_replay_app(En, &moves), 1);
    fixture.press_viewer_keys(0, "end p");
    fixture.assert_screen_contains(0, &["limit for your own game"]);
    assert!(fixture.clients[0].viewer.app().scenes().towers().hand().is_none());
    fixture.press_viewer_keys(0, "home space p");
    assert_eq!(
        fixture.clients[0].viewer.app().scenes().towers().timeline().moves().move_count(),
        1
    );
}

#[test]
fn esc_rejoins_only_when_it_has_nothing_else_to_close() {
    for keys in ["?", "n", "p 1"] {
        let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
        fixture.press_viewer_keys(0, &format!("{keys} esc"));
        fixture.assert_screen_contains(0, &["Esc rejoins"]);
        fixture.press_viewer_keys(0, "esc");
        fixture.assert_screen_contains(0, &["Following"]);
    }
}

#[test]
fn viewer_keys_do_not_reach_the_teacher_dialog() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 2);
    fixture.press_teacher_keys("n 1 2");
    fixture.press_viewer_keys(0, "7");
    fixture.assert_screen_contains(0, &["Following", "▸ 12 "]);
    assert_eq!(fixture.press_viewer_keys(1, "q"), Some(DisconnectReason::Quit));
}

#[test]
fn viewer_can_step_through_an_oversized_circle_but_not_create_one() {
    let large_config = JosephusConfig::textbook_example()
        .with_people(limits::VIEWER_LIMITS.max_people * 2, Passwords::None);
    let mut fixture = ServerFixture::new(build_circle_app(En, large_config), 1);
    // The second step ends the animation of the first.
    fixture.press_viewer_keys(0, "space space [");
    fixture.assert_screen_contains(0, &["Out 1 / 20,000", "limit for your own circle is 10,000"]);
    fixture.press_viewer_keys(0, "n 10001 enter");
    fixture.assert_screen_contains(0, &["Out 1 / 20,000", "from 1 to 10,000"]);
    fixture.press_viewer_keys(0, "10000 enter ]");
    fixture.assert_screen_contains(0, &["Out 0 / 10,000", "limit for your own circle"]);
}

#[test]
fn oversized_window_is_clamped_with_a_notice() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 0);
    let viewer_index = fixture.add_viewer(Size::new(400, 120), En);
    fixture.assert_screen_contains(viewer_index, &["Move 0 / 15", "300x100"]);
    let rows: Vec<_> = fixture.update_screen(viewer_index).rows(0, 400).collect();
    assert!(rows.iter().all(|row| row.chars().count() <= 300));
    assert_eq!(rows[100..].concat(), "");
}

#[test]
fn oversized_dialog_disconnects_the_viewer() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 1);
    fixture.press_viewer_keys(0, "n");
    let paste = Input::Paste("7".repeat(limits::MAX_DIALOG_BYTES / 2 + 1));
    assert_eq!(
        [(); 2].map(|()| fixture.send_viewer_input(0, &paste)),
        [None, Some(DisconnectReason::DialogTooLarge)]
    );
}

#[test]
fn identical_views_share_a_broadcast_until_the_last_follower_leaves() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 3);
    fixture.add_viewer(DEFAULT_TERMINAL_SIZE, Zh);
    (0..4).for_each(|viewer_index| _ = fixture.update_screen(viewer_index));
    assert_eq!(fixture.broadcasts.count_broadcasts(), 2);
    fixture.clients.truncate(1);
    assert_eq!(fixture.broadcasts.count_broadcasts(), 1);
}

#[test]
fn windows_beyond_the_limit_of_different_ones_share_rounded_sizes() {
    let mut fixture = ServerFixture::new(build_towers_app(En, classic_puzzle(4)), 0);
    for index in 0..limits::MAX_EXACT_VIEWS as u16 + 10 {
        let viewer_index = fixture.add_viewer(Size::new(80 + index, 31), En);
        let mut rows = fixture.update_screen(viewer_index).rows(0, 200);
        let expected_row = if viewer_index < limits::MAX_EXACT_VIEWS { 30 } else { 29 };
        assert_eq!(rows.position(|row| row.contains("Following")), Some(expected_row));
    }
    assert_eq!(fixture.broadcasts.count_broadcasts(), limits::MAX_EXACT_VIEWS + 2);
}

proptest! {
    #![proptest_config(seeded(12))]

    /// One viewer receives every frame, one misses some, and one presses keys and rejoins. The
    /// oracle is a separate session that renders the teacher's app.
    #[test]
    fn followers_match_the_teacher_screen_despite_dropped_frames(
        (scenario, lang) in any_scenario(),
        steps in prop::collection::vec((any_input(), any_input(), 1..4_u32, any::<bool>()), 15),
    ) {
        let app = scenario.build_app(lang);
        let mut fixture = ServerFixture::new(app.clone(), 0);
        let [attentive_viewer, lagging_viewer, active_viewer] = [(); 3].map(|()| fixture.add_viewer(DEFAULT_TERMINAL_SIZE, app.lang()));
        for (teacher_input, viewer_input, tick_count, is_lagging_viewer_updated) in steps {
            fixture.send_teacher_input(&teacher_input);
            fixture.send_viewer_input(active_viewer, &viewer_input);
            if fixture.clients[active_viewer].viewer.app().lang() != lang {
                fixture.press_viewer_keys(active_viewer, "l");
            }
            fixture.update_screen(active_viewer);
            for _ in 0..tick_count {
                fixture.now += TICK;
                fixture.update_screen(attentive_viewer);
            }
            fixture.press_viewer_keys(active_viewer, "esc esc esc esc");
            // An empty input makes a frame due, so that every screen shows the current time.
            fixture.send_teacher_input(&Input::Paste(String::new()));
            let app_size = Size::new(80, 23);
            let mut app = fixture.teacher.app().clone();
            app.set_lang(lang);
            let mut oracle = Session::new(app, RenderOptions::default(), app_size, TerminalLink::default());
            let mut expected = emulator(80, 24);
            expected.process(b"\x1b[?25l");
            expected.process(&oracle.render_output(fixture.now));
            for viewer_index in [attentive_viewer, active_viewer].into_iter().chain(is_lagging_viewer_updated.then_some(lagging_viewer)) {
                let (actual, expected) = (fixture.update_screen(viewer_index), expected.screen());
                prop_assert_eq!(collect_visible_cells(actual), collect_visible_cells(expected), "{}\n{}", viewer_index, actual.contents());
            }
        }
    }
}

/// Returns the symbol, colors and reverse attribute of each cell above the banner, or `None` for a
/// blank cell.
fn collect_visible_cells(
    screen: &vt100::Screen,
) -> Vec<Option<(&str, vt100::Color, vt100::Color, bool)>> {
    let cells =
        (0..23).flat_map(|row| (0..80).map(move |column| screen.cell(row, column).unwrap()));
    cells
        .map(|cell| {
            let is_visible = !cell.contents().trim().is_empty() || cell.inverse();
            is_visible.then(|| (cell.contents(), cell.fgcolor(), cell.bgcolor(), cell.inverse()))
        })
        .collect()
}
