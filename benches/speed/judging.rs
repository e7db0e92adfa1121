//! The time to judge a program on all six sizes. Budget: 10 ms for any program.

use hanoi_tui::app::{Action, App, EditorAction};
use hanoi_tui::editor::{Draft, Editor, Task, Verdict};

use crate::frames::build_circle_app;
use crate::measure::{compute_median, format_duration, measure_seconds, print_table_header};

const PROGRAM_COUNT: usize = 20_000;

pub fn run_benchmarks() {
    print_table_header("Judge on six sizes | Textbook | Median of random programs | Slowest");
    for task in [Task::ClassicTowers, Task::AdjacentTowers, Task::Circle] {
        let measure = |draft: &Draft| {
            compute_median((0..3).map(|_| measure_seconds(|| Verdict::judge_draft(draft))))
        };
        let samples: Vec<_> = generate_drafts(task).iter().map(measure).collect();
        let figures = [
            measure(&Draft::build_correct(task)),
            compute_median(samples.iter().copied()),
            samples.iter().copied().fold(0.0, f64::max),
        ];
        println!("| {task:?} | {} |", figures.map(format_duration).join(" | "));
    }
}

/// Returns the complete drafts of `task` that random edits pass through, and the one that makes the
/// most calls: every line is a call, down to n = 0.
fn generate_drafts(task: Task) -> Vec<Draft> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut app = build_circle_app(1);
    app.set_controller(Editor::new(Draft::build_correct(task), Editor::DEFAULT_SPEED));
    let get_draft = |app: &App| app.controller().downcast_ref::<Editor>().unwrap().draft().clone();
    let drafts = std::iter::repeat_with(|| {
        app.handle_action(Action::Editor(EditorAction::SelectBlank(rng.usize(..1000))));
        app.handle_action(Action::Editor(EditorAction::SelectChoice(rng.usize(..60))));
        get_draft(&app)
    });
    let mut drafts: Vec<_> =
        drafts.filter(|draft| Verdict::judge_draft(draft).is_some()).take(PROGRAM_COUNT).collect();
    for blank_index in 0..40 {
        app.handle_action(Action::Editor(EditorAction::SelectBlank(blank_index)));
        let choices =
            app.controller().downcast_ref::<Editor>().unwrap().selected_blank().list_choices();
        let choice_index = choices.iter().position(|choice| choice == "n-1").unwrap_or(0);
        app.handle_action(Action::Editor(EditorAction::SelectChoice(choice_index)));
    }
    drafts.push(get_draft(&app));
    drafts
}
