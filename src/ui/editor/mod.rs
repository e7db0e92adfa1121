//! The view of the code editor.

mod choices;
mod code;
mod pane;
#[cfg(test)]
mod tests;
mod view;

pub(super) use pane::EditorPane;
pub(super) use view::EditorView;
