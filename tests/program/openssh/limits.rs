//! Tests of what a viewer sees at each of the limits in `docs/serving.md`.

use std::net::TcpListener;
use std::time::Duration;

use super::fixtures::{
    LONGER_THAN_STALL_TIMEOUT, build_ssh_command, spawn_on_wide_terminal, spawn_teacher,
    spawn_viewer,
};
use crate::pty::{SimulatedLink, Terminal};
use crate::serving::{HeadlessServer, connect_client, create_home_directory};
use crate::terminal::{
    HEAVY_OUTPUT_COMMAND, assert_terminal_restored, read_pid_file, send_signal, spawn_script,
    wrap_with_mode_check, wrap_with_pid_file,
};

#[test]
#[ignore = "needs OpenSSH"]
fn commands_subsystems_and_forwarding_are_refused() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--code class", home.path());
    // The destination that a forwarding would reach if it were accepted.
    let target = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, directory) = (target.local_addr().unwrap(), home.path().display());
    let build_command = |options: &str| build_ssh_command(&server.join_command, options);
    let forward_only = "-N -o ExitOnForwardFailure=yes";
    for (command, expected_message, expected_status) in [
        (build_command("").replace("class@", "clasp@"), "Permission denied", 255),
        (build_command("-T"), "use ssh -t", 2),
        (format!("TERM=dumb {}", build_command("")), "TERM=dumb", 2),
        (format!("{} touch {directory}/created", build_command("-t")), "runs nothing", 2),
        (format!("{} sftp", build_command("-s")), "subsystem request failed", 255),
        (build_command(&format!("-W {address}")), "administratively prohibited", 255),
        (
            build_command(&format!("{forward_only} -R 127.0.0.1:0:{address}")),
            "forwarding failed",
            255,
        ),
        (
            build_command(&format!("{forward_only} -R {directory}/created:{address}")),
            "forwarding failed",
            255,
        ),
    ] {
        spawn_on_wide_terminal(&format!("{command}; echo status $?"))
            .wait_for_text(expected_message)
            .wait_for_text(&format!("status {expected_status}"));
    }
    target.set_nonblocking(true).unwrap();
    assert!(target.accept().is_err());
    assert!(!home.path().join("created").exists());
}

#[test]
#[ignore = "needs OpenSSH"]
fn viewer_limit_and_input_rate_limit_are_reported() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--public --max-viewers 1", home.path());
    let mut viewer = spawn_viewer(&server.join_command);
    viewer.wait_for_text("Move 0 / 7");
    assert_terminal_restored(
        spawn_viewer(&server.join_command).wait_for_text("the class is full"),
        2,
    );
    assert_terminal_restored(
        viewer.send_keys(&"x".repeat(3000)).wait_for_text("200 keys a second"),
        2,
    );
    spawn_viewer(&server.join_command).wait_for_text("Move 0 / 7");
}

#[tokio::test]
#[ignore = "needs OpenSSH"]
async fn evicted_login_is_told_the_reason_in_ascii() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("--public --lang zh", home.path());
    // With `-N` the client requests no shell, so its login stays pending.
    let mut oldest_client =
        spawn_on_wide_terminal(&build_ssh_command(&server.join_command, "-v -N"));
    oldest_client.wait_for_text("Authenticated to");
    let mut newer_clients = Vec::new();
    for _ in 0..128 {
        let mut connection = connect_client(&server, russh::client::Config::default()).await;
        assert!(connection.authenticate_none("anyone").await.unwrap().success());
        newer_clients.push(connection);
    }
    oldest_client.wait_for_text("Too many logins are in progress");
}

#[test]
#[ignore = "needs OpenSSH"]
fn window_limit_is_reported() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("", home.path());
    Terminal::spawn(&build_ssh_command(&server.join_command, ""), (320, 110), SimulatedLink::LOCAL)
        .wait_for_text("The limit for a window is 300x100");
}

#[test]
#[ignore = "needs OpenSSH"]
fn circle_limit_is_reported() {
    let home = create_home_directory();
    let server = HeadlessServer::spawn("josephus 10000", home.path());
    let mut viewer = spawn_viewer(&server.join_command);
    viewer
        .wait_for_text("Following")
        .send_keys("]")
        .wait_for_text("your own circle is 10,000 people");
}

#[test]
#[ignore = "needs OpenSSH"]
fn stopped_viewer_delays_nobody_and_catches_up() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher(HEAVY_OUTPUT_COMMAND, &home);
    let script = format!("exec {}", build_ssh_command(&join_command, ""));
    let [mut stopped_viewer, mut other_viewer] = [(); 2].map(|()| spawn_script(&script));
    stopped_viewer.wait_for_text("Following").run_for(Duration::from_millis(500));
    send_signal("STOP", stopped_viewer.pid());
    let bytes_before = stopped_viewer.run_for(Duration::from_millis(200)).output.len();
    other_viewer.wait_for_text("Following").run_for(Duration::from_secs(3));
    teacher.send_keys("n5\r").wait_for_text("Move 0 / 31");
    other_viewer.wait_for_text("Move 0 / 31");
    send_signal("CONT", stopped_viewer.pid());
    let backlog_bytes = stopped_viewer.wait_for_text("Move 0 / 31").output.len() - bytes_before;
    assert!(backlog_bytes < 12_000, "{backlog_bytes} bytes were queued");
}

#[test]
#[ignore = "needs OpenSSH"]
fn viewer_stopped_beyond_the_stall_timeout_is_restored_on_resuming() {
    let home = create_home_directory();
    let (mut teacher, join_command) = spawn_teacher(HEAVY_OUTPUT_COMMAND, &home);
    let pid_file = home.path().join("pid");
    let command = wrap_with_pid_file(&build_ssh_command(&join_command, ""), &pid_file);
    let mut viewer =
        spawn_script(&(wrap_with_mode_check(&command) + r#"; read line; echo "read [$line]""#));
    viewer.wait_for_text("Following").run_for(Duration::from_millis(500));
    send_signal("STOP", read_pid_file(&pid_file));
    teacher
        .wait_for_text("1 watching")
        .run_for(LONGER_THAN_STALL_TIMEOUT)
        .wait_for_text("0 watching");
    send_signal("CONT", read_pid_file(&pid_file));
    assert_terminal_restored(viewer.wait_for_text("did not respond for 2 minutes"), 2);
    viewer.send_keys("x\n").wait_for_text("read [x]");
}
