use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use chrono::TimeDelta;
use hkdf::Hkdf;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use p256::{PublicKey, SecretKey};
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use sha2::Sha256;
use wiremock::matchers::{any, header_exists};
use wiremock::{Mock, MockServer, ResponseTemplate};

use crate::harness::*;

const LOOPBACK: [&str; 2] = ["--allow-outbound", "127.0.0.1"];
const AUTH: [u8; 16] = [9; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[7; 32]).unwrap()
}

/// Decrypts a push message as a browser does, following RFC 8291.
fn decrypt(body: &[u8]) -> Vec<u8> {
    let (salt, sender, mut record) = (&body[..16], &body[21..86], body[86..].to_vec());
    let (own, theirs) = (browser_key(), PublicKey::from_sec1_bytes(sender).unwrap());
    let shared = p256::ecdh::diffie_hellman(own.to_nonzero_scalar(), theirs.as_affine());
    let (mut secret, mut key, mut nonce) = ([0; 32], [0; 16], [0; 12]);
    let info = [b"WebPush: info\0", &*own.public_key().to_sec1_bytes(), sender].concat();
    Hkdf::<Sha256>::new(Some(&AUTH), shared.raw_secret_bytes()).expand(&info, &mut secret).unwrap();
    let keys = Hkdf::<Sha256>::new(Some(salt), &secret);
    keys.expand(b"Content-Encoding: aes128gcm\0", &mut key).unwrap();
    keys.expand(b"Content-Encoding: nonce\0", &mut nonce).unwrap();
    let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key).unwrap());
    let text = key.open_in_place(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut record);
    text.unwrap().strip_suffix(&[2]).unwrap().to_vec()
}

fn subscribing(endpoint: &str) -> String {
    let key = BASE64.encode(browser_key().public_key().to_sec1_bytes());
    format!(
        r#"pushSubscribe(endpoint: "{endpoint}/push", p256dh: "{key}", auth: "{}")"#,
        BASE64.encode(AUTH)
    )
}

/// Creates a player who is subscribed to a mock push service that answers with `status`.
async fn subscribed(app: &TestApp, status: u16) -> (Seeker, MockServer) {
    let service = MockServer::builder().start().await;
    Mock::given(any()).respond_with(ResponseTemplate::new(status)).mount(&service).await;
    let [ada] = app.seekers(&app.open_cup(json!({})).await, ["Ada"]).await;
    ada.client.run(&subscribing(&service.uri())).await;
    (ada, service)
}

