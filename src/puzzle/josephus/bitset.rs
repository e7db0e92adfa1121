//! A set of indexes with fast "select by rank", for the seats that are still occupied.

const WORD_BITS: usize = u64::BITS as usize;
const FAN_OUT: usize = 16;

/// For each child of a tree node, the number of set bits under the children before it.
type PrefixCounts = [i32; FAN_OUT];

/// A bitset under a tree of prefix counts. A bit's *rank* is the number of set bits before it.
///
/// Each node fills one cache line, so the tree is several times faster than a Fenwick tree.
pub(super) struct RankSelectBitset {
    words: Vec<u64>,
    /// The nodes of each tree level, from the parents of `words` up to the root.
    levels: Vec<Vec<PrefixCounts>>,
}

impl RankSelectBitset {
    /// Returns a bitset of `bit_count` bits, all set.
    pub(super) fn with_all_set(bit_count: usize) -> Self {
        let build_word = |start: usize| u64::MAX >> (start + WORD_BITS).saturating_sub(bit_count);
        let words = (0..bit_count).step_by(WORD_BITS).map(build_word).collect();
        let mut levels = Vec::new();
        let mut bits_per_child = WORD_BITS;
        while bits_per_child < bit_count {
            let build_node = |start: usize| {
                std::array::from_fn(|child| (bit_count - start).min(child * bits_per_child) as i32)
            };
            levels.push((0..bit_count).step_by(bits_per_child * FAN_OUT).map(build_node).collect());
            bits_per_child *= FAN_OUT;
        }
        Self { words, levels }
    }

    /// Returns the index of the set bit of `rank`, which must be less than the number of set bits.
    pub(super) fn select_by_rank(&self, rank: u32) -> usize {
        let (mut index, mut rank) = (0, rank as i32);
        for level in self.levels.iter().rev() {
            let child = find_child(&level[index], rank);
            rank -= level[index][child];
            index = index * FAN_OUT + child;
        }
        index * WORD_BITS + select_in_word(self.words[index], rank as u32)
    }

    /// Clears the set bit of `rank`, and returns its index. Updating the nodes during the search
    /// is nearly twice as fast as [`Self::select_by_rank`] followed by [`Self::clear_bit`].
    #[inline]
    pub(super) fn clear_by_rank(&mut self, rank: u32) -> usize {
        let (mut index, mut rank) = (0, rank as i32);
        for level in self.levels.iter_mut().rev() {
            let child = find_child(&level[index], rank);
            rank -= level[index][child];
            decrement_after_child(&mut level[index], child);
            index = index * FAN_OUT + child;
        }
        let bit = select_in_word(self.words[index], rank as u32);
        self.words[index] &= !(1 << bit);
        index * WORD_BITS + bit
    }

    /// Returns the index of the first set bit at or after `start` that follows `skip_count` other
    /// set bits there. It scans linearly, and panics if there is no such bit.
    pub(super) fn scan_forward(&self, start: usize, mut skip_count: u32) -> usize {
        let mut word_index = start / WORD_BITS;
        let mut word = self.words[word_index] & u64::MAX << (start % WORD_BITS);
        loop {
            while word == 0 {
                word_index += 1;
                word = self.words[word_index];
            }
            if skip_count == 0 {
                return word_index * WORD_BITS + word.trailing_zeros() as usize;
            }
            word &= word - 1;
            skip_count -= 1;
        }
    }

    /// Clears the bit at `bit_index`, which must be set.
    pub(super) fn clear_bit(&mut self, bit_index: usize) {
        let mut index = bit_index / WORD_BITS;
        self.words[index] &= !(1 << (bit_index % WORD_BITS));
        for level in &mut self.levels {
            decrement_after_child(&mut level[index / FAN_OUT], index % FAN_OUT);
            index /= FAN_OUT;
        }
    }
}

/// Returns the index of the child of `node` that contains the set bit of `rank`.
#[inline]
fn find_child(node: &PrefixCounts, rank: i32) -> usize {
    let later_child_count: u32 = node.iter().map(|&count| u32::from(count > rank)).sum();
    // `FAN_OUT - 1 - later_child_count`, in a form that the compiler vectorizes.
    !later_child_count as usize % FAN_OUT
}

/// Updates `node` for one bit cleared under `child`.
#[inline]
fn decrement_after_child(node: &mut PrefixCounts, child: usize) {
    // Subtracting a window of this table needs no branch, so the compiler vectorizes it.
    const ZEROS_THEN_ONES: [PrefixCounts; 2] = [[0; FAN_OUT], [1; FAN_OUT]];
    let decrements = &ZEROS_THEN_ONES.as_flattened()[FAN_OUT - 1 - child..][..FAN_OUT];
    node.iter_mut().zip(decrements).for_each(|(count, decrement)| *count -= decrement);
}

/// Returns the index of the set bit of `word` that has `rank` set bits below it.
fn select_in_word(mut word: u64, rank: u32) -> usize {
    for _ in 0..rank {
        word &= word - 1;
    }
    word.trailing_zeros() as usize
}
