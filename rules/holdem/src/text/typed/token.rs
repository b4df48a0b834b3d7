//! What the words of a line mean, one phrase at a time.

use std::ops::Range;

use super::lexicon::{self, Key};
use super::notes::Who;
use super::scan::{self, Kind};
use crate::text::figure;
use crate::{Amount, Card, Result, parse_cards};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Key(Key),
    /// A name that was given earlier.
    Known(Who),
    Quoted(&'a str),
    Amount(Size),
    Cards(Vec<Option<Card>>),
    Slash,
    Break,
    Open,
    Close,
    /// A word that means nothing here, unless it is a name.
    Other,
}

/// In fine amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Units(Amount),
    BigBlinds(Amount),
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub span: Range<usize>,
}

/// A name as lower-case words, and whose it is.
pub(super) type Name = (Vec<String>, Who);

/// The words of some text as they are looked up. Anything else in it is an empty word.
pub(super) fn words(text: &str) -> Result<Vec<String>> {
    Ok(scan::pieces(text)?.iter().map(|piece| word(text, piece)).collect())
}

fn word(line: &str, piece: &scan::Piece) -> String {
    match piece.kind {
        Kind::Word => line[piece.span.clone()].to_lowercase().replace(['\'', '’'], ""),
        _ => String::new(),
    }
}

pub(super) fn read<'a>(line: &'a str, names: &[Name]) -> Result<Vec<Lexeme<'a>>> {
    let pieces = scan::pieces(line)?;
    let words: Vec<String> = pieces.iter().map(|piece| word(line, piece)).collect();
    let (mut lexemes, mut at) = (Vec::<Lexeme<'_>>::new(), 0);
    while let Some(piece) = pieces.get(at) {
        let (token, length) = match piece.kind {
            Kind::Word => phrase(&words[at..], names)?,
            Kind::Quoted => (Token::Quoted(&line[piece.span.clone()]), 1),
            Kind::Slash => (Token::Slash, 1),
            Kind::Break => (Token::Break, 1),
            Kind::Open => (Token::Open, 1),
            Kind::Close => (Token::Close, 1),
        };
        at += length;
        lexemes.push(Lexeme { token, span: piece.span.start..pieces[at - 1].span.end });
    }
    Ok(lexemes)
}

/// The longest phrase that `words` start with, and how many words it takes.
fn phrase(words: &[String], names: &[Name]) -> Result<(Token<'static>, usize)> {
    let run = words.iter().take(lexicon::LONGEST).take_while(|word| !word.is_empty()).count();
    let key = (1..=run)
        .rev()
        .find_map(|length| Some((lexicon::key(&words[..length].join(" "))?, length)));
    let name = names.iter().filter(|it| words.starts_with(&it.0)).max_by_key(|it| it.0.len());
    Ok(match (key, name) {
        (Some((key, length)), Some((name, _))) if length > name.len() => (Token::Key(key), length),
        (_, Some((name, who))) => (Token::Known(*who), name.len()),
        (Some((key, length)), None) => (Token::Key(key), length),
        (None, None) => return figure_or_cards(words),
    })
}

fn figure_or_cards(words: &[String]) -> Result<(Token<'static>, usize)> {
    let word = |nth: usize| words.get(nth).map_or("", String::as_str);
    let suit_at = if word(1) == "of" { 2 } else { 1 };
    if let Some((rank, suit)) = lexicon::rank(word(0)).zip(lexicon::suit(word(suit_at))) {
        return Ok((Token::Cards(vec![Card::new(rank, suit)]), suit_at + 1));
    }
    if let Some(cards) = parse_cards(word(0)).filter(|cards| !cards.is_empty()) {
        return Ok((Token::Cards(cards), 1));
    }
    if matches!((word(0), word(1)), ("3" | "4" | "5", "bet" | "bets")) {
        return Ok((Token::Key(Key::Raise), 2));
    }
    if let Some(number) = lexicon::number(word(0)) {
        return Ok((Token::Amount(Size::Units(Amount::from(number) * figure::ONE)), 1));
    }
    let text = figure::unsign(word(0)).0;
    if text.is_empty() {
        return Ok((Token::Key(Key::Filler), 1));
    }
    let (digits, suffix) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit() && !".,".contains(c)) {
        return Ok((Token::Other, 1));
    }
    // "15 bb calls" is an amount and a player, and "100 bb deep" is one amount.
    let is_in_blinds =
        matches!(word(1), "bb" | "bbs") && matches!(word(2), "" | "each" | "effective" | "deep");
    let (size, length) = match suffix {
        "" if is_in_blinds => (Size::BigBlinds(figure::written(digits, 0)?), 2),
        "" | "nl" | "nlh" | "nlhe" => (Size::Units(figure::written(digits, 0)?), 1),
        "k" => (Size::Units(figure::written(digits, 3)?), 1),
        "m" => (Size::Units(figure::written(digits, 6)?), 1),
        "bb" | "bbs" => (Size::BigBlinds(figure::written(digits, 0)?), 1),
        "max" | "handed" => return Ok((Token::Key(Key::Filler), 1)),
        _ => return Ok((Token::Other, 1)),
    };
    Ok((Token::Amount(size), length))
}
