//! Creates and upgrades apalis's own tables.

use apalis_postgres::PostgresStorage;
use apalis_sqlite::SqliteStorage;
use podium_service::platform::db::Db;
use sea_orm::DbBackend;
use sea_orm::sqlx::migrate::MigrateError;

/// Runs apalis's migrations. This avoids `SqliteStorage::setup`, which would also turn
/// `synchronous` off for the pool.
#[podium_service::boxed]
pub async fn install(db: &Db) -> Result<(), MigrateError> {
    match db.backend() {
        DbBackend::Postgres => {
            PostgresStorage::migrations().run(db.writer.get_postgres_connection_pool()).await
        }
        _ => SqliteStorage::migrations().run(db.writer.get_sqlite_connection_pool()).await,
    }
}
