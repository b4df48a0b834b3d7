//! The harness for integration tests. A test starts a server, acts on it over GraphQL as a user
//! would, and checks the answers:
//!
//! ```ignore
//! use crate::harness::*;
//!
//! #[tokio::test(flavor = "multi_thread")]
//! async fn only_an_organiser_can_start_a_tournament() {
//!     let app = TestApp::start().await;
//!     let organiser = app.guest("Olive").await;
//!     let stranger = app.guest("Sam").await;
//!     let cup = Cup::new(&organiser, "SINGLE", 2).await;
//!
//!     let start = cup.field("tournamentStart", "");
//!     assert_eq!(stranger.attempt(&start).await, "FORBIDDEN");
//!     organiser.run(&start).await;
//!
//!     cup.play_out().await;
//!     assert_eq!(cup.read("status").await["status"], "COMPLETE");
//! }
//! ```
//!
//! Put the test in the file for its feature, and run it with
//! `cargo test --workspace --test it only_an_organiser`. Keep `flavor = "multi_thread"`, because
//! the harness blocks a thread while it cleans up.
//!
//! # The server
//!
//! [`TestApp`] runs the real server in the test's process, with a database of its own. Its clock
//! stands still and it has no workers, so a test calls [`TestApp::advance`] to move time on and
//! [`TestApp::run_jobs`] to run background jobs. Any jobs that are due run when the test ends.
//!
//! # Sending requests
//!
//! A [`Client`] is one caller, made by `app.visitor()`, `app.guest(..)`, `app.account(..)` or
//! `app.admin()`. Most fixtures have methods with the same names as a client's.
//!
//! | Method | What it does |
//! |---|---|
//! | `read` | Runs a query that must succeed, and returns the value. |
//! | `run`, `mutate` | Run a mutation that must succeed. `mutate` returns the value. |
//! | `attempt` | Runs a mutation, and returns `"OK"` or the error's code. |
//! | `ask`, `error`, `send` | Take a whole operation, and return its value, error or response. |
//! | `watch` | Subscribes over a WebSocket, and returns the [`Socket`] and the first event. |
//!
//! [`each`] picks one value out of every item of a JSON list, and [`eventually`] waits for
//! something that happens in the background.
//!
//! # Fixtures
//!
//! | Type | What it is | Made by |
//! |---|---|---|
//! | [`Cup`] | a bracket tournament | `Cup::new`, `app.started`, `app.open_cup` |
//! | [`Seeker`] | a player who is looking for a team | `app.seekers` |
//! | [`Table`] | a game of Mancala | `app.table` |
//! | [`Club`] | a club and its directory | `app.club` |
//! | [`Poker`] | a poker tournament | `app.poker` |
//! | [`Hand`] | a poker hand | `client.hand` |
//!
//! # Processes and faults
//!
//! - [`Process`] runs the real binary, for tests of the command line, crashes and restarts.
//! - [`Storage`] is a data directory and a database. [`sql`] and [`number`] run SQL directly.
//! - [`Postgres`] and [`Redis`] are servers that a test can stop and start.
//! - [`FaultProxy`] is a TCP proxy that a test can cut, to simulate a network fault.
//! - [`TestCluster`] is several processes that share a PostgreSQL and a Redis.
//!
//! Mark a test that needs PostgreSQL or Redis installed with `#[ignore = "needs ..."]`. CI runs
//! those tests in a step of their own.

mod client;
mod club;
mod cluster;
mod cup;
mod database;
mod fault_proxy;
mod hand;
mod poker;
mod process;
mod seeker;
mod services;
mod socket;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use chrono::TimeDelta;
use clap::Parser;
use podium::cli::{Cli, Command};
use podium::server::{Overrides, Server};
use podium_service::platform::job::{self, Payload, Queue};
use podium_service::{App, Clock, Random};
pub use serde_json::{Value, json};

use self::client::Address;
pub use self::client::{Client, code_of, plain_http};
pub use self::club::Club;
pub use self::cluster::{Node, TestCluster};
pub use self::cup::{Cup, each};
pub use self::database::{Storage, number, sql};
pub use self::fault_proxy::FaultProxy;
pub use self::hand::{Hand, SAMPLE_HAND};
pub use self::poker::Poker;
pub use self::process::{Process, podium};
pub use self::seeker::Seeker;
pub use self::services::{Postgres, Redis, spare_port};
pub use self::socket::Socket;
pub use self::table::Table;

/// How long a test waits for anything. This is far longer than anything should take, and only keeps
/// a failing test from hanging.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);
/// The password of every account that [`TestApp::account`] creates.
pub const PASSWORD: &str = "seven plums on a ladder";

/// The time at which a test's stopped clock starts.
const START: &str = "2030-05-01T19:00:00Z";

/// A server in the test's own process, with its own database and no background workers.
pub struct TestApp {
    server: Option<Server>,
    overrides: Overrides,
    statements: Arc<AtomicUsize>,
    address: Address,
    pub storage: Storage,
}

impl TestApp {
    /// Starts a server with the default settings and a stopped clock.
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    /// Starts a server with these flags of `podium serve` and a stopped clock.
    pub async fn with(flags: &[&str]) -> Self {
        Self::on(Clock::stopped_at(START.parse().unwrap()), flags).await
    }

