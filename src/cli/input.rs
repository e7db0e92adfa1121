//! Reading from files and standard input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use encoding_rs::{Encoding, UTF_8};

use super::console::print_to_stderr;
use crate::i18n::Lang;
use crate::parse::{
    LineReader, ParseError, PasswordError, decode_input, parse_passwords, split_first_item,
};
use crate::puzzle::josephus::MAX_PEOPLE;
use crate::text::parse_integer;

/// A file or standard input. Its name prefixes the message of any read or parse error.
pub struct InputSource {
    /// `-` stands for standard input.
    pub path: PathBuf,
    pub encoding: &'static Encoding,
}

impl InputSource {
    pub fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Returns a reader of the source's text in UTF-8.
    pub fn open(&self) -> Result<Box<dyn BufRead>, ParseError> {
        let bytes: Box<dyn Read> =
            if self.is_stdin() { Box::new(io::stdin()) } else { Box::new(File::open(&self.path)?) };
        Ok(Box::new(decode_input(bytes, self.encoding)))
    }

    /// Opens the source, and returns the result of calling `parse` with its decoded text.
    pub fn parse_with<T>(
        &self,
        lang: Lang,
        parse: impl FnOnce(Box<dyn BufRead>) -> Result<T, ParseError>,
    ) -> Result<T> {
        self.open().and_then(parse).map_err(|error| self.localize_error(&error, lang))
    }

    /// Returns `error` as a message in `lang`, prefixed with the name of this source.
    pub fn localize_error(&self, error: &ParseError, lang: Lang) -> anyhow::Error {
        if self.is_stdin() {
            return localize_stdin_error(error, lang);
        }
        anyhow!("{}: {}", self.path.display(), lang.describe_parse_error(error))
    }
}

fn localize_stdin_error(error: &ParseError, lang: Lang) -> anyhow::Error {
    anyhow!("{}: {}", lang.standard_input_label(), lang.describe_parse_error(error))
}

/// Reads numbers from standard input, and prompts for each one if that is a terminal.
pub struct StdinNumberReader {
    lang: Lang,
    is_interactive: bool,
    lines: LineReader<'static>,
    /// The part of the current line that has not been consumed.
    line_remainder: String,
}

impl StdinNumberReader {
    pub fn new(lang: Lang) -> Self {
        let is_interactive = io::stdin().is_terminal();
        // Detecting a byte-order mark would block on a typed line that is shorter than the mark.
        let reader: Box<dyn BufRead> = if is_interactive {
            Box::new(io::stdin().lock())
        } else {
            Box::new(decode_input(io::stdin(), UTF_8))
        };
        Self {
            lang,
            is_interactive,
            lines: LineReader::with_chunking(reader),
            line_remainder: String::new(),
        }
    }

    /// Returns the next token, not yet validated as a number, or `None` at the end of the input.
    /// A line that is one number with thousands separators, such as `1,500`, is one token.
    pub fn read_token(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            if let Some((token, remainder)) = split_first_item(&self.line_remainder) {
                let token = token.to_owned();
                self.line_remainder = remainder.into();
                self.lines.reset_idle_limit();
                return Ok(Some(token));
            }
            if self.is_interactive {
                print_to_stderr(prompt);
            }
            let localize = |error| localize_stdin_error(&error, self.lang);
            let Some((_, line)) = self.lines.read_line().map_err(localize)? else {
                return Ok(None);
            };
            self.line_remainder =
                parse_integer(line).map_or_else(|| line.into(), |number| number.to_string());
        }
    }

    /// Reads the rest of the input as passwords. At a terminal, prompts for `people_count` of them.
    pub fn read_passwords(mut self, people_count: u32) -> Result<Vec<u64>> {
        let lang = self.lang;
        let mut tokens = Vec::new();
        while self.is_interactive && tokens.len() < people_count as usize {
            let Some(token) = self.read_token(&lang.password_prompt(tokens.len() + 1))? else {
                break;
            };
            tokens.push(token);
        }
        let prefix = tokens.join(" ") + " " + &self.line_remainder;
        let mut lines = if self.is_interactive { LineReader::new(io::empty()) } else { self.lines };
        lines.unread_line(&prefix);
        match parse_passwords(lines, Some(people_count), MAX_PEOPLE) {
            Err(ParseError::Passwords(PasswordError::NotFound)) => Ok(Vec::new()),
            result => result.map_err(|error| localize_stdin_error(&error, lang)),
        }
    }
}
