//! Checks whether an action is legal. A refusal says what was possible instead.

use crate::card::repeated;
use crate::error::list;
use crate::{Action, Card, Decision, Error, ErrorKind, Hand, MAX_ACTIONS, Play, Result};

impl Hand {
    pub(super) fn check(&self, action: &Action) -> Result<()> {
        match *action {
            Action::Board(ref cards) => self.check_board(cards),
            Action::Play { seat, .. } if seat >= self.table.seats.len() => {
                Err(self.refusal("There is no such player"))
            }
            Action::Play { seat, play: play @ (Play::Show | Play::Muck) } => {
                self.check_showing(seat, play)
            }
            Action::Play { seat, play: Play::Fold } if self.betting.may_forfeit(seat) => Ok(()),
            Action::Play { seat, play } => self.check_bet(seat, play),
        }?;
        if self.turns.len() == MAX_ACTIONS {
            return Err(Error::too_many_actions());
        }
        Ok(())
    }

    fn check_bet(&self, seat: usize, play: Play) -> Result<()> {
        let Some(decision) = self.betting.decision() else { return Err(self.refusal("")) };
        if seat != decision.seat {
            let position = self.table.seats[seat].position;
            return Err(self.refusal(&format!("It is not {position}'s turn")));
        }
        let is_legal = match play {
            Play::Check => decision.to_call == 0,
            Play::Call => decision.to_call > 0,
            Play::RaiseTo(total) => match decision.raise_to {
                Some((_, most)) if total > most => {
                    let most = self.table.unit.plain(most);
                    return Err(self.refusal(&format!("All-in is only {most}")));
                }
                limits => limits.is_some_and(|(least, _)| total >= least),
            },
            Play::Fold | Play::Show | Play::Muck => true,
        };
        if is_legal { Ok(()) } else { Err(self.refusal("")) }
    }

    fn check_board(&self, cards: &[Option<Card>]) -> Result<()> {
        if self.street_to_deal().is_none_or(|street| street.cards() != cards.len()) {
            return Err(self.refusal(""));
        }
        self.check_unseen(cards.iter().flatten().copied())
    }

    fn check_showing(&self, seat: usize, play: Play) -> Result<()> {
        let state = &self.betting.seats[seat];
        let position = self.table.seats[seat].position;
        let problem = if !self.betting.is_over() {
            return Err(self.refusal("The betting is not over"));
        } else if state.folded {
            "has folded"
        } else if state.shown {
            "has already shown"
        } else if state.mucked.is_some() {
            "has already mucked"
        } else if play == Play::Show && !self.table.seats[seat].has_known_card() {
            "must show cards that are known, or muck"
        } else {
            return Ok(());
        };
        Err(self.illegal(format!("{position} {problem}")))
    }

    /// Every card that is known, in the players' hands and on the boards.
    pub(crate) fn known_cards(&self) -> impl Iterator<Item = Card> {
        let again = self.settlement.reruns.iter().flat_map(|it| self.new_cards(it));
        self.table.known_cards().chain(self.board().iter().chain(again).flatten().copied())
    }

    /// Refuses any of `cards` that is repeated or already in the hand.
    pub(crate) fn check_unseen(&self, cards: impl Iterator<Item = Card>) -> Result<()> {
        match repeated(self.known_cards().chain(cards)) {
            Some(card) => Err(self.illegal(format!("{card} is already in this hand"))),
            None => Ok(()),
        }
    }

    pub(crate) fn illegal(&self, problem: String) -> Error {
        Error::new(ErrorKind::Illegal(self.turns.len()), problem)
    }

    /// The error for an illegal next action. The message gives `reason`, unless that is empty, and
    /// then says what was possible.
    pub(crate) fn refusal(&self, reason: &str) -> Error {
        let possible = match (self.betting.decision(), self.street_to_deal()) {
            (Some(decision), _) => self.choices(decision),
            (None, Some(street)) => {
                let cards = if street.cards() == 1 { "one card" } else { "three cards" };
                format!("The {} must be dealt next, with {cards}", street.name().to_lowercase())
            }
            (None, None) => "No decision is left: cards may only be shown or mucked".to_owned(),
        };
        self.illegal(if reason.is_empty() { possible } else { format!("{reason}. {possible}") })
    }

    fn choices(&self, decision: Decision) -> String {
        let plain = |amount| self.table.unit.plain(amount);
        let mut choices = vec![match decision.to_call {
            0 => "check".to_owned(),
            owed => format!("call {}", plain(owed)),
        }];
        choices.extend(decision.raise_to.map(|(least, most)| match decision.highest_bet {
            _ if least == most => format!("go all-in for {}", plain(most)),
            0 => format!("bet at least {}", plain(least)),
            _ => format!("raise to at least {}", plain(least)),
        }));
        choices.push("fold".to_owned());
        format!("{} must {}", self.table.seats[decision.seat].position, list(&choices, "or"))
    }
}
