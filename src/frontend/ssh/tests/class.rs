//! Tests of a lesson that is served to a class.

use std::time::Duration;

use proptest::prelude::*;

use super::fixtures::ServerFixture;
use crate::app::fixtures::any_key;
use crate::editor::fixtures::{build_preset_app, get_editor};
use crate::editor::{Preset, Task};
use crate::frontend::ssh::broadcast_registry::BroadcastRegistry;
use crate::frontend::ssh::limits;
use crate::frontend::ssh::report::ReportFile;
use crate::frontend::ssh::resume_token::ResumeToken;
use crate::i18n::Lang::En;
use crate::lesson::Lesson;
use crate::lesson::fixtures::{build_app_at_page, build_lesson_app, compute_correct_keys};
use crate::session::{DEFAULT_TERMINAL_SIZE, Input};
use crate::testing::seeded;
use crate::ui::fixtures::render_to_text;
use crate::ui::{MouseEvent, MouseEventKind, RenderOptions};

/// Returns a class at the page with `title`, in which each viewer has pressed one of `answers`. The
/// answer `right` stands for the correct keys.
fn build_answered_class(title: &str, answers: &[&str]) -> ServerFixture {
    let mut fixture = ServerFixture::new(build_app_at_page(title, 0), answers.len());
    press_answers(&mut fixture, answers);
    fixture
}

fn press_answers(fixture: &mut ServerFixture, answers: &[&str]) {
    let correct_keys = compute_correct_keys(fixture.teacher.app());
    for (viewer_index, keys) in answers.iter().enumerate() {
        fixture.press_viewer_keys(
            viewer_index,
            &keys.replace("right", &correct_keys).replace('>', "right"),
        );
    }
}

/// Asserts that the teacher's screen has each of `phrases`, ignoring bars and repeated spaces.
#[track_caller]
fn assert_teacher_sees(fixture: &mut ServerFixture, phrases: &[&str]) {
    let screen = fixture.render_teacher_screen();
    let text = screen.replace('█', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(text.contains(phrase), "expected {phrase:?} in\n{screen}");
    }
}

#[test]
fn open_question_shows_how_many_answered_but_not_what() {
    let [first, second] = [["a", "right", ""], ["right", "right", ""]]
        .map(|answers| build_answered_class("The largest disc", &answers).render_teacher_screen());
    assert!(first.contains("2 / 3 answered"), "{first}");
    assert_eq!(first, second);
}

#[test]
fn showing_the_answer_gives_the_distribution_of_first_tries_and_ends_the_count() {
    let mut fixture = build_answered_class("The largest disc", &["a right", "a", "right", ""]);
    fixture.press_viewer_keys(3, "pgup");
    fixture.press_teacher_keys("pgdn");
    fixture.press_viewer_keys(3, "pgdn a");
    assert_teacher_sees(
        &mut fixture,
        &["3 / 4 answered", "A 2", " 1 ✓", "33% right", "2 answered \"A\""],
    );
    fixture.assert_screen_contains(1, &["Here is the answer"]);
    fixture.assert_screen_contains(2, &["well done"]);
}

#[test]
fn every_kind_of_question_has_a_distribution_and_a_wrong_answer_to_play() {
    let cases = [
        ("Two discs", ["right", "a c c b a c b c"], "4 moves 1", None),
        ("The first call", ["right", "a a a"], "from, from, from 1", Some("illegal")),
        ("After a return", ["right", "b"], "move disc 2 1 ✓", Some("1 answered")),
        ("Counting the moves", ["right", "5 enter"], "│ 5 1", Some("5 moves")),
        ("The survivor", ["right", "99 enter"], "1 / 2 answered", None),
        ("Debug the loop", ["right", "> > up up enter"], "passes 1 ✓", Some("Unfinished")),
    ];
    for (title, answers, expected_row, expected_failure) in cases {
        let mut fixture = build_answered_class(title, &answers);
        fixture.press_teacher_keys("pgdn");
        assert_teacher_sees(&mut fixture, &[expected_row]);
        fixture.press_teacher_keys("w");
        fixture.now += Duration::from_secs(60);
        assert_teacher_sees(&mut fixture, &[expected_failure.unwrap_or(expected_row)]);
        fixture.assert_screen_contains(0, &[expected_failure.unwrap_or("well done")]);
    }
}

