//! Tests of the courses' text: its numbers against the picture and an oracle, and its length.

use std::collections::HashSet;
use std::time::Duration;

use strum::VariantArray;

use super::{Course, PageVariant, build_pages};
use crate::app::{App, InputMode};
use crate::i18n::Lang::En;
use crate::lesson::fixtures::{build_lesson_app, find_survivor, get_lesson};
use crate::puzzle::josephus::JosephusConfig;
use crate::ui::fixtures::{STANDARD_SIZE, render_to_text};

/// The rows of a standard screen that hold the header, the picture and the panel.
const PICTURE_ROW_COUNT: usize = 17;

/// Returns the numbers at each occurrence of `pattern` in `text`. A `#` in `pattern` is a number.
fn find_numbers(text: &str, pattern: &str) -> Vec<Vec<u32>> {
    let match_at = |start: usize| {
        let mut literals = pattern.split('#');
        let mut rest = text[start..].strip_prefix(literals.next()?)?;
        let numbers = literals.map(|literal| {
            let digit_count = rest.bytes().take_while(u8::is_ascii_digit).count();
            let number = rest[..digit_count].parse().ok()?;
            rest = rest[digit_count..].strip_prefix(literal)?;
            Some(number)
        });
        numbers.collect()
    };
    let starts = text.char_indices().map(|(start, _)| start);
    let is_inside_number = |start: usize| text[..start].ends_with(|c: char| c.is_ascii_digit());
    starts.filter(|&start| !is_inside_number(start)).filter_map(match_at).collect()
}

/// Returns the app at every step of the lesson, with each question open and then revealed.
fn list_settled_apps(seed: u64) -> Vec<App> {
    let mut app = build_lesson_app(En, seed);
    let mut apps = Vec::new();
    while app.input_mode() != InputMode::Score {
        app.advance_to(app.scenes().current_time() + Duration::from_secs(100));
        // The texts of the code pages name no number in the picture.
        apps.extend(get_lesson(&app).answer_input().editor().is_none().then(|| app.clone()));
        app.press_keys("pgdn");
    }
    apps
}

/// Returns the character column of the middle of `word` in `row`.
fn find_word_column(row: &[char], word: &str) -> Option<usize> {
    let word: Vec<_> = format!(" {word} ").chars().collect();
    Some(row.windows(word.len()).position(|window| window == word)? + word.len() / 2)
}

/// Returns the number of the node below the label of `pointer` in the list panel of `picture`.
fn find_pointer_target(picture: &str, pointer: &str) -> Option<u32> {
    let mut rows = picture.lines().skip_while(|row| !row.contains(" List ")).skip(1);
    let mut read_panel_row = || Some(rows.next()?.chars().skip(45).collect::<Vec<_>>());
    let column = find_word_column(&read_panel_row()?, pointer)?;
    read_panel_row()?[column - 1..=column + 1].iter().find_map(|c| c.to_digit(10))
}

