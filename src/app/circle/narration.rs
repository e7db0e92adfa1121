//! The narration of the circle: one sentence on the last event, and one that explains it.

use super::explanation::ExplanationStage;
use super::frame_state::{CircleFrameState, TurnPhase};
use super::panel::CirclePanel;
use super::steps::CircleStepSize;
use crate::app::message::{Message, MessageKind};
use crate::app::playback::Playback;
use crate::app::steps::PlaybackPosition;
use crate::i18n::{Lang, Noun, format_grouped, format_to_width};
use crate::puzzle::josephus::{EliminationHistory, Seat, Turn};

/// The maximum number of survivors whose seats are listed.
const MAX_LISTED_SURVIVORS: u32 = 5;
/// The largest number for which an elimination is described in full. With larger numbers the
/// second sentence would not fit.
const MAX_DETAILED_NUMBER: u64 = 99;
/// The width above which a count is written in scientific notation.
const MAX_NUMBER_WIDTH: usize = 9;

/// The two sentences of the circle's narration.
struct Sentences {
    event: String,
    explanation: String,
}

/// Explains the state of the circle at the playback position.
pub(super) struct CircleNarrator<'a> {
    pub(super) history: &'a EliminationHistory,
    pub(super) playback: &'a Playback,
    pub(super) step_size: CircleStepSize,
    /// The selected panel, which the second sentence explains.
    pub(super) panel: CirclePanel,
    pub(super) lang: Lang,
}

