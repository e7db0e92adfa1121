//! The teacher's app, and one broadcast of it for each distinct view configuration.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use ratatui::layout::Size;

use super::limits;
use crate::app::App;
use crate::i18n::Lang;
use crate::session::{Broadcast, DEFAULT_TERMINAL_SIZE, Session, TerminalLink};
use crate::ui::RenderOptions;

/// Everything that a follower's frames depend on, apart from the teacher's app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ViewConfig {
    /// The size of the window without its banner.
    pub(super) size: Size,
    pub(super) render_options: RenderOptions,
    pub(super) lang: Lang,
}

/// Holds the teacher's app and the broadcasts that render it for followers.
pub(super) struct BroadcastRegistry {
    teacher_app: App,
    has_teacher: bool,
    /// The app that the broadcasts render: the teacher's or, if that has private state, the app of a
    /// follower who has pressed no key.
    shared_app: App,
    /// The broadcast for each view configuration. One is freed when its last follower drops it.
    broadcasts: Vec<(ViewConfig, Weak<RefCell<Broadcast>>)>,
}

impl BroadcastRegistry {
    /// Creates a registry for `app`, which runs by itself unless the server `has_teacher`.
    pub(super) fn new(app: App, has_teacher: bool) -> Self {
        let mut shared_app = app.clone();
        if app.controller().has_private_state() {
            shared_app.prepare_for_viewer(limits::VIEWER_LIMITS);
            shared_app.set_waiting_for_teacher(has_teacher);
        }
        Self { teacher_app: app, has_teacher, shared_app, broadcasts: Vec::new() }
    }

    /// Returns the teacher's app as of their last input.
    pub(super) fn teacher_app(&self) -> &App {
        &self.teacher_app
    }

    pub(super) fn has_teacher(&self) -> bool {
        self.has_teacher
    }

    /// Returns the app that the broadcasts render.
    pub(super) fn shared_app(&self) -> &App {
        &self.shared_app
    }

    /// Replaces the teacher's app with `app` at time `now`, and updates every broadcast.
    pub(super) fn set_teacher_app(&mut self, app: App, now: Duration) {
        if app.controller().has_private_state() {
            self.shared_app.advance_to(now);
            self.shared_app.follow_teacher(&app);
        } else {
            self.shared_app = app.clone();
        }
        self.teacher_app = app;
        for (view, broadcast) in &self.broadcasts {
            if let Some(broadcast) = broadcast.upgrade() {
                broadcast.borrow_mut().set_app(self.clone_app_in_lang(view.lang));
            }
        }
    }

    /// Returns a copy of the shared app, advanced to time `now` and set to `lang`.
    pub(super) fn snapshot_shared_app(&mut self, lang: Lang, now: Duration) -> App {
        self.shared_app.advance_to(now);
        self.clone_app_in_lang(lang)
    }

    /// Returns the broadcast shared by all followers with `view`, creating it at time `now` if
    /// there is none.
    pub(super) fn get_or_create_broadcast(
        &mut self,
        view: ViewConfig,
        now: Duration,
    ) -> Rc<RefCell<Broadcast>> {
        self.broadcasts.retain(|(_, broadcast)| broadcast.strong_count() > 0);
        let entry = self.broadcasts.iter().find(|(key, _)| *key == view);
        entry.and_then(|(_, broadcast)| broadcast.upgrade()).unwrap_or_else(|| {
            let app = self.snapshot_shared_app(view.lang, now);
            let source = Session::new(app, view.render_options, view.size, TerminalLink::default());
            let broadcast = Rc::new(RefCell::new(Broadcast::new(source)));
            self.broadcasts.push((view, Rc::downgrade(&broadcast)));
            broadcast
        })
    }

    /// Returns the part of a window of `size` to use: all of it, unless there are too many broadcasts.
    pub(super) fn round_window_size(&self, size: Size) -> Size {
        if self.count_broadcasts() < limits::MAX_EXACT_VIEWS {
            return size;
        }
        let round_down = |length: u16, base, step| length - length.saturating_sub(base) % step;
        let (base, step) = (DEFAULT_TERMINAL_SIZE, limits::ROUNDED_SIZE_STEP);
        Size::new(
            round_down(size.width, base.width, step.width),
            round_down(size.height, base.height, step.height),
        )
    }

    /// Returns the number of broadcasts that have a follower.
    pub(super) fn count_broadcasts(&self) -> usize {
        self.broadcasts.iter().filter(|(_, broadcast)| broadcast.strong_count() > 0).count()
    }

    fn clone_app_in_lang(&self, lang: Lang) -> App {
        let mut app = self.shared_app.clone();
        app.set_lang(lang);
        app
    }
}
