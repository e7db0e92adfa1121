//! The pages of the Tower of Hanoi course.

use fastrand::Rng;

use super::PageVariant;
use crate::app::TowersPanel::{self, Log, Recursion, Tree};
use crate::app::TowersStepSize::{Call, Move, Tower};
use crate::app::{Replay, TowersScene};
use crate::checker::moves::MoveTask;
use crate::i18n::{Lang, Phrase};
use crate::lesson::clip::Clip;
use crate::lesson::localized::{LocalizedString, localize};
use crate::lesson::page::{Answer, AnswerKind, Page, Question, WrongAnswerFeedback};
use crate::parse::moves::MoveFormatOptions;
use crate::puzzle::hanoi::program::{Instruction, Program};
use crate::puzzle::hanoi::trial::Trial;
use crate::puzzle::hanoi::{MAX_DISCS, Operation, Peg, Puzzle, Rule, Transfer};

/// With no explanation panel selected, the per-disc move counters are shown beside the picture.
const COUNTERS: TowersPanel = TowersPanel::None;

/// The indexes of the two recursive calls among the three lines of the classic rule.
const FIRST_CALL_LINE: usize = 0;
const SECOND_CALL_LINE: usize = 2;

/// Returns the course's pages.
pub(super) fn build_pages(rng: &mut Rng, variant: PageVariant) -> Vec<Page> {
    let target = if variant == PageVariant::Course { Peg::C } else { Peg::B };
    let [two_discs, three_discs] = [2, 3].map(|count| Puzzle { target, ..classic_puzzle(count) });
    vec![
        Page::new(
            Lang::towers_intro_title,
            localize!(towers_intro_text),
            Clip::for_towers(classic_puzzle(4), Move, COUNTERS).play_to_end(1.2),
        ),
        build_solve_page(
            Lang::two_discs_title,
            localize!(two_discs_text),
            Lang::two_discs_explanation,
            two_discs,
        ),
        build_solve_page(
            Lang::three_discs_title,
            localize!(three_discs_text),
            Lang::three_discs_explanation,
            three_discs,
        ),
        build_spare_peg_page(generate_puzzle(rng.u8(4..=5), rng)),
        build_plan_page(),
        build_code_page(),
        build_first_call_page(generate_puzzle(4, rng)),
        build_second_call_page(generate_puzzle(4, rng)),
        build_stack_growth_page(three_discs),
        build_base_case_page(three_discs, rng),
        build_return_page(three_discs, rng),
        build_stack_unwinding_page(three_discs),
        build_move_count_page(classic_puzzle(rng.u8(4..=6))),
        build_sixty_four_discs_page(),
        Page::new(
            Lang::towers_summary_title,
            localize!(towers_summary_text),
            Clip::for_towers(three_discs, Call, Recursion),
        ),
    ]
}

fn classic_puzzle(disc_count: u8) -> Puzzle {
    Puzzle { disc_count, rule: Rule::Classic, target: Peg::C }
}

/// Returns a classic puzzle of `disc_count` discs whose target is randomly peg B or C.
fn generate_puzzle(disc_count: u8, rng: &mut Rng) -> Puzzle {
    Puzzle { target: if rng.bool() { Peg::B } else { Peg::C }, ..classic_puzzle(disc_count) }
}

fn count_solution_moves(puzzle: Puzzle) -> u128 {
    puzzle.solve().move_count()
}

/// Returns the recursive call on line `line_index` (0 or 2) of `caller` under the classic rule.
fn get_subcall(caller: Transfer, line_index: usize) -> Transfer {
    match caller.get_operation(Rule::Classic, line_index) {
        Operation::Call(call) => call,
        Operation::Move(_) => unreachable!("line {line_index} of the classic rule is not a call"),
    }
}

/// Returns the number of call steps that `call` takes: an entry, a move and a return for each move.
fn count_call_steps(call: Transfer) -> u128 {
    3 * call.count_moves(Rule::Classic)
}

/// Returns `call` as source text with its argument values, such as `hanoi(2, A, C, B)`.
fn format_call(call: Transfer) -> String {
    format!("hanoi({}, {}, {}, {})", call.disc_count, call.from, call.via(), call.to)
}

/// Returns the open calls when the first disc of `puzzle` moves, outermost first. `puzzle` must
/// have three discs.
fn list_first_calls(puzzle: Puzzle) -> [Transfer; 3] {
    let root = puzzle.root_transfer();
    let middle = get_subcall(root, FIRST_CALL_LINE);
    [root, middle, get_subcall(middle, FIRST_CALL_LINE)]
}

