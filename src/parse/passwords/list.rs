//! Passwords as a plain list.

use super::value::parse_password;
use crate::parse::error::{Excerpt, ParseError, PasswordError};
use crate::parse::keywords::Keyword::*;
use crate::parse::keywords::has_keyword;
use crate::parse::line_reader::{LineReader, Sample};
use crate::text::has_thousands_separators;

const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];
const CLOSING_BRACKETS: [char; 3] = [')', ']', '}'];
/// The number of items whose separators are examined for the shape of a table.
const MAX_EXAMINED_ITEMS: usize = 1000;

/// What stands between two items, from the highest precedence to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    /// The colon or full stop after a seat number, as in `1: 5`.
    Key,
    Comma,
    Space,
    Semicolon,
    LineBreak,
    Bracket,
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:()[]{}".contains(character)
}

/// Splits `text` into its leading separators, one item without quotes, and the rest.
/// The item is `None` if only separators remain.
fn split_item(text: &str) -> (&str, Option<&str>, &str) {
    let (separators, rest) =
        text.split_at(text.find(|character| !is_separator(character)).unwrap_or(text.len()));
    if let Some((item, rest)) =
        ['"', '\''].into_iter().find_map(|quote| rest.strip_prefix(quote)?.split_once(quote))
    {
        return (separators, Some(item.trim()), rest);
    }
    let item = &rest[..rest.find(is_separator).unwrap_or(rest.len())];
    let item = item.strip_suffix('.').filter(|number| !number.is_empty()).unwrap_or(item);
    (separators, Some(item).filter(|item| !item.is_empty()), &rest[item.len()..])
}

/// Returns the first item of the list `text`, and the text after it and its comma.
pub fn split_first_item(text: &str) -> Option<(&str, &str)> {
    let (_, item, rest) = split_item(text);
    let rest = rest.strip_prefix('.').unwrap_or(rest);
    Some((item?, rest.trim_start().strip_prefix([',', ';']).unwrap_or(rest)))
}

/// Returns `line` without a leading label such as `pw =`, `密码:` or `int a[7] =`, if it has one.
fn strip_label(line: &str) -> Option<&str> {
    let is_password_label = |label: &str| !label.starts_with('#') && has_keyword(label, Password);
    let assignment = line.split_once(['=', ':']).filter(|(label, rest)| {
        let is_list = rest.trim_start().starts_with(OPENING_BRACKETS)
            || rest.split([' ', ',']).filter(|item| item.parse::<u64>().is_ok()).count() > 2;
        label.trim_start_matches([' ', '{', '"']).starts_with(char::is_alphabetic)
            && (is_password_label(label) || (is_list && !has_keyword(label, Parameter)))
    });
    let first_word = || {
        split_first_item(line).filter(|(word, _)| {
            is_password_label(word) && !word.contains(char::is_numeric) && !line.starts_with('#')
        })
    };
    assignment.or_else(first_word).map(|(_, rest)| rest)
}

/// Returns whether `line` has a digit after its last letter, unlike a title such as `Class 2 passwords`.
fn has_trailing_number(line: &str) -> bool {
    line.rsplit(char::is_alphabetic).next().is_some_and(|rest| rest.contains(char::is_numeric))
}

