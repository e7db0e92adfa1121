//! Decodes bytes into lines of visible text, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Excerpt, ParseError};
use crate::text::to_half_width;

/// The maximum length of a line. A list of numbers may be longer, and is read in chunks of this size.
pub const MAX_LINE_BYTES: usize = 64 << 10;
/// The maximum amount of consecutive input that contains no move, seat or password.
pub const MAX_IDLE_BYTES: usize = 4 << 20;
/// The size of the prefix from which a format is inferred.
const SAMPLE_BYTES: usize = 256 << 10;

/// Returns `input` transcoded from `encoding` to UTF-8. A byte-order mark overrides `encoding`.
pub fn decode_input(input: impl Read, encoding: &'static Encoding) -> impl BufRead {
    let decoder =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(input);
    BufReader::with_capacity(MAX_LINE_BYTES, decoder)
}

/// A prefix of the input that has been read ahead but not consumed.
pub struct Sample {
    /// The normalized text.
    pub text: String,
    /// Whether `text` is the whole input.
    pub is_complete: bool,
}

impl Sample {
    /// Quotes the line with `line_number`, or `...` if it lies beyond the sample.
    pub fn quote_line(&self, line_number: u64) -> Excerpt {
        let text = self.text.lines().nth(line_number.saturating_sub(1) as usize);
        Excerpt::new(line_number, text.unwrap_or("..."))
    }

    /// Returns a reader over the sample alone.
    pub fn read_lines(&self) -> LineReader<'_> {
        LineReader::with_chunking(self.text.as_bytes())
    }
}

/// Reads lines that end in LF, CR LF or CR, without escape sequences or invisible characters, and
/// with full-width characters converted to ASCII.
pub struct LineReader<'a> {
    input: Box<dyn BufRead + 'a>,
    /// Whether a line over `MAX_LINE_BYTES` is split between numbers instead of being an error.
    splits_long_lines: bool,
    /// The raw bytes of an unterminated line.
    partial_line: Vec<u8>,
    /// Whether the last byte was a CR, so that a following LF is part of the same line ending.
    follows_carriage_return: bool,
    /// Normalized lines, of which those before `offset` have been consumed.
    buffer: String,
    offset: usize,
    consumed_line_count: u64,
    idle_bytes: usize,
}

