//! Cards as people write them, which is often without their suits.

use super::spoken;
use crate::{Card, Suit, parse_cards};

/// What is said of one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) enum Said {
    /// A card that is said to be unknown, as `??` does.
    Unknown,
    /// A rank, and perhaps a suit.
    Rank(u8, Option<Suit>),
    /// A card that changes nothing, perhaps of a stated suit.
    Brick(Option<Suit>),
}

impl Said {
    pub fn of(card: Option<Card>) -> Self {
        card.map_or(Self::Unknown, |it| Self::Rank(it.rank(), Some(it.suit())))
    }

    pub fn suit(self) -> Option<Suit> {
        match self {
            Self::Unknown => None,
            Self::Rank(_, suit) | Self::Brick(suit) => suit,
        }
    }

    /// The card, if all of it is said.
    pub fn card(self) -> Option<Card> {
        let Self::Rank(rank, Some(suit)) = self else { return None };
        Card::new(rank, suit)
    }

    /// Whether the two can be the same card.
    pub fn agrees(self, other: Self) -> bool {
        match (self, other) {
            (Self::Rank(a, a_suit), Self::Rank(b, b_suit)) => {
                a == b && a_suit.zip(b_suit).is_none_or(|it| it.0 == it.1)
            }
            _ => self == other,
        }
    }
}

/// How many of some cards are of one suit: the given suit, or else the commonest among them. So 1
/// is offsuit or rainbow, and 2 is suited or two-tone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text::typed) struct Texture(pub usize, pub Option<Suit>);

/// Reads a word such as `AsKh`, `AKo`, `99`, `5x` or `K72ss`, which must be in lower case.
pub(in crate::text::typed) fn card_word(word: &str) -> Option<(Vec<Said>, Option<Texture>)> {
    if let Some(cards) = parse_cards(word).filter(|it| !it.is_empty() && !word.starts_with('x')) {
        return Some((cards.into_iter().map(Said::of).collect(), None));
    }
    if word.len() > 20 {
        return None;
    }
    // Each rank, with the letters that follow it.
    let mut ranks: Vec<(u8, String)> = Vec::new();
    for c in word.replace("10", "t").chars() {
        let rank = "23456789tjqka".find(c).filter(|_| c != 't' || ranks.len() != 3);
        match rank {
            Some(index) => ranks.push((index as u8 + 2, String::new())),
            None => ranks.last_mut()?.1.push(c),
        }
    }
    let ((_, tail), others) = ranks.split_last()?;
    let suit_of = |letters: &str| match letters {
        "" | "x" | "o" => Some(None),
        _ => Suit::read(letters.parse().ok()?).map(Some),
    };
    let plain = |suits: &[Option<Suit>]| {
        let suit = |index: usize| suits.get(index).copied().flatten();
        ranks.iter().enumerate().map(|(index, it)| Said::Rank(it.0, suit(index))).collect()
    };
    if others.is_empty() || tail.is_empty() || others.iter().any(|it| !it.1.is_empty()) {
        let suits = ranks.iter().map(|it| suit_of(&it.1)).collect::<Option<Vec<_>>>();
        let is_last_rainbow = others.is_empty() && tail == "r";
        return Some((
            plain(&suits.or(is_last_rainbow.then(Vec::new))?),
            is_last_rainbow.then_some(Texture(1, None)),
        ));
    }
    let suits: Option<Vec<_>> = tail.chars().map(|c| suit_of(&c.to_string())).collect();
    let texture = match (ranks.len(), tail.as_str(), suits.as_deref()) {
        (2, "o" | "off" | "os", _) | (3, "r" | "rb" | "rbw" | "o", _) => Texture(1, None),
        (2, "s", _) if ranks[0].0 == ranks[1].0 => return Some((plain(&[]), None)),
        (2, "s", _) | (3, "tt" | "fd" | "s", _) => Texture(2, None),
        (3, "m" | "mono", _) => Texture(3, None),
        (2, "x", _) => return Some(([plain(&[]), vec![Said::Brick(None)]].concat(), None)),
        (2, _, Some(&[suit])) => return Some((plain(&[suit, suit]), None)),
        (3, _, Some(&[suit])) => return Some((plain(&[None, None, suit]), None)),
        (3, _, Some(&[first, second] | &[first, second, None])) if first == second => {
            Texture(2, first)
        }
        (count, _, Some(suits)) if suits.len() == count => return Some((plain(suits), None)),
        _ => return None,
    };
    Some((plain(&[]), Some(texture)))
}

pub(in crate::text::typed) fn rank_word(word: &str) -> Option<u8> {
    let face = ["jack", "queen", "king", "ace"].iter().position(|it| *it == word);
    match word {
        "deuce" => Some(2),
        "trey" => Some(3),
        _ => {
            face.map(|it| it as u8 + 11).or(spoken::small(word).filter(|it| (2..=10).contains(it)))
        }
    }
}

/// Reads the name of a pair, such as "jacks" or "sixes".
pub(in crate::text::typed) fn pair_word(word: &str) -> Option<u8> {
    match word {
        "rockets" | "bullets" => Some(14),
        "cowboys" => Some(13),
        "ducks" => Some(2),
        "sixes" => Some(6),
        _ => rank_word(word.strip_suffix('s')?),
    }
}

pub(in crate::text::typed) fn suit_word(word: &str) -> Option<Suit> {
    match word.strip_suffix('s').unwrap_or(word) {
        "club" => Some(Suit::Clubs),
        "diamond" => Some(Suit::Diamonds),
        "heart" => Some(Suit::Hearts),
        "spade" => Some(Suit::Spades),
        _ => Suit::read(word.parse().ok().filter(|c: &char| !c.is_ascii())?),
    }
}
