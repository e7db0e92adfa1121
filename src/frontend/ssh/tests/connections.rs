//! Tests of the protocol with russh's client, mostly over an in-memory stream with a simulated clock.

use std::net::{Ipv4Addr, TcpListener};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, AuthResult, KeyboardInteractiveAuthResponse};
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelId, ChannelMsg, MethodKind};
use tokio::sync::watch;
use tokio::task::{JoinHandle, LocalSet, spawn_local};
use tokio::time::{Instant, sleep, timeout};

use crate::app::fixtures::{build_towers_app, classic_puzzle};
use crate::app::{Action, Controller, Dialog, InputMode, LimitError, Message, Progress, Scenes};
use crate::frontend::ssh::connection::serve_connection;
use crate::frontend::ssh::state::ServerState;
use crate::frontend::ssh::{AccessCode, HostKey, ServerOptions, SshServer, limits};
use crate::frontend::terminal::StateObserver;
use crate::i18n::Lang;
use crate::session::MouseMode;
use crate::testing::emulator;
use crate::ui::RenderOptions;

const CODE: &str = "class";
const MINUTE: Duration = Duration::from_secs(60);

/// A client that accepts any host key, and that can block as a real one does.
#[derive(Default)]
struct TestClient {
    /// The time that the user spends at the host key prompt.
    host_key_delay: Duration,
    /// The time for which the client processes no packets after the first channel data.
    stall_duration: Duration,
}

impl client::Handler for TestClient {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        sleep(self.host_key_delay).await;
        Ok(true)
    }

    async fn data(
        &mut self,
        _: ChannelId,
        _: &[u8],
        _: &mut client::Session,
    ) -> Result<(), Self::Error> {
        sleep(std::mem::take(&mut self.stall_duration)).await;
        Ok(())
    }
}

fn generate_key() -> HostKey {
    let directory = tempfile::tempdir().unwrap();
    HostKey::load_or_generate(&directory.path().join("key")).unwrap().unwrap()
}

/// Returns the configuration of a server that requires [`CODE`] and allows one viewer.
fn build_server_options() -> ServerOptions {
    ServerOptions {
        access_code: AccessCode::parse(CODE),
        host_key: generate_key(),
        max_viewers: 1,
        theme: RenderOptions::default().theme,
        mouse_mode: MouseMode::Reported,
        has_teacher: true,
        report_path: None,
    }
}

/// A server without a listener, whose connections are in-memory streams.
struct InMemoryServer {
    state: Rc<ServerState>,
    teacher_updates: watch::Sender<()>,
}

impl InMemoryServer {
    /// Connects `client`, and returns its handle and the server's task for the connection.
    async fn connect_client(
        &self,
        client: TestClient,
    ) -> (client::Handle<TestClient>, JoinHandle<()>) {
        let (server_stream, client_stream) = tokio::io::duplex(1 << 16);
        let (state, updates) = (Rc::clone(&self.state), self.teacher_updates.subscribe());
        let task = spawn_local(serve_connection(
            server_stream,
            Ipv4Addr::LOCALHOST.into(),
            state,
            updates,
        ));
        (client::connect_stream(Arc::default(), client_stream, client).await.unwrap(), task)
    }
}

/// Runs `test` with a new in-memory server that shows three discs.
async fn run_with_server(test: impl AsyncFnOnce(InMemoryServer)) {
    let app = build_towers_app(Lang::En, classic_puzzle(3));
    let state = ServerState::new(build_server_options(), app, Instant::now());
    let server = InMemoryServer { state: state.into(), teacher_updates: watch::Sender::new(()) };
    LocalSet::new().run_until(test(server)).await;
}

/// Logs in on `connection` with the correct code, and requests a shell on an 80x24 pty.
async fn open_shell(connection: &mut client::Handle<TestClient>) -> Channel<client::Msg> {
    assert!(connection.authenticate_none(CODE).await.unwrap().success());
    let channel = connection.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel
}

/// Reads `channel` until it closes, and returns the resulting screen and the exit status.
async fn read_until_closed(channel: &mut Channel<client::Msg>) -> (vt100::Screen, Option<u32>) {
    let (mut terminal, mut status) = (emulator(80, 24), None);
    while let Some(message) = timeout(60 * MINUTE, channel.wait()).await.unwrap() {
        match message {
            ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. } => {
                terminal.process(&data);
            }
            ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
            _ => {}
        }
    }
    (terminal.screen().clone(), status)
}

/// Returns whether the first login attempt on a new connection succeeds with `method` and `user_name`.
async fn try_login(server: &InMemoryServer, method: MethodKind, user_name: &str) -> bool {
    let (mut connection, _) = server.connect_client(TestClient::default()).await;
    let result = match method {
        MethodKind::Password => connection.authenticate_password(user_name, "ignored").await,
        MethodKind::PublicKey => {
            let key = PrivateKeyWithHashAlg::new(generate_key().private_key().clone().into(), None);
            connection.authenticate_publickey(user_name, key).await
        }
        MethodKind::KeyboardInteractive => {
            let response =
                connection.authenticate_keyboard_interactive_start(user_name, None).await;
            return matches!(response, Ok(KeyboardInteractiveAuthResponse::Success));
        }
        _ => connection.authenticate_none(user_name).await,
    };
    result.unwrap().success()
}

