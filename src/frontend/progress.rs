//! A progress bar for long-running output to a file.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The resolution of the bar, since `indicatif` cannot count to a `u128` total.
const TICK_COUNT: u64 = 10_000;

/// A progress bar on standard error, hidden unless that is a terminal, and cleared when dropped.
pub(super) struct StderrProgressBar {
    bar: ProgressBar,
    total_units: f64,
}

impl StderrProgressBar {
    /// Returns an empty bar for `total_units` units of work.
    pub(super) fn new(total_units: u128) -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}%")
            .expect("the template is valid");
        let bar = ProgressBar::new(TICK_COUNT)
            .with_style(style.progress_chars("=> "))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, total_units: total_units as f64 }
    }

    /// Updates the bar to show that `completed_units` of the total are done.
    pub(super) fn set_completed(&self, completed_units: u128) {
        self.bar
            .set_position((completed_units as f64 / self.total_units * TICK_COUNT as f64) as u64);
    }
}
