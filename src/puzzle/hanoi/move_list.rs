//! A seekable list of moves, from the solver or from a player.

use std::ops::Range;

use super::visited_edges::VisitedEdges;
use super::{Move, MoveError, Operation, Peg, Pegs, Rule, Solution, StackFrame, Towers};

/// A sequence of legal moves from an initial position, with random access.
///
/// The solver's moves are stored implicitly and all others explicitly, so one list can hold 10^30
/// solver moves, then three by a player, then the solution from there.
#[derive(Clone, Debug)]
pub struct MoveList {
    /// Non-empty runs of moves; each ends where the next one starts.
    segments: Vec<Segment>,
    final_towers: Towers,
    visited_edges: VisitedEdges,
}

#[derive(Clone, Debug)]
struct Segment {
    start: Towers,
    moves: SegmentMoves,
}

#[derive(Clone, Debug)]
enum SegmentMoves {
    Solver(Solution, Peg),
    Explicit(Vec<Move>),
}

impl Segment {
    fn start_index(&self) -> u128 {
        self.start.counters().total()
    }

    fn get_towers_after(&self, move_count: u128) -> Towers {
        let mut towers = self.start.clone();
        let offset = move_count - self.start_index();
        let apply = |operation| towers.apply_operation(operation);
        match &self.moves {
            SegmentMoves::Solver(solution, _) => drop(solution.seek_call_stack(offset, apply)),
            SegmentMoves::Explicit(moves) => {
                moves[..offset as usize].iter().copied().map(Operation::Move).for_each(apply);
            }
        }
        towers
    }
}

impl MoveList {
    /// The maximum number of explicit moves in a segment, which bounds the moves that a seek
    /// replays.
    pub const MAX_SEGMENT_MOVES: usize = 1024;

    /// Returns an empty list whose initial position is `start`.
    pub fn new(rule: Rule, start: Pegs) -> Self {
        Self {
            segments: Vec::new(),
            final_towers: Towers::new(rule, start),
            visited_edges: VisitedEdges::default(),
        }
    }

    /// Returns the number of moves in the list.
    pub fn move_count(&self) -> u128 {
        self.final_towers.counters().total()
    }

    /// Returns the towers after the last move.
    pub fn final_towers(&self) -> &Towers {
        &self.final_towers
    }

    /// Returns the move at the zero-based `index`, or `None` past the end.
    pub fn get(&self, index: u128) -> Option<Move> {
        let (segment, _) = self.find_segment(index)?;
        let index = index - segment.start_index();
        match &segment.moves {
            SegmentMoves::Solver(solution, _) => solution.get(index),
            SegmentMoves::Explicit(moves) => Some(moves[index as usize]),
        }
    }

    /// Returns the moves at `indexes`, truncated at the end of the list.
    pub fn get_range(&self, indexes: Range<u128>) -> Vec<Move> {
        let (mut moves, mut next_index) = (Vec::new(), indexes.start);
        while let Some((segment, end)) =
            self.find_segment(next_index).filter(|_| next_index < indexes.end)
        {
            let (offset, count) =
                (next_index - segment.start_index(), (end.min(indexes.end) - next_index) as usize);
            match &segment.moves {
                SegmentMoves::Solver(solution, _) => {
                    moves.extend(solution.iter_moves(offset).take(count));
                }
                SegmentMoves::Explicit(explicit_moves) => {
                    moves.extend(&explicit_moves[offset as usize..][..count]);
                }
            }
            next_index = end;
        }
        moves
    }

    /// Returns the towers after `move_count` moves, or after the last move if there are fewer.
    pub fn get_towers_after(&self, move_count: u128) -> Towers {
        self.find_segment(move_count).map_or_else(
            || self.final_towers.clone(),
            |(segment, _)| segment.get_towers_after(move_count),
        )
    }

    /// Returns the call stack at the move at `index`, which is empty unless the solver made that
    /// move.
    pub fn get_call_stack(&self, index: u128) -> Vec<StackFrame> {
        let Some((segment @ Segment { moves: SegmentMoves::Solver(solution, _), .. }, end)) =
            self.find_segment(index)
        else {
            return Vec::new();
        };
        let mut stack = solution.seek_call_stack(index - segment.start_index(), |_| ());
        for frame in &mut stack {
            frame.end_move_count = end.min(frame.end_move_count + segment.start_index());
        }
        stack
    }

    /// Returns the number of calls plus returns that precede the last of the first `move_count`
    /// moves.
    pub fn count_calls_and_returns(&self, move_count: u128) -> u128 {
        let count_events = |(solution, moves): (&Solution, Range<u128>)| {
            let (call_count, depth) = solution.count_calls_and_depth(moves.end - 1 - moves.start);
            2 * call_count - if moves.end == move_count { depth } else { 0 }
        };
        self.iter_solver_segments(move_count).map(count_events).sum()
    }

    /// Returns how many of the first `move_count` moves were made by the solver.
    pub fn count_solver_moves(&self, move_count: u128) -> u128 {
        self.iter_solver_segments(move_count).map(|(_, moves)| moves.end - moves.start).sum()
    }

