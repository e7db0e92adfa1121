//! The playback position, speed and auto play, shared by both puzzles.
//!
//! A step changes the position immediately, and its animation only shows the change.

mod auto_play;

use std::sync::Arc;

use self::auto_play::AutoPlay;
use super::action::PlaybackAction;
use super::speed::Speed;
use super::steps::{PlaybackPosition, StepBoundaries};
use crate::text::SeekTarget;

/// The maximum fraction of an auto play step's duration that its animation may take.
const MAX_ANIMATION_FRACTION: f64 = 0.85;
/// The pause after a seek before auto play continues.
const SEEK_DELAY_SECONDS: f64 = 0.4;

/// What happens when playback reaches its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EndBehavior {
    /// Playback pauses at the end.
    #[default]
    Pause,
    /// Playback restarts.
    Loop,
    /// The program exits.
    Exit,
}

/// The initial playback settings. Positions count completed moves or eliminations.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlaybackOptions {
    /// The initial position.
    pub start_at: u128,
    /// The position at which auto play stops, or `None` for the end of the puzzle.
    pub stop_at: Option<u128>,
    /// The speed, or `None` for the puzzle's default.
    pub speed: Option<Speed>,
    /// What happens when auto play stops.
    pub end_behavior: EndBehavior,
    /// Whether auto play starts immediately.
    pub auto_play: bool,
}

/// The range that auto play covers, in completed moves or eliminations.
#[derive(Clone, Copy, Debug)]
struct PlayRange {
    start_at: u128,
    stop_at: u128,
}

/// The most recent position change, which is the one that is animated.
#[derive(Clone, Copy, Debug)]
struct Transition {
    from: PlaybackPosition,
    start_seconds: f64,
}

/// The current position in a puzzle's timeline, and how it changes over time.
#[derive(Clone, Debug)]
pub struct Playback {
    boundaries: Arc<dyn StepBoundaries>,
    position: PlaybackPosition,
    speed: Speed,
    /// The range given by `--at` and `--until`, or `None` for the whole puzzle.
    play_range: Option<PlayRange>,
    end_behavior: EndBehavior,
    auto_play: Option<AutoPlay>,
    transition: Option<Transition>,
    /// Whether auto play has finished its run, or a step has reached the end of the puzzle.
    has_reached_end: bool,
    now_seconds: f64,
}

impl Playback {
    pub(super) fn new(boundaries: Arc<dyn StepBoundaries>, speed: Speed) -> Self {
        Self {
            boundaries,
            position: PlaybackPosition::default(),
            speed,
            play_range: None,
            end_behavior: EndBehavior::Pause,
            auto_play: None,
            transition: None,
            has_reached_end: false,
            now_seconds: 0.0,
        }
    }

    /// Returns the number of moves or eliminations in the whole timeline.
    pub fn total_count(&self) -> u128 {
        self.boundaries.end_position().completed
    }

    /// Returns the number of moves or eliminations before the current position.
    pub fn completed_count(&self) -> u128 {
        self.position.completed
    }

    /// Returns the current position, including its substep.
    pub fn position(&self) -> PlaybackPosition {
        self.position
    }

    /// Returns whether no step remains.
    pub fn is_at_end(&self) -> bool {
        self.position == self.boundaries.end_position()
    }

    /// Returns the number of whole steps between the start and the current position.
    pub fn count_taken_steps(&self) -> u128 {
        self.boundaries.find_boundary_index(self.position)
    }

    /// Returns the step boundaries of the selected step size.
    pub fn boundaries(&self) -> &dyn StepBoundaries {
        &*self.boundaries
    }

    /// Returns the number of steps between `start` and `end` completed moves or eliminations.
    pub fn count_steps_between(&self, start: u128, end: u128) -> u128 {
        let [start, end] = [start, end].map(|count| self.boundaries.resolve_position(count));
        self.boundaries.count_steps(start, end)
    }

    /// Returns the completed count `step_count` steps after `start` completed moves or
    /// eliminations. That many steps must remain.
    pub fn count_completed_after_steps(&self, start: u128, step_count: u128) -> u128 {
        let start_position = self.boundaries.resolve_position(start);
        self.boundaries.skip_steps(start_position, step_count).completed.max(start)
    }

    /// Returns the seconds until auto play reaches the end, or `None` if paused or at the end.
    pub fn compute_remaining_seconds(&self) -> Option<f64> {
        self.auto_play?;
        let step_count = self.boundaries.count_steps(self.position, self.boundaries.end_position());
        (step_count > 0).then(|| step_count as f64 / self.speed.0)
    }

    /// Returns the time of the latest update, in seconds since the start of the session.
    pub(super) fn now_seconds(&self) -> f64 {
        self.now_seconds
    }

    /// Returns the auto play speed.
    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Returns whether auto play is on.
    pub fn is_playing(&self) -> bool {
        self.auto_play.is_some()
    }

    /// Returns whether auto play has steps left and takes more than `steps_per_second`.
    pub fn is_playing_faster_than(&self, steps_per_second: f64) -> bool {
        self.speed.0 > steps_per_second && self.auto_play.is_some_and(AutoPlay::has_steps_left)
    }

    /// Returns whether auto play is too fast for individual steps to be animated.
    pub fn is_too_fast_to_animate(&self) -> bool {
        self.is_playing_faster_than(Speed::MAX_ANIMATED.0)
    }

