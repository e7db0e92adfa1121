//! The linked-list loop as a student writes it, possibly with bugs, and its interpreter.

use super::{JosephusConfig, Seat};

/// The number of statements after which the interpreter aborts the run.
const MAX_PROGRAM_STEPS: usize = 2_000_000;
/// The most steps of one count that are all taken. A longer count skips its whole laps, which is
/// exact only while every removed node has been unlinked.
const MAX_LITERAL_STEPS: i128 = 16;

/// An expression whose value is a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    /// The node this many seats past the one that should count first: -1 is `last`, 0 is `first`.
    Initial(i8),
    /// `prev`
    Prev,
    /// `prev.next`
    PrevNext,
    /// `p`
    P,
    /// `p.next`
    PNext,
}

impl Node {
    /// The node that should count first.
    pub const FIRST: Self = Self::Initial(0);
    /// The node before [`Self::FIRST`].
    pub const LAST: Self = Self::Initial(-1);
}

/// A line of the [`Program`], in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// `prev = …; p = …`
    Initialize,
    /// `while … != …:`
    TestLoop,
    /// `prev = p; p = p.next`, which is repeated.
    Advance,
    /// `print(p.seat)`
    Print,
    /// `M = ….password`
    ReadCount,
    /// `… = …`, which should unlink `p`.
    Unlink,
    /// `p = …`
    Resume,
    /// `print(p.seat)` after the loop.
    PrintSurvivor,
}

/// A loop that walks `prev` and `p` round a circular list, and prints and unlinks the node at `p`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    /// The initial value of `prev`.
    pub prev_start: Node,
    /// The initial value of `p`.
    pub p_start: Node,
    /// The loop runs while these differ. `None` is a null pointer, which no node equals.
    pub loop_operands: (Node, Option<Node>),
    /// Each turn takes M plus this many steps. A negative sum goes that far backwards.
    pub step_offset: i8,
    /// The node whose password becomes the next M, or `None` if M never changes.
    pub count_source: Option<Node>,
    /// The target and the value of the assignment that should unlink `p`.
    pub unlink: (Node, Node),
    /// The value of `p` for the next turn.
    pub resume: Node,
}

impl Program {
    /// The textbook's loop.
    pub const CORRECT: Self = Self {
        prev_start: Node::LAST,
        p_start: Node::FIRST,
        loop_operands: (Node::PNext, Some(Node::P)),
        step_offset: -1,
        count_source: Some(Node::P),
        unlink: (Node::PrevNext, Node::PNext),
        resume: Node::PNext,
    };

    /// Starts a run on the circle `config`, ignoring its `survivor_count`.
    pub fn run(self, config: &JosephusConfig) -> Interpreter<'_> {
        let people_count = config.people_count as usize;
        let get_successor = |index| Seat::from_index(index % people_count);
        Interpreter {
            program: self,
            config,
            variables: Variables {
                prev: config.start_seat,
                p: config.start_seat,
                count: config.initial_count,
                next_seats: (1..=people_count).map(get_successor).collect(),
            },
            next_statement: Some(Statement::Initialize),
            pending_step_count: 0,
            printed_count: 0,
            statement_count: 0,
        }
    }
}

/// The values of a program's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variables {
    /// The pointer `prev`.
    pub prev: Seat,
    /// The pointer `p`.
    pub p: Seat,
    /// The value of M.
    pub count: u64,
    /// Each node's `next` pointer, by seat index.
    pub next_seats: Vec<Seat>,
}

/// A run of a [`Program`], which yields each statement after executing it.
#[derive(Clone)]
pub struct Interpreter<'a> {
    program: Program,
    config: &'a JosephusConfig,
    variables: Variables,
    next_statement: Option<Statement>,
    /// The number of times that [`Statement::Advance`] is still to run in this turn.
    pending_step_count: usize,
    printed_count: u32,
    statement_count: usize,
}

