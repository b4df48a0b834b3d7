//! A table and the actions taken at it. A `Hand` is always legal.

mod check;
mod edit;
mod settle;

use serde::{Deserialize, Serialize};

pub(crate) use self::settle::in_proportion;
pub use self::settle::{Board, Settlement};
use crate::betting::Betting;
use crate::{Action, Amount, Card, Decision, Error, Made, Next, Pot, Result};
use crate::{Street, Table, pot};

/// One hand of poker. It is stored as its table, actions and settlement, and the actions are played again when
/// it is deserialised.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "StoredHand", try_from = "StoredHand")]
pub struct Hand {
    table: Table,
    turns: Vec<Turn>,
    /// The indices of the actions that were entered in one step with the action before them, and so
    /// are taken back with it.
    joined: Vec<usize>,
    /// The seat and amount of a forced bet that was returned uncalled before any action.
    pub(crate) uncalled_forced_bet: Option<(usize, Amount)>,
    pub(crate) betting: Betting,
    settlement: Settlement,
    /// The cards whose suit or rank was chosen by the reader, because the text didn't give it.
    pub(crate) assumed: Vec<Card>,
    /// The remarks in the text that the hand was read from.
    pub(crate) notes: Vec<String>,
}

/// An action, with the circumstances in which it was taken and its effects.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub action: Action,
    pub street: Street,
    /// The choices that the player had, if this is a betting action.
    pub decision: Option<Decision>,
    /// The chips that the action took from the player's stack.
    pub paid: Amount,
    pub is_all_in: bool,
    /// The seat and amount of the uncalled bet that was returned, if this action ended the street's
    /// betting with one.
    pub returned: Option<(usize, Amount)>,
}

#[derive(Serialize, Deserialize)]
struct StoredHand {
    table: Table,
    actions: Vec<Action>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<usize>,
    #[serde(default, skip_serializing_if = "Settlement::is_empty")]
    settlement: Settlement,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assumed: Vec<Card>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

impl Hand {
    /// A hand in which the antes, blinds and straddles have been posted.
    pub fn new(table: Table) -> Result<Self> {
        let table = table.checked()?;
        let mut betting = Betting::new(&table);
        let uncalled_forced_bet = betting.gather();
        Ok(Self {
            table,
            turns: Vec::new(),
            joined: Vec::new(),
            uncalled_forced_bet,
            betting,
            settlement: Settlement::default(),
            assumed: Vec::new(),
            notes: Vec::new(),
        })
    }

    pub fn play(table: Table, actions: impl IntoIterator<Item = Action>) -> Result<Self> {
        let mut hand = Self::new(table)?;
        actions.into_iter().try_for_each(|action| hand.apply(action))?;
        Ok(hand)
    }

    pub fn apply(&mut self, action: Action) -> Result<()> {
        self.check(&action)?;
        let mut decision = None;
        let mut paid = 0;
        let mut is_all_in = false;
        match action {
            Action::Board(ref cards) => self.betting.deal(cards, self.table.min_bet),
            Action::Play { seat, play } => {
                decision = self.betting.decision().filter(|it| it.seat == seat);
                paid = self.betting.play(seat, play);
                is_all_in = paid > 0 && self.betting.seats[seat].stack == 0;
            }
        }
        let street = self.street();
        let returned = self.betting.gather();
        self.turns.push(Turn { action, street, decision, paid, is_all_in, returned });
        Ok(())
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.turns.iter().map(|turn| turn.action.clone())
    }

    pub fn board(&self) -> &[Option<Card>] {
        &self.betting.board
    }

    pub fn street(&self) -> Street {
        Street::with_board(self.board().len())
    }

    pub fn next(&self) -> Next {
        match (self.betting.decision(), self.street_to_deal()) {
            (Some(decision), _) => Next::Act(decision),
            _ if pot::awards(self).is_some() => Next::Over,
            (None, Some(street)) => Next::Deal(street),
            (None, None) => Next::Showdown,
        }
    }