#[test]
fn programs_with_one_bug_are_counted_together() {
    let mut fixture = ServerFixture::new(build_app_at_page("Write the function", 0), 3);
    let correct_edits = compute_correct_keys(fixture.teacher.app()).replace("enter", "");
    // The selection has wrapped around to the base case test.
    for (viewer_index, last_edit) in ["", "down", "down down down"].into_iter().enumerate() {
        fixture.press_viewer_keys(viewer_index, &format!("{correct_edits} {last_edit} enter"));
    }
    fixture.press_teacher_keys("pgdn");
    assert_teacher_sees(&mut fixture, &["passes 1 ✓", "base case test 2", "2 had a bug here"]);
}

#[test]
fn asking_again_has_new_numbers_and_shows_both_rounds() {
    let mut fixture = build_answered_class("Counting the moves", &["1 enter", "right", "2 enter"]);
    let first_prompt = fixture.teacher.app().build_narration().remove(1);
    fixture.press_teacher_keys("pgdn r");
    assert_ne!(fixture.teacher.app().build_narration()[1], first_prompt);
    assert_teacher_sees(&mut fixture, &["0 / 3 answered"]);
    press_answers(&mut fixture, &["right", "right", "2 enter"]);
    fixture.press_teacher_keys("pgdn");
    assert_teacher_sees(&mut fixture, &["Round 1: 1 of 3 right", "Round 2: 2 of 3 right"]);
    fixture.press_teacher_keys("end");
    assert_teacher_sees(&mut fixture, &["1/3→2/3 Counting the moves", "1 of 3 answers right"]);
    assert!(!fixture.render_teacher_screen().contains("Score"));
}

#[test]
fn report_has_a_row_for_each_question_and_no_token() {
    let mut fixture = build_answered_class("The largest disc", &["a", "a", "right"]);
    fixture.press_teacher_keys("pgdn r");
    press_answers(&mut fixture, &["right"]);
    let directory = tempfile::tempdir().unwrap();
    let mut report = ReportFile::new(directory.path().join("class.csv"));
    report.save_results(fixture.teacher.app(), &fixture.roster.build_class_results()).unwrap();
    let rows: Vec<_> =
        csv::Reader::from_path(report.path()).unwrap().into_records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 17);
    assert_eq!(rows[0], vec!["2", "Two discs", "0", "0", "", "", "", "", "", ""]);
    assert_eq!(
        rows[2].iter().take(5).collect::<Vec<_>>(),
        ["4", "The largest disc", "3", "1", "33"]
    );
    assert!(rows[2][5].starts_with("A (2) | "));
    assert_eq!(rows[2].iter().skip(6).take(3).collect::<Vec<_>>(), ["1", "1", "100"]);
}

#[test]
fn resumed_viewer_keeps_their_answers_and_counts_once() {
    let mut fixture = build_answered_class("The largest disc", &["right", "a"]);
    fixture.roster.disconnect_viewer(fixture.clients[1].id);
    assert_teacher_sees(&mut fixture, &["2 / 2 answered"]);
    // The first viewer's old connection is still open.
    for (old_index, expected_score) in [(0, "Score 1 / 17"), (1, "Score 0 / 17")] {
        let token = Some(fixture.clients[old_index].id.token);
        let index =
            fixture.connect_viewer(DEFAULT_TERMINAL_SIZE, RenderOptions::default(), En, token);
        fixture.roster.disconnect_viewer(fixture.clients[old_index].id);
        fixture.press_viewer_keys(index, "r b r c end");
        fixture.assert_screen_contains(index, &[expected_score]);
    }
    assert_eq!(fixture.roster.count_viewers(), 2);
    assert_teacher_sees(&mut fixture, &["2 / 2 answered"]);
}

#[test]
fn saved_viewers_are_bounded_and_those_with_answers_stay() {
    let mut fixture = build_answered_class("The largest disc", &["a", ""]);
    let app = fixture.clients[1].viewer.app().clone();
    let mut ids: Vec<_> = fixture.clients.iter().map(|client| client.id).collect();
    for _ in 0..limits::MAX_SAVED_VIEWERS {
        let token = ResumeToken::generate_random().unwrap();
        ids.push(fixture.roster.try_admit_viewer(token, u32::MAX).unwrap().id);
        fixture.roster.save_viewer(ids[ids.len() - 1], &app, true, &app);
    }
    for &id in &ids {
        fixture.roster.disconnect_viewer(id);
    }
    let is_kept: Vec<_> = ids.iter().map(|id| fixture.roster.contains_token(id.token)).collect();
    assert_eq!(is_kept[..4], [true, false, false, true]);
}

