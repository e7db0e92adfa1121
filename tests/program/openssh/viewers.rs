//! Tests of a teacher and viewers during a session, and at its end.

use std::time::Duration;

use super::fixtures::{build_ssh_command, spawn_teacher, spawn_viewer};
use crate::pty::{SimulatedLink, Terminal};
use crate::serving::{HeadlessServer, create_home_directory};
use crate::terminal::{
    HEAVY_OUTPUT_COMMAND, assert_terminal_restored, get_raw_output, send_signal, spawn_script,
    wrap_with_mode_check,
};

#[test]
#[ignore = "needs OpenSSH"]
fn viewers_follow_detach_rejoin_and_quit() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher("hanoi 8", &home);
    let [mut first_viewer, mut second_viewer] = [(); 2].map(|()| spawn_viewer(&join_command));
    teacher.wait_for_text("2 watching").send_keys("   ").wait_for_text("Move 3 /");
    first_viewer
        .wait_for_text("Move 3 /")
        .send_keys("  ")
        .wait_for_text("Move 5 /")
        .wait_for_text("Esc rejoins");
    teacher.send_keys("\x1a\x1b[D").wait_for_text("Move 2 /");
    second_viewer.wait_for_text("Move 2 /").resize_window((120, 40)).send_keys("\x1a");
    first_viewer
        .send_keys(" ")
        .wait_for_text("Move 6 /")
        .send_keys("\x1b")
        .wait_for_text("Move 2 /")
        .wait_for_text("Following");
    assert_terminal_restored(first_viewer.send_keys("q"), 0);
    teacher.wait_for_text("1 watching").send_keys("\t").wait_for_text("Out 0 / 7");
    let last_row = second_viewer.wait_for_text("Out 0 / 7").screen().rows(0, 120).last().unwrap();
    assert!(last_row.contains("Following"), "{last_row}");
    assert!(teacher.send_keys("q").wait_for_exit().success());
    assert_terminal_restored(second_viewer.wait_for_text("the server has ended"), 0);
}

#[test]
#[ignore = "needs OpenSSH"]
fn teacher_sees_the_answers_and_a_viewer_resumes_theirs() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher("hanoi learn towers", &home);
    let [mut first_viewer, mut second_viewer] = [(); 2].map(|()| spawn_viewer(&join_command));
    teacher.wait_for_text("2 watching").send_keys(" ").wait_for_text("Page 2 /");
    first_viewer.wait_for_text("Page 2 /").send_keys("abacbc").wait_for_text("well done");
    teacher.wait_for_text("1 / 2 answered").send_keys("\x1b[6~").wait_for_text("100% right");
    assert!(!teacher.send_keys(" ").wait_for_text("Page 3 /").get_screen_text().contains("SHA256"));
    first_viewer.wait_for_text("Page 3 /").send_keys("\x1b[D").wait_for_text("Esc rejoins");
    teacher
        .wait_for_text("2 watching, 1 following")
        .send_keys("\x1b[F")
        .wait_for_text("1/1 Two discs");
    first_viewer.send_keys("\x1b").wait_for_text("Score 1 / 10").wait_for_text("Following");
    second_viewer.wait_for_text("Score 0 / 10");

    let screen = first_viewer.get_screen_text();
    let user_name = screen.split_whitespace().find(|word| word.contains('+')).unwrap();
    let (code, _) = user_name.split_once('+').unwrap();
    spawn_viewer(&join_command.replace(code, user_name)).wait_for_text("Score 1 / 10");
    assert_terminal_restored(first_viewer.wait_for_text("another connection"), 0);
}

#[test]
#[ignore = "needs OpenSSH"]
fn viewer_environment_selects_colors_and_language() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--lang zh", home.path());
    let capture_output = |variables: &str, options, phrase| {
        let command =
            format!("{variables} exec {}", build_ssh_command(&server.join_command, options));
        get_raw_output(
            spawn_script(&command).wait_for_text(phrase).run_for(Duration::from_millis(100)),
        )
    };
    let default_output = capture_output("LANG=C", "", "步数 0 / 7");
    assert!(default_output.contains("38;5;"));
    assert!(default_output.contains('╭'));
    assert!(capture_output("LANG=en_GB.UTF-8", "-o SendEnv=LANG", "Move 0 / 7").contains('╭'));
    assert!(capture_output("LANG=zh_CN.GBK", "-o SendEnv=LANG", "Move 0 / 7").is_ascii());
    assert!(!capture_output("TERM=linux", "", "Move 0 / 7").contains("38;5;"));
}

#[test]
#[ignore = "needs OpenSSH"]
fn sigterm_restores_every_terminal_and_leaks_no_reply_to_a_shell() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher(HEAVY_OUTPUT_COMMAND, &home);
    let server =
        HeadlessServer::spawn(HEAVY_OUTPUT_COMMAND.trim_start_matches("hanoi"), home.path());
    for (join_command, pid) in
        [(&server.join_command, server.process.id()), (&join_command, teacher.pid())]
    {
        let script = wrap_with_mode_check(&build_ssh_command(join_command, ""))
            + r#"; read line; echo "read [$line]""#;
        let mut viewer = Terminal::spawn(&script, (80, 24), SimulatedLink::SLOW);
        viewer.wait_for_text("Following").run_for(Duration::from_secs(2));
        send_signal("TERM", pid);
        assert_terminal_restored(&mut viewer, 0);
        viewer.run_for(Duration::from_secs(1)).send_keys("x\n").wait_for_text("read [x]");
    }
    assert!(!teacher.wait_for_exit().success());
    assert!(!teacher.screen().alternate_screen());
}

#[test]
#[ignore = "needs OpenSSH"]
fn sigterm_restores_viewers_while_the_teacher_output_is_stopped() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher(HEAVY_OUTPUT_COMMAND, &home);
    let mut viewer = spawn_viewer(&join_command);
    viewer.wait_for_text("Following");
    // Raw mode disables flow control, so it is enabled again for Ctrl-S to stop the output.
    let enable_flow_control = format!("stty ixon <$(cat {}/tty)", home.path().display());
    assert!(spawn_script(&enable_flow_control).wait_for_exit().success());
    teacher.send_keys("\x13").run_for(Duration::from_secs(1));
    send_signal("TERM", teacher.pid());
    assert_terminal_restored(viewer.wait_for_text("the server has ended"), 0);
}
