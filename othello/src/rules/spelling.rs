//! How people spell colours, passes and whose turn it is, in English, French, Japanese and Chinese.

use crate::board::Color;

/// Black's names, then White's. Here and below, a word comes before those that it starts with.
pub(crate) const COLORS: [&str; 2] = ["black noires noire noirs noir 黒 黑", "white blanches blanche blancs blanc 白"];
pub(crate) const PASSES: &str =
    "passes passed passe pass pa ps pp -- @@@@ パス ぱす 停一手 停着 虚手 虛手 跳过 跳過 过 過";
/// What gives a colour the move when it follows it, without its spaces.
const TO_MOVE_AFTER: &str = "tomove toplay sturn smove jouent joue àjouer autrait ontletrait \
    番 の番 の手番 先 方先 棋先 方走 棋走 方下 棋下 方行棋 方落子";
/// The same before a colour, at the start of a sentence.
const TO_MOVE_BEFORE: &str = "turn move play side next tomove toplay sidetomove trait traitaux traitau aux autourdes \
    手番 次は 轮到 輪到 该 該";
const LONGEST_CAPTION: usize = 400;

/// The ASCII character that an input method or a word processor has turned into `c`.
pub(crate) fn plain(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = 0xfee0;
    match c {
        ..='\u{7f}' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - FULL_WIDTH_SHIFT) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => '-',
        '\u{2018}' | '\u{2019}' => '\'',
        '\u{201c}'..='\u{201e}' => '"',
        '\u{2026}' | '\u{3002}' | '\u{30fb}' => '.',
        '\u{2192}' | '\u{21d2}' | '\u{2794}' | '\u{27a1}' => '>',
        '\u{3001}' => ',',
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

fn lower_case(c: char) -> char {
    plain(c).to_ascii_lowercase()
}

/// The text after one of `words`, which it starts with in any case and width.
pub(super) fn after_any<'a>(text: &'a str, words: &'static str) -> impl Iterator<Item = &'a str> {
    words.split(' ').filter_map(move |word| {
        let mut chars = text.chars();
        word.chars().all(|c| chars.next().map(lower_case) == Some(c)).then_some(chars.as_str())
    })
}

/// What a symbol puts on its square: `Some(None)` for nothing, and `None` if it is not a symbol.
pub(crate) fn square_symbol(symbol: char) -> Option<Option<Color>> {
    match plain(symbol) {
        '-' | '.' | '_' => Some(None),
        '@' => Some(Some(Color::Black)),
        symbol => Color::from_symbol(symbol).map(Some),
    }
}

/// The colour whose name or symbol `text` starts with, and the text after that.
fn take_color(text: &str) -> Option<(Color, &str)> {
    let mut chars = text.chars();
    let by_symbol = square_symbol(chars.next()?).flatten().map(|color| (color, chars.as_str()));
    let by_name = Color::ALL.map(|color| Some(color).zip(after_any(text, COLORS[color as usize]).next()));
    let ends_word = |(_, rest): &(Color, &str)| !rest.starts_with(|c| plain(c).is_ascii_alphanumeric());
    by_name.into_iter().chain([by_symbol]).flatten().find(ends_word)
}

/// The side that a disc's symbol or a colour's name stands for.
pub(crate) fn color_named(word: &str) -> Option<Color> {
    take_color(word).and_then(|(color, rest)| rest.is_empty().then_some(color))
}

/// The text after a phrase such as `to move`, if it starts with one.
pub(super) fn after_to_move(text: &str) -> Option<&str> {
    TO_MOVE_AFTER.split(' ').find_map(|phrase| {
        let mut chars = text.chars();
        let mut letters = chars.by_ref().map(lower_case).filter(|c| !" '()".contains(*c));
        phrase.chars().all(|c| letters.next() == Some(c)).then_some(chars.as_str())
    })
}

/// The side that a line such as `White to move`, `Turn: O`, `> X` or `黒番` gives the move to, unless it names both.
pub(crate) fn stated_turn(line: &str) -> Option<Color> {
    let line = &line[..line.floor_char_boundary(LONGEST_CAPTION)];
    let starts_word = |&(at, _): &(usize, char)| !line[..at].ends_with(|c| plain(c).is_ascii_alphanumeric());
    let mut turns = line.char_indices().filter(starts_word).filter_map(|(at, _)| {
        let (color, after) = take_color(&line[at..])?;
        let sentence = line[..at].rsplit(|c| ".,;!".contains(plain(c))).next()?;
        let letters = || sentence.chars().map(lower_case).filter(|c| c.is_alphabetic());
        // `Move: B 3` is no turn.
        let is_labelled =
            !after.contains(char::is_numeric) && TO_MOVE_BEFORE.split(' ').any(|phrase| letters().eq(phrase.chars()));
        let is_pointed_at = sentence.trim_end().ends_with('>') && line.len() - after.len() == at + 1;
        (is_labelled || is_pointed_at || after_to_move(after).is_some()).then_some(color)
    });
    turns.next().filter(|&first| turns.all(|other| other == first))
}
