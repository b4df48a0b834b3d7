//! Finds the email addresses and phone numbers in a cell.

use crate::record::is_padding;
use crate::text::{is_email_address, one_line};

/// The fewest digits in a whole phone number. Anything shorter is only a part of a number, such as
/// its area code or extension.
pub const MIN_PHONE_DIGITS: usize = 7;

/// The most characters in a phone number. Longer text is taken for a remark that contains digits.
const MAX_PHONE_LENGTH: usize = 50;

/// A kind of contact detail: email or phone.
pub struct ContactKind {
    /// Finds every value of this kind in a cell.
    pub find: fn(&str) -> Vec<String>,
    pub noun: &'static str,
    /// The label for any further value, which goes in the notes.
    pub other: &'static str,
}

pub const EMAIL: ContactKind =
    ContactKind { find: addresses, noun: "an email address", other: "Other email" };
pub const PHONE: ContactKind =
    ContactKind { find: numbers, noun: "a phone number", other: "Other phone" };

/// Finds the email addresses in text such as `Ada <ada@example.com>; mailto:al@example.org`.
fn addresses(cell: &str) -> Vec<String> {
    let words = cell.split(|c: char| is_padding(c) || ",;:|/<>()[]\"".contains(c));
    let words = words.map(|word| word.trim_matches(['.', '\'']));
    words.filter(|word| is_email_address(word)).map(str::to_owned).collect()
}

/// Finds the phone numbers in a cell. Google puts `:::` between numbers. The separators that people
/// type, such as `/`, also occur inside a number, so they split the text only if every part is a
/// whole phone number.
fn numbers(cell: &str) -> Vec<String> {
    let split = |text: &str| {
        let list = text.replace(" or ", ";");
        let parts: Vec<_> = list.split([';', ',', '/', '|', '\n']).collect();
        let is_list = parts.iter().all(|part| digits(part) >= MIN_PHONE_DIGITS);
        let parts = if is_list { parts } else { vec![text] };
        parts.iter().map(|part| one_line(part.trim_matches(is_padding))).collect::<Vec<_>>()
    };
    cell.split(":::").flat_map(split).filter(|text| is_number(text)).collect()
}

/// Whether `text` can be a phone number. One that a spreadsheet saved as `4.47701E+11` is refused,
/// because it has lost its last digits.
fn is_number(text: &str) -> bool {
    digits(text) >= 3 && text.chars().count() <= MAX_PHONE_LENGTH && !text.contains("E+")
}

pub fn digits(text: &str) -> usize {
    text.chars().filter(|c| c.is_numeric()).count()
}
