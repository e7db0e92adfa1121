//! Looks for another plausible reading of a wrong list under which it is correct. Finding one never
//! passes the list; it only turns "wrong" into "unreadable".

use std::collections::BTreeSet;

use super::simulation::validate_stated_move;
use crate::parse::ParseError;
use crate::parse::moves::{MoveReading, StatedMove};
use crate::puzzle::hanoi::Puzzle;

/// Returns the ambiguity that could make the wrong list `moves` a correct one for `puzzle`.
pub(super) fn find_correct_alternative(
    puzzle: Puzzle,
    moves: &[StatedMove],
    reading: &MoveReading,
) -> Option<ParseError> {
    let quote = |stated: &StatedMove| reading.sample.quote_line(stated.line_number);
    let solution_length = puzzle.solve().move_count();

    // One of the wordings, or a line that holds other text too, may be a trace or a title.
    let wording_indexes: BTreeSet<_> = moves.iter().map(|stated| stated.wording_index).collect();
    for (wording_index, is_only_move) in
        wording_indexes.into_iter().flat_map(|index| [(index, false), (index, true)])
    {
        let (kept, dropped): (Vec<_>, Vec<_>) = moves
            .iter()
            .partition(|stated| (stated.wording_index == wording_index) == is_only_move);
        if let Some(first_dropped) = dropped.first().filter(|_| is_solution(puzzle, kept)) {
            return Some(ParseError::AmbiguousMove(quote(first_dropped)));
        }
    }

    // The lines that were passed over as traces or prompts may be the missing moves.
    if let Some((count, first)) = &reading.skipped_moves
        && moves.len() as u128 + count == solution_length
    {
        return Some(ParseError::AmbiguousMove(first.clone()));
    }

    // The program may have been run several times.
    let is_boundary = |index: usize| {
        index == 0
            || moves.get(index).is_none_or(|stated| {
                stated.follows_gap || stated.wording_index != moves[index - 1].wording_index
            })
    };
    for (start, run) in moves.windows(solution_length.min(usize::MAX as u128) as usize).enumerate()
    {
        if is_boundary(start)
            && is_boundary(start + run.len())
            && is_solution(puzzle, run.iter().copied())
        {
            let other_start = if start > 0 { start } else { run.len() };
            return Some(ParseError::SeveralRuns(moves.get(other_start)?.line_number));
        }
    }

    // The discs may be numbered from the largest.
    let renumber = |stated: &StatedMove| StatedMove {
        disc: stated.disc.map(|disc| (i64::from(puzzle.disc_count) + 1).saturating_sub(disc)),
        ..*stated
    };
    is_solution(puzzle, moves.iter().map(renumber))
        .then(|| ParseError::UnexplainedNumber(quote(&moves[0])))
}

fn is_solution(puzzle: Puzzle, moves: impl IntoIterator<Item = StatedMove>) -> bool {
    let final_pegs = moves.into_iter().try_fold(puzzle.initial_pegs(), |mut pegs, stated| {
        pegs.apply_move(validate_stated_move(stated, pegs, puzzle.rule).ok()?);
        Some(pegs)
    });
    final_pegs.is_some_and(|pegs| pegs.find_tower_peg() == Some(puzzle.target))
}
