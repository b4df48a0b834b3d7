//! `podium backup`, which takes a consistent snapshot of a data directory.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use podium_service::platform::db::Location;
use sea_orm::sqlx::sqlite::SqliteConnectOptions;
use sea_orm::sqlx::{self, Connection, SqliteConnection};

use crate::cli::Storage;
use crate::data_dir::{self, DATABASE, JOURNAL, MOVED};

/// Writes a backup to the new folder `to`. The backup is built in a temporary folder and then
/// renamed, so a failure never leaves part of one at `to`.
pub async fn take(storage: &Storage, to: &Path) -> Result<()> {
    let Location::Sqlite(database) = storage.location() else {
        bail!("--database-url: back PostgreSQL up with pg_dump, as docs/operations.md says");
    };
    ensure!(
        database.exists(),
        "{}: there is no database at {}",
        storage.setting(),
        database.display()
    );
    ensure!(
        storage.data_dir.join(JOURNAL).exists(),
        "--data-dir: no server has used {}",
        storage.data_dir.display()
    );
    ensure!(
        !storage.data_dir.join(MOVED).exists(),
        "--data-dir: this server has moved to PostgreSQL; if it is back on SQLite, delete the file {MOVED}"
    );
    ensure!(!to.exists(), "{} is already there; name a new folder", to.display());
    let from = storage.data_dir.canonicalize().context("--data-dir")?;
    let to = std::path::absolute(to)?;
    let parent = to.parent().unwrap_or(&to);
    let parent = parent.canonicalize().with_context(|| parent.display().to_string())?;
    ensure!(!parent.starts_with(&from), "a backup can't be inside the data directory");

    let mut staging = tempfile::Builder::new();
    #[cfg(unix)]
    staging.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let staging = staging
        .prefix(".podium-backup")
        .tempdir_in(&parent)
        .with_context(|| parent.display().to_string())?;
    copy_databases(&database, &from.join(JOURNAL), staging.path())
        .await
        .context("can't copy the database")?;
    let is_plain =
        |name: &str| !name.contains(".db") && !name.starts_with('.') && name != "podium.lock";
    copy_files(&from, staging.path(), &is_plain).context("can't copy the files")?;
    fs::rename(staging.path(), &to)?;
    sync_folder(&parent).map_err(Into::into)
}

/// Takes snapshots of the journal and the database. A finished game moves from the first to the
/// second, and must not be missed by both snapshots. The journal is therefore locked against writes
/// until the database's snapshot has begun, which delays moves for a moment.
async fn copy_databases(database: &Path, journal: &Path, to: &Path) -> Result<()> {
    let mut write_lock = open(journal).await?;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut write_lock).await?;
    snapshot(journal, &to.join(JOURNAL)).await?;
    let copy = to.join(DATABASE);
    let release = async {
        while !fs::metadata(&copy).is_ok_and(|it| it.len() > 0) {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        Ok(write_lock.close().await?)
    };
    tokio::try_join!(snapshot(database, &copy), release).map(drop)
}

async fn snapshot(from: &Path, to: &Path) -> Result<()> {
    data_dir::create_private(to)?;
    let mut connection = open(from).await?;
    sqlx::query("VACUUM INTO $1")
        .bind(to.to_str().context("the path is not UTF-8")?)
        .execute(&mut connection)
        .await?;
    connection.close().await?;
    Ok(File::options().write(true).open(to)?.sync_all()?)
}

async fn open(path: &Path) -> sqlx::Result<SqliteConnection> {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(Duration::from_secs(30));
    SqliteConnection::connect_with(&options).await
}

/// Copies a folder recursively. A file that is deleted during the copy, such as an expired video,
/// is left out.
fn copy_files(from: &Path, to: &Path, is_wanted: &dyn Fn(&str) -> bool) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        let outcome = match is_wanted(&entry.file_name().to_string_lossy()) {
            false => Ok(()),
            true if entry.path().is_dir() => {
                fs::create_dir(&copy).and_then(|()| copy_files(&entry.path(), &copy, &|_| true))
            }
            true => fs::copy(entry.path(), &copy).and_then(|_| File::open(&copy)?.sync_all()),
        };
        outcome.or_else(
            |error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) },
        )?;
    }
    sync_folder(to)
}

fn sync_folder(path: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(path)?.sync_all() } else { Ok(()) }
}
