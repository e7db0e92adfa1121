//! Tests of the program on a pty: input, output, and restoring the terminal.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::pty::{SimulatedLink, Terminal};

/// A command that changes most of the screen in every frame.
pub const HEAVY_OUTPUT_COMMAND: &str = "hanoi 64 --auto --speed 1e9";
/// A duration in which any animation finishes.
const ANIMATION_SETTLE_TIME: Duration = Duration::from_millis(1500);

/// Runs `script` on an 80x24 terminal without latency.
pub fn spawn_script(script: &str) -> Terminal {
    Terminal::spawn(script, (80, 24), SimulatedLink::LOCAL)
}

/// Runs the program with `args`, and waits for its first frame.
pub fn spawn_hanoi(args: &str) -> Terminal {
    let mut terminal = spawn_script(&format!("exec hanoi {args}"));
    terminal.wait_for_text("q quit");
    terminal
}

pub fn get_raw_output(terminal: &Terminal) -> String {
    String::from_utf8_lossy(&terminal.output).into()
}

/// Returns a script that runs `command`, and then prints its exit status if the tty's modes are
/// unchanged.
pub fn wrap_with_mode_check(command: &str) -> String {
    format!(
        r#"before=$(stty -g); {command}; status=$?; [ "$before" = "$(stty -g)" ] && echo "same modes, status $status""#
    )
}

/// Returns a command that writes the process id of `command` to `pid_file` and then runs it.
pub fn wrap_with_pid_file(command: &str, pid_file: &Path) -> String {
    format!("sh -c 'echo $$ >{}; exec {command}'", pid_file.display())
}

pub fn read_pid_file(pid_file: &Path) -> u32 {
    std::fs::read_to_string(pid_file).unwrap().trim().parse().unwrap()
}

/// Sends the signal named `signal`, such as `TERM`, to the process `pid`.
pub fn send_signal(signal: &str, pid: u32) {
    let status = Command::new("sh").arg("-c").arg(format!("kill -{signal} {pid}")).status();
    assert!(status.unwrap().success());
}

/// Returns the raw output of `script`, which runs the program, up to its map panel.
fn capture_output(script: &str) -> String {
    get_raw_output(
        spawn_script(script).wait_for_text("q quit").send_keys("eee").wait_for_text("Map"),
    )
}

fn has_color(output: &str) -> bool {
    output.contains("31m") || output.contains("38;5;")
}

