//! What every import of a user's file shares.

use std::io::Read;

use crate::{App, Error, Result};

/// Something to say about a row.
#[derive(Debug, Clone)]
pub struct Remark {
    pub line: usize,
    pub message: String,
}

/// Reads a file and has `parse` make sense of it, off the async threads and one file at a time.
pub(crate) async fn read<T: Send + 'static, E: Into<Error>>(
    app: &App,
    mut file: impl Read + Send + 'static,
    parse: impl FnOnce(&[u8]) -> Result<T, E> + Send + 'static,
) -> Result<T> {
    let turn = app.importing.clone().lock_owned().await;
    let parsed = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(Error::internal)?;
        parse(&bytes).map_err(Into::into)
    });
    parsed.await.map_err(Error::internal)?
}

fn unreadable(cause: &str) -> Error {
    Error::invalid("file", format!("can't be imported. {}", cause.trim_end_matches('.')))
}

impl From<podium_sheet::Error> for Error {
    fn from(refusal: podium_sheet::Error) -> Self {
        match refusal {
            podium_sheet::Error::Unreadable(cause) => unreadable(&cause),
            limit => Self::LimitExceeded(limit.to_string()),
        }
    }
}

impl From<podium_interchange::challonge::Error> for Error {
    fn from(refusal: podium_interchange::challonge::Error) -> Self {
        match refusal {
            podium_interchange::challonge::Error::TooLarge(limit) => Self::LimitExceeded(limit),
            other => unreadable(&other.to_string()),
        }
    }
}
