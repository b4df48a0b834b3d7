//! The server refuses a data directory that has lost a file, but accepts one that never had the
//! file.

use crate::harness::*;
use crate::release::{releases, unpack};

const FILES: [&str; 3] = ["podium.db", "journal.db", "secret"];
const SECRET: [&str; 2] = ["--secret", "thirty-two characters, or even more"];

fn remove(storage: &Storage, names: &[&str]) {
    names.iter().for_each(|name| std::fs::remove_file(storage.dir.path().join(name)).unwrap());
}

async fn used(flags: &[&str]) -> Storage {
    let storage = Storage::folder();
    assert!(Process::serve(&storage, flags).await.terminate().await.success());
    storage
}

/// Asserts that the server refuses to start, names exactly the `lost` files as missing, and creates
/// none of them.
async fn assert_refused(storage: &Storage, flags: &[&str], lost: &[&str]) {
    let refusal = Process::refusal(storage, flags).await;
    for name in FILES {
        let is_named = refusal.contains(&format!("/{name} is missing. Restore it from a backup"));
        assert_eq!(is_named, lost.contains(&name), "{name}: {refusal}");
        assert!(!is_named || !storage.dir.path().join(name).exists());
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_lost_file_is_named_and_the_server_starts_once_the_operator_has_replaced_it() {
    let storage = used(&[]).await;
    for (name, content) in FILES.into_iter().zip(["", "", SECRET[1]]) {
        remove(&storage, &[name]);
        assert_refused(&storage, &[], &[name]).await;
        std::fs::write(storage.dir.path().join(name), content).unwrap();
        let mut server = Process::serve(&storage, &[]).await;
        server.visitor().as_guest("Ada").await.run("gameCreate").await;
        server.terminate().await;
    }
    remove(&storage, &FILES);
    assert_refused(&storage, &[], &FILES).await;

    let migration = podium(["migrate"]).args(storage.flags()).output().await.unwrap();
    assert!(String::from_utf8_lossy(&migration.stderr).contains("podium.db is missing"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_releases_directory_that_has_lost_a_file_is_refused() {
    for release in releases() {
        for lost in FILES.chunks(1).chain([&FILES[..2]]) {
            let storage = unpack(&release, "sqlite");
            remove(&storage, lost);
            assert_refused(&storage, &[], lost).await;
        }
        for lost in FILES[..2].chunks(1) {
            let storage = unpack(&release, "sqlite");
            remove(&storage, &[lost[0], "secret"]);
            assert_refused(&storage, &SECRET, lost).await;
        }
        // The server checks its files before it connects to the database, so no database is needed.
        let no_server = format!("postgres://podium@127.0.0.1:{}/podium", spare_port());
        for lost in FILES[1..].chunks(1) {
            let storage = unpack(&release, "postgres");
            remove(&storage, lost);
            assert_refused(&storage, &["--database-url", &no_server], lost).await;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_that_is_given_its_secret_needs_no_file_for_it() {
    let storage = used(&SECRET).await;
    Process::serve(&storage, &SECRET).await.terminate().await;
    // Forgetting `--secret` would sign everyone out, just as losing the `secret` file would.
    assert_refused(&storage, &[], &["secret"]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_first_start_that_was_killed_half_way_can_be_repeated() {
    // The first release created these files in this order, and a kill could leave the last one
    // empty.
    let node = format!("node_{}", "0".repeat(32));
    let made = [("node", node.as_str()), ("podium.db", ""), ("journal.db", "")];
    for count in 1..=made.len() {
        let storage = Storage::folder();
        for (name, content) in &made[..count] {
            std::fs::write(storage.dir.path().join(name), content).unwrap();
        }
        Process::serve(&storage, &[]).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_first_start_that_failed_can_be_repeated_with_the_secret_that_the_operator_put_there() {
    let storage = Storage::folder();
    std::fs::write(storage.dir.path().join("secret"), SECRET[1]).unwrap();
    let no_server = format!("postgres://podium@127.0.0.1:{}/podium", spare_port());
    let refusal = Process::refusal(&storage, &["--database-url", &no_server]).await;
    assert!(refusal.contains("it does not answer"), "{refusal}");
    Process::serve(&storage, &[]).await;
}
