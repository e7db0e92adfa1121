//! Auto play. It computes the position from the elapsed time, so it cannot drift, and a late tick
//! skips ahead.

use std::time::Duration;

use super::{EndBehavior, MAX_ANIMATION_FRACTION, Playback, Transition};
use crate::app::speed::Speed;
use crate::app::steps::PlaybackPosition;

/// The pause at the end before looped playback restarts.
const LOOP_DELAY_SECONDS: f64 = 1.0;

/// A run of auto play at constant speed. Positions stay exact; only elapsed time is a float.
#[derive(Clone, Copy, Debug)]
pub(super) struct AutoPlay {
    start: PlaybackPosition,
    end: PlaybackPosition,
    total_steps: u128,
    taken_steps: u128,
    /// The time at which the first step begins.
    start_seconds: f64,
}

impl AutoPlay {
    pub(super) fn has_steps_left(self) -> bool {
        self.taken_steps < self.total_steps
    }
}

impl Playback {
    /// Returns the current time during an animation of `animation_seconds`, otherwise the time of
    /// the next auto play step, or `None` if paused.
    pub(in crate::app) fn get_next_update_time(&self, animation_seconds: f64) -> Option<Duration> {
        let seconds = if self.get_animation_progress(animation_seconds).is_some() {
            self.now_seconds
        } else {
            let run = self.auto_play?;
            let delay = if run.has_steps_left() { 0.0 } else { self.end_delay_seconds() };
            self.compute_step_start_seconds(run, run.taken_steps) + delay
        };
        Duration::try_from_secs_f64(seconds.max(0.0)).ok()
    }

    /// Sets the current time to `now`, and takes the auto play steps that are due by then.
    pub(in crate::app) fn advance_to(&mut self, now: Duration) {
        self.now_seconds = now.as_secs_f64();
        while let Some(run) = self.auto_play {
            let end_seconds =
                self.compute_step_start_seconds(run, run.total_steps) + self.end_delay_seconds();
            if self.now_seconds < end_seconds {
                return self.take_due_steps(run);
            }
            if self.end_behavior == EndBehavior::Loop {
                let start_at = self.play_range.map_or(0, |range| range.start_at);
                let stop_at = self.play_range.map(|range| range.stop_at);
                self.position = self.boundaries.resolve_position(start_at);
                self.auto_play = Some(self.plan_auto_play(stop_at, end_seconds));
            } else {
                self.pause();
                self.position = run.end;
                self.has_reached_end = true;
            }
        }
    }

    /// Starts auto play from the current position to `end` at `speed`, after `delay_seconds`.
    pub fn play_to(&mut self, end: PlaybackPosition, speed: Speed, delay_seconds: f64) {
        self.pause();
        self.speed = speed;
        self.take_due_steps(self.plan_auto_play_to(end, self.now_seconds + delay_seconds));
    }

    /// Changes the auto play speed, without moving the position.
    pub fn set_speed(&mut self, speed: Speed) {
        if let Some(run) = self.auto_play.filter(|run| run.taken_steps > 0) {
            // The current animation is skipped, and the rest of its step elapses at the new speed.
            let next_step_seconds = self.compute_step_start_seconds(run, run.taken_steps);
            let remaining_fraction = ((next_step_seconds - self.now_seconds) * self.speed.0)
                .clamp(0.0, 1.0 - MAX_ANIMATION_FRACTION);
            self.auto_play = Some(AutoPlay {
                start: self.position,
                end: run.end,
                total_steps: run.total_steps - run.taken_steps,
                taken_steps: 0,
                start_seconds: self.now_seconds + remaining_fraction / speed.0,
            });
            self.transition = None;
        }
        self.speed = speed;
    }

    pub(super) fn start_auto_play(&mut self, delay_seconds: f64) {
        self.pause();
        let stop_at = self.play_range.map(|range| range.stop_at);
        let stop_at = stop_at.filter(|&stop_at| stop_at > self.completed_count());
        self.take_due_steps(self.plan_auto_play(stop_at, self.now_seconds + delay_seconds));
    }

    /// Returns a run from the current position to `stop_at` completed units, or to the end.
    pub(super) fn plan_auto_play(&self, stop_at: Option<u128>, start_seconds: f64) -> AutoPlay {
        let end = self.boundaries.resolve_position(stop_at.unwrap_or(u128::MAX));
        self.plan_auto_play_to(end, start_seconds)
    }

    fn plan_auto_play_to(&self, end: PlaybackPosition, start_seconds: f64) -> AutoPlay {
        let total_steps = self.boundaries.count_steps(self.position, end);
        AutoPlay { start: self.position, end, total_steps, taken_steps: 0, start_seconds }
    }

    /// Makes `run` the current auto play run, and takes its steps up to the current time.
    fn take_due_steps(&mut self, run: AutoPlay) {
        let elapsed_steps = (self.now_seconds - run.start_seconds) * self.speed.0;
        let taken_steps = if elapsed_steps < 0.0 {
            0
        } else {
            (elapsed_steps as u128).saturating_add(1).min(run.total_steps)
        };
        self.auto_play = Some(AutoPlay { taken_steps, ..run });
        if taken_steps == 0 {
            self.transition = None;
        } else if taken_steps != run.taken_steps {
            let position_after = |step_count| match step_count {
                0 => run.start,
                _ if step_count == run.taken_steps => self.position,
                _ if step_count == run.total_steps => run.end,
                _ => self.boundaries.skip_steps(run.start, step_count),
            };
            let transition = (self.speed <= Speed::MAX_ANIMATED).then(|| Transition {
                from: position_after(taken_steps - 1),
                start_seconds: self.compute_step_start_seconds(run, taken_steps - 1),
            });
            self.position = position_after(taken_steps);
            self.transition = transition;
        }
    }

    /// Returns the time at which the step with the 0-based `step_index` begins in `run`.
    fn compute_step_start_seconds(&self, run: AutoPlay, step_index: u128) -> f64 {
        run.start_seconds + step_index as f64 / self.speed.0
    }

    fn end_delay_seconds(&self) -> f64 {
        if self.end_behavior == EndBehavior::Loop { LOOP_DELAY_SECONDS } else { 0.0 }
    }
}
