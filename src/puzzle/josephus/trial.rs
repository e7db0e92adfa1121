//! Tests a [`Program`] by comparing the seats that it prints with the true order.

use super::program::{Program, Statement, Variables};
use super::{JosephusConfig, Seat};

/// The reason that a program's output is not the true order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialFailure {
    /// The program printed a wrong seat instead of this one, or after everyone had left.
    WrongSeat(Option<Seat>),
    /// The program ended before it had printed every seat.
    Unfinished,
}

/// The state after one statement.
#[derive(Clone, Debug)]
pub struct TrialStep {
    /// The statement that was executed.
    pub statement: Statement,
    /// The variables after it.
    pub variables: Variables,
    /// The number of correct seats printed up to and including this step.
    pub eliminated_count: u32,
}

/// A recorded run of a program on one circle, up to its first wrong seat.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The program that was run.
    pub program: Program,
    /// The circle that it was run on.
    pub config: JosephusConfig,
    /// Every executed statement.
    pub steps: Vec<TrialStep>,
    /// Why the output is wrong, or `None` if it is correct.
    pub failure: Option<TrialFailure>,
}

impl Trial {
    /// Runs `program` on `config`, which should be small: every step stores the whole list.
    pub fn run(program: Program, config: JosephusConfig) -> Self {
        let mut expected_seats = config.iter_eliminations().map(|elimination| elimination.seat);
        let mut interpreter = program.run(&config);
        let (mut steps, mut eliminated_count, mut failure) = (Vec::new(), 0, None);
        while failure.is_none()
            && let Some(statement) = interpreter.next()
        {
            let variables = interpreter.variables().clone();
            if matches!(statement, Statement::Print | Statement::PrintSurvivor) {
                match expected_seats.next() {
                    Some(seat) if seat == variables.p => eliminated_count += 1,
                    expected => failure = Some(TrialFailure::WrongSeat(expected)),
                }
            }
            steps.push(TrialStep { statement, variables, eliminated_count });
        }
        let is_unfinished = eliminated_count < config.people_count;
        let failure = failure.or(is_unfinished.then_some(TrialFailure::Unfinished));
        Self { program, config, steps, failure }
    }
}
