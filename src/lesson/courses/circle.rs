//! The pages of the Josephus circle course.

use std::ops::RangeInclusive;
use std::sync::Arc;

use fastrand::Rng;

use super::PageVariant;
use crate::app::CirclePanel::{self, List};
use crate::app::CircleStepSize::{Count, Person};
use crate::app::ExplanationStage::{self, Positions, PreviousPositions, Recurrence, Remainder};
use crate::i18n::Lang;
use crate::lesson::clip::Clip;
use crate::lesson::localized::{LocalizedString, localize};
use crate::lesson::page::{Answer, AnswerKind, Page, Question, WrongAnswerFeedback};
use crate::puzzle::josephus::{EliminationHistory, JosephusConfig, Passwords, Seat};

/// With no explanation panel selected, the elimination order is shown beside the picture.
const ORDER: CirclePanel = CirclePanel::None;

/// The people count and M of the circle that the pages without a question follow. Their texts name
/// its seats and positions.
const EXAMPLE_PEOPLE_COUNT: u32 = 5;
const EXAMPLE_COUNT: u64 = 3;

/// Returns the course's pages.
pub(super) fn build_pages(rng: &mut Rng, variant: PageVariant) -> Vec<Page> {
    let example = JosephusConfig::new(EXAMPLE_PEOPLE_COUNT, EXAMPLE_COUNT);
    let recurrence_step_page = match variant {
        PageVariant::Course => build_recurrence_step_page(&example, 1),
        PageVariant::Practice => {
            // The last addition of the recurrence must wrap around.
            let config = generate_config_where(rng, |config, inner_position| {
                u64::from(inner_position) + config.initial_count >= config.people_count.into()
            });
            build_recurrence_step_page(&config, 0)
        }
    };
    vec![
        Page::new(
            Lang::circle_intro_title,
            localize!(circle_intro_text),
            Clip::for_circle(&example, Person, ORDER),
        )
        .then_advance(1, localize!(circle_first_turn_text)),
        build_next_elimination_page(&generate_config(7..=8, rng)),
        Page::new(
            Lang::positions_title,
            localize!(positions_text),
            Clip::for_recurrence(&example, Positions),
        )
        .then_advance(1, localize!(renumbered_positions_text)),
        build_survivor_seat_page(generate_config_where(rng, |_, inner_position| {
            inner_position > 0
        })),
        Page::new(
            Lang::previous_positions_title,
            localize!(previous_positions_text),
            Clip::for_recurrence(&example, PreviousPositions).start_at(1),
        )
        .then_show(
            Clip::for_recurrence(&example, Remainder).start_at(1),
            localize!(remainder_text),
        ),
        build_recurrence_descent_page(&example),
        Page::new(
            Lang::recurrence_unwinding_title,
            localize!(two_people_text),
            Clip::for_recurrence(&example, ExplanationStage::Answer).start_at(3),
        )
        .then_show(
            Clip::for_recurrence(&example, ExplanationStage::Answer).start_at(2),
            localize!(three_people_text),
        ),
        recurrence_step_page,
        Page::new(
            Lang::recurrence_result_title,
            localize!(recurrence_result_text),
            Clip::for_recurrence(&example, Recurrence).start_at_end(),
        ),
        build_list_page(&example),
        build_changed_pointer_page(&generate_config(6..=7, rng)),
        build_passwords_page(&generate_password_config(rng)),
        build_step_count_page(&generate_password_config(rng)),
        Page::new(
            Lang::list_summary_title,
            localize!(list_summary_text),
            Clip::for_circle(&generate_password_config(rng), Count, List),
        ),
    ]
}

/// Returns a random circle with a people count in `people_counts` and an M of 3 or 4.
fn generate_config(people_counts: RangeInclusive<u32>, rng: &mut Rng) -> JosephusConfig {
    JosephusConfig::new(rng.u32(people_counts), rng.u64(3..=4))
}

