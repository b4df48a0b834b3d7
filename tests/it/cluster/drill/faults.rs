//! Each fault lasts until what should go on has gone on.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use nix::sys::signal::Signal;

use super::Drill;
use crate::harness::*;

/// Long enough for the nodes to take one that is silent to be away.
const AT_LEAST: Duration = Duration::from_secs(4);

pub async fn cause_each(drill: &Drill, fleet: &mut Fleet, worker: &mut Node) {
    let (everything, stored) =
        ([&drill.moves, &drill.results, &drill.sales], [&drill.results, &drill.sales]);
    let calm = async || progress("after a fault", &everything).await;
    calm().await;

    fleet.redis.stop().await;
    hold("without Redis", &everything).await;
    fleet.redis.start().await;
    calm().await;

    fleet.postgres.stop();
    hold("without PostgreSQL", &[&drill.moves]).await;
    fleet.postgres.start();
    calm().await;

    fleet.redis.stop().await;
    fleet.postgres.stop();
    hold("without either", &[]).await;
    fleet.postgres.start();
    calm().await;
    fleet.redis.start().await;

    fleet.nodes[1].process.kill().await;
    worker.process.kill().await;
    hold("with a node killed", &stored).await;
    fleet.revive(1).await;
    *worker = fleet.worker().await;
    calm().await;

    fleet.nodes[2].process.signal(Signal::SIGSTOP);
    hold("with a node frozen", &stored).await;
    fleet.nodes[2].process.signal(Signal::SIGCONT);
    calm().await;

    for node in 1..3 {
        let process = &mut fleet.nodes[node].process;
        let status = process.terminate().await;
        assert!(status.success(), "{status}: {}", process.output());
        fleet.revive(node).await;
        calm().await;
    }
}

async fn hold(fault: &str, counters: &[&AtomicUsize]) {
    println!("{fault}");
    tokio::time::sleep(AT_LEAST).await;
    progress(fault, counters).await;
}

async fn progress(when: &str, counters: &[&AtomicUsize]) {
    let goals: Vec<_> = counters.iter().map(|it| (it, it.load(Ordering::Relaxed) + 2)).collect();
    let is_reached = async || goals.iter().all(|(it, goal)| it.load(Ordering::Relaxed) >= *goal);
    eventually(&format!("writes go on {when}"), is_reached).await;
}
