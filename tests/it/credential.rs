//! A player's credentials, and the limits that slow down password guessing.

use chrono::TimeDelta;
use reqwest::Method;

use crate::harness::*;

const LEGACY: &str = r#"legacyKeySignIn(userKey: "an old phone's secret", name: "Old hand")"#;
const SIGN_UP: &str = r#"accountCreate(username: "ada", password: "seven plums on a ladder")"#;
const SIGN_IN: &str = r#"accountSignIn(username: "ada", password: "seven plums on a ladder")"#;

pub async fn kinds(player: &Client) -> Vec<Value> {
    each(&player.read("viewer { credentials { kind } }").await["credentials"], "/kind")
}

pub async fn id_of(player: &Client, kind: &str) -> Value {
    let all = player.read("viewer { credentials { id kind } }").await;
    each(&all["credentials"], "").into_iter().find(|it| it["kind"] == kind).unwrap()["id"].clone()
}

async fn removing(player: &Client, kind: &str) -> String {
    format!("credentialRemove(credentialId: {})", id_of(player, kind).await)
}

/// Creates a player with a legacy key, a password and an API key. Returns the player's client and
/// the API key's client.
async fn player_with_credentials(app: &TestApp) -> (Client, Client) {
    let player = app.visitor().via(LEGACY).await.via(SIGN_UP).await;
    let key = player.key(None).await;
    (player, key)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_player_lists_their_credentials_and_removes_any_but_the_last() {
    let app = TestApp::start().await;
    let guest = app.guest("Zoë").await;
    assert_eq!(kinds(&guest).await, ["GUEST_TOKEN"]);
    assert_eq!(guest.attempt(&removing(&guest, "GUEST_TOKEN").await).await, "CONFLICT");

    let (ada, key) = player_with_credentials(&app).await;
    assert_eq!(kinds(&ada).await, ["LEGACY_KEY", "PASSWORD", "API_KEY"]);
    assert_eq!(guest.attempt(&removing(&ada, "PASSWORD").await).await, "NOT_FOUND");
    let other_device = app.visitor().via(LEGACY).await;
    let ada = ada.via(&removing(&ada, "LEGACY_KEY").await).await;
    assert!(!other_device.is_signed_in().await);
    assert_ne!(app.visitor().via(LEGACY).await.id, ada.id);
    assert_eq!(ada.attempt(&removing(&ada, "PASSWORD").await).await, "CONFLICT");

    assert_eq!(key.try_read("viewer { username }").await, "OK");
    ada.run(&removing(&ada, "API_KEY").await).await;
    assert_eq!(key.try_read("viewer { username }").await, "UNAUTHENTICATED");
    assert_eq!(kinds(&ada).await, ["PASSWORD"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_that_is_no_longer_fresh_adds_and_removes_no_credential() {
    let app = TestApp::start().await;
    let (old, guest) = (app.visitor().via(LEGACY).await, app.guest("Zoë").await);
    app.advance(TimeDelta::minutes(5));
    let new_key = r#"apiKeyCreate(name: "Bot", scope: READ)"#;
    for thief in [old.clone(), old.via("tokenRefresh").await] {
        assert_eq!(
            [thief.attempt(SIGN_UP).await, thief.attempt(new_key).await],
            ["PROOF_REQUIRED"; 2]
        );
    }
    assert_eq!(guest.attempt(new_key).await, "OK");

    let ada = app.visitor().via(LEGACY).await.via(SIGN_UP).await;
    app.advance(TimeDelta::minutes(5));
    let without_password =
        format!("sessionSignOutEverywhere(keep: [{}])", id_of(&ada, "LEGACY_KEY").await);
    for field in [removing(&ada, "PASSWORD").await, without_password] {
        assert_eq!(ada.attempt(&field).await, "PROOF_REQUIRED");
    }
    assert_eq!(ada.attempt("sessionSignOutEverywhere(keep: [])").await, "INVALID_INPUT");
}

#[tokio::test(flavor = "multi_thread")]
async fn recovering_an_account_removes_every_credential_that_is_not_kept() {
    let change = format!(
        r#"accountChangePassword(currentPassword: "{PASSWORD}", newPassword: "{PASSWORD}""#
    );
    for recovery in ["sessionSignOutEverywhere(", &change] {
        for keeps in [false, true] {
            let app = TestApp::start().await;
            let (ada, key) = player_with_credentials(&app).await;
            let all = ada.read("viewer { credentials { id } }").await;
            let keep = if keeps { json!(each(&all["credentials"], "/id")) } else { Value::Null };
            ada.run(&format!("{recovery} keep: {keep})")).await;

            assert!(!ada.is_signed_in().await);
            assert_eq!(app.visitor().via(SIGN_IN).await.id, ada.id);
            assert_eq!(app.visitor().via(LEGACY).await.id == ada.id, keeps, "{recovery}");
            assert_eq!(key.try_read("viewer { username }").await == "OK", keeps, "{recovery}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_user_name_is_never_the_public_name() {
    let app = TestApp::start().await;
    let ada = app.visitor().signing_in("accountCreate", "ada@example.com", PASSWORD).await;
    let name = ada.read("viewer { player { name } }").await["player"]["name"].take();
    assert!(name.as_str().unwrap().starts_with("Player "), "{name}");
    let named = format!(r#"accountCreate(username: "bo", password: "{PASSWORD}", name: "Bo B.")"#);
    let bo = app.visitor().via(&named).await;
    assert_eq!(bo.read("viewer { player { name } }").await["player"]["name"], "Bo B.");
}

async fn from(app: &TestApp, address: &str, field: &str) -> String {
    let body = json!({ "query": format!("mutation {{ {field} {{ __typename }} }}") });
    let request = app.visitor().post().header("x-forwarded-for", address).json(&body);
    code_of(&request.send().await.unwrap().json().await.unwrap())
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guesser_is_slowed_and_nobody_else_is_locked_out() {
    let flags = ["--trusted-proxies", "127.0.0.1", "--failed-sign-ins-per-minute", "8"];
    let app = TestApp::with(&flags).await;
    app.account("ada").await;
    let guess =
        |name: &str| format!(r#"accountSignIn(username: "{name}", password: "a wrong guess")"#);
    let allowed = async |address: &str, field: &str| {
        let mut count = 0;
        while from(&app, address, field).await != "RATE_LIMITED" {
            count += 1;
        }
        count
    };
    assert_eq!(allowed("192.0.2.1", &guess("ada")).await, 8);
    assert_eq!(from(&app, "198.51.100.1", SIGN_IN).await, "OK");
    // Guesses that are spread over addresses, or over accounts, get fewer attempts each.
    assert_eq!(allowed("192.0.2.2", &guess("ada")).await, 4);
    assert_eq!(allowed("192.0.2.1", &guess("bo")).await, 4);

    for number in 0..12 {
        assert_eq!(
            from(&app, "203.0.113.1", &guess(&format!("p{number}"))).await,
            "UNAUTHENTICATED"
        );
    }
    assert_eq!(from(&app, "203.0.113.1", SIGN_IN).await, "OK");
    assert_eq!(
        allowed("192.0.2.3", r#"legacyKeySignIn(userKey: "a wrong guess", name: "")"#).await,
        8
    );
    let mut codes = Vec::new();
    for number in 0..9 {
        let guess = format!(r#"legacyKeySignIn(userKey: "wrong guess {number}", name: "X")"#);
        codes.push(from(&app, "192.0.2.4", &guess).await);
    }
    assert_eq!(codes[7..], ["OK", "RATE_LIMITED"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn all_of_a_players_tokens_share_one_allowance_and_their_keys_another() {
    let app = TestApp::with(&["--requests-per-minute", "6"]).await;
    let (first, second) = (app.account("ada").await, app.visitor().via(SIGN_IN).await);
    let keys = [first.key(None).await, first.key(None).await];
    for (clients, left) in [([first, second], 4), (keys, 6)] {
        let mut answered = 0;
        for client in clients.iter().cycle().take(10) {
            answered += usize::from(client.try_read("__typename").await == "OK");
        }
        assert_eq!(answered, left);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_log_says_once_that_a_proxy_is_not_trusted() {
    let storage = Storage::new().await;
    let mut server = Process::serve(&storage, &[]).await;
    for _ in 0..2 {
        let request = server.visitor().post().header("x-forwarded-for", "192.0.2.1");
        request.json(&json!({ "query": "{ __typename }" })).send().await.unwrap();
    }
    server.terminate().await;
    assert_eq!(server.output().matches("--trusted-proxies 127.0.0.1").count(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guests_tokens_are_kept_in_a_cookie_that_scripts_and_other_sites_cannot_touch() {
    let app = TestApp::with(&["--public-url", "https://example.com/podium"]).await;
    let route = |method| app.visitor().request(method, "/account/guests");
    let kept = route(Method::PUT).body("a.b~c.d").send().await.unwrap();
    assert_eq!(
        kept.headers()["set-cookie"],
        "podium_guests=a.b~c.d; Path=/podium/account/guests; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure"
    );
    let read =
        route(Method::GET).header("cookie", "x=1; podium_guests=a.b~c.d").send().await.unwrap();
    assert!(!read.headers().contains_key("access-control-allow-credentials"));
    assert_eq!(read.text().await.unwrap(), "a.b~c.d");
    assert_eq!(route(Method::PUT).body("a; Domain=com").send().await.unwrap().status(), 400);
}
