//! Main and side pots, and who wins them.

use crate::betting::{Betting, SeatState};
use crate::rank::strength;
use crate::{Amount, Card, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pot {
    pub amount: Amount,
    /// The seats that paid into this pot and have not folded. Seats that mucked are included.
    pub eligible: Vec<usize>,
}

/// How one pot is shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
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

/// One award for each pot, or `None` until every winner is known.
pub(crate) fn awards(table: &Table, betting: &Betting) -> Option<Vec<Award>> {
    if !betting.is_over() {
        return None;
    }
    pots(betting).iter().map(|pot| award(pot, table, betting)).collect()
}

fn award(pot: &Pot, table: &Table, betting: &Betting) -> Option<Award> {
    let mucked = |seat: &usize| betting.seats[*seat].mucked;
    let mut winners = pot.eligible.clone();
    winners.retain(|seat| mucked(seat).is_none());
    if winners.is_empty() {
        // Everyone mucked. The last player to muck had already won the pot by then.
        winners.extend(pot.eligible.iter().copied().max_by_key(mucked));
    }
    let contested = winners.len() > 1;
    if contested {
        let board = full_board(betting)?;
        let of =
            |seat: &usize| Some(strength(table.seats[*seat].known_cards()?.iter().chain(&board)));
        let best = winners.iter().map(of).collect::<Option<Vec<_>>>()?.into_iter().max();
        winners.retain(|seat| of(seat) == best);
    }
    // Seats count from the left of the button, which is where odd chips go.
    let ways = winners.len() as Amount;
    let share = |nth: Amount| pot.amount / ways + Amount::from(nth < pot.amount % ways);
    Some(Award { shares: winners.into_iter().zip((0..).map(share)).collect(), contested })
}

/// The board, once all five cards are known.
pub(crate) fn full_board(betting: &Betting) -> Option<[Card; 5]> {
    let &[a, b, c, d, e] = betting.board.as_slice() else { return None };
    Some([a?, b?, c?, d?, e?])
}
