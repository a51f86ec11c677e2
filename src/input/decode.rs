//! Encodings and line endings.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memmem;

use super::Error;
use super::fault::Fault;

/// How much of the start tells the kind of file.
const SAMPLE: usize = 1 << 16;

/// Text in any accepted encoding, with every line ending turned into a line feed. Binary data is refused.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let sample = decode_lossy(&bytes[..bytes.len().min(SAMPLE)]);
    let is_noise = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\x1b';
    // A stray control character or two is what editors and exports leave in text.
    if sample.matches(is_noise).count() > 2 + sample.len() / 50 {
        return Err(Error::of_file(Fault::Binary));
    }
    Ok(decode_lossy(bytes))
}

/// As `decode`, but nothing is refused: bytes that are not text become U+FFFD or stay as control characters.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let mut text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
    if ["\r", "\x0b", "\u{85}", "\u{2028}", "\u{2029}"]
        .iter()
        .any(|end| memmem::find(text.as_bytes(), end.as_bytes()).is_some())
    {
        let mut bytes = text.into_owned().into_bytes();
        unify_line_ends(&mut bytes);
        // Only whole characters were replaced, so this is still UTF-8.
        text = String::from_utf8(bytes).unwrap_or_default().into();
    }
    text
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let pairs =
        |wanted: fn(&[u8]) -> bool| sample.chunks_exact(2).filter(|&pair| wanted(pair)).count();
    let (little, big) = (
        pairs(|pair| pair[0] != 0 && pair[1] == 0),
        pairs(|pair| pair[0] == 0 && pair[1] != 0),
    );
    let ascii_in_utf16 =
        |count: usize, other: usize| count > 2 && count * 16 > sample.len() && count > other * 8;
    let zeros = pairs(|pair| pair == [0, 0]);
    if ascii_in_utf16(little, big + zeros) {
        return UTF_16LE;
    } else if ascii_in_utf16(big, little + zeros) {
        return UTF_16BE;
    }
    // A long file may hold nothing but ASCII until its end.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    let wide = |text: &str| text.bytes().filter(|byte| !byte.is_ascii()).count();
    let (valid, invalid) = sample
        .utf8_chunks()
        .fold((0, 0), |(valid, invalid), chunk| {
            (valid + wide(chunk.valid()), invalid + chunk.invalid().len())
        });
    let korean = EUC_KR.decode_without_bom_handling(sample).0;
    // The sample may end inside a character.
    let faults = korean
        .trim_end_matches('\u{fffd}')
        .matches('\u{fffd}')
        .count();
    if invalid * 4 <= valid || (faults > 0 && invalid < valid) {
        UTF_8
    } else if faults * 8 <= wide(&korean) / 3 && !korean.starts_with('\u{fffd}') {
        EUC_KR
    } else {
        // Prose in any other encoding is garbled, but the case in it is ASCII.
        WINDOWS_1252
    }
}

/// Rewrites UTF-8 in place.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let (mut from, mut to) = (0, 0);
    while from < bytes.len() {
        let (byte, length) = match bytes[from..] {
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => (b'\n', 2),
            [b'\r' | 0x0b, ..] => (b'\n', 1),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => (b'\n', 3),
            _ => (bytes[from], 1),
        };
        bytes[to] = byte;
        (from, to) = (from + length, to + 1);
    }
    bytes.truncate(to);
}