/// Has a new player like Ada's group, and returns how many pushes have been sent in all.
async fn pushes_after_a_like(app: &TestApp, ada: &Seeker, service: &MockServer) -> usize {
    app.seekers(&ada.cup, ["Bo"]).await[0].toward("lfgLike", ada).await;
    app.run_jobs().await;
    service.received_requests().await.unwrap().len()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_push_is_encrypted_for_the_browser_and_signed_with_the_servers_lasting_key() {
    let mut app = TestApp::with(&LOOPBACK).await;
    let public_key = app.visitor().read("pushPublicKey").await.as_str().unwrap().to_owned();
    app.restart(&[&LOOPBACK[..], &["--push-contact", "mailto:ops@example.com"]].concat()).await;
    let (ada, service) = subscribed(&app, 201).await;
    assert_eq!(pushes_after_a_like(&app, &ada, &service).await, 1);

    let request = service.received_requests().await.unwrap().remove(0);
    let message = decrypt(&request.body);
    let message: Value = serde_json::from_slice(&message).unwrap();
    assert_eq!(
        [&message["kind"], &message["text"], &message["playerName"]],
        ["LFG_LIKED", "Bo likes your group in Open.", "Bo"]
    );
    assert_eq!(
        [&request.headers["content-encoding"], &request.headers["ttl"]],
        ["aes128gcm", "43200"]
    );

    let authorization = request.headers["authorization"].to_str().unwrap();
    let (token, key) = authorization.strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = token.rsplit_once('.').unwrap();
    assert_eq!(key, public_key);
    let key = VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap();
    key.verify(
        signed.as_bytes(),
        &Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap(),
    )
    .unwrap();
    let claims: Value =
        serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap();
    assert_eq!([&claims["aud"], &claims["sub"]], [&*service.uri(), "mailto:ops@example.com"]);
    let left = claims["exp"].as_i64().unwrap() - app.service().clock.now().timestamp();
    assert!((3600..86_400).contains(&left), "{left}");
    assert!(!request.headers.contains_key("urgency"));

    app.advance(TimeDelta::minutes(1));
    pushes_after_a_like(&app, &ada, &service).await;
    assert_eq!(
        service.received_requests().await.unwrap()[1].headers["authorization"],
        authorization
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_call_to_a_station_is_urgent_and_takes_the_place_of_the_one_before() {
    let app = TestApp::with(&LOOPBACK).await;
    let (cup, ada) = (app.started("SINGLE", 2).await, app.guest("Ada").await);
    cup.claim(1, &ada).await;
    cup.run("tournamentAddStations", r#"names: ["Table 1", "Table 2"]"#).await;
    app.run_jobs().await;
    let service = MockServer::builder().start().await;
    Mock::given(any())
        .respond_with(ResponseTemplate::new(503))
        .up_to_n_times(2)
        .mount(&service)
        .await;
    Mock::given(any()).respond_with(ResponseTemplate::new(201)).mount(&service).await;

    let id = cup.between(1, 2).await;
    for station in each(&cup.read("stations { id }").await["stations"], "/id") {
        ada.run(&subscribing(&service.uri())).await;
        cup.organiser
            .run(&format!("matchAssignStation(matchId: {id}, stationId: {station})"))
            .await;
        cup.organiser.run(&format!("matchCall(matchId: {id})")).await;
        app.run_jobs().await;
        app.advance(TimeDelta::seconds(1));
    }
    // Sending the subscription again must not lose the push that is waiting.
    ada.run(&subscribing(&service.uri())).await;
    app.advance(TimeDelta::seconds(59));
    app.run_jobs().await;

    let (mut pushes, mut topics) = (Vec::new(), Vec::new());
    for request in service.received_requests().await.unwrap() {
        let header = |name| request.headers[name].to_str().unwrap().to_owned();
        let message = decrypt(&request.body);
        let message: Value = serde_json::from_slice(&message).unwrap();
        let text = message["text"].as_str().unwrap();
        assert_eq!(message["stationName"], text["Go to ".len()..][.."Table 1".len()]);
        pushes.push(format!("{} {} {:.13}", header("urgency"), header("ttl"), text));
        topics.push(header("topic"));
    }
    assert_eq!(
        pushes,
        ["high 900 Go to Table 1", "high 900 Go to Table 2", "high 840 Go to Table 2"]
    );
    assert!(topics.iter().all(|it| *it == topics[0] && it.len() <= 32), "{topics:?}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_push_whose_topic_is_refused_goes_again_without_it() {
    let app = TestApp::with(&LOOPBACK).await;
    let (organiser, ada) = (app.guest("Organiser").await, app.guest("Ada").await);
    let (cup, service) =
        (Cup::new(&organiser, "SINGLE", 2).await, MockServer::builder().start().await);
    let refusal = ResponseTemplate::new(400).set_body_json(json!({ "reason": "BadWebPushTopic" }));
    Mock::given(header_exists("topic")).respond_with(refusal).mount(&service).await;
    Mock::given(any()).respond_with(ResponseTemplate::new(201)).mount(&service).await;
    cup.claim(1, &ada).await;
    ada.run(&subscribing(&service.uri())).await;
    cup.started().await;
    app.run_jobs().await;

    let requests = service.received_requests().await.unwrap();
    let sent = |name| requests.iter().map(|it| it.headers.contains_key(name)).collect::<Vec<_>>();
    assert_eq!([sent("topic"), sent("urgency")], [[true, false], [true, true]]);
}

#[tokio::test(flavor = "multi_thread")]
async fn an_endpoint_that_is_gone_is_dropped() {
    let app = TestApp::with(&LOOPBACK).await;
    for status in [404, 410] {
        let (ada, service) = subscribed(&app, status).await;
        pushes_after_a_like(&app, &ada, &service).await;
        assert_eq!(pushes_after_a_like(&app, &ada, &service).await, 1);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_push_is_tried_again_until_it_has_been_read() {
    let app = TestApp::with(&LOOPBACK).await;
    let (ada, service) = subscribed(&app, 503).await;
    pushes_after_a_like(&app, &ada, &service).await;
    for _ in 0..2 {
        app.advance(TimeDelta::minutes(1));
        app.run_jobs().await;
        assert_eq!(service.received_requests().await.unwrap().len(), 2);
        ada.client.run("notificationMarkAllRead").await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn unsubscribing_stops_the_pushes_and_a_private_endpoint_or_a_bad_key_is_refused() {
    let mut app = TestApp::with(&LOOPBACK).await;
    let (ada, service) = subscribed(&app, 201).await;
    let bad_key = subscribing(&service.uri()).replace(r#"p256dh: "B"#, r#"p256dh: "A"#);
    assert_eq!(ada.client.attempt(&bad_key).await, "INVALID_INPUT");
    ada.client.run(&format!(r#"pushUnsubscribe(endpoint: "{}/push")"#, service.uri())).await;
    assert_eq!(pushes_after_a_like(&app, &ada, &service).await, 0);

    ada.client.run(&subscribing(&service.uri())).await;
    app.restart(&[]).await;
    assert_eq!(pushes_after_a_like(&app, &ada, &service).await, 0);
    assert_eq!(ada.client.attempt(&subscribing(&service.uri())).await, "INVALID_INPUT");
}
