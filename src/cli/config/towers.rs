//! The configuration of a tower, and of `hanoi moves` and `hanoi state`.

use anyhow::Result;

use super::option_value::{StepPosition, parse_optional, parse_optional_integer};
use crate::app::validation;
use crate::cli::args::{MovesArgs, RuleArgs, StateArgs, TargetPeg, TowersArgs};
use crate::frontend::output::{MoveFormat, StateFormat};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Peg, Puzzle, Rule};

/// The puzzle when no option changes it.
pub const DEFAULT_PUZZLE: Puzzle = Puzzle { disc_count: 3, rule: Rule::Classic, target: Peg::C };

/// The upper bound of `--take`, which exceeds the move count of every puzzle.
const MAX_TAKE_COUNT: u128 = 10_u128.pow(33);

/// The configuration of `hanoi moves`.
pub struct MovesConfig {
    /// The number of discs, or `None` to read disc counts from standard input.
    pub disc_count: Option<u8>,
    pub rule: Rule,
    pub target: Peg,
    pub skip: Option<StepPosition>,
    pub take_count: Option<u128>,
    pub format: MoveFormat,
}

impl MovesConfig {
    pub(super) fn from_args(args: &MovesArgs, lang: Lang) -> Result<Self> {
        Ok(Self {
            take_count: parse_optional_integer(
                "--take",
                args.take.as_deref(),
                0..=MAX_TAKE_COUNT,
                lang,
            )?,
            disc_count: parse_disc_count(&args.towers, lang)?,
            rule: args.towers.rules.rule,
            target: get_target_peg(&args.towers.rules),
            skip: StepPosition::from_option("--skip", args.skip.as_deref()),
            format: args.format,
        })
    }
}

/// The configuration of `hanoi state`.
pub struct StateConfig {
    pub puzzle: Puzzle,
    /// The number of moves of the solution after which the state is printed.
    pub move_count: u128,
    pub format: StateFormat,
}

impl StateConfig {
    pub(super) fn from_args(args: &StateArgs, lang: Lang) -> Result<Self> {
        let puzzle = parse_puzzle(&args.towers, lang)?;
        let total_move_count = puzzle.solve().move_count();
        let move_count = StepPosition::from_option("--at", args.at.as_deref())
            .map_or(Ok(total_move_count), |at| at.resolve_step(total_move_count, lang))?;
        Ok(Self { puzzle, move_count, format: args.format })
    }
}

/// Returns the puzzle that N, `--rule` and `--to` describe.
pub(super) fn parse_puzzle(args: &TowersArgs, lang: Lang) -> Result<Puzzle> {
    Ok(Puzzle {
        disc_count: parse_disc_count(args, lang)?.unwrap_or(DEFAULT_PUZZLE.disc_count),
        rule: args.rules.rule,
        target: get_target_peg(&args.rules),
    })
}

pub(super) fn get_target_peg(args: &RuleArgs) -> Peg {
    match args.to {
        TargetPeg::B => Peg::B,
        TargetPeg::C => Peg::C,
    }
}

fn parse_disc_count(args: &TowersArgs, lang: Lang) -> Result<Option<u8>> {
    let value = args.positional_disc_count.as_deref().or(args.disc_count.as_deref());
    parse_optional(value, |text| validation::parse_disc_count(lang, text))
}
