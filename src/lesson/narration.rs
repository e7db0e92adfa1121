//! The narration of a page that has a question.

use super::answer_input::{AnswerFeedback, AnswerInput};
use super::class_results::CommonMistake;
use super::page::{Answer, Question};
use super::progress::Resolution;
use crate::app::MessageKind::{Hint, Success, Warning};
use crate::app::{Controller, Message, Scenes};
use crate::i18n::Lang;

/// Returns the page's `text` and the prompt of `question`, or the response to the last answer.
pub(super) fn narrate_question(
    text: Message,
    question: &Question,
    resolution: Option<Resolution>,
    input: &AnswerInput,
    scenes: &Scenes,
    lang: Lang,
) -> Vec<Message> {
    let prompt = Message::new(question.prompt.get(lang), Hint);
    let explanation = Message::plain(question.explanation.get(lang));
    if let Some(editor) =
        input.editor().filter(|editor| resolution.is_none() && !editor.is_showing_introduction())
    {
        return editor.build_narration(scenes, lang);
    }
    match (resolution, input.feedback()) {
        // The scene is not solved until the last disc has landed.
        (_, Some(AnswerFeedback::SolvedIn(_))) if !scenes.active_scene().is_solved() => {
            vec![text, prompt]
        }
        (_, Some(AnswerFeedback::SolvedIn(move_count))) => {
            vec![Message::new(lang.solved_answer_message(move_count), Success), explanation]
        }
        (Some(Resolution::AnsweredCorrectly), _) => {
            vec![Message::new(lang.correct_answer_message(), Success), explanation]
        }
        (Some(Resolution::Revealed), _) => {
            vec![Message::new(lang.revealed_answer_message(), Hint), explanation]
        }
        (None, Some(AnswerFeedback::Wrong(reason))) => vec![
            prompt,
            Message::new(lang.wrong_answer_message(), Warning),
            Message::plain(reason.get(lang)),
        ],
        (None, Some(AnswerFeedback::Invalid(reason))) => {
            vec![prompt, Message::new(reason.get(lang), Warning)]
        }
        // The editor leaves few rows, so what to do comes first.
        (None, None) if input.editor().is_some() => vec![prompt, text],
        (None, None) => vec![text, prompt],
    }
}

/// Returns the narration while `input` plays the class's commonest `mistake`.
pub(super) fn narrate_mistake(
    mistake: &CommonMistake,
    input: &AnswerInput,
    scenes: &Scenes,
    lang: Lang,
) -> Vec<Message> {
    let reason = match input.feedback() {
        Some(AnswerFeedback::Wrong(reason)) => Some(Message::plain(reason.get(lang))),
        _ => scenes.active_scene().build_narration(lang).into_iter().next(),
    };
    [Message::new(describe_mistake(mistake, lang), Warning)].into_iter().chain(reason).collect()
}

/// Returns a sentence that says how many made `mistake`.
pub(super) fn describe_mistake(mistake: &CommonMistake, lang: Lang) -> String {
    let label = mistake.response.label.get(lang);
    match mistake.response.answer {
        Answer::Code(_) => lang.common_bug_message(mistake.count, label),
        _ => lang.common_answer_message(mistake.count, label),
    }
}
