//! Tests of `--serve` with the real OpenSSH client, and with plink and dbclient, on a pty. Every
//! server listens on the loopback.

mod fixtures;
mod limits;
mod login;
mod viewers;
