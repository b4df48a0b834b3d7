//! Importing a club's past events.

use async_graphql::{Context, Enum, ID, List, Object, SimpleObject, Upload};
use podium_service::season::{self, EventImport, ImportOutcome};

use crate::club::{NameChoiceInput, NameLink, name_choices, name_links};
use crate::error::{Failure, Result};
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;
use crate::tournament::TournamentVisibility;

/// What became of some files' events, or in a dry run what would.
#[derive(SimpleObject)]
struct EventImportPayload {
    /// Those that can't be read, and then the others, oldest first.
    events: List<ImportedEvent>,
    /// What the names in the new events stood for: at most 1,000, with the unclear ones first.
    names: List<NameLink>,
}

/// What became of one event.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum EventImportStatus {
    /// It is a new tournament.
    Imported,
    /// The club has it already, or it is in an earlier file too.
    Duplicate,
    /// It can't be imported.
    Refused,
}

/// One event of an import.
#[derive(SimpleObject)]
struct ImportedEvent {
    /// The files that it was in.
    file_names: List<String>,
    /// What became of it.
    status: EventImportStatus,
    /// Why it was refused.
    message: Option<String>,
    /// Null if it can't be read, as are the next three.
    name: Option<String>,
    /// When it started.
    started_at: Option<DateTime>,
    /// How many teams played.
    team_count: Option<usize>,
    /// The first team in its standings.
    winner: Option<String>,
    /// The club's tournament for it.
    tournament_id: Option<ID>,
}

impl ImportedEvent {
    fn new(event: season::ImportedEvent, file_names: &[String]) -> Self {
        let (status, id, message) = match event.outcome {
            ImportOutcome::Imported(id) => (EventImportStatus::Imported, id, None),
            ImportOutcome::Duplicate(id) => (EventImportStatus::Duplicate, id, None),
            ImportOutcome::Refused(why) => (EventImportStatus::Refused, None, Some(why)),
        };
        Self {
            file_names: event.files.iter().map(|&at| file_names[at].clone()).collect(),
            status,
            message,
            team_count: event.name.as_ref().map(|_| event.ranking.len()),
            name: event.name,
            started_at: event.started_at.map(DateTime),
            winner: event.ranking.into_iter().next(),
            tournament_id: id.map(Into::into),
        }
    }
}

#[derive(Default)]
pub(crate) struct EventImportMutation;

#[Object]
impl EventImportMutation {
    /// For staff. Imports finished events from Challonge and start.gg, each in a transaction of its
    /// own, and links their names to the directory. It is safe to send again.
    #[expect(clippy::too_many_arguments, reason = "they are the field's arguments in the schema")]
    async fn club_import_events(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The club.")] club_id: ID,
        #[graphql(desc = "Up to 100 files of either site's JSON, in any order.")] files: Vec<
            Upload,
        >,
        #[graphql(desc = "A season that every event joins, duplicates too.")] season_id: Option<ID>,
        #[graphql(desc = "Left out, PRIVATE for an event that was private, and otherwise PUBLIC.")]
        visibility: Option<TournamentVisibility>,
        #[graphql(desc = "Who the unclear names are. If one is missing, nothing is imported.")]
        names: Option<Vec<NameChoiceInput>>,
        #[graphql(default, desc = "Changes nothing, and reports what would happen.")] dry_run: bool,
    ) -> Result<Option<EventImportPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let request = EventImport {
            club: target(&club_id, "club")?,
            season: season_id.map(|id| target(&id, "season")).transpose()?,
            visibility: visibility.map(Into::into),
            choices: name_choices(names)?,
            is_dry_run: dry_run,
        };
        let files = files.iter().map(|file| file.value(ctx).map(|it| (it.filename, it.content)));
        let (file_names, files): (Vec<_>, _) =
            files.collect::<Result<_, _>>().map_err(Failure::internal)?;
        let (events, names) = season::import(ctx.app(), caller, files, request).await?;
        let events = events.into_iter().map(|it| ImportedEvent::new(it, &file_names)).collect();
        Ok(Some(EventImportPayload { events, names: name_links(names) }))
    }
}