    /// Starts a single server on SQLite, even when the other tests run on PostgreSQL.
    pub async fn on_sqlite(flags: &[&str]) -> Self {
        Self::over(Storage::folder(), Clock::stopped_at(START.parse().unwrap()), flags).await
    }

    /// Starts a server with the given clock, such as `Clock::system()`.
    pub async fn on(clock: Clock, flags: &[&str]) -> Self {
        Self::over(Storage::migrated().await, clock, flags).await
    }

    /// Starts a server on storage that the test has prepared.
    pub async fn over(storage: Storage, clock: Clock, flags: &[&str]) -> Self {
        let statements = Arc::<AtomicUsize>::default();
        let overrides = Overrides {
            clock,
            random: Random::seeded(1),
            background: false,
            statements: Some(statements.clone()),
        };
        let mut app =
            Self { server: None, overrides, statements, address: Address::default(), storage };
        app.restart(flags).await;
        app
    }

    /// Restarts the server on the same data, with nothing left in memory. Existing clients keep
    /// working.
    pub async fn restart(&mut self, flags: &[&str]) {
        if let Some(server) = self.server.take() {
            server.stop().await;
        }
        let own = self.storage.serving_flags();
        let arguments = ["podium", "serve", "--listen", "127.0.0.1:0"]
            .into_iter()
            .chain(own.iter().map(String::as_str));
        let Command::Serve { storage, settings } =
            Cli::parse_from(arguments.chain(flags.iter().copied())).command
        else {
            unreachable!()
        };
        let server = Server::start(&storage, &settings, self.overrides.clone()).await.unwrap();
        self.address.set(server.address);
        self.server = Some(server);
    }

    /// The service layer, for a test that must reach past the API.
    pub fn service(&self) -> &App {
        &self.server.as_ref().unwrap().app
    }

    /// A client that is not signed in.
    pub fn visitor(&self) -> Client {
        Client::visitor(&self.address)
    }

    /// Creates a guest and returns their signed-in client.
    pub async fn guest(&self, name: &str) -> Client {
        self.visitor().as_guest(name).await
    }

    /// Creates an account whose public name is its user name, and returns its signed-in client.
    pub async fn account(&self, username: &str) -> Client {
        let name = json!(username);
        let field =
            format!(r#"accountCreate(username: {name}, name: {name}, password: "{PASSWORD}")"#);
        self.visitor().via(&field).await
    }

    /// Creates an account called root, and makes it an admin of the server.
    pub async fn admin(&self) -> Client {
        let root = self.account("root").await;
        podium_service::account::admin::set_admin(self.service(), "root", true).await.unwrap();
        root
    }

    /// Creates and starts a tournament with a new organiser and teams called T1, T2 and so on.
    /// `format` is `SINGLE` or `DOUBLE`, for single or double elimination.
    pub async fn started(&self, format: &str, teams: usize) -> Cup {
        Cup::new(&self.guest("Organiser").await, format, teams).await.started().await
    }

    /// Like [`started`](Self::started), but `stages` is a list of any `StageInput`s.
    pub async fn staged(&self, stages: Value, teams: usize) -> Cup {
        let input = json!({ "name": "Cup", "stages": stages });
        Cup::with(&self.guest("Organiser").await, input, teams).await.started().await
    }

    /// Moves the stopped clock forward. Jobs that become due wait for [`run_jobs`](Self::run_jobs).
    pub fn advance(&self, by: TimeDelta) {
        self.overrides.clock.advance(by);
    }

    /// Runs the jobs that are due by the clock, and returns them.
    pub async fn run_jobs(&self) -> Vec<Payload> {
        let mut done = Vec::new();
        // The order matters, because a job can add another job to a later queue.
        use Queue::*;
        for queue in
            [Computer, Deadlines, Saves, Quick, Slow, Render, Notifications, Push, Webhooks]
        {
            done.extend(self.run_queue(queue).await);
        }
        done
    }

    pub async fn run_queue(&self, queue: Queue) -> Vec<Payload> {
        let due = job::table::due(self.service(), queue).await.unwrap();
        for waiting in &due {
            podium_worker::perform(self.service().clone(), waiting.job.clone()).await.unwrap();
            job::table::mark_done(self.service(), waiting).await.unwrap();
        }
        due.into_iter().map(|waiting| waiting.job).collect()
    }

    /// Counts the SQL statements that the server runs during `work`.
    pub async fn statements<T>(&self, work: impl Future<Output = T>) -> usize {
        let before = self.statements.load(Ordering::Relaxed);
        work.await;
        self.statements.load(Ordering::Relaxed) - before
    }
}

/// Runs the jobs that a test has left, so that one which would fail fails the test.
impl Drop for TestApp {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            block_on(async {
                self.run_jobs().await;
                self.server.take().unwrap().stop().await;
            });
        }
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::task::block_in_place(|| tokio::runtime::Handle::current().block_on(future))
}

/// Polls until `holds` returns true, and panics after [`TEST_TIMEOUT`]. Use this to wait for
/// another task or process. The pauses grow, so that a long wait stays under the rate limit.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let polling = async {
        let mut pause = Duration::from_millis(10);
        while !holds().await {
            tokio::time::sleep(pause).await;
            pause = pause.mul_f32(1.2).min(Duration::from_millis(100));
        }
    };
    tokio::time::timeout(TEST_TIMEOUT, polling)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting until {what}"));
}
