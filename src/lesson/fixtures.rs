//! A lesson app for tests, and a simulated student who computes each answer independently.

use strum::VariantArray;

use super::{AnswerKind, Course, Lesson};
use crate::app::App;
use crate::app::fixtures::{build_towers_app, classic_puzzle};
use crate::i18n::Lang::{self, En};
use crate::puzzle::hanoi::Puzzle;
use crate::puzzle::josephus::JosephusConfig;
use crate::puzzle::josephus::oracle::LinkedList;

/// Returns an app at the first page of a lesson with all courses.
pub(crate) fn build_lesson_app(lang: Lang, seed: u64) -> App {
    let mut app = build_towers_app(lang, classic_puzzle(3));
    app.set_controller(Lesson::new(Course::VARIANTS, seed));
    app
}

/// Returns the number of the first page of a lesson with all courses whose English title is `title`.
pub(crate) fn find_page_number(title: &str) -> usize {
    let lesson = Lesson::new(Course::VARIANTS, 0);
    let has_title = |&number: &usize| lesson.clone().start_at_page(number).page_title(En) == title;
    (1..=lesson.page_count()).find(has_title).unwrap()
}

/// Returns an English app at the page with `title`.
pub(crate) fn build_app_at_page(title: &str, seed: u64) -> App {
    let mut app = build_lesson_app(En, seed);
    app.set_controller(Lesson::new(Course::VARIANTS, seed).start_at_page(find_page_number(title)));
    app
}

/// Returns the controller of `app`, which must be a lesson.
pub(crate) fn get_lesson(app: &App) -> &Lesson {
    app.controller().downcast_ref().unwrap()
}

/// A call of the textbook's function. Pegs are the indexes 0, 1 and 2.
struct TracedCall {
    preceding_move_count: usize,
    from_via_to: [usize; 3],
}

/// The calls and moves of the textbook's function, in order.
#[derive(Default)]
struct SolutionTrace {
    /// The disc, source and destination of each move.
    moves: Vec<(u8, [usize; 2])>,
    calls: Vec<TracedCall>,
}

impl SolutionTrace {
    fn new(Puzzle { disc_count, target, .. }: Puzzle) -> Self {
        let mut trace = Self::default();
        trace.hanoi(disc_count, 0, 3 - target.index(), target.index());
        trace
    }

    fn hanoi(&mut self, n: u8, from: usize, via: usize, to: usize) {
        if n == 0 {
            return;
        }
        self.calls.push(TracedCall {
            preceding_move_count: self.moves.len(),
            from_via_to: [from, via, to],
        });
        self.hanoi(n - 1, from, to, via);
        self.moves.push((n, [from, to]));
        self.hanoi(n - 1, via, from, to);
    }
}

/// One turn of a linked list simulation.
pub(super) struct SimulatedTurn {
    pub(super) eliminated_seat: usize,
    predecessor_seat: usize,
}

/// Returns every turn of `config`, computed with a linked list.
pub(super) fn simulate_turns(config: &JosephusConfig) -> Vec<SimulatedTurn> {
    let mut list = LinkedList::new(config);
    let turns = (0..config.people_count).map(|_| SimulatedTurn {
        eliminated_seat: list.eliminate_next().0 as usize,
        predecessor_seat: list.prev.0 as usize,
    });
    turns.collect()
}

/// Returns the last seat of `config`, computed with a linked list.
pub(super) fn find_survivor(config: &JosephusConfig) -> usize {
    simulate_turns(config).last().unwrap().eliminated_seat
}

/// Returns the keys `a`, `b` and `c` for the 0-based `indexes` of pegs or choices.
fn format_selection_keys(indexes: &[usize]) -> String {
    indexes.iter().map(|&index| ["a ", "b ", "c "][index]).collect()
}

fn format_number_keys(number: usize) -> String {
    format!("{number} enter")
}

