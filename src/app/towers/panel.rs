//! The explanation panels of the towers.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::app::cycle::Cycle;

/// An explanation panel beside the towers. `--panel` accepts the variant names, and `--help` prints
/// their doc comments.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum TowersPanel {
    /// The call stack and the code
    Recursion,
    /// The tree of calls: done, open and to come
    Tree,
    /// The move number in binary or ternary
    Digits,
    /// The graph of all positions
    Map,
    /// The moves around this one
    Log,
    /// No explanation
    None,
}

impl Cycle for TowersPanel {}
