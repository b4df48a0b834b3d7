//! The directory in which a server keeps its files.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use podium_service::Random;
use podium_service::platform::db::Location;
use sea_orm::sqlx::sqlite::SqliteConnectOptions;
use sea_orm::sqlx::{self, Connection, SqliteConnection};

pub const DATABASE: &str = "podium.db";
/// A marker file, which says that the SQLite database beside it has been copied to PostgreSQL.
pub const MOVED: &str = "moved-to-postgresql";
pub const JOURNAL: &str = "journal.db";
const SECRET: &str = "secret";
/// A marker file, which says that a server has created all its files in this directory. If one of
/// those files is missing afterwards, it has been lost.
const USED: &str = "used";

/// A data directory that this process alone is serving from.
#[derive(Debug)]
pub struct DataDir {
    path: PathBuf,
    /// The open lock files. The operating system releases their locks however the process ends.
    locks: Vec<File>,
}

impl DataDir {
    /// Makes the directory if need be, readable by its owner only, and locks it.
    pub fn lock(path: &Path) -> Result<Self> {
        let setting = format!("--data-dir {}", path.display());
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).context(setting.clone())?;
        Ok(Self { path: path.to_owned(), locks: vec![lock(&path.join("podium.lock"), setting)?] })
    }

    /// Locks a SQLite database, because a server with another data directory could name the same
    /// file.
    pub fn lock_database(&mut self, database: &Path) -> Result<()> {
        let resolved = database.canonicalize().unwrap_or_else(|_| database.to_owned());
        let named = format!("the database {}", database.display());
        self.locks.push(lock(&resolved.with_added_extension("lock"), named)?);
        Ok(())
    }

    /// Refuses a used directory that lacks a file which the server needs, because starting with a
    /// new file would hide the loss. The journal is always needed, the `database` if it is SQLite,
    /// and the secret if `needs_secret` is set.
    pub async fn check_complete(&self, database: &Location, needs_secret: bool) -> Result<()> {
        let mut needed = Vec::new();
        if let Location::Sqlite(path) = database {
            let advice = "or give the --database-url that this server had. \
                          To start with no players or tournaments, create it as an empty file";
            needed.push((path.clone(), advice));
        }
        let advice = "or create it as an empty file to give up the live and unsaved games";
        needed.push((self.path.join(JOURNAL), advice));
        if needs_secret {
            let advice = "or give the same key as --secret. To sign everyone out, \
                          which loses every guest, write 32 random characters to it";
            needed.push((self.path.join(SECRET), advice));
        }
        let missing = needed.iter().filter(|(path, _)| !path.exists()).map(|(path, advice)| {
            format!("{} is missing. Restore it from a backup, {advice}.", path.display())
        });
        let missing = missing.collect::<Vec<_>>().join(" ");
        ensure!(
            missing.is_empty() || !self.is_used().await,
            "--data-dir: a server has used this directory, but {missing}"
        );
        Ok(())
    }

    /// Whether a lone server has ever served from this directory.
    pub async fn is_used(&self) -> bool {
        let has = |name| self.path.join(name).exists();
        // The first release wrote no marker. It created `node` first and `secret` last. If it was
        // run with `--secret`, the only sign that it has served is in its databases.
        has(USED)
            || has("node") && has(SECRET)
            || has_had_workers(&self.path.join(JOURNAL)).await
            || has_had_workers(&self.path.join(DATABASE)).await
    }

    /// Writes the marker of a used directory. Call this after every other file has been created, so
    /// that an interrupted first start can be repeated.
    pub fn mark_used(&self) -> Result<()> {
        let note = "Podium has served from this directory, and won't start if a file is missing.\n";
        self.read_or_create(USED, || note.to_owned()).map(drop)
    }

    /// Returns the key that signs tokens when `--secret` gives none, and generates it on first use.
    pub fn secret(&self, random: &Random) -> Result<String> {
        let secret = self.read_or_create(SECRET, || random.text::<32>())?;
        ensure!(
            !secret.is_empty(),
            "--data-dir: {} is empty. Restore it from a backup. To sign everyone out, \
             which loses every guest, write 32 random characters to it",
            self.path.join(SECRET).display()
        );
        Ok(secret)
    }

    pub fn stored_secret(&self) -> Option<String> {
        let text = fs::read_to_string(self.path.join(SECRET)).ok()?;
        Some(text.trim().to_owned()).filter(|it| !it.is_empty())
    }

    /// Stores a cluster's signing key, in case this node later becomes a lone server. A different
    /// key that was stored before is saved as `secret.old`.
    pub fn store_secret(&self, secret: String) -> Result<String> {
        if let Some(old) = self.stored_secret() {
            if old == secret {
                return Ok(secret);
            }
            self.write_atomically(&self.path.join("secret.old"), &old).context("--data-dir")?;
            tracing::warn!(
                "the cluster signs with another key, so this node's old tokens are void; its key is in secret.old"
            );
        }
        self.write_atomically(&self.path.join(SECRET), &secret).context("--data-dir")?;
        Ok(secret)
    }

    fn read_or_create(&self, name: &str, make: impl FnOnce() -> String) -> Result<String> {
        let path = self.path.join(name);
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let text = make();
                self.write_atomically(&path, &text).map(|()| text)
            }
            read => read.map(|text| text.trim().to_owned()),
        };
        text.with_context(|| format!("--data-dir: {}", path.display()))
    }

    /// Writes a file that only its owner can read. A crash never leaves the file partly written.
    fn write_atomically(&self, path: &Path, text: &str) -> std::io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        #[cfg(unix)]
        File::open(&self.path)?.sync_all()?;
        Ok(())
    }
}

/// Takes an exclusive lock on `file`. An error uses `name` for the thing that the lock guards.
fn lock(file: &Path, name: String) -> Result<File> {
    let lock = File::create(file).context(name.clone())?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("{name} is in use by another Podium server"),
        Err(TryLockError::Error(error)) => Err(error).context(name),
    }
}

/// Whether a job worker has ever registered in a SQLite file, as each does when a server starts.
async fn has_had_workers(file: &Path) -> bool {
    let options = SqliteConnectOptions::new().filename(file);
    let Ok(mut connection) = SqliteConnection::connect_with(&options).await else { return false };
    let worker = sqlx::query("SELECT 1 FROM Workers").fetch_one(&mut connection).await;
    let _ = connection.close().await;
    worker.is_ok()
}

/// Creates an empty file that only its owner can read, unless the file exists. SQLite gives a
/// database's permissions to the files that it creates beside it.
pub fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

impl Drop for DataDir {
    /// Unlocks explicitly, because closing a file doesn't release its lock while a child process
    /// that has just been forked shares the descriptor.
    fn drop(&mut self) {
        self.locks.iter().for_each(|lock| drop(lock.unlock()));
    }
}
