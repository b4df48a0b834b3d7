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
            // After words that might be a call, a muck may as well be at the showdown.
            if let Err(error) =
                self.check_undoubted(&it, it.hand.betting.to_act.unwrap_or_default())
            {
                return vec![Err(error)];
            }
            vec![self.applied(it.clone(), it.hand.betting.to_act.unwrap_or_default(), Play::Fold)]
        })
    }

    /// A win by a player whose bet is still to be answered means that the others fold.
    pub(super) fn win(&self, branch: Branch, actor: Actor, size: Option<Size>) -> Branches {
        then(self.claim(branch, actor, Claim::Wins(size)), |branch| {
            let betting = &branch.hand.betting;
            let open = betting.decision().filter(|it| it.to_call > 0 && self.base.is_none());
            let (Some(open), Some(&(_, _, winner, _))) = (open, branch.claims.last()) else {
                return vec![Ok(branch)];
            };
            // A winner who faces a bet may have called or raised it, unless it was all-in.
            let is_all_in = betting.live().any(|it| betting.seats[it].stack == 0);
            if betting.seats[winner].bet < open.highest_bet && !is_all_in {
                return vec![Err(Error::unreadable("Say what this player does to win"))];
            }
            let mut closed = self.close_street(branch);
            closed.retain(|it| !it.as_ref().is_ok_and(|it| it.hand.betting.seats[winner].folded));
            closed
        })
    }
}
