//! The drill's faults. Each one lasts until the writes that should survive it have made progress.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use nix::sys::signal::Signal;

use super::Drill;
use crate::harness::*;

/// A fault lasts at least this long, so that every node notices it.
const MIN_FAULT_DURATION: Duration = Duration::from_secs(3);

/// Causes every fault once. `round` decides which node gets which fault.
pub async fn cause_each(drill: &Drill, cluster: &mut TestCluster, worker: &mut Node, round: usize) {
    let everything = [&drill.moves, &drill.results, &drill.sales];
    let [a, b, c] = [0, 1, 2].map(|n| (n + round) % 3);
    let recovery = async || progress("after a fault", &everything).await;
    let silence = |node| *drill.balancer.silent.lock().unwrap() = node;
    recovery().await;

    cluster.redis.stop().await;
    hold("without Redis", &everything).await;
    cluster.redis.start().await;

    cluster.postgres.stop();
    hold("without the database", &everything[..1]).await;
    cluster.postgres.start();
    recovery().await;

    cluster.journal.iter().for_each(Postgres::stop);
    hold("without the journal", &everything[1..]).await;
    cluster.journal.iter().for_each(Postgres::start);
    recovery().await;

    let proxies = [
        &cluster.nodes[a].to_database,
        cluster.nodes[a].to_journal.as_ref().unwrap(),
        &cluster.nodes[b].to_redis,
    ];
    silence(Some(a));
    for cut in [FaultProxy::drop_traffic, |proxy: &FaultProxy| proxy.cut()] {
        proxies.into_iter().for_each(cut);
        hold("with one node cut from PostgreSQL and another from Redis", &everything).await;
    }
    proxies.iter().for_each(|proxy| proxy.restore());

    cluster.nodes[a].process.kill().await;
    worker.process.kill().await;
    hold("with a node killed", &everything).await;
    cluster.replace(a).await;
    *worker = cluster.worker().await;

    silence(Some(b));
    cluster.nodes[b].process.signal(Signal::SIGSTOP);
    hold("with a node frozen", &everything).await;
    cluster.nodes[b].process.signal(Signal::SIGCONT);
    silence(None);
    recovery().await;

    let process = &mut cluster.nodes[c].process;
    assert!(process.terminate().await.success(), "{}", process.output());
    progress("with a node stopped", &everything).await;

    for node in [a, b] {
        cluster.nodes[node].process.kill().await;
    }
    for node in 0..3 {
        cluster.replace(node).await;
    }
    recovery().await;
}

/// Lets a fault last for its minimum time, and then waits for the counters to rise.
async fn hold(fault: &str, counters: &[&AtomicUsize]) {
    println!("{fault}");
    tokio::time::sleep(MIN_FAULT_DURATION).await;
    progress(fault, counters).await;
}

/// Waits until each counter of acknowledged writes has risen by two.
async fn progress(when: &str, counters: &[&AtomicUsize]) {
    let goals: Vec<_> = counters.iter().map(|it| (it, it.load(Ordering::Relaxed) + 2)).collect();
    let is_reached = async || goals.iter().all(|(it, goal)| it.load(Ordering::Relaxed) >= *goal);
    eventually(&format!("writes go on {when}"), is_reached).await;
}