/// Returns a random circle that satisfies `predicate`, whose second argument is J(n - 1).
fn generate_config_where(
    rng: &mut Rng,
    predicate: impl Fn(&JosephusConfig, u32) -> bool,
) -> JosephusConfig {
    loop {
        let config = JosephusConfig::new(rng.u32(6..=8), rng.u64(3..=5));
        if predicate(&config, compute_subproblem_survivor_position(&config)) {
            return config;
        }
    }
}

/// Returns a random circle whose passwords differ from the initial M and are less than one lap.
fn generate_password_config(rng: &mut Rng) -> JosephusConfig {
    let passwords = (0..6).map(|_| [2, 4, 5][rng.usize(..3)]).collect();
    JosephusConfig {
        passwords: Passwords::Listed(Arc::new(passwords)),
        ..JosephusConfig::new(6, 3)
    }
}

/// Returns J(n - 1): the survivor's position in the circle of `config` with one person fewer.
fn compute_subproblem_survivor_position(config: &JosephusConfig) -> u32 {
    let smaller_config = config.with_people(config.people_count - 1, Passwords::None);
    EliminationHistory::new(smaller_config).compute_survivor_position()
}

/// Returns the answer kind that accepts any seat that is occupied after `eliminated_count` turns.
fn build_seat_answer_kind(history: &EliminationHistory, eliminated_count: u32) -> AnswerKind {
    AnswerKind::Seat(history.iter_remaining_seats(eliminated_count).map(|seat| seat.0).collect())
}

fn get_answered_seat(answer: &Answer) -> Seat {
    Seat(answer.as_number() as u32)
}

/// Returns a page that asks who is eliminated in the third turn of `config`.
fn build_next_elimination_page(config: &JosephusConfig) -> Page {
    let eliminated_count: u32 = 2;
    let history = EliminationHistory::new(config.clone());
    let turn = history.get_turn_past_survivors(eliminated_count);
    let clip =
        |step_size| Clip::for_circle(config, step_size, ORDER).start_at(eliminated_count.into());
    let counting_clip = clip(Count);
    Page::new(Lang::next_elimination_title, localize!(next_elimination_text), clip(Count))
        .with_question(Question {
            prompt: localize!(next_elimination_question(turn.start_seat.0, turn.count)),
            answer_kind: build_seat_answer_kind(&history, eliminated_count),
            correct_answer: Answer::Number(turn.eliminated_seat.0.into()),
            explain_wrong_answer: Box::new(move |answer| {
                let seat = get_answered_seat(answer);
                let snapshot = history.get_snapshot(eliminated_count);
                let count = u64::from(snapshot.get_relative_position(turn.start_seat, seat)) + 1;
                if count < turn.count {
                    WrongAnswerFeedback::with_clip(
                        localize!(count_too_low_feedback(seat.0, count, turn.count)),
                        counting_clip.clone().play_steps(count.into(), 1.2),
                    )
                } else {
                    WrongAnswerFeedback::text_only(localize!(count_too_high_feedback(
                        seat.0, count, turn.count
                    )))
                }
            }),
            explanation: localize!(next_elimination_explanation(
                turn.eliminated_seat.0,
                turn.count,
                turn.start_seat.0
            )),
            answer_clip: clip(Person).play_steps(1, 0.4),
        })
}