/// Returns a clip of the code and call stack of `puzzle`, paused after `step_count` call steps.
fn build_stack_clip(puzzle: Puzzle, step_count: u128) -> Clip {
    Clip::for_towers(puzzle, Call, Recursion).step_forward(step_count).skip_step_animation()
}

/// Returns a page that asks the student to solve `puzzle` manually.
fn build_solve_page(
    title: Phrase,
    text: LocalizedString,
    explanation: Phrase,
    puzzle: Puzzle,
) -> Page {
    let min_moves = count_solution_moves(puzzle);
    Page::new(title, text, Clip::for_manual_play(puzzle)).with_question(Question {
        prompt: localize!(solve_towers_question(puzzle.disc_count, puzzle.target)),
        answer_kind: AnswerKind::SolvePuzzle,
        correct_answer: Answer::Solved(min_moves),
        explain_wrong_answer: Box::new(|_| unreachable!("Answer::Solved is the only answer")),
        explanation: LocalizedString::new(|lang| {
            lang.solve_towers_explanation(min_moves, explanation(lang))
        }),
        answer_clip: Clip::for_towers(puzzle, Move, Log).play_to_end(1.0),
    })
}

/// Returns a page that asks where the smaller discs must be when the largest disc of `puzzle` moves.
fn build_spare_peg_page(puzzle: Puzzle) -> Page {
    let Puzzle { disc_count, target, .. } = puzzle;
    let first_call = get_subcall(puzzle.root_transfer(), FIRST_CALL_LINE);
    let clip = Clip::for_manual_play(puzzle);
    Page::new(Lang::spare_peg_title, localize!(spare_peg_text), clip).with_question(Question {
        prompt: localize!(spare_peg_question(disc_count, target, first_call.disc_count)),
        answer_kind: AnswerKind::Peg,
        correct_answer: Answer::Pegs(vec![first_call.to]),
        explain_wrong_answer: Box::new(move |answer| match answer.as_pegs() {
            [Peg::A] => {
                WrongAnswerFeedback::text_only(localize!(disc_covered_feedback(disc_count)))
            }
            _ => WrongAnswerFeedback::with_clip(
                localize!(target_blocked_feedback(disc_count, target)),
                build_blocked_target_clip(puzzle),
            ),
        }),
        explanation: localize!(spare_peg_explanation(
            first_call.to,
            disc_count,
            first_call.count_moves(puzzle.rule)
        )),
        answer_clip: Clip::for_towers(puzzle, Tower, Log).play_steps(1, 0.6),
    })
}

/// Returns a replay in which the smaller discs move to the target first and block the largest.
fn build_blocked_target_clip(puzzle: Puzzle) -> Clip {
    const CLIP_SECONDS: f64 = 3.0;
    let Puzzle { disc_count, rule, target } = puzzle;
    let subpuzzle = Puzzle { disc_count: disc_count - 1, ..puzzle };
    let moves = subpuzzle.solve().iter_moves(0).map(|disc_move| (disc_move.from, disc_move.to));
    let lines = moves.chain([(Peg::A, target)]).map(|(from, to)| format!("{from} -> {to}\n"));
    let text: String = lines.collect();
    let task = MoveTask { disc_count: Some(disc_count), rule, target };
    let replay = Replay::load(text.as_bytes(), &MoveFormatOptions::default(), task)
        .expect("the text is a valid move list");
    Clip::from(TowersScene::from_replay(replay))
        .play_to_end(count_solution_moves(subpuzzle) as f64 / CLIP_SECONDS)
}

/// Returns a page that steps through the three parts of the solution.
fn build_plan_page() -> Page {
    let puzzle = classic_puzzle(4);
    let subtower_moves = count_solution_moves(classic_puzzle(3));
    Page::new(Lang::plan_title, localize!(plan_text), Clip::for_towers(puzzle, Tower, Tree))
        .then_advance(1, localize!(plan_aside_text(subtower_moves)))
        .then_advance(1, localize!(plan_across_text(subtower_moves + 1)))
        .then_advance(1, localize!(plan_on_top_text(count_solution_moves(puzzle))))
}

