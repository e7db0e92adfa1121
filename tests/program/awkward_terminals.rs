//! Tests of the program with unusual terminals, keyboard layouts, locales and parent processes.

use std::time::{Duration, SystemTime};

use crate::pty::{SimulatedLink, Terminal};
use crate::terminal::{HEAVY_OUTPUT_COMMAND, get_raw_output, spawn_hanoi, spawn_script};

#[test]
fn dumb_terminal_error_suggests_the_text_commands() {
    let mut terminal = spawn_script("export TERM=dumb; hanoi; echo status $?; hanoi moves 1");
    terminal.wait_for_text("hanoi moves").wait_for_text("status 2").wait_for_text("Total: 1 move");
    assert!(!terminal.output.contains(&0x1b));
}

#[test]
fn chinese_requires_a_capable_terminal_unless_requested() {
    for variables in ["LANG=zh_CN.GBK", "LC_ALL=C LANGUAGE=zh", "TERM=linux LANG=zh_CN.UTF-8"] {
        spawn_script(&format!("{variables} exec hanoi")).wait_for_text("Move 0 / 7");
        for command in ["--lang zh", "--lang zh play", "play --lang zh"] {
            spawn_script(&format!("{variables} exec hanoi {command}")).wait_for_text("步数 0");
        }
    }
    let mut terminal = spawn_script("TERM=linux LANG=zh_CN.UTF-8 hanoi moves 1; echo ended");
    assert!(!terminal.wait_for_text("ended").get_screen_text().is_ascii());
}

#[test]
fn output_has_no_line_feeds_or_tabs() {
    let mut terminal = spawn_hanoi("4 --auto --speed 10");
    // A tty may translate line feeds and tabs, and older Windows consoles ignore vertical tabs.
    let output = &terminal.wait_for_text("Move 15 /").output;
    for byte in b"\n\t\x0b" {
        assert!(!output.contains(byte), "{byte:#04x}");
    }
}

#[test]
fn terminal_is_not_queried_until_it_has_a_size() {
    let mut terminal =
        Terminal::spawn(&format!("exec {HEAVY_OUTPUT_COMMAND}"), (0, 0), SimulatedLink::LOCAL);
    terminal.wait_for_text("q quit").send_keys("?").wait_for_text("Keys");
    assert!(!get_raw_output(&terminal).contains("\x1b[6n"));
    terminal
        .resize_window((100, 30))
        .send_keys("?")
        .wait_until(|screen| screen.rows(0, 100).last().is_some_and(|row| row.contains("q quit")));
    assert!(get_raw_output(terminal.send_keys("?").wait_for_text("Keys")).contains("\x1b[6n"));
}

#[test]
fn other_keyboard_layouts_map_to_us_keys_outside_dialogs() {
    let mut terminal = spawn_hanoi("");
    terminal.send_keys("ъ").wait_for_text("4 discs").send_keys("З&é").wait_for_text("Move 1 /");
    terminal.send_keys("тж").wait_for_text("▸ ж").send_keys("\x15й").wait_for_text("▸ й");
    assert!(
        terminal
            .send_keys("\x155\n")
            .wait_for_text("5 discs")
            .send_keys("й")
            .wait_for_exit()
            .success()
    );
}

#[test]
fn wheel_steps_unless_the_mouse_is_disabled() {
    let (wheel_down, wheel_up) = ("\x1b[<65;20;10M", "\x1b[<64;20;10M");
    spawn_hanoi("")
        .send_keys(&wheel_down.repeat(3))
        .wait_for_text("Move 3 / 7")
        .send_keys(wheel_up)
        .wait_for_text("Move 2 / 7");
    let mut terminal = spawn_hanoi("--no-mouse");
    assert!(get_raw_output(&terminal).contains("\x1b[?1007l"));
    terminal.send_keys("q").wait_for_exit();
    assert!(get_raw_output(&terminal).contains("\x1b[?1007h"));
}

