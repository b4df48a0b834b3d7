use chrono::TimeDelta;

use crate::harness::*;

#[tokio::test(flavor = "multi_thread")]
async fn metrics_are_on_an_address_of_their_own() {
    let address = format!("127.0.0.1:{}", spare_port());
    let app = TestApp::with(&["--metrics-listen", &address]).await;
    let http = plain_http().build().unwrap();
    let scrape = async || {
        http.get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap()
    };
    assert_eq!(app.visitor().get("/metrics").await.status(), 404);

    let table = app.table().await;
    table.leave(0).await;
    let socket = app.visitor().watch("subscription { featuredGamesUpdated { isLive } }").await;
    app.advance(TimeDelta::seconds(7));
    let text = scrape().await;
    for line in [
        r#"podium_http_requests_total{status="200"} 5"#,
        r#"podium_operation_seconds_count{kind="mutation"} 5"#,
        "podium_subscribers 1",
        "podium_games_waiting_to_be_saved 1",
        r#"podium_queue_depth{queue="saves"} 1"#,
        r#"podium_queue_age_seconds{queue="saves"} 7"#,
        r#"podium_queue_depth{queue="render"} 0"#,
    ] {
        assert!(text.lines().any(|it| it == line), "no {line} in {text}");
    }
    drop(socket);
    eventually("the subscriber has gone", async || scrape().await.contains("podium_subscribers 0"))
        .await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_json_log_has_each_requests_id_and_no_secret() {
    let storage = Storage::new().await;
    let server = Process::serve(&storage, &["--log-format", "json", "--log", "debug"]).await;
    let ada = server.visitor().signing_in("accountCreate", "ada", PASSWORD).await;
    let response = ada.get("/exports/a-secret-code/hand.mp4").await;
    let id = response.headers()["x-request-id"].to_str().unwrap();

    let log = server.output();
    let mut lines = log
        .split_inclusive('\n')
        .filter(|it| it.ends_with('\n'))
        .map(|it| serde_json::from_str::<Value>(it).unwrap());
    let line =
        lines.find(|it| it["span"]["request_id"] == id && it["message"] == "answered").unwrap();
    assert_eq!(
        (&line["status"], &line["span"]["route"]),
        (&json!(404), &json!("/exports/{token}/{name}"))
    );
    for secret in [PASSWORD, ada.token.as_ref().unwrap(), "a-secret-code"] {
        assert!(!log.contains(secret), "{secret}");
    }
}
