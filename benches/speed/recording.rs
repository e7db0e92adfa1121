//! The recorder, compared with VHS on the same demo.

use std::fs;

use crate::measure::{format_duration, print_table_header};
use crate::shell::Shell;

/// A 20-second demo at the default size of 1122x742 pixels. [`VHS_TAPE`] is its equivalent.
const DEMO_COMMAND: &str = "hanoi --keys 'space space n 6 enter + + a 11.5s' --record demo.gif";
const VHS_TAPE: &str = r#"
Output vhs.gif
Set Width 1122
Set Height 742
Set Padding 11
Set FontSize 18
Set FontFamily "JetBrains Mono"
Set Framerate 25
Hide
Type "hanoi" Enter
Wait+Screen /q quit/
Show
Sleep 500ms
Type@1s "  n6"
Enter@1s
Type@1s "++a"
Sleep 11.5s
"#;

pub fn run_benchmarks() {
    let shell = Shell::new();
    print_table_header("Recording | Time | Peak memory | File");
    for command in [
        DEMO_COMMAND,
        "hanoi 64 --duration 20 --record legend.gif",
        "hanoi 6 --duration 20 --record six.cast",
        "hanoi 6 --at 20 --record six.png",
        "hanoi 6 --at 20 --record six.svg",
    ] {
        let duration = format_duration(shell.time_script(command, 3));
        let memory = shell.measure_peak_memory(command);
        let kilobytes = shell.get_file_kilobytes(command.rsplit(' ').next().unwrap());
        println!("| `{command}` | {duration} | {memory} | {kilobytes} kB |");
    }
    if shell.run_script("command -v vhs") {
        fs::write(shell.directory().join("demo.tape"), VHS_TAPE).unwrap();
        let duration = format_duration(shell.time_script("vhs demo.tape 2>&1", 1));
        println!(
            "| VHS, the first of these | {duration} | | {} kB |",
            shell.get_file_kilobytes("vhs.gif")
        );
    }
}
