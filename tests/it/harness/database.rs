//! A test's own data directory and database.

use podium_service::platform::db::{Db, Location};
use sea_orm::{ConnectionTrait, Database, DbBackend, Statement};
use tempfile::TempDir;
use tokio::sync::OnceCell;

pub struct Storage {
    pub dir: TempDir,
    /// The PostgreSQL server's URL, and the name of the test's database on that server.
    postgres: Option<(String, String)>,
}

impl Storage {
    /// Creates only a data directory. The server uses SQLite unless its flags name a database.
    pub fn folder() -> Self {
        let dir = tempfile::Builder::new().prefix("podium_test_").rand_bytes(16).tempdir().unwrap();
        Self { dir, postgres: None }
    }

    /// Creates a data directory and, if `PODIUM_TEST_POSTGRES` is set, an empty database.
    pub async fn new() -> Self {
        Self::like("template1").await
    }

    /// Like [`new`](Self::new), but a PostgreSQL database starts as a copy of a migrated template,
    /// which is much quicker than running the migrations.
    pub async fn migrated() -> Self {
        const TEMPLATE: &str = "podium_test_template";
        static MADE: OnceCell<()> = OnceCell::const_new();
        let make = async || {
            let Ok(server) = std::env::var("PODIUM_TEST_POSTGRES") else { return };
            administer(&server, &format!("DROP DATABASE IF EXISTS {TEMPLATE}")).await;
            administer(&server, &format!("CREATE DATABASE {TEMPLATE}")).await;
            let mut url: url::Url = server.parse().unwrap();
            url.set_path(TEMPLATE);
            let output =
                super::podium(["migrate", "--database-url", url.as_str()]).output().await.unwrap();
            assert!(output.status.success(), "{output:?}");
        };
        MADE.get_or_init(make).await;
        Self::like(TEMPLATE).await
    }

    async fn like(template: &str) -> Self {
        let mut storage = Self::folder();
        let name = storage.dir.path().file_name().unwrap().to_str().unwrap().to_lowercase();
        let postgres = std::env::var("PODIUM_TEST_POSTGRES").ok().map(|server| (server, name));
        if let Some((server, name)) = &postgres {
            administer(server, &format!("CREATE DATABASE {name} TEMPLATE {template}")).await;
        }
        storage.postgres = postgres;
        storage
    }

    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec!["--data-dir".to_owned(), self.dir.path().display().to_string()];
        flags.extend(self.url().into_iter().flat_map(|url| ["--database-url".to_owned(), url]));
        flags
    }

    pub fn serving_flags(&self) -> Vec<String> {
        let redis = self.url().and(std::env::var("PODIUM_TEST_REDIS").ok());
        self.flags()
            .into_iter()
            .chain(redis.into_iter().flat_map(|url| ["--redis-url".to_owned(), url]))
            .collect()
    }

    pub async fn connect(&self) -> Db {
        let location = self.url().map_or_else(
            || Location::Sqlite(self.dir.path().join("podium.db")),
            Location::Postgres,
        );
        Db::connect(&location).await.unwrap()
    }

    pub fn url(&self) -> Option<String> {
        let (server, name) = self.postgres.as_ref()?;
        let mut url: url::Url = server.parse().unwrap();
        url.set_path(name);
        Some(url.into())
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.postgres {
            super::block_on(administer(server, &format!("DROP DATABASE {name} WITH (FORCE)")));
        }
    }
}

async fn administer(server: &str, statement: &str) {
    let connection = Database::connect(server).await.unwrap();
    connection.execute_unprepared(statement).await.unwrap();
    connection.close().await.unwrap();
}

/// Builds a statement for either database. In `text`, `{jobs}` and `{workers}` stand for apalis's
/// tables, and `{seconds run_at}` stands for the `run_at` column as a Unix time.
fn statement(db: &Db, text: &str) -> Statement {
    let names = match db.backend() {
        DbBackend::Postgres => {
            ["apalis.jobs", "apalis.workers", "CAST(EXTRACT(EPOCH FROM run_at) AS BIGINT)"]
        }
        _ => ["Jobs", "Workers", "run_at"],
    };
    let text = text
        .replace("{jobs}", names[0])
        .replace("{workers}", names[1])
        .replace("{seconds run_at}", names[2]);
    Statement::from_string(db.backend(), text)
}

pub async fn sql(db: &Db, text: &str) {
    db.writer.execute_raw(statement(db, text)).await.unwrap();
}

/// Runs a query that returns a single number.
pub async fn number(db: &Db, text: &str) -> i64 {
    let row = db.writer.query_one_raw(statement(db, text)).await.unwrap();
    row.unwrap().try_get_by_index(0).unwrap()
}
