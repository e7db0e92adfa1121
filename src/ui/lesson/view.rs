//! A lesson page: its title, the picture with one panel, and the answer prompt.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::answer_chart::AnswerChartPanel;
use super::prompt::AnswerPrompt;
use super::results::{ClassResultsPanel, ResultsPanel};
use crate::app::{Action, App, InputMode, PlaybackAction, QuestionAction};
use crate::i18n::Lang;
use crate::lesson::{AnswerKind, Lesson};
use crate::ui::buffer_ext::BufferExt;
use crate::ui::controller_view::ControllerView;
use crate::ui::editor::EditorPane;
use crate::ui::highlight::build_chip;
use crate::ui::mouse::MouseEvent;
use crate::ui::narration::WrappedText;
use crate::ui::scene_view::{DisplayOptions, ProgressFigure, get_active_scene_view};
use crate::ui::screen_layout::ScreenLayout;
use crate::ui::status::ProgressPhrase;
use crate::ui::theme::RenderOptions;

/// Hides the figures that would distract from a page or reveal an answer.
const DISPLAY_OPTIONS: DisplayOptions = DisplayOptions {
    shows_move_recurrence: false,
    shows_peg_counters: false,
    progress_figure: ProgressFigure::MoveCount,
};

#[derive(Clone, Copy)]
pub(in crate::ui) struct LessonView<'a> {
    pub(in crate::ui) app: &'a App,
    pub(in crate::ui) lesson: &'a Lesson,
}

impl LessonView<'_> {
    /// Returns the editor of the current page, if its question is on code.
    fn get_editor_pane(&self) -> Option<EditorPane<'_>> {
        let Self { app, lesson } = *self;
        let is_editable = lesson.get_open_answer_kind().is_some();
        Some(EditorPane { app, editor: lesson.answer_input().editor()?, is_editable })
    }

    /// Draws the body of a page other than the last. Returns the area that the class's answers may cover.
    fn draw_page(&self, layout: &ScreenLayout, options: RenderOptions, buf: &mut Buffer) -> Rect {
        if let Some(pane) = self.get_editor_pane() {
            pane.draw(layout, options, buf);
            let [picture_area, ..] = pane.split_body(layout.body);
            return picture_area;
        }
        let (lang, scene) = (self.app.lang(), get_active_scene_view(self.app));
        let [picture_area, panel_area] = split_picture_and_panel(layout.body, self.lesson);
        scene.draw_picture(picture_area, buf, lang, options, DISPLAY_OPTIONS);
        if !panel_area.is_empty() {
            scene.draw_selected_panel(panel_area, buf, lang, options, DISPLAY_OPTIONS);
        }
        panel_area
    }

    /// Draws the body, and returns the text for the right end of the header.
    fn draw_body(
        &self,
        layout: &ScreenLayout,
        options: RenderOptions,
        buf: &mut Buffer,
    ) -> Span<'static> {
        let (Self { app, lesson }, lang) = (*self, self.app.lang());
        if let Some(results) = lesson.get_score_page_results() {
            match lesson.class_results().map(|class| lesson.summarize_questions(class)) {
                Some(summaries) => {
                    ClassResultsPanel { summaries, lang, options }.render(layout.body, buf);
                }
                None => ResultsPanel { results, lang, options }.render(layout.body, buf),
            }
            return lang.lesson_seed_label(lesson.seed()).dim();
        }
        let chart_area = self.draw_page(layout, options, buf);
        let summary = lesson.summarize_current_question();
        let Some((rounds, latest)) =
            summary.as_ref().and_then(|summary| Some((&summary.rounds, summary.rounds.last()?)))
        else {
            let settings = get_active_scene_view(app).list_setting_labels(lang);
            let pass_count =
                self.get_editor_pane().and_then(|pane| pane.build_pass_count_label(options));
            return pass_count.unwrap_or(settings.join(lang.clause_separator()).dim());
        };
        // The screen is on the projector, so an open question shows only how many have answered.
        if lesson.get_open_answer_kind().is_none() && !lesson.is_showing_mistake() {
            AnswerChartPanel { rounds, lang, options }.render(chart_area, buf);
        }
        lang.answered_count_label(latest.answered_count, latest.class_size).bold()
    }
}

