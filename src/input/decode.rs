//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::Error;
use crate::view::msg;

/// How many bytes are looked at to tell a file's encoding, or that it is binary. All of a large file would take seconds.
const SAMPLE_BYTES: usize = 1 << 16;
/// Editors and exports leave a control character or two in text.
const MAX_STRAY_CONTROLS: usize = 2;
/// In compressed or compiled data about one byte in nine is a control character. Text has far fewer than one in this many.
const BYTES_PER_CONTROL: usize = 16;
/// NUL is dropped, which also makes ASCII of UTF-16 without a byte order mark. Every line ending becomes a line feed.
const REPLACEMENTS: [(&str, &str); 7] = [
    ("\0", ""),
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\x0b", "\n"),
    ("\u{85}", "\n"),
    ("\u{2028}", "\n"),
    ("\u{2029}", "\n"),
];

/// Text with a line feed for every line ending. Binary data is refused.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_control = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\x1b';
    let zero_pairs = sample.chunks(2).filter(|&pair| pair == [0, 0]).count();
    let controls = zero_pairs + decode_lossy(sample).matches(is_control).count();
    if controls > MAX_STRAY_CONTROLS + sample.len() / BYTES_PER_CONTROL {
        return Err(Error::of_file(msg!("input-binary")));
    }
    Ok(decode_lossy(bytes))
}

/// As `decode`, but nothing is refused: bytes that are not text become U+FFFD or stay as control characters.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    // ASCII says nothing about the encoding, and a long file may hold nothing else until its end.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE_BYTES)], false);
    // A byte order mark overrides the guess. Where a few words could be of any language, Korean is preferred.
    let (mut text, encoding, _) = detector
        .guess(Some(b"kr"), Utf8Detection::Allow)
        .decode(bytes);
    log::debug!("reading {} bytes as {}", bytes.len(), encoding.name());
    for (from, to) in REPLACEMENTS {
        if text.contains(from) {
            text = text.replace(from, to).into();
        }
    }
    text
}
