//! Importing a finished tournament from Challonge.

use std::fs::File;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use podium_bracket::Competition;
use podium_entity::tournament::{Column, Entity};
use podium_interchange::challonge;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::create::{add_initial_teams, insert, lock_club};
use crate::id::ClubId;
use crate::platform::idempotency::IdempotencyKey;
use crate::platform::time_zone::{self, valid_time};
use crate::platform::write::Write;
use crate::platform::{aggregate, import, text};
use crate::tournament::roster::teams::{CheckedTeam, NewMember};
use crate::tournament::{Draw, Facts, Kind, Settings, Tournament, Visibility, set};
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
    competition: Competition,
}

impl PastTournament {
    /// The teams' names, best first.
    pub fn ranking(&self) -> Vec<String> {
        let standings = self.competition.standings();
        standings.iter().map(|it| self.teams[it.team.index()].clone()).collect()
    }
}

#[crate::boxed]
pub async fn read_challonge(
    app: &App,
    caller: &Caller,
    files: Vec<File>,
) -> Result<PastTournament> {
    let session = caller.signed_in()?;
    let now = app.clock.now();
    let past = import::read(app, caller, files, move |files| challonge::read(files, now)).await?;
    let time = |time: Option<_>| valid_time("file", time?).ok();
    let started_at = time(past.started_at);
    let ended_at = time(past.ended_at);
    let own_zone = account::time_zone_of(&app.db.reader, session.player).await?;
    let team = |(seed, name): (u32, &String)| name_or(Some(name), || format!("Team {seed}"));
    Ok(PastTournament {
        name: name_or(past.name.as_deref(), || "Imported from Challonge".into()),
        visibility: if past.is_private { Visibility::Private } else { Visibility::Public },
        time_zone: match past.utc_offset.zip(started_at.or(ended_at)) {
            Some((offset, time)) => time_zone::with_offset(&own_zone, offset, time),
            None => own_zone,
        },
        started_at,
        absentees: past.absentees.iter().map(|it| sanitised(it, text::MAX_NAME, "")).collect(),
        minor_matches: past.minor_matches,
        description: past.description.map(|it| sanitised(&it, text::MAX_DESCRIPTION, "\n\t")),
        ended_at,
        teams: (1..).zip(&past.teams).map(team).collect(),
        competition: past.competition,
    })
}

/// Stores a past tournament as a complete one. Each participant becomes a team with one typed-in
/// name, which that person can claim. If the caller has used the idempotency `key` before, the
/// tournament from that request is returned.
#[crate::boxed]
pub async fn import_past(
    app: &App,
    caller: &Caller,
    club: Option<ClubId>,
    visibility: Option<Visibility>,
    past: PastTournament,
    key: Option<&str>,
) -> Result<Arc<Tournament>> {
    let session = caller.signed_in()?;
    let request = (&past.name, past.started_at, &past.teams, club, visibility.map(|it| it as u8));
    let retry = key.map(|key| IdempotencyKey::new(key, &request)).transpose()?;
    let PastTournament { started_at, ended_at, .. } = past;
    let settings = Settings {
        name: set(past.name),
        description: set(past.description),
        starts_at: set(started_at),
        time_zone: set(past.time_zone),
        visibility: set(visibility.unwrap_or(past.visibility)),
        ..Settings::default()
    };
    let checked_team = |name: String| CheckedTeam {
        members: vec![NewMember::TypedIn(name.clone())],
        name,
        avatar_url: None,
    };
    let checked_teams = past.teams.into_iter().map(checked_team).collect();

    let write = Write::begin(app).await?;
    // Locking the player makes a retry wait until the original request has finished.
    let creator = Arc::new(account::lock_player(&write, session).await?.into());
    if let Some(retry) = &retry {
        let own = Entity::find().filter(Column::CreatorId.eq(session.player));
        let first = own.filter(Column::IdempotencyKey.eq(&retry.key)).one(&write.txn).await?;
        if let Some(first) = first {
            retry.require_same(first.request_hash.as_deref())?;
            return aggregate::lock_shared(&write, first.id).await;
        }
    }
    let club = lock_club(&write, caller, club).await?;
    let mut edit = insert(write, creator, settings, Vec::new(), club).await?;
    edit.replan(past.competition.brackets().iter().map(|it| (None, it.plan().clone())).collect())
        .await?;
    let added = add_initial_teams(&mut edit, session.player, checked_teams).await?;
    edit.add_event(Facts::about_teams(Kind::Created, added));
    edit.set_draw(Some(Draw::fresh(app, past.competition)));
    let header = edit.tournament.header_mut();
    header.started_at = started_at.or(ended_at);
    header.ended_at = ended_at.or(started_at);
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
