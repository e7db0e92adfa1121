//! Every user-visible phrase in English and Chinese, and number and duration formatting.
//!
//! A phrase is a method of [`Lang`]. Its suffix says what kind of text it returns:
//!
//! | Suffix | Text |
//! | --- | --- |
//! | `_title` | The heading of a panel, dialog, field or lesson page |
//! | `_label` | A few words, not a sentence |
//! | `_legend`, `_description`, `_help` | What a panel shows, or what a key or step size does |
//! | `_message` | A whole sentence |
//! | `_clause`, `_separator` | Part of a sentence |
//! | `_prompt` | What to press or type next |
//! | `_error` | Why an argument or input was rejected |
//! | `_output_line` | A line that a text command prints |
//! | `_text`, `_question`, `_feedback`, `_explanation` | The parts of a lesson page |

/// Defines a method of [`Lang`] for each phrase. A phrase with a language missing, or a version of
/// it that leaves out one of its arguments, does not compile.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident),+))? => $en:literal, $zh:literal;)+) => {
        impl $crate::i18n::Lang {
            $(phrases!(@one $name $(($($argument),+))?, $en, $zh);)+
        }
    };
    (@one $name:ident, $en:literal, $zh:literal) => {
        pub(crate) fn $name(self) -> &'static str {
            match self {
                Self::En => $en,
                Self::Zh => $zh,
            }
        }
    };
    (@one $name:ident ($($argument:ident),+), $en:literal, $zh:literal) => {
        pub(crate) fn $name(self, $($argument: impl std::fmt::Display),+) -> String {
            match self {
                Self::En => format!($en, $($argument = $argument),+),
                Self::Zh => format!($zh, $($argument = $argument),+),
            }
        }
    };
}

mod bugs;
mod circle;
mod circle_course;
mod classroom;
mod editor;
mod help;
mod introductions;
mod lang;
mod lesson;
mod numbers;
mod output;
mod parse_errors;
mod problems;
mod program_runs;
mod recording;
mod screen;
#[cfg(feature = "serve")]
mod serving;
mod towers;
mod towers_course;
mod verdicts;

pub use lang::{Lang, Phrase};
pub use numbers::{Noun, format_counter, format_grouped, format_real, format_to_width};
