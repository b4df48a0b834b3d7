//! Importing a finished tournament from Challonge or start.gg.

use std::fs::File;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use itertools::Itertools;
use podium_bracket::Competition;
use podium_entity::tournament::{Column, Entity};
use podium_interchange::{Imported, challonge};
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use sha2::{Digest, Sha256};

use super::create::{add_initial_teams, insert, lock_club};
use crate::club::directory::{NameChoice, Regulars};
use crate::id::ClubId;
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::time_zone::{self, valid_time};
use crate::platform::{aggregate, import, text};
use crate::tournament::roster::teams::{CheckedTeam, NewMember};
use crate::tournament::{
    Draw, Facts, Header, Kind, MAX_TEAM_SIZE, Settings, Tournament, Visibility, set, set_if,
};
use crate::{App, Caller, Error, Result, account};

/// A finished tournament that has been read from a file and is ready to be stored. Reading changes
/// nothing, so a dry run shows this value and stops.
#[derive(Debug)]
pub struct PastTournament {
    pub name: String,
    pub visibility: Visibility,
    pub time_zone: String,
    pub started_at: Option<DateTime<Utc>>,
    /// The participants who are left out, because they never played.
    pub absentees: Vec<String>,
    /// How many matches are left out, because they were for fifth place or below.
    pub minor_matches: usize,
    description: Option<String>,
    ended_at: Option<DateTime<Utc>>,
    /// The teams' names, by seed.
    teams: Vec<String>,
    /// The names of each team's players.
    rosters: Vec<Vec<String>>,
    /// Identifies the event, by its id at its site or else by its contents.
    source: String,
    competition: Competition,
}

impl PastTournament {
    /// The teams' names, best first.
    pub fn ranking(&self) -> Vec<String> {
        let standings = self.competition.standings();
        standings.iter().map(|it| self.teams[it.team.index()].clone()).collect()
    }

    /// The players' names, except for any that two of them share. Nobody can tell who those are.
    pub(crate) fn player_names(&self) -> Vec<String> {
        let mut names = self.rosters.concat();
        let counts = names.iter().map(|name| text::caseless(name)).counts();
        names.retain(|name| counts[&text::caseless(name)] == 1);
        names
    }

    /// The time that the tournament is stored as having started.
    pub(crate) fn date(&self) -> Option<DateTime<Utc>> {
        self.started_at.or(self.ended_at)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.source == other.source
    }

    /// Whether a tournament is this event. One whose source is unknown is compared by name and start.
    pub(crate) fn is_stored_as(&self, header: &Header) -> bool {
        let start = self.date();
        match &header.source {
            Some(source) => *source == self.source,
            None => header.name == self.name && start.is_some() && header.started_at == start,
        }
    }

    fn new(past: Imported, own_zone: &str) -> Self {
        let time = |time: Option<_>| valid_time("file", time?).ok();
        let (started_at, ended_at) = (time(past.started_at), time(past.ended_at));
        let team = |(seed, name): (u32, &String)| name_or(Some(name), || format!("Team {seed}"));
        let teams = Vec::from_iter((1..).zip(&past.teams).map(team));
        let rosters = teams.iter().zip(&past.rosters).map(|(team, players)| {
            let players = players.iter().take(MAX_TEAM_SIZE);
            let players = Vec::from_iter(players.map(|it| name_or(Some(it), || team.clone())));
            if players.is_empty() { vec![team.clone()] } else { players }
        });
        let source = past.source.unwrap_or_else(|| {
            let ranking = Vec::from_iter(past.competition.standings().iter().map(|it| it.team.0));
            let contents = serde_json::json!([past.name, started_at, ended_at, teams, ranking]);
            hex::encode(Sha256::digest(contents.to_string()))
        });
        Self {
            name: name_or(past.name.as_deref(), || "Imported from Challonge".into()),
            visibility: if past.is_private { Visibility::Private } else { Visibility::Public },
            time_zone: match past.utc_offset.zip(started_at.or(ended_at)) {
                Some((offset, time)) => time_zone::with_offset(own_zone, offset, time),
                None => own_zone.to_owned(),
            },
            started_at,
            absentees: past.absentees.iter().map(|it| sanitised(it, text::MAX_NAME, "")).collect(),
            minor_matches: past.minor_matches,
            description: past.description.map(|it| sanitised(&it, text::MAX_DESCRIPTION, "\n\t")),
            ended_at,
            rosters: rosters.collect(),
            teams,
            source,
            competition: past.competition,
        }
    }
}

#[crate::boxed]
pub async fn read_challonge(
    app: &App,
    caller: &Caller,
    files: Vec<File>,
) -> Result<PastTournament> {
    let own_zone = account::time_zone_of(&app.db.reader, caller.signed_in()?.player).await?;
    let now = app.clock.now();
    let past = import::read(app, caller, files, move |files| challonge::read(files, now)).await?;
    Ok(PastTournament::new(past, &own_zone))
}

