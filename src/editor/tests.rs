//! Tests of editing, judging and hints.

use proptest::prelude::*;
use strum::VariantArray;

use super::draft::CompleteProgram;
use super::fixtures::{ALL_TASKS, build_editor_app, build_preset_app, generate_draft, get_editor};
use super::hint::list_variants;
use super::*;
use crate::app::App;
use crate::app::fixtures::any_key;
use crate::i18n::Lang;
use crate::puzzle::josephus::oracle::LinkedList;
use crate::puzzle::josephus::{JosephusConfig, Passwords};
use crate::testing::seeded;
use crate::ui::fixtures::{STANDARD_SIZE, render_to_text};

fn get_narration(app: &App) -> String {
    let sentences: Vec<_> = app.build_narration().into_iter().map(|message| message.text).collect();
    sentences.join(" ")
}

/// Returns the narration after `keys` in the editor of `preset` for `task`.
fn narrate_preset(task: Task, preset: Preset, keys: &str) -> String {
    let mut app = build_preset_app(task, preset);
    app.press_keys(keys);
    get_narration(&app)
}

/// Selects `text` in each blank of `app` in turn, with the arrow keys only.
fn type_choices(app: &mut App, texts: &[&str]) {
    for &text in texts {
        let blank = get_editor(app).selected_blank();
        let index = blank.list_choices().iter().position(|choice| choice == text).expect(text);
        app.press_keys(&format!("{}right", "down ".repeat(index + 1)));
    }
}

#[test]
fn programs_that_differ_from_the_textbook_pass() {
    #[rustfmt::skip]
    let programs: [(Task, &[&str]); 3] = [
        (Task::ClassicTowers, &[
            "n == 0", "return",
            "hanoi", "n-1", "from", "to", "via", "move", "from", "to", "hanoi", "n-1", "via", "from", "to",
        ]),
        (Task::AdjacentTowers, &[
            "n <= 1", "move(from, via)", "return move(via, to)",
            "hanoi", "n-1", "from", "via", "to", "move", "from", "via", "hanoi", "n-1", "to", "via", "from",
            "move", "via", "to", "hanoi", "n-1", "from", "via", "to",
        ]),
        (Task::Circle, &["first", "last", "p.next != p", "M", "p.password", "prev.next = p.next", "prev"]),
    ];
    for (task, choices) in programs {
        let mut app = build_preset_app(task, Preset::Blank);
        type_choices(&mut app, choices);
        app.press_keys("enter");
        app.advance_to_seconds(1000.0);
        assert!(get_narration(&app).starts_with("Passes 6 / 6"), "{}", get_narration(&app));
    }
}

#[test]
fn each_preset_ends_with_its_own_failure() {
    use Preset::*;
    use Task::*;
    let cases = [
        (ClassicTowers, NoBaseCase, "Stack overflow: n has gone from 3 to -16"),
        (ClassicTowers, NoReturn, "Stack overflow: n has gone from 3 to -16"),
        (ClassicTowers, SizeNotReduced, "Stack overflow: n stays at 3"),
        (ClassicTowers, SwappedArguments, "Illegal move in hanoi(2, A, B, C): disc 2 onto disc 1"),
        (
            ClassicTowers,
            MoveBeforeCalls,
            "Illegal move in hanoi(3, A, B, C): it moves disc 3 while disc 1",
        ),
        (AdjacentTowers, SwappedArguments, "Illegal move in hanoi(2, A, C, B)"),
        (AdjacentTowers, NoReturn, "Stack overflow"),
        (
            Circle,
            OffByOne,
            "Wrong seat: the program printed 4, but a count of 3 from seat 1 ends on 3",
        ),
        (
            Circle,
            WrongPassword,
            "Wrong seat: the program printed 2, but a count of 2 from seat 4 ends on 5",
        ),
        (Circle, NoUnlink, "Wrong seat: the program printed 3 again"),
        (Circle, EndlessLoop, "Wrong seat: everyone has left"),
    ];
    for (task, preset, expected) in cases {
        let narration = narrate_preset(task, preset, "end");
        assert!(narration.starts_with(expected), "{preset:?}: {narration}");
    }
}

