//! Enums whose variants a key cycles through.

use strum::VariantArray;

use crate::puzzle::hanoi::Rule;

/// An enum of named options that a key cycles through, such as panels or step sizes.
pub trait Cycle: VariantArray + Copy + PartialEq + Into<&'static str> {
    /// Returns the variant called `name`. The error lists the names of all variants.
    fn from_name(name: &str) -> Result<Self, Vec<&'static str>> {
        let variants = Self::VARIANTS.iter().copied();
        let found = variants.clone().find(|&variant| variant.into() == name);
        found.ok_or_else(|| variants.map(Into::into).collect())
    }

    /// Iterates over all other variants, starting after this one and wrapping around.
    fn iter_other_variants(self) -> impl Iterator<Item = Self> {
        let variants = Self::VARIANTS.iter().copied().cycle();
        variants.skip_while(move |&variant| variant != self).skip(1).take(Self::VARIANTS.len() - 1)
    }

    /// Returns the variant after this one, wrapping around after the last.
    fn next_variant(self) -> Self {
        self.iter_other_variants().next().unwrap_or(self)
    }
}

impl Cycle for Rule {}
