//! PostgreSQL as it is really set up: with few rights, behind PgBouncer, over TLS, and after a
//! failover.

use crate::harness::*;

const GUEST: &str = r#"guestCreate(name: "Ada")"#;

/// Runs `podium migrate`, and returns its error output if it fails.
async fn complaint(url: &str) -> Option<String> {
    let output = podium(["migrate", "--database-url", url]).output().await.unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

/// Plays a tournament and waits for its recap. This exercises the database, a worker and the
/// delivery of notifications.
async fn run_a_tournament(server: &Process) {
    let visitor = server.visitor();
    let (cup, ada) = (
        Cup::new(&visitor.as_guest("Olive").await, "SINGLE", 2).await,
        visitor.as_guest("Ada").await,
    );
    cup.claim(1, &ada).await;
    cup.started().await.play_out().await;
    let inbox = "viewer { notifications { nodes { kind } } }";
    eventually("a job has run", async || ada.read(inbox).await.to_string().contains("RECAP_READY"))
        .await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn the_grants_that_a_refusal_names_are_the_documented_ones_and_are_enough() {
    let (postgres, storage) = (Postgres::new(), Storage::folder());
    postgres.administer(&["CREATE ROLE app LOGIN"]).await;
    let url = postgres.url().replace("podium@", "app@");
    for grant in [
        "GRANT CREATE ON DATABASE postgres TO app;",
        "GRANT USAGE, CREATE ON SCHEMA public TO app;",
    ] {
        let complaint = complaint(&url).await.unwrap();
        assert!(complaint.contains(grant), "{complaint}");
        let documented = grant.replace("postgres", "podium").replace("app", "podium");
        assert!(include_str!("../../../docs/postgresql.md").contains(&documented));
        postgres.administer(&[grant]).await;
    }
    run_a_tournament(&Process::serve(&storage, &["--database-url", &url]).await).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL, PgBouncer and Redis"]
async fn pgbouncer_works_with_its_defaults_and_is_refused_in_transaction_mode_or_too_small() {
    let (postgres, storage, redis) = (Postgres::new(), Storage::folder(), Redis::new().await);
    for (settings, reason) in [
        ("pool_mode = transaction", "pool_mode = session"),
        ("default_pool_size = 8", "it had 8 connections free"),
    ] {
        let (_pooler, url) = postgres.pooler(settings).await;
        let refusal = Process::refusal(&storage, &["--database-url", &url]).await;
        assert!(refusal.contains(reason), "{refusal}");
    }
    let (_pooler, url) = postgres.pooler("").await;
    let server =
        Process::serve(&storage, &["--database-url", &url, "--redis-url", &redis.url()]).await;
    futures_util::future::join_all((0..12).map(|_| run_a_tournament(&server))).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL"]
async fn a_read_only_database_is_an_outage_and_its_connections_are_dropped() {
    let (postgres, storage) = (Postgres::new(), Storage::folder());
    let server = Process::serve(&storage, &["--database-url", &postgres.url()]).await;
    let visitor = server.visitor();
    let readiness = async || visitor.get("/readyz").await.status();
    run_a_tournament(&server).await;

    // Database sessions stay read-only after this setting is reset, just as they would stay
    // connected to a standby after a failover.
    let end_sessions = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                        WHERE pid <> pg_backend_pid() AND backend_type = 'client backend'";
    let read_only = "ALTER DATABASE postgres SET default_transaction_read_only = on";
    postgres.administer(&[read_only, end_sessions]).await;
    assert_eq!(visitor.attempt(GUEST).await, "UNAVAILABLE");
    eventually("it is not ready", async || readiness().await == 503).await;
    eventually("it says why", async || server.output().contains("it is read-only")).await;

    let writable = "SET default_transaction_read_only = off";
    postgres.administer(&[writable, "ALTER DATABASE postgres RESET ALL"]).await;
    eventually("it is ready", async || readiness().await == 200).await;
    run_a_tournament(&server).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PostgreSQL and OpenSSL"]
async fn a_certificate_is_checked_when_libpq_checks_it_and_its_fault_is_named() {
    let postgres = Postgres::new();
    let folder = postgres.with_tls().await.display().to_string();
    for (host, mode, root, fault) in [
        ("127.0.0.1", "require", None, None),
        ("127.0.0.1", "require", Some("ca.crt"), None),
        ("127.0.0.1", "require", Some("other.crt"), Some("certificate: UnknownIssuer")),
        ("127.0.0.1", "verify-ca", Some("missing.crt"), Some("missing.crt: No such file")),
        ("127.0.0.1", "verify-full", Some("ca.crt"), Some("certificate not valid for name")),
        ("localhost", "verify-full", Some("ca.crt"), None),
        ("localhost", "verify-full", None, Some("certificate: UnknownIssuer")),
    ] {
        let root = root.map(|file| format!("&sslrootcert={folder}/{file}")).unwrap_or_default();
        let url = format!("{}?sslmode={mode}{root}", postgres.url().replace("127.0.0.1", host));
        let complaint = complaint(&url).await.unwrap_or_default();
        assert!(
            fault.map_or(complaint.is_empty(), |it| complaint.contains(it)),
            "{url}: {complaint}"
        );
        assert!(!complaint.contains("does not answer"), "{complaint}");
    }
}
