//! Applies an action to one stage, and carries its consequences on to the later matches.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};

use super::Bracket;
use crate::{
    Action, Downstream, Error, Forfeit, Match, MatchIndex, Play, Seed, Side, Status, Tally,
};

/// A change to a stage that is in progress, with a record of the matches that it has touched. An
/// error can leave `bracket` half changed, so callers always pass a copy.
pub(crate) struct StageChange<'a> {
    pub bracket: &'a mut Bracket,
    pub withdrawn: &'a imbl::OrdSet<Seed>,
    pub downstream: Downstream,
    pub now: DateTime<Utc>,
    /// The matches that are new or different.
    pub changed: BTreeSet<MatchIndex>,
    /// The matches that had begun and whose play was wiped.
    pub reset: BTreeSet<MatchIndex>,
    /// The first match that was removed from the stage. Every match after it was removed too.
    pub dropped_from: Option<MatchIndex>,
}

impl StageChange<'_> {
    pub fn play(&mut self, index: MatchIndex, action: Action) -> Result<(), Error> {
        let before = self.bracket[index].clone();
        let play = self.play_after(index, action)?;
        self.set_plays(BTreeMap::from([(index, play)]));
        self.drop_outdated_rounds(index, &before)?;
        self.pair_next_round()
    }

    /// Forfeits the playable matches of `teams`, which have withdrawn.
    pub fn walk_over(&mut self, teams: impl IntoIterator<Item = Seed>) -> Result<(), Error> {
        let bracket = &*self.bracket;
        let reached = teams.into_iter().flat_map(|team| bracket.path(team));
        let open = reached.filter(|&index| bracket[index].status().is_playable());
        self.set_plays(open.map(|index| (index, bracket[index].play.clone())).collect());
        self.pair_next_round()
    }

    /// Takes back the walkovers of `team`. The caller has already removed it from `withdrawn`.
    pub fn reinstate(&mut self, team: Seed) -> Result<(), Error> {
        let bracket = &*self.bracket;
        let gave_up = |&index: &MatchIndex| {
            let state = &bracket[index];
            let own = state.play.forfeit.zip(state.side_of(team));
            state.play.is_walkover && own.is_some_and(|(forfeit, side)| forfeit.includes(side))
        };
        let walkovers: Vec<_> = bracket.path(team).filter(gave_up).collect();
        if self.is_swiss() {
            self.rejoin_swiss(team, walkovers.last().copied())?;
        } else {
            self.set_plays(walkovers.iter().map(|&it| (it, bracket[it].play.resumed())).collect());
        }
        self.pair_next_round()
    }

    /// Returns the play that the match at `index` would have after `action`, or the reason why the
    /// action is refused.
    fn play_after(&self, index: MatchIndex, action: Action) -> Result<Play, Error> {
        let state = &self.bracket[index];
        let series = self.bracket.series(index);
        let old = &state.play;
        match state.status() {
            Status::Waiting => return Err(Error::Waiting),
            Status::Skipped => return Err(Error::Skipped),
            _ if old.is_walkover && Side::BOTH.iter().any(|&it| self.has_left(state, it)) => {
                return Err(Error::Walkover);
            }
            Status::Ready | Status::Running | Status::Ended => {}
        }
        let running = |tally: Option<Tally>| match old.ended_at {
            Some(_) => Err(Error::Ended),
            None => {
                Ok(Play { started_at: old.started_at.or(Some(self.now)), tally, ..Play::default() })
            }
        };
        let ended = |tally: Option<Tally>, forfeit| Play {
            started_at: old.started_at,
            ended_at: old.ended_at.or(Some(self.now)),
            tally,
            winner: None,
            forfeit,
            is_walkover: false,
        };
        match action {
            Action::Start => running(old.tally.clone()),
            Action::PostScore(tally) => series.check_running(&tally).and(running(Some(tally))),
            Action::Report(tally) => series.check_final(&tally).map(|()| ended(Some(tally), None)),
            Action::ReportWinner(side) => Ok(Play { winner: Some(side), ..ended(None, None) }),
            Action::ReportGame(_) if old.ended_at.is_some() => Err(Error::Ended),
            Action::ReportGame(game) => {
                let tally = series.with_game(old.tally.as_ref(), game)?;
                let is_last = series.is_decided(tally.score);
                let action = if is_last { Action::Report(tally) } else { Action::PostScore(tally) };
                self.play_after(index, action)
            }
            Action::TakeBackGame => Ok(Play {
                started_at: old.started_at.or(old.ended_at),
                tally: Some(series.without_game(old.shown())?),
                ..Play::default()
            }),
            Action::Forfeit(forfeit) => {
                let is_result = old.ended_at.is_some() && old.forfeit.is_none();
                Ok(ended(old.tally.clone().filter(|_| !is_result), Some(forfeit)))
            }
            Action::Reopen if old.forfeit.is_some() => Ok(old.resumed()),
            Action::Reopen if old.has_begun() => Ok(Play::default()),
            Action::Reopen => Err(Error::NotBegun),
        }
    }

    /// Stores new play for some matches, and moves their winners and losers on. A later match whose
    /// teams change as a result loses its play.
    pub(super) fn set_plays(&mut self, mut plays: BTreeMap<MatchIndex, Play>) {
        let layout = self.bracket.layout.clone();
        // Matches are taken in order of play, so both sources of a match are settled before it.
        let mut unsettled: BTreeSet<MatchIndex> = plays.keys().copied().collect();
        while let Some(index) = unsettled.pop_first() {
            let old = &self.bracket[index];
            let slots = self.bracket.slots(&layout[index]);
            let play = if slots == old.slots {
                let Some(play) = plays.remove(&index) else { continue };
                play
            } else {
                self.reset.extend(old.play.has_begun().then_some(index));
                Play::default()
            };
            self.bracket.set(index, self.with_walkover(Match { slots, play }));
            self.changed.insert(index);
            unsettled.extend(layout[index].feeds());
        }
    }

    /// Ends a playable match as a walkover if one or both of its teams have withdrawn.
    fn with_walkover(&self, mut state: Match) -> Match {
        let forfeit = Forfeit::of(|side| self.has_left(&state, side));
        if let Some(forfeit) = forfeit.filter(|_| state.status().is_playable()) {
            let ended_at = Some(self.now);
            let forfeit = Some(forfeit);
            state.play = Play { ended_at, forfeit, is_walkover: true, ..state.play };
        }
        state
    }

    fn has_left(&self, state: &Match, side: Side) -> bool {
        state.team(side).is_some_and(|team| self.withdrawn.contains(&team))
    }
}
