//! Changes to a hand that is being entered.

use crate::card::repeated;
use crate::{
    Action, Amount, Card, Error, Hand, Hole, Intent, MAX_DECIMALS, Play, Result, Settlement, Step,
    Table,
};

impl Hand {
    /// Joins the actions from index `first` onwards into one step, which
    /// [`Self::without_last_step`] takes back whole.
    pub(crate) fn join_from(&mut self, first: usize) {
        self.joined.extend(first + 1..self.turns.len());
    }

    /// The index of the first action of each step.
    pub fn step_starts(&self) -> impl Iterator<Item = usize> {
        (0..self.turns.len()).filter(|index| !self.joined.contains(index))
    }

    /// The hand with its last step taken back, or `None` if it has no actions. Cards that were
    /// shown stay known. The settlement goes too, unless the hand can still have it.
    pub fn without_last_step(&self) -> Option<Self> {
        self.truncated(self.step_starts().last()?)
    }

    /// The hand with only its first `count` actions, or `None` if it has fewer.
    pub(crate) fn truncated(&self, count: usize) -> Option<Self> {
        let actions = self.turns.get(..count)?.iter().map(|turn| turn.action.clone());
        let mut hand = Self::play(self.table.clone(), actions).ok()?;
        hand.joined.extend(self.joined.iter().filter(|&&index| index < count));
        hand.settle(self.settlement.clone()).unwrap_or_default();
        hand.keep_remarks_of(self);
        Some(hand)
    }

    /// Plays this hand's actions again at another table.
    pub fn with_table(&self, table: Table) -> Result<Self> {
        self.replayed(table, self.actions(), self.settlement.clone())
    }

    /// Like [`Self::with_table`], but a player who went all-in still does, whatever their new stack,
    /// and a bet that is more than the new stack becomes an all-in.
    pub fn with_stacks_of(&self, table: Table) -> Result<Self> {
        let mut hand = Self::new(table)?;
        for turn in &self.turns {
            let most = hand.betting.decision().map(|it| it.raise_to.map_or(0, |it| it.1));
            match turn.action {
                Action::Play { seat, play: Play::RaiseTo(total) }
                    if turn.is_all_in || most.is_some_and(|it| it < total) =>
                {
                    hand.apply_step(&Step::Play { seat: Some(seat), intent: Intent::AllIn(None) })?;
                }
                ref action => hand.apply(action.clone())?,
            }
        }
        self.replayed(hand.table.clone(), hand.actions(), self.settlement.clone())
    }

    /// A copy of the hand with the hole cards of some seats replaced. If `board` is given, it
    /// replaces the board, and must have as many cards as have been dealt. A card that is replaced
    /// is no longer assumed.
    pub fn with_cards(
        &self,
        holes: &[(usize, Hole)],
        board: Option<&[Option<Card>]>,
    ) -> Result<Self> {
        let mut table = self.table.clone();
        for &(seat, cards) in holes {
            let absent = || Error::invalid("players", "must be seats of this hand");
            table.seats.get_mut(seat).ok_or_else(absent)?.cards = cards;
        }
        let dealt = self.board().len();
        let board = board.unwrap_or(self.board());
        if board.len() != dealt {
            return Err(Error::invalid("board", format!("must be the {dealt} cards dealt so far")));
        }
        if let Some(card) = repeated(table.known_cards().chain(board.iter().flatten().copied())) {
            return Err(self.illegal(format!("{card} is already in this hand")));
        }
        let mut cards = board.iter().copied();
        let actions = self.actions().map(|action| match action {
            Action::Board(old) => Action::Board(cards.by_ref().take(old.len()).collect()),
            play => play,
        });
        let mut settlement = self.settlement.clone();
        for rerun in &mut settlement.reruns {
            let shared = 5 - self.new_cards(rerun).len();
            rerun[..shared].copy_from_slice(&board[..shared]);
        }
        self.replayed(table, actions, settlement)
    }

    /// A copy of the hand with `new` in place of `old`, and no longer assumed. If `new` was in the
    /// hand already, `old` takes its place.
    pub fn with_card_swapped(&self, old: Card, new: Card) -> Result<Self> {
        let swap = |card: &mut Card| {
            *card = if *card == old {
                new
            } else if *card == new {
                old
            } else {
                *card
            };
        };
        let mut hand = self.clone();
        let mut actions: Vec<_> = self.actions().collect();
        let dealt = actions.iter_mut().flat_map(|action| match action {
            Action::Board(cards) => &mut cards[..],
            Action::Play { .. } => &mut [],
        });
        let held = hand.table.seats.iter_mut().flat_map(|seat| &mut seat.cards);
        let again = hand.settlement.reruns.iter_mut().flatten();
        held.chain(dealt).chain(again).flatten().for_each(swap);
        hand.assumed.retain(|&card| card != old);
        hand.assumed.iter_mut().for_each(swap);
        hand.replayed(hand.table.clone(), actions.into_iter(), hand.settlement.clone())
    }

    /// A copy of the hand whose unit has at least `decimals` decimal places, with every amount
    /// scaled to match.
    pub fn with_decimals(&self, decimals: u8) -> Result<Self> {
        let decimals = decimals.min(MAX_DECIMALS);
        let factor = Amount::pow(10, decimals.saturating_sub(self.table.unit.decimals).into());
        let mut table = self.table.clone();
        table.unit.decimals = table.unit.decimals.max(decimals);
        table.amounts_mut().for_each(|amount| *amount *= factor);
        let actions = self.actions().map(|action| match action {
            Action::Play { seat, play: Play::RaiseTo(total) } => {
                Action::Play { seat, play: Play::RaiseTo(total * factor) }
            }
            other => other,
        });
        let mut settlement = self.settlement.clone();
        settlement.amounts_mut().for_each(|amount| *amount *= factor);
        self.replayed(table, actions, settlement)
    }

    /// Records a seat's hole cards, which must agree with any that are already known.
    pub(crate) fn add_known_cards(&mut self, seat: usize, cards: Hole) -> Result<()> {
        let Some(holder) = self.table.seats.get(seat) else {
            return Err(self.refusal("There is no such player"));
        };
        let mut held = holder.cards;
        let new =
            || cards.into_iter().flatten().filter(|&card| !holder.cards.contains(&Some(card)));
        self.check_unseen(new())?;
        for card in new() {
            let Some(gap) = held.iter_mut().find(|it| it.is_none()) else {
                let position = holder.position;
                let cards = crate::Cards(&holder.cards);
                return Err(self.illegal(format!("{position} holds {cards}, and not {card}")));
            };
            *gap = Some(card);
        }
        self.table.seats[seat].cards = if holder.has_known_card() { held } else { cards };
        Ok(())
    }

    pub(crate) fn replayed(
        &self,
        table: Table,
        actions: impl Iterator<Item = Action>,
        settlement: Settlement,
    ) -> Result<Self> {
        let mut hand = Self { joined: self.joined.clone(), ..Self::play(table, actions)? };
        hand.settle(settlement)?;
        hand.keep_remarks_of(self);
        Ok(hand)
    }

    /// Takes over another version's notes, and its assumptions about the cards that are still here.
    pub(crate) fn keep_remarks_of(&mut self, other: &Self) {
        self.notes = other.notes.clone();
        self.assumed = self.known_cards().filter(|it| other.assumed.contains(it)).collect();
    }
}
