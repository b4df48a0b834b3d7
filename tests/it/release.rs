//! Checks that the data which each release stored still opens, and gives the answers it gave then.
//!
//! `tests/releases/record.py` makes the fixtures with the release's own binary. Where an answer has
//! changed on purpose, the release's `changes.json` maps its JSON pointer to the new value.

use std::path::{Path, PathBuf};
use std::process::Command;

use chrono::TimeDelta;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use podium_service::Clock;
use podium_service::platform::db::{Db, Location};
use podium_service::platform::job::Queue;
use sha2::{Digest, Sha256};
use wiremock::matchers::{method, path};
use wiremock::{Mock, MockServer, ResponseTemplate};

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn what_a_release_stored_on_sqlite_is_all_there() {
    for release in releases() {
        Upgraded::from(&release, "sqlite", &[]).await.check().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES"]
async fn what_a_release_stored_on_postgresql_is_all_there() {
    for release in releases() {
        Upgraded::from(&release, "postgres", &[]).await.check().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs PODIUM_TEST_POSTGRES and Redis"]
async fn what_a_release_stored_as_a_cluster_is_all_there() {
    for release in releases() {
        let redis = Redis::new().await;
        Upgraded::from(&release, "cluster", &["--redis-url", &redis.url()]).await.check().await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_address_that_the_first_release_made_public_leaves_teams_and_cards() {
    let mut release = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    release.push("tests/releases/7c0e808");
    let kind =
        if std::env::var_os("PODIUM_TEST_POSTGRES").is_some() { "postgres" } else { "sqlite" };
    // One of the release's accounts has `flo@example.com` as its user name.
    let leaks = [
        "UPDATE teams SET name = 'flo@example.com''s Team 2' WHERE name = 'North'",
        "UPDATE teams SET name = 'ask@example.com''s Team' WHERE name = 'South'",
        "UPDATE left_out_teams SET name = 'flo@example.com''s Team'",
        r#"UPDATE cards SET content = '{"title": "flo@example.com"}'
           WHERE fingerprint = (SELECT MIN(fingerprint) FROM cards)"#,
    ];
    let upgraded = Upgraded::after(&leaks, &release, kind, &[]).await;
    for rows in [
        "teams WHERE name = 'Player''s Team 2'",
        "teams WHERE name = 'ask@example.com''s Team'",
        "left_out_teams WHERE name = 'Player''s Team'",
        "cards",
        "cards WHERE CAST(content AS TEXT) NOT LIKE '%flo@%'",
    ] {
        let count = format!("SELECT COUNT(*) FROM {rows}");
        assert_eq!(number(&upgraded.app.service().db, &count).await, 1, "{rows}");
    }
}

/// The folder of each release's fixtures.
pub fn releases() -> Vec<PathBuf> {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases").read_dir().unwrap();
    let folders = entries.map(|entry| entry.unwrap().path());
    let releases: Vec<_> = folders.filter(|it| it.join("schema.graphql.gz").exists()).collect();
    assert!(!releases.is_empty());
    releases
}

/// A copy of a release's data directory, with its `recording.json` and any `dump.sql` added.
pub fn unpack(release: &Path, kind: &str) -> Storage {
    let storage = Storage::folder();
    let archive = release.join(format!("{kind}.tar.gz"));
    run(Command::new("tar").arg("-xzf").arg(archive).current_dir(&storage.dir));
    for entry in storage.dir.path().join("data").read_dir().unwrap().map(Result::unwrap) {
        std::fs::rename(entry.path(), storage.dir.path().join(entry.file_name())).unwrap();
    }
    storage
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

fn read_json(file: PathBuf) -> Value {
    serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()
}

/// Today's server on a release's data, with its clock at the moment when the release was stopped.
struct Upgraded {
    app: TestApp,
    recording: Value,
    /// A mock that acts as the OpenID Connect issuer, the webhooks' receiver and the push service.
    outside: MockServer,
    _database: Option<Storage>,
}

impl Upgraded {
    async fn from(release: &Path, kind: &str, flags: &[&str]) -> Self {
        Self::after(&[], release, kind, flags).await
    }

    /// Like [`from`](Self::from), but first runs SQL statements that change the data in ways that
    /// the release could have.
    async fn after(statements: &[&str], release: &Path, kind: &str, flags: &[&str]) -> Self {
        let storage = unpack(release, kind);
        let mut recording = read_json(storage.dir.path().join("recording.json"));
        for (pointer, value) in read_json(release.join("changes.json")).as_object().unwrap() {
            let answer = recording["answers"].pointer_mut(pointer);
            *answer.unwrap_or_else(|| panic!("no answer has {pointer}")) = value.clone();
        }

        let (outside, mut flags) = (outside().await, flags.to_vec());
        let database = if kind == "sqlite" { None } else { Some(Storage::new().await) };
        let url = database.as_ref().map(|it| it.url().expect("needs PODIUM_TEST_POSTGRES"));
        let mut location = Location::Sqlite(storage.dir.path().join("podium.db"));
        if let Some(url) = &url {
            let restore = ["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file=dump.sql", url];
            run(Command::new("psql").args(restore).current_dir(&storage.dir));
            flags.extend(["--database-url", url]);
            location = Location::Postgres(url.clone());
        }

        // The recorded data points to a mock on another port. Update the URLs before any migration
        // runs.
        let (then, now) = (recording["outside"].as_str().unwrap(), outside.uri());
        let db = Db::connect(&location).await.unwrap();
        for (table, column) in
            [("identities", "issuer"), ("webhooks", "url"), ("push_subscriptions", "endpoint")]
        {
            let moved = format!("replace({column}, '{then}', '{now}')");
            sql(&db, &format!("UPDATE {table} SET {column} = {moved}")).await;
        }
        for statement in statements {
            sql(&db, statement).await;
        }
        db.close().await;

        flags.extend(["--oidc-issuer", &now, "--oidc-client-id", "podium"]);
        flags.extend(["--public-url", "http://podium.test", "--allow-outbound", "127.0.0.1"]);
        let clock = Clock::stopped_at(recording["stoppedAt"].as_str().unwrap().parse().unwrap());
        let app = TestApp::over(storage, clock, &flags).await;
        Self { app, recording, outside, _database: database }
    }

    async fn check(self) {
        self.gives_the_same_answers().await;
        self.serves_the_same_files().await;
        self.signs_the_same_identities_in().await;
        self.finishes_the_games().await;
        self.runs_the_waiting_jobs().await;
    }

    fn caller(&self, token: &Value) -> Client {
        let visitor = self.app.visitor();
        token.as_str().map_or_else(|| visitor.clone(), |token| visitor.with_token(token))
    }

    async fn gives_the_same_answers(&self) {
        let mut found = Vec::new();
        for question in self.recording["questions"].as_array().unwrap() {
            let [title, query] = ["title", "query"].map(|key| question[key].as_str().unwrap());
            let response = self.caller(&question["token"]).send(query, json!({})).await;
            let answer = match response.get("errors") {
                Some(_) => json!(code_of(&response)),
                None => response["data"].as_object().unwrap().values().next().unwrap().clone(),
            };
            let expected = &self.recording["answers"][title];
            found.extend(differences(format!("/{title}"), expected, &answer));
        }
        assert!(found.is_empty(), "these answers differ from the release's:\n{}", found.join("\n"));
    }

    async fn serves_the_same_files(&self) {
        for (path, hash) in self.recording["files"].as_object().unwrap() {
            let response = self.app.visitor().get(path).await;
            let content = response.bytes().await.unwrap();
            assert_eq!(*hash, hex::encode(Sha256::digest(content)), "{path}");
        }
        let (visitor, url) = (self.app.visitor(), self.recording["undrawnCard"].clone());
        let download = tokio::spawn(async move { visitor.download(&url).await });
        eventually("the card is drawn from what was stored", async || {
            self.app.run_queue(Queue::Slow).await;
            download.is_finished()
        })
        .await;
        let card = download.await.unwrap().text().await.unwrap();
        assert!(card.to_lowercase().contains("single elimination"), "{card}");
    }

    async fn signs_the_same_identities_in(&self) {
        let header = Header { kid: Some("rsa".into()), ..Header::new(Algorithm::RS256) };
        let (issuer, now) = (self.outside.uri(), self.app.service().clock.now().timestamp());
        for (subject, player) in self.recording["identities"].as_object().unwrap() {
            let claims = json!({
                "iss": issuer, "aud": "podium", "sub": subject, "iat": now, "exp": now + 300,
            });
            let token = jsonwebtoken::encode(&header, &claims, &issuers_key()).unwrap();
            let sign_in = format!(r#"oidcSignIn(idToken: "{token}")"#);
            assert_eq!(self.app.visitor().via(&sign_in).await.id, *player);
        }
    }

    async fn finishes_the_games(&self) {
        let service = self.app.service();
        let game = &self.recording["answers"]["game for a match"]["liveGame"];
        let loser = self.caller(&self.recording["playedHere"]["token"]);
        loser.run(&format!("gameLeave(gameId: {})", game["id"])).await;
        // The release failed to save one game. Unlike a worker, `run_jobs` retries no failed job.
        let retry = "UPDATE {jobs} SET status = 'Pending' WHERE status = 'Failed'";
        sql(&service.journal, retry).await;
        self.app.advance(TimeDelta::minutes(1));
        self.app.run_jobs().await;

        assert_eq!(number(&service.db, "SELECT COUNT(*) FROM games").await, 4);
        let id = self.recording["playedHere"]["tournament"].clone();
        let cup = Cup { id, organiser: loser }.read("champion { name }").await;
        assert_eq!(cup["champion"]["name"], "Team 2");
    }

    async fn runs_the_waiting_jobs(&self) {
        self.app.advance(TimeDelta::minutes(65));
        while !self.app.run_jobs().await.is_empty() {}

        let requests = self.outside.received_requests().await.unwrap();
        let sent_to = |path| requests.iter().filter(move |request| request.url.path() == path);
        // One push was waiting for a retry, and the other says that check-in has opened.
        assert_eq!(sent_to("/busy/push").count(), 2);
        assert_eq!(self.app.visitor().read("pushPublicKey").await, self.recording["pushPublicKey"]);

        let delivery = sent_to("/busy/hook").next().expect("the waiting delivery is sent");
        let [id, timestamp, signature] = ["id", "timestamp", "signature"]
            .map(|name| delivery.headers[format!("webhook-{name}")].to_str().unwrap());
        let secret = self.recording["webhookSecret"].as_str().unwrap();
        let verifier = standardwebhooks::Webhook::new(secret).unwrap();
        let expected = verifier.sign(id, timestamp.parse().unwrap(), &delivery.body).unwrap();
        assert_eq!(signature, expected);

        let answers = &self.recording["answers"];
        let desk = format!("pokerTournament(id: {})", answers["club"]["currentTournament"]["id"]);
        let tonight = self.app.visitor().read(&format!("{desk} {{ sequence }}")).await;
        let next_level = answers["Tonight"]["sequence"].as_i64().unwrap() + 1;
        assert_eq!(tonight["sequence"], next_level, "the desk announces its next level");
        let game = self.app.visitor().read_game(&answers["live game"]["id"], "endReason").await;
        assert_eq!(game["endReason"], "TIMEOUT");
    }
}

fn issuers_key() -> EncodingKey {
    EncodingKey::from_rsa_der(include_bytes!("oidc/rsa.der"))
}

async fn outside() -> MockServer {
    let server = MockServer::builder().start().await;
    let url = server.uri();
    let mut key = json!(Jwk::from_encoding_key(&issuers_key(), Algorithm::RS256).unwrap());
    key["kid"] = "rsa".into();
    let discovery = json!({
        "issuer": url,
        "authorization_endpoint": format!("{url}/auth"),
        "token_endpoint": format!("{url}/token"),
        "jwks_uri": format!("{url}/keys"),
    });
    for (at, body) in
        [("/.well-known/openid-configuration", discovery), ("/keys", json!({ "keys": [key] }))]
    {
        let answer = ResponseTemplate::new(200).set_body_json(body);
        Mock::given(path(at)).respond_with(answer).mount(&server).await;
    }
    Mock::given(method("POST")).respond_with(ResponseTemplate::new(204)).mount(&server).await;
    server
}

/// Returns one line for each value that differs. Each line starts with the value's JSON pointer.
fn differences(pointer: String, expected: &Value, actual: &Value) -> Vec<String> {
    match (expected, actual) {
        (Value::Object(expected), Value::Object(_)) => expected
            .iter()
            .flat_map(|(key, value)| differences(format!("{pointer}/{key}"), value, &actual[key]))
            .collect(),
        (Value::Array(expected), Value::Array(actual)) if expected.len() == actual.len() => (0..)
            .zip(expected.iter().zip(actual))
            .flat_map(|(index, (old, new))| differences(format!("{pointer}/{index}"), old, new))
            .collect(),
        _ if expected == actual => Vec::new(),
        _ => vec![format!("{pointer} should be {expected}, but is {actual}")],
    }
}
