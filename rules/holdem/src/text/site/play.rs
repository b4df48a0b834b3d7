//! Plays a record, and checks the result against what the site says was paid.

use super::{Deed, Event, Record, hints};
use crate::text::outcome::{Outcome, difference};
use crate::text::{Reading, fixed_point};
use crate::{Action, Amount, Card, Error, Hand, Intent, MAX_BOARDS, Position};
use crate::{Next, Result, Step, Street};

impl Record {
    pub(super) fn play(mut self) -> Result<Reading> {
        let (mut table, order) = self.table().map_err(|error| error.at(self.line))?;
        let mut outcome = self.outcome(&order);
        // A split pot can have more decimal places than any bet.
        let paid = outcome.wins.iter().filter_map(|it| it.2).map(fixed_point::decimal_places);
        table.unit.decimals = paid.fold(table.unit.decimals, u8::max);
        let bets = self.events.iter_mut().filter_map(|(_, event)| match event {
            Event::By(_, Deed::Play(intent)) => intent.amount_mut(),
            Event::By(_, Deed::CallTo(amount) | Deed::Add(amount)) => Some(amount),
            _ => None,
        });
        fixed_point::scale(&mut table, bets.collect());

        let mut hand = Hand::new(table).map_err(|error| error.at(self.line))?;
        for &(line, ref event) in &self.events {
            let applied = match *event {
                Event::By(player, deed) => match order.iter().position(|&it| it == player) {
                    Some(seat) => apply_under_site_rules(&mut hand, seat, deed),
                    None => Ok(()),
                },
                Event::Deal(0, street, ref cards) => deal(&mut hand, street, cards),
                Event::Deal(..) => Ok(()),
            };
            applied.map_err(|error| error.at(line))?;
        }
        outcome.reruns = self.reruns(&hand)?;
        let mut reading = Reading { number: self.number.take(), ..Reading::new(hand) };
        self.check_pot(&reading.hand)?;
        let is_cut_off = matches!(reading.hand.next(), Next::Act(_) | Next::Deal(_));
        if is_cut_off && !hints::is_ours(&self.table_name) {
            reading.warn(self.line, "The history ends before this hand does.".to_owned());
        }
        match outcome.apply(&mut reading)?.into_iter().next() {
            Some(mismatch) => Err(unmatched(mismatch.line, &mismatch.message)),
            None => Ok(reading),
        }
    }

    fn outcome(&self, order: &[usize]) -> Outcome {
        let mut outcome = Outcome { rake: self.rake, is_exact: true, ..Outcome::default() };
        for &(line, ref event) in &self.events {
            let &Event::By(player, deed) = event else { continue };
            match (order.iter().position(|&it| it == player), deed) {
                (Some(seat), Deed::Collect(won)) => outcome.wins.push((line, seat, Some(won))),
                (Some(seat), Deed::CashOut(paid)) => outcome.cash_outs.push((line, seat, paid)),
                _ => {}
            }
        }
        outcome
    }

    fn reruns(&self, hand: &Hand) -> Result<Vec<(usize, Vec<Option<Card>>)>> {
        let mut reruns = Vec::<(usize, Vec<_>)>::new();
        for &(line, ref event) in &self.events {
            let &Event::Deal(board @ 1.., street, ref cards) = event else { continue };
            let first = street.cards_before();
            if board >= MAX_BOARDS || cards.len() != street.cards() || hand.board().len() < 5 {
                return Err(Error::unreadable("This board doesn't follow from the first").at(line));
            }
            reruns.resize(reruns.len().max(board), (line, hand.board().to_vec()));
            reruns[board - 1].1[first..][..cards.len()].copy_from_slice(cards);
        }
        Ok(reruns)
    }

    fn check_pot(&self, hand: &Hand) -> Result<()> {
        let Some((line, stated)) = self.pot else { return Ok(()) };
        let differs = |pot| difference(hand, "The pot is", pot, stated);
        // Some programs count an uncalled bet as part of the pot.
        let uncalled = hand.last_uncalled_bet().map_or(0, |it| it.1);
        match differs(hand.total_pot() + uncalled).and(differs(hand.total_pot())) {
            Some(message) => Err(unmatched(line, &message)),
            None => Ok(()),
        }
    }
}

fn unmatched(line: usize, sentence: &str) -> Error {
    Error::unreadable(sentence.trim_end_matches('.')).at(line)
}

