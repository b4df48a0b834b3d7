//! Outside a cluster, only one server at a time may use a database.

use nix::sys::signal::Signal;

use crate::harness::*;

const TAKEN: &str = "podium: --database-url: another Podium server is using this database";

async fn is_ready(server: &Process) -> bool {
    server.visitor().get("/readyz").await.status().is_success()
}

async fn assert_gives_up_the_database(server: &mut Process) {
    assert_eq!(server.wait().await.code(), Some(1));
    let output = server.output();
    assert!(output.contains("another Podium server has taken this database"), "{output}");
}

/// A new database, and its URL.
async fn database() -> (Storage, String) {
    let database = Storage::migrated().await;
    let url = database.url().expect("this test needs PODIUM_TEST_POSTGRES");
    (database, url)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_server_on_one_sqlite_file_is_refused() {
    let (first, second) = (Storage::folder(), Storage::folder());
    let _server = Process::serve(&first, &[]).await;
    let url = format!("sqlite://{}", first.dir.path().join("podium.db").display());
    let refusal = Process::refusal(&second, &["--database-url", &url]).await;
    assert!(refusal.ends_with("podium.db is in use by another Podium server"), "{refusal}");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES and Redis"]
async fn a_lone_server_shares_its_database_with_no_other_server_and_no_cluster() {
    let ((_one, lone_url), (_other, cluster_url)) = (database().await, database().await);
    let (redis, dirs) = (Redis::new().await, [(); 5].map(|()| Storage::folder()));
    let redis_url = redis.url();
    let lone = ["--database-url", &lone_url];
    let server = Process::serve(&dirs[0], &lone).await;
    let node = ["--database-url", &cluster_url, "--redis-url", &redis_url];
    let _node = Process::serve(&dirs[1], &node).await;

    let node_beside_it = ["--database-url", &lone_url, "--redis-url", &redis_url];
    let refusals = tokio::join!(
        Process::refusal(&dirs[2], &lone),
        Process::refusal(&dirs[3], &node_beside_it),
        Process::refusal(&dirs[4], &node[..2]),
    );
    for refusal in <[String; 3]>::from(refusals) {
        assert!(refusal.starts_with(TAKEN), "{refusal}");
    }
    assert!(is_ready(&server).await);
    assert!(is_ready(&server.crash_and_restart_with(&dirs[0], &lone).await).await);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES"]
async fn a_server_that_falls_silent_can_be_replaced_and_stops_if_it_comes_back() {
    let ((_database, url), dirs) = (database().await, [Storage::folder(), Storage::folder()]);
    let flags = ["--database-url", &url];
    let mut silent = Process::serve(&dirs[0], &flags).await;
    silent.signal(Signal::SIGSTOP);
    let replacement = Process::serve(&dirs[1], &flags).await;

    silent.signal(Signal::SIGCONT);
    eventually("it leaves the database alone", async || !is_ready(&silent).await).await;
    assert_eq!(silent.visitor().attempt(r#"guestCreate(name: "Ada")"#).await, "UNAVAILABLE");
    assert_gives_up_the_database(&mut silent).await;
    assert!(is_ready(&replacement).await);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn after_an_outage_the_running_server_keeps_its_database_from_one_that_started_meanwhile() {
    let (postgres, dirs) = (Postgres::new(), [Storage::folder(), Storage::folder()]);
    let url = postgres.url();
    let flags = ["--database-url", &url];
    Process::serve(&dirs[1], &flags).await.terminate().await;
    let running = Process::serve(&dirs[0], &flags).await;

    postgres.stop();
    let mut latecomer = Process::serve(&dirs[1], &flags).await;
    postgres.start();
    assert_gives_up_the_database(&mut latecomer).await;
    assert!(!latecomer.output().contains("the database is back"));
    assert!(is_ready(&running).await);
}
