//! The text commands. Budget: every elimination order is twice as fast as the Fenwick baseline.

use crate::measure::{format_duration, print_table_header};
use crate::shell::Shell;

const RUN_COUNT: usize = 3;

/// A `hanoi` command, and a baseline that prints the same moves or seats.
struct Comparison {
    command: &'static str,
    baseline: &'static str,
}

const COMPARISONS: &[Comparison] = &[
    Comparison { command: "hanoi moves 26 --format pairs", baseline: "baseline bits 26" },
    Comparison { command: "hanoi moves 24", baseline: "baseline recursion 24" },
    Comparison {
        command: "hanoi order 1e7 -m 3 --format seats",
        baseline: "baseline fenwick 10000000 3",
    },
    Comparison {
        command: "hanoi order 1e7 -m 37 --format seats",
        baseline: "baseline fenwick 10000000 37",
    },
    Comparison {
        command: "hanoi order 1e7 -m 1000003 --format seats",
        baseline: "baseline fenwick 10000000 1000003",
    },
    Comparison {
        command: "hanoi order -m 9 --passwords-file passwords.txt --format seats",
        baseline: "baseline fenwick 10000000 9 passwords.txt",
    },
];

/// Small instances whose output is compared before anything is timed.
const EQUIVALENCE_CHECKS: &[Comparison] = &[
    Comparison { command: "hanoi moves 14 --format pairs", baseline: "baseline bits 14" },
    Comparison { command: "hanoi moves 9 | sed '$d'", baseline: "baseline recursion 9" },
    Comparison {
        command: "hanoi order 99999 -m 37 --format seats",
        baseline: "baseline fenwick 99999 37",
    },
    Comparison {
        command: "head -99999 passwords.txt | hanoi order -m 9 --passwords-file - --format seats",
        baseline: "baseline fenwick 99999 9 passwords.txt",
    },
];

/// Creates two lists of 8,388,607 moves, an order of 10,000,000 seats, 10,000,000 passwords of up to
/// 18 digits, and 100 homework files.
const CREATE_INPUTS: &str = "set -e
    hanoi moves 23 >moves.txt
    hanoi moves 23 --format pairs | sed 'y/123/ABC/; s/ /->/' >arrows.txt
    hanoi order 1e7 -m 5 --format seats >order.txt
    sed 's/$/1234567891/' order.txt >passwords.txt
    mkdir homework
    for student in $(seq 100); do hanoi moves 8 >homework/$student.txt; done";

const COMMANDS: &[&str] = &[
    "hanoi moves 64 --rule adjacent --skip 3e30 --take 10",
    "hanoi state 64 --rule cyclic --at 37%",
    "hanoi order 1e7",
    "hanoi replay moves.txt --keys end --record end.cast",
    "hanoi order 1e7 -m 5 --check order.txt",
    "hanoi check -n 23 arrows.txt",
    "hanoi check -n 23 moves.txt",
    "hanoi check -n 8 homework/1.txt",
    "hanoi check -n 8 homework/*.txt",
];

pub fn run_benchmarks() {
    let shell = Shell::new();
    assert!(shell.run_script(CREATE_INPUTS));
    for Comparison { command, baseline } in EQUIVALENCE_CHECKS {
        let script = format!(r#"[ "$({command} | cksum)" = "$({baseline} | cksum)" ]"#);
        assert!(shell.run_script(&script), "`{command}` differs from `{baseline}`");
    }
    print_table_header("Command | Time | Peak memory | Baseline | Time | Speed-up");
    for Comparison { command, baseline } in COMPARISONS {
        let seconds = shell.time_script(command, RUN_COUNT);
        let baseline_seconds = shell.time_script(baseline, RUN_COUNT);
        println!(
            "| `{command}` | {} | {} | `{baseline}` | {} | {:.1} |",
            format_duration(seconds),
            shell.measure_peak_memory(command),
            format_duration(baseline_seconds),
            baseline_seconds / seconds
        );
    }
    print_table_header("Command | Time | Peak memory");
    for command in COMMANDS {
        let duration = format_duration(shell.time_script(command, RUN_COUNT));
        println!("| `{command}` | {duration} | {} |", shell.measure_peak_memory(command));
    }
}
