use futures_util::future::join_all;
use nix::sys::signal::Signal;
use sea_orm::{ConnectionTrait, TransactionTrait};

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn nodes_that_start_together_migrate_once_and_share_tokens_and_their_end() {
    let fleet = TestCluster::of(3, &[]).await;
    let logs: String = fleet.nodes.iter().map(|it| it.process.output()).collect();
    assert_eq!(["m0001", "j0001"].map(|name| logs.matches(name).count()), [1, 1], "{logs}");
    let (database, redis) = (fleet.postgres.url(), fleet.redis.url());
    let odd_one = ["--database-url", &database, "--redis-url", &redis, "--secret", "another"];
    let refusal = Process::refusal(&Storage::folder(), &odd_one).await;
    assert!(refusal.contains("the same --redis-url, --secret and --journal-url"), "{refusal}");

    let ada = fleet.visitor(0).signing_in("accountCreate", "ada", PASSWORD).await;
    assert!(fleet.at(1, &ada).is_signed_in().await);
    fleet.at(2, &ada).send("mutation { sessionSignOut { __typename } }", json!({})).await;
    eventually("the token is void everywhere", async || !fleet.at(1, &ada).is_signed_in().await)
        .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn a_quota_is_shared_and_without_redis_each_node_keeps_its_own() {
    let mut fleet = TestCluster::of(2, &["--new-players-per-day", "3"]).await;
    let create = async |fleet: &TestCluster, node| {
        fleet.visitor(node).attempt(r#"guestCreate(name: "Ada")"#).await
    };
    for (node, outcome) in
        [(0, "OK"), (0, "OK"), (0, "OK"), (1, "RATE_LIMITED"), (0, "RATE_LIMITED")]
    {
        assert_eq!(create(&fleet, node).await, outcome);
    }
    fleet.redis.stop().await;
    for outcome in ["OK", "OK", "OK", "RATE_LIMITED"] {
        assert_eq!(create(&fleet, 1).await, outcome);
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and Redis installed"]
async fn the_writes_that_a_frozen_node_had_waiting_are_all_given_up_at_once() {
    let fleet = TestCluster::of(2, &[]).await;
    let cup = Cup::new(&fleet.visitor(0).as_guest("Organiser").await, "SINGLE", 2).await;
    let (db, rename) = (
        fleet.postgres.connect().await,
        cup.field("tournamentUpdate", r#"input: { name: "New" }"#),
    );
    let lock = db.writer.begin().await.unwrap();
    lock.execute_unprepared(
        "SET LOCAL idle_in_transaction_session_timeout = 0; SELECT FROM tournaments FOR UPDATE",
    )
    .await
    .unwrap();
    let waiting = async || {
        number(&db, "SELECT COUNT(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'").await
    };
    let writes = join_all((0..4).map(|_| cup.organiser.attempt(&rename)));
    let freezing = async {
        eventually("they wait", async || waiting().await == 4).await;
        fleet.nodes[0].process.signal(Signal::SIGSTOP);
        eventually("they wait no more", async || waiting().await == 0).await;
        lock.rollback().await.unwrap();
        fleet.at(1, &cup.organiser).run(&rename).await;
        fleet.nodes[0].process.signal(Signal::SIGCONT);
    };
    assert_eq!(tokio::join!(writes, freezing).0, ["UNAVAILABLE"; 4]);
}
