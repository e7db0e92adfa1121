//! Apps and input helpers for the tests of this layer and later ones.

use std::time::Duration;

use proptest::prelude::*;
use strum::VariantArray;

use super::{
    App, CircleScene, InitialLayout, InputMode, Key, Replay, Tab, TowersScene, find_key_action,
    iter_bindings,
};
use crate::checker::moves::MoveTask;
use crate::i18n::Lang;
use crate::parse::moves::MoveFormatOptions;
use crate::puzzle::hanoi::{Peg, Puzzle, Rule};
use crate::puzzle::josephus::{JosephusConfig, Passwords};

/// Returns the classic puzzle of moving `disc_count` discs to peg C.
pub(crate) fn classic_puzzle(disc_count: u8) -> Puzzle {
    Puzzle { disc_count, rule: Rule::Classic, target: Peg::C }
}

/// Returns a circle of `people_count` people with M = 3 and no passwords.
pub(crate) fn count_three_config(people_count: u32) -> JosephusConfig {
    JosephusConfig::new(people_count, 3)
}

/// Returns an app whose active tab is the towers `scene`.
pub(crate) fn build_app_with_towers(lang: Lang, scene: TowersScene) -> App {
    App::new(lang, Tab::Towers, scene, CircleScene::new(JosephusConfig::textbook_example()), 0)
}

/// Returns an app in which the solver is about to solve `puzzle`.
pub(crate) fn build_towers_app(lang: Lang, puzzle: Puzzle) -> App {
    build_app_with_towers(lang, TowersScene::new(puzzle, InitialLayout::Tower))
}

/// Returns an app whose active tab is the circle of `config`.
pub(crate) fn build_circle_app(lang: Lang, config: JosephusConfig) -> App {
    let towers = TowersScene::new(classic_puzzle(3), InitialLayout::Tower);
    App::new(lang, Tab::Circle, towers, CircleScene::new(config), 0)
}

/// Returns an app that replays `moves`, which are space-separated peg pairs such as `AB AC`.
pub(crate) fn build_replay_app(lang: Lang, moves: &str) -> App {
    let task = MoveTask { disc_count: None, rule: Rule::Classic, target: Peg::C };
    let replay =
        Replay::load(moves.replace(' ', "\n").as_bytes(), &MoveFormatOptions::default(), task)
            .unwrap();
    build_app_with_towers(lang, TowersScene::from_replay(replay))
}

/// A starting state. Together the variants cover both puzzles and their extreme sizes.
#[derive(Clone, Copy, Debug, VariantArray)]
pub(crate) enum Scenario {
    ThreeDiscs,
    TextbookCircle,
    SixtyFourAdjacentDiscs,
    ReplayWithMistakes,
    ShuffledCyclicDiscs,
    HugeCountWithPasswords,
    FiveThousandPeople,
    OneDisc,
    ReplayWithIllegalFirstMove,
    OnePerson,
}

impl Scenario {
    pub(crate) fn build_app(self, lang: Lang) -> App {
        match self {
            Self::ThreeDiscs => build_towers_app(lang, classic_puzzle(3)),
            Self::TextbookCircle => build_circle_app(lang, JosephusConfig::textbook_example()),
            Self::SixtyFourAdjacentDiscs => {
                build_towers_app(lang, Puzzle { rule: Rule::Adjacent, ..classic_puzzle(64) })
            }
            Self::ReplayWithMistakes => build_replay_app(lang, "AB BC AB CB AC AB"),
            Self::ShuffledCyclicDiscs => {
                let puzzle = Puzzle { disc_count: 11, rule: Rule::Cyclic, target: Peg::B };
                build_app_with_towers(lang, TowersScene::new(puzzle, InitialLayout::Shuffled(1)))
            }
            Self::HugeCountWithPasswords => {
                let passwords = Passwords::random(41, 0);
                build_circle_app(
                    lang,
                    JosephusConfig { passwords, ..JosephusConfig::new(41, 10_u64.pow(18)) },
                )
            }
            Self::FiveThousandPeople => build_circle_app(lang, count_three_config(5000)),
            Self::OneDisc => build_towers_app(lang, classic_puzzle(1)),
            Self::ReplayWithIllegalFirstMove => build_replay_app(lang, "BC"),
            Self::OnePerson => build_circle_app(lang, count_three_config(1)),
        }
    }
}

/// Iterates over an app for every [`Scenario`] in every language.
pub(crate) fn iter_scenario_apps() -> impl Iterator<Item = App> {
    Scenario::VARIANTS
        .iter()
        .flat_map(|scenario| Lang::VARIANTS.iter().map(|&lang| scenario.build_app(lang)))
}

/// Generates any [`Scenario`] with any language.
pub(crate) fn any_scenario() -> impl Strategy<Value = (Scenario, Lang)> {
    (prop::sample::select(Scenario::VARIANTS), prop::sample::select(Lang::VARIANTS))
}

/// Generates a key that is bound in some input mode, or a character to type into a dialog.
pub(crate) fn any_key() -> impl Strategy<Value = Key> {
    let bindings = InputMode::VARIANTS.iter().flat_map(|&mode| iter_bindings(mode));
    let bound_keys = bindings.flat_map(super::Binding::iter_keys);
    prop::sample::select(bound_keys.chain("0579,%é汉".chars().map(Key::Char)).collect::<Vec<_>>())
}

/// Parses space-separated key names. A word that is not a key name yields its characters.
pub(crate) fn parse_keys(text: &str) -> impl Iterator<Item = Key> {
    text.split_whitespace().flat_map(|word| {
        Key::from_name(word).map_or_else(|| word.chars().map(Key::Char).collect(), |key| vec![key])
    })
}

impl App {
    /// Presses `keys`, in the syntax of [`parse_keys`], without advancing the time.
    pub(crate) fn press_keys(&mut self, keys: &str) {
        for key in parse_keys(keys) {
            if let Some(action) = find_key_action(key, self.input_mode()) {
                self.handle_action(action);
            }
        }
    }

    /// Advances the time to `seconds`, and then presses `keys`.
    pub(crate) fn press_keys_at(&mut self, seconds: f64, keys: &str) {
        self.advance_to_seconds(seconds);
        self.press_keys(keys);
    }

    pub(crate) fn advance_to_seconds(&mut self, seconds: f64) {
        self.advance_to(Duration::from_secs_f64(seconds));
    }

    /// Advances the time by two seconds, which finishes the animation of the last step.
    pub(crate) fn finish_animation(&mut self) {
        self.advance_to_seconds(self.playback().now_seconds() + 2.0);
    }

    /// Presses `keys`, and returns the number of completed moves or eliminations.
    pub(crate) fn count_completed_after_keys(&mut self, keys: &str) -> u128 {
        self.press_keys(keys);
        self.playback().completed_count()
    }

    /// Advances the time to `seconds`, and returns the number of completed moves or eliminations.
    pub(crate) fn count_completed_at(&mut self, seconds: f64) -> u128 {
        self.advance_to_seconds(seconds);
        self.playback().completed_count()
    }
}