/// Returns a page that steps over the three lines of the root call, and derives their arguments.
fn build_code_page() -> Page {
    let puzzle = classic_puzzle(3);
    let root = puzzle.root_transfer();
    let subcall_steps = count_call_steps(get_subcall(root, FIRST_CALL_LINE));
    Page::new(
        Lang::code_title,
        localize!(code_text(format_call(root))),
        build_stack_clip(puzzle, 0),
    )
    .then_advance(subcall_steps, localize!(code_first_call_text))
    .then_advance(1, localize!(code_move_text))
    .then_advance(subcall_steps, localize!(code_second_call_text))
}

fn build_first_call_page(puzzle: Puzzle) -> Page {
    let question = build_arguments_question(
        puzzle,
        FIRST_CALL_LINE,
        localize!(first_call_arguments_question(puzzle.disc_count - 1, puzzle.disc_count)),
        localize!(first_call_goal_feedback(puzzle.disc_count)),
        localize!(first_call_explanation),
    );
    let clip = Clip::for_towers(puzzle, Move, Recursion);
    Page::new(Lang::first_call_title, localize!(first_call_text), clip).with_question(question)
}

fn build_second_call_page(puzzle: Puzzle) -> Page {
    let question = build_arguments_question(
        puzzle,
        SECOND_CALL_LINE,
        localize!(second_call_arguments_question(puzzle.disc_count - 1, puzzle.disc_count)),
        localize!(second_call_goal_feedback(puzzle.disc_count)),
        localize!(second_call_explanation),
    );
    let first_call = get_subcall(puzzle.root_transfer(), FIRST_CALL_LINE);
    let clip =
        Clip::for_towers(puzzle, Move, Recursion).start_at(first_call.count_moves(puzzle.rule) + 1);
    let text = localize!(second_call_text(puzzle.disc_count));
    Page::new(Lang::second_call_title, text, clip).with_question(question)
}

/// Returns a question that asks for the peg arguments on line `line_index` of the root call of
/// `puzzle`. `goal_feedback` is the response to a wrong last argument.
fn build_arguments_question(
    puzzle: Puzzle,
    line_index: usize,
    prompt: LocalizedString,
    goal_feedback: LocalizedString,
    explanation: LocalizedString,
) -> Question {
    let caller = puzzle.root_transfer();
    let call = get_subcall(caller, line_index);
    let call_steps = count_call_steps(call);
    let preceding_steps = if line_index == FIRST_CALL_LINE { 0 } else { call_steps + 1 };
    Question {
        prompt,
        answer_kind: AnswerKind::CallArguments(caller),
        correct_answer: Answer::Pegs(vec![call.from, call.via(), call.to]),
        explain_wrong_answer: Box::new(move |answer| {
            let text = match *answer.as_pegs() {
                [peg, ..] if peg != call.from => localize!(wrong_start_peg_feedback(peg)),
                [.., peg] if peg != call.to => goal_feedback.clone(),
                _ => localize!(wrong_spare_peg_feedback),
            };
            WrongAnswerFeedback::with_clip(
                text,
                build_wrong_call_clip(puzzle, line_index, answer.as_pegs()),
            )
        }),
        explanation,
        answer_clip: build_stack_clip(puzzle, preceding_steps).step_forward(call_steps),
    }
}

/// Returns a run of the function whose call on line `line_index` passes the roles that `pegs` have in
/// the root call of `puzzle`, up to its illegal move.
fn build_wrong_call_clip(puzzle: Puzzle, line_index: usize, pegs: &[Peg]) -> Clip {
    const STEPS_PER_SECOND: f64 = 2.0;
    let mut program = Program::build_correct(puzzle);
    let pegs = std::array::from_fn(|index| puzzle.root_transfer().find_role(pegs[index]));
    program.body.recursive_case[line_index] = Instruction::Call { decrement: 1, pegs };
    Clip::from(TowersScene::from_trial(&program, Trial::run(&program, puzzle)))
        .play_to_end(STEPS_PER_SECOND)
}

/// Returns a page that steps through the calls of a three-disc `puzzle` down to the base case.
fn build_stack_growth_page(puzzle: Puzzle) -> Page {
    let [root, middle, base] = list_first_calls(puzzle).map(format_call);
    let text = localize!(stack_root_text(&root));
    Page::new(Lang::stack_growth_title, text, build_stack_clip(puzzle, 0))
        .then_advance(1, localize!(stack_second_call_text(&middle)))
        .then_advance(1, localize!(stack_third_call_text(&base)))
}

