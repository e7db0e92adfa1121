//! Helpers that the unit tests of every layer share.

use proptest::test_runner::{Config, RngSeed};

/// Returns a configuration that runs `cases` cases from a fixed seed, so that failures reproduce.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// Creates a terminal emulator with a blank screen.
pub(crate) fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}