#[tokio::test(start_paused = true)]
async fn user_name_alone_decides_the_login_for_every_method() {
    use MethodKind::{KeyboardInteractive, Password, PublicKey};
    run_with_server(async |server| {
        for method in [MethodKind::None, Password, PublicKey, KeyboardInteractive] {
            assert!(try_login(&server, method, CODE).await, "{method:?}");
            assert!(!try_login(&server, method, "wrong").await, "{method:?}");
        }
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn wrong_code_advertises_only_keyboard_interactive_and_disconnects() {
    run_with_server(async |server| {
        let (mut connection, task) = server.connect_client(TestClient::default()).await;
        let result = connection.authenticate_none("wrong").await.unwrap();
        let AuthResult::Failure { remaining_methods, .. } = result else {
            panic!("the wrong code was accepted");
        };
        assert_eq!(*remaining_methods, [MethodKind::KeyboardInteractive]);
        timeout(limits::LINGER_TIMEOUT, task).await.unwrap().unwrap();
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn host_key_prompt_may_take_nine_minutes() {
    run_with_server(async |server| {
        let client = TestClient { host_key_delay: 9 * MINUTE, ..TestClient::default() };
        let (mut connection, _) = server.connect_client(client).await;
        assert!(connection.authenticate_none(CODE).await.unwrap().success());
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn client_that_requests_no_shell_is_disconnected_after_ten_minutes() {
    run_with_server(async |server| {
        let start_time = Instant::now();
        let (mut connection, task) = server.connect_client(TestClient::default()).await;
        assert!(connection.authenticate_none(CODE).await.unwrap().success());
        timeout(60 * MINUTE, task).await.unwrap().unwrap();
        assert_eq!(start_time.elapsed().as_secs() / 60, 10);
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn idle_viewer_that_answers_pings_stays_connected() {
    run_with_server(async |server| {
        let (mut connection, _) = server.connect_client(TestClient::default()).await;
        let mut channel = open_shell(&mut connection).await;
        sleep(15 * MINUTE).await;
        channel.data_bytes("q").await.unwrap();
        assert_eq!(read_until_closed(&mut channel).await.1, Some(0));
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn stalled_viewer_frees_its_permit_and_is_restored_when_it_resumes() {
    run_with_server(async |server| {
        let client = TestClient { stall_duration: 8 * MINUTE, ..TestClient::default() };
        let (mut connection, _) = server.connect_client(client).await;
        let mut channel = open_shell(&mut connection).await;
        sleep(MINUTE).await;
        assert_eq!(server.state.roster.borrow().count_viewers(), 1);
        sleep(2 * MINUTE).await;
        assert_eq!(server.state.roster.borrow().count_viewers(), 0);
        let (screen, exit_status) = read_until_closed(&mut channel).await;
        assert!(!screen.alternate_screen());
        assert!(screen.contents().contains("did not respond for 2 minutes"));
        assert_eq!(exit_status, Some(2));
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn connection_of_a_viewer_that_never_resumes_is_closed() {
    run_with_server(async |server| {
        let client = TestClient { stall_duration: 600 * MINUTE, ..TestClient::default() };
        let (mut connection, task) = server.connect_client(client).await;
        let _channel = open_shell(&mut connection).await;
        timeout(13 * MINUTE, task).await.unwrap().unwrap();
    })
    .await;
}

/// A controller that panics when a frame is drawn.
#[derive(Clone, Debug)]
struct PanickingController;

impl Controller for PanickingController {
    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self)
    }

    fn handle_action(
        &mut self,
        _: Action,
        _: &mut Scenes,
        _: Lang,
    ) -> Result<Option<Dialog>, LimitError> {
        Ok(None)
    }

    fn is_action_available(&self, _: Action, _: &Scenes) -> bool {
        false
    }

    fn get_input_mode(&self, _: &Scenes) -> InputMode {
        InputMode::Watch
    }

    fn build_narration(&self, _: &Scenes, _: Lang) -> Vec<Message> {
        panic!("injected")
    }

    fn get_progress(&self, scenes: &Scenes) -> Progress {
        scenes.get_progress()
    }
}

#[tokio::test]
async fn panic_ends_one_connection_and_is_returned_at_shutdown() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let mut server =
        SshServer::new(listener, ServerOptions { max_viewers: 2, ..build_server_options() })
            .unwrap();
    let mut app = build_towers_app(Lang::En, classic_puzzle(3));
    app.set_controller(PanickingController);
    let (snapshot_sender, _snapshots) = std::sync::mpsc::channel();
    server.spawn_worker_thread(&app, std::time::Instant::now(), snapshot_sender).unwrap();
    for _ in 0..2 {
        let mut connection =
            client::connect(Arc::default(), address, TestClient::default()).await.unwrap();
        read_until_closed(&mut open_shell(&mut connection).await).await;
    }
    assert_eq!(server.shut_down().unwrap_err().downcast_ref(), Some(&"injected"));
}
