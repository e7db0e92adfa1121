//! The Josephus circle scene.

mod explanation;
mod frame_state;
mod narration;
mod panel;
mod program_run;
mod scene;
mod steps;
#[cfg(test)]
mod tests;

pub use explanation::ExplanationStage;
pub use frame_state::{CircleFrameState, Pace, TurnPhase};
pub use panel::CirclePanel;
pub use program_run::TrialCursor;
pub use scene::CircleScene;
pub use steps::CircleStepSize;
