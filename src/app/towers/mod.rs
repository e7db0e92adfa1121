//! The towers scene, whose moves come from the solver, a player or a replayed file.

mod animation;
mod call_tree;
mod debugger;
mod flourish;
mod hand;
mod highlights;
mod move_source;
mod narration;
mod panel;
mod program_run;
mod replay;
mod scene;
mod solver_narration;
mod steps;
#[cfg(test)]
mod tests;
mod timeline;
mod trace_tree;

pub use animation::DiscAnimation;
pub use call_tree::{CallStatus, CallTree, CallTreeItem, CallTreeRow};
pub use debugger::{CallEvent, Debugger};
pub use hand::{Hand, MoveFeedback};
pub use highlights::Highlights;
pub use panel::TowersPanel;
pub use program_run::TraceCursor;
pub use replay::Replay;
pub use scene::{InitialLayout, TowersScene};
pub use steps::TowersStepSize;
pub use timeline::{MovingSubtower, TowersTimeline};
