//! Reaches the verdict on a move list.

use std::io::BufRead;

use super::alternatives::find_correct_alternative;
use super::bugs::RecursionBug;
use super::simulation::Simulation;
use super::verdict::{MoveOutcome, MoveTask, MoveVerdict};
use crate::parse::moves::{MoveFormatOptions, MoveReader, MoveReading, StatedTotal, TotalLabel};
use crate::parse::{ParseError, Pattern};
use crate::puzzle::hanoi::{MAX_DISCS, Move, MoveError, Peg, Puzzle, Rule};

/// How many more legal moves than the puzzle has positions a list may have. More means a loop.
const MAX_EXCESS_MOVES: u128 = 10_000_000;

/// Checks the moves in `input`, and passes each one before the first illegal one to `on_legal_move`.
pub fn check_moves(
    input: impl BufRead,
    options: &MoveFormatOptions,
    task: MoveTask,
    mut on_legal_move: impl FnMut(Move) -> Result<(), ParseError>,
) -> Result<MoveVerdict, ParseError> {
    let mut reader = MoveReader::new(input, options, task.target)?;
    let mut simulation = Simulation::new(task);
    let max_move_count = 3_u128.pow(task.disc_count.unwrap_or(MAX_DISCS).into()) + MAX_EXCESS_MOVES;
    while !simulation.has_reached_error_limit()
        && let Some(stated) = reader.read_move()?
    {
        simulation.apply_move(stated).map_or(Ok(()), &mut on_legal_move)?;
        if simulation.legal_move_count > max_move_count {
            return Err(ParseError::EndlessMoves(MAX_EXCESS_MOVES));
        }
    }
    let mut reading = reader.finish();
    let puzzle = simulation.resolve_puzzle();
    let find_bugs = |crash| {
        simulation
            .get_all_moves()
            .map_or(Vec::new(), |moves| RecursionBug::find_matching(puzzle, moves, crash))
    };

    let mut deviation = simulation.find_deviation(puzzle);
    let (outcome, bugs) = if let Some(crash) = &reading.crash {
        let is_reliable = reading.ambiguity.is_none() && reading.undirected_move.is_none();
        deviation = deviation.filter(|_| is_reliable || simulation.stated_move_count == 0);
        (MoveOutcome::Crashed(crash.clone()), find_bugs(Some(crash)))
    } else {
        let outcome = simulation.compute_outcome(puzzle);
        let is_solved = matches!(outcome, MoveOutcome::Solved(_));
        // A wrong step number does not make wrong moves any less wrong.
        let is_decisive = |error: &mut ParseError| {
            is_solved
                || reading.undirected_move.is_some()
                || !matches!(error, ParseError::UnexplainedNumber(_))
        };
        if let Some(error) = reading.ambiguity.take_if(is_decisive) {
            return Err(error);
        } else if let Some(excerpt) = reading.undirected_move.clone() {
            let offer =
                build_suggested_pattern(&reading, options, puzzle, simulation.stated_move_count)?;
            return Err(ParseError::UnknownDirection(excerpt, offer));
        } else if is_solved {
            (
                find_wrong_total(&reading.totals, puzzle, simulation.stated_move_count)?
                    .unwrap_or(outcome),
                Vec::new(),
            )
        } else {
            let bugs = find_bugs(None);
            if options.pattern.is_none() {
                reject_if_ambiguous(&outcome, &bugs, &simulation, &reading)?;
            }
            (outcome, bugs)
        }
    };
    Ok(MoveVerdict {
        puzzle,
        is_disc_count_inferred: task.disc_count.is_none(),
        legal_move_count: simulation.legal_move_count,
        outcome,
        deviation,
        bugs,
        pattern_reads_differently: reading.sample.is_complete
            && try_pattern(&reading.pattern, &reading, options, task.target)
                .map(|trial| trial.move_count)
                != Some(simulation.stated_move_count),
        pattern: reading.pattern,
        skipped_lines: reading.skipped_lines,
        skipped_line_count: reading.skipped_line_count,
        is_truncated: simulation.has_reached_error_limit(),
    })
}

/// Fails if a list with the wrong `outcome` may have been misread.
fn reject_if_ambiguous(
    outcome: &MoveOutcome,
    bugs: &[RecursionBug],
    simulation: &Simulation,
    reading: &MoveReading,
) -> Result<(), ParseError> {
    let is_wrong_disc =
        matches!(outcome, MoveOutcome::IllegalMove(_, MoveError::DiscNotOnTop { .. }));
    if bugs.is_empty() && (reading.guesses.pegs || (reading.guesses.disc && is_wrong_disc)) {
        let deviation = simulation.find_deviation(simulation.resolve_puzzle());
        if let Some(stated) = deviation.and_then(|deviation| deviation.actual) {
            return Err(ParseError::UnexplainedNumber(
                reading.sample.quote_line(stated.line_number),
            ));
        }
    }
    let moves = simulation.get_all_moves();
    moves
        .and_then(|moves| find_correct_alternative(simulation.resolve_puzzle(), moves, reading))
        .map_or(Ok(()), Err)
}

