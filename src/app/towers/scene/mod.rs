//! The towers scene: a timeline, the source of its moves, and the selected panel and step size.

mod interface;
mod transitions;

use std::sync::Arc;

use super::animation::DiscAnimation;
use super::call_tree::CallTree;
use super::flourish::Flourish;
use super::hand::{DragState, Hand, MoveFeedback};
use super::highlights::Highlights;
use super::move_source::MoveSource;
use super::panel::TowersPanel;
use super::program_run::{ProgramRun, TraceCursor};
use super::replay::Replay;
use super::steps::TowersStepSize;
use super::timeline::TowersTimeline;
use super::trace_tree::build_trace_tree;
use crate::app::cycle::Cycle;
use crate::app::scene::Scene;
use crate::puzzle::hanoi::program::Program;
use crate::puzzle::hanoi::trial::Trial;
use crate::puzzle::hanoi::{Puzzle, StackFrame, Transfer};

/// The arrangement of the discs before the first move.
#[derive(Clone, Copy, Debug)]
pub enum InitialLayout {
    /// All discs are on peg A.
    Tower,
    /// The discs are distributed randomly, using this seed.
    Shuffled(u64),
}

/// The Tower of Hanoi scene.
#[derive(Clone, Debug)]
pub struct TowersScene {
    initial_layout: InitialLayout,
    source: MoveSource,
    timeline: TowersTimeline,
    /// The panel that the user selected, or `None` for the default of the move source.
    selected_panel: Option<TowersPanel>,
    /// The step size that applies while the solver makes the moves.
    solver_step_size: TowersStepSize,
    flourish: Flourish,
}

impl TowersScene {
    /// Creates a scene in which the solver solves `puzzle` from `initial_layout`.
    pub fn new(puzzle: Puzzle, initial_layout: InitialLayout) -> Self {
        let pegs = match initial_layout {
            InitialLayout::Tower => puzzle.initial_pegs(),
            InitialLayout::Shuffled(seed) => puzzle.generate_random_pegs(seed),
        };
        let timeline = TowersTimeline::new(puzzle, puzzle.build_move_list(pegs).into());
        Self::from_parts(initial_layout, MoveSource::Solver(None), timeline)
    }

    /// Creates a scene that plays the moves of `replay`.
    pub fn from_replay(replay: impl Into<Arc<Replay>>) -> Self {
        let replay = replay.into();
        let timeline = TowersTimeline::new(replay.puzzle(), replay.moves.clone());
        Self::from_parts(InitialLayout::Tower, MoveSource::Replay(replay), timeline)
    }

    /// Creates a scene that steps through the run of `program` that gave `trial`.
    pub fn from_trial(program: &Program, trial: Trial) -> Self {
        let run = ProgramRun::new(program, trial);
        let mut timeline = TowersTimeline::new(run.trial.puzzle, run.build_move_list());
        timeline.playback_mut().load_timeline(Arc::new(run.build_boundaries()), 0);
        Self::from_parts(InitialLayout::Tower, MoveSource::Program(run.into()), timeline)
    }

    fn from_parts(
        initial_layout: InitialLayout,
        source: MoveSource,
        timeline: TowersTimeline,
    ) -> Self {
        Self {
            initial_layout,
            source,
            timeline,
            selected_panel: None,
            solver_step_size: TowersStepSize::Move,
            flourish: Flourish::default(),
        }
    }

    /// Returns this scene with `panel` selected. `None` selects the default panel.
    pub fn with_panel(self, panel: Option<TowersPanel>) -> Self {
        Self { selected_panel: panel, ..self }
    }

    /// Returns the selected panel if it is available. The default is the call stack if the moves
    /// come from calls, otherwise the log.
    pub fn panel(&self) -> TowersPanel {
        let mut panels = self.selected_panel.into_iter().chain([TowersPanel::Recursion]);
        panels.find(|&panel| self.source.supports_panel(panel)).unwrap_or(TowersPanel::Log)
    }

    /// Iterates over the other available panels, in the order in which they follow the selected one.
    pub fn iter_other_panels(&self) -> impl Iterator<Item = TowersPanel> {
        self.panel().iter_other_variants().filter(|&panel| self.source.supports_panel(panel))
    }

    /// Returns the effective step size, which is always one move in manual play and in a replay.
    pub fn step_size(&self) -> TowersStepSize {
        match self.source {
            MoveSource::Solver(_) => self.solver_step_size,
            MoveSource::Player(..) | MoveSource::Replay(_) => TowersStepSize::Move,
            MoveSource::Program(_) => TowersStepSize::Call,
        }
    }

    /// Sets the step size that applies while the solver makes the moves.
    pub fn set_step_size(&mut self, step_size: TowersStepSize) {
        self.solver_step_size = step_size;
        self.timeline.set_step_size(self.step_size());
    }

