//! What a player reads, in their own language.

use core::{fmt, str::FromStr};
use std::{
    format, fs, io,
    string::{String, ToString},
    sync::{Arc, LazyLock},
    vec,
    vec::Vec,
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// The phrases of captions and reports. A value's own English is its `Display`.
const ENGLISH: &str = include_str!("../languages/en.ftl");
const BUILT_IN: &[(&str, &str)] = &[
    ("en", ""),
    #[cfg(feature = "languages")]
    ("ja", include_str!("../languages/ja.ftl")),
    #[cfg(feature = "languages")]
    ("zh", include_str!("../languages/zh.ftl")),
];
/// The arguments that choose a plural. All others are text.
const NUMBERS: [&str; 2] = ["count", "other"];

/// The messages of one language, from a file in [Fluent](https://projectfluent.org)'s format. One that it lacks is in English.
///
/// ```
/// # #[cfg(feature = "languages")] {
/// use othello::{Language, Text, review::Grade};
///
/// let japanese: Language = "ja".parse().unwrap();
/// assert_eq!(Grade::Best.text(&japanese), "最善手");
/// let french = Language::from_ftl("fr", "grade-best = meilleur coup").unwrap();
/// assert_eq!(Grade::Best.text(&french), "meilleur coup");
/// # }
/// ```
#[derive(Clone)]
pub struct Language(Arc<FluentBundle<FluentResource>>);

/// A value that a player reads.
pub trait Text {
    /// Its words in that language.
    fn text(&self, language: &Language) -> String;
}

/// Why there is no such [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LanguageError {
    /// It is not built in.
    #[error("expected a language: {}, or a file such as fr.ftl", Vec::from_iter(Language::tags()).join(", "))]
    Unknown,
    /// The tag is malformed.
    #[error("a language's file is named by its tag, such as fr.ftl or pt-BR.ftl")]
    Tag,
    /// This line of the file, counted from 1, is not valid Fluent.
    #[error("line {0} of the language's file is not valid Fluent")]
    Syntax(usize),
}

impl Language {
    /// The tags of those that are built in, with English first.
    pub fn tags() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|&(tag, _)| tag)
    }

    /// A language from its tag, such as `fr`, and the text of its file.
    ///
    /// # Errors
    /// If either is malformed.
    pub fn from_ftl(tag: &str, source: &str) -> Result<Language, LanguageError> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().map_err(|_| LanguageError::Tag)?]);
        // The marks that isolate right-to-left text would end up in files and terminals.
        bundle.set_use_isolating(false);
        // Fluent does not end a line at a bare carriage return.
        let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        for source in [ENGLISH, &source] {
            let line = |at: usize| 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(
                resource.map_err(|(_, errors)| LanguageError::Syntax(line(errors[0].pos.start)))?,
            );
        }
        Ok(Language(Arc::new(bundle)))
    }

    /// One that is built in, by its tag, or that of a file such as `texts/fr.ftl`.
    ///
    /// # Errors
    /// Those of the file system, and `InvalidInput` with a [`LanguageError`].
    pub fn open(name: &str) -> io::Result<Language> {
        let language = match name.strip_suffix(".ftl") {
            Some(stem) => {
                Language::from_ftl(stem.rsplit(['/', '\\']).next().unwrap_or(stem), &fs::read_to_string(name)?)
            }
            None => name.parse(),
        };
        language.map_err(|error| io::Error::new(io::ErrorKind::InvalidInput, error))
    }

    /// Its tag, such as `ja`.
    pub fn tag(&self) -> String {
        self.0.locales[0].to_string()
    }

    /// A phrase of `languages/en.ftl`, for the bindings' captions. It is not part of the stable interface.
    #[doc(hidden)]
    pub fn phrase(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        self.find(id, arguments).unwrap_or_else(|| id.into())
    }

    /// `None` if it lacks the message, or that asks for something that is not given.
    pub(crate) fn find(&self, id: &str, arguments: &[(&str, &str)]) -> Option<String> {
        let value = |name, text| if NUMBERS.contains(&name) { FluentValue::try_number(text) } else { text.into() };
        let arguments: FluentArgs<'_> = arguments.iter().map(|&(name, text)| (name, value(name, text))).collect();
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(id)?.value()?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The message for one of a group of names, such as `grade-best`.
    pub(crate) fn name_of(&self, group: &str, name: &str, english: impl fmt::Display) -> String {
        let id = format!("{group}-{}", name.to_ascii_lowercase().replace(' ', "-"));
        self.find(&id, &[]).unwrap_or_else(|| english.to_string())
    }
}

/// Reads the tag of one that is built in. A region, as in `ja-JP` or `zh_CN`, is passed over.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Language, LanguageError> {
        static LOADED: LazyLock<Vec<Result<Language, LanguageError>>> =
            LazyLock::new(|| BUILT_IN.iter().map(|(tag, source)| Language::from_ftl(tag, source)).collect());
        let wanted = text.split(['-', '_']).next().unwrap_or(text);
        LOADED[Language::tags().position(|tag| tag.eq_ignore_ascii_case(wanted)).ok_or(LanguageError::Unknown)?].clone()
    }
}

/// English.
impl Default for Language {
    fn default() -> Language {
        "en".parse().expect("English is built in")
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}
