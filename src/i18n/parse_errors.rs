//! Why input cannot be read, and what would resolve that.

use super::{Lang, format_grouped};
use crate::parse::{
    Excerpt, MAX_IDLE_BYTES, MAX_LINE_BYTES, ParseError, PasswordError, PatternError,
};
use crate::puzzle::josephus::MAX_COUNT;
use crate::text::sanitize_text;

phrases! {
    quoted_line_clause(line, text) => "line {line} (\"{text}\")", "第 {line} 行（“{text}”）";
    encoding_error(line) => "line {line} is not in UTF-8, so its words cannot be read; name the encoding, as in --encoding gbk or --encoding shift_jis", "第 {line} 行不是 UTF-8 编码，读不出其中的文字；请指明编码，如 --encoding gbk";
    unknown_encoding_error(label) => "--encoding must be a WHATWG label such as utf-8, gbk or shift_jis, not \"{label}\"", "--encoding 必须是 utf-8、gbk、shift_jis 这样的 WHATWG 标签，而不是“{label}”";
    report_format_error(format) => "with --check, --format must be text, csv or jsonl, not \"{format}\"", "与 --check 同用时，--format 必须是 text、csv 或 jsonl，而不是“{format}”";
    line_too_long_error(line, limit) => "line {line} is longer than the limit of {limit} KiB", "第 {line} 行超过了 {limit} KiB 的上限";
    idle_limit_error(line, limit) => "by line {line}, the limit of {limit} MiB has gone by with nothing to read in it", "到第 {line} 行，连续没有可读内容的文字已超过 {limit} MiB 的上限";
    empty_input_error => "nothing was printed. If the program crashed, as it does without a base case, the report went to standard error; run it with 2>&1", "没有任何输出。如果程序崩溃了（比如缺少递归出口），报错写在标准错误里；请加上 2>&1 再运行";
    several_runs_error(line) => "this seems to hold several runs, with another from line {line}; give one run at a time", "这里似乎有多次运行的结果，第 {line} 行起是另一次；请每次只给一次的结果";
    unexplained_number_error(line) => "{line} has a number or a peg that the task does not explain, and that may be part of the answer", "{line}中有按题目无法解释的数或柱名，它可能是答案的一部分";

    pattern_not_matched_error => "--pattern matches nowhere", "--pattern 没有匹配到任何内容";
    pattern_too_long_error(limit) => "--pattern is longer than the limit of {limit} bytes", "--pattern 超过了 {limit} 字节的上限";
    unknown_field_error(field) => "--pattern has no field {field}; there are {{from}}, {{to}}, {{disc}}, {{total}}, {{seat}}, {{seats}}, {{survivor}}, {{number}} and {{}}", "--pattern 中没有 {field} 这个字段；可用的有 {{from}}、{{to}}、{{disc}}、{{total}}、{{seat}}、{{seats}}、{{survivor}}、{{number}} 和 {{}}";
    move_pattern_error => "--pattern needs {from} and {to} once each, and no {seat}, as in '{from} -> {to}'", "--pattern 需要 {from} 和 {to} 各一个，且不能有 {seat}，如 '{from} -> {to}'";
    seat_pattern_error => "--pattern needs {seat} and no peg or disc, as in '{seat} is out'", "--pattern 需要 {seat}，且不能有柱子或圆盘，如 '{seat} is out'";

    too_many_moves_error(limit) => "more than the limit of {limit} moves for replay; hanoi check takes any number", "超过了回放的上限 {limit} 步；hanoi check 不限步数";
    endless_moves_error(limit) => "the moves loop: there are more than the puzzle has positions, by over the limit of {limit}", "步骤在兜圈子：步数比所有可能的局面还多，且超出了 {limit} 步的上限";
    no_moves_error => "no moves found; a move names two pegs on one line, like A->C. If the program crashed first, run it with 2>&1 to keep the report", "没有找到移动步骤；每步应在一行里写出两根柱子，如 A->C。如果程序先崩溃了，请加上 2>&1 再运行以保留报错";
    unknown_peg_names_error(option) => "the pegs have unusual names; if these are the start, the middle and the far peg, pass {option}", "柱子的名字不常见；如果依次是起始柱、中间柱和最远的柱，请加 {option}";
    unknown_direction_error(line) => "no word in {line} says which way the disc goes", "{line}没有说明圆盘的去向";
    direction_offer_clause(option) => "; if it leaves the peg that is named first (otherwise swap from and to), pass {option}", "；如果是从先写的那根柱子出发（否则请对调 from 和 to），请加 {option}";
    ambiguous_move_error(line) => "{line} may be a move, but is not worded like the others", "{line}可能是一步移动，但写法与其他步骤不同";
    ambiguous_total_error(line) => "{line} may be a total, and is not the number of moves", "{line}可能是总步数，但与实际步数不符";

    too_many_numbers_error(limit) => "more than the limit of {limit} numbers for a circle of this size", "对这个人数而言，数字个数超过了 {limit} 的上限";
    too_many_matches_error(count) => "--pattern finds {count} seats, more than there are people; it may match the circle or another run too", "--pattern 找到了 {count} 个座位号，比人数还多；它可能也匹配了圈中的人或另一次运行";
    no_seats_error => "no leaving order found; print the seat numbers in the order in which they leave, like 6 1 4", "没有找到出列顺序；请按出列的先后打印座位号，如 6 1 4";
    seat_zero_error(line) => "line {line} has a seat 0; if seats are numbered from 0, pass --first-seat 0", "第 {line} 行有 0 号座位；如果座位从 0 编号，请加 --first-seat 0";
    only_survivors_error(option) => "this seems to name only who is left; if that was the task, pass {option}", "这里似乎只给出了最后剩下的人；如果题目只要求这个，请加 {option}";
    ambiguous_survivor_error(line) => "{line} seems to be about who is left, but does not clearly give their seat", "{line}似乎在说最后剩下的人，但没有清楚地给出座位号";
    unlabelled_survivor_error(line, option) => "no word in {line} says that it names who is left; if it does, pass {option}", "{line}没有说明这是最后剩下的人；如果是，请加 {option}";

    password_limit_error(limit) => "more passwords than the limit of {limit} people", "密码个数超过了 {limit} 人的上限";
    no_passwords_error => "no passwords found; list them like 3,1,7", "没有找到密码；请按 3,1,7 的样子列出";
    invalid_password_error(position, text, line, limit) => "password {position} is {text}; must be 1 or more, whole, and at most {limit} (line {line})", "第 {position} 个密码是 {text}；必须是 1 到 {limit} 的整数（第 {line} 行）";
    empty_password_error(position, line) => "password {position} is empty: line {line} has no password there", "第 {position} 个密码是空的（第 {line} 行）";
    unknown_heading_error(line) => "{line} is neither a number nor a heading such as password; correct it, or give the number of people", "{line}既不是数，也不是“密码”这样的标题；请改正，或给出人数";
    ambiguous_separators_error(line) => "{line} can be read as different numbers; write a big number without commas or points", "{line}可以读成不同的数；大数请不要加逗号或点";
    ambiguous_rows_error => "this could be one list or a table's rows; head the columns, as in seat,password, or give a number of people that fits it as one list", "这可能是一个列表，也可能是表格的各行；请给各列加上标题，如 座位,密码，或给出与列表相符的人数";
    ambiguous_count_error => "line 1 of the list could be a password or could say how many follow; give the number of people", "列表的第 1 行可能是密码，也可能是密码的个数；请给出人数";
    ambiguous_column_error(line) => "{line} does not say which column has the passwords; head just one of them password", "{line}没有说明哪一列是密码；请把其中一列的标题写成“密码”";
    summary_row_error(line) => "{line} may be a total rather than a person; remove it, or fill it in like the others", "{line}可能是合计，而不是一个人；请删去，或像其他行那样填写";
    ragged_row_error(line) => "{line} does not have one cell for each heading", "{line}的格数与标题不符";
    seat_out_of_order_error(line) => "{line} is not the next seat; sort the rows by seat, and leave none out", "{line}不是下一个座位；请按座位排序，不要遗漏";
}

