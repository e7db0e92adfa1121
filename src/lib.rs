//! The Tower of Hanoi and the Josephus circle in a terminal.
//!
//! Each layer depends only on those listed before it; see `docs/architecture.md`.

pub mod puzzle;

pub mod text;

pub mod parse;

mod checker;

pub mod i18n;

pub mod app;

pub mod editor;

pub mod lesson;

pub mod ui;

pub mod session;

pub mod frontend;

pub mod cli;

#[cfg(test)]
mod testing;
