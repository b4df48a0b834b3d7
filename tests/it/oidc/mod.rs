mod protocol;

use chrono::TimeDelta;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use wiremock::matchers::path;
use wiremock::{Mock, MockServer, ResponseTemplate};

use crate::harness::*;

/// Returns a signing key by name. The keys were made for these tests, and are used nowhere else.
fn key(name: &str) -> (EncodingKey, Algorithm) {
    match name {
        "rsa" => (EncodingKey::from_rsa_der(include_bytes!("rsa.der")), Algorithm::RS256),
        "ec" => (EncodingKey::from_ec_der(include_bytes!("ec.der")), Algorithm::ES256),
        _ => (
            EncodingKey::from_secret(b"a secret that anyone could have chosen").unwrap(),
            Algorithm::HS256,
        ),
    }
}

/// A mock OpenID Connect issuer, and a server that is configured to use it.
struct OidcFixture {
    issuer: MockServer,
    app: TestApp,
}

impl OidcFixture {
    /// Starts with an issuer that has published neither its discovery document nor its keys.
    async fn down() -> Self {
        let issuer = MockServer::start().await;
        let url = format!("{}/realm", issuer.uri());
        let flags = ["--oidc-issuer", &url, "--oidc-client-id", "podium", "--creators", "accounts"];
        Self { app: TestApp::with(&flags).await, issuer }
    }

    async fn up() -> Self {
        let realm = Self::down().await;
        realm.publish("rsa").await;
        realm
    }

    fn url(&self, rest: &str) -> String {
        format!("{}/realm{rest}", self.issuer.uri())
    }

    async fn publish(&self, name: &str) {
        let (key, algorithm) = key(name);
        let mut jwk = json!(Jwk::from_encoding_key(&key, algorithm).unwrap());
        jwk["kid"] = name.into();
        let discovery = json!({
            "issuer": self.url(""),
            "authorization_endpoint": self.url("/auth"),
            "token_endpoint": self.url("/token"),
            "userinfo_endpoint": self.url("/userinfo"),
            "jwks_uri": self.url("/keys"),
            "id_token_signing_alg_values_supported": ["RS256", "ES256", "ES512", "HS256"],
        });
        let keys = json!({ "keys": [{ "kty": "new", "alg": "new" }, jwk] });
        self.issuer.reset().await;
        for (at, body) in
            [("/realm/.well-known/openid-configuration", discovery), ("/realm/keys", keys)]
        {
            let answer = ResponseTemplate::new(200).set_body_json(body);
            Mock::given(path(at)).respond_with(answer).mount(&self.issuer).await;
        }
    }

    /// Signs an ID token for Ada, with `changes` applied to its payload.
    fn token(&self, signer: &str, kid: &str, changes: Value) -> String {
        let exp = self.app.service().clock.now().timestamp() + 300;
        let mut payload = json!({ "iss": self.url(""), "aud": "podium", "sub": "1", "exp": exp, "name": "Ada", "nonce": "n" });
        payload.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        let (key, algorithm) = key(signer);
        let header = Header { kid: Some(kid.into()), ..Header::new(algorithm) };
        jsonwebtoken::encode(&header, &payload, &key).unwrap()
    }

    /// Signs the payload of Ada's ID token with another `typ` in the header.
    fn typed(&self, typ: &str) -> String {
        let decoded =
            jsonwebtoken::dangerous::insecure_decode::<Value>(self.token("rsa", "rsa", json!({})));
        let (key, algorithm) = key("rsa");
        let header = Header { typ: Some(typ.into()), ..Header::new(algorithm) };
        jsonwebtoken::encode(&header, &decoded.unwrap().claims, &key).unwrap()
    }

