//! Stations: the tables or courts on which matches are played.
//!
//! A station has at most one current match, which is ready or running, and a queue of matches that
//! are to follow. A match is on at most one station or in one queue, and no team is on two
//! stations.

mod assign;
mod manage;
mod schedule;

use std::collections::HashSet;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_entity::station::{Column, Entity, Model};
use sea_orm::EntityTrait;

pub use self::assign::{assign_station, call_match, fill_stations, queue_match, unassign_station};
pub use self::manage::{add_stations, remove_station, rename_station};
use super::store::save;
use super::{Edit, Tournament};
use crate::id::{MatchId, StationId};
use crate::platform::write::Write;
use crate::{App, Result};

pub const MAX_STATIONS: usize = 256;
/// The most matches that wait for one station.
pub const MAX_QUEUE: usize = 32;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Station {
    pub id: StationId,
    pub name: String,
    pub current: Option<MatchId>,
    /// When the teams of the current match were last called.
    pub called_at: Option<DateTime<Utc>>,
    pub queue: Vec<MatchId>,
}

impl Station {
    pub(super) fn new(app: &App, name: String) -> Self {
        Self { id: app.new_id(), name, current: None, called_at: None, queue: Vec::new() }
    }

    pub(super) fn restore(row: Model) -> Result<Self> {
        let Model { id, name, match_id: current, called_at, queue, .. } = row;
        Ok(Self { id, name, current, called_at, queue: serde_json::from_value(queue)? })
    }

    fn has(&self, id: MatchId) -> bool {
        self.current == Some(id) || self.queue.contains(&id)
    }

    fn release(&mut self, id: MatchId) {
        if self.current == Some(id) {
            self.current = None;
            self.called_at = None;
        }
        self.queue.retain(|&queued| queued != id);
    }
}

impl Tournament {
    pub fn station_index(&self, id: StationId) -> Option<usize> {
        self.stations.iter().position(|station| station.id == id)
    }

    /// The station that a match is on.
    pub fn station_of(&self, id: MatchId) -> Option<usize> {
        self.stations.iter().position(|station| station.current == Some(id))
    }

    /// The station for which a match is queued.
    pub fn queue_of(&self, id: MatchId) -> Option<usize> {
        self.stations.iter().position(|station| station.queue.contains(&id))
    }
}

impl Edit<'_> {
    pub(in crate::tournament) fn stations(&mut self) -> &mut Vec<Station> {
        Arc::make_mut(&mut self.tournament.stations)
    }
}

/// Stores the stations that differ between `old` and `new`, and deletes those that were removed.
pub(super) async fn store(write: &Write<'_>, old: &Tournament, new: &Tournament) -> Result<()> {
    if Arc::ptr_eq(&old.stations, &new.stations) {
        return Ok(());
    }
    let changed =
        new.stations.iter().enumerate().filter(|&(at, it)| old.stations.get(at) != Some(it));
    let row = |(index, station): (usize, &Station)| {
        Ok(Model {
            id: station.id,
            tournament_id: new.id(),
            position: index as i32 + 1,
            name: station.name.clone(),
            match_id: station.current,
            called_at: station.called_at,
            queue: serde_json::to_value(&station.queue)?,
        })
    };
    let rows = changed.map(row).collect::<Result<Vec<_>>>()?;
    write.upsert(Entity, rows, &save::overwriting(Column::Id)).await?;
    let kept: HashSet<_> = new.stations.iter().map(|station| station.id).collect();
    for gone in old.stations.iter().filter(|station| !kept.contains(&station.id)) {
        Entity::delete_by_id(gone.id).exec(&write.txn).await?;
    }
    Ok(())
}
