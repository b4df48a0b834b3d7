//! The directory in which a server keeps its files.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use podium_service::Random;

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
        self.path.join("journal.db")
    }

    /// The key that signs tokens when `--secret` gives none. It is made on first use.
    pub fn secret(&self, random: &Random) -> Result<String> {
        let path = self.path.join("secret");
        let named = || format!("--data-dir: {}", path.display());
        let secret = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let secret = random.text::<32>();
                self.write_whole(&path, &secret).with_context(named)?;
                secret
            }
            read => read.with_context(named)?.trim().to_owned(),
        };
        ensure!(
            !secret.is_empty(),
            "{} is empty; delete it to have a new one made, which signs everyone out",
            named()
        );
        Ok(secret)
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
