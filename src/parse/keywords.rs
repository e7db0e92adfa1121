//! The one table of words that mean something to the parsers, for all languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use enumset::{EnumSet, EnumSetType};

use self::Keyword::*;
use super::lexer::{LexedLine, TokenKind, is_unspaced};
use super::peg_names::PegNames;

/// What a word can mean. A word may have several meanings.
#[derive(Debug, EnumSetType)]
pub(super) enum Keyword {
    /// Not a meaning: marks a word in a script that does not separate words with spaces.
    Unspaced,
    /// Precedes the peg that a disc leaves.
    From,
    /// Precedes the peg that a disc reaches.
    To,
    /// Precedes the spare peg.
    Via,
    /// Means `From` before the first peg only, as it has other meanings too.
    WeakFrom,
    /// Means `To` before the second peg only.
    WeakTo,
    /// Follows the peg that a disc leaves.
    FromSuffix,
    /// A postposition that marks the preceding peg as the destination.
    ToSuffix,
    /// Follows the spare peg.
    ViaSuffix,
    /// Means `ToSuffix` after the second peg only.
    WeakToSuffix,
    /// A key or heading for the source peg.
    SourceLabel,
    /// A key or heading for the target peg.
    TargetLabel,
    /// A key or heading for the spare peg.
    SpareLabel,
    /// A noun for a peg.
    Peg,
    /// An article or a word such as "number", which can stand between a label and its value.
    Filler,
    /// Makes the adjacent number an ordinal, so that it names a thing instead of counting things.
    Ordinal,
    /// A noun for one disc.
    Disc,
    /// A noun for several discs, or for the height of the tower.
    Discs,
    /// A noun for one step, round or turn.
    Step,
    /// A noun that counts moves.
    Moves,
    /// Introduces a sum.
    Total,
    /// Refers to the moves that are still to be made.
    Countdown,
    /// Refers to the theoretical minimum.
    Minimum,
    /// Marks a statement about the whole puzzle.
    Summary,
    /// Marks a trace of calls.
    Trace,
    /// Asks for input.
    Prompt,
    /// Names a quantity that is no part of either puzzle, or a unit of time.
    Unrelated,
    /// Refers to the number of calls.
    Calls,
    /// Precedes a parameter of the task, as in "for 7".
    For,
    /// Names a parameter of the task.
    Parameter,
    /// A noun that counts people.
    People,
    /// A noun for a seat.
    Seat,
    /// A noun for a person, or for a number that identifies one.
    Person,
    /// A heading for people's names.
    Name,
    /// Says that a person leaves the circle.
    Eliminated,
    /// Says that a person is the survivor.
    Survivor,
    /// Says that people remain, or introduces a result.
    Remaining,
    /// Names an array index.
    Index,
    /// Marks a reference answer, as opposed to the program's own.
    Expected,
    /// Names a password.
    Password,
    /// Could name a password or any other number.
    VaguePassword,
    /// A copula, which can stand for a colon.
    Is,
    /// What a program prints for a missing value.
    Null,
}

