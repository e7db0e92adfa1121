//! The `hanoi` command.

fn main() -> std::process::ExitCode {
    hanoi_tui::cli::main()
}
