//! The step sizes of the circle, and their step boundaries.

use std::sync::{Arc, OnceLock};

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::app::cycle::Cycle;
use crate::app::steps::{PlaybackPosition, StepBoundaries, UnitBoundaries};
use crate::puzzle::josephus::{EliminationHistory, Turn};

/// How far one step advances the circle. `--step` accepts the variant names, and `--help` prints
/// their doc comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CircleStepSize {
    /// Circle: one person says a number
    Count,
    /// Circle: one person leaves
    Person,
    /// Circle: people leave for as long as their seats rise
    Lap,
}

impl Cycle for CircleStepSize {}

impl CircleStepSize {
    /// Returns the positions in `history` at which steps of this size end.
    fn build_boundaries(self, history: &EliminationHistory) -> Arc<dyn StepBoundaries> {
        let turn_count = history.config().turn_count();
        let position_after = |turns: u32| PlaybackPosition::from_completed(turns.into());
        match self {
            Self::Count => Arc::new(CountBoundaries::new(history)),
            Self::Person => Arc::new(UnitBoundaries { end: position_after(turn_count) }),
            Self::Lap => {
                let seat = |turn_index| history.get_turn_past_survivors(turn_index).eliminated_seat;
                let is_lap_boundary = |&index: &u32| {
                    index == 0 || index == turn_count || seat(index) < seat(index - 1)
                };
                let boundaries = (0..=turn_count).filter(is_lap_boundary).map(position_after);
                Arc::new(boundaries.collect::<Vec<_>>())
            }
        }
    }
}

/// The step boundaries of one circle for each step size, built lazily and shared between clones.
#[derive(Clone, Debug, Default)]
pub(super) struct BoundaryCache(
    Arc<[OnceLock<Arc<dyn StepBoundaries>>; CircleStepSize::VARIANTS.len()]>,
);

impl BoundaryCache {
    pub(super) fn get_or_build(
        &self,
        step_size: CircleStepSize,
        history: &EliminationHistory,
    ) -> Arc<dyn StepBoundaries> {
        Arc::clone(self.0[step_size as usize].get_or_init(|| step_size.build_boundaries(history)))
    }
}

/// Returns the position one count after `position`. The last count of a turn also eliminates.
pub(super) fn find_next_count_position(
    history: &EliminationHistory,
    position: PlaybackPosition,
) -> PlaybackPosition {
    match history.get_turn(position.completed as u32) {
        Some(turn) if position.substep + 1 < count_substeps(turn) => {
            PlaybackPosition { substep: position.substep + 1, ..position }
        }
        Some(_) => PlaybackPosition::from_completed(position.completed + 1),
        None => position,
    }
}

/// Returns the number of count steps in `turn`: its M, or 1 if only one person remains.
fn count_substeps(turn: Turn) -> u64 {
    if turn.people_count == 1 { 1 } else { turn.count }
}

/// A step boundary after every count.
#[derive(Debug)]
struct CountBoundaries {
    /// The number of count steps before each turn, followed by the total.
    prefix_sums: Vec<u128>,
}

impl CountBoundaries {
    fn new(history: &EliminationHistory) -> Self {
        let sums = (0..).map_while(|index| history.get_turn(index)).scan(0, |sum, turn| {
            *sum += u128::from(count_substeps(turn));
            Some(*sum)
        });
        Self { prefix_sums: [0].into_iter().chain(sums).collect() }
    }
}

impl StepBoundaries for CountBoundaries {
    fn end_position(&self) -> PlaybackPosition {
        PlaybackPosition::from_completed(self.prefix_sums.len() as u128 - 1)
    }

    fn get_boundary(&self, index: u128) -> PlaybackPosition {
        let turn_index = self.prefix_sums.partition_point(|&sum| sum <= index) - 1;
        let substep = (index - self.prefix_sums[turn_index]) as u64;
        PlaybackPosition { completed: turn_index as u128, substep }
    }

    fn find_boundary_index(&self, position: PlaybackPosition) -> u128 {
        self.prefix_sums[position.completed as usize] + u128::from(position.substep)
    }
}
