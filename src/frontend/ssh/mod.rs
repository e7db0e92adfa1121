//! The SSH front end: a server that shows the teacher's app to viewers and offers nothing else.
//!
//! `viewer` and `broadcast_registry` decide what each viewer sees, with no I/O and no clock.
//! `roster` knows who is connected and what they answered, which `status` passes on to the teacher.
//! `connection` and `viewer_channel` serve one client, and `server` runs all connections on one
//! thread.

mod access_code;
mod address;
mod auth;
mod broadcast_registry;
mod connection;
mod handler;
mod host_key;
mod limits;
mod rate_limit;
mod report;
mod resume_token;
mod roster;
mod server;
mod state;
mod status;
mod viewer;
mod viewer_channel;

pub(crate) use self::access_code::AccessCode;
pub(crate) use self::address::resolve_listen_address;
pub(crate) use self::host_key::HostKey;
pub(crate) use self::server::SshServer;
pub(crate) use self::state::ServerOptions;

#[cfg(test)]
mod tests;