    /// Returns the disc count, rule and target peg.
    pub fn puzzle(&self) -> Puzzle {
        self.timeline.puzzle()
    }

    /// Returns the arrangement of the discs before the first move.
    pub fn initial_layout(&self) -> InitialLayout {
        self.initial_layout
    }

    /// Returns the moves, and the discs and call stack at the displayed position.
    pub fn timeline(&self) -> &TowersTimeline {
        &self.timeline
    }

    /// Returns the replay, or `None` if the moves do not come from a file.
    pub fn replay(&self) -> Option<&Replay> {
        if let MoveSource::Replay(replay) = &self.source { Some(replay) } else { None }
    }

    /// Returns whether the moves come from a student's program.
    pub fn is_program_run(&self) -> bool {
        matches!(self.source, MoveSource::Program(_))
    }

    /// Returns the current step of a student's program, or of the known bug that prints a replay.
    pub fn find_trace_cursor(&self) -> Option<TraceCursor<'_>> {
        match &self.source {
            MoveSource::Program(run) => run.find_cursor(self.playback()),
            MoveSource::Replay(replay) => {
                let has_landed = self.compute_disc_animation().is_none();
                replay.find_cursor(self.playback().completed_count(), has_landed)
            }
            MoveSource::Solver(_) | MoveSource::Player(..) => None,
        }
    }

    /// Returns the player's input state, or `None` outside manual play.
    pub fn hand(&self) -> Option<Hand> {
        if let MoveSource::Player(hand, _) = self.source { Some(hand) } else { None }
    }

    /// Returns whether a player has lifted a disc and not yet dropped it.
    pub fn is_holding_disc(&self) -> bool {
        self.hand().is_some_and(Hand::is_holding_disc)
    }

    /// Returns the solver's root call, open or not, or `None` if the solver does not make the moves
    /// from the playback position on.
    pub fn find_root_call(&self) -> Option<StackFrame> {
        self.timeline.find_root_call().filter(|_| matches!(self.source, MoveSource::Solver(_)))
    }

    /// Returns the arguments of the innermost open call, or `None` in manual play or when calls
    /// change too fast to be shown.
    pub fn get_visible_transfer(&self) -> Option<Transfer> {
        let is_visible = self.hand().is_none() && !self.playback().is_too_fast_to_animate();
        let transfer = match self.find_trace_cursor() {
            Some(cursor) => cursor.find_running_transfer()?,
            None => self.timeline.debugger().call_stack().last()?.transfer,
        };
        is_visible.then_some(transfer)
    }

    /// Returns the call tree folded to `max_rows` rows and `max_depth` levels, or `None` if
    /// no calls make the moves. The lines of the current call are always included.
    pub fn build_call_tree(&self, max_rows: usize, max_depth: usize) -> Option<CallTree> {
        if let Some(cursor) = self.find_trace_cursor() {
            return Some(build_trace_tree(cursor, max_rows, max_depth));
        }
        Some(CallTree::new(&self.timeline, self.find_root_call()?, max_rows, max_depth))
    }

    /// Returns the current frame of the disc animation, or `None` if all discs are on their pegs.
    pub fn compute_disc_animation(&self) -> Option<DiscAnimation> {
        self.timeline.compute_disc_animation(self.drag_state())
    }

    /// Returns the discs and moves that the picture should mark.
    pub fn get_highlights(&self) -> Highlights {
        match &self.source {
            MoveSource::Replay(replay) => {
                replay.compute_highlights(self.playback().completed_count())
            }
            MoveSource::Player(Hand { feedback: Some(MoveFeedback::Hint(best_move)), .. }, _) => {
                Highlights { expected_move: Some(*best_move), ..Highlights::default() }
            }
            MoveSource::Program(run) => run
                .highlight_illegal_move(self.playback(), self.timeline.towers().pegs())
                .unwrap_or_else(|| self.highlight_call_goal()),
            MoveSource::Solver(_) if self.step_size() != TowersStepSize::Move => {
                self.highlight_call_goal()
            }
            MoveSource::Player(..) | MoveSource::Solver(_) => Highlights::default(),
        }
    }

    fn highlight_call_goal(&self) -> Highlights {
        // At a higher speed the goal would flash.
        let is_steady = !self.playback().is_too_fast_to_read();
        let call_goal = self.get_visible_transfer().filter(|_| is_steady);
        Highlights { call_goal, ..Highlights::default() }
    }

    /// Returns the progress (0 to 1) of the flourish, which stays at 1 once it has finished, or
    /// `None` unless the puzzle is solved. A replay with a mistake has no flourish.
    pub fn get_flourish_progress(&self) -> Option<f64> {
        let has_mistake = self.replay().is_some_and(|replay| !replay.is_correct());
        (self.is_solved() && !has_mistake).then(|| self.flourish.get_progress(self.playback()))
    }

    fn drag_state(&self) -> DragState {
        self.hand().unwrap_or_default().drag_state
    }
}
