//! Bytes as text: encoding_rs decodes what the caller or an SGF names, or else what chardetng guesses.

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
pub struct Encoding(&'static encoding_rs::Encoding);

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

/// Turns an input into text, a chunk at a time.
pub(super) struct Decoder {
    /// `None` until a byte comes that is not the same in every encoding.
    decoder: Option<encoding_rs::Decoder>,
    /// The encoding, if it is only a guess.
    pub(super) guess: Option<&'static str>,
}

impl Decoder {
    pub(super) fn new(encoding: Option<Encoding>) -> Decoder {
        Decoder { decoder: encoding.map(|encoding| encoding.0.new_decoder()), guess: None }
    }

    /// Decodes the first `length` bytes, and returns how many it has used. The input ends where `ahead` has no more.
    pub(super) fn decode(&mut self, ahead: &[u8], length: usize) -> (usize, String) {
        let (chunk, is_last) = (&ahead[..length], ahead.len() == length);
        if self.decoder.is_none() && encoding_rs::Encoding::iso_2022_jp_ascii_valid_up_to(chunk) < length {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
            detector.feed(ahead, is_last);
            let guess = detector.guess(None, Utf8Detection::Allow);
            // Text that was pasted, or saved again as UTF-8, keeps its old `CA`.
            let declared = declared(ahead).filter(|_| guess != UTF_8);
            self.guess = (declared.is_none() && guess != UTF_8).then(|| guess.name());
            self.decoder = Some(declared.unwrap_or(guess).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else { return (length, UTF_8.decode(chunk).0.into()) };
        // With this much room the decoder takes the whole chunk.
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or_default());
        _ = decoder.decode_to_string(chunk, &mut text, is_last);
        // A byte-order mark has overruled the guess.
        self.guess.take_if(|guess| *guess != decoder.encoding().name());
        (length, text)
    }
}

/// The legacy encoding that an SGF's `CA` names.
fn declared(sample: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let sample = &sample[sample.iter().position(|&byte| byte == b'(')?..];
    let start = sample.windows(3).position(|name| name == b"CA[")? + 3;
    let label = sample[start..].split(|&byte| byte == b']').next()?;
    let Encoding(encoding) = str::from_utf8(label).ok()?.parse().ok()?;
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}

/// A name in one of WTHOR's lists.
pub(super) fn decode_name(bytes: &[u8]) -> String {
    WINDOWS_1252.decode_without_bom_handling(bytes).0.into()
}

pub(super) fn encode_letter(letter: char) -> Option<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, is_missing) = WINDOWS_1252.encode(letter.encode_utf8(&mut buffer));
    bytes.first().copied().filter(|_| !is_missing)
}
