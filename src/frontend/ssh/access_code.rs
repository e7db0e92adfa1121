//! The access code, which a viewer gives as their SSH user name.

use std::{fmt, io};

use subtle::ConstantTimeEq;

/// The user name that a viewer must log in with. It is safe to display and needs no shell quoting.
#[derive(Clone)]
pub(crate) struct AccessCode(String);

impl AccessCode {
    pub(crate) const MAX_LENGTH: usize = 32;

    /// Returns `text` as a code, or `None` unless it is 1 to 32 ASCII letters, digits, dots, dashes
    /// and underscores, starting with a letter or digit.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_shell_safe = text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        (is_shell_safe && text.len() <= Self::MAX_LENGTH).then(|| Self(text.into()))
    }

    /// Generates nine random digits in groups of three, which can be dictated in any language.
    pub(crate) fn generate_random() -> io::Result<Self> {
        let number = getrandom::u64().map_err(io::Error::other)?;
        let groups = [1, 1000, 1_000_000].map(|unit| format!("{:03}", number / unit % 1000));
        Ok(Self(groups.join("-")))
    }

    /// Returns whether `user_name` equals the code, in a time that depends on neither the code's
    /// contents nor its length.
    pub(super) fn matches_user_name(&self, user_name: &str) -> bool {
        let pad_with_zeros = |text: &str| {
            let mut bytes = [0; Self::MAX_LENGTH];
            bytes.iter_mut().zip(text.bytes()).for_each(|(slot, byte)| *slot = byte);
            bytes
        };
        let has_same_bytes = pad_with_zeros(&self.0).ct_eq(&pad_with_zeros(user_name));
        (has_same_bytes & self.0.len().ct_eq(&user_name.len())).into()
    }
}

impl fmt::Display for AccessCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_matches_only_the_identical_user_name() {
        for text in ["class", &"x".repeat(AccessCode::MAX_LENGTH)] {
            let code = AccessCode::parse(text).unwrap();
            assert!(code.matches_user_name(text));
            for wrong_name in
                ["", &text[1..], &text.to_uppercase(), &format!("{text}x"), &format!("{text}\0")]
            {
                assert!(!code.matches_user_name(wrong_name), "{wrong_name:?}");
            }
        }
    }

    #[test]
    fn random_codes_are_distinct_and_valid() {
        let [first, second] = [(); 2].map(|()| AccessCode::generate_random().unwrap().to_string());
        assert_ne!(first, second);
        assert_eq!(first.len(), "000-000-000".len());
        assert!(AccessCode::parse(&first).is_some());
    }
}
