//! What Discord's webhooks need that others don't.

use serde_json::{Value, json};
use url::Url;

use crate::{Error, Result};

/// The longest message that Discord accepts. Lengths are counted here in UTF-16 units, which are
/// never fewer than the characters.
const MAX_CONTENT: usize = 2000;
/// How many characters of a line are kept. Escaping can double its length.
const MAX_LINE: usize = 990;
/// More lines than this seldom fit in one message.
pub(super) const MAX_LINES: u64 = 50;

/// A message that shows one line as it is.
pub(super) fn message(line: &str) -> Value {
    of_content(&escape_for_discord(line))
}

fn of_content(content: &str) -> Value {
    json!({ "content": content, "allowed_mentions": { "parse": [] } })
}

/// Joins as many of these bodies as fit into one message, and returns the message and how many were
/// joined. The first body always fits.
pub(super) fn join<'a>(bodies: impl Iterator<Item = &'a str>) -> Result<(String, usize)> {
    let mut lines = Vec::new();
    let mut length = 0;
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

/// Adds an API version and `wait=true` to a Discord webhook's URL. The URL that Discord hands out
/// names no version, and so gets an old one, whose `Retry-After` is in milliseconds. Without
/// `wait`, Discord reports no error for a message that it fails to save.
pub(super) fn endpoint(url: &str) -> Result<String> {
    let mut url = Url::parse(url).map_err(Error::internal)?;
    let path = url.path().to_owned();
    let query = url.query_pairs().into_owned().collect::<Vec<_>>();
    if let Some((base, rest)) = path.split_once("/api/")
        && let Some((_, webhook)) = rest.split_once("webhooks/")
    {
        url.set_path(&format!("{base}/api/v10/webhooks/{webhook}"));
        let others = query.iter().filter(|(name, _)| name != "wait");
        url.query_pairs_mut().clear().extend_pairs(others).append_pair("wait", "true");
    }
    Ok(url.into())
}

/// Escapes text so that Discord shows it literally, without mentions, links or formatting.
pub fn escape_for_discord(text: &str) -> String {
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
