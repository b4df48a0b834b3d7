//! Making a tournament, from nothing or from another.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::{organiser, tournament};

use super::plan;
use crate::account::{self, Caller, Player};
use crate::club::{self, directory};
use crate::id::{ClubId, PlayerId, TeamId, TournamentId};
use crate::platform::rate::{self, Key, Meter};
use crate::platform::time_zone;
use crate::platform::write::Write;
use crate::privacy::deletion::is_deleted;
use crate::tournament::edit::Edit;
use crate::tournament::roster::teams::{self, Entrant, Entry};
use crate::tournament::store::find;
use crate::tournament::{
    CheckIn, Facts, Header, Kind, MvpRule, NewStage, PlayedHere, Settings, Station, StationMode,
    Status, Tournament, Visibility,
};
use crate::{App, Error, Result};

#[derive(Debug, Clone)]
pub struct NewTournament {
    pub name: String,
    /// A club of which the caller is staff.
    pub club: Option<ClubId>,
    pub stages: Vec<NewStage>,
    /// Whatever is left out here has its default.
    pub settings: Settings,
}

#[derive(Debug, Clone, Default)]
pub struct CopyOptions {
    /// Left out, the same name.
    pub name: Option<String>,
    /// Left out, a week after the original's start time.
    pub starts_at: Option<DateTime<Utc>>,
    pub include_teams: bool,
}

#[crate::boxed]
pub async fn create(app: &App, caller: &Caller, new: NewTournament) -> Result<Arc<Tournament>> {
    let settings = Settings { name: Some(new.name), ..new.settings };
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let players = account::hold_players(&write, session, []).await?;
    let club = held(&write, caller, new.club).await?;
    let mut edit =
        insert(write, players[&session.player].clone(), settings, Vec::new(), club).await?;
    edit.replan(plan::checked(new.stages)?).await?;
    rate::take(app, Meter::Tournaments, Key::Player(edit.tournament.header.creator_id), 1).await?;
    edit.commit(Kind::Created).await
}

/// A new tournament with the settings, stations and organisers of one that the caller organises.
#[crate::boxed]
pub async fn copy(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    options: CopyOptions,
) -> Result<Arc<Tournament>> {
    let session = caller.signed_in()?;
    let player = session.player;
    let original = find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    original.require_organiser(caller, "tournament")?;

    let Header { name, description, starts_at, score_unit, .. } = Header::clone(&original.header);
    // Registration and check-in keep their distance from the start.
    let zone = &original.header.time_zone;
    let new_start = options.starts_at.or(starts_at.map(|time| time_zone::week_after(zone, time)));
    let shift = new_start.zip(starts_at).map_or(TimeDelta::weeks(1), |(new, old)| new - old);
    let check_in = CheckIn::of(&original.header).map(|it| CheckIn {
        opens_at: it.opens_at + shift,
        closes_at: it.closes_at.map(|end| end + shift),
        ..it
    });
    let settings = Settings {
        max_teams: Some(original.header.max_teams),
        registration_closes_at: Some(original.header.registration_closes_at.map(|end| end + shift)),
        is_invitational: Some(original.header.is_invitational),
        lfg_enabled: Some(original.header.lfg_enabled),
        check_in: Some(check_in),
        check_in_opens_at: None,
        name: options.name.or(Some(name)),
        description: Some(description),
        starts_at: Some(new_start),
        time_zone: Some(zone.clone()),
        visibility: Some(original.header.visibility),
        score_unit: Some(score_unit),
        recaps_enabled: Some(original.header.recaps_enabled),
        mvp_rule: Some(original.header.mvp_rule),
        min_team_size: Some(original.header.min_team_size),
        max_team_size: Some(original.header.max_team_size),
        self_reporting: Some(original.header.self_reporting),
        station_mode: Some(original.header.station_mode),
        played_here: Some(PlayedHere::of(&original.header)),
    };
    let teams = original.teams.iter().map(|(_, team)| team).filter(|_| options.include_teams);
    let teams: Vec<_> = teams.collect();
    let claimed = teams.iter().flat_map(|team| &team.members).filter(|it| it.claim_code.is_none());
    let people: Vec<_> =
        original.organisers.iter().chain(claimed.map(|it| &it.player)).map(|it| it.id).collect();

    // Read again under lock, because a name may have changed since the original was read.
    let write = Write::begin(app).await?;
    let mut players = account::hold_players(&write, session, people.clone()).await?;
    players.retain(|&id, _| !is_deleted(app, id));
    let club = held(&write, caller, original.header.club_id).await?;
    let others = original.organisers.iter().filter_map(|it| players.get(&it.id)).cloned().collect();
    // An organiser can enter only the people whom `add_teams` would let them enter, and themself.
    let listed = match original.header.club_id {
        Some(club) => directory::players_of(&write, club, &people).await?,
        None => HashSet::new(),
    };
    players.retain(|id, _| *id == player || listed.contains(id));
    let mut edit = insert(write, players[&player].clone(), settings, others, club).await?;
    edit.replan(original.plans()).await?;
    edit.stations().extend(original.stations.iter().map(|it| Station::new(app, it.name.clone())));
    let entries = teams.iter().map(|team| entry(app, team, &players));
    let entries = entries.filter(|entry| !entry.entrants.is_empty()).collect();
    let added = fill(&mut edit, player, entries).await?;
    edit.commit(Facts::about_teams(Kind::Created, added)).await
}

