//! Adds a collation key to each directory entry, so that "Player 2" comes before "Player 10".

use icu_collator::options::CollatorOptions;
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use sea_orm_migration::prelude::*;
use sea_orm_migration::sea_orm::{DbBackend, Statement};

use crate::index;

const ROWS_AT_ONCE: usize = 500;

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }

    async fn up(&self, db: &SchemaManager) -> Result<(), DbErr> {
        let is_postgres = db.get_database_backend() == DbBackend::Postgres;
        let (bytes, empty) = if is_postgres { ("bytea", "''") } else { ("blob", "x''") };
        let change = format!(
            "DROP INDEX directory_entries_by_club_id_sort_name_id;
             ALTER TABLE directory_entries ADD sort_key {bytes} NOT NULL DEFAULT {empty}"
        );
        db.get_connection().execute_unprepared(&change).await?;
        fill(db).await?;
        // The index ends with the name, so that a search can check the name without reading the
        // table.
        db.create_index(index("directory_entries", &["club_id", "sort_key", "id", "sort_name"]))
            .await
    }
}

async fn fill(db: &SchemaManager<'_>) -> Result<(), DbErr> {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let collator = Collator::try_new(preferences, CollatorOptions::default())
        .map_err(|error| DbErr::Migration(error.to_string()))?;

    let (backend, db) = (db.get_database_backend(), db.get_connection());
    let mut last = 0_i64;
    loop {
        let next = format!(
            "SELECT CAST(number AS bigint), sort_name FROM directory_entries
             WHERE number > {last} ORDER BY directory_entries.number LIMIT {ROWS_AT_ONCE}"
        );
        let (mut pairs, mut keys) = (Vec::new(), Vec::new());
        for row in db.query_all_raw(Statement::from_string(backend, next)).await? {
            last = row.try_get_by_index(0)?;
            let mut key: Vec<u8> = Vec::new();
            let Ok(()) = collator.write_sort_key_to(&row.try_get_by_index::<String>(1)?, &mut key);
            keys.push(key.into());
            pairs.push(format!("({last}, ${})", keys.len()));
        }
        if keys.is_empty() {
            return Ok(());
        }
        let update = format!(
            "UPDATE directory_entries SET sort_key = fresh.column2
             FROM (VALUES {}) AS fresh WHERE number = fresh.column1",
            pairs.join(", ")
        );
        db.execute_raw(Statement::from_sql_and_values(backend, update, keys)).await?;
    }
}
