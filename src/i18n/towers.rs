//! Phrases for the towers: narration, manual play and the recursion panels.

use super::Lang;
use crate::puzzle::hanoi::Rule;

phrases! {
    towers_goal_message(discs, to, restriction) => "Goal: move {discs} from A to {to}, one at a time, never onto a smaller disc{restriction}.", "目标：把 {discs}从 A 搬到 {to}，一次一个，大盘不能压小盘{restriction}。";
    gathering_goal_message(to, restriction) => "Goal: gather every disc on {to}, one at a time, never onto a smaller disc{restriction}.", "目标：把所有圆盘集中到 {to}，一次一个，大盘不能压小盘{restriction}。";
    adjacent_restriction_clause => ", and never directly between A and C", "，A、C 之间不能直达";
    cyclic_restriction_clause => ", and only A → B → C → A", "，且只能沿 A → B → C → A 走";
    smaller_discs_clause(discs) => "the {discs} smaller discs", "{discs} 个小盘";

    first_subcall_message(disc, discs, to) => "First a smaller job, to free disc {disc}: move {discs} to {to}.", "先做一个小任务，给 {disc} 号盘让路：把上面 {discs}搬到 {to}。";
    base_case_entered_message => "One disc is the base case: nothing is in its way.", "只有一个盘是递归出口：没有盘挡路。";
    base_case_finished_message => "The base case needs no further call, so the recursion turns back here.", "到了递归出口，不必再调用，从这里开始返回。";
    same_puzzle_message => "The same puzzle, smaller!", "同样的问题，只是规模更小！";
    free_disc_clause(disc) => "out of disc {disc}'s way", "给 {disc} 号盘让路";
    restack_clause(disc) => "back on top of disc {disc}", "放回 {disc} 号盘上面";
    new_call_message(discs, from, to, purpose) => "New call: move {discs} from {from} to {to}, {purpose}.", "新的调用：把上面 {discs}从 {from} 搬到 {to}，{purpose}。";
    new_gathering_call_message(discs, to) => "New call: gather the {discs} smallest discs on {to}.", "新的调用：把最小的 {discs} 个盘集中到 {to}。";
    smallest_disc_task_message(from, to, purpose) => "Disc 1's job is to get from {from} to {to}, {purpose}.", "1 号盘的任务是从 {from} 到 {to}，{purpose}。";
    two_level_descent_message(from, to, spare) => "To move 2 discs from {from} to {to}, disc 1 must first get out of the way, to {spare}.", "要把上面 2 个盘从 {from} 搬到 {to}，1 号盘得先让到 {spare}。";
    three_level_descent_message(to, second, last) => "To move 3 discs to {to}, first get the top 2 to {second}; for that, disc 1 must reach {last}.", "要把 3 个盘搬到 {to}，先把上面 2 个搬到 {second}；为此 1 号盘得先到 {last}。";
    deep_descent_message(discs, to, fewer, second, last) => "To move {discs} discs to {to}, first get the top {fewer} to {second}, and so on: disc 1 must reach {last}.", "要把 {discs} 个盘搬到 {to}，先把上面 {fewer} 个搬到 {second}，依此类推，1 号盘得先到 {last}。";
    disc_moved_message(disc, from, to, via) => "Disc {disc} moves from {from} to {to}. For this smaller job {to} is the target, {via} the spare.", "{disc} 号盘从 {from} 移到 {to}。这个小任务的终点是 {to}，{via} 用来中转。";
    disc_on_target_message(disc, to) => "Disc {disc} goes home to {to}, and never moves again.", "{disc} 号盘到 {to} 就位，不必再动。";
    goal_ghost_label => "goal", "目标";
    best_move_ghost_label => "best move", "最佳一步";
    ghost_legend(meaning) => "grey: {meaning}", "灰色：{meaning}";
    shaded_ghost_legend(meaning) => "shaded: {meaning}", "阴影：{meaning}";
    intermediate_move_message(disc, from, to, via) => "Disc {disc} may not go directly from {from} to {to}, so it stops on {via} first.", "{disc} 号盘不能从 {from} 直达 {to}，先停在 {via}。";
    subtower_follows_message(smaller, from, to) => "Now {smaller} must follow it, from {from} to {to}.", "现在 {smaller}要跟上，从 {from} 到 {to}。";
    subtower_returns_message(smaller, from, to) => "Now {smaller} must go back to {to}, to clear {from} for it.", "现在 {smaller}要退回 {to}，把 {from} 让给它。";
    disc_free_message(disc, to) => "Nothing is on disc {disc}, and nothing smaller is on {to}: it can move.", "{disc} 号盘上面没有盘，{to} 上也没有更小的盘：它可以走了。";
    disc_free_next_message(disc, to) => "Then disc {disc} is uncovered, and nothing smaller is on {to}: it can move.", "之后 {disc} 号盘上面没有盘，{to} 上也没有更小的盘：它就可以走了。";
    subtower_completed_message(discs, from, to, moves) => "Disc 1 goes on top: that makes {discs} from {from} to {to}, in {moves}.", "1 号盘放到顶上，完成一个任务：{discs}从 {from} 搬到 {to}，共 {moves}。";
    subtower_moving_message(disc, from, to, moves) => "Think of discs 1 to {disc} as one: it goes from {from} to {to}, which takes {moves}.", "把 1 到 {disc} 号盘看成一个整体：从 {from} 搬到 {to}，需要 {moves}。";
    smallest_disc_moving_message(from, to, moves) => "Disc 1 goes from {from} to {to}, which takes {moves}.", "1 号盘从 {from} 到 {to}，需要 {moves}。";
    subtower_moved_message(discs, from, to, moves) => "The same method, with one disc fewer, takes {discs} from {from} to {to} in {moves}.", "少一个盘，方法不变：把 {discs}从 {from} 搬到 {to}，用了 {moves}。";
    call_returned_message(discs, from, to, moves) => "The call returns: {discs} went from {from} to {to}, in {moves}.", "调用返回：{discs}已从 {from} 搬到 {to}，用了 {moves}。";
    discs_gathered_message(discs, to) => "The {discs} smallest discs are now together on {to}.", "最小的 {discs} 个盘已集中到 {to}。";
    caller_returns_next_message => "That was its caller's last line, so the caller returns next.", "这是上一层调用的最后一行，接着上一层也返回。";
    solved_in_one_move_message => "Solved in 1 move.", "完成：1 步。";
    solved_as_sum_message(sum) => "Solved: {sum} moves.", "完成：{sum} 步。";
    direct_strategy_message => "Smaller tower aside, largest disc across, smaller tower on top.", "小塔让开，大盘过去，小塔放回。";
    indirect_strategy_message => "The smaller tower goes there, back and there again, to let the largest disc by.", "小塔过去、回来、再过去，让大盘分两步走到。";
    recursive_strategy_message => "Each smaller tower moves the same way, down to one disc.", "每座小塔也照这样搬，直到只剩一个盘。";
    show_calls_prompt => "Press r, s, s to step through every call, or e for their tree.", "依次按 r、s、s 可逐个看调用，按 e 看调用树。";
    before_solver_message => "The solver took over after this move.", "程序是在这一步之后才接手的。";
    solver_takes_over_message(moves) => "The solver goes on from here, and needs {moves}.", "程序从这里接手，还需 {moves}。";

    replay_length_message(moves) => "The file has {moves}.", "文件里有 {moves}。";
    manual_progress_message(move_count, needed) => "{move_count} made, {needed} still needed.", "已走 {move_count}，最少还需 {needed} 步。";
    first_move_prompt => "Press a peg's letter to lift, another to drop.", "按一根柱子的字母拿起圆盘，再按另一根的字母放下。";
    held_disc_prompt(disc, one, other, own) => "You hold disc {disc}. Press {one} or {other} to try that peg, or {own} to put it back.", "拿起了 {disc} 号盘。按 {one} 或 {other} 试着放到那根柱子，按 {own} 放回。";
    player_move_prompt => "Your move: press a, b or c. Or press h for a hint, or Enter for the solver.", "轮到你了：按 a、b 或 c。也可以按 h 看提示，按回车让程序走完。";
    disc_too_large_message(disc, smaller) => "Disc {disc} is too big to go on disc {smaller}.", "{disc} 号盘比 {smaller} 号盘大，不能压在它上面。";
    empty_peg_message(peg) => "Peg {peg} has no disc to lift.", "{peg} 柱上没有盘可拿。";
    move_rejected_message(reason) => "Not allowed: {reason}.", "不能这样走：{reason}。";
    detour_message(moves) => "A detour: it costs {moves}.", "绕路了：多走 {moves}。";
    best_move_message(best) => "Best: {best}.", "最佳：{best}。";
    solved_optimally_message(moves) => "Solved in {moves}: the shortest way!", "完成！共 {moves}，正是最短解。";
    solved_with_extra_moves_message(moves, extra, min_moves) => "Solved in {moves}: {extra} more than the shortest, {min_moves}.", "完成！共 {moves}，比最短的 {min_moves} 步多 {extra} 步。";
    solved_with_help_message(moves, contributions) => "Solved in {moves}: {contributions}.", "完成，共 {moves}：{contributions}。";
    player_moves_clause(moves) => "{moves} by you", "你走了 {moves} 步";
    solver_moves_clause(moves) => "{moves} by the solver", "程序走了 {moves} 步";
    file_moves_clause(moves) => "{moves} from the file", "文件里有 {moves} 步";
    one_hint_clause => "with 1 hint", "用了 1 次提示";
    hint_count_clause(hints) => "with {hints} hints", "用了 {hints} 次提示";
    min_move_count_message(min_moves) => "It can be done in {min_moves}.", "最少只需 {min_moves} 步。";
    retry_unaided_prompt => "Press r to try it alone.", "按 r 自己再试一次。";

    all_calls_returned_message => "Every call has returned. Each did its job by calling for smaller jobs of the same kind: that is recursion.", "所有调用都已返回。每个任务都靠同类的更小任务来完成，这就是递归。";
    call_stack_legend => "Each call moves n discs,\nwith via as its spare peg.", "一次调用是一个任务：搬 n 个盘\nfrom 起点，via 中转，to 终点";
    move_recurrence_legend => "H(n) is the moves it takes.", "H(n) 是它要用的步数";
    no_calls_message => "No calls: the solver is not making these moves.", "这些步不是程序走的，没有调用栈。";
    call_stack_title => "Call stack", "调用栈";
    direct_code_title(from, to) => "Code: {from} → {to} allowed", "代码：{from} → {to} 可直达";
    indirect_code_title(from, to) => "Code: {from} → {to} forbidden", "代码：{from} → {to} 不可直达";
    towers_code_title => "Code", "代码";
    waiting_call_label => "waiting", "等待";
    running_call_label => "running", "执行中";
    returned_call_label => "returned", "已返回";
    finished_call_label(task, moves) => "{task}, {moves}", "{task}，{moves}";
    peg_use_count_label(count) => "used ×{count}", "用过 ×{count}";
    disc_counters_label => "moved", "已移动";
    call_tree_title => "Call tree", "调用树";
    call_tree_legend => "After ✓: the moves it took.", "✓ 后面是它用的步数";
    move_disc_label(disc) => "move disc {disc}", "移动 {disc} 号盘";
    gather_discs_label(discs, to) => "gather {discs} on {to}", "{discs} 个集中到 {to}";
}

impl Lang {
    /// Returns the moves that `rule` forbids, as a clause to append to the goal sentence.
    pub(crate) fn rule_restriction_clause(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Classic => "",
            Rule::Adjacent => self.adjacent_restriction_clause(),
            Rule::Cyclic => self.cyclic_restriction_clause(),
        }
    }
}