impl CircleNarrator<'_> {
    /// Returns the messages for `frame`. They never reveal an elimination before the picture does.
    pub(super) fn narrate(&self, frame: CircleFrameState) -> Vec<Message> {
        let Self { history, playback, step_size, panel, lang } = *self;
        let PlaybackPosition { completed, substep } = playback.position();
        let is_picture_behind = u128::from(frame.eliminated_count) < completed;
        let mut event_kind = MessageKind::Plain;
        let sentences = match (history.get_turn(completed as u32), frame.turn) {
            _ if playback.is_too_fast_to_read() => Sentences {
                event: lang.circle_summary_message().into(),
                explanation: match panel {
                    CirclePanel::List => lang.list_summary_message().into(),
                    _ => lang.recurrence_summary_message().into(),
                },
            },
            (_, Some((turn, phase))) if is_picture_behind => {
                // In auto play the previous sentences stay, so that there is time to read them.
                let keeps_sentences = playback.is_playing() && step_size != CircleStepSize::Count;
                let Some(previous) = playback.previous_position().filter(|_| keeps_sentences)
                else {
                    return vec![Message::plain(self.describe_running_turn(turn, phase))];
                };
                self.describe_turn_start(history.get_turn_past_survivors(previous.completed as u32))
            }
            (None, _) => {
                event_kind = MessageKind::Success;
                self.describe_survivors()
            }
            (Some(turn), _) if substep > 0 => self.describe_single_count(turn, substep),
            (Some(turn), _) => self.describe_turn_start(turn),
        };
        vec![Message::new(sentences.event, event_kind), Message::plain(sentences.explanation)]
    }

    /// Returns the sentences shown before `turn`: the rules, or else the result of the last step.
    fn describe_turn_start(&self, turn: Turn) -> Sentences {
        let Self { history, playback, .. } = *self;
        let eliminated_count = history.config().people_count - turn.people_count;
        if eliminated_count == 0 {
            return self.describe_rules(turn);
        }
        if self.step_size == CircleStepSize::Lap {
            let previous_laps = playback.count_steps_between(0, eliminated_count.into()) - 1;
            let lap_start = playback.count_completed_after_steps(0, previous_laps) as u32;
            return Sentences {
                event: self.describe_lap(lap_start, eliminated_count),
                explanation: self.describe_subproblem(turn),
            };
        }
        let previous_turn = history.get_turn_past_survivors(eliminated_count - 1);
        let stage = match turn.people_count {
            1 => ExplanationStage::SmallerCircle,
            _ => ExplanationStage::for_turn(eliminated_count),
        };
        Sentences {
            event: self.describe_elimination(previous_turn, eliminated_count == 1),
            explanation: match self.panel {
                CirclePanel::List => self.describe_unlink(previous_turn, turn),
                CirclePanel::Recursion => self.explain_stage(stage, previous_turn, turn),
                CirclePanel::Digits | CirclePanel::None => self.describe_subproblem(turn),
            },
        }
    }

    /// Returns a sentence about the link that changed between the `previous` and `next` turns.
    fn describe_unlink(&self, previous: Turn, next: Turn) -> String {
        let eliminated = self.format_seat(previous.eliminated_seat);
        let predecessor = self.format_seat(self.find_counted_seat(next, next.people_count.into()));
        match next.people_count {
            1 => self.lang.last_unlink_message(eliminated, predecessor),
            _ => {
                self.lang.unlink_message(eliminated, predecessor, self.format_seat(next.start_seat))
            }
        }
    }

    fn describe_rules(&self, first_turn: Turn) -> Sentences {
        let (config, lang) = (self.history.config(), self.lang);
        let question = match config.survivor_count {
            0 | 1 => lang.survivor_question().into(),
            survivor_count => lang.survivors_question(format_grouped(survivor_count)),
        };
        Sentences {
            event: lang.counting_rule_message(
                self.format_seat(first_turn.start_seat),
                format_count(first_turn.count),
            ),
            explanation: if config.has_passwords() {
                lang.password_rule_message(question)
            } else {
                question
            },
        }
    }

    /// Returns the sentence shown during `phase` of `turn`, before the animation has reached the
    /// playback position.
    fn describe_running_turn(&self, turn: Turn, phase: TurnPhase) -> String {
        let (lang, seat) = (self.lang, self.format_seat(turn.eliminated_seat));
        let password = self.history.config().get_password(turn.eliminated_seat);
        let previous = self.playback.previous_position().unwrap_or_default();
        let count = format_count(turn.count);
        match (phase, password) {
            _ if self.playback.completed_count() > previous.completed + 1 => {
                lang.running_lap_message().into()
            }
            (TurnPhase::ReadingPassword(_), Some(password)) => {
                lang.reading_password_message(seat, count, format_count(password))
            }
            _ if previous.substep + 1 == turn.count => lang.seat_counts_message(seat, count),
            _ => self.describe_running_count(turn),
        }
    }

    /// Returns the sentence shown while the count of `turn` is being animated.
    fn describe_running_count(&self, turn: Turn) -> String {
        let lang = self.lang;
        match turn.count_full_laps() {
            0 => lang.counting_message(format_count(turn.count)),
            lap_count => lang.counting_laps_message(
                format_count(turn.count),
                lang.format_quantity(format_count(lap_count), Noun::Lap),
                format_grouped(turn.people_count),
                format_grouped(turn.last_lap_count()),
            ),
        }
    }

    /// Returns the sentences for the person who says `count`, which is less than the M of `turn`.
    fn describe_single_count(&self, turn: Turn, count: u64) -> Sentences {
        let lang = self.lang;
        let seat = self.find_counted_seat(turn, count);
        let explanation = if count <= turn.people_count.into() {
            lang.count_continues_message(format_count(turn.count))
        } else {
            lang.count_wrapped_message(
                format_count(turn.count),
                format_grouped(turn.last_lap_count()),
            )
        };
        Sentences {
            event: lang.seat_counts_message(self.format_seat(seat), format_count(count)),
            explanation,
        }
    }

    fn describe_elimination(&self, turn: Turn, is_first_turn: bool) -> String {
        let (lang, count) = (self.lang, turn.count);
        let seat = self.format_seat(turn.eliminated_seat);
        let password = self.history.config().get_password(turn.eliminated_seat);
        let largest_number = count.max(turn.people_count.into()).max(password.unwrap_or(0));
        match password {
            None if count <= MAX_DETAILED_NUMBER => lang.eliminated_message(seat, count),
            Some(password) if largest_number <= MAX_DETAILED_NUMBER && is_first_turn => {
                lang.first_password_message(seat, count, password)
            }
            Some(password) if largest_number <= MAX_DETAILED_NUMBER => {
                lang.count_changed_message(seat, count, password)
            }
            _ => lang.eliminated_short_message(seat),
        }
    }

    /// Returns a sentence about the eliminations of the turns with indexes `start..end`.
    fn describe_lap(&self, start: u32, end: u32) -> String {
        let [first_seat, last_seat] = [start, end - 1].map(|index| {
            self.format_seat(self.history.get_turn_past_survivors(index).eliminated_seat)
        });
        match end - start {
            1 => self.lang.single_elimination_lap_message(first_seat),
            count => self.lang.lap_summary_message(format_grouped(count), first_seat, last_seat),
        }
    }

    /// Returns a sentence about the smaller circle, or the base case, that `turn` starts with.
    fn describe_subproblem(&self, turn: Turn) -> String {
        let start_seat = self.format_seat(turn.start_seat);
        match turn.people_count {
            1 if self.panel == CirclePanel::Recursion => {
                self.lang.circle_base_case_message(start_seat)
            }
            1 => self.lang.last_person_message(start_seat),
            people_count => {
                self.lang.smaller_circle_message(format_grouped(people_count), start_seat)
            }
        }
    }

    /// Returns the sentence for `stage`, using the numbers of the `previous` and `next` turns.
    fn explain_stage(&self, stage: ExplanationStage, previous: Turn, next: Turn) -> String {
        let (lang, count) = (self.lang, format_count(previous.count));
        let start_seat = self.format_seat(next.start_seat);
        let to_previous_position = |position: u32| {
            (u64::from(position) + previous.count) % u64::from(previous.people_count)
        };
        match stage {
            ExplanationStage::SmallerCircle => self.describe_subproblem(next),
            ExplanationStage::Positions => {
                let second_seat = self.format_seat(self.find_counted_seat(next, 2));
                lang.position_definition_message(start_seat, second_seat)
            }
            ExplanationStage::PreviousPositions => {
                lang.position_shift_message(start_seat, to_previous_position(0))
            }
            ExplanationStage::Remainder => {
                // The last position is the most likely to wrap around.
                let position = next.people_count - 1;
                lang.position_remainder_message(
                    count,
                    position,
                    previous.people_count,
                    to_previous_position(position),
                )
            }
            ExplanationStage::Recurrence | ExplanationStage::Answer => {
                lang.recurrence_step_message(previous.people_count, next.people_count, count)
            }
        }
    }

    /// Returns the sentences for the end: who survives, and how the recurrence finds them.
    fn describe_survivors(&self) -> Sentences {
        let Self { history, lang, .. } = *self;
        let config = history.config();
        let first_survivor = self.format_seat(history.find_first_survivor());
        let event = match config.survivor_count {
            0 | 1 => lang.single_survivor_message(&first_survivor),
            2..=MAX_LISTED_SURVIVORS => {
                let mut seats: Vec<_> = history.iter_remaining_seats(config.turn_count()).collect();
                seats.sort_unstable();
                let numbers: Vec<_> = seats
                    .into_iter()
                    .map(|seat| config.get_seat_number(seat).to_string())
                    .collect();
                let last_index = numbers.len() - 1;
                lang.survivor_list_message(
                    numbers[..last_index].join(lang.list_separator()),
                    &numbers[last_index],
                )
            }
            count => lang
                .survivor_count_message(lang.format_quantity(format_grouped(count), Noun::Person)),
        };
        let position = history.compute_survivor_position();
        let explanation = match config.survivor_count {
            0 | 1 if self.panel == CirclePanel::List => lang.single_node_message().into(),
            count if self.panel == CirclePanel::List => {
                lang.remaining_nodes_message(format_grouped(count))
            }
            0 | 1 => lang.recurrence_result_message(config.people_count, position, first_survivor),
            count => {
                lang.traced_survivor_message(first_survivor, count, config.people_count, position)
            }
        };
        Sentences { event, explanation }
    }

    /// Returns the seat of the person who says `count` in `turn`.
    fn find_counted_seat(&self, turn: Turn, count: u64) -> Seat {
        let eliminated_count = self.history.config().people_count - turn.people_count;
        self.history.get_snapshot(eliminated_count).find_counted_seat(turn.start_seat, count)
    }

    fn format_seat(&self, seat: Seat) -> String {
        format_grouped(self.history.config().get_seat_number(seat))
    }
}

fn format_count(count: u64) -> String {
    format_to_width(count, MAX_NUMBER_WIDTH)
}