#[test]
fn simplest_failing_size_is_shown() {
    // With `prev` on the first node, only a first count of 1 goes wrong.
    let mut app = build_preset_app(Task::Circle, Preset::Correct);
    app.press_keys("down");
    assert_eq!(app.scenes().circle().config().people_count, 5);
    app.press_keys("end");
    assert_eq!(app.scenes().circle().config().people_count, 2);
    assert_eq!(get_editor(&app).verdict().unwrap().pass_count, 4);
}

#[test]
fn program_that_stops_early_is_unfinished() {
    let mut app = build_preset_app(Task::ClassicTowers, Preset::Correct);
    app.press_keys("down down down right up up end");
    assert!(get_narration(&app).starts_with("Unfinished"), "{}", get_narration(&app));
}

#[test]
fn enter_goes_to_the_next_empty_blank_until_none_is_left() {
    let mut app = build_preset_app(Task::Circle, Preset::Blank);
    app.press_keys("enter");
    assert!(get_narration(&app).contains("once every blank is filled"));
    app.press_keys(&"down enter ".repeat(6));
    assert!(get_editor(&app).verdict().is_none());
    app.press_keys("down enter");
    assert!(app.playback().is_playing());
}

#[test]
fn changing_a_function_name_leaves_the_other_lines_alone() {
    let mut app = build_preset_app(Task::ClassicTowers, Preset::Correct);
    app.press_keys("right right down");
    let screen = render_to_text(&app, STANDARD_SIZE);
    for line in ["move(___, ___)", "move(from, to)", "hanoi(n-1, via, from, to)"] {
        assert!(screen.contains(&format!("│   {line}")), "{screen}");
    }
}

#[test]
fn hint_is_about_the_mistake_that_the_run_shows() {
    // `prev` and the loop's condition are wrong too, but would matter only later.
    let mut app = build_preset_app(Task::Circle, Preset::OffByOne);
    app.press_keys("down right right up up end h h h");
    assert!(
        get_narration(&app).starts_with("This blank needs: M - 1 Wrong seat"),
        "{}",
        get_narration(&app)
    );
}

#[test]
fn illegal_move_says_where_the_disc_is_and_which_line_made_the_call() {
    let narration =
        narrate_preset(Task::ClassicTowers, Preset::Correct, "left left left up left end");
    let expected = "Illegal move in hanoi(1, A, A, B): it moves disc 1 from A, but that disc is on C. \
                    That call got its pegs from the line hanoi(n-1, from, from, to).";
    assert!(narration.starts_with(expected), "{narration}");
}

#[test]
fn hints_go_from_a_question_to_the_blank_to_the_answer() {
    let mut app = build_preset_app(Task::ClassicTowers, Preset::NoReturn);
    app.press_keys("h");
    assert!(get_narration(&app).contains("what stops the lines below it from running?"));
    assert_eq!(get_editor(&app).get_faulty_blank(), None);
    app.press_keys("h");
    let faulty_blank = get_editor(&app).get_faulty_blank().unwrap();
    assert_eq!(get_editor(&app).draft().get_choice_text(faulty_blank).unwrap(), "move(from, to)");
    assert!(!get_narration(&app).contains("return move"));
    app.press_keys("h");
    assert_eq!(get_narration(&app), "This blank needs: return move(from, to)");
}

#[test]
fn hints_respect_a_base_case_that_differs_from_the_textbook() {
    let mut app = build_preset_app(Task::ClassicTowers, Preset::SwappedArguments);
    app.press_keys("up right up up h h h");
    assert_eq!(get_narration(&app), "This blank needs: via");
}

#[test]
fn hints_lead_to_the_textbook_loop_unless_another_already_works() {
    // One change, to `p = last`, would also give a working loop.
    let mut app = build_preset_app(Task::Circle, Preset::Blank);
    type_choices(
        &mut app,
        &["first", "first", "p != prev", "M", "p.password", "prev.next = p.next", "prev"],
    );
    app.press_keys("h h h");
    assert_eq!(get_narration(&app), "This blank needs: last");
    assert_eq!(get_editor(&app).selected_blank(), get_editor(&app).draft().list_blanks()[0]);
}

