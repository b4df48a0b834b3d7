//! Cuts a text into words and punctuation. The modules below say what the words can mean.

mod amount;
mod cards;
mod phrases;
mod spoken;
mod term;

pub(super) use self::amount::{Size, amount, number_word};
pub(super) use self::cards::{Said, Texture, card_word, pair_word, rank_word, suit_word};
pub(super) use self::phrases::phrase;
pub(super) use self::term::{Count, Hedge, Role, Setting, Term, Verb};
use super::{MAX_HAND_BYTES, Source, Span};
use crate::{Error, Result, Unit, parse_cards};

/// The words after which a full stop doesn't end the sentence.
const ABBREVIATIONS: [&str; 6] = ["mr", "mrs", "ms", "dr", "vs", "approx"];

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// The word in lower case and without apostrophes. For a mark, it is the mark's usual character.
    pub text: String,
    pub mark: Option<Mark>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Comma,
    Colon,
    Dash,
    Slash,
    Open,
    Close,
    /// A full stop, or anything else that ends a sentence.
    Stop,
    Question,
    LineEnd,
    /// A name in quotes and brackets, which may hold anything.
    Quoted,
}

impl Mark {
    pub fn ends_sentence(self) -> bool {
        matches!(self, Self::Stop | Self::Question | Self::LineEnd)
    }
}

pub(super) fn cut(source: &Source<'_>, span: Span) -> Result<Vec<Word>> {
    if span.len() > MAX_HAND_BYTES {
        let problem = format!("A typed hand is at most {MAX_HAND_BYTES} bytes long");
        return Err(Error::unreadable(problem).at(source.line(&span)));
    }
    let mut words = Vec::new();
    let mut offset = span.start;
    for line in source.text[span].split('\n') {
        words.extend(of_line(line, offset));
        offset += line.len();
        words.push(Word { text: "\n".to_owned(), mark: Some(Mark::LineEnd), span: offset..offset });
        offset += 1;
    }
    Ok(words)
}

/// The words of a line that starts at `offset` in the text.
pub(super) fn of_line(line: &str, offset: usize) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut at = line.len() - without_bullet(line).len();
    let last_quote = line.rfind("\")").unwrap_or_default();
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let start = at;
        at += first.len_utf8();
        let is_after_space = before.is_empty() || before.ends_with(char::is_whitespace);
        let length = word_length(rest, is_after_space);
        let mark = match first {
            '#' if starts_number(&rest[1..]) => continue,
            '#' => break,
            '(' if rest.starts_with("(\"") && last_quote > start + 1 => {
                at = last_quote + 2;
                Mark::Quoted
            }
            '/' if before.ends_with(" w") => continue,
            '/' if rest.starts_with("//") => Mark::Stop,
            '/' if before.ends_with('/') => continue,
            '/' => Mark::Slash,
            '-' if before.ends_with(|c: char| c.is_ascii_digit()) && starts_number(&rest[1..]) => {
                Mark::Slash
            }
            '3' | '4' | '5'
                if rest[1..].starts_with('!')
                    && !before.ends_with(is_in_word)
                    && rest[2..]
                        .trim_start()
                        .starts_with(|c: char| c == 't' || c.is_ascii_digit()) =>
            {
                at += 1;
                words.push(Word {
                    text: format!("{first}b"),
                    mark: None,
                    span: offset + start..offset + at,
                });
                continue;
            }
            _ if length > 0 => {
                at = start + length;
                push_word(&mut words, &rest[..length], offset + start);
                continue;
            }
            '.' if words.last().is_some_and(|it| {
                it.span.end == offset + start && ABBREVIATIONS.contains(&it.text.as_str())
            }) =>
            {
                continue;
            }
            ',' => Mark::Comma,
            ':' | '=' => Mark::Colon,
            '-' | '−' | '–' if !is_after_space && !rest[first.len_utf8()..].starts_with(' ') => {
                continue;
            }
            '-' | '−' | '–' | '—' | '→' | '>' => Mark::Dash,
            '.' | ';' | '!' | '|' | '…' => Mark::Stop,
            '?' => Mark::Question,
            '(' | '[' => Mark::Open,
            ')' | ']' => Mark::Close,
            '&' => {
                push_word(&mut words, "&", offset + start);
                continue;
            }
            // What is left is spacing, emphasis, quotation marks and emoji.
            _ => continue,
        };
        let text = if mark == Mark::Slash { "/" } else { "," }.to_owned();
        words.push(Word { text, mark: Some(mark), span: offset + start..offset + at });
    }
    words
}

/// Adds a word. Shorthand that has an amount inside it, such as `b35` or `400eff`, makes two.
fn push_word(words: &mut Vec<Word>, written: &str, start: usize) {
    if let Some(owner) = ["'s", "’s", "'S", "’S"]
        .iter()
        .find_map(|it| written.strip_suffix(it))
        .filter(|it| (2..40).contains(&it.len()) && it.starts_with(char::is_alphabetic))
    {
        push_word(words, owner.trim_end_matches(['\'', '’']), start);
        return words.push(Word {
            text: "'s".to_owned(),
            mark: None,
            span: start + owner.len()..start + written.len(),
        });
    }
    let lower = written.to_ascii_lowercase();
    let (first, mut start) = (start, start);
    for length in shorthand(&lower).unwrap_or_else(|| vec![written.len()]) {
        let part = &written[start - first..][..length];
        let text = part.to_lowercase().replace(['\'', '’', '\u{FE0E}', '\u{FE0F}'], "");
        if !text.is_empty() {
            words.push(Word { text, mark: None, span: start..start + length });
        }
        start += length;
    }
}

