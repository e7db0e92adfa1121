//! The names that a program gives to the three pegs.

use std::cmp::{Ordering, Reverse};

use crate::puzzle::hanoi::Peg;
use crate::text::to_half_width;

/// Names that go from left to right, the most common first. Spaces separate a peg's synonyms.
const POSITIONAL_NAMES: [[&str; 3]; 9] = [
    ["a", "b", "c"],
    ["x", "y", "z"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    [
        "left 左 왼쪽 izquierda esquerda gauche links",
        "middle mid center centre 中 中央 가운데 centro medio meio milieu mitte",
        "right 右 오른쪽 derecha direita droite rechts",
    ],
    ["l", "m c", "r"],
    ["first one", "second two", "third three"],
    ["i", "ii", "iii"],
    ["甲", "乙", "丙"],
];

/// Names for the source, the spare and the target, wherever the target stands.
const ROLE_NAMES: [[&str; 3]; 4] = [
    ["s o", "a h t i m", "d"],
    ["s", "a h", "t e"],
    [
        "source src start origin beg begin initial origen origem inicial départ depart quelle",
        "auxiliary aux helper help spare temp tmp temporary buffer middle mid intermediate \
         auxiliar auxiliaire intermédiaire ablage hilf",
        "destination dest dst des target end goal final destino arrivée arrivee ziel",
    ],
    ["起始 源", "辅助 中转 中间", "目标 目的"],
];

/// A case-insensitive map from names to pegs. The default has no names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PegNames {
    /// The longest name first.
    entries: Vec<(String, Peg)>,
    /// A bit for the first byte of each name, which rejects most tokens at once.
    first_byte_mask: u64,
}

/// Returns the bit of `first_byte_mask` for the start of `text`, which is the same for either case.
fn get_first_byte_bit(text: &str) -> u64 {
    text.bytes().next().map_or(0, |byte| 1 << (byte.to_ascii_uppercase() % 64))
}

impl PegNames {
    fn new(entries: impl Iterator<Item = (String, Peg)>) -> Self {
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|(name, _)| Reverse(name.len()));
        let first_byte_mask =
            entries.iter().fold(0, |mask, (name, _)| mask | get_first_byte_bit(name));
        Self { entries, first_byte_mask }
    }

    /// Parses the comma-separated names of pegs A, B and C, which must differ.
    pub fn parse(list: &str) -> Option<Self> {
        let list: String = list.chars().map(to_half_width).collect();
        let names = list.split(',').map(|name| name.trim().to_owned()).collect::<Vec<_>>();
        let is_valid = |(index, name): (usize, &String)| {
            (1..=100).contains(&name.len())
                && !names[..index].iter().any(|other| other.eq_ignore_ascii_case(name))
        };
        (names.len() == 3 && names.iter().enumerate().all(is_valid))
            .then(|| Self::new(names.into_iter().zip(Peg::ALL)))
    }

    /// Returns the name sets that are recognized without `--pegs`, the most common first.
    pub(super) fn list_conventional(target: Peg) -> Vec<Self> {
        let build = |synonyms: [&str; 3], pegs: [Peg; 3]| {
            let entries = synonyms.into_iter().zip(pegs).flat_map(|(synonyms, peg)| {
                synonyms.split_whitespace().map(move |name| (name.to_owned(), peg))
            });
            Self::new(entries)
        };
        let role_pegs = [Peg::A, Peg::A.third_peg(target), target];
        let positional = POSITIONAL_NAMES.map(|synonyms| build(synonyms, Peg::ALL));
        positional.into_iter().chain(ROLE_NAMES.map(|names| build(names, role_pegs))).collect()
    }

    /// Returns whether the names are numbers, which any other number could be mistaken for.
    pub(super) fn are_numeric(&self) -> bool {
        self.entries.iter().all(|(name, _)| name.bytes().all(|byte| byte.is_ascii_digit()))
    }

    pub(super) fn find(&self, text: &str) -> Option<Peg> {
        self.entries.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, peg)| peg)
    }

    /// Returns the peg whose name starts `text`, and the byte length of the match. The name must be
    /// the whole first token, which is `token_length` bytes long, or span several, as `T1` does.
    #[inline]
    pub(super) fn match_prefix(&self, text: &str, token_length: usize) -> Option<(Peg, usize)> {
        if self.first_byte_mask & get_first_byte_bit(text) == 0 {
            return None;
        }
        for (name, peg) in &self.entries {
            let Some((prefix, rest)) = text.as_bytes().split_at_checked(name.len()) else {
                continue;
            };
            let ends_token = match name.len().cmp(&token_length) {
                Ordering::Equal => true,
                Ordering::Greater => {
                    !(rest.first().is_some_and(u8::is_ascii_alphanumeric) && name.is_ascii())
                }
                // The rest of a number's token can be an ordinal suffix, as in `3rd`.
                Ordering::Less => prefix[0].is_ascii_digit() && rest[0].is_ascii_alphabetic(),
            };
            if ends_token && prefix.eq_ignore_ascii_case(name.as_bytes()) {
                return Some((*peg, name.len().max(token_length)));
            }
        }
        None
    }
}