/// Returns a page that asks what the first base case of a three-disc `puzzle` does.
fn build_base_case_page(puzzle: Puzzle, rng: &mut Rng) -> Page {
    let [.., base] = list_first_calls(puzzle);
    let zero_call = Transfer { disc_count: 0, from: base.from, to: base.via() };
    let build_move_label = |to| LocalizedString::new(|_| format!("move({}, {to})", base.from));
    let clip = build_stack_clip(puzzle, 2);
    let question = Question::from_choices(
        localize!(base_case_question(format_call(base))),
        build_move_label(base.to),
        [
            (build_move_label(base.via()), localize!(base_case_peg_feedback(base.via()))),
            (LocalizedString::new(|_| format_call(zero_call)), localize!(zero_call_feedback)),
        ],
        localize!(base_case_explanation),
        clip.step_forward(1),
        rng,
    );
    Page::new(Lang::base_case_title, localize!(base_case_text), clip).with_question(question)
}

/// Returns a page that asks what runs after the first return of a three-disc `puzzle`.
fn build_return_page(puzzle: Puzzle, rng: &mut Rng) -> Page {
    let [root, middle, base] = list_first_calls(puzzle);
    let clip = build_stack_clip(puzzle, 4);
    let question = Question::from_choices(
        localize!(return_question(format_call(base))),
        localize!(move_disc_label(middle.disc_count)),
        [
            (
                localize!(move_disc_label(root.disc_count)),
                localize!(outer_call_feedback(format_call(root))),
            ),
            (localize!(program_end_label), localize!(program_end_feedback)),
        ],
        localize!(return_explanation(format_call(middle))),
        clip.step_forward(1),
        rng,
    );
    Page::new(Lang::return_title, localize!(return_text), clip).with_question(question)
}

/// Returns a page that steps through a three-disc `puzzle` from its second move to its end.
fn build_stack_unwinding_page(puzzle: Puzzle) -> Page {
    let [root, middle, _] = list_first_calls(puzzle);
    let [base, last_call] = [middle, root].map(|caller| get_subcall(caller, SECOND_CALL_LINE));
    let text = localize!(unwinding_call_text(format_call(base)));
    Page::new(Lang::stack_unwinding_title, text, build_stack_clip(puzzle, 6))
        .then_advance(2, localize!(unwinding_base_case_text))
        .then_advance(1, localize!(unwinding_return_text(format_call(middle))))
        .then_advance(1, localize!(unwinding_move_text(format_call(root))))
        .then_advance(
            count_call_steps(last_call),
            localize!(unwinding_end_text(format_call(last_call), count_solution_moves(puzzle))),
        )
}

/// Returns a page that gives the move count of `puzzle` and asks for that with one more disc.
fn build_move_count_page(puzzle: Puzzle) -> Page {
    let larger_puzzle = Puzzle { disc_count: puzzle.disc_count + 1, ..puzzle };
    let [given_count, correct_count] = [puzzle, larger_puzzle].map(count_solution_moves);
    let clip = Clip::for_towers(puzzle, Tower, Tree).start_at_end();
    Page::new(Lang::move_count_title, localize!(move_count_text), clip).with_question(Question {
        prompt: localize!(move_count_question(
            puzzle.disc_count,
            given_count,
            larger_puzzle.disc_count
        )),
        answer_kind: AnswerKind::Number,
        correct_answer: Answer::Number(correct_count),
        explain_wrong_answer: Box::new(move |answer| match answer.as_number() {
            guess if guess < correct_count => WrongAnswerFeedback::with_clip(
                localize!(too_few_moves_feedback(guess)),
                Clip::for_towers(larger_puzzle, Move, Tree)
                    .play_until(guess, 1.0 + guess as f64 / 4.0),
            ),
            guess => WrongAnswerFeedback::text_only(localize!(too_many_moves_feedback(
                guess,
                given_count
            ))),
        }),
        explanation: localize!(move_count_explanation(given_count, correct_count)),
        answer_clip: Clip::for_towers(larger_puzzle, Tower, Tree).play_to_end(1.0),
    })
}

/// Returns a page that plays 64 discs at one move per second, and says how long that takes.
fn build_sixty_four_discs_page() -> Page {
    let puzzle = classic_puzzle(MAX_DISCS);
    let seconds = count_solution_moves(puzzle) as f64;
    Page::new(
        Lang::sixty_four_discs_title,
        LocalizedString::new(|lang| lang.sixty_four_discs_text(lang.format_duration(seconds))),
        Clip::for_towers(puzzle, Move, Log).play_to_end(1.0),
    )
}
