//! Main and side pots, and who wins them.

use crate::betting::{Betting, SeatState};
use crate::rank::strength;
use crate::{Amount, Card, Hand};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub amount: Amount,
    /// The seats that paid into this pot and have not folded. Seats that mucked are included.
    pub eligible: Vec<usize>,
}

/// How one pot is shared, or the part of it that one board decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    /// The pot's index, where 0 is the main pot.
    pub pot: usize,
    /// The board's index, where 0 is the first.
    pub board: usize,
    /// Each winning seat, with the amount that it takes.
    pub shares: Vec<(usize, Amount)>,
    /// Whether the pot was decided by comparing cards, and not by folds or mucks.
    pub contested: bool,
}

/// The pots in the middle, without the bets of a street that is still open. The main pot is first.
pub(crate) fn pots(betting: &Betting) -> Vec<Pot> {
    let total: Amount = betting.seats.iter().map(|state| state.ante + state.gathered).sum();
    let most_winnable = |own: &SeatState| {
        let from = |other: &SeatState| match own.short_of_ante {
            true => other.ante.min(own.ante),
            false => other.ante + other.gathered.min(own.gathered),
        };
        let is_capped = own.stack == 0 && own.bet == 0;
        if is_capped { betting.seats.iter().map(from).sum() } else { total }
    };
    let caps: Vec<(usize, Amount)> =
        betting.live().map(|seat| (seat, most_winnable(&betting.seats[seat]))).collect();

    let (mut pots, mut placed) = (Vec::<Pot>::new(), 0);
    while let Some(level) = caps.iter().map(|it| it.1).filter(|&it| it > placed).min() {
        let eligible = caps.iter().filter(|it| it.1 >= level).map(|it| it.0).collect();
        pots.push(Pot { amount: level - placed, eligible });
        placed = level;
    }
    // Folded blinds can be larger than every all-in that is left.
    if let Some(last) = pots.last_mut() {
        last.amount += total - placed;
    }
    pots
}

/// One award for each pot and board, before the rake. `None` until every winner is known.
pub(crate) fn awards(hand: &Hand) -> Option<Vec<Award>> {
    if !hand.betting.is_over() {
        return None;
    }
    let mut awards = Vec::new();
    for (index, pot) in pots(&hand.betting).iter().enumerate() {
        let contenders = contenders(pot, &hand.betting);
        let contested = contenders.len() > 1;
        let boards = if contested { 1 + hand.settlement().reruns.len() } else { 1 };
        for (board, amount) in split(pot.amount, boards).enumerate() {
            let mut winners = contenders.clone();
            if contested {
                let cards = full_board(hand.nth_board(board))?;
                let of = |seat: &usize| {
                    Some(strength(hand.table().seats[*seat].known_cards()?.iter().chain(&cards)))
                };
                let best = winners.iter().map(of).collect::<Option<Vec<_>>>()?.into_iter().max();
                winners.retain(|seat| of(seat) == best);
            }
            // Seats count from the left of the button, which is where odd chips go.
            let shares = winners.iter().copied().zip(split(amount, winners.len())).collect();
            awards.push(Award { pot: index, board, shares, contested });
        }
    }
    Some(awards)
}

fn contenders(pot: &Pot, betting: &Betting) -> Vec<usize> {
    let mucked = |seat: &usize| betting.seats[*seat].mucked;
    let mut seats = pot.eligible.clone();
    seats.retain(|seat| mucked(seat).is_none());
    if seats.is_empty() {
        // Everyone mucked. The last player to muck had already won the pot by then.
        seats.extend(pot.eligible.iter().copied().max_by_key(mucked));
    }
    seats
}

/// Equal parts of an amount, of which the first ones get the odd chips.
fn split(amount: Amount, ways: usize) -> impl Iterator<Item = Amount> {
    let ways = ways as Amount;
    (0..ways).map(move |nth| amount / ways + Amount::from(nth < amount % ways))
}

/// A board, once all five cards are known.
pub(crate) fn full_board(board: &[Option<Card>]) -> Option<[Card; 5]> {
    let &[a, b, c, d, e] = board else { return None };
    Some([a?, b?, c?, d?, e?])
}
