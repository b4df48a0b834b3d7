//! A hand as it was read from a text, before its amounts are scaled to its unit and it is played.

use super::implied::Implied;
use super::{Reading, Warning, fixed_point};
use crate::{Action, Amount, Card, Cards, Hand, Intent, Next, Play, Result, Step, Street, Table};

/// A table and what a text says happened at it. Every amount is fixed-point: see [`fixed_point`].
#[derive(Clone)]
pub(super) struct Draft {
    /// The line that the hand starts on.
    pub line: usize,
    /// The table. Its unit's `decimals` is a lower bound, which grows if an amount needs more.
    pub table: Table,
    /// The statements in order, each with its line number.
    pub statements: Vec<(usize, Statement)>,
    pub warnings: Vec<Warning>,
}

/// One thing that a text says about the play.
#[derive(Clone, Debug)]
pub(super) enum Statement {
    Step(Step),
    /// An action whose amount follows from the state of the hand. Without a seat, the player is
    /// whoever is next.
    Implied(Option<usize>, Implied),
    /// Everyone checks until it is this seat's turn.
    CheckTo(usize),
    /// Everyone who faces a bet calls. The number, if given, is how many players must call.
    CallAround(Option<usize>),
    /// A street's heading. Its cards may repeat the board so far. If there are none, the street is
    /// dealt with unknown cards.
    Street(Street, Vec<Option<Card>>),
    /// The whole board so far.
    Board(Vec<Option<Card>>),
    /// The text says that the pot is this much now.
    Pot(Amount),
    /// The text says that this seat won, and perhaps how much.
    Wins(usize, Option<Amount>),
    Loses(usize),
}

/// Converts the fixed-point amounts in `table` and `others` to the unit with the fewest decimal
/// places that holds them all, and sets that unit on the table.
pub(super) fn scale(table: &mut Table, others: Vec<&mut Amount>) {
    let least = table.unit.decimals;
    let mut amounts: Vec<&mut Amount> = table.amounts_mut().chain(others).collect();
    let decimals = amounts.iter().map(|it| fixed_point::decimal_places(**it)).fold(least, u8::max);
    amounts.iter_mut().for_each(|amount| **amount /= fixed_point::unit_size(decimals));
    table.unit.decimals = decimals;
}

pub(super) fn amounts(statements: &mut [(usize, Statement)]) -> Vec<&mut Amount> {
    let steps = statements.iter_mut().filter_map(|(_, statement)| match statement {
        Statement::Step(step) => step.amount_mut(),
        Statement::Implied(_, Implied::AllInCall(amount)) => Some(amount),
        _ => None,
    });
    steps.collect()
}

/// Applies a step from a hand history. A history may have a player show after folding or showing
/// already. That is not a legal action, so only the cards are recorded.
pub(super) fn apply_recorded_step(hand: &mut Hand, step: &Step) -> Result<()> {
    if let Step::Play { seat: Some(seat), intent: Intent::Show(cards) } = *step
        && hand.betting.seats.get(seat).is_some_and(|state| state.folded || state.shown)
    {
        return hand.add_known_cards(seat, cards);
    }
    hand.apply_step(step)
}

impl Draft {
    /// Plays the draft into a hand. `prepare` is called before each statement, and may change the
    /// hand.
    pub fn play(
        mut self,
        mut prepare: impl FnMut(&mut Reading, usize, &Statement),
    ) -> Result<Reading> {
        scale(&mut self.table, amounts(&mut self.statements));
        let hand = Hand::new(self.table).map_err(|error| error.at(self.line))?;
        let mut reading = Reading { hand, warnings: self.warnings };
        for (line, statement) in &self.statements {
            prepare(&mut reading, *line, statement);
            reading.apply_statement(*line, statement).map_err(|error| error.at(*line))?;
        }
        reading.check_winners(&self.statements)?;
        Ok(reading)
    }
}

impl Reading {
    pub(super) fn warn(&mut self, line: usize, message: String) {
        self.warnings.push(Warning { line, message });
    }

