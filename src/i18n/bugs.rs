//! Descriptions of the known bugs that explain a wrong answer.

use super::{Lang, Noun};
use crate::checker::moves::RecursionBug;
use crate::checker::orders::CountingBug;
use crate::puzzle::hanoi::PegRole;

phrases! {
    first_bug_message(cause) => "A program prints exactly this if {cause}.", "如果{cause}，程序就会输出这样的结果。";
    other_bug_message(cause) => "Or if {cause}.", "也可能是{cause}。";
    infinite_recursion_message => "Infinite recursion crashes like this: check that every call reaches the base case, and that the base case returns.", "无限递归会这样崩溃：请检查每次调用是否都能到达递归出口，出口处是否返回。";

    other_size_clause(size) => "it is right, but was run for {size}", "程序没错，只是按 {size}运行";
    no_base_case_clause => "it has no base case, so it calls itself for ever", "没有递归出口，于是无休止地调用自己";
    no_return_clause => "its base case does not return, so it goes on to n = 0, -1, -2 until the stack overflows", "递归出口没有返回，于是继续 n = 0、-1、-2，直到栈溢出";
    size_not_reduced_clause => "a recursive call passes n instead of n - 1", "递归调用传的是 n 而不是 n - 1";
    swapped_arguments_clause(call, actual, expected) => "its {call} recursive call moves the smaller discs {actual}, instead of {expected}", "{call}递归调用把小盘{actual}，而应当{expected}";
    peg_roles_clause(from, to) => "from the {from} to the {to}", "从{from}搬到{to}";
    source_role_label => "source", "起始柱";
    spare_role_label => "spare", "辅助柱";
    target_role_label => "target", "目标柱";
    first_call_label => "first", "第一个";
    second_call_label => "second", "第二个";
    third_call_label => "third", "第三个";
    missing_call_clause(call) => "its {call} recursive call is missing", "漏掉了{call}递归调用";
    no_base_move_clause => "its base case moves nothing: it returns at n == 1 without moving disc 1", "递归出口什么也没移动：n == 1 时直接返回，没有移动 1 号盘";
    move_before_calls_clause => "it moves disc n before the first recursive call, while the smaller discs are still on top", "在第一个递归调用之前就移动了 n 号盘，而小盘还压在上面";
    move_after_calls_clause => "it moves disc n after the last recursive call, instead of between the calls", "在最后一个递归调用之后才移动 n 号盘，而不是在调用之间";
    swapped_print_clause => "from and to are swapped in its print", "打印时把起点和终点写反了";
    swapped_base_print_clause => "from and to are swapped in the print of its base case", "递归出口打印时把起点和终点写反了";
    swapped_recursive_print_clause => "from and to are swapped in the print between its calls", "两次调用之间打印时把起点和终点写反了";

    resumes_late_clause => "it restarts the count a seat late, skipping the person after the leaver", "有人出列后重新报数晚了一个座位，跳过了下一个人";
    resumes_early_clause => "it restarts the count a seat early, at the person before the leaver", "有人出列后重新报数早了一个座位，从前一个人报起";
    starts_late_clause => "it starts the first count a seat late", "第一次报数晚了一个座位";
    starts_early_clause => "it starts the first count a seat early", "第一次报数早了一个座位";
    counts_high_clause => "its M is off by one: it counts to M + 1", "M 差了一：每次都报到 M + 1";
    counts_low_clause => "its M is off by one: it counts to M - 1", "M 差了一：每次只报到 M - 1";
    password_ignored_clause => "it never takes the leaver's password as the next M", "从未把出列者的密码当作新的 M";
    password_of_next_clause => "it takes the password of the person after the leaver", "取的是出列者后一个人的密码";
    password_of_previous_clause => "it takes the password of the person before the leaver", "取的是出列者前一个人的密码";
    other_first_seat_clause(first) => "it numbers the seats from {first} (to allow that, pass --first-seat {first})", "座位从 {first} 编号（若允许，请加 --first-seat {first}）";
}

impl Lang {
    /// Returns a sentence for each of `bugs`, of which the later ones are worded as alternatives.
    pub(crate) fn describe_recursion_bugs(self, bugs: &[RecursionBug]) -> Vec<String> {
        let call_labels =
            [self.first_call_label(), self.second_call_label(), self.third_call_label()];
        let role_labels =
            [self.source_role_label(), self.spare_role_label(), self.target_role_label()];
        let describe_roles = |[from, to]: [PegRole; 2]| {
            self.peg_roles_clause(role_labels[from as usize], role_labels[to as usize])
        };
        self.format_bug_sentences(bugs.iter().map(|bug| match *bug {
            RecursionBug::NoBaseCase => self.no_base_case_clause().into(),
            RecursionBug::NoReturn => self.no_return_clause().into(),
            RecursionBug::SizeNotReduced => self.size_not_reduced_clause().into(),
            RecursionBug::SwappedArguments { call_index, actual, expected } => {
                self.swapped_arguments_clause(
                    call_labels[call_index],
                    describe_roles(actual),
                    describe_roles(expected),
                )
            }
            RecursionBug::NoBaseMove => self.no_base_move_clause().into(),
            RecursionBug::MoveBeforeCalls => self.move_before_calls_clause().into(),
            RecursionBug::MoveAfterCalls => self.move_after_calls_clause().into(),
            RecursionBug::MissingCall(call_index) => {
                self.missing_call_clause(call_labels[call_index])
            }
            RecursionBug::SwappedPrint => self.swapped_print_clause().into(),
            RecursionBug::SwappedBasePrint => self.swapped_base_print_clause().into(),
            RecursionBug::SwappedRecursivePrint => self.swapped_recursive_print_clause().into(),
            RecursionBug::OtherDiscCount(count) => {
                self.other_size_clause(self.format_quantity(count, Noun::Disc))
            }
        }))
    }

    /// Returns a sentence for each of `bugs`, of which the later ones are worded as alternatives.
    pub(crate) fn describe_counting_bugs(self, bugs: &[CountingBug]) -> Vec<String> {
        self.format_bug_sentences(bugs.iter().map(|bug| match *bug {
            CountingBug::OtherFirstSeat(first) => self.other_first_seat_clause(first),
            CountingBug::ResumesLate => self.resumes_late_clause().into(),
            CountingBug::ResumesEarly => self.resumes_early_clause().into(),
            CountingBug::StartsLate => self.starts_late_clause().into(),
            CountingBug::StartsEarly => self.starts_early_clause().into(),
            CountingBug::CountsHigh => self.counts_high_clause().into(),
            CountingBug::CountsLow => self.counts_low_clause().into(),
            CountingBug::PasswordIgnored => self.password_ignored_clause().into(),
            CountingBug::PasswordOfNext => self.password_of_next_clause().into(),
            CountingBug::PasswordOfPrevious => self.password_of_previous_clause().into(),
            CountingBug::OtherPeopleCount(count) => {
                self.other_size_clause(self.format_quantity(count, Noun::Person))
            }
        }))
    }

    fn format_bug_sentences(self, mut causes: impl Iterator<Item = String>) -> Vec<String> {
        let first = causes.next().map(|cause| self.first_bug_message(cause));
        first.into_iter().chain(causes.map(|cause| self.other_bug_message(cause))).collect()
    }
}
