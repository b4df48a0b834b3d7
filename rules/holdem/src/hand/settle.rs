//! What changes a hand's result after the betting: more boards, the rake and cash-outs.

use serde::{Deserialize, Serialize};

use crate::card::repeated;
use crate::{Action, Amount, Award, Card, Hand, MAX_BOARDS, Result, pot};

/// Five board cards.
pub type Board = [Option<Card>; 5];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settlement {
    /// The boards after the first, if it was run more than once. Each is whole, so it starts with
    /// the cards that all the boards share.
    pub reruns: Vec<Board>,
    /// The rake and any other fees, which leave the pot.
    pub rake: Amount,
    /// The seats that cashed out, each with what they got in place of their share of the pots.
    pub cash_outs: Vec<(usize, Amount)>,
    /// How much less than their share each seat was paid, if that was stated. Sites differ in which
    /// pots they rake and in where odd chips go. Without this, winners pay the rake in proportion.
    pub deductions: Vec<Amount>,
}

impl Settlement {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn cash_out(&self, seat: usize) -> Option<Amount> {
        self.cash_outs.iter().find(|it| it.0 == seat).map(|it| it.1)
    }

    pub(crate) fn amounts_mut(&mut self) -> impl Iterator<Item = &mut Amount> {
        let cash_outs = self.cash_outs.iter_mut().map(|it| &mut it.1);
        cash_outs.chain(&mut self.deductions).chain([&mut self.rake])
    }
}

impl Hand {
    pub fn settlement(&self) -> &Settlement {
        &self.settlement
    }

    /// A copy of the hand with another settlement.
    pub fn with_settlement(&self, settlement: Settlement) -> Result<Self> {
        let mut hand = self.clone();
        hand.settle(settlement).map(|()| hand)
    }

    pub(crate) fn settle(&mut self, mut settlement: Settlement) -> Result<()> {
        if !settlement.is_empty() && !self.betting.is_over() {
            return Err(self.refusal("The betting is not over"));
        }
        if !(0..=self.total_pot()).contains(&settlement.rake) {
            let pot = self.table.unit.plain(self.total_pot());
            return Err(self.illegal(format!("The rake must be from 0 to the pot, {pot}")));
        }
        settlement.cash_outs.sort();
        let mut may_cash_out = self.betting.live();
        for &(seat, amount) in &settlement.cash_outs {
            if !may_cash_out.any(|it| it == seat) || !(0..=self.total_pot()).contains(&amount) {
                let problem =
                    "Only a player who is still in can cash out, once, for at most the pot";
                return Err(self.illegal(problem.to_owned()));
            }
        }
        drop(may_cash_out);
        self.check_reruns(&settlement.reruns)?;
        self.settlement = settlement;
        Ok(())
    }

    /// How many board cards had been dealt when the betting ended. Every board starts with these.
    pub fn shared_cards(&self) -> usize {
        let betting = self.turns.iter().rposition(|it| it.decision.is_some()).unwrap_or_default();
        let dealt = self.turns[..betting].iter().map(|turn| match &turn.action {
            Action::Board(cards) => cards.len(),
            Action::Play { .. } => 0,
        });
        dealt.sum()
    }

    /// A board from its last cards. The ones before them are those of the first board.
    pub fn rerun_ending(&self, cards: &[Option<Card>]) -> Result<Board> {
        let shared = self.board().iter().take(5usize.saturating_sub(cards.len()));
        let board: Vec<_> = shared.chain(cards).copied().collect();
        board.try_into().map_err(|_| self.illegal("A board has five cards".to_owned()))
    }

