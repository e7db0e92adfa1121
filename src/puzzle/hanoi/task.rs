//! A puzzle instance: its disc count, rule and target peg.

use super::{MoveList, Peg, Pegs, Rule, Solution, Transfer};

/// The task of moving a tower of `disc_count` discs from peg A to `target` under `rule`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The number of discs, from 1 to [`MAX_DISCS`](super::MAX_DISCS).
    pub disc_count: u8,
    /// The rule that restricts moves between pegs.
    pub rule: Rule,
    /// The peg on which the tower must end.
    pub target: Peg,
}

impl Puzzle {
    /// Returns the initial position, with every disc on peg A.
    pub fn initial_pegs(self) -> Pegs {
        Pegs::with_tower(self.disc_count, Peg::A)
    }

    /// Returns the outermost recursive call, which moves the whole tower.
    pub const fn root_transfer(self) -> Transfer {
        Transfer { disc_count: self.disc_count, from: Peg::A, to: self.target }
    }

    /// Returns the optimal solution from the initial position.
    pub fn solve(self) -> Solution {
        self.solve_from(self.initial_pegs())
    }

    /// Returns the optimal solution from the position `pegs`.
    pub fn solve_from(self, pegs: Pegs) -> Solution {
        Solution::new(self.rule, pegs, self.target)
    }

    /// Returns the minimum number of moves that solve the puzzle from the position `pegs`.
    pub fn count_moves_from(self, pegs: Pegs) -> u128 {
        self.solve_from(pegs).move_count()
    }

    /// Returns a move list that holds the optimal solution from the position `pegs`.
    pub fn build_move_list(self, pegs: Pegs) -> MoveList {
        let mut list = MoveList::new(self.rule, pegs);
        list.append_solution(self.target);
        list
    }

    /// Returns a random unsolved position, determined by `seed`.
    pub fn generate_random_pegs(self, seed: u64) -> Pegs {
        let mut rng = fastrand::Rng::with_seed(seed);
        loop {
            let pegs = Pegs::from_fn(self.disc_count, |_| Peg::ALL[usize::from(rng.u8(..3))]);
            if pegs.find_tower_peg() != Some(self.target) {
                return pegs;
            }
        }
    }
}
