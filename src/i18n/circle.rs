//! Phrases for the circle: its picture, panels and narration.

phrases! {
    count_step_label => "count", "一个数";
    lap_step_label => "lap", "一圈";

    circle_title => "Circle", "圆圈";
    has_passwords_label => "passwords", "有密码";
    seat_password_legend => "seat (password)", "座位 (密码)";
    shared_dot_legend => "dots: how densely people remain", "点的疏密：还剩多少人";
    remaining_count_label(people) => "{people} remain", "还剩 {people} 人";
    one_remaining_label => "1 remains", "还剩 1 人";
    starts_count_label => "starts", "先报";
    says_count_label(count) => "says {count}", "报 {count}";
    start_seat_label(seat) => "from seat {seat}", "从 {seat} 号报起";
    is_out_label => "is out", "出列";
    new_count_label(count) => "new M = {count}", "新的 M = {count}";
    survivor_label => "survivor", "幸存者";
    survivors_label => "survivors", "幸存者";

    elimination_order_title => "Out", "出列顺序";
    seat_label => "seat", "座位";
    survivor_is_last_legend => "last: the survivor", "最后一个是幸存者";
    earlier_count_label(number) => "{number} earlier", "此前还有 {number} 人";

    linked_list_title => "List", "循环链表";
    list_code_title => "Code", "代码";
    list_links_legend => "each arrow is a node's next", "箭头是结点的 next 指针";
    hidden_count_label(number) => "{number} more", "另有 {number} 个";

    recurrence_definition_legend => "J(n): survivor's place among n", "J(n)：n 人中幸存者的位置";
    unwinding_legend => "Each line uses the answer below.", "每一行都用到下一行的结果。";
    subproblem_legend => "The same puzzle, ever smaller:", "同样的问题，规模越来越小：";
    subproblem_label(people, count) => "{people}, counting to {count}", "{people}，报到 {count}";
    base_case_seat_label(seat) => "for seat {seat}", "指 {seat} 号";
    survivor_seat_label => "survivor's seat", "幸存者的座位";
    remainder_calculation_label(sum, people, position, times) => "{sum} mod {people} = {position}, as {sum} = {times} × {people} + {position}", "{sum} mod {people} = {position}，因为 {sum} = {times}×{people}+{position}";
    position_label => "place", "位置";
    initial_position_legend(position) => "place {position} at the start", "开始时在位置 {position}";
    positions_legend => "places, from 0", "位置从 0 数起";
    turn_count_legend => "M: the count made by n people", "M：n 个人那一轮所报的数";
    previous_position_label => "old place", "原位置";

    shortcut_title => "Short cut", "捷径";
    last_seat_label => "last seat", "最后的座位";
    bit_rotation_message => "The leading 1 moves to the end.", "最高位的 1 移到末尾。";
    binary_shortcut_message(people, power, rest) => "With 2, 4, 8… people, each lap halves them and comes back to whoever began, so that one wins.\n{people} = {power} + {rest}. Once {rest} have left, {power} remain, and it is person 2×{rest}+1 who begins.", "人数是 2、4、8… 时，每圈减半后又回到先报的人，所以他留到最后。\n{people} = {power} + {rest}：{rest} 人出列后剩 {power} 人，轮到第 2×{rest}+1 人先报。";
    survivor_table_legend(count) => "Last seat of n, with M = {count}", "M = {count} 时，n 人中最后的座位";
    survivor_shift_legend => "One more person moves it M on.", "每多一人，就往后移 M 位。";
    full_laps_legend => "Whole laps change nothing:", "整圈不影响结果：";
    lap_formula_legend => "M = laps × n + rest", "M = 圈数 × n + 余下";

    counting_rule_message(seat, count) => "Count round from seat {seat}. Whoever reaches M = {count} leaves; the next starts at 1.", "从 {seat} 号起轮流报数，报到 M = {count} 的人出列，下一个人再从 1 报起。";
    survivors_question(survivors) => "Which {survivors} stay?", "哪 {survivors} 人会留下？";
    survivor_question => "Who is left last?", "谁会留到最后？";
    password_rule_message(question) => "The leaver's password (in brackets) is the next M. {question}", "出列者的密码（在括号里）就是下一个 M。{question}";
    counting_message(count) => "Counting to {count}…", "正在报数，报到 {count}……";
    counting_laps_message(count, laps, people, rest) => "Counting to {count}: {laps} of all {people} people, then {rest} more…", "正在报数，报到 {count}：{people} 人绕 {laps}，再报 {rest} 个……";
    running_lap_message => "Counting once round the circle…", "正在报数，绕一圈……";
    reading_password_message(seat, count, password) => "Seat {seat} says {count}. Its password, {password}, becomes the new M…", "{seat} 号报 {count}。其密码 {password} 成为新的 M……";
    seat_counts_message(seat, count) => "Seat {seat} says {count}.", "{seat} 号报 {count}。";
    count_continues_message(count) => "That is not yet M = {count}, so they stay, and the count goes on.", "还没到 M = {count}，所以留下，接着往下报。";
    count_wrapped_message(count, offset) => "The count has come round again. Whole laps change nothing: whoever said {offset} will say {count}, and leave.", "已经绕过一圈。整圈不影响结果：报 {offset} 的人将报到 {count} 而出列。";
    eliminated_message(seat, count) => "Seat {seat} reached {count} and left.", "{seat} 号报到 {count}，出列。";
    first_password_message(seat, count, password) => "Seat {seat} reached {count} and left. Its password, {password}, is the new M.", "{seat} 号报到 {count}，出列。其密码 {password} 成为新的 M。";
    eliminated_short_message(seat) => "Seat {seat} left.", "{seat} 号出列。";
    count_changed_message(seat, count, password) => "Seat {seat} reached {count} and left; the next M is {password}.", "{seat} 号报到 {count}，出列；下一个 M 是 {password}。";
    single_elimination_lap_message(seat) => "On this lap only seat {seat} left.", "这一圈只有 {seat} 号出列。";
    lap_summary_message(people, first, last) => "On this lap {people} people left: seat {first} first, seat {last} last.", "这一圈有 {people} 人出列：最先是 {first} 号，最后是 {last} 号。";
    smaller_circle_message(people, seat) => "What remains is the same puzzle, but smaller: {people} people, counting from seat {seat}.", "剩下的是同样的问题，只是规模更小：{people} 人，从 {seat} 号重新报起。";
    position_definition_message(first, second) => "Your place is how many people count before you. So seat {first} is now place 0, and seat {second} is place 1.", "“位置”就是在你之前报数的人数。所以现在 {first} 号是位置 0，{second} 号是位置 1。";
    position_shift_message(seat, previous_position) => "Seat {seat} was place {previous_position}. It counts first now, so it becomes place 0. The others shift with it.", "{seat} 号原来是位置 {previous_position}，现在它先报数，就成了位置 0。其他人也跟着平移。";
    position_remainder_message(count, position, people, previous_position) => "For an old place, add the {count} just counted: ({position} + {count}) mod {people} = {previous_position}. mod is the remainder on dividing by {people}.", "加上刚报的 {count} 就回到原位置：({position} + {count}) mod {people} = {previous_position}，mod 是除以 {people} 的余数。";
    recurrence_step_message(people, fewer, count) => "J(n) is the survivor's place among n people. Add the {count} just counted: J({people}) = (J({fewer}) + {count}) mod {people}.", "J(n) 是幸存者在 n 人中的位置。加上刚报的 {count}：J({people}) = (J({fewer}) + {count}) mod {people}。";
    circle_base_case_message(seat) => "Only seat {seat} is left, and its place is 0. So J(1) = 0. Now work back to the start.", "只剩 {seat} 号，位置是 0，这就是递归出口：J(1) = 0。现在倒推回最初的圈。";
    last_person_message(seat) => "Only seat {seat} is left.", "只剩 {seat} 号。";
    unlink_message(eliminated, previous, next) => "With p on {eliminated} and prev on {previous}, prev.next = p.next made {previous} skip to {next}.", "p 在 {eliminated} 号、prev 在 {previous} 号时，prev.next = p.next 让 {previous} 号改指 {next} 号。";
    last_unlink_message(eliminated, previous) => "With p on {eliminated} and prev on {previous}, prev.next = p.next made {previous} point to itself.", "p 在 {eliminated} 号、prev 在 {previous} 号时，prev.next = p.next 让 {previous} 号指向自己。";
    list_summary_message => "Each time, prev.next = p.next takes one node out of the list.", "每一轮，prev.next = p.next 把一个结点移出链表。";
    single_node_message => "Its arrow leads back to itself: p.next is p, so the loop ends.", "它的指针指向自己：p.next 就是 p，循环结束。";
    remaining_nodes_message(nodes) => "Only {nodes} nodes are left in the list, so the loop ends.", "链表里只剩 {nodes} 个结点，循环结束。";
    single_survivor_message(seat) => "Seat {seat} survives.", "{seat} 号幸存。";
    survivor_list_message(seats, last) => "Seats {seats} and {last} survive.", "{seats} 和 {last} 号幸存。";
    survivor_count_message(people) => "{people} survive.", "{people}幸存。";
    list_separator => ", ", "、";
    recurrence_result_message(people, position, seat) => "From J(1) = 0, undo each turn: add its M, take the remainder. So J({people}) = {position}, the place of seat {seat} at the start.", "从 J(1) = 0 逐轮倒推：加上那一轮的 M，再对人数取余，得 J({people}) = {position}。开始时这个位置上是 {seat} 号。";
    traced_survivor_message(seat, remaining, people, position) => "Seat {seat} is place 0 of these {remaining}. Going back turn by turn gives its place at the start: J({people}) = {position}.", "{seat} 号在这 {remaining} 人中是位置 0。逐轮倒推，得到它开始时的位置：J({people}) = {position}。";
    circle_summary_message => "Whoever reaches M leaves, and the same puzzle remains for one person fewer.", "报到 M 的人出列，剩下的是少一个人的同样问题。";
    recurrence_summary_message => "So the survivor's place among n, from 0, is J(n) = (J(n-1) + M) mod n.", "所以幸存者的位置（从 0 数起）是 J(n) = (J(n-1) + M) mod n。";
}
