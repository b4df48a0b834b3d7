//! Exact all-in equity, by dealing every board that can still come.

use aya_poker::{base, poker_rank};

use crate::card::repeated;
use crate::error::quote;
use crate::rank::evaluator_card;
use crate::{Card, Error, MAX_PLAYERS, Result, parse_cards};

/// Two to ten known hands and a board, with no card twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matchup {
    pub(crate) hands: Vec<[Card; 2]>,
    pub(crate) board: Vec<Card>,
    /// Other cards that are known to be out of the deck.
    pub(crate) dead: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Equity {
    /// Boards won outright.
    pub wins: u32,
    /// Boards on which the hand shares the pot.
    pub ties: u32,
    /// How many boards there are.
    pub boards: u32,
    /// The hand's expected share of the pot, from 0 to 1, with ties shared equally.
    pub share: f64,
}

impl Matchup {
    /// Hands are written `AsKh`, and the board `Qh7h2c`.
    pub fn parse(hands: &[impl AsRef<str>], board: &str) -> Result<Self> {
        if !(2..=MAX_PLAYERS).contains(&hands.len()) {
            return Err(Error::invalid("hands", format!("must hold 2 to {MAX_PLAYERS} hands")));
        }
        let known = |text: &str| parse_cards(text)?.into_iter().collect::<Option<Vec<Card>>>();
        let hand = |text: &str| {
            let problem = || format!("must each be two cards, such as AsKh, not {}", quote(text));
            known(text)
                .and_then(|cards| cards.try_into().ok())
                .ok_or_else(|| Error::invalid("hands", problem()))
        };
        let hands = hands.iter().map(|it| hand(it.as_ref())).collect::<Result<Vec<[Card; 2]>>>()?;
        let board = known(board)
            .filter(|cards| matches!(cards.len(), 0 | 3..=5))
            .ok_or_else(|| Error::invalid("board", "must be 3, 4 or 5 cards, such as Qh7h2c"))?;
        let held = || hands.iter().flatten().copied();
        if let Some(card) = repeated(held()) {
            return Err(Error::invalid("hands", format!("must not hold {card} twice")));
        }
        if let Some(card) = repeated(held().chain(board.iter().copied())) {
            return Err(Error::invalid("board", format!("must not hold {card}, which is out")));
        }
        Ok(Self { hands, board, dead: Vec::new() })
    }

    /// The equity of each hand, in order. Before the flop this deals up to 1,712,304 boards.
    pub fn equities(&self) -> Vec<Equity> {
        let is_out = |card: &Card| {
            self.hands.iter().flatten().chain(&self.board).chain(&self.dead).any(|it| it == card)
        };
        let deck: Vec<_> = Card::deck().filter(|it| !is_out(it)).map(evaluator_card).collect();
        let hands: Vec<_> = self.hands.iter().map(|hand| hand.map(evaluator_card)).collect();
        let board = self.board.iter().copied().map(evaluator_card).collect();

        let mut tally =
            Tally { hands: &hands, winners: vec![0; 1 << hands.len()], last_board: (0, 0) };
        tally.deal(board, &deck, 5 - self.board.len());
        (0..hands.len()).map(|hand| tally.equity(hand)).collect()
    }
}

struct Tally<'a> {
    hands: &'a [[base::Card; 2]],
    /// How many boards each set of winners takes. The index is a bit mask of the winning hands.
    winners: Vec<u32>,
    /// A cache of the last board on which nobody had a flush: its rank key and its winners.
    last_board: (u32, usize),
}

fn with_hole_cards(mut board: base::Hand, hand: &[base::Card; 2]) -> base::Hand {
    hand.iter().for_each(|card| board.insert_unchecked(card));
    board
}

impl Tally<'_> {
    fn deal(&mut self, board: base::Hand, deck: &[base::Card], to_come: usize) {
        if to_come == 0 {
            return self.count(board);
        }
        for (index, card) in deck.iter().enumerate() {
            let mut board = board;
            board.insert_unchecked(card);
            match to_come {
                1 => self.count(board),
                _ => self.deal(board, &deck[index + 1..], to_come - 1),
            }
        }
    }

    /// Counts one complete board. Suits matter only if somebody has a flush, and the deck is sorted
    /// by rank, so most boards can reuse the winners of the board before.
    #[inline]
    fn count(&mut self, board: base::Hand) {
        let has_suits = self.hands.iter().any(|hand| with_hole_cards(board, hand).has_flush());
        if !has_suits && self.last_board.0 != board.rank_key() {
            self.last_board = (board.rank_key(), self.winners_on(board));
        }
        let winners = if has_suits { self.winners_on(board) } else { self.last_board.1 };
        self.winners[winners] += 1;
    }

    #[inline]
    fn winners_on(&self, board: base::Hand) -> usize {
        let mut best = 0;
        let mut winners = 0;
        for (index, hand) in self.hands.iter().enumerate() {
            let strength = poker_rank(&with_hole_cards(board, hand)).0;
            winners = if strength > best { 0 } else { winners };
            winners |= usize::from(strength >= best) << index;
            best = best.max(strength);
        }
        winners
    }

    fn equity(&self, hand: usize) -> Equity {
        let boards = self.winners.iter().sum();
        let wins = self.winners[1 << hand];
        let won = || self.winners.iter().enumerate().filter(|(set, _)| set & 1 << hand != 0);
        let pots: f64 = won().map(|(set, &it)| f64::from(it) / f64::from(set.count_ones())).sum();
        let ties = won().map(|(_, count)| count).sum::<u32>() - wins;
        Equity { wins, ties, boards, share: pots / f64::from(boards) }
    }
}
