//! The stages in which the narration derives the Josephus recurrence.

/// A stage of the derivation of the recurrence. Each stage depends on the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExplanationStage {
    /// Each elimination leaves the same problem with one person fewer.
    SmallerCircle,
    /// People have 0-based positions, counted from the person who counts first.
    Positions,
    /// Each elimination shifts all positions.
    PreviousPositions,
    /// Adding M modulo n converts a position to the previous turn's position.
    Remainder,
    /// The same conversion gives the survivor's position J(n) from J(n - 1).
    Recurrence,
    /// The innermost call has its answer. Only the lesson selects this stage.
    Answer,
}

impl ExplanationStage {
    const NARRATED: [Self; 5] = [
        Self::SmallerCircle,
        Self::Positions,
        Self::PreviousPositions,
        Self::Remainder,
        Self::Recurrence,
    ];

    /// Returns whether the ring and the panel show each person's position in the previous turn.
    pub fn shows_previous_positions(self) -> bool {
        (Self::PreviousPositions..=Self::Recurrence).contains(&self)
    }

    /// Returns the stage to narrate after `eliminated_count` eliminations. Each turn narrates one
    /// stage, and the sequence then repeats.
    pub(super) fn for_turn(eliminated_count: u32) -> Self {
        Self::NARRATED[eliminated_count.saturating_sub(1) as usize % Self::NARRATED.len()]
    }

    /// Returns the highest stage that has been narrated after `eliminated_count` eliminations.
    pub(super) fn highest_narrated(eliminated_count: u32) -> Self {
        Self::for_turn(eliminated_count.min(Self::NARRATED.len() as u32))
    }
}
