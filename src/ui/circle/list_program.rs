//! The linked-list program that the panel displays, and its state in each frame.

use crate::app::{CircleFrameState, TurnPhase};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Seat};

/// A line of the program.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Statement {
    While,
    Repeat,
    Advance,
    ReadPassword,
    Unlink,
    SkipUnlinked,
}

/// Returns each line of the program for `config`, as (statement, nesting depth, source text).
pub(super) fn list_statements(config: &JosephusConfig) -> Vec<(Statement, usize, String)> {
    let (loop_header, last_line) = match config.survivor_count {
        0 | 1 => ("while p.next != p:".into(), "p = p.next"),
        survivor_count => (format!("while n > {survivor_count}:"), "p = p.next; n -= 1"),
    };
    let mut statements = vec![
        (Statement::While, 0, loop_header),
        (Statement::Repeat, 1, "repeat M - 1 times:".into()),
        (Statement::Advance, 2, "prev = p; p = p.next".into()),
        (Statement::ReadPassword, 1, "M = p.password".into()),
        (Statement::Unlink, 1, "prev.next = p.next".into()),
        (Statement::SkipUnlinked, 1, last_line.into()),
    ];
    statements
        .retain(|&(statement, ..)| statement != Statement::ReadPassword || config.has_passwords());
    statements
}

/// The program's variables immediately after `statement` has been executed.
pub(super) struct ProgramState {
    pub(super) statement: Statement,
    pub(super) prev: Seat,
    pub(super) p: Seat,
    /// The number of eliminations before the current iteration. `p` is not one of them.
    pub(super) turn_index: u32,
}

impl ProgramState {
    /// Returns the state in `frame`. Between turns, `p` is the node that has just been unlinked.
    pub(super) fn new(history: &EliminationHistory, frame: CircleFrameState) -> Self {
        let eliminated_count = frame.eliminated_count.min(history.count_base_eliminations());
        let (statement, turn_index, count) = match frame.turn.map(|(_, phase)| phase) {
            Some(TurnPhase::Counting(1)) if eliminated_count == 0 => {
                (Statement::Repeat, 0, Some(1))
            }
            Some(TurnPhase::Counting(1)) => (Statement::SkipUnlinked, eliminated_count, Some(1)),
            Some(TurnPhase::Counting(count)) => (Statement::Advance, eliminated_count, Some(count)),
            Some(TurnPhase::ReadingPassword(_)) => {
                (Statement::ReadPassword, eliminated_count, None)
            }
            Some(_) if eliminated_count > 0 => (Statement::Unlink, eliminated_count - 1, None),
            _ => (Statement::While, eliminated_count, Some(1)),
        };
        let (turn, snapshot) =
            (history.get_turn_past_survivors(turn_index), history.get_snapshot(turn_index));
        let p = snapshot.find_counted_seat(turn.start_seat, count.unwrap_or(turn.count));
        let prev = snapshot.find_counted_seat(p, turn.people_count.into());
        Self { statement, prev, p, turn_index }
    }
}
