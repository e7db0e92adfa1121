//! The server's resource limits and timeouts, which `docs/serving.md` documents.

use std::num::NonZeroUsize;
use std::time::Duration;

use ratatui::layout::Size;

use crate::app::Limits;

/// The largest area of a viewer's terminal that is rendered.
pub(super) const MAX_WINDOW_SIZE: Size = Size::new(300, 100);
/// The number of broadcasts from which a new window's size is rounded down, so that it can share one.
/// The server's thread can render about twice as many at the full frame rate.
pub(super) const MAX_EXACT_VIEWS: usize = 32;
/// The steps, up from 80x24, of the sizes that windows are then rounded down to.
pub(super) const ROUNDED_SIZE_STEP: Size = Size::new(20, 6);
/// The number of solved layouts that the server thread caches. A frame needs up to about 20, and
/// ratatui's default of 500 would be exhausted by a class with many different window sizes.
pub(super) const LAYOUT_CACHE_SIZE: NonZeroUsize = NonZeroUsize::new(8192).unwrap();
/// The limits that each viewer's private copy of the app enforces.
pub(super) const VIEWER_LIMITS: Limits = Limits { max_people: 10_000, max_move_segments: 100 };
/// The maximum total length of the fields of a viewer's dialog.
pub(super) const MAX_DIALOG_BYTES: usize = 256 << 10;

/// The number of disconnected viewers whose answers are kept for resuming.
pub(super) const MAX_SAVED_VIEWERS: usize = 500;

/// The sustained input rate allowed to one viewer.
pub(super) const MAX_KEYS_PER_SECOND: f64 = 200.0;
/// The number of keys that one viewer may send in a burst.
pub(super) const MAX_BURST_KEYS: f64 = 2000.0;
/// The number of input bytes that count as one additional key against the rate limit.
pub(super) const BYTES_PER_KEY: f64 = 32.0;
/// The minimum interval between two writes to a viewer.
pub(super) const MIN_WRITE_INTERVAL: Duration = Duration::from_millis(10);
/// The minimum write interval per cell of the viewer's window. Any key may change every cell, so
/// this bounds the rendering cost of input in a large window.
pub(super) const MIN_WRITE_INTERVAL_PER_CELL: Duration = Duration::from_micros(1);

/// The time allowed from connecting to requesting a shell, excluding delays caused by wrong codes.
/// It includes the client's host key prompt, and is the value that RFC 4252 recommends.
pub(super) const LOGIN_TIMEOUT: Duration = Duration::from_secs(600);
/// The maximum number of connections that are logging in at the same time.
pub(super) const MAX_PENDING_LOGINS: usize = 512;
/// The maximum number of connections from one address that are logging in at the same time.
pub(super) const MAX_PENDING_LOGINS_PER_ADDRESS: usize = 128;
/// The delay after a wrong code before the next code from the same address is checked.
pub(super) const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);

/// The interval between a viewer's reply to one ping and the next ping.
pub(super) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// The time that a viewer's client may block a write or leave a ping unanswered.
pub(super) const STALL_TIMEOUT: Duration = Duration::from_secs(120);
/// The time that a finished connection stays open so that the client can read the last bytes.
pub(super) const LINGER_TIMEOUT: Duration = Duration::from_secs(2);
/// The maximum wait for all connections to close when the server shuts down.
pub(super) const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(2500);
