//! The pages that end each course: the student completes the program, and then finds a bug in one.

use fastrand::Rng;

use crate::app::{CirclePanel, CircleStepSize};
use crate::editor::{Draft, Preset, Task};
use crate::i18n::{Lang, Phrase};
use crate::lesson::clip::Clip;
use crate::lesson::localized::{LocalizedString, localize};
use crate::lesson::page::{Answer, AnswerKind, Page, Question};
use crate::puzzle::josephus::JosephusConfig;

/// Returns the two pages for `task`.
pub(super) fn build_pages(task: Task, rng: &mut Rng) -> [Page; 2] {
    use Preset::{
        EndlessLoop, NoReturn, NoUnlink, OffByOne, SizeNotReduced, SwappedArguments, WrongPassword,
    };
    let (titles, explanation, bugs): ([Phrase; 2], _, &[_]) = match task {
        Task::Circle => (
            [Lang::write_loop_title, Lang::debug_loop_title],
            localize!(write_loop_explanation),
            &[OffByOne, WrongPassword, NoUnlink, EndlessLoop],
        ),
        Task::ClassicTowers | Task::AdjacentTowers => (
            [Lang::write_function_title, Lang::debug_function_title],
            localize!(write_function_explanation),
            &[NoReturn, SwappedArguments, SizeNotReduced],
        ),
    };
    let faulty_draft = rng.choice(bugs).and_then(|bug| bug.build_draft(task));
    let faulty_draft = faulty_draft.expect("each listed bug belongs to the task");
    [
        build_page(titles[0], localize!(write_code_question), explanation, Draft::new(task)),
        build_page(
            titles[1],
            localize!(debug_code_question),
            localize!(debug_code_explanation),
            faulty_draft,
        ),
    ]
}

fn build_page(
    title: Phrase,
    prompt: LocalizedString,
    explanation: LocalizedString,
    draft: Draft,
) -> Page {
    // The editor replaces the scene of any clip with its own.
    let clip =
        Clip::for_circle(&JosephusConfig::new(1, 1), CircleStepSize::Person, CirclePanel::None);
    let task = draft.task();
    let text = LocalizedString::new(|lang| task.get_description(lang).into());
    Page::new(title, text, clip.clone()).with_question(Question {
        prompt,
        correct_answer: Answer::Code(Draft::build_correct(task)),
        answer_kind: AnswerKind::Code(draft),
        explain_wrong_answer: Box::new(|_| unreachable!("wrong code is explained by running it")),
        explanation,
        answer_clip: clip,
    })
}
