//! The state of the circle in one frame. During an animation it lags behind the playback position.

use super::explanation::ExplanationStage;
use super::steps::CircleStepSize;
use crate::app::playback::Playback;
use crate::app::steps::PlaybackPosition;
use crate::puzzle::josephus::{EliminationHistory, Turn};

/// The time for which the pointer stays on each seat while counting.
const SECONDS_PER_COUNT: f64 = 0.25;
/// The longest count that is animated in full. A longer one shows only its last lap.
const MAX_FULLY_ANIMATED_COUNT: u64 = 8;
/// The duration of one elimination, including the password becoming the new M.
const SECONDS_PER_ELIMINATION: f64 = 0.8;
/// The fraction of an elimination during which the person's password is read.
const PASSWORD_FRACTION: f64 = 0.7;
/// The time in which one call of the recurrence returns.
const SECONDS_PER_RETURN: f64 = 0.45;
/// The maximum duration of all eliminations in a step, and of all returns of the recurrence.
const MAX_PHASE_SECONDS: f64 = 3.0;
/// The maximum rate of animated turns. Each is a flash, and WCAG allows three per second.
const MAX_TURNS_PER_SECOND: f64 = 2.5;
/// The maximum rate of animated counts. Two counts make one flash.
const MAX_COUNTS_PER_SECOND: f64 = 5.5;

/// The phase of a turn that a frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnPhase {
    /// Counting has not started.
    Waiting,
    /// The count has reached this number.
    Counting(u64),
    /// The person who said M is still in the circle, and their password is becoming the new M. The
    /// value is the progress, from 0 to 1.
    ReadingPassword(f64),
    /// The person who said M has just left the circle.
    Eliminated,
}

/// How fast the circle changes. Widgets avoid large color changes that would flash at this pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Every count and turn can be highlighted.
    Normal,
    /// Counts change too fast to be highlighted.
    FastCounts,
    /// Whole turns change too fast to be highlighted.
    FastTurns,
}

/// The state of the circle that one frame shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CircleFrameState {
    /// The number of people who are drawn as eliminated.
    pub eliminated_count: u32,
    /// The current turn and its phase, or `None` after the last turn.
    pub turn: Option<(Turn, TurnPhase)>,
    /// The fraction of the recurrence's calls that have returned. It is 0 until the last turn ends.
    pub unwind_progress: f64,
    /// Whether one step of the selected step size is one whole turn.
    pub steps_by_turn: bool,
    /// How fast the circle is changing.
    pub pace: Pace,
    /// The highest stage whose terms the panels may use.
    pub explained_stage: ExplanationStage,
}

/// The animation of a forward step that eliminates people: counting, eliminating, and after the
/// last turn, unwinding the recurrence.
struct StepAnimation {
    previous_eliminated_count: u32,
    animated_eliminations: u32,
    animated_counts: u64,
    counting_seconds: f64,
    eliminating_seconds: f64,
    unwinding_seconds: f64,
}

impl StepAnimation {
    fn total_seconds(&self) -> f64 {
        self.counting_seconds + self.eliminating_seconds + self.unwinding_seconds
    }
}

/// Computes the frames of the circle from its playback state.
pub(super) struct CircleAnimator<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) playback: &'a Playback,
    /// The stage that the panels may use, or `None` to follow the narration.
    pub(super) fixed_stage: Option<ExplanationStage>,
    /// Whether the last turn is followed by the returns of the recurrence.
    pub(super) shows_recurrence: bool,
    pub(super) step_size: CircleStepSize,
}

