//! Checks the solver and the state machine against an independent breadth-first search.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use strum::VariantArray;

use super::Peg::{A, B, C};
use super::*;
use crate::testing::seeded;

/// The peg index of each disc, smallest disc first.
type Position = Vec<usize>;

fn get_allowed_peg_pairs(rule: Rule) -> &'static [(usize, usize)] {
    match rule {
        Rule::Classic => &[(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)],
        Rule::Adjacent => &[(0, 1), (1, 0), (1, 2), (2, 1)],
        Rule::Cyclic => &[(0, 1), (1, 2), (2, 0)],
    }
}

fn apply_naive_move(position: &Position, from: usize, to: usize) -> Option<Position> {
    let smallest = position.iter().position(|&peg| peg == from || peg == to)?;
    (position[smallest] == from)
        .then(|| [&position[..smallest], &[to], &position[smallest + 1..]].concat())
}

/// Returns the minimum move count from every position, by breadth-first search backwards from the
/// target.
fn compute_distances(puzzle: Puzzle) -> HashMap<Position, u128> {
    let solved = vec![puzzle.target.index(); puzzle.disc_count.into()];
    let mut distances = HashMap::from([(solved.clone(), 0)]);
    let mut queue = VecDeque::from([solved]);
    while let Some(position) = queue.pop_front() {
        for predecessor in get_allowed_peg_pairs(puzzle.rule)
            .iter()
            .filter_map(|&(from, to)| apply_naive_move(&position, to, from))
        {
            if !distances.contains_key(&predecessor) {
                distances.insert(predecessor.clone(), distances[&position] + 1);
                queue.push_back(predecessor);
            }
        }
    }
    distances
}

fn build_pegs(position: &Position) -> Pegs {
    Pegs::from_fn(position.len() as u8, |disc| Peg::ALL[position[disc.index()]])
}

/// Returns a puzzle for every rule and target peg, for each of `disc_counts`.
pub(crate) fn iter_all_puzzles(
    disc_counts: impl IntoIterator<Item = u8>,
) -> impl Iterator<Item = Puzzle> {
    disc_counts.into_iter().flat_map(|disc_count| {
        Rule::VARIANTS
            .iter()
            .flat_map(move |&rule| [B, C].map(|target| Puzzle { disc_count, rule, target }))
    })
}

pub(crate) fn any_puzzle(max_disc_count: u8) -> impl Strategy<Value = Puzzle> {
    prop::sample::select(iter_all_puzzles(1..=max_disc_count).collect::<Vec<_>>())
}

#[test]
fn solution_is_the_unique_shortest_path() {
    for puzzle in iter_all_puzzles(1..=7) {
        let distances = compute_distances(puzzle);
        let mut position = vec![0; puzzle.disc_count.into()];
        assert_eq!(puzzle.solve().move_count(), distances[&position]);
        for disc_move in puzzle.solve().iter_moves(0) {
            let reduces_distance = |&&(from, to): &&_| {
                apply_naive_move(&position, from, to)
                    .is_some_and(|next_position| distances[&next_position] < distances[&position])
            };
            let optimal_moves: Vec<_> =
                get_allowed_peg_pairs(puzzle.rule).iter().filter(reduces_distance).collect();
            assert_eq!(optimal_moves, [&(disc_move.from.index(), disc_move.to.index())]);
            assert_eq!(
                position.iter().position(|&peg| peg == disc_move.from.index()),
                Some(disc_move.disc.index())
            );
            position =
                apply_naive_move(&position, disc_move.from.index(), disc_move.to.index()).unwrap();
        }
        assert_eq!(distances[&position], 0);
    }
}

#[test]
fn hints_and_distances_are_exact_from_every_position() {
    for puzzle in iter_all_puzzles(1..=6) {
        let distances = compute_distances(puzzle);
        assert_eq!(distances.len(), 3_usize.pow(puzzle.disc_count.into()));
        for (position, &min_move_count) in &distances {
            let solution = puzzle.solve_from(build_pegs(position));
            assert_eq!(solution.move_count(), min_move_count);
            let after_hint = solution.get(0).map(|hint| {
                assert!(
                    get_allowed_peg_pairs(puzzle.rule)
                        .contains(&(hint.from.index(), hint.to.index()))
                );
                distances[&apply_naive_move(position, hint.from.index(), hint.to.index()).unwrap()]
            });
            assert_eq!(after_hint, min_move_count.checked_sub(1));
        }
    }
}

