//! A sequence of numbers that takes no memory for as long as it is an arithmetic progression.

/// Stands for any number that is negative or too large to be a seat, combined with its low bits.
const OUT_OF_RANGE_FLAG: u32 = 1 << 31;

/// A `u32` sequence that allocates nothing while it is an arithmetic progression. Turn numbers, line
/// numbers and constants are such, so a table of ten million rows stores only its seats.
#[derive(Clone, Debug, Default)]
pub struct NumberColumn {
    /// The first value and the difference between neighbours, while `stored` is empty.
    first: u32,
    step: i32,
    length: usize,
    stored: Vec<u32>,
}

impl NumberColumn {
    /// Returns `number` as it is stored: unchanged below 2^31, and otherwise as a 32-bit digest that
    /// no seat can equal.
    pub fn compress(number: i64) -> u32 {
        u32::try_from(number).unwrap_or(number as u32 | OUT_OF_RANGE_FLAG)
    }

    #[inline]
    pub(super) fn push(&mut self, value: u32) {
        match self.length {
            0 => self.first = value,
            1 => self.step = value.wrapping_sub(self.first) as i32,
            _ if self.stored.is_empty() && value == self.get(self.length) => {}
            _ => {
                if self.stored.is_empty() {
                    self.stored = self.iter().collect();
                }
                self.stored.push(value);
            }
        }
        self.length += 1;
    }

    /// Returns the number of values.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Returns whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    /// Returns the value at `index`, which must be less than the length.
    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        let implicit = || self.first.wrapping_add((index as u32).wrapping_mul(self.step as u32));
        self.stored.get(index).copied().unwrap_or_else(implicit)
    }

    /// Returns the values in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        (0..self.length).map(|index| self.get(index))
    }

    /// Returns the first value and the common difference, if the values are an arithmetic
    /// progression. The difference is 0 for a single value.
    pub fn as_progression(&self) -> Option<(u32, i32)> {
        self.stored.is_empty().then_some((self.first, self.step))
    }
}
