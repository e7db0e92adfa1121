//! The student's choices so far.

use std::collections::BTreeMap;

use super::blank::{Blank, CodeLine, Token};
use super::{circle, towers};
use crate::i18n::Lang;
use crate::puzzle::hanoi::{Peg, Puzzle, Rule};
use crate::puzzle::{hanoi, josephus};

/// The program that the student writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    /// The recursive function for the classic rule.
    ClassicTowers,
    /// The recursive function for the adjacent rule.
    AdjacentTowers,
    /// The linked-list loop for a circle with passwords.
    Circle,
}

impl Task {
    /// Returns the sentences that say what the program must do.
    pub fn get_description(self, lang: Lang) -> &'static str {
        match self {
            Self::ClassicTowers => lang.classic_task_message(),
            Self::AdjacentTowers => lang.adjacent_task_message(),
            Self::Circle => lang.circle_task_message(),
        }
    }

    /// Returns this task's puzzle with `disc_count` discs, or `None` for the circle.
    pub fn to_puzzle(self, disc_count: u8) -> Option<Puzzle> {
        let rule = match self {
            Self::ClassicTowers => Rule::Classic,
            Self::AdjacentTowers => Rule::Adjacent,
            Self::Circle => return None,
        };
        Some(Puzzle { disc_count, rule, target: Peg::C })
    }
}

/// The program of a [`Draft`] that has no empty blank.
#[derive(Clone, Debug)]
pub(super) enum CompleteProgram {
    Towers(hanoi::program::Program),
    Circle(josephus::program::Program),
}

/// A program in which some blanks may be empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    task: Task,
    /// The index of each filled blank's choice. A blank keeps its index while it is hidden.
    choices: BTreeMap<Blank, usize>,
}

impl Draft {
    /// Creates a draft of `task` in which every blank is empty.
    pub fn new(task: Task) -> Self {
        Self { task, choices: BTreeMap::new() }
    }

    /// Returns the program that this is a draft of.
    pub fn task(&self) -> Task {
        self.task
    }

    /// Returns the index of the choice in `blank`, or `None` if it is empty.
    pub fn get_choice(&self, blank: Blank) -> Option<usize> {
        self.choices.get(&blank).copied()
    }

    /// Returns the source text in `blank`, or `None` if it is empty.
    pub fn get_choice_text(&self, blank: Blank) -> Option<String> {
        Some(blank.list_choices().swap_remove(self.get_choice(blank)?))
    }

    /// Fills `blank` with the choice at `choice_index`, which must exist.
    pub(super) fn set_choice(&mut self, blank: Blank, choice_index: usize) {
        self.choices.insert(blank, choice_index);
    }

    /// Returns the lines of the code. Which blanks they hold depends on the choices.
    pub fn build_lines(&self) -> Vec<CodeLine> {
        match self.task {
            Task::ClassicTowers | Task::AdjacentTowers => towers::build_lines(self),
            Task::Circle => circle::build_lines(),
        }
    }

    /// Returns the blanks that the code shows, in reading order.
    pub fn list_blanks(&self) -> Vec<Blank> {
        let tokens = self.build_lines().into_iter().flat_map(|line| line.tokens);
        let to_blank = |token| if let Token::Blank(blank) = token { Some(blank) } else { None };
        tokens.filter_map(to_blank).collect()
    }

    /// Returns the empty blanks that the code shows, in reading order.
    pub(super) fn list_empty_blanks(&self) -> Vec<Blank> {
        self.list_blanks().into_iter().filter(|&blank| self.get_choice(blank).is_none()).collect()
    }

    /// Returns the program, or `None` if a blank is empty.
    pub(super) fn build_program(&self) -> Option<CompleteProgram> {
        match self.task {
            Task::ClassicTowers | Task::AdjacentTowers => {
                towers::build_program(self).map(CompleteProgram::Towers)
            }
            Task::Circle => circle::build_program(self).map(CompleteProgram::Circle),
        }
    }
}

/// Returns the index of `value` in `choices`. Panics if a preset uses a value that is not offered.
pub(super) fn find_choice_index<T: PartialEq>(choices: &[T], value: &T) -> usize {
    choices.iter().position(|choice| choice == value).expect("presets use offered choices only")
}
