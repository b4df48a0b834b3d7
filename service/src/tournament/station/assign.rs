//! Putting matches on stations, by hand and automatically, and calling their teams.

use std::collections::HashSet;
use std::sync::Arc;

use podium_bracket::{Error as Refusal, MatchKey, Status as MatchStatus};

use super::MAX_QUEUE;
use crate::id::{MatchId, StationId, TournamentId};
use crate::tournament::play::results::Outcome;
use crate::tournament::{Edit, Facts, Kind, MatchRef, StationMode, Status, Tournament};
use crate::{App, Caller, Error, Result};

/// Puts a ready or running match on a free station, and takes the match off any other station or
/// queue.
#[crate::boxed]
pub async fn assign_station(
    app: &App,
    caller: &Caller,
    id: MatchRef,
    station: StationId,
) -> Outcome {
    let (mut edit, key, index) = edit_open_match(app, caller, id, station).await?;
    let station = &edit.tournament.stations[index];
    match station.current {
        Some(current) if current == id.id => return Ok((edit.tournament.into(), key)),
        Some(_) => {
            let name = &station.name;
            return Err(Error::conflict(format!(
                "“{name}” has a match on it. Queue this one instead."
            )));
        }
        None if edit.draw()?[key].status() == MatchStatus::Waiting => {
            return Err(Refusal::Waiting.into());
        }
        None => edit.tournament.require_free(key)?,
    }
    let facts = edit.put_on_station(key, index);
    Ok((edit.commit(facts).await?, key))
}

/// Queues a match for a station. The match goes on the station once the station is free and the
/// match can be played.
#[crate::boxed]
pub async fn queue_match(app: &App, caller: &Caller, id: MatchRef, station: StationId) -> Outcome {
    let (mut edit, key, index) = edit_open_match(app, caller, id, station).await?;
    if edit.tournament.stations[index].has(id.id) {
        return Ok((edit.tournament.into(), key));
    }
    if edit.tournament.stations[index].queue.len() >= MAX_QUEUE {
        return Err(Error::LimitExceeded(format!("A station's queue holds {MAX_QUEUE} matches.")));
    }
    edit.unassign(key);
    edit.stations()[index].queue.push(id.id);
    let facts = edit.about_station(Kind::StationsChanged, key, index);
    Ok((edit.commit(facts).await?, key))
}

/// Takes a match off its station, or out of its queue.
#[crate::boxed]
pub async fn unassign_station(app: &App, caller: &Caller, id: MatchRef) -> Outcome {
    let (mut edit, key) = Edit::of_match(app, caller, id).await?;
    edit.unassign(key);
    Ok((edit.finish().await?, key))
}

/// Tells a match's teams to go to its station. A match can be called more than once.
#[crate::boxed]
pub async fn call_match(app: &App, caller: &Caller, id: MatchRef) -> Outcome {
    let (mut edit, key) = Edit::of_match(app, caller, id).await?;
    let station = edit.tournament.station_of(id.id);
    let facts =
        edit.call(key, station.ok_or_else(|| Error::conflict("This match is on no station."))?);
    Ok((edit.commit(facts).await?, key))
}

/// Gives each free station a playable match now, whatever the tournament's station mode is.
#[crate::boxed]
pub async fn fill_stations(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    call: bool,
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_reporter(app, caller, id, "tournament").await?;
    edit.require(&[Status::Running], "assign stations")?;
    let mode = if call { StationMode::AssignAndCall } else { StationMode::Assign };
    edit.fill(mode).into_iter().for_each(|facts| edit.add_event(facts));
    edit.finish().await
}

async fn edit_open_match<'a>(
    app: &'a App,
    caller: &Caller,
    id: MatchRef,
    station: StationId,
) -> Result<(Edit<'a>, MatchKey, usize)> {
    let (edit, key) = Edit::of_match(app, caller, id).await?;
    let index = edit.tournament.station_index(station);
    let index = index.ok_or(Error::NotFound("station in this tournament"))?;
    let draw = edit.draw()?;
    match draw[key].status() {
        MatchStatus::Ended => Err(Error::conflict("This match is over.")),
        status if !status.is_open() || draw.competition.fixture(key).is_bye() => {
            Err(Refusal::Skipped.into())
        }
        _ => Ok((edit, key, index)),
    }
}

