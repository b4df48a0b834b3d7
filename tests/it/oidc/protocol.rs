//! The token and UserInfo endpoints, algorithms, and an issuer that moves.

use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD, Engine};
use wiremock::matchers::{body_string_contains, header, path};
use wiremock::{Mock, ResponseTemplate};

use super::OidcFixture;
use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_code_is_traded_with_the_clients_secret_and_a_refusal_is_named() {
    let mut realm = OidcFixture::up().await;
    let basic = format!("Basic {}", BASE64_STANDARD.encode("podium:s%3Acret"));
    let tokens = json!({ "id_token": "i", "access_token": "a", "refresh_token": "r" });
    Mock::given(path("/realm/token"))
        .and(header("authorization", basic))
        .and(body_string_contains(
            "code=c%26&code_verifier=v&redirect_uri=https%3A%2F%2Fapp.example%2Foidc",
        ))
        .respond_with(ResponseTemplate::new(200).set_body_json(tokens))
        .mount(&realm.issuer)
        .await;
    let refusal = ResponseTemplate::new(401).set_body_json(json!({ "error": "invalid_client" }));
    Mock::given(path("/realm/token")).respond_with(refusal).mount(&realm.issuer).await;

    let trade = r#"mutation {
        oidcTradeCode(code: "c&", codeVerifier: "v", redirectUri: "https://app.example/oidc") { idToken accessToken }
    }"#;
    let error = realm.app.visitor().error(trade, json!({})).await;
    assert_eq!(error["message"], "The issuer refused the sign-in: invalid_client.");
    let url = realm.url("");
    let flags =
        ["--oidc-issuer", &url, "--oidc-client-id", "podium", "--oidc-client-secret", "s:cret"];
    realm.app.restart(&flags).await;
    assert_eq!(
        realm.app.visitor().ask(trade, json!({})).await,
        json!({ "idToken": "i", "accessToken": "a" })
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_name_comes_from_user_info_if_that_is_about_the_same_person() {
    let realm = OidcFixture::up().await;
    let info = ResponseTemplate::new(200).set_body_json(json!({ "sub": "1", "name": "Ada King" }));
    let asked = Mock::given(path("/realm/userinfo")).and(header("authorization", "Bearer a"));
    asked.respond_with(info).mount(&realm.issuer).await;
    for (sub, access, name) in
        [("1", "a", "Ada King"), ("2", "a", "Player"), ("3", "refused", "Player")]
    {
        let token = realm.token("rsa", "rsa", json!({ "sub": sub, "name": null }));
        let field = format!(r#"oidcSignIn(idToken: "{token}", accessToken: "{access}")"#);
        let player = realm.app.visitor().via(&field).await;
        assert_eq!(player.read("viewer { player { name } }").await["player"]["name"], name);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_algorithm_that_is_not_taken_is_named() {
    let realm = OidcFixture::up().await;
    for (algorithm, problem) in [
        ("ES512", "Podium can't check"),
        ("HS256", "Podium can't check"),
        ("PS256", "the issuer doesn't list"),
    ] {
        let header = BASE64_URL_SAFE_NO_PAD.encode(json!({ "alg": algorithm }).to_string());
        let query = format!(r#"mutation {{ oidcSignIn(idToken: "{header}.e30.AA") {{ token }} }}"#);
        let message = realm.app.visitor().error(&query, json!({})).await["message"].to_string();
        assert!(
            message.contains(&format!("signed with {algorithm}, which {problem}")),
            "{message}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_server_refuses_another_issuer_until_the_identities_are_moved_or_forgotten() {
    let (old, new, storage) =
        (OidcFixture::up().await, OidcFixture::up().await, Storage::new().await);
    let (from, to) = (old.url(""), new.url(""));
    let flags = |issuer| ["--oidc-issuer", issuer, "--oidc-client-id", "podium"];
    let sign_in = async |realm: &OidcFixture, issuer| {
        let mut server = Process::serve(&storage, &flags(issuer)).await;
        let field = realm.field("oidcSignIn", "rsa", json!({ "exp": 9_000_000_000_i64 }));
        let player = server.visitor().via(&field).await.id;
        server.terminate().await;
        player
    };
    let admin = async |arguments: &[&str]| {
        let output =
            podium(["admin"]).args(arguments).args(storage.flags()).output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    let ada = sign_in(&old, &from).await;

    let refusal = Process::refusal(&storage, &flags(&to)).await;
    assert!(refusal.contains(&format!("podium admin move-identities {from} {to}")), "{refusal}");
    admin(&["move-identities", &from, &format!("{to}/")]).await;
    assert_eq!(sign_in(&new, &to).await, ada);

    admin(&["forget-identities", &to]).await;
    assert_ne!(sign_in(&old, &from).await, ada);
}
