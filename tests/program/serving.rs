//! Tests of `--serve` that need no other program. Every server listens on the loopback.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{HashAlg, PrivateKey};
use russh::{Channel, ChannelMsg, client};
use tempfile::TempDir;

use crate::run_expecting_error;

/// A server process without a terminal, which is killed when this is dropped.
pub struct HeadlessServer {
    pub process: Child,
    /// The join command that the server printed.
    pub join_command: String,
    pub fingerprint: String,
}

impl HeadlessServer {
    /// Runs `hanoi args --serve 0` with `home` as its home and working directory.
    pub fn spawn(args: &str, home: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
        command.args(args.split_whitespace()).args(["--serve", "0"]).env_clear().env("HOME", home);
        let mut process = command.current_dir(home).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (join_command, key) = (lines.next().unwrap(), lines.next().unwrap());
        Self { process, join_command, fingerprint: key.rsplit(' ').next().unwrap().into() }
    }

    pub fn port(&self) -> u16 {
        self.join_command.split(' ').nth(2).unwrap().parse().unwrap()
    }
}

impl Drop for HeadlessServer {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn create_home_directory() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// A client that accepts any host key.
pub struct TrustingClient;

impl client::Handler for TrustingClient {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

/// Connects to `server` with `config`, without logging in.
pub async fn connect_client(
    server: &HeadlessServer,
    config: client::Config,
) -> client::Handle<TrustingClient> {
    client::connect(Arc::new(config), ("127.0.0.1", server.port()), TrustingClient).await.unwrap()
}

/// Opens `count` connections to `server` that read its version line and send nothing.
fn open_idle_connections(server: &HeadlessServer, count: usize) -> Vec<BufReader<TcpStream>> {
    let connect = |_| {
        let mut stream = BufReader::new(TcpStream::connect(("127.0.0.1", server.port())).unwrap());
        stream.read_line(&mut String::new()).unwrap();
        stream
    };
    (0..count).map(connect).collect()
}

/// A viewer that uses russh's client and a terminal emulator.
struct Viewer {
    _connection: client::Handle<TrustingClient>,
    channel: Channel<client::Msg>,
    emulator: vt100::Parser,
    /// Every byte received so far.
    output: Vec<u8>,
}

impl Viewer {
    /// Logs in as `user` and requests a shell, with a receive window of `window_bytes`. Returns
    /// `None` if the login is rejected.
    async fn log_in(server: &HeadlessServer, user: &str, window_bytes: u32) -> Option<Self> {
        let mut config = client::Config::default();
        config.window_size = window_bytes;
        let mut connection = connect_client(server, config).await;
        connection.authenticate_none(user).await.unwrap().success().then_some(())?;
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
        channel.request_shell(false).await.unwrap();
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Some(Self { _connection: connection, channel, emulator, output: Vec::new() })
    }

    async fn wait_for_text(&mut self, text: &str) {
        while !self.emulator.screen().contents().contains(text) {
            match tokio::time::timeout(Duration::from_secs(30), self.channel.wait()).await {
                Ok(Some(ChannelMsg::Data { data } | ChannelMsg::ExtendedData { data, .. })) => {
                    self.emulator.process(&data);
                    self.output.extend(data);
                }
                Ok(Some(_)) => {}
                _ => panic!(
                    "expected {text:?} on the screen:\n{}",
                    self.emulator.screen().contents()
                ),
            }
        }
    }
}

#[tokio::test]
async fn server_defaults_to_the_loopback_and_a_random_code() {
    let home = create_home_directory();
    let [server, other_server] = [(); 2].map(|()| HeadlessServer::spawn("5 --at 7", home.path()));
    let parse_code = |server: &HeadlessServer| {
        let login = server.join_command.rsplit(' ').next().unwrap();
        login.strip_suffix("@127.0.0.1").unwrap().to_owned()
    };
    assert!(Viewer::log_in(&server, &parse_code(&other_server), 1 << 20).await.is_none());
    let mut viewer = Viewer::log_in(&server, &parse_code(&server), 1 << 20).await.unwrap();
    viewer.wait_for_text("Move 7 / 31").await;
    viewer.channel.data_bytes(" ").await.unwrap();
    viewer.wait_for_text("Move 8 / 31").await;
}

#[tokio::test]
async fn idle_connections_do_not_block_a_login() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--code class", home.path());
    let _idle_connections = open_idle_connections(&server, 150);
    Viewer::log_in(&server, "class", 1 << 20).await.unwrap().wait_for_text("Move 0 / 7").await;
}

#[tokio::test]
async fn output_has_no_control_characters_that_terminals_disagree_on() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--public", home.path());
    let mut viewer = Viewer::log_in(&server, "anyone", 1 << 20).await.unwrap();
    viewer.wait_for_text("Following").await;
    for byte in viewer.output.iter().filter(|byte| byte.is_ascii_control()) {
        assert!(b"\x1b\x08\r".contains(byte), "{byte:#04x}");
    }
}

