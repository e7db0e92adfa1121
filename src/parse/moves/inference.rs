//! Infers the peg names and the wordings of the moves from a sample.

use std::collections::HashMap;

use super::binding::{MoveBinding, bind_move_template};
use super::direction::Evidence;
use super::other_text::{is_summary, is_trace};
use crate::parse::error::{Excerpt, ParseError};
use crate::parse::lexer::{LexedLine, TokenKind};
use crate::parse::line_reader::Sample;
use crate::parse::pattern::{Field, Pattern};
use crate::parse::peg_names::PegNames;
use crate::parse::scanner::Scanner;
use crate::parse::template::{RecordKind, Template, group_records};
use crate::puzzle::hanoi::Peg;

/// The number of lines with two or more pegs from which templates are inferred.
const MAX_SAMPLE_MOVES: usize = 300;
/// The maximum number of wordings. It allows one for each disc, where discs have names.
const MAX_WORDINGS: usize = 16;

/// What one record adds to the score of a set of peg names, and what it adds if it could be chance.
/// A keyword for each peg adds 1 more, which only breaks ties.
const RECORD_SCORE: usize = 8;
const WEAK_RECORD_SCORE: usize = 2;

/// What the user has said about the format of a move list. Whatever is `None` is inferred.
#[derive(Clone, Debug, Default)]
pub struct MoveFormatOptions {
    /// The value of `--pegs`.
    pub peg_names: Option<PegNames>,
    /// The value of `--pattern`.
    pub pattern: Option<Pattern>,
}

/// The fields that were bound without a keyword, so that a mistake in them may be a misreading.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guesses {
    /// An unlabelled number was taken for the disc.
    pub disc: bool,
    /// The pegs are numbers, and other numbers could have been taken for them.
    pub pegs: bool,
}

/// How the moves are written.
#[derive(Default)]
pub(super) struct MoveFormat {
    pub(super) peg_names: PegNames,
    pub(super) pattern: Pattern,
    pub(super) guesses: Guesses,
    /// A move whose direction no keyword gives. The pattern then has the pegs in their written order.
    pub(super) undirected_move: Option<Excerpt>,
    /// How many of the sample's records the format explains, weighted by the evidence.
    score: usize,
}

/// Returns the format that explains the most records of `sample`. Its pattern is empty if none does.
pub(super) fn infer_format(
    sample: &Sample,
    options: &MoveFormatOptions,
    target: Peg,
) -> Result<MoveFormat, ParseError> {
    let lines = Scanner::read_program_text(sample.read_lines())?;
    let infer_with = |peg_names: PegNames| {
        let lexed = lines
            .iter()
            .map(|(line_number, text)| (*line_number, LexedLine::new(text, &peg_names)));
        let has_pegs = |(_, line): &(u64, LexedLine)| {
            line.tokens.iter().filter(|token| token.peg.is_some()).nth(1).is_some()
        };
        let lexed: Vec<_> = lexed.filter(has_pegs).take(MAX_SAMPLE_MOVES).collect();
        match &options.pattern {
            Some(pattern) => score_pattern(pattern, &lexed, peg_names),
            None => select_move_templates(&group_records(&lexed, RecordKind::Move), peg_names),
        }
    };
    if let Some(peg_names) = &options.peg_names {
        return Ok(infer_with(peg_names.clone()));
    }
    // Of formats with equal scores, `max_by_key` returns the last, so the most common names go last.
    let formats = PegNames::list_conventional(target).into_iter().rev().map(infer_with);
    let best = formats.max_by_key(|format| format.score).unwrap_or_default();
    let is_better = |list: &String| {
        PegNames::parse(list).is_some_and(|names| infer_with(names).score > best.score)
    };
    let guess = guess_peg_names(&lines, target).filter(is_better);
    guess.map_or(Ok(best), |list| Err(ParseError::UnknownPegNames(list)))
}

fn score_pattern(pattern: &Pattern, lines: &[(u64, LexedLine)], peg_names: PegNames) -> MoveFormat {
    let (mut matches, mut captures) = (Vec::new(), Vec::new());
    let count_moves = |(_, line): &(u64, LexedLine)| {
        pattern.find_matches(line, &mut matches, &mut captures);
        captures.iter().filter(|(field, _)| *field == Field::From).count()
    };
    let score = lines.iter().map(count_moves).sum();
    MoveFormat { peg_names, pattern: pattern.clone(), score, ..MoveFormat::default() }
}

