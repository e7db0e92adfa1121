//! `--serve` with real `ssh` clients on the loopback interface, compared with sshd running
//! `tmux attach -r` for each. Budget: half the CPU of that baseline.

use std::time::{Duration, Instant};
use std::{fs, iter};

use crate::measure::{
    compute_median, format_duration, print_table_header, read_cpu_seconds, read_memory_mebibytes,
};
use crate::pty::{SimulatedLink, Terminal};
use crate::shell::Shell;
use crate::terminal::spawn_in_terminal;
use crate::viewer_pool::{SSH_COMMAND, ViewerPool, find_free_port};

const VIEWER_COUNT: usize = 100;
const TEACHER_COMMAND: &str = "hanoi 8 --auto --loop";
const MEASUREMENT_DURATION: Duration = Duration::from_secs(10);

fn spawn_locally(command: &str) -> Terminal {
    spawn_in_terminal(command, (80, 24), SimulatedLink::LOCAL)
}

fn benchmark_builtin_server(shell: &Shell) {
    let (port, directory) = (find_free_port(), shell.directory().display());
    let mut teacher = spawn_locally(&format!(
        "{TEACHER_COMMAND} --serve {port} --code class --host-key {directory}/host"
    ));
    let id = teacher.wait_for_text("0 watching").pid();
    print_server_cost_row(
        "`--serve`",
        &mut teacher,
        &format!("{SSH_COMMAND} -p {port} class@127.0.0.1"),
        &[id],
    );
    teacher.send_keys("q").wait_for_exit();
}

/// Returns the sum of `read_metric` over `process_ids` and all their descendants.
fn sum_over_process_trees(process_ids: &[u32], read_metric: fn(u32) -> Option<f64>) -> f64 {
    let sum_subtree = |&id: &u32| {
        let children = fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        let child_ids: Vec<_> =
            children.unwrap_or_default().split(' ').flat_map(str::parse).collect();
        read_metric(id).unwrap_or(0.0) + sum_over_process_trees(&child_ids, read_metric)
    };
    process_ids.iter().map(sum_subtree).sum()
}

/// Connects the viewers with `join_command`, and prints the CPU and memory that
/// `server_process_ids` use, and the median delay from the teacher's key to the last viewer's
/// screen.
fn print_server_cost_row(
    label: &str,
    teacher: &mut Terminal,
    join_command: &str,
    server_process_ids: &[u32],
) {
    let viewers = ViewerPool::connect(join_command, iter::repeat_n((80, 24), VIEWER_COUNT));
    teacher.run_for(Duration::from_secs(2));
    let initial_cpu_seconds = sum_over_process_trees(server_process_ids, read_cpu_seconds);
    teacher.run_for(MEASUREMENT_DURATION);
    let cpu = 100.0
        * (sum_over_process_trees(server_process_ids, read_cpu_seconds) - initial_cpu_seconds)
        / MEASUREMENT_DURATION.as_secs_f64();
    let memory = sum_over_process_trees(server_process_ids, |id| {
        read_memory_mebibytes(id, "smaps_rollup", "Pss:")
    });
    let latency = compute_median((0..9).map(|_| {
        viewers.help_receiver.try_iter().for_each(drop);
        let key_time = Instant::now();
        teacher.send_keys("?").wait_for_text("Keys");
        let last_time = (0..VIEWER_COUNT)
            .map(|_| viewers.help_receiver.recv_timeout(MEASUREMENT_DURATION).unwrap())
            .max();
        teacher.send_keys("?").run_for(Duration::from_millis(700));
        last_time.unwrap().duration_since(key_time).as_secs_f64()
    }));
    println!("| {label} | {cpu:.1}% | {memory:.0} MiB | {} |", format_duration(latency));
}

/// Measures sshd with tmux. Prints nothing unless both are installed and the user is root.
fn benchmark_sshd_with_tmux(shell: &Shell) {
    let (port, directory) = (find_free_port(), shell.directory().display());
    let tmux = format!("tmux -u -f /dev/null -S {directory}/tmux");
    let config = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {directory}/host\nAuthorizedKeysFile {directory}/user.pub\n\
         AuthenticationMethods publickey\nPidFile none\nStrictModes no\nUsePAM yes\n\
         ForceCommand exec {tmux} attach -r\n"
    );
    fs::write(shell.directory().join("config"), config).unwrap();
    if !shell.run_script("[ $(id -u) = 0 ] && tmux -V && ssh-keygen -qt ed25519 -N '' -f user && /usr/sbin/sshd -tf config") {
        return;
    }
    let sshd = spawn_locally(&format!("/usr/sbin/sshd -D -f {directory}/config"));
    let session = format!(
        r"{tmux} new {TEACHER_COMMAND} \; set status off \; run 'echo #{{pid}} >{directory}/id'"
    );
    let mut teacher = spawn_locally(&session);
    teacher.wait_for_text("q quit").run_for(Duration::from_secs(1));
    let id = fs::read_to_string(shell.directory().join("id")).unwrap().trim().parse().unwrap();
    let join_command = format!("{SSH_COMMAND} -i {directory}/user -p {port} 127.0.0.1");
    print_server_cost_row("sshd and tmux", &mut teacher, &join_command, &[sshd.pid(), id]);
    teacher.send_keys("q").wait_for_exit();
}

pub fn run_benchmarks() {
    let shell = Shell::new();
    if !shell.run_script("ssh -V 2>&1") {
        return;
    }
    print_table_header(&format!(
        "{VIEWER_COUNT} following `{TEACHER_COMMAND}` | CPU | Memory | The teacher's key on the last screen"
    ));
    benchmark_builtin_server(&shell);
    benchmark_sshd_with_tmux(&shell);
}
