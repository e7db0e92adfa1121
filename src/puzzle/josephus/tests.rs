//! Checks the elimination order and history against published results and a naive simulation.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn collect_order(config: &JosephusConfig) -> Vec<u32> {
    config.iter_eliminations().map(|elimination| elimination.seat.0).collect()
}

/// Simulates `config` on a `Vec`, and calls `visit` with each turn and the remaining seats,
/// starting with the one that counts 1.
fn simulate_naively(config: &JosephusConfig, mut visit: impl FnMut(Turn, &[Seat])) {
    let mut seats: Vec<_> = (1..=config.people_count).map(Seat).collect();
    seats.rotate_left(config.start_seat.index());
    let mut count = config.initial_count;
    while !seats.is_empty() {
        let index = ((count - 1) % seats.len() as u64) as usize;
        visit(
            Turn {
                people_count: seats.len() as u32,
                start_seat: seats[0],
                count,
                eliminated_seat: seats[index],
            },
            &seats,
        );
        seats.rotate_left(index);
        count = config.get_password(seats.remove(0)).unwrap_or(count);
    }
}

fn any_circle() -> impl Strategy<Value = JosephusConfig> {
    let count = || prop_oneof![1..=15_u64, 1..=5000_u64, 1..=MAX_COUNT];
    prop_oneof![1..=70_u32, 1000..=5000_u32].prop_flat_map(move |people_count| {
        let listed = prop::collection::vec(count(), people_count as usize)
            .prop_map(|list| Passwords::Listed(list.into()));
        let passwords =
            prop_oneof![Just(Passwords::None), Just(Passwords::random(people_count, 1)), listed];
        (count(), 1..=people_count, passwords).prop_map(move |(count, start, passwords)| {
            JosephusConfig {
                start_seat: Seat(start),
                passwords,
                ..JosephusConfig::new(people_count, count)
            }
        })
    })
}

#[test]
fn orders_match_published_results() {
    assert_eq!(collect_order(&JosephusConfig::textbook_example()), [6, 1, 4, 7, 2, 3, 5]);
    // CSES 2162.
    assert_eq!(collect_order(&JosephusConfig::new(7, 2)), [2, 4, 6, 1, 5, 3, 7]);
    // Rosetta Code.
    let rosetta = [
        3, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36, 39, 1, 5, 10, 14, 19, 23, 28, 32, 37, 41, 7,
        13, 20, 26, 34, 40, 8, 17, 29, 38, 11, 25, 2, 22, 4, 35, 16, 31,
    ];
    assert_eq!(collect_order(&JosephusConfig::new(41, 3)), rosetta);
    // OEIS A006257.
    let survivors: Vec<_> = (1..=20)
        .map(|people_count| {
            EliminationHistory::new(JosephusConfig::new(people_count, 2)).last_seat().0
        })
        .collect();
    assert_eq!(survivors, [1, 1, 3, 1, 3, 5, 7, 1, 3, 5, 7, 9, 11, 13, 15, 1, 3, 5, 7, 9]);
}

#[test]
fn large_circle_survivor_matches_recurrence() {
    for (people_count, count) in [(300_000, 3), (262_144, 1_000_003), (16_385, MAX_COUNT)] {
        let survivor = (2..=u64::from(people_count))
            .fold(0, |survivor, remaining_count| (survivor + count) % remaining_count)
            + 1;
        assert_eq!(
            collect_order(&JosephusConfig::new(people_count, count)).last(),
            Some(&(survivor as u32))
        );
    }
}

#[test]
fn random_passwords_are_uniform_and_depend_on_seed() {
    let generate = |seed| {
        let config = JosephusConfig {
            passwords: Passwords::random(9000, seed),
            ..JosephusConfig::new(9000, 3)
        };
        (1..=9000).filter_map(|seat| config.get_password(Seat(seat))).collect::<Vec<_>>()
    };
    let passwords = generate(0);
    for value in 1..=9 {
        assert!(
            (880..1120).contains(&passwords.iter().filter(|&&password| password == value).count())
        );
    }
    assert!(passwords.windows(2).filter(|pair| pair[0] == pair[1]).count().abs_diff(1000) < 150);
    assert_ne!(passwords[..20], generate(1)[..20]);
}

#[test]
fn count_splits_into_full_laps_and_last_lap() {
    let split_count = |count| {
        let turn = EliminationHistory::new(JosephusConfig::new(7, count)).get_turn(0).unwrap();
        (turn.count_full_laps(), turn.last_lap_count())
    };
    assert_eq!([1, 7, 14, 20].map(split_count), [(0, 1), (0, 7), (1, 7), (2, 6)]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_turn_matches_naive_simulation(config in any_circle()) {
        let history = EliminationHistory::new(config.clone());
        let mut order = config.iter_eliminations();
        simulate_naively(&config, |turn, seats| {
            let eliminated_count = config.people_count - turn.people_count;
            let (seat, count) = (turn.eliminated_seat, turn.count);
            assert_eq!(order.next(), Some(Elimination { seat, count, password: config.get_password(seat) }));
            assert_eq!(history.get_turn(eliminated_count), Some(turn));
            if eliminated_count % 683 < 3 {
                let snapshot = history.get_snapshot(eliminated_count);
                assert_eq!(snapshot.find_counted_seat(turn.start_seat, turn.count), turn.eliminated_seat);
                assert_eq!(snapshot.find_counted_seat(turn.start_seat, 5), seats[4 % seats.len()]);
                assert!(seats.iter().all(|&seat| snapshot.is_occupied(seat)));
                let remaining_count = snapshot.compute_occupancy(0..config.people_count as usize) * f64::from(config.people_count);
                assert_eq!(remaining_count.round() as usize, seats.len());
            }
        });
        prop_assert_eq!(order.next(), None);
        prop_assert_eq!(history.get_turn(config.people_count), None);
    }
}
