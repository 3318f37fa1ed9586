//! The names of things in any language.

use std::string::{String, ToString};

use crate::{
    board::Color,
    error::{Error, ErrorCode},
    language::{Language, Text},
    openings::Opening,
    opponents::{Level, Opponent, Tier},
    review::{Grade, Idea},
};

impl Text for Color {
    fn text(&self, language: &Language) -> String {
        language.name_of("color", &self.to_string(), self)
    }
}

impl Text for Tier {
    fn text(&self, language: &Language) -> String {
        language.name_of("tier", &self.to_string(), self)
    }
}

impl Text for Level {
    fn text(&self, language: &Language) -> String {
        language.find("level", &[("count", &self.number().to_string())]).unwrap_or_else(|| self.to_string())
    }
}

impl Text for Opponent {
    fn text(&self, language: &Language) -> String {
        match self {
            Opponent::Tier(tier) => tier.text(language),
            Opponent::Level(level) => level.text(language),
        }
    }
}

impl Language {
    /// The text of a colour, grade, idea, tier, level, opening or error code, from its English name.
    ///
    /// # Errors
    /// If nothing has that name.
    pub fn name(&self, name: &str) -> Result<String, Error> {
        let alias = |tier: &Tier| tier.alias().filter(|alias| alias.eq_ignore_ascii_case(name));
        let found = None
            .or_else(|| Some(Grade::ALL.iter().find(|grade| grade.name() == name)?.text(self)))
            .or_else(|| Some(Idea::ALL.iter().find(|idea| idea.name() == name)?.text(self)))
            .or_else(|| Some(ErrorCode::from_name(name)?.text(self)))
            .or_else(|| Some(name.parse::<Color>().ok()?.text(self)))
            .or_else(|| Tier::ALL.iter().find_map(alias).map(|alias| self.name_of("tier", alias, alias)))
            .or_else(|| Some(name.parse::<Opponent>().ok()?.text(self)))
            .or_else(|| Some(name.parse::<Opening>().ok()?.text(self)));
        let expected = "expected the name of a colour, grade, idea, tier, level, opening or error code";
        found.ok_or_else(|| Error::new(ErrorCode::Parse, expected))
    }
}
