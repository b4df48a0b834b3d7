//! Discord webhooks, tested against a mock channel that behaves as Discord's documentation says.

use std::sync::{Arc, Mutex};

use chrono::{DateTime, TimeDelta, Utc};
use podium_service::Clock;
use podium_service::platform::job::{self, Queue};
use wiremock::matchers::any;
use wiremock::{Mock, Request, Respond, ResponseTemplate};

use super::{Hook, LOOPBACK};
use crate::harness::*;

/// A mock Discord channel that accepts five posts in two seconds.
#[derive(Clone)]
struct Channel(Clock, Arc<Mutex<Posts>>);

#[derive(Default)]
struct Posts {
    lines: Vec<String>,
    refusals: usize,
    window: (DateTime<Utc>, usize),
}

impl Respond for Channel {
    fn respond(&self, request: &Request) -> ResponseTemplate {
        let (now, mut posts) = (self.0.now(), self.1.lock().unwrap());
        let (ends, count) =
            if now < posts.window.0 { posts.window } else { (now + TimeDelta::seconds(2), 0) };
        posts.window = (ends, count + 1);
        let (left, content) = (ends - now, request.body_json::<Value>().unwrap()["content"].take());
        let content = content.as_str().unwrap();
        let answer = if count >= 5 {
            posts.refusals += 1;
            // `Retry-After` is in milliseconds before version 8 of Discord's API, and a URL without
            // a version gets such an old version.
            let is_new = request.url.path().starts_with("/api/v10/");
            let wait = if is_new { left.num_seconds() } else { left.num_milliseconds() };
            ResponseTemplate::new(429).insert_header("retry-after", wait)
        } else if content.chars().count() > 2000 {
            ResponseTemplate::new(400)
        } else {
            posts.lines.extend(content.lines().map(String::from));
            ResponseTemplate::new(200)
        };
        answer
            .insert_header("x-ratelimit-remaining", 4usize.saturating_sub(count))
            .insert_header("x-ratelimit-reset-after", format!("{:.3}", left.as_seconds_f64()))
    }
}

async fn channel(app: &TestApp) -> (Cup, Hook, Channel) {
    let cup = app.open_cup(json!({})).await;
    let input = format!("tournamentId: {}, events: [TOURNAMENT_UPDATED], format: DISCORD", cup.id);
    let hook = Hook::new(&cup.organiser, &input).await;
    let url = format!("{}/api/webhooks/1/token?thread_id=7", hook.receiver.uri());
    hook.attempt("webhookUpdate", &format!(r#"input: {{ url: "{url}" }}"#)).await;
    let channel = Channel(app.service().clock.clone(), Arc::default());
    Mock::given(any()).respond_with(channel.clone()).with_priority(8).mount(&hook.receiver).await;
    (cup, hook, channel)
}

/// Renames the tournament `times` times, and runs the jobs that are due after each rename.
async fn rename(app: &TestApp, cup: &Cup, hook: &Hook, times: usize) {
    for number in 0..times {
        cup.update(&format!(r#"name: "{number} {}""#, "cup".repeat(30))).await;
        hook.bodies(app).await;
    }
}

async fn wait(app: &TestApp, hook: &Hook, seconds: i64) {
    app.advance(TimeDelta::seconds(seconds));
    hook.bodies(app).await;
}

impl Channel {
    /// The number that each line starts with.
    fn numbers(&self) -> Vec<usize> {
        let number = |line: &String| line.split(' ').next().unwrap().parse().unwrap();
        self.1.lock().unwrap().lines.iter().map(number).collect()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_burst_waits_for_the_limit_and_shares_messages_in_order() {
    let app = TestApp::with(&LOOPBACK).await;
    let (cup, hook, channel) = channel(&app).await;
    rename(&app, &cup, &hook, 30).await;
    assert_eq!(channel.numbers(), [0, 1, 2, 3, 4]);
    wait(&app, &hook, 2).await;
    assert_eq!(channel.numbers(), Vec::from_iter(0..30));
    assert_eq!(channel.1.lock().unwrap().refusals, 0);

    let requests = hook.requests().await;
    let url = &requests[0].url;
    assert_eq!(
        (url.path(), url.query()),
        ("/api/v10/webhooks/1/token", Some("thread_id=7&wait=true"))
    );
    assert_eq!(requests.len(), 7);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_webhooks_with_one_url_share_its_limit() {
    let app = TestApp::with(&LOOPBACK).await;
    let ((cup, hook, channel), (other_cup, other, _)) = (channel(&app).await, channel(&app).await);
    other
        .attempt("webhookUpdate", &format!("input: {{ url: {} }}", hook.read("url").await["url"]))
        .await;
    rename(&app, &cup, &hook, 4).await;
    // The channel has room for one more, and two workers have a line each at the same moment.
    for cup in [&cup, &other_cup] {
        cup.update(r#"name: "4 cups""#).await;
    }
    let due = job::table::due(app.service(), Queue::Webhooks).await.unwrap();
    let sending =
        due.iter().map(|it| podium_worker::perform(app.service().clone(), it.job.clone()));
    futures_util::future::try_join_all(sending).await.unwrap();
    assert_eq!(channel.numbers(), [0, 1, 2, 3, 4]);
    wait(&app, &hook, 2).await;
    assert_eq!(channel.numbers(), [0, 1, 2, 3, 4, 4]);
    assert_eq!(channel.1.lock().unwrap().refusals, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_refused_line_keeps_its_place_unless_it_can_never_be_taken() {
    let app = TestApp::with(&LOOPBACK).await;
    let too_many = ResponseTemplate::new(429).insert_header("retry-after", "3");
    for (refusal, seconds, expected) in [
        (too_many, 3, &[0, 1, 2][..]),
        (ResponseTemplate::new(502), 7, &[0, 1, 2]),
        (ResponseTemplate::new(400), 0, &[1, 2]),
    ] {
        let (cup, hook, channel) = channel(&app).await;
        hook.answer(1, refusal).await;
        rename(&app, &cup, &hook, 3).await;
        wait(&app, &hook, seconds).await;
        assert_eq!(channel.numbers(), expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_webhook_is_disabled_at_once_and_its_owner_is_told() {
    let app = TestApp::with(&LOOPBACK).await;
    let (cup, hook, _) = channel(&app).await;
    hook.answer(9, ResponseTemplate::new(404)).await;
    rename(&app, &cup, &hook, 3).await;
    wait(&app, &hook, 3600).await;
    assert_eq!(hook.requests().await.len(), 1);
    assert_eq!(hook.read("isEnabled").await["isEnabled"], false);
    assert_eq!(
        cup.organiser.inbox(&app).await,
        ["A webhook of yours was disabled. Discord says that the webhook has been deleted."]
    );
}
