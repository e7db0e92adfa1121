//! A list of moves, a playback position in it, and the discs and call stack to display.

use std::sync::Arc;

use super::animation::DiscAnimation;
use super::debugger::Debugger;
use super::hand::DragState;
use super::steps::TowersStepSize;
use crate::app::playback::Playback;
use crate::app::speed::Speed;
use crate::app::steps::PlaybackPosition;
use crate::puzzle::hanoi::{Disc, Move, MoveList, Pegs, Puzzle, StackFrame, Towers, Transfer};

const DEFAULT_SPEED: Speed = Speed(1.0);
/// The duration of the animation of a step that moves a whole sub-tower.
const SUBTOWER_SECONDS: f64 = 1.6;

/// A sub-tower that is being animated, in a forward step of several moves.
#[derive(Clone, Copy, Debug)]
pub struct MovingSubtower {
    /// The discs and their pegs.
    pub transfer: Transfer,
    /// The number of moves that the step stands for.
    pub move_count: u128,
}

/// The moves of one puzzle and the state at the *displayed position*, regardless of who makes them.
///
/// That is the playback position, except while a forward step is animated: it then stays in the call
/// that moves the discs, so that no call returns before they have landed.
#[derive(Clone, Debug)]
pub struct TowersTimeline {
    puzzle: Puzzle,
    moves: Arc<MoveList>,
    playback: Playback,
    towers: Towers,
    debugger: Debugger,
}

impl TowersTimeline {
    pub(super) fn new(puzzle: Puzzle, moves: Arc<MoveList>) -> Self {
        Self {
            puzzle,
            playback: Playback::new(TowersStepSize::Move.build_boundaries(&moves), DEFAULT_SPEED),
            towers: moves.get_towers_after(0),
            debugger: Debugger::new(&moves, PlaybackPosition::default()),
            moves,
        }
    }

    /// Returns the disc count, rule and target peg.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// Returns all moves, both before and after the playback position.
    pub fn moves(&self) -> &MoveList {
        &self.moves
    }

    /// Returns the playback state.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Returns the playback state for modification. Call [`Self::sync_to_playback`] afterwards.
    pub(super) fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    /// Returns the discs and move counters at the displayed position.
    pub fn towers(&self) -> &Towers {
        &self.towers
    }

    /// Returns the solver's call stack at the displayed position.
    pub fn debugger(&self) -> &Debugger {
        &self.debugger
    }

    /// Returns the number of moves before the displayed position. It includes the move of a single
    /// disc that is in progress, but not the moves of a sub-tower that has yet to land.
    pub fn count_displayed_moves(&self) -> u128 {
        self.debugger.position().completed
    }

    /// Returns the last move before the displayed position, or `None` at the start.
    pub fn get_last_move(&self) -> Option<Move> {
        self.moves.get(self.count_displayed_moves().checked_sub(1)?)
    }

    /// Returns the minimum number of moves from the displayed position to the goal.
    pub fn count_remaining_moves(&self) -> u128 {
        self.puzzle.count_moves_from(self.towers.pegs())
    }

    /// Returns the minimum number of moves from the initial layout to the goal.
    pub fn count_optimal_moves(&self) -> u128 {
        self.puzzle.count_moves_from(self.moves.get_towers_after(0).pegs())
    }

    /// Returns whether all discs are on the target peg at the displayed position.
    pub fn is_solved(&self) -> bool {
        self.towers.pegs().find_tower_peg() == Some(self.puzzle.target)
    }

    /// Returns whether the playback position is after the last move of the list.
    pub(super) fn is_after_last_move(&self) -> bool {
        self.playback.completed_count() == self.moves.move_count()
    }

    /// Returns the root call of the final solver run, or `None` if playback is before that run.
    pub(super) fn find_root_call(&self) -> Option<StackFrame> {
        let solution_start = self.moves.find_final_solution_start();
        let root_call = self.moves.get_call_stack(solution_start).first().copied();
        root_call.filter(|_| self.playback.completed_count() >= solution_start)
    }

