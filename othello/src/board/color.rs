use core::{fmt, ops::Not, str::FromStr};

/// One of the two sides. `!color` is the other.
///
/// ```
/// # use othello::Color;
/// assert_eq!("white".parse(), Ok(!Color::Black));
/// assert_eq!(Color::White.symbol(), 'O');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// Moves first; `X` in position text.
    Black,
    /// `O` in position text.
    White,
}

impl Color {
    /// Black, then White.
    pub const ALL: [Color; 2] = [Color::Black, Color::White];

    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Black => Color::White,
            Color::White => Color::Black,
        }
    }

    /// `X` or `O`, as in position text.
    pub const fn symbol(self) -> char {
        match self {
            Color::Black => 'X',
            Color::White => 'O',
        }
    }

    /// Reads the symbols in common use, in either case. `0` is left out: programs disagree on it.
    pub(crate) const fn from_symbol(symbol: char) -> Option<Color> {
        match symbol.to_ascii_uppercase() {
            'X' | '*' | 'B' => Some(Color::Black),
            'O' | 'W' => Some(Color::White),
            _ => None,
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Color::Black => "black",
            Color::White => "white",
        }
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.opponent()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a colour: black (X) or white (O)")]
#[non_exhaustive]
pub struct ParseColorError;

/// Reads `black`, `white` or a disc symbol (`X`, `*`, `B`; `O`, `W`), in either case.
impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Color, ParseColorError> {
        let by_symbol = text.parse().ok().and_then(Color::from_symbol);
        let by_name = || Color::ALL.into_iter().find(|color| text.eq_ignore_ascii_case(color.name()));
        by_symbol.or_else(by_name).ok_or(ParseColorError)
    }
}
