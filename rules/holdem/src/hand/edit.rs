//! Changes to a hand that is being entered.

use crate::card::repeated;
use crate::{Action, Amount, Card, Error, Hand, Hole, Play, Result, Table};

impl Hand {
    /// Joins the actions from index `first` onwards into one step, which
    /// [`Self::without_last_step`] takes back whole.
    pub(crate) fn join_from(&mut self, first: usize) {
        self.joined.extend(first + 1..self.turns.len());
    }

    /// The hand with its last step taken back, or `None` if it has no actions. Cards that were
    /// shown stay known.
    pub fn without_last_step(&self) -> Option<Self> {
        let kept = (0..self.turns.len()).rfind(|index| !self.joined.contains(index))?;
        self.truncated(kept)
    }

    /// The hand with only its first `count` actions, or `None` if it has fewer.
    pub(crate) fn truncated(&self, count: usize) -> Option<Self> {
        let actions = self.turns.get(..count)?.iter().map(|turn| turn.action.clone());
        let mut hand = Self::play(self.table.clone(), actions).ok()?;
        hand.joined.extend(self.joined.iter().filter(|&&index| index < count));
        Some(hand)
    }

    /// Plays this hand's actions again at another table.
    pub fn with_table(&self, table: Table) -> Result<Self> {
        self.replayed(table, self.actions())
    }

    /// A copy of the hand with the hole cards of some seats replaced. If `board` is given, it
    /// replaces the board, and must have as many cards as have been dealt.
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
        self.replayed(table, actions)
    }

    /// A copy of the hand whose unit has at least `decimals` decimal places, with every amount
    /// scaled to match.
    pub(crate) fn with_decimals(&self, decimals: u8) -> Result<Self> {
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
        self.replayed(table, actions)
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

    fn replayed(&self, table: Table, actions: impl Iterator<Item = Action>) -> Result<Self> {
        Ok(Self { joined: self.joined.clone(), ..Self::play(table, actions)? })
    }
}
