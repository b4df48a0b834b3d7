//! Opens and migrates the database and the journal.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use podium_migration::{Migrator, MigratorTrait, journal};
use podium_service::platform::db::{Db, Location, postgres};
use podium_service::{App, game};
use sea_orm::ConnectionTrait;
use sea_orm::sqlx::migrate::MigrateError;
use sea_orm::sqlx::{self, PgConnection};

use crate::cli::Storage;
use crate::data_dir::{self, DataDir};
use crate::database_checks;
use crate::database_lock::DatabaseLock;

/// After an outage, a server that was already running has this long to take its lock back before
/// one that started during the outage tries.
const HEAD_START: Duration = Duration::from_secs(2);

/// Opens and migrates a server's database. With `tolerates_outage`, this succeeds even while
/// PostgreSQL is down, and the server must then call [`connect_late`] before it can use the database.
pub async fn open(
    storage: &Storage,
    tolerates_outage: bool,
    lock: Option<&mut DatabaseLock>,
) -> Result<Db> {
    match &storage.location() {
        Location::Postgres(url)
            if tolerates_outage && let Ok(Some(reason)) = postgres::outage(url).await =>
        {
            tracing::warn!(reason, "the database is down; starting with games alone");
            Db::postgres_unavailable(url).context(storage.setting())
        }
        _ => open_database(storage, lock).await,
    }
}

/// Opens and migrates a journal. `setting` is the flag to name in an error.
pub async fn open_journal(location: &Location, setting: &'static str) -> Result<Db> {
    let Location::Postgres(url) = location else {
        return Ok(migrated::<journal::Migrator>(location, setting).await?.0);
    };
    require_up(location).await.with_context(|| format!("{setting}: can't open {location:?}"))?;
    let db = Db::journal(url).context(setting)?;
    let schema = Some("CREATE SCHEMA IF NOT EXISTS podium_journal");
    migrate::<journal::Migrator>(&db, location, setting, schema).await?;
    Ok(db)
}

/// Opens and migrates the database. Any `lock` is taken first, so that a server which is refused
/// the lock doesn't migrate the database of the server that is running.
pub async fn open_database(storage: &Storage, lock: Option<&mut DatabaseLock>) -> Result<Db> {
    let location = storage.location();
    let setting = storage.setting();
    let db = connect(&location, setting).await?;
    let migration = migrate::<Migrator>(&db, &location, setting, None);
    match lock {
        Some(lock) => lock.hold_during(migration).await?,
        None => migration.await?,
    };
    Ok(db)
}

/// Opens and migrates a SQLite database that is about to be copied to PostgreSQL.
pub async fn open_copied(file: &std::path::Path) -> Result<Db> {
    Ok(migrated::<Migrator>(&Location::Sqlite(file.to_owned()), "--copy-from").await?.0)
}

/// Locks, checks and migrates a database that was down at the start, and then lets the server use
/// it.
pub async fn connect_late(storage: &Storage, app: &App, lock: &mut DatabaseLock) -> Result<()> {
    require_up(&storage.location()).await?;
    tokio::time::sleep(HEAD_START).await;
    let db = open_database(storage, Some(lock)).await?;
    game::link_to_tournaments(&db, &app.journal).await?;
    db.close().await;
    app.db.allow_connections();
    Ok(())
}

/// Migrates the database without serving, and returns the names of the migrations that it applied.
pub async fn migrate_only(storage: &Storage) -> Result<Vec<String>> {
    let dir =
        storage.database_url.is_none().then(|| DataDir::lock(&storage.data_dir)).transpose()?;
    if let Some(dir) = &dir {
        dir.check_complete(&storage.location(), false).await?;
    }
    let (db, applied) = migrated::<Migrator>(&storage.location(), storage.setting()).await?;
    db.close().await;
    Ok(applied)
}

/// Opens the database of an installed server, which may be running. This migrates nothing, and
/// refuses a database that is out of date.
pub async fn attach(storage: &Storage) -> Result<Db> {
    let location = storage.location();
    let setting = storage.setting();
    if let Location::Sqlite(path) = &location {
        ensure!(path.exists(), "{setting}: there is no database at {}", path.display());
    }
    let db = connect(&location, setting).await?;
    let pending = podium_migration::pending::<Migrator>(&db.reader).await.context(setting)?;
    ensure!(pending.is_empty(), "{setting}: the database is out of date; run `podium migrate`");
    Ok(db)
}

