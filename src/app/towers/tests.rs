//! Tests of the towers' steps, call tree and narration against a traced recursive function.

mod call_tree;
mod narration;
mod steps;

use crate::app::App;
use crate::app::fixtures::build_towers_app;
use crate::app::towers::*;
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::Peg::A;
use crate::puzzle::hanoi::{Disc, Move, Peg, Puzzle, Rule, Transfer};

#[derive(Clone, Copy, Debug)]
enum TraceEvent {
    Call(Transfer),
    Move(Move),
    Return { call: Transfer, move_count: u128 },
}

/// An event, with the call stack and the total move count immediately after it.
#[derive(Debug)]
struct TraceEntry {
    event: TraceEvent,
    stack: Vec<Transfer>,
    move_count: u128,
}

/// The textbook's recursive function, instrumented to record every event.
#[derive(Default)]
struct TracingSolver {
    stack: Vec<Transfer>,
    move_count: u128,
    trace: Vec<TraceEntry>,
}

impl TracingSolver {
    fn trace_solution(puzzle: Puzzle) -> Vec<TraceEntry> {
        let mut solver = Self::default();
        solver.hanoi(
            puzzle.rule,
            puzzle.disc_count,
            [A, A.third_peg(puzzle.target), puzzle.target],
        );
        solver.trace
    }

    fn hanoi(&mut self, rule: Rule, n: u8, [from, via, to]: [Peg; 3]) {
        let (call, initial_move_count) = (Transfer { disc_count: n, from, to }, self.move_count);
        self.stack.push(call);
        self.record_event(TraceEvent::Call(call));
        match (n, rule.allows_move(from, to)) {
            (1, true) => self.move_disc(1, from, to),
            (1, false) => {
                self.move_disc(1, from, via);
                self.move_disc(1, via, to);
            }
            (_, true) => {
                self.hanoi(rule, n - 1, [from, to, via]);
                self.move_disc(n, from, to);
                self.hanoi(rule, n - 1, [via, from, to]);
            }
            (_, false) => {
                self.hanoi(rule, n - 1, [from, via, to]);
                self.move_disc(n, from, via);
                self.hanoi(rule, n - 1, [to, via, from]);
                self.move_disc(n, via, to);
                self.hanoi(rule, n - 1, [from, via, to]);
            }
        }
        self.stack.pop();
        self.record_event(TraceEvent::Return {
            call,
            move_count: self.move_count - initial_move_count,
        });
    }

    fn move_disc(&mut self, disc: u8, from: Peg, to: Peg) {
        self.move_count += 1;
        self.record_event(TraceEvent::Move(Move { disc: Disc(disc), from, to }));
    }

    fn record_event(&mut self, event: TraceEvent) {
        self.trace.push(TraceEntry {
            event,
            stack: self.stack.clone(),
            move_count: self.move_count,
        });
    }
}

fn iter_traced_moves(trace: &[TraceEntry]) -> impl Iterator<Item = Move> {
    trace.iter().filter_map(|entry| match entry.event {
        TraceEvent::Move(disc_move) => Some(disc_move),
        TraceEvent::Call(_) | TraceEvent::Return { .. } => None,
    })
}

fn build_app_with_step_size(puzzle: Puzzle, step_size: TowersStepSize) -> App {
    let mut app = build_towers_app(En, puzzle);
    app.set_step_size_by_name(step_size.into()).unwrap();
    app
}

fn list_open_calls(app: &App) -> Vec<Transfer> {
    let stack = app.scenes().towers().timeline().debugger().call_stack();
    stack.iter().map(|call| call.transfer).collect()
}
