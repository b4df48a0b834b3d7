//! Finds the seat that an actor stands for, and what those before it must have done.

use super::branch::{Branch, StackKind};
use super::table::is_free;
use super::{Branches, Search, then};
use crate::error::quote;
use crate::text::typed::story::{Act, Actor, Who};
use crate::text::typed::words::{Count, Role, Verb};
use crate::{Action, Error, Play, Position, Result, Street};

pub(super) const SAY_WHO: &str = "Give the player's position, or the pot";

/// How well the seat that is to act fits an actor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// It is that seat and no other.
    Exactly,
    /// It may be that seat, at this penalty.
    Maybe(u32),
    No,
}

impl Search<'_> {
    pub(super) fn seat_of(&self, branch: &Branch, who: Who) -> Option<usize> {
        let placed = self.position(who).and_then(|it| branch.hand.table().seat_of(it));
        placed.or(branch.bound.iter().find(|it| it.0 == who).map(|it| it.1))
    }

    /// Whether the text has named a seat or anyone in it.
    fn is_mentioned(&self, branch: &Branch, seat: usize) -> bool {
        self.story.people.keys().any(|&who| self.seat_of(branch, who) == Some(seat))
    }

    pub(super) fn fit(&self, branch: &Branch, actor: Actor, seat: usize, verb: Verb) -> Fit {
        let (hand, hero) = (&branch.hand, self.seat_of(branch, Who::Hero));
        let is_blind = hand.table().seats[seat].position <= Position::Bb;
        let mut own =
            hand.turns().iter().filter(|it| it.decision.is_some_and(|it| it.seat == seat));
        let is_known = own.clone().next().is_some()
            || self.is_mentioned(branch, seat)
            || hand.table().is_straddle(seat);
        let maybe = |is: bool, penalty: bool| if is { Fit::Maybe(penalty.into()) } else { Fit::No };
        match actor {
            Actor::One(who) => match self.seat_of(branch, who) {
                Some(known) if known == seat => Fit::Exactly,
                Some(_) => Fit::No,
                None if is_blind
                    && self.story.people.get(&who).is_some_and(|it| it.is_no_blind) =>
                {
                    Fit::No
                }
                // The hero is likelier to be at a position that is mentioned and does nothing.
                None if who == Who::Hero => {
                    let is_idle = |seat: usize| {
                        let at = Who::At(hand.table().seats[seat].position);
                        let is_alone = self
                            .story
                            .people
                            .keys()
                            .filter(|&&it| self.seat_of(branch, it) == Some(seat))
                            .eq([&at]);
                        is_alone
                            && self.story.acts().all(|act| !act.actors.contains(&Actor::One(at)))
                    };
                    maybe(
                        is_idle(seat) || !self.is_mentioned(branch, seat),
                        !is_idle(seat) && (0..branch.stacks.len()).any(is_idle),
                    )
                }
                None => {
                    let is_taken = self.story.people.keys().any(|&it| {
                        matches!(it, Who::Named(_)) && self.seat_of(branch, it) == Some(seat)
                    });
                    maybe(Some(seat) != hero, is_taken || (verb == Verb::Limp && is_blind))
                }
            },
            // A verb with no subject skips only those whom the text never brings into the hand.
            Actor::Some(Role::Next, _) if self.base.is_some() || verb == Verb::Fold => Fit::Exactly,
            Actor::Some(Role::Next, _) if hand.street() > Street::Preflop => {
                if hand.betting.decision().is_some_and(|it| it.to_call == 0) && verb.is_raise() {
                    Fit::Maybe(0)
                } else {
                    Fit::Exactly
                }
            }
            Actor::Some(Role::Next, _) => {
                if is_known {
                    Fit::Exactly
                } else {
                    Fit::Maybe(0)
                }
            }
            Actor::Some(Role::Anyone, _) => Fit::Maybe(0),
            Actor::Some(Role::Blind, _) => maybe(is_blind || hand.table().is_heads_up(), false),
            Actor::Some(Role::Straddler, _) => maybe(hand.table().is_straddle(seat), false),
            Actor::Some(Role::Known, Count::Exactly(2)) if Some(seat) == hero => Fit::Maybe(1),
            _ if Some(seat) == hero => Fit::No,
            Actor::Pronoun(last) => match last.map(|who| self.seat_of(branch, who)) {
                Some(None) => {
                    last.map_or(Fit::No, |who| self.fit(branch, Actor::One(who), seat, verb))
                }
                Some(Some(last)) if !hand.betting.seats[last].folded => {
                    Fit::Maybe((last != seat).into())
                }
                _ => Fit::Maybe((!is_known).into()),
            },
            Actor::Some(Role::Opponent, _) => maybe(true, verb == Verb::Limp && is_blind),
            Actor::Some(Role::Known, _) => maybe(true, !is_known),
            Actor::Some(Role::Limper, _) => {
                let limped = own.next().is_some_and(|it| {
                    it.paid > 0 && matches!(it.action, Action::Play { play: Play::Call, .. })
                });
                maybe(limped, false)
            }
            Actor::Some(Role::Raiser, _) => maybe(
                own.any(|it| matches!(it.action, Action::Play { play: Play::RaiseTo(_), .. })),
                false,
            ),
        }
    }

    /// Plays on until it is the actor's turn. `said` is what the text says that the others do.
    pub(super) fn reach(
        &self,
        branch: Branch,
        actor: Actor,
        verb: Verb,
        said: Option<Play>,
    ) -> Branches {
        let mut reached = Vec::new();
        let refusal = match actor {
            Actor::One(who)
                if let Some(seat) = self.seat_of(&branch, who)
                    && branch.hand.betting.to_act.is_some() =>
            {
                branch.hand.refusal(&format!(
                    "It is not {}'s turn",
                    branch.hand.table().seats[seat].position
                ))
            }
            _ => branch.hand.refusal(""),
        };
        // Strangers who sit side by side are alike, so only the first of them needs trying.
        let mut waiting = vec![(branch, false)];
        while let Some((branch, follows_stranger)) = waiting.pop() {
            let Some(seat) = branch.hand.betting.to_act else { continue };
            let is_stranger = self.is_stranger(&branch, seat);
            let fit = self.fit(&branch, actor, seat, verb);
            match fit {
                Fit::Exactly => reached.push(Ok(branch.clone())),
                Fit::Maybe(penalty) if !(is_stranger && follows_stranger) => {
                    reached.push(self.bind(branch.clone().penalised(penalty), actor, seat))
                }
                _ => {}
            }
            let passed = match said {
                _ if fit == Fit::Exactly => continue,
                Some(play) => vec![self.applied(branch, seat, play)],
                None if actor == Actor::NEXT && branch.hand.street() > Street::Preflop => {
                    self.pass(branch.penalised(1))
                }
                None => self.pass(branch),
            };
            waiting
                .extend(passed.into_iter().flatten().map(|it| (it, is_stranger && fit != Fit::No)));
        }
        if !reached.iter().any(Result::is_ok) {
            reached.push(Err(refusal));
        }
        reached
    }

    /// Whether a seat has put nothing in but an ante, and is not in the text.
    fn is_stranger(&self, branch: &Branch, seat: usize) -> bool {
        let state = &branch.hand.betting.seats[seat];
        state.bet + state.gathered == 0 && !self.is_mentioned(branch, seat)
    }

    pub(super) fn applied(&self, mut branch: Branch, seat: usize, play: Play) -> Result<Branch> {
        if play == Play::Fold && branch.hand.betting.decision().is_some_and(|it| it.to_call == 0) {
            return Err(branch.hand.refusal(""));
        }
        branch.hand.apply(Action::Play { seat, play }).map(|()| branch)
    }

    /// Seats an actor, with whatever the text says of them.
    pub(super) fn bind(&self, mut branch: Branch, actor: Actor, seat: usize) -> Result<Branch> {
        let position = branch.hand.table().seats[seat].position;
        let is_new = self.is_stranger(&branch, seat)
            || (branch.hand.street() == Street::Preflop
                && !self.is_mentioned(&branch, seat)
                && branch
                    .hand
                    .turns()
                    .iter()
                    .all(|it| it.decision.is_none_or(|it| it.seat != seat)));
        branch.guess(self.span, SAY_WHO, seat);
        let unbound = match actor {
            Actor::One(who) | Actor::Pronoun(Some(who)) => {
                Some(who).filter(|&it| self.seat_of(&branch, it).is_none())
            }
            _ => None,
        };
        if is_new
            && actor != Actor::Some(Role::Blind, Count::Exactly(2))
            && !matches!(actor, Actor::Some(Role::Blind | Role::Straddler, _))
            && self.base.is_none()
        {
            branch.has_guessed_play = true;
            branch.warn(
                self.span,
                format!(
                    "{} is taken to be {position}.",
                    quote(&self.source.text[self.span.clone()])
                ),
            );
        }
        let Some((who, person)) = unbound.and_then(|who| Some((who, self.story.people.get(&who)?)))
        else {
            return Ok(branch);
        };
        branch.bound.push((who, seat));
        let mut table = branch.hand.table().clone();
        if let Some(name) =
            person.name.as_ref().filter(|it| is_free(it, &table.seats) && self.base.is_none())
        {
            table.seats[seat].name.get_or_insert(name.clone());
        }
        table.hero = table.hero.or((who == Who::Hero).then_some(seat));
        match (branch.stacks[seat], person.stack) {
            _ if self.base.is_some() => {}
            (_, Some(stack)) => {
                (table.seats[seat].stack, branch.stacks[seat]) =
                    (branch.stack_chips(stack), StackKind::Stated)
            }
            (StackKind::Unknown | StackKind::Effective, None) if person.covers => {
                let stated = self
                    .story
                    .people
                    .values()
                    .filter_map(|it| it.stack)
                    .chain(self.story.stacks.map(|it| it.0));
                let stated = stated
                    .map(|it| branch.stack_chips(it).saturating_add(table.seats[seat].ante))
                    .max();
                table.seats[seat].stack = stated.unwrap_or(table.seats[seat].stack);
                branch.stacks[seat] =
                    if stated.is_some() { StackKind::Covering } else { StackKind::Unknown };
            }
            _ => {}
        }
        branch.hand = branch.hand.with_table(table)?;
        Ok(branch)
    }

    /// What the seat that is to act may have done without the text saying so.
    pub(super) fn pass(&self, branch: Branch) -> Branches {
        let Some(decision) =
            branch.hand.betting.decision().filter(|_| self.base.is_none() || branch.checks_down)
        else {
            return vec![Err(branch.hand.refusal(""))];
        };
        let seat = decision.seat;
        let assume = |mut branch: Branch, play: Play, what: &str| {
            let position = branch.hand.table().seats[seat].position;
            if !(play == Play::Check && branch.checks_down) {
                branch.warn(self.span, format!("{what} is taken for {position}."));
            }
            self.applied(branch, seat, play)
        };
        let mut branch = branch;
        if let Err(error) = self.check_undoubted(&branch, seat) {
            branch.needs_pot(self.span, error);
        }
        if decision.to_call == 0 {
            branch.cost.preference += 2;
            return vec![assume(branch, Play::Check, "A check")];
        }
        let is_hero = self.seat_of(&branch, Who::Hero) == Some(seat);
        let has_entered =
            branch.hand.turns().iter().any(|it| it.decision.is_some_and(|it| it.seat == seat));
        let mut guessing = branch;
        guessing.has_guessed_play |= has_entered
            || guessing.hand.street() == Street::Preflop && !self.is_stranger(&guessing, seat);
        let mut options = Vec::new();
        if has_entered || self.is_mentioned(&guessing, seat) {
            let mut calling = guessing.clone().penalised(1);
            calling.guess(self.span, "Say what each player does", seat);
            options.push(
                self.cover(&mut calling, decision.highest_bet)
                    .and_then(|()| assume(calling, Play::Call, "A call")),
            );
        }
        if !has_entered {
            guessing.assumed_folds.push(seat);
        }
        options.insert(0, assume(guessing.penalised(is_hero.into()), Play::Fold, "A fold"));
        options
    }

    /// Refuses to go on past a seat if a remark might have been its action.
    pub(super) fn check_undoubted(&self, branch: &Branch, seat: usize) -> Result<()> {
        let is_hero = self.seat_of(branch, Who::Hero) == Some(seat);
        let may_be = |who: Option<Who>| {
            who.is_none_or(|who| {
                self.seat_of(branch, who).map_or(is_hero == (who == Who::Hero), |it| it == seat)
            })
        };
        let Some((span, _)) = branch.doubts.iter().find(|it| may_be(it.1)) else { return Ok(()) };
        let problem = format!(
            "{} might be an action. Write it as a fold, check, call, bet or raise, or put # before a remark",
            quote(&self.source.text[span.clone()])
        );
        Err(self.source.mark(Error::unreadable(problem), span))
    }

    pub(super) fn pass_to(&self, branch: Branch, actor: Actor, verb: Verb) -> Branches {
        let play = if verb == Verb::Fold { Play::Fold } else { Play::Check };
        if let Actor::One(who) = actor
            && let Some(seat) = self.seat_of(&branch, who)
            && let Ok(walk) = branch.hand.with(&crate::Step::FoldTo(Some(seat)))
            && verb == Verb::Fold
            && walk.betting.is_over()
        {
            return vec![Ok(Branch { hand: walk, ..branch })];
        }
        self.reach(Branch { doubts: Vec::new(), ..branch }, actor, Verb::Bet, Some(play))
    }

    /// Has each of an action's players do it.
    pub(super) fn act_all(&self, branch: Branch, act: &Act) -> Branches {
        let mut actors = act.actors.clone();
        // "BB and UTG call" lists them in any order.
        let (next, count) = (branch.hand.betting.to_act.unwrap_or_default(), branch.stacks.len());
        let distance = |actor: &Actor| match *actor {
            Actor::One(who) => self.seat_of(&branch, who).map(|seat| (seat + count - next) % count),
            _ => None,
        };
        if actors.iter().all(|it| distance(it).is_some()) {
            actors.sort_by_key(distance);
        }
        let in_order = |actors: &[Actor], branch: Branch| {
            actors.iter().fold(vec![Ok(branch)], |branches, &actor| {
                then(branches, |it| self.act_as(it, actor, act))
            })
        };
        let mut branches = in_order(&actors, branch.clone());
        if actors.len() == 2 && actors.iter().any(|it| distance(it).is_none()) {
            branches.extend(in_order(&[actors[1], actors[0]], branch.penalised(1)));
        }
        branches
    }

    fn act_as(&self, branch: Branch, actor: Actor, act: &Act) -> Branches {
        let once = |branches: Branches| {
            let reached = then(branches, |it| self.reach(it, actor, act.verb, None));
            let mut acted = then(reached, |it| self.wager(it, act));
            acted.sort_by_key(|it| it.as_ref().map(|it| it.cost).map_err(drop));
            acted.truncate(super::MAX_BRANCHES);
            acted
        };
        match actor {
            Actor::One(who)
                if act.verb == Verb::Fold
                    && let Some(seat) = self.seat_of(&branch, who)
                    && branch.hand.betting.may_forfeit(seat) =>
            {
                let mut branch = branch;
                vec![branch.hand.apply(Action::Play { seat, play: Play::Fold }).map(|()| branch)]
            }
            // A fold may be mentioned late, as in "CO calls, the button had folded".
            Actor::One(who)
                if act.verb == Verb::Fold
                    && self
                        .seat_of(&branch, who)
                        .is_some_and(|it| branch.assumed_folds.contains(&it)) =>
            {
                let seat = self.seat_of(&branch, who);
                let mut branch = branch;
                branch.assumed_folds.retain(|&it| Some(it) != seat);
                branch.cost.preference += 1;
                vec![Ok(branch)]
            }
            Actor::Some(Role::Blind, Count::Exactly(2))
                if branch.hand.table().seat_of(Position::Sb).is_none() =>
            {
                once(vec![Ok(branch)])
            }
            Actor::Some(_, Count::Exactly(count)) => {
                (0..count).fold(vec![Ok(branch)], |branches, _| once(branches))
            }
            Actor::Some(_, Count::Several) => {
                let mut branches = once(vec![Ok(branch)]);
                let mut all = Vec::new();
                for count in 2..9 {
                    branches = once(branches);
                    branches.retain(Result::is_ok);
                    branches
                        .iter_mut()
                        .flatten()
                        .for_each(|it| it.guess(self.span, "Say how many players do this", count));
                    all.extend(branches.iter().cloned());
                }
                all
            }
            Actor::Some(role, Count::All) => {
                let mut branches = self.act_around(branch.clone(), role, act, 0);
                // Before the flop, "all call" may mean only those who are in already.
                if role == Role::Anyone
                    && act.verb.is_call()
                    && branch.hand.street() == Street::Preflop
                {
                    let mut branch = branch;
                    branch.guess(self.span, "Say who calls", 1);
                    branches.extend(self.act_around(branch, Role::Known, act, 0));
                }
                branches
            }
            _ => once(vec![Ok(branch)]),
        }
    }

    /// Has everyone in a role do an action, for as long as they can. `done` is how many have.
    fn act_around(&self, branch: Branch, role: Role, act: &Act, done: usize) -> Branches {
        let actor = Actor::Some(role, Count::All);
        let fits = |seat| self.fit(&branch, actor, seat, act.verb) == Fit::Maybe(0);
        let betting = &branch.hand.betting;
        let is_due = |it: &crate::Decision| {
            (it.to_call == 0) == (act.verb == Verb::Check) && !act.verb.is_raise()
        };
        let Some(decision) = betting.decision().filter(is_due) else {
            let is_said_twice = act.verb == Verb::Fold
                && (betting.is_over() || role == Role::Anyone && betting.to_act.is_none())
                && self.base.is_none();
            return vec![if done > 0 || is_said_twice {
                Ok(branch)
            } else {
                Err(branch.hand.refusal(""))
            }];
        };
        let seat = decision.seat;
        if !fits(seat) {
            let is_waiting = |it: usize| {
                betting.seats[it].stack > 0 && betting.seats[it].bet < decision.highest_bet
            };
            let has_more = betting
                .live()
                .any(|it| fits(it) && (is_waiting(it) || act.verb == Verb::Check && it > seat));
            return match has_more {
                true => then(self.pass(branch), |it| self.act_around(it, role, act, done)),
                false if done > 0 => vec![Ok(branch)],
                false => vec![Err(branch.hand.refusal("Say who does this"))],
            };
        }
        // "Everyone folds" may leave out a player whose own action comes next.
        let may_stop = role == Role::Anyone
            && act.verb != Verb::Check
            && self.base.is_none()
            && (self.is_mentioned(&branch, seat) || !self.is_stranger(&branch, seat));
        let stopped = may_stop.then(|| Ok(branch.clone().penalised(1)));
        let mut branches =
            then(self.wager(branch, act), |it| self.act_around(it, role, act, done + 1));
        branches.extend(stopped);
        branches
    }
}
