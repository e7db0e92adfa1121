//! Phrases for the towers course, grouped by page.

phrases! {
    towers_intro_title => "The Tower of Hanoi", "汉诺塔";
    towers_intro_text => "The whole tower must go from peg A to peg C. One disc moves at a time, and never onto a smaller one.", "整座塔要从 A 柱搬到 C 柱。一次只能动一个盘，大盘不能压小盘。";

    two_discs_title => "Two discs", "两个盘";
    two_discs_text => "When a puzzle is hard, try a small one first.", "遇到难题，先试小的。";
    solve_towers_question(discs, to) => "Move the {discs} discs from A to {to}.", "请把 {discs} 个盘从 A 搬到 {to}。";
    solve_towers_explanation(moves, explanation) => "The shortest way takes {moves} moves. {explanation}", "最短的走法是 {moves} 步。{explanation}";
    two_discs_explanation => "Small disc aside, large disc across, small disc on top.", "小盘让开，大盘过去，小盘放回。";

    three_discs_title => "Three discs", "三个盘";
    three_discs_text => "Notice where the other two are when disc 3 crosses.", "留意 3 号盘过去时，另外两个盘在哪里。";
    three_discs_explanation => "It is the two-disc puzzle twice: off disc 3, and back on.", "里面有两次“两个盘”：从 3 号盘上搬走，再搬回去。";

    spare_peg_title => "The largest disc", "最大的盘";
    spare_peg_text => "Forget the first move, and think about the largest disc.", "先别管第一步，想想最大的盘。";
    spare_peg_question(disc, to, others) => "Disc {disc} is to go from A to {to}. On which peg must the other {others} be?", "{disc} 号盘要从 A 移到 {to}。这时其余 {others} 个盘必须在哪根柱子上？";
    disc_covered_feedback(disc) => "On A they lie on top of disc {disc}, so it cannot even be lifted.", "在 A 上，它们压着 {disc} 号盘，它根本拿不起来。";
    target_blocked_feedback(disc, to) => "Watch them go to {to}. Disc {disc} is free, but it may not land on smaller discs.", "看它们搬到 {to} 之后：{disc} 号盘能拿起来了，却不能压在小盘上。";
    spare_peg_explanation(spare, disc, moves) => "On {spare}, the spare peg, out of disc {disc}'s way. They seem to go together, but that is {moves} single moves, shown as one.", "在中转的 {spare} 柱上，才不挡 {disc} 号盘的路。看似整块搬动，其实是把 {moves} 步合并演示，每步仍只动一个盘。";

    plan_title => "Trust the smaller puzzle", "假定小问题已经解决";
    plan_text => "Every tower has the same plan, in three parts.", "不管塔有多高，计划都一样，分三段。";
    plan_aside_text(moves) => "One: the smaller tower goes aside. Moving it whole breaks no rule: it stands for your three-disc solution, {moves} moves shown as one.", "第一段：小塔让开。整块搬动并不犯规：它就是三个盘的解法，{moves} 步合并演示。";
    plan_across_text(moves) => "Two: the largest disc goes across. That makes {moves} moves.", "第二段：大盘过去。到这里共 {moves} 步。";
    plan_on_top_text(moves) => "Three: the smaller tower goes on top, for {moves} moves in all. Moving it is the same puzzle, so use the same plan, and trust it. That is recursion.", "第三段：小塔放回，一共 {moves} 步。搬小塔是同样的问题，就用同一个计划，假定它能解决。这就是递归。";

    code_title => "The plan as code", "把计划写成代码";
    code_text(call) => "A call such as {call} moves n discs. Its pegs always come in one order: start, spare, goal. Inside the call they are named from, via and to, as in the picture.", "{call} 是一次调用，搬 n 个盘。三根柱子的顺序永远是：起点、中转、终点。在函数里它们叫 from、via、to，标在柱子下面。";
    code_first_call_text => "To write a call, ask where its discs start and end. The smaller tower starts on \"from\", and ends on \"via\". That leaves \"to\" as its spare: hanoi(n-1, from, to, via).", "写调用时先问：这些盘从哪里出发，到哪里去？小塔的起点是 from，终点是 via，剩下的 to 用来中转：hanoi(n-1, from, to, via)。";
    code_move_text => "Now the largest disc is free: move(from, to).", "现在最大的盘可以走了：move(from, to)。";
    code_second_call_text => "This time the smaller tower starts on \"via\", and ends on \"to\". That leaves \"from\" as its spare: hanoi(n-1, via, from, to).", "这一次小塔的起点是 via，终点是 to，剩下的 from 用来中转：hanoi(n-1, via, from, to)。";

    first_call_title => "The first call", "第一个调用";
    first_call_text => "The code is hidden: work it out from the picture. The pegs show the big call's roles.", "代码藏起来了：请看着画面推出来。柱子下标的是外层调用里的角色。";
    first_call_arguments_question(discs, disc) => "A smaller call gets {discs} discs off disc {disc}. Pick its start, spare and goal.", "把上面 {discs} 个盘搬开，给 {disc} 号盘让路。请依次选出起点、中转、终点。";
    first_call_goal_feedback(disc) => "The start is right. The goal comes last, and must leave \"to\" free for disc {disc}.", "起点对了。终点写在最后，而且要把 to 柱留给 {disc} 号盘。";
    wrong_start_peg_feedback(peg) => "The start comes first. It is where those discs are now, and they are not on {peg}.", "起点写在最前，是这些盘现在所在的柱子，而它们不在 {peg} 上。";
    wrong_spare_peg_feedback => "Start and goal are right. The spare is the one peg that is left over.", "起点和终点都对了。中转是剩下的那根柱子。";
    first_call_explanation => "It is hanoi(n-1, from, to, via): they start on \"from\", and end on \"via\".", "是 hanoi(n-1, from, to, via)：从 from 出发，搬到 via。";

    second_call_title => "The second call", "第二个调用";
    second_call_text(disc) => "Disc {disc} has crossed. The pegs still show the big call's roles.", "{disc} 号盘已经过去了。柱子下标的仍是外层调用里的角色。";
    second_call_arguments_question(discs, disc) => "A smaller call puts {discs} discs on top of disc {disc}. Pick its start, spare and goal.", "把其余 {discs} 个盘放回 {disc} 号盘上面。请依次选出起点、中转、终点。";
    second_call_goal_feedback(disc) => "The start is right. The goal comes last: it is the peg that disc {disc} is on.", "起点对了。终点写在最后，是 {disc} 号盘所在的柱子。";
    second_call_explanation => "It is hanoi(n-1, via, from, to): they start on \"via\", and end on \"to\".", "是 hanoi(n-1, via, from, to)：从 via 出发，搬到 to。";

    stack_growth_title => "Down the stack", "逐层深入";
    stack_root_text(call) => "Now follow the calls one by one. In {call}, n is not 1, so it goes on to its first call.", "现在逐个跟踪调用。{call} 的 n 不是 1，所以执行它的第一个调用。";
    stack_second_call_text(call) => "{call} runs, with its own from, via and to. Its caller waits on the call stack.", "{call} 开始执行，它有自己的 from、via、to。上一层在调用栈里等待。";
    stack_third_call_text(call) => "That calls {call}. Two calls wait, and no disc has moved yet.", "它又调用 {call}。两层调用在等待，还没有一个盘动过。";

    base_case_title => "The base case", "递归出口";
    base_case_text => "Read the code from the top, with n = 1.", "n 是 1，请从头读一遍代码。";
    base_case_question(call) => "What does {call} run?", "{call} 会执行什么？";
    base_case_peg_feedback(peg) => "It runs move(from, to) with its own pegs, and {peg} is its \"via\".", "它用自己的参数执行 move(from, to)，而 {peg} 是它的 via。";
    zero_call_feedback => "n == 1 is true, and \"return\" ends the call before the lines below it.", "n == 1 成立，return 会结束这次调用，下面几行不再执行。";
    base_case_explanation => "n == 1 is the base case: one disc just moves, and \"return\" ends the call. Without it, the calls would never stop: n = 0, -1, -2…", "n == 1 是递归出口：一个盘直接移动，再用 return 结束这次调用。没有它，调用就停不下来：n = 0、-1、-2……";

    return_title => "After a return", "返回之后";
    return_text => "A finished call returns, and the next step takes it off the stack.", "做完的调用返回，下一步就离开调用栈。";
    return_question(call) => "{call} has returned. What happens next?", "{call} 返回了。接下来会怎样？";
    program_end_label => "the program ends", "程序结束";
    outer_call_feedback(call) => "{call} is still waiting. A return goes back just one call.", "{call} 还得等。返回只退回一层。";
    program_end_feedback => "\"return\" ends only its own call. Two more are on the stack, with lines left to run.", "return 只结束它自己那次调用。栈里还有两层，都没执行完。";
    return_explanation(call) => "Its caller, {call}, goes on from where it stopped. It runs its next line, move(from, to).", "上一层 {call} 从停下的地方接着做，执行下一行 move(from, to)。";

    stack_unwinding_title => "And back up", "逐层返回";
    unwinding_call_text(call) => "The last line makes the second call, {call}.", "最后一行是第二个调用：{call}。";
    unwinding_base_case_text => "That is a base case: it moves disc 1, and returns.", "这是递归出口：移动 1 号盘，然后返回。";
    unwinding_return_text(call) => "{call} has no line left, so it returns too.", "{call} 每一行都执行完了，也返回。";
    unwinding_move_text(call) => "At last {call} goes on, and moves disc 3.", "{call} 终于可以继续，移动 3 号盘。";
    unwinding_end_text(call, moves) => "Its second call, {call}, works the same way, so it is shown as one step. Done, in {moves} moves.", "它的第二个调用 {call} 道理相同，合并演示。完成，共 {moves} 步。";

    move_count_title => "Counting the moves", "数一数步数";
    move_count_text => "To count the moves, add up the plan's three parts.", "把计划的三段加起来，就是步数。";
    move_count_question(discs, moves, more) => "{discs} discs take {moves} moves. How many do {more} discs take?", "{discs} 个盘要 {moves} 步。{more} 个盘要多少步？";
    too_few_moves_feedback(guess) => "Watch: after {guess}, it is not finished. Count each trip of the smaller tower, and the largest disc too.", "看：走完 {guess} 步还没搬好。小塔的每一趟都要算，最大的盘也别漏了。";
    too_many_moves_feedback(guess, known) => "It needs fewer than {guess}. Each trip of the smaller tower takes {known}. How many trips are there, and what else moves?", "用不了 {guess} 步。小塔每搬一趟是 {known} 步。一共几趟？还有谁要动？";
    move_count_explanation(known, moves) => "{known} + 1 + {known} = {moves} moves: the smaller tower twice, and the largest disc once.", "{known} + 1 + {known} = {moves} 步：小塔搬两趟，最大的盘走一步。";

    sixty_four_discs_title => "Sixty-four discs", "六十四个盘";
    sixty_four_discs_text(time) => "Each disc doubles the count and adds one, so n discs take 2^n - 1 (^ is a power). In a legend, monks are moving 64. At a move a second, they need {time}!", "每多一个盘，步数就翻倍再加 1，所以 n 个盘要 2^n - 1 步。传说僧侣们在搬 64 个盘。每秒一步，要搬 {time}！";

    towers_summary_title => "Ready to write it", "准备写代码";
    towers_summary_text => "You know every line: a base case, then call, move, call. Each call has one disc fewer, and its pegs are start, spare, goal. Next, write it yourself.", "每一行你都懂了：先是递归出口，再是调用、移动、调用。每次调用少一个盘，柱子依次是起点、中转、终点。接下来，请你自己写。";
}
