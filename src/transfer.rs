//! `podium migrate --copy-from`, which copies a SQLite database into PostgreSQL in one transaction.
//!
//! PostgreSQL's catalogue says what to copy, so a new table needs nothing here. Rows travel as
//! JSON, which SQLite writes and PostgreSQL reads by each column's type.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use podium_service::platform::db::{Db, Location};
use podium_service::platform::job;
use sea_orm::{ConnectionTrait, DatabaseTransaction, DbBackend, Statement, TransactionTrait};

use crate::cli::Storage;
use crate::data_dir::{DataDir, JOURNAL, MOVED};
use crate::store;

const BATCH_SIZE: usize = 500;

/// Copies the SQLite database in `file`, and returns the number of rows copied.
pub async fn copy(file: &Path, storage: &Storage) -> Result<u64> {
    ensure!(
        matches!(storage.location(), Location::Postgres(_)),
        "--copy-from needs a PostgreSQL in --database-url"
    );
    ensure!(file.is_file(), "--copy-from: there is no database at {}", file.display());
    ensure!(
        !file.ends_with(JOURNAL),
        "--copy-from: that is the journal of games, not the database"
    );
    let folders = [std::path::absolute(file)?.with_file_name(""), storage.data_dir.clone()];
    let folder = folders.iter().find(|it| it.join(JOURNAL).exists());
    let folder = folder.context("--data-dir: name that of the server whose database this is")?;
    let dir = DataDir::lock(folder).context("--copy-from: stop the server first")?;
    let from = store::open_copied(file).await?;
    let to = store::open_database(storage, None).await?;

    let txn = to.writer.begin().await?;
    txn.execute_unprepared(
        "SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0",
    )
    .await?;
    // The foreign keys are dropped so that tables can be copied in any order. Adding them again
    // checks every row.
    let keys = "SELECT format('ALTER TABLE %s ', conrelid::regclass) || {change} FROM pg_constraint
                WHERE contype = 'f' AND connamespace = current_schema()::regnamespace";
    let each_key = async |change| query_strings(&txn, &keys.replace("{change}", change)).await;
    let restore =
        each_key("format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid))").await?;
    txn.execute_unprepared(&each_key("format('DROP CONSTRAINT %I', conname)").await?.join(";"))
        .await?;

    let mut rows = 0;
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() AND tablename <> 'seaql_migrations'";
    for table in query_strings(&txn, tables).await? {
        let is_empty =
            query_strings(&txn, &format!(r#"SELECT '' FROM "{table}" LIMIT 1"#)).await?.is_empty();
        ensure!(is_empty, "--database-url: that database is in use; copy into a new one");
        rows +=
            copy_table(&from, &txn, &table).await.with_context(|| format!("can't copy {table}"))?;
    }
    txn.execute_unprepared(&restore.join(";")).await?;
    let counters = "SELECT format('SELECT setval(%L, max(%I)) FROM %I', counter, column_name, table_name)
                    FROM information_schema.columns, pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS counter
                    WHERE table_schema = current_schema() AND counter IS NOT NULL";
    for statement in query_strings(&txn, counters).await? {
        txn.execute_unprepared(&statement).await?;
    }
    job::table::copy_unfinished(&from, &to, &txn).await.context("can't copy the jobs")?;
    txn.commit().await?;
    if let Some(secret) = dir.stored_secret() {
        podium_service::platform::secret::get_or_insert(&to, crate::server::TOKEN_KEY, secret)
            .await?;
    }
    std::fs::write(folder.join(MOVED), "")?;
    tokio::join!(from.close(), to.close());
    Ok(rows)
}

async fn copy_table(from: &Db, txn: &DatabaseTransaction, table: &str) -> Result<u64> {
    let columns = format!(
        "SELECT column_name || ' ' || udt_name FROM information_schema.columns
         WHERE table_schema = current_schema() AND table_name = '{table}' AND is_generated = 'NEVER'"
    );
    let columns = query_strings(txn, &columns).await?;
    let columns = || columns.iter().filter_map(|it| it.split_once(' '));
    let members: Vec<_> = columns().map(member).collect();
    let names = columns().map(|(name, _)| format!(r#""{name}""#)).collect::<Vec<_>>().join(", ");
    let select = format!(
        r#"SELECT max(place), json_group_array(json(object)) FROM (SELECT rowid AS place, json_object({}) AS object
           FROM "{table}" WHERE rowid > $1 ORDER BY rowid LIMIT {BATCH_SIZE})"#,
        members.join(", ")
    );
    let insert = format!(
        r#"INSERT INTO "{table}" ({names}) SELECT {names} FROM json_populate_recordset(NULL::"{table}", $1::json)"#
    );
    let mut after = 0_i64;
    let mut copied = 0;
    while let Some(batch) = from
        .reader
        .query_one_raw(Statement::from_sql_and_values(DbBackend::Sqlite, &select, [after.into()]))
        .await?
        && let Some(last) = batch.try_get_by_index(0)?
    {
        let rows: String = batch.try_get_by_index(1)?;
        copied += txn
            .execute_raw(Statement::from_sql_and_values(
                DbBackend::Postgres,
                &insert,
                [rows.into()],
            ))
            .await?
            .rows_affected();
        after = last;
    }
    Ok(copied)
}

/// Returns the key and the value that SQLite's `json_object` needs for a column, given the column's
/// name and its type in PostgreSQL.
fn member((name, kind): (&str, &str)) -> String {
    let column = format!("`{name}`");
    let value = match kind {
        "uuid" => format!("nullif(hex({column}), '')"),
        "bytea" => format!(r"iif({column} IS NULL, NULL, '\x' || hex({column}))"),
        "json" | "jsonb" => format!("json({column})"),
        "float4" | "float8" => format!("iif({column} IS NULL, NULL, printf('%!.17g', {column}))"),
        _ => column,
    };
    format!("'{name}', {value}")
}

async fn query_strings(txn: &DatabaseTransaction, query: &str) -> Result<Vec<String>> {
    let rows = txn.query_all_raw(Statement::from_string(DbBackend::Postgres, query)).await?;
    Ok(rows.iter().map(|row| row.try_get_by_index(0)).collect::<Result<_, _>>()?)
}
