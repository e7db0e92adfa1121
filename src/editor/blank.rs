//! The blanks of both programs, and the lines of code that hold them.

use super::circle::CircleBlank;
use super::towers::TowersBlank;
use crate::i18n::Lang;
use crate::puzzle::hanoi::program::LineAddress;
use crate::puzzle::josephus::program::Statement;

/// A part of the code that the student fills with one of its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blank {
    /// A part of the recursive function.
    Towers(TowersBlank),
    /// A part of the linked-list loop.
    Circle(CircleBlank),
}

impl Blank {
    /// Returns the source text of each choice.
    pub fn list_choices(self) -> Vec<String> {
        match self {
            Self::Towers(blank) => blank.list_choices(),
            Self::Circle(blank) => blank.list_choices(),
        }
    }

    /// Returns a few words for the part of the code that this blank belongs to.
    pub fn get_label(self, lang: Lang) -> &'static str {
        match self {
            Self::Towers(TowersBlank::BaseTest) => lang.base_test_label(),
            Self::Towers(TowersBlank::BaseLine(_)) => lang.base_line_label(),
            Self::Towers(TowersBlank::FunctionName(_)) => lang.line_order_label(),
            Self::Towers(TowersBlank::CallSize(_)) => lang.call_size_label(),
            Self::Towers(TowersBlank::CallPeg(0, _)) => lang.first_call_pegs_label(),
            Self::Towers(TowersBlank::CallPeg(..)) => lang.later_call_pegs_label(),
            Self::Towers(TowersBlank::MovePeg(..)) => lang.move_pegs_label(),
            Self::Circle(CircleBlank::PrevStart | CircleBlank::PStart) => {
                lang.pointer_start_label()
            }
            Self::Circle(CircleBlank::LoopOperands) => lang.loop_condition_label(),
            Self::Circle(CircleBlank::StepOffset) => lang.step_count_label(),
            Self::Circle(CircleBlank::CountSource) => lang.count_source_label(),
            Self::Circle(CircleBlank::Unlink) => lang.unlink_label(),
            Self::Circle(CircleBlank::Resume) => lang.resume_label(),
        }
    }

    /// Returns a sentence that says what this blank decides.
    pub fn get_description(self, lang: Lang) -> &'static str {
        match self {
            Self::Towers(blank) => blank.get_description(lang),
            Self::Circle(blank) => blank.get_description(lang),
        }
    }

    /// Returns a question that leads to the right choice without naming it or this blank.
    pub(super) fn get_hint_question(self, lang: Lang) -> &'static str {
        match self {
            Self::Towers(blank) => blank.get_hint_question(lang),
            Self::Circle(blank) => blank.get_hint_question(lang),
        }
    }
}

/// A piece of a line of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Text that cannot be changed.
    Text(&'static str),
    /// A blank, filled or not.
    Blank(Blank),
}

/// Identifies the line that a step of a run marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeAddress {
    /// A line of the recursive function.
    Towers(LineAddress),
    /// A line of the linked-list loop.
    Circle(Statement),
}

/// One line of the code.
#[derive(Clone, Debug)]
pub struct CodeLine {
    /// The nesting level, from 0.
    pub depth: usize,
    /// The text and the blanks, from left to right.
    pub tokens: Vec<Token>,
    /// The steps that mark this line, or `None` if none does.
    pub address: Option<CodeAddress>,
}
