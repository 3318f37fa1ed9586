//! A streak as saved text.

use core::{fmt, str::FromStr};

use super::{
    LoadError,
    envelope::{self, Fields, Kind, OrNone},
};
use crate::{date::Date, matches::Streak};

const KIND: Kind = Kind { name: "streak", version: 1 };

/// Writes the saved format: under 128 bytes of ASCII text, with its version and a checksum.
impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Streak { last_win, length, best, stray_win } = *self;
        let (last_win, stray_win) = (OrNone(last_win), OrNone(stray_win));
        envelope::write(
            f,
            KIND,
            format_args!("last-win {last_win}\nlength {length}\nbest {best}\nstray-win {stray_win}\n"),
        )
    }
}

/// Reads the saved format.
impl FromStr for Streak {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Streak, LoadError> {
        let (mut fields, _) = Fields::open(text, KIND)?;
        let last_win: Option<Date> = fields.take_optional("last-win")?;
        let fits_last_win = |&length: &u32| (length > 0) == last_win.is_some();
        let length = fields.take_with("length", |length| length.parse().ok().filter(fits_last_win))?;
        let best = fields.take_with("best", |best| best.parse().ok().filter(|&best| best >= length))?;
        let stray_win = fields.take_optional("stray-win")?;
        fields.finish()?;
        Ok(Streak { last_win, length, best, stray_win })
    }
}
