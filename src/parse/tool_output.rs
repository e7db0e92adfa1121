//! Text that the program did not print itself: crash reports, prompts, banners and timestamps.

use super::error::Excerpt;

/// Text that shows that the call stack overflowed. A segmentation fault is how C programs do so.
const STACK_OVERFLOW_MARKERS: [&str; 14] = [
    "RecursionError",
    "maximum recursion depth",
    "StackOverflow",
    "Maximum call stack",
    "error: stack overflow",
    "Stack overflow.",
    "stack level too deep",
    "Segmentation fault",
    "SIGSEGV",
    "段错误",
    "exit code 139",
    "C00000FD",
    "-1073741571",
    "3221225725",
];
const PYTHON_TRACEBACK_MARKER: &str = "Traceback (most recent call last)";
const OTHER_CRASH_MARKERS: [&str; 12] = [
    PYTHON_TRACEBACK_MARKER,
    "Exception in thread",
    "Unhandled exception",
    "RangeError:",
    "ReferenceError:",
    "TypeError:",
    "panicked at",
    "terminate called",
    "Floating point exception",
    "Bus error",
    "core dumped",
    "dumped core",
];
const BANNER_MARKERS: [&str; 10] = [
    "Process finished",
    "Process exited",
    "Process returned",
    "BUILD SUCCESS",
    "Press any key",
    "Press ENTER",
    "Python 3.",
    "进程已结束",
    "请按任意键",
    "生成成功",
];

/// A report by a language runtime or a shell that the program crashed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrashReport {
    /// The line that names the error.
    pub excerpt: Excerpt,
    /// Whether the error is one that infinite recursion causes.
    pub is_stack_overflow: bool,
}

/// Removes tools' text from lines, and records the first crash.
#[derive(Default)]
pub(super) struct ToolOutputFilter {
    pub(super) crash: Option<CrashReport>,
    /// Whether the next unindented line names the error of a Python traceback.
    is_in_traceback: bool,
    follows_location: bool,
}

impl ToolOutputFilter {
    /// Returns the byte length of the part of `text` that the program printed itself. A program that
    /// omits its last line break leaves the end of its answer in front of a tool's text.
    pub(super) fn find_program_text_end(&mut self, line_number: u64, text: &str) -> usize {
        // Node.js starts its report with a location, and quotes the source on the next line.
        let is_quoted_source = std::mem::replace(&mut self.follows_location, text.contains(".js:"));
        if !text.contains(char::is_alphabetic) {
            return text.len();
        } else if (is_quoted_source && self.crash.is_none())
            || (self.crash.is_some() && text.starts_with([' ', '\t']))
        {
            return 0;
        }
        let find_marker = |markers: &[&str]| {
            markers
                .iter()
                .filter(|marker| text.contains(*marker))
                .filter_map(|marker| text.find(marker))
                .min()
        };
        let overflow_start = find_marker(&STACK_OVERFLOW_MARKERS);
        let crash_start = overflow_start.into_iter().chain(find_marker(&OTHER_CRASH_MARKERS)).min();
        let crash_start = if self.is_in_traceback { Some(0) } else { crash_start };
        if let Some(start) = crash_start {
            if self.crash.is_none() || self.is_in_traceback || overflow_start.is_some() {
                let excerpt = Excerpt::new(line_number, &text[start..]);
                self.crash =
                    Some(CrashReport { excerpt, is_stack_overflow: overflow_start.is_some() });
            }
            self.is_in_traceback = text.contains(PYTHON_TRACEBACK_MARKER);
        }
        let path_start = text.starts_with('/').then_some(0);
        let starts =
            [crash_start, path_start, find_marker(&BANNER_MARKERS), find_shell_prompt(text)];
        starts.into_iter().flatten().min().unwrap_or(text.len())
    }
}

/// Returns `text` without the date and time that a logging library puts in front of it.
#[inline]
pub(super) fn strip_timestamp(text: &str) -> &str {
    match text.trim_start_matches('[').as_bytes() {
        [b'0'..=b'2', b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':', ..]
        | [b'2', b'0', _, _, b'-' | b'/', b'0' | b'1', _, b'-' | b'/', ..] => {
            text.split_once(' ').map_or("", |(_, rest)| {
                rest.split_once(' ')
                    .filter(|(time, _)| time.matches(':').count() == 2)
                    .map_or(rest, |(_, rest)| rest)
            })
        }
        _ => text,
    }
}

/// Returns the start of a prompt such as `ann@lab:~$`, `bash-5.1$ ` or `C:\`.
fn find_shell_prompt(text: &str) -> Option<usize> {
    let is_prompt_mark = |&(index, mark): &(usize, &str)| {
        let (before, after) = (&text[..index], &text[index + 1..]);
        match mark {
            "@" => {
                before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphabetic)
            }
            "$" => after.is_empty() || after.starts_with(' '),
            _ => before.ends_with(char::is_alphabetic) && after.starts_with('\\'),
        }
    };
    let (mark_index, _) = text.match_indices(['@', '$', ':']).find(is_prompt_mark)?;
    let is_name_part =
        |character: char| character.is_ascii_alphanumeric() || "-_.~/".contains(character);
    let name = &text[text[..mark_index].trim_end_matches(is_name_part).len()..mark_index];
    let name = name.trim_start_matches(|character: char| {
        character.is_ascii_digit() || "-.".contains(character)
    });
    Some(mark_index - name.len())
}
