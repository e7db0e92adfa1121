//! Option values that are enum variants. A variant's name and doc comment are its help text.

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser};
use strum::{EnumMessage, VariantArray};

use crate::app::{CirclePanel, CircleStepSize, ScenePart, TowersPanel, TowersStepSize};
use crate::editor::Preset;
use crate::i18n::Lang;
use crate::lesson::Course;
use crate::puzzle::hanoi::Rule;
use crate::ui::Theme;

fn to_possible_value<T: Copy + EnumMessage + Into<&'static str>>(variant: &T) -> PossibleValue {
    let help = variant.get_documentation().unwrap_or_default();
    PossibleValue::new(Into::<&str>::into(*variant)).help(help)
}

macro_rules! impl_value_enum {
    ($($name:ty),+) => {$(
        impl ValueEnum for $name {
            fn value_variants<'a>() -> &'a [Self] {
                Self::VARIANTS
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(to_possible_value(self))
            }
        }
    )+};
}

impl_value_enum!(Course, Lang, Preset, Rule, ScenePart, Theme);

/// Returns the parser of `--step`, which accepts the step sizes of both puzzles.
pub(super) fn build_step_size_parser() -> PossibleValuesParser {
    TowersStepSize::VARIANTS
        .iter()
        .map(to_possible_value)
        .chain(CircleStepSize::VARIANTS.iter().map(to_possible_value))
        .into()
}

/// Returns the parser of `--panel`, which accepts the panels of both puzzles.
pub(super) fn build_panel_parser() -> PossibleValuesParser {
    let mut choices: Vec<_> = TowersPanel::VARIANTS.iter().map(to_possible_value).collect();
    for panel in CirclePanel::VARIANTS.iter().map(to_possible_value) {
        if !choices.iter().any(|choice| choice.get_name() == panel.get_name()) {
            choices.push(panel);
        }
    }
    choices.into()
}
