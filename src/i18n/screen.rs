//! Labels and titles of the header, status line, panels and dialogs.

use super::Lang;
use crate::puzzle::hanoi::Rule;

phrases! {
    towers_tab_title => "Hanoi", "汉诺塔";
    circle_tab_title => "Josephus", "约瑟夫环";
    classic_rule_label => "classic", "经典";
    adjacent_rule_label => "adjacent", "相邻";
    cyclic_rule_label => "cyclic", "循环";
    clause_separator => ", ", "，";
    seed_label(seed) => "seed {seed}", "种子 {seed}";
    paused_state_label => "paused", "暂停";
    playing_state_label => "auto", "自动";
    finished_state_label => "done", "完成";
    manual_state_label => "your move", "轮到你";
    step_size_label(size) => "step: {size}", "每步：{size}";
    call_step_label => "call", "一次调用";
    move_step_label => "move", "一次移动";
    tower_step_label => "tower", "一座子塔";
    person_step_label => "person", "一人";
    unknown_step_size_error(size, sizes) => "this puzzle has no --step {size}; it has {sizes}", "这个问题没有 --step {size}，可选 {sizes}";
    per_second_label(speed) => "{speed}/s", "{speed}/秒";
    remaining_time_label(time) => "{time} left", "还需 {time}";
    move_progress_label(move_count, total) => "Move {move_count} / {total}", "步数 {move_count} / {total}";
    elimination_progress_label(eliminated_count, total) => "Out {eliminated_count} / {total}", "出列 {eliminated_count} / {total}";
    window_too_small_message(columns, rows) => "Too small: needs {columns}x{rows}", "窗口太小：至少 {columns}x{rows}";

    towers_title => "Towers", "三根柱子";
    disc_label(disc) => "disc {disc}", "{disc} 号盘";
    source_peg_label => "from", "from";
    spare_peg_label => "via", "via";
    target_peg_label => "to", "to";
    blurred_discs_label(discs) => "{discs} too fast to see", "{discs}快得看不清";
    disc_counters_title => "Moves per disc", "各盘移动次数";
    recursion_title => "Recursion", "递归";
    hidden_calls_label(calls) => "{calls} more", "省略 {calls} 层";
    binary_title => "Binary", "二进制";
    ternary_title => "Ternary", "三进制";
    digits_title => "Digits", "进位";
    digit_matches_disc_message(digit) => "Digit {digit} went up, so disc {digit} moved.", "第 {digit} 位加一，动 {digit} 号盘。";
    digit_mismatch_message(digit, disc) => "Digit {digit} went up, but this is not the usual solution: disc {disc} moved.", "第 {digit} 位加一，但这不是标准解，动的是 {disc} 号盘。";
    digits_legend => "The digit that goes up names the disc that moves.", "哪一位加一，就移动几号盘。";
    no_numeral_base_message => "No base counts these moves.", "这种规则不对应任何进制。";
    state_graph_title => "Map of positions", "状态图";
    state_graph_legend => "Each corner is a position, and each line is a move.", "每个顶点是一个局面，每条边是一步。";
    classic_state_graph_legend => "Each line is a classic move. This rule allows only some.", "每条线是经典规则下的一步，本规则只允许其中一部分。";
    current_state_label => "now", "当前";
    largest_discs_label(discs) => "largest {discs} discs", "最大的 {discs} 个盘";
    move_log_title => "Log", "记录";
    log_start_label => "start", "开始";

    discs_title => "Discs", "圆盘数";
    disc_range_message(max) => "From 1 to {max}.", "1 到 {max}。";
    people_title => "People", "人数";
    passwords_title => "Passwords", "密码";
    passwords_field_help => "Tab changes field. Passwords: one each, or \"random\", or none to keep M fixed.", "Tab 换栏。密码每人一个，或填“随机”；留空则 M 不变。";
    random_keyword_label => "random", "随机";
    go_to_title => "Go to", "跳转";
    step_title => "Step", "步数";
    step_range_message(max) => "From 0 to {max}, or a percentage such as 50%.", "0 到 {max}，或百分比，如 50%。";
}

impl Lang {
    pub(crate) fn rule_label(self, rule: Rule) -> &'static str {
        match rule {
            Rule::Classic => self.classic_rule_label(),
            Rule::Adjacent => self.adjacent_rule_label(),
            Rule::Cyclic => self.cyclic_rule_label(),
        }
    }
}
