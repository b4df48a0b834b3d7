//! Where the chips are and whose turn it is. This module assumes that every play is legal, because
//! `Hand::apply` checks a play first.

use crate::{Amount, Card, Decision, Play, Table};

#[derive(Clone, Debug)]
pub(crate) struct Betting {
    pub seats: Vec<SeatState>,
    pub board: Vec<Option<Card>>,
    pub to_act: Option<usize>,
    /// The bet that a call must match. Before the flop it is at least a whole big blind, even if
    /// the big blind was posted short.
    highest: Amount,
    /// The size of the last full bet or raise.
    full_raise: Amount,
    any_raise: bool,
}

/// One player's part in the betting.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatState {
    pub stack: Amount,
    /// The chips in front of the player on this street.
    pub bet: Amount,
    /// The player's bets from earlier streets, which are now in the pot.
    pub gathered: Amount,
    pub ante: Amount,
    /// Whether the player could not pay the whole ante. Such a player can win from each opponent
    /// only as much as they paid.
    pub short_of_ante: bool,
    pub folded: bool,
    pub shown: bool,
    /// If the player has mucked, how many players had mucked before them.
    pub mucked: Option<usize>,
    acted: bool,
}

impl SeatState {
    fn take(&mut self, due: Amount) -> Amount {
        let paid = due.min(self.stack);
        self.stack -= paid;
        paid
    }

    fn can_bet(&self) -> bool {
        !self.folded && self.stack > 0
    }
}

impl Betting {
    /// Posts the antes, blinds and straddles.
    pub fn new(table: &Table) -> Self {
        let blind_first = table.has_lone_ante();
        let mut highest = 0;
        let mut full_raise = table.min_bet;
        let mut seats = Vec::with_capacity(table.seats.len());
        for (index, seat) in table.seats.iter().enumerate() {
            let mut state = SeatState { stack: seat.stack, ..SeatState::default() };
            if blind_first {
                state.bet = state.take(seat.blind + seat.post);
                state.ante = state.take(seat.ante);
            } else {
                state.ante = state.take(seat.ante);
                state.bet = state.take(seat.blind + seat.post);
            }
            state.short_of_ante = state.ante < seat.ante && !table.dead_antes;
            // A short blind counts in full, but a short straddle is only an all-in for less.
            let counts = !table.is_straddle(index) || state.bet >= seat.blind;
            let blind = if counts { seat.blind } else { 0 };
            highest = highest.max(blind).max(state.bet);
            full_raise = full_raise.max(blind);
            seats.push(state);
        }
        let mut betting = Self {
            seats,
            board: Vec::new(),
            to_act: None,
            highest,
            full_raise,
            any_raise: table.any_raise,
        };
        // The action starts on the left of the largest straddle or blind. Of two equal blinds the
        // later seat is the big blind, except heads-up, where the big blind is seat 0.
        let order = |seat: usize| if table.is_heads_up() { 1 - seat } else { seat };
        let size = |seat: usize| match table.is_straddle(seat) {
            true if betting.seats[seat].bet == 0 => (false, 0),
            is_straddle => (is_straddle, table.seats[seat].blind),
        };
        let largest = (0..table.seats.len()).max_by_key(|&it| (size(it), order(it)));
        betting.advance_turn_from(largest.unwrap_or_default());
        betting
    }

    pub fn decision(&self) -> Option<Decision> {
        let seat = self.to_act?;
        let state = &self.seats[seat];
        let owed = self.highest - state.bet;
        let all_in = state.bet + state.stack;
        let least_raise = if self.any_raise { 1 } else { self.full_raise };
        let is_open = !state.acted || owed >= least_raise;
        let may_raise = is_open && state.stack > owed && self.others(seat).any(SeatState::can_bet);
        Some(Decision {
            seat,
            to_call: owed.min(state.stack),
            raise_to: may_raise.then(|| ((self.highest + least_raise).min(all_in), all_in)),
            highest_bet: self.highest,
            pot: self.pot(),
        })
    }

