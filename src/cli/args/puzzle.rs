//! The arguments that describe a tower, a move list or a circle.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};

use crate::puzzle::hanoi::Rule;

#[derive(Args)]
pub struct TowersArgs {
    /// Discs, from 1 to 64 [default: 3]
    #[arg(value_name = "N", conflicts_with = "disc_count")]
    pub positional_disc_count: Option<String>,
    /// The same as N
    #[arg(short = 'n', value_name = "N")]
    pub disc_count: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

#[derive(Args)]
pub struct RuleArgs {
    /// Which steps a disc may take
    #[arg(long, value_name = "R", value_enum, default_value_t)]
    pub rule: Rule,
    /// Where the tower ends
    #[arg(long, value_name = "P", ignore_case = true, default_value = "C")]
    pub to: TargetPeg,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum TargetPeg {
    B,
    C,
}

#[derive(Args)]
pub struct MoveListArgs {
    /// Discs; check needs this, and replay infers it from the moves
    #[arg(short = 'n', value_name = "N")]
    pub disc_count: Option<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// What the list calls pegs A, B and C, if nothing usual
    #[arg(long, value_name = "X,Y,Z")]
    pub pegs: Option<String>,
    /// How a move is worded, such as 'disc {disc}: {from} -> {to}'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub pattern: Option<String>,
    #[expect(clippy::doc_markdown, reason = "the comment is help text")]
    /// The encoding of FILE, such as gbk or shift_jis [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
}

#[derive(Args)]
#[command(group = ArgGroup::new("source").args(["passwords", "passwords_file", "random"]))]
pub struct CircleArgs {
    /// People: up to 1,000,000 on screen and 10,000,000 in text
    #[arg(value_name = "N", conflicts_with = "people_count")]
    pub positional_people_count: Option<String>,
    /// The same as N
    #[arg(short = 'n', value_name = "N")]
    pub people_count: Option<String>,
    /// Whoever counts M leaves [default: 3]
    #[arg(short = 'm', value_name = "M")]
    pub initial_count: Option<String>,
    /// Who counts 1 first [default: the first seat]
    #[arg(long, value_name = "SEAT")]
    pub start: Option<String>,
    /// The number of the first seat [default: 1]
    #[arg(long, value_name = "0|1")]
    pub first_seat: Option<String>,
    /// Stop with K people left [default: everyone leaves]
    #[arg(long, value_name = "K")]
    pub survivors: Option<String>,
    /// One for each person; the leaver's becomes the next M
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub passwords: Option<String>,
    /// The same from a file (- for standard input)
    #[arg(long, value_name = "FILE")]
    pub passwords_file: Option<PathBuf>,
    #[expect(clippy::doc_markdown, reason = "the comment is help text")]
    /// The encoding of FILE, such as gbk or shift_jis [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    /// Random passwords from 1 to 9
    #[arg(long)]
    pub random: bool,
    /// Which random passwords
    #[arg(long, value_name = "S", requires = "random")]
    pub seed: Option<String>,
}
