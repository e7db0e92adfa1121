//! Starts teachers and OpenSSH clients on a pty.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::pty::{SimulatedLink, Terminal};
use crate::terminal::{spawn_script, wrap_with_mode_check};

/// A duration slightly over the server's two-minute stall timeout plus its ping interval.
pub const LONGER_THAN_STALL_TIMEOUT: Duration = Duration::from_secs(130);

/// Options that ignore the user's configuration, keys and agent, and leave every prompt enabled.
pub const ISOLATION_OPTIONS: &str = "-F /dev/null -o IdentityFile=none -o IdentityAgent=none \
                                     -o UserKnownHostsFile=/dev/null -o GlobalKnownHostsFile=/dev/null";

/// Returns `join_command` with `options` added. The host key is accepted without a prompt.
pub fn build_ssh_command(join_command: &str, options: &str) -> String {
    let ssh = format!("ssh {ISOLATION_OPTIONS} -o StrictHostKeyChecking=no {options}");
    join_command.replacen("ssh", &ssh, 1)
}

/// Runs `join_command` in a shell that afterwards reports the exit status and terminal modes.
pub fn spawn_viewer(join_command: &str) -> Terminal {
    spawn_script(&wrap_with_mode_check(&build_ssh_command(join_command, "")))
}

/// Runs `script` on a terminal that is wide enough for any message to fit on one row.
pub fn spawn_on_wide_terminal(script: &str) -> Terminal {
    Terminal::spawn(script, (200, 24), SimulatedLink::LOCAL)
}

/// Runs `command` with `--serve 0`, and returns its terminal and the join command that it displays.
pub fn spawn_teacher(command: &str, home: &TempDir) -> (Terminal, String) {
    let home = home.path().display();
    let mut terminal =
        spawn_script(&format!("tty >{home}/tty; HOME={home} exec {command} --serve 0"));
    let text = terminal.wait_for_text("0 watching").wait_for_text("SHA256:").get_screen_text();
    let join_command = text.split("Join: ").nth(1).unwrap().split("   ").next().unwrap();
    (terminal, join_command.into())
}

/// Runs `ssh-keygen` with `args` in `directory`, and returns its standard output.
pub fn run_ssh_keygen(directory: &Path, args: &[&str]) -> String {
    let output = Command::new("ssh-keygen").args(args).current_dir(directory).output().unwrap();
    assert!(output.status.success(), "ssh-keygen {args:?}");
    String::from_utf8(output.stdout).unwrap()
}
