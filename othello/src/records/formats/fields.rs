//! What the name of a PGN tag or a CSV column stands for.

use super::{Fault, fen, replay::Replay};
use crate::{
    board::Color,
    records::{
        Record,
        words::{key, to_plain, trim},
    },
};

/// The tag that keeps a result which is in no known form.
pub(super) const RESULT_TEXT: &str = "ResultText";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Player(Color),
    Result,
    Start,
    /// A tag, with its usual name if it has one.
    Tag(Option<&'static str>),
}

impl Field {
    pub(super) fn named(name: &str) -> Field {
        const USUAL: [&str; 10] = [
            "Event",
            "Site",
            "Date",
            "Round",
            "BlackRating",
            "WhiteRating",
            "TimeControl",
            "Termination",
            "Komi",
            "Comment",
        ];
        match key(name).as_str() {
            "black" | "blackplayer" | "playerblack" | "blackname" | "blackplayername" => Field::Player(Color::Black),
            "white" | "whiteplayer" | "playerwhite" | "whitename" | "whiteplayername" => Field::Player(Color::White),
            "result" => Field::Result,
            "fen" | "startposition" | "startingposition" => Field::Start,
            "blackelo" => Field::Tag(Some("BlackRating")),
            "whiteelo" => Field::Tag(Some("WhiteRating")),
            key => Field::Tag(USUAL.into_iter().find(|usual| usual.eq_ignore_ascii_case(key))),
        }
    }

    /// Whether a tag of this name is read back as that tag.
    pub(super) fn is_tag(name: &str) -> bool {
        match Field::named(name) {
            Field::Tag(usual) => usual.is_none_or(|usual| usual.eq_ignore_ascii_case(name)),
            _ => false,
        }
    }

    pub(super) fn apply(self, replay: &mut Replay, at: usize, name: &str, value: &str) -> Result<(), Fault> {
        let record = &mut replay.record;
        match self {
            Field::Tag(usual) => record.add_tag(usual.unwrap_or(name), value).map_err(|kind| Fault::new(at, kind)),
            _ if matches!(trim(value), "" | "?") => Ok(()),
            Field::Player(color) => {
                record.set_player(color, value);
                Ok(())
            }
            Field::Result => set_result(record, at, value),
            Field::Start => replay.set_start(at, fen::read(value).map_err(|kind| Fault::new(at, kind))?),
        }
    }
}

pub(super) fn set_result(record: &mut Record, at: usize, text: &str) -> Result<(), Fault> {
    match text.parse() {
        Ok(result) => record.set_result(Some(result)),
        Err(_) if matches!(to_plain(text).as_str(), "" | "*" | "?") => {}
        Err(_) => record.add_tag(RESULT_TEXT, text).map_err(|kind| Fault::new(at, kind))?,
    }
    Ok(())
}