#[test]
fn six_circles_expose_every_wrong_loop() {
    let textbook = Draft::build_correct(Task::Circle);
    let mut passing_count = 0;
    for draft in list_variants(&textbook, &textbook.list_blanks()) {
        let Some(CompleteProgram::Circle(program)) = draft.build_program() else { panic!() };
        if !verdict::passes_all_trials(&draft) {
            continue;
        }
        passing_count += 1;
        for seed in 0..300 {
            let people_count = seed % 11 + 1;
            let passwords = Passwords::random(people_count, seed.into());
            let config = JosephusConfig {
                passwords,
                ..JosephusConfig::new(people_count, (seed % 7 + 1).into())
            };
            let mut list = LinkedList::new(&config);
            let expected: Vec<_> = (0..people_count).map(|_| list.eliminate_next()).collect();
            let actual: Vec<_> = program.run(&config).into_printed_seats().take(20).collect();
            assert_eq!(actual, expected, "{program:?} on {config:?}");
        }
    }
    assert!(passing_count > 2);
}

#[test]
fn every_preset_belongs_to_a_task() {
    for preset in Preset::VARIANTS {
        assert!(ALL_TASKS.iter().any(|&task| preset.build_draft(task).is_some()), "{preset:?}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn random_programs_end_and_each_step_is_undone_by_a_step_back(seed: u64) {
        let mut app = build_editor_app(Lang::En, generate_draft(seed));
        let mut seconds = 0.0;
        let mut press_and_render = |app: &mut App, keys| {
            app.press_keys(keys);
            seconds += 2.0;
            app.advance_to_seconds(seconds);
            render_to_text(app, STANDARD_SIZE)
        };
        let mut screens = vec![press_and_render(&mut app, if seed % 2 == 0 { "e" } else { "r" })];
        while screens.len() < 25 && get_editor(&app).get_final_verdict(app.scenes()).is_none() {
            screens.push(press_and_render(&mut app, "space"));
        }
        for expected in screens.iter().rev().skip(1) {
            prop_assert_eq!(&press_and_render(&mut app, "backspace"), expected);
        }
        let last_screen = press_and_render(&mut app, "end");
        let endings = ["Stack overflow", "Illegal move", "Unfinished", "Wrong seat", "Passes 6 / 6."];
        let ending_count = endings.iter().filter(|ending| last_screen.contains(*ending)).count();
        prop_assert_eq!(ending_count, 1, "{}", last_screen);
    }

    #[test]
    fn following_the_hints_repairs_any_program(seed: u64, is_blank: bool) {
        let draft = generate_draft(seed);
        let draft = if is_blank { Draft::new(draft.task()) } else { draft };
        let mut app = build_editor_app(Lang::En, draft);
        for _ in 0..40 {
            app.press_keys("h h h");
            let Some(answer) = get_narration(&app).strip_prefix("This blank needs: ").map(String::from)
            else {
                break;
            };
            let blank = get_editor(&app).selected_blank();
            while get_editor(&app).draft().get_choice_text(blank).as_ref() != Some(&answer) {
                app.press_keys("down");
            }
        }
        prop_assert!(Verdict::judge_draft(get_editor(&app).draft()).unwrap().is_passing());
    }

    #[test]
    fn any_keys_leave_a_selected_blank_and_a_drawable_screen(
        seed: u64,
        lang in prop::sample::select(Lang::VARIANTS),
        keys in prop::collection::vec(any_key(), 40),
        size in (55_u16..130, 16_u16..40),
    ) {
        let mut app = build_editor_app(lang, generate_draft(seed));
        for (index, key) in keys.into_iter().enumerate() {
            app.advance_to_seconds(index as f64 * 0.3);
            crate::app::find_key_action(key, app.input_mode()).map(|action| app.handle_action(action));
            let editor = get_editor(&app);
            prop_assert!(editor.draft().list_blanks().contains(&editor.selected_blank()));
            if index % 5 == 0 {
                render_to_text(&app, size.into());
            }
        }
    }
}
