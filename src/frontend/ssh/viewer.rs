//! The state of one viewer: what they see and what their input does, with no I/O and no clock.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ratatui::layout::Size;

use super::broadcast_registry::{BroadcastRegistry, ViewConfig};
use super::limits;
use super::roster::SavedViewer;
use crate::app::{Action, App, AppAction, Effect, HandAction, LimitError, Limits, Overlay};
use crate::i18n::{Lang, format_grouped};
use crate::puzzle::hanoi::MoveList;
use crate::session::{Broadcast, Input, Pacing, PendingReplies, Session, TerminalLink};
use crate::ui::{Banner, RenderOptions};

/// The reason that the server ends a viewer's session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DisconnectReason {
    Quit,
    InputRateExceeded,
    DialogTooLarge,
    /// The client blocked a write, or left a ping unanswered, for the stall timeout.
    Stalled,
    /// Another connection gave this viewer's token.
    TakenOver,
    ServerShutdown,
}

impl DisconnectReason {
    /// Returns whether the client may be dead, so that nothing may wait for it to restore its terminal.
    pub(super) fn leaves_terminal_unrestored(self) -> bool {
        matches!(self, Self::Stalled | Self::TakenOver)
    }
}

/// What a viewer's login says about resuming.
pub(super) struct ResumeInfo {
    /// The user name with which the viewer can resume later.
    pub(super) user_name: String,
    /// The state that they resume now.
    pub(super) saved_viewer: Option<SavedViewer>,
    pub(super) gave_unknown_token: bool,
}

/// One viewer, who either follows the teacher's app or controls a private copy of it.
#[expect(clippy::struct_excessive_bools, reason = "the flags are independent")]
pub(super) struct Viewer {
    session: Session,
    view: ViewConfig,
    /// Whether the viewer sees the teacher's app instead of a private copy. If the app has
    /// private state, whether the private copy follows the teacher's position.
    is_following: bool,
    /// Whether a key has acted on the private state since the teacher last changed the position.
    has_local_input: bool,
    /// The broadcast for `view`, which is acquired when its first frame is rendered.
    broadcast: Option<Rc<RefCell<Broadcast>>>,
    has_teacher: bool,
    resume_info: ResumeInfo,
    /// Whether the viewer's terminal is larger than [`limits::MAX_WINDOW_SIZE`].
    is_window_clamped: bool,
    /// The time at which the minimum interval since the last write has elapsed.
    earliest_write_time: Duration,
    /// The size of the window, including the banner.
    window_size: Size,
}

impl Viewer {
    /// Creates a viewer with a terminal of `size` at time `now`. They follow the teacher, unless
    /// `resume_info` has a state in which they did not.
    pub(super) fn new(
        broadcasts: &mut BroadcastRegistry,
        size: Size,
        render_options: RenderOptions,
        lang: Lang,
        mut resume_info: ResumeInfo,
        now: Duration,
    ) -> Self {
        let has_local_input = resume_info.saved_viewer.is_some();
        let SavedViewer { mut app, is_following } =
            resume_info.saved_viewer.take().unwrap_or_else(|| SavedViewer {
                app: create_private_app(broadcasts, lang, now),
                is_following: true,
            });
        let lang = if render_options.is_english_only { Lang::En } else { app.lang() };
        app.set_lang(lang);
        let mut viewer = Self {
            session: Session::new(app, render_options, size, TerminalLink::new(Pacing::ByReplies)),
            view: ViewConfig { size, render_options, lang },
            is_following,
            has_local_input,
            broadcast: None,
            has_teacher: broadcasts.has_teacher(),
            resume_info,
            is_window_clamped: false,
            earliest_write_time: Duration::ZERO,
            window_size: size,
        };
        viewer.handle_teacher_update(broadcasts, now);
        viewer.resize_window(size, broadcasts);
        viewer
    }

    /// Applies `input` at time `now`, and returns the reason to disconnect, if it causes one.
    pub(super) fn handle_input(
        &mut self,
        input: &Input,
        broadcasts: &mut BroadcastRegistry,
        now: Duration,
    ) -> Option<DisconnectReason> {
        if self.is_following && !self.has_resumable_state() && *input != Input::CursorReport {
            self.session.set_app(create_private_app(broadcasts, self.view.lang, now));
        }
        match self.session.resolve_action(input) {
            Some(Action::Effect(Effect::Quit)) => return Some(DisconnectReason::Quit),
            Some(Action::Effect(Effect::Repaint)) => {
                self.session.resize_and_repaint(self.window_size);
            }
            Some(Action::Effect(Effect::Suspend)) => {}
            Some(action) => {
                self.apply_action(action, now);
                self.handle_teacher_update(broadcasts, now);
                self.update_banner();
            }
            None => _ = self.session.handle_input(input, now),
        }
        (count_dialog_bytes(self.session.app()) > limits::MAX_DIALOG_BYTES)
            .then_some(DisconnectReason::DialogTooLarge)
    }

