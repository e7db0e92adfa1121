//! A teacher and their viewers, on terminal emulators with a simulated clock and no network.

use std::time::Duration;

use ratatui::layout::Size;

use crate::app::App;
use crate::app::fixtures::parse_keys;
use crate::frontend::ssh::broadcast_registry::BroadcastRegistry;
use crate::frontend::ssh::resume_token::ResumeToken;
use crate::frontend::ssh::roster::{ConnectionId, Roster};
use crate::frontend::ssh::viewer::{DisconnectReason, ResumeInfo, Viewer};
use crate::i18n::Lang;
use crate::lesson::Lesson;
use crate::session::{DEFAULT_TERMINAL_SIZE, Input, Session, TerminalLink};
use crate::testing::emulator;
use crate::ui::RenderOptions;
use crate::ui::fixtures::render_to_text;

pub(super) struct SimulatedViewer {
    pub(super) viewer: Viewer,
    pub(super) terminal: vt100::Parser,
    pub(super) id: ConnectionId,
}

pub(super) struct ServerFixture {
    pub(super) teacher: Session,
    pub(super) broadcasts: BroadcastRegistry,
    pub(super) roster: Roster,
    pub(super) clients: Vec<SimulatedViewer>,
    pub(super) now: Duration,
}

impl ServerFixture {
    /// Creates a fixture in which the teacher runs `app` and `viewer_count` viewers follow at 80x24.
    pub(super) fn new(app: App, viewer_count: usize) -> Self {
        let (options, link) = (RenderOptions::default(), TerminalLink::default());
        let mut fixture = Self {
            teacher: Session::new(app.clone(), options, DEFAULT_TERMINAL_SIZE, link),
            broadcasts: BroadcastRegistry::new(app, true),
            roster: Roster::default(),
            clients: Vec::new(),
            now: Duration::ZERO,
        };
        (0..viewer_count).for_each(|_| _ = fixture.add_viewer(DEFAULT_TERMINAL_SIZE, Lang::En));
        fixture
    }

    pub(super) fn add_viewer(&mut self, size: Size, lang: Lang) -> usize {
        self.connect_viewer(size, RenderOptions::default(), lang, None)
    }

    /// Connects a viewer, who resumes if `token` is given, and returns their index.
    pub(super) fn connect_viewer(
        &mut self,
        size: Size,
        options: RenderOptions,
        lang: Lang,
        token: Option<ResumeToken>,
    ) -> usize {
        let token = token.unwrap_or(ResumeToken::generate_random().unwrap());
        let admission = self.roster.try_admit_viewer(token, u32::MAX).unwrap();
        let resume_info = ResumeInfo {
            user_name: format!("class+{token}"),
            saved_viewer: admission.saved_viewer,
            gave_unknown_token: false,
        };
        let viewer = Viewer::new(&mut self.broadcasts, size, options, lang, resume_info, self.now);
        self.clients.push(SimulatedViewer {
            viewer,
            terminal: emulator(size.width, size.height),
            id: admission.id,
        });
        self.save_viewer(self.clients.len() - 1);
        self.clients.len() - 1
    }

    pub(super) fn send_teacher_input(&mut self, input: &Input) {
        self.publish_results();
        self.teacher.handle_input(input, self.now);
        self.broadcasts.set_teacher_app(self.teacher.app().clone(), self.now);
        for viewer_index in 0..self.clients.len() {
            self.clients[viewer_index].viewer.handle_teacher_update(&self.broadcasts, self.now);
            self.save_viewer(viewer_index);
        }
    }

    pub(super) fn press_teacher_keys(&mut self, keys: &str) {
        parse_keys(keys).for_each(|key| self.send_teacher_input(&Input::Key(key)));
    }

    pub(super) fn render_teacher_screen(&mut self) -> String {
        self.publish_results();
        render_to_text(self.teacher.app(), DEFAULT_TERMINAL_SIZE)
    }

    pub(super) fn send_viewer_input(
        &mut self,
        viewer_index: usize,
        input: &Input,
    ) -> Option<DisconnectReason> {
        let reason =
            self.clients[viewer_index].viewer.handle_input(input, &mut self.broadcasts, self.now);
        self.save_viewer(viewer_index);
        reason
    }

    pub(super) fn press_viewer_keys(
        &mut self,
        viewer_index: usize,
        keys: &str,
    ) -> Option<DisconnectReason> {
        parse_keys(keys).find_map(|key| self.send_viewer_input(viewer_index, &Input::Key(key)))
    }

    /// Delivers all output that is due to the viewer at `viewer_index`, without latency, and
    /// returns their screen.
    pub(super) fn update_screen(&mut self, viewer_index: usize) -> &vt100::Screen {
        while self.clients[viewer_index]
            .viewer
            .next_wake_time()
            .is_some_and(|wake_time| wake_time <= self.now)
        {
            let bytes =
                self.clients[viewer_index].viewer.render_output(&mut self.broadcasts, self.now);
            self.clients[viewer_index].terminal.process(&bytes);
            for _ in bytes.windows(4).filter(|&part| part == b"\x1b[6n") {
                self.send_viewer_input(viewer_index, &Input::CursorReport);
            }
        }
        self.clients[viewer_index].terminal.screen()
    }

    #[track_caller]
    pub(super) fn assert_screen_contains(&mut self, viewer_index: usize, phrases: &[&str]) {
        let text = self.update_screen(viewer_index).contents();
        for phrase in phrases {
            assert!(text.contains(phrase), "expected {phrase:?} in\n{text}");
        }
    }

    fn save_viewer(&mut self, viewer_index: usize) {
        let SimulatedViewer { viewer, id, .. } = &self.clients[viewer_index];
        self.roster.save_viewer(
            *id,
            viewer.app(),
            viewer.is_following(),
            self.broadcasts.teacher_app(),
        );
    }

    fn publish_results(&mut self) {
        let results = self.roster.build_class_results().into();
        self.teacher.update_app(self.now, |app| {
            app.get_controller_mut::<Lesson>().map(|lesson| lesson.set_class_results(results))
        });
    }
}
