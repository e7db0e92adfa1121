//! Descriptions shown when a panel or a step size is selected.

phrases! {
    call_stack_panel_description => "Recursion lists the jobs under way, each waiting for the smaller one below it. Every job runs the same code, with the pegs in other roles.", "“递归”列出正在进行的任务，每个都在等它下面更小的那个。所有任务用同一段代码，只是柱子的角色不同。";
    call_tree_panel_description => "The call tree splits each job into smaller jobs and single moves. A finished job shows its moves, which add up to those of the job above.", "“调用树”把每个任务拆成更小的任务和单独的移动。做完的任务标出步数，加起来就是上一层的步数。";
    digits_panel_description => "Count the moves with a digit for each disc. A digit goes up only once those to its right are full, as a disc moves only once the smaller ones have.", "给步数计数，每个盘对应一位。右边各位都满了，这一位才加一；正如小盘都搬完了，大盘才能动。";
    move_counts_panel_description => "The table gives the moves for each number of discs. Each row is worked out from the row above it.", "表中是各种盘数所需的步数，每一行都由上一行算出。";
    state_graph_panel_description => "The map has a corner for every way that the discs can lie, and a line for every move. The dot is where the discs are now.", "“状态图”里，圆盘的每种摆法是一个顶点，每种走法是一条边。圆点是现在的局面。";
    move_log_panel_description => "The log lists the moves in order, and points at the latest.", "“记录”按顺序列出每一步，并指着最近的一步。";
    no_panel_description => "The explanations are hidden. Press e to bring them back.", "讲解已隐藏，按 e 重新显示。";
    call_step_description => "Space now takes the smallest step: a job begins (a call), a disc moves, or a job ends (a return).", "现在空格走最小的一步：开始一个任务（调用）、移动一个盘，或结束一个任务（返回）。";
    move_step_description => "Space now moves one disc.", "现在按一次空格移动一个盘。";
    tower_step_description => "Space now moves all the smaller discs as one, or else the largest disc. Press s again to step by calls.", "现在按一次空格整体搬动所有小盘，或移动最大的盘。再按 s 可逐个看调用。";

    recurrence_panel_description => "Recursion finds the survivor from the same puzzle with one person fewer, and that from a smaller one still.", "“递归”由少一个人的同样问题求出幸存者，而那个问题又靠更小的问题。";
    linked_list_panel_description => "A program keeps the circle as a linked list: each person points to the next. To take someone out, the person before them points past them.", "程序用链表存这个圈：每人指向下一个人。要让某人出列，就让前一个人跳过他，指向再下一个。";
    shortcut_panel_description => "This panel shows a short cut, which saves counting people one by one.", "这里给出一条捷径，不必一个一个地报数。";
    count_step_description => "Space now has one person say one number.", "现在按一次空格，一个人报一个数。";
    person_step_description => "Space now counts until one person leaves.", "现在按一次空格，报数到一人出列。";
    lap_step_description => "Space now goes once round the seats, with everyone who leaves on the way.", "现在按一次空格绕座位一圈，沿途该出列的人都出列。";
}