/// Connects to a database. `setting` is the flag to name in an error.
async fn connect(location: &Location, setting: &'static str) -> Result<Db> {
    let failed = || format!("{setting}: can't open {location:?}");
    if let Location::Sqlite(path) = location {
        data_dir::create_private(path).with_context(failed)?;
    }
    require_up(location).await.with_context(failed)?;
    Db::connect(location).await.with_context(failed)
}

async fn require_up(location: &Location) -> Result<()> {
    let Location::Postgres(url) = location else { return Ok(()) };
    // sqlx appends the line of PostgreSQL's own source that raised the error, which is no help to
    // an operator.
    let reason = |error: sqlx::Error| {
        anyhow!("{}", error.to_string().split(" at line ").next().unwrap_or_default())
    };
    postgres::outage(url).await.map_err(reason)?.map_or(Ok(()), |outage| Err(anyhow!(outage)))
}

/// Refuses a connection pooler that a server can't work through. A database that can't be reached
/// is dealt with when it is opened.
pub async fn check_pooler(storage: &Storage) -> Result<()> {
    match storage.location() {
        Location::Postgres(url) if matches!(postgres::outage(&url).await, Ok(None)) => {
            database_checks::require_sessions(&url).await.context(storage.setting())
        }
        _ => Ok(()),
    }
}

async fn migrated<M: MigratorTrait>(
    location: &Location,
    setting: &'static str,
) -> Result<(Db, Vec<String>)> {
    let db = connect(location, setting).await?;
    let applied = migrate::<M>(&db, location, setting, None).await?;
    Ok((db, applied))
}

/// Runs the `preparation` statement, if there is one, and then the pending migrations. Returns the
/// names of the migrations that it applied.
async fn migrate<M: MigratorTrait>(
    db: &Db,
    location: &Location,
    setting: &'static str,
    preparation: Option<&str>,
) -> Result<Vec<String>> {
    let _migration_lock = lock_migrations(location).await.context(setting)?;
    let outcome = apply::<M>(db, setting, preparation).await;
    if let (Err(error), Location::Postgres(url)) = (&outcome, location)
        && let Ok(grants @ [_, ..]) = database_checks::missing_grants(url).await.as_deref()
    {
        bail!(
            "{error:#}; the role lacks rights, so have the database's owner run this in it: {}",
            grants.join(" ")
        );
    }
    outcome
}

async fn apply<M: MigratorTrait>(
    db: &Db,
    setting: &'static str,
    preparation: Option<&str>,
) -> Result<Vec<String>> {
    if let Some(statement) = preparation {
        db.writer.execute_unprepared(statement).await.context(setting)?;
    }
    // Podium's migrations are checked before the job queue's are run, so that nothing is written to
    // a database that is newer than this binary.
    let pending = podium_migration::pending::<M>(&db.reader).await.context(setting)?;
    match podium_worker::install(db).await {
        Err(MigrateError::VersionMissing(version)) => {
            bail!(
                "{setting}: the database is newer than this binary (its job queue is at {version}); upgrade Podium"
            )
        }
        outcome => outcome.with_context(|| format!("{setting}: can't set up the job queue"))?,
    }
    podium_migration::apply::<M>(&db.writer).await.context(setting)?;
    podium_service::platform::job::table::guide_planner(db).await.context(setting)?;
    pending.iter().for_each(|migration| tracing::info!(migration, "applied a migration"));
    Ok(pending)
}

/// Keeps other processes from migrating a PostgreSQL database until the returned connection is
/// dropped.
async fn lock_migrations(location: &Location) -> Result<Option<PgConnection>> {
    let Location::Postgres(url) = location else { return Ok(None) };
    let mut connection = postgres::connect(url).await?;
    let try_lock = "SELECT pg_try_advisory_lock(hashtext('podium migrations'))";
    // The lock is polled, because a statement that waited for it would block a
    // `CREATE INDEX CONCURRENTLY` in the process that is migrating.
    while !sqlx::query_scalar::<_, bool>(try_lock).fetch_one(&mut connection).await? {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    Ok(Some(connection))
}
