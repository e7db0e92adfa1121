//! Detects a terminal's capabilities and language from its environment variables.

use std::collections::BTreeMap;

use super::link::Pacing;
use crate::i18n::Lang;
use crate::ui::{ColorDepth, GlyphSet};

/// The environment variables that affect detection.
const RELEVANT_VARIABLES: [&str; 13] = [
    "TERM",
    "COLORTERM",
    "NO_COLOR",
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "LANGUAGE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "LANG",
    "TMUX",
    "STY",
    "SSH_CONNECTION",
];
/// The length to which a variable's value is truncated.
const MAX_VALUE_CHARS: usize = 100;

/// Prefixes of `TERM` values that have only 16 colors, unless the value also contains `256`.
const BASIC_COLOR_TERM_PREFIXES: [&str; 8] =
    ["linux", "vt1", "vt2", "vt3", "vt4", "vt5", "ansi", "cons25"];
/// Exact `TERM` values that have only 16 colors.
const BASIC_COLOR_TERM_NAMES: [&str; 6] =
    ["xterm", "screen", "rxvt", "rxvt-unicode", "sun", "cygwin"];

/// The environment variables of a local or remote terminal. An empty value counts as unset.
#[derive(Clone, Debug, Default)]
pub struct TerminalEnv(BTreeMap<&'static str, String>);

impl TerminalEnv {
    /// Reads every relevant variable by passing its name to `lookup`.
    pub fn from_lookup(lookup: impl Fn(&str) -> Option<String>) -> Self {
        let mut environment = Self::default();
        for name in RELEVANT_VARIABLES {
            environment.set_variable(name, &lookup(name).unwrap_or_default());
        }
        environment
    }

    /// Stores the variable `name` with a truncated `value`, or ignores it if it is not relevant.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        if let Some(name) =
            RELEVANT_VARIABLES.into_iter().find(|&relevant_name| relevant_name == name)
        {
            self.0.insert(name, value.chars().take(MAX_VALUE_CHARS).collect());
        }
    }

    /// Returns whether `TERM` is `dumb`, which means that the cursor cannot be positioned.
    pub fn is_dumb(&self) -> bool {
        self.term_name() == "dumb"
    }

    /// Returns the language of the locale variables, or the result of `get_fallback` if none is
    /// set. A locale that is not UTF-8 always yields English.
    pub fn detect_lang(&self, get_fallback: impl FnOnce() -> Lang) -> Lang {
        match self.get_first_set(&["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]) {
            _ if !self.is_utf8() => Lang::En,
            Some(locale) => Lang::from_locale(locale),
            None => get_fallback(),
        }
    }

    /// Returns whether the locale is UTF-8 and the terminal is not the Linux console, whose fonts
    /// have no Chinese characters.
    pub fn can_display_chinese(&self) -> bool {
        self.is_utf8() && !self.is_linux_console()
    }

    /// Returns `lang`, or English if the terminal cannot display Chinese.
    pub fn choose_displayable_lang(&self, lang: Lang) -> Lang {
        if self.can_display_chinese() { lang } else { Lang::En }
    }

    /// Returns the color mode to use: no color if `NO_COLOR` is set and color is not forced,
    /// otherwise the terminal's palette.
    pub fn detect_color_depth(&self) -> ColorDepth {
        let is_enabled =
            |name| self.get_variable(name).is_some_and(|value| !matches!(value, "0" | "false"));
        let is_forced = is_enabled("FORCE_COLOR") || is_enabled("CLICOLOR_FORCE");
        if self.get_variable("NO_COLOR").is_some() && !is_forced {
            ColorDepth::None
        } else {
            self.detect_palette()
        }
    }

    /// Returns the palette that the terminal supports, regardless of `NO_COLOR`.
    pub fn detect_palette(&self) -> ColorDepth {
        let term = self.term_name();
        let is_basic_terminal = BASIC_COLOR_TERM_NAMES.contains(&term)
            || BASIC_COLOR_TERM_PREFIXES.iter().any(|name| term.starts_with(name))
            || term.ends_with("color");
        let declares_256_colors = term.contains("256")
            || matches!(self.get_variable("COLORTERM"), Some("truecolor" | "24bit"))
            || matches!(self.get_variable("FORCE_COLOR"), Some("2" | "3"));
        if is_basic_terminal && !declares_256_colors {
            ColorDepth::Ansi16
        } else {
            ColorDepth::Ansi256
        }
    }

    /// Returns the largest glyph set that the terminal renders one cell wide.
    pub fn detect_glyph_set(&self) -> GlyphSet {
        // In these locales GNU screen renders box-drawing and block characters two cells wide.
        let is_east_asian = self.ctype_locale().is_some_and(|locale| {
            ["zh_", "ja_", "ko_"].iter().any(|language| locale.starts_with(language))
        });
        let is_gnu_screen = self.get_variable("STY").is_some()
            || (self.term_name().starts_with("screen") && self.get_variable("TMUX").is_none());
        if !self.is_utf8() || (is_gnu_screen && is_east_asian) {
            GlyphSet::Ascii
        } else if self.is_linux_console() {
            GlyphSet::Console
        } else {
            GlyphSet::Full
        }
    }

    /// Returns the flow control for this terminal: rate limited inside a multiplexer over SSH,
    /// otherwise by replies.
    pub fn detect_pacing(&self) -> Pacing {
        let is_multiplexer = self.get_first_set(&["TMUX", "STY"]).is_some()
            || ["screen", "tmux"].iter().any(|name| self.term_name().starts_with(name));
        if is_multiplexer && self.get_variable("SSH_CONNECTION").is_some() {
            Pacing::RateLimited
        } else {
            Pacing::ByReplies
        }
    }

    fn get_variable(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// Returns the value of the first variable in `names` that is set.
    fn get_first_set(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.get_variable(name))
    }

    fn term_name(&self) -> &str {
        self.get_variable("TERM").unwrap_or_default()
    }

    fn is_linux_console(&self) -> bool {
        self.term_name().starts_with("linux")
    }

    fn ctype_locale(&self) -> Option<&str> {
        self.get_first_set(&["LC_ALL", "LC_CTYPE", "LANG"])
    }

    fn is_utf8(&self) -> bool {
        self.ctype_locale()
            .is_none_or(|locale| locale.to_ascii_lowercase().replace('-', "").contains("utf8"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Lang::{En, Zh};

    /// Parses a `line` of assignments such as `TERM=foot LANG=C`.
    fn parse_environment(line: &str) -> TerminalEnv {
        let pairs = line.split_whitespace().filter_map(|pair| pair.split_once('='));
        let pairs: BTreeMap<_, _> = pairs.collect();
        TerminalEnv::from_lookup(|name| pairs.get(name).map(ToString::to_string))
    }

    #[test]
    fn terminals_have_256_colors_unless_listed_as_basic() {
        let full = "xterm-kitty alacritty foot xterm-ghostty wezterm screen-256color-bce \
                    xterm-256color vte-256color vte xterm-direct not-made-yet";
        let basic = "linux linux-16color vt100 vt220 xterm xterm-color xterm-16color screen ansi";
        for (terms, color_depth) in [(full, ColorDepth::Ansi256), (basic, ColorDepth::Ansi16)] {
            for term in terms.split_whitespace() {
                assert_eq!(
                    parse_environment(&format!("TERM={term}")).detect_color_depth(),
                    color_depth,
                    "{term}"
                );
            }
        }
    }

    #[test]
    fn color_variables_disable_or_force_color_without_reducing_the_palette() {
        for (line, color_depth) in [
            ("TERM=xterm COLORTERM=truecolor", ColorDepth::Ansi256),
            ("TERM=xterm-256color FORCE_COLOR=1", ColorDepth::Ansi256),
            ("TERM=xterm FORCE_COLOR=2", ColorDepth::Ansi256),
            ("TERM=foot NO_COLOR=", ColorDepth::Ansi256),
            ("TERM=foot NO_COLOR=0", ColorDepth::None),
            ("TERM=foot NO_COLOR=1 FORCE_COLOR=0", ColorDepth::None),
            ("TERM=foot NO_COLOR=1 FORCE_COLOR=1", ColorDepth::Ansi256),
        ] {
            assert_eq!(parse_environment(line).detect_color_depth(), color_depth, "{line}");
        }
    }

    #[test]
    fn locale_variables_override_the_system_language_and_chinese_requires_utf8() {
        for (line, system, lang) in [
            ("", Zh, Zh),
            ("LC_CTYPE=UTF-8", Zh, Zh),
            ("LANG=en_GB.UTF-8", Zh, En),
            ("LANG=zh_TW.utf8", En, Zh),
            ("LANG=en_GB.UTF-8 LANGUAGE=zh_CN:en", En, Zh),
            ("LANG=zh_CN.UTF-8 LC_MESSAGES=C", Zh, En),
            ("LANG=zh_CN.UTF-8 LC_ALL=", En, Zh),
            ("LANG=zh_CN.GBK", Zh, En),
            ("LANG=zh_CN", Zh, En),
            ("LC_ALL=C LANGUAGE=zh", Zh, En),
        ] {
            assert_eq!(parse_environment(line).detect_lang(|| system), lang, "{line}");
        }
    }

    #[test]
    fn chinese_requires_utf8_and_a_terminal_other_than_the_linux_console() {
        for (line, expected) in
            [("LANG=en_GB.UTF-8", true), ("LANG=C", false), ("TERM=linux LANG=C.UTF-8", false)]
        {
            assert_eq!(parse_environment(line).can_display_chinese(), expected, "{line}");
        }
    }

    #[test]
    fn gnu_screen_uses_ascii_in_east_asian_locales() {
        for (line, glyphs) in [
            ("STY=1.a TERM=xterm LANG=zh_CN.UTF-8", GlyphSet::Ascii),
            ("TERM=screen.xterm-256color LANG=ja_JP.UTF-8", GlyphSet::Ascii),
            ("STY=1.a TERM=screen LANG=en_US.UTF-8", GlyphSet::Full),
            ("TMUX=/a,1,0 TERM=screen LANG=zh_CN.UTF-8", GlyphSet::Full),
        ] {
            assert_eq!(parse_environment(line).detect_glyph_set(), glyphs, "{line}");
        }
    }

    #[test]
    fn only_a_multiplexer_over_ssh_is_rate_limited() {
        for multiplexer in ["TMUX=/a,1,0", "STY=1.a", "TERM=tmux-256color", "TERM=screen"] {
            assert_eq!(parse_environment(multiplexer).detect_pacing(), Pacing::ByReplies);
            assert_eq!(
                parse_environment(&format!("{multiplexer} SSH_CONNECTION=x")).detect_pacing(),
                Pacing::RateLimited
            );
        }
        assert_eq!(
            parse_environment("TERM=foot SSH_CONNECTION=x").detect_pacing(),
            Pacing::ByReplies
        );
    }
}
