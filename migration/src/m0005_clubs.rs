//! Clubs, with their members, directory and audit log.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_orm::DbBackend;
use sea_orm_migration::sea_query::ForeignKeyAction::{Cascade, NoAction};

use crate::{index, reference};

/// The club is indexed as a word, so that a search reads only that club's entries.
const SQLITE_SEARCH: &str = "
    CREATE VIRTUAL TABLE directory_search USING fts5(
        club, words, content = '', contentless_delete = 1, prefix = '1 2 3', tokenize = 'ascii'
    );
    CREATE TRIGGER directory_search_insert AFTER INSERT ON directory_entries BEGIN
        INSERT INTO directory_search (rowid, club, words) VALUES (new.number, hex(new.club_id), new.search_words);
    END;
    CREATE TRIGGER directory_search_update AFTER UPDATE OF search_words ON directory_entries BEGIN
        UPDATE directory_search SET club = hex(new.club_id), words = new.search_words WHERE rowid = new.number;
    END;
    CREATE TRIGGER directory_search_delete AFTER DELETE ON directory_entries BEGIN
        DELETE FROM directory_search WHERE rowid = old.number;
    END;";

/// Names are compared byte by byte, as on SQLite, so that those with one start are one range.
/// Every search reads all of the index's pending list, so that is kept short.
const POSTGRES_SEARCH: &str = r#"
    ALTER TABLE directory_entries
        ALTER sort_name TYPE text COLLATE "C",
        ADD search tsvector GENERATED ALWAYS AS (to_tsvector('simple', search_words)) STORED;
    CREATE INDEX directory_search ON directory_entries USING gin (search) WITH (gin_pending_list_limit = 64);
    CREATE INDEX directory_entries_by_club_id_number ON directory_entries (club_id, number);"#;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        for table in [clubs(), members(), entries(), audit()] {
            db.create_table(table).await?;
        }
        let club_id = uuid_null("club_id").extra("REFERENCES clubs (id)").take();
        db.alter_table(Table::alter().table("tournaments").add_column(club_id).take()).await?;
        let search = if db.get_database_backend() == DbBackend::Postgres {
            POSTGRES_SEARCH
        } else {
            SQLITE_SEARCH
        };
        db.get_connection().execute_unprepared(search).await?;

        for index in [
            index("tournaments", &["club_id", "id"]),
            index("club_members", &["player_id"]),
            index("directory_entries", &["player_id", "club_id"]).unique().take(),
            index("directory_entries", &["club_id", "sort_name", "id"]),
            index("directory_entries", &["club_id", "last_active_at", "id"]),
            index("club_audit", &["club_id", "id"]),
            index("club_audit", &["actor_id"]),
        ] {
            db.create_index(index).await?;
        }
        Ok(())
    }
}

fn clubs() -> TableCreateStatement {
    Table::create()
        .table("clubs")
        .col(uuid("id").primary_key())
        .col(text("name"))
        .col(text_uniq("slug"))
        .col(text_uniq("invite_code"))
        .col(text_null("current_tournament"))
        .col(timestamp_with_time_zone("created_at"))
        .take()
}

/// The start of a table whose rows belong to a club and name a player in `column`.
fn part_of_a_club(name: &'static str, column: &'static str) -> TableCreateStatement {
    Table::create()
        .table(name)
        .col(uuid("club_id"))
        .col(uuid(column))
        .foreign_key(&mut reference("club_id", "clubs", Cascade))
        .foreign_key(&mut reference(column, "players", NoAction))
        .take()
}

fn members() -> TableCreateStatement {
    part_of_a_club("club_members", "player_id")
        .col(text("role"))
        .col(timestamp_with_time_zone("joined_at"))
        .primary_key(Index::create().col("club_id").col("player_id"))
        .take()
}

fn entries() -> TableCreateStatement {
    part_of_a_club("directory_entries", "player_id")
        .col(pk_auto("number"))
        .col(uuid_uniq("id"))
        .col(boolean("is_claimed"))
        .col(text("name"))
        .col(text_null("nickname"))
        .col(text_null("email"))
        .col(text_null("phone"))
        .col(text_null("notes"))
        .col(text("sort_name"))
        .col(text("search_words"))
        .col(uuid_uniq("badge"))
        .col(text_null("claim_code").unique_key())
        .col(timestamp_with_time_zone_null("claim_expires_at"))
        .col(timestamp_with_time_zone("last_active_at"))
        .col(timestamp_with_time_zone("created_at"))
        .take()
}

fn audit() -> TableCreateStatement {
    part_of_a_club("club_audit", "actor_id")
        .col(uuid("id").primary_key())
        .col(json("body"))
        .col(timestamp_with_time_zone("created_at"))
        .take()
}
