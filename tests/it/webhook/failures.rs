use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use wiremock::ResponseTemplate;

use super::{Hook, LOOPBACK};
use crate::harness::*;

async fn pinged(app: &TestApp, times: u64, answer: ResponseTemplate) -> Hook {
    let hook = Hook::on(&app.open_cup(json!({})).await, "PING").await;
    hook.answer(times, answer).await;
    hook.attempt("webhookPing", "").await;
    hook.bodies(app).await;
    hook
}

/// Advances the clock, and returns how many requests the receiver has had in all.
async fn after(app: &TestApp, hook: &Hook, seconds: i64) -> usize {
    app.advance(TimeDelta::seconds(seconds));
    each(&hook.bodies(app).await, "").len()
}

fn time(value: &Value) -> DateTime<Utc> {
    value.as_str().unwrap().parse().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_delivery_is_tried_with_growing_delays_for_a_day_and_can_then_be_resent() {
    let app = TestApp::with(&LOOPBACK).await;
    let hook = pinged(&app, 1000, ResponseTemplate::new(500)).await;
    while let next @ Value::String(_) = hook.delivery().await["nextAttemptAt"].take() {
        after(&app, &hook, (time(&next) - app.service().clock.now()).num_seconds() + 1).await;
    }
    let failed = hook.delivery().await;
    let times: Vec<_> = each(&failed["attempts"], "/startedAt").iter().map(time).collect();
    let delays: Vec<_> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        delays[0] < TimeDelta::seconds(8) && delays[..8].is_sorted_by(|a, b| a < b),
        "{delays:?}"
    );
    assert_eq!(
        (&failed["status"], (times[times.len() - 1] - times[0]).num_hours()),
        (&json!("FAILED"), 24)
    );

    let requests = hook.requests().await;
    assert!(requests.iter().all(|it| it.headers["webhook-id"] == failed["id"].as_str().unwrap()
        && it.body == requests[0].body));
    hook.receiver.reset().await;
    hook.answer(1, ResponseTemplate::new(200)).await;
    let resend = format!("webhookResend(deliveryId: {})", failed["id"]);
    assert_eq!(
        [app.guest("Bo").await.attempt(&resend).await, hook.owner.attempt(&resend).await],
        ["NOT_FOUND", "OK"]
    );
    assert_eq!(
        (after(&app, &hook, 0).await, &hook.delivery().await["status"]),
        (1, &json!("SUCCEEDED"))
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn retry_after_holds_back_every_delivery_to_that_receiver() {
    let app = TestApp::with(&LOOPBACK).await;
    for header in ["Wed, 01 May 2030 19:10:00 GMT", "600"] {
        let hook =
            pinged(&app, 1, ResponseTemplate::new(429).insert_header("retry-after", header)).await;
        hook.attempt("webhookPing", "").await;
        assert_eq!(
            [after(&app, &hook, 599).await, after(&app, &hook, 1).await],
            [1, 3],
            "{header}"
        );
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_redirect_is_a_failure_and_is_not_followed() {
    let app = TestApp::with(&LOOPBACK).await;
    let hook =
        pinged(&app, 1, ResponseTemplate::new(307).insert_header("location", "/elsewhere")).await;
    assert_eq!(after(&app, &hook, 10).await, 2);
    assert!(hook.requests().await.iter().all(|request| request.url.path() == "/hook"));
    assert_eq!(each(&hook.delivery().await["attempts"], "/statusCode"), [307, 204]);
}

#[tokio::test(flavor = "multi_thread")]
async fn gone_disables_a_webhook_until_it_is_enabled_again() {
    let app = TestApp::with(&LOOPBACK).await;
    let hook = pinged(&app, 1, ResponseTemplate::new(410)).await;
    assert_eq!(
        hook.read("isEnabled disabledReason").await,
        json!({ "isEnabled": false, "disabledReason": "The receiver answered 410 Gone." })
    );
    assert_eq!(
        (hook.attempt("webhookPing", "").await.as_str(), after(&app, &hook, 3600).await),
        ("CONFLICT", 1)
    );
    assert_eq!(hook.delivery().await["status"], "FAILED");

    hook.attempt("webhookUpdate", "input: { isEnabled: true }").await;
    hook.attempt("webhookPing", "").await;
    assert_eq!(after(&app, &hook, 0).await, 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_receiver_that_hangs_delays_no_other_and_times_out() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &LOOPBACK).await;
    let cup = Cup::new(&server.visitor().as_guest("Organiser").await, "SINGLE", 2).await;
    let (dead, live) =
        (Hook::on(&cup, "TOURNAMENT_UPDATED").await, Hook::on(&cup, "TOURNAMENT_UPDATED").await);
    dead.answer(1000, ResponseTemplate::new(200).set_delay(Duration::from_secs(600))).await;
    for number in 0..20 {
        cup.update(&format!(r#"name: "Cup {number}""#)).await;
    }
    eventually("the live one has all", async || live.requests().await.len() == 20).await;
    assert!(dead.requests().await.len() < 5, "it takes one delivery at a time");

    let problems =
        async || dead.read("deliveries { nodes { attempts { problem } } }").await.to_string();
    eventually("it times out", async || {
        problems().await.contains("No answer came within 15 seconds.")
    })
    .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_delivery_outlives_a_worker_that_is_killed_while_sending_it() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &LOOPBACK).await;
    let cup = Cup::new(&server.visitor().as_guest("Organiser").await, "SINGLE", 2).await;
    let hook = Hook::on(&cup, "TOURNAMENT_STARTED").await;
    hook.answer(1, ResponseTemplate::new(200).set_delay(Duration::from_secs(600))).await;
    cup.started().await;
    eventually("it is being sent", async || hook.requests().await.len() == 1).await;

    let _server = server.crash_and_restart_with(&storage, &LOOPBACK).await;
    eventually("it is delivered", async || hook.delivery().await["status"] == "SUCCEEDED").await;
    let requests = hook.requests().await;
    assert_eq!(
        (requests.len(), &requests[0].headers["webhook-id"]),
        (2, &requests[1].headers["webhook-id"])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_new_url_is_not_held_back_by_the_old_ones_retry_after() {
    let app = TestApp::with(&LOOPBACK).await;
    let hook =
        pinged(&app, 1, ResponseTemplate::new(429).insert_header("retry-after", "3000")).await;
    hook.attempt("webhookUpdate", &format!(r#"input: {{ url: "{}/new" }}"#, hook.receiver.uri()))
        .await;
    hook.attempt("webhookPing", "").await;
    assert_eq!(after(&app, &hook, 0).await, 2);
}
