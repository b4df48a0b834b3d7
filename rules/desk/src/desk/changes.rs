//! Which rows of the rankings an action has changed.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use imbl::ordmap::DiffItem;

use super::{Desk, Standing, Standings};
use crate::ledger::{EntryState, Ledger};
use crate::{EntrantId, Time};

impl Desk {
    /// The players whose rows the latest action has changed, added or removed. `before` is this desk
    /// without that action. A row's position, points and playing time are not compared, because a
    /// single bust or buy-in changes those for the whole field.
    pub fn changed_since(&self, before: &Self, now: Time) -> Vec<EntrantId> {
        let [old, new] = [before, self].map(|desk| desk.standings(now));
        let compared = |standings: &Standings, entrant| {
            let row = standings.of(entrant)?;
            Some(Standing { position: None, points: 0, playing_time: TimeDelta::zero(), ..row })
        };
        let candidates = self.candidates(before, now).into_iter();
        candidates.filter(|&it| compared(&old, it) != compared(&new, it)).collect()
    }

    /// The players whose rows may differ. During play they are found without reading every entry.
    fn candidates(&self, before: &Self, now: Time) -> BTreeSet<EntrantId> {
        let ledgers @ [old, new] = [&before.ledger, &self.ledger];
        if old.is_over(now) || new.is_over(now) {
            return old.entries.keys().chain(new.entries.keys()).copied().collect();
        }
        let edited = old.entries.diff(&new.entries).map(|item| match item {
            DiffItem::Add(&entrant, _)
            | DiffItem::Remove(&entrant, _)
            | DiffItem::Update { new: (&entrant, _), .. } => entrant,
        });
        let named = self.log.iter().next_back().into_iter().flat_map(|record| {
            let seated = record.action.placements().into_iter().map(|it| it.entrant);
            record.entrants.iter().copied().chain(seated)
        });
        let mut found: BTreeSet<EntrantId> = edited.chain(named).collect();

        // An exit that comes or goes moves every later exit. A change to the prizes reaches every
        // exit that is in the money.
        let exit_of = |ledger: &Ledger, entrant| match ledger.state(entrant)? {
            EntryState::Busted { exit, .. } => Some(exit),
            _ => None,
        };
        let moved = found.iter().map(|&it| ledgers.map(|ledger| exit_of(ledger, it)));
        let mut earliest: Vec<_> = moved.filter(|[old, new]| old != new).flatten().collect();
        if old.entrants != new.entrants || old.payouts() != new.payouts() {
            earliest.extend(ledgers.map(Ledger::first_paid_exit));
        }
        if let Some(earliest) = earliest.into_iter().flatten().min() {
            found.extend(new.out_since(earliest));
        }
        found
    }
}
