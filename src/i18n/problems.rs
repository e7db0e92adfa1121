//! Errors for invalid arguments and input. Each names the option or field and the valid values.

phrases! {
    disc_count_label => "the number of discs", "圆盘数";
    people_count_label => "the number of people", "人数";
    step_number_label => "the step", "步数";
    standard_input_label => "standard input", "标准输入";
    integer_range_error(name, text, min, max) => "{name} must be a whole number from {min} to {max}, not \"{text}\"", "{name} 必须是 {min} 到 {max} 的整数，不能是“{text}”";
    step_range_error(name, text, max) => "{name} must be from 0 to {max}, or 0% to 100%, not \"{text}\"", "{name} 必须是 0 到 {max}，或 0% 到 100%，不能是“{text}”";
    number_range_error(name, text, min, max) => "{name} must be a number from {min} to {max}, not \"{text}\"", "{name} 必须是 {min} 到 {max} 的数，不能是“{text}”";
    until_before_at_error(until, at) => "--until {until} comes before --at {at}", "--until {until} 在 --at {at} 之前";
    only_panel_error(name) => "--only panel has nothing to show with --panel {name} in this puzzle; name another panel, or use --only picture", "这个问题用 --panel {name} 时，--only panel 没有可显示的内容；请换一种讲解，或改用 --only picture";
    unknown_command_error(reason) => "{reason}; the commands are in hanoi --help", "{reason}；可用命令见 hanoi --help";
    command_order_error(name) => "put the command first, as in hanoi {name} [OPTIONS]", "请把命令写在最前面，如 hanoi {name} [选项]";
    invalid_pegs_error(text) => "--pegs must be three different names, such as P,Q,R, not \"{text}\"", "--pegs 必须是三个不同的名字，如 P,Q,R，不能是“{text}”";

    too_few_passwords_error(number, people) => "password {number} is missing; {people} people need one each", "缺少第 {number} 个密码；{people} 个人每人需要一个";
    too_many_passwords_error(number, people) => "password {number} is one too many for {people} people", "第 {number} 个密码是多余的；只有 {people} 个人";
    missing_initial_count_error => "listed passwords need the first M too, such as -m 20", "列出密码时还需要初始 M，如 -m 20";
    missing_people_count_error => "say how many people, as in hanoi order 41, or list their passwords", "请给出人数，如 hanoi order 41，或列出密码";
    incomplete_input_error => "standard input must hold N, M and then N passwords", "标准输入必须依次给出 N、M 和 N 个密码";
    missing_disc_count_error => "check needs the number of discs that was set, such as -n 3", "check 需要题目给定的圆盘数，如 -n 3";
    stdin_used_twice_error => "only one of --passwords-file and --check can be standard input", "--passwords-file 和 --check 只能有一个是标准输入";

    write_output_error => "cannot write the output", "无法写出结果";
    dumb_terminal_error => "TERM=dumb cannot show the animation; for text use hanoi moves or hanoi order", "TERM=dumb 无法显示动画；要文本请用 hanoi moves 或 hanoi order";
    no_terminal_error => "this needs a terminal: over SSH use ssh -t; for text use hanoi moves or hanoi order; for a file use --record", "需要终端：通过 SSH 请用 ssh -t；要文本请用 hanoi moves 或 hanoi order；要文件请用 --record";
}

#[cfg(not(feature = "serve"))]
phrases! {
    serve_feature_disabled_error => "--serve needs a build with the cargo feature \"serve\"", "--serve 需要在编译时启用 serve 特性";
}