#[test]
fn follower_waits_for_the_teacher_unless_they_choose_to_leave() {
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 2);
    fixture.press_viewer_keys(0, "space enter");
    for kind in [MouseEventKind::Press, MouseEventKind::WheelDown] {
        fixture.send_viewer_input(0, &Input::Mouse(MouseEvent { kind, position: (9, 9).into() }));
    }
    fixture.assert_screen_contains(0, &["Page 1 /", "Wait for the teacher", "Following"]);
    fixture.press_viewer_keys(1, "pgdn");
    fixture.assert_screen_contains(1, &["Page 2 /", "Esc rejoins"]);
    assert_eq!(fixture.roster.count_followers(), 1);
}

#[test]
fn follower_stays_after_backspace_wheel_and_restart() {
    for title in ["The largest disc", "Write the function"] {
        let mut fixture = build_answered_class(title, &["bksp bksp r"]);
        let (kind, position) = (MouseEventKind::WheelUp, (9, 9).into());
        fixture.send_viewer_input(0, &Input::Mouse(MouseEvent { kind, position }));
        assert_eq!(fixture.roster.count_followers(), 1, "{title}");
    }
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 1);
    for _ in 0..20 {
        fixture.press_teacher_keys("pgdn");
        fixture.press_viewer_keys(0, "r");
        assert_eq!(fixture.roster.count_followers(), 1);
    }
}

#[test]
fn student_who_takes_the_last_hint_completes_the_count() {
    let mut fixture = build_answered_class("Write the function", &["h h h", "right"]);
    assert_teacher_sees(&mut fixture, &["2 / 2 answered"]);
    fixture.press_teacher_keys("pgdn");
    assert_teacher_sees(&mut fixture, &["answer shown 1", "50% right"]);
}

#[test]
fn students_code_outlasts_the_teachers_answer_and_a_restart() {
    let get_draft = |fixture: &ServerFixture| {
        let lesson = fixture.clients[0].viewer.app().controller().downcast_ref::<Lesson>().unwrap();
        lesson.answer_input().editor().unwrap().draft().clone()
    };
    let mut fixture = build_answered_class("Write the function", &["down down"]);
    let own_draft = get_draft(&fixture);
    fixture.press_teacher_keys("pgdn");
    assert_ne!(get_draft(&fixture), own_draft);
    fixture.press_viewer_keys(0, "r");
    assert_eq!(get_draft(&fixture), own_draft);
}

#[test]
fn viewers_edited_code_outlasts_following_and_a_dropped_connection() {
    let get_draft = |fixture: &ServerFixture, index: usize| {
        get_editor(fixture.clients[index].viewer.app()).draft().clone()
    };
    let mut fixture = ServerFixture::new(build_preset_app(Task::ClassicTowers, Preset::Correct), 1);
    fixture.press_viewer_keys(0, "down");
    let own_draft = get_draft(&fixture, 0);
    fixture.press_viewer_keys(0, "esc esc");
    fixture.assert_screen_contains(0, &["Following", "class+"]);
    fixture.press_viewer_keys(0, "space");
    assert_eq!((get_draft(&fixture, 0), fixture.roster.count_followers()), (own_draft.clone(), 0));

    let id = fixture.clients[0].id;
    fixture.roster.disconnect_viewer(id);
    fixture.connect_viewer(DEFAULT_TERMINAL_SIZE, RenderOptions::default(), En, Some(id.token));
    assert_eq!(get_draft(&fixture, 1), own_draft);
}

#[test]
fn teacher_plays_a_clip_again_for_everyone() {
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 1);
    fixture.now += Duration::from_secs(60);
    fixture.assert_screen_contains(0, &[" 15 moves ─╮"]);
    fixture.press_viewer_keys(0, "r");
    fixture.now += Duration::from_secs(60);
    fixture.press_teacher_keys("r");
    fixture.assert_screen_contains(0, &[" 0 moves ─╮"]);
}