/// The lengths of the words that are run together in shorthand such as `xb35c` or `400eff`.
fn shorthand(word: &str) -> Option<Vec<usize>> {
    const LABELS: [&str; 8] = ["eff", "max", "handed", "way", "ways", "ante", "bba", "deep"];
    const VERBS: [&str; 14] =
        ["bet", "xr", "xc", "cb", "3b", "4b", "5b", "ai", "b", "r", "o", "x", "c", "f"];
    if let Some(label) = LABELS.iter().find(|it| word.ends_with(*it) && starts_number(word)) {
        return Some(vec![word.len() - label.len(), label.len()]);
    }
    let (mut lengths, mut rest, mut has_amount) = (Vec::new(), word, false);
    while !rest.is_empty() && lengths.len() < 20 {
        let verb = VERBS.iter().find(|it| {
            rest.starts_with(*it)
                && !(it.len() > 1
                    && rest[it.len()..].starts_with(['b', 'e'])
                    && it.starts_with(['3', '4', '5']))
        })?;
        rest = &rest[verb.len()..];
        lengths.push(verb.len());
        let after = rest.trim_start_matches(|c: char| {
            c.is_ascii_digit() || ".,".contains(c) || Unit::SIGNS.contains(&c)
        });
        if after.len() < rest.len() {
            let is_times = after == "x" && *verb != "b";
            let after = ["bb", "k", "%"]
                .iter()
                .find_map(|it| after.strip_prefix(it))
                .unwrap_or(if is_times { "" } else { after });
            lengths.push(rest.len() - after.len());
            (rest, has_amount) = (after, true);
        }
    }
    (has_amount && rest.is_empty()).then_some(lengths)
}

/// Whether what follows a `#` is a street with its cards or its pot, and not a comment about one.
fn is_street_heading(title: &str) -> bool {
    let title = title.to_lowercase().replace("pre-flop", "preflop");
    let mut words = title.split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
    matches!(words.next(), Some("preflop" | "flop" | "turn" | "river"))
        && words
            .find(|&word| word != "pot")
            .is_none_or(|it| starts_number(it) || card_word(it).is_some_and(|_| it.len() > 1))
}

/// Removes a list's bullet or number, a chat's time, or a heading's `#` marks from the start of a line.
fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || "-*•·–—>◦▪‣".contains(c));
    let is_time = |it: &str| {
        it.len() < 25 && it.contains(':') && it.starts_with(|c: char| c.is_ascii_digit())
    };
    let after_time =
        line.strip_prefix('[').and_then(|it| it.split_once(']')).filter(|it| is_time(it.0));
    let line = after_time.map_or(line, |it| it.1);
    let title = line.trim_start_matches(['#', ' ', '*']);
    if line.starts_with("##") || (line.starts_with('#') && is_street_heading(title)) {
        return title;
    }
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let starts_item =
        |it: &&str| !it.trim().is_empty() && !it.starts_with(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=2).contains(&(line.len() - after_number.len()));
    after_number
        .strip_prefix(['.', ')'])
        .filter(|it| is_numbered && starts_item(it))
        .unwrap_or(line)
}

pub(in crate::text::typed) fn starts_number(text: &str) -> bool {
    let digits = text.trim_start_matches(Unit::SIGNS);
    digits.strip_prefix('.').unwrap_or(digits).starts_with(|c: char| c.is_ascii_digit())
}

fn is_in_word(c: char) -> bool {
    let is_accent = ('\u{300}'..='\u{36F}').contains(&c) || matches!(c, '\u{FE0E}' | '\u{FE0F}');
    c.is_alphanumeric() || is_accent || "%×¢+'’_♠♥♦♣♤♡♢♧".contains(c) || Unit::SIGNS.contains(&c)
}

/// The length in bytes of the word that `text` starts with. A point or a comma belongs to a word
/// only as part of a number, a question mark as part of an unknown card, and a hyphen as a minus.
fn word_length(text: &str, is_after_space: bool) -> usize {
    let with_marks = text.char_indices().take(30).find(|it| !is_in_word(it.1) && it.1 != '?');
    let cards =
        &text[..with_marks.map_or(text.len().min(30), |it| it.0).min(text.floor_char_boundary(30))];
    if cards.contains('?')
        && parse_cards(cards).is_some()
        && (is_after_space || !cards.starts_with('?'))
    {
        return cards.len();
    }
    let goes_on = |at: usize, c: char| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_numeric = || {
            let number = before.trim_start_matches(['b', 'r', 'c', 'o', 'x', 'B', 'R']);
            let number = number.strip_prefix("3b").or(number.strip_prefix("4b")).unwrap_or(number);
            number
                .chars()
                .all(|c| c.is_ascii_digit() || ".,".contains(c) || Unit::SIGNS.contains(&c))
        };
        let has_digit = after.starts_with(|c: char| c.is_ascii_digit());
        match c {
            '.' => at < 40 && has_digit && is_numeric(),
            // "9,7,2" is three cards, and "2,5" is an amount.
            ',' => {
                (1..40).contains(&at)
                    && has_digit
                    && is_numeric()
                    && !after[1..].starts_with(',')
                    && !before.ends_with(char::is_alphabetic)
            }
            '-' => at == 0 && is_after_space && starts_number(after),
            _ => is_in_word(c),
        }
    };
    text.char_indices().find(|&(at, c)| !goes_on(at, c)).map_or(text.len(), |it| it.0)
}