impl<'a> LineReader<'a> {
    /// Creates a reader that rejects lines over [`MAX_LINE_BYTES`].
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self {
            input: Box::new(input),
            splits_long_lines: false,
            partial_line: Vec::new(),
            follows_carriage_return: false,
            buffer: String::new(),
            offset: 0,
            consumed_line_count: 0,
            idle_bytes: 0,
        }
    }

    /// Creates a reader that returns a long line as several chunks with the same line number.
    pub fn with_chunking(input: impl BufRead + 'a) -> Self {
        Self { splits_long_lines: true, ..Self::new(input) }
    }

    /// Pushes `text` back, to be read next under the number of the line that was read last.
    pub fn unread_line(&mut self, text: &str) {
        if self.buffer[..self.offset].ends_with('\n') {
            self.offset -= 1;
            self.consumed_line_count -= 1;
        }
        self.buffer.insert_str(self.offset, text);
    }

    /// Resets the count of bytes read without a move, seat or password; see [`MAX_IDLE_BYTES`].
    pub fn reset_idle_limit(&mut self) {
        self.idle_bytes = 0;
    }

    /// Returns about the next 256 KiB of text without consuming it.
    pub fn peek_sample(&mut self) -> Result<Sample, ParseError> {
        let mut is_complete = false;
        while !is_complete && self.buffer.len() - self.offset < SAMPLE_BYTES {
            is_complete = !self.fill_buffer()?;
        }
        Ok(Sample { text: self.buffer[self.offset..].into(), is_complete })
    }

    /// Returns the number, counted from 1, and the text of the next line.
    #[inline]
    pub fn read_line(&mut self) -> Result<Option<(u64, &str)>, ParseError> {
        if self.offset == self.buffer.len() && !self.fill_buffer()? {
            return Ok(None);
        }
        let line_number = self.consumed_line_count + 1;
        let rest = &self.buffer[self.offset..];
        let Some(length) = memchr::memchr(b'\n', rest.as_bytes()) else {
            self.offset = self.buffer.len();
            return Ok(Some((line_number, rest)));
        };
        self.offset += length + 1;
        self.consumed_line_count += 1;
        Ok(Some((line_number, &rest[..length])))
    }

    /// Appends at least one line or chunk to the buffer. Returns `false` at the end of the input.
    fn fill_buffer(&mut self) -> Result<bool, ParseError> {
        self.buffer.drain(..mem::take(&mut self.offset));
        let old_length = self.buffer.len();
        while self.buffer.len() == old_length {
            if self.idle_bytes > MAX_IDLE_BYTES {
                return Err(ParseError::IdleLimit(self.consumed_line_count));
            }
            let searched_length = self.partial_line.len();
            match self.read_available_bytes()? {
                0 if searched_length == 0 => return Ok(false),
                0 => self.partial_line.push(b'\n'),
                byte_count => self.idle_bytes += byte_count,
            }
            let end = match memchr::memrchr(b'\n', &self.partial_line[searched_length..]) {
                Some(index) => searched_length + index + 1,
                None if self.partial_line.len() > MAX_LINE_BYTES => self.find_chunk_end()?,
                None => continue,
            };
            push_normalized(&mut self.buffer, &self.partial_line[..end]);
            self.partial_line.drain(..end);
        }
        Ok(true)
    }

    /// Appends input to `partial_line`, with LF for every line ending. Returns the bytes consumed.
    fn read_available_bytes(&mut self) -> io::Result<usize> {
        let bytes = self.input.fill_buf()?;
        let bytes = &bytes[..bytes.len().min(MAX_LINE_BYTES + 1 - self.partial_line.len())];
        if self.follows_carriage_return || bytes.contains(&b'\r') {
            self.partial_line.extend(bytes.iter().filter_map(|&byte| {
                match (mem::replace(&mut self.follows_carriage_return, byte == b'\r'), byte) {
                    (true, b'\n') => None,
                    (_, b'\r') => Some(b'\n'),
                    _ => Some(byte),
                }
            }));
        } else {
            self.partial_line.extend_from_slice(bytes);
        }
        let byte_count = bytes.len();
        self.input.consume(byte_count);
        Ok(byte_count)
    }

    /// Returns the start of the last number in `partial_line`, preferably one after a space.
    fn find_chunk_end(&self) -> Result<usize, ParseError> {
        let find_after = |is_separator: fn(u8) -> bool| {
            let mut pairs = self.partial_line.windows(2);
            pairs.rposition(|pair| is_separator(pair[0]) && pair[1].is_ascii_digit())
        };
        let index = find_after(|byte| byte == b' ')
            .or_else(|| find_after(|byte| !byte.is_ascii_alphanumeric() && !b"._".contains(&byte)));
        index.filter(|_| self.splits_long_lines).map(|index| index + 1).ok_or_else(|| {
            let buffered_line_count = self.buffer.matches('\n').count() as u64;
            ParseError::LineTooLong(self.consumed_line_count + buffered_line_count + 1)
        })
    }
}

/// Gives the normalized text to the CSV reader.
impl Read for LineReader<'_> {
    fn read(&mut self, destination: &mut [u8]) -> io::Result<usize> {
        if self.offset == self.buffer.len() {
            self.fill_buffer().map_err(io::Error::other)?;
        }
        let rest = &self.buffer[self.offset..];
        let mut length = rest.len().min(destination.len());
        while !rest.is_char_boundary(length) {
            length -= 1;
        }
        destination[..length].copy_from_slice(&rest.as_bytes()[..length]);
        self.consumed_line_count += rest[..length].matches('\n').count() as u64;
        self.offset += length;
        Ok(length)
    }
}

/// Appends the lines in `bytes` to `buffer` as a terminal would show them.
fn push_normalized(buffer: &mut String, bytes: &[u8]) {
    // `fold` vectorizes, whereas `all` would stop early and cannot.
    let is_plain_ascii =
        bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
    if is_plain_ascii && let Ok(text) = str::from_utf8(bytes) {
        return buffer.push_str(text);
    }
    let is_visible = |&character: &char| {
        // A combining accent would split its word in two.
        let is_ignored = matches!(character, '\u{200b}' | '\u{feff}' | '\u{300}'..='\u{36f}');
        character == '\t' || !(character.is_control() || is_ignored)
    };
    // An unterminated escape sequence must not swallow the next line.
    for line in String::from_utf8_lossy(bytes).split_inclusive('\n') {
        let characters = anstream::adapter::strip_str(line).flat_map(str::chars);
        buffer.extend(characters.filter(is_visible).map(to_half_width));
        buffer.extend(line.ends_with('\n').then_some('\n'));
    }
}