/// Returns the passwords in `reader`, whose start is `sample`.
pub(super) fn parse_list(
    mut reader: LineReader,
    sample: &Sample,
    expected_count: Option<u32>,
    max_count: u32,
) -> Result<Vec<u64>, ParseError> {
    let is_data = |line: &str| {
        split_first_item(line).is_some_and(|(item, _)| {
            item.starts_with(|first: char| {
                first.is_ascii_digit() || first == '-' && !item.starts_with("--")
            }) || item.is_empty()
        }) || line.trim_start().starts_with(OPENING_BRACKETS)
    };
    let has_label = |line: &str| {
        strip_label(line).is_some() || (has_keyword(line, Password) && !has_trailing_number(line))
    };
    // Above a line that says `password`, any text is a title.
    let titles: Vec<_> = sample
        .text
        .lines()
        .take_while(|line| !is_data(line) || !line.contains(char::is_numeric))
        .collect();
    let first_labelled_list =
        titles.iter().position(|line| has_label(line) && has_trailing_number(line));
    let label_index =
        first_labelled_list.or_else(|| titles.iter().rposition(|line| has_label(line)));
    let mut parser = ListParser::default();
    let mut doubtful_title = None;
    let mut is_in_list = false;
    while let Some((line_number, line)) = reader.read_line()? {
        let mut items = line;
        if !is_in_list && label_index.is_some_and(|index| line_number <= index as u64) {
            continue;
        }
        if !is_in_list && has_label(line) {
            items = strip_label(line)
                .filter(|rest| {
                    rest.contains(char::is_numeric) || !rest.contains(char::is_alphabetic)
                })
                .unwrap_or_default();
            parser.has_heading = items.trim().is_empty();
        } else if !is_in_list && !is_data(line) {
            let is_title = !line.contains(char::is_numeric)
                && (!line.contains(char::is_alphabetic)
                    || line.trim().contains([' ', ':', '='])
                    || has_keyword(line, VaguePassword));
            doubtful_title =
                doubtful_title.or((!is_title).then(|| Excerpt::new(line_number, line)));
            continue;
        }
        let old_count = parser.numbers.len();
        if is_in_list || !parser.has_heading {
            parser.add_line(line_number, items)?;
        }
        is_in_list = true;
        // Until its end, a list with seat numbers holds those too.
        if parser.numbers.len() > (1 + usize::from(parser.has_keys())) * max_count as usize + 1 {
            return Err(PasswordError::TooMany(max_count).into());
        } else if parser.numbers.len() > old_count {
            reader.reset_idle_limit();
        }
    }
    let passwords = parser.finish(expected_count.map(|count| count as usize));
    // Only the number of people can show that a doubtful title was not a mistyped password.
    let has_expected_count =
        passwords.as_ref().is_ok_and(|passwords| expected_count == Some(passwords.len() as u32));
    Ok(doubtful_title
        .filter(|_| !has_expected_count)
        .map_or(passwords, |excerpt| Err(PasswordError::UnknownHeading(excerpt)))?)
}

#[derive(Default)]
struct ListParser {
    numbers: Vec<u64>,
    /// The separator before each of the first items, apart from the very first.
    separators: Vec<Separator>,
    /// The separators since the last item.
    pending_text: String,
    /// Whether a heading makes the list a column, in which a blank line is an empty cell.
    has_heading: bool,
    first_blank_line_number: Option<u64>,
    /// The error for the first blank line, which applies if the list turns out to be one column.
    empty_cell: Option<PasswordError>,
    /// The line of a leading 0, which is valid only as a seat number.
    zero_line_number: u64,
    /// An item such as `1,500`, which is one number only if commas separate no other items.
    grouped_number: Option<Excerpt>,
}

impl ListParser {
    fn has_keys(&self) -> bool {
        self.separators.first() == Some(&Separator::Key)
    }

