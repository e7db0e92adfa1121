//! The viewers who are connected, and the saved state of those who can resume.

use std::collections::{BTreeSet, HashMap};

use tokio::sync::oneshot;

use super::limits;
use super::resume_token::ResumeToken;
use crate::app::App;
use crate::lesson::{ClassResults, Lesson, QuestionId};

/// What a viewer gets back when they resume.
#[derive(Clone)]
pub(super) struct SavedViewer {
    pub(super) app: App,
    pub(super) is_following: bool,
}

/// Identifies one connection of the viewer with a token, who may have had earlier ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ConnectionId {
    pub(super) token: ResumeToken,
    /// A number that grows with every admission.
    serial_number: u64,
}

/// A viewer's entry into the roster.
pub(super) struct Admission {
    pub(super) id: ConnectionId,
    /// The state that the viewer resumes, if they gave a token that has one.
    pub(super) saved_viewer: Option<SavedViewer>,
    /// Closes when a newer connection takes over with the same token.
    pub(super) takeover_signal: oneshot::Receiver<()>,
}

struct RosterEntry {
    serial_number: u64,
    /// The sender of the connection's takeover signal, or `None` while the viewer is disconnected.
    takeover_sender: Option<oneshot::Sender<()>>,
    is_following: bool,
    saved_app: Option<App>,
    /// The questions for which this viewer is counted in the class's results.
    counted_questions: BTreeSet<QuestionId>,
}

/// Every viewer by token, and the sum of their first answers.
#[derive(Default)]
pub(super) struct Roster {
    entries: HashMap<ResumeToken, RosterEntry>,
    results: ClassResults,
    admission_count: u64,
}

impl Roster {
    /// Returns whether `token` belongs to a viewer who is connected or can resume.
    pub(super) fn contains_token(&self, token: ResumeToken) -> bool {
        self.entries.contains_key(&token)
    }

    /// Admits the viewer with `token`, who takes over any connection that has it. Returns `None` if
    /// `max_viewers` others are connected.
    pub(super) fn try_admit_viewer(
        &mut self,
        token: ResumeToken,
        max_viewers: u32,
    ) -> Option<Admission> {
        let takes_over =
            self.entries.get(&token).is_some_and(|entry| entry.takeover_sender.is_some());
        if !takes_over && self.count_viewers() >= max_viewers {
            return None;
        }
        self.admission_count += 1;
        let (serial_number, (sender, takeover_signal)) = (self.admission_count, oneshot::channel());
        let entry = self.entries.entry(token).or_insert(RosterEntry {
            serial_number,
            takeover_sender: None,
            is_following: true,
            saved_app: None,
            counted_questions: BTreeSet::new(),
        });
        (entry.serial_number, entry.takeover_sender) = (serial_number, Some(sender));
        let is_following = entry.is_following;
        let saved_viewer = entry.saved_app.clone().map(|app| SavedViewer { app, is_following });
        Some(Admission { id: ConnectionId { token, serial_number }, saved_viewer, takeover_signal })
    }

    /// Stores the state of the viewer on the connection `id`, and counts their new first answers to the
    /// questions that are still open in `teacher_app`. Returns whether a count has changed.
    pub(super) fn save_viewer(
        &mut self,
        id: ConnectionId,
        app: &App,
        is_following: bool,
        teacher_app: &App,
    ) -> bool {
        let Some(entry) = find_entry(&mut self.entries, id) else { return false };
        let mut has_changed =
            std::mem::replace(&mut entry.is_following, is_following) != is_following;
        if app.controller().has_resumable_state() {
            entry.saved_app = Some(app.clone());
        }
        let [lesson, teacher_lesson] =
            [app, teacher_app].map(|app| app.controller().downcast_ref::<Lesson>());
        if let Some((lesson, teacher_lesson)) = lesson.zip(teacher_lesson) {
            for (question_id, response) in lesson.iter_first_responses() {
                if teacher_lesson.is_collecting_answers(question_id)
                    && entry.counted_questions.insert(question_id)
                {
                    self.results.record_response(question_id, response);
                    has_changed = true;
                }
            }
        }
        has_changed
    }

    /// Records that the connection `id` has ended. Its viewer's state is kept if there is any, up to
    /// [`limits::MAX_SAVED_VIEWERS`]: those without answers are dropped first, and then the earliest.
    pub(super) fn disconnect_viewer(&mut self, id: ConnectionId) {
        let Some(entry) = find_entry(&mut self.entries, id) else { return };
        entry.takeover_sender = None;
        if entry.saved_app.is_none() {
            self.entries.remove(&id.token);
        }
        let disconnected = self.entries.iter().filter(|(_, entry)| entry.takeover_sender.is_none());
        if disconnected.clone().count() > limits::MAX_SAVED_VIEWERS
            && let Some((&token, _)) = disconnected
                .min_by_key(|(_, entry)| (!entry.counted_questions.is_empty(), entry.serial_number))
        {
            self.entries.remove(&token);
        }
    }

    pub(super) fn count_viewers(&self) -> u32 {
        self.iter_connected_entries().count() as u32
    }

    pub(super) fn count_followers(&self) -> u32 {
        self.iter_connected_entries().filter(|entry| entry.is_following).count() as u32
    }

    /// Returns the class's results, with the number of connected viewers who have yet to answer.
    pub(super) fn build_class_results(&self) -> ClassResults {
        self.results.clone().with_connected_counts(
            self.iter_connected_entries().map(|entry| &entry.counted_questions),
        )
    }

    fn iter_connected_entries(&self) -> impl Iterator<Item = &RosterEntry> {
        self.entries.values().filter(|entry| entry.takeover_sender.is_some())
    }
}

/// Returns the one of `entries` that belongs to `id`, unless a newer connection has taken it over.
fn find_entry(
    entries: &mut HashMap<ResumeToken, RosterEntry>,
    id: ConnectionId,
) -> Option<&mut RosterEntry> {
    entries.get_mut(&id.token).filter(|entry| entry.serial_number == id.serial_number)
}
