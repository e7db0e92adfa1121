//! The task and the result of checking a leaving order.

use super::answer::OrderOutcome;
use super::bugs::CountingBug;
use crate::parse::Pattern;
use crate::puzzle::josephus::JosephusConfig;

/// What an answer should say, and how it is worded if the user has said so.
pub struct OrderTask {
    /// The circle.
    pub config: JosephusConfig,
    /// Whether only the survivors are asked for.
    pub only_survivors: bool,
    /// The value of `--pattern`.
    pub pattern: Option<Pattern>,
}

/// The result of checking an answer.
#[derive(Clone, Debug)]
pub struct OrderVerdict {
    /// How the answer compares with the true order.
    pub outcome: OrderOutcome,
    /// Whether the answer lists an order, as opposed to only the survivors.
    pub has_order: bool,
    /// The known bugs that print exactly this answer, the likeliest first.
    pub bugs: Vec<CountingBug>,
    /// The wordings of the answer, as an argument for `--pattern`. Empty after a crash.
    pub pattern: String,
    /// Whether passing `pattern` as an option would read other seats.
    pub pattern_reads_differently: bool,
}
