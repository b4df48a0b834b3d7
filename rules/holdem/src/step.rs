//! Steps, which are what a person enters. Unlike an action, a step may leave out details or stand
//! for several actions.

use crate::{Action, Amount, Card, Decision, Hand, Hole, Play, Result, Street};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// One player's action. Without a seat, the player is whoever is next.
    Play { seat: Option<usize>, intent: Intent },
    /// The cards of the next street, or of several when nobody can bet between them.
    Board(Vec<Option<Card>>),
    /// Everyone folds until it is this seat's turn. Without a seat, everyone folds to the hero.
    FoldTo(Option<usize>),
}

/// What a player is said to do. The state of the hand turns an intent into a [`Play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Fold,
    Check,
    /// A call. The amount, if given, is what the call adds.
    Call(Option<Amount>),
    CheckOrCall,
    /// A bet or a raise, to this total.
    RaiseTo(Amount),
    /// An all-in. The amount, if given, is either the player's total for the street or all that
    /// they had behind.
    AllIn(Option<Amount>),
    Show(Hole),
    Muck,
}

impl Intent {
    pub(crate) fn amount_mut(&mut self) -> Option<&mut Amount> {
        match self {
            Self::RaiseTo(amount) => Some(amount),
            Self::Call(amount) | Self::AllIn(amount) => amount.as_mut(),
            _ => None,
        }
    }
}

impl Hand {
    /// The hand after one more step.
    pub fn with(&self, step: &Step) -> Result<Self> {
        let mut hand = self.clone();
        hand.apply_step(step)?;
        hand.join_from(self.turns().len());
        Ok(hand)
    }

    /// Applies a step in place. After an error, part of the step may have been applied.
    pub(crate) fn apply_step(&mut self, step: &Step) -> Result<()> {
        match *step {
            Step::Play { seat, intent } => self.take_turn(seat, intent),
            Step::Board(ref cards) => self.deal(cards),
            Step::FoldTo(seat) => self.fold_to(seat),
        }
    }

    fn take_turn(&mut self, seat: Option<usize>, intent: Intent) -> Result<()> {
        let is_showing = matches!(intent, Intent::Show(_) | Intent::Muck);
        let next = if is_showing { self.may_show().first().copied() } else { self.betting.to_act };
        let seat = seat.or(next).ok_or_else(|| self.refusal(""))?;
        let decision = self.betting.decision().filter(|it| it.seat == seat);
        let play = match (intent, decision) {
            (Intent::Fold, _) => Play::Fold,
            (Intent::Muck, _) => Play::Muck,
            (Intent::Show(cards), _) => self.add_known_cards(seat, cards).map(|()| Play::Show)?,
            (Intent::RaiseTo(total), _) => Play::RaiseTo(total),
            (Intent::Call(Some(amount)), Some(it)) if amount != it.to_call => {
                return Err(self.refusal(""));
            }
            (Intent::CheckOrCall, Some(Decision { to_call: 0, .. })) | (Intent::Check, _) => {
                Play::Check
            }
            (Intent::AllIn(amount), Some(decision)) => self.all_in(decision, amount)?,
            (Intent::Call(_) | Intent::CheckOrCall | Intent::AllIn(_), _) => Play::Call,
        };
        self.apply(Action::Play { seat, play })
    }

    fn all_in(&self, decision: Decision, amount: Option<Amount>) -> Result<Play> {
        let state = &self.betting.seats[decision.seat];
        let total = state.bet + state.stack;
        if amount.is_some_and(|amount| amount != total && amount != state.stack) {
            return Err(self.refusal(&format!("All-in is {}", self.table().unit.plain(total))));
        }
        let with_chips = self.betting.live().filter(|&it| self.betting.seats[it].stack > 0).count();
        let is_call = decision.to_call == state.stack || with_chips == 1;
        Ok(if is_call { Play::Call } else { Play::RaiseTo(total) })
    }

    fn deal(&mut self, mut cards: &[Option<Card>]) -> Result<()> {
        loop {
            let due = self.street_to_deal().map_or(usize::MAX, Street::cards);
            let (street, rest) = cards.split_at(due.min(cards.len()));
            self.apply(Action::Board(street.to_vec()))?;
            if rest.is_empty() {
                return Ok(());
            }
            cards = rest;
        }
    }

    fn fold_to(&mut self, seat: Option<usize>) -> Result<()> {
        let seat =
            seat.or(self.table().hero).ok_or_else(|| self.refusal("This hand has no hero"))?;
        if self.betting.to_act.is_none() {
            return Err(self.refusal(""));
        }
        let mut ahead = self.clone();
        ahead.repeat(Play::Fold, |next| next.seat != seat)?;
        let is_last_in = ahead.betting.live().eq([seat]);
        if ahead.betting.to_act != Some(seat) && !is_last_in {
            return Err(self.refusal("The action doesn't reach that player"));
        }
        *self = ahead;
        Ok(())
    }

    fn repeat(&mut self, play: Play, applies: impl Fn(&Decision) -> bool) -> Result<()> {
        while let Some(Decision { seat, .. }) = self.betting.decision().filter(&applies) {
            self.apply(Action::Play { seat, play })?;
        }
        Ok(())
    }
}
