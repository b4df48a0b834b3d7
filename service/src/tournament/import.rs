//! Importing a finished tournament from Challonge.

use std::io::Read;
use std::sync::Arc;

use podium_interchange::challonge;

use super::create::{fill, held, insert};
use super::teams::{Entrant, Entry};
use super::{Draw, Facts, Kind, Settings, Tournament, Visibility, valid_time};
use crate::account::{self, Caller};
use crate::id::ClubId;
use crate::write::Write;
use crate::{App, Result, import, text};

/// Makes a complete tournament. Each participant is a team with one typed-in name, which its
/// person can claim.
pub async fn import_challonge(
    app: &App,
    caller: &Caller,
    club: Option<ClubId>,
    visibility: Option<Visibility>,
    files: Vec<impl Read + Send + 'static>,
) -> Result<Arc<Tournament>> {
    let (session, now) = (caller.signed_in()?, app.clock.now());
    let past = import::read(app, files, move |files| challonge::read(files, now)).await?;
    let time = |time: Option<_>| valid_time("file", time?).ok();
    let (started_at, ended_at) = (time(past.started_at), time(past.ended_at));
    let description = past.description.map(|it| fitted(&it, text::MAX_DESCRIPTION, "\n\t"));
    let settings = Settings {
        name: Some(name_or(past.name.as_deref(), || "Imported from Challonge".into())),
        description: Some(description),
        starts_at: Some(started_at),
        visibility: visibility.or(past.is_private.then_some(Visibility::Private)),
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
