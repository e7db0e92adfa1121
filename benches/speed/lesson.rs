//! A lesson with 200 real `ssh` viewers. Budgets: twice the CPU of the same animation in free play, the
//! teacher's count complete in 0.2 s, and 20 frames a second in 200 different windows.

use std::time::Duration;

use crate::measure::{
    compute_median, format_duration, measure_seconds, print_table_header, read_cpu_seconds,
};
use crate::pty::{SimulatedLink, Terminal};
use crate::shell::Shell;
use crate::terminal::spawn_in_terminal;
use crate::viewer_pool::{SSH_COMMAND, ViewerPool, find_free_port};

const VIEWER_COUNT: u16 = 200;
const MEASUREMENT_DURATION: Duration = Duration::from_secs(10);
const PAGE_DOWN: &str = "\x1b[6~";

/// Runs `command` as the teacher, and connects a viewer for each of `window_sizes`.
fn start_class(
    shell: &Shell,
    command: &str,
    window_sizes: &[(u16, u16)],
) -> (Terminal, ViewerPool) {
    let (port, directory) = (find_free_port(), shell.directory().display());
    let command = format!("{command} --serve {port} --code class --host-key {directory}/host");
    let mut teacher = spawn_in_terminal(&command, (80, 24), SimulatedLink::LOCAL);
    teacher.wait_for_text("0 watching");
    let join_command = format!("{SSH_COMMAND} -p {port} class@127.0.0.1");
    let viewers = ViewerPool::connect(&join_command, window_sizes.iter().copied());
    teacher
        .wait_for_text(&format!("{} watching", window_sizes.len()))
        .run_for(Duration::from_secs(1));
    (teacher, viewers)
}

/// Prints the server's CPU and the slowest viewer's frame rate, after `start_keys` start an animation.
fn print_animation_row(
    shell: &Shell,
    command: &str,
    start_keys: &str,
    window_sizes: &[(u16, u16)],
) {
    let (mut teacher, viewers) = start_class(shell, command, window_sizes);
    teacher.send_keys(start_keys).run_for(Duration::from_secs(1));
    let initial_cpu_seconds = read_cpu_seconds(teacher.pid()).unwrap_or(0.0);
    viewers.take_frame_counts();
    teacher.run_for(MEASUREMENT_DURATION);
    let seconds = MEASUREMENT_DURATION.as_secs_f64();
    let frame_rate = viewers.take_frame_counts().into_iter().min().unwrap_or(0) as f64 / seconds;
    let cpu =
        100.0 * (read_cpu_seconds(teacher.pid()).unwrap_or(0.0) - initial_cpu_seconds) / seconds;
    let windows = if window_sizes[0] == window_sizes[1] { "80x24" } else { "all different" };
    println!("| `{command}` | {windows} | {cpu:.1}% | {frame_rate:.1} |");
    teacher.send_keys("q").wait_for_exit();
}

/// Prints the time from the first key of a class that answers at once to the teacher's full count.
fn print_answer_row(shell: &Shell, window_sizes: &[(u16, u16)]) {
    let report = shell.directory().join("report.csv");
    let command = format!("hanoi learn --page 7 --report {}", report.display());
    let (mut teacher, viewers) = start_class(shell, &command, window_sizes);
    let samples = [&format!("{PAGE_DOWN}r"), &PAGE_DOWN.repeat(2), &format!("{PAGE_DOWN}r"), ""]
        .map(|next_keys| {
            teacher
                .wait_for_text(&format!(" 0 / {VIEWER_COUNT} answered"))
                .run_for(Duration::from_secs(1));
            let seconds = measure_seconds(|| {
                viewers.send_keys("abc");
                teacher.wait_for_text(&format!("{VIEWER_COUNT} / {VIEWER_COUNT} answered"));
            });
            teacher.send_keys(next_keys);
            seconds
        });
    let slowest = samples.into_iter().fold(0.0, f64::max);
    println!(
        "| With `--report` | {} | {} |",
        format_duration(compute_median(samples.into_iter())),
        format_duration(slowest)
    );
    teacher.send_keys("q").wait_for_exit();
}

pub fn run_benchmarks() {
    let shell = Shell::new();
    if !shell.run_script("ssh -V 2>&1") {
        return;
    }
    let equal_sizes = [(80, 24); VIEWER_COUNT as usize];
    let different_sizes: Vec<_> =
        (0..VIEWER_COUNT).map(|index| (80 + index % 20 * 4, 24 + index / 20 * 3)).collect();
    print_table_header(&format!(
        "{VIEWER_COUNT} following | Windows | CPU | Fewest frames a second"
    ));
    for window_sizes in [&equal_sizes[..], &different_sizes] {
        // The lesson's first page plays this very animation.
        print_animation_row(&shell, "hanoi 4 --speed 1.2", "a", window_sizes);
        print_animation_row(&shell, "hanoi learn", "r", window_sizes);
    }
    print_table_header(&format!("{VIEWER_COUNT} answering at once | Median | Slowest of 4"));
    print_answer_row(&shell, &equal_sizes);
}