    /// Returns the bytes to write to the viewer's terminal at time `now`, which may be empty.
    pub(super) fn render_output(
        &mut self,
        broadcasts: &mut BroadcastRegistry,
        now: Duration,
    ) -> Vec<u8> {
        self.earliest_write_time = now
            + limits::MIN_WRITE_INTERVAL
                .max(limits::MIN_WRITE_INTERVAL_PER_CELL * self.window_size.area());
        if !self.can_share_frames(broadcasts) {
            return self.session.render_output(now);
        }
        let broadcast = self
            .broadcast
            .get_or_insert_with(|| broadcasts.get_or_create_broadcast(self.view, now));
        broadcast.borrow_mut().relay_frame(&mut self.session, now)
    }

    /// Returns the time at which output is next due, ignoring the frame rate limit, or `None` if
    /// none is due until the viewer or the teacher acts.
    pub(super) fn next_wake_time(&self) -> Option<Duration> {
        self.session.next_wake_time()
    }

    /// Returns [`Self::next_wake_time`], delayed as needed to stay within the frame rate limit.
    pub(super) fn next_write_time(&self) -> Option<Duration> {
        self.next_wake_time().map(|wake_time| wake_time.max(self.earliest_write_time))
    }

    /// Returns the viewer's private copy, or the snapshot that their last input was applied to.
    pub(super) fn app(&self) -> &App {
        self.session.app()
    }

    pub(super) fn is_following(&self) -> bool {
        self.is_following
    }

    pub(super) fn lang(&self) -> Lang {
        self.view.lang
    }

    /// Returns the sentence with the user name that resumes the viewer's answers or code, if they have any.
    pub(super) fn format_resume_prompt(&self) -> Option<String> {
        self.has_resumable_state()
            .then(|| self.view.lang.resume_prompt(&self.resume_info.user_name))
    }

    /// Brings a following viewer up to date with the teacher at time `now`.
    pub(super) fn handle_teacher_update(&mut self, broadcasts: &BroadcastRegistry, now: Duration) {
        let is_waiting = self.is_following && self.has_teacher;
        if self.has_private_state() {
            let has_moved = self.session.update_app(now, |app| {
                app.set_waiting_for_teacher(is_waiting);
                is_waiting && app.follow_teacher(broadcasts.teacher_app())
            });
            self.has_local_input &= !has_moved;
        } else if self.is_following {
            self.session.request_redraw();
        }
    }

    /// Sets the window size to `size`, clamped to [`limits::MAX_WINDOW_SIZE`] and rounded as `broadcasts`
    /// require, and schedules a full redraw.
    pub(super) fn resize_window(&mut self, size: Size, broadcasts: &BroadcastRegistry) {
        let max_size = limits::MAX_WINDOW_SIZE;
        let clamped_size =
            Size::new(size.width.min(max_size.width), size.height.min(max_size.height));
        (self.is_window_clamped, self.broadcast) = (clamped_size != size, None);
        self.window_size = broadcasts.round_window_size(clamped_size);
        self.session.resize_and_repaint(self.window_size);
        self.update_banner();
    }

    /// Resets the link to the terminal, and returns the replies still expected at time `now`.
    pub(super) fn take_pending_replies(&mut self, now: Duration) -> PendingReplies {
        self.session.link_mut().reset(now)
    }

    /// Applies `action` to the viewer's app. An action that makes the app diverge from the teacher's
    /// stops following, and Esc resumes following if it has nothing to cancel.
    fn apply_action(&mut self, action: Action, now: Duration) {
        let get_playback_state = |app: &App| {
            let playback = app.playback();
            (playback.position(), playback.is_playing(), playback.speed(), app.can_cancel())
        };
        let get_position = |app: &App| (app.get_progress(), app.controller().get_step_index());
        self.session.advance_to(now);
        let app = self.session.app();
        let (previous_playback, previous_position) = (get_playback_state(app), get_position(app));
        let could_cancel = app.can_cancel();
        self.session.apply_action(action, now);

        let app = self.session.app();
        match action {
            // The language belongs to the view, so the viewer keeps following.
            Action::App(AppAction::SwitchLanguage) => {
                (self.view.lang, self.broadcast) = (app.lang(), None);
            }
            _ if app.limit_error().is_some() => {}
            Action::App(AppAction::Cancel) => {
                self.is_following |= !could_cancel;
                self.has_local_input = true;
            }
            // Private state may change freely, so only navigation stops following.
            _ if self.has_private_state() => {
                self.is_following &= get_position(app) == previous_position;
                self.has_local_input = true;
            }
            // A step past either end changes nothing, so the viewer keeps following.
            Action::Playback(_) => {
                self.is_following &= get_playback_state(app) == previous_playback;
            }
            // These only continue a gesture that a mouse press started.
            Action::Hand(HandAction::DragTo(_) | HandAction::Release)
            | Action::App(AppAction::EndScrub) => {}
            _ => self.is_following = false,
        }
    }

