//! Tournaments with their teams, matches and recaps.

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
        for table in [
            tournaments(),
            stages(),
            organisers(),
            teams(),
            team_members(),
            claims(),
            matches(),
            recaps(),
        ] {
            db.create_table(table).await?;
        }
        // Deleting a row searches every column that refers to it, so each of those has an index.
        for index in [
            index("tournaments", &["visibility", "id"]),
            index("tournaments", &["visibility", "status", "id"]),
            index("tournaments", &["creator_id"]),
            index("stages", &["tournament_id", "position"]).unique().take(),
            index("organisers", &["player_id"]),
            index("teams", &["tournament_id"]),
            index("team_members", &["tournament_id", "player_id"]).unique().take(),
            index("team_members", &["player_id"]),
            index("claims", &["tournament_id"]),
            index("matches", &["tournament_id"]),
            index("matches", &["stage_id", "ordinal"]).unique().take(),
            index("matches", &["home_team_id"]),
            index("matches", &["away_team_id"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

fn tournaments() -> TableCreateStatement {
    Table::create()
        .table("tournaments")
        .col(uuid("id").primary_key())
        .col(uuid("creator_id"))
        .col(text("name"))
        .col(text("search_name"))
        .col(text_null("description"))
        .col(timestamp_with_time_zone_null("starts_at"))
        .col(text("visibility"))
        .col(integer("min_team_size"))
        .col(integer("max_team_size"))
        .col(text("score_unit"))
        .col(boolean("recaps_enabled"))
        .col(text("mvp_rule"))
        .col(text("status"))
        .col(integer("team_count"))
        .col(integer("sequence"))
        .col(big_integer("revision"))
        .col(timestamp_with_time_zone("created_at"))
        .col(timestamp_with_time_zone_null("started_at"))
        .col(timestamp_with_time_zone_null("ended_at"))
        .foreign_key(&mut reference("creator_id", "players", NoAction))
        .take()
}

/// The start of a table whose rows belong to a tournament.
fn part_of_a_tournament(name: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid("tournament_id"))
        .foreign_key(&mut reference("tournament_id", "tournaments", Cascade))
        .take()
}

fn stages() -> TableCreateStatement {
    part_of_a_tournament("stages")
        .col(uuid("id").primary_key())
        .col(integer("position"))
        .col(text_null("name"))
        .col(json("plan"))
        .col(json_null("seeding"))
        .col(json("ruling"))
        .take()
}

fn organisers() -> TableCreateStatement {
    part_of_a_tournament("organisers")
        .col(uuid("player_id"))
        .col(timestamp_with_time_zone("added_at"))
        .primary_key(Index::create().col("tournament_id").col("player_id"))
        .foreign_key(&mut reference("player_id", "players", NoAction))
        .take()
}

fn teams() -> TableCreateStatement {
    part_of_a_tournament("teams")
        .col(uuid("id").primary_key())
        .col(text("name"))
        .col(text_null("avatar_url"))
        .col(integer("seed"))
        .take()
}

fn team_members() -> TableCreateStatement {
    part_of_a_tournament("team_members")
        .col(uuid("team_id"))
        .col(integer("position"))
        .col(uuid("player_id"))
        .primary_key(Index::create().col("team_id").col("position"))
        .foreign_key(&mut reference("team_id", "teams", Cascade))
        .foreign_key(&mut reference("player_id", "players", NoAction))
        .take()
}

fn claims() -> TableCreateStatement {
    part_of_a_tournament("claims")
        .col(uuid("player_id").primary_key())
        .col(text_uniq("code"))
        .foreign_key(&mut reference("player_id", "players", Cascade))
        .take()
}

fn matches() -> TableCreateStatement {
    part_of_a_tournament("matches")
        .col(uuid("id").primary_key())
        .col(uuid("stage_id"))
        .col(integer("ordinal"))
        .col(text("section"))
        .col(integer("group_number"))
        .col(integer("round"))
        .col(integer("position"))
        .col(json("sources"))
        .col(uuid_null("home_team_id"))
        .col(uuid_null("away_team_id"))
        .col(integer_null("home_score"))
        .col(integer_null("away_score"))
        .col(integer("overtimes"))
        .col(json_null("games"))
        .col(text_null("forfeit"))
        .col(boolean("is_walkover"))
        .col(timestamp_with_time_zone_null("started_at"))
        .col(timestamp_with_time_zone_null("ended_at"))
        .foreign_key(&mut reference("stage_id", "stages", Cascade))
        .foreign_key(&mut reference("home_team_id", "teams", NoAction))
        .foreign_key(&mut reference("away_team_id", "teams", NoAction))
        .take()
}

fn recaps() -> TableCreateStatement {
    part_of_a_tournament("recaps")
        .col(uuid("subject"))
        .col(integer("sequence"))
        .col(integer("version"))
        .col(json("facts"))
        .primary_key(Index::create().col("tournament_id").col("subject"))
        .take()
}
