//! Mutations that take a file.

use async_graphql::{Context, ID, List, Object, SimpleObject, Upload};
use podium_service::tournament::{self, PastTournament};

use super::mutation::{TournamentPayload, payload};
use super::{Tournament, TournamentVisibility};
use crate::club::{NameChoiceInput, name_choices};
use crate::error::{Failure, Result};
use crate::import::{self, ImportOptionsInput, ImportPreview, ImportRow, rows};
use crate::scalar::{DateTime, target};
use crate::scope::Scoped;

/// What became of a file's teams, or in a dry run what would.
#[derive(SimpleObject)]
struct TeamImportPayload {
    /// The tournament.
    tournament: Tournament,
    /// How many teams were added.
    added_count: usize,
    /// Rows that were passed over, because a team has that name already.
    duplicates: List<ImportRow>,
    /// Rows that were passed over, because something is wrong with them.
    errors: List<ImportRow>,
    /// Rows that were added without their avatar, or with a number after a name that was taken.
    warnings: List<ImportRow>,
    /// The column that each field came from, and the first rows.
    preview: ImportPreview,
}

/// What `tournamentImportChallonge` would make of some files.
#[derive(SimpleObject)]
struct ChallongePreview {
    /// The tournament's name.
    name: String,
    /// Who would see it, unless the import says otherwise.
    visibility: TournamentVisibility,
    /// When it started.
    starts_at: Option<DateTime>,
    /// The caller's zone if that fits the times in the file, and otherwise one that does.
    time_zone: String,
    /// The teams' names, best first.
    ranking: List<String>,
    /// The participants who are left out, because they never played.
    left_out_names: List<String>,
    /// How many matches are left out, because they were for fifth place or below.
    left_out_match_count: usize,
}

async fn read_challonge(
    ctx: &Context<'_>,
    file: Upload,
    more_files: Option<Vec<Upload>>,
) -> Result<PastTournament> {
    let files = [file].into_iter().chain(more_files.into_iter().flatten());
    let files = files.map(|file| Ok(file.value(ctx).map_err(Failure::internal)?.content));
    let files = files.collect::<Result<_>>()?;
    Ok(tournament::read_challonge(ctx.app(), ctx.signed_in_viewer()?, files).await?)
}

#[derive(Default)]
pub(crate) struct ImportMutation;

#[Object]
impl ImportMutation {
    /// Adds the teams of a CSV or xlsx file, sent as a multipart upload. They take the next seeds, in
    /// the order of any Seed column. If the good rows are too many, none is added.
    async fn tournament_import_teams(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "The tournament. After its start, the teams are latecomers.")]
        tournament_id: ID,
        #[graphql(desc = "Only a column of names is required.")] file: Upload,
        #[graphql(default, desc = "Changes nothing, and reports what would happen.")] dry_run: bool,
        #[graphql(desc = "Other columns to read, and duplicates to keep.")] options: Option<
            ImportOptionsInput,
        >,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TeamImportPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let id = target(&tournament_id, "tournament")?;
        let file = file.value(ctx).map_err(Failure::internal)?;
        let options = import::options(dry_run, options);
        let (whole, report) = tournament::import_teams(
            ctx.app(),
            caller,
            id,
            file.content,
            options,
            &name_choices(names)?,
        )
        .await?;
        Ok(Some(TeamImportPayload {
            tournament: whole.into(),
            preview: (&report).into(),
            added_count: report.added,
            warnings: rows(report.warnings),
            duplicates: rows(report.duplicates),
            errors: rows(report.errors),
        }))
    }

    /// Makes a complete tournament, with its standings and recaps, from a finished one on Challonge.
    #[expect(clippy::too_many_arguments, reason = "they are the field's arguments in the schema")]
    async fn tournament_import_challonge(
        &self,
        ctx: &Context<'_>,
        #[graphql(
            desc = "Its JSON from version 1 or 2.1 of Challonge's API, as a multipart upload."
        )]
        file: Upload,
        #[graphql(desc = "For version 2.1, every page of its participants and its matches.")]
        more_files: Option<Vec<Upload>>,
        #[graphql(
            desc = "A club of which the caller is staff. If it has the event, that is returned."
        )]
        club_id: Option<ID>,
        #[graphql(
            desc = "Left out, PRIVATE if it was private on Challonge, and otherwise PUBLIC."
        )]
        visibility: Option<TournamentVisibility>,
        #[graphql(desc = "Makes it safe to send again.")] idempotency_key: Option<String>,
        #[graphql(desc = "In a club's tournament, who the unclear names are.")] names: Option<
            Vec<NameChoiceInput>,
        >,
    ) -> Result<Option<TournamentPayload>> {
        let caller = ctx.signed_in_viewer()?;
        let club = club_id.map(|id| target(&id, "club")).transpose()?;
        let past = read_challonge(ctx, file, more_files).await?;
        let visibility = visibility.map(Into::into);
        let choices = name_choices(names)?;
        let key = idempotency_key.as_deref();
        payload(
            tournament::import_past(ctx.app(), caller, club, visibility, past, &choices, key)
                .await?,
        )
    }

    /// The dry run of `tournamentImportChallonge`. It changes nothing, and refuses the same files.
    async fn tournament_preview_challonge(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "As for the import.")] file: Upload,
        #[graphql(desc = "As for the import.")] more_files: Option<Vec<Upload>>,
    ) -> Result<Option<ChallongePreview>> {
        let past = read_challonge(ctx, file, more_files).await?;
        Ok(Some(ChallongePreview {
            ranking: past.ranking().into(),
            name: past.name,
            visibility: past.visibility.into(),
            starts_at: past.started_at.map(DateTime),
            time_zone: past.time_zone,
            left_out_names: past.absentees.into(),
            left_out_match_count: past.minor_matches,
        }))
    }
}
