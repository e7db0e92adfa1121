//! Phrases for the circle course, grouped by page.

phrases! {
    circle_intro_title => "The Josephus circle", "约瑟夫环";
    circle_intro_text => "This puzzle is named after Josephus, a historian said to have survived it. People count round a circle, and whoever says M leaves. Here M is 3.", "相传古代史学家约瑟夫靠这个问题逃生。大家围成一圈报数，报到 M 的人出列。这里 M 是 3。";
    circle_first_turn_text => "Seat 3 says 3, and leaves. Seat 4 starts again at 1, and so on, until one survivor is left.", "3 号报 3，出列。4 号再从 1 报起，如此继续，直到只剩一个幸存者。";

    next_elimination_title => "Who leaves next", "下一个是谁";
    next_elimination_text => "Count clockwise, and skip the empty seats.", "顺时针数，跳过空座位。";
    next_elimination_question(first, count) => "Seat {first} says 1, and M is {count}. Who leaves next?", "{first} 号报 1，M 是 {count}。下一个出列的是谁？";
    count_too_low_feedback(seat, count_said, count) => "Watch the count: seat {seat} says {count_said}, not {count}, and so stays.", "看着数：{seat} 号报的是 {count_said}，不是 {count}，所以留下。";
    count_too_high_feedback(seat, count_said, count) => "Seat {seat} would say {count_said}, but the count stops at {count}. The first person counts too.", "{seat} 号要报的是 {count_said}，可是报到 {count} 就停了。别忘了第一个人也要报数。";
    next_elimination_explanation(seat, count, first) => "Seat {first} says 1, so seat {seat} says {count}, and leaves.", "{first} 号报 1，所以 {seat} 号报到 {count}，出列。";

    positions_title => "Seats and places", "座位与位置";
    positions_text => "Recursion can find the survivor. It needs a second number for each person. Your place is how many people count before you: seat 1 is place 0, and seat 2 is place 1.", "用递归能算出幸存者，但每人还需要一个编号。“位置”就是在你之前报数的人数：1 号是位置 0，2 号是位置 1。";
    renumbered_positions_text => "Seat 3 leaves, and the same puzzle remains for 4 people. Seats never change, but places are renumbered from whoever counts first: now seat 4 is place 0.", "3 号出列，剩下 4 个人的同样问题。座位号永远不变，位置却从先报数的人重新编起：现在 4 号是位置 0。";

    survivor_seat_title => "The survivor", "幸存者";
    survivor_seat_text => "One person has left. Trust the smaller puzzle, whose answer is a place.", "一个人已出列。假定小问题已经解决，它的答案是一个位置。";
    survivor_seat_question(people, position, first) => "Of these {people}, the one in place {position} survives. Seat {first} is place 0. Which seat survives?", "这 {people} 人中，位置 {position} 上的人幸存。{first} 号是位置 0，幸存的是几号？";
    seat_eliminated_feedback(seat, turn, hint) => "Watch: seat {seat} has to leave in turn {turn}. {hint}", "看：{seat} 号在第 {turn} 轮就出列了。{hint}";
    survivor_seat_feedback(first, position) => "Seat {first} is place 0: go {position} more clockwise, skipping the empty seat.", "{first} 号是位置 0：跳过空座位，顺时针再数 {position} 个人。";
    survivor_seat_explanation(seat, position, first) => "Seat {first} was place 0, so place {position} was seat {seat}. The smaller puzzle did the work.", "{first} 号是位置 0，位置 {position} 就是 {seat} 号。答案是小问题给的。";

    previous_positions_title => "Old places", "原来的位置";
    previous_positions_text => "Back to our circle. Now seat 4 is place 0, and its old place was 3. The count moved on by M = 3, so to get an old place, add 3.", "回到原来的圈。现在 4 号是位置 0，它的原位置是 3。报数往后走了 M = 3 个人，所以加 3 就是原位置。";
    remainder_text => "Now seat 2 is place 3, and 3 + 3 = 6 is too far: it wraps round the old circle of five to 1. We write 6 mod 5 = 1, the remainder on dividing by 5.", "现在 2 号是位置 3，3 + 3 = 6 超出了范围：绕过原来的五个人，回到 1。记作 6 mod 5 = 1，即除以 5 的余数。";

    recurrence_intro_title => "J(n)", "递推式 J(n)";
    recurrence_intro_text => "Write J(n) for the survivor's place among n people. We want J(5).", "把 n 人中幸存者的位置记作 J(n)。我们要求的是 J(5)。";
    recurrence_first_call_text => "The same person survives among these 4 people, in place J(4). Their old place is J(5), so add 3 and wrap round: (J(4) + 3) mod 5.", "剩下的 4 个人里，幸存者还是同一个人，位置是 J(4)。他的原位置就是 J(5)，所以加 3 再取余：(J(4) + 3) mod 5。";
    recurrence_call_text(people, fewer) => "In the same way, J({people}) waits for J({fewer}).", "同样，J({people}) 要等 J({fewer}) 的结果。";
    recurrence_base_case_text => "J(2) waits for J(1), the base case. Nobody counts before a person who is alone, so J(1) = 0.", "J(2) 要等 J(1)，这就是递归出口。只剩一人时，没有人在他之前报数，所以 J(1) = 0。";

    recurrence_unwinding_title => "The way back up", "逐层返回答案";
    two_people_text => "Now the answers return, and the people come back one by one. Take J(1) = 0, add 3, and wrap round 2 people: (0 + 3) mod 2 = 1. So J(2) = 1, and indeed seat 4 is place 1.", "现在答案逐层返回，出列的人也逐个回来。拿 J(1) = 0 加 3，再对 2 个人取余：(0 + 3) mod 2 = 1。所以 J(2) = 1。4 号果然在位置 1。";
    three_people_text => "Again, for 3 people: (1 + 3) mod 3 = 1. So J(3) = 1, and seat 4 is place 1 here too.", "3 个人时再算一次：(1 + 3) mod 3 = 1。所以 J(3) = 1。4 号仍在位置 1。";

    recurrence_step_title => "One step back up", "返回一层";
    recurrence_step_text => "Your turn: J(n) = (J(n-1) + M) mod n.", "轮到你了：J(n) = (J(n-1) + M) mod n。";
    recurrence_step_question(count, fewer, inner, people) => "M is {count}, and J({fewer}) = {inner}. What is J({people})?", "M 是 {count}，J({fewer}) = {inner}。J({people}) 是多少？";
    position_out_of_range_feedback(last, people) => "The places only run from 0 to {last}. Beyond that, wrap round: take away {people}.", "位置只有 0 到 {last}。超过了就要绕回开头：减去 {people}。";
    wrong_position_feedback(inner, count, people) => "Add {inner} + {count}, and take the remainder on dividing by {people}. We want the place, not the seat.", "先算 {inner} + {count}，再取除以 {people} 的余数。要的是位置，不是座位号。";
    recurrence_step_explanation(people, inner, count, position, seat) => "({inner} + {count}) mod {people} = {position}, so J({people}) = {position}. And indeed seat {seat} is place {position}.", "({inner} + {count}) mod {people} = {position}，所以 J({people}) = {position}。{seat} 号果然在位置 {position}。";

    recurrence_result_title => "Back at the top", "回到最外层";
    recurrence_result_text => "One more step gives J(5) = 3. At the start, seat 4 is place 3, so seat 4 survives. But to list everyone who leaves, a program must really count.", "再返回一层，得 J(5) = 3。开始时 4 号是位置 3，所以 4 号幸存。不过，要列出完整的出列顺序，程序就得真的去报数。";

    list_title => "Nodes and pointers", "结点与指针";
    list_nodes_text => "The program keeps each person in a node, a box in the list. Each node has a pointer named next, an arrow to the node after it. The last, 5, points to the first: a circular linked list.", "程序把每个人存成一个结点，就是链表里的方框。每个结点有一个 next 指针，画成箭头，指向下一个结点。尾结点 5 指向首结点 1，这就是循环链表。";
    list_pointers_text => "Two more pointers walk the list: p is on whoever counts, and prev is one node behind. So p starts at the first node, and prev at the last: p is on 1, and prev is on 5.", "另有两个指针沿着链表走：p 指向正在报数的人，prev 跟在后面一步。所以 p 从首结点 first 开始，prev 从尾结点 last 开始：p 指向 1，prev 指向 5。";
    list_repeat_text => "Seat 1 says 1 before p takes any step. So reaching M takes one step fewer than M: repeat M - 1 times.", "p 还没走，1 号就报了 1。所以报到 M 只需走 M - 1 步：repeat M - 1 times。";
    list_advance_text => "One step: prev = p catches up, and p = p.next follows the pointer. Now p is on 2, who says 2.", "走一步：prev = p 先跟上，p = p.next 再沿指针前进。现在 p 指向 2，他报 2。";
    list_unlink_text => "After the second step p is on 3, who leaves, and prev is on 2. prev.next = p.next makes node 2 point past node 3, to node 4.", "走完第二步，p 指向 3，他出列；prev 指向 2。prev.next = p.next 让结点 2 越过结点 3，改指结点 4。";
    list_resume_text => "p = p.next steps off the removed node. Now p is on 4, who says 1.", "p = p.next 让 p 离开被删除的结点。现在 p 指向 4，他报 1。";
    list_loop_text => "Skip to the end: one node is left, and it points to itself. != means \"is not\", so while p.next != p stops the loop just here.", "直接看最后：只剩一个结点，它指向自己。!= 表示“不等于”，所以 while p.next != p 正好在这时结束循环。";

    changed_pointer_title => "Which pointer changes", "改哪个指针";
    changed_pointer_text => "To take a node out of the list, changing one pointer is enough.", "要把一个结点移出链表，只需改一个指针。";
    changed_pointer_question(seat) => "Node {seat} leaves next. Which node's pointer must change?", "下一个出列的是结点 {seat}。要改哪个结点的指针？";
    own_pointer_feedback(seat) => "A pointer would still lead to node {seat}. Whose is it?", "那样仍有一个指针指向结点 {seat}。它是谁的？";
    unchanged_pointer_feedback(seat, next, eliminated_seat) => "Node {seat} points to node {next}, and can stay so. Which points to node {eliminated_seat}?", "结点 {seat} 指向结点 {next}，不用改。谁指向结点 {eliminated_seat}？";
    changed_pointer_explanation(before, eliminated_seat, after) => "Node {before} now points past node {eliminated_seat}, to node {after}. That is why the code keeps prev: prev.next = p.next.", "结点 {before} 越过结点 {eliminated_seat}，改指结点 {after}。代码要记住 prev，正是为了这一句：prev.next = p.next。";

    passwords_intro_title => "Passwords", "密码";
    passwords_intro_text => "A twist: each node holds a password, shown in brackets. The leaver's password becomes the next M.", "加个花样：每个结点存一个密码，写在括号里。出列者的密码就是下一个 M。";
    password_read_text(seat, password) => "Node {seat} is unlinked as before. But the line above, M = p.password, read its password first. So now M is {password}.", "结点 {seat} 照常被删除。不过上一行 M = p.password 已经先读出了它的密码，所以现在 M 是 {password}。";

    pointer_steps_title => "How many steps", "要走几步";
    pointer_steps_text => "One person has left, and their password is now M.", "已有一人出列，他的密码成了新的 M。";
    pointer_steps_question(count, seat) => "M is {count}, and p is on {seat}. How many steps take p to the next leaver?", "M 是 {count}，p 指向 {seat}。p 要走几步，才到下一个出列的人？";
    pointer_steps_feedback(seat, steps, count) => "Seat {seat} says 1 with no step, so at step {steps} the count would be {count}.", "{seat} 号不用走就报 1，所以走 {steps} 步会报到 {count}。";
    pointer_steps_explanation(steps, seat) => "Just {steps}, because the first person needs no step. Then p is on {seat}, who leaves and gives the new M.", "只要 {steps} 步，因为第一个人不用走。走完后 p 指向 {seat}，他出列，并给出新的 M。";

    list_summary_title => "Ready to write it", "准备写代码";
    list_summary_text => "You know every line. Start p at the first node and prev at the last. Until one is left: take M - 1 steps, read the password, unlink the node, and move on. Next, write it yourself.", "每一行你都懂了。p 从首结点开始，prev 从尾结点开始。反复执行：走 M - 1 步，读密码，删除结点，p 后移，直到只剩一个结点。接下来，请你自己写。";
}
