//! Output lines and prompts of the text commands. Scripts parse the move and elimination lines.

phrases! {
    move_output_line(disc, from, to) => "Move disc {disc} from {from} to {to}", "{disc} 号圆盘从 {from} 移动到 {to}";
    total_output_line(moves) => "Total: {moves}", "总次数为{moves}";
    elimination_output_line(seat) => "Person {seat} leaves", "第{seat}个人出列";
    password_output_clause(password) => " (password {password})", "(密码:{password})";
    survivor_output_line(seat) => "Person {seat} survives", "第{seat}个人幸存";
    peg_state_output_line(peg, moves, discs) => "Peg {peg}: {discs}, {moves}", "{peg} 柱：{discs}，{moves}";
    disc_state_output_line(disc, moves) => "Disc {disc}: {moves}", "{disc} 号圆盘：{moves}";
    password_seed_message(seed) => "Random passwords from --seed {seed}", "随机密码来自 --seed {seed}";

    disc_count_prompt => "Number of discs (0 to end): ", "请输入圆盘数（0 结束）：";
    people_count_prompt => "Number of people: ", "请输入人数：";
    initial_count_prompt => "First M: ", "请输入初始 M：";
    password_prompt(seat) => "Password of person {seat}: ", "请输入第 {seat} 个人的密码：";
    piped_moves_prompt => "Waiting for moves. If your program reads input, type it now.", "正在等待移动步骤。如果你的程序需要输入，请现在输入。";
    typed_moves_prompt => "Waiting for moves. Type one a line, such as A->C, and then Ctrl-D.", "正在等待移动步骤。每行一步，如 A->C，最后按 Ctrl-D。";
}

impl super::Lang {
    /// Returns the last output line of a solution of `moves` moves. In Chinese it also names `puzzle`.
    pub(crate) fn solution_total_output_line(
        self,
        puzzle: crate::puzzle::hanoi::Puzzle,
        moves: u128,
    ) -> String {
        match self {
            Self::En => self.total_output_line(self.format_quantity(moves, super::Noun::Move)),
            Self::Zh => format!(
                "{}个圆盘从A移动到{}的{}",
                puzzle.disc_count,
                puzzle.target,
                self.total_output_line(moves)
            ),
        }
    }
}
