//! Editor apps and random drafts, for the tests of this layer and later ones.

use fastrand::Rng;

use super::{Draft, Editor, Preset, Task};
use crate::app::App;
use crate::app::fixtures::{build_towers_app, classic_puzzle};
use crate::i18n::Lang;

pub(crate) const ALL_TASKS: [Task; 3] = [Task::ClassicTowers, Task::AdjacentTowers, Task::Circle];

/// Returns an app that edits `draft`.
pub(crate) fn build_editor_app(lang: Lang, draft: Draft) -> App {
    let mut app = build_towers_app(lang, classic_puzzle(3));
    app.set_controller(Editor::new(draft, Editor::DEFAULT_SPEED));
    app
}

/// Returns an English app that edits `preset` of `task`.
pub(crate) fn build_preset_app(task: Task, preset: Preset) -> App {
    build_editor_app(Lang::En, preset.build_draft(task).unwrap())
}

/// Returns the controller of `app`, which must be an editor.
pub(crate) fn get_editor(app: &App) -> &Editor {
    app.controller().downcast_ref().unwrap()
}

/// Returns a complete draft of any task, determined by `seed`: the textbook's code with a few random
/// changes, so that many runs get far, or with so many that nothing is left of it.
pub(crate) fn generate_draft(seed: u64) -> Draft {
    let rng = &mut Rng::with_seed(seed);
    let mut draft = Draft::build_correct(rng.choice(ALL_TASKS).unwrap());
    for _ in 0..rng.choice([1, 1, 2, 3, 40]).unwrap() {
        let mut next_blank = rng.choice(draft.list_blanks());
        while let Some(blank) = next_blank {
            draft.set_choice(blank, rng.usize(..blank.list_choices().len()));
            next_blank = draft.list_empty_blanks().pop();
        }
    }
    draft
}
