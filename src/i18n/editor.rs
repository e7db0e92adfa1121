//! Phrases of the code editor: its keys, the meaning of each blank, and the hints.

phrases! {
    editor_title => "Write it", "写代码";
    own_code_title => "Your code", "你的代码";
    pass_count_label(count, total) => "Passes {count} / {total}", "通过 {count} / {total}";
    classic_task_message => "The function must move n discs from peg \"from\" to peg \"to\", one at a time and never onto a smaller disc. \"via\" is the spare peg.", "函数要把 n 个盘从 from 柱搬到 to 柱，一次一个，大盘不能压小盘。via 柱用来中转。";
    adjacent_task_message => "The function must move n discs from peg \"from\" to peg \"to\", never onto a smaller disc. Each move must start or end on the middle peg, \"via\".", "函数要把 n 个盘从 from 柱搬到 to 柱，大盘不能压小盘。每一步的起点或终点必须是中间的 via 柱。";
    circle_task_message => "Whoever counts to M leaves, and their password is the next M. The loop must print the seats as they leave.", "大家围成一圈报数，报到 M 的人出列，其密码成为下一个 M。循环要按出列顺序输出座位号。";
    run_code_prompt => "Press Enter to run it, or space to take one step.", "按回车运行，或按空格单步执行。";
    running_code_prompt => "Running your code. Space takes it a step at a time, and End skips to the result.", "正在运行你的代码。按空格逐步执行，按 End 直接看结果。";
    failed_run_prompt(count, total) => "It works on {count} of {total} sizes. Backspace steps back, and h gives a hint.", "{total} 个规模中通过了 {count} 个。按退格键往回看，按 h 看提示。";
    find_bug_prompt => "This code has a bug. Press Enter to run it, or space to step.", "这段代码有一个错误。按回车运行，或按空格单步执行。";
    empty_blank_message => "The code runs once every blank is filled. Fill this one with ↑ or ↓.", "填完所有的空才能运行。用 ↑ 或 ↓ 填这个空。";
    other_size_message => "It works on the first size, so here is another.", "第一个规模通过了，再试另一个。";
    all_sizes_pass_message(passes) => "{passes}. Your code works on every size from 1 to 6. Well done!", "{passes}。你的代码在 1 到 6 的每个规模上都正确，真棒！";
    no_hint_needed_message => "This code works, so it needs no hint.", "这段代码是对的，不需要提示。";
    next_hint_prompt => "Press h for more.", "按 h 看更多提示。";
    last_hint_prompt => "h gives the answer.", "再按 h 看答案。";
    faulty_blank_message => "The marked blank is wrong.", "标出的空不对。";
    blank_answer_message(answer) => "This blank needs: {answer}", "这个空应当填：{answer}";

    base_test_description => "The base case: for which n does the function stop calling itself?", "递归出口：n 是多少时，函数不再调用自己？";
    base_line_description => "What the base case does. move() moves disc n, and return ends this call.", "递归出口做什么。move 移动 n 号盘，return 结束本次调用。";
    function_name_description => "What this line does: hanoi() moves a whole tower, and move() moves disc n alone.", "这一行做什么：hanoi 搬一整座塔，move 只移动 n 号盘。";
    call_size_description => "How many discs this call moves.", "这次调用搬几个盘。";
    call_source_description => "The call's first peg: where its discs are now.", "调用的第一根柱子：这些盘现在在哪里。";
    call_spare_description => "The call's second peg: its spare, which is neither where its discs are nor where they must end.", "调用的第二根柱子：中转用，既不是这些盘的起点，也不是终点。";
    call_target_description => "The call's third peg: where its discs must end.", "调用的第三根柱子：这些盘要搬到哪里。";
    move_source_description => "The peg that disc n leaves.", "n 号盘从哪根柱子出发。";
    move_target_description => "The peg that disc n goes to.", "n 号盘移到哪根柱子。";
    prev_start_description => "The node at which the pointer prev starts. It follows one step behind p.", "指针 prev 一开始指向的结点。它总跟在 p 后面一步。";
    p_start_description => "The node at which the pointer p starts. p points at whoever is counting.", "指针 p 一开始指向的结点。p 指向正在报数的人。";
    loop_condition_description => "The loop goes on while this is true, and the last line prints the one who is left. null means no node at all.", "这个条件成立时循环继续。最后一行输出剩下的那个人。null 表示不指向任何结点。";
    step_count_description => "How many steps p takes to reach the person who leaves.", "p 要走几步，才到出列的人。";
    count_source_description => "Where the next M comes from.", "下一个 M 从哪里来。";
    unlink_description => "The pointer that changes, to take the node at p out of the list.", "改哪个指针，才能把 p 指向的结点移出链表。";
    resume_description => "Where p goes for the next count.", "下一轮报数时，p 从哪里开始。";

    base_test_question => "Which tower is so small that it needs no smaller call?", "多小的塔，不必再调用就能搬完？";
    base_line_question => "Does the base case have a disc to move? And what stops the lines below it from running?", "递归出口还有盘要移吗？移到哪里？怎样才能不再执行下面几行？";
    line_order_question => "What must happen before disc n can move, and what after?", "n 号盘移动之前要先做什么？移动之后呢？";
    call_size_question => "How many discs lie on top of disc n?", "n 号盘上面压着几个盘？";
    first_call_question => "Before disc n can move, from which peg to which must the smaller discs go?", "n 号盘移动之前，小盘要从哪根柱子搬到哪根？";
    later_call_question => "Once disc n has moved, where are the smaller discs, and where must they go next?", "n 号盘移动之后，小盘在哪里？接下来要搬到哪里？";
    call_spare_question => "A call needs three different pegs. Which one is neither its start nor its goal?", "一次调用需要三根不同的柱子。哪一根既不是起点，也不是终点？";
    move_pegs_question => "When the smaller discs are out of the way, where is disc n, and which peg is free for it?", "小盘让开之后，n 号盘在哪里？哪根柱子能放它？";
    prev_start_question => "If the first M is 1, seat 1 leaves at once. Which node points at seat 1?", "如果第一个 M 是 1，1 号马上出列。哪个结点指向 1 号？";
    count_start_question => "Who says 1 in the first count, and who after someone has left?", "第一轮谁报 1？有人出列之后，又是谁报 1？";
    loop_condition_question => "When one node is left in a circular list, where does its next point?", "循环链表只剩一个结点时，它的 next 指向哪里？";
    step_count_question => "Whoever says 1 needs no step. How many steps reach whoever says M?", "报 1 时 p 无需移动。p 要走几步，才到报 M 的人？";
    count_source_question => "Whose password is the next M, and which pointer is on that person?", "下一个 M 是谁的密码？哪个指针正指着这个人？";
    unlink_question => "Which node points at the one who leaves, and where must it point instead?", "哪个结点指向出列的人？它应当改指谁？";

    base_test_label => "base case test", "出口条件";
    base_line_label => "base case body", "出口语句";
    line_order_label => "order of lines", "语句顺序";
    call_size_label => "size of a call", "调用的盘数";
    first_call_pegs_label => "first call", "第一个调用";
    later_call_pegs_label => "later call", "后面的调用";
    move_pegs_label => "pegs of move", "移动的柱子";
    pointer_start_label => "start pointers", "指针初值";
    loop_condition_label => "when to stop", "循环条件";
    step_count_label => "step count", "走的步数";
    count_source_label => "next M", "下一个 M";
    unlink_label => "unlinking", "删除结点";
    resume_label => "next p", "p 的去向";

    blank_key_label => "blank", "选择";
    choice_key_label => "change", "修改";
    run_key_label => "run", "运行";
    blank_key_help => "another blank", "换一个空";
    choice_key_help => "change the blank", "改这个空";
    code_hint_key_help => "a hint, then more", "提示，再按更多";
    run_key_help => "run, pause", "运行、暂停";
    rewind_key_help => "back to the start", "回到开头";
    result_key_help => "skip to the result", "直接看结果";
    stack_or_tree_key_help => "call stack or tree", "调用栈、调用树";
    editor_mouse_help => "Click a blank, then a choice below. Click the picture to step.", "点击一个空，再点击下方的选项。点击画面单步执行。";

    preset_puzzle_error(preset, puzzle) => "--preset {preset} is not for {puzzle}", "--preset {preset} 不适用于 {puzzle}";
    circle_rule_error => "--rule is for the towers, not the circle", "--rule 只用于 towers，不用于 circle";
    cyclic_rule_error => "write takes --rule classic or adjacent, not cyclic, which needs two functions", "write 只支持 --rule classic 或 adjacent；cyclic 需要两个函数";
    output_extension_error(path) => "--output {path} must end in .c or .py", "--output {path} 必须以 .c 或 .py 结尾";
    existing_file_error(option, path) => "{option} {path} exists already; choose another name, or delete it", "{option} {path} 已存在；请换个名字，或先删除它";
    slow_run_error => "this run is too long to record at this speed; raise --speed", "按这个速度录制太长了；请调高 --speed";
    create_file_error(path) => "cannot write {path}", "无法写入 {path}";
    program_saved_message(path, input) => "Your program is in {path}. When it runs, type its input, such as: {input}", "程序已写入 {path}。运行后请输入数据，例如：{input}";
    program_incomplete_message(path) => "{path} was not written, because the code has an empty blank.", "代码里还有空没填，所以没有写入 {path}。";
}