#[test]
fn service_without_a_teacher_does_not_speak_of_one() {
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 0);
    fixture.broadcasts = BroadcastRegistry::new(build_lesson_app(En, 0), false);
    fixture.add_viewer(DEFAULT_TERMINAL_SIZE, En);
    for (keys, expected) in [("", "Page 1 /"), ("space", "Page 2 /"), ("esc", "Page 2 /")] {
        fixture.press_viewer_keys(0, keys);
        fixture.assert_screen_contains(0, &[expected, "class+"]);
        assert!(!fixture.update_screen(0).contents().contains("teacher"));
    }
}

#[test]
fn followers_share_frames_and_keep_their_own_tokens() {
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 3);
    fixture.now += Duration::from_secs(2);
    for viewer_index in 0..3 {
        let user_name = format!("class+{}", fixture.clients[viewer_index].id.token);
        fixture.assert_screen_contains(viewer_index, &[&user_name, "Page 1 /"]);
    }
    assert_eq!(fixture.broadcasts.count_broadcasts(), 1);
}

#[test]
fn lesson_viewers_start_at_the_teachers_page_and_follow_its_steps() {
    let mut fixture = ServerFixture::new(build_app_at_page("Down the stack", 0), 1);
    fixture.assert_screen_contains(0, &["Down the stack", "● · ·", "Following"]);
    fixture.press_teacher_keys("space");
    let late_viewer = fixture.add_viewer(DEFAULT_TERMINAL_SIZE, En);
    for viewer_index in [0, late_viewer] {
        fixture.assert_screen_contains(viewer_index, &["hanoi(2, A, C, B)", "● ● ·", "Following"]);
    }
    fixture.press_viewer_keys(0, "pgup");
    fixture.press_teacher_keys("space");
    fixture.assert_screen_contains(0, &["● · ·", "Esc rejoins"]);
    fixture.press_viewer_keys(0, "esc");
    fixture.assert_screen_contains(0, &["● ● ●", "Following"]);
}

#[test]
fn lesson_viewers_follow_pages_and_keep_separate_answers() {
    let mut fixture = ServerFixture::new(build_lesson_app(En, 0), 2);
    fixture.press_teacher_keys("space");
    fixture.press_viewer_keys(0, "a b a c b c");
    fixture.now += Duration::from_secs(5);
    fixture.assert_screen_contains(0, &["Page 2 /", "well done", "Following"]);
    fixture.press_teacher_keys("a b");
    let late_viewer = fixture.add_viewer(DEFAULT_TERMINAL_SIZE, En);
    for viewer_index in [1, late_viewer] {
        fixture.assert_screen_contains(viewer_index, &["Page 2 /", "Move the 2 discs"]);
    }
    fixture.press_teacher_keys("a c b c space");
    fixture.press_viewer_keys(0, "? esc a esc pgdn");
    fixture.assert_screen_contains(0, &["Page 3 /", "Here is the answer", "Following"]);

    fixture.press_viewer_keys(0, "left");
    fixture.press_teacher_keys("end m");
    fixture.assert_screen_contains(0, &["Page 2 /", "Esc rejoins"]);
    fixture.press_viewer_keys(0, "esc");
    fixture.assert_screen_contains(0, &["Score 1 / 17", "Following"]);
    for viewer_index in [1, late_viewer] {
        fixture.assert_screen_contains(viewer_index, &["Score 0 / 17"]);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// The oracle is each viewer's own app, rendered without any sharing.
    #[test]
    fn shared_frames_never_differ_from_a_viewers_own(
        page_number in 1..34_usize,
        inputs in prop::collection::vec((0..4_usize, any_key()), 30),
    ) {
        let mut app = build_lesson_app(En, 0);
        app.press_keys(&"pgdn ".repeat(3 * page_number));
        let mut fixture = ServerFixture::new(app, 2);
        for (user_index, key) in inputs {
            match user_index {
                0 => _ = fixture.send_viewer_input(0, &Input::Key(key)),
                1 => fixture.press_teacher_keys("pgdn"),
                _ => fixture.send_teacher_input(&Input::Key(key)),
            }
            fixture.now += Duration::from_secs(100);
            fixture.send_teacher_input(&Input::Paste(String::new()));
            for viewer_index in 0..2 {
                let actual = fixture.update_screen(viewer_index).contents();
                let mut app = fixture.clients[viewer_index].viewer.app().clone();
                app.advance_to(fixture.now);
                let keep_text = |screen: &str| screen.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
                let expected = render_to_text(&app, (80, 23).into());
                prop_assert!(keep_text(&actual).starts_with(&keep_text(&expected)), "{}\n{}", actual, expected);
            }
        }
    }
}