    /// Whether a player gets no turn before the flop, as when a blind has put them all-in. Such a
    /// player may fold all the same, which is what a site does for one who is sitting out.
    pub fn may_forfeit(&self, seat: usize) -> bool {
        let state = &self.seats[seat];
        let is_untouched = !state.acted && !state.shown && state.mucked.is_none();
        self.board.is_empty() && is_untouched && !self.must_act(seat) && self.live().count() > 1
    }

    /// Makes the play, and returns how many chips it took from the player's stack.
    pub fn play(&mut self, seat: usize, play: Play) -> Amount {
        let mucks = self.seats.iter().filter(|state| state.mucked.is_some()).count();
        let state = &mut self.seats[seat];
        match play {
            Play::Show => state.shown = true,
            Play::Muck => state.mucked = Some(mucks),
            Play::Fold => state.folded = true,
            Play::Check | Play::Call => {}
            Play::RaiseTo(total) => {
                self.full_raise = self.full_raise.max(total - self.highest);
                self.highest = total;
            }
        }
        if matches!(play, Play::Show | Play::Muck) {
            return 0;
        }
        let paid = if state.folded { 0 } else { state.take(self.highest - state.bet) };
        state.bet += paid;
        state.acted = true;
        // After a fold out of turn, the player who was to act may still have to.
        if let Some(next) = self.to_act.filter(|&it| it == seat || !self.must_act(it)) {
            self.advance_turn_from(next);
        }
        paid
    }

    pub fn deal(&mut self, cards: &[Option<Card>], min_bet: Amount) {
        self.board.extend(cards);
        (self.highest, self.full_raise) = (0, min_bet);
        self.seats.iter_mut().for_each(|state| state.acted = false);
        self.advance_turn_from(self.seats.len() - 1);
    }

    /// Moves the bets into the pot, if nobody is left to act. If part of a bet was not called,
    /// gives it back and returns the seat and the amount.
    pub fn gather(&mut self) -> Option<(usize, Amount)> {
        if self.to_act.is_some() {
            return None;
        }
        let top =
            (0..self.seats.len()).max_by_key(|&it| (self.seats[it].bet, self.seats[it].ante))?;
        let called = self.others(top).map(|other| other.bet).max()?;
        let matched_ante = match self.others(top).all(|other| other.short_of_ante) {
            true => self.others(top).map(|other| other.ante).max()?,
            false => Amount::MAX,
        };
        let state = &mut self.seats[top];
        let uncalled = state.bet - called + (state.ante - matched_ante).max(0);
        (state.bet, state.ante) = (called, state.ante.min(matched_ante));
        state.stack += uncalled;
        for state in &mut self.seats {
            state.gathered += std::mem::take(&mut state.bet);
        }
        (uncalled > 0).then_some((top, uncalled))
    }

    /// Everything that has been put in, including this street's bets.
    pub fn pot(&self) -> Amount {
        self.seats.iter().map(|state| state.ante + state.gathered + state.bet).sum()
    }

    /// The seats that have not folded.
    pub fn live(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| !self.seats[seat].folded)
    }

    /// Whether no decision is left, on this street or a later one.
    pub fn is_over(&self) -> bool {
        let with_chips = self.seats.iter().filter(|state| state.can_bet()).count();
        self.to_act.is_none() && (with_chips < 2 || self.board.len() == 5)
    }

    fn others(&self, seat: usize) -> impl Iterator<Item = &SeatState> {
        self.seats[..seat].iter().chain(&self.seats[seat + 1..])
    }

    fn advance_turn_from(&mut self, seat: usize) {
        let count = self.seats.len();
        self.to_act = (1..=count).map(|by| (seat + by) % count).find(|&it| self.must_act(it));
    }

    fn must_act(&self, seat: usize) -> bool {
        let state = &self.seats[seat];
        if !state.can_bet() {
            false
        } else if self.others(seat).any(SeatState::can_bet) {
            !state.acted || state.bet < self.highest
        } else {
            self.others(seat).any(|other| !other.folded && other.bet > state.bet)
        }
    }
}
