//! Finds the numbers that name the survivors.

use super::answer::NamedSurvivors;
use super::facts::CircleFacts;
use crate::parse::ParseError;
use crate::parse::orders::{NumberRole, Series};

/// A number, and the series that it is in.
type StatedNumber<'a> = (u32, &'a Series);

/// Returns the survivors that the series in `statements` name, or `None` if they only state
/// parameters. Fails if that is not exactly as many seats as the task has survivors.
pub(super) fn extract_survivors<'a>(
    statements: &[&'a Series],
    facts: &CircleFacts,
) -> Result<Option<NamedSurvivors<'a>>, ParseError> {
    let mut named = Vec::new();
    for line in
        statements.chunk_by(|left, right| left.excerpt.line_number == right.excerpt.line_number)
    {
        let numbers =
            line.iter().flat_map(|&series| series.values.iter().map(move |value| (value, series)));
        named.extend(remove_other_numbers(numbers.collect(), facts)?);
    }
    let Some(&(_, series)) = named.last() else { return Ok(None) };
    let mut seats: Vec<_> = named.iter().map(|&(value, _)| value).collect();
    seats.sort_unstable();
    seats.dedup();
    if seats.len() != facts.config.final_people_count() as usize {
        return Err(ParseError::AmbiguousSurvivor(series.excerpt.clone()));
    }
    Ok(Some(NamedSurvivors { seats, series, is_certain: true }))
}

/// Returns the `numbers` of one line without those that are something else, as the 7 and the 3 are in
/// `Of 7 people with step 3, number 4 survives`.
fn remove_other_numbers<'a>(
    numbers: Vec<StatedNumber<'a>>,
    facts: &CircleFacts,
) -> Result<Vec<StatedNumber<'a>>, ParseError> {
    let (others, mut seats): (Vec<_>, Vec<_>) =
        numbers.into_iter().partition(|(_, series)| series.label.is_not_seat());
    if seats.is_empty() {
        // The label may be misleading, as in `The survivor has index 4`.
        let is_unexplained = |&&(value, series): &&StatedNumber| {
            series.label.role == NumberRole::OtherQuantity
                && (!facts.is_parameter(value) || (others.len() == 1 && facts.is_survivor(value)))
        };
        return match others.iter().rfind(is_unexplained) {
            Some(&(value, series)) if !facts.is_survivor(value) => {
                Err(ParseError::AmbiguousSurvivor(series.excerpt.clone()))
            }
            survivor => Ok(Vec::from_iter(survivor.copied())),
        };
    }
    // Each parameter is stated once at most, and usually before the answer.
    let survivor_count = facts.config.final_people_count();
    let mut unstated = Vec::from(facts.get_main_parameters());
    unstated.push(survivor_count);
    unstated.retain(|&parameter| others.iter().all(|&(value, _)| value != parameter));
    let mut excess_count = seats.len().saturating_sub(survivor_count as usize);
    seats.retain(|&(value, series)| {
        let index = unstated.iter().position(|&parameter| parameter == value);
        let removed = index
            .filter(|_| excess_count > 0 && series.values.len() == 1)
            .map(|index| unstated.remove(index));
        excess_count -= usize::from(removed.is_some());
        removed.is_none()
    });
    Ok(seats)
}