#[test]
fn numbers_in_the_text_match_the_picture() {
    let mut checked_patterns = HashSet::new();
    for app in (0..6).flat_map(list_settled_apps) {
        let screen = render_to_text(&app, STANDARD_SIZE);
        let picture = screen.lines().take(PICTURE_ROW_COUNT).collect::<Vec<_>>().join("\n");
        let text: String =
            app.build_narration().into_iter().map(|message| message.text + " ").collect();
        let mut check = |pattern: &'static str, is_correct: &dyn Fn(&[u32]) -> bool| {
            for numbers in find_numbers(&text, pattern) {
                assert!(is_correct(&numbers), "{pattern:?} with {numbers:?} in\n{screen}");
                checked_patterns.insert(pattern);
            }
        };
        let is_shown = |pattern, numbers: &[u32]| {
            find_numbers(&picture, pattern).iter().any(|shown| shown == numbers)
        };
        check("# moves", &|numbers| is_shown(" # moves ─╮", numbers));
        for pattern in ["M is #", "M = #"] {
            check(pattern, &|numbers| is_shown("M = #", numbers));
        }
        check("# people", &|numbers| {
            is_shown("# remain", numbers) || is_shown("# people", numbers)
        });
        check("p is on #", &|numbers| find_pointer_target(&picture, "p") == Some(numbers[0]));
        check("prev is on #", &|numbers| find_pointer_target(&picture, "prev") == Some(numbers[0]));
        check("(# + #) mod # = #", &|numbers| {
            is_shown("# remain", &numbers[2..3])
                && (numbers[0] + numbers[1]) % numbers[2] == numbers[3]
        });
        check("J(#) = #", &|numbers| {
            let count = app.scenes().circle().config().initial_count;
            let survivor = find_survivor(&JosephusConfig::new(numbers[0], count));
            let is_pending = picture.contains(&format!("J({}) = ?", numbers[0]));
            survivor == numbers[1] as usize + 1 && !is_pending
        });
        // The survivor question has no position table, which would reveal its answer.
        if picture.contains("place") {
            check("eat # is place #", &|numbers| {
                let read_row = |heading| {
                    let row = picture.lines().find_map(|row| row.split_once(heading)).unwrap().1;
                    find_numbers(row, "#").concat()
                };
                let mut columns = read_row("│ seat  ").into_iter().zip(read_row("│ place  "));
                columns.any(|(seat, position)| [seat, position] == numbers)
            });
        }
    }
    assert_eq!(checked_patterns.len(), 9, "{checked_patterns:?}");
}

#[test]
fn calls_in_the_text_are_on_the_stack_or_have_just_returned() {
    let mut checked_count = 0;
    for app in list_settled_apps(0) {
        let debugger = app.scenes().towers().timeline().debugger();
        let frames = debugger.call_stack().iter().copied().chain(debugger.get_returned_call());
        let calls: Vec<_> = frames
            .map(|frame| frame.transfer)
            .map(|call| format!("{}, {}, {}, {})", call.disc_count, call.from, call.via(), call.to))
            .collect();
        for message in app.build_narration() {
            for rest in message.text.split("hanoi(").skip(1).filter(|rest| !rest.starts_with('n')) {
                assert!(calls.iter().any(|call| rest.starts_with(call)), "{rest:?} in {calls:?}");
                checked_count += 1;
            }
        }
    }
    assert!(checked_count > 0);
}

#[test]
fn each_course_takes_about_ten_minutes() {
    const WORDS_PER_SECOND: f64 = 3.0;
    const SECONDS_PER_SCREEN: f64 = 2.0;
    const SECONDS_PER_QUESTION: f64 = 15.0;
    const SECONDS_PER_PROGRAM: f64 = 60.0;
    for &course in Course::VARIANTS {
        let pages = build_pages(&[course], 0, PageVariant::Course);
        let questions: Vec<_> = pages.iter().filter_map(|page| page.question.as_ref()).collect();
        let steps: Vec<_> = pages.iter().flat_map(|page| &page.steps).collect();
        let texts = (steps.iter().map(|step| &step.text))
            .chain(questions.iter().flat_map(|question| [&question.prompt, &question.explanation]));
        let words = texts.flat_map(|text| text.get(En).split_whitespace());
        let word_count = words.filter(|word| word.contains(char::is_alphanumeric)).count();
        let program_count =
            questions.iter().filter_map(|question| question.get_initial_draft()).count();
        let seconds = word_count as f64 / WORDS_PER_SECOND
            + (steps.len() + questions.len()) as f64 * SECONDS_PER_SCREEN
            + questions.len() as f64 * SECONDS_PER_QUESTION
            + program_count as f64 * SECONDS_PER_PROGRAM;
        assert!((9.0..=11.0).contains(&(seconds / 60.0)), "{course:?} takes {seconds} s");
    }
}