    fn field(&self, name: &str, signer: &str, changes: Value) -> String {
        format!(r#"{name}(idToken: "{}", nonce: "n")"#, self.token(signer, signer, changes))
    }

    async fn attempt(&self, signer: &str) -> String {
        self.app.visitor().attempt(&self.field("oidcSignIn", signer, json!({}))).await
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_identity_is_always_the_same_player_and_counts_as_an_account() {
    let realm = OidcFixture::up().await;
    let visitor = realm.app.visitor();
    assert_eq!(
        visitor.read("oidcProvider { issuer clientId tokenEndpoint }").await,
        json!({ "issuer": realm.url(""), "clientId": "podium", "tokenEndpoint": realm.url("/token") })
    );
    let sign_in = realm.field("oidcSignIn", "rsa", json!({}));
    let (ada, again) = tokio::join!(visitor.via(&sign_in), visitor.via(&sign_in));
    assert_eq!(ada.id, again.id);
    assert_eq!(
        ada.read("viewer { canCreateTournaments player { name isGuest } }").await,
        json!({ "canCreateTournaments": true, "player": { "name": "Ada", "isGuest": false } })
    );
    Cup::new(&ada, "SINGLE", 0).await;
    assert_eq!(ada.key(None).await.attempt(&sign_in).await, "FORBIDDEN");

    ada.run(r#"accountDelete(confirmation: "Ada")"#).await;
    assert_ne!(visitor.via(&sign_in).await.id, ada.id);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_guest_or_an_account_links_to_an_identity_that_is_free() {
    let realm = OidcFixture::up().await;
    let (guest, account) = (realm.app.guest("Zoë").await, realm.app.account("bo").await);
    let sign_in = realm.field("oidcSignIn", "rsa", json!({}));
    assert_eq!(guest.via(&sign_in).await.id, guest.id);
    assert_eq!(realm.app.visitor().via(&sign_in).await.id, guest.id);

    assert_eq!(account.attempt(&realm.field("oidcLink", "rsa", json!({}))).await, "CONFLICT");
    account.run(&realm.field("oidcLink", "rsa", json!({ "sub": "2" }))).await;
    assert_eq!(
        account.attempt(&realm.field("oidcLink", "rsa", json!({ "sub": "3" }))).await,
        "CONFLICT"
    );
    let as_bo = realm.field("oidcSignIn", "rsa", json!({ "sub": "2" }));
    assert_eq!(realm.app.visitor().via(&as_bo).await.id, account.id);

    realm.app.admin().await.run(&format!("playerBan(playerId: {})", guest.id)).await;
    assert_eq!(realm.attempt("rsa").await, "FORBIDDEN");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_token_that_is_wrong_in_any_way_is_refused() {
    let realm = OidcFixture::up().await;
    let now = realm.app.service().clock.now().timestamp();
    let wrong = [
        json!({ "iss": "https://other.example" }),
        json!({ "aud": "other" }),
        json!({ "aud": null }),
        json!({ "aud": ["podium", "other"], "azp": "other" }),
        json!({ "aud": ["podium", "other"] }),
        json!({ "events": { "http://schemas.openid.net/event/backchannel-logout": {} } }),
        json!({ "typ": "Bearer", "azp": "podium" }),
        json!({ "token_use": "access" }),
        json!({ "exp": now }),
        json!({ "exp": null }),
        json!({ "nbf": now + 200 }),
        json!({ "nonce": "other" }),
        json!({ "sub": "" }),
    ];
    let mut tokens: Vec<_> = wrong.into_iter().map(|it| realm.token("rsa", "rsa", it)).collect();
    let (good, other) =
        (realm.token("rsa", "rsa", json!({})), realm.token("rsa", "rsa", json!({ "sub": "2" })));
    tokens.extend([
        realm.typed("at+jwt"),
        realm.typed("application/AT+JWT"),
        realm.typed("logout+jwt"),
        realm.token("hmac", "rsa", json!({})),
        realm.token("ec", "rsa", json!({})),
        format!("eyJhbGciOiJub25lIn0.{}.", good.split('.').nth(1).unwrap()),
        format!("{}.{}", other.rsplit_once('.').unwrap().0, good.rsplit_once('.').unwrap().1),
    ]);
    for (index, token) in tokens.iter().enumerate() {
        let field = format!(r#"oidcSignIn(idToken: "{token}", nonce: "n")"#);
        assert_eq!(realm.app.visitor().attempt(&field).await, "UNAUTHENTICATED", "{index}");
    }
    let shared = json!({ "aud": ["podium", "other"], "azp": "podium", "typ": "ID" });
    realm.app.visitor().run(&realm.field("oidcSignIn", "rsa", shared)).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_key_is_fetched_but_not_for_every_token() {
    let realm = OidcFixture::up().await;
    assert_eq!(realm.attempt("rsa").await, "OK");
    realm.publish("ec").await;
    assert_eq!(realm.attempt("ec").await, "UNAUTHENTICATED");
    realm.app.advance(TimeDelta::seconds(5));
    assert_eq!(realm.attempt("ec").await, "OK");
    assert_eq!(realm.attempt("rsa").await, "UNAUTHENTICATED");
    assert_eq!(realm.issuer.received_requests().await.unwrap().len(), 2);

    realm.publish("rsa").await;
    realm.app.advance(TimeDelta::minutes(10));
    assert_eq!(realm.attempt("ec").await, "UNAUTHENTICATED");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_server_starts_while_its_issuer_is_down() {
    let realm = OidcFixture::down().await;
    assert_eq!(realm.attempt("rsa").await, "UNAVAILABLE");
    assert_eq!(realm.app.visitor().try_read("oidcProvider { issuer }").await, "UNAVAILABLE");
    realm.publish("rsa").await;
    realm.app.advance(TimeDelta::seconds(5));
    assert_eq!(realm.attempt("rsa").await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn an_identity_needs_fresh_proof_and_does_not_outlast_a_recovery() {
    let realm = OidcFixture::up().await;
    let (app, stale) = (&realm.app, realm.app.account("bo").await);
    app.advance(TimeDelta::minutes(5));
    let [link, sign_in] =
        ["oidcLink", "oidcSignIn"].map(|name| realm.field(name, "rsa", json!({})));
    assert_eq!(stale.attempt(&link).await, "PROOF_REQUIRED");

    let bo = app.visitor().signing_in("accountSignIn", "bo", PASSWORD).await;
    bo.run(&link).await;
    assert_eq!(crate::credential::kinds(&bo).await, ["PASSWORD", "IDENTITY"]);
    bo.run("sessionSignOutEverywhere").await;
    let bo = app.visitor().signing_in("accountSignIn", "bo", PASSWORD).await;
    assert_eq!(crate::credential::kinds(&bo).await, ["PASSWORD"]);

    bo.run(&link).await;
    podium_service::account::admin::reset_password(app.service(), "bo").await.unwrap();
    let ada = app.visitor().via(&sign_in).await;
    assert_ne!(ada.id, bo.id);
    ada.run("sessionSignOutEverywhere").await;
    assert_eq!(app.visitor().via(&sign_in).await.id, ada.id);
}