/// Returns the outcome for the first of `totals` that is certainly wrong. Fails on one that may be.
fn find_wrong_total(
    totals: &[StatedTotal],
    puzzle: Puzzle,
    move_count: u128,
) -> Result<Option<MoveOutcome>, ParseError> {
    let (disc_count, move_count) = (i128::from(puzzle.disc_count), move_count as i128);
    let mut first_ambiguous = None;
    for stated in totals {
        let Some(total) = stated.value else {
            first_ambiguous.get_or_insert(stated);
            continue;
        };
        let value = i128::from(total);
        if value == move_count
            || (stated.may_be_minimum && value == puzzle.solve().move_count() as i128)
        {
            continue;
        }
        // A smaller number can be a disc, a peg or a menu item, and a much larger one anything.
        let (is_small, is_large) = (value <= disc_count, value > 4 * move_count + 4);
        let is_certain = match (stated.label, stated.follows_moves) {
            (TotalLabel::Field, _) => true,
            (TotalLabel::Keyword, true) => !is_large,
            (TotalLabel::Keyword | TotalLabel::Bare, false) => !is_small && !is_large,
            _ => false,
        };
        let is_unrelated = match (stated.label, stated.follows_moves) {
            // A leading disc count is the echo of the program's input.
            (TotalLabel::Bare, false) => value == disc_count || is_large,
            // With the base case n == 0 there are 2 * moves + 1 calls, and the first may not be counted.
            (TotalLabel::Calls, _) => {
                puzzle.rule != Rule::Classic
                    || [move_count - 1, 2 * move_count, 2 * move_count + 1].contains(&value)
            }
            // In a title such as `The steps for 3:`, the number is the height.
            (TotalLabel::Keyword, false) => value == disc_count && stated.wording.ends_with(':'),
            (TotalLabel::Result, false) => is_small || is_large,
            (TotalLabel::Result, true) => is_large,
            (TotalLabel::Unknown, follows_moves) => !follows_moves || is_small || is_large,
            _ => false,
        };
        if is_certain {
            return Ok(Some(MoveOutcome::WrongTotal {
                line_number: stated.excerpt.line_number,
                total,
            }));
        } else if !is_unrelated {
            first_ambiguous.get_or_insert(stated);
        }
    }
    first_ambiguous
        .map_or(Ok(None), |stated| Err(ParseError::AmbiguousTotal(stated.excerpt.clone())))
}

/// Returns the pattern to offer for a list whose wording is unknown, if a trial on the file reads
/// exactly the same moves and totals. Fails if a number outside the moves is in doubt too.
fn build_suggested_pattern(
    reading: &MoveReading,
    options: &MoveFormatOptions,
    puzzle: Puzzle,
    move_count: u128,
) -> Result<Option<String>, ParseError> {
    let mut wordings = vec![reading.pattern.as_str()];
    let mut totals = Vec::new();
    for stated in &reading.totals {
        let is_wrong =
            find_wrong_total(std::slice::from_ref(stated), puzzle, move_count)?.is_some();
        if is_wrong || stated.value.is_some_and(|total| total as u128 == move_count) {
            wordings.extend(Some(stated.wording.as_str()).filter(|wording| !wording.is_empty()));
            totals.push(stated.value);
        }
    }
    totals.dedup();
    let offer = wordings.join("{or}");
    let is_equivalent =
        |trial: PatternTrial| trial.move_count == move_count && trial.totals == totals;
    let is_offered = reading.sample.is_complete
        && !reading.pattern.contains('\u{fffd}')
        && try_pattern(&offer, reading, options, puzzle.target).is_some_and(is_equivalent);
    Ok(is_offered.then_some(offer))
}

/// The move count and totals from parsing the sample again with a suggested `--pattern`.
struct PatternTrial {
    move_count: u128,
    totals: Vec<Option<i64>>,
}

fn try_pattern(
    pattern: &str,
    reading: &MoveReading,
    options: &MoveFormatOptions,
    target: Peg,
) -> Option<PatternTrial> {
    let options = MoveFormatOptions {
        pattern: Some(Pattern::parse_move_pattern(pattern).ok()?),
        peg_names: options.peg_names.clone(),
    };
    let mut reader = MoveReader::new(reading.sample.text.as_bytes(), &options, target).ok()?;
    let move_count = std::iter::from_fn(|| reader.read_move().ok()?).count() as u128;
    Some(PatternTrial {
        move_count,
        totals: reader.finish().totals.iter().map(|total| total.value).collect(),
    })
}
