//! Creating a tournament, from scratch or as a copy of another.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use podium_entity::{organiser, tournament};

use super::plan;
use super::settings::{self, set};
use crate::account::{self, Player, is_deleted};
use crate::club;
use crate::id::{ClubId, PlayerId, TeamId, TournamentId};
use crate::platform::rate::{self, Key, Limit};
use crate::platform::time_zone;
use crate::platform::write::Write;
use crate::tournament::edit::Edit;
use crate::tournament::roster::teams::{self, CheckedTeam, NewMember};
use crate::tournament::{Facts, Header, Kind, NewStage, Settings, Station, Tournament};
use crate::tournament::{find, known_to};
use crate::{App, Caller, Error, Result};

#[derive(Debug, Clone)]
pub struct NewTournament {
    pub name: String,
    /// A club of which the caller is staff.
    pub club: Option<ClubId>,
    pub stages: Vec<NewStage>,
    /// A setting that is not set here gets its default.
    pub settings: Settings,
}

#[derive(Debug, Clone, Default)]
pub struct CopyOptions {
    /// Defaults to the original's name.
    pub name: Option<String>,
    /// Defaults to a week after the original's start time.
    pub starts_at: Option<DateTime<Utc>>,
    pub include_teams: bool,
}

#[crate::boxed]
pub async fn create(app: &App, caller: &Caller, new: NewTournament) -> Result<Arc<Tournament>> {
    let settings = Settings { name: set(new.name), ..new.settings };
    let session = caller.signed_in()?;
    let write = Write::begin(app).await?;
    let players = account::lock_players_shared(&write, session, []).await?;
    let club = lock_club(&write, caller, new.club).await?;
    let mut edit =
        insert(write, players[&session.player].clone(), settings, Vec::new(), club).await?;
    edit.replan(plan::checked(new.stages)?).await?;
    rate::take(app, Limit::Tournaments, Key::Player(edit.tournament.header.creator_id), 1).await?;
    edit.commit(Kind::Created).await
}

/// Creates a tournament with the settings, stages, stations and organisers of one that the caller
/// organises.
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

    let old = &*original.header;
    let week_later = old.starts_at.map(|time| time_zone::week_after(&old.time_zone, time));
    let new_start = options.starts_at.or(week_later);
    // Registration and check-in keep their distance from the start.
    let shift = new_start.zip(old.starts_at).map_or(TimeDelta::weeks(1), |(new, old)| new - old);
    let shifted = |time: Option<DateTime<Utc>>| set(time.map(|it| it + shift));
    let settings = Settings {
        name: set(options.name.unwrap_or_else(|| old.name.clone())),
        starts_at: set(new_start),
        registration_closes_at: shifted(old.registration_closes_at),
        check_in_opens_at: shifted(old.check_in_opens_at),
        check_in_closes_at: shifted(old.check_in_closes_at),
        ..Settings::from(old.clone())
    };
    let teams = original.teams.iter().map(|(_, team)| team).filter(|_| options.include_teams);
    let teams: Vec<_> = teams.collect();
    let claimed = teams.iter().flat_map(|team| &team.members).filter(|it| it.claim_code.is_none());
    let people: Vec<_> =
        original.organisers.iter().chain(claimed.map(|it| &it.player)).map(|it| it.id).collect();

    // The players are read again under lock, because a name may have changed since the original
    // tournament was read.
    let write = Write::begin(app).await?;
    let mut players = account::lock_players_shared(&write, session, people.clone()).await?;
    players.retain(|&id, _| !is_deleted(app, id));
    let club = lock_club(&write, caller, original.header.club_id).await?;
    let others = original.organisers.iter().filter_map(|it| players.get(&it.id)).cloned().collect();
    // The copy keeps only the caller and the players whom `add_teams` would let the caller add.
    // Everyone else becomes a typed-in name.
    let listed = match original.header.club_id {
        Some(club) => known_to(&write, club, &people).await?,
        None => HashSet::new(),
    };
    players.retain(|id, _| *id == player || listed.contains(id));
    let mut edit = insert(write, players[&player].clone(), settings, others, club).await?;
    edit.replan(original.plans()).await?;
    edit.stations().extend(original.stations.iter().map(|it| Station::new(app, it.name.clone())));
    let checked_teams = teams.iter().map(|team| checked_team(app, team, &players));
    let checked_teams =
        checked_teams.filter(|checked_team| !checked_team.members.is_empty()).collect();
    let added = add_initial_teams(&mut edit, player, checked_teams).await?;
    edit.commit(Facts::about_teams(Kind::Created, added)).await
}

/// Counts a new tournament against its creator's rate limit, and adds its teams. If the teams can't
/// be added, the tournament is not counted.
pub(crate) async fn add_initial_teams(
    edit: &mut Edit<'_>,
    creator: PlayerId,
    checked_teams: Vec<CheckedTeam>,
) -> Result<Vec<TeamId>> {
    let app = edit.write.app;
    let key = Key::Player(creator);
    rate::take(app, Limit::Tournaments, key.clone(), 1).await?;
    let added = teams::insert_teams(edit, creator, checked_teams).await;
    if added.is_err() {
        rate::give_back(app, Limit::Tournaments, &key, 1).await;
    }
    added
}

/// Copies a team. A member who is in `players` stays the same player, a deleted player is dropped,
/// and every other member becomes a new typed-in name.
fn checked_team(
    app: &App,
    team: &crate::tournament::Team,
    players: &HashMap<PlayerId, Arc<Player>>,
) -> CheckedTeam {
    let new_member = |member: &crate::tournament::Member| match players.get(&member.player.id) {
        Some(player) => NewMember::Known(player.clone()),
        None => NewMember::TypedIn(member.player.name.clone()),
    };
    CheckedTeam {
        name: team.name.clone(),
        avatar_url: team.avatar_url.clone(),
        members: team
            .members
            .iter()
            .filter(|it| !is_deleted(app, it.player.id))
            .map(new_member)
            .collect(),
    }
}

/// Takes a shared lock on the club, if there is one, and returns its id and its staff. Fails unless
/// the caller is one of the staff.
pub(crate) async fn lock_club(
    write: &Write<'_>,
    caller: &Caller,
    club: Option<ClubId>,
) -> Result<Option<(ClubId, Vec<PlayerId>)>> {
    let Some(club) = club else { return Ok(None) };
    Ok(Some((club, club::lock_shared(write, caller, club).await?)))
}

/// Inserts a tournament and its organisers, and returns an edit in which to add the stages.
pub(crate) async fn insert(
    write: Write<'_>,
    creator: Arc<Player>,
    settings: Settings,
    others: Vec<Arc<Player>>,
    club: Option<(ClubId, Vec<PlayerId>)>,
) -> Result<Edit<'_>> {
    let app = write.app;
    account::require_may_create(&write, creator.id).await?;

    let zone = account::time_zone_of(&write.txn, creator.id).await?;
    let mut tournament = blank(app, creator.clone(), zone);
    settings::apply(&settings, tournament.header_mut())?;
    if let Some((club, staff)) = club {
        tournament.header_mut().club_id = Some(club);
        tournament.club_staff = Arc::new(staff);
    }
    for other in others.into_iter().filter(|other| other.id != creator.id) {
        tournament.push_organiser(other);
    }

    let tournament_id = tournament.id();
    let created_at = tournament.header.created_at;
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

/// Builds a tournament that has the default settings and no name yet.
fn blank(app: &App, creator: Arc<Player>, time_zone: String) -> Tournament {
    let header = settings::defaults(app, creator.id, time_zone);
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
