//! The sentences of a verdict.

use super::parse_errors::format_pattern_option;
use super::{Lang, Noun};
use crate::checker::moves::{Deviation, MoveOutcome, MoveVerdict};
use crate::checker::orders::{OrderOutcome, OrderVerdict};
use crate::parse::CrashReport;
use crate::parse::moves::StatedMove;
use crate::puzzle::hanoi::{Move, MoveError};
use crate::puzzle::josephus::JosephusConfig;

/// The number of seats that a verdict lists before an ellipsis.
const MAX_LISTED_SEATS: usize = 20;

phrases! {
    disc_move_clause(disc, from, to) => "disc {disc} from {from} to {to}", "{disc} 号盘从 {from} 到 {to}";
    peg_pair_clause(from, to) => "{from} to {to}", "{from} 到 {to}";
    empty_peg_clause(peg) => "peg {peg} is empty", "{peg} 柱是空的";
    same_peg_clause(peg) => "it goes from {peg} to {peg}", "起点和终点都是 {peg}";
    forbidden_move_clause(rule, from, to) => "the {rule} rule has no move from {from} to {to}", "{rule}规则不允许从 {from} 直接到 {to}";
    onto_smaller_disc_clause(disc, smaller) => "disc {disc} onto disc {smaller}, which is smaller", "{disc} 号盘不能压在更小的 {smaller} 号盘上";
    disc_not_on_top_clause(named, top, peg) => "it names disc {named}, but disc {top} is on top of {peg}", "写的是 {named} 号盘，但 {peg} 柱顶上是 {top} 号盘";

    shortest_verdict_message(discs, moves) => "Solved: {discs}, {moves}, shortest.", "正确：{discs}，{moves}，是最短解。";
    longer_verdict_message(discs, moves, extra) => "Solved: {discs}, {moves}, {extra} more than the shortest.", "完成：{discs}，{moves}，比最短解多 {extra} 步。";
    unfinished_verdict_message(moves, remaining) => "Unfinished after {moves}, {remaining} to go.", "未完成：已走 {moves}，还差 {remaining} 步。";
    wrong_peg_verdict_message(peg, target) => "Wrong peg: the tower ends on {peg}, not {target}. If {peg} was meant, pass --to {peg}.", "柱子不对：塔最后在 {peg}，而不是 {target}。如果目标就是 {peg}，请加 --to {peg}。";
    illegal_move_verdict_message(line, reason) => "Illegal move at line {line}: {reason}.", "第 {line} 行不合法：{reason}。";
    wrong_total_verdict_message(line, stated, actual) => "Wrong total: the moves solve the puzzle, but line {line} says {stated}, and there are {actual}.", "总数不对：步骤本身是对的，但第 {line} 行写的是 {stated}，实际是 {actual}。";
    crashed_verdict_message(line, text) => "Crashed at output line {line}: {text}", "程序崩溃（输出第 {line} 行）：{text}";
    unreadable_verdict_message(reason) => "Unreadable: {reason}", "无法读取：{reason}";
    reading_message(option) => "Read as {option}", "读法：{option}";
    inexact_reading_message(reading) => "{reading}, though that option alone would not read the same lines", "{reading}，但单用这个选项读到的行会有不同";
    truncated_reading_message(limit) => "Reading stopped at the limit of {limit} moves after an illegal one.", "不合法的一步之后最多再读 {limit} 步，已到上限。";
    inferred_height_message(discs) => "The height was inferred from the moves: {discs}. Pass -n to set it.", "圆盘数是根据步骤推断的：{discs}。可用 -n 指定。";
    deviation_message(step, line, actual, expected) => "Move {step} (line {line}), {actual}, left the shortest way: expected {expected}.", "第 {step} 步（第 {line} 行）{actual}，偏离了最短路径：应为 {expected}。";
    missing_move_message(step, expected) => "Move {step} is missing: expected {expected}.", "缺少第 {step} 步：应为 {expected}。";
    no_more_moves_clause => "no more moves, as the tower was complete", "结束，因为塔已经搬完";
    deviation_pegs_message(pegs) => "Pegs at that point, bottom first: {pegs}", "当时的柱子（从下到上）：{pegs}";
    skipped_line_message(line, text) => "Passed over line {line}: \"{text}\"", "略过第 {line} 行：“{text}”";
    more_skipped_lines_message(count) => "Passed over {count} more.", "另略过 {count} 行。";

    right_order_verdict_message(people) => "Right: {people}, all in order.", "正确：{people}，顺序全对。";
    wrong_seat_verdict_message(turn, line, actual, expected) => "Wrong at turn {turn} (line {line}): expected seat {expected}, not {actual}.", "第 {turn} 轮有误（第 {line} 行）：应是 {expected} 号，而不是 {actual} 号。";
    unfinished_order_verdict_message(turn, seat) => "Unfinished: turn {turn} is missing, where seat {seat} leaves.", "未完成：缺少第 {turn} 轮，应是 {seat} 号出列。";
    extra_seat_verdict_message(turn, line, actual) => "Wrong at turn {turn} (line {line}): everyone has left, but it goes on with {actual}.", "第 {turn} 轮有误（第 {line} 行）：所有人都已出列，却又出现了 {actual}。";
    right_partial_order_verdict_message(people, seats) => "Right: {people} out in order, and that leaves {seats}.", "正确：{people}按顺序出列，剩下 {seats}。";
    right_survivors_verdict_message(seats) => "Right: that leaves {seats}.", "正确：剩下的是 {seats}。";
    wrong_survivors_verdict_message(line, actual, expected) => "Wrong survivor (line {line}): expected {expected}, not {actual}.", "幸存者有误（第 {line} 行）：应是 {expected}，而不是 {actual}。";
    one_seat_clause(seat) => "seat {seat}", "{seat} 号";
    several_seats_clause(seats) => "seats {seats}", "{seats} 号";
    survivors_option_message(count) => "If the count was meant to stop with {count} left, pass --survivors {count}.", "如果题目是剩下 {count} 人就停止，请加 --survivors {count}。";
    turn_state_message(count, seat, people) => "In that turn M = {count}, counting from seat {seat}, with {people} left.", "这一轮 M = {count}，从 {seat} 号报起，还剩 {people}。";
}

