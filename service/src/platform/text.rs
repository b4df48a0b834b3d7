//! The rules for text that users type. Lengths count Unicode characters, after trimming.

use unicode_normalization::UnicodeNormalization;
use url::Url;

use crate::{Error, Result};

/// The longest name of a player, a team or a tournament.
pub const MAX_NAME: usize = 100;
pub const MAX_DESCRIPTION: usize = 5000;
pub const MAX_SCORE_UNIT: usize = 24;
pub const MAX_SEARCH: usize = 100;
pub const MAX_URL: usize = 2000;

pub(crate) const APOSTROPHES: [char; 4] = ['\'', '’', 'ʼ', '`'];

pub fn name(field: &str, text: &str) -> Result<String> {
    line(field, text, MAX_NAME)
}

/// Trims and checks a single line of text, which must have a visible character.
pub(crate) fn line(field: &str, text: &str, max: usize) -> Result<String> {
    let text = within(field, text.trim(), max)?;
    if text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        return Err(Error::invalid(field, "must be one line, without control characters"));
    }
    if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        return Err(Error::invalid(field, "must not be blank"));
    }
    Ok(text.to_owned())
}

/// Trims and checks text that may have several lines. Returns `None` if the text is blank.
pub(crate) fn prose(field: &str, text: &str, max: usize) -> Result<Option<String>> {
    let text = within(field, text.trim(), max)?;
    if text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t')) {
        return Err(Error::invalid(field, "must not contain control characters"));
    }
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// Checks that a URL is safe to put in a page as a link. The URL is not fetched.
pub fn web_url(field: &str, text: &str) -> Result<String> {
    let is_web = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.username().is_empty()
            && url.password().is_none()
    };
    let url = Url::parse(within(field, text.trim(), MAX_URL)?).ok().filter(is_web);
    let url = url.ok_or_else(|| {
        Error::invalid(field, "must be an http or https URL, without a user name or password")
    })?;
    within(field, url.as_str(), MAX_URL).map(str::to_owned)
}

/// The text without case and accents, for searching.
pub(crate) fn fold(text: &str) -> String {
    // Russian uses ё and е interchangeably, but they are transliterated differently.
    deunicode::deunicode(&text.replace(['ё', 'Ё'], "е"))
        .to_lowercase()
        .replace(char::is_control, " ")
}

/// Splits text into words that have only the letters a to z and digits. An apostrophe does not end
/// a word.
pub(crate) fn words(text: &str) -> Vec<String> {
    let plain = fold(&text.replace(APOSTROPHES, "")).replace('\'', "");
    plain
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// The text without differences of case, spacing or Unicode form. Converting to upper case first
/// makes ß equal to ss.
pub(crate) fn caseless(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().collect::<String>().to_uppercase().to_lowercase()
}

pub(crate) fn within<'a>(field: &str, text: &'a str, max: usize) -> Result<&'a str> {
    match text.chars().nth(max) {
        None => Ok(text),
        Some(_) => Err(Error::invalid(field, format!("must be at most {max} characters long"))),
    }
}

/// Zero-width characters, direction marks and fillers.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FEFF}')
}
