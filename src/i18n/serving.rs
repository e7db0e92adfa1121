//! The SSH server's messages to the teacher and the viewers.

phrases! {
    join_command_label(command) => "Join: {command}", "加入：{command}";
    viewer_count_label(viewers) => "{viewers} watching", "{viewers} 人在看";
    follower_count_label(followers) => "{followers} following", "{followers} 人跟随";
    host_key_label(fingerprint) => "Host key {fingerprint}", "主机密钥 {fingerprint}";
    following_teacher_label => "Following the teacher", "正在跟随老师";
    try_it_yourself_prompt => "Press a key to try it yourself", "按键即可自己动手";
    shared_screen_label => "Following the shared screen", "正在跟随公共画面";
    rejoin_shared_screen_prompt => "Esc returns to the shared screen", "按 Esc 回到公共画面";
    resume_prompt(user_name) => "To resume, log in as {user_name}", "重连时的用户名：{user_name}";
    unknown_token_message => "Your token was unknown, so you start with no answers", "找不到你的令牌，所以从头开始";
    taken_over_message => "you have resumed on another connection", "你已在另一个连接上继续";
    report_error(path, reason) => "Cannot save {path}: {reason}", "无法保存 {path}：{reason}";
    private_copy_label => "Your own copy", "你自己的副本";
    rejoin_teacher_prompt => "Esc rejoins the teacher", "按 Esc 重新跟随老师";
    window_limit_message(size) => "The limit for a window is {size}", "窗口的上限是 {size}";
    circle_limit_message(people) => "The limit for your own circle is {people} people", "自己的环最多 {people} 人";
    game_limit_message(moves, turns) => "The limit for your own game is {moves} moves, or {turns} turns of the solver", "自己动手最多 {moves} 步，或自动求解 {turns} 次";

    server_shutdown_message => "the server has ended", "服务已结束";
    viewer_limit_error(max_viewers) => "the class is full; the limit of viewers is {max_viewers}", "人数已满；上限是 {max_viewers} 人";
    command_refused_error => "this server shows an animation and runs nothing; leave the command out", "这里只能观看动画，不运行命令；请去掉命令";
    pty_required_error => "this needs a terminal; use ssh -t", "需要终端；请用 ssh -t";
    dumb_viewer_terminal_error => "TERM=dumb cannot show the animation", "TERM=dumb 无法显示动画";
    input_rate_error(keys) => "too much input; the limit is {keys} keys a second", "输入过多；上限是每秒 {keys} 个按键";
    dialog_size_error(kibibytes) => "too much input; the limit for a dialog is {kibibytes} KiB", "输入过多；填写内容的上限是 {kibibytes} KiB";
    stall_timeout_error(minutes) => "your terminal did not respond for {minutes} minutes; join again", "你的终端 {minutes} 分钟没有响应；请重新加入";

    invalid_listen_address_error(text) => "--serve must be a port, or an address of this machine and a port, as in 0.0.0.0:2222, not \"{text}\"", "--serve 必须是端口，或本机地址加端口，如 0.0.0.0:2222，不能是“{text}”";
    invalid_access_code_error(text, max_length) => "--code must be 1 to {max_length} ASCII letters, digits, dots, dashes or underscores, starting with a letter or a digit, not \"{text}\"", "--code 必须是 1 到 {max_length} 个英文字母、数字、点、横线或下划线，以字母或数字开头，不能是“{text}”";
    port_in_use_error(address) => "{address} is already in use; give --serve another port", "{address} 已被占用；请给 --serve 换一个端口";
    listen_failed_error(address) => "cannot listen on {address}", "无法监听 {address}";
    no_data_directory_error => "there is no data directory to keep the host key in; give --host-key", "没有可以保存主机密钥的数据目录；请给出 --host-key";
    host_key_io_error(path) => "cannot read or create the host key {path}", "无法读取或生成主机密钥 {path}";
    invalid_host_key_error(path) => "{path} is not an OpenSSH Ed25519 private key without a passphrase; it was not modified, so give another --host-key", "{path} 不是无口令的 OpenSSH Ed25519 私钥；文件未改动，请另给一个 --host-key";
}