impl CircleAnimator<'_> {
    /// Returns the duration of the last step's animation, or `None` if that step has none.
    pub(super) fn compute_animation_seconds(&self) -> Option<f64> {
        self.plan_step_animation().map(|animation| animation.total_seconds())
    }

    /// Returns the state to draw at the playback's current time.
    pub(super) fn compute_frame_state(&self) -> CircleFrameState {
        let playback = self.playback;
        let speed = if playback.is_playing() { playback.speed().0 } else { 0.0 };
        let final_state = self.compute_static_state(playback.position());
        if speed > MAX_TURNS_PER_SECOND {
            return CircleFrameState { pace: Pace::FastTurns, ..final_state };
        }
        let Some(animation) = self.plan_step_animation() else { return final_state };
        let total_seconds = animation.total_seconds();
        let Some(progress) = playback.get_animation_progress(total_seconds) else {
            return final_state;
        };
        // Auto play compresses the animation into the duration of one step.
        let speedup = (total_seconds * speed).max(1.0);
        let StepAnimation { counting_seconds, eliminating_seconds, .. } = animation;
        let elapsed = progress * total_seconds;
        if elapsed < counting_seconds {
            self.compute_counting_state(&animation, elapsed / counting_seconds, speedup)
        } else if elapsed < counting_seconds + eliminating_seconds {
            let progress = (elapsed - counting_seconds) / eliminating_seconds;
            self.compute_eliminating_state(&animation, progress, speedup)
        } else {
            let elapsed = elapsed - counting_seconds - eliminating_seconds;
            let unwind_progress = (elapsed / animation.unwinding_seconds).min(1.0);
            CircleFrameState { unwind_progress, ..final_state }
        }
    }

    /// Returns the state to draw while a student's program runs, whose steps are not animated.
    pub(super) fn compute_program_frame_state(&self) -> CircleFrameState {
        let is_fast = self.playback.is_playing_faster_than(MAX_TURNS_PER_SECOND);
        CircleFrameState {
            pace: if is_fast { Pace::FastTurns } else { Pace::Normal },
            ..self.compute_state_after(self.playback.completed_count() as u32)
        }
    }

    /// Returns the state at `progress` (0 to 1) through the counting phase of `animation`, which
    /// plays `speedup` times faster than normal.
    fn compute_counting_state(
        &self,
        animation: &StepAnimation,
        progress: f64,
        speedup: f64,
    ) -> CircleFrameState {
        let StepAnimation { previous_eliminated_count, animated_counts, .. } = *animation;
        let turn = self.history.get_turn_past_survivors(previous_eliminated_count);
        let shown_counts = ((progress * animated_counts as f64) as u64 + 1).min(animated_counts);
        let count = turn.count - (animated_counts - shown_counts);
        let counts_per_second = animated_counts as f64 / animation.counting_seconds * speedup;
        CircleFrameState {
            turn: Some((turn, TurnPhase::Counting(count))),
            pace: if counts_per_second <= MAX_COUNTS_PER_SECOND {
                Pace::Normal
            } else {
                Pace::FastCounts
            },
            ..self.compute_state_after(previous_eliminated_count)
        }
    }

    /// Returns the state at `progress` (0 to 1) through the eliminating phase of `animation`, which
    /// plays `speedup` times faster than normal.
    fn compute_eliminating_state(
        &self,
        animation: &StepAnimation,
        progress: f64,
        speedup: f64,
    ) -> CircleFrameState {
        let total = animation.animated_eliminations;
        let elapsed_turns = progress * f64::from(total);
        let turn_index =
            animation.previous_eliminated_count + (elapsed_turns as u32).min(total - 1);
        let turns_per_second = f64::from(total) / animation.eliminating_seconds * speedup;
        if total > 1 && turns_per_second > MAX_TURNS_PER_SECOND {
            return CircleFrameState {
                pace: Pace::FastTurns,
                ..self.compute_state_after(turn_index)
            };
        }
        let turn = self.history.get_turn_past_survivors(turn_index);
        let password_progress = elapsed_turns.fract() / PASSWORD_FRACTION;
        let (phase, eliminated_count) =
            if self.history.config().has_passwords() && password_progress < 1.0 {
                (TurnPhase::ReadingPassword(password_progress), turn_index)
            } else {
                (TurnPhase::Eliminated, turn_index + 1)
            };
        CircleFrameState {
            turn: Some((turn, phase)),
            unwind_progress: 0.0,
            ..self.compute_state_after(eliminated_count)
        }
    }

    /// Returns the animation of the last step, or `None` unless it went forward past an elimination.
    fn plan_step_animation(&self) -> Option<StepAnimation> {
        let previous = self.playback.previous_position()?;
        let (start, end) = (previous.completed as u32, self.playback.completed_count() as u32);
        let turn = self.history.get_turn(start).filter(|_| start < end)?;
        let base_eliminations = self.history.count_base_eliminations();
        // The last person stays visible, so their elimination is not animated.
        let animated_eliminations = end.min(base_eliminations) - start;
        let animated_counts = match turn.count - previous.substep {
            _ if animated_eliminations != 1 => 0,
            remaining @ ..=MAX_FULLY_ANIMATED_COUNT => remaining,
            remaining => remaining.min(turn.last_lap_count()),
        };
        let is_last_turn = end == self.history.config().turn_count();
        let return_count =
            if is_last_turn && self.shows_recurrence { base_eliminations + 1 } else { 0 };
        Some(StepAnimation {
            previous_eliminated_count: start,
            animated_eliminations,
            animated_counts,
            counting_seconds: animated_counts.min(MAX_FULLY_ANIMATED_COUNT) as f64
                * SECONDS_PER_COUNT,
            eliminating_seconds: (f64::from(animated_eliminations) * SECONDS_PER_ELIMINATION)
                .min(MAX_PHASE_SECONDS),
            unwinding_seconds: (f64::from(return_count) * SECONDS_PER_RETURN)
                .min(MAX_PHASE_SECONDS),
        })
    }

    fn compute_state_after(&self, eliminated_count: u32) -> CircleFrameState {
        self.compute_static_state(PlaybackPosition::from_completed(eliminated_count.into()))
    }

    /// Returns the state at `position` when no animation is running.
    fn compute_static_state(&self, position: PlaybackPosition) -> CircleFrameState {
        let eliminated_count = position.completed as u32;
        let phase = match position.substep {
            0 => TurnPhase::Waiting,
            count => TurnPhase::Counting(count),
        };
        let turn = self.history.get_turn(eliminated_count).map(|turn| (turn, phase));
        let explained_stage = if eliminated_count >= self.history.count_base_eliminations() {
            ExplanationStage::Recurrence
        } else {
            self.fixed_stage.unwrap_or(ExplanationStage::highest_narrated(eliminated_count))
        };
        let unwind_progress = if turn.is_none() { 1.0 } else { 0.0 };
        CircleFrameState {
            eliminated_count,
            turn,
            unwind_progress,
            steps_by_turn: self.step_size == CircleStepSize::Person,
            pace: Pace::Normal,
            explained_stage,
        }
    }
}
