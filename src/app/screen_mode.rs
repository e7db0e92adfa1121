//! Selects which parts of the screen are shown.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

/// A part of a scene that can fill the window. `--only` accepts the variant names, and `--help`
/// prints their doc comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ScenePart {
    /// The towers or the circle
    Picture,
    /// The explanation that --panel names
    Panel,
}

/// The parts of the screen that are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenMode {
    /// The header, picture, panels, narration, status line and footer.
    Full,
    /// The picture without its border, and the status line.
    Bare,
    /// One part of the scene and nothing else.
    Only(ScenePart),
}
