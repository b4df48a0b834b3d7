//! A copy of all that is kept about a player, for that player.

use podium_entity::*;
use sea_orm::sea_query::{Expr, SelectStatement};
use sea_orm::{
    ColumnTrait, EntityTrait, IdenStatic, Iterable, ModelTrait, QueryFilter, QuerySelect,
    QueryTrait, Value,
};
use serde_json::{Map, json};

use super::{Caller, player as players};
use crate::db::Txn;
use crate::id::PlayerId;
use crate::{App, Result};

pub const PATH: &str = "/account/export.json";

/// The columns that would let someone in, and those that only serve the machinery.
const WITHHELD: [&str; 21] = [
    "password_hash",
    "username_key",
    "token_generation",
    "secret",
    "old_secret",
    "endpoint",
    "p256dh",
    "auth",
    "invite_code",
    "claim_code",
    "token",
    "link",
    "script",
    "fingerprint",
    "idempotency_key",
    "request_hash",
    "search",
    "search_name",
    "search_words",
    "sort_key",
    "sort_name",
];

/// One JSON object, with a list of rows for each kind of thing.
pub async fn export(app: &App, caller: &Caller) -> Result<Vec<u8>> {
    let session = caller.signed_in()?;
    let txn = app.db.snapshot().await?;
    let me = players::with_account(&txn, session).await?.0.id;
    let mut file = Map::new();
    file.insert("exported_at".into(), json!(app.clock.now()));
    file.insert("player_id".into(), me.to_string().into());

    macro_rules! add {
        ($($table:ident: $column:ident $(in $ids:expr)?,)*) => {$(
            let found = rows($table::Entity, &txn, add!(@ $table::Column::$column $(, $ids)?));
            let name = sea_orm::EntityName::table_name(&$table::Entity);
            file.insert(name.into(), Box::pin(found).await?);
        )*};
        (@ $column:expr) => { $column.eq(me) };
        (@ $column:expr, $ids:expr) => { $column.in_subquery($ids) };
    }
    let teams =
        || own(me, team_member::Column::PlayerId, team_member::Entity, team_member::Column::TeamId);
    let played = || {
        own(
            me,
            team_member::Column::PlayerId,
            team_member::Entity,
            team_member::Column::TournamentId,
        )
    };
    add! {
        player: Id,
        account: PlayerId,
        identity: PlayerId,
        api_key: OwnerId,
        club_member: PlayerId,
        club: Id in own(me, club_member::Column::PlayerId, club_member::Entity, club_member::Column::ClubId),
        directory_entry: PlayerId,
        organiser: PlayerId,
        team_member: PlayerId,
        team: Id in teams(),
        tournament: Id in played(),
        badge_award: PlayerId,
        prediction: PlayerId,
        reaction: PlayerId,
        lfg_seeker: PlayerId,
        chat_message: AuthorId,
        player_note: AuthorId,
        trust: TrusterId,
        game_seat: PlayerId,
        game: Id in own(me, game_seat::Column::PlayerId, game_seat::Entity, game_seat::Column::GameId),
        hand: OwnerId,
        hand_tag: HandId in own(me, hand::Column::OwnerId, hand::Entity, hand::Column::Id),
        hand_collection: OwnerId,
        hand_comment: AuthorId,
        hand_like: PlayerId,
        export: OwnerId,
        notification: PlayerId,
        notification_mute: PlayerId,
        push_subscription: PlayerId,
        webhook: OwnerId,
        desk_entrant: PlayerId,
        desk: Id in own(me, desk_entrant::Column::PlayerId, desk_entrant::Entity, desk_entrant::Column::DeskId),
    }
    let home = matches::Column::HomeTeamId.in_subquery(teams());
    let theirs = sea_orm::ExprTrait::or(home, matches::Column::AwayTeamId.in_subquery(teams()));
    let theirs =
        sea_orm::ExprTrait::and(matches::Column::TournamentId.in_subquery(played()), theirs);
    file.insert("matches".into(), rows(matches::Entity, &txn, theirs).await?);
    let entries = desk_entrant::Entity::find().filter(desk_entrant::Column::PlayerId.eq(me));
    let entries = entries.all(&txn).await?;
    drop(txn);

    let mut results = Map::new();
    for id in entries.iter().map(|entry| entry.desk_id) {
        let tournament = crate::desk::find(app, caller, id).await?;
        let result = tournament.and_then(|it| crate::desk::result_of(&it, me, app.clock.now()));
        results.extend(result.map(|result| (id.0.to_string(), result)));
    }
    file.insert("poker_results".into(), results.into());
    Ok(serde_json::to_vec_pretty(&file)?)
}

/// One column of a player's rows in a table.
fn own<E: EntityTrait>(me: PlayerId, owner: E::Column, _: E, wanted: E::Column) -> SelectStatement {
    E::find().select_only().column(wanted).filter(owner.eq(me)).into_query()
}

async fn rows<E: EntityTrait>(table: E, txn: &Txn, which: Expr) -> Result<serde_json::Value> {
    // A directory entry's notes are its club's, and so is the code that it is scanned by.
    let is_entry = table.table_name() == "directory_entries";
    let is_shown =
        |name: &str| !(WITHHELD.contains(&name) || is_entry && ["notes", "badge"].contains(&name));
    let object = |row: &E::Model| {
        let columns = E::Column::iter().filter(|column| is_shown(column.as_str()));
        serde_json::Value::Object(
            columns.map(|it| (it.as_str().into(), cell(row.get(it)))).collect(),
        )
    };
    Ok(E::find().filter(which).all(txn).await?.iter().map(object).collect())
}

fn cell(value: Value) -> serde_json::Value {
    match value {
        Value::Uuid(id) => json!(id),
        Value::ChronoDateTimeUtc(time) => json!(time),
        other => sea_orm::sea_query::sea_value_to_json_value(&other),
    }
}