/// Counts a new tournament against its creator and gives it its teams, or does neither.
pub(crate) async fn fill(
    edit: &mut Edit<'_>,
    creator: PlayerId,
    entries: Vec<Entry>,
) -> Result<Vec<TeamId>> {
    let (app, key) = (edit.write.app, Key::Player(creator));
    rate::take(app, Meter::Tournaments, key.clone(), 1).await?;
    let added = teams::enter(edit, creator, entries).await;
    if added.is_err() {
        rate::give_back(app, Meter::Tournaments, &key, 1).await;
    }
    added
}

/// Those in `players` stay themselves. The other names are typed in afresh, unless their player has been deleted.
fn entry(
    app: &App,
    team: &crate::tournament::Team,
    players: &HashMap<PlayerId, Arc<Player>>,
) -> Entry {
    let entrant = |member: &crate::tournament::Member| match players.get(&member.player.id) {
        Some(player) => Entrant::Known(player.clone()),
        None => Entrant::TypedIn(member.player.name.clone()),
    };
    Entry {
        name: team.name.clone(),
        avatar_url: team.avatar_url.clone(),
        entrants: team
            .members
            .iter()
            .filter(|it| !is_deleted(app, it.player.id))
            .map(entrant)
            .collect(),
    }
}

/// A club with its staff, among whom the caller must be.
pub(crate) async fn held(
    write: &Write<'_>,
    caller: &Caller,
    club: Option<ClubId>,
) -> Result<Option<(ClubId, Vec<PlayerId>)>> {
    let Some(club) = club else { return Ok(None) };
    Ok(Some((club, club::hold(write, caller, club).await?)))
}

/// A tournament that has yet to be given its stages.
pub(crate) async fn insert(
    write: Write<'_>,
    creator: Arc<Player>,
    settings: Settings,
    others: Vec<Arc<Player>>,
    club: Option<(ClubId, Vec<PlayerId>)>,
) -> Result<Edit<'_>> {
    let app = write.app;
    account::may_create(&write, creator.id).await?;

    let zone = account::time_zone_of(&write.txn, creator.id).await?;
    let mut tournament = blank(app, creator.clone(), zone);
    settings.apply(tournament.header_mut())?;
    if let Some((club, staff)) = club {
        (tournament.header_mut().club_id, tournament.club_staff) = (Some(club), Arc::new(staff));
    }
    for other in others.into_iter().filter(|other| other.id != creator.id) {
        tournament.push_organiser(other);
    }

    let (tournament_id, created_at) = (tournament.id(), tournament.header.created_at);
    let organisers: Vec<_> = (0..)
        .zip(tournament.organisers.iter())
        .map(|(order, player)| organiser::Model {
            tournament_id,
            player_id: player.id,
            added_at: created_at + TimeDelta::microseconds(order),
            has_acted: player.id == creator.id,
        })
        .collect();
    write.insert(tournament::Entity, [Header::clone(&tournament.header)]).await?;
    write.insert(organiser::Entity, organisers).await?;
    Ok(Edit::new(write, tournament, Some(creator.id)))
}

/// A tournament with every default, which has yet to be given a name.
fn blank(app: &App, creator: Arc<Player>, time_zone: String) -> Tournament {
    let header = Header {
        id: app.new_id(),
        creator_id: creator.id,
        club_id: None,
        name: String::new(),
        search_name: String::new(),
        description: None,
        starts_at: None,
        time_zone,
        visibility: Visibility::Public,
        min_team_size: 1,
        max_team_size: 2,
        max_teams: None,
        registration_closes_at: None,
        is_invitational: false,
        lfg_enabled: true,
        lfg_changed_at: None,
        check_in_opens_at: None,
        check_in_closes_at: None,
        check_in_required: false,
        self_reporting: false,
        station_mode: StationMode::Manual,
        game_variant: None,
        move_limit_seconds: None,
        no_show_seconds: None,
        score_unit: "points".into(),
        recaps_enabled: true,
        mvp_rule: MvpRule::BestRecord,
        status: Status::Registration,
        team_count: 0,
        sequence: 0,
        revision: 0,
        created_at: app.clock.now(),
        started_at: None,
        ended_at: None,
        first_completed_at: None,
        champion_id: None,
        idempotency_key: None,
        request_hash: None,
    };
    Tournament {
        header: Arc::new(header),
        organisers: Arc::new(vec![creator]),
        idle_organisers: Arc::default(),
        club_staff: Arc::default(),
        teams: Arc::default(),
        queue: Default::default(),
        stages: Arc::default(),
        stations: Arc::default(),
        draw: None,
    }
}
