//! Opens the journal of live games, and moves into it any games that an earlier configuration left
//! in another journal.

use anyhow::{Context, Result, ensure};
use podium_service::platform::db::{Db, Location};
use podium_service::platform::secret;
use podium_service::{App, Random, game};
use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::cli::{Settings, Storage};
use crate::data_dir::JOURNAL;
use crate::store;

/// `INSTALLATION_ID` and `JOURNAL_ID` name two random values that are stored in both a separate
/// journal and its main database, so that a process can tell whether the two belong together.
const INSTALLATION_ID: &str = "installation id";
const JOURNAL_ID: &str = "journal id";

/// Returns the URL of a cluster's journal, or `None` unless the journal has a database of its own.
pub fn separate_url(storage: &Storage, settings: &Settings) -> Option<Location> {
    settings.journal_url.clone().map(Location::Postgres).filter(|url| *url != storage.location())
}

/// Opens and migrates the journal that the settings name. Once a cluster has used a separate
/// journal, any other is refused, because the games in the first would be left behind unnoticed.
pub async fn open(storage: &Storage, settings: &Settings, db: &Db, random: &Random) -> Result<Db> {
    let separate = separate_url(storage, settings);
    let journal = match (&separate, &settings.redis_url) {
        (Some(url), _) => store::open_journal(url, "--journal-url").await?,
        (None, Some(_)) => store::open_journal(&storage.location(), "--database-url").await?,
        (None, None) => store::open_journal(&in_data_dir(storage), "--data-dir").await?,
    };
    if !db.allows_connections() {
        let is_paired = separate.is_none() || secret::find(&journal, JOURNAL_ID).await?.is_some();
        ensure!(is_paired, "--database-url: the database must be up for a cluster's first start");
        return Ok(journal);
    }
    if separate.is_none() && settings.journal_url.is_some() {
        secret::forget(db, JOURNAL_ID).await?;
    }
    let is_right = match separate {
        Some(_) => {
            let owner = secret::get_or_insert(db, INSTALLATION_ID, random.text::<16>()).await?;
            let is_ours =
                secret::get_or_insert(&journal, INSTALLATION_ID, owner.clone()).await? == owner;
            ensure!(is_ours, "--journal-url: that is the journal of another installation");
            let id = secret::get_or_insert(&journal, JOURNAL_ID, random.text::<16>()).await?;
            secret::get_or_insert(db, JOURNAL_ID, id.clone()).await? == id
        }
        None => secret::find(db, JOURNAL_ID).await?.is_none(),
    };
    ensure!(
        is_right,
        "--journal-url: this cluster keeps its live games in another database, so name that one. \
         To give it up with any games in it, start a node once with the main database's URL here"
    );
    Ok(journal)
}

/// Moves live games into the journal from the other places where a journal can be. On a lone server
/// it then resumes the games. Call this before serving or running jobs.
pub async fn adopt_games(app: &App, storage: &Storage, settings: &Settings) -> Result<()> {
    let is_cluster = settings.redis_url.is_some();
    if is_cluster && storage.data_dir.join(JOURNAL).exists() {
        move_from(app, &in_data_dir(storage), "--data-dir").await?;
    }
    let is_elsewhere = !is_cluster || separate_url(storage, settings).is_some();
    if is_elsewhere && app.db.allows_connections() && has_journal(&app.db).await? {
        move_from(app, &storage.location(), "--database-url").await?;
    }
    if !is_cluster {
        if app.db.allows_connections() {
            game::link_to_tournaments(&app.db, &app.journal).await?;
        }
        game::resume_all(app).await.context("--data-dir: can't read the journal")?;
    }
    Ok(())
}

async fn move_from(app: &App, location: &Location, setting: &'static str) -> Result<()> {
    let source = store::open_journal(location, setting).await?;
    // Two URLs can lead to one database, and moving its games to itself would delete them.
    let id = secret::find(&source, JOURNAL_ID).await?;
    let is_same = id.is_some() && id == secret::find(&app.journal, JOURNAL_ID).await?;
    let moved = if is_same { Ok(0) } else { game::move_from(app, &source).await };
    source.close().await;
    let games =
        moved.with_context(|| format!("{setting}: can't move its live games to the journal"))?;
    if games > 0 {
        tracing::info!(games, from = ?location, "moved live games to the journal");
    }
    Ok(())
}

fn in_data_dir(storage: &Storage) -> Location {
    Location::Sqlite(storage.data_dir.join(JOURNAL))
}

async fn has_journal(db: &Db) -> Result<bool> {
    let query = "SELECT FROM pg_namespace WHERE nspname = 'podium_journal'";
    let query = Statement::from_string(DbBackend::Postgres, query);
    Ok(db.backend() == DbBackend::Postgres && db.reader.query_one_raw(query).await?.is_some())
}