#[test]
fn only_legal_moves_are_accepted() {
    for puzzle in iter_all_puzzles([4]) {
        for position in compute_distances(puzzle).keys() {
            for (from, to) in (0..9).map(|pair| (pair / 3, pair % 3)) {
                let mut towers = Towers::new(puzzle.rule, build_pegs(position));
                let expected = apply_naive_move(position, from, to)
                    .filter(|_| get_allowed_peg_pairs(puzzle.rule).contains(&(from, to)));
                assert_eq!(
                    towers.apply_move(Peg::ALL[from], Peg::ALL[to]).is_ok(),
                    expected.is_some()
                );
                assert_eq!(towers.pegs(), build_pegs(expected.as_ref().unwrap_or(position)));
            }
        }
    }
}

#[test]
fn illegal_move_reports_its_error() {
    let pegs = build_pegs(&vec![1, 0]);
    assert_eq!(pegs.validate_move(Rule::Classic, C, A), Err(MoveError::EmptyPeg(C)));
    assert_eq!(pegs.validate_move(Rule::Classic, A, A), Err(MoveError::SamePeg(A)));
    assert_eq!(
        pegs.validate_move(Rule::Classic, A, B),
        Err(MoveError::OntoSmallerDisc(Disc(2), Disc(1)))
    );
    assert_eq!(
        pegs.validate_move(Rule::Cyclic, B, A),
        Err(MoveError::ForbiddenByRule(Rule::Cyclic, B, A))
    );
}

#[test]
fn move_counts_match_published_sequences() {
    // OEIS A000225, A024023, A005665 and A005666.
    let published = [
        (Rule::Classic, C, [1, 3, 7, 15, 31, 63], 524_287),
        (Rule::Adjacent, C, [2, 8, 26, 80, 242, 728], 1_162_261_466),
        (Rule::Cyclic, B, [1, 5, 15, 43, 119, 327], 154_947_583),
        (Rule::Cyclic, C, [2, 7, 21, 59, 163, 447], 211_662_335),
    ];
    for (rule, target, first_six, nineteenth) in published {
        let count_moves = |disc_count| Puzzle { disc_count, rule, target }.solve().move_count();
        assert_eq!([1, 2, 3, 4, 5, 6].map(count_moves), first_six);
        assert_eq!(count_moves(19), nineteenth);
    }
    let count_64_disc_moves =
        |rule| Puzzle { disc_count: 64, rule, target: C }.solve().move_count();
    assert_eq!(count_64_disc_moves(Rule::Classic), u64::MAX.into());
    assert_eq!(count_64_disc_moves(Rule::Adjacent), 3_u128.pow(64) - 1);
}

#[test]
fn moves_and_counters_match_published_results() {
    let classic = |disc_count| Puzzle { disc_count, rule: Rule::Classic, target: C };
    // OEIS A001511.
    let moved_discs: Vec<_> =
        classic(5).solve().iter_moves(0).take(20).map(|disc_move| disc_move.disc.0).collect();
    assert_eq!(moved_discs, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5, 1, 2, 1, 3]);
    // HDU 2511.
    assert_eq!(
        classic(39).solve().get(183_251_937_941),
        Some(Move { disc: Disc(2), from: B, to: C })
    );
    let list = classic(3).build_move_list(classic(3).initial_pegs());
    assert_eq!(list.get_towers_after(5).pegs(), build_pegs(&vec![0, 1, 2]));
    assert_eq!(Peg::ALL.map(|peg| list.final_towers().counters().get_peg_moves(peg)), [5, 4, 5]);
}