    /// Returns whether auto play is too fast for the narration of each step to be read.
    pub fn is_too_fast_to_read(&self) -> bool {
        self.is_playing() && self.speed > Speed::MAX_READABLE
    }

    /// Returns the progress (0 to 1) of the last step's animation, or `None` if it has finished.
    /// The animation takes `animation_seconds`, or less if auto play needs it to.
    pub(super) fn get_animation_progress(&self, animation_seconds: f64) -> Option<f64> {
        let elapsed = self.now_seconds - self.transition?.start_seconds;
        let max_seconds =
            if self.is_playing() { MAX_ANIMATION_FRACTION / self.speed.0 } else { f64::INFINITY };
        let progress = (elapsed / animation_seconds.min(max_seconds)).max(0.0);
        (progress < 1.0).then_some(progress)
    }

    /// Returns the position before the last animated step, even if that animation has finished.
    pub(super) fn previous_position(&self) -> Option<PlaybackPosition> {
        self.transition.map(|transition| transition.from)
    }

    /// Returns whether [`EndBehavior::Exit`] is set, the end is reached, and the last animation,
    /// of `animation_seconds`, has finished.
    pub(super) fn should_exit(&self, animation_seconds: f64) -> bool {
        self.end_behavior == EndBehavior::Exit
            && self.has_reached_end
            && self.get_animation_progress(animation_seconds).is_none()
    }

    /// Applies the initial `options`. Auto play, if requested, starts at time zero.
    pub(super) fn apply_options(&mut self, options: PlaybackOptions) {
        let PlaybackOptions { start_at, stop_at, speed, end_behavior, auto_play } = options;
        self.position = self.boundaries.resolve_position(start_at);
        self.play_range = stop_at.map(|stop_at| PlayRange { start_at, stop_at });
        self.speed = speed.unwrap_or(self.speed);
        self.end_behavior = end_behavior;
        self.auto_play = auto_play.then(|| self.plan_auto_play(stop_at, 0.0));
    }

    /// Switches to the `boundaries` of a new timeline, paused after `completed` units.
    pub(super) fn load_timeline(&mut self, boundaries: Arc<dyn StepBoundaries>, completed: u128) {
        self.boundaries = boundaries;
        self.play_range = None;
        self.jump_to(completed);
    }

    /// Switches to the `boundaries` of another step size, keeping the completed count.
    pub(super) fn set_step_boundaries(&mut self, boundaries: Arc<dyn StepBoundaries>) {
        self.boundaries = boundaries;
        self.seek_to(self.completed_count());
    }

    pub(super) fn handle_action(&mut self, action: PlaybackAction) {
        let total = self.total_count();
        let is_at_end = self.is_at_end();
        match action {
            PlaybackAction::StepForward if is_at_end && self.end_behavior == EndBehavior::Loop => {
                self.jump_to(0);
            }
            PlaybackAction::StepForward => {
                self.animate_to(self.boundaries.find_next_boundary(self.position));
            }
            PlaybackAction::StepBack => {
                self.animate_to(self.boundaries.find_previous_boundary(self.position));
            }
            PlaybackAction::Reset => self.jump_to(0),
            PlaybackAction::Seek(target) => {
                let completed = target.resolve_step(total).filter(|_| target != SeekTarget::END);
                self.seek_to(completed.unwrap_or(u128::MAX));
            }
            PlaybackAction::ToggleAutoPlay if self.is_playing() => self.pause(),
            PlaybackAction::ToggleAutoPlay if is_at_end => {
                let start_at = self.play_range.map(|range| range.start_at);
                self.jump_to(start_at.filter(|&start_at| start_at < total).unwrap_or(0));
                self.start_auto_play(SEEK_DELAY_SECONDS);
            }
            PlaybackAction::ToggleAutoPlay => self.start_auto_play(0.0),
            PlaybackAction::IncreaseSpeed => self.set_speed(self.speed.next_faster_preset()),
            PlaybackAction::DecreaseSpeed => self.set_speed(self.speed.next_slower_preset()),
        }
    }

    /// Stops auto play and skips the rest of the current animation.
    pub fn pause(&mut self) {
        self.auto_play = None;
        self.transition = None;
        self.has_reached_end = false;
    }

    /// Stops auto play and animates a change to `position`, which need not be a step boundary.
    pub fn animate_to(&mut self, position: PlaybackPosition) {
        self.pause();
        if position != self.position {
            self.start_animation();
            self.position = position;
        }
        self.has_reached_end = position == self.boundaries.end_position();
    }

    /// Starts an animation at the current time without changing the position.
    pub(super) fn start_animation(&mut self) {
        self.transition = Some(Transition { from: self.position, start_seconds: self.now_seconds });
    }

    /// Pauses after `completed` moves or eliminations, without animation.
    pub fn jump_to(&mut self, completed: u128) {
        self.pause();
        self.position = self.boundaries.resolve_position(completed);
    }

    /// Jumps to `completed` moves or eliminations, and resumes auto play if it was on.
    fn seek_to(&mut self, completed: u128) {
        let was_playing = self.is_playing();
        self.jump_to(completed);
        if was_playing {
            self.start_auto_play(SEEK_DELAY_SECONDS);
        }
    }
}