    /// The seats that may show or muck now.
    pub fn may_show(&self) -> Vec<usize> {
        let is_undecided = |&seat: &usize| {
            let state = &self.betting.seats[seat];
            self.betting.is_over() && !state.shown && state.mucked.is_none()
        };
        self.betting.live().filter(is_undecided).collect()
    }

    /// The pots, with the main pot first. They leave out the bets of a street that is still open.
    pub fn pots(&self) -> Vec<Pot> {
        pot::pots(&self.betting)
    }

    /// All the chips in the middle, including this street's bets.
    pub fn total_pot(&self) -> Amount {
        self.betting.pot()
    }

    pub fn assumed_cards(&self) -> &[Card] {
        &self.assumed
    }

    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    pub fn finishing_stacks(&self) -> Option<Vec<Amount>> {
        let won = self.winnings()?;
        Some(self.betting.seats.iter().zip(won).map(|(state, won)| state.stack + won).collect())
    }

    /// What a seat won or lost in all.
    pub fn net(&self, seat: usize) -> Option<Amount> {
        Some(self.finishing_stacks()?.get(seat)? - self.table.seats[seat].stack)
    }

    /// A seat's best five cards, if its hole cards and the whole board are known and it has not
    /// folded.
    pub fn made(&self, seat: usize) -> Option<Made> {
        self.made_on(seat, 0)
    }

    /// [`Self::made`] on the board that has this index.
    pub fn made_on(&self, seat: usize, board: usize) -> Option<Made> {
        let hole = self.table.seats.get(seat)?.known_cards()?;
        let board = pot::full_board(self.nth_board(board))?;
        (!self.betting.seats[seat].folded).then(|| Made::best(hole, board))
    }

    /// Whether a seat's cards were face up on the table, because the player either showed them or
    /// reached a showdown and did not muck.
    pub(crate) fn is_tabled(&self, seat: usize) -> bool {
        let holds = |seat: &usize| self.betting.seats[*seat].mucked.is_none();
        let contenders: Vec<usize> = self.betting.live().filter(holds).collect();
        let is_showdown = self.betting.is_over() && contenders.len() > 1;
        self.betting.seats[seat].shown || (is_showdown && contenders.contains(&seat))
    }

    /// The seats that reached a showdown with known cards and did not muck, but have no action that
    /// shows the cards.
    pub(crate) fn tabled_unshown(&self) -> impl Iterator<Item = usize> {
        self.betting.live().filter(|&seat| {
            let is_known = self.table.seats[seat].known_cards().is_some();
            is_known && self.is_tabled(seat) && !self.betting.seats[seat].shown
        })
    }

    pub(crate) fn street_to_deal(&self) -> Option<Street> {
        let is_due = self.betting.to_act.is_none() && self.betting.live().count() > 1;
        (is_due && self.board().len() < 5).then(|| Street::with_board(self.board().len() + 1))
    }
}

/// Two hands are equal if they were played and paid alike, however they were entered.
impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        let paid = |it: &Self| {
            let Settlement { reruns, rake, cash_outs, .. } = it.settlement.clone();
            (reruns, rake, cash_outs, it.winnings())
        };
        self.table == other.table && self.turns == other.turns && paid(self) == paid(other)
    }
}

impl From<Hand> for StoredHand {
    fn from(hand: Hand) -> Self {
        let actions = hand.actions().collect();
        let Hand { table, joined, settlement, assumed, notes, .. } = hand;
        Self { table, actions, joined, settlement, assumed, notes }
    }
}

impl TryFrom<StoredHand> for Hand {
    type Error = Error;

    fn try_from(record: StoredHand) -> Result<Self> {
        let StoredHand { table, actions, joined, settlement, assumed, notes } = record;
        Ok(Self { joined, settlement, assumed, notes, ..Self::play(table, actions)? })
    }
}