    /// Returns the index where the list's final solver segment starts, or the list's length if it
    /// ends with an explicit move.
    pub fn find_final_solution_start(&self) -> u128 {
        let last = self
            .iter_solver_segments(self.move_count())
            .last()
            .filter(|(_, moves)| moves.end == self.move_count());
        last.map_or(self.move_count(), |(_, moves)| moves.start)
    }

    /// Returns the edges that the first `move_count` moves traverse in the state graph of the
    /// largest discs, each once, in arbitrary order.
    pub fn iter_visited_edges(&self, move_count: u128) -> impl Iterator<Item = (Pegs, Pegs)> {
        self.visited_edges.iter_edges(move_count)
    }

    /// Appends the move from peg `from` to peg `to`, if it is legal in the final position.
    pub fn push(&mut self, from: Peg, to: Peg) -> Result<Move, MoveError> {
        let disc_move = self.final_towers.apply_move(from, to)?;
        self.visited_edges.record_move(self.move_count() - 1, disc_move, self.final_towers.pegs());
        match self.segments.last_mut() {
            Some(Segment { moves: SegmentMoves::Explicit(moves), .. })
                if moves.len() < Self::MAX_SEGMENT_MOVES =>
            {
                moves.push(disc_move);
            }
            _ => {
                let mut start = self.final_towers.clone();
                start.undo_move(disc_move);
                self.segments
                    .push(Segment { start, moves: SegmentMoves::Explicit(vec![disc_move]) });
            }
        }
        Ok(disc_move)
    }

    /// Returns the number of segments that hold the first `move_count` moves. A segment is one
    /// solver run or up to [`Self::MAX_SEGMENT_MOVES`] explicit moves, and occupies a few
    /// kilobytes.
    pub fn count_segments(&self, move_count: u128) -> usize {
        self.segments.partition_point(|segment| segment.start_index() < move_count)
    }

    /// Returns a copy of the first `move_count` moves, without cloning later segments.
    pub fn clone_prefix(&self, move_count: u128) -> Self {
        let segments = self.segments[..self.count_segments(move_count)].to_vec();
        let mut list = Self {
            segments,
            final_towers: self.get_towers_after(move_count),
            visited_edges: self.visited_edges.clone(),
        };
        list.truncate(move_count);
        list
    }

    /// Removes all moves after the first `move_count`.
    pub fn truncate(&mut self, move_count: u128) {
        self.final_towers = self.get_towers_after(move_count);
        let move_count = self.move_count();
        self.visited_edges.truncate(move_count);
        self.segments.retain(|segment| segment.start_index() < move_count);
        if let Some(Segment { start, moves: SegmentMoves::Explicit(moves) }) =
            self.segments.last_mut()
        {
            moves.truncate((move_count - start.counters().total()) as usize);
        }
    }

    /// Appends the optimal solution from the final position to a tower on `target`.
    pub fn append_solution(&mut self, target: Peg) {
        // A truncated solution is resumed, so that its outer calls remain on the stack.
        let resumed = self
            .segments
            .pop_if(|last| matches!(last.moves, SegmentMoves::Solver(_, to) if to == target));
        let start = resumed.map_or_else(|| self.final_towers.clone(), |segment| segment.start);
        let solution = Solution::new(start.rule(), start.pegs(), target);
        let mut moves = solution.iter_moves(0);
        let untracked_disc_count = VisitedEdges::count_untracked_discs(start.pegs());
        self.final_towers = start.clone();
        while let Some(operation) =
            moves.next_operation(|transfer| transfer.disc_count <= untracked_disc_count)
        {
            self.final_towers.apply_operation(operation);
            if let Operation::Move(disc_move) = operation {
                self.visited_edges.record_move(
                    self.move_count() - 1,
                    disc_move,
                    self.final_towers.pegs(),
                );
            }
        }
        if solution.move_count() > 0 {
            self.segments.push(Segment { start, moves: SegmentMoves::Solver(solution, target) });
        }
    }

    /// Returns the solver segments within the first `move_count` moves, each with its range of move
    /// indexes.
    fn iter_solver_segments(
        &self,
        move_count: u128,
    ) -> impl Iterator<Item = (&Solution, Range<u128>)> {
        let ends =
            self.segments.iter().skip(1).map(Segment::start_index).chain([self.move_count()]);
        self.segments.iter().zip(ends).filter_map(move |(segment, end)| match &segment.moves {
            SegmentMoves::Solver(solution, _) if segment.start_index() < move_count => {
                Some((solution, segment.start_index()..end.min(move_count)))
            }
            _ => None,
        })
    }

    /// Returns the segment that contains the move at `index`, and the index where that segment
    /// ends.
    fn find_segment(&self, index: u128) -> Option<(&Segment, u128)> {
        let next_index = self.segments.partition_point(|segment| segment.start_index() <= index);
        let end = self.segments.get(next_index).map_or(self.move_count(), Segment::start_index);
        (index < end).then(|| (&self.segments[next_index - 1], end))
    }
}