fn deal(hand: &mut Hand, street: Street, cards: &[Option<Card>]) -> Result<()> {
    if hand.street_to_deal() != Some(street) {
        return Err(hand.refusal(""));
    }
    hand.apply(Action::Board(cards.to_vec()))
}

/// Sites depart from the TDA's rules in two ways. If a deed needs one of them, the table adopts it.
fn apply_under_site_rules(hand: &mut Hand, seat: usize, deed: Deed) -> Result<()> {
    let Err(error) = apply(hand, seat, deed) else { return Ok(()) };
    let (table, states) = (hand.table(), &hand.betting.seats);
    let mut tables = Vec::new();
    // A big blind that was posted short is all that the others must call.
    if let Some(big) = table.seat_of(Position::Bb).filter(|_| hand.board().is_empty()) {
        let table = tables.push_mut(table.clone());
        table.seats[big].blind = table.seats[big].blind.min(states[big].bet.max(1));
    }
    // After a short all-in or a straddle, a smaller raise is allowed.
    let is_special = |seat: usize| states[seat].stack == 0 || table.is_straddle(seat);
    if (0..states.len()).any(is_special) {
        tables.push_mut(table.clone()).any_raise = true;
    }
    let retried = tables.into_iter().find_map(|table| {
        let mut other = hand.with_table(table).ok()?;
        apply(&mut other, seat, deed).ok().map(|()| other)
    });
    *hand = retried.ok_or(error)?;
    Ok(())
}

fn apply(hand: &mut Hand, seat: usize, deed: Deed) -> Result<()> {
    let bet = hand.betting.seats[seat].bet;
    let intent = match deed {
        Deed::Hold(cards) => return hand.add_known_cards(seat, cards),
        Deed::Post(..) | Deed::Collect(_) | Deed::CashOut(_) => return Ok(()),
        Deed::Play(intent) if is_moot(hand, seat, intent) => return Ok(()),
        Deed::Play(Intent::Show(cards)) if !hand.betting.is_over() => {
            return hand.add_known_cards(seat, cards);
        }
        Deed::Play(intent) => intent,
        Deed::CallTo(total) => Intent::Call(Some(total - bet)),
        Deed::Add(amount) => Intent::RaiseTo(bet + amount),
    };
    let next = hand.betting.decision().filter(|it| it.seat == seat);
    let intent = match (intent, next) {
        (Intent::Call(Some(paid)), _) if bet + paid == most_at_stake(hand, seat) => {
            next.map_or(intent, |it| Intent::Call(Some(paid.max(it.to_call))))
        }
        // An all-in for no more than the bet is a call, whatever the site names it.
        (Intent::RaiseTo(total), Some(it)) if total == bet + it.to_call && it.to_call > 0 => {
            Intent::Call(None)
        }
        _ => intent,
    };
    apply_recorded_step(hand, seat, intent)
}

/// The most that a player can be made to match on this street. A site has a player call no more than
/// this, where the rules take the whole big blind and then return the difference.
fn most_at_stake(hand: &Hand, seat: usize) -> Amount {
    let others = hand.betting.seats.iter().enumerate().filter(|it| it.0 != seat).map(|it| it.1);
    others.map(|it| it.bet + if it.folded { 0 } else { it.stack }).max().unwrap_or_default()
}

/// Applies a player's action from a hand history. Histories record some things that are no actions
/// under the rules, such as a show after a fold, or a check when no decision was left.
pub(in crate::text) fn apply_recorded_step(
    hand: &mut Hand,
    seat: usize,
    intent: Intent,
) -> Result<()> {
    let betting = &hand.betting;
    let state = &betting.seats[seat];
    let is_decided = state.folded || state.shown || state.mucked.is_some();
    let is_alone = betting.live().filter(|&it| betting.seats[it].stack > 0).eq([seat]);
    let is_idle = betting.to_act.is_none() && betting.live().count() > 1 && is_alone;
    match intent {
        Intent::Show(cards) if is_decided => hand.add_known_cards(seat, cards),
        Intent::Check | Intent::CheckOrCall if is_idle => Ok(()),
        _ => hand.apply_step(&Step::Play { seat: Some(seat), intent }),
    }
}

/// Whether a site's line is about a player who has nothing left to decide, and can be passed over.
fn is_moot(hand: &Hand, seat: usize, intent: Intent) -> bool {
    let state = &hand.betting.seats[seat];
    match intent {
        Intent::Muck => state.folded || state.shown || state.mucked.is_some(),
        Intent::Fold => state.folded || hand.betting.live().eq([seat]),
        _ => false,
    }
}
