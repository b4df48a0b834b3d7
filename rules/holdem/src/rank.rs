//! How strong five to seven cards are, and what they are called.

use std::cmp::Reverse;
use std::fmt;
use std::sync::LazyLock;

use aya_poker::{PokerHandRank, PokerRankCategory, base, poker_rank};

use crate::Card;

/// The evaluator's cards, indexed by [`Card::index`].
static DECK: LazyLock<Vec<base::Card>> =
    LazyLock::new(|| Card::deck().filter_map(|card| card.to_string().parse().ok()).collect());

pub(crate) fn evaluator_card(card: Card) -> base::Card {
    DECK[card.index()]
}

pub(crate) fn strength<'a>(cards: impl IntoIterator<Item = &'a Card>) -> PokerHandRank {
    poker_rank(&cards.into_iter().map(|&card| evaluator_card(card)).collect())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    HighCard,
    Pair,
    TwoPair,
    ThreeOfAKind,
    Straight,
    Flush,
    FullHouse,
    FourOfAKind,
    StraightFlush,
    RoyalFlush,
}

/// A made hand: a player's best five cards. It is displayed as, for example, "a straight, Eight to
/// Queen".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Made {
    pub category: Category,
    /// The five cards, with the most significant first.
    pub cards: [Card; 5],
}

impl Made {
    /// Picks the best five of the seven cards, which must all differ.
    pub fn best(hole: [Card; 2], board: [Card; 5]) -> Self {
        let seven: Vec<Card> = board.into_iter().chain(hole).collect();
        let mut cards = board;
        for (first, second) in (0..7).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let mut kept = (0..7).filter(|&it| it != first && it != second);
            let five = std::array::from_fn(|_| seven[kept.next().unwrap_or_default()]);
            if strength(&five) > strength(&cards) {
                cards = five;
            }
        }
        let unsorted = cards;
        let copies = |card: &Card| unsorted.iter().filter(|it| it.rank() == card.rank()).count();
        cards.sort_by_key(|card| Reverse((copies(card), *card)));
        let category = category(strength(&cards));
        let is_run = matches!(category, Category::Straight | Category::StraightFlush);
        if is_run && cards[0].rank() == 14 && cards[1].rank() == 5 {
            cards.rotate_left(1);
        }
        Self { category, cards }
    }
}

fn category(strength: PokerHandRank) -> Category {
    match strength.rank_category() {
        PokerRankCategory::Ineligible | PokerRankCategory::HighCard => Category::HighCard,
        PokerRankCategory::Pair => Category::Pair,
        PokerRankCategory::TwoPair => Category::TwoPair,
        PokerRankCategory::ThreeOfAKind => Category::ThreeOfAKind,
        PokerRankCategory::Straight => Category::Straight,
        PokerRankCategory::Flush => Category::Flush,
        PokerRankCategory::FullHouse => Category::FullHouse,
        PokerRankCategory::FourOfAKind => Category::FourOfAKind,
        PokerRankCategory::StraightFlush => Category::StraightFlush,
        PokerRankCategory::RoyalFlush => Category::RoyalFlush,
    }
}

impl fmt::Display for Made {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 13] = [
            "Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack",
            "Queen", "King", "Ace",
        ];
        let one = |nth: usize| NAMES[usize::from(self.cards[nth].rank() - 2)];
        let many = |nth| format!("{}{}", one(nth), if one(nth) == "Six" { "es" } else { "s" });
        match self.category {
            Category::HighCard => write!(f, "high card {}", one(0)),
            Category::Pair => write!(f, "a pair of {}", many(0)),
            Category::TwoPair => write!(f, "two pair, {} and {}", many(0), many(2)),
            Category::ThreeOfAKind => write!(f, "three of a kind, {}", many(0)),
            Category::Straight => write!(f, "a straight, {} to {}", one(4), one(0)),
            Category::Flush => write!(f, "a flush, {} high", one(0)),
            Category::FullHouse => write!(f, "a full house, {} full of {}", many(0), many(3)),
            Category::FourOfAKind => write!(f, "four of a kind, {}", many(0)),
            Category::StraightFlush => write!(f, "a straight flush, {} to {}", one(4), one(0)),
            Category::RoyalFlush => write!(f, "a royal flush"),
        }
    }
}
