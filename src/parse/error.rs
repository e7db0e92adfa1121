//! The reasons why input cannot be read. Each of them means exit status 2.

use std::io;

use crate::text::SanitizedExcerpt;

/// A quotation from the input, safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// The line number, counted from 1.
    pub line_number: u64,
    /// The start of the quoted text.
    pub text: SanitizedExcerpt,
}

impl Excerpt {
    /// Quotes `text` from the line `line_number`.
    pub fn new(line_number: u64, text: &str) -> Self {
        Self { line_number, text: SanitizedExcerpt::new(text) }
    }
}

/// Why a program's output or a password list cannot be read unambiguously.
#[derive(Debug)]
pub enum ParseError {
    /// Reading the input failed.
    Io(io::Error),
    /// The line with this number exceeds `MAX_LINE_BYTES`.
    LineTooLong(u64),
    /// By the line with this number, `MAX_IDLE_BYTES` have passed without a record.
    IdleLimit(u64),
    /// The input is empty or only white space.
    EmptyInput,
    /// `--pattern` matches nothing.
    PatternNotMatched,
    /// Another run of the program seems to start at the line with this number.
    SeveralRuns(u64),
    /// A number on this line is not a known fact about the puzzle.
    UnexplainedNumber(Excerpt),

    /// No line is a move.
    NoMoves,
    /// The pegs have unknown names; the value is the `--pegs` argument to suggest.
    UnknownPegNames(String),
    /// No keyword on this line gives the direction. The second value is the pattern to offer.
    UnknownDirection(Excerpt, Option<String>),
    /// This line may or may not be a move.
    AmbiguousMove(Excerpt),
    /// This line may state a total that is not the number of moves.
    AmbiguousTotal(Excerpt),
    /// There are more moves than this limit on what a replay stores.
    TooManyMoves(usize),
    /// The legal moves outnumber the puzzle's positions by more than this limit.
    EndlessMoves(u128),

    /// No numbers could be a leaving order.
    NoSeats,
    /// There are more numbers than this limit.
    TooManyNumbers(usize),
    /// `--pattern` matches this many seats, which is more than there are people.
    TooManyMatches(usize),
    /// The line with this number has a seat 0, though seats are numbered from 1.
    SeatZero(u64),
    /// Only this many survivors are named, though the task is the whole order.
    OnlySurvivors(usize),
    /// This line should name the survivor, but no single number on it does.
    AmbiguousSurvivor(Excerpt),
    /// No keyword on this line says that it names the survivor. The second value is the pattern to
    /// offer.
    UnlabelledSurvivor(Excerpt, String),

    /// A password list is invalid or ambiguous.
    Passwords(PasswordError),
}

/// Why a password list is rejected.
#[derive(Debug, PartialEq, Eq)]
pub enum PasswordError {
    /// There are no passwords.
    NotFound,
    /// There are more passwords than this limit.
    TooMany(u32),
    /// The password at this position, counted from 1, is not an integer in range.
    Invalid(usize, Excerpt),
    /// The password at this position, counted from 1, is missing from the line with this number.
    Empty(usize, u64),
    /// This line is neither a number nor a known heading.
    UnknownHeading(Excerpt),
    /// This text could be one number with thousands separators, or several numbers.
    AmbiguousSeparators(Excerpt),
    /// The numbers could be one list or the rows of a table.
    AmbiguousRows,
    /// The first number could be a password or the number of passwords.
    AmbiguousCount,
    /// This heading does not identify exactly one password column.
    AmbiguousColumn(Excerpt),
    /// This row may be a total rather than a person.
    SummaryRow(Excerpt),
    /// This row does not have one cell for each heading.
    RaggedRow(Excerpt),
    /// This row does not have the next seat number.
    SeatOutOfOrder(Excerpt),
}

impl ParseError {
    /// Returns the number of the line that caused the error, if one line did.
    pub fn line_number(&self) -> Option<u64> {
        match self {
            Self::LineTooLong(line_number)
            | Self::IdleLimit(line_number)
            | Self::SeveralRuns(line_number)
            | Self::SeatZero(line_number) => Some(*line_number),
            _ => self.excerpt().map(|excerpt| excerpt.line_number),
        }
    }

    /// Returns the quotation that the error refers to, if its meaning depends on the words in it.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        match self {
            Self::UnexplainedNumber(excerpt)
            | Self::UnknownDirection(excerpt, _)
            | Self::AmbiguousMove(excerpt)
            | Self::AmbiguousTotal(excerpt)
            | Self::AmbiguousSurvivor(excerpt)
            | Self::UnlabelledSurvivor(excerpt, _)
            | Self::Passwords(
                PasswordError::UnknownHeading(excerpt) | PasswordError::AmbiguousColumn(excerpt),
            ) => Some(excerpt),
            _ => None,
        }
    }
}

/// Recovers a `ParseError` that was wrapped to pass through `io::Read`.
impl From<io::Error> for ParseError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}

impl From<PasswordError> for ParseError {
    fn from(error: PasswordError) -> Self {
        Self::Passwords(error)
    }
}

/// For developers only; `i18n` has the messages for users.
impl std::fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{self:?}")
    }
}

impl std::error::Error for ParseError {}
