//! Correcting a bust without undoing the busts after it.

use itertools::Itertools;

use super::Desk;
use crate::error::{require, validate, validate_range};
use crate::{
    Action, ActionNumber, ChipCount, EntrantId, Error, Knockout, MAX_SEATS, Relocation, Time,
};

impl Desk {
    /// A bust's knockouts with their hitmen as amended, or `None` if the action is not a bust.
    pub fn knockouts(&self, bust: ActionNumber) -> Option<Vec<Knockout>> {
        match self.log.amended(self.log.get(bust)?).action.into_owned() {
            Action::Bust { knockouts } => Some(knockouts),
            _ => None,
        }
    }

    pub(super) fn decide_amendment(
        &self,
        bust: ActionNumber,
        victim: Option<EntrantId>,
        hitmen: Option<Vec<EntrantId>>,
        position: Option<u32>,
        now: Time,
    ) -> Result<Action, Error> {
        let record = self.log.get(bust).ok_or(Error::NotFound("action"))?;
        let all =
            self.knockouts(bust).ok_or_else(|| Error::invalid("actionId", "must be a bust"))?;
        if let Some(undo) = record.undone_by {
            return Err(Error::blocked(undo, "That bust was undone."));
        }
        validate(
            hitmen.is_some() || position.is_some(),
            "hitmanIds",
            "or `position` must be given",
        )?;
        let fits = hitmen.as_ref().is_none_or(|it| it.len() < usize::from(MAX_SEATS));
        validate(fits, "hitmanIds", "must hold at most 9 players")?;
        let chosen = all.into_iter().filter(|out| victim.is_none_or(|it| it == out.entrant));
        let chosen = chosen.collect_vec();
        validate(!chosen.is_empty(), "playerId", "must be a player who went out in that bust")?;

        let with_hitmen = |out| Some(Knockout { hitmen: hitmen.clone()?, ..out });
        let knockouts = chosen.into_iter().filter_map(with_hitmen).collect();
        let moved = position.map(|it| self.relocation(bust, it)).transpose()?.flatten();
        let is_moved = moved.is_some();
        let action = Action::AmendBust { bust, knockouts, moved };
        match self.after(&action, now) {
            Err(Error::Blocked { by, .. }) if by != bust => Err(Error::blocked(
                by,
                "That doesn't fit with another action. Correct that one first.",
            )),
            Err(Error::Blocked { .. }) if is_moved => Err(Error::conflict(
                "At that point in the tournament, they or their hitman were not playing.",
            )),
            Err(Error::Blocked { .. }) => Err(Error::invalid(
                "hitmanIds",
                if hitmen.is_some_and(|it| it.is_empty()) {
                    "must name someone in a progressive knockout"
                } else {
                    "must be other players who were still in, once each"
                },
            )),
            other => other.map(|_| action),
        }
    }

    /// Where a bust has to go to get `position`, or `None` if it is there already.
    fn relocation(&self, bust: ActionNumber, position: u32) -> Result<Option<Relocation>, Error> {
        // These lists have one item for each player who is out, best finish first.
        let all = self.ledger.exits.iter().rev().map(|exit| exit.bust).collect_vec();
        let others = all.iter().copied().filter(|&it| it != bust).collect_vec();
        let Some(present) = all.iter().position(|&it| it == bust) else {
            return Err(Error::conflict(
                "That player has re-entered, so the bust has no position.",
            ));
        };
        let best = self.ledger.entrants + 1 - all.len() as u32;
        validate_range(position, best, best + others.len() as u32, "position")?;
        let wanted = (position - best) as usize;
        if wanted == present {
            return Ok(None);
        }
        let splits_a_hand = wanted > 0 && others.get(wanted) == Some(&others[wanted - 1]);
        require(!splits_a_hand, "That position is between players who went out on one hand.")?;
        let is_after = wanted < present;
        let next_to = others[if is_after { wanted } else { wanted - 1 }];
        let exits = self.ledger.exits.iter().filter(|exit| exit.bust == bust);
        let stacks = exits.map(|it| ChipCount { entrant: it.entrant, chips: it.stack }).collect();
        Ok(Some(Relocation { position, next_to, is_after, stacks }))
    }
}