    fn check_reruns(&self, reruns: &[Board]) -> Result<()> {
        if reruns.is_empty() {
            return Ok(());
        }
        let shared = self.shared_cards();
        let problem = if reruns.len() >= MAX_BOARDS {
            format!("A hand has at most {MAX_BOARDS} boards")
        } else if shared == 5 || self.board().len() < 5 {
            "A board is run again only after an all-in, once the first is complete".to_owned()
        } else if reruns.iter().any(|it| it[..shared] != self.board()[..shared]) {
            format!("Every board must start with the {shared} cards from before the all-in")
        } else {
            let again = reruns.iter().flat_map(|it| self.new_cards(it)).flatten();
            let seen = self.table.known_cards().chain(self.board().iter().flatten().copied());
            let Some(card) = repeated(seen.chain(again.copied())) else { return Ok(()) };
            format!("{card} is already in this hand")
        };
        Err(self.illegal(problem))
    }

    /// The cards of a later board that were dealt for it alone. Players may agree to run only the
    /// river again, so it may share more cards with the first board than it must.
    pub(crate) fn new_cards<'a>(&self, rerun: &'a Board) -> &'a [Option<Card>] {
        let is_shared = |&count: &usize| {
            count <= self.shared_cards()
                || (rerun[..count] == self.board()[..count] && rerun[count - 1].is_some())
        };
        &rerun[[4, 3].into_iter().find(is_shared).unwrap_or_default()..]
    }

    /// The board that has this index, where 0 is the first.
    pub fn nth_board(&self, index: usize) -> &[Option<Card>] {
        index.checked_sub(1).map_or(self.board(), |it| &self.settlement.reruns[it])
    }

    /// One award for each pot and board, with the rake taken out. `None` until every winner is known.
    pub fn awards(&self) -> Option<Vec<Award>> {
        let mut awards = pot::awards(self)?;
        for (seat, deduction) in self.deductions()?.into_iter().enumerate() {
            let shares = awards.iter_mut().flat_map(|award| &mut award.shares);
            let own: Vec<_> = shares.filter(|it| it.0 == seat).map(|it| &mut it.1).collect();
            let parts = in_proportion(deduction, &own.iter().map(|it| **it).collect::<Vec<_>>());
            own.into_iter().zip(parts).for_each(|(share, part)| *share -= part);
        }
        Some(awards)
    }

    /// Each seat's share of the pots, before the rake and cash-outs.
    pub(crate) fn shares(&self) -> Option<Vec<Amount>> {
        let mut shares = vec![0; self.table.seats.len()];
        for (seat, amount) in pot::awards(self)?.into_iter().flat_map(|award| award.shares) {
            shares[seat] += amount;
        }
        Some(shares)
    }

    /// The stated deductions apply for as long as they fit the result, which a correction can change.
    fn deductions(&self) -> Option<Vec<Amount>> {
        let Settlement { rake, ref deductions, .. } = self.settlement;
        let shares = self.shares()?;
        let fits = deductions.len() == shares.len()
            && deductions.iter().sum::<Amount>() == rake
            && deductions.iter().zip(&shares).all(|(&it, &share)| it == 0 || share >= it.max(1));
        Some(if fits { deductions.clone() } else { in_proportion(rake, &shares) })
    }

    /// Each seat's share of the pots after the rake, as if nobody had cashed out.
    pub(crate) fn collected(&self) -> Option<Vec<Amount>> {
        Some(self.shares()?.iter().zip(self.deductions()?).map(|(it, less)| it - less).collect())
    }

    /// What each seat is paid: their share of the pots after the rake, or what they cashed out for.
    pub fn winnings(&self) -> Option<Vec<Amount>> {
        let collected = self.collected()?.into_iter().enumerate();
        Some(collected.map(|(seat, it)| self.settlement.cash_out(seat).unwrap_or(it)).collect())
    }
}

/// Splits `total` in proportion to `weights`, so that the parts add up to it exactly.
pub(crate) fn in_proportion(total: Amount, weights: &[Amount]) -> Vec<Amount> {
    let (mut left, mut weight_left) = (total, weights.iter().sum::<Amount>());
    let part = |&weight: &Amount| {
        let part = i128::from(left) * i128::from(weight) / i128::from(weight_left.max(1));
        left -= part as Amount;
        weight_left -= weight;
        part as Amount
    };
    weights.iter().map(part).collect()
}
