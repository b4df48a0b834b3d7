//! Gives each revocation a column that says what kind it is.
//!
//! Before this migration, the kind was encoded in the generation. `i32::MAX` meant a session that
//! was signed out. Any other generation of 2^30 or more meant a deleted player or API key, or a
//! ban. A ban was stored under the player's id with every bit inverted, and was in force while its
//! generation was even.

use sea_orm_migration::prelude::*;
use sea_orm_migration::schema::*;
use sea_orm_migration::sea_orm::prelude::{DateTimeUtc, Uuid};

use crate::index;

const PERMANENT: i32 = 1 << 30;
const ROWS_AT_ONCE: usize = 500;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let mut select = Query::select();
        select.columns(["subject", "generation", "revoked_at"]).from("revocations");
        let rows = db.get_connection().query_all(&select).await?;

        // SQLite can't change a primary key, so the table is made again.
        db.drop_table(Table::drop().table("revocations").take()).await?;
        let table = Table::create()
            .table("revocations")
            .primary_key(Index::create().col("kind").col("subject"))
            .col(text("kind"))
            .col(uuid("subject"))
            .col(integer("generation"))
            .col(boolean("is_lifted"))
            .col(timestamp_with_time_zone("revoked_at"))
            .take();
        db.create_table(table).await?;
        db.create_index(index("revocations", &["revoked_at"])).await?;

        for rows in rows.chunks(ROWS_AT_ONCE) {
            let mut insert = Query::insert();
            insert.into_table("revocations");
            insert.columns(["kind", "subject", "generation", "is_lifted", "revoked_at"]);
            for row in rows {
                let (kind, subject, generation) =
                    decode(row.try_get_by_index(0)?, row.try_get_by_index(1)?);
                let is_lifted = kind == "ban" && generation % 2 == 1;
                let at: DateTimeUtc = row.try_get_by_index(2)?;
                insert.values_panic([
                    kind.into(),
                    subject.into(),
                    generation.into(),
                    is_lifted.into(),
                    at.into(),
                ]);
            }
            db.get_connection().execute(&insert).await?;
        }
        Ok(())
    }
}

/// The kind, subject and generation that an old row stands for.
fn decode(subject: Uuid, generation: i32) -> (&'static str, Uuid, i32) {
    // Players and API keys have ids of version 7, so only a ban's subject has that version
    // inverted.
    let inverted = Uuid::from_u128(!subject.as_u128());
    match generation {
        i32::MAX => ("signed_out", subject, 0),
        PERMANENT.. if inverted.get_version_num() == 7 => ("ban", inverted, generation - PERMANENT),
        PERMANENT.. => ("deleted", subject, 0),
        _ => ("signed_out_everywhere", subject, generation),
    }
}
