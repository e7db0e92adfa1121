//! The binary on a pseudo-terminal, compared with Emacs's `M-x hanoi`.
//!
//! Budgets: the towers' first frame within 10 ms, and a key within 0.8 s at 64 kbit/s.

use std::thread;
use std::time::Duration;

use crate::measure::{
    compute_median, format_duration, measure_seconds, print_table_header, read_cpu_seconds,
    read_memory_mebibytes,
};
use crate::pty::{SimulatedLink, Terminal};
use crate::shell::Shell;

/// With `TERM=xterm`, Emacs would wait two seconds for replies that the emulator does not send.
const EMACS_COMMAND: &str =
    "env TERM=screen-256color emacs -nw -Q --eval '(progn (setq hanoi-use-faces t) (hanoi 6))'";
const BUSY_TOWERS_COMMAND: &str = "hanoi 64 --auto --speed 1e9";
const BUSY_CIRCLE_COMMAND: &str = "hanoi josephus 1e6 --auto --speed 2e4 --loop";
const DEFAULT_SIZE: (u16, u16) = (80, 24);
const LARGE_SIZE: (u16, u16) = (160, 48);
const STRIP_SIZE: (u16, u16) = (80, 12);
const SIX_DISC_MOVE_COUNT: usize = 63;

pub fn run_benchmarks() {
    let shell = Shell::new();
    let has_emacs = shell.run_script("command -v emacs");

    print_table_header("Start, through `sh -c` | First frame | Peak memory");
    print_startup_row("hanoi 64", "q quit");
    print_startup_row("hanoi josephus 1e6", "q quit");
    if has_emacs {
        print_startup_row(EMACS_COMMAND, "*Hanoi*");
    }

    print_table_header("Six discs, start to end | Size | Bytes a move | Writes a move | CPU");
    thread::scope(|scope| {
        let runs = [
            ("hanoi 6 --auto", "63 / 63", DEFAULT_SIZE),
            ("hanoi 6 --auto --bare", "63 / 63", DEFAULT_SIZE),
            ("hanoi 6 --auto --bare", "63 / 63", STRIP_SIZE),
        ];
        let runs =
            runs.into_iter().chain(has_emacs.then_some((EMACS_COMMAND, "Done", DEFAULT_SIZE)));
        let threads: Vec<_> = runs
            .map(|(command, final_text, size)| {
                scope.spawn(move || measure_animation_row(command, final_text, size))
            })
            .collect();
        for thread in threads {
            println!("{}", thread.join().unwrap());
        }
    });

    print_table_header("Key to screen at 64 kbit/s and 200 ms, worst of 8 | 80x24 | 160x48");
    print_key_latency_row(&format!("`{BUSY_TOWERS_COMMAND}`"), BUSY_TOWERS_COMMAND);
    print_key_latency_row(&format!("`{BUSY_CIRCLE_COMMAND}`"), BUSY_CIRCLE_COMMAND);
    if shell.run_script("command -v tmux") {
        // `$$` gives each run a tmux server of its own.
        let tmux = format!("tmux -u -f /dev/null -S {}/$$", shell.directory().display());
        print_key_latency_row(
            "Towers, inside tmux",
            &format!("env SSH_CONNECTION=remote {tmux} new {BUSY_TOWERS_COMMAND}"),
        );
    }
}

/// Runs `command` as the only process of a new pseudo-terminal of `size` columns and rows.
pub fn spawn_in_terminal(command: &str, size: (u16, u16), link: SimulatedLink) -> Terminal {
    Terminal::spawn(&format!("exec {command}"), size, link)
}

/// Prints the median time until `command` displays `expected_text`, and its peak memory by then.
fn print_startup_row(command: &str, expected_text: &str) {
    let start_program = || {
        let mut terminal = spawn_in_terminal(command, DEFAULT_SIZE, SimulatedLink::LOCAL);
        terminal.wait_for_text(expected_text);
        terminal
    };
    let duration = format_duration(compute_median((0..11).map(|_| measure_seconds(start_program))));
    let memory = read_memory_mebibytes(start_program().pid(), "status", "VmHWM:")
        .map_or("?".into(), |mebibytes| format!("{mebibytes:.1} MiB"));
    println!("| `{command}` | {duration} | {memory} |");
}

/// Returns a table row with the output and CPU use of `command` until it displays `final_text`.
fn measure_animation_row(command: &str, final_text: &str, size: (u16, u16)) -> String {
    let (columns, rows) = size;
    let mut terminal = spawn_in_terminal(command, size, SimulatedLink::LOCAL);
    let seconds = measure_seconds(|| {
        while !terminal.run_for(Duration::from_millis(100)).get_screen_text().contains(final_text) {
        }
        // The status line counts the last move before its animation has finished.
        terminal.run_for(Duration::from_secs(1));
    });
    let cpu = read_cpu_seconds(terminal.pid())
        .map_or("?".into(), |cpu_seconds| format!("{:.1}%", 100.0 * cpu_seconds / seconds));
    let bytes_per_move = terminal.output.len() / SIX_DISC_MOVE_COUNT;
    format!(
        "| `{command}` | {columns}x{rows} | {bytes_per_move} | {} | {cpu} |",
        terminal.write_count / SIX_DISC_MOVE_COUNT
    )
}

fn print_key_latency_row(label: &str, command: &str) {
    let [default_latency, large_latency] = thread::scope(|scope| {
        [DEFAULT_SIZE, LARGE_SIZE]
            .map(|size| scope.spawn(move || measure_max_key_latency(command, size)))
            .map(|thread| format_duration(thread.join().unwrap()))
    });
    println!("| {label} | {default_latency} | {large_latency} |");
}

/// Returns the longest of 8 delays, in seconds, from pressing `?` to seeing the help on a slow link.
fn measure_max_key_latency(command: &str, size: (u16, u16)) -> f64 {
    let mut terminal = spawn_in_terminal(command, size, SimulatedLink::SLOW);
    terminal.wait_for_text("q quit");
    let latencies = (0..8).map(|index| {
        // The varying delay samples different phases of the frame cycle.
        terminal.run_for(Duration::from_millis(2000 + 70 * index));
        let latency = measure_seconds(|| _ = terminal.send_keys("?").wait_for_text("Keys"));
        terminal.send_keys("?");
        latency
    });
    let max_latency = latencies.fold(0.0, f64::max);
    terminal.send_keys("q").wait_for_exit();
    max_latency
}
