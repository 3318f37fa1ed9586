//! Legacy encodings, which chardetng names and encoding_rs decodes.

use alloc::string::String;
use core::{fmt, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};

/// A character encoding, by any of its usual names. It needs the `encodings` feature.
///
/// ```
/// use othello::records::Reader;
///
/// let mut reader = Reader::from_bytes(b"[Black \"\x93\x8c\"] f5").with_encoding("Shift_JIS".parse()?);
/// assert_eq!(reader.next().unwrap()?.black(), Some("東"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

/// The text does not name an encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected an encoding such as utf-8, windows-1252, shift_jis, gbk, big5 or euc-kr")]
#[non_exhaustive]
pub struct ParseEncodingError;

/// Reads a label of the WHATWG Encoding Standard, or Python's spelling of one.
impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(text: &str) -> Result<Encoding, ParseEncodingError> {
        let text = text.to_ascii_lowercase().replace('_', "-");
        let label = match text.as_str() {
            "cp932" => "shift-jis",
            "cp936" => "gbk",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            "utf-8-sig" => "utf-8",
            label => label,
        };
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding).ok_or(ParseEncodingError)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// The encoding of an input with these bytes, unless it is one that every build decodes.
pub(super) fn detect(sample: &[u8], is_all: bool) -> Option<Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(sample, is_all);
    // A few names are too little to tell the Latin encodings apart, and most files of games are Western.
    let guess = detector.guess(Some(b"fr"), Utf8Detection::Allow);
    // An editor that saves a file as UTF-8 leaves its `CA` as it was.
    let encoding = declared(sample).filter(|_| guess != UTF_8).unwrap_or(guess);
    (encoding != UTF_8 && encoding != WINDOWS_1252).then_some(Encoding(encoding))
}

/// The legacy encoding that an SGF's `CA` names.
fn declared(sample: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let sample = &sample[sample.iter().position(|&byte| byte == b'(')?..];
    let start = sample.windows(3).position(|name| name == b"CA[")? + 3;
    let label = sample[start..].split(|&byte| byte == b']').next()?;
    let Encoding(encoding) = str::from_utf8(label).ok()?.parse().ok()?;
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}

pub(super) fn decode(decoder: &mut encoding_rs::Decoder, chunk: &[u8], is_last: bool) -> String {
    // With this much room the decoder takes the whole chunk.
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
    _ = decoder.decode_to_string(chunk, &mut text, is_last);
    text
}
