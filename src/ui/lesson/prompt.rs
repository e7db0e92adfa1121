//! The line below a page's text, which shows the partial answer and which keys to press.

use ratatui::prelude::*;

use crate::app::{Action, App, Controller, InputMode, PlaybackAction};
use crate::lesson::{AnswerKind, Lesson};
use crate::puzzle::hanoi::{Peg, Transfer};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::highlight::build_chip;
use crate::ui::theme::{BOLD, DIM, RenderOptions};

/// The number of columns after each field.
const FIELD_SPACING: usize = 2;

pub(super) struct AnswerPrompt {
    /// The blanks to fill in, the choices, or the step indicator.
    fields: Vec<Line<'static>>,
    instructions: Span<'static>,
    /// How to reveal the answer. It is shown after an empty submission, if it fits.
    reveal_hint: Option<&'static str>,
}

impl AnswerPrompt {
    pub(super) fn new(app: &App, lesson: &Lesson, options: RenderOptions) -> Self {
        let (lang, input) = (app.lang(), lesson.answer_input());
        let accent = BOLD.fg(options.accent_color());
        let build_box = |text: &str| build_chip(text, options.accent_color());
        let build_number_field = || vec![build_box(&format!("{}_", input.text())).into()];
        let (fields, instructions) = match lesson.get_open_answer_kind() {
            None if app.input_mode() == InputMode::Score => {
                (Vec::new(), lang.more_questions_prompt())
            }
            None => {
                let (step_index, step_count) = (lesson.get_step_index(), lesson.count_page_steps());
                let indicator =
                    (step_count > 1).then(|| build_step_indicator(step_index, step_count, options));
                let can_restart = lesson
                    .is_action_available(Action::Playback(PlaybackAction::Reset), app.scenes());
                let instructions = if app.input_mode() == InputMode::Waiting {
                    lang.wait_for_teacher_prompt()
                } else if lesson.is_showing_mistake() {
                    lang.hide_mistake_prompt()
                } else if can_restart
                    && lesson.class_results().is_none()
                    && step_index + 1 == step_count
                {
                    lang.next_page_prompt()
                } else {
                    lang.next_step_prompt()
                };
                (indicator.into_iter().collect(), instructions)
            }
            Some(AnswerKind::Choice(choices)) => {
                let fields = ["a", "b", "c"].into_iter().zip(choices).map(|(key, choice)| {
                    Line::from(vec![build_box(key), format!(" {}", choice.get(lang)).into()])
                });
                (fields.collect(), "")
            }
            Some(_) if input.is_showing_wrong_answer() => (Vec::new(), lang.retry_prompt()),
            Some(AnswerKind::SolvePuzzle) => {
                let is_holding_disc = app.scenes().towers().is_holding_disc();
                (
                    Vec::new(),
                    if is_holding_disc { lang.drop_disc_prompt() } else { lang.lift_disc_prompt() },
                )
            }
            // The editor lists the choices of its blank here.
            Some(AnswerKind::Code(_)) => (Vec::new(), ""),
            Some(AnswerKind::Peg) => (Vec::new(), lang.select_peg_prompt()),
            Some(&AnswerKind::CallArguments(caller)) => {
                let field = build_call_field(caller, &input.list_selected_pegs(), options);
                (vec![field], lang.select_peg_prompt())
            }
            Some(AnswerKind::Seat(_)) => (build_number_field(), lang.select_seat_prompt()),
            Some(AnswerKind::Number) => (build_number_field(), lang.type_number_prompt()),
        };
        let style = if input.was_submitted_empty() { accent } else { DIM };
        let reveal_hint = input.was_submitted_empty().then(|| lang.reveal_answer_prompt());
        let mistake = (lesson.get_open_answer_kind().is_none() && !lesson.is_showing_mistake())
            .then(|| lesson.describe_common_mistake(lang));
        let instructions = match mistake.flatten() {
            Some(mistake) => Span::styled(lang.show_mistake_prompt(mistake), accent),
            None => Span::styled(instructions, style),
        };
        Self { fields, instructions, reveal_hint }
    }

    /// Returns the 1-based number of the field at `position`, when the prompt is drawn in `area`.
    pub(super) fn find_field_number_at(&self, area: Rect, position: Position) -> Option<u32> {
        let mut end_column = usize::from(area.x);
        let index = self.fields.iter().position(|field| {
            end_column += field.width() + FIELD_SPACING;
            usize::from(position.x) < end_column
        })?;
        Some(index as u32 + 1)
    }
}

/// Returns one dot for each of `step_count` steps, filled up to `step_index`.
fn build_step_indicator(
    step_index: usize,
    step_count: usize,
    options: RenderOptions,
) -> Line<'static> {
    let reached_count = step_index + 1;
    Line::from(vec![
        vec!["●"; reached_count].join(" ").fg(options.accent_color()),
        " ·".repeat(step_count - reached_count).dim(),
    ])
}

/// Returns a recursive call with three blanks, which show the parameter names that the selected
/// `pegs` have in `caller`.
fn build_call_field(caller: Transfer, pegs: &[Peg], options: RenderOptions) -> Line<'static> {
    let mut line = Line::from("hanoi(n-1");
    for index in 0..Peg::ALL.len() {
        let text = match pegs.get(index) {
            Some(&peg) => caller.find_role(peg).parameter_name(),
            None if index == pegs.len() => "_",
            None => " ",
        };
        line.extend([", ".into(), build_chip(text, options.accent_color())]);
    }
    line.push_span(")");
    line
}

impl Widget for AnswerPrompt {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut line = Line::default();
        for field in self.fields {
            line.extend(field);
            line.push_span(" ".repeat(FIELD_SPACING));
        }
        line.push_span(self.instructions);
        let available_width = usize::from(area.width).saturating_sub(line.width());
        line.extend(self.reveal_hint.map(Span::raw).filter(|hint| hint.width() <= available_width));
        buf.draw_line(area, 0, line);
    }
}
