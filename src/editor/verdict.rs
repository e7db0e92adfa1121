//! Judges a draft by running it on six sizes.

use super::draft::{CompleteProgram, Draft, Task};
use crate::app::{CircleScene, Scenes, TowersPanel, TowersScene};
use crate::puzzle::josephus::{JosephusConfig, Passwords};
use crate::puzzle::{hanoi, josephus};

/// The number of sizes on which a program is run.
pub const TRIAL_COUNT: usize = 6;
/// The towers that a program must move, in the order in which a failure is looked for.
const DISC_COUNTS: [u8; TRIAL_COUNT] = [3, 1, 2, 4, 5, 6];
/// The first M and the passwords of each circle, in the order in which a failure is looked for. A
/// test checks that every wrong combination of choices fails on one of them.
const CIRCLES: [(u64, &[u64]); TRIAL_COUNT] = [
    (3, &[3, 1, 2, 4, 2]),
    (2, &[1]),
    (1, &[2, 3]),
    (1, &[3, 2, 1]),
    (6, &[2, 3, 1, 4]),
    (2, &[4, 1, 3, 5, 2, 3]),
];

/// Returns the standard input with which the exported program for `task` runs the first trial.
pub fn format_example_input(task: Task) -> String {
    if task != Task::Circle {
        return DISC_COUNTS[0].to_string();
    }
    let (initial_count, passwords) = CIRCLES[0];
    let passwords: Vec<_> = passwords.iter().map(u64::to_string).collect();
    format!("{} {initial_count}  {}", passwords.len(), passwords.join(" "))
}

/// One run of a program.
#[derive(Clone, Debug)]
enum ProgramTrial {
    Towers(hanoi::program::Program, hanoi::trial::Trial),
    Circle(josephus::trial::Trial),
}

impl ProgramTrial {
    /// Runs the `program` of `draft` on the size at `trial_index`.
    fn run(draft: &Draft, program: &CompleteProgram, trial_index: usize) -> Self {
        match program {
            CompleteProgram::Towers(program) => {
                let puzzle = draft.task().to_puzzle(DISC_COUNTS[trial_index]);
                let puzzle = puzzle.expect("only a task with towers has a recursive function");
                Self::Towers(program.clone(), hanoi::trial::Trial::run(program, puzzle))
            }
            CompleteProgram::Circle(program) => {
                let (initial_count, passwords) = CIRCLES[trial_index];
                let config = JosephusConfig {
                    passwords: Passwords::Listed(passwords.to_vec().into()),
                    ..JosephusConfig::new(passwords.len() as u32, initial_count)
                };
                Self::Circle(josephus::trial::Trial::run(*program, config))
            }
        }
    }

    fn has_passed(&self) -> bool {
        match self {
            Self::Towers(_, trial) => trial.failure.is_none(),
            Self::Circle(trial) => trial.failure.is_none(),
        }
    }
}

/// The result of running a draft on every size.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The number of sizes on which the program is right, out of [`TRIAL_COUNT`].
    pub pass_count: usize,
    /// The index of the size of `shown_trial`.
    pub(super) shown_index: usize,
    /// The first run that fails, or else the first run.
    shown_trial: ProgramTrial,
}

impl Verdict {
    /// Runs `draft` on every size. Returns `None` if one of its blanks is empty.
    pub fn judge_draft(draft: &Draft) -> Option<Self> {
        let program = draft.build_program()?;
        let mut trials: Vec<_> =
            (0..TRIAL_COUNT).map(|index| ProgramTrial::run(draft, &program, index)).collect();
        let shown_index = trials.iter().position(|trial| !trial.has_passed()).unwrap_or(0);
        Some(Self {
            pass_count: trials.iter().filter(|trial| trial.has_passed()).count(),
            shown_index,
            shown_trial: trials.swap_remove(shown_index),
        })
    }

    /// Returns whether the program is right on every size.
    pub fn is_passing(&self) -> bool {
        self.pass_count == TRIAL_COUNT
    }

    /// Returns a value that is greater the later the program first goes wrong.
    pub(super) fn compute_failure_sort_key(&self) -> impl Ord + use<> {
        let correct_count = match &self.shown_trial {
            ProgramTrial::Towers(_, trial) => trial.legal_moves.len(),
            ProgramTrial::Circle(trial) => trial.steps.len(),
        };
        (self.is_passing(), self.shown_index, correct_count)
    }

    /// Makes the start of the shown run the active scene. The towers show `panel`.
    pub(super) fn load_into(&self, scenes: &mut Scenes, panel: TowersPanel) {
        match self.shown_trial.clone() {
            ProgramTrial::Towers(program, trial) => {
                scenes
                    .show_towers(TowersScene::from_trial(&program, trial).with_panel(Some(panel)));
            }
            ProgramTrial::Circle(trial) => scenes.show_circle(CircleScene::from_trial(trial)),
        }
    }
}

/// Returns whether `draft` is complete and right on every size, without running past a failure.
pub(super) fn passes_all_trials(draft: &Draft) -> bool {
    draft.build_program().is_some_and(|program| {
        (0..TRIAL_COUNT).all(|index| ProgramTrial::run(draft, &program, index).has_passed())
    })
}
