use chrono::TimeDelta;

use crate::harness::*;

const GUEST: &str = r#"guestCreate(name: "Guest")"#;
const CREATE: &str =
    r#"tournamentCreate(input: { name: "Cup", stages: [{ format: SINGLE_ELIMINATION }] })"#;

async fn code(client: &Client) -> String {
    code_of(&client.send("{ __typename }", json!({})).await)
}

#[tokio::test(flavor = "multi_thread")]
async fn requests_are_counted_for_each_token_and_a_renewal_is_no_way_round() {
    let app = TestApp::with(&["--requests-per-minute", "3"]).await;
    let (busy, neighbour) = (app.guest("Busy").await, app.guest("Neighbour").await);
    assert_eq!([code(&busy).await, code(&busy).await], ["OK"; 2]);
    let renewed = busy.via("tokenRefresh").await;
    app.advance(TimeDelta::seconds(15));

    let refused = renewed.post().json(&json!({ "query": "{ __typename }" })).send().await.unwrap();
    assert_eq!(
        (refused.status().as_u16(), refused.headers()["retry-after"].as_bytes()),
        (429, &b"45"[..])
    );
    assert_eq!(
        refused.json::<Value>().await.unwrap()["errors"][0],
        json!({
            "message": "The limit is 3 requests a minute. Try again in 45 s.",
            "extensions": { "code": "RATE_LIMITED", "retryAfter": 45 },
        })
    );
    assert_eq!(code(&neighbour).await, "OK");
    app.advance(TimeDelta::seconds(45));
    assert_eq!(code(&busy).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn each_mutation_field_counts_in_a_batch_and_on_a_socket_too() {
    let app = TestApp::with(&["--requests-per-minute", "5"]).await;
    let (by_batch, by_socket) = (app.guest("Batch").await, app.guest("Socket").await);
    let three = format!(
        "mutation {{ a: {CREATE} {{ __typename }} b: {CREATE} {{ __typename }} c: {CREATE} {{ __typename }} }}"
    );

    let batch = json!([{ "query": three }, { "query": three }]);
    let results: Vec<Value> =
        by_batch.post().json(&batch).send().await.unwrap().json().await.unwrap();
    assert_eq!(results.iter().map(code_of).collect::<Vec<_>>(), ["OK", "RATE_LIMITED"]);

    let mut socket = by_socket.socket().await;
    socket.subscribe("1", &three).await;
    socket.event().await;
    socket.receive().await.unwrap();
    socket.subscribe("2", &three).await;
    assert_eq!(socket.error().await["extensions"]["code"], "RATE_LIMITED");
    assert_eq!(number(&app.service().db, "SELECT COUNT(*) FROM tournaments").await, 6);
}

#[tokio::test(flavor = "multi_thread")]
async fn twenty_sign_ins_may_fail_in_a_minute_however_they_are_sent() {
    let app = TestApp::start().await;
    app.account("ada").await;
    let sign_in =
        |password: &str| format!(r#"accountSignIn(username: "ada", password: "{password}")"#);
    let (right, wrong, visitor) = (sign_in(PASSWORD), sign_in("a guess"), app.visitor());
    let successes = futures_util::future::join_all((0..25).map(|_| visitor.attempt(&right))).await;
    assert_eq!(successes, ["OK"; 25]);

    let guesses = futures_util::future::join_all(
        (0..25).map(async |_| app.guest("Guesser").await.attempt(&wrong).await),
    )
    .await;
    assert_eq!(guesses.iter().filter(|code| *code == "UNAUTHENTICATED").count(), 20);
    assert_eq!(visitor.attempt(&right).await, "RATE_LIMITED");
    app.advance(TimeDelta::minutes(1));
    assert_eq!(visitor.attempt(&right).await, "OK");
}

#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_guests_from_one_venue_all_get_in() {
    let app = TestApp::start().await;
    let venue = app.visitor();
    assert_eq!(
        futures_util::future::join_all((0..200).map(|_| venue.attempt(GUEST))).await,
        ["OK"; 200]
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn daily_quotas_hold_until_the_next_day_or_until_limits_are_off() {
    let quotas =
        ["--new-players-per-day", "1", "--tournaments-per-day", "1", "--typed-names-per-day", "4"];
    let mut app = TestApp::with(&quotas).await;
    let cup = Cup::new(&app.guest("Ada").await, "SINGLE", 2).await;
    let fields = [
        GUEST.to_owned(),
        r#"legacyKeySignIn(userKey: "a-new-phone", name: "Old hand")"#.to_owned(),
        CREATE.to_owned(),
        cup.field("tournamentCopy", ""),
        cup.field("tournamentAddTeams", r#"teams: [{ name: "Fifth" }]"#),
    ];
    let attempts = async |team: &str| {
        let mut codes = Vec::new();
        for field in &fields {
            codes.push(cup.organiser.attempt(&field.replace("Fifth", team)).await);
        }
        codes
    };
    app.advance(TimeDelta::hours(23));
    assert_eq!(attempts("Fifth").await, ["RATE_LIMITED"; 5]);
    app.advance(TimeDelta::hours(1));
    assert_eq!(attempts("Fifth").await, ["OK", "RATE_LIMITED", "OK", "RATE_LIMITED", "OK"]);

    app.restart(&[&quotas[..], &["--rate-limit", "off"]].concat()).await;
    assert_eq!(attempts("Sixth").await, ["OK"; 5]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_forwarded_address_counts_only_from_a_configured_proxy() {
    let mut app = TestApp::with(&["--requests-per-minute", "1"]).await;
    let statuses = async |app: &TestApp| {
        let mut statuses = Vec::new();
        for forwarded in
            ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.2", "2001:db8::1", "2001:db8::2"]
        {
            let request = app.visitor().post().header("x-forwarded-for", forwarded);
            let response = request.json(&json!({ "query": "{ __typename }" })).send().await;
            statuses.push(response.unwrap().status().as_u16());
        }
        statuses
    };
    assert_eq!(statuses(&app).await, [200, 429, 429, 429, 429]);
    app.restart(&["--requests-per-minute", "1", "--trusted-proxies", "127.0.0.1"]).await;
    assert_eq!(statuses(&app).await, [200, 200, 429, 200, 429]);
}
