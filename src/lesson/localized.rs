//! Text that is stored in every language, because each viewer of a lesson selects their own.

use strum::VariantArray;

use crate::i18n::Lang;

/// Creates a [`LocalizedString`] from the name of a phrase and its arguments.
macro_rules! localize {
    ($phrase:ident $(($($argument:expr),+))?) => {
        $crate::lesson::LocalizedString::new(|lang| lang.$phrase($($($argument),+)?).into())
    };
}
pub(super) use localize;

/// A string with one translation per language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalizedString([String; Lang::VARIANTS.len()]);

impl LocalizedString {
    /// Calls `translate` once for each language, and stores the results.
    pub(super) fn new(translate: impl Fn(Lang) -> String) -> Self {
        Self(std::array::from_fn(|index| translate(Lang::VARIANTS[index])))
    }

    /// Returns the translation in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}
