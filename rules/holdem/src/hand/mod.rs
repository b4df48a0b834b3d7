//! A table and the actions taken at it. A `Hand` is always legal.

mod check;
mod edit;

use serde::{Deserialize, Serialize};

use crate::betting::Betting;
use crate::{Action, Amount, Award, Card, Decision, Error, Made, Next, Pot, Result};
use crate::{Street, Table, pot};

/// Stored as its table and actions, and played again when it is read.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Record", try_from = "Record")]
pub struct Hand {
    table: Table,
    turns: Vec<Turn>,
    /// The actions that were entered in one step with the action before, and are taken back with it.
    joined: Vec<usize>,
    /// What the forced bets alone left uncalled.
    pub(crate) returned_at_once: Option<(usize, Amount)>,
    pub(crate) betting: Betting,
}

/// An action, with what was true of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub action: Action,
    pub street: Street,
    /// What its player could do, if it is a betting action.
    pub decision: Option<Decision>,
    /// What it took from their stack.
    pub paid: Amount,
    pub is_all_in: bool,
    /// If it ended the street's betting: who had chips returned uncalled, and how many.
    pub returned: Option<(usize, Amount)>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    table: Table,
    actions: Vec<Action>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<usize>,
}

impl Hand {
    /// A hand in which the antes, blinds and straddles have been posted.
    pub fn new(table: Table) -> Result<Self> {
        let table = table.checked()?;
        let mut betting = Betting::new(&table);
        let returned_at_once = betting.gather();
        Ok(Self { table, turns: Vec::new(), joined: Vec::new(), returned_at_once, betting })
    }

    pub fn play(table: Table, actions: impl IntoIterator<Item = Action>) -> Result<Self> {
        let mut hand = Self::new(table)?;
        actions.into_iter().try_for_each(|action| hand.apply(action))?;
        Ok(hand)
    }

    pub fn apply(&mut self, action: Action) -> Result<()> {
        self.check(&action)?;
        let (mut decision, mut paid, mut is_all_in) = (None, 0, false);
        match action {
            Action::Board(ref cards) => self.betting.deal(cards, self.table.min_bet),
            Action::Play { seat, play } => {
                decision = self.betting.decision();
                paid = self.betting.play(seat, play);
                is_all_in = paid > 0 && self.betting.seats[seat].stack == 0;
            }
        }
        let (street, returned) = (self.street(), self.betting.gather());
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
            _ if self.awards().is_some() => Next::Over,
            (None, Some(street)) => Next::Deal(street),
            (None, None) => Next::Showdown,
        }
    }

    /// The seats that may show or muck now.
    pub fn may_show(&self) -> Vec<usize> {
        let is_undecided = |&seat: &usize| {
            let stake = &self.betting.seats[seat];
            self.betting.is_over() && !stake.shown && stake.mucked.is_none()
        };
        self.betting.live().filter(is_undecided).collect()
    }

    /// The main pot first. The bets of a street that is still open are not in them yet.
    pub fn pots(&self) -> Vec<Pot> {
        pot::pots(&self.betting)
    }

    /// All the chips in the middle, this street's bets too.
    pub fn total_pot(&self) -> Amount {
        self.betting.pot()
    }

    /// One for each pot, once every winner is known.
    pub fn awards(&self) -> Option<Vec<Award>> {
        pot::awards(&self.table, &self.betting)
    }

    /// What each seat takes from the pots.
    pub fn winnings(&self) -> Option<Vec<Amount>> {
        let mut won = vec![0; self.table.seats.len()];
        for (seat, amount) in self.awards()?.into_iter().flat_map(|award| award.shares) {
            won[seat] += amount;
        }
        Some(won)
    }

    pub fn finishing_stacks(&self) -> Option<Vec<Amount>> {
        let won = self.winnings()?;
        Some(self.betting.seats.iter().zip(won).map(|(stake, won)| stake.stack + won).collect())
    }

    /// What a seat won or lost in all.
    pub fn net(&self, seat: usize) -> Option<Amount> {
        Some(self.finishing_stacks()?.get(seat)? - self.table.seats[seat].stack)
    }

    /// A seat's best five cards, if all seven are known and it has not folded.
    pub fn made(&self, seat: usize) -> Option<Made> {
        let hole = self.table.seats.get(seat)?.known_cards()?;
        let board = pot::full_board(&self.betting)?;
        (!self.betting.seats[seat].folded).then(|| Made::best(hole, board))
    }

    /// Whether a seat's cards were face up on the table: shown, or held to a showdown's end.
    pub(crate) fn is_tabled(&self, seat: usize) -> bool {
        let holds = |seat: &usize| self.betting.seats[*seat].mucked.is_none();
        let contenders: Vec<usize> = self.betting.live().filter(holds).collect();
        let is_showdown = self.betting.is_over() && contenders.len() > 1;
        self.betting.seats[seat].shown || (is_showdown && contenders.contains(&seat))
    }

    /// The seats whose known cards are held to a showdown's end, without an action that shows them.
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

/// How a hand was entered is no part of it.
impl PartialEq for Hand {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.turns == other.turns
    }
}

impl From<Hand> for Record {
    fn from(hand: Hand) -> Self {
        Self { actions: hand.actions().collect(), table: hand.table, joined: hand.joined }
    }
}

impl TryFrom<Record> for Hand {
    type Error = Error;

    fn try_from(record: Record) -> Result<Self> {
        Ok(Self { joined: record.joined, ..Self::play(record.table, record.actions)? })
    }
}
