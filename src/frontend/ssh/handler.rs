//! The SSH protocol's configuration and callbacks: login by user name, and one session channel.
//!
//! russh refuses every request that is not accepted here, including all forwarding. No request
//! executes anything.

use russh::keys::Certificate;
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Response, Session,
    VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Error, MethodKind, MethodSet, Pty};
use tokio::sync::oneshot;

use super::auth::LoginVerifier;
use super::host_key::HostKey;
use super::limits;
use super::resume_token::split_user_name;

/// The only authentication method that the server advertises, although it accepts the others too.
/// With this one a client prompts only if the server sends a prompt, which it never does. Given an
/// empty list, OpenSSH would try its defaults and prompt for a password.
const ADVERTISED_METHODS: &[MethodKind] = &[MethodKind::KeyboardInteractive];

/// Returns the russh configuration for a server with `host_key`. The buffers are small, to bound
/// the memory of a client that stops reading.
pub(super) fn build_protocol_config(host_key: &HostKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![host_key.private_key().clone()];
    config.methods = ADVERTISED_METHODS.into();
    config.auth_rejection_time = limits::WRONG_CODE_DELAY;
    config.max_channels = 1;
    config.window_size = 64 << 10;
    config.channel_buffer_size = 8;
    config.event_buffer_size = 2;
    // The login and stall timeouts are enforced outside russh, which cannot tell the phases apart.
    config.inactivity_timeout = None;
    config
}

/// A client's session channel, and the token in the user name that it logged in with.
pub(super) struct OpenedChannel {
    pub(super) channel: Channel<Msg>,
    pub(super) token_text: Option<String>,
}

/// Accepts or refuses one client's requests. Channel requests are also delivered to the channel,
/// whose reader applies them.
pub(super) struct SshHandler {
    verifier: LoginVerifier,
    /// The part of the accepted user name after its `+`.
    token_text: Option<String>,
    /// Receives the connection's only session channel; `None` once that has been opened.
    channel_sender: Option<oneshot::Sender<OpenedChannel>>,
}

impl SshHandler {
    pub(super) fn new(
        verifier: LoginVerifier,
        channel_sender: oneshot::Sender<OpenedChannel>,
    ) -> Self {
        Self { verifier, token_text: None, channel_sender: Some(channel_sender) }
    }

    /// Accepts a login of any method if `user_name` is the access code, with or without a token.
    /// Credentials are ignored.
    async fn authenticate_user(&mut self, user_name: &str) -> Result<Auth, Error> {
        let (code, token_text) = split_user_name(user_name);
        if self.verifier.verify_user_name(code).await {
            self.token_text = token_text.map(Into::into);
            return Ok(Auth::Accept);
        }
        let proceed_with_methods = Some(MethodSet::from(ADVERTISED_METHODS));
        Ok(Auth::Reject { proceed_with_methods, partial_success: false })
    }
}

impl Handler for SshHandler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    /// Rejects a wrong code before the client prompts for the passphrase of the offered key.
    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        _: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        _: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        _: &Certificate,
    ) -> Result<Auth, Error> {
        self.authenticate_user(user).await
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        let opened = OpenedChannel { channel, token_text: self.token_text.take() };
        if self.channel_sender.take().is_some_and(|sender| sender.send(opened).is_ok()) {
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    /// Reports success without executing anything, so that the client stays to read the refusal.
    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
