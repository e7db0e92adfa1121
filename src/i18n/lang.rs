//! The supported languages.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A user interface language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    /// English
    En,
    /// Chinese
    Zh,
}

impl Lang {
    /// Returns the language for a `locale` such as `zh_CN.UTF-8` or `en-GB`. The default is English.
    pub fn from_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Zh } else { Self::En }
    }

    /// Returns Chinese for English, and English for Chinese.
    #[must_use]
    pub fn to_other_lang(self) -> Self {
        match self {
            Self::En => Self::Zh,
            Self::Zh => Self::En,
        }
    }
}

/// A phrase without arguments, as a function from a language to its translation.
pub type Phrase = fn(Lang) -> &'static str;
