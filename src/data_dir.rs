//! The directory in which a server keeps its files.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use podium_service::Random;
use podium_service::id::NodeId;
use uuid::Uuid;

pub const DATABASE: &str = "podium.db";
/// Says that the SQLite database beside it has been copied to PostgreSQL.
pub const MOVED: &str = "moved-to-postgresql";
pub const JOURNAL: &str = "journal.db";

/// A data directory that this process alone is serving from.
#[derive(Debug)]
pub struct DataDir {
    path: PathBuf,
    /// The system releases the lock however the process ends.
    lock: File,
}

impl DataDir {
    /// Makes the directory if need be, readable by its owner only, and locks it.
    pub fn lock(path: &Path) -> Result<Self> {
        let named = || format!("--data-dir {}", path.display());
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).with_context(named)?;

        let lock = File::create(path.join("podium.lock")).with_context(named)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), lock }),
            Err(TryLockError::WouldBlock) => {
                bail!("{} is in use by another Podium server", named())
            }
            Err(TryLockError::Error(error)) => Err(error).with_context(named),
        }
    }

    pub fn journal(&self) -> PathBuf {
        self.path.join(JOURNAL)
    }

    /// The key that signs tokens when `--secret` gives none. It is made on first use.
    pub fn secret(&self, random: &Random) -> Result<String> {
        let secret = self.read_or_make("secret", || random.text::<32>())?;
        ensure!(
            !secret.is_empty(),
            "--data-dir: {} is empty; delete it to have a new one made, which signs everyone out",
            self.path.join("secret").display()
        );
        Ok(secret)
    }

    pub fn kept_secret(&self) -> Option<String> {
        let text = fs::read_to_string(self.path.join("secret")).ok()?;
        Some(text.trim().to_owned()).filter(|it| !it.is_empty())
    }

    /// Keeps a cluster's key, for a start while its database is down.
    pub fn keep_secret(&self, secret: String) -> Result<String> {
        if let Some(old) = self.kept_secret() {
            if old == secret {
                return Ok(secret);
            }
            self.write_whole(&self.path.join("secret.old"), &old).context("--data-dir")?;
            tracing::warn!(
                "the cluster signs with another key, so this node's old tokens are void; its key is in secret.old"
            );
        }
        self.write_whole(&self.path.join("secret"), &secret).context("--data-dir")?;
        Ok(secret)
    }

    /// What the other nodes know the home of this journal's games by. It is made on first use.
    pub fn node(&self, random: &Random) -> Result<NodeId> {
        let id =
            self.read_or_make("node", || NodeId(Uuid::from_bytes(random.bytes())).to_string())?;
        id.parse().ok().with_context(|| {
            format!("--data-dir: {} holds no node's id", self.path.join("node").display())
        })
    }

    fn read_or_make(&self, name: &str, make: impl FnOnce() -> String) -> Result<String> {
        let path = self.path.join(name);
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let text = make();
                self.write_whole(&path, &text).map(|()| text)
            }
            read => read.map(|text| text.trim().to_owned()),
        };
        text.with_context(|| format!("--data-dir: {}", path.display()))
    }

    /// After a crash the file is either whole or not there. Only its owner can read it.
    fn write_whole(&self, path: &Path, text: &str) -> std::io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(&self.path)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        #[cfg(unix)]
        File::open(&self.path)?.sync_all()?;
        Ok(())
    }
}

/// Makes an empty file that only its owner can read, unless there is one. SQLite gives the files
/// beside a database the same permissions.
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
    /// Closing the file is not enough while a child process that has just been forked shares it.
    fn drop(&mut self) {
        let _ = self.lock.unlock();
    }
}
