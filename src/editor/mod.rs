//! The code editor: a program whose blanks are filled by choosing, and the
//! [`Controller`](crate::app::Controller) that runs it on the ordinary scenes.

mod blank;
mod circle;
mod controller;
mod draft;
mod export;
#[cfg(test)]
pub(crate) mod fixtures;
mod hint;
mod preset;
#[cfg(test)]
mod tests;
mod towers;
mod verdict;

pub use blank::{Blank, CodeAddress, CodeLine, Token};
pub use controller::Editor;
pub use draft::{Draft, Task};
pub use export::{ExportLanguage, export_program};
pub use hint::Correction;
pub use preset::Preset;
pub use verdict::{TRIAL_COUNT, Verdict, format_example_input};
