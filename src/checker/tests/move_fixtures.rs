//! A plain recursive function, independent of the solver, that prints moves in many formats.

use crate::checker::moves::{MoveTask, MoveVerdict, check_moves};
use crate::parse::moves::MoveFormatOptions;
use crate::parse::{ParseError, Pattern};
use crate::puzzle::hanoi::{Peg, Rule};

/// A move, with its pegs as indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlainMove {
    pub(super) disc: usize,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// For each recursive call, the indexes of the caller's pegs that it passes as from, via and to.
pub(super) type CallArguments = [[usize; 3]; 2];

pub(super) const CORRECT_CALLS: CallArguments = [[0, 2, 1], [1, 0, 2]];
pub(super) const PERMUTATIONS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
pub(super) const ABC: [&str; 3] = ["A", "B", "C"];

/// Wordings that need no option.
pub(super) const READABLE_FORMATS: [&str; 27] = [
    "{f}->{t}\n",
    "{f} {t}\r\n",
    "{f},{t}\r",
    "{f} to {t}\n-----\n",
    "{t} <- {f}\n\n",
    "{k}. {f} ==> {t}\n",
    "{k}: {f} {t}\n",
    "Step {k}: move a disk from peg {f} to peg {t}.\n",
    "Move disk {d} to {t} from {f}\n",
    "Move disk {z} from {f} to {t} using {v}\n",
    "From {f} via {v} to {t}\n",
    "Move {d} from {f} to {t}\n",
    "\nLift the top disc off {f} and put it onto {t}",
    "第{k}步：把{d}号盘子从{f}柱移到{t}柱\n",
    "将第{d}个盘子从{f}借助{v}移动到{t}\n",
    "\x1b[3{d}m{d}: {f} → {t}\x1b[0m\n",
    "  {\"disc\": {d}, \"to\": \"{t}\", \"from\": \"{f}\"},\n",
    "src={f} dst={t} disk={d}\n",
    "Mover disco {d} de {f} a {t}\n",
    "Mova o disco {d} do pino {f} para o pino {t}\n",
    "Déplacer le disque {d} de {f} vers {t}\n",
    "Bewege Scheibe {d} von {f} nach {t}\n",
    "Переложить диск {d} с {f} на {t}\n",
    "円盤{d}を{t}へ{f}から移動\n",
    "{d}번 원반을 {f}에서 {t}로 이동\n",
    "{f}->{t} ",
    "Move disk {d} from {f} to {t}. ",
];

/// Wordings that may be refused.
pub(super) const UNUSUAL_FORMATS: [&str; 10] = [
    "{d} {f} {t}\n",
    "{k} {d} {f} {t}\n",
    "{f} {t} {z}\n",
    "{f}->{d}->{t}\n",
    "('{f}', '{t}'), ",
    "{t} receives #{d}, {f} lets go\n",
    "{t} gets a disc from {f}\n",
    "{f} {v} {t}\n",
    "Moving {d} from {f} to {t}\n{f}->{t}\n",
    "take {d} from {f}\nput {d} on {t}\n",
];

pub(super) const PEG_NAMES: [[&str; 3]; 7] = [
    ABC,
    ["x", "y", "z"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["Left", "Middle", "Right"],
    ["Ａ", "Ｂ", "Ｃ"],
    ["first", "second", "third"],
];

pub(super) const HEADERS: [&str; 6] = [
    "",
    "Towers of Hanoi\n",
    "How many discs? ",
    "请输入盘子数：",
    "n=3\n",
    "Moving 3 disks from A to C:\n",
];
pub(super) const INTERLEAVED_LINES: [&str; 5] =
    ["", "[debug] depth 2\n", "A: [3, 2]  B: []  C: [1]\n", "\n", "moves so far: 2\n"];
pub(super) const FOOTERS: [&str; 6] = [
    "",
    "\nTotal: {k} moves\n",
    "\n一共移动了{k}次",
    "\nDone in 12 ms\n",
    "\nAll discs are now on C.\n",
    "\nProcess finished with exit code 0\n",
];

pub(super) fn generate_moves(disc_count: usize, calls: CallArguments) -> Vec<PlainMove> {
    fn recurse(disc: usize, pegs: [usize; 3], calls: CallArguments, moves: &mut Vec<PlainMove>) {
        if disc > 0 {
            recurse(disc - 1, calls[0].map(|index| pegs[index]), calls, moves);
            moves.push(PlainMove { disc, from: pegs[0], to: pegs[2] });
            recurse(disc - 1, calls[1].map(|index| pegs[index]), calls, moves);
        }
    }
    let mut moves = Vec::new();
    recurse(disc_count, [0, 1, 2], calls, &mut moves);
    moves
}

/// Returns whether `moves` are legal and bring the tower to the third peg. Disc numbers are ignored.
pub(super) fn is_solution(disc_count: usize, moves: &[PlainMove]) -> bool {
    let mut pegs = [(1..=disc_count).rev().collect::<Vec<_>>(), Vec::new(), Vec::new()];
    let is_legal = moves.iter().all(|&PlainMove { from, to, .. }| {
        let disc = pegs[from]
            .pop()
            .filter(|disc| from != to && pegs[to].last().is_none_or(|top| top > disc));
        pegs[to].extend(disc);
        disc.is_some()
    });
    is_legal && pegs[2].len() == disc_count
}

/// Formats each move with `format`, in which `{k}` is the step, `{d}` the disc, `{z}` the disc counted
/// from 0, and `{f}`, `{t}` and `{v}` the source, target and spare pegs.
pub(super) fn format_moves(moves: &[PlainMove], format: &str, pegs: [&str; 3]) -> String {
    let format_move = |(step, &PlainMove { disc, from, to }): (usize, &PlainMove)| {
        let numbers = [("{k}", step), ("{d}", disc), ("{z}", disc - 1)];
        let line = numbers.iter().fold(format.to_owned(), |line, (field, number)| {
            line.replace(field, &number.to_string())
        });
        line.replace("{f}", pegs[from])
            .replace("{t}", pegs[to])
            .replace("{v}", pegs[(6 - from - to) % 3])
    };
    (1..).zip(moves).map(format_move).collect()
}

pub(super) fn format_three_discs(format: &str, pegs: [&str; 3]) -> String {
    format_moves(&generate_moves(3, CORRECT_CALLS), format, pegs)
}

pub(super) fn check_text(
    text: &str,
    disc_count: usize,
    options: &MoveFormatOptions,
) -> Result<MoveVerdict, ParseError> {
    let task = MoveTask { disc_count: Some(disc_count as u8), rule: Rule::Classic, target: Peg::C };
    check_moves(text.as_bytes(), options, task, |_| Ok(()))
}

pub(super) fn build_pattern_options(pattern: &str) -> MoveFormatOptions {
    MoveFormatOptions {
        pattern: Some(Pattern::parse_move_pattern(pattern).unwrap()),
        peg_names: None,
    }
}
