//! Timing, and the formatting of results.

use std::hint::black_box;
use std::time::Instant;

/// Returns the median of `samples`, which must not be empty.
pub fn compute_median(samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<_> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Returns the wall-clock seconds that `operation` takes, excluding the drop of its result.
pub fn measure_seconds<T>(operation: impl FnOnce() -> T) -> f64 {
    let start_time = Instant::now();
    let _result = black_box(operation());
    start_time.elapsed().as_secs_f64()
}

/// Formats `seconds` in microseconds, milliseconds or seconds, according to its magnitude.
pub fn format_duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.0} µs", seconds * 1e6),
        ..1e-2 => format!("{:.1} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

/// Prints the header of a Markdown table whose `headings` are separated by `|`.
pub fn print_table_header(headings: &str) {
    println!("\n| {headings} |\n|{}", " --- |".repeat(headings.split('|').count()));
}

/// Returns the CPU seconds used by all threads of `process_id`, or `None` without Linux's `/proc`.
#[cfg(unix)]
pub fn read_cpu_seconds(process_id: u32) -> Option<f64> {
    let threads = std::fs::read_dir(format!("/proc/{process_id}/task")).ok()?.flatten();
    let nanoseconds = threads.filter_map(|thread| {
        let schedstat = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        schedstat.split(' ').next()?.parse::<f64>().ok()
    });
    Some(nanoseconds.sum::<f64>() / 1e9)
}

/// Returns the memory figure labelled `field` in `/proc/<process_id>/<file_name>`, in MiB.
#[cfg(unix)]
pub fn read_memory_mebibytes(process_id: u32, file_name: &str, field: &str) -> Option<f64> {
    let text = std::fs::read_to_string(format!("/proc/{process_id}/{file_name}")).ok()?;
    Some(text.split(field).nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
