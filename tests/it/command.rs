//! The binary, as an operator runs it.

use std::os::unix::fs::MetadataExt;
use std::process::Output;

use crate::harness::*;

/// Asserts that a command failed and printed one line of error, and returns that line.
fn complaint(output: std::io::Result<Output>) -> String {
    let output = output.unwrap();
    let text = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && text.lines().count() == 1, "{text}");
    text.trim_end().to_owned()
}

fn printed(output: std::io::Result<Output>) -> String {
    let output = output.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_reports_its_health_and_stops_gracefully() {
    let storage = Storage::folder();
    let mut server = Process::serve(&storage, &[]).await;
    let get = async |path| server.visitor().get(path).await.error_for_status().unwrap();
    assert_eq!(get("/healthz").await.text().await.unwrap(), "ok\n");
    let report: Value = get("/readyz").await.json().await.unwrap();
    assert_eq!(
        json!(["ready", "database", "journal", "gamesWaitingToBeSaved"].map(|key| &report[key])),
        json!([true, "up", "up", 0])
    );

    for name in ["secret", "journal.db", "journal.db-wal"] {
        assert_eq!(
            std::fs::metadata(storage.dir.path().join(name)).unwrap().mode() & 0o077,
            0,
            "{name} is private"
        );
    }

    let mut socket = server.visitor().socket().await;
    let (status, closed) = tokio::join!(server.terminate(), socket.receive());
    assert_eq!((status.code(), closed), (Some(0), Err(1012)));
}

#[tokio::test(flavor = "multi_thread")]
async fn without_its_database_a_server_is_healthy_but_not_ready() {
    let mut app = TestApp::start().await;
    app.service().db.close().await;
    let status = async |path| app.visitor().get(path).await.status().as_u16();
    assert_eq!([status("/healthz").await, status("/readyz").await], [200, 503]);
    assert_eq!(app.visitor().attempt(r#"guestCreate(name: "Ada")"#).await, "UNAVAILABLE");
    app.restart(&[]).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_setting_gets_one_line_that_names_it() {
    let dir = tempfile::tempdir().unwrap();
    for (flag, value) in [
        ("--listen", "everywhere"),
        ("--rate-limit", "maybe"),
        ("--public-url", "example.com"),
        ("--database-url", "mysql://root:hunter2@127.0.0.1/podium"),
        ("--secret", " "),
        ("--max-body", "plenty"),
        ("--max-depth", "51"),
        ("--request-timeout", "0s"),
        ("--trusted-proxies", "10.0.0.0/99"),
        ("--cors-origins", "example.com"),
        ("--log", "lound"),
    ] {
        let variable = format!("PODIUM_{}", flag[2..].replace('-', "_").to_uppercase());
        let line = complaint(podium(["serve", flag, value]).current_dir(&dir).output().await);
        assert!(
            line.starts_with(&format!("podium: {flag} ({variable}): expected "))
                && !line.contains("hunter2"),
            "{line}"
        );
        assert_eq!(
            complaint(podium(["serve"]).env(variable, value).current_dir(&dir).output().await),
            line
        );
    }
    assert!(complaint(podium(["serve", "--lissen"]).output().await).contains("--lissen"));
    assert!(
        !complaint(podium(["serve", "postgres://me:hunter2@127.0.0.1/db"]).output().await)
            .contains("hunter2")
    );
    assert_eq!(std::fs::read_dir(&dir).unwrap().count(), 0);

    std::fs::write(dir.path().join("file"), "").unwrap();
    let line = complaint(podium(["serve", "--data-dir", "file"]).current_dir(&dir).output().await);
    assert!(line.starts_with("podium: --data-dir file: "), "{line}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_second_server_on_the_same_data_directory_or_port_is_refused() {
    let app = TestApp::start().await;
    let line = complaint(
        podium(["serve", "--listen", "127.0.0.1:0"]).args(app.storage.flags()).output().await,
    );
    assert!(
        line.starts_with("podium: --data-dir ")
            && line.ends_with("is in use by another Podium server"),
        "{line}"
    );

    let (elsewhere, taken) = (Storage::new().await, app.visitor().address().to_string());
    let line =
        complaint(podium(["serve", "--listen", &taken]).args(elsewhere.flags()).output().await);
    assert!(line.starts_with(&format!("podium: --listen {taken}: ")), "{line}");
}

#[tokio::test(flavor = "multi_thread")]
async fn migrating_is_repeatable_and_a_newer_database_is_refused_untouched() {
    let storage = Storage::new().await;
    let run = async |command| {
        podium([command]).args(storage.flags()).env("PODIUM_LISTEN", "127.0.0.1:0").output().await
    };
    assert!(printed(run("migrate").await).starts_with("Applied m0001_players.\n"));
    assert_eq!(printed(run("migrate").await), "The database is up to date.\n");

    // Make the database look newer than the binary. It also lacks one of the binary's migrations,
    // which must not be applied.
    let db = storage.connect().await;
    sql(&db, "UPDATE seaql_migrations SET version = 'm9999_future' WHERE version = 'm0002_events'")
        .await;
    sql(&db, "DROP TABLE events").await;
    db.close().await;
    let file = || std::fs::read(storage.dir.path().join("podium.db")).ok();
    let before = file();
    for command in ["serve", "migrate"] {
        assert!(
            complaint(run(command).await)
                .contains("newer than this binary (it has migration m9999_future)")
        );
    }
    assert!(file() == before);
    let applied = "SELECT COUNT(*) FROM seaql_migrations WHERE version = 'm0002_events'";
    assert_eq!(number(&storage.connect().await, applied).await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_admin_resets_a_password_while_the_server_runs() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &[]).await;
    let legacy = r#"legacyKeySignIn(userKey: "a-stolen-phone", name: "Ada")"#;
    let ada = server.visitor().via(legacy).await.signing_in("accountCreate", "ada", PASSWORD).await;
    let mut socket = ada.socket().await;
    let reset = async |username| {
        podium(["admin", "reset-password", username]).args(storage.flags()).output().await
    };
    assert_eq!(
        complaint(reset("bo").await),
        r#"podium: there is no account with the user name "bo""#
    );

    let told = printed(reset("Ada").await);
    assert_eq!(socket.receive().await, Err(4403));
    assert_ne!(server.visitor().via(legacy).await.id, ada.id);
    assert_eq!(
        server.visitor().signing_in("accountSignIn", "ada", told.lines().last().unwrap()).await.id,
        ada.id
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn after_a_kill_every_acknowledged_result_is_there_and_the_recap_job_runs() {
    let storage = Storage::new().await;
    let mut server = Process::serve(&storage, &[]).await;
    let cup = Cup::new(&server.visitor().as_guest("Ada").await, "SINGLE", 8).await.started().await;
    let ids = cup.match_ids().await;
    for (acknowledged, id) in (1..).zip(&ids) {
        cup.report(id, 2, 1).await;
        // Start another write, so that one is under way when the server is killed.
        let query = format!(
            "mutation {{ {} {{ __typename }} }}",
            cup.field("tournamentUpdate", r#"input: { name: "Cup" }"#)
        );
        tokio::spawn(cup.organiser.post().json(&json!({ "query": query })).send());
        tokio::time::sleep(std::time::Duration::from_micros(
            700 * (ids.len() - acknowledged) as u64,
        ))
        .await;
        server = server.crash_and_restart(&storage).await;
        assert_eq!(
            each(&cup.read("matches(status: ENDED) { id }").await["matches"], "/id"),
            ids[..acknowledged]
        );
    }

    let db = storage.connect().await;
    assert_eq!(
        cup.read("sequence").await["sequence"],
        number(&db, "SELECT COUNT(*) FROM events").await
    );
    let cached = "SELECT COUNT(*) FROM recaps WHERE sequence = (SELECT sequence FROM tournaments)";
    eventually("the recaps are cached", async || number(&db, cached).await == 1 + 16 + 8).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn the_demo_has_a_finished_tournament_and_one_that_plays_itself() {
    let storage = Storage::new().await;
    let mut demo = Process::demo(&storage).await;
    let organiser = demo.visitor().with_token(&demo.word_after("token:").await);
    let output = demo.output();
    assert!(output.contains(&format!("http://{}/graphql", organiser.address())));
    let suggested = output.split_once("A query to try:\n").unwrap().1.lines().next().unwrap();

    let nodes = organiser.ask(suggested, json!({})).await["nodes"].clone();
    assert_eq!(each(&nodes, "/status")[..3], ["RUNNING", "COMPLETE", "REGISTRATION"]);
    let weekly = "seasons { standings(first: 1) { nodes { rank isQualified } } }";
    let weekly =
        organiser.read(&format!("tournament(id: {}) {{ {weekly} }}", nodes[3]["id"])).await;
    assert_eq!(
        weekly["seasons"][0]["standings"]["nodes"],
        json!([{ "rank": 1, "isQualified": true }])
    );
    let inbox = async || organiser.read("viewer { unreadNotificationCount }").await;
    eventually("three players like the organiser", async || {
        inbox().await["unreadNotificationCount"] == 3
    })
    .await;
    let [live, finished] =
        [0, 1].map(|index| Cup { id: nodes[index]["id"].clone(), organiser: organiser.clone() });
    let recap = organiser
        .read(&format!("{} {{ blocks {{ value }} }}", finished.field("tournamentRecap", "")))
        .await;
    assert_eq!(recap["blocks"][0]["value"], nodes[1]["champion"]["name"]);
    let (mut viewer, _) = demo.visitor().watch(&live.watching(None, "match { id }")).await;
    assert!(viewer.event().await["match"].is_object());

    let (mut previews, first) = demo
        .visitor()
        .watch("subscription { featuredGamesUpdated { isLive games { board } } }")
        .await;
    assert!(first["isLive"] == true && previews.event().await != first);

    let selection = "currentTournament { ... on PokerTournament { status } } pokerLeaderboard { nodes { played } }";
    let club = demo
        .visitor()
        .read(&format!(r#"clubBySlug(slug: "sample-poker-club") {{ {selection} }}"#))
        .await;
    assert_eq!(club["currentTournament"]["status"], "RUNNING");
    assert_eq!(each(&club["pokerLeaderboard"]["nodes"], "/played"), [1; 14]);

    let page = demo.visitor().download(&json!(demo.word_after("shared poker hand:").await)).await;
    assert!(page.text().await.unwrap().contains("<title>Three ways for stacks"));
    let (name, password) =
        (demo.word_after("user name:").await, demo.word_after("password:").await);
    let signed_in = demo.visitor().signing_in("accountSignIn", &name, &password).await;
    let viewer_of = async |client: &Client| client.read("viewer { player { id } }").await;
    assert_eq!(viewer_of(&signed_in).await, viewer_of(&organiser).await);

    drop((viewer, previews));
    assert!(demo.terminate().await.success());
    assert_eq!(std::fs::read_dir(&storage.dir).unwrap().count(), 1, "only its output is left");
}