/// Returns `--pattern` with the argument `pattern`, quoted for a shell.
pub(super) fn format_pattern_option(pattern: &str) -> String {
    let pattern = sanitize_text(pattern);
    if pattern.contains('\'') {
        format!("--pattern {}", shlex::try_quote(&pattern).unwrap_or_default())
    } else {
        format!("--pattern '{pattern}'")
    }
}

impl Lang {
    /// Returns the message for `error`, as one line that starts in lower case.
    pub fn describe_parse_error(self, error: &ParseError) -> String {
        if let Some(excerpt) = error.excerpt().filter(|excerpt| excerpt.text.is_garbled()) {
            return self.encoding_error(excerpt.line_number);
        }
        match error {
            ParseError::Io(error) => error.to_string(),
            ParseError::LineTooLong(line_number) => {
                self.line_too_long_error(line_number, MAX_LINE_BYTES >> 10)
            }
            ParseError::IdleLimit(line_number) => {
                self.idle_limit_error(format_grouped(*line_number), MAX_IDLE_BYTES >> 20)
            }
            ParseError::EmptyInput => self.empty_input_error().into(),
            ParseError::PatternNotMatched => self.pattern_not_matched_error().into(),
            ParseError::SeveralRuns(line_number) => self.several_runs_error(line_number),
            ParseError::UnexplainedNumber(excerpt) => {
                self.unexplained_number_error(self.quote_line(excerpt))
            }
            ParseError::NoMoves => self.no_moves_error().into(),
            ParseError::UnknownPegNames(names) => {
                self.unknown_peg_names_error(format!("--pegs {names}"))
            }
            ParseError::UnknownDirection(excerpt, offer) => {
                let offer = offer
                    .as_deref()
                    .map(|pattern| self.direction_offer_clause(format_pattern_option(pattern)));
                self.unknown_direction_error(self.quote_line(excerpt)) + &offer.unwrap_or_default()
            }
            ParseError::AmbiguousMove(excerpt) => {
                self.ambiguous_move_error(self.quote_line(excerpt))
            }
            ParseError::AmbiguousTotal(excerpt) => {
                self.ambiguous_total_error(self.quote_line(excerpt))
            }
            ParseError::TooManyMoves(limit) => {
                self.too_many_moves_error(format_grouped(*limit as u64))
            }
            ParseError::EndlessMoves(limit) => self.endless_moves_error(format_grouped(*limit)),
            ParseError::NoSeats => self.no_seats_error().into(),
            ParseError::TooManyNumbers(limit) => {
                self.too_many_numbers_error(format_grouped(*limit as u64))
            }
            ParseError::TooManyMatches(count) => self.too_many_matches_error(count),
            ParseError::SeatZero(line_number) => self.seat_zero_error(line_number),
            ParseError::OnlySurvivors(1) => self.only_survivors_error("--only-survivors"),
            ParseError::OnlySurvivors(count) => {
                self.only_survivors_error(format!("--only-survivors --survivors {count}"))
            }
            ParseError::AmbiguousSurvivor(excerpt) => {
                self.ambiguous_survivor_error(self.quote_line(excerpt))
            }
            ParseError::UnlabelledSurvivor(excerpt, offer) => self
                .unlabelled_survivor_error(self.quote_line(excerpt), format_pattern_option(offer)),
            ParseError::Passwords(error) => self.describe_password_error(error),
        }
    }

