//! The sentences shown in the narration area below the picture.

/// The purpose of a [`Message`], which selects its text style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variant names are self-explanatory")]
pub enum MessageKind {
    Plain,
    Muted,
    Hint,
    Warning,
    Success,
    Failure,
}

/// One translated sentence of narration. Lists of messages are ordered most important first,
/// because a small screen omits the last ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The translated text.
    pub text: String,
    /// The purpose, which selects the text style.
    pub kind: MessageKind,
}

impl Message {
    /// Creates a message of the given `kind`.
    pub fn new(text: impl Into<String>, kind: MessageKind) -> Self {
        Self { text: text.into(), kind }
    }

    /// Creates a message of kind [`MessageKind::Plain`].
    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, MessageKind::Plain)
    }
}
