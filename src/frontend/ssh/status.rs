//! Passes the state of the class on to the teacher's screen and to the report, on a thread of its own
//! so that no viewer waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::report::ReportFile;
use super::state::ServerState;
use crate::app::App;
use crate::frontend::terminal::{ObserverStatus, StatusSender};
use crate::lesson::ClassResults;
use crate::text::sanitize_text;
use crate::ui::Banner;

/// The state of the class at one moment.
pub(super) struct ClassSnapshot {
    pub(super) teacher_app: App,
    pub(super) results: Arc<ClassResults>,
    pub(super) viewer_count: u32,
    pub(super) follower_count: u32,
}

impl ClassSnapshot {
    /// Returns the state of a class that nobody has joined.
    pub(super) fn for_empty_class(teacher_app: App) -> Self {
        Self { teacher_app, results: Arc::default(), viewer_count: 0, follower_count: 0 }
    }

    pub(super) fn from_server(server: &ServerState) -> Self {
        let roster = server.roster.borrow();
        Self {
            teacher_app: server.broadcasts.borrow().teacher_app().clone(),
            results: roster.build_class_results().into(),
            viewer_count: roster.count_viewers(),
            follower_count: roster.count_followers(),
        }
    }
}

/// Turns snapshots of the class into the teacher's status and the report.
pub(super) struct StatusPublisher {
    pub(super) join_command: String,
    pub(super) fingerprint: String,
    /// The teacher's app before their first key.
    pub(super) initial_app: App,
    pub(super) report: Option<ReportFile>,
    pub(super) status_sender: StatusSender,
}

impl StatusPublisher {
    /// Publishes the latest of `snapshots` whenever there are any, until their sender is dropped. Returns
    /// the message of the report's last write, if that failed.
    pub(super) fn publish_snapshots(
        mut self,
        snapshots: &Receiver<ClassSnapshot>,
    ) -> Option<String> {
        let mut report_error = None;
        while let Ok(oldest) = snapshots.recv() {
            let snapshot = snapshots.try_iter().last().unwrap_or(oldest);
            self.send_status(&snapshot, report_error.as_ref());
            let ClassSnapshot { teacher_app, results, .. } = &snapshot;
            let new_error = self.report.as_mut().and_then(|report| {
                let error = report.save_results(teacher_app, results).err()?;
                Some(teacher_app.lang().report_error(report.path().display(), error))
            });
            if new_error != report_error {
                report_error = new_error;
                self.send_status(&snapshot, report_error.as_ref());
            }
        }
        report_error
    }

    /// Sends the teacher the results in `snapshot`, and a banner that includes any `report_error`.
    pub(super) fn send_status(&self, snapshot: &ClassSnapshot, report_error: Option<&String>) {
        let (app, lang) = (&snapshot.teacher_app, snapshot.teacher_app.lang());
        let has_lecture_started =
            app.get_progress() != self.initial_app.get_progress() || app.controller().has_edits();
        let mut counts = lang.viewer_count_label(snapshot.viewer_count);
        if snapshot.viewer_count > 0 {
            counts += lang.clause_separator();
            counts += &lang.follower_count_label(snapshot.follower_count);
        }
        let mut messages = vec![lang.join_command_label(&self.join_command), counts];
        messages.extend(report_error.map(|error| sanitize_text(error)));
        messages.extend((!has_lecture_started).then(|| lang.host_key_label(&self.fingerprint)));
        let class_results = Arc::clone(&snapshot.results);
        self.status_sender.send_status(ObserverStatus { banner: Banner(messages), class_results });
    }
}
