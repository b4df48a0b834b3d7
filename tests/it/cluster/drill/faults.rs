//! Each fault lasts until what should go on has gone on.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use nix::sys::signal::Signal;

use super::Drill;
use crate::harness::*;

/// Long enough for every node to have noticed.
const AT_LEAST: Duration = Duration::from_secs(3);

/// The nodes take turns to suffer from round to round.
pub async fn cause_each(drill: &Drill, fleet: &mut Fleet, worker: &mut Node, round: usize) {
    let (everything, [a, b, c]) =
        ([&drill.moves, &drill.results, &drill.sales], [0, 1, 2].map(|n| (n + round) % 3));
    let calm = async || progress("after a fault", &everything).await;
    let silence = |node| *drill.balancer.silent.lock().unwrap() = node;
    calm().await;

    fleet.redis.stop().await;
    hold("without Redis", &everything).await;
    fleet.redis.start().await;

    fleet.postgres.stop();
    hold("without the database", &everything[..1]).await;
    fleet.postgres.start();
    calm().await;

    fleet.journal.iter().for_each(Postgres::stop);
    hold("without the journal", &everything[1..]).await;
    fleet.journal.iter().for_each(Postgres::start);
    calm().await;

    let cables = [
        &fleet.nodes[a].to_database,
        fleet.nodes[a].to_journal.as_ref().unwrap(),
        &fleet.nodes[b].to_redis,
    ];
    silence(Some(a));
    for cut in [Cable::silence, |cable: &Cable| cable.set_whole(false)] {
        cables.into_iter().for_each(cut);
        hold("with one node cut from PostgreSQL and another from Redis", &everything).await;
    }
    cables.iter().for_each(|cable| cable.set_whole(true));

    fleet.nodes[a].process.kill().await;
    worker.process.kill().await;
    hold("with a node killed", &everything).await;
    fleet.replace(a).await;
    *worker = fleet.worker().await;

    silence(Some(b));
    fleet.nodes[b].process.signal(Signal::SIGSTOP);
    hold("with a node frozen", &everything).await;
    fleet.nodes[b].process.signal(Signal::SIGCONT);
    silence(None);
    calm().await;

    let process = &mut fleet.nodes[c].process;
    assert!(process.terminate().await.success(), "{}", process.output());
    progress("with a node stopped", &everything).await;

    for node in [a, b] {
        fleet.nodes[node].process.kill().await;
    }
    for node in 0..3 {
        fleet.replace(node).await;
    }
    calm().await;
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
