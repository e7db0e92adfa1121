//! The front ends, which connect the application to a terminal, SSH clients, a recording file or
//! standard output.

pub(crate) mod output;
mod progress;
pub(crate) mod record;
#[cfg(feature = "serve")]
pub(crate) mod ssh;
mod stdout;
pub mod terminal;
