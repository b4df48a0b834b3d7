//! Each player's figures, and the rankings that they make.

use std::cmp::Reverse;

use chrono::TimeDelta;

use super::Desk;
use crate::ledger::{Entry, EntryState};
use crate::{Action, Chips, EntrantId, EntryStatus, Money, Seat, Status, Time};

/// One row of the rankings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    pub status: EntryStatus,
    /// `None` until the player buys in. Every active player's position is the number of players
    /// left.
    pub position: Option<u32>,
    /// How many players finished below, once the player's own finish is known. Unlike the position,
    /// this stays the same when someone else buys in.
    pub outlasted: Option<u32>,
    pub seat: Option<Seat>,
    /// The player's last chip count, plus any chips that they have bought since.
    pub chips: Chips,
    pub busted_at: Option<Time>,
    pub hitmen: Vec<EntrantId>,
    /// The bounty that is on the player's head now.
    pub bounty: Money,
    /// The number of knockouts, including shared ones.
    pub bounties_collected: u32,
    pub bounty_winnings: Money,
    pub prize: Money,
    pub points: u32,
    pub invested: Money,
    /// Prize and bounty winnings, or the refund, less what was invested.
    pub net: Money,
    pub paid: Money,
    /// Negative if the player owes money, for a purchase or because they were paid too much.
    pub owed: Money,
    pub rebuys: u32,
    pub add_ons: u32,
    pub reentries: u32,
    pub moves: u32,
    pub playing_time: TimeDelta,
    /// The number of actions that name the player.
    pub action_count: u32,
}

/// Looks up players' figures at one moment, with the payouts worked out once for all of them.
#[derive(Clone, Debug)]
pub struct Standings {
    desk: Desk,
    payouts: Vec<Money>,
    now: Time,
}

impl Standings {
    /// `None` for someone who is not in the tournament, as after an undone buy-in.
    pub fn of(&self, entrant: EntrantId) -> Option<Standing> {
        let entry = self.desk.ledger.entries.get(&entrant)?;
        Some(self.desk.row(entrant, entry, &self.payouts, self.now))
    }
}

impl Desk {
    pub fn standings(&self, now: Time) -> Standings {
        Standings { desk: self.clone(), payouts: self.ledger.payouts(), now }
    }

    /// Every player, best first: sorted by position, then by chips, then by `name`. Players who
    /// have only registered come last.
    pub fn rankings<N: Ord>(
        &self,
        now: Time,
        mut name: impl FnMut(EntrantId) -> N,
    ) -> Vec<Standing> {
        let mut rows: Vec<Standing> = self.rows(now).collect();
        rows.sort_by_cached_key(|row| {
            (row.position.unwrap_or(u32::MAX), Reverse(row.chips), name(row.entrant))
        });
        rows
    }

    /// Whoever finished first, once the tournament is complete. A deal can have several share that.
    pub fn winners(&self, now: Time) -> Vec<EntrantId> {
        if self.status(now) != Status::Complete {
            return Vec::new();
        }
        let has_won = |entry: &Entry| {
            matches!(entry.state, EntryState::Active { .. } | EntryState::Dealt { position: 1 })
        };
        self.ledger.entries.iter().filter(|(_, it)| has_won(it)).map(|(&id, _)| id).collect()
    }

    /// Every player's row, in order of entrant number.
    pub(super) fn rows(&self, now: Time) -> impl Iterator<Item = Standing> {
        let payouts = self.ledger.payouts();
        self.ledger.entries.iter().map(move |(&id, entry)| self.row(id, entry, &payouts, now))
    }

    fn row(&self, entrant: EntrantId, entry: &Entry, payouts: &[Money], now: Time) -> Standing {
        let finish = self.ledger.finish(entrant, payouts, self.status(now));
        let due = finish.due();
        let points = |position| self.config().points.points(position, self.ledger.entrants);
        Standing {
            entrant,
            status: entry.status(),
            position: finish.position,
            outlasted: finish
                .position
                .filter(|_| entry.status() != EntryStatus::Active)
                .map(|position| self.ledger.entrants.saturating_sub(position)),
            seat: self.seat_of(entrant),
            chips: entry.chips,
            busted_at: match entry.state {
                EntryState::Busted { at, .. } => Some(at),
                _ => None,
            },
            hitmen: entry.hitmen.clone(),
            bounty: finish.bounty,
            bounties_collected: entry.knockouts,
            bounty_winnings: finish.bounty_winnings,
            prize: finish.prize,
            points: finish.position.filter(|_| finish.placed).map_or(0, points),
            invested: entry.invested,
            net: due - entry.invested,
            paid: entry.paid,
            owed: entry.owed(due),
            rebuys: entry.rebuys,
            add_ons: entry.add_ons,
            reentries: entry.reentries,
            moves: self.moves(entrant),
            playing_time: entry.playing_time(self.started_at(), self.ended_at(now).unwrap_or(now)),
            action_count: self.history(entrant).count() as u32,
        }
    }

    fn moves(&self, entrant: EntrantId) -> u32 {
        let in_force = self.history(entrant).filter(|record| record.undone_by.is_none());
        let moves = in_force.filter(|record| {
            matches!(
                record.action,
                Action::Move { .. }
                    | Action::BreakTable { .. }
                    | Action::Redraw { .. }
                    | Action::SetTerms { .. }
            )
        });
        moves.count() as u32
    }
}
