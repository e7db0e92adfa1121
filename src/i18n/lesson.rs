//! Phrases shared by all lesson pages: prompts, results and the score page.

phrases! {
    lesson_tip_message => "New to this? Try: hanoi learn", "初学？试试 hanoi learn";
    unsupported_lesson_option_error(option) => "a lesson sets its own pace and panels, so it takes no {option}", "课程自己安排节奏和讲解，不能用 {option}";
    page_progress_label(page, total) => "Page {page} / {total}", "页码 {page} / {total}";

    correct_answer_message => "Yes, well done!", "对了，真棒！";
    solved_answer_message(moves) => "Solved, well done! You took {moves} moves.", "完成，真棒！你用了 {moves} 步。";
    wrong_answer_message => "Not quite.", "还不对。";
    revealed_answer_message => "Here is the answer.", "答案是这样的。";
    empty_seat_feedback(seat) => "Nobody is at seat {seat}. Pick someone in the circle.", "{seat} 号座位上没有人。请选圈里的人。";

    next_step_prompt => "Press space to go on.", "按空格继续。";
    next_page_prompt => "Press space to go on, or r to see it again.", "按空格继续，按 r 重看。";
    reveal_answer_prompt => " PgDn shows the answer.", "按 PgDn 看答案。";
    retry_prompt => "Press space to try again.", "按空格再试一次。";
    lift_disc_prompt => "Press a, b or c to lift that peg's disc, or drag it.", "按 a、b、c 拿起那根柱子上的盘，或直接拖动。";
    drop_disc_prompt => "Now the peg to put it on: a, b or c.", "再按要放到的柱子：a、b 或 c。";
    select_peg_prompt => "Press a, b or c, or click.", "按 a、b、c，或点击柱子。";
    select_seat_prompt => "Type a seat and Enter, or click it.", "输入座位号后回车，或直接点击。";
    type_number_prompt => "Type a number and Enter.", "输入数字后回车。";
    more_questions_prompt => "Press m for more questions, or q to quit.", "按 m 再练几题，按 q 退出。";

    write_function_title => "Write the function", "写出函数";
    debug_function_title => "Debug the function", "给函数找错";
    write_loop_title => "Write the loop", "写出循环";
    debug_loop_title => "Debug the loop", "给循环找错";
    write_code_question => "Fill the blanks with the arrow keys. Enter runs your code.", "用方向键填空，再按回车运行你的代码。";
    debug_code_question => "This code has one bug. Press Enter to run it, and then correct it.", "这段代码有一个错误。按回车运行，再把它改对。";
    write_function_explanation => "Passes 6 / 6: it works for 1 to 6 discs. Each call trusts two smaller ones, and the base case stops them.", "通过 6 / 6：1 到 6 个盘都正确。每次调用都依靠两个更小的调用，递归出口让它们停下。";
    write_loop_explanation => "Passes 6 / 6: it works for 1 to 6 people. prev stays one node behind p, so that it can unlink the node at p.", "通过 6 / 6：1 到 6 个人都正确。prev 始终紧跟在 p 后面，所以能删除 p 指向的结点。";
    debug_code_explanation => "Passes 6 / 6. To find a bug, look at the first step that goes wrong, and ask which line led there. The command \"hanoi write\" has more bugs to find.", "通过 6 / 6。找错时，先看出错的第一步，再想是哪一行导致的。“hanoi write”命令里还有更多错误可以找。";

    score_page_title => "How it went", "学得怎么样";
    question_results_title => "Questions", "题目";
    page_number_label(page) => "p. {page}", "第 {page} 页";
    wrong_result_label => "look again", "再看一遍";
    revealed_result_label => "answer shown", "看了答案";
    unanswered_result_label => "not tried", "还没做";
    lesson_seed_label(seed) => "these questions again: --seed {seed}", "重做这套题：--seed {seed}";
    score_message(score) => "Score {score} at the first try.", "得分 {score}（只算第一次作答）。";
    extra_score_message(score) => " Extra questions: {score}.", "加练：{score}。";
    practice_advice_message => "A second go teaches the most: try the kinds with no tick.", "多练一次，印象最深：试试还没打勾的几类。";
    no_answers_message => "Watching is a good start. Answer some when you are ready.", "先看一遍是个好开头，准备好了就来做几题。";
    all_correct_message => "You can do every kind.", "每一类题你都会了。";
    lesson_summary_message => "The idea to keep: trust a smaller puzzle, and stop at one that is easy.", "记住：把问题交给更小的同类问题，直到小得能直接解决。";

    next_page_key_label => "next", "继续";
    previous_page_key_label => "back", "后退";
    answer_key_label => "answer", "作答";
    reveal_key_label => "show me", "看答案";
    restart_page_key_label => "again", "重来";
    more_questions_key_label => "more questions", "再练几题";
    next_page_key_help => "next step or page", "下一步或下一页";
    previous_page_key_help => "a step or page back", "上一步或上一页";
    select_key_help => "a peg or a choice", "选柱子或选项";
    submit_key_help => "answer, try again", "提交、再试";
    erase_key_help => "erase", "删除";
    reveal_key_help => "show the answer", "看答案";
    restart_page_key_help => "this page again", "本页重来";
    first_page_key_help => "first page", "第一页";
    score_page_key_help => "your score", "看得分";
    lesson_mouse_help => "Click a peg, a seat or a choice to answer; click the bar to go to a page.", "点击柱子、座位或选项来作答；点击进度条跳到某页。";
}
