//! Adding, renaming and removing stations, which organisers may do at any time.

use std::collections::HashSet;
use std::sync::Arc;

use super::{MAX_STATIONS, Station};
use crate::id::{StationId, TournamentId};
use crate::platform::text;
use crate::tournament::store::find;
use crate::tournament::{Edit, Facts, InTournament, Kind, Tournament};
use crate::{App, Caller, Error, Result};

#[crate::boxed]
pub async fn add_stations(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    names: &[String],
) -> Result<Arc<Tournament>> {
    let mut edit = Edit::by_organiser(app, caller, id).await?;
    if names.is_empty() {
        return Err(Error::invalid("names", "must hold at least one name"));
    }
    if edit.tournament.stations.len() + names.len() > MAX_STATIONS {
        return Err(Error::LimitExceeded(format!(
            "A tournament has at most {MAX_STATIONS} stations."
        )));
    }
    let names =
        names.iter().enumerate().map(|(at, name)| text::name(&format!("names[{at}]"), name));
    let names = names.collect::<Result<Vec<_>>>()?;
    edit.stations().extend(names.iter().map(|name| Station::new(app, name.clone())));
    edit.commit_stations(None, names).await
}

#[crate::boxed]
pub async fn rename_station(
    app: &App,
    caller: &Caller,
    id: StationId,
    name: &str,
) -> Result<InTournament<usize>> {
    let (mut edit, index) = Edit::of_station(app, caller, id).await?;
    let name = text::name("name", name)?;
    let old = std::mem::replace(&mut edit.stations()[index].name, name.clone());
    Ok((edit.commit_stations(Some(id), vec![old, name]).await?, index))
}

/// Removes a station. Its current and queued matches carry on without a station.
#[crate::boxed]
pub async fn remove_station(app: &App, caller: &Caller, id: StationId) -> Result<Arc<Tournament>> {
    let (mut edit, index) = Edit::of_station(app, caller, id).await?;
    if let Some(key) =
        edit.tournament.stations[index].current.and_then(|it| edit.tournament.key_of(it))
    {
        edit.unassign(key);
    }
    let gone = edit.stations().remove(index);
    edit.commit_stations(Some(id), vec![gone.name]).await
}

impl<'a> Edit<'a> {
    async fn of_station(app: &'a App, caller: &Caller, id: StationId) -> Result<(Self, usize)> {
        caller.signed_in()?;
        let tournament_id =
            find::tournament_of_station(app, id).await?.ok_or(Error::NotFound("station"))?;
        let edit = Self::by_organiser_of(app, caller, tournament_id, "station").await?;
        let index = edit.tournament.station_index(id).ok_or(Error::NotFound("station"))?;
        Ok((edit, index))
    }

    async fn commit_stations(
        self,
        station: Option<StationId>,
        names: Vec<String>,
    ) -> Result<Arc<Tournament>> {
        let mut seen = HashSet::new();
        let mut all = self.tournament.stations.iter().map(|station| &station.name);
        if let Some(name) = all.find(|name| !seen.insert(text::caseless(name))) {
            return Err(Error::conflict(format!("Two stations can't both be called “{name}”.")));
        }
        self.commit(Facts { station, names, ..Kind::StationsChanged.into() }).await
    }
}
