//! Frames that are rendered and encoded once for all terminals with the same size and options.

use std::sync::{Arc, Weak};
use std::time::Duration;

use super::ansi::DiffEncoder;
use super::state::Session;
use crate::app::App;

/// Renders one session's frames once and relays them to any number of other sessions.
#[derive(Debug)]
pub struct Broadcast {
    source: Session,
    /// The encoder shared by the terminals that are exactly one frame behind `source`.
    previous_encoder: Weak<DiffEncoder>,
    /// The bytes that update those terminals to the latest frame.
    latest_diff: Vec<u8>,
}

impl Broadcast {
    /// Creates a broadcast of the frames of `source`, whose output must not be paced.
    pub fn new(source: Session) -> Self {
        Self { source, previous_encoder: Weak::new(), latest_diff: Vec::new() }
    }

    /// Replaces the app that is rendered.
    pub fn set_app(&mut self, app: App) {
        self.source.set_app(app);
    }

    /// Returns the bytes to write to the terminal of `follower` at time `now`. The frame is this
    /// broadcast's, and the flow control is the follower's own.
    pub fn relay_frame(&mut self, follower: &mut Session, now: Duration) -> Vec<u8> {
        let mut bytes = follower.link_mut().take_queued_query().to_vec();
        if follower.is_frame_due(now) {
            let diff = self.encode_diff(follower.link_mut().encoder_mut(), now);
            bytes.extend(follower.finish_relayed_frame(diff, &self.source, now));
        }
        bytes
    }

    /// Returns the bytes that update the terminal tracked by `encoder` to the frame at time `now`,
    /// and replaces `encoder` with the shared one. Only a terminal that missed a frame needs a
    /// diff of its own.
    fn encode_diff(&mut self, encoder: &mut Arc<DiffEncoder>, now: Duration) -> Vec<u8> {
        if self.source.is_frame_due(now) {
            self.previous_encoder = Arc::downgrade(self.source.link().encoder());
            // Releasing the encoder first lets the source update it without a copy, unless others hold it.
            let is_up_to_date = Arc::ptr_eq(encoder, self.source.link().encoder());
            if is_up_to_date {
                *encoder = Arc::default();
            }
            self.latest_diff = self.source.render_output(now);
            if is_up_to_date {
                *encoder = Arc::clone(self.source.link().encoder());
                return self.latest_diff.clone();
            }
        }
        let latest_encoder = self.source.link().encoder();
        let old_encoder = std::mem::replace(encoder, Arc::clone(latest_encoder));
        if Arc::ptr_eq(&old_encoder, latest_encoder) {
            Vec::new()
        } else if Arc::as_ptr(&old_encoder) == self.previous_encoder.as_ptr() {
            self.latest_diff.clone()
        } else {
            Arc::unwrap_or_clone(old_encoder).sync_to_encoder(latest_encoder, self.source.frame())
        }
    }
}