#[tokio::test]
async fn stalled_viewer_blocks_neither_other_viewers_nor_shutdown() {
    let home = create_home_directory();
    let mut server = HeadlessServer::spawn("4 --auto --speed 3 --exit --public", home.path());
    let _stalled = Viewer::log_in(&server, "anyone", 100).await.unwrap();
    let mut viewer = Viewer::log_in(&server, "else", 1 << 20).await.unwrap();
    viewer.channel.data_bytes("r  ").await.unwrap();
    viewer.wait_for_text("Your own copy").await;
    viewer.wait_for_text("the server has ended").await;
    assert!(!viewer.emulator.screen().alternate_screen());
    assert!(server.process.wait().unwrap().success());
}

#[tokio::test]
async fn token_takes_over_the_last_seat_and_the_report_survives_a_crash() {
    let home = create_home_directory();
    let args = "learn towers --page 2 --code class --max-viewers 1 --report class.csv";
    let mut server = HeadlessServer::spawn(args, home.path());
    let mut first = Viewer::log_in(&server, "class", 1 << 20).await.unwrap();
    first.channel.data_bytes("abacbc").await.unwrap();
    first.wait_for_text("well done").await;
    let screen = first.emulator.screen().contents();
    let user_name = screen.split_whitespace().find(|word| word.starts_with("class+")).unwrap();

    let mut stranger = Viewer::log_in(&server, "class+22222222", 1 << 20).await.unwrap();
    stranger.wait_for_text("the class is full").await;
    assert!(Viewer::log_in(&server, &user_name.replace("class", "other"), 1 << 20).await.is_none());
    let mut second = Viewer::log_in(&server, user_name, 1 << 20).await.unwrap();
    second.channel.data_bytes("rabacbc\x1b[F").await.unwrap();
    second.wait_for_text("Score 1 / 10").await;
    first.wait_for_text("resumed on another connection").await;
    assert!(!first.emulator.screen().alternate_screen());

    server.process.kill().unwrap();
    let report = fs::read_to_string(home.path().join("class.csv")).unwrap();
    assert_eq!(report.lines().nth(1), Some("2,Two discs,1,1,100,3 moves (1),,,,"));
    let error = run_expecting_error(
        &format!("learn --serve 0 --report {}/class.csv", home.path().display()),
        "",
    );
    assert!(error.contains("exists already"), "{error}");
}

#[tokio::test]
async fn unknown_token_starts_without_answers_and_says_so() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("learn --public", home.path());
    for user_name in ["guest+22222222", "guest+", "+汉汉ab"] {
        let mut viewer = Viewer::log_in(&server, user_name, 1 << 20).await.unwrap();
        viewer.wait_for_text("token was unknown").await;
    }
}