/// Returns a page that asks whose `next` pointer changes in an elimination. It uses the first turn
/// in which the answer is not simply the preceding seat number.
fn build_changed_pointer_page(config: &JosephusConfig) -> Page {
    let history = EliminationHistory::new(config.clone());
    let follows_empty_seat = |&turn_index: &u32| {
        let Seat(seat) = history.get_turn_past_survivors(turn_index).eliminated_seat;
        seat == 1 || !history.get_snapshot(turn_index).is_occupied(Seat(seat - 1))
    };
    let turn_index = (0..config.people_count)
        .find(follows_empty_seat)
        .expect("the last person has no neighbors");
    let turn = history.get_turn_past_survivors(turn_index);
    let eliminated = turn.eliminated_seat;
    let [predecessor, successor] = [turn.people_count, 2]
        .map(|count| history.get_snapshot(turn_index).find_counted_seat(eliminated, count.into()));
    // One count step removes the previously unlinked node from the list panel.
    let one_step_clip = |step_size| {
        Clip::for_circle(config, step_size, List).start_at(turn_index.into()).step_forward(1)
    };
    let page = Page::new(
        Lang::changed_pointer_title,
        localize!(changed_pointer_text),
        one_step_clip(Count),
    );
    page.with_question(Question {
        prompt: localize!(changed_pointer_question(eliminated.0)),
        answer_kind: build_seat_answer_kind(&history, turn_index),
        correct_answer: Answer::Number(predecessor.0.into()),
        explain_wrong_answer: Box::new(move |answer| {
            let seat = get_answered_seat(answer);
            let next_seat = history.get_snapshot(turn_index).find_counted_seat(seat, 2);
            WrongAnswerFeedback::text_only(if seat == eliminated {
                localize!(own_pointer_feedback(seat.0))
            } else {
                localize!(unchanged_pointer_feedback(seat.0, next_seat.0, eliminated.0))
            })
        }),
        explanation: localize!(changed_pointer_explanation(
            predecessor.0,
            eliminated.0,
            successor.0
        )),
        answer_clip: one_step_clip(Person),
    })
}

/// Returns feedback that plays from the first elimination until the seat in `answer` is
/// eliminated, and ends with `hint`.
fn explain_wrong_survivor(
    config: &JosephusConfig,
    answer: &Answer,
    hint: &LocalizedString,
) -> WrongAnswerFeedback {
    let (history, seat) = (EliminationHistory::new(config.clone()), get_answered_seat(answer));
    let turn_number =
        history.iter_remaining_seats(0).take_while(|&other| other != seat).count() as u128 + 1;
    WrongAnswerFeedback::with_clip(
        LocalizedString::new(|lang| {
            lang.seat_eliminated_feedback(seat.0, turn_number, hint.get(lang))
        }),
        Clip::for_circle(config, Person, ORDER).start_at(1).play_until(turn_number, 1.2),
    )
}

/// Returns a page that gives the survivor's position after the first turn, and asks for the seat.
fn build_survivor_seat_page(config: JosephusConfig) -> Page {
    let history = EliminationHistory::new(config.clone());
    let position = compute_subproblem_survivor_position(&config);
    let Seat(start_seat) = history.get_turn_past_survivors(1).start_seat;
    let Seat(survivor) = history.last_seat();
    // With count steps the hand rests on the person at position 0, not on the eliminated person.
    let [question_clip, clip] =
        [Count, Person].map(|step_size| Clip::for_circle(&config, step_size, ORDER).start_at(1));
    let hint = localize!(survivor_seat_feedback(start_seat, position));
    let text = localize!(survivor_seat_text);
    Page::new(Lang::survivor_seat_title, text, question_clip).with_question(Question {
        prompt: localize!(survivor_seat_question(config.people_count - 1, position, start_seat)),
        answer_kind: build_seat_answer_kind(&history, 1),
        correct_answer: Answer::Number(survivor.into()),
        explain_wrong_answer: Box::new(move |answer| {
            explain_wrong_survivor(&config, answer, &hint)
        }),
        explanation: localize!(survivor_seat_explanation(survivor, position, start_seat)),
        answer_clip: clip.play_to_end(1.0),
    })
}

/// Returns a page that steps through the calls of J(n) for the example circle, down to J(1).
fn build_recurrence_descent_page(example: &JosephusConfig) -> Page {
    let clip = Clip::for_recurrence(example, Recurrence);
    Page::new(Lang::recurrence_intro_title, localize!(recurrence_intro_text), clip)
        .then_advance(1, localize!(recurrence_first_call_text))
        .then_advance(1, localize!(recurrence_call_text(4, 3)))
        .then_advance(1, localize!(recurrence_call_text(3, 2)))
        .then_advance(1, localize!(recurrence_base_case_text))
}