/// Asserts that the command in a [`wrap_with_mode_check`] script exited with `status` and restored
/// every terminal mode.
#[track_caller]
pub fn assert_terminal_restored(terminal: &mut Terminal, status: i32) {
    let screen = terminal.wait_for_text(&format!("same modes, status {status}")).screen();
    assert!(!screen.alternate_screen());
    assert!(!screen.hide_cursor());
    assert!(!screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn keys_and_clicks_step_both_puzzles() {
    let mut terminal = spawn_hanoi("10");
    terminal
        .send_keys("     ")
        .wait_for_text("Move 5 / 1,023")
        .send_keys("\x1b[D")
        .wait_for_text("Move 4 / 1,023");
    terminal.send_keys("\x1b[<0;20;10M\x1b[<0;20;10m").wait_for_text("Move 5 / 1,023");
    terminal
        .send_keys("\t \x1b[6~\x1bOC")
        .wait_for_text("Out 3 / 7")
        .send_keys("\tn4\r")
        .wait_for_text("Move 0 / 15");
    assert!(terminal.send_keys("q").wait_for_exit().success());
}

#[test]
fn terminal_is_restored_after_quitting() {
    for (args, key) in
        [("", "q"), ("", "\x03"), ("", "n\x03"), ("", "ｑ"), ("--speed 100 --exit", "a")]
    {
        let mut terminal = spawn_script(&wrap_with_mode_check(&format!("hanoi {args}")));
        assert_terminal_restored(terminal.wait_for_text("q quit").send_keys(key), 0);
    }
}

#[test]
fn terminal_is_restored_after_a_signal() {
    for (signal, status) in [("HUP", 129), ("INT", 130), ("TERM", 143)] {
        let directory = tempfile::tempdir().unwrap();
        let pid_file = directory.path().join("pid");
        let mut terminal = spawn_script(&wrap_with_mode_check(&wrap_with_pid_file(
            HEAVY_OUTPUT_COMMAND,
            &pid_file,
        )));
        terminal.wait_for_text("q quit").run_for(Duration::from_millis(300));
        // In one case the replies that the program waits for before exiting never arrive.
        terminal.link.replies_to_queries = signal != "TERM";
        terminal.run_for(Duration::from_millis(300));
        send_signal(signal, read_pid_file(&pid_file));
        assert_terminal_restored(&mut terminal, status);
    }
}

#[test]
fn terminal_is_restored_after_an_error() {
    // The program opens more files after entering full-screen mode, so it fails there under the
    // lowest file limit that gets that far.
    let mut terminals = (4..64).map(|max_files| {
        let command =
            format!("sh -c 'ulimit -n {max_files}; exec hanoi 1 --auto --speed 100 --exit'");
        let mut terminal = spawn_script(&wrap_with_mode_check(&command));
        terminal.wait_for_exit();
        terminal
    });
    let mut terminal =
        terminals.find(|terminal| get_raw_output(terminal).contains("\x1b[?1049h")).unwrap();
    assert_terminal_restored(&mut terminal, 2);
    assert!(
        terminal.get_screen_text().contains("hanoi: Too many open files"),
        "{}",
        terminal.get_screen_text()
    );
}

#[test]
fn terminal_is_restored_after_a_panic() {
    // No input is known to make the program panic, so this test runs itself as the child process.
    if std::env::var_os("HANOI_TEST_PANIC").is_some() {
        let _guard = hanoi_tui::frontend::terminal::TerminalGuard::acquire(
            hanoi_tui::session::MouseMode::Reported,
        )
        .unwrap();
        panic!("a panic that must be readable");
    }
    let test_executable = std::env::current_exe().unwrap();
    let test = format!(
        "HANOI_TEST_PANIC=1 '{}' --nocapture restored_after_a_panic",
        test_executable.display()
    );
    let mut terminal =
        Terminal::spawn(&wrap_with_mode_check(&test), (100, 40), SimulatedLink::LOCAL);
    assert_terminal_restored(&mut terminal, 101);
    assert!(get_raw_output(&terminal).contains("\x1b[?1049h"));
    assert!(terminal.get_screen_text().contains("a panic that must be readable"));
}

#[test]
fn program_exits_when_the_terminal_hangs_up() {
    for prelude in ["", "trap '' HUP;"] {
        let mut terminal = spawn_script(&format!("{prelude} exec hanoi 20 --auto"));
        terminal.wait_for_text("q quit").send_keys("\x1b[").run_for(Duration::from_millis(50));
        assert_ne!(terminal.hang_up().wait_for_exit().exit_code(), 101);
    }
}

#[test]
fn suspend_restores_the_terminal_and_pauses_the_clock() {
    let script = wrap_with_mode_check("set -m; hanoi 30 --auto --speed 100") + "; read line; fg";
    let mut terminal = spawn_script(&script.replace("status $status", "status 0"));
    let read_move_number = |terminal: &mut Terminal| -> u32 {
        let text = terminal.wait_for_text("q quit").get_screen_text();
        text.split("Move ")
            .last()
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .replace(',', "")
            .parse()
            .unwrap()
    };
    let before = read_move_number(&mut terminal);
    assert_terminal_restored(terminal.send_keys("\x1a"), 0);
    let after = read_move_number(terminal.run_for(Duration::from_secs(3)).send_keys("\n"));
    assert!(after - before < 300, "{before} then {after}");
    assert!(terminal.screen().alternate_screen());
    assert!(terminal.send_keys("q").wait_for_exit().success());
}

#[test]
fn suspend_is_ignored_without_job_control() {
    spawn_hanoi("").send_keys("\x1a ").wait_for_text("Move 1 / 7");
}

#[test]
fn light_playback_sends_no_query_clears_once_and_writes_nothing_when_idle() {
    let mut terminal = spawn_hanoi("8 --auto --until 3");
    let byte_count = terminal.wait_for_text("paused").run_for(ANIMATION_SETTLE_TIME).output.len();
    assert_eq!(terminal.send_keys("x").run_for(ANIMATION_SETTLE_TIME).output.len(), byte_count);
    let output = get_raw_output(&terminal);
    assert!(!output.contains("\x1b[6n"));
    assert_eq!(output.matches("\x1b[2J").count(), 1);
}

#[test]
fn unresponsive_terminal_receives_the_last_frame() {
    let mut terminal = Terminal::spawn(
        "exec hanoi 30 --auto --speed 5e8",
        (80, 24),
        SimulatedLink { replies_to_queries: false, ..SimulatedLink::LOCAL },
    );
    assert!(terminal.wait_for_text("done").send_keys("q").wait_for_exit().success());
}

#[test]
fn no_cursor_report_leaks_to_the_shell() {
    let mut terminal = Terminal::spawn(
        &format!(r#"{HEAVY_OUTPUT_COMMAND}; echo ended; read line; echo "read [$line]""#),
        (80, 24),
        SimulatedLink::SLOW,
    );
    terminal
        .wait_for_text("q quit")
        .run_for(ANIMATION_SETTLE_TIME)
        .send_keys("q")
        .wait_for_text("ended")
        .run_for(ANIMATION_SETTLE_TIME)
        .send_keys("x\n")
        .wait_for_text("read [x]");
    assert!(get_raw_output(&terminal).contains("\x1b[6n"));
}

#[test]
fn lone_escape_is_the_esc_key() {
    let mut terminal = spawn_hanoi("");
    terminal.send_keys("?").wait_for_text("Keys").send_keys("\x1b");
    terminal.wait_until(|screen| !screen.contents().contains("Keys"));
}

#[test]
fn repeated_key_steps_once_per_press() {
    assert!(
        spawn_hanoi("10")
            .send_keys(&" ".repeat(200))
            .wait_for_text("Move 200 /")
            .run_for(ANIMATION_SETTLE_TIME)
            .get_screen_text()
            .contains("Move 200 /")
    );
}

#[test]
fn long_paste_is_complete_with_or_without_brackets() {
    for paste in ["7,".repeat(1500), format!("\x1b[200~{}\x1b[201~", "7\r".repeat(1500))] {
        spawn_hanoi("josephus")
            .send_keys("n\t\t")
            .send_keys(&paste)
            .send_keys("\r")
            .wait_for_text("Out 0 / 1,500");
    }
}

#[test]
fn full_width_keys_act_as_their_ascii_equivalents() {
    spawn_hanoi("")
        .send_keys("\u{3000}")
        .wait_for_text("Move 1 / 7")
        .send_keys("ｎ１２\r")
        .wait_for_text("12 discs")
        .send_keys("？")
        .wait_for_text("Keys");
}

#[test]
fn resize_redraws_without_input() {
    spawn_hanoi("")
        .resize_window((20, 5))
        .wait_for_text("Too small")
        .resize_window((160, 48))
        .wait_for_text("Binary");
    Terminal::spawn("exec hanoi", (0, 0), SimulatedLink::LOCAL).wait_for_text("Move 0 / 7");
}

#[test]
fn output_uses_only_the_declared_terminal_capabilities() {
    assert!(capture_output("COLORTERM=truecolor hanoi").contains("38;5;"));
    let console_output = capture_output("TERM=linux hanoi");
    assert!(has_color(&console_output));
    assert!(!console_output.contains("38;"));
    assert!(!console_output.contains('╭'));
    assert!(console_output.contains('┌'));
    assert!(capture_output("LANG=C hanoi").is_ascii());
    spawn_script("LANG=zh_CN.UTF-8 hanoi").wait_for_text("步数 0 / 7");
}

#[test]
fn options_and_no_color_override_the_terminal_capabilities() {
    for script in ["NO_COLOR=1 hanoi 8", "hanoi 8 --color never"] {
        let output = capture_output(script);
        assert!(!has_color(&output), "{script}");
        assert!(output.contains("██████"), "{script}");
    }
    assert!(has_color(&capture_output("NO_COLOR=1 hanoi --color always")));
    assert!(capture_output("hanoi --ascii").is_ascii());
    assert!(!capture_output("hanoi --no-mouse").contains("?1000h"));
}

#[test]
fn piped_program_can_read_the_terminal_before_the_replay_starts() {
    let mut terminal =
        spawn_script("(read discs; hanoi moves $discs | sed 3d) | hanoi replay --auto --speed 50");
    terminal
        .wait_for_text("Waiting for moves")
        .send_keys("3\n")
        .wait_for_text("Illegal move at line 3");
    terminal.wait_for_text("Move 2 / 2").send_keys("\x1b[D").wait_for_text("Move 1 / 2");
}

#[test]
fn replay_pauses_at_the_first_suboptimal_move() {
    let mut terminal =
        spawn_script("printf 'A B\\nA C\\nB A\\nA C\\n' | hanoi replay --auto --speed 50");
    assert!(
        terminal
            .wait_for_text("Move 3 (line 3)")
            .run_for(ANIMATION_SETTLE_TIME)
            .get_screen_text()
            .contains("Move 3 / 4")
    );
    terminal.send_keys("a").wait_for_text("Move 4 / 4");
}

#[test]
fn text_commands_prompt_for_input_on_a_terminal() {
    let mut terminal = spawn_script("hanoi moves; hanoi order");
    terminal
        .wait_for_text("Number of discs")
        .send_keys("1\n")
        .wait_for_text("Total: 1 move")
        .send_keys("0\n")
        .wait_for_text("Number of people");
    terminal
        .send_keys("2\n")
        .wait_for_text("First M")
        .send_keys("2 5\n")
        .wait_for_text("person 2")
        .send_keys("6\n")
        .wait_for_text("Person 2 leaves (password 6)");
}

#[test]
fn file_output_shows_progress_and_an_interrupted_recording_changes_no_file() {
    let directory = tempfile::tempdir().unwrap();
    let existing_file = directory.path().join("old.gif");
    let path = existing_file.display();
    assert!(
        get_raw_output(
            spawn_script(&format!("hanoi moves 21 --format pairs >{path}; echo ended"))
                .wait_for_text("ended")
        )
        .contains('%')
    );
    std::fs::write(&existing_file, "original contents").unwrap();
    let mut terminal = spawn_script(&format!("exec hanoi 64 --duration 600 --record {path}"));
    assert!(!terminal.wait_for_text("%").send_keys("\x03").wait_for_exit().success());
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
    assert_eq!(std::fs::read_to_string(existing_file).unwrap(), "original contents");
}

#[test]
#[ignore = "needs the sshd that .ci/run starts, and its client configuration in HANOI_SSH_CONFIG"]
fn program_runs_over_sshd_and_exits_with_the_connection() {
    let (config, program) =
        (std::env::var("HANOI_SSH_CONFIG").unwrap(), env!("CARGO_BIN_EXE_hanoi"));
    let directory = tempfile::tempdir().unwrap();
    let pid_file = directory.path().join("pid");
    let ssh = format!("ssh -F {config}");
    spawn_script(&format!("{ssh} -T test {program}; echo status $?"))
        .wait_for_text("use ssh -t")
        .wait_for_text("status 2");
    let mut terminal = spawn_script(&format!(
        "exec {ssh} -tt test 'echo $$ >{}; exec {program} 10'",
        pid_file.display()
    ));
    terminal
        .wait_for_text("Move 0 / 1,023")
        .send_keys("   ")
        .wait_for_text("Move 3 / 1,023")
        .send_keys("+++++++a")
        .wait_for_text("done");

    let pid = read_pid_file(&pid_file).to_string();
    let is_running = || {
        let state = Command::new("ps").args(["-o", "state=", "-p", &pid]).output().unwrap().stdout;
        state.first().is_some_and(|&state| state != b'Z')
    };
    assert!(is_running());
    send_signal("KILL", terminal.pid());
    terminal.run_for(Duration::from_secs(1));
    assert!(!is_running());
}