impl Edit<'_> {
    /// Takes matches that are over, or whose teams have changed, off their stations, and then fills
    /// the free stations.
    pub(in crate::tournament) fn update_stations(&mut self) {
        let draw = self.tournament.running();
        let state = |id| draw?.get(id);
        let can_stay = |&id: &MatchId| {
            state(id).is_some_and(|it| it.status().is_playable()) && self.has_same_teams(id)
        };
        let can_wait = |&id: &MatchId| state(id).is_some_and(|it| it.status().is_open());
        let mut stale = Vec::new();
        for (index, station) in self.tournament.stations.iter().enumerate() {
            let queued = station.queue.iter().copied().filter(|id| !can_wait(id));
            let leaving = station.current.filter(|id| !can_stay(id)).into_iter().chain(queued);
            stale.extend(leaving.map(|id| (index, id)));
        }
        stale.into_iter().for_each(|(index, id)| self.stations()[index].release(id));
        self.fill(self.tournament.header.station_mode)
            .into_iter()
            .for_each(|facts| self.add_automatic_event(facts));
    }

    /// Fills the free stations, and returns the events. A station takes the first playable match in
    /// its queue. If its queue is empty and the mode is not manual, the station takes the first
    /// playable match that is not queued anywhere.
    fn fill(&mut self, mode: StationMode) -> Vec<Facts> {
        let stations = self.tournament.stations.clone();
        let free = || stations.iter().enumerate().filter(|(_, station)| station.current.is_none());
        let wants = free().any(|(_, it)| mode != StationMode::Manual || !it.queue.is_empty());
        let Some(draw) = self.tournament.running().filter(|_| wants) else { return Vec::new() };

        let mut busy = self.tournament.busy_teams();
        let mut placed = Vec::new();
        for (index, station) in free() {
            let mut queued = station.queue.iter().filter_map(|&id| draw.key_of(id));
            let is_free = |&key: &MatchKey| {
                draw[key].status().is_playable()
                    && self.tournament.require_free(key).is_ok()
                    && !placed.iter().any(|&(other, _)| share_a_team(&draw[key], &draw[other]))
            };
            if let Some(key) = queued.find(is_free) {
                busy.extend(draw[key].teams().into_iter().flatten());
                placed.push((key, index));
            }
        }
        if mode != StationMode::Manual {
            let queued: HashSet<_> =
                stations.iter().flat_map(|it| it.queue.iter().copied()).collect();
            let open =
                free().filter(|(_, station)| station.queue.is_empty()).map(|(index, _)| index);
            placed.extend(
                self.tournament.playable(busy, |id| !queued.contains(&id)).into_iter().zip(open),
            );
        }
        let mut events = Vec::new();
        for (key, index) in placed {
            events.push(self.put_on_station(key, index));
            events.extend((mode == StationMode::AssignAndCall).then(|| self.call(key, index)));
        }
        events
    }

    fn put_on_station(&mut self, key: MatchKey, index: usize) -> Facts {
        let facts = self.about_station(Kind::MatchAssigned, key, index);
        if let Some(id) = facts.r#match {
            self.stations().iter_mut().for_each(|station| station.release(id));
            self.stations()[index].current = Some(id);
        }
        facts
    }

    pub(super) fn unassign(&mut self, key: MatchKey) {
        let Some(id) = self.tournament.draw.as_ref().map(|draw| draw.id(key)) else { return };
        if let Some(index) = self.tournament.stations.iter().position(|station| station.has(id)) {
            self.stations()[index].release(id);
            self.add_event(self.about_station(Kind::MatchUnassigned, key, index));
        }
    }

    fn call(&mut self, key: MatchKey, index: usize) -> Facts {
        self.stations()[index].called_at = Some(self.write.app.clock.now());
        self.about_station(Kind::MatchCalled, key, index)
    }

    fn about_station(&self, kind: Kind, key: MatchKey, index: usize) -> Facts {
        let station = Some(self.tournament.stations[index].id);
        Facts { station, ..Facts::from(kind).about_match(&self.tournament, key) }
    }
}

fn share_a_team(one: &podium_bracket::Match, other: &podium_bracket::Match) -> bool {
    one.teams().into_iter().flatten().any(|team| other.side_of(team).is_some())
}
