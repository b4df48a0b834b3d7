//! Importing many past tournaments into a club, and into one of its seasons.

use std::fs::File;

use chrono::{DateTime, Utc};
use podium_entity::tournament::{Column, Entity};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};

use super::{AnyTournamentId, add_tournament, find};
use crate::club::directory::{self, NameChoice, NameLink};
use crate::club::{self, Role};
use crate::id::{ClubId, SeasonId, TournamentId};
use crate::platform::rate::{self, Key, Limit};
use crate::tournament::{self, PastTournament, Visibility};
use crate::{App, Caller, Error, Result};

/// This many imported events count as one new tournament against the daily limit, so that bringing in
/// a series' past leaves room for tonight.
const EVENTS_PER_TOURNAMENT: usize = 10;

#[derive(Debug, Clone)]
pub struct EventImport {
    pub club: ClubId,
    pub season: Option<SeasonId>,
    /// `None` makes each tournament private if it was private at its source, and otherwise public.
    pub visibility: Option<Visibility>,
    pub choices: Vec<NameChoice>,
    pub is_dry_run: bool,
}

/// What became of one event, or in a dry run what would.
#[derive(Debug)]
pub struct ImportedEvent {
    /// The indexes of the files that the event was in.
    pub files: Vec<usize>,
    pub outcome: ImportOutcome,
    pub name: Option<String>,
    pub started_at: Option<DateTime<Utc>>,
    /// The teams' names, best first.
    pub ranking: Vec<String>,
}

/// The ids are `None` in a dry run, for a tournament that doesn't exist yet.
#[derive(Debug)]
pub enum ImportOutcome {
    Imported(Option<TournamentId>),
    Duplicate(Option<TournamentId>),
    /// Holds the reason.
    Refused(String),
}

/// Imports the events in some files, oldest first and each in a commit of its own. An event that
/// can't be read is refused alone. One that the club has already is only added to the season, so an
/// import that was cut short can simply be sent again.
///
/// Also returns what each name in the new events stands for.
#[crate::boxed]
pub async fn import(
    app: &App,
    caller: &Caller,
    files: Vec<File>,
    request: EventImport,
) -> Result<(Vec<ImportedEvent>, Vec<NameLink>)> {
    let EventImport { club, season, visibility, mut choices, is_dry_run } = request;
    club::require_role(app, caller, club, Role::Staff).await?;
    if let Some(season) = season {
        let own = find(app, season).await?.filter(|it| it.club == club);
        own.ok_or(Error::NotFound("season in this club"))?;
    }
    let mut found = tournament::read_past(app, caller, files).await?;
    found.sort_by_key(|(_, past)| past.as_ref().ok().map(PastTournament::date));

    let stored = Entity::find().filter(Column::ClubId.eq(club)).all(&app.db.reader).await?;
    let mut new: Vec<&PastTournament> = Vec::new();
    let mut outcomes = Vec::new();
    for (_, past) in &found {
        outcomes.push(match past {
            Err(refusal) => ImportOutcome::Refused(refusal.clone()),
            Ok(past) => match stored.iter().find(|header| past.is_stored_as(header)) {
                Some(header) => ImportOutcome::Duplicate(Some(header.id)),
                None if new.iter().any(|it| it.is_same(past)) => ImportOutcome::Duplicate(None),
                None => {
                    new.push(past);
                    ImportOutcome::Imported(None)
                }
            },
        });
    }
    let names = new.iter().flat_map(|past| past.player_names()).collect();
    let links = directory::recognise(app, club, names, &choices).await?;
    if !is_dry_run {
        directory::require_clear(&links, |_| false)?;
        // Two new names may be much alike. Whichever is added second must not become a question.
        let known =
            links.iter().map(|it| NameChoice { name: it.name.clone(), player: it.player() });
        choices = known.collect();
    }

    let (mut events, mut imported) = (Vec::new(), 0);
    for ((files, past), mut outcome) in found.into_iter().zip(outcomes) {
        let past = past.ok();
        let (name, started_at) = past.as_ref().map(|it| (it.name.clone(), it.date())).unzip();
        let ranking = past.as_ref().map(PastTournament::ranking).unwrap_or_default();
        if let (ImportOutcome::Imported(_), Some(past), false) = (&outcome, past, is_dry_run) {
            let added =
                tournament::import_past(app, caller, Some(club), visibility, past, &choices, None);
            outcome = match added.await {
                Ok(added) => {
                    if imported % EVENTS_PER_TOURNAMENT != 0 {
                        let key = Key::Player(caller.signed_in()?.player);
                        rate::give_back(app, Limit::Tournaments, &key, 1).await;
                    }
                    imported += 1;
                    let members = added.teams.iter().flat_map(|(_, team)| team.claimed_members());
                    directory::note_new_entries(&mut choices, members.map(|it| &*it.player));
                    ImportOutcome::Imported(Some(added.id()))
                }
                Err(fault @ (Error::Unavailable(_) | Error::Internal(_))) => return Err(fault),
                Err(refusal) => ImportOutcome::Refused(refusal.to_string()),
            };
        }
        if let ImportOutcome::Imported(Some(id)) | ImportOutcome::Duplicate(Some(id)) = outcome
            && let Some(season) = season.filter(|_| !is_dry_run)
        {
            add_tournament(app, caller, season, AnyTournamentId::Bracket(id), None).await?;
        }
        events.push(ImportedEvent {
            files,
            outcome,
            name,
            started_at: started_at.flatten(),
            ranking,
        });
    }
    Ok((events, links))
}
