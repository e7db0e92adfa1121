//! Tests of the SSH server.

mod class;
mod connections;
mod fixtures;
mod viewers;