/// Returns the keys that correctly answer the open question of `app`, whose clip must have finished.
pub(crate) fn compute_correct_keys(app: &App) -> String {
    let (lesson, puzzle) = (get_lesson(app), app.scenes().towers().puzzle());
    let completed = app.playback().completed_count() as usize;
    let trace = || SolutionTrace::new(puzzle);
    let config = app.scenes().circle().config();
    let turns = simulate_turns(config);
    let select_choice = |expected: &str| {
        let Some(AnswerKind::Choice(choices)) = lesson.get_open_answer_kind() else {
            panic!("the open question has no choices");
        };
        format_selection_keys(&[choices
            .iter()
            .position(|choice| choice.get(En) == expected)
            .unwrap()])
    };
    match lesson.page_title(En) {
        "Two discs" | "Three discs" => {
            trace().moves.iter().map(|(_, pegs)| format_selection_keys(pegs)).collect()
        }
        "The largest disc" => format_selection_keys(&trace().calls[1].from_via_to[2..]),
        "The first call" | "The second call" => {
            let mut subcalls = trace().calls.into_iter().skip(1);
            let call = subcalls.find(|call| call.preceding_move_count == completed);
            format_selection_keys(&call.unwrap().from_via_to)
        }
        "The base case" => {
            let [from, to] = trace().moves[completed].1.map(|index| ["A", "B", "C"][index]);
            select_choice(&format!("move({from}, {to})"))
        }
        "After a return" => select_choice(&format!("move disc {}", trace().moves[completed].0)),
        "Counting the moves" => {
            let larger_puzzle = Puzzle { disc_count: puzzle.disc_count + 1, ..puzzle };
            format_number_keys(SolutionTrace::new(larger_puzzle).moves.len())
        }
        "Who leaves next" => format_number_keys(turns[completed].eliminated_seat),
        "The survivor" => format_number_keys(find_survivor(config)),
        "One step back up" => {
            let remaining_count = config.people_count - completed as u32;
            let remaining_config = JosephusConfig::new(remaining_count, config.initial_count);
            format_number_keys(find_survivor(&remaining_config) - 1)
        }
        "Which pointer changes" => format_number_keys(turns[completed].predecessor_seat),
        "How many steps" => {
            // The passwords are less than one lap, so the steps are the people who are passed.
            let [previous_seat, seat] = [0, 1].map(|index| turns[index].eliminated_seat);
            let people_count = config.people_count as usize;
            format_number_keys((seat + people_count - previous_seat - 1) % people_count)
        }
        "Write the function" | "Debug the function" => compute_editing_keys(
            app,
            "n == 1;return move(from, to);hanoi;n-1;from;to;via;move;from;to;hanoi;n-1;via;from;to",
        ),
        "Write the loop" | "Debug the loop" => compute_editing_keys(
            app,
            "last;first;p.next != p;M - 1;p.password;prev.next = p.next;p.next",
        ),
        title => panic!("compute_correct_keys has no case for the page {title:?}"),
    }
}

/// Returns the keys that fill the blanks of `app`, from the selected one on, with `choices`, which are
/// separated by semicolons, and then run the code.
fn compute_editing_keys(app: &App, choices: &str) -> String {
    let (mut app, mut keys) = (app.clone(), String::new());
    let get_selected_text = |app: &App| {
        let editor = get_lesson(app).answer_input().editor().unwrap();
        editor.draft().get_choice_text(editor.selected_blank())
    };
    for choice in choices.split(';') {
        while get_selected_text(&app).as_deref() != Some(choice) {
            app.press_keys("down");
            keys += "down ";
            assert!(keys.len() < 1000, "no blank offers {choice:?}");
        }
        app.press_keys("right");
        keys += "right ";
    }
    keys + "enter"
}

/// Returns the keys of many possible answers of `answer_kind`, both correct and wrong.
pub(super) fn list_candidate_keys(answer_kind: &AnswerKind) -> Vec<String> {
    let iter_sequences = |length: u32| {
        (0..3_usize.pow(length)).map(move |number| {
            let digits = (0..length).map(|exponent| number / 3_usize.pow(exponent) % 3);
            format_selection_keys(&digits.collect::<Vec<_>>())
        })
    };
    match answer_kind {
        AnswerKind::SolvePuzzle => vec!["a b a b".into(), "c".into()],
        AnswerKind::CallArguments(_) => iter_sequences(3).collect(),
        AnswerKind::Peg | AnswerKind::Choice(_) => iter_sequences(1).collect(),
        // The editor has its own tests of wrong programs.
        AnswerKind::Code(_) => Vec::new(),
        AnswerKind::Seat(_) => (0..=14).map(format_number_keys).collect(),
        AnswerKind::Number => [0, 1, 2, 3, 4, 14, 30, 999_999].map(format_number_keys).into(),
    }
}
