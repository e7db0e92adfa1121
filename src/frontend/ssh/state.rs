//! The server's configuration, and the state that its connections share.

use std::cell::RefCell;
use std::path::PathBuf;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::access_code::AccessCode;
use super::auth::Authenticator;
use super::broadcast_registry::BroadcastRegistry;
use super::host_key::HostKey;
use super::resume_token::ResumeToken;
use super::roster::{Admission, ConnectionId, Roster};
use crate::app::App;
use crate::i18n::Lang;
use crate::session::MouseMode;
use crate::ui::Theme;

/// The server's credentials and viewer limit, and the display options that apply to every viewer.
#[derive(Clone)]
pub(crate) struct ServerOptions {
    /// The user name that viewers must log in with, or `None` to accept any.
    pub(crate) access_code: Option<AccessCode>,
    pub(crate) host_key: HostKey,
    pub(crate) max_viewers: u32,
    pub(crate) theme: Theme,
    pub(crate) mouse_mode: MouseMode,
    /// Whether someone operates the app in a local terminal.
    pub(crate) has_teacher: bool,
    /// The file that keeps the class's results.
    pub(crate) report_path: Option<PathBuf>,
}

/// The state shared by all connections, which run on one thread.
pub(super) struct ServerState {
    pub(super) options: ServerOptions,
    pub(super) authenticator: Authenticator,
    pub(super) broadcasts: RefCell<BroadcastRegistry>,
    pub(super) roster: RefCell<Roster>,
    /// Notified when a count in `roster` changes.
    pub(super) roster_changed: Notify,
    /// Time zero of the teacher's session and of every viewer's.
    pub(super) start_time: Instant,
}

/// Counts as one viewer against the viewer limit until it is dropped or taken over.
pub(super) struct ViewerPermit<'a> {
    server: &'a ServerState,
    id: ConnectionId,
}

impl ServerState {
    /// Creates the state of a server that mirrors `app` and has no viewers yet.
    pub(super) fn new(options: ServerOptions, app: App, start_time: Instant) -> Self {
        Self {
            authenticator: Authenticator::new(options.access_code.clone()),
            broadcasts: RefCell::new(BroadcastRegistry::new(app, options.has_teacher)),
            roster: RefCell::default(),
            roster_changed: Notify::new(),
            options,
            start_time,
        }
    }

    /// Returns the current session time, which is the time elapsed since `start_time`.
    pub(super) fn elapsed_time(&self) -> Duration {
        self.start_time.elapsed()
    }

    pub(super) fn teacher_lang(&self) -> Lang {
        self.broadcasts.borrow().teacher_app().lang()
    }

    /// Returns the user name with which the viewer who has `token` resumes.
    pub(super) fn format_resume_name(&self, token: ResumeToken) -> String {
        let code = self.options.access_code.as_ref().map_or("guest".into(), ToString::to_string);
        format!("{code}+{token}")
    }

    /// Admits the viewer with `token`, or returns `None` if the viewer limit has been reached.
    pub(super) fn try_admit_viewer(
        &self,
        token: ResumeToken,
    ) -> Option<(ViewerPermit<'_>, Admission)> {
        let admission =
            self.roster.borrow_mut().try_admit_viewer(token, self.options.max_viewers)?;
        self.roster_changed.notify_one();
        Some((ViewerPermit { server: self, id: admission.id }, admission))
    }
}

impl ViewerPermit<'_> {
    /// Stores the viewer's `app` for resuming, and counts any new answers in it.
    pub(super) fn save_viewer(&self, app: &App, is_following: bool) {
        let Self { server, id } = *self;
        let broadcasts = server.broadcasts.borrow();
        if server.roster.borrow_mut().save_viewer(id, app, is_following, broadcasts.teacher_app()) {
            server.roster_changed.notify_one();
        }
    }
}

impl Drop for ViewerPermit<'_> {
    fn drop(&mut self) {
        self.server.roster.borrow_mut().disconnect_viewer(self.id);
        self.server.roster_changed.notify_one();
    }
}