/// Returns the format whose wordings are the `templates` that are moves. A template that occurs once
/// counts only among other moves, since a title or a summary can be worded like a move.
fn select_move_templates(templates: &[Template], peg_names: PegNames) -> MoveFormat {
    let mut bound: Vec<(&Template, MoveBinding)> = templates
        .iter()
        .filter_map(|template| Some((template, bind_move_template(template)?)))
        .filter(|(template, _)| {
            template.record_count() > 1 || !is_summary(&template.format_example())
        })
        .collect();
    retain_if_any(&mut bound, |(template, _)| !is_trace(&template.format_example()));
    let is_recurring = |template: &Template| template.record_count() > 1;
    let has_recurring = bound.iter().any(|(template, _)| is_recurring(template));
    if bound.iter().any(|(template, binding)| {
        binding.evidence > Evidence::None && is_recurring(template) == has_recurring
    }) {
        bound.retain(|(_, binding)| binding.evidence > Evidence::None);
    }
    let recurring =
        bound.iter().map(|(template, _)| template).filter(|template| is_recurring(template));
    let first_line_number = recurring.clone().map(|template| template.first_line.line_number).min();
    let last_line_number = recurring.map(|template| template.last_line_number).max();
    let line_numbers = first_line_number.unwrap_or(0)..=last_line_number.unwrap_or(u64::MAX);

    let mut format = MoveFormat { peg_names, ..MoveFormat::default() };
    let (mut matches, mut captures) = (Vec::new(), Vec::new());
    for (template, binding) in bound {
        let example = LexedLine::new(&template.format_example(), &format.peg_names);
        format.pattern.find_matches(&example, &mut matches, &mut captures);
        // The scanner separates a prompt from the move that shares its line.
        let is_covered = !matches.is_empty()
            && !is_recurring(template)
            && (template.first_line.line_number <= *line_numbers.start() || !has_recurring);
        if is_covered
            || !line_numbers.contains(&template.first_line.line_number)
            || format.pattern.wordings.len() == MAX_WORDINGS
        {
            continue;
        }
        if binding.evidence == Evidence::None {
            format.undirected_move.get_or_insert_with(|| template.first_line.clone());
        }
        // Numbers in the range of the pegs occur by chance far more often than names do.
        let is_weak = format.peg_names.are_numeric() && binding.evidence <= Evidence::BarePegs;
        let weight =
            if is_weak || !is_recurring(template) { WEAK_RECORD_SCORE } else { RECORD_SCORE };
        format.score +=
            binding.move_count * (weight + usize::from(binding.evidence == Evidence::TwoKeywords));
        format.guesses.disc |= binding.is_disc_guessed;
        format.guesses.pegs |= format.peg_names.are_numeric()
            && binding.evidence < Evidence::TwoKeywords
            && (binding.is_disc_guessed || !format.pattern.wordings.is_empty());
        format.pattern.wordings.push(binding.wording);
    }
    format
}

/// Retains the `items` that satisfy `predicate`, unless none does.
fn retain_if_any<T>(items: &mut Vec<T>, predicate: impl Fn(&T) -> bool) {
    if items.iter().any(&predicate) {
        items.retain(predicate);
    }
}

/// Returns a `--pegs` argument if the commonest kind of line varies in two words that take three
/// values. The first source is taken for peg A, and the last destination for `target`.
fn guess_peg_names(lines: &[(u64, String)], target: Peg) -> Option<String> {
    let mut groups: HashMap<usize, Vec<Vec<String>>> = HashMap::new();
    for (_, text) in lines.iter().take(MAX_SAMPLE_MOVES) {
        let line = LexedLine::new(text, &PegNames::default());
        let indexes =
            (0..line.tokens.len()).filter(|&index| line.tokens[index].kind == TokenKind::Word);
        let words: Vec<_> = indexes.map(|index| line.get_token_text(index).to_owned()).collect();
        groups.entry(words.len()).or_default().push(words);
    }
    let (&word_count, rows) =
        groups.iter().max_by_key(|&(&word_count, rows)| (rows.len(), word_count))?;
    let varying: Vec<_> = (0..word_count)
        .filter(|&index| rows.iter().any(|row| row[index] != rows[0][index]))
        .collect();
    let [from, to] = varying[..] else { return None };
    let (source, destination) = (&rows[0][from], &rows.last()?[to]);
    let mut others = rows
        .iter()
        .flat_map(|row| [&row[from], &row[to]])
        .filter(|&name| name != source && name != destination);
    let spare = others.next().filter(|&spare| others.all(|name| name == spare))?;
    let [middle, last] = if target == Peg::B { [destination, spare] } else { [spare, destination] };
    Some(format!("{source},{middle},{last}"))
}
