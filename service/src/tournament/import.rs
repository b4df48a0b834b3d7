//! Teams from a spreadsheet, and a finished tournament from Challonge.

use std::collections::HashSet;
use std::io::Read;
use std::sync::Arc;

use podium_interchange::challonge;
use podium_sheet::TeamRow;

use super::create::{fill, held, insert};
use super::teams::{self, Entrant, Entry};
use super::{
    Draw, Edit, Facts, Header, Kind, Settings, Status, Tournament, Visibility, find, valid_time,
};
use crate::account::{self, Caller};
use crate::id::{ClubId, TournamentId};
use crate::write::Write;
use crate::{App, Error, Remark, Result, import, text};

#[derive(Debug, Clone, Default)]
pub struct TeamReport {
    pub added: usize,
    pub duplicates: Vec<Remark>,
    pub errors: Vec<Remark>,
}

/// The good rows take the next seeds together, or none does.
pub async fn import_teams(
    app: &App,
    caller: &Caller,
    id: TournamentId,
    file: impl Read + Send + 'static,
) -> Result<(Arc<Tournament>, TeamReport)> {
    let typist = caller.signed_in()?.player;
    let seen = find(app, caller, id).await?.ok_or(Error::NotFound("tournament"))?;
    seen.require_organiser(caller, "tournament")?;
    let rows = import::read(app, file, podium_sheet::read_teams).await?;

    let mut edit = Edit::by_organiser(app, caller, id).await?;
    edit.require(&[Status::Registration], "add teams")?;
    let tournament = edit.tournament.clone();
    let sorting = tokio::task::spawn_blocking(move || sort(&tournament, rows));
    let (entries, report) = sorting.await.map_err(Error::internal)?;
    if entries.is_empty() {
        return Ok((edit.tournament.into(), report));
    }
    edit.tournament.require_room_for(entries.len())?;
    let added = teams::enter(&mut edit, typist, entries).await?;
    Ok((edit.commit(Facts::about_teams(Kind::TeamsAdded, added)).await?, report))
}

fn sort(tournament: &Tournament, rows: Vec<TeamRow>) -> (Vec<Entry>, TeamReport) {
    let known = tournament.teams.iter().map(|(_, team)| text::caseless(&team.name));
    let mut names: HashSet<String> = known.collect();
    let (mut entries, mut report) = (Vec::new(), TeamReport::default());
    for row in rows {
        let (line, entry) = match row {
            TeamRow::Bad { line, message } => (line, Err(message)),
            TeamRow::Team(team) => {
                (team.line, entry(&tournament.header, team).map_err(|it| it.to_string()))
            }
        };
        match entry {
            Err(message) => report.errors.push(Remark { line, message }),
            Ok(entry) if names.insert(text::caseless(&entry.name)) => entries.push(entry),
            Ok(Entry { name, .. }) => {
                let message = format!("“{name}” is in the tournament, or elsewhere in the file.");
                report.duplicates.push(Remark { line, message });
            }
        }
    }
    report.added = entries.len();
    report.errors.sort_by_key(|remark| remark.line);
    report.duplicates.sort_by_key(|remark| remark.line);
    (entries, report)
}

/// A team without players has one, named like it.
fn entry(header: &Header, team: podium_sheet::Team) -> Result<Entry> {
    let name = text::name("team", &team.name)?;
    let avatar_url = team.avatar_url.map(|url| text::web_url("avatar", &url)).transpose()?;
    let (size, min, max) = (team.players.len() as i32, header.min_team_size, header.max_team_size);
    if size > 0 && !(min..=max).contains(&size) {
        let problem = format!("names {size}, and a team here has at least {min} and at most {max}");
        return Err(Error::invalid("players", problem));
    }
    let players = if size > 0 { team.players } else { vec![name.clone()] };
    let entrants = players.iter().map(|player| text::name("player", player).map(Entrant::TypedIn));
    Ok(Entry { name, avatar_url, entrants: entrants.collect::<Result<_>>()? })
}

/// Makes a complete tournament. Each participant is a team with one typed-in name, which its
/// person can claim.
pub async fn import_challonge(
    app: &App,
    caller: &Caller,
    club: Option<ClubId>,
    visibility: Visibility,
    file: impl Read + Send + 'static,
) -> Result<Arc<Tournament>> {
    let (session, now) = (caller.signed_in()?, app.clock.now());
    let past = import::read(app, file, move |bytes| challonge::read(bytes, now)).await?;
    let time = |time: Option<_>| valid_time("file", time?).ok();
    let (started_at, ended_at) = (time(past.started_at), time(past.ended_at));
    let description = past.description.map(|it| fitted(&it, text::MAX_DESCRIPTION, "\n\t"));
    let settings = Settings {
        name: Some(name_or(past.name.as_deref(), || "Imported from Challonge".into())),
        description: Some(description),
        starts_at: Some(started_at),
        visibility: Some(visibility),
        ..Settings::default()
    };
    let entries = (1..).zip(&past.teams).map(|(seed, name)| {
        let name = name_or(Some(name), || format!("Team {seed}"));
        Entry { entrants: vec![Entrant::TypedIn(name.clone())], name, avatar_url: None }
    });
    let entries = entries.collect();

    let write = Write::begin(app).await?;
    let creator = account::hold_players(&write, session, []).await?[&session.player].clone();
    let club = held(&write, caller, club).await?;
    let mut edit = insert(write, creator, settings, Vec::new(), club).await?;
    edit.replan(past.competition.brackets().iter().map(|it| (None, it.plan().clone())).collect())
        .await?;
    let added = fill(&mut edit, session.player, entries).await?;
    edit.happened(Facts::about_teams(Kind::Created, added));
    edit.set_draw(Some(Draw::fresh(app, past.competition)));
    let header = edit.tournament.header_mut();
    (header.started_at, header.ended_at) = (started_at.or(ended_at), ended_at.or(started_at));
    edit.commit(Facts { is_redrawn: true, ..Kind::Started.into() }).await
}

/// A past event can't be put right at its source, so its names are made to fit.
fn name_or(name: Option<&str>, otherwise: impl FnOnce() -> String) -> String {
    let name = fitted(name.unwrap_or_default(), text::MAX_NAME, "");
    text::name("name", &name).unwrap_or_else(|_| otherwise())
}

/// At most `most` characters, with a space for each control character that is not `kept`.
fn fitted(text: &str, most: usize, kept: &str) -> String {
    let is_banned =
        |c: char| (c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) && !kept.contains(c);
    text.trim().chars().take(most).map(|c| if is_banned(c) { ' ' } else { c }).collect()
}