    /// Returns the number of moves that `call` makes, including those of its recursive calls.
    pub fn count_call_moves(&self, call: StackFrame) -> u128 {
        if call.starts_scattered {
            // Only the calls that are open at the solver's first move start from scattered discs.
            call.end_move_count.saturating_sub(self.moves.find_final_solution_start())
        } else {
            call.transfer.count_moves(self.puzzle.rule)
        }
    }

    /// Returns the number of moves that each line of `call` makes. The first may be zero.
    pub(super) fn count_moves_by_line(&self, call: StackFrame) -> Vec<u128> {
        let rule = self.puzzle.rule;
        let later_lines = call.transfer.iter_operations(rule, 1);
        let mut counts: Vec<_> = later_lines.map(|operation| operation.count_moves(rule)).collect();
        counts.insert(0, self.count_call_moves(call) - counts.iter().sum::<u128>());
        counts
    }

    /// Returns the duration of the last step's animation, which leads to `drag_state`.
    pub(super) fn compute_animation_seconds(&self, drag_state: DragState) -> f64 {
        select_animation_seconds(self.plan_disc_animation(), drag_state)
    }

    /// Returns the current frame of the disc animation, or `None` if all discs are on their pegs.
    pub(super) fn compute_disc_animation(&self, drag_state: DragState) -> Option<DiscAnimation> {
        let first_frame = self.plan_disc_animation();
        let progress =
            self.playback.get_animation_progress(select_animation_seconds(first_frame, drag_state));
        if let DragState::Holding { from, over } = drag_state {
            return DiscAnimation::for_held_disc(
                self.towers.pegs(),
                from,
                over,
                progress.unwrap_or(1.0),
            );
        }
        let animation = DiscAnimation { progress: progress?, ..first_frame? };
        Some(drag_state.skip_completed_lift(animation))
    }

    /// Returns the first frame of the last step's animation, or `None` if that step has none.
    fn plan_disc_animation(&self) -> Option<DiscAnimation> {
        let move_counts =
            [self.playback.previous_position()?.completed, self.playback.completed_count()];
        let [previous_pegs, pegs] =
            move_counts.map(|count| self.moves.get_towers_after(count).pegs());
        let discs = Disc::iter_up_to(pegs.disc_count()).rev();
        let animation = DiscAnimation::for_first_moved_disc(previous_pegs, pegs, discs, 0.0)?;
        // A step of several moves is animated only if it transfers a complete sub-tower.
        let is_subtower = move_counts[0].abs_diff(move_counts[1]) > 1;
        let is_stacked = |pegs: Pegs| pegs.find_subtower_peg(animation.disc.0).is_some();
        (!is_subtower || is_stacked(previous_pegs) && is_stacked(pegs))
            .then_some(DiscAnimation { is_subtower, ..animation })
    }

    /// Returns whether the discs of a forward step have yet to land.
    pub fn is_moving_forward(&self) -> bool {
        self.find_forward_animation().is_some()
    }

    /// Returns the sub-tower that a forward step is moving, until it lands.
    pub fn find_moving_subtower(&self) -> Option<MovingSubtower> {
        let (animation, move_count) = self.find_forward_animation()?;
        let DiscAnimation { disc, from, to, is_subtower, .. } = animation;
        let transfer = Transfer { disc_count: disc.0, from, to };
        is_subtower.then_some(MovingSubtower { transfer, move_count })
    }

    /// Returns the animation of the last step and the number of its moves, if it went forward.
    fn find_forward_animation(&self) -> Option<(DiscAnimation, u128)> {
        let previous_count = self.playback.previous_position()?.completed;
        let move_count = self.playback.completed_count().checked_sub(previous_count)?;
        Some((self.compute_disc_animation(DragState::Idle)?, move_count))
    }

    /// Updates the discs and the call stack to match the displayed position.
    pub(super) fn sync_to_playback(&mut self) {
        let position = self.find_displayed_position();
        self.sync_towers(position.completed);
        if self.debugger.position() != position {
            self.debugger = Debugger::new(&self.moves, position);
        }
    }

