//! The life cycle of one connection: login, the session request, and closing.

use std::net::IpAddr;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Size;
use russh::server::{Handle, Msg, start_stream};
use russh::{Channel, ChannelMsg, ChannelWriteHalf, Disconnect};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::{oneshot, watch};
use tokio::time::{sleep, timeout};

use super::auth::{LoginError, LoginSlot};
use super::handler::{OpenedChannel, SshHandler, build_protocol_config};
use super::limits;
use super::resume_token::ResumeToken;
use super::state::ServerState;
use super::viewer::{DisconnectReason, ResumeInfo, Viewer};
use super::viewer_channel::{ViewerChannel, convert_window_size, ping_client};
use crate::i18n::Lang;
use crate::session::TerminalEnv;
use crate::ui::RenderOptions;

/// The exit status of a client that is refused, or disconnected for exceeding a limit.
const FAILURE_EXIT_STATUS: u32 = 2;
/// The extended data type of standard error (RFC 4254, section 5.2).
const STDERR_DATA_TYPE: u32 = 1;

/// A client's session channel, with what it requested up to its shell or command.
struct SessionRequest {
    channel: Channel<Msg>,
    /// The part of the user name after its `+`.
    token_text: Option<String>,
    environment: TerminalEnv,
    /// The terminal size, or `None` if the client requested no pty.
    terminal_size: Option<Size>,
    /// Whether the client requested a command or subsystem instead of a shell.
    has_command: bool,
}

/// The state of one connection whose version exchange is complete.
struct Connection {
    handle: Handle,
    peer_ip: IpAddr,
    server: Rc<ServerState>,
    teacher_updates: watch::Receiver<()>,
}

/// Serves the client at `peer_ip` on `stream` until the connection ends. `teacher_updates` changes
/// on each of the teacher's inputs, and closes when the server shuts down.
pub(super) async fn serve_connection(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer_ip: IpAddr,
    server: Rc<ServerState>,
    teacher_updates: watch::Receiver<()>,
) {
    let (mut slot, verifier) = server.authenticator.begin_login(peer_ip);
    let (channel_sender, channel_receiver) = oneshot::channel();
    let config = Arc::new(build_protocol_config(&server.options.host_key));
    let version_exchange = start_stream(config, stream, SshHandler::new(verifier, channel_sender));
    let result = run_until_login_error(&mut slot, &teacher_updates, version_exchange).await;
    let Some(Ok(Ok((handle, protocol_loop)))) = result else { return };
    let connection = Connection { handle, peer_ip, server, teacher_updates };
    let mut protocol_loop = pin!(protocol_loop);
    tokio::select! {
        _ = &mut protocol_loop => return,
        () = connection.log_in_and_serve(slot, channel_receiver) => {}
    }
    // `timeout` polls at least once, which writes a disconnect message that is still queued.
    let _ = timeout(Duration::ZERO, protocol_loop).await;
}

impl Connection {
    /// Waits for the client to log in and request a session on the channel from `channel_receiver`,
    /// and serves it. Disconnects with a message if the login in `slot` fails first.
    async fn log_in_and_serve(
        &self,
        mut slot: LoginSlot,
        channel_receiver: oneshot::Receiver<OpenedChannel>,
    ) {
        let request = read_session_request(channel_receiver);
        match run_until_login_error(&mut slot, &self.teacher_updates, request).await {
            Some(Ok(Some(request))) => self.serve_session(request, slot).await,
            Some(Err(error)) => {
                let message = describe_login_error(error);
                let disconnect =
                    self.handle.disconnect(Disconnect::ByApplication, message, String::new());
                let _ = timeout(limits::LINGER_TIMEOUT, disconnect).await;
                if error == LoginError::Evicted {
                    // Without a slot, the number of lingering connections would be unbounded.
                    return;
                }
            }
            Some(Ok(None)) | None => return,
        }
        sleep(limits::LINGER_TIMEOUT).await;
    }

    /// Shows the app to the client that sent `request`, or explains why it is refused, and then
    /// closes the channel. `slot` is freed once the client counts as a viewer.
    async fn serve_session(&self, request: SessionRequest, slot: LoginSlot) {
        let SessionRequest { channel, token_text, environment, terminal_size, has_command } =
            request;
        let (reader, writer) = channel.split();
        let lang = environment
            .choose_displayable_lang(environment.detect_lang(|| self.server.teacher_lang()));
        let server = &*self.server;
        let known_token = token_text.as_deref().and_then(ResumeToken::parse);
        let known_token = known_token.filter(|&token| server.roster.borrow().contains_token(token));
        let Ok(token) = known_token.map_or_else(ResumeToken::generate_random, Ok) else { return };
        let admission = match terminal_size {
            _ if has_command => Err(lang.command_refused_error().into()),
            None => Err(lang.pty_required_error().into()),
            Some(_) if environment.is_dumb() => Err(lang.dumb_viewer_terminal_error().into()),
            Some(size) => match server.try_admit_viewer(token) {
                Some(admission) => Ok((size, admission)),
                None => Err(lang.viewer_limit_error(server.options.max_viewers)),
            },
        };
        let (size, (permit, admission)) = match admission {
            Ok(admission) => admission,
            Err(message) => {
                drop(reader);
                return close_channel(&writer, FAILURE_EXIT_STATUS, vec![message]).await;
            }
        };
        drop(slot);
        let render_options = RenderOptions {
            theme: server.options.theme,
            color_depth: environment.detect_color_depth(),
            glyph_set: environment.detect_glyph_set(),
            is_english_only: !environment.can_display_chinese(),
        };
        let resume_info = ResumeInfo {
            user_name: server.format_resume_name(token),
            saved_viewer: admission.saved_viewer,
            gave_unknown_token: token_text.is_some() && known_token.is_none(),
        };
        let now = server.elapsed_time();
        let viewer = Viewer::new(
            &mut server.broadcasts.borrow_mut(),
            size,
            render_options,
            lang,
            resume_info,
            now,
        );
        let channel = ViewerChannel::new(reader, &writer, server, permit, viewer);
        let updates = self.teacher_updates.clone();
        let Some(ending) =
            channel.run_viewer(&self.handle, updates, admission.takeover_signal).await
        else {
            return;
        };
        if ending.reason.leaves_terminal_unrestored() {
            self.restore_stalled_terminal(&writer).await;
        }
        let (exit_status, message) = describe_disconnect(ending.reason, ending.lang);
        let messages: Vec<_> = message.into_iter().chain(ending.resume_prompt).collect();
        close_channel(&writer, exit_status, messages).await;
    }

