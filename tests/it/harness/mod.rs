//! A server in the test's own process, with a clock that stands still and no workers.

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
use podium::server::{Server, Wiring};
use podium_service::platform::job::{self, Payload, Queue};
use podium_service::{App, Clock, Random};
pub use serde_json::{Value, json};

use self::client::Address;
pub use self::client::{Client, code_of, plain_http};
pub use self::club::Club;
pub use self::cluster::{Fleet, Node};
pub use self::cup::{Cup, each};
pub use self::database::{Storage, number, sql};
pub use self::fault_proxy::Cable;
pub use self::hand::{Hand, SAMPLE_HAND};
pub use self::poker::Poker;
pub use self::process::{Process, podium};
pub use self::seeker::Seeker;
pub use self::services::{Postgres, Redis, spare_port};
pub use self::socket::Socket;
pub use self::table::Table;

/// Far longer than anything takes. It only keeps a failing test from hanging.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);
pub const PASSWORD: &str = "seven plums on a ladder";

const START: &str = "2030-05-01T19:00:00Z";

pub struct TestApp {
    server: Option<Server>,
    wiring: Wiring,
    statements: Arc<AtomicUsize>,
    address: Address,
    pub storage: Storage,
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    /// Takes the flags of `podium serve`.
    pub async fn with(flags: &[&str]) -> Self {
        Self::on(Clock::stopped_at(START.parse().unwrap()), flags).await
    }

    /// A lone server on SQLite, whatever the other tests run on.
    pub async fn on_sqlite(flags: &[&str]) -> Self {
        Self::over(Storage::folder(), Clock::stopped_at(START.parse().unwrap()), flags).await
    }

    pub async fn on(clock: Clock, flags: &[&str]) -> Self {
        Self::over(Storage::migrated().await, clock, flags).await
    }

    /// Serves data that is there already.
    pub async fn over(storage: Storage, clock: Clock, flags: &[&str]) -> Self {
        let statements = Arc::<AtomicUsize>::default();
        let wiring = Wiring {
            clock,
            random: Random::seeded(1),
            background: false,
            statements: Some(statements.clone()),
        };
        let mut app =
            Self { server: None, wiring, statements, address: Address::default(), storage };
        app.restart(flags).await;
        app
    }

    /// Starts again on the same data, with nothing in memory. Clients made before keep working.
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
        let server = Server::start(&storage, &settings, self.wiring.clone()).await.unwrap();
        self.address.set(server.address);
        self.server = Some(server);
    }

    pub fn service(&self) -> &App {
        &self.server.as_ref().unwrap().app
    }

    pub fn visitor(&self) -> Client {
        Client::visitor(&self.address)
    }

    pub async fn guest(&self, name: &str) -> Client {
        self.visitor().as_guest(name).await
    }

    /// An account whose public name is its user name.
    pub async fn account(&self, username: &str) -> Client {
        let name = json!(username);
        let field =
            format!(r#"accountCreate(username: {name}, name: {name}, password: "{PASSWORD}")"#);
        self.visitor().via(&field).await
    }

    /// An account called root, which is an admin of the server.
    pub async fn admin(&self) -> Client {
        let root = self.account("root").await;
        podium_service::account::admin::set_admin(self.service(), "root", true).await.unwrap();
        root
    }

    /// A started tournament with its own organiser, and teams called T1, T2 and so on.
    pub async fn started(&self, format: &str, teams: usize) -> Cup {
        Cup::new(&self.guest("Organiser").await, format, teams).await.started().await
    }

    /// The same with these `StageInput`s.
    pub async fn staged(&self, stages: Value, teams: usize) -> Cup {
        let input = json!({ "name": "Cup", "stages": stages });
        Cup::with(&self.guest("Organiser").await, input, teams).await.started().await
    }

    pub fn advance(&self, by: TimeDelta) {
        self.wiring.clock.advance(by);
    }

    /// Runs the jobs that are due by the clock, and returns them.
    pub async fn run_jobs(&self) -> Vec<Payload> {
        let mut done = Vec::new();
        // In this order, because a job can add one to a later queue.
        use Queue::*;
        for queue in [Computer, Deadlines, Saves, Quick, Slow, Render, Notices, Push, Webhooks] {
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

    /// How many SQL statements `work` causes.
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

/// Waits for something that another task or process brings about, and that sends no signal. It
/// asks less often as it goes on, so that a long wait stays under the rate limit.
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
