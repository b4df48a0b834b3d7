//! Adds line-ups, kicks, time zones, wins without a score, kept predictions, idempotency keys, and
//! the settings for who may see games, league tables and organisers.

use sea_orm::prelude::{Json, Uuid};
use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::{Cascade, NoAction};

use crate::{index, reference};

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for (table, column) in [
            ("players", text_null("time_zone")),
            ("tournaments", text("time_zone").default("UTC").take()),
            ("tournaments", text_null("idempotency_key")),
            ("tournaments", text_null("request_hash")),
            ("desks", text("time_zone").default("UTC").take()),
            ("clubs", boolean("publishes_league").default(false).take()),
            ("organisers", boolean("has_acted").default(true).take()),
            ("matches", uuid_null("winner_id")),
            ("predictions", json_null("kept_picks")),
            ("games", boolean("is_unlisted").default(false).take()),
            ("games", uuid_null("tournament_id")),
        ] {
            db.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let lineups = Table::create()
            .table("lineups")
            .col(uuid("match_id"))
            .col(uuid("player_id"))
            .col(uuid("team_id"))
            .col(uuid("tournament_id"))
            .primary_key(Index::create().col("match_id").col("player_id"))
            .foreign_key(&mut reference("match_id", "matches", Cascade))
            .foreign_key(&mut reference("player_id", "players", NoAction))
            .take();
        let kicks = Table::create()
            .table("team_kicks")
            .col(uuid("team_id"))
            .col(uuid("player_id"))
            .primary_key(Index::create().col("team_id").col("player_id"))
            .foreign_key(&mut reference("player_id", "players", Cascade))
            .take();
        for table in [lineups, kicks] {
            db.create_table(table).await?;
        }
        for index in [
            index("lineups", &["tournament_id"]),
            index("lineups", &["player_id"]),
            index("team_kicks", &["player_id"]),
            index("tournaments", &["idempotency_key", "creator_id"]).unique().take(),
        ] {
            db.create_index(index).await?;
        }
        give_games_their_tournaments(db.get_connection()).await
    }
}

/// Fills in `games.tournament_id` from the matches, whose notes list the games played for them.
async fn give_games_their_tournaments(db: &impl ConnectionTrait) -> Result<(), DbErr> {
    let noted = Query::select()
        .columns(["tournament_id", "note"])
        .from("matches")
        .and_where(Expr::col("note").is_not_null())
        .take();
    for row in db.query_all(&noted).await? {
        let (tournament, note): (Uuid, Json) = (row.try_get_by(0)?, row.try_get_by(1)?);
        let games = note["games"].as_array().into_iter().flatten();
        let games = games.filter_map(|id| id.as_str()?.parse::<Uuid>().ok());
        let update = Query::update()
            .table("games")
            .value("tournament_id", tournament)
            .and_where(Expr::col("id").is_in(games))
            .to_owned();
        db.execute(&update).await?;
    }
    Ok(())
}
