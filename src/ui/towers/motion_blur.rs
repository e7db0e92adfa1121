//! At high speed, small discs are drawn as a blur and only the slower, larger discs are animated.

use crate::app::{DiscAnimation, Scene, TowersScene};
use crate::puzzle::hanoi::{Disc, MoveList};

/// The maximum steps per second at which every disc is animated. Each passing disc is a flash.
pub(super) const MAX_UNBLURRED_SPEED: f64 = 3.0;
/// The maximum rate of animated moves above that speed, which keeps under three flashes per second.
const MAX_ANIMATED_MOVES_PER_SECOND: f64 = 2.5;
/// The duration of a slow disc's animation, which ends before the next one starts.
const ANIMATION_SECONDS: f64 = 0.9 / MAX_ANIMATED_MOVES_PER_SECOND;
/// The number of distinct frames in a slow disc's animation.
const ANIMATION_FRAME_COUNT: u128 = 32;

/// Which discs are blurred, and the animation of the others.
#[derive(Default)]
pub(super) struct MotionBlur {
    /// The number of smallest discs that move too often to be animated.
    pub(super) blurred_disc_count: u8,
    /// The current animation of a disc that is not blurred.
    pub(super) animation: Option<DiscAnimation>,
}

impl MotionBlur {
    pub(super) fn new(scene: &TowersScene) -> Self {
        let (playback, moves) = (scene.playback(), scene.timeline().moves());
        if !playback.is_playing_faster_than(MAX_UNBLURRED_SPEED) {
            return Self::default();
        }
        // Rates are averages over the whole list, so that the same discs are blurred throughout.
        let total_moves = moves.move_count();
        let total_seconds =
            playback.count_steps_between(0, total_moves) as f64 / playback.speed().0;
        let (disc_count, mut animated_moves) = (scene.puzzle().disc_count, 0);
        let animated_discs = Disc::iter_up_to(disc_count).rev().take_while(|&disc| {
            animated_moves += moves.final_towers().counters().get_disc_moves(disc);
            animated_moves as f64 <= MAX_ANIMATED_MOVES_PER_SECOND * total_seconds
        });
        let blurred_disc_count = disc_count - animated_discs.count() as u8;
        let duration_moves = ((total_moves as f64 / total_seconds * ANIMATION_SECONDS) as u128)
            .min(total_moves)
            .max(1);
        // If the animation lasts only a few moves, the current move's progress interpolates it.
        let move_progress =
            scene.compute_disc_animation().map_or(0.0, |animation| animation.progress);
        let animation = find_slow_disc_animation(
            moves,
            playback.completed_count(),
            duration_moves,
            blurred_disc_count,
        )
        .map(|animation| DiscAnimation {
            progress: (animation.progress + move_progress / duration_moves as f64).min(1.0),
            ..animation
        });
        Self { blurred_disc_count, animation }
    }
}

/// Returns how many of the first `move_count` moves move a disc larger than `blurred_disc_count`.
fn count_slow_disc_moves(moves: &MoveList, move_count: u128, blurred_disc_count: u8) -> u128 {
    let towers = moves.get_towers_after(move_count);
    Disc::iter_up_to(towers.pegs().disc_count())
        .skip(blurred_disc_count.into())
        .map(|disc| towers.counters().get_disc_moves(disc))
        .sum()
}

/// Returns the animation of the latest move of a disc larger than `blurred_disc_count`, as it
/// appears after `move_count` moves if it lasts for `duration_moves` moves.
fn find_slow_disc_animation(
    moves: &MoveList,
    move_count: u128,
    duration_moves: u128,
    blurred_disc_count: u8,
) -> Option<DiscAnimation> {
    let move_count_at = |frames_ago: u128| {
        move_count.saturating_sub((duration_moves * frames_ago).div_ceil(ANIMATION_FRAME_COUNT))
    };
    let count_slow_moves =
        |move_count| count_slow_disc_moves(moves, move_count, blurred_disc_count);
    let slow_move_count = count_slow_moves(move_count);
    let frames: Vec<_> = (0..=ANIMATION_FRAME_COUNT).collect();
    let frames_since_move = frames.partition_point(|&frames_ago| {
        count_slow_moves(move_count_at(frames_ago)) == slow_move_count
    });
    let [before, after] = [move_count_at(*frames.get(frames_since_move)?), move_count]
        .map(|move_count| moves.get_towers_after(move_count).pegs());
    let slow_discs = Disc::iter_up_to(before.disc_count()).skip(blurred_disc_count.into());
    let progress = (frames_since_move - 1) as f64 / ANIMATION_FRAME_COUNT as f64;
    DiscAnimation::for_first_moved_disc(before, after, slow_discs, progress)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::fixtures::classic_puzzle;
    use crate::puzzle::hanoi::Move;

    #[test]
    fn slow_disc_animation_shows_the_latest_slow_move() {
        let moves = classic_puzzle(10).build_move_list(classic_puzzle(10).initial_pegs());
        for move_count in 0..=moves.move_count() {
            // A disc larger than 5 moves on every 32nd move.
            let (last_slow_move, moves_since) = (move_count / 32 * 32, move_count % 32);
            let expected = last_slow_move
                .checked_sub(1)
                .and_then(|index| moves.get(index))
                .filter(|_| moves_since < 16);
            let actual = find_slow_disc_animation(&moves, move_count, 16, 5)
                .map(|DiscAnimation { disc, from, to, .. }| Move { disc, from, to });
            assert_eq!(actual, expected);
        }
    }
}