impl Lang {
    /// Returns a clause such as `disc 1 from A to C`.
    pub(crate) fn describe_move(self, Move { disc, from, to }: Move) -> String {
        self.disc_move_clause(disc, from, to)
    }

    /// Returns a clause that says which rule a move breaks.
    pub(crate) fn describe_move_error(self, error: MoveError) -> String {
        match error {
            MoveError::EmptyPeg(peg) => self.empty_peg_clause(peg),
            MoveError::SamePeg(peg) => self.same_peg_clause(peg),
            MoveError::ForbiddenByRule(rule, from, to) => {
                self.forbidden_move_clause(self.rule_label(rule), from, to)
            }
            MoveError::OntoSmallerDisc(disc, smaller) => {
                self.onto_smaller_disc_clause(disc, smaller)
            }
            MoveError::DiscNotOnTop { named, top, peg } => {
                self.disc_not_on_top_clause(named, top, peg)
            }
        }
    }

    /// Returns the first line of the verdict on a move list.
    pub(crate) fn describe_move_outcome(self, verdict: &MoveVerdict) -> String {
        let discs = self.format_quantity(verdict.puzzle.disc_count, Noun::Disc);
        let moves = self.format_quantity(verdict.legal_move_count, Noun::Move);
        match &verdict.outcome {
            MoveOutcome::Solved(0) => self.shortest_verdict_message(discs, moves),
            MoveOutcome::Solved(extra) => self.longer_verdict_message(discs, moves, extra),
            MoveOutcome::Unfinished(remaining) => self.unfinished_verdict_message(moves, remaining),
            MoveOutcome::WrongPeg(peg) => {
                self.wrong_peg_verdict_message(peg, verdict.puzzle.target)
            }
            MoveOutcome::WrongTotal { line_number, total } => {
                self.wrong_total_verdict_message(line_number, total, verdict.legal_move_count)
            }
            MoveOutcome::IllegalMove(stated, error) => self
                .illegal_move_verdict_message(stated.line_number, self.describe_move_error(*error)),
            MoveOutcome::Crashed(crash) => self.describe_crash(crash),
        }
    }

