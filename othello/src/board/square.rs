use core::{fmt, str::FromStr};

/// One of the 64 squares: a1 is 0, h1 is 7 and h8 is 63.
///
/// Columns a to h run left to right, and rows 1 to 8 top to bottom.
///
/// ```
/// use othello::Square;
///
/// let square: Square = "f5".parse()?;
/// assert_eq!(square, Square::F5);
/// assert_eq!((square.index(), square.column(), square.row()), (37, 5, 4));
/// # Ok::<(), othello::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Square(u8);

macro_rules! name_squares {
    ($($name:ident)*) => {
        enum Index { $($name),* }

        impl Square {
            $(
                #[doc = concat!("The square ", stringify!($name), ".")]
                pub const $name: Square = Square(Index::$name as u8);
            )*

            /// Every square, from a1 to h8.
            pub const ALL: [Square; 64] = [$(Square::$name),*];
        }
    };
}

name_squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square with this index, or `None` from 64 up.
    ///
    /// ```
    /// # use othello::Square;
    /// assert_eq!(Square::new(7), Some(Square::H1));
    /// assert_eq!(Square::new(64), None);
    /// ```
    pub const fn new(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
    }

    /// The square in this column and row, both counted from 0, or `None` off the board.
    ///
    /// ```
    /// # use othello::Square;
    /// assert_eq!(Square::at(5, 4), Some(Square::F5));
    /// ```
    pub const fn at(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The lowest square of a mask that is not empty.
    #[inline(always)]
    pub(crate) const fn lowest(mask: u64) -> Square {
        Square(mask.trailing_zeros() as u8 & 63)
    }

    /// From 0 for a1 to 63 for h8.
    #[inline(always)]
    pub const fn index(self) -> u8 {
        self.0
    }

    /// From 0 for column a to 7 for column h.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self.0 & 7
    }

    /// From 0 for row 1 to 7 for row 8.
    #[inline(always)]
    pub const fn row(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// The square that many columns right and rows down, or `None` off the board.
    ///
    /// ```
    /// # use othello::Square;
    /// assert_eq!(Square::F5.offset(-2, 1), Some(Square::D6));
    /// assert_eq!(Square::A1.offset(0, -1), None);
    /// ```
    pub const fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        match (self.column().checked_add_signed(columns), self.row().checked_add_signed(rows)) {
            (Some(column), Some(row)) => Square::at(column, row),
            _ => None,
        }
    }

    /// The squares from here to the rim in one direction, without this one.
    pub(crate) const fn ray(self, columns: i8, rows: i8) -> u64 {
        match self.offset(columns, rows) {
            Some(next) => next.bit() | next.ray(columns, rows),
            None => 0,
        }
    }

    /// The index in a form that needs no bounds check against a table of 64.
    #[inline(always)]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize & 63
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.slot()
    }

    /// Reads a column letter, in either case, and a row digit.
    pub(crate) fn from_chars(letter: char, digit: char) -> Option<Square> {
        let column = u8::try_from(letter.to_ascii_lowercase()).ok()?.checked_sub(b'a')?;
        let row = u8::try_from(digit).ok()?.checked_sub(b'1')?;
        Square::at(column, row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' + self.column(), b'1' + self.row()];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a square from a1 to h8")]
#[non_exhaustive]
pub struct ParseSquareError;

/// Reads `f5` or `F5`.
impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [letter, digit] => Square::from_chars(letter.into(), digit.into()).ok_or(ParseSquareError),
            _ => Err(ParseSquareError),
        }
    }
}
