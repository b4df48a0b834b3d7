use std::ffi::OsStr;

use sea_orm::{ConnectionTrait, DbBackend, Statement};

use crate::harness::*;

/// A query for the demo's data that does not change while the demo runs.
const EVERYTHING: &str = r#"{
  tournaments(status: COMPLETE) { nodes { id name sequence champion { name } teams { id name seed } matches { id homeScore awayScore } } }
  clubBySlug(slug: "sample-poker-club") {
    directory(search: "a") { nodes { id name } }
    pokerLeaderboard { nodes { played } }
    pokerTournaments(status: COMPLETE, first: 2) { nodes { id prizePool actions { nodes { summary } } } }
  }
  viewer { player { id name } career { titles } hands { nodes { id } } ongoingGame { id moves { pit } } }
}"#;

/// Starts a demo and puts its organiser in the middle of a game. Also returns what the organiser
/// sees.
async fn in_use() -> (Storage, Process, Client, Value) {
    let storage = Storage::folder();
    let demo = Process::demo_in(&storage).await;
    let organiser = demo.visitor().with_token(&demo.word_after("token:").await);
    let table = Table::between(&organiser, &organiser.as_guest("North").await, "gameCreate").await;
    table.play(0, 0).await;
    let seen = organiser.send(EVERYTHING, json!({})).await;
    assert_eq!(
        (seen.get("errors"), &seen["data"]["viewer"]["ongoingGame"]["id"]),
        (None, &table.id)
    );
    (storage, demo, organiser, seen)
}

async fn complaint<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Option<String> {
    let output = podium(arguments).output().await.unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_backup_of_a_running_server_can_be_served_and_has_everything() {
    let (storage, _demo, organiser, seen) = in_use().await;
    let (restored, data) = (Storage::folder(), storage.dir.path().to_str().unwrap());
    let backup = async |to: &std::path::Path| {
        complaint(["backup", "--data-dir", data, to.to_str().unwrap()]).await
    };
    assert!(backup(restored.dir.path()).await.unwrap().contains("is already there"));
    assert!(
        backup(&storage.dir.path().join("copy"))
            .await
            .unwrap()
            .contains("inside the data directory")
    );
    std::fs::remove_dir(restored.dir.path()).unwrap();
    assert_eq!(backup(restored.dir.path()).await, None);

    let server = Process::serve(&restored, &[]).await;
    assert_eq!(organiser.at(&server.visitor()).send(EVERYTHING, json!({})).await, seen);
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES"]
async fn an_installation_moves_to_postgresql_whole_and_goes_on() {
    let (old, mut demo, organiser, seen) = in_use().await;
    let (new, file) = (Storage::new().await, old.dir.path().join("podium.db"));
    let url = new.url().expect("this test needs PODIUM_TEST_POSTGRES");
    let copy = async || {
        complaint(["migrate", "--database-url", &url, "--copy-from", file.to_str().unwrap()]).await
    };
    assert!(copy().await.unwrap().contains("stop the server first"));
    assert!(demo.terminate().await.success());
    assert_eq!(copy().await, None);
    assert!(copy().await.unwrap().contains("copy into a new one"));

    let backup =
        complaint(["backup", "--data-dir", old.dir.path().to_str().unwrap(), "unused"]).await;
    assert!(backup.unwrap().contains("has moved to PostgreSQL"));

    let (from, to) = (old.connect().await, new.connect().await);
    let tables = Statement::from_string(
        DbBackend::Postgres,
        "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'",
    );
    let tables = to.reader.query_all_raw(tables).await.unwrap();
    let names = tables.iter().map(|row| row.try_get_by_index::<String>(0).unwrap());
    let names = names.map(|name| name.replace("secrets", "secrets WHERE name <> 'token key'"));
    assert_eq!(number(&to, "SELECT COUNT(*) FROM secrets WHERE name = 'token key'").await, 1);
    for rows in names.chain(["{jobs} WHERE status <> 'Done'".to_owned()]) {
        let count = format!("SELECT COUNT(*) FROM {rows}");
        assert_eq!(number(&from, &count).await, number(&to, &count).await, "{rows}");
    }

    let server = Process::serve(&old, &["--database-url", &url]).await;
    let organiser = organiser.at(&server.visitor());
    assert_eq!(organiser.send(EVERYTHING, json!({})).await, seen);
    Club::of(organiser, &["Numbered after the copied entries"]).await;
}
