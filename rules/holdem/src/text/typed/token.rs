//! What the words of a line mean, one phrase at a time.

use std::ops::Range;

use super::lexicon::{self, Keyword};
use super::parsed::Who;
use super::scan::{self, Kind};
use super::spoken;
use crate::text::fixed_point;
use crate::{Amount, Card, Position, Result, parse_cards};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Keyword(Keyword),
    /// A player's name that was introduced earlier.
    Known(Who),
    Quoted(&'a str),
    Amount(Size),
    /// A multiplier such as `3x`, in fixed point.
    Times(Amount),
    /// A percentage such as `33%`, in fixed point.
    Percent(Amount),
    Cards(Vec<Option<Card>>),
    Slash,
    Break,
    Open,
    Close,
    /// A word that means nothing here, unless it is a name.
    Other,
}

/// An amount and what it counts. The number is fixed-point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Units(Amount),
    BigBlinds(Amount),
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme<'a> {
    pub token: Token<'a>,
    pub span: Range<usize>,
    pub filler_before: FillerBefore,
}

/// The kind of filler word that came just before a lexeme. It tells the bet "hero 55" from the
/// cards in "hero has 55".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FillerBefore {
    Nothing,
    Words,
    /// "Has", "with" or the like.
    Having,
}

/// A name as lower-case words, and the player who has it.
pub(super) type Name = (Vec<String>, Who);

/// Splits `text` into words in the form that is used for look-ups: lower case and without
/// apostrophes. Each piece of punctuation becomes an empty word.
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
        let span = piece.span.start..pieces[at - 1].span.end;
        let goes_on = pieces.get(at).is_some_and(|it| matches!(it.kind, Kind::Word | Kind::Open));
        let is_heros =
            lexemes.iter().rev().take(5).any(|it| it.token == Token::Keyword(Keyword::Hero));
        if let Some(last) = lexemes.last_mut()
            && matches!(token, Token::Amount(_))
            && (goes_on || (is_heros && at == pieces.len()))
            && let Some(position) = numbered(&last.token, &line[last.span.end..span.end])
        {
            (last.token, last.span.end) = (Token::Keyword(Keyword::Seat(position)), span.end);
        } else {
            lexemes.push(Lexeme { token, span, filler_before: FillerBefore::Nothing });
        }
    }
    Ok(lexemes)
}

/// Reads the number after a position as part of that position. "UTG 1" is UTG+1, whereas "UTG: 1"
/// gives a stack.
fn numbered(seat: &Token<'_>, after: &str) -> Option<Position> {
    let Token::Keyword(Keyword::Seat(position)) = seat else { return None };
    match (position, after.trim_start_matches([' ', '-']).to_lowercase().as_str()) {
        (Position::Utg, "1" | "one") => Some(Position::Utg1),
        (Position::Utg, "2" | "two") => Some(Position::Utg2),
        (Position::Mp, "1" | "one") => Some(Position::Mp1),
        _ => None,
    }
}

/// The longest phrase that `words` start with, and how many words it takes.
fn phrase(words: &[String], names: &[Name]) -> Result<(Token<'static>, usize)> {
    let run =
        words.iter().take(lexicon::MAX_PHRASE_WORDS).take_while(|word| !word.is_empty()).count();
    let keyword = (1..=run)
        .rev()
        .find_map(|length| Some((lexicon::keyword(&words[..length].join(" "))?, length)));
    let name = names.iter().filter(|it| words.starts_with(&it.0)).max_by_key(|it| it.0.len());
    Ok(match (keyword, name) {
        (Some((keyword, length)), Some((name, _))) if length > name.len() => {
            (Token::Keyword(keyword), length)
        }
        (_, Some((name, who))) => (Token::Known(*who), name.len()),
        (Some((keyword, length)), None) => (Token::Keyword(keyword), length),
        (None, None) => return amount_or_cards(words),
    })
}

fn amount_or_cards(words: &[String]) -> Result<(Token<'static>, usize)> {
    let word = |nth: usize| words.get(nth).map_or("", String::as_str);
    let suit_at = if word(1) == "of" { 2 } else { 1 };
    if let Some((rank, suit)) = lexicon::rank(word(0)).zip(lexicon::suit(word(suit_at))) {
        return Ok((Token::Cards(vec![Card::new(rank, suit)]), suit_at + 1));
    }
    if let Some(cards) = parse_cards(word(0)).filter(|cards| !cards.is_empty()) {
        return Ok((Token::Cards(cards), 1));
    }
    if matches!((word(0), word(1)), ("3" | "4" | "5", "bet" | "bets")) {
        return Ok((Token::Keyword(Keyword::Raise), 2));
    }
    if let Some((number, length)) = spoken::number(words)? {
        return Ok(amount_with_unit(number * fixed_point::ONE, length, words));
    }
    let text = fixed_point::strip_currency_sign(word(0)).0;
    if text.is_empty() {
        return Ok((Token::Keyword(Keyword::Filler), 1));
    }
    let is_suffix = |c: char| c.is_alphabetic() || "%×¢".contains(c);
    let (digits, suffix) = text.split_at(text.trim_end_matches(is_suffix).len());
    if digits.is_empty() || digits.contains(|c: char| !c.is_ascii_digit() && !".,".contains(c)) {
        return Ok((Token::Other, 1));
    }
    let number = |exponent| fixed_point::parse_grouped(digits, exponent);
    let token = match suffix {
        "" => return Ok(amount_with_unit(number(0)?, 1, words)),
        "nl" | "nlh" | "nlhe" => Token::Amount(Size::Units(number(0)?)),
        "c" | "¢" => Token::Amount(Size::Units(number(-2)?)),
        "k" => Token::Amount(Size::Units(number(3)?)),
        "m" => Token::Amount(Size::Units(number(6)?)),
        "bb" | "bbs" => Token::Amount(Size::BigBlinds(number(0)?)),
        "x" | "×" => Token::Times(number(0)?),
        "%" => Token::Percent(number(0)?),
        "max" | "handed" => Token::Keyword(Keyword::Filler),
        _ => Token::Other,
    };
    Ok((token, 1))
}

/// Makes a token of a number that took the first `length` of `words`, together with any following
/// words that say what it counts. Also returns how many words that is in all.
fn amount_with_unit(number: Amount, length: usize, words: &[String]) -> (Token<'static>, usize) {
    let word = |nth: usize| words.get(length + nth).map_or("", String::as_str);
    let (token, more) = match (word(0), word(1)) {
        // "15 bb calls" is an amount and a player, and "100 bb deep" is one amount.
        ("bb", "" | "each" | "effective" | "deep" | "into") | ("bbs", _) => {
            (Token::Amount(Size::BigBlinds(number)), 1)
        }
        ("big", "blinds") => (Token::Amount(Size::BigBlinds(number)), 2),
        ("x" | "×" | "times", _) => (Token::Times(number), 1),
        ("%" | "percent", _) => (Token::Percent(number), 1),
        ("chips" | "dollars" | "euros" | "pounds", _) => (Token::Amount(Size::Units(number)), 1),
        _ => (Token::Amount(Size::Units(number)), 0),
    };
    (token, length + more)
}
