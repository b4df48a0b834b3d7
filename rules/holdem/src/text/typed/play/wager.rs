//! How much an action is for, and what that says about a stack that the text doesn't give.

use super::branch::{Branch, Scale, StackKind};
use super::{Branches, Search, then};
use crate::text::fixed_point::ONE;
use crate::text::typed::story::{Act, Actor, Event, Manner, Who};
use crate::text::typed::words::{Count, Role, Size, Verb};
use crate::{Action, Amount, Decision, Error, Intent, Play, Result, Step, Street, USUAL_STACK};

const SAY_HOW_MUCH: &str = "Say how much this is";
/// The amount of an all-in may be rounded by this many percent.
const NEAR_ALL_IN: Amount = 5;
/// A number with no verb is not taken as a bet if it is more than this many times the pot.
const MAX_BARE_BET: Amount = 12;

impl Branch {
    /// A stack in the hand's unit. Where bets are in big blinds, a stack says so itself.
    pub(super) fn stack_chips(&self, size: Size) -> Amount {
        match (size, self.scale) {
            (Size::Bare(amount), Scale::BigBlinds) => amount / self.unit(),
            _ => self.chips(size),
        }
    }

    fn has_raise(&self) -> bool {
        let street = self.hand.turns().iter().rev().take_while(|it| it.decision.is_some());
        street
            .into_iter()
            .any(|it| matches!(it.action, Action::Play { play: Play::RaiseTo(_), .. }))
    }

    fn taking(mut self, intent: Intent) -> Result<Self> {
        self.doubts.clear();
        self.hand.apply_step(&Step::Play { seat: None, intent }).map(|()| self)
    }
}

