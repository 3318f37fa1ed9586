//! The words of headings, labels and results, and the one way in which text is matched with them.
//!
//! The languages are English, French, Japanese and Chinese, with a few headings in others.

use alloc::{string::String, vec::Vec};

use crate::{
    board::Color,
    rules::{COLORS, PASSES, plain},
};

/// What a word means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Term {
    Color(Color),
    Number(f64),
    /// A word that changes nothing, such as `of`.
    Link,
    /// The usual name of a tag.
    Tag(&'static str),
    Player,
    Rating,
    Discs,
    Score,
    Result,
    Moves,
    Pass,
    Game,
    Board,
    Side,
    Year,
    Id,
    Wins,
    Loses,
    Draw,
    /// A way to lose, as the tag `Termination` names it.
    Ending(&'static str),
}

/// In lower case and without accents, with `_` for a gap.
const WORDS: &[(Term, &str)] = &[
    (Term::Color(Color::Black), COLORS[0]),
    (Term::Color(Color::White), COLORS[1]),
    (Term::Color(Color::Black), "b blacks 先手 先攻 先番 schwarz zwart nero negras черные чёрные 흑"),
    (Term::Color(Color::White), "w whites 後手 后手 後攻 後番 weiß weiss wit bianco blancas белые 백"),
    (Term::Pass, PASSES),
    (Term::Link, "a s by of on in to the for total final list text string de des du d l la le les au aux par sur"),
    (Term::Link, "liste の は が で に 対 对 對 比 的 数 數 一覧 データ 最終 最终"),
    (Term::Player, "player players name user username team joueur joueurs joueuse nom equipe pseudo"),
    (Term::Player, "対局者 選手 氏名 名前 名 者 番 側 プレイヤー プレーヤー 棋手 选手 玩家 姓名 名称 名稱 方 棋 执 執"),
    (Term::Rating, "rating elo classement レート レーティング 等级分 等級分"),
    (Term::Discs, "discs disks disc disk stones pieces count pions pion 石 枚 個 个 子 棋子"),
    (Term::Score, "score points margin diff difference ecart スコア 得点 点 差 比分 得分 分"),
    (Term::Result, "result outcome winner resultat vainqueur gagnant ergebnis resultado risultato uitslag"),
    (Term::Result, "結果 勝敗 勝者 结果 胜负 勝負 胜者 胜方 勝方 获胜者 获胜方 赢家 贏家"),
    (Term::Moves, "moves move movesequence transcript sequence notation line history kifu plays played then and"),
    (Term::Moves, "coups coup transcription ligne joue joues puis et zuge zug zetten mosse jugadas ходы 기보"),
    (Term::Moves, "棋譜 手順 着手 手目 手 進行 棋谱 着法 著法 走法 落子 步 步骤"),
    (Term::Game, "game record match partie partita partida 対局 試合 記録 对局 對局 棋局 局 记录"),
    (Term::Board, "board position start starting fen obf plateau depart 盤面 局面 初期 棋盘 棋盤"),
    (Term::Side, "side turn to_move tomove to_play toplay mover color colour trait couleur 手番 色 轮到 颜色"),
    (Term::Year, "year annee 年 年度 年份"),
    (Term::Id, "id gameid no nr n num number numero index ply 番号 手数 第 编号 編號 序号 序號"),
    (Term::Tag("Date"), "date day played_on played_at datetime timestamp jour datum fecha 日 日付 日時 年月日 日期"),
    (Term::Tag("Event"), "event tournament competition tournoi evenement 大会 棋戦 比赛 比賽 赛事 賽事"),
    (Term::Tag("Site"), "site place venue location lieu 場所 会場 地点 地點"),
    (Term::Tag("Round"), "round ronde 回戦 ラウンド 轮次 輪次"),
    (Term::Tag("Opening"), "opening ouverture 定石 序盤 开局 開局 定式"),
    (
        Term::Tag("Comment"),
        "comment comments note notes remarks commentaire remarque remarques 備考 メモ コメント 备注 備註",
    ),
    (Term::Tag("TimeControl"), "time_control timecontrol cadence 持ち時間"),
    (Term::Tag("Termination"), "termination"),
    (Term::Tag("Komi"), "komi コミ"),
    (Term::Wins, "wins win won beat beats victory gagne gagnent victoire 勝ち 勝利 勝 胜利 胜 获胜 獲勝 赢 贏"),
    (Term::Loses, "loses loss lost perd perdent defaite 負け 敗北 敗 負 负 输 輸 败"),
    (Term::Draw, "draw drawn tie tied nul nulle egalite 引き分け 引分け 引分 持碁 和棋 和局 平局 和 平"),
    (Term::Ending("resignation"), "r resign resigns resigned resignation abandon abandonne abandonnent"),
    (Term::Ending("resignation"), "投了 中押し 认输 認輸 中盘 中盤"),
    (Term::Ending("time forfeit"), "t time timeout temps 時間切れ 超时 超時"),
    (Term::Ending("forfeit"), "f forfeit forfeits forfait 不戦 棄権 弃权 棄權"),
];
/// No heading or result has more bytes.
const LONGEST: usize = 100;

/// What each word of the text means, without the links. `None` if one is unknown.
pub(super) fn terms(text: &str) -> Option<Vec<Term>> {
    let text: String = Some(text).filter(|text| text.len() <= LONGEST)?.chars().filter_map(fold).collect();
    let (mut terms, mut at) = (Vec::new(), 0);
    while let Some(c) = text[at..].chars().next() {
        let (length, term) = match c {
            '_' | '.' | 'ー' => (c.len_utf8(), Term::Link),
            '½' => (c.len_utf8(), Term::Number(0.5)),
            '0'..='9' => {
                let digits = text[at..].split(|c: char| !c.is_ascii_digit() && c != '.').next()?.trim_end_matches('.');
                (digits.len(), Term::Number(digits.parse().ok()?))
            }
            _ => longest_word(&text, at)?,
        };
        terms.extend(Some(term).filter(|&term| term != Term::Link));
        at += length;
    }
    Some(terms)
}

/// Words may be joined, as in `blackplayer` and `黒石数`, unless they have only a letter or two.
fn longest_word(text: &str, at: usize) -> Option<(usize, Term)> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let (rest, follows_letter) = (&text[at..], text[..at].ends_with(is_letter));
    let fits = |word: &&str| {
        rest.strip_prefix(word).is_some_and(|after| word.len() > 2 || !follows_letter && !after.starts_with(is_letter))
    };
    let words =
        WORDS.iter().flat_map(|&(term, words)| words.split(' ').filter(fits).map(move |word| (word.len(), term)));
    words.max_by_key(|&(length, _)| length)
}

fn fold(c: char) -> Option<char> {
    const ACCENTS: [(&str, char); 5] = [("àâ", 'a'), ("éèêë", 'e'), ("îï", 'i'), ("ôö", 'o'), ("ùûü", 'u')];
    match if c == 'ー' { c } else { plain(c).to_lowercase().next()? } {
        '\u{300}'..='\u{36f}' => None,
        '.' | ',' => Some('.'),
        c if !c.is_alphanumeric() => Some('_'),
        c => Some(ACCENTS.iter().find(|(accented, _)| accented.contains(c)).map_or(c, |&(_, letter)| letter)),
    }
}
