//! The state that all parts of the circle picture share: who is present, where, and who has the focus.

use super::seat_layout::SeatLayout;
use crate::app::{CircleFrameState, CirclePanel, ExplanationStage, Pace, TrialCursor, TurnPhase};
use crate::puzzle::josephus::program::Statement;
use crate::puzzle::josephus::{CircleSnapshot, EliminationHistory, JosephusConfig, Seat, Turn};
use crate::ui::theme::RenderOptions;

/// The reason why the hand points at a person.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Focus {
    /// The person starts the next count.
    StartsCount,
    /// The person is saying this number.
    Counting(u64),
    /// The person has said M and has left.
    Eliminated,
    /// The person has survived.
    Survivor,
}

/// One frame of the circle, laid out in an area of the screen.
pub(super) struct SeatedCircle<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) frame: CircleFrameState,
    pub(super) snapshot: CircleSnapshot<'a>,
    pub(super) layout: SeatLayout,
    /// The seat that the hand points at.
    pub(super) focused_seat: Seat,
    pub(super) focus: Focus,
    /// The turn whose count the picture shows, or `None` if it shows no count.
    pub(super) counted_turn: Option<Turn>,
    /// Whether people are labeled with their positions in the recurrence.
    pub(super) shows_positions: bool,
    /// The step of a student's program, which decides who counts and what M is.
    pub(super) program_step: Option<TrialCursor<'a>>,
    pub(super) options: RenderOptions,
}

impl<'a> SeatedCircle<'a> {
    /// Creates the state for `frame`. Between turns the hand rests on the eliminated person or on
    /// the one who counts next, whichever `panel` refers to.
    pub(super) fn new(
        history: &'a EliminationHistory,
        frame: CircleFrameState,
        panel: CirclePanel,
        layout: SeatLayout,
        options: RenderOptions,
    ) -> Self {
        let snapshot = history.get_snapshot(frame.eliminated_count);
        let previous_turn = frame.eliminated_count.checked_sub(1);
        let rests_on_eliminated = match panel {
            CirclePanel::List => true,
            CirclePanel::Recursion => false,
            CirclePanel::Digits | CirclePanel::None => frame.steps_by_turn,
        };
        let resting_turn = previous_turn
            .filter(|_| rests_on_eliminated && frame.pace != Pace::FastTurns)
            .and_then(|turn_index| history.get_turn(turn_index));
        let (focused_seat, focus, counted_turn) = match (frame.turn, resting_turn) {
            (Some((_, TurnPhase::Waiting)), Some(turn)) => {
                (turn.eliminated_seat, Focus::Eliminated, Some(turn))
            }
            (Some((turn, _)), _) if turn.people_count == 1 => {
                (turn.eliminated_seat, Focus::Survivor, None)
            }
            (Some((turn, TurnPhase::Waiting)), None) => (turn.start_seat, Focus::StartsCount, None),
            (Some((turn, TurnPhase::Counting(count))), _) => {
                let seat = snapshot.find_counted_seat(turn.start_seat, count);
                (seat, Focus::Counting(count), Some(turn))
            }
            (Some((turn, TurnPhase::ReadingPassword(_))), _) => {
                (turn.eliminated_seat, Focus::Counting(turn.count), Some(turn))
            }
            (Some((turn, TurnPhase::Eliminated)), _) => {
                (turn.eliminated_seat, Focus::Eliminated, Some(turn))
            }
            (None, _) => (history.find_first_survivor(), Focus::Survivor, None),
        };
        let shows_positions = panel == CirclePanel::Recursion
            && frame.explained_stage >= ExplanationStage::Positions
            && frame.pace == Pace::Normal
            && counted_turn.is_none();
        Self {
            history,
            frame,
            snapshot,
            layout,
            focused_seat,
            focus,
            counted_turn,
            shows_positions,
            program_step: None,
            options,
        }
    }

    /// Returns this state with the hand on the pointer `p` of the program at `cursor`, if there is one.
    pub(super) fn with_program_step(self, cursor: Option<TrialCursor<'a>>) -> Self {
        let Some(cursor) = cursor else { return self };
        let step = cursor.get_step();
        let is_alone = self.count_absent_people() + 1 == self.config().people_count;
        let focus = match step.statement {
            _ if is_alone && step.variables.p == self.history.last_seat() => Focus::Survivor,
            Statement::Initialize | Statement::Resume => Focus::StartsCount,
            Statement::TestLoop | Statement::Advance => {
                Focus::Counting(cursor.list_counted_seats().len() as u64)
            }
            _ => Focus::Eliminated,
        };
        let focused_seat = step.variables.p;
        Self { focused_seat, focus, counted_turn: None, program_step: Some(cursor), ..self }
    }

    pub(super) fn config(&self) -> &JosephusConfig {
        self.history.config()
    }

    /// Returns the number of people who are drawn as eliminated. The last person never is.
    pub(super) fn count_absent_people(&self) -> u32 {
        self.frame.eliminated_count.min(self.history.count_base_eliminations())
    }

    /// Returns whether the person at `seat` is still in the circle, or is the last person.
    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.snapshot.is_occupied(seat) || seat == self.history.last_seat()
    }

    /// Returns up to `max_seats` seats with the latest number that each has said in this turn,
    /// from the focused seat backwards.
    pub(super) fn list_counted_seats(&self, max_seats: usize) -> Vec<(Seat, u64)> {
        if let (Some(cursor), Focus::Counting(_) | Focus::Eliminated) =
            (self.program_step, self.focus)
        {
            let mut seats: Vec<_> = cursor.list_counted_seats().into_iter().zip(1..).collect();
            seats.reverse();
            // After a whole lap, a seat's earlier number gives way to its latest.
            let lap_length = seats.iter().skip(1).position(|&(seat, _)| seat == self.focused_seat);
            seats.truncate(lap_length.map_or(max_seats, |index| index + 1));
            return seats;
        }
        let Some(turn) = self.counted_turn else { return Vec::new() };
        let last_count = if let Focus::Counting(count) = self.focus { count } else { turn.count };
        let snapshot = self.history.get_snapshot(self.config().people_count - turn.people_count);
        (1..=last_count)
            .rev()
            .take(max_seats.min(turn.people_count as usize))
            .map(|count| (snapshot.find_counted_seat(turn.start_seat, count), count))
            .collect()
    }
}