    /// Queues the sequence that restores a stalled viewer's terminal, and waits for the client to
    /// resume and read it. The wait occupies a login slot, which bounds its duration and the number
    /// of such connections.
    async fn restore_stalled_terminal(&self, writer: &ChannelWriteHalf<Msg>) {
        let (mut slot, _) = self.server.authenticator.begin_login(self.peer_ip);
        let restore = async {
            let _ =
                writer.data_bytes(self.server.options.mouse_mode.build_restore_sequence()).await;
            ping_client(&self.handle).await;
            // Replies to the cursor queries in the backlog would otherwise reach the viewer's shell.
            sleep(limits::LINGER_TIMEOUT).await;
        };
        run_until_login_error(&mut slot, &self.teacher_updates, restore).await;
    }
}

/// Returns the output of `future`, or the error that ends the login in `slot` first. Returns `None`
/// if `teacher_updates` closes first, which means that the server is shutting down.
async fn run_until_login_error<T>(
    slot: &mut LoginSlot,
    teacher_updates: &watch::Receiver<()>,
    future: impl Future<Output = T>,
) -> Option<Result<T, LoginError>> {
    let mut teacher_updates = teacher_updates.clone();
    tokio::select! {
        output = future => Some(Ok(output)),
        error = slot.wait_for_error() => Some(Err(error)),
        _ = teacher_updates.wait_for(|()| false) => None,
    }
}

/// Waits for the session channel from `channel_receiver`, and reads its requests up to the one for
/// a shell, command or subsystem. Returns `None` if the channel closes first.
async fn read_session_request(
    channel_receiver: oneshot::Receiver<OpenedChannel>,
) -> Option<SessionRequest> {
    let OpenedChannel { mut channel, token_text } = channel_receiver.await.ok()?;
    let (mut environment, mut terminal_size) = (TerminalEnv::default(), None);
    let has_command = loop {
        match channel.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                environment.set_variable("TERM", &term);
                terminal_size = Some(convert_window_size(col_width, row_height));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                environment.set_variable(&variable_name, &variable_value);
            }
            ChannelMsg::RequestShell { .. } => break false,
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => break true,
            _ => {}
        }
    };
    Some(SessionRequest { channel, token_text, environment, terminal_size, has_command })
}

/// Writes `messages` to the client's standard error, sends `exit_status` and closes the channel.
async fn close_channel(writer: &ChannelWriteHalf<Msg>, exit_status: u32, messages: Vec<String>) {
    let close = async {
        for message in messages {
            writer.extended_data_bytes(STDERR_DATA_TYPE, format!("hanoi: {message}\r\n")).await?;
        }
        writer.exit_status(exit_status).await?;
        writer.eof().await?;
        writer.close().await
    };
    let _ = timeout(limits::LINGER_TIMEOUT, close).await;
}

/// Returns the exit status and the message in `lang` for a viewer disconnected for `reason`.
fn describe_disconnect(reason: DisconnectReason, lang: Lang) -> (u32, Option<String>) {
    let error_message = match reason {
        DisconnectReason::Quit => return (0, None),
        DisconnectReason::ServerShutdown => {
            return (0, Some(lang.server_shutdown_message().into()));
        }
        DisconnectReason::TakenOver => return (0, Some(lang.taken_over_message().into())),
        DisconnectReason::InputRateExceeded => lang.input_rate_error(limits::MAX_KEYS_PER_SECOND),
        DisconnectReason::DialogTooLarge => lang.dialog_size_error(limits::MAX_DIALOG_BYTES >> 10),
        DisconnectReason::Stalled => lang.stall_timeout_error(limits::STALL_TIMEOUT.as_secs() / 60),
    };
    (FAILURE_EXIT_STATUS, Some(error_message))
}

/// Returns the text of the SSH disconnect message for `error`. It is always English, because
/// OpenSSH prints the non-ASCII bytes of such a message as octal escapes.
fn describe_login_error(error: LoginError) -> String {
    match error {
        LoginError::WrongCode => {
            "Permission denied: wrong code. The user name must be the code in the join command"
                .into()
        }
        LoginError::TimedOut => {
            let minutes = limits::LOGIN_TIMEOUT.as_secs() / 60;
            format!("Login timeout: no terminal session was started in {minutes} minutes")
        }
        LoginError::Evicted => "Too many logins are in progress; try again".into(),
    }
}
