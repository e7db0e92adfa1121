//! Tests of the call tree, both unfolded and folded.

use proptest::prelude::*;

use super::{TraceEntry, TraceEvent, TracingSolver, build_app_with_step_size, list_open_calls};
use crate::app::fixtures::build_app_with_towers;
use crate::app::towers::*;
use crate::i18n::Lang::En;
use crate::puzzle::hanoi::tests::{any_puzzle, iter_all_puzzles};
use crate::puzzle::hanoi::{Disc, Operation};
use crate::testing::seeded;

/// A row of the complete call tree, with the indexes of its first and last trace entries.
struct ExpectedRow {
    operation: Operation,
    depth: usize,
    move_count: u128,
    first_index: usize,
    last_index: usize,
}

fn build_expected_rows(trace: &[TraceEntry]) -> Vec<ExpectedRow> {
    let rows = trace.iter().enumerate().filter_map(|(first_index, entry)| {
        let depth = entry.stack.len();
        match entry.event {
            TraceEvent::Move(disc_move) if disc_move.disc > Disc(1) => {
                let operation = Operation::Move(disc_move);
                Some(ExpectedRow {
                    operation,
                    depth,
                    move_count: 1,
                    first_index,
                    last_index: first_index,
                })
            }
            TraceEvent::Call(call) => {
                let last_index = (first_index..trace.len())
                    .find(|&index| trace[index].stack.len() < depth)
                    .unwrap();
                let move_count = trace[last_index].move_count - entry.move_count;
                Some(ExpectedRow {
                    operation: Operation::Call(call),
                    depth: depth - 1,
                    move_count,
                    first_index,
                    last_index,
                })
            }
            _ => None,
        }
    });
    rows.collect()
}

#[test]
fn unfolded_call_tree_matches_the_trace_at_every_step() {
    for puzzle in iter_all_puzzles(1..=4) {
        let mut app = build_app_with_step_size(puzzle, TowersStepSize::Call);
        let trace = TracingSolver::trace_solution(puzzle);
        let expected_rows = build_expected_rows(&trace);
        for step in 0..trace.len() {
            let rows = app.scenes().towers().build_call_tree(1000, 10).unwrap().rows;
            assert_eq!(rows.len(), expected_rows.len());
            for (row, expected) in rows.iter().zip(&expected_rows) {
                let expected_status = match step {
                    _ if step < expected.first_index => CallStatus::Pending,
                    _ if step < expected.last_index => CallStatus::Open,
                    _ => CallStatus::Done,
                };
                assert_eq!(row.item, CallTreeItem::from_operation(expected.operation, false));
                assert_eq!(row.has_next_sibling.len(), expected.depth);
                assert_eq!(row.move_count, expected.move_count);
                assert_eq!(row.status, expected_status);
            }
            app.press_keys("space");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn folded_call_tree_fits_sums_correctly_and_contains_the_current_call(
        puzzle in any_puzzle(64),
        (seed, is_shuffled) in any::<(u64, bool)>(),
        (random, substeps) in (any::<u128>(), 0..6_usize),
        (max_rows, max_depth) in (8..40_usize, 2..9_usize),
    ) {
        let layout = if is_shuffled { InitialLayout::Shuffled(seed) } else { InitialLayout::Tower };
        let mut app = build_app_with_towers(En, TowersScene::new(puzzle, layout));
        let start = [random, random % 5][substeps % 2] % app.playback().total_count();
        app.press_keys(&format!("g {start} enter {}", "i ".repeat(substeps)));
        let CallTree { hidden_ancestors, rows } =
            app.scenes().towers().build_call_tree(max_rows, max_depth).unwrap();
        let stack = list_open_calls(&app);

        prop_assert!(hidden_ancestors.len().min(2) + rows.len() <= max_rows);
        let current_count = rows.iter().filter(|row| row.is_current).count();
        prop_assert_eq!(current_count, usize::from(!stack.is_empty()));
        let open_rows = rows.iter().filter(|row| row.status == CallStatus::Open);
        let get_size_and_target = |item| match item {
            CallTreeItem::Call { disc_count, to, .. } => Some((disc_count, to)),
            CallTreeItem::Move(_) => None,
        };
        let visible_calls = stack[hidden_ancestors.len()..].iter();
        let expected = visible_calls.map(|call| Some((call.disc_count.into(), call.to)));
        prop_assert!(open_rows.map(|row| get_size_and_target(row.item)).eq(expected));
        let depth = |row: &CallTreeRow| row.has_next_sibling.len();
        for (index, row) in rows.iter().enumerate() {
            prop_assert!(depth(row) <= max_depth);
            let descendants = rows[index + 1..].iter().take_while(|other| depth(other) > depth(row));
            let children = descendants.filter(|other| depth(other) == depth(row) + 1);
            let child_moves: u128 = children.map(|child| child.move_count).sum();
            prop_assert!(child_moves == 0 || child_moves == row.move_count);
        }
    }
}
