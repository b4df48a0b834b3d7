//! What Discord's webhooks need that others don't.

use serde_json::{Value, json};
use url::Url;

use crate::{Error, Result};

/// The most that a message may hold. UTF-16 units are counted, which are never fewer than characters.
const MAX_CONTENT: usize = 2000;
/// How much of a line is kept. Escaping can double it.
const MAX_LINE: usize = 990;
/// More lines than this seldom fit in one message.
pub(super) const MAX_LINES: u64 = 50;

/// A message that shows one line as it is.
pub(super) fn message(line: &str) -> Value {
    of_content(&inert(line))
}

fn of_content(content: &str) -> Value {
    json!({ "content": content, "allowed_mentions": { "parse": [] } })
}

/// Makes one message of as many of these as fit, and says how many that is. The first always fits.
pub(super) fn join<'a>(bodies: impl Iterator<Item = &'a str>) -> Result<(String, usize)> {
    let (mut lines, mut length) = (Vec::new(), 0);
    for body in bodies {
        let line: String =
            serde_json::from_value(serde_json::from_str::<Value>(body)?["content"].take())?;
        length += line.encode_utf16().count() + usize::from(!lines.is_empty());
        if length > MAX_CONTENT && !lines.is_empty() {
            break;
        }
        lines.push(line);
    }
    Ok((of_content(&lines.join("\n")).to_string(), lines.len()))
}

/// The URL that Discord hands out names no version of its API, and so gets an old one, whose
/// `IdempotencyKey-After` is in milliseconds. Without `wait`, a message that is not saved gets no error.
pub(super) fn endpoint(url: &str) -> Result<String> {
    let mut url = Url::parse(url).map_err(Error::internal)?;
    let (path, query) = (url.path().to_owned(), url.query_pairs().into_owned().collect::<Vec<_>>());
    if let Some((base, rest)) = path.split_once("/api/")
        && let Some((_, webhook)) = rest.split_once("webhooks/")
    {
        url.set_path(&format!("{base}/api/v10/webhooks/{webhook}"));
        let others = query.iter().filter(|(name, _)| name != "wait");
        url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
    }
    Ok(url.into())
}

/// Text that Discord shows as it is: without mentions, links or formatting.
pub fn inert(text: &str) -> String {
    let mut safe = String::new();
    let mut chars = text.chars().take(MAX_LINE).peekable();
    while let Some(c) = chars.next() {
        if "\\*_~`|<>[]#".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
        if c == '@' || (c == ':' && chars.peek() != Some(&' ')) {
            safe.push('\u{200B}');
        }
    }
    if text.chars().nth(MAX_LINE).is_some() { safe + "…" } else { safe }
}