#[test]
fn host_key_is_generated_once_with_mode_0600() {
    let home = create_home_directory();
    let path = home.path().join(".local/share/hanoi/host_key");
    let fingerprint = HeadlessServer::spawn("", home.path()).fingerprint.clone();
    let key_file = fs::read(&path).unwrap();
    assert_eq!(HeadlessServer::spawn("", home.path()).fingerprint, fingerprint);
    assert_eq!(fs::read(&path).unwrap(), key_file);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let key = PrivateKey::from_openssh(key_file).unwrap();
    assert_eq!(key.fingerprint(HashAlg::Sha256).to_string(), fingerprint);
    assert_ne!(HeadlessServer::spawn("--host-key other", home.path()).fingerprint, fingerprint);
}

/// A test-only key in the format that the first release stored.
const STORED_KEY: &str = "-----BEGIN OPENSSH PRIVATE KEY-----
b3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAMwAAAAtzc2gtZW
QyNTUxOQAAACBaQoLLykonficclXxy777zzYwtA1rU41zByBwKFEsXFwAAAIhVgxE2VYMR
NgAAAAtzc2gtZWQyNTUxOQAAACBaQoLLykonficclXxy777zzYwtA1rU41zByBwKFEsXFw
AAAEBzN4qV1aYccCJ2iICzZpP7NAHTwlEKh/KpQjvbrkvzQ1pCgsvKSid+JxyVfHLvvvPN
jC0DWtTjXMHIHAoUSxcXAAAAAAECAwQF
-----END OPENSSH PRIVATE KEY-----
";
/// The fingerprint of [`STORED_KEY`] according to ssh-keygen.
const STORED_KEY_FINGERPRINT: &str = "SHA256:BHs3l3qIdax0Ab04RmbPV/jO1ClsrlY9Y44gQlFihMA";

#[test]
fn host_key_stored_by_an_earlier_version_keeps_its_fingerprint() {
    let home = create_home_directory();
    fs::write(home.path().join("key"), STORED_KEY).unwrap();
    assert_eq!(
        HeadlessServer::spawn("--host-key key", home.path()).fingerprint,
        STORED_KEY_FINGERPRINT
    );
    assert_eq!(fs::read_to_string(home.path().join("key")).unwrap(), STORED_KEY);
}

#[test]
fn invalid_host_key_file_is_refused_and_not_modified() {
    let home = create_home_directory();
    drop(HeadlessServer::spawn("--host-key key", home.path()));
    let path = home.path().join("key");
    let valid_key = fs::read(&path).unwrap();
    let build_args = |path: &Path| format!("--serve 0 --host-key {}", path.display());
    for corrupt_key in [&valid_key[..200], b"", b"\xff notes"] {
        fs::write(&path, corrupt_key).unwrap();
        assert!(run_expecting_error(&build_args(&path), "").contains("was not modified"));
        assert_eq!(fs::read(&path).unwrap(), corrupt_key);
    }
    for path in [home.path(), &path.join("below")] {
        assert!(run_expecting_error(&build_args(path), "").contains("cannot read or create"));
    }
}

#[test]
fn invalid_options_and_a_port_in_use_are_reported() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port_in_use_args = format!("--serve {}", listener.local_addr().unwrap().port());
    for (args, expected_message) in [
        (&port_in_use_args[..], "already in use"),
        ("--serve 70000", "must be a port"),
        ("play --serve 127.0.0.1", "must be a port"),
        ("--serve 0 --code a@b", "--code must be"),
        ("--serve 0 --code=-oops", "--code must be"),
        ("--serve 0 --code a --public", "cannot be used with"),
        ("josephus --serve 0 --max-viewers 0", "from 1 to 10,000"),
        ("--serve 0 --record a.gif", "cannot be used with"),
        ("--public", "--serve"),
        ("learn --report a.csv", "--serve"),
        ("learn --serve 0 --report missing/a.csv", "cannot write missing/a.csv"),
        ("--max-viewers 5", "--serve"),
    ] {
        let message = run_expecting_error(args, "");
        assert!(message.contains(expected_message), "{args}: {message}");
    }
}
