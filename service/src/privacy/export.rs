//! A copy of all that is kept about a player, for that player.
//!
//! [`REFERENCES`] lists the rows that refer to the player. This module adds the things that those
//! rows belong to, such as the player's teams and tournaments. Only listed columns are exported, so
//! a new column stays private until it is added to a list.

use std::collections::BTreeSet;

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, TryFutureExt, TryStreamExt};
use podium_entity::*;
use sea_orm::sea_query::{Expr, ExprTrait};
use sea_orm::{ColumnTrait, EntityName, EntityTrait, IdenStatic, ModelTrait, QueryFilter, Value};
use serde_json::json;
use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt, BufWriter};

use super::REFERENCES;
use super::references::values;
use crate::account::player as players;
use crate::platform::db::Txn;
use crate::tournament::SETTINGS;
use crate::{App, Caller, Error, Result};

pub const EXPORT_PATH: &str = "/account/export.json";

/// The rows of one table as JSON objects, read as they are needed.
pub(super) type Rows<'a> = BoxStream<'a, Result<serde_json::Value>>;

/// Returns a temporary file that has the caller's data as one JSON object, with a list of rows for
/// each table. The rows are not streamed straight to the client, because a slow one would then hold a
/// database connection for as long as it liked.
#[crate::boxed]
pub async fn export(app: &App, caller: &Caller) -> Result<File> {
    let session = caller.signed_in()?;
    let _turn = app.file_turns.wait(caller.into()).await?;
    let txn = app.db.snapshot().await?;
    let me = players::with_account(&txn, session).await?.0.id;
    let mut file = Writer(BufWriter::new(tempfile::tempfile().map_err(Error::internal)?.into()));
    let exported_at = json!(app.clock.now());
    file.text(&format!("{{\n\"exported_at\": {exported_at},\n\"player_id\": \"{me}\"")).await?;

    // The values of one column in the player's rows of a table.
    macro_rules! own {
        ($table:ident.$wanted:ident by $owner:ident) => {
            values($table::Entity, $table::Column::$wanted, $table::Column::$owner.eq(me))
        };
    }
    macro_rules! add {
        ($($table:ident [$($column:ident)*] $which:expr;)*) => {$({
            use $table::Column::*;
            let columns = [$($column),*];
            let found = rows($table::Entity, &txn, $which, &columns);
            file.list($table::Entity.table_name(), found).await?;
        })*};
    }
    let teams = own!(team_member.TeamId by PlayerId);
    let played = own!(team_member.TournamentId by PlayerId);
    let is_staff = club_member::Column::PlayerId
        .eq(me)
        .and(club_member::Column::Role.ne(club_member::Role::Member));
    let staffed = values(club_member::Entity, club_member::Column::ClubId, is_staff);
    for reference in REFERENCES.iter() {
        if let Some(read) = reference.export {
            file.list(reference.table, read(&txn, me)).await?;
        }
    }
    {
        use tournament::Column::*;
        let mut columns = vec![
            Id, CreatorId, ClubId, Status, TeamCount, CreatedAt, StartedAt, EndedAt, ChampionId,
        ];
        columns.extend(SETTINGS.iter().map(|&(column, _)| column));
        let theirs = Id
            .in_subquery(played.clone())
            .or(Id.in_subquery(own!(lineup.TournamentId by PlayerId)))
            .or(Id.in_subquery(own!(organiser.TournamentId by PlayerId)))
            .or(ClubId.in_subquery(staffed.clone()));
        file.list("tournaments", rows(tournament::Entity, &txn, theirs, &columns)).await?;
    }
    add! {
        player [Id Name AvatarUrl IsGuest IsAdmin TimeZone CreatedAt] Id.eq(me);
        club [Id Name Slug CreatedAt] Id.in_subquery(own!(club_member.ClubId by PlayerId));
        team [Id TournamentId Name AvatarUrl Seed CheckedInAt Departure]
            Id.in_subquery(teams.clone()).or(Id.in_subquery(own!(lineup.TeamId by PlayerId)));
        matches [
            Id TournamentId StageId Section GroupNumber Round Position HomeTeamId AwayTeamId HomeScore
            AwayScore Overtimes Games WinnerId Forfeit IsWalkover StartedAt EndedAt
        ] TournamentId.in_subquery(played)
            .and(HomeTeamId.in_subquery(teams.clone()).or(AwayTeamId.in_subquery(teams)))
            .or(Id.in_subquery(own!(lineup.MatchId by PlayerId)));
        game [
            Id Variant MoveLimitSeconds Moves EndReason Winner IsUnlisted TournamentId PeakSpectators
            DistinctSpectators CreatedAt StartedAt EndedAt
        ] Id.in_subquery(own!(game_seat.GameId by PlayerId));
        hand_tag [HandId Tag] HandId.in_subquery(own!(hand.Id by OwnerId));
        desk [
            Id ClubId Name Description StartsAt TimeZone Visibility Currency CurrencyDecimals Config
            Status StartedAt CreatedAt
        ] Id.in_subquery(own!(desk_entrant.DeskId by PlayerId)).or(ClubId.in_subquery(staffed));
    }
    let entries = desk_entrant::Entity::find().filter(desk_entrant::Column::PlayerId.eq(me));
    let entered = BTreeSet::from_iter(entries.all(&txn).await?.into_iter().map(|it| it.desk_id));
    drop(txn);

    file.text(",\n\"poker_results\": {").await?;
    let mut separator = "";
    for id in entered {
        let tournament = crate::desk::find(app, caller, id).await?;
        let result = tournament.and_then(|it| crate::desk::result_of(&it, me, app.clock.now()));
        let Some(result) = result else { continue };
        file.text(&format!("{separator}\n  \"{}\": {result}", id.0)).await?;
        separator = ",";
    }
    file.text("}\n}\n").await?;
    let Writer(mut file) = file;
    file.flush().await.map_err(Error::internal)?;
    file.rewind().await.map_err(Error::internal)?;
    Ok(file.into_inner())
}

/// Writes the export's JSON a piece at a time.
struct Writer(BufWriter<File>);

impl Writer {
    async fn text(&mut self, text: &str) -> Result<()> {
        self.0.write_all(text.as_bytes()).await.map_err(Error::internal)
    }

    /// Adds a member to the object, with one row on each line.
    async fn list(&mut self, name: &str, mut rows: Rows<'_>) -> Result<()> {
        self.text(&format!(",\n\"{name}\": [")).await?;
        let mut separator = "";
        while let Some(row) = rows.try_next().await? {
            self.text(&format!("{separator}\n  {row}")).await?;
            separator = ",";
        }
        self.text("]").await
    }
}

pub(super) fn rows<'a, E: EntityTrait<Model: Send + Sync>>(
    _: E,
    txn: &'a Txn,
    which: Expr,
    columns: &'a [E::Column],
) -> Rows<'a> {
    let object = |row: E::Model| {
        let cells = columns.iter().map(|&it| (it.as_str().into(), cell(row.get(it))));
        serde_json::Value::Object(cells.collect())
    };
    let found = E::find().filter(which).stream(&**txn).try_flatten_stream();
    found.map_ok(object).err_into().boxed()
}

fn cell(value: Value) -> serde_json::Value {
    match value {
        Value::Uuid(id) => json!(id),
        Value::ChronoDateTimeUtc(time) => json!(time),
        other => sea_orm::sea_query::sea_value_to_json_value(&other),
    }
}
