//! Cuts a line into words and the punctuation that matters.

use std::ops::Range;

use super::MAX_LINE_BYTES;
use crate::{Error, Result, Unit, parse_cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// A name in quotes and brackets, which may hold anything.
    Quoted,
    Slash,
    /// A comma, a full stop or the like.
    Break,
    Open,
    Close,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub kind: Kind,
    pub span: Range<usize>,
}

pub(super) fn pieces(line: &str) -> Result<Vec<Piece>> {
    if line.len() > MAX_LINE_BYTES {
        return Err(Error::unreadable("This line is too long to be part of a hand"));
    }
    let mut pieces: Vec<Piece> = Vec::new();
    let mut at = line.len() - without_bullet(line).len();
    let last_quote = line.rfind("\")").unwrap_or_default();
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let start = at;
        at += first.len_utf8();
        let kind = match first {
            '#' => break,
            '/' if rest.starts_with("//") => {
                at += 1;
                Kind::Break
            }
            '(' if rest.starts_with("(\"") && last_quote > start + 1 => {
                pieces.push(Piece { kind: Kind::Quoted, span: start + 2..last_quote });
                at = last_quote + 2;
                continue;
            }
            '-' | '−' if line[..start].ends_with(' ') && starts_number(&line[at..]) => {
                return Err(Error::unreadable("An amount can't be negative"));
            }
            '-' if joins_blinds(line, &pieces, start) => Kind::Slash,
            _ if is_in_word(first) || starts_number(rest) => {
                at = start + word_length(rest);
                Kind::Word
            }
            '/' => Kind::Slash,
            ',' | ';' | '.' | '!' | '|' | '…' => Kind::Break,
            '(' | '[' => Kind::Open,
            ')' | ']' => Kind::Close,
            // A single asterisk after a digit may be a times sign, so it is kept. A pair of
            // asterisks is emphasis.
            '*' if line[..start].ends_with(|c: char| c.is_ascii_digit())
                && without_bullet(line).matches('*').count() == 1
                && !line.trim_start().starts_with('*') =>
            {
                Kind::Word
            }
            '>' if line[..start].ends_with(['-', '=']) => continue,
            _ if is_spacing(first) => continue,
            // An unknown character may change the line's meaning, so it is kept as a word for the
            // parser to refuse.
            _ => Kind::Word,
        };
        pieces.push(Piece { kind, span: start..at });
    }
    Ok(pieces)
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || ":=-‐‑−–—→*•·◦▪‣`\"“”‘\u{200B}\u{200E}\u{200F}\u{FEFF}".contains(c)
}

/// Whether the hyphen at `at` is the one in `1-2`.
fn joins_blinds(line: &str, before: &[Piece], at: usize) -> bool {
    let Some((last, earlier)) = before.split_last() else { return false };
    last.span.end == at
        && line[..at].ends_with(|c: char| c.is_ascii_digit())
        && starts_number(&line[last.span.clone()])
        && starts_number(&line[at + 1..])
        && earlier.last().is_none_or(|it| it.kind != Kind::Slash)
}

/// Whether what follows a `#` is a street with its cards or its pot, and not a note about one.
fn is_street_heading(title: &str) -> bool {
    let title = title.to_lowercase().replace("pre-flop", "preflop");
    let mut words = title.split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
    let is_detail = |word: &&str| {
        let is_amount = starts_number(word) || word.chars().all(|c| Unit::SIGNS.contains(&c));
        matches!(*word, "pot" | "players" | "ways" | "action")
            || (is_amount && parse_cards(word).is_none())
    };
    matches!(words.next(), Some("preflop" | "flop" | "turn" | "river"))
        && words.find(|word| !is_detail(word)).is_none_or(|word| parse_cards(word).is_some())
}

/// Removes a list's bullet or number, or the `#` marks of a street's heading, from the start of a
/// line.
fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "-*•·–—>◦▪‣".contains(c));
    let title = line.trim_start_matches(['#', ' ', '*']);
    if line.starts_with('#') && is_street_heading(title) {
        return title;
    }
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    match after_number.strip_prefix(['.', ')']) {
        Some(rest) if after_number.len() < line.len() && starts_item(rest) => rest,
        _ => line,
    }
}

fn starts_item(text: &str) -> bool {
    !text.trim().is_empty() && !text.starts_with(|c: char| c.is_ascii_digit())
}

fn starts_number(text: &str) -> bool {
    let digits = text.trim_start_matches(Unit::SIGNS);
    digits.strip_prefix('.').unwrap_or(digits).starts_with(|c: char| c.is_ascii_digit())
}

fn is_in_word(c: char) -> bool {
    let is_mark = ('\u{300}'..='\u{36F}').contains(&c) || matches!(c, '\u{FE0E}' | '\u{FE0F}');
    c.is_alphanumeric() || is_mark || "%×¢+?'’_♠♥♦♣♤♡♢♧".contains(c) || Unit::SIGNS.contains(&c)
}

/// The length in bytes of the word that `text` starts with. A point or a comma belongs to a word
/// only as part of a number.
fn word_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        let is_numeric = || {
            text[..at]
                .chars()
                .all(|c| c.is_ascii_digit() || ".,".contains(c) || Unit::SIGNS.contains(&c))
        };
        let leads_digit = || text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
        !(is_in_word(c) || (matches!(c, '.' | ',') && at < 40 && leads_digit() && is_numeric()))
    };
    text.char_indices().find(ends).map_or(text.len(), |it| it.0)
}
