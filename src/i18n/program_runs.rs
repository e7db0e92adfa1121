//! Phrases for a run of a student's program: a sentence for each step, and for each way to fail.

phrases! {
    program_call_message(call, n, from, via, to) => "New call {call}: n = {n}, from = {from}, via = {via}, to = {to}.", "新的调用 {call}：n = {n}，from = {from}，via = {via}，to = {to}。";
    base_test_holds_message(test) => "{test} is true, so the base case runs.", "{test} 成立，进入递归出口。";
    base_test_fails_message(test) => "{test} is false, so the base case is skipped.", "{test} 不成立，跳过递归出口。";
    program_move_message(call, disc, from, to) => "{call} moves disc {disc} from {from} to {to}.", "{call} 把 {disc} 号盘从 {from} 移到 {to}。";
    program_return_message(call, caller) => "{call} returns. Its caller, {caller}, goes on after the marked line.", "{call} 返回。上一层 {caller} 从标出的那一行之后继续。";
    program_end_message(call) => "{call} returns, and the program ends.", "{call} 返回，程序结束。";
    stack_overflow_message(first, last) => "Stack overflow: n has gone from {first} to {last}, and the calls never stop.", "栈溢出：n 从 {first} 变到了 {last}，调用永远停不下来。";
    constant_size_overflow_message(n) => "Stack overflow: n stays at {n}, so the calls never stop.", "栈溢出：n 一直是 {n}，调用永远停不下来。";
    illegal_program_move_message(call, reason) => "Illegal move in {call}: {reason}.", "{call} 中出现非法移动：{reason}。";
    no_such_disc_clause(disc) => "there is no disc {disc}", "没有 {disc} 号盘";
    disc_elsewhere_clause(disc, from, actual) => "it moves disc {disc} from {from}, but that disc is on {actual}", "它要从 {from} 移动 {disc} 号盘，但这个盘在 {actual} 上";
    disc_covered_clause(disc, top) => "it moves disc {disc} while disc {top} is still on top", "它要移动 {disc} 号盘，但 {top} 号盘还压在上面";
    call_site_message(line) => "That call got its pegs from the line {line}.", "这次调用的柱子来自 {line} 这一行。";
    unfinished_tower_message(moves, peg) => "Unfinished: the program ended after {moves}, and the tower is not on {peg}.", "未完成：程序走了 {moves}就结束了，塔还不在 {peg} 上。";
    future_calls_message => "Each call appears here when the code runs.", "代码运行时，每次调用都会出现在这里。";
    overflow_call_label => "overflow", "溢出";
    illegal_call_label => "illegal", "非法";
    suspected_code_title => "Code that prints this", "会这样输出的代码";

    pointers_set_message(prev, p) => "prev points at node {prev}, and p at node {p}.", "指针 prev 指向 {prev} 号结点，p 指向 {p} 号结点。";
    loop_continues_message(count, p) => "The condition is true, so a turn begins with M = {count}. The count starts with 1 at p, on seat {p}.", "条件成立，新的一轮开始，M = {count}。p 在 {p} 号，报 1。";
    loop_ends_message => "The condition is false, so the loop ends.", "条件不成立，循环结束。";
    pointers_advanced_message(p, count, prev) => "p steps to seat {p}, and the count is now {count}. prev follows, to seat {prev}.", "p 走到 {p} 号，报 {count}。prev 跟到 {prev} 号。";
    seat_printed_message(seat) => "The program prints seat {seat}, which is right.", "程序输出 {seat} 号，正确。";
    count_read_message(count) => "M is now {count}.", "现在 M 是 {count}。";
    link_changed_message(node, next) => "The next pointer of node {node} now points at node {next}.", "{node} 号结点的 next 指针现在指向 {next} 号结点。";
    wrong_seat_message(actual, count, start, expected) => "Wrong seat: the program printed {actual}, but a count of {count} from seat {start} ends on {expected}.", "出列顺序错误：程序输出了 {actual} 号，但从 {start} 号开始报数，报到 {count} 的应是 {expected} 号。";
    wrong_count_message(actual, expected) => "Its M is {actual}, where the leaver's password was {expected}.", "程序的 M 是 {actual}，而出列者的密码是 {expected}。";
    repeated_seat_message(seat) => "Wrong seat: the program printed {seat} again. That person has left, but p still reached their node.", "出列顺序错误：程序又输出了 {seat} 号。这个人已经出列，p 却还能走到他的结点。";
    extra_seat_message(seat) => "Wrong seat: everyone has left, but the program printed seat {seat} again.", "出列顺序错误：所有人都已出列，程序却又输出了 {seat} 号。";
    unfinished_circle_message(people) => "Unfinished: the program ended with {people} still in the circle.", "未完成：程序结束时，圈里还有 {people}。";
    printed_seats_label(seats) => "printed: {seats}", "已输出：{seats}";
    node_fields_legend => "seat (password) →next", "座位 (密码) →next";
}