    pub(super) fn apply_statement(&mut self, line: usize, statement: &Statement) -> Result<()> {
        match *statement {
            Statement::Step(ref step) => apply_recorded_step(&mut self.hand, step),
            Statement::Implied(seat, what) => self.imply(line, seat, what),
            Statement::CheckTo(seat) => self.check_to(seat),
            Statement::CallAround(count) => self.call_around(count),
            Statement::Street(street, ref cards) => self.deal(line, street, cards),
            Statement::Board(ref cards) => match cards.strip_prefix(self.hand.board()) {
                Some([]) => Ok(()),
                Some(new) => self.hand.apply_step(&Step::Board(new.to_vec())),
                None => {
                    let board = Cards(self.hand.board());
                    Err(self.hand.illegal(format!("The board so far is {board}")))
                }
            },
            Statement::Pot(stated) => {
                self.compare(line, "The pot is", self.hand.total_pot(), stated);
                Ok(())
            }
            Statement::Wins(..) | Statement::Loses(_) => Ok(()),
        }
    }

    fn deal(&mut self, line: usize, street: Street, cards: &[Option<Card>]) -> Result<()> {
        if self.hand.street_to_deal() != Some(street) {
            return Err(self.hand.refusal(""));
        }
        let board = self.hand.board();
        let repeats_board = cards.len() == board.len() + street.cards();
        let mut new = cards.strip_prefix(board).filter(|_| repeats_board).unwrap_or(cards).to_vec();
        if new.is_empty() {
            new = vec![None; street.cards()];
            let street = street.name().to_lowercase();
            self.warn(line, format!("The {street} has no cards, so they are left unknown."));
        }
        self.hand.apply(Action::Board(new))
    }

    /// Checks the stated winners and losers against the result, and warns where they differ. If
    /// unknown cards leave a showdown undecided, the players who are not said to win muck.
    pub(super) fn check_winners(&mut self, statements: &[(usize, Statement)]) -> Result<()> {
        let mut stated: Vec<(usize, usize, Option<Amount>)> = Vec::new();
        for &(line, ref statement) in statements {
            let &Statement::Wins(seat, amount) = statement else { continue };
            match stated.iter_mut().find(|it| it.1 == seat) {
                Some(it) => it.2 = it.2.zip(amount).map(|(sum, more)| sum.saturating_add(more)),
                None => stated.push((line, seat, amount)),
            }
        }
        if let Some(&(line, winner, _)) = stated.first()
            && self.hand.next() == Next::Showdown
            && !self.hand.betting.seats[winner].folded
        {
            let losers = self.hand.may_show().into_iter();
            for seat in losers.filter(|&seat| stated.iter().all(|it| it.1 != seat)) {
                self.hand
                    .apply(Action::Play { seat, play: Play::Muck })
                    .map_err(|it| it.at(line))?;
                let position = self.hand.table().seats[seat].position;
                self.warn(line, format!("{position} is not said to win, and so is taken to muck."));
            }
        }
        for &(line, ref statement) in statements {
            if let Statement::Loses(seat) = *statement {
                self.check_loser(line, seat).map_err(|it| it.at(line))?;
            }
        }
        let winnings = self.hand.winnings();
        for (line, seat, amount) in stated {
            let position = self.hand.table().seats[seat].position;
            match (winnings.as_ref().map(|won| won[seat]), amount) {
                (None, _) => {
                    self.warn(line, format!("The hand doesn't show that {position} wins."))
                }
                (Some(0), None) => self.warn(line, format!("{position} wins nothing.")),
                (Some(won), Some(stated)) => {
                    self.compare(line, &format!("{position} wins"), won, stated)
                }
                (Some(_), None) => {}
            }
        }
        Ok(())
    }

    fn compare(&mut self, line: usize, what: &str, actual: Amount, stated: Amount) {
        let unit = self.hand.table().unit;
        if actual.checked_mul(fixed_point::unit_size(unit.decimals)) != Some(stated) {
            let actual = unit.plain(actual);
            let stated = fixed_point::show(stated);
            self.warn(line, format!("{what} {actual}, and not {stated} as stated."));
        }
    }
}