impl Interpreter<'_> {
    /// Returns the variables after the last statement.
    pub fn variables(&self) -> &Variables {
        &self.variables
    }

    /// Runs the rest of the program, and yields each seat that it prints.
    pub fn into_printed_seats(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            self.find(|line| matches!(line, Statement::Print | Statement::PrintSurvivor))?;
            Some(self.variables.p)
        })
    }

    fn evaluate_node(&self, node: Node) -> Seat {
        let Variables { prev, p, ref next_seats, .. } = self.variables;
        match node {
            Node::Initial(offset) => {
                let index = self.config.start_seat.index() as isize + isize::from(offset);
                Seat::from_index(index.rem_euclid(next_seats.len() as isize) as usize)
            }
            Node::Prev => prev,
            Node::PrevNext => next_seats[prev.index()],
            Node::P => p,
            Node::PNext => next_seats[p.index()],
        }
    }

    /// Assigns the node `value` to the pointer `target`. The initial nodes are constants.
    fn assign_pointer(&mut self, target: Node, value: Node) {
        let seat = self.evaluate_node(value);
        let Variables { prev, p, next_seats, .. } = &mut self.variables;
        match target {
            Node::Initial(_) => {}
            Node::Prev => *prev = seat,
            Node::PrevNext => next_seats[prev.index()] = seat,
            Node::P => *p = seat,
            Node::PNext => next_seats[p.index()] = seat,
        }
    }

    /// Returns the number of steps that the turn that now begins takes.
    fn count_turn_steps(&self) -> usize {
        let step_count = i128::from(self.variables.count) + i128::from(self.program.step_offset);
        if (0..=MAX_LITERAL_STEPS).contains(&step_count) {
            return step_count as usize;
        }
        let remaining_count = self.config.people_count.saturating_sub(self.printed_count).max(1);
        step_count.rem_euclid(remaining_count.into()) as usize
    }

    /// Executes `statement`, and returns the one that follows it.
    fn execute_statement(&mut self, statement: Statement) -> Option<Statement> {
        let program = self.program;
        match statement {
            Statement::Initialize => {
                self.assign_pointer(Node::Prev, program.prev_start);
                self.assign_pointer(Node::P, program.p_start);
                return Some(Statement::TestLoop);
            }
            Statement::TestLoop => {
                let (left, right) = program.loop_operands;
                if right.map(|node| self.evaluate_node(node)) == Some(self.evaluate_node(left)) {
                    return Some(Statement::PrintSurvivor);
                }
                self.pending_step_count = self.count_turn_steps();
            }
            Statement::Advance => {
                self.assign_pointer(Node::Prev, Node::P);
                self.assign_pointer(Node::P, Node::PNext);
                self.pending_step_count -= 1;
            }
            Statement::Print => {
                self.printed_count += 1;
                return Some(Statement::ReadCount);
            }
            Statement::ReadCount => {
                let holder = program.count_source.map(|node| self.evaluate_node(node));
                let password = holder.and_then(|seat| self.config.get_password(seat));
                self.variables.count = password.unwrap_or(self.variables.count);
                return Some(Statement::Unlink);
            }
            Statement::Unlink => {
                self.assign_pointer(program.unlink.0, program.unlink.1);
                return Some(Statement::Resume);
            }
            Statement::Resume => {
                self.assign_pointer(Node::P, program.resume);
                return Some(Statement::TestLoop);
            }
            Statement::PrintSurvivor => return None,
        }
        Some(if self.pending_step_count > 0 { Statement::Advance } else { Statement::Print })
    }
}

impl Iterator for Interpreter<'_> {
    type Item = Statement;

    fn next(&mut self) -> Option<Statement> {
        let statement = self.next_statement.filter(|_| self.statement_count < MAX_PROGRAM_STEPS)?;
        self.statement_count += 1;
        self.next_statement = self.execute_statement(statement);
        Some(statement)
    }
}
