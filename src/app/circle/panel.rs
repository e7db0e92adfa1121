//! The explanation panels that can be selected beside the circle.

use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::app::cycle::Cycle;

/// An explanation panel beside the circle. `--panel` accepts the variant names, and `--help` prints
/// their doc comments.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum CirclePanel {
    /// Circle: the linked list, and the code that walks it
    List,
    /// The survivor's place, J(n), from that in a smaller circle
    Recursion,
    /// The survivor from the digits of n, or for each n
    Digits,
    /// No explanation
    // `log` is an alias, because the elimination order is always shown.
    #[strum(to_string = "none", serialize = "log")]
    None,
}

impl Cycle for CirclePanel {}
