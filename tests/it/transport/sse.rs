use super::until_subscribers;
use crate::harness::*;

async fn stream(client: &Client, query: &str) -> reqwest::Response {
    let request = client.post().header("accept", "text/event-stream");
    request.json(&json!({ "query": query })).send().await.unwrap()
}

/// Reads a stream to its end, and leaves out the keep-alive comments.
async fn rest(stream: reqwest::Response) -> String {
    let text = stream.text().await.unwrap();
    text.split_inclusive("\n\n").filter(|event| !event.starts_with(':')).collect()
}

const COMPLETE: &str = "event: complete\ndata:\n\n";

#[tokio::test(flavor = "multi_thread")]
async fn a_query_or_a_refusal_is_one_event_and_then_complete() {
    let app = TestApp::start().await;
    let answer = rest(stream(&app.visitor(), "{ __typename }").await).await;
    assert_eq!(
        answer,
        format!("event: next\ndata: {}\n\n{COMPLETE}", r#"{"data":{"__typename":"Query"}}"#)
    );
    let refusal = rest(
        stream(&app.visitor(), "subscription { tournamentUpdated(tournamentId: 0) { kind } }")
            .await,
    )
    .await;
    assert!(refusal.contains("NOT_FOUND") && refusal.ends_with(COMPLETE), "{refusal}");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_closed_stream_is_noticed_without_anything_being_sent() {
    let app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let open = stream(&app.visitor(), &cup.watching(Some(3), "kind")).await;
    until_subscribers(&app, &cup, 1).await;
    drop(open);
    let noticed =
        tokio::time::timeout(std::time::Duration::from_secs(9), until_subscribers(&app, &cup, 0));
    noticed.await.expect("it must not take the first keep-alive");
}

#[tokio::test(flavor = "multi_thread")]
async fn signing_out_completes_a_stream_and_a_restart_only_ends_it() {
    let mut app = TestApp::start().await;
    let cup = app.started("SINGLE", 2).await;
    let query = cup.watching(Some(3), "kind");
    let (signed_in, anonymous) =
        (stream(&cup.organiser, &query).await, stream(&app.visitor(), &query).await);

    cup.organiser.run("sessionSignOutEverywhere").await;
    let ending = rest(signed_in).await;
    assert!(ending.contains("UNAUTHENTICATED") && ending.ends_with(COMPLETE), "{ending}");
    app.restart(&[]).await;
    assert_eq!(rest(anonymous).await, "");
}