    /// Returns whether the viewer keeps their own state even while following, as with answers.
    fn has_private_state(&self) -> bool {
        self.session.app().controller().has_private_state()
    }

    fn has_resumable_state(&self) -> bool {
        self.session.app().controller().has_resumable_state()
    }

    /// Returns whether the viewer's screen is the one that `broadcasts` render.
    fn can_share_frames(&self, broadcasts: &BroadcastRegistry) -> bool {
        let (app, shared_app) = (self.session.app(), broadcasts.shared_app());
        let matches_shared_view =
            || !self.has_local_input && app.controller().has_same_view(shared_app.controller());
        self.is_following
            && (!self.has_private_state() || self.has_teacher && matches_shared_view())
    }

    /// Rebuilds the banner from the viewer's state. If that changes the space for the app, releases the
    /// broadcast.
    fn update_banner(&mut self) {
        let lang = self.view.lang;
        let (state, hint) = match (self.is_following, self.has_teacher) {
            (true, true) => (lang.following_teacher_label(), lang.try_it_yourself_prompt()),
            (true, false) => (lang.shared_screen_label(), lang.try_it_yourself_prompt()),
            (false, true) => (lang.private_copy_label(), lang.rejoin_teacher_prompt()),
            (false, false) => (lang.private_copy_label(), lang.rejoin_shared_screen_prompt()),
        };
        // Without a teacher, nobody turns the pages of a lesson, so there is nothing to follow.
        let labels: &[_] = match (self.has_private_state(), self.has_teacher, self.is_following) {
            (true, false, _) => &[],
            (true, true, true) => &[state],
            (true, true, false) => &[hint],
            (false, ..) => &[state, hint],
        };
        let shows_token_error = self.resume_info.gave_unknown_token && self.has_private_state();
        let notices = [
            self.format_resume_prompt(),
            shows_token_error.then(|| lang.unknown_token_message().into()),
            self.is_window_clamped.then(|| lang.window_limit_message(limits::MAX_WINDOW_SIZE)),
            self.session.app().limit_error().map(|error| describe_limit_error(error, lang)),
        ];
        let messages =
            labels.iter().map(|&label| label.into()).chain(notices.into_iter().flatten());
        self.session.set_banner(Banner(messages.collect()));
        let app_size = self.session.compute_app_area().as_size();
        if app_size != self.view.size {
            (self.view.size, self.broadcast) = (app_size, None);
        }
    }
}

/// Returns a copy of the teacher's app at time `now` for one viewer: in `lang`, without the
/// teacher's dialog and answers, and with the viewer's resource limits.
fn create_private_app(broadcasts: &mut BroadcastRegistry, lang: Lang, now: Duration) -> App {
    let mut app = broadcasts.snapshot_shared_app(lang, now);
    app.prepare_for_viewer(limits::VIEWER_LIMITS);
    app
}

/// Returns the message that tells a viewer which of [`limits::VIEWER_LIMITS`] caused `error`.
fn describe_limit_error(error: LimitError, lang: Lang) -> String {
    let Limits { max_people, max_move_segments } = limits::VIEWER_LIMITS;
    match error {
        LimitError::TooManyPeople => lang.circle_limit_message(format_grouped(max_people)),
        LimitError::TooManyMoveSegments => {
            let max_moves = (max_move_segments * MoveList::MAX_SEGMENT_MOVES) as u64;
            // The manual moves between two solver runs take a segment too.
            lang.game_limit_message(format_grouped(max_moves), max_move_segments / 2)
        }
    }
}

fn count_dialog_bytes(app: &App) -> usize {
    let Some(Overlay::Dialog(dialog)) = app.overlay() else { return 0 };
    dialog.fields.iter().map(|field| field.text().len()).sum()
}
