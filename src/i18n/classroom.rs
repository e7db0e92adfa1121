//! Phrases of a lesson that is served to a class.

phrases! {
    class_title => "Class", "全班";
    answered_count_label(count, total) => "{count} / {total} answered", "已作答 {count} / {total}";
    first_try_percent_label(percent) => "{percent}% right at the first try", "第一次就答对：{percent}%";
    round_result_label(round, correct, answered) => "Round {round}: {correct} of {answered} right", "第 {round} 轮：{answered} 人中 {correct} 人答对";
    other_answers_label => "other", "其他";
    passing_code_label => "passes", "通过";
    class_results_legend => "right / answered, and → when asked again", "答对 / 作答，→ 之后是再问一次";

    common_answer_message(count, answer) => "{count} answered \"{answer}\".", "{count} 人的答案是“{answer}”。";
    common_bug_message(count, part) => "{count} had a bug here: {part}.", "{count} 人的错误在：{part}。";
    show_mistake_prompt(mistake) => "{mistake} Press w to see it fail.", "{mistake}按 w 看它错在哪里。";
    hide_mistake_prompt => "Press w for the right answer, or space to go on.", "按 w 回到正确答案，按空格继续。";
    wait_for_teacher_prompt => "Wait for the teacher to go on.", "请等老师继续。";
    class_score_message(correct, answered) => "The class got {correct} of {answered} answers right at the first try.", "全班共作答 {answered} 次，第一次就答对的有 {correct} 次。";
    hardest_question_message(title, page, percent) => "The hardest was \"{title}\" on page {page}, with {percent}% right.", "最难的是第 {page} 页的“{title}”，答对的有 {percent}%。";
    no_class_answers_message => "Nobody in the class has answered a question yet.", "班上还没有人作答。";

    go_ahead_key_label => "go on alone", "自己往下看";
    go_ahead_key_help => "go on alone", "不跟老师，自己往下看";
    wrong_answer_key_label => "wrong answer", "看错误答案";
    wrong_answer_key_help => "play the wrong answer", "演示最常见的错误";
    ask_again_key_label => "ask again", "再问一次";
    ask_again_key_help => "ask with new numbers", "换数字再问一次";
}
