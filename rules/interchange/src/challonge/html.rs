//! Converts a tournament's description from HTML to plain text.

use crate::import::export::one_line;

/// The tags that start a new line.
const BLOCK_TAGS: [&str; 14] =
    ["br", "p", "div", "li", "tr", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
/// The tags whose content is not text.
const HIDDEN_TAGS: [&str; 2] = ["script", "style"];

/// Returns the text with one line for each paragraph, or `None` if there is no text.
pub fn plain_text(html: &str) -> Option<String> {
    let mut text = String::new();
    let mut is_hidden = false;
    let mut pieces = html.split('<');
    text.extend(pieces.next());
    for piece in pieces {
        let opens_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
        let Some((tag, after)) = piece.split_once('>').filter(|_| opens_tag) else {
            text.extend(["<", piece].into_iter().filter(|_| !is_hidden));
            continue;
        };
        let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        if HIDDEN_TAGS.contains(&&*name) {
            is_hidden = !tag.starts_with('/');
        } else if BLOCK_TAGS.contains(&&*name) {
            text.push('\n');
        } else if name == "td" || name == "th" {
            text.push(' ');
        }
        if !is_hidden {
            text.push_str(after);
        }
    }
    let text = html_escape::decode_html_entities(&text);
    let lines: Vec<_> = text.lines().filter_map(one_line).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
