//! The token with which a viewer resumes their answers, given as the user name `CODE+TOKEN`.

use std::{fmt, io};

/// Digits and lowercase letters, except those that are easily misread: 0, 1, l and o.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";
/// The number of characters in a token, which gives 40 random bits.
const TOKEN_LENGTH: usize = 8;

/// A random name for one viewer's state. It says nothing about who they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ResumeToken([u8; TOKEN_LENGTH]);

impl ResumeToken {
    pub(super) fn generate_random() -> io::Result<Self> {
        let mut bytes = [0; TOKEN_LENGTH];
        getrandom::fill(&mut bytes).map_err(io::Error::other)?;
        Ok(Self(bytes.map(|byte| ALPHABET[usize::from(byte) % ALPHABET.len()])))
    }

    /// Returns `text` as a token, in any letter case, or `None` if its length is wrong.
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.to_ascii_lowercase().as_bytes().try_into().ok().map(Self)
    }
}

impl fmt::Display for ResumeToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

/// Splits `user_name` into the access code and the text of the token, if it has one.
pub(super) fn split_user_name(user_name: &str) -> (&str, Option<&str>) {
    user_name.split_once('+').map_or((user_name, None), |(code, token)| (code, Some(token)))
}
