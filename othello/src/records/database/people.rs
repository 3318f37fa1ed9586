//! The names of players and events, and how a typed name finds them.

use std::{collections::HashMap, string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

/// Letters that people type plainly, but that Unicode does not take apart.
const PLAIN_LETTERS: [(char, &str); 10] = [
    ('ø', "o"),
    ('ł', "l"),
    ('đ', "d"),
    ('ð', "d"),
    ('ı', "i"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ß', "ss"),
    ('þ', "th"),
    ('ς', "σ"),
];

/// The words of a name, in lower case, without accents and in the order of the alphabet.
fn words(name: &str) -> Vec<String> {
    let is_kept = |c: &char| !matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’');
    let plain: String = name.nfkd().flat_map(char::to_lowercase).filter(is_kept).nfc().collect();
    let plain = PLAIN_LETTERS.iter().fold(plain, |text, &(letter, typed)| text.replace(letter, typed));
    let is_gap =
        |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation() || matches!(c, '‐'..='―' | '・');
    let mut words: Vec<String> = plain.split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect();
    words.sort_unstable();
    words
}

/// Distinct names, each with a number. Number 0 is nobody.
pub(super) struct Names {
    names: Vec<(String, Vec<String>)>,
    numbers: HashMap<String, u32>,
}

impl Names {
    pub(super) fn new() -> Names {
        Names { names: std::vec![Default::default()], numbers: HashMap::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.names.len()
    }

    pub(super) fn number(&mut self, name: Option<&str>) -> u32 {
        let Some(name) = name else { return 0 };
        self.numbers.get(name).copied().unwrap_or_else(|| {
            let number = self.names.len() as u32;
            self.names.push((name.into(), words(name)));
            self.numbers.insert(name.into(), number);
            number
        })
    }

    pub(super) fn name(&self, number: u32) -> Option<&str> {
        (number > 0).then(|| self.names[number as usize].0.as_str())
    }

    /// Which numbers `typed` stands for: the names that are just its words, or else all that have them.
    pub(super) fn matches(&self, typed: &str) -> Vec<bool> {
        let wanted = words(typed);
        // A name such as `???` has no words.
        let is_same = |(name, words): &(String, Vec<String>)| {
            if wanted.is_empty() { !typed.is_empty() && name == typed } else { *words == wanted }
        };
        if wanted.is_empty() || self.names.iter().any(is_same) {
            return self.names.iter().map(is_same).collect();
        }
        self.names.iter().map(|(_, words)| wanted.iter().all(|word| words.contains(word))).collect()
    }
}

/// The spellings among `all` of the one person whom `typed` stands for, or else one spelling for each who might be meant.
#[cfg(feature = "translation")]
pub(crate) fn spellings<'a>(typed: &str, all: impl Iterator<Item = &'a str>) -> Result<Vec<String>, Vec<String>> {
    let mut names = Names::new();
    all.for_each(|name| _ = names.number(Some(name)));
    let matches = names.matches(typed);
    let mut meant: Vec<_> =
        names.names.into_iter().zip(matches).filter_map(|(name, is_meant)| is_meant.then_some(name)).collect();
    let spellings = meant.iter().map(|(name, _)| name.clone()).collect();
    meant.sort_by(|a, b| a.1.cmp(&b.1));
    meant.dedup_by(|a, b| a.1 == b.1);
    if meant.len() == 1 { Ok(spellings) } else { Err(meant.into_iter().map(|(name, _)| name).collect()) }
}
