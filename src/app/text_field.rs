//! A single-line text input.

use tui_input::{Input, InputRequest};

/// A single-line text input whose whole content can be selected, so that typing replaces it.
#[derive(Clone, Debug)]
pub struct TextField {
    input: Input,
    is_selected: bool,
    is_modified: bool,
}

impl TextField {
    /// Creates a field in which `text` is selected.
    pub(super) fn new(text: String) -> Self {
        Self { input: Input::new(text), is_selected: true, is_modified: false }
    }

    /// Returns the untrimmed content.
    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Returns the content before the cursor and the content from the cursor on.
    pub fn split_at_cursor(&self) -> (&str, &str) {
        let text = self.text();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(byte_index, _)| byte_index))
    }

    /// Returns whether the whole content is selected, so that typing would replace it.
    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub(super) fn set_selected(&mut self, is_selected: bool) {
        self.is_selected = is_selected;
    }

    /// Returns whether the user has changed the content.
    pub(super) fn is_modified(&self) -> bool {
        self.is_modified
    }

    /// Empties the field without marking it as modified.
    pub(super) fn clear(&mut self) {
        self.input.reset();
    }

    pub(super) fn apply_edit(&mut self, request: InputRequest) {
        use InputRequest::{DeleteNextChar, DeletePrevChar, InsertChar};
        let replaces_selection = std::mem::take(&mut self.is_selected)
            && matches!(request, InsertChar(_) | DeletePrevChar | DeleteNextChar);
        if replaces_selection {
            self.clear();
        }
        let has_changed = self.input.handle(request).is_some_and(|change| change.value);
        self.is_modified |= has_changed || replaces_selection;
    }

    /// Inserts `text` at the cursor in one operation; inserting each character would be quadratic.
    pub(super) fn paste_text(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.clear();
        }
        let (before, after) = self.split_at_cursor();
        let cursor = before.chars().count() + text.chars().count();
        self.input = Input::new([before, text, after].concat()).with_cursor(cursor);
        self.is_modified = true;
    }
}
