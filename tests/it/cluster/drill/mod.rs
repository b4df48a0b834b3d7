//! A fault-injection test. Games, brackets and a poker desk keep running through every fault, and
//! the acknowledged writes are compared with what subscribers received and what is stored.
//!
//! Each fault is caused once, or repeatedly for `PODIUM_DRILL_SECONDS`. There are subscribers on
//! every node, and they resume on another node when theirs is stopped.

mod balancer;
mod brackets;
mod desk;
mod faults;
mod games;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use self::balancer::Balancer;
use crate::harness::*;

const TABLES: usize = 4;

/// The state that the game, bracket and desk workloads share. The counters count acknowledged
/// writes.
struct Drill {
    balancer: Balancer,
    is_over: AtomicBool,
    moves: AtomicUsize,
    results: AtomicUsize,
    sales: AtomicUsize,
}

/// A query to run after the drill, and the result that the acknowledged writes imply.
struct ExpectedRead {
    reader: Client,
    selection: String,
    expected: Value,
}

impl Drill {
    async fn repeat(&self, mut round: impl AsyncFnMut() -> ExpectedRead) -> Vec<ExpectedRead> {
        let mut reads = Vec::new();
        while !self.is_over.load(Ordering::Relaxed) {
            reads.push(round().await);
        }
        reads
    }
}

/// Counts an acknowledged write, and pauses as a quick person would.
async fn count_write(counter: &AtomicUsize) {
    counter.fetch_add(1, Ordering::Relaxed);
    tokio::time::sleep(Duration::from_millis(100)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn no_fault_loses_or_repeats_an_acknowledged_write() {
    let seconds = std::env::var("PODIUM_DRILL_SECONDS").map_or(0, |it| it.parse().unwrap());
    let mut fleet =
        TestCluster::with_journal(Some(Postgres::new()), 3, &["--rate-limit", "off"]).await;
    let mut worker = fleet.worker().await;
    let guest = async || fleet.visitor(0).as_guest("Player").await;
    let pairs = join_all((0..TABLES).map(async |_| [guest().await, guest().await])).await;
    let (organiser, club) = (guest().await, Club::of(guest().await, &["Ada", "Bo"]).await);
    let drill = Drill {
        balancer: Balancer::over((0..3).map(|node| fleet.visitor(node)).collect()),
        is_over: AtomicBool::default(),
        moves: AtomicUsize::default(),
        results: AtomicUsize::default(),
        sales: AtomicUsize::default(),
    };

    let causing = async {
        let (start, mut rounds) = (Instant::now(), 0);
        while rounds == 0 || start.elapsed().as_secs() < seconds {
            faults::cause_each(&drill, &mut fleet, &mut worker, rounds).await;
            rounds += 1;
        }
        drill.is_over.store(true, Ordering::Relaxed);
        rounds
    };
    let (rounds, games, brackets, nights) = tokio::join!(
        causing,
        join_all(pairs.iter().map(|pair| drill.repeat(async || games::play(&drill, pair).await))),
        drill.repeat(async || brackets::run(&drill, &organiser).await),
        drill.repeat(async || desk::sell(&drill, &club).await),
    );

    eventually("every game is saved", async || fleet.health(0).await["gamesWaitingToBeSaved"] == 0)
        .await;
    // Replace a node before checking, because a new node knows only what the database holds.
    fleet.nodes[0].process.kill().await;
    fleet.replace(0).await;
    for ExpectedRead { reader, selection, expected } in
        games.iter().flatten().chain(&brackets).chain(&nights)
    {
        let stored =
            reader.at(&fleet.visitor(0)).send(&format!("{{ {selection} }}"), json!({})).await;
        assert_eq!(stored, json!({ "data": expected }), "{selection}");
    }
    let Drill { moves, results, sales, balancer, .. } = drill;
    println!(
        "{rounds} rounds of faults: {moves:?} moves, {results:?} results, {sales:?} sales, {:?} resends",
        balancer.resends
    );
}
