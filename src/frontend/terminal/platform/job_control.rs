//! Detects whether a shell could resume this process after it is suspended.

use std::fs;

use rustix::process::{self, Pid};
use signal_hook::consts::SIGTSTP;

/// Returns whether a shell with job control runs this process. None does under `ssh -t host hanoi`,
/// or under an init process such as tini.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
        && has_job_control_parent().unwrap_or(true)
}

/// Returns whether the nearest ancestor outside this process group ignores or catches SIGTSTP, as a
/// shell with job control does. Returns `None` without Linux's `/proc`.
fn has_job_control_parent() -> Option<bool> {
    let mut parent = process::getppid()?;
    while read_status_field(parent, "NSpgid")?.parse() == Ok(process::getpgrp().as_raw_pid()) {
        parent = Pid::from_raw(read_status_field(parent, "PPid")?.parse().ok()?)?;
    }
    let read_signal_mask =
        |field| u128::from_str_radix(&read_status_field(parent, field)?, 16).ok();
    Some((read_signal_mask("SigIgn")? | read_signal_mask("SigCgt")?) & (1 << (SIGTSTP - 1)) != 0)
}

/// Returns the last word of `field` in `/proc/PID/status` for the process `pid`.
fn read_status_field(pid: Pid, field: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{}/status", pid.as_raw_pid())).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
    line.split_whitespace().next_back().map(Into::into)
}