#[test]
fn cursor_is_visible_only_at_the_dialog_caret() {
    let mut terminal = spawn_hanoi("josephus");
    for (keys, text_before_caret) in
        [("n\t12汉3", "▸ 12汉3"), ("\x1b[D\x1b[D", "▸ 12"), ("\x0c\x1b[D", "▸ 1")]
    {
        terminal.send_keys(keys).wait_until(|screen| {
            let (row, column) = screen.cursor_position();
            !screen.hide_cursor()
                && screen.contents_between(row, 0, row, column).ends_with(text_before_caret)
        });
    }
    terminal
        .send_keys("\x1b")
        .wait_until(|screen| screen.hide_cursor() && !screen.contents().contains('汉'));
}

#[test]
fn wall_clock_playback_keeps_running_while_suspended() {
    let mut terminal =
        spawn_script("set -m; hanoi 32 --at now --auto; echo stopped; read line; fg");
    terminal
        .wait_for_text("q quit")
        .send_keys("\x1a")
        .wait_for_text("stopped")
        .run_for(Duration::from_secs(4));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let text = terminal.send_keys("\n").wait_for_text("q quit").get_screen_text().replace(',', "");
    let move_number = text.rsplit("Move ").next().unwrap().split(' ').next().unwrap();
    assert!(move_number.parse::<u64>().unwrap() >= now - 1, "{move_number} at {now}");
}

#[test]
fn pipeline_or_script_can_be_suspended() {
    for job in ["hanoi moves 3 | hanoi replay", "sh -c 'hanoi; true'"] {
        // The shell may see a script stop before the program inside it does, which could then still
        // read a line from the terminal. So the signal to resume is sent through a FIFO.
        let directory = tempfile::tempdir().unwrap();
        let pipe = directory.path().join("pipe");
        let mut terminal = spawn_script(&format!(
            "mkfifo '{0}'; set -m; {job}; echo stopped; read line < '{0}'; fg",
            pipe.display()
        ));
        terminal.wait_for_text("q quit").send_keys("\x1a").wait_for_text("stopped");
        std::fs::write(pipe, "\n").unwrap();
        terminal.wait_for_text("q quit");
    }
}

#[test]
#[ignore = "needs tini"]
fn suspend_is_ignored_under_an_init_process() {
    spawn_script("exec tini -s hanoi")
        .wait_for_text("q quit")
        .send_keys("\x1a ")
        .wait_for_text("Move 1 / 7");
}

#[test]
#[ignore = "needs tmux and screen"]
fn multiplexer_over_ssh_is_limited_to_the_slow_link_rate() {
    const MEASUREMENT_DURATION: Duration = Duration::from_secs(4);
    let directory = tempfile::tempdir().unwrap();
    let tmux = format!("tmux -f /dev/null -S {}/socket new", directory.path().display());
    for multiplexer in [&tmux, "screen -c /dev/null"] {
        let script = format!("SSH_CONNECTION=far exec {multiplexer} {HEAVY_OUTPUT_COMMAND}");
        let mut terminal = Terminal::spawn(&script, (80, 24), SimulatedLink::LOCAL);
        let initial_bytes =
            terminal.wait_for_text("q quit").run_for(Duration::from_secs(1)).output.len();
        let sent_bytes = terminal.run_for(MEASUREMENT_DURATION).output.len() - initial_bytes;
        terminal.send_keys("q").wait_for_exit();
        let link_capacity_bytes =
            SimulatedLink::SLOW.bytes_per_second * MEASUREMENT_DURATION.as_secs_f64();
        assert!(
            (1..link_capacity_bytes as usize).contains(&sent_bytes),
            "{multiplexer}: {sent_bytes}"
        );
    }
}

#[test]
#[ignore = "needs screen and the sources of locales"]
fn gnu_screen_renders_correctly_in_a_chinese_locale() {
    let directory = tempfile::tempdir().unwrap();
    let locales = directory.path().display();
    assert!(
        spawn_script(&format!("localedef -i zh_CN -f UTF-8 {locales}/zh_CN.UTF-8"))
            .wait_for_exit()
            .success()
    );
    let capture_rows = |command: &str| {
        let mut terminal =
            spawn_script(&format!("LOCPATH={locales} LANG=zh_CN.UTF-8 exec {command}"));
        let text = terminal
            .wait_for_text("步数 0 / 7")
            .run_for(Duration::from_millis(300))
            .get_screen_text();
        terminal.send_keys("q").wait_for_exit();
        text.lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(capture_rows("screen -U -c /dev/null hanoi"), capture_rows("hanoi --ascii"));
}
