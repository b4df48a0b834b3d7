//! Turns a file's bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::Error;

/// Decodes by the byte-order mark if there is one, and otherwise by the likeliest encoding.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    match detector.guess(None, Utf8Detection::Allow).decode(bytes) {
        (text, _, false) => Ok(text),
        _ => Err(Error::unreadable("The file's text is damaged. Save it again as UTF-8 CSV.")),
    }
}