    /// Returns the sentences on what may have caused a wrong move list, the likeliest first.
    pub(crate) fn describe_causes(self, verdict: &MoveVerdict) -> Vec<String> {
        match &verdict.outcome {
            MoveOutcome::Crashed(crash) if crash.is_stack_overflow && verdict.bugs.is_empty() => {
                vec![self.infinite_recursion_message().into()]
            }
            _ => self.describe_recursion_bugs(&verdict.bugs),
        }
    }

    /// Returns the sentence on the first mistake of a move list.
    pub(crate) fn describe_deviation(self, deviation: Deviation) -> String {
        let expected = deviation.expected.map_or_else(
            || self.no_more_moves_clause().into(),
            |expected| self.describe_move(expected),
        );
        let Some(StatedMove { line_number, disc, from, to, .. }) = deviation.actual else {
            return self.missing_move_message(deviation.move_index + 1, expected);
        };
        let actual = disc.map_or_else(
            || self.peg_pair_clause(from, to),
            |disc| self.disc_move_clause(disc, from, to),
        );
        self.deviation_message(deviation.move_index + 1, line_number, actual, expected)
    }

    /// Returns the line that gives `pattern` as an option, with a caveat if it `reads_differently`.
    pub(crate) fn describe_reading(self, pattern: &str, reads_differently: bool) -> String {
        let reading = self.reading_message(format_pattern_option(pattern));
        if reads_differently { self.inexact_reading_message(reading) } else { reading }
    }

    /// Returns the first line of the verdict on an answer for the circle `config`.
    pub(crate) fn describe_order_outcome(
        self,
        verdict: &OrderVerdict,
        config: &JosephusConfig,
    ) -> String {
        let people = self.format_quantity(config.turn_count(), Noun::Person);
        match &verdict.outcome {
            OrderOutcome::Right(seats) if !verdict.has_order => {
                self.right_survivors_verdict_message(self.format_seats(seats))
            }
            OrderOutcome::Right(seats) if config.survivor_count > 0 => {
                self.right_partial_order_verdict_message(people, self.format_seats(seats))
            }
            OrderOutcome::Right(_) => self.right_order_verdict_message(people),
            OrderOutcome::WrongSeat { turn_index, line_number, actual, expected } => match expected
            {
                Some(turn) => self.wrong_seat_verdict_message(
                    turn_index + 1,
                    line_number,
                    format_seat(*actual),
                    config.get_seat_number(turn.eliminated_seat),
                ),
                None => self.extra_seat_verdict_message(
                    turn_index + 1,
                    line_number,
                    format_seat(*actual),
                ),
            },
            OrderOutcome::Unfinished(turn_index, turn) => self.unfinished_order_verdict_message(
                turn_index + 1,
                config.get_seat_number(turn.eliminated_seat),
            ),
            OrderOutcome::WrongSurvivors { line_number, actual, expected } => self
                .wrong_survivors_verdict_message(
                    line_number,
                    self.format_seats(actual),
                    self.format_seats(expected),
                ),
            OrderOutcome::Crashed(crash) => self.describe_crash(crash),
        }
    }

    fn describe_crash(self, crash: &CrashReport) -> String {
        self.crashed_verdict_message(crash.excerpt.line_number, &crash.excerpt.text)
    }

    fn format_seats(self, seats: &[u32]) -> String {
        let mut listed: Vec<_> =
            seats.iter().take(MAX_LISTED_SEATS).copied().map(format_seat).collect();
        listed.extend((seats.len() > listed.len()).then(|| "...".into()));
        if let [seat] = &listed[..] {
            self.one_seat_clause(seat)
        } else {
            self.several_seats_clause(listed.join(", "))
        }
    }
}

/// Formats a number as the parser stores it, where the top bit marks a negative one.
fn format_seat(number: u32) -> String {
    number.cast_signed().to_string()
}
