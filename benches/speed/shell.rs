//! Runs and times shell commands.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::measure::{compute_median, measure_seconds};

/// Runs scripts in a temporary directory, with `hanoi` and `baseline` available as commands and
/// standard output discarded.
pub struct Shell(tempfile::TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn directory(&self) -> &Path {
        self.0.path()
    }

    /// Runs `script`, and returns whether its exit status is 0.
    pub fn run_script(&self, script: &str) -> bool {
        self.build_command(&["sh", "-c"], script).status().unwrap().success()
    }

    /// Returns the median seconds of `run_count` runs of `script`. Panics if a run fails.
    pub fn time_script(&self, script: &str, run_count: usize) -> f64 {
        compute_median(
            (0..run_count)
                .map(|_| measure_seconds(|| assert!(self.run_script(script), "{script}"))),
        )
    }

    /// Runs `script`, and returns its peak memory with the unit, or `?` without GNU `time`.
    pub fn measure_peak_memory(&self, script: &str) -> String {
        let status =
            self.build_command(&["time", "-f", "%M", "-o", "memory", "sh", "-c"], script).status();
        let report = status.and_then(|_| fs::read_to_string(self.directory().join("memory"))).ok();
        report
            .and_then(|report| report.trim().parse::<f64>().ok())
            .map_or("?".into(), |kibibytes| format!("{:.0} MiB", kibibytes / 1024.0))
    }

    pub fn get_file_kilobytes(&self, file_name: &str) -> u64 {
        fs::metadata(self.directory().join(file_name)).unwrap().len() / 1000
    }

    /// Returns a command that runs `launcher` with `script` as its last argument.
    fn build_command(&self, launcher: &[&str], script: &str) -> Command {
        let hanoi_directory = Path::new(env!("CARGO_BIN_EXE_hanoi")).parent().unwrap();
        let bench_path = env::current_exe().unwrap();
        let mut command = Command::new(launcher[0]);
        command
            .args(&launcher[1..])
            .arg(format!("baseline() {{ '{}' baseline \"$@\"; }}; {script}", bench_path.display()))
            .current_dir(self.directory())
            .stdout(Stdio::null())
            .env("PATH", format!("{}:{}", hanoi_directory.display(), env::var("PATH").unwrap()))
            .env("LANGUAGE", "en");
        command
    }
}
