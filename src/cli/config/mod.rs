//! The typed configuration of a command, validated from its arguments before the command runs.
//!
//! Every error is in the user's language, and names the option and its value.

mod check;
mod circle;
mod command;
mod frontend;
mod option_value;
mod recording;
mod screen;
#[cfg(feature = "serve")]
mod server;
mod towers;
mod write;

pub use check::{MoveCheckConfig, MoveListConfig, OrderCheckConfig, ReportConfig};
pub use command::{CommandConfig, Config};
pub use frontend::{DisplayConfig, FrontendConfig, FrontendKind};
pub use recording::{RecordingConfig, parse_key_script};
pub use screen::ScreenConfig;
#[cfg(feature = "serve")]
pub use server::ServerConfig;
pub use towers::{DEFAULT_PUZZLE, MovesConfig, StateConfig};
pub use write::WriteConfig;