    fn describe_password_error(self, error: &PasswordError) -> String {
        match error {
            PasswordError::NotFound => self.no_passwords_error().into(),
            PasswordError::TooMany(limit) => self.password_limit_error(format_grouped(*limit)),
            PasswordError::Invalid(position, excerpt) => self.invalid_password_error(
                position,
                &excerpt.text,
                excerpt.line_number,
                format_grouped(MAX_COUNT),
            ),
            PasswordError::Empty(position, line_number) => {
                self.empty_password_error(position, line_number)
            }
            PasswordError::UnknownHeading(excerpt) => {
                self.unknown_heading_error(self.quote_line(excerpt))
            }
            PasswordError::AmbiguousSeparators(excerpt) => {
                self.ambiguous_separators_error(self.quote_line(excerpt))
            }
            PasswordError::AmbiguousRows => self.ambiguous_rows_error().into(),
            PasswordError::AmbiguousCount => self.ambiguous_count_error().into(),
            PasswordError::AmbiguousColumn(excerpt) => {
                self.ambiguous_column_error(self.quote_line(excerpt))
            }
            PasswordError::SummaryRow(excerpt) => self.summary_row_error(self.quote_line(excerpt)),
            PasswordError::RaggedRow(excerpt) => self.ragged_row_error(self.quote_line(excerpt)),
            PasswordError::SeatOutOfOrder(excerpt) => {
                self.seat_out_of_order_error(self.quote_line(excerpt))
            }
        }
    }

    /// Returns the message for an invalid `--pattern`.
    pub fn describe_pattern_error(self, error: &PatternError) -> String {
        match error {
            PatternError::TooLong(limit) => self.pattern_too_long_error(limit),
            PatternError::UnknownField(field) => self.unknown_field_error(field),
            PatternError::NotAMove => self.move_pattern_error().into(),
            PatternError::NotASeat => self.seat_pattern_error().into(),
        }
    }

    fn quote_line(self, excerpt: &Excerpt) -> String {
        self.quoted_line_clause(excerpt.line_number, &excerpt.text)
    }
}
