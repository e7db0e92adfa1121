//! The output of `hanoi moves`. Transfers repeat, so the text of each small one is cached.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use super::BufferedStdout;
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Move, Operation, Puzzle};

/// The maximum number of moves in a cached block, so that a few blocks fit in the L1 cache.
const MAX_BLOCK_MOVES: u128 = 1100;

/// The line format of `hanoi moves`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MoveFormat {
    /// Move disc 1 from A to C
    #[default]
    Text,
    /// 1 3
    Pairs,
    /// 1,1,A,C
    Csv,
    /// {"move":"1","disc":1,"from":"A","to":"C"}
    Jsonl,
}

impl MoveFormat {
    /// Returns the text that precedes the move number, or `None` if lines are not numbered.
    fn number_prefix(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Pairs => None,
            Self::Csv => Some(""),
            Self::Jsonl => Some(r#"{"move":""#),
        }
    }

    /// Returns the part of a move's line that follows the move number, with its newline.
    fn format_line_suffix(self, Move { disc, from, to }: Move, lang: Lang) -> String {
        let line = match self {
            Self::Text => lang.move_output_line(disc, from, to),
            Self::Pairs => format!("{} {}", from.index() + 1, to.index() + 1),
            Self::Csv => format!(",{disc},{from},{to}"),
            Self::Jsonl => format!(r#"","disc":{disc},"from":"{from}","to":"{to}"}}"#),
        };
        line + "\n"
    }
}

/// The formatted lines of one move or one small transfer, without move numbers.
#[derive(Clone, Default)]
struct TextBlock {
    text: Vec<u8>,
    line_lengths: Vec<u8>,
}

/// A cache of formatted output lines, keyed by [`Operation`]: a single move or a recursive call.
struct TextBlockCache {
    puzzle: Puzzle,
    format: MoveFormat,
    lang: Lang,
    blocks: HashMap<Operation, TextBlock>,
}

impl TextBlockCache {
    fn get_or_format(&mut self, operation: Operation) -> &TextBlock {
        if !self.blocks.contains_key(&operation) {
            let mut block = TextBlock::default();
            match operation {
                Operation::Move(disc_move) => {
                    block.text = self.format.format_line_suffix(disc_move, self.lang).into();
                    block.line_lengths.push(block.text.len() as u8);
                }
                Operation::Call(transfer) => {
                    transfer.iter_operations(self.puzzle.rule, 0).for_each(|operation| {
                        let TextBlock { text, line_lengths } = self.get_or_format(operation);
                        block.text.extend(text);
                        block.line_lengths.extend(line_lengths);
                    });
                }
            }
            self.blocks.insert(operation, block);
        }
        &self.blocks[&operation]
    }
}

/// Writes the moves of the solution of `puzzle` at `indexes`, truncated at the end of the solution.
pub fn write_moves(
    stdout: &mut BufferedStdout,
    puzzle: Puzzle,
    indexes: Range<u128>,
    format: MoveFormat,
    lang: Lang,
) -> io::Result<()> {
    let solution = puzzle.solve();
    let mut remaining_count = indexes.end.min(solution.move_count()).saturating_sub(indexes.start);
    let mut cache = TextBlockCache { puzzle, format, lang, blocks: HashMap::new() };
    let mut move_number =
        format.number_prefix().map(|prefix| DecimalCounter::new(prefix, indexes.start));
    let mut moves = solution.iter_moves(indexes.start);
    if format == MoveFormat::Csv {
        writeln!(stdout, "move,disc,from,to")?;
    }
    stdout.start_progress(remaining_count);
    while remaining_count > 0
        && let Some(operation) = moves.next_operation(|transfer| {
            transfer.count_moves(puzzle.rule) <= MAX_BLOCK_MOVES.min(remaining_count)
        })
    {
        let TextBlock { text, line_lengths } = cache.get_or_format(operation);
        if let Some(move_number) = &mut move_number {
            let mut remaining_text = &text[..];
            for &length in line_lengths {
                stdout.buffer.extend_from_slice(move_number.increment());
                stdout.buffer.extend_from_slice(
                    remaining_text.split_off(..length.into()).unwrap_or_default(),
                );
            }
        } else {
            stdout.buffer.extend_from_slice(text);
        }
        remaining_count -= line_lengths.len() as u128;
        stdout.commit_lines(line_lengths.len() as u128)?;
    }
    if format == MoveFormat::Text {
        writeln!(stdout, "{}", lang.solution_total_output_line(puzzle, solution.move_count()))?;
    }
    Ok(())
}

/// A decimal counter that is incremented as text, which is faster than formatting a `u128` for each
/// line.
struct DecimalCounter {
    text: Vec<u8>,
    prefix_length: usize,
}

impl DecimalCounter {
    fn new(prefix: &str, value: u128) -> Self {
        Self { text: format!("{prefix}{value}").into(), prefix_length: prefix.len() }
    }

    /// Adds 1, and returns the prefix followed by the new value.
    fn increment(&mut self) -> &[u8] {
        let digits = &mut self.text[self.prefix_length..];
        if let Some(index) = digits.iter().rposition(|&digit| digit != b'9') {
            digits[index] += 1;
            digits.iter_mut().skip(index + 1).for_each(|digit| *digit = b'0');
        } else {
            digits.fill(b'0');
            self.text.insert(self.prefix_length, b'1');
        }
        &self.text
    }
}
