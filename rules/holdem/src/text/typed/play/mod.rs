//! Plays a story. Wherever it leaves something open, such as who a limper is, each possibility
//! becomes a [`Branch`]. Branches that break the rules end, and the cheapest one that is left wins.

mod branch;
mod claims;
mod finish;
mod suits;
mod table;
mod turn;
mod wager;

use std::cell::Cell;

use self::branch::{Branch, Claim, Cost};
use super::story::{Act, Actor, Event, Story};
use super::words::{Count, Role, Size};
use super::{Source, Span};
use crate::error::quote;
use crate::text::Reading;
use crate::text::outcome::difference;
use crate::{Action, Amount, Error, ErrorKind, Hand, Next, Result, Street};

/// The most branches that are followed at once.
const MAX_BRANCHES: usize = 300;
/// A branch is dropped once its penalty is this much above the lowest.
const MAX_PENALTY_GAP: u32 = 3;
/// How many branches may be tried in place of the only possible one, for all the hands of a text together.
const MAX_STEPS: usize = 100_000;
/// A stated pot that is out by no more than this many percent is taken to be rounded or raked.
const NEAR_POT: Amount = 12;

/// What can become of a branch.
type Branches = Vec<Result<Branch>>;

/// The steps that the hands of a text have taken so far.
#[derive(Default)]
pub(super) struct Budget(Cell<usize>);

/// What every branch shares.
#[derive(Clone, Copy)]
struct Search<'a> {
    source: &'a Source<'a>,
    story: &'a Story,
    /// The hand that the story adds to. Nothing may be assumed about its play.
    base: Option<&'a Hand>,
    /// The words of the event that is being played, and that event's index.
    span: &'a Span,
    index: usize,
}

pub(super) fn whole(source: &Source<'_>, story: &Story, budget: &Budget) -> Result<Reading> {
    let search = Search { source, story, base: None, span: &story.start, index: 0 };
    search.run(search.tables().map_err(|error| source.mark(error, &story.start))?, budget)
}

pub(super) fn continued(source: &Source<'_>, story: &Story, hand: &Hand) -> Result<Reading> {
    let search = Search { source, story, base: Some(hand), span: &story.start, index: 0 };
    let branch = search.continuation(hand).map_err(|error| source.mark(error, &story.start))?;
    search.run(vec![Ok(branch)], &Budget::default())
}

/// Takes each branch that hasn't ended one step further.
fn then(branches: Branches, mut step: impl FnMut(Branch) -> Branches) -> Branches {
    branches
        .into_iter()
        .flat_map(|it| it.map_or_else(|error| vec![Err(error)], &mut step))
        .collect()
}