/// Words separated by white space. A trailing `*` matches any ending.
const TABLE: &[(Keyword, &str)] = &[
    (From, "from off was desde depuis von vom из с со от 从 從 由 自"),
    (To, "to onto into toward* hacia hasta para pra vers nach zum zur на к 到 至 向 往"),
    (Via, "via using through with usando mediante utilisant über через 借助 通过 经 经过 利用"),
    (WeakFrom, "de del do da du"),
    (WeakTo, "on a à al ao au sur auf zu naar na do ke sang в 给 移 放 搬"),
    (FromSuffix, "から より 에서 부터 로부터 으로부터"),
    (ToSuffix, "へ まで 로 으로 까지"),
    (ViaSuffix, "経由 거쳐 경유 이용"),
    (WeakToSuffix, "に 에"),
    (
        SourceLabel,
        "from src source start origin origen origem quelle откуда 起点 起始 源 从 移動元 출발",
    ),
    (TargetLabel, "to dst dest* target end ziel куда 终 终点 目标 目的 到 移動先 도착"),
    (SpareLabel, "via aux* spare temp tmp helper 辅助"),
    (
        Peg,
        "peg pegs rod rods tower pole stack pillar post needle pin column stick spindle position torre poste \
         varilla haste pino tour tige piquet turm stab stange стерж* башн* штыр* столб* 柱 塔 座 杆 棒 \
         軸 기둥",
    ),
    (
        Filler,
        "move the no nr num number top of la el le les o den dem número numero numéro nummer номер 子 个 個 \
         的 の 枚 개",
    ),
    (Ordinal, "第 号 號 编号 番 番目 枚目 번 번째"),
    (
        Disc,
        "disk disc plate ring dish sheet disco ficha disque anneau scheibe диск кольцо блин 盘 盤 碟 \
         圆盘 圓盤 层 層 円盤 円板 皿 ディスク 원반 원판 접시 디스크",
    ),
    (
        Discs,
        "disks discs rings plates height discos disques scheiben дисков диска колец 盘数 盘子数 层数",
    ),
    (
        Step,
        "step turn round pass iteration paso passo ronda rodada étape schritt runde шаг ход раунд 步 \
         次 轮 趟 回 手 ステップ 단계 회",
    ),
    (
        Moves,
        "moves steps movements times operations rounds turns count movimientos pasos movimentos \
         passos jogadas mouvements déplacements coups étapes züge zügen schritte* bewegungen ходов \
         шагов перемещений 步 次 次数 次數 步数 步數 回 回数 手 手数 횟수 회 번",
    ),
    (Total, "total* sum average avg mean insgesamt gesamt* всего итого 总 總 共 合计 平均 合計 총"),
    (
        Minimum,
        "min* mín* optim* least fewest shortest expected theor* formula миним* 最少 至少 理论 最小 최소",
    ),
    (
        Summary,
        "all goal solution solved hanoi hanói hanoï todos tous alle все 所有 全部 都 诺塔 河內塔 问题 \
         ハノイ 하노이",
    ),
    (
        Trace,
        "call* entering exit* leaving return* solve solving recurs* depth debug trace 调用 递归",
    ),
    (
        Prompt,
        "enter input please how type press ingres* introdu* digite informe insira entre* saisi* \
         combien geben eingeben введите 输入 輸入 请 入力 입력",
    ),
    (
        Unrelated,
        "time elapsed ms s ns us µs sec secs second seconds milli* micro* nano* minutes hours days \
         year* depth memory build illegal invalid extra id lab homework \
         hw assignment class exercise question project version date case test tiempo tempo temps zeit \
         segundos secondes sekunden время 时间 耗时 用时 秒 毫秒 年 深度 实验 作业 学号 测试 時間 \
         시간 초",
    ),
    (Countdown, "left remaining 剩 剩余"),
    (Calls, "called calls ran function* invo* 调用"),
    (For, "for of with among from para con com pour avec für mit для из при"),
    (
        Parameter,
        "n m k count counts counting size length skip every interval start* next said says value code начал* счёт* счет* \
         人数 总数 报数 数到 报到 报 从 间隔 上限 步长 长度 개수",
    ),
    (
        People,
        "people persons players soldiers children kids monkeys men prisoners survivors nodes elements \
         personas pessoas soldados personnes personen человек 人 个 只 名 位 명",
    ),
    (Seat, "seat* position 座位 座号 位置 序号"),
    (Person, "person player student who leaver id no num number index 编号 学号"),
    (Name, "name 姓名 名字"),
    (
        Eliminated,
        "out kill* elimin* élimin* remov* delet* execut* dead dies died death leave leaves exits \
         dequeue* pop* order sequence permutation muer* mort* ausgesch* выбы* удал* убит* порядок 出列 \
         出圈 出局 出队 出环 退出 淘汰 杀 死 删 离 踢 顺序 脱落 제거 순서",
    ),
    (
        Survivor,
        "surviv* last win wins winn* won king safe saved champion chosen leader lucky prize sobreviv* \
         superviv* ganador vencedor últim* ultim* gagnant dernier überleb* gewinner letzte* выжи* \
         победит* последн* 最后 最後 幸存 胜 赢 王 生き残 生存 勝 생존 마지막 살아",
    ),
    (
        Remaining,
        "left remain* alive lives stay* final* result* answer ans queda* rest* übrig остал* ответ \
         результат 最终 剩 活 留 结果 答案 残 남",
    ),
    (Index, "index indexed idx based 下标 索引"),
    (Expected, "expect* 预期 期望"),
    (
        Password,
        "password* passwd passcode* pass pw pws pwd psw pin cipher* contraseña* senha* passwort passe \
         пароль 密码 密碼 口令 パスワード 비밀번호",
    ),
    (VaguePassword, "m key code value count secret"),
    (Is, "is was es é est ist 是 为"),
    (Null, "none null nil undefined nan"),
];

/// The length in characters of the longest stem, or entry in an unspaced script.
const MAX_ENTRY_LENGTH: usize = 10;

static MEANINGS: LazyLock<HashMap<&str, EnumSet<Keyword>>> = LazyLock::new(|| {
    let mut meanings = HashMap::<_, EnumSet<_>>::new();
    for &(keyword, entries) in TABLE {
        entries.split_whitespace().for_each(|entry| *meanings.entry(entry).or_default() |= keyword);
    }
    meanings
});

