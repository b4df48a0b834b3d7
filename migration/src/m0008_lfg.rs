//! Registration by players, looking-for-group, team chat, private notes and trust.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_query::ForeignKeyAction::Cascade;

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
            ("tournaments", integer_null("max_teams")),
            ("tournaments", timestamp_with_time_zone_null("registration_closes_at")),
            ("tournaments", boolean("is_invitational").default(false).take()),
            ("tournaments", boolean("lfg_enabled").default(true).take()),
            ("tournaments", timestamp_with_time_zone_null("lfg_changed_at")),
            ("tournaments", timestamp_with_time_zone_null("check_in_opens_at")),
            ("tournaments", timestamp_with_time_zone_null("check_in_closes_at")),
            ("tournaments", boolean("check_in_required").default(false).take()),
            ("teams", text_null("invite_code")),
            ("teams", timestamp_with_time_zone_null("checked_in_at")),
            ("team_members", text("role").default("regular").take()),
            ("team_members", boolean("is_listed").default(true).take()),
        ] {
            db.alter_table(Table::alter().table(table).add_column(column).take()).await?;
        }
        let owners = "UPDATE team_members SET role = 'owner' WHERE position = 0";
        db.get_connection().execute_unprepared(owners).await?;

        for table in [left_out_teams(), groups(), likes(), seekers(), messages(), notes(), trusts()]
        {
            db.create_table(table).await?;
        }
        for index in [
            index("teams", &["invite_code"]).unique().take(),
            index("left_out_teams", &["tournament_id"]),
            index("lfg_groups", &["tournament_id"]),
            index("lfg_likes", &["tournament_id"]),
            index("lfg_seekers", &["player_id"]),
            index("chat_messages", &["author_id"]),
            index("player_notes", &["subject_id"]),
            index("trusts", &["trusted_id", "truster_id"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

fn part_of_a_tournament(name: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid("tournament_id"))
        .foreign_key(&mut reference("tournament_id", "tournaments", Cascade))
        .take()
}

/// The start of a table with a row for a pair of players.
fn between_players(
    name: &'static str,
    from: &'static str,
    to: &'static str,
) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid(from))
        .col(uuid(to))
        .primary_key(Index::create().col(from).col(to))
        .foreign_key(&mut reference(from, "players", Cascade))
        .foreign_key(&mut reference(to, "players", Cascade))
        .take()
}

fn left_out_teams() -> TableCreateStatement {
    part_of_a_tournament("left_out_teams")
        .col(uuid("id").primary_key())
        .col(text("name"))
        .col(text_null("avatar_url"))
        .col(integer("seed"))
        .col(timestamp_with_time_zone_null("checked_in_at"))
        .col(text("reason"))
        .col(json("roster"))
        .take()
}

fn groups() -> TableCreateStatement {
    part_of_a_tournament("lfg_groups")
        .col(uuid("id").primary_key())
        .col(uuid_null("player_id"))
        .col(uuid_null("team_id"))
        .col(json("visibility"))
        .col(timestamp_with_time_zone("active_at"))
        .take()
}

fn likes() -> TableCreateStatement {
    part_of_a_tournament("lfg_likes")
        .col(uuid("from_id"))
        .col(uuid("to_id"))
        .primary_key(Index::create().col("from_id").col("to_id"))
        .take()
}

fn seekers() -> TableCreateStatement {
    part_of_a_tournament("lfg_seekers")
        .col(uuid("player_id"))
        .col(text_null("note"))
        .col(boolean("stay_as_sub"))
        .col(json("card"))
        .col(timestamp_with_time_zone("joined_at"))
        .primary_key(Index::create().col("tournament_id").col("player_id"))
        .foreign_key(&mut reference("player_id", "players", Cascade))
        .take()
}

/// No key ties a message to its team, whose row is away while it is left out.
fn messages() -> TableCreateStatement {
    Table::create()
        .table("chat_messages")
        .col(uuid("team_id"))
        .col(integer("sequence"))
        .col(uuid("author_id"))
        .col(text("text"))
        .col(timestamp_with_time_zone("created_at"))
        .primary_key(Index::create().col("team_id").col("sequence"))
        .foreign_key(&mut reference("author_id", "players", Cascade))
        .take()
}

fn notes() -> TableCreateStatement {
    between_players("player_notes", "author_id", "subject_id")
        .col(text_null("text"))
        .col(text("sentiment"))
        .col(timestamp_with_time_zone("updated_at"))
        .take()
}

fn trusts() -> TableCreateStatement {
    between_players("trusts", "truster_id", "trusted_id")
}
