//! Cards, and the ways in which people write them. A card that isn't known is `None`.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

const RANKS: &[u8; 13] = b"23456789TJQKA";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    pub fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    pub fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }

    pub(crate) fn read(written: char) -> Option<Self> {
        match written {
            'c' | 'C' | '♣' | '♧' => Some(Self::Clubs),
            'd' | 'D' | '♦' | '♢' => Some(Self::Diamonds),
            'h' | 'H' | '♥' | '♡' => Some(Self::Hearts),
            's' | 'S' | '♠' | '♤' => Some(Self::Spades),
            _ => None,
        }
    }
}

/// A playing card, displayed and stored as `As` or `Td`. The alternate format, `{:#}`, gives `A♠`
/// or `10♦`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(u8);

/// A player's two cards.
pub type Hole = [Option<Card>; 2];

impl Card {
    /// `rank` is from 2 to 14, the ace.
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (2..=14).contains(&rank).then(|| Self((rank - 2) * 4 + suit as u8))
    }

    /// All 52 cards.
    pub fn deck() -> impl Iterator<Item = Self> {
        (0..52).map(Self)
    }

    /// The rank, from 2 to 14 (the ace).
    pub fn rank(self) -> u8 {
        self.0 / 4 + 2
    }

    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }

    /// The rank as it is printed on the card: `A`, `10`, `2`.
    pub fn face(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][usize::from(self.0 / 4)]
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return write!(f, "{}{}", self.face(), self.suit().symbol());
        }
        f.write_char(RANKS[usize::from(self.0 / 4)].into())?;
        f.write_char(self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl From<Card> for String {
    fn from(card: Card) -> Self {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match parse_cards(&text).as_deref() {
            Some(&[Some(card)]) => Ok(card),
            _ => Err("not a card"),
        }
    }
}

/// Shows cards as `As??`, or with `{:#}` as `A♠ ??`.
#[derive(Clone, Copy, Debug)]
pub struct Cards<'a>(pub &'a [Option<Card>]);

impl Cards<'_> {
    /// Formats the cards with spaces between them, as in `As ??`.
    pub(crate) fn spaced(self) -> String {
        self.0.chunks(1).map(|card| Cards(card).to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Cards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.0.iter().enumerate() {
            if index > 0 && f.alternate() {
                f.write_char(' ')?;
            }
            match card {
                Some(card) => card.fmt(f)?,
                None => f.write_str("??")?,
            }
        }
        Ok(())
    }
}

/// Reads `AsKh`, `as 10s`, `K♠, 7♦` and the like. `??` is a card that isn't known.
pub fn parse_cards(text: &str) -> Option<Vec<Option<Card>>> {
    // Phones put a variation selector after a suit symbol, to choose its text or emoji form.
    let is_gap = |c: &char| c.is_whitespace() || matches!(c, ',' | '\u{FE0E}' | '\u{FE0F}');
    let mut chars = text.chars().filter(|c| !is_gap(c));
    let mut cards = Vec::with_capacity(3);
    while let Some(first) = chars.next() {
        let rank = match (first.to_ascii_uppercase(), chars.next()?) {
            ('?', '?') | ('X', 'x' | 'X') => {
                cards.push(None);
                continue;
            }
            ('1', '0') => ('T', chars.next()?),
            other => other,
        };
        let number = RANKS.iter().position(|&known| char::from(known) == rank.0)?;
        cards.push(Some(Card::new(number as u8 + 2, Suit::read(rank.1)?)?));
    }
    Some(cards)
}

/// Reads exactly two cards.
pub fn parse_hole(text: &str) -> Option<Hole> {
    parse_cards(text)?.try_into().ok()
}

/// Makes hole cards of one or two cards. When there is only one, the other is unknown.
pub(crate) fn partial_hole(cards: &[Option<Card>]) -> Option<Hole> {
    match *cards {
        [only] => Some([only, None]),
        [first, second] => Some([first, second]),
        _ => None,
    }
}

/// The first card that appears a second time.
pub(crate) fn repeated(cards: impl IntoIterator<Item = Card>) -> Option<Card> {
    let mut seen = 0u64;
    cards.into_iter().find(|card| {
        let is_repeat = seen & 1 << card.0 != 0;
        seen |= 1 << card.0;
        is_repeat
    })
}