/// Reads every event in a mix of both sites' files. Each comes with the indexes of its files, and
/// one that can't be read is replaced by the reason.
pub(crate) async fn read_past(
    app: &App,
    caller: &Caller,
    files: Vec<File>,
) -> Result<Vec<(Vec<usize>, Result<PastTournament, String>)>> {
    let own_zone = account::time_zone_of(&app.db.reader, caller.signed_in()?.player).await?;
    let now = app.clock.now();
    import::read(app, caller, files, move |files| {
        let found = podium_interchange::read_all(files, now).into_iter().map(|found| {
            let past = found.event.map(|past| PastTournament::new(past, &own_zone));
            (found.files, past.map_err(|refusal| refusal.to_string()))
        });
        Ok::<_, Error>(found.collect())
    })
    .await
}

/// Stores a past tournament as a complete one, with its players as typed names. If the club has that
/// event already, or the caller has used the idempotency `key` before, the earlier tournament is
/// returned.
#[crate::boxed]
pub async fn import_past(
    app: &App,
    caller: &Caller,
    club: Option<ClubId>,
    visibility: Option<Visibility>,
    past: PastTournament,
    choices: &[NameChoice],
    key: Option<&str>,
) -> Result<Arc<Tournament>> {
    let session = caller.signed_in()?;
    let request = (&past.name, past.started_at, &past.teams, club, visibility.map(|it| it as u8));
    let retry = key.map(|key| IdempotencyKey::new(key, &request)).transpose()?;
    let (write, regulars) =
        Regulars::begin(app, caller, club, past.player_names(), choices, &[]).await?;
    // A retry waits for the original request at the club's lock, or else at the player's.
    if club.is_none() {
        account::lock_player(&write, session).await?;
    }
    let creator = account::lock_players_shared(&write, session, []).await?[&session.player].clone();
    let club = lock_club(&write, caller, club).await?;
    if let Some(retry) = &retry {
        let own = Entity::find().filter(Column::CreatorId.eq(session.player));
        let first = own.filter(Column::IdempotencyKey.eq(&retry.key)).one(&write.txn).await?;
        if let Some(first) = first {
            retry.require_same(first.request_hash.as_deref())?;
            return aggregate::lock_shared(&write, first.id).await;
        }
    }
    if let Some((club, _)) = &club {
        let alike = Column::Source.eq(&past.source).or(Column::Name.eq(&past.name));
        let alike = Entity::find().filter(Column::ClubId.eq(*club)).filter(alike).all(&write.txn);
        if let Some(first) = alike.await?.iter().find(|header| past.is_stored_as(header)) {
            return aggregate::lock_shared(&write, first.id).await;
        }
    }

    let PastTournament { started_at, ended_at, .. } = past;
    let largest = past.rosters.iter().map(|roster| roster.len() as i32).max();
    let settings = Settings {
        name: set(past.name),
        description: set(past.description),
        starts_at: set(started_at),
        time_zone: set(past.time_zone),
        visibility: set(visibility.unwrap_or(past.visibility)),
        max_team_size: set_if(largest.filter(|&size| size > 1)),
        ..Settings::default()
    };
    let checked_teams = past.teams.into_iter().zip(past.rosters).map(|(name, roster)| {
        let members = roster.into_iter().map(NewMember::TypedIn).collect();
        CheckedTeam { name, avatar_url: None, members }
    });
    let mut edit = insert(write, creator, settings, Vec::new(), club).await?;
    edit.regulars = regulars;
    edit.replan(past.competition.brackets().iter().map(|it| (None, it.plan().clone())).collect())
        .await?;
    let added = add_initial_teams(&mut edit, session.player, checked_teams.collect()).await?;
    edit.add_event(Facts::about_teams(Kind::Created, added));
    edit.set_draw(Some(Draw::fresh(app, past.competition)));
    let header = edit.tournament.header_mut();
    header.started_at = started_at.or(ended_at);
    header.ended_at = ended_at.or(started_at);
    header.source = Some(past.source);
    (header.idempotency_key, header.request_hash) = retry.map(|it| (it.key, it.hash)).unzip();
    edit.commit(Facts { is_redrawn: true, ..Kind::Started.into() }).await
}

/// Cleans up a name, and falls back on `otherwise` if it is still invalid. A bad name is not
/// refused, because a past tournament can't be corrected at its source.
fn name_or(name: Option<&str>, otherwise: impl FnOnce() -> String) -> String {
    let name = sanitised(name.unwrap_or_default(), text::MAX_NAME, "");
    text::name("name", &name).unwrap_or_else(|_| otherwise())
}

/// Cuts a text to `most` characters, and replaces each control character that is not in `kept` with
/// a space.
fn sanitised(text: &str, most: usize, kept: &str) -> String {
    let is_banned =
        |c: char| (c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) && !kept.contains(c);
    text.trim().chars().take(most).map(|c| if is_banned(c) { ' ' } else { c }).collect()
}

impl From<challonge::Error> for Error {
    fn from(refusal: challonge::Error) -> Self {
        match refusal {
            challonge::Error::TooLarge(limit) => Self::LimitExceeded(limit),
            other => import::unreadable(&other.to_string()),
        }
    }
}
