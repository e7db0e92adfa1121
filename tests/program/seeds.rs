//! Seeds must give the same results in every release, because handouts quote them.

use crate::recording::record_svg_text;
use crate::run_expecting_success;

#[test]
fn seeded_passwords_are_stable_across_releases() {
    for (seed, passwords) in [
        ("0", "6,1,1,3,1,3,6,4,7,7,4,8,7,3,9,8,1,3,9,2"),
        ("1", "6,5,3,8,1,8,7,8,6,2,1,2,1,8,1,4,6,5,6,7"),
        ("2024", "3,1,6,5,3,1,5,6,1,1,6,5,3,8,2,1,1,3,2,7"),
        ("18446744073709551615", "1,2,6,2,6,6,2,8,2,8,9,7,1,6,3,9,5,9,4,6"),
    ] {
        let listed = format!("-m 3 --passwords {passwords}");
        let random = format!("20 --random --seed {seed}");
        assert_eq!(
            run_expecting_success(&format!("order {random}")),
            run_expecting_success(&format!("order {listed}"))
        );
    }
}

/// The position is identified by its distance from the goal, to which every disc contributes.
#[test]
fn seeded_shuffles_are_stable_across_releases() {
    for (discs, seed, moves) in [
        (5, "1", "24"),
        (12, "7", "3,965"),
        (30, "0", "319,285,846"),
        (30, "1", "734,841,592"),
        (30, "2024", "727,673,337"),
        (30, "18446744073709551615", "1,032,780,223"),
    ] {
        let screen = record_svg_text(&format!("play {discs} --shuffle --seed {seed}"), None);
        let total =
            screen.split("Move 0 / ").nth(1).and_then(|rest| rest.split_whitespace().next());
        assert_eq!(total, Some(moves), "seed {seed}");
    }
}
