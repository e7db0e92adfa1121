//! The parameters of a Josephus circle.

use std::sync::Arc;

/// The maximum number of people whose elimination order can be computed.
pub const MAX_PEOPLE: u32 = 10_000_000;
/// The maximum number of people on screen, where every turn is stored.
pub const MAX_DISPLAYED_PEOPLE: u32 = 1_000_000;
/// The maximum value of M or of a password.
pub const MAX_COUNT: u64 = 10_u64.pow(18);

/// A person's original position in the circle, numbered clockwise from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seat(pub u32);

impl Seat {
    /// Returns the seat at the zero-based `index`.
    pub const fn from_index(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// Returns the zero-based index of this seat.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

/// The people's passwords. An eliminated person's password becomes the next count M.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passwords {
    /// No passwords: M is constant.
    None,
    /// One password for each seat, given by the user.
    Listed(Arc<Vec<u64>>),
    /// One password for each seat, and the seed that generated them.
    Random(Arc<Vec<u64>>, u64),
}

impl Passwords {
    /// Generates `people_count` passwords from 1 to 9. A seat's password depends only on `seed`
    /// and the seat, so it is unchanged when `people_count` grows.
    pub fn random(people_count: u32, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        Self::Random(Arc::new((0..people_count).map(|_| rng.u64(1..=9)).collect()), seed)
    }
}

/// The size of a Josephus circle and its counting rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JosephusConfig {
    /// The initial number of people N; at least 1.
    pub people_count: u32,
    /// The count M of the first turn; at least 1.
    pub initial_count: u64,
    /// The seat that counts 1 in the first turn.
    pub start_seat: Seat,
    /// The passwords that replace M after each elimination, if any.
    pub passwords: Passwords,
    /// The number, 0 or 1, that the first seat has in all input and output.
    pub first_seat_number: u32,
    /// The number of people remaining when counting stops: less than `people_count`, and 0 if
    /// everyone is eliminated.
    pub survivor_count: u32,
}

impl JosephusConfig {
    /// Returns a circle without passwords or survivors, numbered and counted from seat 1.
    pub fn new(people_count: u32, initial_count: u64) -> Self {
        Self {
            people_count,
            initial_count,
            start_seat: Seat(1),
            passwords: Passwords::None,
            first_seat_number: 1,
            survivor_count: 0,
        }
    }

    /// Returns the standard exercise of data-structures courses: seven passwords, and M = 20.
    pub fn textbook_example() -> Self {
        let passwords = Passwords::Listed(Arc::new(vec![3, 1, 7, 2, 4, 8, 4]));
        Self { passwords, ..Self::new(7, 20) }
    }

    /// Returns a copy with `people_count` and `passwords` replaced, and with the start seat and
    /// survivor count clamped to the new size.
    pub fn with_people(&self, people_count: u32, passwords: Passwords) -> Self {
        Self {
            people_count,
            start_seat: self.start_seat.min(Seat(people_count)),
            passwords,
            survivor_count: self.survivor_count.min(people_count - 1),
            ..*self
        }
    }

    /// Returns the number of eliminations before counting stops.
    pub fn turn_count(&self) -> u32 {
        self.people_count - self.survivor_count
    }

    /// Returns the number of people reported as survivors: `survivor_count`, or 1 (the last
    /// person) if everyone is eliminated.
    pub fn final_people_count(&self) -> u32 {
        self.survivor_count.max(1)
    }

    /// Returns the number of eliminations after which [`Self::final_people_count`] people remain.
    pub fn count_turns_before_survivors(&self) -> u32 {
        self.people_count - self.final_people_count()
    }

    /// Returns the number that `seat` has in input and output, given `first_seat_number`.
    pub fn get_seat_number(&self, seat: Seat) -> u32 {
        seat.index() as u32 + self.first_seat_number
    }

    /// Returns whether M is always 2, so that rotating the binary digits of N gives the survivor.
    pub fn has_binary_shortcut(&self) -> bool {
        self.initial_count == 2 && !self.has_passwords()
    }

    /// Returns whether each eliminated person's password becomes the next M.
    pub fn has_passwords(&self) -> bool {
        !matches!(self.passwords, Passwords::None)
    }

    /// Returns the password of `seat`, or `None` if the circle has no passwords.
    pub fn get_password(&self, seat: Seat) -> Option<u64> {
        match &self.passwords {
            Passwords::None => None,
            Passwords::Listed(list) | Passwords::Random(list, _) => Some(list[seat.index()]),
        }
    }
}