    /// Returns the playback position, or while discs are moving, one in the call that moves them.
    fn find_displayed_position(&self) -> PlaybackPosition {
        let position = self.playback.position();
        match self.find_forward_animation() {
            Some((animation, move_count)) if animation.is_subtower => {
                Debugger::find_entry_position(
                    &self.moves,
                    position.completed - move_count,
                    animation.disc.0,
                )
            }
            Some(_) => PlaybackPosition::from_completed(position.completed),
            None => position,
        }
    }

    /// Updates the discs to the state after `target` moves.
    fn sync_towers(&mut self, target: u128) {
        let current = self.towers.counters().total();
        if current == target {
            return;
        }
        match self.moves.get(current.min(target)) {
            Some(next) if target == current + 1 => {
                self.towers.apply_move(next.from, next.to).expect("a MoveList holds legal moves");
            }
            Some(previous) if current == target + 1 => self.towers.undo_move(previous),
            _ => self.towers = self.moves.get_towers_after(target),
        }
    }

    /// Selects `step_size`, keeping the number of completed moves.
    pub(super) fn set_step_size(&mut self, step_size: TowersStepSize) {
        self.playback.set_step_boundaries(step_size.build_boundaries(&self.moves));
    }

    /// Takes one step of `step_size`, regardless of the selected step size.
    pub(super) fn take_step_of_size(&mut self, step_size: TowersStepSize) {
        let boundaries = step_size.build_boundaries(&self.moves);
        self.playback.animate_to(boundaries.find_next_boundary(self.playback.position()));
    }

    /// Runs the next recursive call to completion as one step, or makes one move if that is next.
    pub(super) fn step_over(&mut self) {
        match Debugger::new(&self.moves, self.playback.position()).find_next_call() {
            Some((depth, call)) => self.run_until_return(call, depth),
            None => self.take_step_of_size(TowersStepSize::Move),
        }
    }

    /// Runs until the innermost open call has returned.
    pub(super) fn step_out(&mut self) {
        let debugger = Debugger::new(&self.moves, self.playback.position());
        if let Some((&call, callers)) = debugger.call_stack().split_last() {
            self.run_until_return(call, callers.len());
        }
    }

    /// Animates to the return of `call`, which has `depth` callers.
    fn run_until_return(&mut self, call: StackFrame, depth: usize) {
        // After the last move of the puzzle, all calls return.
        let move_count = call.end_move_count;
        let depth = if move_count == self.moves.move_count() { 0 } else { depth };
        let position = Debugger::find_position_after_returns(&self.moves, move_count, depth);
        self.playback.animate_to(position);
    }

    /// Replaces this timeline with the start of `other`, keeping the speed and end behavior.
    pub(super) fn restart_with(&mut self, other: Self, step_size: TowersStepSize) {
        self.playback = std::mem::replace(self, other).playback;
        self.playback.load_timeline(step_size.build_boundaries(&self.moves), 0);
    }

    /// Discards the moves after the playback position, and calls `append_moves` to add new ones.
    pub(super) fn replace_future_moves(
        &mut self,
        step_size: TowersStepSize,
        append_moves: impl FnOnce(&mut MoveList),
    ) {
        let move_count = self.playback.completed_count();
        if Arc::strong_count(&self.moves) > 1 {
            self.moves = self.moves.clone_prefix(move_count).into();
        }
        let moves = Arc::make_mut(&mut self.moves);
        moves.truncate(move_count);
        append_moves(moves);
        self.playback.load_timeline(step_size.build_boundaries(&self.moves), move_count);
        self.debugger = Debugger::new(&self.moves, self.playback.position());
    }
}

/// Returns the duration of the animation that starts at `first_frame` and leads to `drag_state`.
fn select_animation_seconds(first_frame: Option<DiscAnimation>, drag_state: DragState) -> f64 {
    match first_frame {
        Some(animation) if animation.is_subtower => SUBTOWER_SECONDS,
        _ => drag_state.animation_seconds(),
    }
}
