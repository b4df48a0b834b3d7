//! Bytes to text: UTF-8, UTF-16 or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Error;

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let bytes = &bytes[bom..];
    match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) => Ok(text),
        // Line by line, because a UTF-8 file may have been added to by an older program.
        None if encoding == UTF_8 => {
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            Ok(Cow::Owned(lines.map(decode_line).collect()))
        }
        None => Err(Error::unreadable("The file's text is damaged. Save it again as UTF-8 CSV.")),
    }
}

/// In UTF-16, every other byte of Latin text is zero.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let units = bytes.chunks_exact(2).take(512);
    let often_zero =
        |at: usize| units.clone().filter(|unit| unit[at] == 0).count() * 4 > units.len();
    match (often_zero(0), often_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}