/// Returns a page that gives J(n - 1) and asks for J(n), for the n people who remain in `config`
/// after `eliminated_count` turns.
fn build_recurrence_step_page(config: &JosephusConfig, eliminated_count: u32) -> Page {
    let (people_count, count) = (config.people_count - eliminated_count, config.initial_count);
    let remaining_config = config.with_people(people_count, Passwords::None);
    let inner_position = compute_subproblem_survivor_position(&remaining_config);
    let position = EliminationHistory::new(remaining_config).compute_survivor_position();
    let Seat(survivor) = EliminationHistory::new(config.clone()).last_seat();
    // The recurrence panel would show the survivor's position.
    let clip = Clip::for_circle(config, Count, ORDER).start_at(eliminated_count.into());
    Page::new(Lang::recurrence_step_title, localize!(recurrence_step_text), clip).with_question(
        Question {
            prompt: localize!(recurrence_step_question(
                count,
                people_count - 1,
                inner_position,
                people_count
            )),
            answer_kind: AnswerKind::Number,
            correct_answer: Answer::Number(position.into()),
            explain_wrong_answer: Box::new(move |answer| {
                WrongAnswerFeedback::text_only(if answer.as_number() >= people_count.into() {
                    localize!(position_out_of_range_feedback(people_count - 1, people_count))
                } else {
                    localize!(wrong_position_feedback(inner_position, count, people_count))
                })
            }),
            explanation: localize!(recurrence_step_explanation(
                people_count,
                inner_position,
                count,
                position,
                survivor
            )),
            answer_clip: Clip::for_recurrence(config, ExplanationStage::Answer)
                .start_at(eliminated_count.into()),
        },
    )
}

/// Returns a page that steps through the statements of the list program for the example circle.
fn build_list_page(example: &JosephusConfig) -> Page {
    let clip = Clip::for_circle(example, Count, List);
    Page::new(Lang::list_title, localize!(list_nodes_text), clip.clone())
        .then_show(clip.clone(), localize!(list_pointers_text))
        .then_advance(1, localize!(list_repeat_text))
        .then_advance(1, localize!(list_advance_text))
        .then_advance(1, localize!(list_unlink_text))
        .then_advance(1, localize!(list_resume_text))
        .then_show(clip.start_at_end(), localize!(list_loop_text))
}

/// Returns a page that shows how the first password of `config` becomes M.
fn build_passwords_page(config: &JosephusConfig) -> Page {
    let history = EliminationHistory::new(config.clone());
    let [first_turn, second_turn] = [0, 1].map(|index| history.get_turn_past_survivors(index));
    let clip = Clip::for_circle(config, Person, List);
    Page::new(Lang::passwords_intro_title, localize!(passwords_intro_text), clip).then_advance(
        1,
        localize!(password_read_text(first_turn.eliminated_seat.0, second_turn.count)),
    )
}

/// Returns a page that asks how many steps `p` takes in the second turn of `config`.
fn build_step_count_page(config: &JosephusConfig) -> Page {
    let history = EliminationHistory::new(config.clone());
    let turn = history.get_turn_past_survivors(1);
    let (Seat(start_seat), step_count) = (turn.start_seat, u128::from(turn.count) - 1);
    // One count step moves `p` from the unlinked node to the person who counts first.
    let clip =
        Clip::for_circle(config, Count, List).start_at(1).step_forward(1).skip_step_animation();
    let page = Page::new(Lang::pointer_steps_title, localize!(pointer_steps_text), clip.clone());
    page.with_question(Question {
        prompt: localize!(pointer_steps_question(turn.count, start_seat)),
        answer_kind: AnswerKind::Number,
        correct_answer: Answer::Number(step_count),
        explain_wrong_answer: Box::new(move |answer| {
            let guess = answer.as_number();
            WrongAnswerFeedback::text_only(localize!(pointer_steps_feedback(
                start_seat,
                guess,
                guess + 1
            )))
        }),
        explanation: localize!(pointer_steps_explanation(step_count, turn.eliminated_seat.0)),
        answer_clip: clip.play_steps(step_count, 0.8),
    })
}
