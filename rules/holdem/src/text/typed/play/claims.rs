//! What is said of a player apart from their betting: their cards, their stack and their result.

use super::branch::{Branch, Claim, StackKind};
use super::turn::{Fit, SAY_WHO};
use super::{Branches, Search, then};
use crate::text::typed::story::Actor;
use crate::text::typed::words::{Size, Verb};
use crate::{Error, Play};

impl Search<'_> {
    /// Records something about the seat that an actor stands for, whoever is to act.
    pub(super) fn claim(&self, branch: Branch, actor: Actor, claim: Claim) -> Branches {
        then(self.refer(branch, actor), |mut branch| {
            let seat = branch.guesses.pop().map_or(0, |it| it.2 as usize);
            branch.claims.push((self.span.clone(), branch.hand.turns().len(), seat, claim.clone()));
            vec![Ok(branch)]
        })
    }

    /// The seats that an actor can be. Each branch has its seat as its last guess.
    fn refer(&self, mut branch: Branch, actor: Actor) -> Branches {
        let has_claim = |seat: usize| {
            branch
                .claims
                .iter()
                .any(|it| it.2 == seat && matches!(it.3, Claim::Holds(_, true) | Claim::Mucks))
        };
        let known = match actor {
            Actor::One(who) => self.seat_of(&branch, who),
            Actor::NEXT => branch.hand.betting.live().find(|&it| !has_claim(it)),
            _ => None,
        };
        if let Some(seat) = known {
            branch.guess(self.span, SAY_WHO, seat);
            return vec![Ok(branch)];
        }
        // After a fold, "he shows" can be about the player who folded.
        let last = branch.hand.turns().last().and_then(|it| it.decision).map(|it| it.seat);
        let seats = (0..branch.stacks.len())
            .filter(|&it| !branch.hand.betting.seats[it].folded || Some(it) == last);
        let mut branches: Branches = seats
            .filter_map(|seat| match self.fit(&branch, actor, seat, Verb::Call) {
                Fit::Maybe(penalty) => {
                    Some(self.bind(branch.clone().penalised(penalty), actor, seat))
                }
                _ => None,
            })
            .collect();
        branches.push(Err(Error::unreadable("Say who this is")));
        branches
    }

    pub(super) fn behind(&self, branch: Branch, actor: Actor, size: Size) -> Branches {
        if self.base.is_some() {
            return vec![Err(Error::unreadable(
                "The table is set, so only actions and cards can be added",
            ))];
        }
        then(self.refer(branch, actor), |mut branch| {
            let seat = branch.guesses.pop().map_or(0, |it| it.2 as usize);
            if branch.stacks[seat] != StackKind::Unknown
                || branch.hand.betting.seats[seat].stack == 0
            {
                return vec![Ok(branch)];
            }
            branch.stacks[seat] = StackKind::Effective;
            vec![branch.set_behind(seat, branch.chips(size)).map(|()| branch)]
        })
    }

    /// A muck by a player who faces a bet is a fold.
    pub(super) fn muck(&self, branch: Branch, actor: Actor) -> Branches {
        if branch.hand.betting.is_over() {
            return self.claim(branch, actor, Claim::Mucks);
        }
        let reached = self.reach(branch, actor, Verb::Fold, None);
        then(reached, |it| {
            vec![self.applied(it.clone(), it.hand.betting.to_act.unwrap_or_default(), Play::Fold)]
        })
    }

    /// A win by a player whose bet is still to be answered means that the others fold.
    pub(super) fn win(&self, branch: Branch, actor: Actor, size: Option<Size>) -> Branches {
        let is_open =
            branch.hand.betting.decision().is_some_and(|it| it.to_call > 0) && self.base.is_none();
        let closed = if is_open { self.close_street(branch) } else { vec![Ok(branch)] };
        then(closed, |it| self.claim(it, actor, Claim::Wins(size)))
    }
}
