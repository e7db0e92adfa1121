//! Finds the blank to correct, by comparing a draft with the nearest program that works.

use std::sync::OnceLock;

use super::blank::Blank;
use super::draft::{Draft, Task};
use super::towers::{TowersBlank, list_base_case_blanks};
use super::verdict::{Verdict, passes_all_trials};
use crate::app::{Message, MessageKind};
use crate::i18n::Lang;
use crate::puzzle::hanoi::PegRole;

/// One change that brings a draft closer to a working program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Correction {
    /// The blank that is wrong or empty.
    pub blank: Blank,
    /// The index of the choice that it needs.
    pub choice_index: usize,
}

impl Correction {
    /// Returns the changes that turn `draft` into the nearest working program. The first corrects the
    /// mistake that goes wrong soonest, which is the one that a run shows.
    pub fn list_all(draft: &Draft) -> Vec<Self> {
        let list_differences = |solution: &Draft| {
            let corrections = solution.list_blanks().into_iter().filter_map(|blank| {
                Some(Self { blank, choice_index: solution.get_choice(blank)? })
            });
            let is_needed =
                |change: &Self| draft.get_choice(change.blank) != Some(change.choice_index);
            corrections.filter(is_needed).collect::<Vec<_>>()
        };
        // The hints' questions describe the textbook's loop, so they must not lead to another one.
        let textbook = Draft::build_correct(draft.task());
        let differs_from_textbook = |change: &Self| {
            draft.task() == Task::Circle
                && textbook.get_choice(change.blank) != Some(change.choice_index)
        };
        // A shorter program must not win merely because it has fewer blanks to fill.
        let compute_cost = |changes: &[Self]| {
            let overwritten =
                changes.iter().filter(|change| draft.get_choice(change.blank).is_some());
            (changes.iter().any(differs_from_textbook), overwritten.count())
        };
        let candidates = get_solutions(draft.task())
            .iter()
            .map(|solution| (solution, list_differences(solution)));
        let (solution, mut corrections) = candidates
            .min_by_key(|(_, changes)| compute_cost(changes))
            .expect("the textbook's program is a solution");
        corrections.sort_by_cached_key(|correction| {
            let only_mistake = draft.get_choice(correction.blank).map(|choice_index| {
                let mut variant = solution.clone();
                variant.set_choice(correction.blank, choice_index);
                // A wrong function name leaves its arguments empty. The result is then `Some(None)`, which
                // sorts before the key of every program that runs.
                Verdict::judge_draft(&variant).map(|verdict| verdict.compute_failure_sort_key())
            });
            // A call's spare peg follows from its other two.
            let is_spare =
                matches!(correction.blank, Blank::Towers(TowersBlank::CallPeg(_, PegRole::Via)));
            (only_mistake.is_none(), only_mistake, is_spare)
        });
        corrections
    }
}

/// Returns every working program of `task`, the textbook's first. They are found by running.
fn get_solutions(task: Task) -> &'static [Draft] {
    static SOLUTIONS: [OnceLock<Vec<Draft>>; 3] = [const { OnceLock::new() }; 3];
    SOLUTIONS[task as usize].get_or_init(|| {
        let textbook = Draft::build_correct(task);
        // The shortest solution of the towers is unique, which leaves only the base case to vary.
        let blanks =
            if task == Task::Circle { textbook.list_blanks() } else { list_base_case_blanks(task) };
        let variants = list_variants(&textbook, &blanks).into_iter().filter(passes_all_trials);
        [textbook].into_iter().chain(variants).collect()
    })
}

/// Returns `draft` with every combination of choices in `blanks`.
pub(super) fn list_variants(draft: &Draft, blanks: &[Blank]) -> Vec<Draft> {
    blanks.iter().fold(vec![draft.clone()], |drafts, &blank| {
        let choice_count = blank.list_choices().len();
        let list_fillings = |draft: Draft| {
            (0..choice_count).map(move |choice_index| {
                let mut variant = draft.clone();
                variant.set_choice(blank, choice_index);
                variant
            })
        };
        drafts.into_iter().flat_map(list_fillings).collect()
    })
}

/// How much of the answer a hint contains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HintLevel {
    /// A question about the puzzle.
    Question,
    /// The question, and the blank that it is about.
    Location,
    /// The choice that the blank needs.
    Answer,
}

/// The hint that is shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hint {
    pub(super) correction: Correction,
    pub(super) level: HintLevel,
}

impl Hint {
    /// Returns the first hint for `draft`: on `selected_blank` if that is empty, and otherwise on the
    /// first blank to change. Returns `None` if the draft works.
    pub(super) fn find_first(draft: &Draft, selected_blank: Blank) -> Option<Self> {
        let corrections = Correction::list_all(draft);
        let for_empty_selection = corrections.iter().find(|correction| {
            correction.blank == selected_blank && draft.get_choice(selected_blank).is_none()
        });
        let shown_blanks = draft.list_blanks();
        let first = corrections.iter().find(|correction| shown_blanks.contains(&correction.blank));
        let correction = *for_empty_selection.or(first)?;
        Some(Self { correction, level: HintLevel::Question })
    }

    /// Returns the next, more explicit hint on the same blank of `draft`. An empty blank needs no
    /// pointing out.
    pub(super) fn to_next_level(self, draft: &Draft) -> Self {
        let is_filled = draft.get_choice(self.correction.blank).is_some();
        let needs_location = self.level == HintLevel::Question && is_filled;
        Self { level: if needs_location { HintLevel::Location } else { HintLevel::Answer }, ..self }
    }

    pub(super) fn build_messages(self, lang: Lang) -> Vec<Message> {
        let Correction { blank, choice_index } = self.correction;
        let question = Message::new(blank.get_hint_question(lang), MessageKind::Hint);
        match self.level {
            HintLevel::Question => {
                vec![question, Message::new(lang.next_hint_prompt(), MessageKind::Muted)]
            }
            HintLevel::Location => vec![
                Message::new(lang.faulty_blank_message(), MessageKind::Hint),
                Message::plain(question.text),
                Message::new(lang.last_hint_prompt(), MessageKind::Muted),
            ],
            HintLevel::Answer => {
                let answer = lang.blank_answer_message(&blank.list_choices()[choice_index]);
                vec![Message::new(answer, MessageKind::Hint)]
            }
        }
    }
}