impl Search<'_> {
    /// Plays an action, after the bet that it answers if the text has left that out.
    pub(super) fn act(&self, branch: Branch, act: &Act) -> Branches {
        let Some(answered) = act.answers.filter(|_| !branch.has_raise()) else {
            return self.act_all(branch, act);
        };
        if self.base.is_some() {
            return vec![Err(branch.hand.refusal("There is no bet to answer"))];
        }
        let bettor = if answered.is_by_hero {
            Actor::One(Who::Hero)
        } else {
            Actor::Some(Role::Anyone, Count::Exactly(1))
        };
        let size = answered.size.or(act.size.filter(|_| act.verb.is_call()));
        let bet = Act {
            actors: vec![bettor],
            verb: Verb::Bet,
            size,
            manner: Manner::Total,
            is_all_in: false,
            answers: None,
            is_loose: false,
        };
        let checks = branch.warnings.len();
        let answering = then(self.act_all(branch, &bet), |it| self.act_all(it, act));
        then(answering, |mut branch| {
            let turns = branch.hand.turns();
            let seat = turns.last().and_then(|it| it.decision).map_or(0, |it| it.seat);
            let mut street = turns.iter().rev().take_while(|it| it.decision.is_some());
            if answered.is_after_check
                && !street.any(|it| it.action == Action::Play { seat, play: Play::Check })
            {
                return vec![Err(Error::unreadable("This player can't check before the bet"))];
            }
            let own_check =
                format!("A check is taken for {}.", branch.hand.table().seats[seat].position);
            let later = branch.warnings.split_off(checks);
            branch.warnings.extend(
                later.into_iter().filter(|it| !answered.is_after_check || it.1 != own_check),
            );
            vec![Ok(branch)]
        })
    }

    /// Has the seat that is to act do an action.
    pub(super) fn wager(&self, branch: Branch, act: &Act) -> Branches {
        let Some(next) = branch.hand.betting.decision() else {
            return vec![Err(branch.hand.refusal(""))];
        };
        match act.verb {
            Verb::Fold => vec![branch.taking(Intent::Fold)],
            Verb::GiveUp if next.to_call > 0 => vec![branch.taking(Intent::Fold)],
            Verb::Check | Verb::GiveUp => vec![branch.taking(Intent::Check)],
            Verb::Limp if branch.has_raise() => {
                vec![Err(branch.hand.refusal("There has been a raise"))]
            }
            Verb::Limp if next.to_call == 0 && next.highest_bet > 0 => {
                vec![branch.taking(Intent::Check)]
            }
            verb if verb.is_call() => vec![self.call(branch, act, next)],
            // A raise of nothing means that a bet was missed.
            Verb::Raise if next.highest_bet == 0 && !branch.doubts.is_empty() => {
                vec![Err(branch.hand.refusal("There is no bet to raise"))]
            }
            Verb::PutIn
                if next.to_call > 0
                    && act.actors != [Actor::NEXT]
                    && act.size.is_some_and(|it| {
                        [next.to_call, next.highest_bet].contains(&branch.chips(it))
                    }) =>
            {
                vec![branch.taking(Intent::Call(None))]
            }
            Verb::PutIn
                if act.size.is_some_and(|it| branch.chips(it) / MAX_BARE_BET > next.pot)
                    && self.base.is_none() =>
            {
                vec![Err(Error::unreadable(
                    "This is too much to be taken as a bet. Say what it is",
                ))]
            }
            _ if act.is_all_in && act.verb != Verb::SetAllIn
                || act.verb == Verb::SetAllIn && act.size.is_none() =>
            {
                vec![self.all_in(branch, act, next)]
            }
            _ => self
                .totals(branch, act, next)
                .into_iter()
                .map(|(branch, total)| self.raise(branch, next, total))
                .collect(),
        }
    }

    /// Deepens an unknown stack of the seat that is to act, so that it can match `total`.
    pub(super) fn cover(&self, branch: &mut Branch, total: Amount) -> Result<()> {
        let Some(seat) =
            branch.hand.betting.to_act.filter(|&it| {
                matches!(branch.stacks[it], StackKind::Unknown | StackKind::Covering)
            })
        else {
            return Ok(());
        };
        let betting = &branch.hand.betting;
        let needed = total - betting.seats[seat].bet;
        let is_against_all_in =
            betting.live().any(|it| betting.seats[it].stack == 0 && betting.seats[it].bet == total);
        let spare = if is_against_all_in {
            0
        } else {
            branch.hand.table().min_bet.saturating_mul(USUAL_STACK)
        };
        match betting.seats[seat].stack < needed + spare.min(1) {
            true => branch.set_behind(seat, needed.saturating_add(spare)),
            false => Ok(()),
        }
    }

    fn take_stack_from_all_in(
        &self,
        branch: &mut Branch,
        seat: usize,
        behind: Amount,
    ) -> Result<()> {
        branch.set_behind(seat, behind)?;
        branch.stacks[seat] = StackKind::Stated;
        let table = branch.hand.table();
        let (position, stack) =
            (table.seats[seat].position, table.unit.plain(table.seats[seat].stack));
        branch.warn(self.span, format!("{position}'s stack is taken as {stack}, from the all-in."));
        Ok(())
    }

    /// The amount of a call is what it adds, or else the bet that it matches.
    fn call(&self, mut branch: Branch, act: &Act, next: Decision) -> Result<Branch> {
        let state = branch.hand.betting.seats[next.seat];
        let owed = next.highest_bet - state.bet;
        let is_stated = branch.stacks[next.seat] == StackKind::Stated;
        let already = if act.manner == Manner::Total { state.bet } else { 0 };
        let amount = act.size.filter(|it| !it.is_relative()).map(|it| branch.chips(it) - already);
        let faces_all_in = branch
            .hand
            .betting
            .live()
            .any(|it| it != next.seat && branch.hand.betting.seats[it].stack == 0);
        match amount {
            Some(amount)
                if act.is_all_in
                    && !is_stated
                    && amount != next.to_call
                    && (amount < owed || amount == owed && !faces_all_in) =>
            {
                self.take_stack_from_all_in(&mut branch, next.seat, amount)?;
            }
            None if act.is_all_in
                && !is_stated
                && state.stack > owed
                && act.verb == Verb::CallShort =>
            {
                return Err(Error::unreadable(SAY_HOW_MUCH));
            }
            None if act.is_all_in && !is_stated && state.stack > owed && !faces_all_in => {
                self.take_stack_from_all_in(&mut branch, next.seat, owed)?
            }
            _ if act.verb == Verb::CallShort => {}
            // An effective stack is the least that a player has, so an ante doesn't leave them short.
            _ if branch.stacks[next.seat] == StackKind::Effective
                && (1..=state.ante).contains(&(owed - state.stack))
                && branch.hand.table().hero != Some(next.seat) =>
            {
                branch.set_behind(next.seat, owed)?;
            }
            _ => self.cover(&mut branch, next.highest_bet)?,
        }
        let to_call = branch.hand.betting.decision().map_or(0, |it| it.to_call);
        let is_right = |&amount: &Amount| {
            [owed, next.highest_bet, state.bet + to_call].contains(&amount) && to_call > 0
        };
        branch.taking(Intent::Call(amount.filter(|it| !is_right(it))))
    }

    fn all_in(&self, mut branch: Branch, act: &Act, next: Decision) -> Result<Branch> {
        let (seat, betting) = (next.seat, &branch.hand.betting);
        let (state, start) = (betting.seats[seat], branch.hand.table().seats[seat].stack);
        let more = if act.manner == Manner::More { next.highest_bet } else { 0 };
        let Some(amount) =
            act.size.filter(|it| !it.is_relative()).map(|it| branch.chips(it).saturating_add(more))
        else {
            // With nothing to go by, the player has as much as the deepest opponent who is known.
            let known = betting.live().filter(|&it| {
                branch.stacks[it] != StackKind::Unknown && self.seat_is_in_text(&branch, it)
            });
            let deepest = known.map(|it| betting.seats[it].bet + betting.seats[it].stack).max();
            if let Some(total) = deepest.filter(|&it| {
                branch.stacks[seat] == StackKind::Unknown && it > state.bet + state.stack
            }) {
                branch.set_behind(seat, total - state.bet)?;
            }
            if branch.stacks[seat] == StackKind::Unknown
                && deepest.is_none()
                && self.story.has_stray_amount
            {
                branch.needs_pot(
                    self.span,
                    Error::unreadable("Say how much this is, or give the stacks"),
                );
            }
            self.cover(&mut branch, next.highest_bet)?;
            return branch.taking(Intent::AllIn(None));
        };
        let total = state.bet + state.stack;
        if [total, state.stack].contains(&amount)
            || (amount == start && branch.stacks[seat] != StackKind::Unknown && self.base.is_none())
        {
            return branch.taking(Intent::AllIn(None));
        }
        if branch.stacks[seat] == StackKind::Stated {
            let is_near = (amount - total).abs().saturating_mul(100) <= total * NEAR_ALL_IN
                && self.base.is_none();
            if is_near {
                let total = branch.hand.table().unit.plain(total);
                branch.warn(self.span, format!("The all-in is taken as {total}, from the stack."));
            }
            return branch.taking(Intent::AllIn(Some(amount).filter(|_| !is_near)));
        }
        // The amount of an all-in that only calls is what it adds, and that of a raise is the total.
        let is_added = amount <= state.bet || state.bet + amount == next.highest_bet;
        self.take_stack_from_all_in(
            &mut branch,
            seat,
            if is_added { amount } else { amount - state.bet },
        )?;
        branch.taking(Intent::AllIn(None))
    }

    fn seat_is_in_text(&self, branch: &Branch, seat: usize) -> bool {
        branch.hand.turns().iter().any(|it| it.decision.is_some_and(|it| it.seat == seat))
            || self.story.people.keys().any(|&who| self.seat_of(branch, who) == Some(seat))
    }

    fn raise(&self, mut branch: Branch, next: Decision, total: Amount) -> Result<Branch> {
        let state = branch.hand.betting.seats[next.seat];
        if branch.stacks[next.seat] == StackKind::Effective && total > state.bet + state.stack {
            self.take_stack_from_all_in(&mut branch, next.seat, total - state.bet)?;
        }
        self.cover(&mut branch, total)?;
        branch.taking(Intent::RaiseTo(total))
    }

    /// Each total that a bet or a raise may be to, with its branch.
    fn totals(&self, branch: Branch, act: &Act, next: Decision) -> Vec<(Branch, Amount)> {
        let share = |of: Amount, times: Amount, parts: Amount| {
            let (exact, parts) = (i128::from(of) * i128::from(times), i128::from(parts.max(1)));
            Amount::try_from((exact + parts / 2) / parts).unwrap_or(Amount::MAX / 2)
        };
        let of_pot = |times, parts| {
            share(next.pot + next.to_call, times, parts).saturating_add(next.highest_bet)
        };
        let least = next.raise_to.map_or(0, |it| it.0);
        let worked_out = |mut branch: Branch, total: Amount| {
            let table = branch.hand.table();
            let message = format!(
                "{} is taken to make it {}.",
                table.seats[next.seat].position,
                table.unit.plain(total)
            );
            branch.warn(self.span, message);
            (branch, total)
        };
        let size = match act.size {
            Some(Size::OfPot(times, parts)) => {
                return vec![worked_out(branch, of_pot(times, parts))];
            }
            // With no bet to multiply, "2x" is twice the pot.
            Some(Size::Times(times)) if next.highest_bet == 0 => {
                return vec![worked_out(branch, of_pot(times, ONE))];
            }
            Some(Size::Times(times)) => {
                return vec![worked_out(branch, share(next.highest_bet, times, ONE))];
            }
            None if act.verb == Verb::MinRaise => return vec![worked_out(branch, least)],
            Some(size) => branch.chips(size),
            None => {
                let usual = if next.highest_bet == 0 { of_pot(1, 2) } else { next.highest_bet * 3 };
                let mut totals = vec![usual, least, least + 1];
                totals.extend(self.totals_that_fit_the_pot(&branch));
                let guessed = totals.into_iter().zip(0..).filter(|_| self.base.is_none()).map(
                    |(total, order)| {
                        let mut branch = branch.clone();
                        branch.guess(self.span, SAY_HOW_MUCH, total);
                        (branch.has_guessed_size, branch.cost.preference) =
                            (true, branch.cost.preference + order.min(3));
                        worked_out(branch, total)
                    },
                );
                return guessed.chain(self.base.map(|_| (branch.clone(), 0))).collect();
            }
        };
        let added = next.highest_bet.saturating_add(size);
        match act.manner {
            Manner::More => vec![(branch, added)],
            Manner::Unsaid if next.highest_bet > 0 => {
                let (mut to, mut by) = (branch.clone(), branch.penalised(1));
                let written = to.hand.table().unit.plain(size);
                to.warn(
                    self.span,
                    format!("\"Raises {written}\" is taken as a raise to {written}."),
                );
                by.needs_pot(
                    self.span,
                    to.hand.refusal(&format!(
                        "Give the total, as in \"raises to {}\"",
                        to.hand.table().unit.plain(added)
                    )),
                );
                [Some((to, size)), self.base.is_none().then(|| worked_out(by, added))]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            _ => vec![(branch, size)],
        }
    }

    /// The totals that would give the next stated pot, for each number of callers and each set of
    /// bets that is folded.
    fn totals_that_fit_the_pot(&self, branch: &Branch) -> Vec<Amount> {
        let later = self.story.events[self.index..]
            .iter()
            .skip_while(|it| !matches!(it.1, Event::Street(_)));
        let mut stated = later.skip(1).map_while(|it| match it.1 {
            Event::Pot(size) => Some(Some(size)),
            Event::Ways(_) => Some(None),
            _ => None,
        });
        let Some(pot) = stated.find_map(|it| it) else { return Vec::new() };
        let seats = &branch.hand.betting.seats;
        let mut folded = vec![0];
        for bet in seats.iter().map(|it| it.bet).filter(|&it| it > 0) {
            folded.extend(folded.clone().into_iter().map(|sum| sum + bet));
            folded.sort();
            folded.dedup();
            folded.truncate(16);
        }
        let gathered: Amount = seats.iter().map(|it| it.ante + it.gathered).sum();
        let is_preflop = branch.hand.street() == Street::Preflop;
        let most = if is_preflop { 7 } else { branch.hand.betting.live().count() as Amount };
        let shared = folded.into_iter().map(|dead| branch.chips(pot) - gathered - dead);
        let mut totals: Vec<_> = shared
            .flat_map(|sum| (2..=most).filter(move |it| sum % it == 0).map(move |it| sum / it))
            .collect();
        totals.sort();
        totals.dedup();
        totals
    }
}