impl ControllerView for LessonView<'_> {
    fn min_screen_size(&self) -> Size {
        Size::new(60, 18)
    }

    fn max_screen_size(&self) -> Size {
        Size::new(100, 30)
    }

    fn prompt_height(&self) -> u16 {
        1
    }

    fn wrap_narration(&self, available_size: Size) -> WrappedText {
        if self.get_editor_pane().is_some() {
            return EditorPane::wrap_narration(self.app, available_size);
        }
        if self.app.input_mode() == InputMode::Score && available_size.height < 15 {
            // The list of questions needs the rows more than the closing sentence does.
            let size = Size { height: 3, ..available_size };
            return WrappedText::fit_messages(&self.app.build_narration(), size);
        }
        let height = if available_size.width < 78 && available_size.height >= 16 { 5 } else { 4 };
        WrappedText::wrap_all_messages(
            &self.app.build_narration(),
            Size { height, ..available_size },
        )
    }

    fn progress_phrase(&self) -> ProgressPhrase {
        Lang::page_progress_label
    }

    fn draw_content(&self, layout: &ScreenLayout, options: RenderOptions, buf: &mut Buffer) {
        let Self { app, lesson } = *self;
        let lang = app.lang();
        let subtitle = self.draw_body(layout, options, buf);
        buf.draw_line(layout.header, 0, subtitle.into_right_aligned_line());
        buf.draw_line(
            layout.header,
            0,
            build_chip(lesson.page_title(lang), options.accent_color()),
        );
        if app.overlay().is_none() {
            AnswerPrompt::new(app, lesson, options).render(layout.prompt, buf);
        }
    }

    fn find_mouse_action(&self, layout: &ScreenLayout, event: MouseEvent) -> Option<Action> {
        let Self { app, lesson } = *self;
        let scene = get_active_scene_view(app);
        let [picture_area, _] = split_picture_and_panel(layout.body, lesson);
        let select_action = |number| Action::Question(QuestionAction::Select(number));
        let continue_action =
            event.is_press_in(layout.body).then_some(Action::Playback(PlaybackAction::StepForward));
        match lesson.get_open_answer_kind() {
            Some(AnswerKind::Code(_)) => self.get_editor_pane()?.find_mouse_action(layout, event),
            Some(AnswerKind::Choice(_)) if event.is_press_in(layout.prompt) => {
                let prompt = AnswerPrompt::new(app, lesson, RenderOptions::default());
                prompt.find_field_number_at(layout.prompt, event.position).map(select_action)
            }
            // The picture is about to be replaced by the question, so the click selects nothing.
            Some(_) if lesson.answer_input().is_showing_wrong_answer() => continue_action,
            Some(AnswerKind::SolvePuzzle) => scene.find_mouse_action(picture_area, event),
            Some(AnswerKind::Peg | AnswerKind::CallArguments(_) | AnswerKind::Seat(_))
                if event.is_press_in(picture_area) =>
            {
                scene.find_item_number_at(picture_area, event.position).map(select_action)
            }
            Some(_) => None,
            None => continue_action.filter(|_| app.input_mode() != InputMode::Waiting),
        }
    }
}

/// Splits `body` into the picture and one panel. A second panel might reveal the answer. The panel
/// is empty while `lesson` asks for a call's arguments, because the code contains them.
fn split_picture_and_panel(body: Rect, lesson: &Lesson) -> [Rect; 2] {
    let panel_width = match lesson.get_open_answer_kind() {
        Some(AnswerKind::CallArguments(_)) if !lesson.answer_input().is_showing_wrong_answer() => 0,
        _ if body.width < 76 => 28,
        _ => (body.width / 3).clamp(35, 46),
    };
    Layout::horizontal([Fill(1), Length(panel_width)]).areas(body)
}
