//! Opens and migrates the database.

use anyhow::{Context, Result, bail, ensure};
use podium_service::db::{Db, Location};
use sea_orm::sqlx::migrate::MigrateError;

use crate::cli::Storage;
use crate::data_dir::DataDir;

/// The database of a server that has locked its data directory, brought up to date.
pub async fn open(storage: &Storage) -> Result<Db> {
    let db = connect(storage).await?;
    for migration in migrate(&db, storage).await? {
        tracing::info!(migration, "applied a migration");
    }
    Ok(db)
}

/// Migrates without serving, and returns the names of the migrations that it applied.
pub async fn migrate_only(storage: &Storage) -> Result<Vec<String>> {
    let _dir =
        storage.database_url.is_none().then(|| DataDir::lock(&storage.data_dir)).transpose()?;
    let db = connect(storage).await?;
    let applied = migrate(&db, storage).await?;
    db.close().await;
    Ok(applied)
}

/// The database of an installed server, which may be running.
pub async fn attach(storage: &Storage) -> Result<Db> {
    if let Location::Sqlite(path) = storage.location() {
        ensure!(path.exists(), "{}: there is no database at {}", storage.setting(), path.display());
    }
    let db = connect(storage).await?;
    let pending = podium_migration::pending(&db.reader).await.context(storage.setting())?;
    ensure!(
        pending.is_empty(),
        "{}: the database is out of date; run `podium migrate`",
        storage.setting()
    );
    Ok(db)
}

async fn connect(storage: &Storage) -> Result<Db> {
    let location = storage.location();
    Db::connect(&location)
        .await
        .with_context(|| format!("{}: can't open {location:?}", storage.setting()))
}

async fn migrate(db: &Db, storage: &Storage) -> Result<Vec<String>> {
    // Both sets of tables are checked before either is written to.
    let pending = podium_migration::pending(&db.reader).await.context(storage.setting())?;
    match podium_worker::install(db).await {
        Err(MigrateError::VersionMissing(version)) => {
            let setting = storage.setting();
            bail!(
                "{setting}: the database is newer than this binary (its job queue is at {version}); upgrade Podium"
            )
        }
        outcome => {
            outcome.with_context(|| format!("{}: can't set up the job queue", storage.setting()))?
        }
    }
    podium_migration::apply(&db.writer).await.context(storage.setting())?;
    Ok(pending)
}
