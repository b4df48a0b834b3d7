use chrono::TimeDelta;

use crate::harness::*;

const KEY: &str = "b7e1c0de-older-phone";

fn sign_in(username: &str, password: &str) -> String {
    format!("accountSignIn(username: {}, password: {})", json!(username), json!(password))
}

fn legacy(key: &str) -> String {
    format!(r#"legacyKeySignIn(userKey: "{key}", name: "Old hand")"#)
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_who_makes_an_account_keeps_their_id_and_history() {
    let app = TestApp::start().await;
    let guest = app.guest("Zoë").await;
    let cup = Cup::new(&guest, "SINGLE", 2).await;
    guest.signing_in("accountCreate", "Zoe", PASSWORD).await;

    let elsewhere = app.visitor().signing_in("accountSignIn", "zOE", PASSWORD).await;
    assert_eq!(
        elsewhere
            .read("viewer { username player { id name isGuest } tournaments { nodes { id } } }")
            .await,
        json!({
            "username": "Zoe",
            "player": { "id": guest.id, "name": "Zoë", "isGuest": false },
            "tournaments": { "nodes": [{ "id": cup.id }] },
        })
    );
    assert_eq!(
        cup.read("organisers { isGuest }").await,
        json!({ "organisers": [{ "isGuest": false }] })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn user_names_ignore_case_in_any_script() {
    let app = TestApp::start().await;
    app.account("हिन्दी").await;
    app.account("Łucja.Straße").await;
    for taken in ["łucja.straße", "ŁUCJA.STRASSE"] {
        let create = format!(r#"accountCreate(username: "{taken}", password: "{PASSWORD}")"#);
        assert_eq!(app.visitor().attempt(&create).await, "CONFLICT");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_user_name_or_password_names_its_field_and_leaves_the_guest_as_they_were() {
    let app = TestApp::start().await;
    let guest = app.guest("Ada").await;
    let create = "mutation($u: String!, $p: String!) { accountCreate(username: $u, password: $p) { token } }";
    let long = "x".repeat(257);
    for (u, p, field) in [
        ("a b", PASSWORD, "username"),
        (&long, PASSWORD, "username"),
        ("ada", "short", "password"),
        ("ada", &long, "password"),
    ] {
        let error = guest.error(create, json!({ "u": u, "p": p })).await;
        assert_eq!(error["extensions"], json!({ "code": "INVALID_INPUT", "field": field }));
    }
    assert_eq!(guest.read("viewer { username }").await["username"], Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_password_and_an_unknown_user_get_the_same_answer() {
    let app = TestApp::start().await;
    app.account("ada").await;
    for (username, password) in [("ada", "not the password"), ("nobody", PASSWORD), ("nul\0", "")] {
        let query = format!("mutation {{ {} {{ token }} }}", sign_in(username, password));
        let error = app.visitor().error(&query, json!({})).await;
        assert_eq!(error["extensions"]["code"], "UNAUTHENTICATED");
        assert_eq!(error["message"], "The user name or the password is wrong.");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn changing_a_password_signs_out_every_other_device() {
    let app = TestApp::start().await;
    let phone = app.account("ada").await;
    let laptop = app.visitor().via(&sign_in("ada", PASSWORD)).await;
    let change = |current| {
        format!(r#"accountChangePassword(currentPassword: "{current}", newPassword: "a new one")"#)
    };
    assert_eq!(laptop.attempt(&change("a guess")).await, "UNAUTHENTICATED");

    let laptop = laptop.via(&change(PASSWORD)).await;
    assert!(laptop.is_signed_in().await && !phone.is_signed_in().await);
    assert_eq!(phone.attempt(&sign_in("ada", PASSWORD)).await, "UNAUTHENTICATED");
    assert_eq!(phone.attempt(&sign_in("ada", "a new one")).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_lasts_ninety_days_unless_it_is_renewed() {
    let app = TestApp::start().await;
    let old = app.guest("Ada").await;
    app.advance(TimeDelta::days(89));
    let renewed = old.via("tokenRefresh").await;
    app.advance(TimeDelta::days(1));
    assert_eq!(old.attempt("tokenRefresh").await, "UNAUTHENTICATED");
    assert_eq!(
        renewed.read("viewer { tokenExpiresAt }").await["tokenExpiresAt"],
        "2030-10-27T19:00:00Z"
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn signing_out_here_or_everywhere_outlasts_a_restart_and_a_prune() {
    let mut app = TestApp::start().await;
    let phone = app.account("ada").await;
    let renewed = phone.via("tokenRefresh").await;
    let laptop = app.visitor().via(&sign_in("ada", PASSWORD)).await;
    let tablet = app.visitor().via(&sign_in("ada", PASSWORD)).await;

    phone.run("sessionSignOut").await;
    app.advance(TimeDelta::days(89));
    podium_worker::tick(app.service()).await.unwrap();
    app.run_jobs().await;
    app.restart(&[]).await;
    assert!(
        !phone.is_signed_in().await && !renewed.is_signed_in().await && laptop.is_signed_in().await
    );

    laptop.run("sessionSignOutEverywhere").await;
    assert!(!laptop.is_signed_in().await && !tablet.is_signed_in().await);
    assert!(tablet.via(&sign_in("ada", PASSWORD)).await.is_signed_in().await);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bad_token_is_never_taken_for_no_token() {
    let app = TestApp::start().await;
    let token = app.guest("Ada").await.token.unwrap();
    let forged = app.visitor().with_token(&token[..token.len() - 2]);
    assert_eq!(
        code_of(&forged.send("{ viewer { username } }", json!({})).await),
        "UNAUTHENTICATED"
    );
    assert_eq!(
        forged.attempt(&format!(r#"accountCreate(username: "ada", password: "{PASSWORD}")"#)).await,
        "UNAUTHENTICATED"
    );
    assert_eq!(app.visitor().read("viewer { username }").await, Value::Null);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_name_and_avatar_show_at_once_in_tournaments() {
    let app = TestApp::start().await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    let shown = async || {
        cup.read("teams { players { name avatarUrl } }").await["teams"][0]["players"][0].clone()
    };

    ada.run(r#"playerUpdate(input: { name: " Ada L. ", avatarUrl: "https://example.com/a.png" })"#)
        .await;
    assert_eq!(
        shown().await,
        json!({ "name": "Ada L.", "avatarUrl": "https://example.com/a.png" })
    );
    ada.run("playerUpdate(input: { avatarUrl: null })").await;
    assert_eq!(shown().await, json!({ "name": "Ada L.", "avatarUrl": null }));
    for bad in ["name: null", r#"avatarUrl: "javascript:alert(1)""#] {
        assert_eq!(
            ada.attempt(&format!("playerUpdate(input: {{ {bad} }})")).await,
            "INVALID_INPUT"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_legacy_key_finds_its_player_after_the_secret_has_changed() {
    let mut app = TestApp::with(&["--secret", "the first secret"]).await;
    let visitor = app.visitor();
    let field = legacy(KEY);
    let (first, at_the_same_time) = tokio::join!(visitor.via(&field), visitor.via(&field));
    assert_eq!(first.id, at_the_same_time.id);
    assert_ne!(first.id, visitor.via(&legacy("another-phone")).await.id);

    app.restart(&["--secret", "the second secret"]).await;
    assert!(!first.is_signed_in().await);
    assert_eq!(app.visitor().via(&legacy(KEY)).await.id, first.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_legacy_key_is_in_no_response_log_or_file() {
    let storage = Storage::new().await;
    let mut server = Process::serve(&storage, &["--log", "trace"]).await;
    let mut seen = String::new();
    for document in [
        format!("mutation {{ {} {{ token viewer {{ player {{ id name }} }} }} }}", legacy(KEY)),
        format!("mutation {{ {} {{ token ", legacy(KEY)),
        format!(r#"mutation {{ legacyKeySignIn(userKey: ["{KEY}"], name: "A") {{ token }} }}"#),
        format!(
            r#"mutation {{ legacyKeySignIn(userKey: "{KEY}2", name: "{KEY}2") {{ viewer {{ player {{ name }} }} }} }}"#
        ),
    ] {
        seen += &server.visitor().send(&document, json!({})).await.to_string();
        let mut socket = server.visitor().socket().await;
        socket.subscribe("1", &document).await;
        seen += &socket.receive().await.unwrap().to_string();
    }
    assert!(server.terminate().await.success() && seen.contains("Old hand"));

    for file in std::fs::read_dir(storage.dir.path()).unwrap() {
        seen += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(!seen.contains(KEY));
    assert!(!seen.contains(&hex::encode(<sha2::Sha256 as sha2::Digest>::digest(KEY))));
}