/// The meanings of one word, or of several words together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WordMeanings(EnumSet<Keyword>);

impl WordMeanings {
    /// Returns the meanings of all words in `text`.
    pub(super) fn from_text(text: &str) -> Self {
        WordList::new(text).merge()
    }

    /// Returns whether the term has any of `meanings`.
    pub(super) fn is(self, meanings: impl Into<EnumSet<Keyword>>) -> bool {
        !self.0.is_disjoint(meanings.into())
    }
}

/// Returns whether any word of `text` has any of `meanings`.
pub(super) fn has_keyword(text: &str, meanings: impl Into<EnumSet<Keyword>>) -> bool {
    WordMeanings::from_text(text).is(meanings)
}

/// The words of a text, looked up in the keyword table.
pub(super) struct WordList(pub(super) Vec<WordMeanings>);

impl WordList {
    /// Looks up the words of `text`. In unspaced scripts the longest entry wins.
    pub(super) fn new(text: &str) -> Self {
        let line = LexedLine::new(text, &PegNames::default());
        let (mut terms, mut consumed_length) = (Vec::new(), 0);
        for token in line.tokens.iter().filter(|token| token.kind == TokenKind::Word) {
            let rest = &text[token.span.start..];
            if !rest.starts_with(is_unspaced) {
                terms.push(WordMeanings(look_up_word(&text[token.span.clone()])));
            } else if token.span.start >= consumed_length {
                let (length, meanings) = look_up_prefix(rest).unwrap_or_default();
                consumed_length = token.span.start + length;
                terms.push(WordMeanings(meanings | Unspaced));
            }
        }
        Self(terms)
    }

    pub(super) fn merge(&self) -> WordMeanings {
        WordMeanings(self.0.iter().flat_map(|term| term.0).collect())
    }

    /// Returns whether every word is in the keyword table.
    pub(super) fn are_all_known(&self) -> bool {
        self.0.iter().all(|term| !(term.0 - Unspaced).is_empty())
    }
}

/// The words that can describe a value: the clause before it and the clause after it.
pub(super) struct Context {
    pub(super) before: WordList,
    pub(super) after: WordList,
    /// The nearest word on either side, apart from fillers and ordinal markers.
    pub(super) previous: WordMeanings,
    pub(super) next: WordMeanings,
    /// Whether a marker such as `第` or `号` makes the value an ordinal.
    pub(super) is_ordinal: bool,
}

impl Context {
    /// Creates the context of a value that stands between the texts `before` and `after`.
    pub(super) fn new(before: &str, after: &str) -> Self {
        // In `(1-indexed): 4`, the words up to the parenthesis belong to the previous value.
        let before = before
            .split_once(')')
            .filter(|(inner, _)| !inner.contains('('))
            .map_or(before, |(_, rest)| rest);
        let before = before.trim_end_matches(|character: char| !character.is_alphanumeric());
        let before =
            WordList::new(before.rsplit([':', ';', ',', '?', '!', '=']).next().unwrap_or(before));
        let after =
            WordList::new(after.split([':', ';', ',', '.', '?', '!', '(']).next().unwrap_or(after));
        let is_significant = |term: &WordMeanings| !term.is(Filler | Ordinal | Is);
        Self {
            previous: before.0.iter().copied().rfind(is_significant).unwrap_or_default(),
            next: after.0.iter().copied().find(is_significant).unwrap_or_default(),
            is_ordinal: before
                .0
                .last()
                .into_iter()
                .chain(after.0.first())
                .any(|term| term.is(Ordinal)),
            before,
            after,
        }
    }

    /// Returns the word directly after the value, which is its unit if it has one.
    pub(super) fn get_unit(&self) -> WordMeanings {
        self.after.0.first().copied().unwrap_or_default()
    }
}

/// Returns the union of the meanings of all `MEANINGS` entries that match `word`, either exactly or
/// as a prefix pattern (`stem*`).
fn look_up_word(word: &str) -> EnumSet<Keyword> {
    let word = word.to_lowercase();
    let stems = word.char_indices().map(|(index, last)| format!("{}{last}*", &word[..index]));
    let entries = stems.take(MAX_ENTRY_LENGTH).chain([word.clone()]);
    entries.filter_map(|entry| MEANINGS.get(entry.as_str()).copied()).flatten().collect()
}

/// Returns the byte length and the meanings of the longest entry that starts `text`.
fn look_up_prefix(text: &str) -> Option<(usize, EnumSet<Keyword>)> {
    let ends = text.char_indices().map(|(index, character)| index + character.len_utf8());
    ends.take(MAX_ENTRY_LENGTH).filter_map(|end| Some((end, *MEANINGS.get(&text[..end])?))).last()
}