/// Asserts that applying and then undoing `count` moves from `start_index` gives the same states as
/// seeking.
fn assert_seek_matches_stepping(list: &MoveList, start_index: u128, count: u128) {
    let mut towers = list.get_towers_after(start_index);
    let indexes = start_index..list.move_count().min(start_index + count);
    for index in indexes.clone() {
        let disc_move = list.get(index).unwrap();
        assert_eq!(towers.apply_move(disc_move.from, disc_move.to), Ok(disc_move));
        assert_eq!(towers, list.get_towers_after(index + 1));
    }
    let expected_moves: Vec<_> = indexes.clone().filter_map(|index| list.get(index)).collect();
    assert_eq!(list.get_range(start_index..start_index + count), expected_moves);
    indexes.rev().for_each(|index| towers.undo_move(list.get(index).unwrap()));
    assert_eq!(towers, list.get_towers_after(start_index));
}

#[test]
fn seek_matches_stepping_at_start_middle_and_end_of_64_discs() {
    for puzzle in iter_all_puzzles([64]) {
        let list = puzzle.build_move_list(puzzle.initial_pegs());
        for start_index in [0, list.move_count() / 2 - 20, list.move_count() - 40] {
            assert_seek_matches_stepping(&list, start_index, 40);
        }
        assert_eq!(list.get_towers_after(0), Towers::new(puzzle.rule, puzzle.initial_pegs()));
        assert_eq!(list.final_towers().pegs().find_tower_peg(), Some(puzzle.target));
        assert_eq!(list.get(list.move_count()), None);
    }
}

#[test]
fn seek_matches_stepping_across_explicit_segments() {
    let puzzle = Puzzle { disc_count: 7, rule: Rule::Adjacent, target: C };
    let mut list = MoveList::new(puzzle.rule, puzzle.initial_pegs());
    for disc_move in puzzle.solve().iter_moves(0) {
        list.push(disc_move.from, disc_move.to).unwrap();
    }
    assert_eq!(list.move_count(), 2186);
    assert_seek_matches_stepping(&list, 0, 2186);
}

#[test]
fn range_spans_solver_and_explicit_segments() {
    let puzzle = Puzzle { disc_count: 4, rule: Rule::Classic, target: C };
    let mut list = puzzle.build_move_list(puzzle.initial_pegs());
    list.truncate(5);
    list.push(A, B).unwrap();
    list.append_solution(C);
    for start_index in 0..list.move_count() {
        assert_seek_matches_stepping(&list, start_index, 7);
    }
}

#[test]
fn visited_edges_match_moves_of_largest_discs() {
    for puzzle in iter_all_puzzles([3, 7]) {
        let mut list = puzzle.build_move_list(puzzle.generate_random_pegs(1));
        list.truncate(list.move_count() / 2);
        for (from, to) in [(A, B), (B, C), (C, A), (B, A), (A, B)] {
            let _ = list.push(from, to);
        }
        list.append_solution(puzzle.target);
        for move_count in [0, list.move_count() / 2, list.move_count()] {
            let get_largest_discs = |move_count| {
                list.get_towers_after(move_count).pegs().keep_largest_discs(VISITED_EDGE_DISCS)
            };
            let expected_edges = (0..move_count)
                .map(|index| (get_largest_discs(index), get_largest_discs(index + 1)))
                .filter(|(from, to)| from != to);
            assert_eq!(
                list.iter_visited_edges(move_count).collect::<HashSet<_>>(),
                expected_edges.collect()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn seek_matches_stepping_from_any_position(puzzle in any_puzzle(64), seed: u64, index: u128) {
        let list = puzzle.build_move_list(puzzle.generate_random_pegs(seed));
        assert_seek_matches_stepping(&list, index % list.move_count(), 12);
    }

    #[test]
    fn solver_resumes_after_manual_moves(
        puzzle in any_puzzle(64),
        index: u128,
        attempts in prop::collection::vec((0..3_usize, 0..3_usize), 0..20),
    ) {
        let mut list = puzzle.build_move_list(puzzle.initial_pegs());
        let index = index % list.move_count();
        list.truncate(index);
        let legal_count = attempts.iter().filter(|&&(from, to)| list.push(Peg::ALL[from], Peg::ALL[to]).is_ok()).count();
        prop_assert_eq!(list.move_count(), index + legal_count as u128);
        list.append_solution(puzzle.target);
        assert_seek_matches_stepping(&list, index.saturating_sub(3), 26);
        prop_assert_eq!(list.final_towers().pegs().find_tower_peg(), Some(puzzle.target));
    }
}