impl Search<'_> {
    fn run(mut self, tables: Branches, budget: &Budget) -> Result<Reading> {
        let mut branches = self.survivors(tables)?;
        for (index, (span, event)) in self.story.events.iter().enumerate() {
            (self.span, self.index) = (span, index);
            if budget.0.get() > MAX_STEPS && branches.len() > 1 {
                let error =
                    Error::new(ErrorKind::Limit, "This text leaves too much open to be read");
                return Err(self.source.mark(error, span));
            }
            let tried: Branches =
                branches.into_iter().flat_map(|it| self.event(it, event)).collect();
            budget.0.set(budget.0.get() + tried.len().saturating_sub(1));
            branches = self.survivors(tried)?;
        }
        // If the best branch has a doubt, the text is refused rather than read in a worse way.
        let best = branches[0].cost;
        branches.retain(|it| it.cost.is_as_likely_as(best));
        branches.iter().try_for_each(|branch| self.check_doubts(branch))?;
        if let Some(other) = branches.iter().find(|it| self.money(it) != self.money(&branches[0])) {
            return Err(self.ambiguity(&branches[0], other));
        }
        self.finish(branches.swap_remove(0))
    }

    /// The branches that are worth following, best first. Fails if every one has ended.
    fn survivors(&self, all: Branches) -> Result<Vec<Branch>> {
        let error = all.iter().find_map(|it| it.as_ref().err()).cloned();
        let mut branches: Vec<Branch> = all.into_iter().flatten().collect();
        let Some(least) = branches.iter().map(|it| it.cost.penalty).min() else {
            let error =
                error.unwrap_or_else(|| Error::unreadable("Nobody is left who can do this"));
            return Err(self.source.mark(error, self.span));
        };
        branches.retain(|it| it.cost.penalty <= least + MAX_PENALTY_GAP);
        branches.sort_by_key(|it| it.cost);
        branches.truncate(MAX_BRANCHES);
        Ok(branches)
    }

    fn event(&self, mut branch: Branch, event: &Event) -> Branches {
        let claim = |actor: Actor, claim: Claim| self.claim(branch.clone(), actor, claim);
        match *event {
            Event::Act(ref act) => self.act_or_remark(branch, act),
            Event::PassTo(actor, verb) => self.pass_to(branch, actor, verb),
            Event::Street(street) => self.deal(branch, street),
            Event::Behind(Actor::Some(Role::Anyone, Count::All), _) => vec![Ok(branch)],
            Event::Behind(actor, size) => self.behind(branch, actor, size),
            Event::Holds(actor, ref cards, is_shown) => {
                claim(actor, Claim::Holds(cards.clone(), is_shown))
            }
            Event::Mucks(actor) => self.muck(branch, actor),
            Event::Wins(actor, size) => self.win(branch, actor, size),
            Event::Loses(actor) => claim(actor, Claim::Loses),
            Event::CashesOut(actor, size) => claim(actor, Claim::CashesOut(size)),
            Event::Pot(size) => vec![self.weigh_pot(branch, size)],
            Event::Ways(count) => vec![Ok(self.weigh_ways(branch, count))],
            Event::CheckDown => {
                branch.checks_down = true;
                self.close_street(branch)
            }
            Event::Doubt(who) => {
                branch.doubts.push((self.span.clone(), who));
                vec![Ok(branch)]
            }
            Event::Question => {
                let hero = self.seat_of(&branch, super::story::Who::Hero);
                let is_hero_to_act = branch.hand.betting.to_act == hero || hero.is_none();
                branch.doubts.retain(|it| {
                    !is_hero_to_act
                        && self.source.text[it.0.end.min(self.span.start)..self.span.start]
                            .contains(['.', '\n'])
                });
                vec![Ok(branch)]
            }
        }
    }

    /// Plays an action. One that stands among remarks may be a remark too, if it can't be played.
    fn act_or_remark(&self, mut branch: Branch, act: &Act) -> Branches {
        let is_last = !self.story.events[self.index + 1..]
            .iter()
            .any(|it| matches!(it.1, Event::Act(_) | Event::Street(_)));
        let is_afterthought = is_last
            && act.size.is_none()
            && branch.hand.street() == Street::River
            && self.base.is_none();
        let is_over = branch.hand.betting.is_over();
        let mut branches = self.act(branch.clone(), act);
        let is_by_stranger = act
            .actors
            .iter()
            .any(|it| it.who().is_some_and(|who| self.seat_of(&branch, who).is_none()));
        let may_be_remark = act.is_loose && (is_over || act.size.is_none() && !is_by_stranger)
            || is_over && is_afterthought;
        if may_be_remark && !branches.iter().any(Result::is_ok) {
            branch.doubts.push((self.span.clone(), None));
            branch.warn(
                self.span,
                format!("{} is taken as a remark.", quote(&self.source.text[self.span.clone()])),
            );
            branches.push(Ok(branch.penalised(2)));
        }
        branches
    }

    /// Has everyone who is still to act on this street do what the text must have left out.
    fn close_street(&self, branch: Branch) -> Branches {
        match branch.hand.betting.to_act {
            Some(_) => then(self.pass(branch), |it| self.close_street(it)),
            None => vec![Ok(branch)],
        }
    }

    fn deal(&self, mut branch: Branch, street: Street) -> Branches {
        if branch.hand.street() >= street {
            return vec![Ok(branch)];
        }
        if self.base.is_some() && branch.hand.street_to_deal() != Some(street) {
            return vec![Err(branch.hand.refusal(""))];
        }
        let is_untouched = matches!(
            branch.hand.turns().last().map(|it| &it.action),
            None | Some(Action::Board(_))
        );
        if is_untouched && branch.hand.betting.to_act.is_some() && !branch.checks_down {
            let name = branch.hand.street().name().to_lowercase();
            branch.needs_pot(
                self.span,
                branch.hand.refusal(&format!("The text has no action for the {name}")),
            );
        }
        then(self.close_street(branch), |mut branch| {
            let dealt = branch.hand.street_to_deal().map_or(0, Street::cards);
            branch.doubts.clear();
            branch.assumed_folds.clear();
            match branch.hand.apply(Action::Board(vec![None; dealt])) {
                Ok(()) => self.deal(branch, street),
                Err(error) => vec![Err(error)],
            }
        })
    }

    /// Counts a stated pot for or against a branch. It may or may not include this street's bets.
    fn weigh_pot(&self, mut branch: Branch, size: Size) -> Result<Branch> {
        let hand = &branch.hand;
        let stated = branch.fixed(size);
        let gathered = hand.pots().iter().map(|pot| pot.amount).sum();
        let mismatch = difference(hand, "The pot is", gathered, stated).and(difference(
            hand,
            "The pot is",
            hand.total_pot(),
            stated,
        ));
        let Some(message) = mismatch else {
            (branch.unconfirmed, branch.has_guessed_size) = (None, false);
            return Ok(branch);
        };
        let pot = hand.total_pot();
        let is_near = (pot - branch.chips(size)).abs().saturating_mul(100) <= pot * NEAR_POT;
        if branch.has_guessed_size {
            return Err(Error::unreadable(
                "Say how much each bet and raise is: no size gives this pot",
            ));
        }
        if !is_near && (branch.has_guessed_play || !self.story.notes.is_empty()) {
            let problem = format!("{} Say what each player does", message);
            branch.unconfirmed.get_or_insert((self.span.clone(), Error::unreadable(problem)));
        }
        branch.cost.add_mismatch(is_near);
        branch.warn(self.span, message);
        Ok(branch)
    }

    fn weigh_ways(&self, mut branch: Branch, count: usize) -> Branch {
        let live = branch.hand.betting.live().count();
        if live != count
            && branch.hand.betting.to_act.is_none_or(|_| branch.hand.street() > Street::Preflop)
        {
            let problem =
                format!("{live} players are in the hand, and not {count}. Say what each does");
            branch.cost.add_mismatch(false);
            branch.needs_pot(self.span, Error::unreadable(problem));
        }
        branch
    }

    /// Refuses a branch that rests on a guess which nothing confirms, or that stops where a remark
    /// might be the next action.
    fn check_doubts(&self, branch: &Branch) -> Result<()> {
        if let Some((span, error)) = &branch.unconfirmed {
            return Err(self.source.mark(error.clone(), span));
        }
        match branch.hand.next() {
            Next::Act(decision) => self.check_undoubted(branch, decision.seat),
            _ => Ok(()),
        }
    }

    /// What two readings must agree on to be the same hand for the person who told it.
    fn money(&self, branch: &Branch) -> (Amount, Option<(Amount, bool)>, Street, bool) {
        let (hand, unit) = (&branch.hand, branch.unit());
        let hero = self.seat_of(branch, super::story::Who::Hero).map(|seat| {
            let state = &hand.betting.seats[seat];
            ((hand.table().seats[seat].stack - state.stack) * unit, state.folded)
        });
        (hand.total_pot().saturating_mul(unit), hero, hand.street(), hand.betting.is_over())
    }

    /// The refusal for two readings that are equally likely. It marks the first guess that differs.
    fn ambiguity(&self, one: &Branch, other: &Branch) -> Error {
        let first =
            |a: &Branch, b: &Branch| a.guesses.iter().find(|it| !b.guesses.contains(it)).cloned();
        let differing =
            first(one, other).into_iter().chain(first(other, one)).min_by_key(|it| it.0.start);
        let (span, advice) = differing
            .map_or((self.story.start.clone(), "Say what each player does"), |it| (it.0, it.1));
        let pot = |branch: &Branch| branch.hand.table().unit.plain(branch.hand.total_pot());
        let pots = match (pot(one), pot(other)) {
            (one, other) if one == other => String::new(),
            (one, other) => format!(", with a pot of {one} or {other}"),
        };
        self.source
            .mark(Error::unreadable(format!("This can be read in two ways{pots}. {advice}")), &span)
    }
}

impl Cost {
    fn add_mismatch(&mut self, is_near: bool) {
        *if is_near { &mut self.near_misses } else { &mut self.far_misses } += 1;
    }
}