    fn add_line(&mut self, line_number: u64, line: &str) -> Result<(), PasswordError> {
        if line.trim().is_empty() {
            self.first_blank_line_number.get_or_insert(line_number);
        }
        // The commonest line needs no splitting, which matters for ten million passwords.
        if !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit()) {
            self.add_item(line_number, line)?;
            self.pending_text.push('\n');
            return Ok(());
        }
        // A spreadsheet quotes a whole list that was typed into one cell.
        let unquoted = line.trim().strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        let is_list = |text: &&str| {
            text.contains([',', ' ']) && !text.contains('"') && !has_thousands_separators(text)
        };
        let mut rest = unquoted.filter(is_list).unwrap_or(line);
        loop {
            let (separators, mut item, mut after) = split_item(rest);
            self.pending_text += separators;
            let Some(first_group) = item else { break };
            let item_start = &rest[separators.len()..];
            let word = if self.pending_text.ends_with(',') {
                ""
            } else {
                item_start
                    .split(|character| is_separator(character) && character != ',')
                    .next()
                    .unwrap_or_default()
                    .trim_end_matches([',', '.'])
            };
            if has_thousands_separators(word) {
                if word.contains(",0") {
                    (item, after) = (Some(word), &item_start[word.len()..]);
                } else {
                    self.grouped_number.get_or_insert_with(|| Excerpt::new(line_number, word));
                }
            }
            self.add_item(line_number, item.unwrap_or(first_group))?;
            rest =
                after.strip_prefix('.').inspect(|_| self.pending_text.push('.')).unwrap_or(after);
        }
        self.pending_text.push('\n');
        Ok(())
    }

    fn add_item(&mut self, line_number: u64, item: &str) -> Result<(), PasswordError> {
        let (text, position) = (self.pending_text.as_str(), self.numbers.len() + 1);
        let max_comma_count = usize::from(position > 1);
        if text.matches([',', ';']).count() > max_comma_count {
            return Err(PasswordError::Empty(position, line_number));
        }
        if let Some(blank_line_number) =
            self.first_blank_line_number.take().filter(|_| self.has_heading)
        {
            self.empty_cell.get_or_insert(PasswordError::Empty(position, blank_line_number));
        }
        let is_zero_key = position == 1 && item == "0";
        self.numbers.push(if is_zero_key {
            0
        } else {
            parse_password(item, position, line_number)?
        });
        if is_zero_key {
            self.zero_line_number = line_number;
        }
        if (2..MAX_EXAMINED_ITEMS).contains(&position) {
            self.separators.push(classify_separator(text));
        }
        self.pending_text.clear();
        Ok(())
    }

    /// Returns the passwords, or an error if the list's shape is ambiguous and `expected_count` does
    /// not resolve it.
    fn finish(self, expected_count: Option<usize>) -> Result<Vec<u64>, PasswordError> {
        let Self { mut numbers, separators, .. } = self;
        let outer = separators.iter().copied().max().unwrap_or(Separator::Comma);
        let row_lengths: Vec<_> = separators
            .split(|&separator| separator == outer)
            .map(|inner| inner.len() + 1)
            .collect();
        let is_one_column = separators.iter().all(|&separator| separator == Separator::LineBreak);
        if let Some(error) = self.empty_cell.filter(|_| is_one_column) {
            return Err(error);
        } else if let Some(excerpt) = self.grouped_number.filter(|_| outer > Separator::Comma) {
            return Err(PasswordError::AmbiguousSeparators(excerpt));
        }
        let has_seat_numbers = numbers.len() % 2 == 0
            && numbers.first().is_some_and(|&first| {
                first <= 1
                    && (first..).zip(numbers.iter().step_by(2)).all(|(seat, &key)| seat == key)
            });
        let has_keys = separators.contains(&Separator::Key);
        let are_all_keyed = separators
            .iter()
            .enumerate()
            .all(|(index, &separator)| (separator == Separator::Key) == (index % 2 == 0));
        let is_seat_table = expected_count == Some(numbers.len() / 2) && row_lengths[0] == 2;
        if has_seat_numbers && (if has_keys { are_all_keyed } else { is_seat_table }) {
            return Ok(numbers.into_iter().skip(1).step_by(2).collect());
        } else if numbers.first() == Some(&0) {
            return parse_password("0", 1, self.zero_line_number).map(|_| Vec::new());
        }
        let starts_with_count = outer >= Separator::LineBreak
            && !self.has_heading
            && row_lengths[0] <= 2
            && numbers.first() == Some(&((numbers.len() - row_lengths[0]) as u64));
        let equal_row_count =
            row_lengths.iter().filter(|&&length| length == row_lengths[0]).count();
        let has_rows = outer == Separator::Bracket
            || (row_lengths[0] > 1
                && equal_row_count >= 2
                && 2 * equal_row_count >= row_lengths.len());
        match expected_count {
            _ if has_keys => Err(PasswordError::AmbiguousRows),
            Some(count) if count == numbers.len() => Ok(numbers),
            Some(count)
                if starts_with_count && count + 1 == numbers.len() && row_lengths[0] == 1 =>
            {
                Ok(numbers.split_off(1))
            }
            _ if has_rows => Err(PasswordError::AmbiguousRows),
            None if starts_with_count => Err(PasswordError::AmbiguousCount),
            _ => Ok(numbers),
        }
    }
}

/// Returns the lowest-precedence [`Separator`] in `text`, which stands between two items.
fn classify_separator(text: &str) -> Separator {
    if text.contains('\n') && !text.contains(CLOSING_BRACKETS) {
        Separator::LineBreak
    } else if text.contains([':', '.']) || text.trim() == ")" {
        Separator::Key
    } else if text.contains(CLOSING_BRACKETS) || text.contains(OPENING_BRACKETS) {
        Separator::Bracket
    } else if text.contains(';') {
        Separator::Semicolon
    } else if text.contains(',') {
        Separator::Comma
    } else {
        Separator::Space
    }
}
