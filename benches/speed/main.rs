//! Measures the performance budgets and the comparisons with peers and baselines, and prints
//! Markdown tables. `cargo bench` runs all groups in about ten minutes; `cargo bench -- text
//! terminal` runs the named ones.

#[cfg(unix)]
mod baselines;
#[cfg(all(unix, feature = "serve"))]
mod class;
mod frames;
mod judging;
#[cfg(all(unix, feature = "serve"))]
mod lesson;
mod measure;
#[cfg(unix)]
#[path = "../../tests/program/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;
#[cfg(unix)]
mod recording;
#[cfg(unix)]
mod shell;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod text;
#[cfg(all(unix, feature = "serve"))]
mod viewer_pool;

const GROUPS: &[(&str, fn())] = &[
    ("frames", frames::run_benchmarks),
    ("judging", judging::run_benchmarks),
    #[cfg(unix)]
    ("terminal", terminal::run_benchmarks),
    #[cfg(all(unix, feature = "serve"))]
    ("class", class::run_benchmarks),
    #[cfg(all(unix, feature = "serve"))]
    ("lesson", lesson::run_benchmarks),
    #[cfg(unix)]
    ("recording", recording::run_benchmarks),
    #[cfg(unix)]
    ("text", text::run_benchmarks),
];

fn main() {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.split_first() {
        #[cfg(unix)]
        Some((first, rest)) if first == "baseline" => baselines::run_baseline(rest),
        _ => GROUPS
            .iter()
            .filter(|(name, _)| args.is_empty() || args.contains(&(*name).into()))
            .for_each(|(_, run)| run()),
    }
}
