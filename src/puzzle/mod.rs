//! The two puzzles as pure models, with no I/O and no clock.

pub mod hanoi;
pub mod josephus;
